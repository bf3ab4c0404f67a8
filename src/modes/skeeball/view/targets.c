#include "modes/skeeball/view/targets.h"

#include "core/text.h"
#include "modes/skeeball/view/cabinet.h"
#include "ui/theme.h"

enum { CUP_SIDES = 20, HOOP_SIDES = 40, PLAIN_SIDES = 10 };

// Of what is painted on the board, above it.
static const double COAT = 0.002;
static const double TARGET_GLOW = 0.7;

Color skee_targets_color(const Alley *alley, int hole) {
    static const Color COLORS[] = {0x4C8DDB, GOOD, 0x7AC74F, ACCENT, 0xF77F2F};
    const int value = alley->holes[hole].value;
    if (value >= 100 || (value == alley_top_value(alley) && value > 50)) return BAD;
    return COLORS[clamp_int(value / 10 - 1, 0, COUNT(COLORS) - 1)];
}

static Pose on_board(const Alley *alley, Vec2 place) {
    return (Pose){alley_point(alley, place, 0), alley->face.turn};
}

// On a tag that reads from its -X side.
static void add_number(Shape *shape, Pose pose, int value, double height, Color color) {
    const Line text = line_of("%d", value);
    const Vec3 half = {0.002, 0.68 * height, height * (value < 100 ? 1 : value < 1000 ? 1.4 : 1.8)};
    const double glow = shape->brush.glow;
    shape->brush.glow = 0.9;
    shape_box(shape, pose, half, 0, color);
    shape_text(shape, (Pose){pose_apply(pose, vec3(-0.006, 0, 0)), pose.turn}, text.text, height,
               color == BAD ? PAPER : INK);
    shape->brush.glow = glow;
}

// White outside, and its own colour within, which deepens towards the hole.
static void add_cup(Shape *shape, Pose foot, const Hole *hole, Color color, int sides) {
    const double wall = WALL_HALF_THICKNESS, top = hole->height + wall, neck = hole->radius;
    const Vec2 outside = {hole->mouth + 1.5 * wall, top}, inside = {hole->mouth - 1.5 * wall, top},
               middle = vec2_lerp(inside, vec2(neck, 0), 0.45);
    shape_lathe(shape, foot, (Vec2[]){outside, inside}, 2, sides, color_lighter(color, 0.55));
    shape_lathe(shape, foot, (Vec2[]){inside, middle}, 2, sides, color);
    shape_lathe(shape, foot, (Vec2[]){middle, {neck, 0}}, 2, sides, color_mix(color, PITCH_DARK, 0.4));
    shape_lathe(shape, foot, (Vec2[]){{neck + 2 * wall, 0}, outside}, 2, sides,
                color_mix(CREAM, color, 0.12));
}

// A tag behind a cup would hide the next one up, if that is near.
static bool has_room_behind(const Alley *alley, const Hole *hole) {
    for (const Hole *other = alley->holes; other < alley->holes + alley->hole_count; other++) {
        const Vec2 apart = vec2_sub(other->at, hole->at);
        const double reach = hole->mouth + greater(other->mouth, other->radius);
        if (apart.x > 0 && apart.x < reach + 0.1 && fabs(apart.y) < 0.8 * reach) return false;
    }
    return hole->height > 0;
}

static void add_tag(Shape *shape, const Alley *alley, const Hole *hole, Color color) {
    const double height = alley->housing == HOUSING_BEACH ? 0.13 : 0.044,
                 radius = greater(hole->mouth, hole->radius);
    const double side = alley->housing == HOUSING_BEACH && hole->at.y >= 0 ? 1 : -1;
    const Vec2 behind = {hole->at.x + radius + 0.01, hole->at.y},
               beside = {hole->at.x, hole->at.y + side * (radius + 1.3 * height)};
    const double out = greater(hole->height, 2 * alley->ball.radius);
    const Vec3 at =
        vec3_raised(alley_point(alley, has_room_behind(alley, hole) ? behind : beside, out), 0.7 * height);
    const double lean_rad = alley->housing == HOUSING_BEACH ? 40 * DEGREE : 0;
    add_number(shape, (Pose){at, quat_heading(0, -lean_rad, 0)}, hole->value, height, color);
}

void skee_targets_tags(Shape *shape, const Alley *alley, double seconds) {
    for (int i = 0; i < alley->hole_count; i++) {
        const int first = shape->count;
        add_tag(shape, alley, &alley->holes[i], skee_targets_color(alley, i));
        model_move(shape, first, vec3(0, 0, swing_offset(alley->holes[i].swing, seconds)), 1);
    }
}

void skee_targets_hole(Shape *shape, const Alley *alley, int index, bool coarse) {
    const int sides = coarse ? PLAIN_SIDES : CUP_SIDES;
    const Hole *hole = &alley->holes[index];
    const Pose foot = on_board(alley, hole->at);
    const Color color = skee_targets_color(alley, index);
    const double radius = hole->radius;
    shape->brush.glow = 1;
    shape_lathe(shape, foot, (Vec2[]){{radius, 3 * COAT}, {0, 3 * COAT}}, 2, sides, PITCH_DARK);
    shape->brush.glow = TARGET_GLOW;
    if (hole->height > 0)
        add_cup(shape, foot, hole, color, sides);
    else
        shape_lathe(shape, foot, (Vec2[]){{1.3 * radius, 2 * COAT}, {radius, 3 * COAT}}, 2, sides, color);
}

static void add_hoop(Shape *shape, const Alley *alley, const Hoop *hoop, int whole_sides) {
    const Pose foot = on_board(alley, hoop->at);
    const double outside = hoop->radius + WALL_HALF_THICKNESS, inside = hoop->radius - WALL_HALF_THICKNESS;
    const Vec2 profile[] = {{outside, 0}, {outside, hoop->height}, {inside, hoop->height}, {inside, 0}};
    const int sides = 1 + (int)(whole_sides * hoop->half_angle_rad / PI);
    for (int side = 0; side < sides; side++) {
        const Vec3 a = vec3_heading(PI + hoop->half_angle_rad * (1 - 2.0 * side / sides), 0);
        const Vec3 b = vec3_heading(PI + hoop->half_angle_rad * (1 - 2.0 * (side + 1) / sides), 0);
        for (const Vec2 *low = profile, *high = profile + 1; high < profile + COUNT(profile); low++, high++)
            shape_quad(shape, pose_apply(foot, vec3_raised(vec3_scale(a, low->x), low->y)),
                       pose_apply(foot, vec3_raised(vec3_scale(b, low->x), low->y)),
                       pose_apply(foot, vec3_raised(vec3_scale(b, high->x), high->y)),
                       pose_apply(foot, vec3_raised(vec3_scale(a, high->x), high->y)),
                       low == profile + 1 ? BRASS : CREAM);
    }
}

// Rays of two tones fan out from the foot of the board.
static void add_board(Shape *shape, const Alley *alley, Color paint, bool coarse) {
    enum { RAYS = 9 };
    const Solid *board = &alley->playfield.parts[PART_BOARD].solid;
    const double length = alley->board.length, side = alley->board.width / 2;
    const Color dark = color_mix(paint, 0x1C1C58, 0.75), light = color_mix(paint, 0x3A3C9A, 0.35);
    for (int ray = 0; ray < RAYS && !coarse; ray += 2) {
        const double left = side * (2.0 * ray / RAYS - 1), right = left + 2 * side / RAYS;
        const Vec3 corners[] = {alley_point(alley, vec2(0, 0), COAT),
                                alley_point(alley, vec2(length, right), COAT),
                                alley_point(alley, vec2(length, left), COAT)};
        shape_blended_triangle(shape, corners, (Color[]){dark, light, light});
    }
    shape_box(shape, board->pose, board->half, 0, dark);
}

static void add_track(Shape *shape, const Alley *alley, const Hole *hole) {
    const Vec3 half = {0.012, 1.2 * COAT, hole->swing.reach + hole->radius};
    shape_box(shape, on_board(alley, hole->at), half, 0, BRASS);
}

void skee_targets_build(Shape *shape, const Alley *alley, Color paint, bool coarse) {
    const Brush brush = shape->brush;
    shape->brush.glow = TARGET_GLOW;
    for (int i = 0; i < alley->hoop_count; i++)
        add_hoop(shape, alley, &alley->hoops[i], coarse ? 2 * PLAIN_SIDES : HOOP_SIDES);
    for (int i = 0; i < alley->hole_count; i++) {
        if (alley->holes[i].swing.reach == 0)
            skee_targets_hole(shape, alley, i, coarse);
        else
            add_track(shape, alley, &alley->holes[i]);
    }
    shape->brush = brush;
    if (alley->housing != HOUSING_BEACH) add_board(shape, alley, paint, coarse);
}

void skee_targets_build_plain(Shape *shape, const Alley *alley, Color paint) {
    const Solid *board = &alley->playfield.parts[PART_BOARD].solid;
    const Brush brush = shape->brush;
    shape->brush.glow = TARGET_GLOW;
    for (int i = 0; i < alley->hoop_count; i++) add_hoop(shape, alley, &alley->hoops[i], 2 * PLAIN_SIDES);
    for (int i = 0; i < alley->hole_count; i++) {
        const Hole *hole = &alley->holes[i];
        const Pose foot = on_board(alley, hole->at);
        const Vec2 neck = {hole->radius, COAT}, rim = {hole->mouth, hole->height};
        shape_lathe(shape, foot, (Vec2[]){neck, {0, COAT}}, 2, PLAIN_SIDES, PITCH_DARK);
        if (hole->height == 0) continue;
        shape_lathe(shape, foot, (Vec2[]){neck, rim, neck}, 3, PLAIN_SIDES, CREAM);
        shape_lathe(shape, foot, (Vec2[]){{1.15 * rim.x, rim.y}, rim}, 2, PLAIN_SIDES,
                    skee_targets_color(alley, i));
    }
    shape->brush = brush;
    shape_box(shape, board->pose, board->half, 0, color_mix(paint, 0x16183C, 0.6));
}
