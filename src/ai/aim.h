// The angle solver: what launch reaches a target, through drag and wind, leading the target if it moves.
// Every answer is finite and takes a bounded number of steps.
#pragma once

#include "physics/flight.h"

// No flight longer than this is considered, unless the closed form applies.
#define AIM_LONGEST_SECONDS 3600.0

typedef enum {
    ARC_LOW,  // the earliest intercept
    ARC_HIGH, // the latest
} Arc;

typedef struct {
    Ballistics ballistics; // gusts are ignored
    Vec3 origin;
    Vec3 carried; // the launcher's own velocity, which the shot inherits
    Vec3 spin;
    Vec3 target, target_velocity;
    double speed;     // relative to the launcher; the most that is allowed, where the speed is the unknown
    double tolerance; // metres; 0 means a millimetre
} AimProblem;

typedef struct {
    bool reachable;
    Vec3 velocity; // relative to the launcher
    double seconds;
    int steps; // of flight, spent on the answer
} Aim;

// The direction that hits at the problem's speed.
Aim aim_solve(const AimProblem *problem, Arc arc);

// The slowest launch that hits.
Aim aim_least_speed(const AimProblem *problem);

// The launch that hits from a fixed elevation, as from a ramp.
Aim aim_at_elevation(const AimProblem *problem, double elevation_rad);

// Without drag, in closed form. `offset` is from the launch to a still target.
Aim aim_in_vacuum(Vec3 offset, double speed, double gravity, Arc arc);

// Without drag: where and when a launch comes down through `height` above its start. False if it never does.
bool aim_vacuum_landing(Vec3 velocity, double gravity, double height, Vec3 *offset, double *seconds);
