// Random lanes for the learned roller to train on. There are six kinds, after the six built-in stages, each
// with one hole and with its measures drawn afresh every time.
#pragma once

#include "modes/skeeball/roll.h"

// Fills in and builds all that a ball can feel, and gives it a steady wind. The rest of the alley is left as
// it was.
Conditions skee_lane_draw(Alley *alley, Random random);
