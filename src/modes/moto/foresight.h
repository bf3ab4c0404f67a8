// Model-predictive control. While one beat of a manoeuvre is ridden, changes to the rest of it are tried in
// rollouts, from where that beat will leave the bike. The best takes over, and the search begins again.
#pragma once

#include "modes/moto/rollout.h"

enum { FORESIGHT_STEPS = 150, MOST_FUTURES = 20 }; // of simulation in a tick; in one search

typedef struct {
    Future items[MOST_FUTURES];
    int count, best;
} Futures;

// The same amount, on some beats of one control.
typedef struct {
    enum { CHANGE_LEAN, CHANGE_DRIVE, CHANGE_HOLD } control;
    int from, to;
    double amount;
    bool reversible; // it has not been tried the other way
} Change;

// All zeros is a rider with nothing in mind.
typedef struct {
    bool thinking;
    Manoeuvre ridden, best;
    int ticks; // into the beat
    double speed_integral;

    Rollout start, rollout;
    Change change;
    int steps_left;         // an arc is flown whole, and what it overspends comes out of the next tick
    Futures found, weighed; // by this search, and by the last
} Foresight;

// One tick of thought, and the controls for that tick.
Wishes foresight_ride(Foresight *foresight, const Intent *intent, const Rider *rider, const Course *course,
                      Random *random);
