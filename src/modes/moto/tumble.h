// A rider who has come off: a limp body of nine links, thrown with the bike's own motion.
#pragma once

#include "physics/bike.h"

// The trunk's origin is at its middle, with Y towards the head. Each limb hangs along its link's -Y, and is
// an upper link followed by a lower one.
typedef enum {
    TUMBLE_TRUNK,
    TUMBLE_LEFT_ARM,
    TUMBLE_RIGHT_ARM = 3,
    TUMBLE_LEFT_LEG = 5,
    TUMBLE_RIGHT_LEG = 7
} TumbleLink;

#define TUMBLE_ARM 0.3 // the length of each link
#define TUMBLE_LEG 0.43
#define TUMBLE_HIP_HEIGHT (-0.28)

extern const Linkage TUMBLE_BODY;

LinkageState tumble_thrown(const Bike *bike, Vec3 velocity);
void tumble_step(LinkageState *body, const Surfaces *ground, Vec3 wind, double seconds);
