// Stages with targets that are hard or impossible to reach: what the AI scores, and what the warnings say.
#include "modes/archery/ai.h"
#include "warning_support.h"

#define STAGE(keys) "{\"format\": 1, \"mode\": \"archery\", " keys "}"
#define TIMED_STAGE(movers) STAGE("\"contest\": \"clock\", \"seconds\": 30, \"movers\": [" movers "]")
#define NEAR_MOVER "{\"from\": [30, -5], \"to\": [30, 5], \"speed\": 1}"
#define FAR_STATION "\"stations\": [{\"distance\": 200, \"scale\": 3}]"

static double get_perfect_score(const char *json) {
    Stage *const stage = test_stage_from(json);
    const double score = test_mean_score(stage, "perfect", 1, 1);
    stage_free(stage);
    return score;
}

// A hit takes a mover down for 4 s, and an arrow flies for about 1.1 s, so 60 s allow at most 12 hits.
TEST(perfect_leads_a_mover_through_the_turns_of_a_short_rail) {
    assert_between(
        get_perfect_score(STAGE("\"contest\": \"clock\", \"movers\": [{\"from\": [60, -3], \"to\": [60, 3], "
                                "\"speed\": 4, \"scale\": 2}]")),
        110, 120);
}

TEST(perfect_changes_to_a_bow_that_reaches_the_target) {
    assert_near(get_perfect_score(STAGE(FAR_STATION ", \"bows\": [\"fairground\", \"compound\"]")), 100, 0);
    assert_near(get_perfect_score(STAGE(FAR_STATION ", \"bows\": [\"fairground\"]")), 0, 0);
}

TEST(perfect_aims_at_an_outer_ring_that_scores_more) {
    assert_near(
        get_perfect_score(STAGE("\"stations\": [{}], \"rings\": [{\"radius\": 0.3, \"score\": 1}, "
                                "{\"radius\": 0.4, \"score\": 50}, {\"radius\": 0.6, \"score\": 2}]")),
        500, 0);
}

// The tower is 0.5 m wide and touches the face, so it hides the rings from 10 to 7.
TEST(perfect_shoots_beside_an_obstacle_that_hides_the_centre) {
    assert_between(
        get_perfect_score(STAGE("\"stations\": [{\"distance\": 30}], \"obstacles\": [{\"kind\": \"tower\", "
                                "\"at\": [29.74, 0], \"height\": 9, \"width\": 0.5}]")),
        50, 60);
}

// Calls of the solver dominate the cost of planning.
TEST(movers_out_of_range_end_the_search_without_a_call_of_the_solver) {
    Stage *const stage = test_stage_from(
        STAGE("\"contest\": \"clock\", \"seconds\": 30, \"stations\": [{\"stand\": [128.851, 272.21]}], "
              "\"bows\": [\"compound\", \"longbow\", \"fairground\"], \"wind\": {\"speed\": 5.424, \"from\": "
              "-360}, \"movers\": ["
              "{\"from\": [-400, 400], \"to\": [220.2, 41.7], \"speed\": 8.964, \"scale\": 0.1}, "
              "{\"from\": [-70.668, 400], \"to\": [-316.1, 82.2], \"speed\": 17.311, \"start\": 0.865}, "
              "{\"from\": [209.878, -400], \"to\": [-397.7, 397.7], \"speed\": 7.441, \"height\": 0}]"));
    Match *const match = test_match(stage, "perfect", 1);
    assert_near(test_finish(match).scores[0], 0, 0);
    for (int i = 0; i < 3; i++) {
        const ShotSearch *const search = &((const ArcherBrain *)match->brains[0])->schedule.searches[i];
        assert_true(search->is_done);
        assert_int_equal(search->solved_count, 0);
    }
    match_free(match);
    stage_free(stage);
}

TEST(a_station_that_cannot_be_hit_is_named_with_the_cause) {
    assert_only_warning(STAGE(FAR_STATION ", \"bows\": [\"fairground\", \"compound\"]"), "stations", 0,
                        "out of range of Fairground, in range of Compound");
    assert_only_warning(STAGE("\"stations\": [{}, {\"distance\": [50, 200]}], \"bows\": [\"fairground\"]"),
                        "stations", 1, "at 200 m, no shot can score: out of range of every bow (Fairground)");
    assert_only_warning(
        STAGE("\"stations\": [{\"distance\": 40}], \"obstacles\": [{\"kind\": \"tree\", \"at\": [9, 30], "
              "\"height\": 5}, {\"kind\": \"rock\", \"at\": [40, 0], \"height\": 9, \"width\": 16}]"),
        "stations", 0, "blocked, the nearest to the target by obstacles[1]");
    assert_only_warning(STAGE("\"stations\": [{\"distance\": 100}], \"hills\": [{\"at\": [100, 0], "
                              "\"radius\": 95, \"height\": -25}]"),
                        "stations", 0, "by the sea");
}

TEST(a_mover_that_cannot_be_hit_is_named_with_the_cause) {
    assert_only_warning(TIMED_STAGE(NEAR_MOVER ", {\"from\": [400, 400], \"to\": [390, 400], \"speed\": 1}"),
                        "movers", 1, "out of range of every bow");
    assert_only_warning(TIMED_STAGE("{\"from\": [-30, -5], \"to\": [-30, 5], \"speed\": 1}, " NEAR_MOVER),
                        "movers", 0, "behind the shooting line");
}

TEST(the_built_in_stages_and_lessons_have_no_warnings) {
    assert_no_warnings_in_assets("archery", "stages/archery/*.json");
    assert_no_warnings_in_assets("archery", "school/*.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_leads_a_mover_through_the_turns_of_a_short_rail),
        cmocka_unit_test(perfect_changes_to_a_bow_that_reaches_the_target),
        cmocka_unit_test(perfect_aims_at_an_outer_ring_that_scores_more),
        cmocka_unit_test(perfect_shoots_beside_an_obstacle_that_hides_the_centre),
        cmocka_unit_test(movers_out_of_range_end_the_search_without_a_call_of_the_solver),
        cmocka_unit_test(a_station_that_cannot_be_hit_is_named_with_the_cause),
        cmocka_unit_test(a_mover_that_cannot_be_hit_is_named_with_the_cause),
        cmocka_unit_test(the_built_in_stages_and_lessons_have_no_warnings),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
