// The helm of the classic Robocode orbiter: side-on to its enemy, it shuttles ahead and astern by random
// moves. Its figures are in Robocode's units, an arena 800 wide and a top speed of 8 a step, and are scaled
// to the bay.
#pragma once

#include "modes/artillery/lookout.h"

typedef struct {
    int period_ends_tick;
    double move;  // metres still to go; negative astern
    bool fleeing; // both ways are shut, so it makes for open water
    Vec3 last_position;
} Orbiter;

double orbiter_metres_per_unit(const Bay *bay);

// Long enough that the hull can reverse within the shortest period.
double orbiter_step_seconds(const Bay *bay, const HullForm *form);

int orbiter_period_steps(const Bay *bay, double distance);
double orbiter_power(const Bay *bay, double distance);

// It circles `centre`.
Helm orbiter_steer(Orbiter *orbiter, const Lookout *lookout, Vec3 centre, Random *random);
