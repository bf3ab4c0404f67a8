// The AI's hands: holding a speed and following a line, by the controls that a person has.
#pragma once

#include "modes/moto/assist.h"
#include "modes/moto/course.h"
#include "modes/moto/stunts.h"

// The line to ride: the course's own, moved to the right by `offset`, which grows by `slant` each metre.
typedef struct {
    double metres;
    double offset, slant;
    Vec3 push; // the acceleration that the wind is judged to give
} Aiming;

// Returns the share of the brake that may be used without going over the bars: 0 once the rear tyre has
// lifted.
double pilot_get_brake_share(const BikeReading *bike);

// Sets the throttle and the brake. `integral` is the controller's memory.
void pilot_hold_speed(Wishes *wishes, double *integral, const BikeReading *bike, double speed);

void pilot_follow(Wishes *wishes, const Course *course, const BikeReading *bike, const Aiming *aiming);

// What is held in the air for a stunt. `hand` is 1 or -1: the way to spin or roll.
Wishes pilot_stunt_keys(Stunt stunt, double hand);
