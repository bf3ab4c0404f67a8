// Each crash is attributed to what the rider did.
#include "modes/moto/crash_cause.h"
#include "modes/moto/guide.h"
#include "modes/moto/pilot.h"
#include "moto_support.h"

static const char *const FLAT = MOTO_STAGE("width" : 30, "track" : [ {"kind" : "straight", "length" : 900} ]);
static const char *const TABLE =
    MOTO_STAGE("top_speed" : 27, "track" : [ {"kind" : "jump", "speed" : 26, "angle" : 28} ]);
static const char *const CANYON = MOTO_STAGE(
    "top_speed" : 27, "track" : [ {"kind" : "jump", "speed" : 26, "angle" : 28, "over" : "canyon"} ]);

typedef struct {
    Stage *stage;
    Match *match;
    Rider *rider;
    CrashLog log;
} Ride;

static void step_ride(Ride *ride, Wishes wishes) {
    const Rider before = *ride->rider;
    const Command commands[MAX_SEATS] = {moto_command(&wishes, false)};
    match_tick(ride->match, commands);
    const CrashSample sample = {ride->stage->data, &before, ride->rider, moto_decode_command(commands),
                                ride->match->ticks};
    for (int i = 0; i < ride->match->events.count; i++)
        crash_log_record_event(&ride->log, &sample, &ride->match->events.items[i]);
    crash_log_record_inputs(&ride->log, &sample);
}

// Stops early at a crash.
static void hold_input(Ride *ride, Wishes wishes, double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND && !ride->rider->mishap; i++) step_ride(ride, wishes);
}

static Ride start_ride(const char *json) {
    Ride ride = {.stage = test_stage_from(json)};
    ride.match = test_match(ride.stage, "human", 1);
    ride.rider = ((Moto *)ride.match->state)->riders;
    hold_input(&ride, (Wishes){}, MOTO_READY_TICKS * TICK_SECONDS);
    return ride;
}

static void ride_until_flying(Ride *ride, double speed) {
    double integral = 0;
    while (!rider_is_flying(ride->rider)) {
        assert_true(match_seconds(ride->match) < 60);
        const BikeReading bike = rider_read(ride->rider, ride->stage->data);
        Wishes wishes = {};
        pilot_hold_speed(&wishes, &integral, &bike, speed);
        step_ride(ride, wishes);
    }
}

static void hold_until_down(Ride *ride, Wishes wishes) {
    while (rider_is_flying(ride->rider)) step_ride(ride, wishes);
}

// Frees the ride.
static CrashCause finish_ride(Ride *ride) {
    match_free(ride->match);
    stage_free(ride->stage);
    return ride->log.cause;
}

// Puts the bike in the air over the start, rolling at 15 m/s, as if it had been thrown there.
static void drop_bike(Ride *ride, double height, Quat attitude) {
    const Course *course = ride->stage->data;
    ride->rider->bike = bike_rolling(&course->machine.model, vec3(30, height, 0), 0, 0, 15);
    ride->rider->bike.body.root.turn = attitude;
    ride->rider->air_ticks = HOP_TICKS + 1;
}

TEST(a_wheelie_that_is_held_too_long_is_blamed_on_pulling_back) {
    Ride ride = start_ride(FLAT);
    hold_input(&ride, (Wishes){.throttle = 1}, 1.2);
    hold_input(&ride, (Wishes){.throttle = 1, .pull = 1}, 6);
    assert_int_equal(finish_ride(&ride), CRASH_BACKWARDS_PULLING);
}

TEST(braking_down_a_landing_is_blamed_on_the_brake_and_never_on_pulling_back) {
    int endo_count = 0;
    for (int step = 0; step < 12; step++) {
        Ride ride = start_ride(MOTO_STAGE("track" : [ {"kind" : "jump", "speed" : 21.6, "angle" : 27.3} ]));
        ride_until_flying(&ride, 19.7 + 0.1 * step);
        hold_until_down(&ride, (Wishes){});
        const bool landed = !ride.rider->mishap;
        hold_input(&ride, (Wishes){.brake = 1}, 2);
        const CrashCause cause = finish_ride(&ride);
        if (landed && cause) assert_int_equal(cause, CRASH_FORWARDS_BRAKING);
        endo_count += cause == CRASH_FORWARDS_BRAKING;
    }
    assert_true(endo_count > 0);
}

TEST(the_assist_does_not_brake_a_rider_over_the_bars) {
    Ride ride = start_ride(MOTO_STAGE("track" : [ {"kind" : "jump", "speed" : 20, "angle" : 20} ]));
    const Course *course = ride.stage->data;
    ride.rider->metres = course->jumps[0].lip_metres - 25;
    BikeReading bike = {.speed = 30, .ahead = {1, 0, 0}, .bulk.velocity = {30, 0, 0}};
    assert_true(guide_wishes((Wishes){.throttle = 1}, course, ride.rider, &bike).wishes.brake > 0.5);
    bike.tyres[REAR].gap = 0.1;
    assert_true(guide_wishes((Wishes){.throttle = 1}, course, ride.rider, &bike).wishes.brake == 0);
    finish_ride(&ride);
}

TEST(a_turn_in_the_air_is_blamed_as_too_short_or_too_long) {
    static const struct {
        Wishes keys;
        double delay_s;
        CrashCause expected;
    } CASES[] = {{{.pull = 1}, 1.7, CRASH_TURN_UNFINISHED},   {{.roll = 1}, 1.8, CRASH_TURN_UNFINISHED},
                 {{.spin = 1}, 1.9, CRASH_TURN_UNFINISHED},   {{.roll = 1}, 0.6, CRASH_TILTED_BY_INPUT},
                 {{.spin = 1}, 0.9, CRASH_SIDEWAYS_BY_INPUT}, {{.pull = -1}, 0.5, CRASH_TILTED_BY_INPUT},
                 {{.trick = true}, 0, CRASH_STRETCH_HELD}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Ride ride = start_ride(TABLE);
        ride_until_flying(&ride, 26);
        hold_input(&ride, (Wishes){}, CASES[i].delay_s);
        hold_until_down(&ride, CASES[i].keys);
        const CrashCause cause = finish_ride(&ride);
        expect(cause == CASES[i].expected, "case %d has cause %d", i, cause);
    }
}

TEST(a_superman_that_was_released_too_late_is_not_called_held) {
    Ride ride = start_ride(FLAT);
    drop_bike(&ride, 2, quat_heading(0, 0, 0));
    hold_input(&ride, (Wishes){.trick = true}, 0.6);
    hold_until_down(&ride, (Wishes){});
    assert_int_equal(finish_ride(&ride), CRASH_STRETCH_RELEASED_LATE);
}

TEST(a_crash_without_input_blames_no_input) {
    const struct {
        double height;
        Quat attitude;
        CrashCause expected;
    } cases[] = {{0, quat_heading(0, 0, 150 * DEGREE), CRASH_TILTED},
                 {0.05, quat_heading(90 * DEGREE, 0, 0), CRASH_SIDEWAYS},
                 {20, quat_heading(0, 0, 0), CRASH_HARD}};
    for (int i = 0; i < COUNT(cases); i++) {
        Ride ride = start_ride(FLAT);
        drop_bike(&ride, cases[i].height, cases[i].attitude);
        hold_input(&ride, (Wishes){}, 3);
        assert_false(ride.log.missed_landing);
        const CrashCause cause = finish_ride(&ride);
        expect(cause == cases[i].expected, "case %d has cause %d", i, cause);
    }
}

TEST(a_bike_that_tips_over_by_itself_is_described_by_its_direction) {
    for (int sign = -1; sign <= 1; sign += 2) {
        Ride ride = start_ride(FLAT);
        hold_input(&ride, (Wishes){.throttle = 1}, 1);
        while (!ride.rider->mishap && match_seconds(ride.match) < 6) {
            ride.rider->bike.body.spin.z = 1.5 * sign;
            step_ride(&ride, (Wishes){});
        }
        assert_int_equal(finish_ride(&ride), sign > 0 ? CRASH_BACKWARDS : CRASH_FORWARDS);
    }
}

TEST(the_sea_is_blamed_on_speed_only_after_a_slow_take_off) {
    Ride slow = start_ride(CANYON);
    ride_until_flying(&slow, 13);
    hold_until_down(&slow, (Wishes){});
    assert_true(slow.log.missed_landing);
    assert_int_equal(finish_ride(&slow), CRASH_SEA_TOO_SLOW);

    Ride wide = start_ride(CANYON);
    ride_until_flying(&wide, 26);
    wide.rider->bike.body.velocity = vec3(6, 5, 20);
    hold_until_down(&wide, (Wishes){});
    assert_int_equal(finish_ride(&wide), CRASH_SEA);
}

TEST(an_overshot_jump_is_a_hard_landing_off_its_slope) {
    Ride ride = start_ride(MOTO_STAGE("track" : [
        {"kind" : "straight", "length" : 200}, {"kind" : "jump", "speed" : 24, "angle" : 30},
        {"kind" : "straight", "length" : 100}
    ]));
    ride_until_flying(&ride, 33);
    hold_until_down(&ride, (Wishes){});
    assert_true(ride.log.missed_landing);
    assert_int_equal(finish_ride(&ride), CRASH_HARD_OFF_JUMP);
}

TEST(a_fall_beside_a_plank_is_not_blamed_on_the_plank) {
    Ride ride = start_ride(MOTO_STAGE("width" : 30, "track" : [ {"kind" : "plank", "length" : 100} ]));
    const Course *course = ride.stage->data;
    ride.rider->bike = bike_rolling(&course->machine.model, vec3(60, 0, 10), 0, 60 * DEGREE, 5);
    hold_input(&ride, (Wishes){}, 1);
    assert_int_equal(finish_ride(&ride), CRASH_LEANED);
}

TEST(the_side_of_a_plank_and_a_barrel_are_told_apart) {
    Ride ride = start_ride(MOTO_STAGE("track" : [ {"kind" : "plank", "length" : 100, "height" : 1.5} ]));
    const Course *course = ride.stage->data;
    ride.rider->bike = bike_rolling(&course->machine.model, vec3(60, 0, 5), -PI / 2, 0, 10);
    ride.rider->metres = 60;
    hold_input(&ride, (Wishes){}, 1);
    assert_int_equal(finish_ride(&ride), CRASH_OFF_PLANK);

    ride = start_ride(MOTO_STAGE("track" : [ {"kind" : "straight", "length" : 100, "barrels" : true} ]));
    course = ride.stage->data;
    ride.rider->bike =
        bike_rolling(&course->machine.model, vec3(4, 0, course->obstacles[0].solid.pose.at.z), 0, 0, 10);
    hold_input(&ride, (Wishes){}, 1);
    assert_int_equal(finish_ride(&ride), CRASH_COLLISION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wheelie_that_is_held_too_long_is_blamed_on_pulling_back),
        cmocka_unit_test(braking_down_a_landing_is_blamed_on_the_brake_and_never_on_pulling_back),
        cmocka_unit_test(the_assist_does_not_brake_a_rider_over_the_bars),
        cmocka_unit_test(a_turn_in_the_air_is_blamed_as_too_short_or_too_long),
        cmocka_unit_test(a_superman_that_was_released_too_late_is_not_called_held),
        cmocka_unit_test(a_crash_without_input_blames_no_input),
        cmocka_unit_test(a_bike_that_tips_over_by_itself_is_described_by_its_direction),
        cmocka_unit_test(the_sea_is_blamed_on_speed_only_after_a_slow_take_off),
        cmocka_unit_test(an_overshot_jump_is_a_hard_landing_off_its_slope),
        cmocka_unit_test(a_fall_beside_a_plank_is_not_blamed_on_the_plank),
        cmocka_unit_test(the_side_of_a_plank_and_a_barrel_are_told_apart),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
