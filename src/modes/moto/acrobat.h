// The learned rider in the air. A network is told the stunt and feels the flight, and works the keys for
// rolling, spinning, flipping and stretching out. It is trained in curriculum.c.
#pragma once

#include "modes/moto/rider.h"

enum { ACROBAT_INPUTS = 14, ACROBAT_HIDDEN = 24, ACROBAT_OUTPUTS = 4 };
enum { ACROBAT_TICKS = 8 }; // from one decision to the next

// What is settled at take-off.
typedef struct {
    Stunt stunt;
    double hand;          // 1 or -1: the way to spin or roll
    Quat landing;         // square on the slope where the preview comes down
    double seconds;       // in the air, by then
    int extra_turn_count; // of a rotation, beyond the first
} Routine;

// About the frame's axes, and mirrored for a left hand, so that one lesson serves both ways round.
typedef struct {
    Vec3 to_turn;    // for the stunt
    Quat to_landing; // with w >= 0
    Vec3 spin;
    double seconds_left, stretch;
    bool superman;
} Senses;

Routine acrobat_routine(const Rider *rider, const Course *course, Wind wind, Stunt stunt, double hand);
Senses acrobat_sense(const Routine *routine, const Rider *rider);

void acrobat_inputs(const Senses *senses, double inputs[ACROBAT_INPUTS]);
Wishes acrobat_wishes(const Routine *routine, const double outputs[ACROBAT_OUTPUTS]);

// By the course's own network.
Wishes acrobat_decide(const Routine *routine, const Rider *rider, const Course *course);
