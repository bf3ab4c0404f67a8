// A figure's head: its face, hair and hat.
#include "scene/skin.h"

enum { EYE = 0x1B1B24, MOUTH = 0x7A2630, VISOR = 0x1E2A44, PLUME = 0xE63946 };

#define FACE_DEPTH 0.118
static const Hoop HEAD[] = {{-0.17, 0.046, 0.046, OF_SKIN, -0.01},
                            {-0.105, 0.048, 0.048, OF_SKIN, -0.005},
                            {-0.112, 0.088, 0.072, OF_SKIN, 0.014, -0.2},
                            {-0.07, FACE_DEPTH, 0.106, OF_SKIN, 0, -0.12},
                            {0.09, FACE_DEPTH, 0.112, OF_SKIN}};
static const Hoop HAIR[] = {{-0.005, 0.11, 0.1, OF_HAIR, -0.004, 0.72},
                            {-0.005, 0.131, 0.123, OF_HAIR, -0.004, 0.66},
                            {0.1, 0.133, 0.124, OF_HAIR, -0.002, 0.15},
                            {0.155, 0.085, 0.08, OF_HAIR},
                            {0.168, 0, 0, OF_HAIR}};
static const Hoop CAP[] = {{0.065, 0.142, 0.133, OF_HAT, -0.003, 0.16},
                           {0.135, 0.125, 0.118, OF_HAT, 0, 0.12},
                           {0.178, 0.07, 0.066, OF_HAT},
                           {0.186, 0, 0, OF_HAT}};
static const Hoop BOATER[] = {{0.085, 0.1, 0.1},
                              {0.075, 0.235, 0.225, OF_STRAW, 0, 0.12},
                              {0.095, 0.134, 0.127, OF_STRAW, 0, 0.12},
                              {0.13, 0.13, 0.123, OF_HAT, 0, 0.12},
                              {0.19, 0.115, 0.108, OF_STRAW, 0, 0.12},
                              {0.2, 0, 0, OF_STRAW}};
static const Hoop FEATHERED[] = {{0.065, 0.13, 0.12, OF_HAT, 0, 0.2},
                                 {0.118, 0.19, 0.15, OF_HAT, 0.022, -0.03},
                                 {0.1, 0.135, 0.122, OF_HAT, 0, 0.05},
                                 {0.19, 0.1, 0.066, OF_HAT, -0.02},
                                 {0.265, 0, 0, OF_HAT, -0.085}};
static const Hoop HELMET[] = {{-0.15, 0.04, 0.04},
                              {-0.115, 0.135, 0.108, OF_LEATHER, 0.015, -0.15},
                              {-0.02, 0.152, 0.136, OF_HAT},
                              {0.075, 0.145, 0.13, OF_HAT},
                              {0.14, 0.095, 0.085, OF_SHIRT},
                              {0.162, 0, 0, OF_HAT}};

static const Part PEAK[] = {
    {PART_BOX, .at = {0.18, 0.088, 0}, .size = {0.06, 0.008, 0.082}, .turn = {0, -5, 0}, .taper = 0.15}};
static const Part FEATHER[] = {{PART_BALL, .at = {-0.11, 0.225, 0.105}, .size = {0.008, 0.15, 0.03},
                                .turn = {90, 8, 42}, .sides = 5, .color = PLUME, .glow = 0.3}};
static const Part GOGGLES[] = {
    {PART_BALL, .at = {0.085, 0.012, 0}, .size = {0.09, 0.056, 0.118}, .sides = 6, .color = VISOR},
    {PART_BOX, .at = {0.125, -0.085, 0}, .size = {0.065, 0.032, 0.065}, .turn = {0, -15, 0}},
    {PART_BOX, .at = {0.15, 0.1, 0}, .size = {0.075, 0.007, 0.08}, .turn = {0, 8, 0}, .color = TRIM},
};
static const Part NOSE_AND_EARS[] = {
    {PART_BOX, .at = {FACE_DEPTH + 0.012, -0.016, 0}, .size = {0.019, 0.014, 0.015}, .turn = {0, -100, 0},
     .taper = 0.5},
    {PART_BALL, .at = {0.012, -0.018, 0.115}, .size = {0.02, 0.032, 0.016}, .sides = 4, .paired = true},
};

static const struct {
    const Hoop *hoops;
    int hoop_count;
    const Part *parts;
    int part_count;
} HATS[HAT_COUNT] = {[HAT_CAP] = {ALL(CAP), ALL(PEAK)},
                     [HAT_STRAW] = {ALL(BOATER)},
                     [HAT_HELMET] = {ALL(HELMET), ALL(GOGGLES)},
                     [HAT_FEATHERED] = {ALL(FEATHERED), ALL(FEATHER)}};

// An oval on the face, at (right, up). Its ends curl up by `curl`, and its right end is higher by `tilt`.
static void feature(Shape *shape, Pose head, Vec2 at, Vec2 half, double curl, double tilt, Color color) {
    enum { SIDES = 8 };
    Vec3 rim[SIDES];
    for (int i = 0; i < SIDES; i++) {
        const Vec2 out = vec2_polar(-TAU * i / SIDES, 1);
        rim[i] = pose_apply(head, vec3(FACE_DEPTH + 0.002,
                                       at.y + half.y * out.y + curl * square(out.x) + tilt * out.x,
                                       at.x + half.x * out.x));
    }
    for (int i = 0; i < SIDES / 2; i++)
        shape_quad(shape, rim[i], rim[i + 1], rim[SIDES - 1 - i], rim[(SIDES - i) % SIDES], color);
}

static void draw_face(Shape *shape, Pose head, const Figure *figure, const Outfit *outfit) {
    const double mood = clamp(figure->mood, -1, 1), glow = shape->brush.glow;
    shape->brush.glow = greater(glow, SKIN_GLOW);
    shape_parts(shape, head, 1, ALL(NOSE_AND_EARS), color_mix(outfit->skin, MOUTH, 0.1));
    for (int side = LEFT; side <= RIGHT; side++) {
        const double z = side == LEFT ? -1 : 1, shut = clamp(figure->shut[side], 0, 1);
        feature(shape, head, vec2(0.04 * z, 0.012), vec2(lerp(0.011, 0.016, shut), lerp(0.018, 0.004, shut)),
                -0.008 * shut * mood, 0, EYE);
        feature(shape, head, vec2(0.041 * z, 0.048 + 0.008 * fabs(mood)), vec2(0.02, 0.005), -0.004,
                0.008 * z * lesser(mood, 0), color_lighter(outfit->hair, -0.3));
    }
    feature(shape, head, vec2(0, -0.06), vec2(0.024 + 0.008 * mood, 0.004 + 0.011 * square(mood)),
            0.005 + 0.012 * mood, 0, MOUTH);
    shape->brush.glow = glow;
}

static void draw_ponytail(Shape *shape, Pose head, Vec3 wind, Color hair) {
    const Vec3 root = pose_apply(head, vec3(-0.12, 0.02, 0)),
               knot = pose_apply(head, vec3(-0.185, -0.015, 0));
    const Vec3 hang = vec3_unit(vec3_moved(vec3_raised(vec3_sub(knot, root), -0.25), wind, 0.06));
    shape_rod(shape, root, knot, 0.022, 0.044, 5, hair);
    shape_rod(shape, vec3_moved(knot, hang, -0.02), vec3_moved(knot, hang, 0.22), 0.048, 0, 5, hair);
}

void head_draw(Shape *shape, const Figure *figure, const Outfit *outfit) {
    const Pose head = figure_head(figure);
    const Skin skin = {shape, outfit, figure->coarse ? &HEXAGON : &ROUNDED};
    skin_stretch(skin, head, HATS[outfit->hat].hoops, HATS[outfit->hat].hoop_count);
    if (HATS[outfit->hat].parts)
        shape_parts(shape, head, 1, HATS[outfit->hat].parts, HATS[outfit->hat].part_count, outfit->hat_color);
    if (outfit->hat == HAT_HELMET) return;
    skin_stretch(skin, head, ALL(HEAD));
    skin_stretch(skin, head, HAIR, outfit->hat ? 3 : COUNT(HAIR));
    if (outfit->ponytail) draw_ponytail(shape, head, figure->wind, outfit->hair);
    if (!figure->coarse) draw_face(shape, head, figure, outfit);
}
