#include "ai/aim_trial.h"

// How the step length follows from the tolerance. The weights were fitted to the worst case of a wide random
// sample; the tests hold them against a fine integrator.
static const struct {
    double error_scale, longest_stride;
    double turning_weight, shear_weight;
} STEP = {.error_scale = 65, .longest_stride = 0.8, .turning_weight = 1.25, .shear_weight = 0.25};

// In uniform air, the velocity approaches terminal velocity as exp(-sqrt(k g) t). After this many units of
// 1 / turning rate the remainder is e^-32, and the rest of the flight is a straight line.
static constexpr double TRANSIENT_DURATION = 40;

// An adaptive trial starts at COARSE_STRIDE, and is refined until its error is RELATIVE_ACCURACY of its miss.
static constexpr double COARSE_STRIDE = 0.3;
static constexpr double RELATIVE_ACCURACY = 1e-5;

Solver solver_begin(const AimProblem *problem) {
    Solver solver = {.problem = *problem};
    solver.problem.ballistics.wind.gusts = 0;
    if (!(problem->tolerance > 0)) solver.problem.tolerance = DEFAULT_TOLERANCE;
    solver.is_precise = solver.problem.tolerance < DEFAULT_TOLERANCE;
    return solver;
}

// The air's hold on the shot, per metre. A lift coefficient never passes 1 / 2.32.
static double grip(const Ballistics *ballistics) { return ballistics->drag + ballistics->lift / 2.32; }

// The only length in the problem is 1 / k, so a fourth-order rule errs by about stride^4 / k. A launch far
// above terminal speed gathers that error several times over as it slows.
double solver_stride(const Solver *solver, double tolerance) {
    const AimProblem *problem = &solver->problem;
    const double k = grip(&problem->ballistics);
    if (k == 0) return 1;
    const double wind_speed = solver->is_precise ? vec3_length(problem->ballistics.wind.mean) : 0;
    const double over_terminal =
        (problem->speed + wind_speed) * sqrt(k / (problem->ballistics.gravity + 1e-9));
    return lesser(STEP.longest_stride,
                  sqrt(sqrt(STEP.error_scale * tolerance * k / clamp(over_terminal / 2.5, 1, 10))));
}

// How the end of a flight answers a change in each component of the launch velocity.
typedef struct {
    Vec3 position[3], velocity[3];
} Response;

// Linearised, drag damps a change of velocity at the rate k |u| across the airflow u, and twice that along
// it. Lift and shear are left out: a slightly wrong response slows Newton's method but cannot bias it.
static inline void respond(Response *response, Vec3 through_air, double drag, double step) {
    const double speed_squared = vec3_dot(through_air, through_air) + 1e-30;
    const double x = drag * sqrt(speed_squared) * step;
    const double kept = 1 / (1 + x * (1 + x * (0.5 + x / 6))); // e^-x
    const double mean_kept = (1 + kept) / 2 - x * (1 - kept) / 12;
    const Vec3 along = vec3_scale(through_air, (kept - 1) / speed_squared);
    for (int i = 0; i < 3; i++) {
        const Vec3 before = response->velocity[i];
        const double share = vec3_dot(before, through_air);
        const Vec3 halfway = vec3_moved(before, along, share * (0.5 - x / 12));
        response->position[i] = vec3_moved(response->position[i], halfway, mean_kept * step);
        response->velocity[i] = vec3_scale(vec3_moved(before, along, share), kept);
    }
}

// The launch change that moves the end of the flight by `-shift`, by Cramer's rule.
static Vec3 undo(const Response *response, Vec3 shift) {
    const Vec3 *column = response->position;
    const Vec3 first = vec3_cross(column[1], column[2]);
    const Vec3 scaled = vec3(vec3_dot(first, shift), vec3_dot(vec3_cross(column[2], column[0]), shift),
                             vec3_dot(vec3_cross(column[0], column[1]), shift));
    return vec3_scale(scaled, -1 / vec3_dot(first, column[0]));
}

// A step lasts `stride` of the time in which the forces change: by slowing, by turning under gravity, and by
// climbing through shear. So steps are long, and longest where the shot is slow and high.
Trial solver_try(Solver *solver, Vec3 velocity, double seconds, double stride) {
    const AimProblem *problem = &solver->problem;
    const Ballistics ballistics = problem->ballistics;
    const double k = grip(&ballistics), turning = STEP.turning_weight * sqrt(k * ballistics.gravity) + 1e-9;
    const bool sheared = k > 0 && !wind_is_uniform(&ballistics.wind);
    Flight flight = {problem->origin, vec3_add(velocity, problem->carried), problem->spin};
    Response response = {.velocity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 through_air = flight_through_air(&ballistics.wind, flight.position, flight.velocity, 0);
    const double transient =
        sheared || ballistics.lift != 0 ? seconds : lesser(seconds, TRANSIENT_DURATION / turning);
    for (double left = transient; left > 0; solver->steps++) {
        double rate = k * vec3_length(through_air) + turning;
        if (sheared)
            rate += STEP.shear_weight * (fabs(flight.velocity.y) + 2) /
                    (fabs(flight.position.y - ballistics.wind.ground) + 0.5);
        const double step = lesser(left, stride / rate);
        flight = flight_step(&ballistics, flight, 0, step);
        const Vec3 before = through_air;
        through_air = flight_through_air(&ballistics.wind, flight.position, flight.velocity, 0);
        respond(&response, vec3_lerp(before, through_air, 0.5), ballistics.drag, step);
        left -= step;
    }
    if (transient < seconds)
        flight.position = vec3_moved(flight.position, flight.velocity, seconds - transient);
    const Vec3 miss =
        vec3_sub(flight.position, vec3_moved(problem->target, problem->target_velocity, seconds));
    const Vec3 closing = vec3_sub(flight.velocity, problem->target_velocity);
    return (Trial){miss, undo(&response, miss), undo(&response, closing), closing};
}

Trial solver_try_adaptive(Solver *solver, Vec3 velocity, double seconds) {
    const double exact_stride = solver_stride(solver, solver->problem.tolerance);
    double stride = solver->is_precise ? greater(COARSE_STRIDE, exact_stride) : exact_stride;
    for (;;) {
        const Trial trial = solver_try(solver, velocity, seconds, stride);
        if (stride <= exact_stride) return trial;
        const double required_stride = solver_stride(solver, RELATIVE_ACCURACY * vec3_length(trial.miss));
        if (!(stride > required_stride)) return trial;
        stride = greater(required_stride / 2, exact_stride);
    }
}

// Above the knee speed c, the distance flown through the air grows as ln(1 + |u| / c) with the launch
// airspeed u, and a linear correction overshoots. So it is applied to u's direction times that logarithm, in
// which the flight is nearly linear. Beyond MAX_EXPONENT the inverse continues along its tangent, to stay
// finite.
Vec3 solver_correct_launch(const Solver *solver, Vec3 velocity, double seconds, Vec3 mend) {
    constexpr double MAX_EXPONENT = 20;
    const AimProblem *problem = &solver->problem;
    const Ballistics *air = &problem->ballistics;
    if (!solver->is_precise || air->drag == 0) return vec3_add(velocity, mend);
    const Vec3 air_velocity = vec3_sub(air->wind.mean, problem->carried),
               u = vec3_sub(velocity, air_velocity);
    const double knee = 1 / (air->drag * seconds) + sqrt(air->gravity / air->drag);
    const double airspeed = vec3_length(u);
    if (airspeed < 0.01 * knee || vec3_length(mend) < 0.01 * knee) return vec3_add(velocity, mend);
    const Vec3 direction = vec3_unit(u);
    const double radial = vec3_dot(mend, direction), logarithm = sim_log(1 + airspeed / knee);
    const Vec3 corrected = vec3_moved(vec3_scale(direction, logarithm + radial / (knee + airspeed)),
                                      vec3_moved(mend, direction, -radial), logarithm / airspeed);
    const double exponent = vec3_length(corrected);
    const double growth = sim_exp(lesser(exponent, MAX_EXPONENT)) * (1 + greater(exponent - MAX_EXPONENT, 0));
    return vec3_moved(air_velocity, vec3_unit(corrected), knee * (growth - 1));
}
