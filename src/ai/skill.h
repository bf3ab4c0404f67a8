// What sets the AI levels apart, in the terms that every mode shares. A mode adds its own tables by Level.
#pragma once

#include "core/random.h"
#include "physics/wind.h"

typedef enum { LEVEL_ROOKIE, LEVEL_CLUB, LEVEL_PRO, LEVEL_CHAMPION, LEVEL_PERFECT, LEVEL_COUNT } Level;

// The deviation of an aim on each axis, in radians, at a distance in metres.
double skill_hand_error(Level level, double distance);

// How one player misjudges the wind: a share of its strength, and an angle.
typedef struct {
    double strength, turn_rad;
} Misreading;

Misreading skill_misread(Level level, Random *random);
Wind misreading_apply(Misreading misreading, Wind wind);

// With a share of its error taken away.
Misreading misreading_corrected(Misreading misreading, double share);
