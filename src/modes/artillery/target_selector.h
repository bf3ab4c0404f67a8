// A bot's choice of target: the nearest foe that it has a shot at, or else the nearest to close with.
#pragma once

#include "modes/artillery/firing_solution.h"

// Zeroed, no foe has been tested or abandoned.
typedef struct {
    int next_scan_tick;
    bool has_shot[MAX_VESSELS];      // at the last scan
    int abandon_counts[MAX_VESSELS]; // failed approaches since the last clear shot
} TargetSelector;

// Returns nullptr if no foe is in sight. current_target may be NO_VESSEL; it counts as having a shot while
// was_recently_clear is set, so that passing cover does not change the target.
const Sighting *target_selector_choose(TargetSelector *selector, const Lookout *lookout,
                                       FiringConditions conditions, int current_target,
                                       bool was_recently_clear);
