// The painted sky and sea, in each hour's colours.
#include "core/random.h"
#include "modes/skeeball/view/vista.h"

// After dark, the "sun" is the fair's own lamps, behind the player.
const Daylight DAYLIGHTS[HOUR_COUNT] = {
    [HOUR_DUSK] = {{0x2B2358, 0xF58A5B, 0xB08850, 0x8878A8, 0x8A5C64, {-0.6, 0.8, 0.2}, 9000},
                   {0xFFC56E, 0xF58A5B, 0xB04E86, 0x4A3080},
                   0x3C3C94,
                   0xE8806C,
                   0x6A3C7C,
                   0xFF9E80,
                   0xFFF0B8,
                   0x5C3C78,
                   0xF0A060,
                   0.8},
    [HOUR_SUNSET] = {{0x4A62B0, 0xFFB870, 0xB88C58, 0x948CB0, 0x96746C, {-0.65, 0.65, -0.25}, 9000},
                     {0xFFE49A, 0xFFB870, 0xF0907C, 0x8484C4},
                     0x246CA8,
                     0xF0B488,
                     0xA06C8C,
                     0xFFE0C0,
                     0xFFFBE0,
                     0xA8705C,
                     0xF4BC78,
                     0.3},
    [HOUR_AFTERNOON] = {{0x4FA6E8, 0xE4F3F4, 0x70644C, 0x98A4BC, 0xA89C8C, {-0.45, 0.8, -0.3}, 9000},
                        {0xF0F8F0, 0xBCE6F6, 0x84C8F2, 0x5CB0EC},
                        0x1FA8C0,
                        0x1B78B0,
                        0x7CB0A0,
                        0xFFFFFF,
                        0,
                        0xC8A880,
                        0xEED8AC,
                        0},
    [HOUR_DAWN] = {{0x3E8FB0, 0xFFD0C8, 0x98785C, 0x949CC0, 0x9C8490, {-0.7, 0.6, 0.22}, 9000},
                   {0xFFF0C8, 0xFFC8C0, 0xC8B8E0, 0x78B4D4},
                   0x3FA0B4,
                   0xF4CCCC,
                   0xA094C4,
                   0xFFF0EC,
                   0xFFFEF0,
                   0x8C8CB4,
                   0xF4D0BC,
                   0.25},
    [HOUR_NIGHT] = {{0x0C1034, 0x5A3C8C, 0xA88450, 0x646CA4, 0x584868, {-0.6, 0.8, -0.18}, 9000},
                    {0x8C54A8, 0x4C3890, 0x242468, 0x141848},
                    0x141C58,
                    0x4C4098,
                    0x1C1C50,
                    0x544C9C,
                    0xF8F4DC,
                    0x24285C,
                    0xC88C58,
                    1},
};

static const struct {
    double sky, orb, clouds; // distances
    double orb_bearing_deg, orb_radius_deg;
} LAYOUT = {.sky = 1500, .orb = 1400, .clouds = 1200, .orb_bearing_deg = 6.4, .orb_radius_deg = 1.25};

static Vec3 in_sky(double bearing_deg, double elevation_deg, double distance) {
    return vec3_scale(vec3_heading(bearing_deg * DEGREE, elevation_deg * DEGREE), distance);
}

// A ring of the dome or of the sea, between two elevations and distances.
static void add_band(Shape *shape, Pose pose, Vec2 low, Vec2 high, Color low_color, Color high_color) {
    enum { STEP_DEG = 40 };
    for (int left = -STEP_DEG / 2; left < 360 - STEP_DEG / 2; left += STEP_DEG) {
        Vec3 corners[] = {in_sky(left, low.x, low.y), in_sky(left + STEP_DEG, low.x, low.y),
                          in_sky(left + STEP_DEG, high.x, high.y), in_sky(left, high.x, high.y),
                          in_sky(left, low.x, low.y)};
        for (int i = 0; i < COUNT(corners); i++) corners[i] = pose_apply(pose, corners[i]);
        shape_blended_triangle(shape, corners, (Color[]){low_color, low_color, high_color});
        shape_blended_triangle(shape, corners + 2, (Color[]){high_color, high_color, low_color});
    }
}

// An oval that shades from its middle to its edge. Its place and half size are in degrees.
static void add_oval(Shape *shape, Vec2 at, Vec2 half, double distance, int sides, const Color colors[2]) {
    for (int i = 0; i < sides; i++) {
        const Vec2 a = vec2_polar(TAU * i / sides, 1), b = vec2_polar(TAU * (i + 1) / sides, 1);
        const Vec3 corners[] = {in_sky(at.x, at.y, distance),
                                in_sky(at.x + a.x * half.x, at.y + a.y * half.y, distance),
                                in_sky(at.x + b.x * half.x, at.y + b.y * half.y, distance)};
        shape_blended_triangle(shape, corners, (Color[]){colors[0], colors[1], colors[1]});
    }
}

// Slivers of light on the water. Most lie in the path of the sun.
static void add_glitter(Shape *shape, const Daylight *light, int count) {
    Random random = random_stream(4, 0);
    for (int i = 0; i < count; i++) {
        const bool in_path = light->orb && i % 2;
        const double distance = 24 / random_between(&random, 0.04, 0.75),
                     half_deg = random_between(&random, 0.2, 0.8);
        const double bearing = in_path ? LAYOUT.orb_bearing_deg + 0.6 * random_normal(&random)
                                       : random_between(&random, -19, 19);
        shape_triangle(shape, vec3_raised(in_sky(bearing - half_deg, 0, distance), 0.1),
                       vec3_raised(in_sky(bearing + half_deg, 0, distance), 0.1),
                       vec3_raised(in_sky(bearing, 0, distance), 0.1 + 0.0016 * distance),
                       in_path ? color_mix(light->orb, light->sky[0], 0.5)
                               : color_mix(light->near_sea, light->sky[0], 0.4));
    }
}

static void add_stars(Shape *shape, int count) {
    Random random = random_stream(7, 0);
    for (int i = 0; i < count; i++) {
        const double bearing = random_between(&random, -20, 20), elevation = random_between(&random, 2.4, 7);
        const double half = random_between(&random, 0.025, 0.06);
        add_oval(shape, vec2(bearing, elevation), vec2(half, half), LAYOUT.orb, 4, (Color[]){PAPER, PAPER});
    }
}

// The nearest sea is the scenery's underpaint.
void vista_paint_sky_and_sea(Shape *shape, Pose pose, const Daylight *light) {
    static const double ELEVATIONS_DEG[] = {0, 1.4, 3.4, 6};
    const double far = LAYOUT.sky;
    const Color middle_sea = color_mix(light->near_sea, light->far_sea, 0.4);
    shape->brush = (Brush){.glow = PAINTED_GLOW};
    for (int i = 0; i + 1 < COUNT(ELEVATIONS_DEG); i++)
        add_band(shape, pose, vec2(ELEVATIONS_DEG[i], far), vec2(ELEVATIONS_DEG[i + 1], far), light->sky[i],
                 light->sky[i + 1]);
    add_band(shape, pose, vec2(ELEVATIONS_DEG[3], far), vec2(90, far), light->sky[3],
             light->atmosphere.zenith);
    add_band(shape, pose, vec2(0, 70), vec2(0, 190), light->near_sea, middle_sea);
    add_band(shape, pose, vec2(0, 190), vec2(0, far), middle_sea, light->far_sea);
    shape->brush.glow = 0;
}

void vista_paint_lights(Shape *shape, const Daylight *light, Quality quality) {
    const bool low = quality == QUALITY_LOW;
    shape->brush = (Brush){.glow = PAINTED_GLOW};
    add_glitter(shape, light, low ? 24 : 110);
    if (light->dark > 0.5) add_stars(shape, (int)((low ? 16 : 60) * square(light->dark)));
    shape->brush.glow = 1;
    const double radius = LAYOUT.orb_radius_deg * (light->dark == 1 ? 0.65 : 1);
    if (light->orb)
        add_oval(shape, vec2(LAYOUT.orb_bearing_deg, light->dark == 1 ? 3.2 : 0.75), vec2(radius, radius),
                 LAYOUT.orb, low ? 16 : 32,
                 (Color[]){light->orb, color_mix(light->orb, light->sky[0], 0.15)});
    shape->brush.glow = 0;
}

// Each is a long bank with heaps on it, lit from below.
void vista_paint_clouds(Shape *shape, const Daylight *light, Quality quality) {
    enum { CLOUDS = 48 };
    static const struct {
        Vec2 at, half;
    } HEAPS[] = {{{0, 0}, {1, 0.075}}, {{-0.2, 0.09}, {0.5, 0.13}}, {{0.3, 0.06}, {0.36, 0.09}}};
    Random random = random_stream(11, 0);
    shape->brush = (Brush){.glow = PAINTED_GLOW};
    for (int i = 0; i < CLOUDS; i += quality == QUALITY_LOW ? 2 : 1) {
        const Vec2 at = {360.0 * i / CLOUDS + random_between(&random, 0, 4),
                         random_between(&random, 1.8, 4.6)};
        const double size = random_between(&random, 1.6, 3.2);
        for (int heap = 0; heap < (quality == QUALITY_LOW ? 2 : COUNT(HEAPS)); heap++) {
            const Color color = color_mix(light->clouds, light->sky[2], 0.1 + 0.16 * heap);
            add_oval(shape, vec2_moved(at, HEAPS[heap].at, size), vec2_scale(HEAPS[heap].half, size),
                     LAYOUT.clouds + 20 * heap - i, quality == QUALITY_LOW ? 6 : 10, (Color[]){color, color});
        }
    }
}
