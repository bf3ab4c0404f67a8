// The coach splits a miss into its causes, by comparing the shot with the same shot flown again without each.
#pragma once

#include "core/vec.h"

// Where a person's shot ended, in metres from where it should have: x to the right, and y long or high.
typedef struct {
    Vec2 as_shot;
    Vec2 without_hand; // as it was aimed: no sway, spread or faulty release
    Vec2 without_wind; // as it was aimed, and in still air
    double distance;   // to the target
} Reflight;

// The parts add up to the miss.
typedef struct {
    Vec2 miss, wind, range, hand;
    double distance;
} Diagnosis;

Diagnosis coach_diagnose(Reflight reflight);

// A view leaves each shot here, and the app takes it.
typedef struct {
    Diagnosis last;
    int count;
} Coach;

// `coach` may be NULL.
void coach_note(Coach *coach, Reflight reflight);
