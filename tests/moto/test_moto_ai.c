// The AI rider on the built-in stages.
#include "moto_support.h"

// docs/moto.md has the figure for a hundred seeds.
TEST(the_champion_lands_all_seven_without_a_crash) {
    Stage *stage = test_stage("moto", "showcase");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const Rider rider = ride_to_end(stage, LEVEL_CHAMPION, seed);
        assert_int_equal(rider.crashes, 0);
        for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) assert_true(rider.repertoire.landed[stunt] > 0);
    }
    stage_free(stage);
}

static void expect_rising_means(Stage *stage, uint64_t seed, int match_count) {
    double previous = 0;
    for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++) {
        const double mean = test_mean_score(stage, MOTO_PERSONAS[level].id, seed, match_count);
        expect(level <= LEVEL_PRO ? mean > previous : mean >= previous, "%s scored %g on %s, after %g",
               MOTO_PERSONAS[level].id, mean, stage->heading.id.text, previous);
        previous = mean;
    }
    stage_free(stage);
}

TEST(mean_scores_rise_level_by_level) {
    static const char *const STAGES[] = {"school", "park", "canyon", "yard", "balance"};
    for (int i = 0; i < COUNT(STAGES); i++) expect_rising_means(test_stage("moto", STAGES[i]), 1, 3);
    expect_rising_means(test_stage("moto", "showcase"), 1, 6);
    expect_rising_means(test_stage("moto", SOURCE_FOLDER "/assets/school/jumps.json"), 1, 6);
}

TEST(mean_scores_rise_on_one_long_jump) {
    expect_rising_means(
        test_stage_from(MOTO_STAGE("track" :
                                   [
                                       {"kind" : "jump", "speed" : 30, "angle" : 30, "over" : "canyon"},
                                       {"kind" : "straight", "length" : 50}
                                   ])),
        101, 20);
}

TEST(a_jump_that_is_too_short_to_count_is_taken_faster) {
    Stage *stage = test_stage_from(MOTO_STAGE("track" : [ {"kind" : "jump", "speed" : 10, "angle" : 10} ]));
    assert_int_equal(ride_to_end(stage, LEVEL_PERFECT, 1).repertoire.landed[STUNT_JUMP], 1);
    stage_free(stage);
}

TEST(a_bend_too_gentle_to_drift_gets_a_wheelie) {
    Stage *stage = test_stage_from(MOTO_STAGE("track" : [ {"kind" : "turn", "angle" : 25, "radius" : 400} ]));
    assert_int_equal(ride_to_end(stage, LEVEL_CHAMPION, 1).repertoire.landed[STUNT_WHEELIE], 1);
    stage_free(stage);
}

TEST(a_stunt_in_a_bend_does_not_cost_the_gate_at_its_end) {
    Stage *stage = test_stage_from(MOTO_STAGE(
        "top_speed" : 26,
        "track" : [ {"kind" : "turn", "angle" : -50, "radius" : 214, "gate_width" : 1.8, "points" : 1000} ]));
    const Rider rider = ride_to_end(stage, LEVEL_PERFECT, 1);
    assert_int_equal(rider.repertoire.landed[STUNT_WHEELIE], 1);
    assert_int_equal(rider.gates, 1);
    stage_free(stage);
}

TEST(a_wheelie_is_ended_in_time_to_brake_and_to_be_paid) {
    static const char *const STAGES[] = {
        MOTO_STAGE("width" : 5, "track" :
                   [
                       {"kind" : "straight", "length" : 170},
                       {"kind" : "turn", "angle" : 180, "radius" : 8, "barrels" : true}
                   ]),
        MOTO_STAGE("seconds" : 5.5, "track" : [ {"kind" : "straight", "length" : 280} ])};
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage_from(STAGES[i]);
        const Rider rider = ride_to_end(stage, LEVEL_PERFECT, 1);
        assert_int_equal(rider.repertoire.landed[STUNT_WHEELIE], 1);
        assert_int_equal(rider.restarts, 0);
        stage_free(stage);
    }
}

TEST(the_predictive_and_learned_riders_land_double_turns) {
    static const char *const PERSONAS[] = {"mpc", "learned"};
    Stage *stage = test_stage("moto", "canyon");
    for (int i = 0; i < COUNT(PERSONAS); i++) {
        Match *match = test_match(stage, PERSONAS[i], 1);
        const Rider *rider = ((const Moto *)match->state)->riders;
        double turn_count = 0;
        while (!rider->done) {
            match_tick(match, nullptr);
            for (Stunt stunt = STUNT_BACKFLIP; stunt < STUNT_COUNT; stunt++)
                turn_count = greater(turn_count, rider->repertoire.owed[stunt]);
        }
        expect(turn_count >= 2 && rider->crashes == 0, "%s: %g turns, %d crashes", PERSONAS[i], turn_count,
               rider->crashes);
        match_free(match);
    }
    stage_free(stage);
}

TEST(every_level_finishes_every_stage) {
    Shelf shelf = library_shelf(games_find(GAMES, "moto"));
    assert_int_equal(shelf.count, 6);
    for (int i = 0; i < shelf.count; i++) {
        Stage *stage = test_stage("moto", shelf.entries[i].path);
        for (Level level = LEVEL_ROOKIE; level <= LEVEL_CHAMPION; level++) {
            const Rider rider = ride_to_end(stage, level, 20);
            expect(rider.finished && rider_score(&rider) > 0, "%s on %s", MOTO_PERSONAS[level].id,
                   stage->heading.id.text);
        }
        stage_free(stage);
    }
    shelf_free(&shelf);
}

// With these seeds its first reading of the wind puts it in the canyon every time.
TEST(a_rookie_learns_the_wind_from_its_crashes) {
    Stage *stage = test_stage("moto", "canyon");
    static const uint64_t SEEDS[] = {32, 70};
    for (int i = 0; i < COUNT(SEEDS); i++) {
        const Rider rider = ride_to_end(stage, LEVEL_ROOKIE, SEEDS[i]);
        assert_true(rider.finished);
        assert_between(rider.crashes, 3, 6);
    }
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mean_scores_rise_on_one_long_jump),
        cmocka_unit_test(a_jump_that_is_too_short_to_count_is_taken_faster),
        cmocka_unit_test(a_bend_too_gentle_to_drift_gets_a_wheelie),
        cmocka_unit_test(a_stunt_in_a_bend_does_not_cost_the_gate_at_its_end),
        cmocka_unit_test(a_wheelie_is_ended_in_time_to_brake_and_to_be_paid),
        cmocka_unit_test(the_predictive_and_learned_riders_land_double_turns),
        cmocka_unit_test(the_champion_lands_all_seven_without_a_crash),
        cmocka_unit_test(mean_scores_rise_level_by_level),
        cmocka_unit_test(a_rookie_learns_the_wind_from_its_crashes),
        cmocka_unit_test(every_level_finishes_every_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
