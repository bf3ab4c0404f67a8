#include "gfx/renderer_private.h"

enum { SIDES = 20 };
static const double ELEVATIONS_DEG[] = {0, 1.5, 4, 8, 13, 20, 30, 45, 65, 90};

// The simplest sky is one colour, to which the screen is cleared, and a belt that fades from it to the haze.
static const double BELT_ELEVATIONS_DEG[] = {-1.5, 0, 2.5, 7};
static const double BELT_SHARES[COUNT(BELT_ELEVATIONS_DEG)] = {0, 0, 0.6, 1};
static const double RADIUS = 0.9 * CAMERA_FAR, SUN_RADIUS = 0.035 * 0.9 * CAMERA_FAR;

// The sun's glow dies away at the horizon, where the sky must meet the haze.
static Color sky_color(const Atmosphere *air, Vec3 direction) {
    const Color graded = color_mix(air->horizon, air->zenith, 1 - exp(-11 * direction.y));
    const double glow = pow(greater(0, vec3_dot(direction, vec3_unit(air->to_sun))), 10);
    return color_mix(graded, color_lighter(air->horizon, 0.55), 0.7 * glow * ramp(direction.y, 0, 0.06));
}

static void add_facet(Shape *shape, const Vec3 at[], const Color colors[], int a, int b, int c) {
    shape_blended_triangle(shape, (Vec3[]){at[a], at[b], at[c]}, (Color[]){colors[a], colors[b], colors[c]});
}

Color sky_clear_color(const Atmosphere *atmosphere, Quality quality) {
    return color_mix(atmosphere->horizon, atmosphere->zenith, quality == QUALITY_LOW ? 0.85 : 0);
}

// Below it there is only the clear colour.
Mesh *sky_new(const Atmosphere *atmosphere, Quality quality) {
    const bool belt = quality == QUALITY_LOW;
    const int count = SIDES * (belt ? COUNT(BELT_ELEVATIONS_DEG) : COUNT(ELEVATIONS_DEG));
    Shape dome = {.brush.glow = 1};
    Vec3 at[COUNT(ELEVATIONS_DEG) * SIDES];
    Color colors[COUNT(at)];
    for (int i = 0; i < count; i++) {
        const int band = i / SIDES;
        at[i] = vec3_heading(TAU * (i % SIDES) / SIDES,
                             (belt ? BELT_ELEVATIONS_DEG : ELEVATIONS_DEG)[band] * DEGREE);
        colors[i] =
            belt ? color_mix(atmosphere->horizon, sky_clear_color(atmosphere, quality), BELT_SHARES[band])
                 : sky_color(atmosphere, at[i]);
        at[i] = vec3_scale(at[i], RADIUS);
    }
    for (int i = 0; i < count - SIDES; i++) {
        const int next = i - i % SIDES + (i + 1) % SIDES;
        add_facet(&dome, at, colors, i, next, next + SIDES);
        add_facet(&dome, at, colors, i, next + SIDES, i + SIDES);
    }
    const Vec3 sun = vec3_unit(atmosphere->to_sun);
    shape_rod(&dome, vec3_scale(sun, 0.9 * RADIUS), vec3_scale(sun, 0.901 * RADIUS), SUN_RADIUS, 0, SIDES,
              color_lighter(atmosphere->horizon, 0.85));
    return mesh_new(&dome);
}
