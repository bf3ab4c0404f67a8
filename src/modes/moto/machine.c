#include "modes/moto/machine.h"

#include "match/command.h"
#include "physics/whipple.h"

const BikeSpec MACHINE_SPEC = {
    .wheelbase = 1.4,
    .trail = 0.1,
    .rake_rad = 25 * DEGREE,
    .wheels = {{.radius = 0.35, .mass = 15, .ixx = 0.46, .iyy = 0.9},
               {.radius = 0.35, .mass = 15, .ixx = 0.46, .iyy = 0.9}},
    .frame = {.x = 0.6287, .z = -0.6339, .mass = 155, .ixx = 12, .iyy = 25, .izz = 16},
    .fork = {.x = 1.17, .z = -0.75, .mass = 15, .ixx = 0.9, .iyy = 1.0, .izz = 0.35, .ixz = -0.3},
    .rider_mass = 60,
    .suspension = {.stiffness = 16000, .damping = 1900, .droop = 0.06, .travel = 0.19},
    .steering_damper = 6,
    .steering_lock_rad = 42 * DEGREE,
    .friction = 1.2,
    .sliding_friction = 1.0,
    .creep = 0.02,
    .drag_area = 0.3,
};

static const double ENGINE_TORQUE = 150, RED_LINE = 640, LIMITER_SPAN = 0.02; // N m; rad/s; a share of it
static const double GEARS[] = {15, 11, 8.4, 6.8, 5.6};
static const double CLUTCH_TORQUE = 1100; // at the wheel: more than this slips

static const double GAIN_SPEEDS[GAIN_SPEED_COUNT] = {2, 3, 4, 5.5, 7.5, 10, 14, 19, 26, 36};

// By Bryson's rule: each cost is one over the square of what is tolerable.
static const double TOLERABLE[STATE_COUNT] = {[STATE_LEAN] = 0.1,
                                              [STATE_STEER] = 1,
                                              [STATE_LEAN_RATE] = 0.55,
                                              [STATE_STEER_RATE] = 8,
                                              [STATE_LEAN_SUM] = 0.2};
static const double TOLERABLE_TORQUE = 32;

static LqrGains gains_at(const Whipple *bike, double speed) {
    LqrProblem problem = {
        .states = STATE_COUNT, .input_cost = 1 / square(TOLERABLE_TORQUE), .step_seconds = TICK_SECONDS};
    const double determinant = bike->m[0][0] * bike->m[1][1] - square(bike->m[0][1]);
    for (int i = 0; i < 2; i++) {
        double *acceleration = problem.a[STATE_LEAN_RATE + i];
        for (int k = 0; k < 2; k++) {
            const double inverse = (i == k ? bike->m[1 - i][1 - i] : -bike->m[0][1]) / determinant;
            for (int j = 0; j < 2; j++) {
                const double damper = k == 1 && j == 1 ? MACHINE_SPEC.steering_damper : 0;
                acceleration[STATE_LEAN + j] -=
                    inverse * (GRAVITY * bike->k0[k][j] + square(speed) * bike->k2[k][j]);
                acceleration[STATE_LEAN_RATE + j] -= inverse * (speed * bike->c1[k][j] + damper);
            }
            if (k == 1) problem.b[STATE_LEAN_RATE + i] = inverse;
        }
        problem.a[STATE_LEAN + i][STATE_LEAN_RATE + i] = 1;
    }
    problem.a[STATE_LEAN_SUM][STATE_LEAN] = 1;
    for (int i = 0; i < STATE_COUNT; i++) problem.state_costs[i] = 1 / square(TOLERABLE[i]);
    return lqr_solve(&problem);
}

Machine machine_build(void) {
    Machine machine = {.model = bike_model(&MACHINE_SPEC)};
    const Whipple linear = whipple_of(&MACHINE_SPEC);
    for (int i = 0; i < GAIN_SPEED_COUNT; i++) machine.gains[i] = gains_at(&linear, GAIN_SPEEDS[i]);
    return machine;
}

LqrGains machine_gains(const Machine *machine, double speed) {
    int above = 1;
    while (above < GAIN_SPEED_COUNT - 1 && GAIN_SPEEDS[above] < speed) above++;
    const double share = ramp(speed, GAIN_SPEEDS[above - 1], GAIN_SPEEDS[above]);
    LqrGains gains;
    for (int i = 0; i < STATE_COUNT; i++)
        gains.of[i] = lerp(machine->gains[above - 1].of[i], machine->gains[above].of[i], share);
    return gains;
}

Engine machine_engine(double wheel_rate) {
    int gear = 0;
    while (gear < COUNT(GEARS) - 1 && wheel_rate * GEARS[gear] > (1 - LIMITER_SPAN) * RED_LINE) gear++;
    const double revs = clamp(wheel_rate * GEARS[gear] / RED_LINE, 0, 1);
    return (Engine){gear + 1, revs,
                    lesser(ENGINE_TORQUE * GEARS[gear], CLUTCH_TORQUE) * ramp(revs, 1, 1 - LIMITER_SPAN)};
}
