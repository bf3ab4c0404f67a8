#include "modes/archery/warnings.h"

#include "modes/archery/rules.h"
#include "modes/archery/shot_search.h"

static constexpr double MIN_PREPARATION_S = 0.4;

// In units of one evaluated shot at a station. The budget is shared by all targets, and covers complete
// searches of several that cannot be hit. Once it is spent, each search stops at its share of RESERVE_BUDGET.
static constexpr int TOTAL_BUDGET = 1800;
static constexpr int RESERVE_BUDGET = 1200;
static constexpr int OBSTACLES_PER_MOVER_SHOT_COST = 64;
static constexpr int UNSOLVED_SHOT_COST = 8;

// The climate's lightest wind, or with is_tail_wind its strongest from the direction nearest to behind.
static Wind get_test_wind(const Range *range, const Station *station, bool is_tail_wind) {
    const Climate *const climate = &range->climate;
    Weather weather = {.speed = is_tail_wind ? climate->speed.high : climate->speed.low};
    const double middle_deg = (climate->from_deg.low + climate->from_deg.high) / 2;
    double min_error_rad = INFINITY;
    for (int side = 1; side >= (climate->either_side ? -1 : 1); side -= 2) {
        const double behind_rad = side * station->bearing_rad + PI;
        const double behind_deg = middle_deg + wrap_angle(behind_rad - middle_deg * DEGREE) / DEGREE;
        const double from_deg = clamp(behind_deg, climate->from_deg.low, climate->from_deg.high);
        const double error_rad = fabs(from_deg - behind_deg) * DEGREE;
        if (error_rad < min_error_rad) weather.from_deg = side * from_deg;
        min_error_rad = lesser(min_error_rad, error_rad);
    }
    return weather_wind(&weather, climate, range->low_ground);
}

// Runs the AI's search up to its first clear shot. If nothing is in range, it tries again with a tail wind.
static ShotPlan find_any_shot(const Lane *lane, int target, bool uses_all_bows, int *budget) {
    const Range *const range = lane->range;
    ShotContext context = {.lane = *lane,
                           .level = LEVEL_PERFECT,
                           .held_bow = range->first_bow,
                           .preparation_s = MIN_PREPARATION_S,
                           .deadline_s = range->seconds};
    for (int bow = 0; bow < BOW_COUNT; bow++) context.allowed_bows[bow] = uses_all_bows && range->bows[bow];
    const int wind_count = range->climate.speed.high > range->climate.speed.low ? 2 : 1;
    const int min_cost = RESERVE_BUDGET / greater_int(range->station_count, range->mover_count);
    const int mover_shot_cost = 1 + range->obstacle_count / OBSTACLES_PER_MOVER_SHOT_COST;
    ShotSearch search = {};
    for (int i = 0; i < wind_count && search.best.status < SHOT_BLOCKED; i++) {
        context.wind = get_test_wind(range, lane->station, i == 1);
        search = (ShotSearch){.target = target};
        int cost = 0;
        while (!search.is_done && search.best.status != SHOT_CLEAR && cost < greater_int(*budget, min_cost)) {
            const ShotStatus status = shot_search_advance(&search, &context);
            const bool is_traced_mover = status > SHOT_UNSOLVED && range->mover_count;
            cost += status == SHOT_UNSOLVED ? UNSOLVED_SHOT_COST : is_traced_mover ? mover_shot_cost : 1;
        }
        *budget -= cost;
    }
    return search.best;
}

static int find_nearest_obstacle(const Range *range, Vec3 position) {
    int nearest = 0;
    double min_distance = INFINITY;
    for (int i = 0; i < range->obstacle_count; i++) {
        const double distance = lesser(solid_proximity(&range->obstacles[i].body, position).distance,
                                       solid_proximity(&range->obstacles[i].crown, position).distance);
        if (distance < min_distance) nearest = i;
        min_distance = lesser(min_distance, distance);
    }
    return nearest;
}

static Line describe_obstruction(const Range *range, const ShotPlan *plan) {
    const Landing *const landing = &plan->landing;
    if (landing->surface == SURFACE_GROUND) return line_of("the ground");
    if (landing->surface == SURFACE_WATER) return line_of("the sea, whose level is %g m", SEA_LEVEL);
    if (landing->target == plan->choice.target) return line_of("the back or the edge of the target");
    if (landing->target != NO_TARGET) return line_of("movers[%d]", landing->target);
    return line_of("obstacles[%d]", find_nearest_obstacle(range, landing->flight.position));
}

static Line list_bows(const Range *range) {
    Line list = {};
    for (int bow = 0; bow < BOW_COUNT; bow++)
        if (range->bows[bow]) line_list(&list, BOW_NAMES[bow]);
    return list;
}

// Empty if the bow that is handed out can score on the target.
static Line describe_warning(const Lane *lane, int target, int *budget) {
    const Range *const range = lane->range;
    const ShotPlan plan = find_any_shot(lane, target, true, budget);
    if (plan.status == SHOT_FACING_AWAY)
        return line_of("no shot can score: it stays behind the shooting line, facing away from the archer");
    if (plan.status == SHOT_BLOCKED)
        return line_of("no shot can score: every arc is blocked, the nearest to the target by %s",
                       describe_obstruction(range, &plan).text);
    if (plan.status == SHOT_OUTSIDE_AIM_LIMITS)
        return line_of(
            "no shot can score: the aim would be more than %g degrees to the side or %g degrees steep",
            MAX_AIM_BEARING_RAD / DEGREE, STEEPEST_AIM / DEGREE);
    if (plan.status != SHOT_CLEAR)
        return line_of("no shot can score: out of range of every bow (%s)", list_bows(range).text);
    if (plan.choice.bow == range->first_bow ||
        find_any_shot(lane, target, false, budget).status >= SHOT_BLOCKED)
        return (Line){};
    return line_of("no shot can score with the bow that is handed out: out of range of %s, in range of %s",
                   BOW_NAMES[range->first_bow], BOW_NAMES[plan.choice.bow]);
}

static void check_station(const Range *range, int index, int *budget, json_t *warnings) {
    const Station *const station = &range->stations[index];
    const double distances[] = {station->distance.high, station->distance.low};
    for (int i = 0; i < (distances[0] > distances[1] ? 2 : 1); i++) {
        const Lane lane = lane_create(range, station, distances[i]);
        const Line warning = describe_warning(&lane, 0, budget);
        if (!*warning.text) continue;
        json_array_append_new(warnings,
                              json_sprintf("stations[%d]: at %g m, %s", index, distances[i], warning.text));
        return;
    }
}

static void check_mover(const Range *range, int index, int *budget, json_t *warnings) {
    const Lane lane = lane_create(range, &range->stations[0], range->stations[0].distance.low);
    const Line warning = describe_warning(&lane, index, budget);
    if (*warning.text)
        json_array_append_new(warnings, json_sprintf("movers[%d]: in the %g s of a turn, %s", index,
                                                     range->seconds, warning.text));
}

void archery_find_warnings(const void *stage, json_t *warnings) {
    const Range *const range = stage;
    int budget = TOTAL_BUDGET;
    for (int i = 0; i < range->mover_count; i++) check_mover(range, i, &budget, warnings);
    for (int i = 0; i < range->station_count && !range->mover_count; i++)
        check_station(range, i, &budget, warnings);
}
