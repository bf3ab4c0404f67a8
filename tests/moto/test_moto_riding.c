// Stunts, crashes and restarts, as a person at the controls meets them.
#include <string.h>

#include "modes/moto/leap.h"
#include "support.h"

#define STAGE(keys) "{\"format\": 1, \"mode\": \"moto\", \"name\": \"Test\", " keys "}"
#define BIG_JUMP "{\"kind\": \"jump\", \"speed\": 26, \"angle\": 28}"

static const char *const FLAT =
    STAGE("\"width\": 30, \"track\": [{\"kind\": \"straight\", \"length\": 900}]");
static const char *const JUMPS = STAGE("\"top_speed\": 27, \"track\": [" BIG_JUMP "," BIG_JUMP "]");

typedef struct {
    Stage *stage;
    Match *match;
    const Rider *rider;
    Event last[MOTO_FINISH + 1];
} Ride;

static void ride_tick(Ride *ride, Wishes wishes, bool restart) {
    const Command commands[MAX_SEATS] = {moto_command(&wishes, restart)};
    match_tick(ride->match, commands);
    for (int i = 0; i < ride->match->events.count; i++)
        ride->last[ride->match->events.items[i].kind] = ride->match->events.items[i];
}

static void hold(Ride *ride, Wishes wishes, double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) ride_tick(ride, wishes, false);
}

static Ride ride_on(Stage *stage) {
    Ride ride = {.stage = stage, .match = test_match(stage, "human", 1)};
    ride.rider = &((const Moto *)ride.match->state)->riders[0];
    hold(&ride, (Wishes){0}, MOTO_READY_TICKS * TICK_SECONDS);
    return ride;
}

static void ride_end(Ride *ride) {
    match_free(ride->match);
    stage_free(ride->stage);
}

static void hold_until(Ride *ride, Wishes wishes, bool flying) {
    while (rider_is_flying(ride->rider) != flying) {
        expect(match_seconds(ride->match) < 60, "never %s", flying ? "took off" : "came down");
        ride_tick(ride, wishes, false);
    }
}

// Rides off the next ramp, holds some keys, lets go, and rides away.
static void jump_holding(Ride *ride, Wishes keys, double seconds) {
    hold_until(ride, (Wishes){.throttle = 1}, true);
    hold(ride, keys, seconds);
    hold_until(ride, (Wishes){.throttle = 1}, false);
    assert_int_equal(ride->rider->repertoire.landed[STUNT_BACKFLIP], 0);
    hold(ride, (Wishes){.throttle = 1}, 1);
}

TEST(holding_the_throttle_lands_the_first_jump_of_the_school_and_the_showcase) {
    static const char *const STAGES[] = {"school", "showcase"};
    for (int i = 0; i < COUNT(STAGES); i++) {
        Ride ride = ride_on(test_stage("moto", STAGES[i]));
        hold(&ride, (Wishes){.throttle = 1}, 7);
        assert_int_equal(ride.rider->repertoire.landed[STUNT_JUMP], 1);
        assert_int_equal(ride.rider->crashes, 0);
        ride_end(&ride);
    }
}

TEST(each_air_stunt_is_known_by_its_motion_and_pays_half_again_for_a_clean_landing) {
    static const struct {
        Wishes keys;
        double seconds;
        Stunt stunt;
        int points;
    } CASES[] = {{{.pull = 0}, 0, STUNT_JUMP, 150},         {{.pull = 1}, 0.3, STUNT_JUMP, 150},
                 {{.trick = true}, 1, STUNT_SUPERMAN, 300}, {{.pull = 1}, 1.2, STUNT_BACKFLIP, 500},
                 {{.spin = -1}, 0.9, STUNT_SPIN, 250},      {{.roll = 1}, 1.1, STUNT_BARREL_ROLL, 400}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Ride ride = ride_on(test_stage_from(JUMPS));
        jump_holding(&ride, CASES[i].keys, CASES[i].seconds);
        assert_int_equal(ride.last[MOTO_STUNT].value, CASES[i].stunt);
        assert_int_equal(rider_score(ride.rider), CASES[i].points * 3 / 2);
        ride_end(&ride);
    }
}

TEST(a_combo_adds_a_quarter_and_a_repeat_pays_half) {
    Ride ride = ride_on(test_stage_from(JUMPS));
    jump_holding(&ride, (Wishes){.trick = true}, 0.9);
    jump_holding(&ride, (Wishes){.trick = true}, 0.9);
    assert_near(ride.last[MOTO_STUNT].strength, 300 * 1.5 * 1.25 * 0.5, 0.5);
    ride_end(&ride);
}

TEST(a_stunt_that_is_not_landed_pays_nothing) {
    Ride ride = ride_on(test_stage_from(JUMPS));
    jump_holding(&ride, (Wishes){.trick = true}, 3);
    assert_int_equal(ride.rider->mishap, MISHAP_STRETCHED);
    assert_int_equal(rider_score(ride.rider), 0);
    ride_end(&ride);
}

TEST(one_key_is_back_at_the_last_checkpoint_at_once) {
    Ride ride = ride_on(test_stage_from(JUMPS));
    jump_holding(&ride, (Wishes){0}, 0);
    hold_until(&ride, (Wishes){.throttle = 1}, true);
    while (!ride.rider->mishap) ride_tick(&ride, (Wishes){.trick = true}, false);
    ride_tick(&ride, (Wishes){0}, true);
    assert_int_equal(ride.rider->mishap, MISHAP_NONE);
    assert_int_equal(ride.rider->crashes, 1);
    assert_between(vec3_distance(ride.rider->bike.body.root.at, ride.last[MOTO_CHECKPOINT].at), 0, 1.5);
    ride_end(&ride);
}

TEST(a_wheelie_pays_when_the_front_is_down_and_loops_if_it_is_held_too_long) {
    Ride ride = ride_on(test_stage_from(FLAT));
    hold(&ride, (Wishes){.throttle = 1}, 1.2);
    hold(&ride, (Wishes){.throttle = 1, .pull = 1}, 0.9);
    assert_int_equal(rider_score(ride.rider), 0);
    hold(&ride, (Wishes){.throttle = 0.3}, 2.5);
    assert_int_equal(rider_score(ride.rider), 100);
    hold(&ride, (Wishes){.brake = 1}, 1.5);
    hold(&ride, (Wishes){.throttle = 1, .pull = 1}, 4.5);
    assert_int_equal(ride.rider->crashes, 1);
    ride_end(&ride);
}

TEST(a_slide_is_a_drift_and_a_plain_turn_is_not) {
    for (int sliding = 0; sliding < 2; sliding++) {
        Ride ride = ride_on(test_stage_from(FLAT));
        hold(&ride, (Wishes){.throttle = 1}, 2);
        hold(&ride, (Wishes){.throttle = 1, .lean = 1, .trick = sliding}, 1);
        hold(&ride, (Wishes){0}, 1.2);
        assert_int_equal(rider_score(ride.rider), sliding ? 80 : 0);
        ride_end(&ride);
    }
}

TEST(with_the_assist_off_a_held_lean_goes_past_the_limit) {
    Ride ride = ride_on(test_stage_from(FLAT));
    hold(&ride, (Wishes){.throttle = 1}, 2);
    MOTO_RULES.set_dial(ride.match->state, ride.stage->data, 0, MOTO_ASSIST_DIAL, ASSIST_OFF);
    hold(&ride, (Wishes){.lean = 1}, 3.4);
    assert_int_equal(ride.rider->mishap, MISHAP_LEANED);
    ride_end(&ride);
}

TEST(the_preview_before_the_ramp_shows_where_the_bike_comes_down) {
    Ride ride = ride_on(test_stage_from(JUMPS));
    const Course *course = ride.stage->data;
    while (ride.rider->metres < course->jumps[0].lip_metres - 3)
        ride_tick(&ride, (Wishes){.throttle = 1}, false);
    Leap leap;
    assert_true(leap_preview(&leap, ride.match->state, course, 0, true));
    jump_holding(&ride, (Wishes){0}, 0);
    assert_int_equal(leap.verdict, ride.last[MOTO_TOUCH_DOWN].value);
    assert_between(vec3_distance(leap.path[leap.count - 1], ride.last[MOTO_TOUCH_DOWN].at), 0, 2.5);
    ride_end(&ride);
}

TEST(riding_straight_on_at_a_bend_misses_its_gate_and_meets_something_solid) {
    Ride ride = ride_on(test_stage_from(
        STAGE("\"track\": [{\"kind\": \"straight\", \"length\": 60, \"gate_width\": 2, \"points\": 70},"
              "{\"kind\": \"turn\", \"angle\": 5, \"radius\": 400, \"gate_width\": 2},"
              "{\"kind\": \"turn\", \"angle\": 20, \"radius\": 500, \"barrels\": true}]")));
    hold(&ride, (Wishes){.throttle = 1}, 9);
    assert_int_equal(ride.rider->next_gate, 2);
    assert_int_equal(rider_score(ride.rider), 70);
    assert_int_equal(ride.last[MOTO_CRASH].value, MISHAP_COLLISION);
    ride_end(&ride);
}

TEST(the_clock_ends_the_ride_of_someone_who_never_moves) {
    Ride ride = ride_on(test_stage("moto", "park"));
    hold(&ride, (Wishes){0}, 31.9);
    assert_false(ride.rider->done);
    hold(&ride, (Wishes){0}, 2.3);
    assert_true(match_standing(ride.match).over);
    assert_int_equal(ride.rider->crashes, 0);
    ride_end(&ride);
}

TEST(a_track_that_cannot_be_ridden_is_refused) {
    assert_non_null(
        strstr(test_stage_refusal(STAGE("\"top_speed\": 20, \"track\": [" BIG_JUMP "]")).text, "top_speed"));
    const Error crossed = test_stage_refusal(STAGE("\"track\": [" BIG_JUMP
                                                   ", {\"kind\": \"turn\", \"angle\": 200, \"radius\": 7},"
                                                   "{\"kind\": \"straight\", \"length\": 100}]"));
    assert_non_null(strstr(crossed.text, "blocks"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_the_throttle_lands_the_first_jump_of_the_school_and_the_showcase),
        cmocka_unit_test(each_air_stunt_is_known_by_its_motion_and_pays_half_again_for_a_clean_landing),
        cmocka_unit_test(a_combo_adds_a_quarter_and_a_repeat_pays_half),
        cmocka_unit_test(a_stunt_that_is_not_landed_pays_nothing),
        cmocka_unit_test(one_key_is_back_at_the_last_checkpoint_at_once),
        cmocka_unit_test(a_wheelie_pays_when_the_front_is_down_and_loops_if_it_is_held_too_long),
        cmocka_unit_test(a_slide_is_a_drift_and_a_plain_turn_is_not),
        cmocka_unit_test(with_the_assist_off_a_held_lean_goes_past_the_limit),
        cmocka_unit_test(the_preview_before_the_ramp_shows_where_the_bike_comes_down),
        cmocka_unit_test(riding_straight_on_at_a_bend_misses_its_gate_and_meets_something_solid),
        cmocka_unit_test(the_clock_ends_the_ride_of_someone_who_never_moves),
        cmocka_unit_test(a_track_that_cannot_be_ridden_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
