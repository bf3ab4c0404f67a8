// Fire control, turrets and shells.
#include "modes/artillery/shell.h"
#include "modes/artillery/turret.h"
#include "sea_trials.h"

// Practice on wide water, so that nothing ends and nothing is in the way.
static const char OPEN_SEA[] =
    BAY_JSON("\"mission\": \"targets\", \"seconds\": 3000, \"size\": [1500, 1500], \"spread\": 0, \"wind\": "
             "{\"speed\": [0, 15], \"shear\": true},"
             "\"seats\": [{\"at\": [0, 0]}], \"craft\": [{\"class\": \"raft\", \"at\": [700, 700]}]");
static const char CLIFF[] =
    BAY_JSON("\"mission\": \"targets\", \"seconds\": 3000, \"spread\": 0, \"wind\": {\"speed\": [0, 15], "
             "\"shear\": false},"
             "\"hills\": [{\"at\": [0, 0], \"radius\": 24, \"flat\": 12, \"height\": 40}],"
             "\"seats\": [{\"class\": \"battery\", \"at\": [0, 0]}], \"craft\": [{\"class\": \"raft\", "
             "\"at\": [190, 140]}]");
static const char RIDGE[] =
    BAY_JSON("\"spread\": 0, \"hills\": [{\"at\": [0, 0], \"radius\": 35, \"height\": 18}]," TWO_BOATS);
static const char CALM[] = BAY_JSON("\"spread\": 0," TWO_BOATS);

// How near the only shell in the air comes to a point, between ticks too.
static double nearest_pass(Trial *trial, Vec3 point) {
    double nearest = INFINITY;
    while (trial->battle->shell_count) {
        const Flight flight = trial->battle->shells[0].flight;
        const double when = vec3_dot(vec3_sub(point, flight.position), flight.velocity) /
                            vec3_dot(flight.velocity, flight.velocity);
        nearest = lesser(
            nearest,
            vec3_distance(vec3_moved(flight.position, flight.velocity, clamp(when, 0, TICK_SECONDS)), point));
        trial_tick(trial);
    }
    return nearest;
}

// A low shot that fire control calls blocked goes by the high arc.
static double worst_miss(const char *json, int shots) {
    Stage *stage = test_stage_from(json);
    Random random = random_stream(3, 0);
    double worst = 0;
    for (int shot = 0; shot < shots; shot++) {
        Trial trial = trial_on(stage, "human", (uint64_t)shot);
        const double bearing = random_between(&random, -PI, PI), range = random_between(&random, 70, 150);
        const double height = random_between(&random, 0, 60), power = random_between(&random, 0.1, 3);
        const Vec3 point = vec3_raised(vec3_scale(vec3_heading(bearing, 0), range), shot % 3 ? height : 0);
        trial.orders[0] = (Orders){{shot % 5 ? 1 : -1, shot % 4 < 2 ? 0.8 : 0.4},
                                   point,
                                   power,
                                   BUTTON_CORRECT_WIND | (shot % 2 ? BUTTON_HIGH_ARC : 0)};
        trial_run(&trial, 1);
        for (int i = 0; i < MAX_TURRETS; i++)
            if (trial.battle->vessels[0].turrets[i].reach == REACH_BLOCKED)
                trial.orders[0].buttons |= BUTTON_HIGH_ARC;
        trial_run(&trial, 1);
        trial_fire(&trial);
        worst = greater(worst, nearest_pass(&trial, point));
        match_free(trial.match);
    }
    stage_free(stage);
    print_message("The worst of %d shots missed by %.3f m\n", shots, worst);
    return worst;
}

TEST(a_turning_boat_hits_still_points_within_10_cm_in_steady_wind_on_either_arc) {
    assert_between(worst_miss(OPEN_SEA, 200), 0, 0.1);
}

TEST(a_battery_hits_points_above_and_below_it_within_10_cm) {
    assert_between(worst_miss(CLIFF, 100), 0, 0.1);
}

static FireOrder order_at(double range, Arc arc) {
    return (FireOrder){.from = {-75, 2, 0}, .target = {range - 75, 0, 0}, .power = USUAL_POWER, .arc = arc};
}

TEST(out_of_range_is_said_just_where_no_elevation_reaches) {
    Trial trial = trial_begin(CALM, "human,human");
    const Ballistics ballistics = ordnance_ballistics(USUAL_POWER, (Wind){0});
    double farthest = 0;
    for (int degrees = 20; degrees < 60; degrees++) {
        Flight flight = {.position = {0, 2, 0},
                         .velocity =
                             vec3_scale(vec3_heading(0, degrees * DEGREE), ordnance_of(USUAL_POWER).speed)};
        while (flight.position.y > 0) flight = flight_step(&ballistics, flight, 0, 0.005);
        farthest = greater(farthest, flight.position.x);
    }
    for (Arc arc = ARC_LOW; arc <= ARC_HIGH; arc++) {
        const FireOrder within = order_at(0.99 * farthest, arc), beyond = order_at(1.01 * farthest, arc);
        assert_int_equal(fire_control_lay(trial.bay, &within).reach, REACH_CLEAR);
        assert_int_equal(fire_control_lay(trial.bay, &beyond).reach, REACH_TOO_FAR);
    }
    trial_end(&trial);
}

TEST(low_shots_at_fighting_ranges_fly_for_two_to_four_seconds) {
    Trial trial = trial_begin(CALM, "human,human");
    for (int range = 140; range <= 220; range += 20) {
        const FireOrder order = order_at(range, ARC_LOW);
        assert_between(fire_control_lay(trial.bay, &order).seconds, 2, 4);
    }
    trial_end(&trial);
}

TEST(the_high_arc_clears_a_ridge_that_blocks_the_low_one_on_less_charge_within_five_seconds) {
    Trial trial = trial_begin(RIDGE, "human,human");
    const FireOrder low = order_at(150, ARC_LOW), high = order_at(150, ARC_HIGH);
    assert_int_equal(fire_control_lay(trial.bay, &low).reach, REACH_BLOCKED);
    assert_between(vec3_length(fire_control_lay(trial.bay, &high).velocity), 0,
                   0.7 * ordnance_of(USUAL_POWER).speed);
    trial.orders[0].aim = vec3(75, 1, 0);
    trial_fire(&trial);
    assert_int_equal(trial_await(&trial, EVENT_BURST).value, STRUCK_LAND);
    trial.orders[0].buttons = BUTTON_HIGH_ARC;
    trial_run(&trial, 1);
    trial_fire(&trial);
    const double fired = battle_seconds(trial.battle);
    assert_int_equal(trial_await(&trial, EVENT_BURST).value, 1);
    assert_between(battle_seconds(trial.battle) - fired, 4, 5);
    assert_near(100 - trial.battle->vessels[1].armour, 1.7 * ordnance_of(USUAL_POWER).damage, 1e-9);
    trial_end(&trial);
}

TEST(turrets_swing_smoothly_within_their_rate_and_arc) {
    Trial trial = trial_begin(CALM, "human,human");
    const Vessel *vessel = &trial.battle->vessels[0];
    Random random = random_stream(4, 0);
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        if (tick % 300 == 0)
            trial.orders[0].aim = vec3_moved(vessel->hull.position, vec3_flat(random_in_ball(&random)), 150);
        const Turret before = vessel->turrets[0];
        trial_tick(&trial);
        assert_between(fabs(vessel->turrets[0].train - before.train) / TICK_SECONDS, 0, 75.001 * DEGREE);
        assert_between(fabs(vessel->turrets[0].train_rate - before.train_rate), 0, 4 * DEGREE);
        assert_between(fabs(vessel->turrets[0].train), 0, 145 * DEGREE);
    }
    trial_end(&trial);
}

TEST(a_salvo_is_every_turret_that_bears_and_singles_are_one_at_a_time) {
    static const struct {
        Vec3 aim;
        int button, shells;
    } CASES[] = {{{50, 0, 0}, BUTTON_SALVO, 3},
                 {{-75, 0, 130}, BUTTON_SALVO, 2},
                 {{-75, 0, -130}, BUTTON_SALVO, 1},
                 {{50, 0, 0}, BUTTON_SINGLE, 1}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Trial trial = trial_begin(CALM, "human,human");
        trial.orders[0].aim = CASES[i].aim;
        trial_run(&trial, 3);
        trial.orders[0].buttons = CASES[i].button;
        trial_run(&trial, 0.25);
        assert_int_equal(trial.battle->shell_count, CASES[i].shells);
        trial_end(&trial);
    }
}

TEST(a_heavier_shell_hurts_more_flies_slower_and_reloads_longer) {
    for (int tenths = 1; tenths < 30; tenths++) {
        const Ordnance light = ordnance_of(tenths / 10.0), heavy = ordnance_of((tenths + 1) / 10.0);
        assert_true(heavy.damage > light.damage && heavy.speed < light.speed &&
                    heavy.reload_seconds > light.reload_seconds);
    }
}

// Of one shell of firepower 2 at the second boat, less what the energy would have been anyway.
static Vec2 damage_and_energy(Vec3 aim) {
    Trial trial = trial_begin(CALM, "human,human");
    trial.battle->vessels[0].energy = trial.battle->vessels[1].energy = 10;
    trial.orders[0].aim = aim;
    trial_fire(&trial);
    trial_await(&trial, EVENT_BURST);
    const Vec2 outcome = {100 - trial.battle->vessels[1].armour,
                          trial.battle->vessels[0].energy - trial.battle->vessels[1].energy};
    trial_end(&trial);
    return outcome;
}

TEST(a_hit_gives_energy_back_and_splash_hurts_less_the_farther_it_falls) {
    const Vec2 direct = damage_and_energy(vec3(75, 1, 0)), near = damage_and_energy(vec3(70, 0, 0));
    const Vec2 farther = damage_and_energy(vec3(67, 0, 0)), wide = damage_and_energy(vec3(60, 0, 0));
    assert_near(direct.x, 3.3, 1e-9);
    assert_near(direct.y, -2 + 3, 1e-9);
    assert_true(direct.x / 2 > near.x && near.x > farther.x && farther.x > 0);
    assert_near(wide.x, 0, 0);
    assert_near(near.y, -2, 1e-9);
}

// Didion's lag rule: the drift is the crosswind times the time that drag has cost.
TEST(uncorrected_wind_drifts_a_shell_by_the_lag_rule) {
    Trial trial = trial_begin(
        BAY_JSON("\"spread\": 0, \"wind\": {\"speed\": 6, \"from\": 90, \"shear\": false}," TWO_BOATS),
        "human,human");
    trial.orders[0].aim = vec3(50, 0, 0);
    const Event fired = trial_fire(&trial);
    const double seconds = battle_seconds(trial.battle), speed = trial.battle->shells[0].flight.velocity.x;
    const Vec3 burst = trial_await(&trial, EVENT_BURST).at;
    assert_near(-burst.z, 6 * (battle_seconds(trial.battle) - seconds - (burst.x - fired.at.x) / speed),
                0.15);
    trial_end(&trial);
}

TEST(a_miss_is_told_along_the_line_of_fire_and_the_targets_course) {
    Trial trial = trial_begin(CALM, "human,human");
    Miss miss = shell_miss(trial.battle, 0, 1, vec3(63, 0, 5));
    assert_true(miss.target == 1 && miss.over == -12 && miss.aside == 5 && !miss.crossing);
    trial.battle->vessels[1].hull.velocity = vec3(0, 0, -8);
    miss = shell_miss(trial.battle, 0, 1, vec3(63, 0, 5));
    assert_true(miss.over == -12 && miss.aside == -5 && miss.crossing);
    trial_end(&trial);
}

TEST(a_line_of_sight_meets_sea_land_or_hull) {
    Trial trial = trial_begin(RIDGE, "human,human");
    trial.battle->vessels[1].hull.heading = PI / 2;
    const Vec3 sea = shell_sight(trial.battle, trial.bay, 0, vec3(-95, 20, 0), vec3_unit(vec3(1, -1, 0)));
    const Vec3 land = shell_sight(trial.battle, trial.bay, 0, vec3(-95, 10, 0), vec3(1, 0, 0));
    const Vec3 hull = shell_sight(trial.battle, trial.bay, 0, vec3(150, 2, 0), vec3(-1, 0, 0));
    assert_near(vec3_distance(sea, vec3(-75, 0, 0)), 0, 0.05);
    assert_near(terrain_height(&trial.bay->land, land), 10, 0.1);
    assert_near(hull.x, 75 + 4.6 / 2, 0.05);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turning_boat_hits_still_points_within_10_cm_in_steady_wind_on_either_arc),
        cmocka_unit_test(a_battery_hits_points_above_and_below_it_within_10_cm),
        cmocka_unit_test(out_of_range_is_said_just_where_no_elevation_reaches),
        cmocka_unit_test(low_shots_at_fighting_ranges_fly_for_two_to_four_seconds),
        cmocka_unit_test(
            the_high_arc_clears_a_ridge_that_blocks_the_low_one_on_less_charge_within_five_seconds),
        cmocka_unit_test(turrets_swing_smoothly_within_their_rate_and_arc),
        cmocka_unit_test(a_salvo_is_every_turret_that_bears_and_singles_are_one_at_a_time),
        cmocka_unit_test(a_heavier_shell_hurts_more_flies_slower_and_reloads_longer),
        cmocka_unit_test(a_hit_gives_energy_back_and_splash_hurts_less_the_farther_it_falls),
        cmocka_unit_test(uncorrected_wind_drifts_a_shell_by_the_lag_rule),
        cmocka_unit_test(a_miss_is_told_along_the_line_of_fire_and_the_targets_course),
        cmocka_unit_test(a_line_of_sight_meets_sea_land_or_hull),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
