// Messages for documented keys that do not apply to the stage's contest.
#include <string.h>

#include "support.h"

#define MOVERS "\"movers\": [{\"from\": [30, -5], \"to\": [30, 5], \"speed\": 1}]"

TEST(a_key_of_another_contest_is_refused_with_its_condition) {
    static const struct {
        const char *keys, *expected_message;
    } CASES[] = {
        {MOVERS, "movers: applies only when \"contest\" is \"clock\", not \"points\""},
        {"\"contest\": \"sets\", \"stations\": [{}], " MOVERS,
         "movers: applies only when \"contest\" is \"clock\""},
        {"\"stations\": [{}], \"seconds\": 30", "seconds: applies only when \"contest\" is \"clock\""},
        {"\"contest\": \"clock\", \"arrows\": 5, " MOVERS,
         "arrows: applies only when \"contest\" is \"points\""},
        {"\"contest\": \"sets\", \"stations\": [{}], \"arrows_per_turn\": 3",
         "arrows_per_turn: applies only when \"contest\" is \"points\", not \"sets\""},
        {"\"contest\": \"clock\", \"stations\": [{}, {}], " MOVERS,
         "stations: expected at most 1 when \"contest\" is \"clock\""},
        {"\"contest\": \"clok\", " MOVERS, "contest: expected one of"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const Error error =
            test_stage_refusal(line_of("{\"format\": 1, \"mode\": \"archery\", %s}", CASES[i].keys).text);
        expect(strstr(error.text, CASES[i].expected_message) && !strstr(error.text, "unknown key"), "%s",
               error.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_of_another_contest_is_refused_with_its_condition)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
