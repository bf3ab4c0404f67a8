// What counts as a crash, and how a landing is judged.
#pragma once

#include "physics/bike.h"

typedef enum {
    MISHAP_NONE,
    MISHAP_LEANED,
    MISHAP_LOOPED,
    MISHAP_HARD,
    MISHAP_TILTED,
    MISHAP_SIDEWAYS,
    MISHAP_STRETCHED,
    MISHAP_COLLISION,
    MISHAP_SEA,
    MISHAP_COUNT,
} Mishap;

typedef enum { TOUCHDOWN_CLEAN, TOUCHDOWN_ROUGH, TOUCHDOWN_CRASH } Touchdown;

#define MISHAP_LEAN_RAD (55 * DEGREE)

// By the speed into the ground and the ground's steepness alone, which is all that a preview can know.
Touchdown mishap_judge_slope(Vec3 velocity, Vec3 normal);

// `bike` is as it was just before it touched. `stretch` is how far the rider's weight is behind its place.
Touchdown mishap_judge_landing(const BikeReading *bike, Vec3 normal, double stretch, Mishap *mishap);

// Over one tick, from `before` to `after`.
Mishap mishap_find(const BikeReading *before, const BikeReading *after, const Surfaces *ground);
