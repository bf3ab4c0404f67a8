// Messages for documented keys that do not apply to the stage's housing.
#include <string.h>

#include "support.h"

static void assert_refusal(const char *housing, const char *keys, const char *expected_message) {
    const Line json = line_of("{\"format\": 1, \"mode\": \"skeeball\", \"housing\": \"%s\", %s, "
                              "\"holes\": [{\"value\": 50, \"at\": [0.5, 0], \"radius\": 0.1}]}",
                              housing, keys);
    assert_non_null(strstr(test_stage_refusal(json.text).text, expected_message));
}

TEST(a_landmark_outside_a_cabinet_is_refused_with_its_condition) {
    assert_refusal("open", "\"landmark\": \"balloon\"",
                   "landmark: applies only when \"housing\" is \"cabinet\", not \"open\"");
    assert_refusal("beach", "\"landmark\": \"tent\"",
                   "landmark: applies only when \"housing\" is \"cabinet\", not \"beach\"");
}

TEST(a_raised_board_key_on_a_beach_is_refused_with_its_condition) {
    assert_refusal("beach", "\"board\": {\"tilt\": 30}",
                   "board.tilt: applies only when \"housing\" is \"cabinet\" or \"open\"");
    assert_refusal("beach", "\"board\": {\"gap\": 1}", "board.gap: applies only when");
    assert_refusal("beach", "\"board\": {\"rise\": 0}", "board.rise: applies only when");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_outside_a_cabinet_is_refused_with_its_condition),
        cmocka_unit_test(a_raised_board_key_on_a_beach_is_refused_with_its_condition),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
