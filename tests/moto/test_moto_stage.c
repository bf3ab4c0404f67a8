// What a stage's author is told: refusals and warnings.
#include "moto_support.h"

static void expect_refusal(const char *json, const char *expected) {
    const Error error = test_stage_refusal(json);
    expect(strstr(error.text, expected), "got: %s", error.text);
}

TEST(a_documented_key_in_the_wrong_place_says_where_it_applies) {
    expect_refusal(MOTO_STAGE("track" : [ {"kind" : "straight", "length" : 9} ], "jumps" : []),
                   "jumps: applies only when \"free_ride\" is true");
    expect_refusal(MOTO_STAGE("track" : [ {"kind" : "turn", "angle" : 90, "length" : 9} ]),
                   "track[0].length: applies only to a track piece of kind \"straight\" or \"plank\"");
    expect_refusal(MOTO_STAGE("track" : [ {"kind" : "jump", "speed" : 20, "angle" : 20, "at" : [ 0, 0 ]} ]),
                   "track[0].at: applies only to an item of \"jumps\"");
    expect_refusal(MOTO_STAGE("free_ride" : true, "track" : [ {"kind" : "straight", "length" : 9} ],
                              "jumps" : [ {"at" : [ 0, 90 ], "speed" : 20, "angle" : 20, "gate_width" : 3} ]),
                   "jumps[0].gate_width: applies only to a track piece");
    expect_refusal(MOTO_STAGE("track" : [ {"kind" : "straight", "length" : 9, "top_speed" : 9} ]),
                   "track[0].top_speed: applies only at the top level");
    expect_refusal(MOTO_STAGE("barrels" : true, "track" : [ {"kind" : "straight", "length" : 9} ]),
                   "barrels: applies only to a track piece of kind \"straight\" or \"turn\"");
    expect_refusal(MOTO_STAGE("track" : [ {"kind" : "straight", "length" : 9, "colour" : 1} ]),
                   "unknown key");
}

// The keys of each kind, as docs/moto.md lists them.
TEST(each_piece_accepts_its_own_keys_and_names_those_of_other_kinds) {
    static const char *const PIECES[] = {
        "{\"kind\": \"straight\", \"length\": 9, \"barrels\": true, \"gate_width\": 3, \"points\": 5}",
        "{\"kind\": \"turn\", \"angle\": 20, \"radius\": 50, \"barrels\": true, \"gate_width\": 3, "
        "\"points\": 5}",
        "{\"kind\": \"jump\", \"speed\": 20, \"angle\": 20, \"over\": \"gap\", \"width\": 6, \"gate_width\": "
        "3, \"points\": 5}",
        "{\"kind\": \"slalom\", \"gates\": 2, \"spacing\": 20, \"swing\": 1, \"gate_width\": 3, \"points\": "
        "5}",
        "{\"kind\": \"plank\", \"length\": 9, \"width\": 6, \"height\": 1, \"points\": 5}",
        "{\"kind\": \"rollers\", \"count\": 2, \"height\": 1}"};
    for (int i = 0; i < COUNT(PIECES); i++) {
        stage_free(
            test_stage_from(line_of("{\"format\": 1, \"mode\": \"moto\", \"track\": [%s]}", PIECES[i]).text));
        for (int j = 0; j < COUNT(PIECES); j++) {
            json_t *other = json_loads(PIECES[j], 0, nullptr);
            for (void *item = json_object_iter(other); item; item = json_object_iter_next(other, item)) {
                const char *key = json_object_iter_key(item);
                if (strstr(PIECES[i], line_of("\"%s\":", key).text)) continue;
                expect_refusal(line_of("{\"format\": 1, \"mode\": \"moto\", \"track\": [{\"%s\": 1, %s]}",
                                       key, PIECES[i] + 1)
                                   .text,
                               line_of("track[0].%s: applies only to a track piece of kind", key).text);
            }
            json_decref(other);
        }
    }
}

static void expect_refusal_of_repeats(const char *piece, int count, const char *expected) {
    json_t *source = json_pack("{si ss s[]}", "format", 1, "mode", "moto", "track");
    for (int i = 0; i < count; i++)
        json_array_append_new(json_object_get(source, "track"), json_loads(piece, 0, nullptr));
    Error error;
    assert_null(stage_from_json(GAMES, source, "test", "test.json", &error));
    expect(strstr(error.text, expected), "got: %s", error.text);
    json_decref(source);
}

TEST(a_layout_limit_is_named_with_the_piece_that_exceeds_it) {
    expect_refusal_of_repeats("{\"kind\": \"straight\", \"length\": 1, \"barrels\": false}", 161,
                              "list of 1 to 160");
    expect_refusal_of_repeats("{\"kind\": \"turn\", \"angle\": 270, \"radius\": 500}", 7,
                              "track[6]: expected at most 16000 m of track");
    expect_refusal_of_repeats("{\"kind\": \"turn\", \"angle\": 180, \"radius\": 200, \"barrels\": true}", 12,
                              "track[11]: expected at most 1000 barrels");
    expect_refusal_of_repeats("{\"kind\": \"rollers\", \"count\": 20, \"height\": 0.2}", 21,
                              "track[20]: expected at most 400 ramps");
    expect_refusal_of_repeats("{\"kind\": \"straight\", \"length\": 1000}", 4,
                              "track[2]: expected the stage to span at most 2500 m");
    expect_refusal(MOTO_STAGE("free_ride" : true, "track" : [ {"kind" : "straight", "length" : 900} ],
                              "jumps" : [ {"at" : [ -2000, 0 ], "speed" : 20, "angle" : 20} ]),
                   "jumps[0]: expected the stage to span");
}

TEST(a_blockage_names_the_free_jump_that_causes_it) {
    expect_refusal(MOTO_STAGE("free_ride" : true, "track" : [ {"kind" : "straight", "length" : 200} ],
                              "jumps" :
                              [
                                  {"at" : [ 0, 90 ], "speed" : 20, "angle" : 20},
                                  {"at" : [ 60, 3 ], "speed" : 20, "angle" : 20}
                              ]),
                   "jumps[1].at: expected a position clear of the track, but it blocks track[0]");
}

// `expected` is nullptr for no warning at all. Frees `stage`.
static void expect_warning(Stage *stage, const char *expected) {
    json_t *warnings = json_array();
    stage->heading.game->find_warnings(stage->data, warnings);
    const char *first = json_array_size(warnings) ? json_string_value(json_array_get(warnings, 0)) : "none";
    expect(json_array_size(warnings) == (expected ? 1 : 0) && (!expected || strstr(first, expected)),
           "%s has %zu warnings; the first is: %s", stage->heading.id.text, json_array_size(warnings), first);
    json_decref(warnings);
    stage_free(stage);
}

TEST(built_in_stages_have_no_warnings) {
    Shelf shelf = library_shelf(games_find(GAMES, "moto"));
    assert_true(shelf.count > 0);
    for (int i = 0; i < shelf.count; i++) expect_warning(test_stage("moto", shelf.entries[i].path), nullptr);
    shelf_free(&shelf);
    expect_warning(test_stage("moto", SOURCE_FOLDER "/assets/school/jumps.json"), nullptr);
}

TEST(a_time_limit_that_is_too_short_to_finish_is_warned_of) {
    expect_warning(test_stage_from(MOTO_STAGE(
                       "seconds" : 10, "track" :
                       [ {"kind" : "straight", "length" : 50}, {"kind" : "straight", "length" : 900} ])),
                   "seconds: 10 s is too short to finish; the perfect rider reaches track[1]");
}

TEST(a_jump_too_small_to_count_is_warned_of) {
    expect_warning(
        test_stage_from(MOTO_STAGE(
            "top_speed" : 11, "track" :
            [ {"kind" : "straight", "length" : 20}, {"kind" : "jump", "speed" : 10, "angle" : 10} ])),
        "track[1]: the flight lasts");
}

TEST(a_barrel_on_another_stretch_is_warned_of) {
    expect_warning(test_stage_from(MOTO_STAGE("width" : 20, "track" :
                                              [
                                                  {"kind" : "straight", "length" : 40, "barrels" : true},
                                                  {"kind" : "turn", "angle" : 180, "radius" : 9},
                                                  {"kind" : "straight", "length" : 40}
                                              ])),
                   "track[0].barrels: a barrel stands on another stretch");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_documented_key_in_the_wrong_place_says_where_it_applies),
        cmocka_unit_test(each_piece_accepts_its_own_keys_and_names_those_of_other_kinds),
        cmocka_unit_test(a_layout_limit_is_named_with_the_piece_that_exceeds_it),
        cmocka_unit_test(a_blockage_names_the_free_jump_that_causes_it),
        cmocka_unit_test(built_in_stages_have_no_warnings),
        cmocka_unit_test(a_time_limit_that_is_too_short_to_finish_is_warned_of),
        cmocka_unit_test(a_jump_too_small_to_count_is_warned_of),
        cmocka_unit_test(a_barrel_on_another_stretch_is_warned_of),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
