#include "ai/aim_timed.h"

#include "ai/aim_trial.h"

enum { MOST_TRIALS = 10 };

// Trials stop at this many times the allowed speed, past which drag makes them slow and tells nothing more.
static const double HOPELESS = 2;

Aim aim_in_time(const AimProblem *problem, double seconds) {
    Solver solver = solver_begin(problem);
    const double tolerance = solver.problem.tolerance, stride = solver_stride(&solver, tolerance);
    const double limit = HOPELESS * problem->speed;
    const Vec3 offset = vec3_sub(problem->target, problem->origin);
    const Vec3 straight =
        vec3_moved(vec3_sub(problem->target_velocity, problem->carried), offset, 1 / seconds);
    Vec3 velocity = vec3_raised(straight, problem->ballistics.gravity * seconds / 2);
    bool hit = false;
    for (int i = 0; i < MOST_TRIALS && !hit && vec3_length(velocity) < limit; i++) {
        const Trial trial = solver_try(&solver, velocity, seconds, stride);
        if (!isfinite(vec3_length(trial.mend))) break;
        velocity = vec3_add(velocity, trial.mend);
        hit = vec3_length(trial.miss) < tolerance;
    }
    return (Aim){hit && vec3_length(velocity) <= problem->speed, velocity, seconds, solver.steps};
}
