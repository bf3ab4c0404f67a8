// Kickers, landings, planks and rollers. Their surfaces are the very profiles that are ridden.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"
#include "scene/props.h"
#include "ui/theme.h"

static const struct {
    Color top, side; // a side of 0 is painted like the kerbs
    double edge_width, board_length;
} LOOKS[] = {
    [RAMP_KICKER] = {RAMP_WHITE, 0, 1.3, 3},
    [RAMP_LANDING] = {RAMP_WHITE, 0, 1.3, 4},
    [RAMP_PLANK] = {RAMP_ORANGE, TIMBER, 0.07, 1},
    [RAMP_ROLLER] = {DECK, PACKED_DIRT, 0.3, 3},
};

static const double COAT = 0.03, FOOTING = 0.4, SAG = 0.018;
static const double SPARE_BOARDS = 3, SPARE_SAG = 0.028; // at low quality
static const double LANDING_STRIPE = 0.35;               // half of its width, down the middle

static Vec3 on_ramp(const Prism *prism, Vec2 point, double aside) {
    return pose_apply(prism->pose, vec3(point.x, point.y + COAT, aside));
}

static void lay_strip(Shape *shape, const Prism *prism, Vec2 from, Vec2 to, Interval aside, Color color) {
    shape_quad(shape, on_ramp(prism, from, aside.low), on_ramp(prism, from, aside.high),
               on_ramp(prism, to, aside.high), on_ramp(prism, to, aside.low), color);
}

// Down to the ground, however far that has fallen away.
static Vec2 foot_of(const Works *works, const Prism *prism, Vec2 point) {
    const double left = terrain_height(&works->course->terrain, on_ramp(prism, point, -prism->half_width));
    const double right = terrain_height(&works->course->terrain, on_ramp(prism, point, prism->half_width));
    return vec2(point.x, lesser(0, lesser(left, right)) - FOOTING);
}

static bool is_sweet(const Course *course, const Prism *prism, Vec2 from, Vec2 to) {
    for (int i = 0; i < course->jump_count; i++) {
        const Vec3 local = pose_local(prism->pose, course->jumps[i].sweet_spot);
        if (fabs(local.z) < 1 && local.x >= from.x && local.x < to.x) return true;
    }
    return false;
}

static void lay_board(const Works *works, Shape *shape, const Ramp *piece, Vec2 from, Vec2 to, int number) {
    const Prism *prism = &piece->shape;
    const double half = prism->half_width, inner = half - LOOKS[piece->kind].edge_width;
    const bool landing = piece->kind == RAMP_LANDING, falling = to.y < from.y - 1e-6;
    const Color paint =
        piece->kind == RAMP_PLANK || (landing && number % 2) ? RAMP_WHITE : works->region->kerbs[0];
    const Color top = landing && is_sweet(works->course, prism, from, to) ? color_mix(GOOD, RAMP_WHITE, 0.2)
                      : landing && !falling                               ? TABLE
                                                                          : LOOKS[piece->kind].top;
    const Color board = color_lighter(top, number % 2 ? -0.1 : -0.03);
    const double stripe = (landing && !works->spare) * LANDING_STRIPE;
    lay_strip(shape, prism, from, to, (Interval){-inner, -stripe}, board);
    lay_strip(shape, prism, from, to, (Interval){-stripe, stripe}, falling ? TABLE : RAMP_WHITE);
    lay_strip(shape, prism, from, to, (Interval){stripe, inner}, board);

    lay_strip(shape, prism, from, to, (Interval){-half, -inner}, paint);
    lay_strip(shape, prism, from, to, (Interval){inner, half}, paint);
    const Vec2 under_from = foot_of(works, prism, from), under_to = foot_of(works, prism, to);
    const Color side = LOOKS[piece->kind].side ? LOOKS[piece->kind].side : paint;
    shape_quad(shape, on_ramp(prism, under_from, half), on_ramp(prism, under_to, half),
               on_ramp(prism, to, half), on_ramp(prism, from, half), side);
    shape_quad(shape, on_ramp(prism, from, -half), on_ramp(prism, to, -half), on_ramp(prism, under_to, -half),
               on_ramp(prism, under_from, -half), side);
}

static void raise_wall(const Works *works, Shape *shape, const Ramp *piece, Vec2 top, bool faces_back) {
    const Prism *prism = &piece->shape;
    enum { STRIPES = 7 };
    const Vec2 foot = foot_of(works, prism, top);
    const double stripe = 2 * prism->half_width / STRIPES;
    for (int i = 0; i < STRIPES; i++) {
        const double left = i * stripe - prism->half_width;
        lay_strip(shape, prism, faces_back ? foot : top, faces_back ? top : foot,
                  (Interval){left, left + stripe}, i % 2 ? RAMP_WHITE : works->region->kerbs[0]);
    }
}

// A curve is ridden in finer steps than need be drawn: this is the farthest corner that a flat face can
// reach.
static int face_end(const Prism *prism, int start, double sag) {
    const Vec2 *profile = prism->profile;
    int end = start + 1;
    for (;
         end + 1 < prism->count && profile[end].x > profile[end - 1].x && profile[end + 1].x > profile[end].x;
         end++)
        for (int i = start + 1; i <= end; i++) {
            const double share = ramp(profile[i].x, profile[start].x, profile[end + 1].x);
            if (fabs(lerp(profile[start].y, profile[end + 1].y, share) - profile[i].y) > sag) return end;
        }
    return end;
}

static void build_ramp(const Works *works, Shape *shape, const Ramp *piece) {
    const Prism *prism = &piece->shape;
    const double board = LOOKS[piece->kind].board_length * (works->spare ? SPARE_BOARDS : 1);
    const double sag = works->spare ? SPARE_SAG : SAG;
    for (int i = 0; i + 1 < prism->count; i = face_end(prism, i, sag)) {
        const Vec2 from = prism->profile[i], to = prism->profile[face_end(prism, i, sag)];
        if (from.x == to.x) raise_wall(works, shape, piece, to.y > from.y ? to : from, to.y > from.y);
        for (int number = (int)(from.x / board); number * board < to.x && from.x < to.x; number++)
            lay_board(works, shape, piece, vec2_lerp(from, to, ramp(number * board, from.x, to.x)),
                      vec2_lerp(from, to, ramp((number + 1) * board, from.x, to.x)), number);
    }
}

// A point of the profile, between its corners and a little over it. `index` may have a fraction.
static Vec2 over_profile(const Prism *prism, double index) {
    const int corner = lesser_int((int)index, prism->count - 2);
    return vec2_add(vec2_lerp(prism->profile[corner], prism->profile[corner + 1], index - corner),
                    vec2(0, COAT));
}

static void paint_chevrons(Shape *shape, const Prism *kicker, Color color) {
    enum { CHEVRONS = 3, SWEEP = 4, THICKNESS = 3 };
    const double half = lesser(0.5 * kicker->half_width, 3);
    for (int chevron = 0; chevron < CHEVRONS; chevron++)
        for (int side = -1; side <= 1; side += 2) {
            const int tail = 4 + chevron * (kicker->count - 5) / CHEVRONS;
            shape_sheet(shape, on_ramp(kicker, over_profile(kicker, tail), side * half),
                        on_ramp(kicker, over_profile(kicker, tail + SWEEP), 0),
                        on_ramp(kicker, over_profile(kicker, tail + SWEEP + THICKNESS), 0),
                        on_ramp(kicker, over_profile(kicker, tail + THICKNESS), side * half), color);
        }
}

static void dress_jump(Works *works, const Jump *jump) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 corner = pose_apply(jump->lip, vec3(-0.2, 0, side * (jump->half_width - 0.1)));
        park_flag(works, corner, 3.2, ACCENT, side > 0);
    }
}

void park_build_ramps(Works *works) {
    const Course *course = works->course;
    for (const Ramp *each = course->ramps; each < course->ramps + course->ramp_count; each++) {
        Shape *shape = park_building(works, each->middle);
        shape->brush.glow = PARK_FILL_LIGHT;
        build_ramp(works, shape, each);
        if (each->kind == RAMP_KICKER) paint_chevrons(shape, &each->shape, works->region->kerbs[0]);
        shape->brush.glow = 0;
    }
    for (int i = 0; i < course->jump_count; i++) dress_jump(works, &course->jumps[i]);
}
