// What each bay sounds like between the guns, over the wind and the surf.
#pragma once

#include "modes/artillery/view/fleet.h"

// `seconds` is how far play has just moved on.
void murmur_update(const Play *play, int listener, double seconds);
