// Private to the angle solver: one trial shot, and how to mend it.
#pragma once

#include "ai/aim.h"

static constexpr double DEFAULT_TOLERANCE = 0.001;

typedef struct {
    AimProblem problem; // with its defaults filled in and its gusts removed
    int steps;
    // The tolerance is under DEFAULT_TOLERANCE, as for `windage aim`. This enables the methods that extreme
    // problems need. Play does not use them, so that its results stay those of recorded replays.
    bool is_precise;
} Solver;

typedef struct {
    Vec3 miss;    // from the target to the shot
    Vec3 mend;    // the change of launch velocity that removes the miss, to first order
    Vec3 delay;   // the further change that makes the hit come later, per second
    Vec3 closing; // the shot's velocity relative to the target
} Trial;

Solver solver_begin(const AimProblem *problem);

// The stride that keeps a flight within `tolerance` of the true one: see solver_try.
double solver_stride(const Solver *solver, double tolerance);

Trial solver_try(Solver *solver, Vec3 velocity, double seconds, double stride);

// As solver_try, within the problem's tolerance near the target, and with longer steps the wider the miss.
Trial solver_try_adaptive(Solver *solver, Vec3 velocity, double seconds);

// The launch to try after `velocity`, whose trial of `seconds` gave the first-order correction `mend`.
Vec3 solver_correct_launch(const Solver *solver, Vec3 velocity, double seconds, Vec3 mend);

// The slow and sure way to aim_solve's answer.
Aim solver_search(Solver *solver, Arc arc);
