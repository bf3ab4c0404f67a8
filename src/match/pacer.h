// Turns real time into whole ticks. Slow motion and hurrying change how many ticks pass, never their length.
#pragma once

typedef struct {
    double owed; // the part of a tick that has passed: how far to draw from the last state to the present one
} Pacer;

// The ticks that are due after `seconds`, at `pace` times real speed. A long gap, as after a suspend, counts
// as a short one.
int pacer_advance(Pacer *pacer, double seconds, double pace);

#define PACER_LONGEST_FRAME 0.1
