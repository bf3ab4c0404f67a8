#include "modes/moto/view/bodywork.h"

#include "modes/moto/machine.h"
#include "modes/moto/view/palette.h"

// From the frame's centre of mass. The hubs are 0.28 under it, 0.63 behind and 0.77 ahead.
static const Part FRAME[] = {
    {PART_BOX, .at = {0.06, -0.14, 0}, .size = {0.2, 0.12, 0.11}, .color = DARK_METAL},
    {PART_ROD, .at = {0.41, 0.36, 0.02}, .to = {-0.14, 0.03, 0.11}, .size = {0.035}, .sides = 4, .color = INK,
     .paired = true},
    {PART_BALL, .at = {0.19, 0.25, 0}, .size = {0.23, 0.13, 0.13}, .turn = {0, 12, 0}},
    {PART_BOX, .at = {0.24, 0.19, 0.135}, .size = {0.17, 0.085, 0.018}, .turn = {10, 20, 180}, .taper = 0.45,
     .paired = true},
    {PART_BOX, .at = {-0.24, 0.225, 0}, .size = {0.33, 0.045, 0.1}, .taper = 0.15, .color = INK},
    {PART_BOX, .at = {-0.38, 0.12, 0.1}, .size = {0.2, 0.075, 0.018}, .turn = {0, -12, 0},
     .color = RAMP_WHITE, .paired = true},
    {PART_BOX, .at = {-0.75, 0.28, 0}, .size = {0.27, 0.025, 0.105}, .turn = {0, -14, 0}, .taper = 0.25},
    {PART_ROD, .at = {-0.42, 0.06, 0.15}, .to = {-0.84, 0.18, 0.16}, .size = {0.058}, .sides = 7,
     .color = METAL},
};

static const Part TRIM[] = {
    {PART_BOX, .at = {0.14, 0.02, 0}, .size = {0.08, 0.1, 0.085}, .turn = {0, -15, 0}, .color = METAL},
    {PART_ROD, .at = {0.03, -0.15, -0.135}, .to = {0.03, -0.15, 0.135}, .size = {0.085}, .sides = 8,
     .color = METAL},
    {PART_ROD, .at = {0.42, 0.33, 0.02}, .to = {0.27, -0.24, 0.06}, .size = {0.025}, .sides = 4, .color = INK,
     .paired = true},
    {PART_ROD, .at = {-0.14, 0.05, 0.11}, .to = {-0.15, -0.25, 0.11}, .size = {0.035}, .sides = 4,
     .color = INK, .paired = true},
    {PART_ROD, .at = {-0.1, -0.22, 0.1}, .to = {-0.1, -0.22, 0.26}, .size = {0.02}, .sides = 4,
     .color = METAL, .paired = true},
    {PART_BOX, .at = {-0.97, 0.3, 0}, .size = {0.02, 0.018, 0.05}, .color = BAD, .glow = 1},
    {PART_ROD, .at = {0.22, 0.0, 0.1}, .to = {-0.42, 0.06, 0.15}, .size = {0.028}, .sides = 5,
     .color = METAL},
    {PART_ROD, .at = {-0.84, 0.18, 0.16}, .to = {-0.87, 0.189, 0.16}, .size = {0.035}, .sides = 6,
     .color = RUBBER},
};

static const Part FLAME[] = {{PART_ROD, .at = {-0.87, 0.189, 0.16}, .to = {-1.35, 0.32, 0.17},
                              .size = {0.075}, .taper = 1, .sides = 5, .color = ACCENT, .glow = 1}};

// These two have Y up the steering axis, from where it meets the ground.
static const Part BARS[] = {
    {PART_ROD, .at = {0.057, 0.72, 0.095}, .to = {0.057, 1.2, 0.095}, .size = {0.034}, .sides = 6,
     .color = FORK_GOLD, .paired = true},
    {PART_BOX, .at = {0.035, 1.18, 0}, .size = {0.055, 0.018, 0.13}, .color = DARK_METAL},
    {PART_BOX, .at = {0.11, 1.1, 0}, .size = {0.014, 0.13, 0.115}, .taper = 0.1, .color = RAMP_WHITE},
    {PART_BOX, .at = {0.125, 1.07, 0}, .size = {0.012, 0.035, 0.055}, .color = LAMP, .glow = 1},
    {PART_BOX, .at = {0.24, 0.88, 0}, .size = {0.27, 0.018, 0.085}, .turn = {0, -22, 0}, .taper = 0.3},
    {PART_ROD, .at = {0.02, 1.22, 0}, .to = {0, 1.29, 0.22}, .size = {0.016}, .sides = 4, .color = METAL,
     .paired = true},
    {PART_ROD, .at = {0, 1.29, 0.22}, .to = {-0.02, 1.3, 0.4}, .size = {0.021}, .sides = 5, .color = RUBBER,
     .paired = true},
    {PART_BOX, .at = {0.07, 1.29, 0.32}, .size = {0.012, 0.035, 0.08}, .paired = true},
};
static const Part SLIDERS[] = {
    {PART_ROD, .at = {0.057, 0.33, 0.095}, .to = {0.057, 0.8, 0.095}, .size = {0.024}, .sides = 5,
     .color = METAL, .paired = true},
    {PART_BOX, .at = {0.085, 0.47, 0.1}, .size = {0.012, 0.13, 0.03}, .color = RAMP_WHITE, .paired = true},
};

static const Part COARSE_FRAME[] = {
    {PART_BOX, .at = {0.04, -0.04, 0}, .size = {0.22, 0.2, 0.1}, .color = DARK_METAL},
    {PART_BOX, .at = {0.19, 0.24, 0}, .size = {0.24, 0.12, 0.15}, .turn = {0, 12, 0}, .taper = 0.4},
    {PART_BOX, .at = {-0.3, 0.17, 0}, .size = {0.3, 0.09, 0.11}, .color = RAMP_WHITE},
    {PART_BOX, .at = {-0.75, 0.28, 0}, .size = {0.27, 0.025, 0.105}, .turn = {0, -14, 0}, .taper = 0.25},
};
static const Part COARSE_BARS[] = {
    {PART_ROD, .at = {0.057, 0.35, 0.095}, .to = {0.057, 1.27, 0.095}, .size = {0.036}, .sides = 3,
     .color = FORK_GOLD, .paired = true},
    {PART_BOX, .at = {0.24, 0.88, 0}, .size = {0.27, 0.018, 0.085}, .turn = {0, -22, 0}, .taper = 0.3},
    {PART_ROD, .at = {0, 1.29, -0.4}, .to = {0, 1.29, 0.4}, .size = {0.024}, .sides = 3, .color = RUBBER},
};

// As (radius, across), all the way round.
static const Vec2 TYRE[] = {{0.255, -0.04}, {0.315, -0.068}, {0.342, -0.035},
                            {0.342, 0.035}, {0.315, 0.068},  {0.255, 0.04}};
static const Vec2 RIM[] = {{0.255, 0.04}, {0.225, 0}, {0.255, -0.04}};
static const Vec2 COARSE_TYRE[] = {{0.24, 0}, {0.35, -0.065}, {0.35, 0.065}, {0.24, 0}};
enum { WHEEL_SIDES = 12, COARSE_SIDES = 9, SPOKES = 5, KNOBS = 7 };

static const Vec3 GRIP = {-0.04, 1.31, 0.33}, SWINGARM_PIVOT = {-0.14, -0.14, 0.11},
                  SHOCK_TOP = {-0.2, 0.16, 0};

static Pose axle_of(Pose hub) { return pose_times(hub, (Pose){.turn = quat_about(vec3(1, 0, 0), PI / 2)}); }

static void trim_wheel(Shape *shape, Pose hub, Color color) {
    const Pose axle = axle_of(hub);
    shape_lathe(shape, axle, RIM, COUNT(RIM), WHEEL_SIDES, color);
    shape_rod(shape, pose_apply(axle, vec3(0, -0.05, 0)), pose_apply(axle, vec3(0, 0.05, 0)), 0.085, 0.085, 7,
              METAL);
    for (int i = 0; i < SPOKES; i++)
        shape_rod(shape, hub.at, pose_apply(axle, vec3_scale(vec3_heading(TAU * i / SPOKES, 0), 0.24)), 0.016,
                  0.01, 3, METAL);
    for (int i = 0; i < KNOBS; i++) {
        const Pose tread =
            pose_times(pose_times(axle, pose_at((Vec3){0}, TAU * i / KNOBS)), pose_at(vec3(0.33, 0, 0), 0));
        shape_box(shape, tread, vec3(0.02, 0.066, 0.035), 0, color_lighter(RUBBER, 0.1));
    }
}

static Pose raked(Pose link) {
    return pose_times(link, (Pose){.turn = quat_about(vec3(0, 0, 1), MACHINE_SPEC.rake_rad)});
}

Vec3 bodywork_grip(const Pose links[], int side) {
    return pose_apply(raked(links[BIKE_STEER]), on_side(GRIP, side));
}

static void draw_swingarm(Shape *shape, const Pose links[], int sides) {
    for (int side = LEFT; side <= RIGHT; side++)
        shape_rod(shape, pose_apply(links[BIKE_FRAME], on_side(SWINGARM_PIVOT, side)),
                  pose_apply(links[BIKE_SHOCK], on_side(vec3(0, 0, SWINGARM_PIVOT.z), side)), 0.04, 0.028,
                  sides, METAL);
}

void bodywork_draw(Shape *shape, const Pose links[], double fork_travel, Color color) {
    const Pose bars = raked(links[BIKE_STEER]), frame = links[BIKE_FRAME];
    shape_parts(shape, frame, 1, FRAME, COUNT(FRAME), color);
    shape_parts(shape, bars, 1, BARS, COUNT(BARS), color);
    shape_parts(shape, pose_times(bars, pose_at(vec3(0, fork_travel, 0), 0)), 1, SLIDERS, COUNT(SLIDERS),
                color);
    draw_swingarm(shape, links, 4);
    shape_rod(shape, pose_apply(frame, SHOCK_TOP), vec3_lerp(frame.at, links[BIKE_SHOCK].at, 0.45), 0.04,
              0.04, 5, ACCENT);
    for (int i = 0; i < WHEEL_COUNT; i++)
        shape_lathe(shape, axle_of(links[WHEEL_LINKS[i]]), TYRE, COUNT(TYRE), WHEEL_SIDES, RUBBER);
}

void bodywork_draw_coarse(Shape *shape, const Pose links[], Color color) {
    shape_parts(shape, links[BIKE_FRAME], 1, COARSE_FRAME, COUNT(COARSE_FRAME), color);
    shape_parts(shape, raked(links[BIKE_STEER]), 1, COARSE_BARS, COUNT(COARSE_BARS), color);
    draw_swingarm(shape, links, 3);
    for (int i = 0; i < WHEEL_COUNT; i++)
        shape_lathe(shape, axle_of(links[WHEEL_LINKS[i]]), COARSE_TYRE, COUNT(COARSE_TYRE), COARSE_SIDES,
                    RUBBER);
}

void bodywork_draw_trim(Shape *shape, const Pose links[], Color color) {
    shape_parts(shape, links[BIKE_FRAME], 1, TRIM, COUNT(TRIM), color);
    for (int i = 0; i < WHEEL_COUNT; i++) trim_wheel(shape, links[WHEEL_LINKS[i]], color);
}

void bodywork_draw_flame(Shape *shape, const Pose links[]) {
    shape_parts(shape, links[BIKE_FRAME], 1, FLAME, COUNT(FLAME), 0);
}
