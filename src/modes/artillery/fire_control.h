// Turns "put a shell there" into a launch, through the shared solver. Turrets, the reticle and the bots all
// ask here, so they agree. Every answer costs a few microseconds, in range or not.
#pragma once

#include "ai/aim.h"
#include "modes/artillery/bay.h"

typedef struct {
    Vec3 from, carried; // the gun, and its own velocity
    Vec3 target;
    double power;
    Arc arc;
    Wind wind; // to correct for
} FireOrder;

typedef enum { REACH_CLEAR, REACH_BLOCKED, REACH_TOO_FAR, REACH_COUNT } Reach;

typedef struct {
    Reach reach;
    Vec3 velocity; // relative to the gun; where the target is too far, the longest shot towards it
    double seconds;
} Laying;

// The low arc is at full charge. The high arc takes the least charge that lands within five seconds, and
// goes higher and longer only as far as it must to reach the target or to clear the land.
Laying fire_control_lay(const Bay *bay, const FireOrder *order);

// Where a laying's shell is at the end of its time in another wind, whatever is in the way.
Vec3 fire_control_outcome(const FireOrder *order, const Laying *laying, Wind wind);
