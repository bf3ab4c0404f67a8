// Problems from the whole range that `windage aim` accepts, and an integrator to check their answers that
// shares no code with the solver.
#pragma once

#include <math.h>

#include "ai/aim.h"
#include "core/random.h"

static constexpr double MAX_COORDINATE = 1e7;
static constexpr double MAX_SPEED = 1e4;
static constexpr double MAX_WIND = 200;
static constexpr double MAX_GRAVITY = 300;
static constexpr double COMMAND_LINE_TOLERANCE = 1e-5;

static inline Vec3 get_reference_acceleration(const Ballistics *air, Vec3 airspeed) {
    return vec3_raised(vec3_scale(airspeed, -air->drag * vec3_length(airspeed)), -air->gravity);
}

// The position after duration_s, by Kutta's 3/8 rule in the frame of the air. A step is 1/400 of the time
// constant of drag. After 45 time constants of the approach to terminal velocity, the motion is uniform.
static inline Vec3 integrate_reference(const AimProblem *problem, Vec3 launch, double duration_s) {
    const Ballistics *air = &problem->ballistics;
    const double terminal_rate = sqrt(air->drag * air->gravity);
    const double transient_s = lesser(duration_s, 45 / terminal_rate);
    Vec3 position = {}, u = vec3_sub(launch, air->wind.mean);
    for (double remaining_s = transient_s; remaining_s > 0;) {
        const double h = lesser(remaining_s, 0.0025 / (air->drag * vec3_length(u) + terminal_rate));
        const Vec3 a = get_reference_acceleration(air, u), u2 = vec3_moved(u, a, h / 3);
        const Vec3 b = get_reference_acceleration(air, u2), u3 = vec3_moved(vec3_moved(u, a, -h / 3), b, h);
        const Vec3 c = get_reference_acceleration(air, u3),
                   u4 = vec3_moved(u, vec3_add(vec3_sub(a, b), c), h);
        const Vec3 d = get_reference_acceleration(air, u4);
        position = vec3_moved(position, vec3_moved(vec3_add(u, u4), vec3_add(u2, u3), 3), h / 8);
        u = vec3_moved(u, vec3_moved(vec3_add(a, d), vec3_add(b, c), 3), h / 8);
        remaining_s -= h;
    }
    return vec3_moved(vec3_moved(position, u, duration_s - transient_s), air->wind.mean, duration_s);
}

static inline double measure_miss(const AimProblem *problem, const Aim *aim) {
    return vec3_distance(integrate_reference(problem, aim->velocity, aim->seconds),
                         vec3_moved(problem->target, problem->target_velocity, aim->seconds));
}

// Log-uniform from low to high, but 0 and high each one time in six.
static inline double draw_magnitude(Random *random, double low, double high) {
    const int kind = random_below(random, 6);
    const double magnitude = exp(random_between(random, log(low), log(high)));
    return kind == 0 ? 0 : kind == 1 ? high : magnitude;
}

// A vector of one scale in any direction, or with components of independent scales.
static inline Vec3 draw_vector(Random *random, double low, double high) {
    if (random_below(random, 2)) {
        const double scale = draw_magnitude(random, low, high);
        return vec3_scale(random_in_ball(random), scale);
    }
    double components[3];
    for (int i = 0; i < 3; i++) {
        components[i] = draw_magnitude(random, low, high);
        if (random_below(random, 2)) components[i] = -components[i];
    }
    return vec3(components[0], components[1], components[2]);
}

static inline AimProblem draw_problem(Random *random) {
    AimProblem problem = {.tolerance = COMMAND_LINE_TOLERANCE};
    problem.speed = greater(draw_magnitude(random, 0.001, MAX_SPEED), 0.001);
    problem.ballistics.drag = draw_magnitude(random, 1e-9, 1);
    problem.ballistics.gravity = draw_magnitude(random, 0.001, MAX_GRAVITY);
    problem.ballistics.wind.mean = draw_vector(random, 0.01, MAX_WIND);
    problem.target = draw_vector(random, 0.001, MAX_COORDINATE);
    problem.target_velocity = draw_vector(random, 0.001, MAX_SPEED);
    // Some targets drift with a shot at terminal velocity, and so stay near it for a long time.
    const Ballistics *air = &problem.ballistics;
    const Vec3 drifting = vec3_raised(vec3_moved(air->wind.mean, problem.target_velocity, 0.001),
                                      -sqrt(air->gravity / air->drag));
    if (random_below(random, 8) == 0 && vec3_length(drifting) < MAX_SPEED) problem.target_velocity = drifting;
    return problem;
}

// The target passes through the end of a random shot, at intercept_s.
static inline AimProblem draw_reachable_problem(Random *random, double *intercept_s) {
    for (;;) {
        AimProblem problem = draw_problem(random);
        const Vec3 launch = vec3_scale(vec3_unit(random_in_ball(random)), problem.speed);
        *intercept_s = exp(random_between(random, log(0.001), log(AIM_LONGEST_SECONDS)));
        const Vec3 target = vec3_moved(integrate_reference(&problem, launch, *intercept_s),
                                       problem.target_velocity, -*intercept_s);
        problem.target = target;
        if (greater(fabs(target.x), greater(fabs(target.y), fabs(target.z))) <= MAX_COORDINATE)
            return problem;
    }
}
