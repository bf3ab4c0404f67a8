// The fast way to an aim: Newton's method on the launch velocity and the flight time together, from the
// closed form. Whatever it cannot settle goes to the search in aim_search.c.
#include "ai/aim_trial.h"

static const struct {
    int most_trials;
    double rough_stride; // for the first trials, which only have to come near
    double rough_change; // of the launch velocity, below which the trials become exact
    // A correction of this many tolerances needs no trial to confirm it. The Jacobian is good to a percent or
    // two with plain drag, and rougher where it leaves out lift or shear.
    double trusted, trusted_roughly;
} NEWTON = {
    .most_trials = 12, .rough_stride = 0.7, .rough_change = 0.05, .trusted = 30, .trusted_roughly = 6};

// With a target or a wind that rivals the shot in speed, there may be more than two intercepts, and Newton's
// method cannot tell which one it has found.
static bool has_two_intercepts_at_most(const AimProblem *problem) {
    const Ballistics *air = &problem->ballistics;
    const Vec3 drift = vec3_sub(problem->target_velocity, air->wind.mean);
    const double rivals = vec3_length(drift) + vec3_distance(problem->carried, air->wind.mean);
    const bool slower_than_falling = 2 * vec3_dot(drift, drift) * air->drag < air->gravity;
    const bool falls_into_reach =
        drift.y < 0 && air->gravity * (problem->target.y - problem->origin.y) > 0.3 * square(problem->speed);
    return rivals < 0.8 * problem->speed && slower_than_falling && !falls_into_reach;
}

// The closed form, with the speed lowered to what drag leaves of it on average. Along a straight line that
// is u / (e^u - 1), with u = k * distance; a lob loses about (1 + k v^2 / g)^(1/4).
static Aim first_guess(const AimProblem *problem, Arc arc) {
    const Ballistics *air = &problem->ballistics;
    const Vec3 offset = vec3_sub(problem->target, problem->origin);
    const double distance = vec3_length(offset), u = air->drag * distance;
    const double loss = arc == ARC_LOW
                            ? 1 + u * (0.5 + u / 6)
                            : sqrt(sqrt(1 + 1.2 * air->drag * square(problem->speed) / air->gravity));
    const double speed = problem->speed / loss;
    const double seconds = arc == ARC_LOW ? distance / speed : 1.85 * speed / air->gravity;
    const Vec3 borne = vec3_lerp(air->wind.mean, problem->carried, 1 / loss);
    const Vec3 lead = vec3_moved(offset, vec3_sub(problem->target_velocity, borne), seconds);
    const Aim aim = aim_in_vacuum(lead, speed, air->gravity, arc);
    if (aim.reachable) return aim;
    const Vec3 onwards = vec3_raised(vec3_unit(lead), arc == ARC_LOW ? 0.5 : 1.4);
    return (Aim){.velocity = onwards, .seconds = arc == ARC_LOW ? 1.2 * seconds : 0.9 * seconds};
}

// Each trial gives the launch change `mend + delay * dt` that hits dt later. Keeping the speed fixes dt.
// The speed needed falls with time at the earliest intercept and rises at the latest, which tells them apart.
static Aim newton(Solver *solver, Arc arc) {
    const AimProblem *problem = &solver->problem;
    const double exact_stride = solver_stride(solver, problem->tolerance);
    const bool plain = problem->ballistics.lift == 0 && wind_is_uniform(&problem->ballistics.wind);
    const double trusted = square((plain ? NEWTON.trusted : NEWTON.trusted_roughly) * problem->tolerance);
    double stride = NEWTON.rough_stride;
    Aim aim = first_guess(problem, arc);
    aim.velocity = vec3_scale(vec3_unit(aim.velocity), problem->speed);
    for (int i = 0; i < NEWTON.most_trials && aim.seconds > 0 && aim.seconds < AIM_LONGEST_SECONDS; i++) {
        const Trial trial = solver_try(solver, aim.velocity, aim.seconds, stride);
        const double rising = vec3_dot(aim.velocity, trial.delay);
        if (!(arc == ARC_LOW ? rising < 0 : rising > 0)) break;
        const double later =
            clamp(-vec3_dot(aim.velocity, trial.mend) / rising, -0.3 * aim.seconds, 0.3 * aim.seconds);
        const Vec3 change = vec3_moved(trial.mend, trial.delay, later);
        aim.velocity = vec3_scale(vec3_unit(vec3_add(aim.velocity, change)), problem->speed);
        aim.seconds += later;
        const Vec3 moved = vec3_moved(trial.miss, trial.closing, later);

        if (stride == exact_stride && vec3_dot(moved, moved) < trusted &&
            vec3_dot(trial.miss, trial.miss) < 100 * trusted)
            return (Aim){true, aim.velocity, aim.seconds, solver->steps};
        if (vec3_dot(change, change) < square(NEWTON.rough_change * problem->speed)) stride = exact_stride;
    }
    return (Aim){0};
}

Aim aim_solve(const AimProblem *problem, Arc arc) {
    const Ballistics *air = &problem->ballistics;
    const Vec3 offset = vec3_sub(problem->target, problem->origin);
    const Vec3 drift = vec3_sub(problem->target_velocity, problem->carried);
    const bool closed_form = air->drag == 0 && air->lift == 0 && vec3_dot(drift, drift) == 0;
    const bool hit_already = arc == ARC_LOW && vec3_dot(offset, offset) == 0;
    if (closed_form || hit_already) return aim_in_vacuum(offset, problem->speed, air->gravity, arc);
    Solver solver = solver_begin(problem);
    const Aim aim = has_two_intercepts_at_most(problem) ? newton(&solver, arc) : (Aim){0};
    return aim.reachable ? aim : solver_search(&solver, arc);
}
