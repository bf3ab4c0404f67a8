// The weather on the water: rain, lightning, and the wall of the closing storm.
#pragma once

#include "modes/artillery/view/fleet.h"

// It rains on `viewer` in a gale, and once the storm has caught it.
void squall_draw(const Play *play, int viewer, Frame *frame);
