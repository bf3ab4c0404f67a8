#include "scene/landscape.h"

static const double HORIZON = 4800;

static int sea_rings(const Sea *sea) { return sea->rings ? greater_int(2, sea->rings) : 8; }

// Grid lines are even from `least` to `most`, and farther apart each time beyond.
static double sea_line(const Sea *sea, double least, double most, int inner_cells, int line) {
    const double cell = sea->cell;
    const int beyond = line < 0 ? line : greater_int(0, line - inner_cells);
    const double even = lerp(least, most, (double)(line - beyond) / inner_cells);
    if (!beyond) return even;
    return even + copysign(1.5 * cell *
                               pow(HORIZON / (1.5 * cell), (fabs((double)beyond) - 1) / (sea_rings(sea) - 1)),
                           beyond);
}

static Vec3 sea_point(const Sea *sea, const int cells[2], int column, int row) {
    Random random = random_stream((uint64_t)column, (uint64_t)row);
    const Vec3 jitter = vec3_times(random_in_ball(&random),
                                   vec3(0.4 * sea->cell, lesser(0.04 * sea->cell, 0.15), 0.4 * sea->cell));
    return vec3_add(jitter, vec3(sea_line(sea, sea->least.x, sea->most.x, cells[0], column), sea->level,
                                 sea_line(sea, sea->least.y, sea->most.y, cells[1], row)));
}

static void sea_triangle(Shape *shape, const Sea *sea, const Vec3 p[3]) {
    double depth = 0, deepest = -INFINITY;
    for (int i = 0; i < 3; i++) {
        const double here = sea->terrain ? sea->level - terrain_height(sea->terrain, p[i]) : sea->shallows;
        depth += lesser(here, sea->shallows) / 3;
        deepest = greater(deepest, here);
    }
    const Color color =
        color_mix(sea->shallow, sea->deep, sea->shallows > 0 ? smooth_ramp(depth, 0, sea->shallows) : 1);
    if (deepest > -0.4 * sea->cell) shape_triangle(shape, p[0], p[1], p[2], color);
}

void landscape_sea(Shape *shape, const Sea *sea) {
    const int cells[2] = {clamp_int((int)((sea->most.x - sea->least.x) / sea->cell), 1, 96),
                          clamp_int((int)((sea->most.y - sea->least.y) / sea->cell), 1, 96)};
    const Brush brush = shape->brush;
    shape->brush = (Brush){.water = true, .mottle = 0.02};
    for (int row = -sea_rings(sea); row < cells[1] + sea_rings(sea); row++)
        for (int column = -sea_rings(sea); column < cells[0] + sea_rings(sea); column++) {
            const Vec3 start = sea_point(sea, cells, column, row),
                       end = sea_point(sea, cells, column + 1, row + 1);
            sea_triangle(shape, sea, (Vec3[]){start, sea_point(sea, cells, column, row + 1), end});
            sea_triangle(shape, sea, (Vec3[]){start, end, sea_point(sea, cells, column + 1, row)});
        }
    shape->brush = brush;
}

void landscape_far_hills(Shape *shape, Vec3 centre, Interval bearing_deg, double distance, double height,
                         Color color) {
    const int steps = greater_int(4, (int)((bearing_deg.high - bearing_deg.low) / 2.5));
    Vec3 last[3] = {0};
    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps,
                     bearing = lerp(bearing_deg.low, bearing_deg.high, share) * DEGREE;
        const Vec3 noise = noise_at((uint64_t)distance, 0.37 * i, 0.5), out = vec3_heading(bearing, 0);
        const double top = height * sqrt(greater(0, sin(PI * share))) * (0.65 + 0.2 * noise.x);
        const Vec3 here[3] = {vec3_moved(centre, out, distance * (0.84 + 0.02 * noise.y)),
                              vec3_raised(vec3_moved(centre, out, distance * (0.92 + 0.02 * noise.z)),
                                          top * (0.55 + 0.1 * noise.y)),
                              vec3_raised(vec3_moved(centre, out, distance), top)};
        for (int band = 0; i && band < 2; band++)
            shape_quad(shape, last[band], here[band], here[band + 1], last[band + 1], color);
        for (int band = 0; band < 3; band++) last[band] = here[band];
    }
}

void landscape_clouds(Shape *shape, uint64_t seed, int count, Color color, bool coarse) {
    Random random = random_stream(seed, 0);
    const Brush brush = shape->brush;
    shape->brush = (Brush){.glow = 0.55};
    for (int i = 0; i < count; i++) {
        const double bearing = TAU * (i + random_between(&random, 0, 0.8)) / count,
                     distance = random_between(&random, 600, 1500);
        const double size = random_between(&random, 26, 48);
        const Pose pose = pose_at(
            vec3_raised(vec3_scale(vec3_heading(bearing, 0), distance), random_between(&random, 110, 300)),
            bearing);
        for (int puff = coarse - 2; puff <= 2 - coarse; puff++) {
            const double radius = size * (1 - 0.24 * fabs((double)puff)) * random_between(&random, 0.8, 1.15);
            const Vec3 at =
                pose_apply(pose, vec3(random_between(&random, -0.4, 0.4) * size, 0, 0.95 * size * puff));
            const Vec2 dome[] = {
                {0, 0}, {1.15 * radius, 0.05 * radius}, {0.8 * radius, 0.65 * radius}, {0, 0.9 * radius}};
            shape_lathe(shape, pose_at(at, puff), dome, COUNT(dome), coarse ? 5 : 7, color);
        }
    }
    shape->brush = brush;
}
