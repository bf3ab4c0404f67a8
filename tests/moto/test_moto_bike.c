// The two-wheeler and its assist, on level ground.
#include "ai/pid.h"
#include "modes/moto/drive.h"
#include "modes/moto/pilot.h"
#include "physics/whipple.h"
#include "support.h"

// Table 1 of Meijaard, Papadopoulos, Ruina and Schwab (2007), with springs too stiff to move.
static const BikeSpec BICYCLE = {
    .wheelbase = 1.02,
    .trail = 0.08,
    .rake_rad = 18 * DEGREE,
    .wheels = {{0.3, 2, 0.0603, 0.12}, {0.35, 3, 0.1405, 0.28}},
    .frame = {0.3, -0.9, 85, 9.2, 11, 2.8, 2.4},
    .fork = {0.9, -0.7, 4, 0.05892, 0.06, 0.00708, -0.00756},
    .suspension = {.stiffness = 1e10, .droop = 1, .travel = 1},
    .steering_lock_rad = 1,
    .friction = 2,
    .sliding_friction = 2,
};

static Proximity near_level(const void *world, Vec3 place) { return (Proximity){place.y, {0, 1, 0}}; }

static const BikeWorld LEVEL = {.ground.near = near_level};

typedef struct {
    Machine machine;
    Bike bike;
    Assist assist;
    BikeReading now;
} Rig;

static Rig rig_at(AssistKind kind, double speed, double lean_deg) {
    Rig rig = {.machine = machine_build(), .assist.kind = kind};
    rig.bike = bike_rolling(&rig.machine.model, (Vec3){0}, 0, lean_deg * DEGREE, speed);
    rig.now = bike_read(&rig.bike, &rig.machine.model, &LEVEL.ground);
    return rig;
}

static void rig_tick(Rig *rig, BikeInputs inputs) {
    for (int i = 0; i < SUB_STEPS; i++)
        bike_step(&rig->bike, &rig->machine.model, &inputs, &LEVEL, TICK_SECONDS / SUB_STEPS);
    rig->now = bike_read(&rig->bike, &rig->machine.model, &LEVEL.ground);
}

static void rig_hold(Rig *rig, BikeInputs inputs, double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) rig_tick(rig, inputs);
}

// Returns the greatest lean.
static double rig_ride(Rig *rig, Wishes wishes, double seconds) {
    double most = 0;
    for (int i = 0; i < greater(1, seconds * TICKS_PER_SECOND); i++) {
        const Riding riding = {&rig->machine, &rig->now, MACHINE_TOP_SPEED, false};
        rig_tick(rig, assist_tick(&rig->assist, &riding, &wishes));
        most = greater(most, fabs(rig->now.lean));
    }
    return most;
}

// Whether the lean after a nudge is less in the fourth four seconds than in the second.
static bool bicycle_rights_itself(double speed) {
    const BikeModel model = bike_model(&BICYCLE);
    Bike bike = bike_rolling(&model, (Vec3){0}, 0, 0, speed);
    bike.body.spin.x = 1e-5;
    double peaks[4] = {0};
    for (int step = 0; step < 16 * TICKS_PER_SECOND * SUB_STEPS; step++) {
        bike_step(&bike, &model, &(BikeInputs){0}, &LEVEL, TICK_SECONDS / SUB_STEPS);
        double *peak = &peaks[step / (4 * TICKS_PER_SECOND * SUB_STEPS)];
        *peak = greater(*peak, fabs(quat_rotate(bike.body.root.turn, vec3(0, 0, 1)).y));
    }
    return peaks[3] < peaks[1] && peaks[1] < 1e-3;
}

static double edge_of_stability(double stable, double unstable) {
    assert_true(bicycle_rights_itself(stable));
    assert_false(bicycle_rights_itself(unstable));
    for (int i = 0; i < 10; i++) {
        const double middle = (stable + unstable) / 2;
        *(bicycle_rights_itself(middle) ? &stable : &unstable) = middle;
    }
    return stable;
}

TEST(the_benchmark_bicycle_is_self_stable_between_the_published_speeds) {
    const double weave = edge_of_stability(5, 3.5), capsize = edge_of_stability(5, 7);
    print_message("self-stable from %.3f to %.3f m/s\n", weave, capsize);
    assert_near(weave, 4.2924, 0.02 * 4.2924);
    assert_near(capsize, 6.0243, 0.02 * 6.0243);
}

// Where the stiffness matrix is singular, a steady lean neither grows nor dies away.
TEST(the_linear_model_capsizes_at_the_published_speed) {
    const Whipple w = whipple_of(&BICYCLE);
    const double upright = w.k0[0][0] * w.k0[1][1] - w.k0[0][1] * w.k0[1][0];
    assert_near(sqrt(-GRAVITY * upright / (w.k0[0][0] * w.k2[1][1] - w.k0[1][0] * w.k2[0][1])), 6.0243, 1e-4);
}

TEST(the_machine_has_its_stated_mass_and_balance) {
    const Rig rig = rig_at(ASSIST_PID, 0, 0);
    assert_near(rig.now.bulk.mass, 200, 1e-9);
    assert_near(rig.now.bulk.centre.y, 0.6, 1e-3);
    assert_near(vec3_distance(rig.now.tyres[REAR].at, rig.now.tyres[FRONT].at), 1.4, 1e-9);
}

TEST(pid_and_lqr_recover_twenty_degrees_by_steering_alone) {
    static const double SPEEDS[] = {5, 15, 30};
    for (AssistKind kind = ASSIST_PID; kind <= ASSIST_LQR; kind++)
        for (int i = 0; i < COUNT(SPEEDS); i++) {
            Rig rig = rig_at(kind, SPEEDS[i], 20);
            double last_over = 0;
            for (int tick = 1; tick <= 5 * TICKS_PER_SECOND; tick++) {
                rig_tick(&rig,
                         (BikeInputs){.bars.effort = assist_balance(&rig.assist, &rig.machine, &rig.now)});
                if (fabs(rig.now.lean) > 2 * DEGREE) last_over = tick * TICK_SECONDS;
            }
            print_message("%s at %g m/s: within 2 degrees after %.2f s\n", kind ? "LQR" : "PID", SPEEDS[i],
                          last_over);
            assert_between(last_over, 0.1, 2);
        }
}

TEST(without_assist_or_foot_it_falls_at_one_metre_a_second) {
    Rig rig = rig_at(ASSIST_OFF, 1, 0.5);
    int ticks = 0;
    for (; ticks < 5 * TICKS_PER_SECOND && fabs(rig.now.lean) < 55 * DEGREE; ticks++)
        rig_tick(&rig, (BikeInputs){0});
    print_message("falls in %.2f s\n", ticks * TICK_SECONDS);
    assert_between(ticks * TICK_SECONDS, 0.5, 4);
}

TEST(a_foot_holds_it_up_at_a_standstill) {
    Rig rig = rig_at(ASSIST_OFF, 0, 10);
    rig_ride(&rig, (Wishes){0}, 4);
    assert_near(rig.now.lean, 0, 1 * DEGREE);
}

TEST(pushing_the_bars_left_turns_it_right) {
    Rig rig = rig_at(ASSIST_OFF, 20, 0);
    rig_hold(&rig, (BikeInputs){.bars.effort = -10}, 0.1);
    assert_true(rig.now.steer < 0);
    rig_hold(&rig, (BikeInputs){.bars.effort = -10}, 1.5);
    assert_true(rig.now.lean > 3 * DEGREE && rig.now.yaw_rate > 0 && rig.now.bulk.velocity.z > 0);
}

// m a h / w moves to the front.
TEST(braking_moves_weight_forward) {
    Rig rig = rig_at(ASSIST_PID, 20, 0);
    rig_ride(&rig, (Wishes){.brake = 0.5}, 1.5);
    const double braking = -rig.now.tyres[REAR].traction - rig.now.tyres[FRONT].traction;
    const double moved = (rig.now.tyres[FRONT].load - rig.now.tyres[REAR].load) / 2;
    assert_between(braking, 600, 1400);
    assert_near(moved / (braking * 0.6 / 1.4), 1, 0.2);
}

// tan(lean) = v w / g, a little less for the spinning wheels.
TEST(a_steady_turn_balances_its_lean) {
    Rig rig = rig_at(ASSIST_LQR, 15, 0);
    rig_ride(&rig, (Wishes){.throttle = 0.1, .lean = 0.6}, 5);
    assert_near(rig.now.speed * rig.now.yaw_rate / GRAVITY / tan(rig.now.lean), 1, 0.06);
}

TEST(no_tyre_force_leaves_the_friction_circle) {
    Rig rig = rig_at(ASSIST_OFF, 25, 25);
    double most = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        rig_tick(&rig, (BikeInputs){.bars.effort = 60, .brakes = {900, 900}});
        for (const Vec3 *force = rig.bike.tyre_forces; force < rig.bike.tyre_forces + WHEEL_COUNT; force++)
            if (force->y > 1) most = greater(most, vec3_length(vec3_flat(*force)) / force->y);
    }
    assert_between(most, 1, 1.2 + 1e-9);
}

TEST(full_throttle_passes_thirty_with_the_front_down) {
    Rig rig = rig_at(ASSIST_PID, 0, 0);
    for (int i = 0; i < 70; i++) {
        rig_ride(&rig, (Wishes){.throttle = 1}, 0.1);
        assert_between(rig.now.pitch, -1 * DEGREE, 5 * DEGREE);
    }
    assert_between(rig.now.speed, 30, 34);
}

TEST(pulling_back_lifts_the_front_and_letting_go_brings_it_down) {
    Rig rig = rig_at(ASSIST_PID, 10, 0);
    rig_ride(&rig, (Wishes){.throttle = 1, .pull = 1}, 1.5);
    assert_between(rig.now.pitch, 30 * DEGREE, drive_balance_point(&rig.now));
    rig_ride(&rig, (Wishes){.throttle = 1}, 2);
    assert_true(rig.now.tyres[FRONT].down);
}

TEST(a_wheelie_can_be_started_at_a_governed_top_speed) {
    Rig rig = rig_at(ASSIST_PID, 28, 0);
    for (int tick = 0; tick < 1.5 * TICKS_PER_SECOND; tick++) {
        const Riding riding = {&rig.machine, &rig.now, 28, false};
        rig_tick(&rig, assist_tick(&rig.assist, &riding, &(Wishes){.throttle = 1, .pull = 1}));
    }
    assert_between(rig.now.pitch, 30 * DEGREE, 60 * DEGREE);
}

TEST(no_mix_of_throttle_brake_lean_and_slide_throws_an_assisted_rider) {
    Random random = random_stream(3, 0);
    for (AssistKind kind = ASSIST_PID; kind <= ASSIST_LQR; kind++) {
        Rig rig = rig_at(kind, 0, 0);
        for (int press = 0; press < 300; press++) {
            Wishes keys = {.throttle = random_below(&random, 4) > 0};
            keys.brake = random_below(&random, 6) == 0;
            keys.lean = random_below(&random, 3) - 1;
            keys.trick = random_below(&random, 6) == 0;
            assert_between(rig_ride(&rig, keys, random_between(&random, 0.05, 1.5)), 0, 55 * DEGREE);
        }
    }
}

TEST(speed_control_overshoots_by_under_five_percent) {
    static const double STEPS[][2] = {{0, 5}, {0, 15}, {0, 30}, {15, 20}, {30, 15}};
    double worst = 0;
    for (int i = 0; i < COUNT(STEPS); i++) {
        const double from = STEPS[i][0], to = STEPS[i][1];
        Rig rig = rig_at(ASSIST_PID, from, 0);
        double integral = 0;
        for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
            Wishes wishes = {0};
            pilot_hold_speed(&wishes, &integral, &rig.now, to);
            rig_ride(&rig, wishes, 0);
            worst = greater(worst, (rig.now.speed - to) / (to - from));
        }
        assert_near(rig.now.speed, to, 0.01 * to);
    }
    print_message("overshoot %.1f%% of the step\n", 100 * worst);
    assert_between(worst, 0, 0.05);
}

TEST(a_saturated_pid_does_not_wind_up) {
    const Pid pid = {.proportional = 1, .integral = 10, .low = -1, .high = 1, .most_integral = 100};
    double integral = 0;
    for (int i = 0; i < 1000; i++) assert_near(pid_step(&pid, &integral, 5, 0, 0.01), 1, 0);
    assert_near(pid_step(&pid, &integral, -0.5, 0, 0.01), -0.5, 1e-12);
}

// For x'' = u with unit costs, the continuous regulator's gains are 1 and sqrt(3).
TEST(the_regulator_of_a_double_integrator_is_the_textbook_one) {
    const LqrGains gains = lqr_solve(&(LqrProblem){.states = 2,
                                                   .a = {{0, 1}},
                                                   .b = {0, 1},
                                                   .state_costs = {1, 1},
                                                   .input_cost = 1,
                                                   .step_seconds = 0.001});
    assert_near(gains.of[0], 1, 0.002);
    assert_near(gains.of[1], sqrt(3), 0.003);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_benchmark_bicycle_is_self_stable_between_the_published_speeds),
        cmocka_unit_test(the_linear_model_capsizes_at_the_published_speed),
        cmocka_unit_test(the_machine_has_its_stated_mass_and_balance),
        cmocka_unit_test(pid_and_lqr_recover_twenty_degrees_by_steering_alone),
        cmocka_unit_test(without_assist_or_foot_it_falls_at_one_metre_a_second),
        cmocka_unit_test(a_foot_holds_it_up_at_a_standstill),
        cmocka_unit_test(pushing_the_bars_left_turns_it_right),
        cmocka_unit_test(braking_moves_weight_forward),
        cmocka_unit_test(a_steady_turn_balances_its_lean),
        cmocka_unit_test(no_tyre_force_leaves_the_friction_circle),
        cmocka_unit_test(full_throttle_passes_thirty_with_the_front_down),
        cmocka_unit_test(pulling_back_lifts_the_front_and_letting_go_brings_it_down),
        cmocka_unit_test(a_wheelie_can_be_started_at_a_governed_top_speed),
        cmocka_unit_test(no_mix_of_throttle_brake_lean_and_slide_throws_an_assisted_rider),
        cmocka_unit_test(speed_control_overshoots_by_under_five_percent),
        cmocka_unit_test(a_saturated_pid_does_not_wind_up),
        cmocka_unit_test(the_regulator_of_a_double_integrator_is_the_textbook_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
