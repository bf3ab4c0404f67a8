#include "physics/volley.h"

// The loader picks the widest that the processor has.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FOR_EACH_VECTOR_WIDTH __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FOR_EACH_VECTOR_WIDTH
#endif

static inline Vec3 get(const double rows[3][VOLLEY_SIZE], int i) {
    return vec3(rows[0][i], rows[1][i], rows[2][i]);
}

static inline void put(double rows[3][VOLLEY_SIZE], int i, Vec3 value) {
    rows[0][i] = value.x;
    rows[1][i] = value.y;
    rows[2][i] = value.z;
}

void volley_launch(Volley *volley, int index, Vec3 position, Vec3 velocity, Vec3 wind) {
    put(volley->position, index, position);
    put(volley->velocity, index, velocity);
    put(volley->wind, index, wind);
}

Flight volley_flight(const Volley *volley, int index) {
    return (Flight){.position = get(volley->position, index), .velocity = get(volley->velocity, index)};
}

// With no lift, gusts or shear in the ballistics, the step's branches fold away and the loop vectorises.
FOR_EACH_VECTOR_WIDTH static void step_all(Volley *volley, double gravity, double drag, double step) {
    const Volley *before = volley;
    for (int i = 0; i < VOLLEY_SIZE; i++) {
        const Ballistics air = {.gravity = gravity, .drag = drag, .wind.mean = get(before->wind, i)};
        const Flight flight = {.position = get(before->position, i), .velocity = get(before->velocity, i)};
        const Flight next = flight_step(&air, flight, 0, step);
        put(volley->position, i, next.position);
        put(volley->velocity, i, next.velocity);
    }
}

void volley_fly(Volley *volley, double gravity, double drag, double step, int steps) {
    for (int i = 0; i < steps; i++) step_all(volley, gravity, drag, step);
}
