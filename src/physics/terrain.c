#include "physics/terrain.h"

// The triangle under a place: its height there, and its rise per metre along X and Z.
typedef struct {
    double height;
    Vec2 slope;
} Facet;

static double height_of(const Terrain *terrain, int column, int row) {
    return terrain->heights[row * terrain->columns + column];
}

static Facet facet_at(const Terrain *terrain, Vec3 place) {
    const double x = clamp((place.x - terrain->corner.x) / terrain->cell, 0, terrain->columns - 1);
    const double z = clamp((place.z - terrain->corner.y) / terrain->cell, 0, terrain->rows - 1);
    const int column = lesser_int((int)x, terrain->columns - 2), row = lesser_int((int)z, terrain->rows - 2);
    const Vec2 within = vec2(x - column, z - row);
    const bool x_first = within.x >= within.y;
    const double start = height_of(terrain, column, row), end = height_of(terrain, column + 1, row + 1);
    const double between = height_of(terrain, column + x_first, row + !x_first);
    const Vec2 rise = x_first ? vec2(between - start, end - between) : vec2(end - between, between - start);
    return (Facet){start + vec2_dot(rise, within), vec2_scale(rise, 1 / terrain->cell)};
}

static void measure(Terrain *terrain) {
    terrain->lowest = terrain->highest = height_of(terrain, 0, 0);
    Vec2 rise = {0};
    for (int row = 0; row < terrain->rows; row++)
        for (int column = 0; column < terrain->columns; column++) {
            const double here = height_of(terrain, column, row);
            terrain->lowest = lesser(terrain->lowest, here);
            terrain->highest = greater(terrain->highest, here);
            if (column) rise.x = greater(rise.x, fabs(here - height_of(terrain, column - 1, row)));
            if (row) rise.y = greater(rise.y, fabs(here - height_of(terrain, column, row - 1)));
        }
    terrain->steepest = vec2_length(rise) / terrain->cell;
}

void terrain_build(Terrain *terrain, Vec2 least, Vec2 most, double cell, HeightFunction *height,
                   const void *context) {
    const Vec2 size = vec2_sub(most, least);
    terrain->corner = least;
    terrain->cell = greater(cell, greater(size.x, size.y) / (TERRAIN_MAX_SIDE - 1));
    terrain->columns = clamp_int((int)ceil(size.x / terrain->cell) + 1, 2, TERRAIN_MAX_SIDE);
    terrain->rows = clamp_int((int)ceil(size.y / terrain->cell) + 1, 2, TERRAIN_MAX_SIDE);
    for (int row = 0; row < terrain->rows; row++)
        for (int column = 0; column < terrain->columns; column++)
            terrain->heights[row * terrain->columns + column] =
                (float)height(context, vec2_moved(least, vec2(column, row), terrain->cell));
    measure(terrain);
}

Vec3 terrain_point(const Terrain *terrain, int column, int row) {
    const Vec2 place = vec2_moved(terrain->corner, vec2(column, row), terrain->cell);
    return vec3(place.x, height_of(terrain, column, row), place.y);
}

double terrain_height(const Terrain *terrain, Vec3 place) { return facet_at(terrain, place).height; }

Vec3 terrain_normal(const Terrain *terrain, Vec3 place) {
    const Vec2 slope = facet_at(terrain, place).slope;
    return vec3_unit(vec3(-slope.x, 1, -slope.y));
}

Vec3 terrain_under(const Terrain *terrain, Vec3 place) {
    return vec3(place.x, terrain_height(terrain, place), place.z);
}

double terrain_clearance(const Terrain *terrain, Vec3 place) {
    const double over_slope =
        (place.y - terrain_height(terrain, place)) / sqrt(1 + square(terrain->steepest));
    return greater(over_slope, place.y - terrain->highest);
}

double hills_height(const Hill hills[], int count, Vec2 place) {
    double height = 0;
    for (int i = 0; i < count; i++)
        height += hills[i].height *
                  smooth_ramp(vec2_length(vec2_sub(place, hills[i].at)), hills[i].radius, hills[i].flat);
    return height;
}
