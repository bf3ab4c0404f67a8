// Collisions, the radar, the storm, each mission, and stage files.
#include <string.h>

#include "modes/artillery/mission.h"
#include "modes/artillery/radar.h"
#include "sea_trials.h"
#include "store/replay.h"

TEST(the_arenas_edge_stops_and_hurts) {
    Trial trial = trial_begin(BAY_JSON(TWO_BOATS), "human,human");
    trial.orders[0].helm.throttle = 1;
    assert_int_equal(trial_await(&trial, EVENT_BUMP).value, STRUCK_LAND);
    assert_between(trial.battle->vessels[0].armour, 80, 95);
    trial_run(&trial, 10);
    assert_between(trial.battle->vessels[0].hull.position.z, 135, 150);
    trial_end(&trial);
}

TEST(ramming_hurts_both) {
    Trial trial = trial_begin(BAY_JSON(TWO_BOATS), "human,human");
    trial.battle->vessels[0].hull.heading = 0;
    trial.orders[0].helm.throttle = 1;
    trial_await(&trial, EVENT_BUMP);
    assert_between(trial.battle->vessels[0].armour, 80, 95);
    assert_near(trial.battle->vessels[1].armour, trial.battle->vessels[0].armour, 0);
    trial_end(&trial);
}

// The beam starts along +X and turns at 240 degrees a second.
TEST(the_radar_knows_a_boat_only_from_when_the_beam_crosses_it) {
    Trial trial = trial_begin(BAY_JSON(TWO_BOATS), "human,human");
    const Contact *contact = &trial.battle->radars[1].contacts[0];
    trial.orders[0].helm.throttle = 1;
    trial_run(&trial, 0.7);
    assert_false(contact->known);
    trial_run(&trial, 0.1);
    assert_true(contact->known);
    const Vec3 found = contact->position;
    trial_run(&trial, 1.3);
    assert_near(vec3_distance(contact->position, found), 0, 0);
    assert_between(vec3_distance(trial.battle->vessels[0].hull.position, found), 5, 15);
    trial_end(&trial);
}

TEST(the_storm_ends_a_stalemate_for_the_boat_nearer_its_eye) {
    Trial trial = trial_begin(
        BAY_JSON("\"storm\": {\"eye\": [40, 0], \"begins\": 5, \"takes\": 30}," TWO_BOATS), "human,human");
    trial_run(&trial, 15);
    assert_near(trial.battle->vessels[0].armour, 100, 0);
    assert_int_equal(test_finish(trial.match).winner, 1);
    assert_between(match_seconds(trial.match), 35, 75);
    trial_end(&trial);
}

#define CONVOY_JSON                                                                                          \
    BAY_JSON(                                                                                                \
        "\"mission\": \"escort\"," TWO_BOATS                                                                 \
        ", \"craft\": [{\"class\": \"freighter\", \"at\": [0, -90], \"route\": [[0, 0]], \"speed\": 6}]")

TEST(escorts_win_when_the_convoy_arrives_and_raiders_when_it_sinks) {
    for (int sunk = 0; sunk < 2; sunk++) {
        Trial trial = trial_begin(CONVOY_JSON, "human,human");
        if (sunk) battle_hurt(trial.battle, 2, 1, 1000, &trial.match->events);
        assert_int_equal(test_finish(trial.match).winner, sunk);
        assert_int_equal(mission_convoy(trial.battle, trial.bay).safe, !sunk);
        assert_between(match_seconds(trial.match), 0, 25);
        trial_end(&trial);
    }
}

TEST(shells_do_not_hurt_a_team_mate) {
    Trial trial = trial_begin(CONVOY_JSON, "human,human");
    trial.orders[0].aim = vec3(0, 2, -80);
    trial_fire(&trial);
    assert_int_equal(trial_await(&trial, EVENT_BURST).value, 2);
    assert_near(trial.battle->vessels[2].armour, VESSEL_DESIGNS[CLASS_FREIGHTER].armour, 0);
    trial_end(&trial);
}

TEST(a_wave_comes_on_time_and_fires_and_the_defence_ends_with_the_last_of_it) {
    Trial trial = trial_begin(BAY_JSON("\"mission\": \"defend\", \"seats\": [{\"at\": [0, 0]}], \"craft\": "
                                       "[{\"class\": \"launch\", \"at\": [100, 0], \"arrives\": 4}]"),
                              "human");
    trial_await(&trial, EVENT_ARRIVE);
    assert_near(match_seconds(trial.match), 4, 0.01);
    assert_int_equal(trial_await(&trial, EVENT_DAMAGE).value, 0);
    assert_false(trial.battle->decided);
    battle_hurt(trial.battle, 1, 0, 1000, &trial.match->events);
    trial_run(&trial, 4.1);
    assert_true(match_standing(trial.match).over &&
                trial.battle->winning_team == trial.battle->vessels[0].team);
    trial_end(&trial);
}

TEST(targets_come_back_and_sail_at_the_speed_on_the_dial) {
    Trial trial = trial_on(test_stage("artillery", "duel"), "human", 1);
    const Vessel *raft = &trial.battle->vessels[1], *barge = &trial.battle->vessels[2];
    trial.match->rules->set_dial(trial.battle, trial.bay, 0, DIAL_TARGET_SPEED, 10);
    battle_hurt(trial.battle, 1, 0, 1000, &trial.match->events);
    assert_int_equal(trial_await(&trial, EVENT_ARRIVE).value, 1);
    assert_near(raft->armour, vessel_design(raft)->armour, 0);
    assert_near(vec3_length(barge->hull.velocity), 10, 0.2);
    trial_end(&trial);
}

// One seat drags its aim every tick, as a mouse does, and fires all it can. Both are kept afloat.
TEST(three_minutes_of_a_duel_record_in_under_500_kib) {
    Trial trial = trial_on(test_stage("artillery", "duel"), "human,champion", 1);
    Recorder recorder;
    recorder_begin(&recorder, trial.stage, trial.match);
    while (match_seconds(trial.match) < 180) {
        const Vec3 hand = noise_at(1, 2 * match_seconds(trial.match), 0.5);
        trial.orders[0] = (Orders){{1, round(hand.y)},
                                   vec3_moved(trial.battle->vessels[1].hull.position, hand, 25),
                                   1,
                                   BUTTON_SALVO};
        trial.battle->vessels[0].armour = trial.battle->vessels[1].armour = 100;
        trial_tick(&trial);
        recorder_tick(&recorder, trial.match);
    }
    Replay replay = recorder_end(&recorder, trial.match);
    print_message("%d KiB before it is deflated\n", (replay.commands.count + replay.keyframes.count) / 1024);
    assert_between((double)(replay.commands.count + replay.keyframes.count), 1, 500 * 1024);
    replay_free(&replay);
    trial_end(&trial);
}

TEST(a_stage_that_cannot_be_played_is_refused_by_its_key) {
    static const char *const CASES[][2] = {
        {BAY_JSON("\"seats\": [{\"at\": [0, 0]}]"), "seats: expected a list of 2"},
        {BAY_JSON("\"seats\": [{\"at\": [0, 0]}, {\"at\": [5, 0]}]"), "seats[1].at: expected a place clear"},
        {BAY_JSON("\"seats\": [{\"at\": [0, 0]}, {\"at\": [300, 0]}]"), "seats[1].at: expected open water"},
        {BAY_JSON("\"seats\": [{\"at\": [0, 0]}, {\"at\": [50, 0], \"team\": 1}]"), "seats[1].team"},
        {BAY_JSON("\"seats\": [{\"at\": [0, 0], \"class\": \"barge\"}, {\"at\": [50, 0]}]"),
         "seats[0].class"},
        {BAY_JSON("\"seats\": [{\"at\": [0, 0], \"class\": \"battery\"}, {\"at\": [50, 0]}]"), "on land"},
        {BAY_JSON(TWO_BOATS ", \"hills\": [{\"at\": [75, 0], \"radius\": 30, \"height\": 9}]"),
         "seats[1].at"},
        {BAY_JSON(TWO_BOATS ", \"craft\": [{\"class\": \"barge\", \"at\": [0, 0], \"route\": [[0, 400]]}]"),
         "craft[0].route[0]"},
        {BAY_JSON(TWO_BOATS ", \"craft\": [{\"class\": \"raft\", \"at\": [0, 0], \"route\": [[0, 40]]}]"),
         "cannot move"},
        {BAY_JSON(TWO_BOATS ", \"mission\": \"escort\", \"craft\": [{\"class\": \"raft\", \"at\": [0, 0]}]"),
         "freighter"},
        {BAY_JSON(TWO_BOATS ", \"storm\": {\"eye\": [500, 0]}"), "storm.eye"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const Error error = test_stage_refusal(CASES[i][0]);
        expect(strstr(error.text, CASES[i][1]), "case %d: %s", i, error.text);
    }
}

// A replay's keyframe may hold any values within the ranges.
TEST(any_legal_state_is_safe_to_tick) {
    Stage *stage = test_stage("artillery", "convoy");
    Random random = random_stream(5, 0);
    for (int round = 0; round < 40; round++) {
        Match *match = test_match(stage, "human,human,human", 1);
        for (const Field *field = match->fields.entries; field < match->fields.entries + match->fields.count;
             field++) {
            const double share = clamp(random_between(&random, -0.3, 1.3), 0, 1),
                         value = lerp(field->low, field->high, share);
            uint64_t bits = (uint64_t)(int64_t)value;
            if (field->kind == FIELD_REAL) memcpy(&bits, &value, sizeof bits);
            if (random_below(&random, 3) == 0) field_set(field, match->state, bits);
        }
        for (int i = 0; i < 30; i++) match_tick(match, NULL);
        const Battle *battle = match->state;
        for (int i = 0; i < battle->vessel_count; i++)
            assert_true(isfinite(vec3_length(battle->vessels[i].hull.position) +
                                 battle->vessels[i].turrets[0].elevation));
        match_free(match);
    }
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arenas_edge_stops_and_hurts),
        cmocka_unit_test(ramming_hurts_both),
        cmocka_unit_test(the_radar_knows_a_boat_only_from_when_the_beam_crosses_it),
        cmocka_unit_test(the_storm_ends_a_stalemate_for_the_boat_nearer_its_eye),
        cmocka_unit_test(escorts_win_when_the_convoy_arrives_and_raiders_when_it_sinks),
        cmocka_unit_test(shells_do_not_hurt_a_team_mate),
        cmocka_unit_test(a_wave_comes_on_time_and_fires_and_the_defence_ends_with_the_last_of_it),
        cmocka_unit_test(targets_come_back_and_sail_at_the_speed_on_the_dial),
        cmocka_unit_test(three_minutes_of_a_duel_record_in_under_500_kib),
        cmocka_unit_test(a_stage_that_cannot_be_played_is_refused_by_its_key),
        cmocka_unit_test(any_legal_state_is_safe_to_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
