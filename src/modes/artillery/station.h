// Where a bot moves to when land or the arena's edge is across its circle.
#pragma once

#include "modes/artillery/lookout.h"

// A place in open water, about `range` from a target and well away from here. The best has a clear shot and a
// short, straight passage.
Vec3 station_choose(const Lookout *lookout, Vec3 target, double range);
