// The sure way to an aim. For each flight time there is one launch velocity that hits, so every question
// is about a curve in one variable: the arcs are where its speed crosses the one given, the least power is
// its lowest speed, and a ramp's answer is where its elevation crosses the ramp's. The curve is sampled,
// its dips are followed to the bottom, and its crossings are bisected.
#include "ai/aim_trial.h"

enum { SAMPLES = 24, MOST_TRIALS = 30, MOST_HALVINGS = 60, GOLDEN_STEPS = 30 };
static constexpr int PRECISE_SAMPLES = 160; // for dips that lie close together
static constexpr int MIN_GOLDEN_STEPS = 6;
static constexpr int MAX_GOLDEN_STEPS = 75;

// No trial is faster than this many times the allowed speed. Drag makes the true need grow exponentially.
static const double TRIAL_SPEED_LIMIT = 1.5;

typedef struct {
    double seconds;
    Vec3 velocity; // exact where the speed is allowed, an estimate beyond
    double speed;
} Launch;

typedef struct {
    int count;
    Launch samples[PRECISE_SAMPLES]; // by time
} Curve;

// Newton's method at a fixed time, with a shorter step whenever the miss grows.
static Launch launch_for(Solver *solver, double seconds, Vec3 guess) {
    const AimProblem *problem = &solver->problem;
    const double limit = TRIAL_SPEED_LIMIT * problem->speed;
    Vec3 tried = vec3_limited(guess, limit), wanted = tried;
    double last_miss = INFINITY, damping = 1;
    for (int i = 0; i < MOST_TRIALS; i++) {
        const Trial trial = solver_try_adaptive(solver, tried, seconds);
        const double miss = vec3_length(trial.miss);
        if (!isfinite(vec3_length(trial.mend))) return (Launch){seconds, tried, INFINITY};
        wanted = vec3_add(tried, trial.mend);
        const Vec3 next = vec3_limited(solver_correct_launch(solver, tried, seconds, trial.mend), limit);
        const bool pressed_to_limit =
            vec3_length(wanted) > limit && vec3_distance(next, tried) < 0.01 * limit;
        if (miss < problem->tolerance || pressed_to_limit) break;
        damping = miss < last_miss ? lesser(1, 1.5 * damping) : damping / 2;
        last_miss = miss;
        tried = vec3_lerp(tried, next, damping);
    }
    return (Launch){seconds, wanted, vec3_length(wanted)};
}

static Vec3 vacuum_launch(const AimProblem *problem, double seconds) {
    const Vec3 drift = vec3_sub(problem->target_velocity, problem->carried);
    const Vec3 straight = vec3_moved(drift, vec3_sub(problem->target, problem->origin), 1 / seconds);
    return vec3_raised(straight, problem->ballistics.gravity * seconds / 2);
}

// Well after a shot straight up has fallen past the target for good. A strong wind can carry it back up.
static double latest_seconds(Solver *solver) {
    const AimProblem *problem = &solver->problem;
    if (problem->ballistics.gravity == 0) return AIM_LONGEST_SECONDS;
    if (solver->is_precise && problem->ballistics.drag * vec3_length(problem->ballistics.wind.mean) > 0)
        return AIM_LONGEST_SECONDS;
    double seconds = 0.25;
    while (4 * seconds < AIM_LONGEST_SECONDS) {
        const Trial trial = solver_try(solver, vec3(0, problem->speed, 0), seconds, 0.5);
        if (trial.miss.y < 0 && trial.closing.y < 0) return 2 * seconds;
        seconds *= 1.5;
    }
    return AIM_LONGEST_SECONDS;
}

// Before the shot and the target could meet, with everything in their favour.
static double earliest_seconds(const AimProblem *problem) {
    const double distance = vec3_distance(problem->target, problem->origin);
    const double closing =
        problem->speed + vec3_length(problem->carried) + vec3_length(problem->target_velocity) +
        4 * vec3_length(problem->ballistics.wind.mean) + sqrt(2 * problem->ballistics.gravity * distance);
    return greater(0.9 * distance / closing, 1e-9);
}

static Curve sample_curve(Solver *solver) {
    const double first = earliest_seconds(&solver->problem);
    const double last = greater(latest_seconds(solver), lesser(2 * first, AIM_LONGEST_SECONDS));
    Curve curve;
    curve.count = solver->is_precise ? PRECISE_SAMPLES : SAMPLES;
    const double ratio = sim_pow(last / lesser(first, last / 2), 1.0 / (curve.count - 1));
    double seconds = last;
    for (int i = curve.count - 1; i >= 0; i--) {
        curve.samples[i] = launch_for(solver, seconds, vacuum_launch(&solver->problem, seconds));
        seconds /= ratio;
    }
    return curve;
}

// A lower bound on the speed between before and after, if the curve is convex there: each side's chord is
// extended over the other side. BOUND_MARGIN allows for estimated speeds.
static double get_speed_bound(const Launch *before, const Launch *best, const Launch *after) {
    constexpr double BOUND_MARGIN = 4;
    const double earlier_s = best->seconds - before->seconds, later_s = after->seconds - best->seconds;
    if (!(earlier_s > 0 && later_s > 0)) return -INFINITY;
    return best->speed - BOUND_MARGIN * greater((before->speed - best->speed) * later_s / earlier_s,
                                                (after->speed - best->speed) * earlier_s / later_s);
}

// An upper bound on the change of launch speed that moves the end of a flight by one metre.
static double get_speed_per_metre(const AimProblem *problem, double seconds) {
    const Ballistics *air = &problem->ballistics;
    return 1 / seconds + air->drag * (problem->speed + vec3_length(air->wind.mean)) +
           2 * sqrt(air->drag * air->gravity);
}

// A launch within this of the allowed speed may still hit, given the tolerance and the error of integration.
static double get_speed_slack(const AimProblem *problem, double seconds) {
    return greater(10 * problem->tolerance, DEFAULT_TOLERANCE) * get_speed_per_metre(problem, seconds);
}

// Whether the search for a speed under `enough` can stop after step_count steps. A fast target is within
// reach so briefly that GOLDEN_STEPS may not resolve it, so the search continues until the curve is flat.
static bool is_dip_resolved(const AimProblem *problem, int step_count, const Launch *best, double bound,
                            double enough) {
    const double threshold = enough + get_speed_slack(problem, best->seconds);
    if (enough > 0 && step_count >= MIN_GOLDEN_STEPS && bound > 2 * threshold) return true;
    const bool is_flat =
        best->speed - bound < 0.05 * problem->tolerance * get_speed_per_metre(problem, best->seconds);
    return step_count >= GOLDEN_STEPS && (enough == 0 || isinf(bound) || bound > threshold || is_flat);
}

// Golden-section search for the lowest speed about a sample. It stops early at any speed under `enough`.
static Launch bottom_of_dip(Solver *solver, const Curve *curve, int sample, double enough) {
    Launch before = curve->samples[greater_int(sample - 1, 0)];
    Launch after = curve->samples[lesser_int(sample + 1, curve->count - 1)];
    Launch best = curve->samples[sample];
    for (int i = 0; i < MAX_GOLDEN_STEPS && best.speed > enough; i++) {
        if (is_dip_resolved(&solver->problem, i, &best, get_speed_bound(&before, &best, &after), enough))
            break;
        const bool later = after.seconds - best.seconds > best.seconds - before.seconds;
        const Launch probe = launch_for(
            solver, lerp(best.seconds, later ? after.seconds : before.seconds, 0.382), best.velocity);
        if (probe.speed < best.speed) {
            *(later ? &before : &after) = best;
            best = probe;
        } else {
            *(later ? &after : &before) = probe;
        }
    }
    return best;
}

static bool is_dip(const Curve *curve, int sample) {
    const double speed = curve->samples[sample].speed;
    return isfinite(speed) && speed <= curve->samples[greater_int(sample - 1, 0)].speed &&
           speed <= curve->samples[lesser_int(sample + 1, curve->count - 1)].speed;
}

typedef double Measure(const Launch *launch);
static double speed_of(const Launch *launch) { return launch->speed; }
static double elevation_of(const Launch *launch) { return vec3_elevation(launch->velocity); }

// Bisects between a launch whose measure is under `level` and one whose measure is over it.
static Launch crossing(Solver *solver, Measure *measure, double level, Launch under, Launch over) {
    const double tolerance = solver->problem.tolerance / 4;
    for (int i = 0; i < MOST_HALVINGS; i++) {
        if (vec3_distance(under.velocity, over.velocity) * under.seconds < tolerance) break;
        const Launch middle = launch_for(solver, (under.seconds + over.seconds) / 2, under.velocity);
        *(measure(&middle) <= level ? &under : &over) = middle;
    }
    return under;
}

static Aim at_the_speed(const Solver *solver, Launch launch) {
    return (Aim){true, vec3_scale(vec3_unit(launch.velocity), solver->problem.speed), launch.seconds,
                 solver->steps};
}

// At the very edge of reach the curve only touches the speed, and rounding may leave it just over. Below
// DEFAULT_TOLERANCE the error of integration can exceed the tolerance, so a finer flight measures it.
static bool grazes(Solver *solver, Launch launch, bool is_bottom) {
    // Scaling a launch to the speed can magnify an error by the ratio of its responses across and along it.
    constexpr double MAX_ANISOTROPY = 20;
    const AimProblem *problem = &solver->problem;
    const double slack = is_bottom ? get_speed_slack(problem, launch.seconds) : 0;
    if (!(fabs(launch.speed - problem->speed) < greater(0.01 * problem->speed, slack))) return false;
    const Vec3 velocity = at_the_speed(solver, launch).velocity;
    const Trial trial = solver_try_adaptive(solver, velocity, launch.seconds);
    const double miss = vec3_length(trial.miss);
    if (miss <= problem->tolerance) return true;
    if (miss > DEFAULT_TOLERANCE) return false;
    const Trial finer =
        solver_try(solver, velocity, launch.seconds, solver_stride(solver, problem->tolerance) / 2);
    return miss <= problem->tolerance + MAX_ANISOTROPY * vec3_distance(trial.miss, finer.miss);
}

Aim solver_search(Solver *solver, Arc arc) {
    const Curve curve = sample_curve(solver);
    const double speed = solver->problem.speed;
    const int first = arc == ARC_LOW ? 0 : curve.count - 1, onwards = arc == ARC_LOW ? 1 : -1;
    for (int i = first; i >= 0 && i < curve.count; i += onwards) {
        const Launch previous = curve.samples[i == first ? i : i - onwards];
        const bool was_slow = previous.speed <= speed;
        const bool is_bottom = !was_slow && is_dip(&curve, i);
        const Launch here = is_bottom ? bottom_of_dip(solver, &curve, i, speed) : curve.samples[i];
        if (was_slow != (here.speed <= speed))
            return at_the_speed(solver, crossing(solver, speed_of, speed, was_slow ? previous : here,
                                                 was_slow ? here : previous));
        if (grazes(solver, here, is_bottom)) return at_the_speed(solver, here);
    }
    return (Aim){.steps = solver->steps};
}

static Aim if_allowed(const Solver *solver, Launch launch) {
    if (!(launch.speed <= solver->problem.speed)) return (Aim){.steps = solver->steps};
    return (Aim){true, launch.velocity, launch.seconds, solver->steps};
}

Aim aim_least_speed(const AimProblem *problem) {
    Solver solver = solver_begin(problem);
    const Curve curve = sample_curve(&solver);
    Launch best = {.speed = INFINITY};
    for (int i = 0; i < curve.count; i++) {
        if (!is_dip(&curve, i)) continue;
        const Launch bottom = bottom_of_dip(&solver, &curve, i, 0);
        if (bottom.speed < best.speed) best = bottom;
    }
    return if_allowed(&solver, best);
}

Aim aim_at_elevation(const AimProblem *problem, double elevation_rad) {
    Solver solver = solver_begin(problem);
    const Curve curve = sample_curve(&solver);
    for (int i = 1; i < curve.count; i++) {
        const Launch before = curve.samples[i - 1], after = curve.samples[i];
        const bool was_under = elevation_of(&before) <= elevation_rad;
        if (was_under == (elevation_of(&after) <= elevation_rad)) continue;
        const Aim aim = if_allowed(&solver, crossing(&solver, elevation_of, elevation_rad,
                                                     was_under ? before : after, was_under ? after : before));
        if (aim.reachable) return aim;
    }
    return (Aim){.steps = solver.steps};
}
