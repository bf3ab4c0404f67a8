#include "modes/artillery/target_selector.h"

static constexpr int SCAN_INTERVAL_TICKS = TICKS_PER_SECOND;

// A scan goes outwards, and stops after this many foes with a shot, or this many in all.
static constexpr int MAX_SHOT_COUNT = 4;
static constexpr int MAX_SCAN_COUNT = 32;

// Factors on a foe's distance, and what is added to it without a shot and for each abandoned approach.
static const struct {
    double current_target, convoy, unarmed;
    double no_shot_m, abandoned_m;
} COST = {.current_target = 0.7, .convoy = 0.7, .unarmed = 1.2, .no_shot_m = 1e4, .abandoned_m = 1e4};

static void scan_foes(TargetSelector *selector, const Lookout *lookout, FiringConditions conditions) {
    selector->next_scan_tick = lookout->tick + SCAN_INTERVAL_TICKS;
    for (int i = 0; i < MAX_VESSELS; i++) selector->has_shot[i] = false;
    int shot_count = 0, scan_count = 0;
    for (int i = 0; i < lookout->count && shot_count < MAX_SHOT_COUNT && scan_count < MAX_SCAN_COUNT; i++) {
        const Sighting *other = &lookout->sightings[i];
        if (!other->foe) continue;
        selector->has_shot[other->vessel] =
            firing_solution_exists(lookout, conditions, lookout->own.hull.position, other);
        shot_count += selector->has_shot[other->vessel];
        scan_count++;
    }
}

const Sighting *target_selector_choose(TargetSelector *selector, const Lookout *lookout,
                                       FiringConditions conditions, int current_target,
                                       bool was_recently_clear) {
    if (lookout->tick >= selector->next_scan_tick) scan_foes(selector, lookout, conditions);
    const Sighting *best = nullptr;
    double min_cost = INFINITY;
    for (const Sighting *other = lookout->sightings; other < lookout->sightings + lookout->count; other++) {
        const bool is_current = other->vessel == current_target;
        double cost = other->distance * (is_current ? COST.current_target : 1);
        if (!VESSEL_DESIGNS[other->class].turret_count) cost *= other->convoy ? COST.convoy : COST.unarmed;
        if (!(is_current ? was_recently_clear : selector->has_shot[other->vessel]))
            cost += COST.no_shot_m + COST.abandoned_m * selector->abandon_counts[other->vessel];
        if (!other->foe || cost >= min_cost) continue;
        min_cost = cost;
        best = other;
    }
    return best;
}
