#include "modes/moto/view/ground_paint.h"

#include <stdlib.h>

#include "core/memory.h"
#include "core/random.h"

// An overlap that is shallower than this many metres is a shared edge.
static constexpr double EDGE_TOLERANCE = 1e-4;
static constexpr double MIN_AREA = 1e-6;
static constexpr double CELL_METRES = 6;
static constexpr int BUCKET_COUNT = 1 << 13;
static constexpr int MAX_CORNERS = 16;

// Convex, in the ground's (x, z).
typedef struct {
    Vec2 corners[MAX_CORNERS];
    int count;
} Polygon;

typedef struct PaintTriangle {
    PaintStyle style;
    Vec2 corners[3], min, max;
    Color colors[3];
    double height;
    int last_query; // the index of the last triangle that listed it as an occluder, or -1
} PaintTriangle;

typedef struct {
    int *indices; // in GroundPaint.triangles
    int count, capacity;
} TriangleList;

// Twice the signed area: positive if `point` is on the inner side of an upward face's edge.
static double compute_side(Vec2 from, Vec2 to, Vec2 point) {
    return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
}

void ground_paint_add_quad(GroundPaint *paint, PaintStyle style, const Vec3 corners[4],
                           const Color colors[4]) {
    for (int half = 1; half <= 2; half++) {
        PaintTriangle triangle = {.style = style,
                                  .min = {INFINITY, INFINITY},
                                  .max = {-INFINITY, -INFINITY},
                                  .height = corners[0].y,
                                  .last_query = -1};
        for (int i = 0; i < 3; i++) {
            const int index = i ? half + i - 1 : 0;
            const Vec2 corner = {corners[index].x, corners[index].z};
            triangle.corners[i] = corner;
            triangle.colors[i] = colors[index];
            triangle.min = vec2(lesser(triangle.min.x, corner.x), lesser(triangle.min.y, corner.y));
            triangle.max = vec2(greater(triangle.max.x, corner.x), greater(triangle.max.y, corner.y));
        }
        if (compute_side(triangle.corners[0], triangle.corners[1], triangle.corners[2]) < 2 * MIN_AREA)
            continue;
        MEMORY_RESERVE(paint->triangles, paint->capacity, paint->count + 1);
        paint->triangles[paint->count++] = triangle;
    }
}

// Returns whether an edge of the convex `outline` has all of `points` outside it.
static bool has_separating_edge(const Vec2 outline[], int outline_count, const Vec2 points[],
                                int point_count) {
    for (int i = 0; i < outline_count; i++) {
        const Vec2 from = outline[i], to = outline[(i + 1) % outline_count];
        const double length = vec2_length(vec2_sub(to, from));
        int outside = 0;
        while (outside < point_count && compute_side(from, to, points[outside]) < EDGE_TOLERANCE * length)
            outside++;
        if (outside == point_count && length > EDGE_TOLERANCE) return true;
    }
    return false;
}

static bool overlaps(const Polygon *polygon, const PaintTriangle *triangle) {
    return !has_separating_edge(triangle->corners, 3, polygon->corners, polygon->count) &&
           !has_separating_edge(polygon->corners, polygon->count, triangle->corners, 3);
}

// Sutherland-Hodgman: returns the part of `polygon` on the inner side of the line from `from` to `to`.
static Polygon clip_polygon(const Polygon *polygon, Vec2 from, Vec2 to) {
    Polygon clipped = {};
    for (int i = 0; i < polygon->count && clipped.count + 2 <= MAX_CORNERS; i++) {
        const Vec2 corner = polygon->corners[i], next = polygon->corners[(i + 1) % polygon->count];
        const double side = compute_side(from, to, corner), next_side = compute_side(from, to, next);
        if (side >= 0) clipped.corners[clipped.count++] = corner;
        if (side * next_side < 0)
            clipped.corners[clipped.count++] = vec2_lerp(corner, next, side / (side - next_side));
    }
    return clipped;
}

static double compute_area(const Polygon *polygon) {
    double area = 0;
    for (int i = 2; i < polygon->count; i++)
        area += compute_side(polygon->corners[0], polygon->corners[i - 1], polygon->corners[i]) / 2;
    return area;
}

static Color interpolate_color(const PaintTriangle *triangle, Vec2 point) {
    const Vec2 *corners = triangle->corners;
    const double whole = compute_side(corners[0], corners[1], corners[2]);
    const double second = compute_side(corners[2], corners[0], point) / whole,
                 third = compute_side(corners[0], corners[1], point) / whole;
    const Color base = color_mix(triangle->colors[0], triangle->colors[1],
                                 clamp(second / greater(1 - third, MIN_AREA), 0, 1));
    return color_mix(base, triangle->colors[2], clamp(third, 0, 1));
}

static void emit_polygon(const PaintTriangle *source, const Polygon *polygon) {
    Shape *shape = source->style.shape;
    shape->brush.glow = source->style.glow;
    for (int fan = 2; fan < polygon->count; fan++) {
        const Vec2 points[] = {polygon->corners[0], polygon->corners[fan - 1], polygon->corners[fan]};
        if (compute_side(points[0], points[1], points[2]) < MIN_AREA) continue;
        Vec3 corners[3];
        Color colors[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = vec3(points[i].x, source->height, points[i].y);
            colors[i] = interpolate_color(source, points[i]);
        }
        shape_blended_triangle(shape, corners, colors);
    }
    shape->brush.glow = 0;
}

// Emits the part of `polygon` that no occluder from index `first` on covers. Returns whether there is any.
static bool emit_uncovered(const GroundPaint *paint, const PaintTriangle *source, Polygon polygon,
                           const TriangleList *occluders, int first) {
    if (compute_area(&polygon) < MIN_AREA) return false;
    while (first < occluders->count && !overlaps(&polygon, &paint->triangles[occluders->indices[first]]))
        first++;
    if (first == occluders->count) {
        emit_polygon(source, &polygon);
        return true;
    }
    const Vec2 *corners = paint->triangles[occluders->indices[first]].corners;
    bool visible = false;
    for (int i = 0; i < 3; i++) {
        const Vec2 from = corners[i], to = corners[(i + 1) % 3];
        visible |= emit_uncovered(paint, source, clip_polygon(&polygon, to, from), occluders, first + 1);
        polygon = clip_polygon(&polygon, from, to);
    }
    return visible;
}

static void append_triangle(TriangleList *list, int index) {
    MEMORY_RESERVE(list->indices, list->capacity, list->count + 1);
    list->indices[list->count++] = index;
}

static int get_cell(double coordinate) { return (int)floor(coordinate / CELL_METRES); }

static int count_cells(const PaintTriangle *triangle) {
    return (get_cell(triangle->max.x) - get_cell(triangle->min.x) + 1) *
           (get_cell(triangle->max.y) - get_cell(triangle->min.y) + 1);
}

// Returns the spatial hash's bucket for cell `index` of those under the triangle's bounding box.
static TriangleList *get_bucket(TriangleList buckets[], const PaintTriangle *triangle, int index) {
    const int column_count = get_cell(triangle->max.x) - get_cell(triangle->min.x) + 1;
    const uint32_t column = (uint32_t)(get_cell(triangle->min.x) + index % column_count),
                   row = (uint32_t)(get_cell(triangle->min.y) + index / column_count);
    return &buckets[hash_mix((uint64_t)column << 32 | row) % BUCKET_COUNT];
}

static void list_occluders(GroundPaint *paint, TriangleList buckets[], int index, TriangleList *occluders) {
    const PaintTriangle *triangle = &paint->triangles[index];
    occluders->count = 0;
    for (int cell = count_cells(triangle) - 1; cell >= 0; cell--) {
        const TriangleList *bucket = get_bucket(buckets, triangle, cell);
        for (int i = 0; i < bucket->count; i++) {
            PaintTriangle *other = &paint->triangles[bucket->indices[i]];
            if (other->last_query == index || other->height != triangle->height ||
                other->min.x > triangle->max.x || other->max.x < triangle->min.x ||
                other->min.y > triangle->max.y || other->max.y < triangle->min.y)
                continue;
            other->last_query = index;
            append_triangle(occluders, bucket->indices[i]);
        }
    }
}

// A triangle that is wholly covered is not hashed, so many laps of one circuit cost little more than one
// each.
void ground_paint_flush(GroundPaint *paint) {
    TriangleList *buckets = memory_new(BUCKET_COUNT * sizeof *buckets);
    TriangleList occluders = {};
    for (PaintLayer layer = 0; layer < PAINT_LAYER_COUNT; layer++)
        for (int i = 0; i < paint->count; i++) {
            PaintTriangle *triangle = &paint->triangles[i];
            if (triangle->style.layer != layer) continue;
            list_occluders(paint, buckets, i, &occluders);
            const Polygon whole = {{triangle->corners[0], triangle->corners[1], triangle->corners[2]}, 3};
            if (!emit_uncovered(paint, triangle, whole, &occluders, 0)) continue;
            for (int cell = count_cells(triangle) - 1; cell >= 0; cell--)
                append_triangle(get_bucket(buckets, triangle, cell), i);
        }
    for (int i = 0; i < BUCKET_COUNT; i++) free(buckets[i].indices);
    free(buckets);
    free(occluders.indices);
    free(paint->triangles);
    *paint = (GroundPaint){};
}
