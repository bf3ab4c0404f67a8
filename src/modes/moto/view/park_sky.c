// The horizon and what is over it: far hills and the lighthouse, and a night's stars or a squall's rainbow.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"
#include "scene/landscape.h"

enum { STARS = 110, RAINBOW_SEGMENTS = 14 };

// As near as clears the land, since haze takes the colour from whatever is farther.
static const double SKY_METRES = 900;

static void raise_hills(Works *works) {
    const Course *course = works->course;
    const Terrain *land = &course->terrain;
    const Vec3 far = terrain_point(land, land->columns - 1, land->rows - 1);
    const Vec3 middle = {(land->corner.x + far.x) / 2, COURSE_SEA_LEVEL, (land->corner.y + far.z) / 2};
    const double reach = vec3_distance(middle, far);
    const Color color = works->region->hills;
    landscape_far_hills(&works->shape, middle, (Interval){-60, 25}, reach + 750, 170, color);
    if (works->spare) return;
    landscape_far_hills(&works->shape, middle, (Interval){120, 215}, reach + 900, 230, color);
    landscape_far_hills(&works->shape, middle, (Interval){55, 85}, reach + 520, 90,
                        color_lighter(color, 0.1));
    const Vec3 point = terrain_under(land, vec3(course->most.x + 42, 0, course->least.y - 14));
    prop_lighthouse(&works->shape, pose_at(vec3_raised(point, -1), 0), 30);
}

static void scatter_stars(Shape *shape, Random *random, int count) {
    for (int i = 0; i < count; i++) {
        const Vec3 way = vec3_heading(TAU * i / count, random_between(random, 9, 36) * DEGREE);
        const Pose star = {vec3_scale(way, SKY_METRES), quat_facing(way)};
        const double size = random_between(random, 1.4, 3);
        shape_quad(shape, pose_apply(star, vec3(0, -size, 0)), pose_apply(star, vec3(0, 0, size)),
                   pose_apply(star, vec3(0, size, 0)), pose_apply(star, vec3(0, 0, -size)), PAPER);
    }
    const Vec3 moon = vec3_heading(-0.42, 17 * DEGREE);
    shape_rod(shape, vec3_scale(moon, 0.9 * SKY_METRES), vec3_scale(moon, 0.91 * SKY_METRES), 30, 0, 16,
              LAMP);
}

static Vec3 on_rainbow(int segment, int band) {
    const double radius = (0.5 - 0.012 * band) * SKY_METRES,
                 rad = lerp(0.3, PI - 0.3, (double)segment / RAINBOW_SEGMENTS);
    return vec3(1.1 * SKY_METRES, radius * sin(rad) - 0.2 * SKY_METRES,
                0.15 * SKY_METRES - radius * cos(rad));
}

static void arch_rainbow(Shape *shape, Color sky) {
    static const Color BANDS[] = {0xFF5A6A, 0xFFA848, 0xFFF070, 0x68E088, 0x8878F0};
    for (int band = 0; band < COUNT(BANDS); band++)
        for (int i = 0; i < RAINBOW_SEGMENTS; i++)
            shape_quad(shape, on_rainbow(i, band + 1), on_rainbow(i + 1, band + 1), on_rainbow(i + 1, band),
                       on_rainbow(i, band), color_mix(BANDS[band], sky, 0.25));
}

void park_build_sky(Works *works) {
    const Region *region = works->region;
    Shape marks = {.brush.glow = 1};
    raise_hills(works);
    if (region->night) scatter_stars(&marks, &works->random, works->spare ? STARS / 3 : STARS);
    if (region->rainbow && !works->spare) arch_rainbow(&marks, region->atmosphere.zenith);
    if (marks.count) works->park->sky_marks = mesh_new(&marks);
}
