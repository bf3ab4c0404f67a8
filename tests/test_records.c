// records.json: what a best belongs to, recovery, replay files, and migration from format 1.
#include <string.h>

#include "app/programme.h"
#include "app/replay_list.h"
#include "app/shot_statistics.h"
#include "player_files.h"
#include "support.h"

#define STAGE_SCORING(points)                                                                                \
    "{\"format\": 1, \"mode\": \"archery\", \"name\": \"Mine\", \"arrows\": 1, "                             \
    "\"stations\": [{\"distance\": 10}], \"rings\": [{\"radius\": 3, \"score\": " #points "}]}"

typedef struct {
    Storage storage;
    Records records;
    Path path;
} RecordsFile;

static const StageKey STAGE = {STAGE_USER, {"archery"}, {"mine"}, {"01"}};

static void open_records(RecordsFile *file, const char *home_name) {
    file->storage = open_storage(make_home(home_name));
    file->path = path_of("%srecords.json", file->storage.directory.text);
    records_open(&file->records, &file->storage, GAMES, library_assets().text);
}

static void close_records(RecordsFile *file) {
    records_close(&file->records);
    close_storage(&file->storage);
}

static Line add_score(RecordsFile *file, StageKey stage, double score) {
    Replay replay = record_replay(STAGE_SCORING(5));
    return records_add_result(
        &file->records,
        &(MatchResult){{stage, {"Mine"}, {"2027-01-02 10:00"}, score, true}, "", &replay, .counts = true});
}

static double get_best_score(const RecordsFile *file, StageKey stage) {
    const BestRecord best = records_get_best(&file->records, &stage);
    return best.exists ? best.match.score : -1;
}

static bool has_replay(const RecordsFile *file, const char *name) {
    task_queue_wait(file->storage.tasks);
    return file_exists(records_get_replay_path(&file->records, name).text);
}

TEST(each_source_version_and_day_has_its_own_best_and_keeps_its_replay) {
    StageKey keys[] = {STAGE, STAGE, STAGE, STAGE};
    keys[1].source = STAGE_BUILT_IN;
    keys[2].version = line_of("02");
    keys[3].daily_date = 20270102;
    RecordsFile file;
    open_records(&file, "identity");
    for (int i = 0; i < COUNT(keys); i++) add_score(&file, keys[i], 100 - i);
    for (int i = 0; i < MAX_RECENT_MATCHES; i++) add_score(&file, STAGE, 1);
    close_records(&file);
    open_records(&file, "identity");
    for (int i = 0; i < COUNT(keys); i++) {
        assert_near(get_best_score(&file, keys[i]), 100 - i, 0);
        assert_true(has_replay(&file, records_get_best(&file.records, &keys[i]).match.replay.text));
    }
    assert_near(records_find_earlier_best(&file.records, &keys[2]).match.score, 100, 0);
    assert_false(records_find_earlier_best(&file.records, &keys[1]).exists);
    close_records(&file);
}

TEST(only_recorded_replays_that_are_neither_best_nor_recent_are_deleted) {
    RecordsFile file;
    open_records(&file, "pruning");
    const Path copied = copy_file(SOURCE_FOLDER "/tests/samples/moto.replay",
                                  records_get_replay_path(&file.records, "2020-01-01-00-00-7-1.replay"));
    write_text(records_get_replay_path(&file.records, "Broken.REPLAY"), "not one");
    const Line tour_replay = add_score(&file, STAGE, 0), first_best = add_score(&file, STAGE, 99);
    records_set_tour(&file.records, json_pack("{ss}", "replay", tour_replay.text));
    for (int i = 0; i < MAX_RECENT_MATCHES + 3; i++) add_score(&file, STAGE, i);
    assert_true(has_replay(&file, first_best.text) && has_replay(&file, tour_replay.text));
    add_score(&file, STAGE, 100);
    records_set_tour(&file.records, nullptr);
    assert_false(has_replay(&file, first_best.text) || has_replay(&file, tour_replay.text));
    assert_true(file_exists(copied.text));

    ReplayList list = replay_list_scan(&file.records);
    int origin_counts[REPLAY_UNREADABLE + 1] = {};
    for (int i = 0; i < list.count; i++) {
        const ReplayListEntry *entry = replay_list_get(&list, &file.records, i);
        if (entry->origin == REPLAY_ADDED) assert_near(entry->match.score, 2852, 0.5);
        if (entry->origin == REPLAY_RECORDED)
            assert_int_equal(entry->is_best, !origin_counts[REPLAY_RECORDED]);
        assert_int_equal(entry->is_outdated, entry->is_best); // STAGE is not installed
        origin_counts[entry->origin]++;
    }
    assert_int_equal(origin_counts[REPLAY_RECORDED], MAX_RECENT_MATCHES);
    assert_true(origin_counts[REPLAY_ADDED] == 1 && origin_counts[REPLAY_UNREADABLE] == 1);
    replay_list_free(&list);
    close_records(&file);
}

TEST(an_equal_score_replaces_a_best_only_if_its_replay_is_lost) {
    RecordsFile file;
    open_records(&file, "ghost");
    const Line original = add_score(&file, STAGE, 50);
    assert_true(has_replay(&file, original.text));
    add_score(&file, STAGE, 50);
    assert_string_equal(records_get_best(&file.records, &STAGE).match.replay.text, original.text);
    remove(records_get_replay_path(&file.records, original.text).text);
    add_score(&file, STAGE, 49);
    const Line replacement = add_score(&file, STAGE, 50);
    close_records(&file);
    open_records(&file, "ghost");
    assert_string_equal(records_get_best(&file.records, &STAGE).match.replay.text, replacement.text);
    close_records(&file);
}

TEST(a_damaged_or_missing_file_is_restored_with_its_latest_best) {
    static const char *const DAMAGE[] = {
        "{\"format\": 2, \"bes", "", "{}", nullptr,
        "{\"format\": 2, \"bests\": {\"a\": {\"match\": {\"score\": \"x\"}}}}"};
    RecordsFile file;
    for (int i = 0; i < COUNT(DAMAGE); i++) {
        open_records(&file, "damage");
        add_score(&file, STAGE, 10 + i);
        close_records(&file);
        if (DAMAGE[i])
            write_text(file.path, DAMAGE[i]);
        else
            remove(file.path.text);
        open_records(&file, "damage");
        assert_notice(file.storage.notices, "restored from records.json.bak");
        assert_near(get_best_score(&file, STAGE), 10 + i, 0);
        close_records(&file);
    }
    assert_file_contents(path_of("%s.damaged", file.path.text).text, DAMAGE[0]);
}

TEST(a_best_that_met_a_full_disk_is_saved_later_though_another_window_wrote_first) {
    RecordsFile file, other;
    StageKey other_stage = STAGE;
    other_stage.id = line_of("other");
    open_records(&file, "full-disk");
    simulate_full_disk(true);
    add_score(&file, STAGE, 99);
    task_queue_wait(file.storage.tasks);
    simulate_full_disk(false);
    assert_notice(file.storage.notices, "cannot write");
    open_records(&other, "full-disk");
    add_score(&other, other_stage, 7);
    close_records(&other);
    add_score(&file, STAGE, 20);
    task_queue_wait(file.storage.tasks);
    assert_near(get_best_score(&file, other_stage), 7, 0);
    close_records(&file);
    open_records(&file, "full-disk");
    assert_true(get_best_score(&file, STAGE) == 99 && get_best_score(&file, other_stage) == 7);
    assert_int_equal(records_get_match_count(&file.records), 3);
    close_records(&file);
}

// With the lock held, a save on the calling thread would never return.
TEST(a_result_takes_effect_before_it_is_written) {
    RecordsFile file;
    open_records(&file, "background");
    FILE *lock = platform_lock(path_of("%s.lock", file.path.text).text);
    add_score(&file, STAGE, 1);
    const Line name = add_score(&file, STAGE, 2);
    Replay replay;
    Error error;
    assert_true(get_best_score(&file, STAGE) == 2 &&
                records_load_replay(&file.records, name.text, &replay, &error));
    assert_false(file_exists(file.path.text));
    fclose(lock);
    replay_free(&replay);
    close_records(&file);
    assert_true(file_exists(file.path.text));
}

TEST(a_stage_whose_file_name_is_not_utf8_keeps_its_best_score) {
    const StageKey key = stage_key_make(&(StageHeading){GAMES.items[0], .id = {"\xE9t\xE9"}}, 0),
                   other_key = stage_key_make(&(StageHeading){GAMES.items[0], .id = {"\xE8t\xE8"}}, 0);
    RecordsFile file;
    open_records(&file, "latin");
    records_add_result(&file.records,
                       &(MatchResult){{key, {"\xE9t\xE9"}, .score = 7}, "/\xE9t\xE9.json", .counts = true});
    close_records(&file);
    open_records(&file, "latin");
    assert_true(get_best_score(&file, key) == 7 && get_best_score(&file, other_key) == -1);
    close_records(&file);
}

TEST(a_replay_name_in_the_records_is_never_taken_as_a_path) {
    write_text(path_of("%srecords.json", make_home("names").text),
               "{\"format\": 1, \"outings\": [{\"replay\": \"../records.json\"}]}");
    RecordsFile file;
    open_records(&file, "names");
    assert_int_equal(records_get_match_count(&file.records), 1);
    assert_string_equal(records_get_match(&file.records, 0).replay.text, "");
    close_records(&file);
}

static StageKey get_lesson_key(const char *id) {
    Shelf lessons = library_list_lessons();
    const StageKey key = stage_key_make(&lessons.entries[shelf_find(&lessons, id)].heading, 0);
    shelf_free(&lessons);
    return key;
}

// tests/samples holds one file of each format that has been released. They are never written again.
TEST(the_format_1_sample_opens_whole_and_is_saved_in_format_2) {
    copy_file(SOURCE_FOLDER "/tests/samples/records.json",
              path_of("%srecords.json", make_home("format-1").text));
    const StageKey lesson = get_lesson_key("cross-wind");
    for (int run = 0; run < 2; run++) {
        RecordsFile file;
        open_records(&file, "format-1");
        const BestRecord best = records_get_best(&file.records, &lesson);
        assert_true(best.match.score == 44 && *best.goal.text && best.mastered == 1 && best.match.finished);
        assert_string_equal(best.match.replay.text, "2027-01-02-14-11-7-1.replay");
        assert_string_equal(best.match.assists.text, "Fairground");
        assert_near(records_get_note(&file.records, "archery", 2).wind, 5.443, 1e-9);
        assert_true(records_get_match_count(&file.records) == 1 && file.storage.notices->count == 0);
        close_records(&file);
        json_t *saved = json_load_file(file.path.text, 0, nullptr);
        assert_int_equal(json_integer_value(json_object_get(saved, "format")), 2);
        json_decref(saved);
    }
}

TEST(the_format_2_sample_opens_whole_and_its_stage_still_has_the_stored_version) {
    copy_file(SOURCE_FOLDER "/tests/samples/records-2.json",
              path_of("%srecords.json", make_home("format-2").text));
    Stage *stage = test_stage_from(STAGE_SCORING(100));
    stage->heading.id = line_of("open-field");
    const StageKey key = stage_key_make(&stage->heading, 0);
    RecordsFile file;
    Tour tour;
    open_records(&file, "format-2");
    const BestRecord best = records_get_best(&file.records, &key);
    assert_true(best.match.score == 100 && *best.goal.text && *best.match.replay.text);
    assert_true(records_get_match_count(&file.records) == 2 && file.storage.notices->count == 0);
    assert_near(records_get_note(&file.records, "archery", 1).wind, 1.486, 1e-9);
    assert_true(tour_load(&file.records, &tour) && tour.seed == 253075005073151 && *tour.replay.text);
    close_records(&file);
    stage_free(stage);
}

// Appends a finished match on `stage_text` to a format 1 document, and returns the key it should migrate to.
static StageKey add_format_1_match(json_t *document, const char *home, const char *contest,
                                   const char *stage_text, double score) {
    json_t *outings = json_ensure_array(document, "outings");
    const Line name = line_of("2027-01-02-10-00-7-%zu.replay", json_array_size(outings));
    Replay replay = record_replay(stage_text);
    Error error;
    replay.seats[0] = line_of("human");
    replay.stage_id = line_of("%s", strchr(contest, '/') + 1);
    assert_true(replay_save(&replay, write_text(path_of("%sreplays/%s", home, name.text), "").text, &error));
    json_t *match = json_pack("{ss sf sb ss}", "contest", contest, "score", score, "finished", true, "replay",
                              name.text),
           *entry = json_ensure_object(json_ensure_object(document, "contests"), contest);
    if (score > json_number_value(json_object_get(json_object_get(entry, "best"), "score")))
        json_object_set(entry, "best", match);
    json_array_insert_new(outings, 0, match);
    Stage *stage = test_stage_from(stage_text);
    stage->heading.id = replay.stage_id;
    const StageKey key = stage_key_make(&stage->heading, 0);
    stage_free(stage);
    replay_free(&replay);
    return key;
}

TEST(migration_separates_stages_that_shared_a_best) {
    const Path home = make_home("migration");
    Stage *built_in = test_stage("archery", "built-in:open-field");
    char *built_in_text = json_dumps(built_in->source, 0);
    json_object_set_new(built_in->source, "arrows", json_integer(2));
    char *earlier_text = json_dumps(built_in->source, 0);
    json_t *document = json_pack("{si}", "format", 1);
    StageKey real = add_format_1_match(document, home.text, "archery/open-field", built_in_text, 60),
             earlier = add_format_1_match(document, home.text, "archery/open-field", earlier_text, 20),
             daily = add_format_1_match(document, home.text, "daily/20270102", built_in_text, 33);
    const StageKey copy =
                       add_format_1_match(document, home.text, "archery/open-field", STAGE_SCORING(100), 100),
                   before = add_format_1_match(document, home.text, "archery/mine", STAGE_SCORING(50), 50),
                   after = add_format_1_match(document, home.text, "archery/mine", STAGE_SCORING(5), 5);
    real.source = earlier.source = daily.source = STAGE_BUILT_IN;
    daily.daily_date = 20270102;
    json_dump_file(document, path_of("%srecords.json", home.text).text, 0);
    RecordsFile file;
    open_records(&file, "migration");
    assert_true(get_best_score(&file, real) == 60 && get_best_score(&file, copy) == 100);
    assert_true(get_best_score(&file, earlier) == 20 && get_best_score(&file, daily) == 33);
    assert_true(get_best_score(&file, before) == 50 && get_best_score(&file, after) == 5);
    assert_int_equal(records_get_match_count(&file.records), 6);
    close_records(&file);
    json_decref(document);
    free(built_in_text);
    free(earlier_text);
    stage_free(built_in);
}

TEST(a_migrated_best_without_a_replay_goes_to_the_built_in_stage_only_under_its_title) {
    static const char *const TITLES[] = {"My easy copy", "Open field"};
    Stage *built_in = test_stage("archery", "built-in:open-field");
    for (int i = 0; i < COUNT(TITLES); i++) {
        write_text(path_of("%srecords.json", make_home("titles").text),
                   line_of("{\"format\": 1, \"contests\": {\"archery/open-field\": "
                           "{\"best\": {\"title\": \"%s\", \"score\": 100}}}}",
                           TITLES[i])
                       .text);
        RecordsFile file;
        open_records(&file, "titles");
        assert_near(get_best_score(&file, stage_key_make(&built_in->heading, 0)), i ? 100 : -1, 0);
        assert_int_equal(json_object_size(json_object_get(file.records.store.document, "bests")), 1);
        close_records(&file);
    }
    stage_free(built_in);
}

TEST(a_window_with_an_older_state_of_the_tour_does_not_roll_it_back) {
    RecordsFile stale, other;
    open_records(&stale, "tours");
    open_records(&other, "tours");
    records_set_tour(&other.records, json_pack("{si si si}", "seed", 5, "leg", 1, "turn", 0));
    close_records(&other);
    static const int SEEDS[] = {5, 6}; // another seed is a new tour
    for (int i = 0; i < COUNT(SEEDS); i++) {
        records_set_tour(&stale.records, json_pack("{si si si}", "seed", SEEDS[i], "leg", 0, "turn", 1));
        task_queue_wait(stale.storage.tasks);
        assert_int_equal(json_integer_value(json_object_get(records_get_tour(&stale.records), "leg")), !i);
    }
    close_records(&stale);
}

TEST(one_wild_shot_does_not_move_the_summary) {
    Note notes[10];
    for (int count = 3; count <= COUNT(notes); count++) {
        for (int i = 0; i < count; i++) notes[i] = note_to_percentages((Note){{0.5, -1}, 1, 2, 0.25, 50});
        notes[count / 2] = note_to_percentages((Note){{-90, 400}, 30, 400, 9, 10});
        const Note mean = notes_get_trimmed_mean(notes, count);
        assert_true(mean.miss.x == 1 && mean.miss.y == -2 && mean.wind == 2 && mean.range == 4 &&
                    mean.hand == 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_source_version_and_day_has_its_own_best_and_keeps_its_replay),
        cmocka_unit_test(only_recorded_replays_that_are_neither_best_nor_recent_are_deleted),
        cmocka_unit_test(an_equal_score_replaces_a_best_only_if_its_replay_is_lost),
        cmocka_unit_test(a_damaged_or_missing_file_is_restored_with_its_latest_best),
        cmocka_unit_test(a_best_that_met_a_full_disk_is_saved_later_though_another_window_wrote_first),
        cmocka_unit_test(a_result_takes_effect_before_it_is_written),
        cmocka_unit_test(a_stage_whose_file_name_is_not_utf8_keeps_its_best_score),
        cmocka_unit_test(a_replay_name_in_the_records_is_never_taken_as_a_path),
        cmocka_unit_test(the_format_1_sample_opens_whole_and_is_saved_in_format_2),
        cmocka_unit_test(the_format_2_sample_opens_whole_and_its_stage_still_has_the_stored_version),
        cmocka_unit_test(migration_separates_stages_that_shared_a_best),
        cmocka_unit_test(a_migrated_best_without_a_replay_goes_to_the_built_in_stage_only_under_its_title),
        cmocka_unit_test(a_window_with_an_older_state_of_the_tour_does_not_roll_it_back),
        cmocka_unit_test(one_wild_shot_does_not_move_the_summary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
