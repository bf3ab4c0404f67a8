#include "modes/skeeball/view/landmarks.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/lamps.h"
#include "scene/props.h"

static Vec3 round_about(Pose foot, double turn, double radius, double height) {
    return pose_apply(foot, vec3_raised(vec3_scale(vec3_heading(-TAU * turn, 0), radius), height));
}

// A lathe in upright stripes of the paint and white.
static void add_striped(Shape *shape, Pose foot, const Vec2 profile[], int count, Color paint) {
    enum { STRIPES = 14 };
    for (int stripe = 0; stripe < STRIPES; stripe++) {
        const double from = (double)stripe / STRIPES, to = (stripe + 1.0) / STRIPES;
        for (const Vec2 *low = profile, *high = profile + 1; high < profile + count; low++, high++)
            shape_quad(shape, round_about(foot, from, low->x, low->y), round_about(foot, to, low->x, low->y),
                       round_about(foot, to, high->x, high->y), round_about(foot, from, high->x, high->y),
                       stripe % 2 ? paint : CANVAS_WHITE);
    }
}

static void add_bulb(Shape *shape, Vec3 at) {
    const Brush brush = shape->brush;
    shape->brush.glow = 1;
    lamps_bulb(shape, at, 0.07, BULB);
    shape->brush = brush;
}

static void add_carousel(Shape *shape, Pose foot, Color paint, bool plain) {
    enum { HORSES = 7, BULBS = 28 };
    static const Vec2 ROOF[] = {{0, 2.2}, {2.1, 2.2}, {2.1, 2.5}, {0.8, 3}, {0, 3.6}};
    static const Part BODY[] = {
        {PART_CYLINDER, .at = {0, 0.12, 0}, .size = {2.05, 0.12, 0}, .sides = 14},
        {PART_CYLINDER, .at = {0, 1.2, 0}, .size = {0.45, 1, 0}, .color = BULB, .glow = 0.9},
    };
    static const Part HORSE[] = {
        {PART_ROD, .at = {0, -1, 0}, .to = {0, 1.3, 0}, .size = {0.025, 0, 0}, .sides = 3, .color = BRASS},
        {PART_BOX, .size = {0.34, 0.13, 0.1}},
        {PART_BOX, .at = {0, 0.06, 0}, .size = {0.11, 0.1, 0.115}, .color = FAIR_RED},
        {PART_BOX, .at = {0.32, 0.2, 0}, .size = {0.07, 0.18, 0.06}, .turn = {0, -25, 0}},
        {PART_BOX, .at = {0.46, 0.33, 0}, .size = {0.14, 0.06, 0.055}, .turn = {0, -25, 0}},
        {PART_BOX, .at = {0.36, -0.24, 0}, .size = {0.035, 0.2, 0.08}, .turn = {0, 35, 0}},
        {PART_BOX, .at = {-0.36, -0.26, 0}, .size = {0.035, 0.2, 0.08}, .turn = {0, -25, 0}},
    };
    add_striped(shape, foot, ROOF, COUNT(ROOF), paint);
    shape_parts(shape, foot, 1, BODY, COUNT(BODY), paint);
    for (int i = 0; i < HORSES && !plain; i++) {
        const Vec3 at = round_about(foot, (double)i / HORSES, 1.6, 1 + 0.15 * (i % 2));
        shape_parts(shape, pose_at(at, vec3_bearing(vec3_sub(at, foot.at)) + PI / 2), 1, HORSE, COUNT(HORSE),
                    CANVAS_WHITE);
    }
    for (int i = 0; i < BULBS && !plain; i++)
        add_bulb(shape, round_about(foot, (double)i / BULBS, 2.14, 2.35));
}

static void add_helter_skelter(Shape *shape, Pose foot, Color paint, bool plain) {
    enum { STEPS = 42, STEPS_A_TURN = 14 };
    static const Vec2 TOWER[] = {{1.2, 0}, {0.6, 3.5}, {0.95, 3.6}, {0.3, 4.1}, {0, 4.6}};
    add_striped(shape, foot, TOWER, COUNT(TOWER), paint);
    Vec3 last[3] = {0};
    for (int i = 0; i <= STEPS; i++) {
        const double turn = (double)i / STEPS_A_TURN, share = (double)i / STEPS;
        const double wall = lerp(1.15, 0.62, share), height = 0.05 + 3 * share;
        const Vec3 slide[] = {round_about(foot, turn, wall, height),
                              round_about(foot, turn, wall + 0.5, height),
                              round_about(foot, turn, wall + 0.55, height + 0.28)};
        for (int strip = plain; strip < 2 && i > 0; strip++)
            shape_sheet(shape, last[strip], last[strip + 1], slide[strip + 1], slide[strip],
                        strip ? FAIR_YELLOW : TIMBER);
        for (int j = 0; j < COUNT(slide); j++) last[j] = slide[j];
        if (!plain) add_bulb(shape, slide[2]);
    }
}

static void add_balloon(Shape *shape, Pose foot, Color paint) {
    static const Vec2 ENVELOPE[] = {{0.3, 1.6}, {1.1, 2.4}, {1.45, 3.1}, {1.35, 3.8}, {0.8, 4.35}, {0, 4.5}};
    static const Part PARTS[] = {
        {PART_BOX, .at = {0, 0.35, 0}, .size = {0.38, 0.35, 0.38}, .taper = -0.15, .color = TIMBER},
        {PART_ROD, .at = {0.4, 0.7, 0.4}, .to = {0.22, 1.62, 0.22}, .size = {0.015, 0, 0}, .sides = 3,
         .paired = true},
        {PART_ROD, .at = {-0.4, 0.7, 0.4}, .to = {-0.22, 1.62, 0.22}, .size = {0.015, 0, 0}, .sides = 3,
         .paired = true},
        {PART_CYLINDER, .at = {0, 1.45, 0}, .size = {0.1, 0.17, 0}, .taper = 1, .color = BULB, .glow = 1},
    };
    add_striped(shape, foot, ENVELOPE, COUNT(ENVELOPE), paint);
    shape_parts(shape, foot, 1, PARTS, COUNT(PARTS), BARK);
}

void landmark_build(Shape *shape, Landmark landmark, Pose foot, Color paint, bool plain) {
    const Brush brush = shape->brush;
    shape->brush.glow = 0.55;
    switch (landmark) {
    case LANDMARK_CAROUSEL: add_carousel(shape, foot, paint, plain); break;
    case LANDMARK_HELTER_SKELTER: add_helter_skelter(shape, foot, paint, plain); break;
    case LANDMARK_BALLOON: add_balloon(shape, foot, paint); break;
    default: prop_tent(shape, foot, 1.9, paint);
    }
    shape->brush = brush;
}

static void add_awning(Shape *shape, Pose foot, Color paint) {
    enum { STRIPES = 9 };
    const double half_width = 1.15, width = 2 * half_width / STRIPES;
    for (int i = 0; i < STRIPES; i++) {
        const double left = i * width - half_width, right = left + width;
        const Color color = i % 2 ? CANVAS_WHITE : paint;
        const Vec3 near_left = pose_apply(foot, vec3(-0.7, 1.9, left)),
                   near_right = pose_apply(foot, vec3(-0.7, 1.9, right));
        shape_sheet(shape, near_left, near_right, pose_apply(foot, vec3(0.4, 2.3, right)),
                    pose_apply(foot, vec3(0.4, 2.3, left)), color);
        shape_triangle(shape, near_right, near_left,
                       vec3_raised(vec3_lerp(near_left, near_right, 0.5), -0.13), color);
    }
}

void landmark_stall(Shape *shape, Pose foot, Color paint) {
    enum { SHELVES = 2, BEARS_ACROSS = 5 };
    static const Color FURS[] = {0xF58FB0, FAIR_YELLOW, 0xC98A52, 0x7FD8C8, CANVAS_WHITE, 0xB08CF0};
    static const Part STALL[] = {
        {PART_BOX, .at = {-0.45, 0.36, 0}, .size = {0.08, 0.36, 1.05}},
        {PART_BOX, .at = {-0.45, 0.74, 0}, .size = {0.16, 0.025, 1.12}, .color = CANVAS_WHITE},
        {PART_BOX, .at = {-0.53, 0.38, 0}, .size = {0.01, 0.17, 0.7}, .color = PITCH_DARK},
        {PART_BOX, .at = {0.38, 1.13, 0}, .size = {0.02, 1.13, 1.05}, .color = 0x3A2450},
        {PART_BOX, .at = {0.22, 0.84, 0}, .size = {0.15, 0.015, 1.05}, .color = BRASS},
        {PART_BOX, .at = {0.22, 1.31, 0}, .size = {0.15, 0.015, 1.05}, .color = BRASS},
        {PART_ROD, .at = {-0.55, 0, 1.08}, .to = {-0.55, 1.93, 1.08}, .size = {0.03, 0, 0}, .sides = 4,
         .color = CANVAS_WHITE, .paired = true},
    };
    static const Part BEAR[] = {
        {PART_BALL, .at = {0, 0.1, 0}, .size = {0.09, 0.11, 0.1}, .sides = 6},
        {PART_BALL, .at = {-0.01, 0.26, 0}, .size = {0.08, 0.08, 0.09}, .sides = 6},
        {PART_BALL, .at = {0, 0.34, 0.07}, .size = {0.02, 0.04, 0.04}, .sides = 4, .paired = true},
        {PART_ROD, .at = {-0.03, 0.17, 0.06}, .to = {-0.06, 0.11, 0.16}, .size = {0.035, 0, 0}, .sides = 3,
         .paired = true},
        {PART_BOX, .at = {-0.085, 0.275, 0.033}, .size = {0.005, 0.011, 0.011}, .color = PITCH_DARK,
         .paired = true},
    };
    const Brush brush = shape->brush;
    shape->brush.glow = 0.5;
    add_awning(shape, foot, paint);
    for (int shelf = 0; shelf < SHELVES; shelf++)
        for (int i = 0; i < BEARS_ACROSS; i++) {
            const Pose seat = {pose_apply(foot, vec3(0.2, 0.855 + 0.47 * shelf, 0.4 * (i - 2))), foot.turn};
            shape_parts(shape, seat, 1, BEAR, COUNT(BEAR), FURS[(i + 3 * shelf) % COUNT(FURS)]);
        }
    shape_parts(shape, foot, 1, STALL, COUNT(STALL), paint);
    shape->brush.glow = 1;
    shape_text(shape, (Pose){pose_apply(foot, vec3(-0.55, 0.38, 0)), foot.turn}, "PRIZES", 0.2, BULB);
    shape->brush = brush;
}
