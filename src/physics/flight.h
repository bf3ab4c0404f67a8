// Free flight under gravity, drag and Magnus lift. This is the one force model and the one step function:
// play, previews, the angle solver and the AI all fly through it. They are inline because the solver's speed
// depends on it.
#pragma once

#include "core/fields.h"
#include "physics/wind.h"

#define GRAVITY 9.81
#define AIR_DENSITY 1.225

// What flies, and what it flies through.
typedef struct {
    double gravity;
    double drag;   // k = rho Cd A / 2m, per metre
    double lift;   // rho A / 2m, per metre; 0 for what does not spin
    double radius; // of the spinning ball
    Wind wind;
} Ballistics;

typedef struct {
    Vec3 position, velocity;
    Vec3 spin; // rad/s, constant in flight
} Flight;

// Drag is -k |u| u, with u the velocity through the air. Lift is CL |u|^2 across the spin and u, where
// CL = S / (0.4 + 2.32 S) and S = r omega / |u| (Nathan's fit for baseballs).
static inline Vec3 flight_acceleration(const Ballistics *ballistics, Vec3 through_air, Vec3 spin) {
    const double speed = vec3_length(through_air);
    const Vec3 plain =
        vec3_moved(vec3(0, -ballistics->gravity, 0), vec3_scale(through_air, -ballistics->drag), speed);
    if (ballistics->lift == 0 || speed == 0) return plain;
    const double r = ballistics->radius;
    const double share = r * speed / (0.4 * speed + 2.32 * r * vec3_length(spin));
    return vec3_moved(plain, vec3_cross(spin, through_air), ballistics->lift * share);
}

static inline Vec3 flight_through_air(const Wind *wind, Vec3 position, Vec3 velocity, double seconds) {
    return vec3_sub(velocity, wind_is_uniform(wind) ? wind->mean : wind_at(wind, position, seconds));
}

// The flight `step` seconds after `seconds`, by the classical fourth-order Runge-Kutta rule.
__attribute__((always_inline)) static inline Flight flight_step(const Ballistics *ballistics, Flight flight,
                                                                double seconds, double step) {
    const double reach[4] = {0, step / 2, step / 2, step};
    const double weight[4] = {step / 6, step / 3, step / 3, step / 6};
    Flight next = flight;
    Vec3 velocity = flight.velocity, acceleration = {0};
#pragma GCC unroll 4
    for (int stage = 0; stage < 4; stage++) {
        const Vec3 position = vec3_moved(flight.position, velocity, reach[stage]);
        if (stage > 0) velocity = vec3_moved(flight.velocity, acceleration, reach[stage]);
        const Vec3 through_air =
            flight_through_air(&ballistics->wind, position, velocity, seconds + reach[stage]);
        acceleration = flight_acceleration(ballistics, through_air, flight.spin);
        next.position = vec3_moved(next.position, velocity, weight[stage]);
        next.velocity = vec3_moved(next.velocity, acceleration, weight[stage]);
    }
    return next;
}

// What a flight can strike. `clearance` is the distance from a place to the nearest surface, negative inside
// it. It may be too small, never too large.
typedef struct {
    double (*clearance)(const void *world, Vec3 place, double seconds);
    const void *world;
    double top_speed; // of any surface
} Surroundings;

typedef struct {
    Flight flight;
    double seconds; // flown: the whole step, or up to the strike
    bool struck;
} Swept;

// One step that stops at the exact moment of impact, if there is one inside it. Nothing thicker than
// FLIGHT_THINNEST is passed through.
#define FLIGHT_THINNEST 0.005
Swept flight_sweep(const Ballistics *ballistics, Flight flight, double seconds, double step,
                   const Surroundings *surroundings);

void flight_fields(Fields *fields, const char *name, const Flight *flight);
