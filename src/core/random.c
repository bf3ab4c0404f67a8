#include "core/random.h"

// The generator is SplitMix64 (Steele, Lea and Flood, 2014): a counter put through a mixing function.
static const uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15U;

uint64_t hash_mix(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){hash_mix(hash_mix(seed + GOLDEN_STEP) + stream)};
}

uint64_t random_bits(Random *random) { return hash_mix(random->state += GOLDEN_STEP); }

double random_between(Random *random, double low, double high) {
    return lerp(low, high, (double)(random_bits(random) >> 11) * 0x1p-53);
}

double random_within(Random *random, Interval interval) {
    return random_between(random, interval.low, interval.high);
}

int random_below(Random *random, int count) { return (int)(random_bits(random) % (uint64_t)count); }

// Box and Muller's transform.
double random_normal(Random *random) {
    const double radius = sqrt(-2 * sim_log(1 - random_between(random, 0, 1)));
    return radius * sim_cos(random_between(random, 0, TAU));
}

// Three numbers in [-1, 1] from the 63 low bits.
static Vec3 in_cube(uint64_t bits) {
    const uint64_t mask = (1U << 21) - 1;
    const Vec3 whole = vec3((int)(bits & mask), (int)(bits >> 21 & mask), (int)(bits >> 42 & mask));
    return vec3_moved(vec3(-1, -1, -1), whole, 2.0 / (double)mask);
}

Vec3 random_in_ball(Random *random) {
    for (;;) {
        const Vec3 point = in_cube(random_bits(random));
        if (vec3_dot(point, point) <= 1) return point;
    }
}

static Vec3 lattice_value(uint64_t seed, int64_t x, int64_t y) {
    return in_cube(hash_mix(seed + (uint64_t)x * GOLDEN_STEP + (uint64_t)y * 0xD1B54A32D192ED03U));
}

// A corner has variance 1/3, and blending along each axis keeps 26/35 of it on average.
Vec3 noise_at(uint64_t seed, double x, double y) {
    const int64_t column = (int64_t)floor(x), row = (int64_t)floor(y);
    const double across = smooth_ramp(x - (double)column, 0, 1), up = smooth_ramp(y - (double)row, 0, 1);
    const Vec3 below =
        vec3_lerp(lattice_value(seed, column, row), lattice_value(seed, column + 1, row), across);
    const Vec3 above =
        vec3_lerp(lattice_value(seed, column, row + 1), lattice_value(seed, column + 1, row + 1), across);
    return vec3_scale(vec3_lerp(below, above, up), sqrt(3.0) * 35 / 26);
}
