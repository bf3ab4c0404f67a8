#include "scene/figure.h"

#include "core/random.h"
#include "scene/skin.h"

static const Color SKINS[] = {0xF2C39B, 0xA86B45, 0xE3A877, 0x7A4A30, 0xF7D3B5};
static const Color HAIRS[] = {0x8A4526, 0x22191A, 0xD9A441, 0x2E2320, 0xA8492B, 0xC9C4BC};
static const Color TROUSERS[] = {0x2E4166, 0xE9DFC8, 0x4A4E58, 0x35607A};
static const Color SHIRTS[] = {0xE63946, 0xFFB703, 0x2EC4B6, 0xFFF8EC,
                               0x4D7FD9, 0xF28DB2, 0xF07F3C, 0x8B6BC9};

static const Hoop TRUNK[] = {
    {-0.13, 0.02, 0.04},
    {-0.04, 0.118, 0.172, OF_TROUSERS, -0.008},
    {0.06, 0.106, 0.156, OF_TROUSERS},
    {0.105, 0.104, 0.152, OF_LEATHER},
    {0.33, 0.122, 0.182, OF_SHIRT, 0.006},
    {0.385, 0.125, 0.192, OF_TRIM, 0.007},
    {0.52, 0.098, 0.208, OF_SHIRT},
    {0.575, 0.062, 0.075, OF_SHIRT, 0, -0.25},
    {0.6, 0.045, 0.05, OF_TRIM, 0, -0.25},
};
static const Hoop COARSE_TRUNK[] = {{-0.13, 0.02, 0.04},
                                    {0.06, 0.125, 0.17, OF_TROUSERS},
                                    {0.52, 0.12, 0.205, OF_SHIRT},
                                    {0.59, 0.03, 0.04, OF_SHIRT}};

// A limb's heights run from 0 at its root, through 1 at its joint, to 2 at its end.
static const Hoop ARM[] = {{-0.16, 0.015, 0.015},          {0, 0.064, 0.064, OF_SHIRT},
                           {0.55, 0.057, 0.057, OF_SHIRT}, {0.56, 0.047, 0.047, OF_TRIM},
                           {0.95, 0.042, 0.042, OF_SKIN},  {1, 0.046, 0.042, OF_SKIN},
                           {1.05, 0.044, 0.044, OF_SKIN},  {1.9, 0.029, 0.029, OF_SKIN}};
static const Hoop LEG[] = {{-0.05, 0.09, 0.08},
                           {0.95, 0.066, 0.062, OF_TROUSERS},
                           {1.05, 0.064, 0.06, OF_TROUSERS},
                           {1.5, 0.06, 0.056, OF_TROUSERS},
                           {2.05, 0.046, 0.044, OF_LEATHER}};
static const Hoop COARSE_ARM[] = {
    {-0.1, 0.05, 0.06}, {1, 0.055, 0.05, OF_SHIRT}, {1.9, 0.035, 0.035, OF_SKIN}};
static const Hoop HAND[] = {
    {1.88, 0.028, 0.028}, {2.04, 0.047, 0.038, OF_SKIN}, {2.17, 0.034, 0.03, OF_SKIN}, {2.19, 0, 0, OF_SKIN}};
static const Hoop SHOE[] = {{-0.067, 0.135, 0.058, OF_TRIM, 0.05},
                            {-0.02, 0.125, 0.056, OF_LEATHER, 0.048, -0.08},
                            {0.04, 0.04, 0.04, OF_LEATHER}};

// The spine turns from the hips' way to the chest's, through the waist.
static void stretch_trunk(Skin skin, const Figure *figure, const Hoop hoops[], int count) {
    for (int i = 0; i < count; i++) {
        const Quat turn = quat_lerp(figure->hips.turn, figure->chest, ramp(hoops[i].height, -0.04, 0.25));
        skin_add_hoop(&skin, (Pose){figure->hips.at, turn}, hoops[i].height, &hoops[i]);
    }
}

typedef struct {
    Vec3 root, joint, end;
    Quat upper, lower; // +Y runs along the bone, and +Z is the hinge
} Limb;

// Two bones of one length meet on a circle about the line between their ends.
static Limb reach(Vec3 root, Vec3 goal, Vec3 bend, double length) {
    const Vec3 span = vec3_limited(vec3_sub(goal, root), length);
    const Quat straight = quat_times(quat_facing(span), quat_about(vec3(0, 0, -1), PI / 2));
    const Vec3 out = quat_rotate(quat_inverse(straight), bend);
    const Quat plane = quat_times(straight, quat_about(vec3(0, -1, 0), vec3_bearing(out)));
    const double flex_rad = acos(lesser(1, vec3_length(span) / length));
    const Quat upper = quat_times(plane, quat_about(vec3(0, 0, -1), flex_rad));
    return (Limb){root, vec3_add(root, quat_rotate(upper, vec3(0, length / 2, 0))), vec3_add(root, span),
                  upper, quat_times(plane, quat_about(vec3(0, 0, 1), flex_rad))};
}

static void stretch_limb(Skin skin, const Limb *limb, const Hoop hoops[], int count) {
    for (int i = 0; i < count; i++) {
        const double along = hoops[i].height;
        const Vec3 at = along < 1 ? vec3_lerp(limb->root, limb->joint, along)
                                  : vec3_lerp(limb->joint, limb->end, along - 1);
        skin_add_hoop(&skin, (Pose){at, quat_lerp(limb->upper, limb->lower, ramp(along, 0.95, 1.05))}, 0,
                      &hoops[i]);
    }
}

static void draw_limbs(Shape *shape, const Figure *figure, const Outfit *outfit, int side) {
    const double z = side == LEFT ? -1 : 1;
    const Vec3 shoulder =
        pose_apply((Pose){figure->hips.at, figure->chest}, vec3(0, FIGURE_SHOULDERS, 0.2 * z));
    const Limb arm = reach(shoulder, figure->hands[side], figure->elbows[side], FIGURE_ARM_LENGTH);
    const Limb leg = reach(pose_apply(figure->hips, vec3(0, 0, 0.085 * z)), figure->feet[side],
                           figure->knees[side], FIGURE_LEG_LENGTH);
    Outfit sleeved = *outfit, gloved = *outfit;
    if (outfit->long_sleeves) sleeved.skin = outfit->shirt;
    if (outfit->hat == HAT_HELMET) gloved.skin = LEATHER;
    if (figure->coarse)
        stretch_limb((Skin){shape, &sleeved, &SQUARE}, &arm, ALL(COARSE_ARM));
    else
        stretch_limb((Skin){shape, &sleeved, &HEXAGON}, &arm, ALL(ARM));
    stretch_limb((Skin){shape, &gloved, figure->coarse ? &WEDGE : &HEXAGON}, &arm, ALL(HAND));
    stretch_limb((Skin){shape, outfit, figure->coarse ? &SQUARE : &HEXAGON}, &leg, ALL(LEG));
    skin_stretch((Skin){shape, outfit, figure->coarse ? &SQUARE : &HEXAGON},
                 (Pose){leg.end, figure->hips.turn}, ALL(SHOE));
}

Figure figure_standing(Pose feet) {
    Figure figure = {.hips = {pose_apply(feet, vec3(0, FIGURE_HIP_HEIGHT - 0.01, 0)), feet.turn},
                     .chest = feet.turn,
                     .head = feet.turn};
    for (int side = LEFT; side <= RIGHT; side++) {
        const double z = side == LEFT ? -1 : 1;
        figure.hands[side] = pose_apply(feet, vec3(0.06, 0.85, 0.27 * z));
        figure.feet[side] = pose_apply(feet, vec3(0, 0.067, 0.14 * z));
        figure.elbows[side] = quat_rotate(feet.turn, vec3(-1, 0, 0.4 * z));
        figure.knees[side] = quat_rotate(feet.turn, vec3(1, 0, 0.15 * z));
    }
    return figure;
}

Pose figure_head(const Figure *figure) {
    const Pose neck = {pose_apply((Pose){figure->hips.at, figure->chest}, vec3(0.005, 0.59, 0)),
                       figure->head};
    return pose_times(neck, (Pose){{0, 0.13, 0}, QUAT_IDENTITY});
}

void figure_draw(Shape *shape, const Figure *figure, const Outfit *outfit) {
    if (figure->coarse)
        stretch_trunk((Skin){shape, outfit, &HEXAGON}, figure, ALL(COARSE_TRUNK));
    else
        stretch_trunk((Skin){shape, outfit, &ROUNDED}, figure, ALL(TRUNK));
    head_draw(shape, figure, outfit);
    for (int side = LEFT; side <= RIGHT; side++) draw_limbs(shape, figure, outfit, side);
}

Outfit outfit_for(int person, Color shirt) {
    return (Outfit){.shirt = shirt,
                    .trousers = TROUSERS[person % COUNT(TROUSERS)],
                    .skin = SKINS[person % COUNT(SKINS)],
                    .hair = HAIRS[person % COUNT(HAIRS)],
                    .hat_color = person % 3 == 0 ? TRIM : color_lighter(shirt, -0.2),
                    .hat = (Hat)((person + 1) % HAT_HELMET),
                    .ponytail = person % 2 == 0};
}

void figure_spectator(Shape *shape, Pose feet, uint64_t seed) {
    static const Hoop BODY[] = {{0.82, 0.13, 0.2}, {1.4, 0.13, 0.24, OF_SHIRT}, {1.48, 0, 0, OF_SHIRT}};
    static const Hoop SKULL[] = {{1.44, 0.075, 0.075},
                                 {1.64, 0.13, 0.125, OF_SKIN, 0, 0.5},
                                 {1.77, 0.08, 0.08, OF_HAIR},
                                 {1.78, 0, 0, OF_HAIR}};
    static const Hoop SUN_HAT[] = {{1.44, 0.075, 0.075},
                                   {1.67, 0.13, 0.125, OF_SKIN},
                                   {1.66, 0.24, 0.24, OF_STRAW},
                                   {1.82, 0, 0, OF_STRAW}};
    static const Hoop SHANK[] = {{0, 0.05, 0.05}, {0.86, 0.09, 0.085, OF_TROUSERS}};
    static const Hoop WING[] = {{0, 0.06, 0.06}, {0.3, 0.05, 0.05, OF_SHIRT}, {0.66, 0, 0, OF_SKIN}};
    Random random = random_stream(seed, 0);
    const int person = random_below(&random, 60), waving = random_below(&random, 5);
    const Outfit outfit = outfit_for(person, SHIRTS[random_below(&random, COUNT(SHIRTS))]);
    feet.at.y -= random_between(&random, 0, 0.2);
    const Brush brush = shape->brush;
    shape->brush = (Brush){.sway = 0.06, .root = feet.at.y};
    skin_stretch((Skin){shape, &outfit, &SQUARE}, feet, ALL(BODY));
    skin_stretch((Skin){shape, &outfit, &HEXAGON}, feet, outfit.hat == HAT_STRAW ? SUN_HAT : SKULL,
                 COUNT(SKULL));
    for (int side = LEFT; side <= RIGHT; side++) {
        const double z = side == LEFT ? -1 : 1, swing_rad = waving <= side ? 0.4 : 2.95;
        const Skin limb = {shape, &outfit, &WEDGE};
        skin_stretch(limb, pose_times(feet, pose_at(vec3(0, 0, 0.09 * z), 0)), ALL(SHANK));
        skin_stretch(limb, pose_times(feet, (Pose){{0, 1.37, 0.22 * z}, quat_heading(0, 0, swing_rad * z)}),
                     ALL(WING));
    }
    shape->brush = brush;
}
