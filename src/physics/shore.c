// The distance solves |grad d| = 1 outwards from the waterline, by fast sweeping (Zhao 2005).
#include "physics/shore.h"

static const float FAR = 1e6F;
enum { SWEEPS = 8 }; // twice in each diagonal direction

static double value_at(const Terrain *grid, int column, int row) {
    return grid->heights[clamp_int(row, 0, grid->rows - 1) * grid->columns +
                         clamp_int(column, 0, grid->columns - 1)];
}

// Beside the waterline, the distance to where the ground crosses it. Elsewhere, FAR.
static double first_distance(const Terrain *land, int column, int row) {
    static const int NEIGHBOURS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const double here = value_at(land, column, row);
    double distance = FAR;
    for (int i = 0; i < COUNT(NEIGHBOURS); i++) {
        const double there = value_at(land, column + NEIGHBOURS[i][0], row + NEIGHBOURS[i][1]);
        if ((here < 0) != (there < 0)) distance = lesser(distance, land->cell * here / (here - there));
    }
    return distance;
}

static double upwind_distance(const Terrain *grid, int column, int row) {
    const double a = lesser(value_at(grid, column - 1, row), value_at(grid, column + 1, row));
    const double b = lesser(value_at(grid, column, row - 1), value_at(grid, column, row + 1));
    if (fabs(a - b) >= grid->cell) return lesser(a, b) + grid->cell;
    return (a + b + sqrt(2 * square(grid->cell) - square(a - b))) / 2;
}

static void sweep(Terrain *grid, bool columns_back, bool rows_back) {
    for (int i = 0; i < grid->rows; i++)
        for (int j = 0; j < grid->columns; j++) {
            const int row = rows_back ? grid->rows - 1 - i : i,
                      column = columns_back ? grid->columns - 1 - j : j;
            float *distance = &grid->heights[row * grid->columns + column];
            if (*distance > grid->cell)
                *distance = (float)lesser(*distance, upwind_distance(grid, column, row));
        }
}

void shore_build(Shore *shore, const Terrain *land, Vec2 half) {
    Terrain *grid = &shore->room;
    *grid = *land;
    const int count = land->rows * land->columns;
    for (int i = 0; i < count; i++)
        grid->heights[i] = (float)first_distance(land, i % land->columns, i / land->columns);
    for (int i = 0; i < SWEEPS; i++) sweep(grid, i & 1, i & 2);
    for (int i = 0; i < count; i++) {
        const Vec3 place = terrain_point(land, i % land->columns, i / land->columns);
        const double to_edge = lesser(half.x - fabs(place.x), half.y - fabs(place.z));
        grid->heights[i] = (float)lesser(place.y < 0 ? grid->heights[i] : -grid->heights[i], to_edge);
    }
}

Vec3 shore_seaward(const Shore *shore, Vec3 place) {
    return vec3_unit(vec3_flat(vec3_scale(terrain_normal(&shore->room, place), -1)));
}
