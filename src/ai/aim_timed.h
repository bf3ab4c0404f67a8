// The angle solver with the flight time given and the speed free, as for a mortar whose charge is chosen.
// There is always exactly one answer, so it costs a few microseconds whether or not the speed allows it.
#pragma once

#include "ai/aim.h"

// The launch that hits after `seconds`. If that takes more than the problem's speed it is not reachable, and
// the velocity shows which way the launcher comes nearest.
Aim aim_in_time(const AimProblem *problem, double seconds);
