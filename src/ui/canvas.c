#include "ui/canvas.h"

enum { MOST_POINTS = 68 };

Rect rect_cut_top(Rect *r, double height) {
    r->y += height;
    r->height -= height;
    return rect(r->x, r->y - height, r->width, height);
}

Rect rect_cut_bottom(Rect *r, double height) {
    r->height -= height;
    return rect(r->x, r->y + r->height, r->width, height);
}

Rect rect_cut_left(Rect *r, double width) {
    r->x += width;
    r->width -= width;
    return rect(r->x - width, r->y, width, r->height);
}

Rect rect_cut_right(Rect *r, double width) {
    r->width -= width;
    return rect(r->x + r->width, r->y, width, r->height);
}

Rect rect_column(Rect r, int index, int count, double gap) {
    const double width = (r.width - gap * (count - 1)) / count;
    return rect(r.x + index * (width + gap), r.y, width, r.height);
}

static double compute_scale(int width_pixels, int height_pixels) {
    return lesser(width_pixels / 1280.0, height_pixels / 720.0);
}

Vec2 canvas_compute_size(int width_pixels, int height_pixels) {
    return vec2_scale(vec2(width_pixels, height_pixels), 1 / compute_scale(width_pixels, height_pixels));
}

void canvas_begin(Canvas *canvas, int width_pixels, int height_pixels) {
    canvas->scale = compute_scale(width_pixels, height_pixels);
    canvas->size = canvas_compute_size(width_pixels, height_pixels);
    canvas->opacity = 1;
    sprites_clear(&canvas->sprites);
    glyphs_begin(canvas->glyphs, canvas->scale);
}

Color canvas_color(const Canvas *canvas, Color color, double opacity) {
    const Color hue = color & 0xFFFFFF;
    if (canvas->safe_colors && (hue == GOOD || hue == BAD))
        color ^= hue ^ (hue == GOOD ? SAFE_GOOD : SAFE_BAD);
    opacity *= canvas->opacity;
    return opacity == 1 ? color : color_fade(color, opacity);
}

static SpriteVertex corner_at(const Canvas *canvas, Vec2 at, Vec2 uv, Color color) {
    return sprite_vertex(vec3(at.x * canvas->scale, at.y * canvas->scale, 0), uv,
                         canvas_color(canvas, color, 1));
}

static Vec2 side_of(Vec2 from, Vec2 to) {
    const Vec2 along = vec2_sub(to, from);
    const double length = vec2_length(along);
    return length > 0 ? vec2(along.y / length, -along.x / length) : along;
}

// The offset that moves both edges at a corner outwards by 1.
static Vec2 mitre(const Vec2 points[], int count, int i, bool closed) {
    const Vec2 before = side_of(points[closed ? (i + count - 1) % count : greater_int(i - 1, 0)], points[i]);
    const Vec2 after = side_of(points[i], points[closed ? (i + 1) % count : lesser_int(i + 1, count - 1)]);
    return vec2_scale(vec2_add(before, after), 1 / greater(1 + vec2_dot(before, after), 0.3));
}

// `offset` is from the silhouette's middle, and it and the silhouette are in widths of the fading edge.
static SpriteVertex shaped_corner(const Canvas *canvas, Vec2 at, Color color, Vec2 offset,
                                  Silhouette silhouette) {
    SpriteVertex corner = corner_at(canvas, at, offset, color);
    corner.silhouette = silhouette;
    return corner;
}

static void stroke(Canvas *canvas, const Vec2 points[], int count, bool closed, double width, Color color) {
    const double reach = (greater(width * canvas->scale, 1) + 1) / 2;
    SpriteVertex quad[4] = {0};
    for (int i = 0; i < count + closed && count > 1; i++) {
        const Vec2 out = mitre(points, count, i % count, closed);
        quad[0] = quad[3];
        quad[1] = quad[2];
        for (int side = 0; side < 2; side++) {
            const double across = side ? -reach : reach;
            quad[2 + side] = shaped_corner(canvas, vec2_moved(points[i % count], out, across / canvas->scale),
                                           color, vec2(across, 0), (Silhouette){.reach = (float)reach});
        }
        if (i) sprites_quad(&canvas->sprites, NULL, quad);
    }
}

// A fan of triangles, with a fringe that fades over one pixel.
void canvas_polygon(Canvas *canvas, const Vec2 corners[], int count, Color color) {
    if (count < 3) return;
    double area = 0;
    for (int i = 0; i < count; i++)
        area += corners[i].x * corners[(i + 1) % count].y - corners[i].y * corners[(i + 1) % count].x;
    const double half = (area > 0 ? 0.5 : -0.5) / canvas->scale;
    SpriteVertex first = {0}, quad[4] = {0};
    for (int i = 0; i <= count; i++) {
        const Vec2 out = mitre(corners, count, i % count, true);
        quad[0] = quad[3];
        quad[1] = quad[2];
        quad[2] =
            corner_at(canvas, vec2_moved(corners[i % count], out, half), vec2(0, 0), color_fade(color, 0));
        quad[3] = corner_at(canvas, vec2_moved(corners[i % count], out, -half), vec2(0, 0), color);
        if (i == 0) first = quad[3];
        if (i > 0) sprites_quad(&canvas->sprites, NULL, quad);
        if (i > 1 && i < count) sprites_triangle(&canvas->sprites, NULL, first, quad[0], quad[3]);
    }
}

static int steps_for(const Canvas *canvas, double radius, double rad) {
    return clamp_int((int)ceil(fabs(rad) * sqrt(greater(radius * canvas->scale, 0)) * 0.75), 1,
                     MOST_POINTS - 4);
}

static Vec2 on_circle(Vec2 centre, double radius, double rad) {
    return vec2(centre.x + radius * sin(rad), centre.y - radius * cos(rad));
}

static int rounded(const Canvas *canvas, Rect box, double corner, Vec2 points[MOST_POINTS]) {
    corner = lesser(corner, lesser(box.width, box.height) / 2 - 0.01);
    const Rect core = rect_inset(box, greater(corner, 0));
    const Vec2 centres[4] = {{core.x + core.width, core.y},
                             {core.x + core.width, core.y + core.height},
                             {core.x, core.y + core.height},
                             {core.x, core.y}};
    const int steps = lesser_int(steps_for(canvas, corner, PI / 2), MOST_POINTS / 4 - 1);
    int count = 0;
    for (int quarter = 0; quarter < 4; quarter++)
        for (int i = 0; i <= (corner > 0 ? steps : 0); i++)
            points[count++] =
                on_circle(centres[quarter], greater(corner, 0), (quarter + (double)i / steps) * PI / 2);
    return count;
}

// Its edge fades over `blur`.
static void rounded_box(Canvas *canvas, Rect box, double corner, double blur, Color top, Color bottom) {
    static const Vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (!(box.width > 0 && box.height > 0)) return;
    const Vec2 half = {box.width / 2 / blur, box.height / 2 / blur};
    const double radius = lesser(greater(corner / blur, 0.5), lesser(half.x, half.y));
    const Silhouette silhouette = {{(float)(half.x - radius), (float)(half.y - radius)},
                                   (float)(radius + 0.5)};
    SpriteVertex quad[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 offset = {CORNERS[i].x * (half.x + 0.5), CORNERS[i].y * (half.y + 0.5)};
        quad[i] = shaped_corner(canvas, vec2_moved(rect_centre(box), offset, blur), i < 2 ? top : bottom,
                                offset, silhouette);
    }
    sprites_quad(&canvas->sprites, NULL, quad);
}

void canvas_box(Canvas *canvas, Rect box, double corner, Color color) {
    canvas_graded_box(canvas, box, corner, color, color);
}

void canvas_graded_box(Canvas *canvas, Rect box, double corner, Color top, Color bottom) {
    rounded_box(canvas, box, corner, 1 / canvas->scale, top, bottom);
}

void canvas_glow(Canvas *canvas, Rect box, double corner, double blur, Color color) {
    rounded_box(canvas, box, corner, blur, color, color);
}

void canvas_outline(Canvas *canvas, Rect box, double corner, double width, Color color) {
    Vec2 points[MOST_POINTS];
    stroke(canvas, points, rounded(canvas, box, corner, points), true, width, color);
}

static void hard_box(Canvas *canvas, Rect box, const Texture *picture, Color top, Color bottom) {
    static const Vec2 CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    SpriteVertex quad[4];
    for (int i = 0; i < 4; i++)
        quad[i] = corner_at(canvas, vec2(box.x + CORNERS[i].x * box.width, box.y + CORNERS[i].y * box.height),
                            CORNERS[i], i < 2 ? top : bottom);
    sprites_quad(&canvas->sprites, picture, quad);
}

void canvas_gradient(Canvas *canvas, Rect box, Color top, Color bottom) {
    hard_box(canvas, box, NULL, top, bottom);
}

void canvas_picture(Canvas *canvas, Rect box, const Texture *picture) {
    hard_box(canvas, box, picture, 0xFFFFFF, 0xFFFFFF);
}

void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Color color) {
    canvas_box(canvas, rect_about(centre, 2 * radius, 2 * radius), radius, color);
}

void canvas_arc(Canvas *canvas, Vec2 centre, double radius, double from_rad, double to_rad, double width,
                Color color) {
    Vec2 points[MOST_POINTS];
    const int steps = steps_for(canvas, radius, to_rad - from_rad);
    const bool whole = to_rad - from_rad >= TAU;
    for (int i = 0; i <= steps; i++)
        points[i] = on_circle(centre, radius, lerp(from_rad, to_rad, (double)i / steps));
    stroke(canvas, points, steps + !whole, whole, width, color);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    stroke(canvas, (Vec2[]){from, to}, 2, false, width, color);
}

void canvas_path(Canvas *canvas, const Vec2 points[], int count, double width, Color color) {
    stroke(canvas, points, count, false, width, color);
}

void canvas_pointer(Canvas *canvas, Vec2 centre, double radius, double rad, Color color) {
    const Vec2 corners[] = {on_circle(centre, radius, rad), on_circle(centre, radius, rad + 2.4),
                            on_circle(centre, 0.35 * radius, rad + PI), on_circle(centre, radius, rad - 2.4)};
    canvas_polygon(canvas, corners, COUNT(corners), color);
}
