// The learned roller: that training teaches it, and how the shipped weights play where they never trained.
#include "modes/skeeball/ai.h"
#include "modes/skeeball/curriculum.h"
#include "modes/skeeball/lanes.h"
#include "modes/skeeball/policy.h"
#include "support.h"

// With no noise and no slip, so that only what was learnt can raise it. Training draws from stream 0.
static double share_holed_on_fresh_lanes(Alley *alley) {
    enum { LANES = 300 };
    int holed = 0, cost = 0;
    for (uint64_t lane = 0; lane < LANES; lane++) {
        const Conditions conditions = skee_lane_draw(alley, random_stream(lane, 1));
        holed += roll_outcome(&conditions, skee_policy_plan(&conditions).throw, &cost) > 0;
    }
    return (double)holed / LANES;
}

TEST(a_short_training_raises_the_score) {
    Stage *stage = test_stage("skeeball", "classic");
    Alley *alley = stage->data;
    trainer_run(&SKEEBALL_CURRICULUM, alley, (Training){.seed = 5, .rounds = 1}, &alley->network);
    assert_between(share_holed_on_fresh_lanes(alley), 0, 0.15);
    trainer_run(&SKEEBALL_CURRICULUM, alley, (Training){.seed = 5, .rounds = 400}, &alley->network);
    assert_between(share_holed_on_fresh_lanes(alley), 0.5, 1);
    stage_free(stage);
}

TEST(one_seed_trains_the_same_weights_on_one_thread_as_on_three) {
    static Network alone, shared;
    trainer_run(&SKEEBALL_CURRICULUM, NULL, (Training){.seed = 2, .rounds = 10, .threads = 1}, &alone);
    trainer_run(&SKEEBALL_CURRICULUM, NULL, (Training){.seed = 2, .rounds = 10, .threads = 3}, &shared);
    assert_memory_equal(alone.weights, shared.weights, sizeof alone.weights);
}

TEST(the_shipped_policy_holes_nineteen_fresh_lanes_in_twenty_with_a_steady_hand) {
    Stage *stage = test_stage("skeeball", "classic");
    assert_between(share_holed_on_fresh_lanes(stage->data), 0.95, 1);
    stage_free(stage);
}

// The pro's means are of `windage sim skeeball --stage ID --seats pro --seed 1001 --matches 60`.
TEST(it_scores_nine_tenths_of_what_the_pro_does_on_every_stage) {
    static const struct {
        const char *id;
        double pro;
    } STAGES[] = {{"classic", 568},   {"long-lane", 413},    {"windy-pier", 537},
                  {"bank-shot", 612}, {"moving-rings", 588}, {"backspin", 579}};
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage("skeeball", STAGES[i].id);
        const double mean = test_mean_score(stage, "learned", 1001, 60);
        expect(mean >= 0.9 * STAGES[i].pro, "%s: %.0f, to the pro's %.0f", STAGES[i].id, mean, STAGES[i].pro);
        stage_free(stage);
    }
}

TEST(it_never_searches_and_is_lost_without_its_weights) {
    Stage *stage = test_stage("skeeball", "classic");
    Match *match = test_match(stage, "learned", 1);
    test_finish(match);
    assert_int_equal(((const RollerBrain *)match->brains[0])->planner.line_count, 0);
    match_free(match);
    ((Alley *)stage->data)->network = (Network){.shape = SKEEBALL_CURRICULUM.shape};
    assert_between(test_mean_score(stage, "learned", 1, 10), 0, 200);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_training_raises_the_score),
        cmocka_unit_test(one_seed_trains_the_same_weights_on_one_thread_as_on_three),
        cmocka_unit_test(the_shipped_policy_holes_nineteen_fresh_lanes_in_twenty_with_a_steady_hand),
        cmocka_unit_test(it_scores_nine_tenths_of_what_the_pro_does_on_every_stage),
        cmocka_unit_test(it_never_searches_and_is_lost_without_its_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
