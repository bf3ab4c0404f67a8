#include "modes/skeeball/view/lamps.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/targets.h"

enum {
    DIGIT_LIT = 0xFFB43C,
    DIGIT_DARK = 0x2A1420,
    BULB_DARK = 0xA8703C,
    BULBS_ACROSS = 13,
    BULBS_UP = 4,
    RAIL_BULBS = 8
};

static const struct {
    double calm, excited; // bulbs a second
    double fade_seconds;
} CHASE = {.calm = 2.5, .excited = 16, .fade_seconds = 1.8};

void lamps_celebrate(Lamps *lamps, const Alley *alley, int hole) {
    lamps->excitement = (double)alley->holes[hole].value / alley_top_value(alley);
    lamps->hole = hole;
    lamps->hole_glow = 1;
}

void lamps_update(Lamps *lamps, const Play *play, double seconds) {
    scoreboard_update(&lamps->scores, play, seconds);
    lamps->chase += seconds * lerp(CHASE.calm, CHASE.excited, play->reduced_motion ? 0 : lamps->excitement);
    lamps->excitement = approach(lamps->excitement, 0, seconds / CHASE.fade_seconds);
    lamps->hole_glow = approach(lamps->hole_glow, 0, seconds);
}

// From -1 to 1 across the marquee and up it.
static Vec3 on_marquee(const Marquee *marquee, double across, double up) {
    return vec3_add(marquee->centre, vec3(-0.032, up * marquee->half_height, across * marquee->half_width));
}

// A long hexagon between two points.
static void add_segment(Shape *shape, Vec3 from, Vec3 to, double half_width, Color color) {
    const Vec3 along = vec3_scale(vec3_unit(vec3_sub(to, from)), half_width), across = {0, along.z, -along.y};
    const Vec3 a = vec3_moved(from, along, 1.25), b = vec3_moved(to, along, -1.25);
    shape_quad(shape, vec3_sub(a, across), vec3_sub(b, across), vec3_add(b, across), vec3_add(a, across),
               color);
    shape_triangle(shape, vec3_sub(a, along), vec3_sub(a, across), vec3_add(a, across), color);
    shape_triangle(shape, vec3_add(b, along), vec3_add(b, across), vec3_sub(b, across), color);
}

static void add_digit(Shape *shape, Vec3 centre, double half_height, int digit, Color color) {
    static const unsigned char LIT[10] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    static const Vec2 ENDS[7][2] = {{{-1, 1}, {1, 1}},   {{1, 1}, {1, 0}},    {{1, 0}, {1, -1}},
                                    {{1, -1}, {-1, -1}}, {{-1, -1}, {-1, 0}}, {{-1, 0}, {-1, 1}},
                                    {{-1, 0}, {1, 0}}};
    for (int i = 0; i < 7; i++) {
        const Vec3 from = vec3_moved(centre, vec3(0, ENDS[i][0].y, 0.5 * ENDS[i][0].x), half_height);
        const Vec3 to = vec3_moved(centre, vec3(0, ENDS[i][1].y, 0.5 * ENDS[i][1].x), half_height);
        add_segment(shape, from, to, 0.17 * half_height, LIT[digit] >> i & 1 ? color : DIGIT_DARK);
    }
}

// In one of `count` windows side by side.
static void add_score(Shape *shape, const Marquee *marquee, int window, int count, int score, Color color) {
    const int digits = score > 9999 ? 5 : score > 999 ? 4 : 3;
    const double half_height =
        lesser(0.3 * marquee->half_height, 0.88 * marquee->half_width / (count * digits));
    const Vec3 middle = on_marquee(marquee, 0.8 * (2 * window + 1 - count) / count, -0.2);
    for (int i = 0; i < digits; i++, score /= 10)
        add_digit(shape, vec3_add(middle, vec3(0, 0, 1.55 * half_height * ((digits - 1) / 2.0 - i))),
                  half_height, score % 10, color);
}

void lamps_bulb(Shape *shape, Vec3 at, double radius, Color color) {
    const Vec3 right = {0, 0, radius}, high = {0, 0.87 * radius, 0.5 * radius}, low = vec3_sub(right, high);
    shape_quad(shape, vec3_add(at, right), vec3_add(at, high), vec3_sub(at, low), vec3_sub(at, right), color);
    shape_quad(shape, vec3_sub(at, right), vec3_sub(at, high), vec3_add(at, low), vec3_add(at, right), color);
}

// Up the left, across the top and down the right.
static Vec3 marquee_bulb(const Marquee *marquee, int index) {
    const double up = ramp(lesser_int(index, 2 * BULBS_UP + BULBS_ACROSS - 1 - index), 0, BULBS_UP);
    return on_marquee(marquee, 0.92 * (2 * ramp(index - BULBS_UP, 0, BULBS_ACROSS - 1) - 1),
                      0.88 * (2 * up - 1));
}

void lamps_idle(Shape *shape, const Alley *alley, int score) {
    const Marquee marquee = cabinet_marquee(alley);
    shape->brush.glow = 1;
    add_score(shape, &marquee, 0, 1, score, color_mix(DIGIT_LIT, DIGIT_DARK, 0.45));
    for (int i = 0; i < 2 * BULBS_UP + BULBS_ACROSS; i++)
        lamps_bulb(shape, marquee_bulb(&marquee, i), 0.016, BULB);
}

static void draw_chaser(const Lamps *lamps, const Play *play, Frame *frame, Vec3 at, int index,
                        double radius) {
    const double lit = 0.5 + 0.5 * cos(TAU * (index - lamps->chase) / 4);
    lamps_bulb(&frame->shape, at, radius, color_mix(BULB_DARK, color_lighter(BULB, 0.5), 0.35 + 0.65 * lit));
    if (play->quality == QUALITY_LOW || lit < 0.2) return;
    frame_puff(frame, vec3(at.x - 2 * radius, at.y, at.z), 3.4 * radius,
               color_fade(BULB, (0.4 + 0.4 * lamps->excitement) * lit));
}

static void draw_bulbs(const Lamps *lamps, const Play *play, const Marquee *marquee, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Runway *runway = &alley->playfield.runway;
    for (int i = 0; i < 2 * BULBS_UP + BULBS_ACROSS; i++)
        draw_chaser(lamps, play, frame, marquee_bulb(marquee, i), i, 0.028 * marquee->half_width);
    for (int i = 0; i < 2 * RAIL_BULBS; i++) {
        const int along = i / 2;
        const double x = runway->bend.x * along / RAIL_BULBS, side = runway->half_width + RAIL_THICKNESS / 2;
        const Vec3 at = {x, runway_height(runway, x) + RAIL_RADII * alley->ball.radius + 0.026,
                         i % 2 ? side : -side};
        draw_chaser(lamps, play, frame, at, along, 0.012);
    }
}

// One lamp for each ball, lit once it has been rolled.
static void draw_ball_lamps(const Roller *roller, const Alley *alley, const Marquee *marquee, Shape *shape) {
    const double radius = lesser(0.07 * marquee->half_height, 0.55 * marquee->half_width / alley->balls);
    for (int i = 0; i < alley->balls; i++) {
        const int outcome = i < roller->rolled ? roller->outcomes[i] : -1;
        const Color color = outcome > 0    ? skee_targets_color(alley, outcome - 1)
                            : outcome == 0 ? MUTED
                                           : RAISED;
        lamps_bulb(shape, on_marquee(marquee, 0.7 * (2 * i + 1 - alley->balls) / alley->balls, -0.68), radius,
                   color);
    }
}

void lamps_draw(const Lamps *lamps, const Play *play, double clock_seconds, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Marquee marquee = cabinet_marquee(alley);
    const int count = game->setup.seat_count;
    frame->shape.brush.glow = 1;
    for (int seat = 0; seat < count; seat++) {
        const Color color = count > 1 ? color_lighter(play->players[seat].color, 0.15) : DIGIT_LIT;
        add_score(&frame->shape, &marquee, seat, count, (int)lround(lamps->scores.shown[seat]), color);
    }
    draw_ball_lamps(&game->rollers[game->seat], alley, &marquee, &frame->shape);
    draw_bulbs(lamps, play, &marquee, frame);
    frame->shape.brush.glow = 0;
    if (lamps->hole_glow == 0) return;
    const Hole *hole = &alley->holes[lamps->hole];
    const Vec3 out = quat_rotate(alley->face.turn, vec3(0, 1, 0));
    const Ground mouth = {vec3_moved(alley_mouth(alley, lamps->hole, clock_seconds), out, 0.012), out};
    const double radius = greater(hole->mouth, hole->radius), glow = lamps->hole_glow;
    frame_blot(frame, mouth, 1.7 * radius, color_fade(BULB, glow));
    frame_ring(frame, mouth, radius * (2.4 - 1.4 * square(glow)), 0.03,
               color_fade(skee_targets_color(alley, lamps->hole), glow));
}
