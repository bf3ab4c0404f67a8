// The wind as a pure function of seed, time and place: a mean that grows with height, and smooth gusts that
// the mean carries along. A zeroed Wind is still air.
#pragma once

#include <stdint.h>

#include "core/vec.h"

// The height above `ground` at which a sheared wind blows at its mean.
#define WIND_REFERENCE_HEIGHT 2.0

typedef struct {
    Vec3 mean;
    double gusts; // 0 is steady; 1 is ordinary turbulence, with a deviation of a fifth of the mean
    bool shear;   // the speed follows the 1/7 power of height
    double ground;
    uint64_t seed;
} Wind;

// The same everywhere and always.
static inline bool wind_is_uniform(const Wind *wind) {
    return (!wind->shear && wind->gusts == 0) || vec3_dot(wind->mean, wind->mean) == 0;
}

Vec3 wind_at(const Wind *wind, Vec3 place, double seconds);

// What can be read from flags between two places at one moment, as a steady wind. It tells nothing of gusts
// to come, so it is what previews and the AI are given. A steady wind reads as itself.
Wind wind_reading(const Wind *wind, Vec3 from, Vec3 to, double seconds);

// The deviation of each horizontal component of the gusts, in m/s.
double wind_gust_deviation(const Wind *wind);
