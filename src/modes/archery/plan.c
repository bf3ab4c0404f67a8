#include "modes/archery/plan.h"

#include "modes/archery/rules.h"

static constexpr double LOB_RAD = 14 * DEGREE; // above the line of sight
static constexpr double MISS_TIE_M = 0.001;
static constexpr double UTILITY_TIE_RATIO = 0.001;
static constexpr double LOB_DISCOUNT = 0.95;
static constexpr double BOW_CHANGE_DISCOUNT = 0.95;
static constexpr double TIMED_BOW_CHANGE_DISCOUNT = 0.85;

// Per radian of hand error. A draw has an error only short of full draw, where there is no stop to feel.
static constexpr double DRAW_ERROR_PER_RAD = 1.2;
static constexpr double LEAD_ERROR_S_PER_RAD = 45;

// A path should stay clear under this many deviations of aim error, and under the minimum angle.
static constexpr double CLEARANCE_DEVIATIONS = 1.5;
static constexpr double MIN_CLEARANCE_RAD = 3e-4;
static constexpr double BLOCKED_SIDE_DISCOUNT = 0.85;

AimProblem plan_problem(const Lane *lane, BowKind bow, Wind wind, Vec3 target, double draw) {
    return (AimProblem){.ballistics = arrow_ballistics(bow, wind),
                        .origin = lane->bow,
                        .target = target,
                        .speed = draw * BOWS[bow].speed};
}

// False if the target is certainly out of range, at a small fraction of the cost of a failed aim_solve. It
// flies several elevations in the target's vertical plane without the cross wind, which only shortens range.
static bool may_be_in_range(const AimProblem *problem) {
    static constexpr double ELEVATION_FRACTIONS[] = {0.4, 0.5, 0.3, 0.6, 0.2, 0.1};
    constexpr double STEP_S = 0.2;
    constexpr double MARGIN_RATIO = 0.97;
    const Vec3 offset = vec3_sub(problem->target, problem->origin);
    const Vec3 goal = vec3_scale(offset, MARGIN_RATIO);
    const double distance = vec3_length(vec3_flat(goal));
    Ballistics ballistics = problem->ballistics;
    ballistics.wind.mean = vec3(vec3_dot(ballistics.wind.mean, vec3_unit(vec3_flat(offset))), 0, 0);
    for (int i = 0; i < COUNT(ELEVATION_FRACTIONS); i++) {
        const Vec2 launch =
            vec2_polar(lerp(vec3_elevation(offset), PI / 2, ELEVATION_FRACTIONS[i]), problem->speed);
        Flight flight = {.position = {0, problem->origin.y, 0}, .velocity = {launch.x, launch.y, 0}};
        for (int step = 0; step * STEP_S < LONGEST_FLIGHT_TICKS * TICK_SECONDS; step++) {
            const Flight next = flight_step(&ballistics, flight, 0, STEP_S);
            const double fraction =
                next.position.x > distance ? ramp(distance, flight.position.x, next.position.x) : 1;
            const bool is_above = lerp(flight.position.y, next.position.y, fraction) >=
                                  problem->origin.y + lesser(goal.y, offset.y);
            if (next.position.x > distance && is_above) return true;
            if (next.position.x > distance || (!is_above && next.velocity.y < 0)) break;
            flight = next;
        }
    }
    return false;
}

static Vec3 get_aim_point(const Lane *lane, ShotChoice choice, double flight_s) {
    const Target target = lane_target(lane, choice.target, lane->seconds + flight_s);
    return pose_apply(target.pose, vec3(0, choice.offset.y, choice.offset.x));
}

// Finds the flight time t at which the aim at the mover's position after t takes t, by the secant method.
// An unreachable result has steps == 0 if the solver was never called.
Aim plan_aim(const Lane *lane, const Wind *wind, ShotChoice choice) {
    constexpr int MAX_ITERATIONS = 6;
    constexpr double TOLERANCE_S = 1e-4;
    constexpr double MIN_SLOPE = 0.3;
    AimProblem problem = plan_problem(lane, choice.bow, *wind, get_aim_point(lane, choice, 0), choice.draw);
    double flight_s = choice.arc == ARC_LOW ? vec3_distance(problem.target, lane->bow) / problem.speed
                                            : 1.5 * problem.speed / GRAVITY;
    double previous_s = 0, previous_error_s = 0;
    Aim aim = {};
    for (int i = 0; i < MAX_ITERATIONS; i++) {
        problem.target = get_aim_point(lane, choice, flight_s);
        if (!may_be_in_range(&problem)) return (Aim){.steps = aim.steps};
        aim = aim_solve(&problem, choice.arc);
        const double error_s = flight_s - aim.seconds;
        if (!aim.reachable || !lane->range->mover_count || fabs(error_s) < TOLERANCE_S) break;
        const double slope = i ? (error_s - previous_error_s) / (flight_s - previous_s) : 1;
        previous_s = flight_s;
        previous_error_s = error_s;
        flight_s = greater(0, flight_s - error_s / greater(slope, MIN_SLOPE));
    }
    return aim;
}

Unsteadiness plan_get_unsteadiness(const ShotContext *context, ShotChoice choice, double release_s) {
    const Lane *const lane = &context->lane;
    const double distance = vec3_distance(lane->bow, lane_target(lane, choice.target, release_s).pose.at);
    const double aim_rad = skill_hand_error(context->level, distance);
    return (Unsteadiness){.aim_rad = aim_rad,
                          .draw = choice.draw < 1 ? DRAW_ERROR_PER_RAD * aim_rad : 0,
                          .gust_speed = GUSTS_UNREAD * context->gust_deviation,
                          .lead_s = lane->range->mover_count ? LEAD_ERROR_S_PER_RAD * aim_rad : 0};
}

static Vec3 tipped(Vec3 velocity, double bearing, double elevation) {
    const Vec3 heading = vec3_heading(vec3_bearing(velocity) + bearing, vec3_elevation(velocity) + elevation);
    return vec3_scale(heading, vec3_length(velocity));
}

// Independent errors add in squares. Each is flown at one deviation.
static double expected_miss(const Lane *lane, const Ballistics *air, const ShotPlan *plan,
                            Unsteadiness unsteadiness) {
    const Vec3 velocity = plan->aim.velocity;
    const struct {
        double deviation;
        Vec3 velocity, gust;
        double delay_s;
    } errors[] = {
        {unsteadiness.aim_rad, .velocity = tipped(velocity, unsteadiness.aim_rad, 0)},
        {unsteadiness.aim_rad, .velocity = tipped(velocity, 0, unsteadiness.aim_rad)},
        {unsteadiness.draw, .velocity = vec3_scale(velocity, 1 - unsteadiness.draw)},
        {unsteadiness.gust_speed, velocity, .gust = {unsteadiness.gust_speed, 0, 0}},
        {unsteadiness.gust_speed, velocity, .gust = {0, 0, unsteadiness.gust_speed}},
        {unsteadiness.lead_s, velocity, .delay_s = unsteadiness.lead_s},
    };
    double sum = 0;
    for (int i = 0; i < COUNT(errors); i++) {
        if (errors[i].deviation == 0) continue;
        Ballistics gusted = *air;
        gusted.wind.mean = vec3_add(air->wind.mean, errors[i].gust);
        Lane delayed = *lane;
        delayed.seconds += errors[i].delay_s;
        const Crossing crossing = arrow_crossing(&delayed, &gusted, errors[i].velocity, plan->choice.target);
        const Vec2 miss = vec2_sub(crossing.offset, plan->choice.offset);
        sum += vec2_dot(miss, miss);
    }
    return sqrt(sum);
}

// The probability that a round Gaussian group, centred `offset` from a disc's centre, falls in the disc.
// Along each ray from the group's centre, a share exp(-(t / rms)^2) of it lies beyond t.
static double get_disc_probability(double radius, double offset, double rms) {
    const int ray_count = offset > 0 ? 12 : 1;
    double sum = 0;
    for (int i = 0; i < ray_count; i++) {
        const Vec2 centre = vec2_polar(PI * (i + 0.5) / ray_count, offset);
        if (centre.y >= radius) continue;
        const double half_chord = sqrt(square(radius) - square(centre.y));
        sum += sim_exp(-square(greater(0, centre.x - half_chord) / rms)) -
               sim_exp(-square(greater(0, centre.x + half_chord) / rms));
    }
    return sum / ray_count;
}

static double get_expected_score(const Lane *lane, const ShotPlan *plan) {
    const Range *const range = lane->range;
    const Target target = lane_target(lane, plan->choice.target, lane->seconds);
    double score = 0, inner_probability = 0;
    for (int i = 0; i < range->ring_count; i++) {
        const double probability =
            get_disc_probability(target.scale * range->rings[i].radius + SHAFT_RADIUS,
                                 vec2_length(plan->choice.offset), plan->expected_miss + MISS_TIE_M);
        score += (probability - inner_probability) * range->rings[i].score;
        inner_probability = probability;
    }
    return score * target.worth;
}

// Discounts a path once for each side on which a likely aim error is stopped well short of the target.
static double get_clearance_discount(const Lane *lane, const Ballistics *air, const ShotPlan *plan,
                                     double aim_rad) {
    static constexpr Vec2 SIDES[] = {{0, -1}, {-1, 0}, {1, 0}};
    const double error_rad = greater(CLEARANCE_DEVIATIONS * aim_rad, MIN_CLEARANCE_RAD);
    const int side_count = lane->range->obstacle_count ? COUNT(SIDES) : 1;
    double discount = 1;
    for (int i = 0; i < side_count; i++) {
        const Vec3 velocity = tipped(plan->aim.velocity, SIDES[i].x * error_rad, SIDES[i].y * error_rad);
        const Landing landing = arrow_predict_landing(lane, air, velocity);
        if (landing.surface != SURFACE_FACE && landing.seconds - lane->seconds < 0.9 * plan->aim.seconds)
            discount *= BLOCKED_SIDE_DISCOUNT;
    }
    return discount;
}

static bool is_within_aim_limits(const Lane *lane, Vec3 velocity) {
    return fabs(wrap_angle(vec3_bearing(velocity) - lane->station->bearing_rad)) <= MAX_AIM_BEARING_RAD &&
           fabs(vec3_elevation(velocity)) <= STEEPEST_AIM;
}

// Whether a mover shows the archer its back from the release until the latest likely arrival.
static bool is_facing_away(const Lane *lane, ShotChoice choice) {
    constexpr int INTERVAL_COUNT = 4;
    const double speed = choice.draw * BOWS[choice.bow].speed;
    const double distance = vec3_distance(lane->bow, get_aim_point(lane, choice, 0));
    const double max_flight_s = 2 * (choice.arc == ARC_LOW ? distance / speed : speed / GRAVITY);
    for (int i = 0; i <= INTERVAL_COUNT; i++) {
        const Target target =
            lane_target(lane, choice.target, lane->seconds + max_flight_s * i / INTERVAL_COUNT);
        if (pose_local(target.pose, lane->bow).x < 0) return false;
    }
    return true;
}

ShotPlan plan_shot(const ShotContext *context, ShotChoice choice, double release_s) {
    Lane lane = context->lane;
    lane.seconds = ceil(release_s / TICK_SECONDS - 1e-6) * TICK_SECONDS;
    ShotPlan plan = {.choice = choice, .status = SHOT_FACING_AWAY, .release_s = lane.seconds};
    if (lane.range->mover_count && is_facing_away(&lane, choice)) return plan;
    plan.aim = plan_aim(&lane, &context->wind, choice);
    plan.status = plan.aim.steps ? SHOT_UNSOLVED : SHOT_OUT_OF_RANGE;
    if (!plan.aim.reachable) return plan;
    plan.status = SHOT_OUTSIDE_AIM_LIMITS;
    plan.aim.reachable = is_within_aim_limits(&lane, plan.aim.velocity);
    if (!plan.aim.reachable) return plan;
    const Ballistics air = arrow_ballistics(choice.bow, context->wind);
    plan.landing = arrow_predict_landing(&lane, &air, plan.aim.velocity);
    plan.status = SHOT_BLOCKED;
    if (plan.landing.surface != SURFACE_FACE || plan.landing.target != choice.target) return plan;
    const Unsteadiness unsteadiness = plan_get_unsteadiness(context, choice, lane.seconds);
    plan.status = SHOT_CLEAR;
    plan.expected_miss = expected_miss(&lane, &air, &plan, unsteadiness);
    plan.expected_score =
        get_expected_score(&lane, &plan) * get_clearance_discount(&lane, &air, &plan, unsteadiness.aim_rad);
    return plan;
}

bool plan_is_flat(const ShotContext *context, const ShotPlan *plan) {
    const Lane *const lane = &context->lane;
    const Vec3 sight = vec3_sub(lane_target(lane, plan->choice.target, plan->release_s).pose.at, lane->bow);
    return vec3_elevation(plan->aim.velocity) - vec3_elevation(sight) < LOB_RAD;
}

double plan_get_utility(const ShotContext *context, const ShotPlan *plan, double wait_s) {
    if (plan->status != SHOT_CLEAR) return 0;
    const bool changes_bow = plan->choice.bow != context->held_bow;
    if (context->lane.range->mover_count) {
        const double draw_s = plan->choice.draw * BOWS[plan->choice.bow].draw_seconds;
        return plan->expected_score * (changes_bow ? TIMED_BOW_CHANGE_DISCOUNT : 1) /
               (wait_s + context->preparation_s + draw_s + plan->aim.seconds);
    }
    const bool is_unrequested_lob = !context->lane.station->lob && !plan_is_flat(context, plan);
    return plan->expected_score * (changes_bow ? BOW_CHANGE_DISCOUNT : 1) *
           (is_unrequested_lob ? LOB_DISCOUNT : 1);
}

static int get_rank(const Lane *lane, const ShotPlan *plan) {
    const bool is_requested_lob =
        lane->station->lob && !lane->range->mover_count && plan->choice.arc == ARC_HIGH;
    return 2 * (int)plan->status + is_requested_lob;
}

static double get_landing_distance(const Lane *lane, const ShotPlan *plan) {
    return vec3_distance(plan->landing.flight.position,
                         lane_target(lane, plan->choice.target, plan->landing.seconds).pose.at);
}

bool plan_is_better(const ShotContext *context, const ShotPlan *plan, const ShotPlan *best) {
    const int rank = get_rank(&context->lane, plan), best_rank = get_rank(&context->lane, best);
    if (rank == best_rank && plan->status == SHOT_BLOCKED)
        return get_landing_distance(&context->lane, plan) < get_landing_distance(&context->lane, best);
    if (rank != best_rank || plan->status != SHOT_CLEAR) return rank > best_rank;
    const double utility = plan_get_utility(context, plan, 0),
                 best_utility = plan_get_utility(context, best, 0);
    if (fabs(utility - best_utility) > UTILITY_TIE_RATIO * best_utility) return utility > best_utility;
    if (fabs(plan->expected_miss - best->expected_miss) < MISS_TIE_M)
        return plan->choice.draw < best->choice.draw;
    return plan->expected_miss < best->expected_miss;
}
