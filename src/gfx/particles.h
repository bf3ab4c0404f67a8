// Dust, smoke, spray, sparks and confetti. They are for the eye alone, and have their own random stream.
// Zeroed, there are none.
#pragma once

#include "core/random.h"
#include "gfx/frame.h"

enum { MOST_PARTICLES = 1536 };

typedef enum {
    PARTICLE_PUFF,  // soft, and fades
    PARTICLE_CHIP,  // a small tumbling solid
    PARTICLE_SPARK, // a short streak
} ParticleLook;

typedef struct {
    ParticleLook look;
    int count;
    Color color, other_color; // each particle is somewhere between; 0 means the same
    double speed;             // at most, in any direction
    double size, growth;      // the radius, and how many times that it gains by the end
    double seconds;
    double gravity;  // m/s^2; negative rises
    double air_grip; // per second: how soon it takes the wind's velocity
} Burst;

typedef struct {
    const Burst *burst;
    Vec3 at, velocity;
    double age, seconds, size, phase;
    Color color;
} Particle;

typedef struct {
    Particle items[MOST_PARTICLES];
    int count;
    Random random;
} Particles;

// The burst must outlive its particles. `scale` multiplies its sizes and speeds.
void particles_burst(Particles *particles, const Burst *burst, Vec3 at, Vec3 velocity, double scale);
void particles_update(Particles *particles, Vec3 wind, double seconds);
void particles_draw(const Particles *particles, Frame *frame);
