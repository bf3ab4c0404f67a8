#include "modes/artillery/view/strand.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/sea.h"

static const struct {
    double lowest, beach_top; // heights
    double beach_level;       // ground whose normal is less upright than this has rocks for a beach
    double surf;              // its width
} STRAND = {.lowest = -0.9, .beach_top = 2, .beach_level = 0.62, .surf = 1.5};

static Color upland_color(const Coast *coast, Vec3 at, Vec3 normal) {
    const Vec3 patch = noise_at(5, at.x / 22, at.z / 22);
    if (normal.y < coast->bare_level + 0.08 * patch.y)
        return color_mix(coast->rock, coast->pale_rock, 0.5 + 0.4 * sin(0.5 * at.y + patch.z));
    return color_mix(coast->grass, coast->dark_grass, 0.45 + 0.45 * patch.z);
}

// The part of a triangle above the top of the beach (1) or below it (-1).
static void add_part(Shape *shape, const Vec3 corners[3], double side, Color color) {
    Vec3 kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const Vec3 a = corners[i], b = corners[(i + 1) % 3];
        const double from = side * (a.y - STRAND.beach_top), to = side * (b.y - STRAND.beach_top);
        if (from > 0) kept[count++] = a;
        if ((from > 0) != (to > 0)) kept[count++] = vec3_lerp(a, b, from / (from - to));
    }
    for (int i = 2; i < count; i++) shape_triangle(shape, kept[0], kept[i - 1], kept[i], color);
}

// A strip of foam where one triangle of land meets the water.
static void add_surf(Shape *shape, const Terrain *land, const Vec3 corners[3]) {
    Vec3 inner[2], outer[2];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const Vec3 a = corners[i], b = corners[(i + 1) % 3];
        if ((a.y < 0) == (b.y < 0) || count == 2) continue;
        inner[count] = vec3_raised(vec3_lerp(a, b, a.y / (a.y - b.y)), ABOVE_SWELL);
        const double width = STRAND.surf * (1 + 0.35 * noise_at(9, inner[count].x / 6, inner[count].z / 6).x);
        outer[count] =
            vec3_moved(inner[count], vec3_unit(vec3_flat(terrain_normal(land, inner[count]))), width);
        count++;
    }
    if (count < 2) return;
    const int first = vec3_cross(vec3_sub(inner[1], inner[0]), vec3_sub(outer[1], inner[0])).y < 0;
    shape_quad(shape, inner[first], inner[!first], outer[!first], outer[first], BAY_FOAM);
}

static void add_facet(Shape *shape, const Bay *bay, Quality quality, const Vec3 corners[3]) {
    if (greater(corners[0].y, greater(corners[1].y, corners[2].y)) < STRAND.lowest) return;
    const Coast *coast = &COASTS[bay->sky];
    const Vec3 middle = vec3_scale(vec3_add(corners[0], vec3_add(corners[1], corners[2])), 1.0 / 3);
    const Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    const Color upland = upland_color(coast, middle, normal),
                beach = color_mix(coast->sand, color_lighter(coast->rock, -0.1),
                                  ramp(normal.y, STRAND.beach_level + 0.1, STRAND.beach_level - 0.1));
    shape->brush = (Brush){.mottle = 0.03};
    if (quality == QUALITY_LOW) {
        shape_triangle(shape, corners[0], corners[1], corners[2],
                       middle.y < STRAND.beach_top ? beach : upland);
        return;
    }
    add_part(shape, corners, 1, upland);
    add_part(shape, corners, -1, beach);
    shape->brush = (Brush){.glow = 0.6};
    add_surf(shape, &bay->land, corners);
}

void strand_add(Shape *shape, const Bay *bay, Quality quality) {
    const Terrain *land = &bay->land;
    for (int row = 0; row + 1 < land->rows; row++)
        for (int column = 0; column + 1 < land->columns; column++) {
            const Vec3 start = terrain_point(land, column, row),
                       end = terrain_point(land, column + 1, row + 1);
            add_facet(shape, bay, quality, (Vec3[]){start, terrain_point(land, column, row + 1), end});
            add_facet(shape, bay, quality, (Vec3[]){start, end, terrain_point(land, column + 1, row)});
        }
    shape->brush = (Brush){0};
}
