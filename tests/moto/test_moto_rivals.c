// The predictive and the learned rider. The benchmark has the same comparisons over many more seeds.
#include "modes/moto/curriculum.h"
#include "modes/moto/ordeal.h"
#include "support.h"

enum { HELD_OUT_SEED = 7001, TRAINING_ROUNDS = 40 };

static Rider ride_out(const Stage *stage, const char *persona, uint64_t seed) {
    Match *match = test_match(stage, persona, seed);
    test_finish(match);
    const Rider rider = ((const Moto *)match->state)->riders[0];
    match_free(match);
    return rider;
}

static void expect_all_seven(const Rider *rider) {
    assert_int_equal(rider->crashes, 0);
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++)
        expect(rider->repertoire.landed[stunt], "no %s", STUNTS[stunt].id);
}

static void note_score(void *context, int round, int rounds, double mean_score) {
    ((double *)context)[4 * (round - 1) / rounds] += 4 * mean_score / rounds;
}

TEST(a_short_training_raises_the_score) {
    static Network network;
    Stage *stage = test_stage("moto", "showcase");
    double quarters[4] = {0};
    trainer_run(&MOTO_CURRICULUM, stage->data, (Training){2, TRAINING_ROUNDS, 2, note_score, quarters},
                &network);
    expect(quarters[3] > quarters[0] + 0.25, "from %g to %g", quarters[0], quarters[3]);
    stage_free(stage);
}

TEST(the_learned_rider_lands_all_seven_on_a_stage_that_it_never_saw) {
    Stage *stage = test_stage("moto", "showcase");
    for (uint64_t seed = HELD_OUT_SEED; seed < HELD_OUT_SEED + 8; seed++) {
        const Rider rider = ride_out(stage, "learned", seed);
        expect_all_seven(&rider);
    }
    stage_free(stage);
}

TEST(with_its_weights_wiped_the_learned_rider_does_no_air_stunt) {
    Stage *stage = test_stage("moto", "showcase");
    Course *course = stage->data;
    course->acrobat = (Network){.shape = course->acrobat.shape};
    const Rider rider = ride_out(stage, "learned", HELD_OUT_SEED);
    assert_true(rider.finished);
    for (Stunt stunt = STUNT_SUPERMAN; stunt < STUNT_COUNT; stunt++)
        assert_int_equal(rider.repertoire.landed[stunt], 0);
    stage_free(stage);
}

TEST(the_predictive_rider_lands_all_seven) {
    Stage *stage = test_stage("moto", "showcase");
    const Rider rider = ride_out(stage, "mpc", HELD_OUT_SEED);
    expect_all_seven(&rider);
    stage_free(stage);
}

TEST(the_predictive_rider_saves_most_jumps_that_throw_the_pid_rider) {
    Stage *stage = test_stage("moto", "canyon");
    const Persona *pid = rules_persona(&MOTO_RULES, "champion"), *mpc = rules_persona(&MOTO_RULES, "mpc");
    int thrown = 0, saved = 0;
    for (uint64_t seed = HELD_OUT_SEED; seed < HELD_OUT_SEED + 40; seed++) {
        if (!ordeal_ride(stage->data, pid, ASSIST_PID, seed).crashed) continue;
        thrown++;
        saved += !ordeal_ride(stage->data, mpc, ASSIST_PID, seed).crashed;
    }
    expect(thrown >= 8 && saved >= 0.8 * thrown, "%d saved of %d", saved, thrown);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_training_raises_the_score),
        cmocka_unit_test(the_learned_rider_lands_all_seven_on_a_stage_that_it_never_saw),
        cmocka_unit_test(with_its_weights_wiped_the_learned_rider_does_no_air_stunt),
        cmocka_unit_test(the_predictive_rider_lands_all_seven),
        cmocka_unit_test(the_predictive_rider_saves_most_jumps_that_throw_the_pid_rider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
