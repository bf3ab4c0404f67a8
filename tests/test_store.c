#include <string.h>
#include <unistd.h>

#include "player_files.h"
#include "store/playback.h"
#include "store/stage_version.h"
#include "support.h"

#define RANGE "{\"format\": 1, \"mode\": \"archery\", "
#define STATION "\"stations\": [{\"distance\": 30}]"

static void assert_says(const Error *error, const char *words) {
    expect(strstr(error->text, words), "'%s' lacks '%s'", error->text, words);
}

static void assert_refused(const char *json, const char *words) {
    const Error error = test_stage_refusal(json);
    assert_says(&error, words);
}

TEST(a_stages_fault_is_named_by_its_key_with_what_was_expected) {
    assert_refused(RANGE "\"stations\": [{\"distance\": 3}]}",
                   "test.json: stations[0].distance: expected a number from 10 to 200");
    assert_refused(RANGE STATION ", \"wind\": {\"gust\": 1}}", "wind.gust: unknown key");
    assert_refused(RANGE "\"station\": []}", "station: unknown key (and stations: missing");
    assert_refused(RANGE STATION ", \"light\": \"dusk\"}", "light: expected one of morning, noon");
    assert_refused(RANGE STATION ", \"arrows\": 3, \"Arrows\": 4}", "given twice");
    assert_refused(RANGE STATION ", \"goal\": {\"text\": \"x\", \"tally\": \"golds\"}}",
                   "goal.tally: expected one of points");
    assert_refused("{\"format\": 2, \"mode\": \"archery\"}", "newer");
    assert_refused("[]", "expected an object");
}

TEST(a_stage_as_people_type_it_plays_as_the_clean_one) {
    Error error;
    const Path path =
        write_text(test_path("typed.JSON"),
                   "\xEF\xBB\xBF{\r\n\"Format\": 1.0, \" MODE \": \"Archery \",\r\n\"name\": \"靶场 %s%n\", "
                   "\"Bows\": [\" LONGBOW\"], \"Stations\": [{\"Distance\": 3e1}]}\r\n");
    Stage *typed = stage_load(GAMES, path.text, &error),
          *clean = test_stage_from(RANGE STATION ", \"bows\": [\"longbow\"]}");
    expect(typed, "%s", error.text);
    assert_string_equal(typed->heading.name.text, "靶场 %s%n");
    assert_near(test_mean_score(typed, "rookie", 1, 2), test_mean_score(clean, "rookie", 1, 2), 0);
    stage_free(typed);
    stage_free(clean);
}

TEST(one_bad_stage_does_not_break_the_list) {
    const Path folder = make_home("shelf");
    write_text(path_of("%sgood.json", folder.text), RANGE STATION "}");
    write_text(path_of("%sempty.json", folder.text), "");
    write_text(path_of("%scut.json", folder.text), RANGE);
    platform_make_folder(path_of("%sfolder.json", folder.text).text);
    Shelf shelf = {0};
    shelf_add_folder(&shelf, GAMES, folder.text);
    assert_int_equal(shelf.count, 4);
    for (int i = 0; i < shelf.count; i++)
        assert_int_equal(shelf.entries[i].fault == NULL, i == shelf_find(&shelf, "good"));
    shelf_free(&shelf);
}

#define WINDY                                                                                                \
    RANGE STATION ", \"arrows\": 3, \"bows\": [\"fairground\"], \"wind\": {\"speed\": 9, \"from\": 90, "

static double final_score(const Replay *replay, Verdict *verdict) {
    Error error;
    Playback *playback = playback_new(replay, "replay", &error);
    expect(playback, "%s", error.text);
    while (!playback_ended(playback)) playback_tick(playback);
    const double score = match_standing(playback->match).scores[0];
    *verdict = playback_verify(playback);
    playback_free(playback);
    return score;
}

// Taking the shear out of the recorded stage stands in for a retuned constant: every arrow then flies
// otherwise.
TEST(a_replay_keeps_its_true_score_when_the_physics_changes) {
    Replay replay = record_replay(WINDY "\"shear\": true}}");
    Verdict verdict = REPLAY_DAMAGED;
    const double score = final_score(&replay, &verdict);
    assert_true(score > 0 && verdict == REPLAY_MATCHES);
    json_object_set_new(json_object_get(replay.stage_source, "wind"), "shear", json_false());
    assert_near(final_score(&replay, &verdict), score, 0);
    assert_int_equal(verdict, REPLAY_DAMAGED);
    replay.rules_version--;
    assert_near(final_score(&replay, &verdict), score, 0);
    assert_int_equal(verdict, REPLAY_OTHER_RULES);
    replay_free(&replay);
}

TEST(a_replay_that_is_cut_or_altered_is_refused) {
    Replay replay = record_replay(RANGE STATION ", \"arrows\": 1}"), loaded;
    const Path path = test_path("short.replay");
    Bytes file;
    Error error;
    expect(replay_save(&replay, path.text, &error) && file_read(path.text, 1, &file, &error), "%s",
           error.text);
    for (int i = 17; i < file.count - 1; i += 7) {
        assert_false(replay_unpack(&loaded, GAMES, &(Bytes){file.data, i, i}, "cut", &error));
        file.data[i] ^= 0x10;
        assert_false(replay_unpack(&loaded, GAMES, &file, "altered", &error));
        file.data[i] ^= 0x10;
    }
    bytes_free(&file);
    replay_free(&replay);
}

TEST(whatever_a_keyframe_holds_is_refused_or_safe_to_play) {
    Replay replay = record_replay(RANGE STATION ", \"arrows\": 1}");
    Random random = random_stream(5, 0);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
        uint8_t *byte = &replay.keyframes.data[random_below(&random, replay.keyframes.count)];
        const uint8_t flip = (uint8_t)(1 << random_below(&random, 7));
        *byte ^= flip;
        Error error;
        Playback *playback = playback_new(&replay, "replay", &error);
        refused += !playback;
        while (playback && !playback_ended(playback)) playback_tick(playback);
        if (playback)
            assert_int_equal(fields_find_illegal(&playback->match->fields, playback->match->state), -1);
        playback_free(playback);
        *byte ^= flip;
    }
    assert_between(refused, 1, 149);
    replay_free(&replay);
}

TEST(a_full_disk_leaves_the_old_file_whole) {
    const Path path = write_text(test_path("precious"), "old");
    simulate_full_disk(true);
    Error error;
    const bool written = file_write(path.text, "new and longer", 14, &error);
    simulate_full_disk(false);
    assert_false(written);
    assert_says(&error, "cannot write");
    assert_file_contents(path.text, "old");
}

TEST(stale_partial_files_are_removed_and_others_are_not) {
    const Path home = make_home("parts");
    const Path stale = write_text(path_of("%srecords.json.1.part", home.text), "{"),
               in_progress = write_text(path_of("%srecords.json.2.part", home.text), "{"),
               other_target = write_text(path_of("%sother.3.part", home.text), "{"),
               download = write_text(path_of("%sfriend.replay.part", home.text), "{");
    FILE *writer = platform_lock(in_progress.text);
    file_remove_stale_parts(path_of("%srecords.json", home.text).text);
    assert_true(!file_exists(stale.text) && file_exists(other_target.text));
    file_remove_stale_parts(home.text);
    assert_false(file_exists(other_target.text));
    assert_true(file_exists(in_progress.text) && file_exists(download.text));
    fclose(writer);
}

TEST(a_syntax_error_names_its_cause_and_line) {
    static const char *const CASES[][2] = {
        {"{\n\"a\": [1],\n}", "line 2: remove the trailing comma before }"},
        {"{\"a\": [1, ]}", "line 1: remove the trailing comma before ]"},
        {"// mine\n{}", "line 1: JSON has no comments"},
        {"{\"a\": 1 /* one */}", "line 1: JSON has no comments"},
        {"{'a': 1}", "straight double quotes"},
        {"{“a”: 1}", "straight double quotes"},
        {"{\"a\": 1，\"b\": 2}", "full-width"},
        {"{\"a\": 1\n\"b\": 2}", "line 2: expected a comma"},
        {"{\"a\": [1", "ends before"},
        {" \r\n", "is empty"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        Error error;
        assert_null(file_read_json(write_text(test_path("syntax.json"), CASES[i][0]).text, 1, &error));
        assert_says(&error, CASES[i][1]);
    }
}

TEST(quoted_numbers_and_flags_are_read_as_values) {
    Stage *quoted = test_stage_from(
              RANGE "\"stations\": [{\"distance\": \" 30\", \"lob\": \"True\"}], \"arrows\": \"2\"}"),
          *plain = test_stage_from(RANGE "\"stations\": [{\"distance\": 30, \"lob\": true}], \"arrows\": 2}");
    assert_memory_equal(quoted->data, plain->data, plain->heading.game->stage_size);
    assert_int_equal(quoted->heading.version, plain->heading.version);
    assert_refused(RANGE "\"stations\": [{\"distance\": \"30,5\"}]}", "expected a number");
    stage_free(quoted);
    stage_free(plain);
}

TEST(a_bound_is_accepted_as_its_message_prints_it) {
#define LANE(mass)                                                                                           \
    "{\"format\": 1, \"mode\": \"skeeball\", \"ball\": {\"radius\": 0.02, \"mass\": " mass "}, "             \
    "\"holes\": [{\"value\": 50, \"at\": [0.5, 0], \"radius\": 0.1}]}"
    assert_refused(LANE("0.00119"), "expected a number from 0.0012 to 5");
    stage_free(test_stage_from(LANE("0.0012")));
}

static uint64_t compute_version(const char *text) {
    json_t *document = json_loads(text, 0, nullptr);
    assert_non_null(document);
    const uint64_t version = stage_compute_version(document);
    json_decref(document);
    return version;
}

TEST(a_stage_version_changes_with_play_and_with_nothing_else) {
    static const char *const EQUAL[] = {
        RANGE "\"arrows\": 3, \"bows\": [\"longbow\", \"recurve\"], " STATION "}",
        RANGE "\"Stations\": [{\" DISTANCE\": 3e1}], \"bows\": [\"Longbow \", \"recurve\"], \"arrows\": 3.0}",
        RANGE "\"arrows\": 3, \"bows\": [\"longbow\", \"recurve\"], " STATION
              ", \"name\": \"N\", \"about\": \"A\", "
              "\"order\": 2, \"medals\": [1, 2, 3], \"light\": \"dawn\", \"goal\": {\"tally\": \"misses\"}}"};
    static const char *const DIFFERENT[] = {
        RANGE "\"arrows\": 4, \"bows\": [\"longbow\", \"recurve\"], " STATION "}",
        RANGE "\"arrows\": 3, \"bows\": [\"recurve\", \"longbow\"], " STATION "}",
        RANGE "\"arrows\": 3, \"bows\": [\"longbow\", \"recurve\"], \"stations\": [{\"distance\": 30}, {}]}",
        RANGE "\"arrows\": 30, \"bows\": [\"longbow\", \"recurve\"], \"stations\": [{\"distance\": 3}]}"};
    for (int i = 1; i < COUNT(EQUAL); i++)
        assert_int_equal(compute_version(EQUAL[i]), compute_version(EQUAL[0]));
    for (int i = 0; i < COUNT(DIFFERENT); i++)
        assert_int_not_equal(compute_version(DIFFERENT[i]), compute_version(EQUAL[0]));
}

TEST(stages_in_subdirectories_are_listed_once_despite_a_link_cycle) {
    const Path home = make_home("nested");
    write_text(path_of("%sstages/archery/pack/deep/mine.json", home.text), RANGE STATION "}");
    assert_int_equal(symlink("..", path_of("%sstages/archery/pack/up", home.text).text), 0);
    Shelf stages = {};
    shelf_add(&stages, games_find(GAMES, "archery"), home.text);
    assert_int_equal(stages.count, 1);
    assert_string_equal(stages.entries[0].heading.id.text, "mine");
    assert_true(shelf_validate(&stages.entries[0]));
    shelf_free(&stages);
}

// tests/samples holds one file of each format that has been released. They are never written again.
TEST(a_format_1_stage_opens_whole) {
    Stage *stage = test_stage("archery", SOURCE_FOLDER "/tests/samples/stage.json");
    assert_near(stage->heading.medals[2], 28, 0);
    stage_free(stage);
}

TEST(format_1_replays_play_to_their_true_scores) {
    static const struct {
        const char *mode;
        double score;
    } SAMPLES[] = {{"archery", 26}, {"skeeball", 540}, {"artillery", 2330}, {"moto", 2852}};
    for (int i = 0; i < COUNT(SAMPLES); i++) {
        Replay replay;
        Error error;
        Verdict verdict = REPLAY_DAMAGED;
        expect(replay_load(&replay, GAMES,
                           path_of(SOURCE_FOLDER "/tests/samples/%s.replay", SAMPLES[i].mode).text, &error),
               "%s", error.text);
        assert_near(final_score(&replay, &verdict), SAMPLES[i].score, 0.5);
        assert_int_not_equal(verdict, REPLAY_DAMAGED);
        replay_free(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stages_fault_is_named_by_its_key_with_what_was_expected),
        cmocka_unit_test(a_stage_as_people_type_it_plays_as_the_clean_one),
        cmocka_unit_test(one_bad_stage_does_not_break_the_list),
        cmocka_unit_test(a_replay_keeps_its_true_score_when_the_physics_changes),
        cmocka_unit_test(a_replay_that_is_cut_or_altered_is_refused),
        cmocka_unit_test(whatever_a_keyframe_holds_is_refused_or_safe_to_play),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_whole),
        cmocka_unit_test(stale_partial_files_are_removed_and_others_are_not),
        cmocka_unit_test(a_syntax_error_names_its_cause_and_line),
        cmocka_unit_test(quoted_numbers_and_flags_are_read_as_values),
        cmocka_unit_test(a_bound_is_accepted_as_its_message_prints_it),
        cmocka_unit_test(a_stage_version_changes_with_play_and_with_nothing_else),
        cmocka_unit_test(stages_in_subdirectories_are_listed_once_despite_a_link_cycle),
        cmocka_unit_test(a_format_1_stage_opens_whole),
        cmocka_unit_test(format_1_replays_play_to_their_true_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
