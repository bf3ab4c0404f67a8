// Disturbed jumps, for comparing riders. A seed picks one of a stage's jumps and a gusty wind, and the rider
// takes over shortly before the lip: off the line, crooked, leaning and at the wrong speed.
#pragma once

#include "modes/moto/ai.h"

typedef struct {
    bool crashed;
    bool landed; // the stunt that was planned
} Ordeal;

// The course must have a jump, and none off its line. Not reaching the end of the roll-out counts as a crash.
Ordeal ordeal_ride(const Course *course, const Persona *persona, AssistKind assist, uint64_t seed);
