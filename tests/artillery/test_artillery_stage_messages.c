// What a stage's author is told: keys that do not apply, and craft that no seat can hit.
#include <string.h>

#include "sea_trials.h"

#define RAFT "{\"class\": \"raft\", \"at\": [0, 60]"
#define TARGETS "\"mission\": \"targets\", "
#define ONE_RAFT "\"craft\": [" RAFT "}]"
#define SEAT_WITH(key) "\"seats\": [{\"at\": [-75, 0], " key "}, {\"at\": [75, 0]}]"

TEST(a_key_that_does_not_apply_is_refused_with_its_condition) {
    static const char *const CASES[][3] = {
        {BAY_JSON(TARGETS TWO_BOATS "," ONE_RAFT ", \"storm\": {\"begins\": 5}"), "storm: applies only",
         "battle"},
        {BAY_JSON(TWO_BOATS ", \"needed\": 1"), "needed: applies only", "escort"},
        {BAY_JSON(TARGETS SEAT_WITH("\"team\": 2") "," ONE_RAFT), "seats[0].team: applies only", "battle"},
        {BAY_JSON(TARGETS TWO_BOATS ", \"craft\": [" RAFT ", \"solo\": false}]"),
         "craft[0].solo: applies only", "battle"},
        {BAY_JSON(TWO_BOATS ", \"craft\": [" RAFT ", \"speed\": 3}]"), "craft[0].speed: applies only",
         "route"},
        {BAY_JSON(TWO_BOATS ", \"craft\": [" RAFT ", \"speed\": 3, \"route\": []}]"),
         "craft[0].speed: applies only", "route"},
        {BAY_JSON(SEAT_WITH("\"route\": [[0, 0]]")), "seats[0].route: applies only", "craft"},
        {BAY_JSON(SEAT_WITH("\"speed\": 3")), "seats[0].speed: applies only", "craft"},
        {BAY_JSON(SEAT_WITH("\"arrives\": 3")), "seats[0].arrives: applies only", "craft"},
        {BAY_JSON(SEAT_WITH("\"solo\": true")), "seats[0].solo: applies only", "craft"},
        {BAY_JSON(SEAT_WITH("\"sped\": 3")), "seats[0].sped", "unknown key"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const Error error = test_stage_refusal(CASES[i][0]);
        expect(strstr(error.text, CASES[i][1]) && strstr(error.text, CASES[i][2]), "case %d: %s", i,
               error.text);
    }
}

// Frees stage, which must give one warning that contains `expected`, or none if that is nullptr.
static void expect_warning(Stage *stage, const char *expected) {
    json_t *warnings = json_array();
    stage->heading.game->find_warnings(stage->data, warnings);
    const char *first = json_string_value(json_array_get(warnings, 0));
    expect(json_array_size(warnings) == (expected != nullptr) && (!expected || strstr(first, expected)),
           "expected %s, and got %zu warnings: %s", expected ? expected : "none", json_array_size(warnings),
           first ? first : "");
    json_decref(warnings);
    stage_free(stage);
}

TEST(built_in_stages_give_no_warnings) {
    Shelf shelf = library_shelf(games_find(GAMES, "artillery"));
    assert_true(shelf.count >= 6);
    for (int i = 0; i < shelf.count; i++)
        expect_warning(test_stage("artillery", shelf.entries[i].heading.id.text), nullptr);
    shelf_free(&shelf);
}

#define FORT_AGAINST(craft)                                                                                  \
    test_stage_from(BAY_JSON(                                                                                \
        TARGETS "\"size\": [1200, 400], \"hills\": [{\"at\": [-500, 0], \"radius\": 30, \"height\": 5}],"    \
                "\"seats\": [{\"class\": \"tower\", \"at\": [-500, 0]}], \"craft\": [" craft "]"))

// A shell flies about 380 m in still air.
TEST(a_craft_that_never_comes_in_range_of_a_fort_is_reported) {
    expect_warning(FORT_AGAINST("{\"class\": \"raft\", \"at\": [-160, 0]}"), nullptr);
    expect_warning(FORT_AGAINST("{\"class\": \"raft\", \"at\": [50, 0]}"),
                   "craft[0]: no seat can hit this raft");
    expect_warning(FORT_AGAINST("{\"class\": \"barge\", \"at\": [400, 0], \"route\": [[200, 0]]}"),
                   "out of range");
    expect_warning(FORT_AGAINST("{\"class\": \"barge\", \"at\": [400, 0], \"route\": [[-300, 0]]}"), nullptr);
}

#define BOAT_BEHIND_HILL(radius)                                                                             \
    test_stage_from(BAY_JSON(                                                                                \
        TARGETS "\"size\": [1600, 400], \"hills\": [{\"at\": [-300, 0], \"radius\": " #radius                \
                ", \"height\": 30}],"                                                                        \
                "\"seats\": [{\"at\": [-740, 0]}], \"craft\": [{\"class\": \"raft\", \"at\": [500, 0]}]"))

TEST(a_craft_in_water_that_a_boat_cannot_reach_is_reported) {
    expect_warning(BOAT_BEHIND_HILL(150), nullptr);
    expect_warning(BOAT_BEHIND_HILL(400), "out of range");
}

TEST(a_hostile_craft_that_arrives_after_the_end_is_reported) {
    expect_warning(test_stage_from(BAY_JSON(TWO_BOATS ", \"craft\": [" RAFT ", \"arrives\": 200}]")),
                   nullptr);
    expect_warning(
        test_stage_from(BAY_JSON(TWO_BOATS ", \"craft\": [" RAFT ", \"arrives\": 200, \"solo\": true}]")),
        "arrives at 200 s, and the match ends at 120 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_does_not_apply_is_refused_with_its_condition),
        cmocka_unit_test(built_in_stages_give_no_warnings),
        cmocka_unit_test(a_craft_that_never_comes_in_range_of_a_fort_is_reported),
        cmocka_unit_test(a_craft_in_water_that_a_boat_cannot_reach_is_reported),
        cmocka_unit_test(a_hostile_craft_that_arrives_after_the_end_is_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
