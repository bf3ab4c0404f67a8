// The bike and its rider, drawn from the linkage's own joints.
#pragma once

#include "gfx/frame.h"
#include "modes/moto/rider.h"

#define POSTURE_SALUTE_SECONDS 0.8

// What the rider does with arms and legs that the physics does not know of. Each is 0 to 1.
typedef struct {
    double standing, foot_down, cheering;
    double rearing_rad;    // the pitch of a wheelie, which the rider leans against
    double leg_out;        // negative for the left
    double lunge;          // forward under braking, and negative under power
    double speed;          // in the last frame
    double salute_seconds; // left, of a raised fist
    double flame_seconds;  // left, from the exhaust
} Posture;

void posture_update(Posture *posture, const Rider *rider, const BikeReading *bike, double seconds);

// Between two ticks. A restart is not blended.
Rider rider_between(const Course *course, const Rider *before, const Rider *now, double share);

void model_draw(Frame *frame, const Course *course, const Rider *rider, const Posture *posture, Color color,
                Quality quality);
