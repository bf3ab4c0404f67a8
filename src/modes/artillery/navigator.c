#include "modes/artillery/navigator.h"

static constexpr int STALL_TIMEOUT_TICKS = 8 * TICKS_PER_SECOND; // without a shot or MIN_PROGRESS_M
static constexpr double MIN_PROGRESS_M = 10;
static constexpr double MAX_TARGET_SHIFT_M = 50; // after which a firing position is out of date
static constexpr double MIN_PASSAGE_SPEED = 4;   // m/s, for the deadline of a passage
static constexpr double DISTANT_GOAL_M = RADAR_RANGE;

// Firing positions are sought on rings about the target.
static const struct {
    int bearing_count, ring_count;
    double inner_radius_m, ring_spacing_m;
    double min_room_m;
    double radius_cost; // in metres of passage for each metre from the target
} SEARCH = {.bearing_count = 24,
            .ring_count = 9,
            .inner_radius_m = 40,
            .ring_spacing_m = 40,
            .min_room_m = 12,
            .radius_cost = 1.5};

// Sets navigator->position to the cheapest position with a clear shot. Returns the length of the passage to
// it, or INFINITY if there is none. A passage over land costs more than the arena's perimeter.
static double find_firing_position(Navigator *navigator, FiringConditions conditions, const Lookout *lookout,
                                   const Sighting *target) {
    const Bay *bay = lookout->bay;
    Passage from_here;
    passage_plan_field(&from_here, bay, lookout->own.hull.position);
    const double max_length = 4 * (bay->half.x + bay->half.y);
    double min_cost = INFINITY, best_length = INFINITY;
    for (int ring = 0; ring < SEARCH.ring_count; ring++)
        for (int i = 0; i < SEARCH.bearing_count; i++) {
            const double radius = SEARCH.inner_radius_m + ring * SEARCH.ring_spacing_m;
            const Vec3 position = vec3_moved(vec3_flat(target->position),
                                             vec3_heading(TAU * i / SEARCH.bearing_count, 0), radius);
            const double length = passage_left(&from_here, bay, position),
                         cost = length + SEARCH.radius_cost * radius;
            if (length > max_length || cost >= min_cost ||
                shore_room(&bay->shore, position) < SEARCH.min_room_m ||
                !firing_solution_exists(lookout, conditions, position, target))
                continue;
            min_cost = cost;
            best_length = length;
            navigator->position = position;
        }
    return best_length;
}

// An approach heads for the target first, then for a firing position, and is abandoned if that fails too.
static void update_approach(Navigator *navigator, Gunner *gunner, FiringConditions conditions,
                            const Lookout *lookout, const Sighting *target) {
    const bool is_clear = gunner->reach == REACH_CLEAR;
    const bool is_stale = target->vessel != navigator->target ||
                          (navigator->has_position &&
                           vec3_distance(target->position, navigator->target_position) > MAX_TARGET_SHIFT_M);
    navigator->target = target->vessel;
    if (is_stale) navigator->has_position = false;
    if (is_clear) gunner->selector.abandon_counts[target->vessel] = 0;
    if (is_stale || is_clear ||
        (!navigator->has_position && target->distance < navigator->min_distance - MIN_PROGRESS_M)) {
        navigator->min_distance = target->distance;
        const int earliest_tick = navigator->has_position ? navigator->deadline_tick : 0;
        navigator->deadline_tick = greater_int(earliest_tick, lookout->tick + STALL_TIMEOUT_TICKS);
    }
    if (lookout->tick < navigator->deadline_tick) return;
    const double length = find_firing_position(navigator, conditions, lookout, target);
    int *abandon_count = &gunner->selector.abandon_counts[target->vessel];
    if (navigator->has_position || isinf(length)) *abandon_count = counted(*abandon_count);
    navigator->has_position = isfinite(length);
    navigator->target_position = target->position;
    navigator->deadline_tick = lookout->tick + STALL_TIMEOUT_TICKS;
    if (navigator->has_position)
        navigator->deadline_tick += (int)(length / MIN_PASSAGE_SPEED) * TICKS_PER_SECOND;
}

// Chooses a foe beyond the radar's range that has been abandoned fewer than max_abandon_count times: the one
// abandoned least, and of those the nearest foe of all (which the HUD points to), the previous
// choice, or else the one that needs the smallest turn.
static void choose_distant_foe(Navigator *navigator, const TargetSelector *selector, int max_abandon_count,
                               const Battle *battle, const Lookout *lookout, int seat) {
    const Hull *hull = &lookout->own.hull;
    const Vec2 half = lookout->bay->half;
    const int previous = navigator->distant_foe;
    const int nearest = battle_nearest_foe(battle, seat, hull->position);
    navigator->distant_foe = NO_VESSEL;
    double min_cost = max_abandon_count;
    for (int i = 0; i < battle->vessel_count; i++) {
        Vec3 direction;
        if (!lookout_get_distant_bearing(battle, seat, i, &direction)) continue;
        const double turn = 0.6 - 0.3 * vec3_dot(direction, hull_forward(hull)); // from 0.3 to 0.9
        const double cost = selector->abandon_counts[i] + (i == nearest ? 0 : i == previous ? 0.1 : turn);
        if (cost >= min_cost) continue;
        min_cost = cost;
        navigator->distant_foe = i;
        const Vec3 goal = vec3_moved(hull->position, direction, DISTANT_GOAL_M);
        navigator->distant_goal = vec3(clamp(goal.x, -half.x, half.x), 0, clamp(goal.z, -half.y, half.y));
    }
}

const Vec3 *navigator_update(Navigator *navigator, Gunner *gunner, FiringConditions conditions,
                             const Lookout *lookout, const Battle *battle, int seat) {
    const Sighting *target = lookout_find(lookout, gunner->target);
    if (target)
        update_approach(navigator, gunner, conditions, lookout, target);
    else
        navigator->target = NO_VESSEL;
    choose_distant_foe(navigator, &gunner->selector,
                       target ? gunner->selector.abandon_counts[target->vessel] : MOST_COUNT, battle, lookout,
                       seat);
    if (navigator->distant_foe != NO_VESSEL) return &navigator->distant_goal;
    return target && navigator->has_position && gunner->reach != REACH_CLEAR ? &navigator->position : nullptr;
}
