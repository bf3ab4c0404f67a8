// Stages with holes that are hard or impossible to reach: what the AI scores, and what the warnings say.
#include "archery/warning_support.h"

#define STAGE(keys) "{\"format\": 1, \"mode\": \"skeeball\", " keys "}"
#define BEACH "\"housing\": \"beach\", \"board\": {\"length\": 12, \"width\": 20}, "
#define NEAR_HOLE "{\"value\": 10, \"at\": [1.2, 0], \"radius\": 0.3}"
#define FAR_HOLE(right) ", {\"value\": 100, \"at\": [10, " #right "], \"radius\": 0.15}"

TEST(perfect_plays_the_one_hole_in_range_among_nine_richer_ones) {
    Stage *const stage = test_stage_from(STAGE(BEACH "\"holes\": [" NEAR_HOLE FAR_HOLE(-2) FAR_HOLE(-1.5)
                                                   FAR_HOLE(-1) FAR_HOLE(-0.5) FAR_HOLE(0) FAR_HOLE(0.5)
                                                       FAR_HOLE(1) FAR_HOLE(1.5) FAR_HOLE(2) "]"));
    assert_near(test_mean_score(stage, "perfect", 1, 1), 90, 0);
    stage_free(stage);
}

TEST(a_hole_that_cannot_be_hit_is_named_with_the_cause) {
    assert_only_warning(STAGE(BEACH "\"holes\": [" NEAR_HOLE FAR_HOLE(0) "]"), "holes", 1,
                        "out of range: the hardest throw, 6.2 m/s");
    assert_only_warning(STAGE(BEACH "\"holes\": [" NEAR_HOLE ", {\"value\": 50, \"at\": [1, 9]}]"), "holes",
                        1, "too far to the side");
    assert_only_warning(
        STAGE(BEACH
              "\"holes\": [" NEAR_HOLE ", {\"value\": 50, \"at\": [2, 0]}], "
              "\"rings\": [{\"at\": [2, 0], \"radius\": 0.08, \"height\": 1}], \"lane\": {\"hop\": 30}"),
        "holes", 1, "blocked: the direct throw strikes a ring");
}

TEST(the_built_in_stages_have_no_warnings) {
    assert_no_warnings_in_assets("skeeball", "stages/skeeball/*.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_plays_the_one_hole_in_range_among_nine_richer_ones),
        cmocka_unit_test(a_hole_that_cannot_be_hit_is_named_with_the_cause),
        cmocka_unit_test(the_built_in_stages_have_no_warnings),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
