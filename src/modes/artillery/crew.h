// The crews of the stage's own craft. They are part of the rules: they follow their routes, and those with
// guns fire roughly at the nearest foe.
#pragma once

#include "modes/artillery/battle.h"

// Gives the craft its orders for this tick.
void crew_tick(Battle *battle, const Bay *bay, int vessel, Events *events);
