#include "modes/skeeball/view/balls.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/sounds.h"
#include "modes/skeeball/view/targets.h"

enum { TICKET = 0xFF8A5C, MOST_FOLDS = 40, MOST_RACKED = 9 };

static const int RACK_SIDES[QUALITY_COUNT] = {5, 8, 12};

static const struct {
    double ticket_length, tickets_a_second;
    double backswing, lift, sway; // of the ball in the hand, in metres
    double sinking_speed;
} MOTIONS = {.ticket_length = 0.06,
             .tickets_a_second = 7,
             .backswing = 0.13,
             .lift = 0.035,
             .sway = 0.03,
             .sinking_speed = 0.9};

void balls_open(Balls *balls, const Alley *alley, Quality quality) {
    for (int i = 0; i < alley->hole_count; i++) {
        if (alley->holes[i].swing.reach == 0) continue;
        Shape shape = {0};
        skee_targets_hole(&shape, alley, i, quality == QUALITY_LOW);
        balls->cups[i] = mesh_new(&shape);
    }
}

void balls_close(Balls *balls) {
    for (int i = 0; i < MAX_HOLES; i++)
        if (balls->cups[i]) mesh_free(balls->cups[i]);
}

static int tickets_won(const Skeeball *game) { return game->rollers[0].tickets + game->rollers[1].tickets; }

void balls_restart(Balls *balls, const Skeeball *game) { balls->tickets = tickets_won(game); }

void balls_update(Balls *balls, const Play *play, double seconds) {
    const Alley *alley = play->stage->data;
    const double tickets =
        approach(balls->tickets, tickets_won(play->match->state), MOTIONS.tickets_a_second * seconds);
    const double gap = approach(balls->rack_gap, 0, (2.5 + 2 * balls->rack_gap) * seconds);
    if (ceil(tickets) > ceil(balls->tickets))
        play_sound_at(play, &SKEE_SOUND_TICKET, cabinet_ticket_slot(alley), 8, (Manner){0});
    if (gap == 0 && balls->rack_gap > 0)
        play_sound_at(play, &SKEE_SOUND_RACK, cabinet_rack_place(alley, 0), 8, (Manner){0});
    balls->tickets = tickets;
    balls->rack_gap = gap;
}

double balls_clock(const Play *play) {
    return lerp(skeeball_seconds(play->previous), skeeball_seconds(play->match->state), play->blend);
}

static Vec3 in_hand(const Alley *alley, const Hand *hand, double blend) {
    const Vec3 rest = roll_begin(alley, throw_limited(alley, hand->aim)).flight.position;
    if (!hand->swing_ticks) return rest;
    const double ticks = hand->swing_ticks + blend - 1, begun = smooth_ramp(ticks, 0, 20);
    return vec3_moved(rest,
                      vec3(-MOTIONS.backswing * throw_power(alley, hand->aim), MOTIONS.lift,
                           MOTIONS.sway * hand_arm(ticks)),
                      begun);
}

Vec3 balls_position(const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state, *previous = play->previous;
    const Vec3 at = game->roll.flight.position;
    if (game->phase == SKEE_AIMING) return in_hand(alley, &game->hand, play->blend);
    if (previous->phase == SKEE_ROLLING) return vec3_lerp(previous->roll.flight.position, at, play->blend);
    const double sunk =
        game->phase == SKEE_ROLLING ? 0 : MOTIONS.sinking_speed * game->phase_ticks * TICK_SECONDS;
    if (game->roll.fate == FATE_HOLED)
        return vec3_moved(at, quat_rotate(alley->face.turn, vec3(0, -1, 0)), sunk);
    return game->roll.support == NO_PART ? vec3_raised(at, -2 * sunk) : at;
}

// With a band round it, which shows the spin. `rings` lie on each side of that.
static void add_ball(Shape *shape, Pose pose, double radius, int rings, int sides, Color color) {
    const double band_rad = 0.2;
    Vec2 last = {0, -radius};
    for (int i = -rings; i <= rings; i++) {
        const double rad =
            i < 0 ? -lerp(band_rad, PI / 2, (-i - 1.0) / rings) : lerp(band_rad, PI / 2, (double)i / rings);
        const Vec2 next = i == rings ? vec2(0, radius) : vec2_polar(rad, radius);
        shape_lathe(shape, pose, (Vec2[]){last, next}, 2, sides, i == 0 ? CREAM : color);
        last = next;
    }
}

// Straight down, on the lane, the board or the ground.
static Ground ground_under(const Alley *alley, Vec3 at) {
    const Runway *runway = &alley->playfield.runway;
    if (at.x < runway->lip.x) {
        const Vec3 point = {at.x, runway_height(runway, at.x), at.z};
        return (Ground){point, runway_proximity(runway, vec3_raised(point, 0.01)).normal};
    }
    const Vec3 out = quat_rotate(alley->face.turn, vec3(0, 1, 0)), local = pose_local(alley->face, at);
    const Vec3 point = vec3_raised(at, -local.y / out.y);
    const double up = pose_local(alley->face, point).x;
    const bool on_board = up > 0 && up < alley->board.length && fabs(at.z) < alley->board.width / 2;
    return on_board ? (Ground){point, out} : (Ground){vec3_flat(at), {0, 1, 0}};
}

static void draw_ball_in_play(const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state, *previous = play->previous;
    const bool ended = game->phase == SKEE_RESULT;
    if (game->phase == SKEE_FINISHED || (ended && game->roll.fate == FATE_HOLED && game->phase_ticks > 12))
        return;
    const Pose pose = {balls_position(play), quat_lerp(previous->ball_turn, game->ball_turn, play->blend)};
    add_ball(&frame->shape, pose, alley->ball.radius, 3, play->quality == QUALITY_LOW ? 8 : 14,
             play->players[game->seat].color);
    Ground ground = ground_under(alley, pose.at);
    const double height = pose.at.y - ground.point.y;
    ground.point = vec3_moved(ground.point, ground.normal, 0.008);
    if (height > 0)
        frame_blot(frame, ground, 1.5 * alley->ball.radius + 0.04 * height,
                   color_fade(PITCH_DARK, 0.6 / (1 + height)));
}

// In the order that they will be rolled.
static void draw_rack(const Balls *balls, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const int seats = game->setup.seat_count;
    const bool counted = game->phase > SKEE_ROLLING && game->roll.fate != FATE_RETURNED;
    int waiting = counted ? 0 : -1;
    for (int seat = 0; seat < seats; seat++) waiting += alley->balls - game->rollers[seat].rolled;
    for (int i = 0; i < lesser_int(waiting, MOST_RACKED) && i + balls->rack_gap < cabinet_rack_size(alley);
         i++) {
        const double ahead = i + balls->rack_gap;
        const Pose pose = {cabinet_rack_place(alley, ahead),
                           quat_heading(0.5 * sin(waiting - i), -2 * ahead, 0.6)};
        add_ball(&frame->shape, pose, alley->ball.radius, play->quality == QUALITY_HIGH ? 3 : 2,
                 RACK_SIDES[play->quality], play->players[(game->seat + 1 + i) % seats].color);
    }
}

// A point of the strip: it curls out of the slot, hangs down, and lies in folds on the ground.
static Vec3 on_strip(Vec3 slot, double length) {
    const double curl = 0.07, hanging = slot.y - 0.01;
    if (length < hanging)
        return vec3(slot.x - curl * (1 - exp(-length / curl)), slot.y - length * (1 - exp(-length / curl)),
                    slot.z);
    const double fold = (length - hanging) / MOTIONS.ticket_length;
    return vec3(slot.x - curl - 0.1 * fabs(sin(fold * PI / 4)), 0.01 + 0.004 * fold,
                slot.z - 0.02 * sin(0.7 * fold));
}

static void draw_tickets(const Balls *balls, const Alley *alley, Shape *shape) {
    const Vec3 slot = cabinet_ticket_slot(alley), across = {0, 0, 0.024};
    const double feed = balls->tickets - floor(balls->tickets);
    for (int i = -1; i < floor(balls->tickets) && i < MOST_FOLDS; i++) {
        const Vec3 near = on_strip(slot, greater(0, i + feed) * MOTIONS.ticket_length);
        const Vec3 far = on_strip(slot, greater(0, i + feed + 0.92) * MOTIONS.ticket_length);
        const bool odd = fmod(floor(balls->tickets) - i, 2) != 0;
        shape_sheet(shape, vec3_sub(near, across), vec3_add(near, across), vec3_add(far, across),
                    vec3_sub(far, across), odd ? TICKET : BULB);
    }
}

void balls_draw(const Balls *balls, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    for (int i = 0; i < alley->hole_count; i++) {
        const Pose pose = {{0, 0, swing_offset(alley->holes[i].swing, balls_clock(play))}, QUAT_IDENTITY};
        if (balls->cups[i]) frame_mesh(frame, balls->cups[i], pose, (Ground){0});
    }
    if (play->backdrop) skee_targets_tags(&frame->shape, alley, balls_clock(play));
    frame->shape.brush.glow = 0.55;
    draw_ball_in_play(play, frame);
    draw_rack(balls, play, frame);
    frame->shape.brush.glow = 0.8;
    draw_tickets(balls, alley, &frame->shape);
    frame->shape.brush.glow = 0;
}
