// Seeded random streams and smooth noise. A stream is one integer, so it copies with the state that owns it.
// Compilers evaluate arguments in different orders: take one draw per statement.
#pragma once

#include <stdint.h>

#include "core/vec.h"

typedef struct {
    uint64_t state;
} Random;

typedef struct {
    double low, high;
} Interval;

// Streams with one seed and different `stream` numbers are independent.
Random random_stream(uint64_t seed, uint64_t stream);

uint64_t random_bits(Random *random);
double random_between(Random *random, double low, double high);
double random_within(Random *random, Interval interval);
int random_below(Random *random, int count);
double random_normal(Random *random);
Vec3 random_in_ball(Random *random);

// Scatters every bit of x over the result.
uint64_t hash_mix(uint64_t x);

// Three independent smooth fields over the plane, with mean 0, deviation 1 and features about 1 across.
Vec3 noise_at(uint64_t seed, double x, double y);
