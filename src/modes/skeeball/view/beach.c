// The sand, and what holidaymakers have left on it.
#include "core/random.h"
#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/director.h"
#include "modes/skeeball/view/grounds.h"
#include "modes/skeeball/view/vista.h"
#include "scene/props.h"

enum { SAND = 0xF4DCA0, WET_SAND = 0xD0B078, SHALLOWS = 0x7FE0D0, SHORE_POINTS = 17 };

// The shore lies across the camera's view. Its X runs out to sea from the water's edge.
static Pose shore_pose(const Alley *alley) {
    const double end = grounds_far_end(alley), bearing = skee_director_bearing(alley);
    return pose_at(vec3_moved(vec3(end / 2, 0, 0), vec3_heading(bearing, 0), 0.4 * end + 0.9), bearing);
}

// The points are close in the middle, where they are seen.
static Vec3 on_shore(Pose shore, int point, double out) {
    const double along = point - (SHORE_POINTS - 1) / 2.0, z = along * (0.8 + 0.0008 * square(square(along)));
    return pose_apply(shore, vec3(out + 0.3 * sin(0.9 * z) + 0.1 * sin(2.3 * z + 3 * out), 0, z));
}

static void add_strip(Shape *shape, Pose shore, Interval out, Color near, Color far) {
    for (int i = 0; i + 1 < SHORE_POINTS; i++) {
        const Vec3 corners[] = {on_shore(shore, i, out.low), on_shore(shore, i + 1, out.low),
                                on_shore(shore, i + 1, out.high), on_shore(shore, i, out.high),
                                on_shore(shore, i, out.low)};
        shape_blended_triangle(shape, corners, (Color[]){near, near, far});
        shape_blended_triangle(shape, corners + 2, (Color[]){far, far, near});
    }
}

static void add_sand_and_shallows(Shape *shape, const Alley *alley, bool plain) {
    const Pose shore = shore_pose(alley);
    const double back = 3 * grounds_far_end(alley), dry = -0.8;
    const int rows = plain ? 1 : 16;
    shape->brush.mottle = plain ? 0 : 0.025;
    for (int row = 0; row < rows; row++)
        add_strip(
            shape, shore,
            (Interval){dry - back * pow((row + 1.0) / rows, 1.4), dry - back * pow((double)row / rows, 1.4)},
            SAND, SAND);
    shape->brush.mottle = 0;
    add_strip(shape, shore, (Interval){dry, 0}, SAND, WET_SAND);
    shape->brush.glow = PAINTED_GLOW;
    add_strip(shape, shore, (Interval){0, 1.3}, SHALLOWS, DAYLIGHTS[alley->hour].near_sea);
    shape->brush.glow = 0;
}

// Lines of foam run up the sand, and thin away.
void grounds_surf(const Play *play, Frame *frame) {
    const double wave_seconds = 6;
    const int waves = play->quality == QUALITY_LOW ? 1 : 2;
    const Pose shore = shore_pose(play->stage->data);
    for (int wave = 0; wave < waves; wave++) {
        const double age = fmod(play->seconds / wave_seconds + 0.4 + (double)wave / waves, 1);
        const Color foam = color_fade(PAPER, sqrt(sin(PI * age)));
        Vec3 points[SHORE_POINTS];
        for (int i = 0; i < SHORE_POINTS; i++)
            points[i] = vec3_raised(on_shore(shore, i, 1.1 * square(1 - age) - 0.15), 0.01);
        frame_ribbon(frame, points, SHORE_POINTS, (Ribbon){foam, foam, 0.2, 0.2, .flat = true});
    }
}

static const Part PARASOL[] = {
    {PART_CYLINDER, .at = {0, 0.9, 0}, .size = {0.02, 0.9, 0}, .sides = 4, .color = CANVAS_WHITE},
    {PART_CYLINDER, .at = {0, 1.72, 0}, .size = {0.95, 0.1, 0}, .taper = 0.45, .sides = 10},
    {PART_CYLINDER, .at = {0, 1.89, 0}, .size = {0.52, 0.07, 0}, .taper = 1, .sides = 10,
     .color = CANVAS_WHITE},
    {PART_BOX, .at = {-0.7, 0.01, 0.3}, .size = {0.8, 0.01, 0.36}, .turn = {15, 0, 0}},
    {PART_BOX, .at = {-0.7, 0.015, 0.3}, .size = {0.8, 0.01, 0.1}, .turn = {15, 0, 0}, .color = CANVAS_WHITE},
    {PART_BALL, .at = {-0.9, 0.16, -0.6}, .size = {0.17, 0.17, 0.17}, .color = FAIR_YELLOW},
};

static const Part CASTLE[] = {
    {PART_BOX, .at = {0, 0.07, 0}, .size = {0.24, 0.07, 0.24}, .taper = 0.1},
    {PART_CYLINDER, .at = {0.22, 0.12, 0.22}, .size = {0.09, 0.12, 0}, .taper = 0.3, .paired = true},
    {PART_CYLINDER, .at = {-0.22, 0.12, 0.22}, .size = {0.09, 0.12, 0}, .taper = 0.3, .paired = true},
    {PART_CYLINDER, .at = {0, 0.22, 0}, .size = {0.12, 0.13, 0}, .taper = 0.35},
    {PART_CYLINDER, .at = {-0.3, 0.09, 0.6}, .size = {0.07, 0.09, 0}, .taper = -0.4, .color = FAIR_RED},
};

// Shells, pebbles and marram grass, clear of the ramp and the cups.
static void add_litter(Shape *shape, const Alley *alley, int count) {
    static const Color SHELLS[] = {0xA39C98, 0xFFF4E4, 0xF4A08C};
    Random random = random_stream(9, 0);
    for (int i = 0; i < count; i++) {
        const double along = random_between(&random, -0.2, i % 2 ? 0.45 : 0.95),
                     out = random_between(&random, 0, 1.8);
        const Vec3 at = {along * grounds_far_end(alley), 0,
                         (i % 2 ? 1 : -1) * (grounds_half_span(alley) + out)};
        if (i % 3 == 0)
            prop_boulder(shape, at, vec3(0.07, 0.04, 0.055), SHELLS[i / 3 % COUNT(SHELLS)], (uint64_t)i);
        else
            prop_tuft(shape, at, 0.2, 0x8DB560, (uint64_t)i);
    }
}

// Low quality casts no shadows, and without these the ramp and the cups would seem to float.
static void add_painted_shadows(Shape *shape, const Alley *alley) {
    const Runway *runway = &alley->playfield.runway;
    const double side = runway->half_width, lift = 0.004;
    shape_quad(shape, vec3(0, lift, -side), vec3(0, lift, side), vec3(runway->lip.x, lift, side),
               vec3(runway->lip.x, lift, -side), WET_SAND);
    for (const Hole *hole = alley->holes; hole < alley->holes + alley->hole_count; hole++)
        shape_lathe(shape, pose_at(alley_point(alley, hole->at, 0), 0),
                    (Vec2[]){{hole->mouth, lift}, {0, lift}}, 2, 8, WET_SAND);
}

void grounds_beach(Shape *shape, const Alley *alley, Quality quality) {
    const double end = grounds_far_end(alley), aside = grounds_half_span(alley);
    const bool plain = quality == QUALITY_LOW;
    shape->brush.glow = 0.2;
    shape_parts(shape, pose_at(vec3(0.17 * end, 0, aside + 0.9), 0.9), 0.5, PARASOL,
                plain ? 4 : COUNT(PARASOL), FAIR_RED);
    shape->brush.glow = 0;
    if (plain)
        add_painted_shadows(shape, alley);
    else
        shape_parts(shape, pose_at(vec3(0.36 * end, 0, -aside - 0.3), 0.5), 0.8, CASTLE, COUNT(CASTLE),
                    color_lighter(SAND, -0.1));
    add_litter(shape, alley, plain ? 10 : 44);
    add_sand_and_shallows(shape, alley, plain);
}
