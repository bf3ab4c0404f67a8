#include "modes/skeeball/roll.h"

enum { STRIDE_TICKS = 3 };

// The speed of the ball's skin at the release, as a share of the ball's own: 1 is rolling.
static const struct {
    double back, natural, top;
} SPIN = {.back = -1.2, .natural = 0.6, .top = 1};

static const struct {
    double still_speed;
    int still_ticks;     // before a ball counts as at rest
    double nudge_speed;  // with which the cabinet shakes a lodged ball loose
    int most_nudges;     // after which they grow no harder
    double gutter_depth; // below the foot of the board
    double level_rad;    // a board that tilts less than this lets a ball lie
} ENDS = {.most_nudges = 8,
          .level_rad = 10 * DEGREE,
          .still_speed = 0.04,
          .still_ticks = 24,
          .nudge_speed = 0.3,
          .gutter_depth = 0.08};

Conditions roll_conditions(const Alley *alley, Wind wind, double seconds) {
    return (Conditions){
        alley, ball_ballistics(alley->ball.mass, alley->ball.radius, alley->ball.drag_coefficient, wind),
        seconds};
}

Throw throw_limited(const Alley *alley, Throw throw) {
    return (Throw){clamp(throw.stand, -alley->stand_reach, alley->stand_reach),
                   clamp(throw.direction, -WIDEST_DIRECTION, WIDEST_DIRECTION),
                   clamp(throw.speed, alley->speed.low, alley->speed.high), clamp(throw.spin, -1, 1)};
}

Roll roll_begin(const Alley *alley, Throw throw) {
    const Runway *runway = &alley->playfield.runway;
    const double radius = alley->ball.radius;
    const Vec3 up = vec3(-runway->slope.y, runway->slope.x, 0);
    const Vec2 way = vec2_polar(throw.direction, throw.speed);
    const Vec3 velocity = vec3(way.x * runway->slope.x, way.x * runway->slope.y, way.y);
    const double skin = lerp(SPIN.natural, throw.spin < 0 ? SPIN.back : SPIN.top, fabs(throw.spin));
    const Flight flight = {vec3_moved(vec3(0, runway_height(runway, 0), throw.stand), up, radius), velocity,
                           vec3_scale(vec3_cross(up, velocity), skin / radius)};
    return (Roll){.flight = flight, .support = PART_RUNWAY};
}

// The hole through which the ball's centre has just passed the underside of the board, or NO_BORE.
static int hole_passed(const Alley *alley, Vec3 from, Vec3 to, double seconds) {
    const double after = pose_local(alley->face, to).y + BOARD_THICKNESS;
    if (after > 0) return NO_BORE;
    const double before = pose_local(alley->face, from).y + BOARD_THICKNESS;
    if (before <= 0) return NO_BORE;
    return playfield_bore_at(&alley->playfield, vec3_lerp(from, to, before / (before - after)), seconds);
}

static bool is_at_rest(const Roll *roll) { return roll->still_ticks >= ENDS.still_ticks; }

static Fate judge(Roll *roll, const Alley *alley, Vec3 from, double seconds) {
    const Vec3 at = roll->flight.position;
    const int hole = hole_passed(alley, from, at, seconds);
    if (hole != NO_BORE) {
        roll->hole = hole;
        return FATE_HOLED;
    }
    if (at.x < 0 && roll->flight.velocity.x < 0) return FATE_RETURNED;
    const bool past_the_lip = at.x > alley->playfield.runway.lip.x;
    const bool fallen = at.y < (past_the_lip ? alley->face.at.y - ENDS.gutter_depth : 0);
    const bool beached = is_at_rest(roll) && past_the_lip && alley->board.tilt_rad < ENDS.level_rad;
    return fallen || beached || roll->ticks >= LONGEST_ROLL_TICKS ? FATE_LOST : FATE_ROLLING;
}

// Left, then right, then left again, ever harder.
static void nudge(Roll *roll) {
    const double side = roll->nudges % 2 ? 1 : -1;
    roll->flight.velocity = vec3_scale(vec3(0, 0.5, side), ENDS.nudge_speed * (1 + roll->nudges / 2.0));
    roll->nudges = lesser_int(roll->nudges + 1, ENDS.most_nudges);
    roll->still_ticks = 0;
}

static RollNews advance_by(Roll *roll, const Conditions *conditions, int ticks) {
    const double span = ticks * TICK_SECONDS;
    const Alley *alley = conditions->alley;
    const Vec3 from = roll->flight.position;
    const double seconds = conditions->seconds + roll->ticks * TICK_SECONDS;
    const BallStep step = ball_step(&conditions->ballistics, &alley->playfield, roll->flight, seconds, span);
    const Vec3 moved = vec3_sub(step.flight.position, from);
    const bool still = vec3_dot(moved, moved) < square(ENDS.still_speed * span);
    roll->flight = step.flight;
    roll->support = step.support;
    roll->ticks = lesser_int(roll->ticks + ticks, LONGEST_ROLL_TICKS);
    roll->still_ticks = still ? lesser_int(roll->still_ticks + ticks, ENDS.still_ticks) : 0;
    roll->struck |= roll->launched && step.knock.part != NO_PART;
    roll->launched |= step.flight.position.x > alley->playfield.runway.lip.x;
    roll->fate = judge(roll, alley, from, seconds + span);
    const bool lodged = roll->fate == FATE_ROLLING && is_at_rest(roll);
    if (lodged) nudge(roll);
    return (RollNews){step.knock, lodged, step.moves};
}

RollNews roll_advance(Roll *roll, const Conditions *conditions) { return advance_by(roll, conditions, 1); }

bool roll_is_coming_back(const Roll *roll) { return !roll->launched && roll->flight.velocity.x < 0; }

bool roll_is_past_preview(const Roll *roll) {
    return roll->struck || roll->fate != FATE_ROLLING || roll_is_coming_back(roll);
}

Roll roll_preview(const Conditions *conditions, Throw throw, Vec3 path[], int most) {
    Roll roll = roll_begin(conditions->alley, throw);
    for (;; roll_advance(&roll, conditions)) {
        if (roll.ticks < most) path[roll.ticks] = roll.flight.position;
        if (roll_is_past_preview(&roll)) return roll;
    }
}

// Contacts are swept, so a longer step misses none. Only the hop is touchy enough to need every tick.
static int stride_for(const Roll *roll, const Alley *alley) {
    const double ahead = roll->flight.position.x + roll->flight.velocity.x * STRIDE_TICKS * TICK_SECONDS;
    return roll->launched || ahead < alley->playfield.runway.bend.x - alley->ball.radius ? STRIDE_TICKS : 1;
}

static bool is_undecided(const Roll *roll) {
    return roll->fate == FATE_ROLLING && !roll_is_coming_back(roll);
}

static int get_outcome(const Roll *roll) { return roll->fate == FATE_HOLED ? 1 + roll->hole : 0; }

int roll_get_exact_outcome(const Conditions *conditions, Throw throw, int *cost) {
    Roll roll = roll_begin(conditions->alley, throw);
    while (is_undecided(&roll)) *cost += roll_advance(&roll, conditions).cost;
    return get_outcome(&roll);
}

int roll_outcome(const Conditions *conditions, Throw throw, int *cost) {
    Roll roll = roll_begin(conditions->alley, throw);
    while (is_undecided(&roll))
        *cost += advance_by(&roll, conditions, stride_for(&roll, conditions->alley)).cost;
    return get_outcome(&roll);
}

// From the origin.
static double distance_to_segment(Vec3 from, Vec3 to) {
    const Vec3 along = vec3_sub(to, from);
    const double share = -vec3_dot(from, along) / greater(vec3_dot(along, along), 1e-12);
    return vec3_length(vec3_lerp(from, to, clamp(share, 0, 1)));
}

static Vec3 from_mouth(const Roll *roll, const Conditions *conditions, int hole) {
    const double seconds = conditions->seconds + roll->ticks * TICK_SECONDS;
    return vec3_sub(roll->flight.position, alley_mouth(conditions->alley, hole, seconds));
}

int roll_measure_distances(const Conditions *conditions, Throw throw, double distances[], int *cost) {
    constexpr int HOLES_PER_MOVE = 24; // whose distances cost as much as one move of the ball
    const Alley *const alley = conditions->alley;
    for (int i = 0; i < alley->hole_count; i++) distances[i] = INFINITY;
    Roll roll = roll_begin(alley, throw);
    while (is_undecided(&roll)) {
        const Vec3 previous_position = roll.flight.position;
        *cost += advance_by(&roll, conditions, stride_for(&roll, alley)).cost;
        if (!roll.launched && is_undecided(&roll)) continue;
        const Vec3 step_back = vec3_sub(previous_position, roll.flight.position);
        for (int i = 0; i < alley->hole_count; i++) {
            const Vec3 offset = from_mouth(&roll, conditions, i);
            distances[i] = lesser(distances[i], distance_to_segment(vec3_add(offset, step_back), offset));
        }
        *cost += alley->hole_count / HOLES_PER_MOVE;
    }
    return get_outcome(&roll);
}

// A ball that strikes or bounces far from the mouth is not followed further.
Approach roll_approach(const Conditions *conditions, Throw throw, int hole) {
    const Alley *alley = conditions->alley;
    Roll roll = roll_begin(alley, throw);
    Vec3 before = from_mouth(&roll, conditions, hole);
    double nearest = vec3_length(before);
    while (!roll_is_past_preview(&roll)) {
        advance_by(&roll, conditions, stride_for(&roll, alley));
        const Vec3 after = from_mouth(&roll, conditions, hole);
        nearest = lesser(nearest, distance_to_segment(before, after));
        before = after;
    }
    const double reach = alley->holes[hole].mouth + alley->ball.radius;
    while (roll.fate == FATE_ROLLING && nearest < reach &&
           vec3_length(from_mouth(&roll, conditions, hole)) < 2 * reach + alley->holes[hole].height)
        advance_by(&roll, conditions, STRIDE_TICKS);
    return (Approach){nearest, roll.fate == FATE_HOLED && roll.hole == hole};
}

int outcome_value(const Alley *alley, int outcome) { return outcome ? alley->holes[outcome - 1].value : 0; }

void roll_fields(Fields *fields, const Roll *roll, const Alley *alley) {
    fields_enter(fields, "roll", -1);
    flight_fields(fields, "flight", &roll->flight);
    FIELDS_ENUM(fields, "fate", &roll->fate, FATE_COUNT);
    fields_int(fields, "hole", &roll->hole, 0, alley->hole_count - 1);
    fields_int(fields, "ticks", &roll->ticks, 0, LONGEST_ROLL_TICKS);
    fields_int(fields, "still_ticks", &roll->still_ticks, 0, ENDS.still_ticks);
    fields_int(fields, "nudges", &roll->nudges, 0, ENDS.most_nudges);
    fields_int(fields, "support", &roll->support, NO_PART, alley->playfield.part_count - 1);
    fields_flag(fields, "launched", &roll->launched);
    fields_flag(fields, "struck", &roll->struck);
    fields_leave(fields);
}
