// Reads a skee-ball stage. docs/skeeball.md lists the keys.
#include "store/stage.h"

#include "modes/skeeball/curriculum.h"
#include "modes/skeeball/line.h"
#include "modes/skeeball/rules.h"
#include "modes/skeeball/warnings.h"

static const char *const HOUSINGS[HOUSING_COUNT] = {"cabinet", "open", "beach"};
static const char *const HOURS[HOUR_COUNT] = {"dusk", "sunset", "afternoon", "night", "dawn"};
static const char *const LANDMARKS[LANDMARK_COUNT] = {"tent", "carousel", "helter-skelter", "balloon"};
static const char *const LIVERIES[LIVERY_COUNT] = {"red", "teal", "blue", "green", "purple", "orange"};

// The room that a ball needs to pass, as a share of its radius.
static const double CLEARANCE = 1.1;

// Mass over the radius squared. A gale would stop anything lighter within one step.
static const double LIGHTEST = 3;

static void read_ball(Node ball, Alley *alley) {
    alley->ball.radius = read_number_or(ball, "radius", 0.02, 0.12, 0.0395);
    alley->ball.mass = read_number_or(ball, "mass", LIGHTEST * square(alley->ball.radius), 5, 0.142);
    alley->ball.drag_coefficient = read_number_or(ball, "drag", 0, 1, 0.47);
}

static void read_lane(Node lane, Alley *alley) {
    LaneMeasures measures = {.slope_deg = read_number_or(lane, "slope", 2, 30, 5)};
    measures.hop_deg = read_number_or(lane, "hop", measures.slope_deg, 70, greater(measures.slope_deg, 52));
    measures.length = read_number_or(lane, "length", 1, 20, 1.8);
    measures.width = read_number_or(lane, "width", 0.4, 3, 0.78);
    measures.height = read_number_or(lane, "height", 0.05, 3, 0.42);
    alley_lay_lane(alley, measures);
    alley->lane_finish = (Finish){.bounce = LANE_BOUNCE,
                                  .grip = read_number_or(lane, "friction", 0, 1, 0.3),
                                  .rolling = read_number_or(lane, "rolling_friction", 0, 0.02, LANE_ROLLING)};
    const double room = alley_standing_room(alley);
    alley->stand_reach = read_number_or(lane, "stand", 0, room, 0.7 * room);
}

static void read_board(Node board, Alley *alley) {
    const Runway runway = runway_build(alley->lane);
    const bool beach = alley->housing == HOUSING_BEACH;
    alley->board.length = read_number_or(board, "length", 0.3, 20, beach ? 6 : 1.08);
    alley->board.width = read_number_or(board, "width", alley->lane.width, 20, beach ? 6 : alley->lane.width);
    if (beach) {
        static const char *const RAISED_BOARD_KEYS[] = {"tilt", "gap", "rise"};
        for (int i = 0; i < COUNT(RAISED_BOARD_KEYS); i++)
            read_refuse_inapplicable(board, RAISED_BOARD_KEYS[i],
                                     "when \"housing\" is \"cabinet\" or \"open\", not \"beach\"");
        return;
    }
    alley->board.tilt_rad = read_number_or(board, "tilt", 15, 60, 38) * DEGREE;
    alley->board.foot.x = read_number_or(board, "gap", 0.25, 10, 0.3);
    alley->board.foot.y = runway.lip.y + read_number_or(board, "rise", 0.15 - runway.lip.y, 3,
                                                        greater(-0.2, 0.15 - runway.lip.y));
}

// Refused unless everything within `radius` of it is on the board.
static Vec2 read_place(Node item, const Alley *alley, double radius, double swing) {
    const Vec2 at = read_vec2(item, "at", -20, 20);
    if (at.x < radius || at.x + radius > alley->board.length ||
        fabs(at.y) + radius + swing > alley->board.width / 2)
        read_refuse(item, "at", "expected [up, right] with room for it on a board of %g by %g m",
                    alley->board.length, alley->board.width);
    return at;
}

static Swing read_swing(Node hole) {
    if (!read_has(hole, "swing")) return (Swing){0};
    const Node swing = read_object(hole, "swing");
    const double reach = read_number(swing, "reach", 0, 1);
    const double rate = TAU / read_number(swing, "seconds", 2, 60);
    return (Swing){reach, rate, TAU * read_number_or(swing, "start", 0, 1, 0)};
}

static bool holes_may_meet(const Hole *a, const Hole *b) {
    const bool in_step = a->swing.reach == b->swing.reach && a->swing.rate == b->swing.rate &&
                         a->swing.phase_rad == b->swing.phase_rad;
    const double across =
        greater(0, fabs(a->at.y - b->at.y) - (in_step ? 0 : a->swing.reach + b->swing.reach));
    return vec2_length(vec2(a->at.x - b->at.x, across)) < a->radius + b->radius;
}

static void read_hole(Node item, const Alley *alley, Hole *hole) {
    const double ball = alley->ball.radius;
    hole->value = read_int(item, "value", 1, MAX_HOLE_VALUE);
    hole->radius = read_number_or(item, "radius", CLEARANCE * ball, 1, 1.32 * ball);
    hole->swing = read_swing(item);

    if (read_has(item, "cup")) {
        const Node cup = read_object(item, "cup");
        hole->mouth = read_number(cup, "mouth", hole->radius + WALL_HALF_THICKNESS, 2);
        hole->height = read_number_or(cup, "height", 0.01, 1, 2 * ball);
    }
    hole->at = read_place(item, alley, greater(hole->radius, hole->mouth), hole->swing.reach);
    for (const Hole *other = alley->holes; other < hole; other++)
        if (holes_may_meet(hole, other)) read_refuse(item, "at", "expected a place clear of the other holes");
}

static Hoop read_hoop(Node item, const Alley *alley) {
    Hoop hoop = {.radius = read_number(item, "radius", 2 * alley->ball.radius, 5)};
    hoop.at = read_place(item, alley, 0, 0);
    hoop.height = read_number_or(item, "height", 0.01, 1, 2 * alley->ball.radius);
    hoop.half_angle_rad = read_number_or(item, "arc", 10, 360, 360) * DEGREE / 2;
    return hoop;
}

static Post read_post(Node item, const Alley *alley) {
    Post post = {.at = read_vec2(item, "at", -20, 20)};
    const double half_width = alley->lane.width / 2;
    post.radius = read_number_or(item, "radius", 0.02, half_width / 2, 0.05);
    if (post.at.x < post.radius + 2 * alley->ball.radius || post.at.x > runway_build(alley->lane).bend.x ||
        fabs(post.at.y) > half_width)
        read_refuse(item, "at", "expected [along, right] on the lane, between the foul line and the hop");
    return post;
}

// Tries the lines to each hole, and then a fan of throws for whatever may roll into one.
static bool can_score(const Alley *alley) {
    const Conditions calm = roll_conditions(alley, (Wind){0}, 0);
    int cost = 0;
    ThrowLine line;
    for (int style = 0; style < LINE_STYLES; style++)
        for (int hole = 0; hole < alley->hole_count; hole++)
            if (throw_line_find(&line, &calm, hole, style, &cost) && roll_outcome(&calm, line.throw, &cost))
                return true;
    for (int degrees = -24; degrees <= 24; degrees += 2)
        for (int power = 0; power <= 100; power += 5) {
            const double speed = lerp(alley->speed.low, alley->speed.high, power / 100.0);
            if (roll_outcome(&calm, (Throw){.direction = degrees * DEGREE, .speed = speed}, &cost))
                return true;
        }
    return false;
}

static void read_stage(Node root, void *stage) {
    Alley *alley = stage;
    alley->housing = (Housing)read_choice(root, "housing", HOUSINGS, HOUSING_COUNT, HOUSING_CABINET);
    alley->hour = (Hour)read_choice(root, "light", HOURS, HOUR_COUNT, HOUR_DUSK);
    alley->livery = (Livery)read_choice(root, "paint", LIVERIES, LIVERY_COUNT, LIVERY_RED);
    if (alley->housing == HOUSING_CABINET)
        alley->landmark = (Landmark)read_choice(root, "landmark", LANDMARKS, LANDMARK_COUNT, LANDMARK_TENT);
    else
        read_refuse_inapplicable(
            root, "landmark",
            line_of("when \"housing\" is \"cabinet\", not \"%s\"", HOUSINGS[alley->housing]).text);
    alley->climate = stage_read_climate(root);
    alley->balls = read_int_or(root, "balls", 1, MAX_BALLS, 9);
    alley->streak_value = read_int_or(root, "streak", 1, MAX_HOLE_VALUE, 40);
    alley->speed =
        read_has(root, "speed") ? read_interval(root, "speed", 0.5, FASTEST_THROW) : (Interval){2.2, 6.2};
    if (alley->speed.high - alley->speed.low < 0.1)
        read_refuse(root, "speed", "expected [softest, hardest], at least 0.1 m/s apart");
    read_ball(read_object(root, "ball"), alley);
    read_lane(read_object(root, "lane"), alley);
    read_board(read_object(root, "board"), alley);
    alley->hole_count = read_count(root, "holes", 1, MAX_HOLES);
    for (int i = 0; i < alley->hole_count; i++)
        read_hole(read_item(root, "holes", i), alley, &alley->holes[i]);
    alley->hoop_count = read_count(root, "rings", 0, MAX_HOOPS);
    for (int i = 0; i < alley->hoop_count; i++)
        alley->hoops[i] = read_hoop(read_item(root, "rings", i), alley);
    alley->post_count = read_count(root, "posts", 0, MAX_POSTS);
    for (int i = 0; i < alley->post_count; i++)
        alley->posts[i] = read_post(read_item(root, "posts", i), alley);
    if (root.reader->failed) return;
    alley_build(alley);
    if (!can_score(alley))
        read_refuse(root, "holes", "expected one that a throw of %g to %g m/s can reach", alley->speed.low,
                    alley->speed.high);
}

const Game skeeball_game = {
    .id = "skeeball",
    .default_stage = "classic",
    .rules = &SKEEBALL_RULES,
    .stage_size = sizeof(Alley),
    .read_stage = read_stage,
    .find_warnings = skee_find_warnings,
    .curriculum = &SKEEBALL_CURRICULUM,
    .network_offset = offsetof(Alley, network),
};
