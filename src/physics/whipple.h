// A bike's lean and steer, linearised about running straight at a speed v:
//
//     M q'' + v C1 q' + (g K0 + v^2 K2) q = (0, steering torque),  q = (lean, steer)
//
// after appendix A of Meijaard, Papadopoulos, Ruina and Schwab (2007). Controllers are designed on this; the
// bike itself moves by bike_step.
#pragma once

#include "physics/bike.h"

typedef struct {
    double m[2][2], c1[2][2], k0[2][2], k2[2][2];
} Whipple;

Whipple whipple_of(const BikeSpec *spec);
