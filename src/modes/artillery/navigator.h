// Where a bot must sail to get a shot, when heading for its target does not give it one: to a firing position
// round the land, or towards a foe beyond the radar's range.
#pragma once

#include "modes/artillery/gunner.h"
#include "modes/artillery/passage.h"

typedef struct {
    int target;          // that the rest describes; NO_VESSEL at first
    double min_distance; // to the target, since the last clear shot
    int deadline_tick;   // at which the approach has failed, unless it makes progress first
    bool has_position;
    Vec3 position;        // from which there is a clear shot
    Vec3 target_position; // when `position` was found
    int distant_foe;      // that it is sailing for by bearing, or NO_VESSEL
    Vec3 distant_goal;
} Navigator;

// Returns the goal, which lives in `navigator`, or nullptr if the pilot should act on the gunner's target
// alone. Records failed approaches in the gunner's selector.
const Vec3 *navigator_update(Navigator *navigator, Gunner *gunner, FiringConditions conditions,
                             const Lookout *lookout, const Battle *battle, int seat);
