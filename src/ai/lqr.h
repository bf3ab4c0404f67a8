// The linear-quadratic regulator of a small system with one input, x' = A x + B u. The input is held for a
// step at a time, and u = -gains . x makes the sum over all steps of x' Q x + r u^2 least.
#pragma once

enum { LQR_MAX_STATES = 5 };

typedef struct {
    int states;
    double a[LQR_MAX_STATES][LQR_MAX_STATES], b[LQR_MAX_STATES];
    double state_costs[LQR_MAX_STATES], input_cost; // Q's diagonal, and r
    double step_seconds;
} LqrProblem;

typedef struct {
    double of[LQR_MAX_STATES];
} LqrGains;

LqrGains lqr_solve(const LqrProblem *problem);
