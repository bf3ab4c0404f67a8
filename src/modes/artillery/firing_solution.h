// A bot's test of whether it can hit a point, as a player finds from the reticle.
#pragma once

#include "modes/artillery/lookout.h"

// What a bot's shots can use.
typedef struct {
    Wind wind; // as the bot judges it
    bool can_lob;
} FiringConditions;

// Lays `order` on the low arc or, if land blocks that and can_lob is set, on the high arc. Sets order->arc.
Laying firing_solution_lay(const Bay *bay, FireOrder *order, bool can_lob);

// The firepower with the longest range of those that bots use.
static constexpr double LONG_RANGE_POWER = 1;

// Whether the bot's vessel would have a clear shot at `target` if it were at rest at `position`.
bool firing_solution_exists(const Lookout *lookout, FiringConditions conditions, Vec3 position,
                            const Sighting *target);
