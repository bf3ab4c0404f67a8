// What every mode promises, held against each of its stages. The mode is the program's argument.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "match/pacer.h"
#include "store/playback.h"
#include "support.h"

enum { SAMPLE_TICKS = 20 * TICKS_PER_SECOND + 37 };

static Line seats_of(const Stage *stage, const char *first, const char *others) {
    Line list = line_of("%s", first);
    for (int seat = 1; seat < stage->heading.game->rules->seats(stage->data).usual; seat++)
        list = line_of("%s,%s", list.text, others);
    return list;
}

static Match *ai_match(const Stage *stage, uint64_t seed) {
    return test_match(stage, seats_of(stage, "pro", "rookie").text, seed);
}

static void run(Match *match, int ticks) {
    while (match->ticks < ticks) match_tick(match, NULL);
}

static uint64_t hash_after(const Stage *stage, uint64_t seed, int ticks) {
    Match *match = ai_match(stage, seed);
    run(match, ticks);
    const uint64_t hash = match_hash(match);
    match_free(match);
    return hash;
}

static void assert_legal(const Match *match) {
    const int entry = fields_find_illegal(&match->fields, match->state);
    expect(entry < 0, "%s is out of range at tick %d", fields_name(&match->fields, entry).text, match->ticks);
}

TEST(the_seed_alone_decides_the_match) {
    const uint64_t hash = hash_after(*fixture, 5, SAMPLE_TICKS);
    assert_int_equal(hash_after(*fixture, 5, SAMPLE_TICKS), hash);
    assert_int_not_equal(hash_after(*fixture, 6, SAMPLE_TICKS), hash);
}

TEST(a_restored_snapshot_goes_on_as_if_never_stopped) {
    Match *first = ai_match(*fixture, 5), *second = ai_match(*fixture, 5);
    run(first, SAMPLE_TICKS / 3);
    match_copy(second, first);
    match_free(first);
    run(second, SAMPLE_TICKS);
    assert_int_equal(match_hash(second), hash_after(*fixture, 5, SAMPLE_TICKS));
    match_free(second);
}

TEST(frame_rates_agree) {
    const uint64_t expected = hash_after(*fixture, 5, SAMPLE_TICKS / 2);
    static const int RATES[] = {30, 60, 144, 1000};
    for (int i = 0; i < COUNT(RATES); i++) {
        Match *match = ai_match(*fixture, 5);
        Pacer pacer = {0};
        int frames = 0;
        for (; match->ticks < SAMPLE_TICKS / 2; frames++)
            run(match, lesser_int(match->ticks + pacer_advance(&pacer, 1.0 / RATES[i], 1), SAMPLE_TICKS / 2));
        assert_near((double)frames / RATES[i], match_seconds(match), 1.01 / RATES[i]);
        assert_int_equal(match_hash(match), expected);
        match_free(match);
    }
}

// Seeking to just short of each keyframe fails if the mode has state that its fields leave out.
TEST(a_replay_equals_live_play_from_the_start_and_from_each_keyframe) {
    Match *live = ai_match(*fixture, 7);
    Recorder recorder;
    uint64_t hashes[SAMPLE_TICKS / TICKS_PER_SECOND] = {0};
    recorder_begin(&recorder, *fixture, live);
    while (live->ticks < SAMPLE_TICKS) {
        match_tick(live, NULL);
        recorder_tick(&recorder, live);
        if ((live->ticks + 1) % TICKS_PER_SECOND == 0)
            hashes[live->ticks / TICKS_PER_SECOND] = match_hash(live);
    }
    Replay recorded = recorder_end(&recorder, live), loaded;
    const Path path = test_path("match.replay");
    Error error;
    expect(replay_save(&recorded, path.text, &error) && replay_load(&loaded, GAMES, path.text, &error), "%s",
           error.text);
    Playback *playback = playback_new(&loaded, "replay", &error);
    expect(playback, "%s", error.text);
    for (int second = COUNT(hashes) - 1; second >= 0; second--) {
        playback_seek(playback, (second + 1) * TICKS_PER_SECOND - 1);
        expect(match_hash(playback->match) == hashes[second], "differs in second %d", second);
    }
    playback_free(playback);
    playback = playback_new(&loaded, "replay", &error);
    assert_int_equal(playback_verify(playback), REPLAY_MATCHES);
    assert_int_equal(match_hash(playback->match), match_hash(live));
    playback_free(playback);
    replay_free(&loaded);
    replay_free(&recorded);
    match_free(live);
    remove(path.text);
}

static bool comes_true(const Match *match, int seat, const Forecast *forecast) {
    for (int i = 0; i < match->events.count; i++) {
        const Event *event = &match->events.items[i];
        if (event->kind == forecast->event_kind && event->seat == seat &&
            vec3_distance(event->at, forecast->at) <= forecast->tolerance)
            return true;
    }
    return false;
}

TEST(in_steady_wind_the_preview_is_the_flight) {
    const Stage *stage = *fixture;
    const Rules *rules = stage->heading.game->rules;
    const Persona *personas[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) personas[seat] = rules_persona(rules, "club");
    const Setup setup = {.seed = 3, .seat_count = rules->seats(stage->data).least, .practice = true};
    Match *match = match_new(rules, stage->data, setup, personas);
    rules->set_dial(match->state, stage->data, 0, DIAL_WIND_SPEED, 4);
    rules->set_dial(match->state, stage->data, 0, DIAL_WIND_FROM, 70);
    rules->set_dial(match->state, stage->data, 0, DIAL_GUSTS, 0);
    int kept = 0, made_at = -1;
    Forecast forecast;
    while (kept < 3 && match_seconds(match) < 90) {
        match_tick(match, NULL);
        if (made_at < 0 && rules->forecast(match->state, stage->data, 0, &forecast)) made_at = match->ticks;
        if (made_at < 0) continue;
        expect(match->ticks - made_at < 30 * TICKS_PER_SECOND, "the forecast of tick %d was wrong", made_at);
        if (!comes_true(match, 0, &forecast)) continue;
        kept++;
        made_at = -1;
    }
    expect(kept > 0 || made_at < 0, "no forecast came true");
    expect(kept > 0 || !same_name(stage->heading.id.text, stage->heading.game->default_stage),
           "nothing was forecast");
    match_free(match);
}

TEST(the_ai_finishes_within_every_range) {
    Match *match = ai_match(*fixture, 11);
    while (!match_standing(match).over) {
        expect(match_seconds(match) < 3600, "the match does not end");
        run(match, match->ticks + 15);
        assert_legal(match);
    }
    match_free(match);
}

static int32_t random_word(Random *random) {
    const int bits = random_below(random, 33);
    return (int32_t)((int64_t)random_bits(random) >> 32 >> (32 - bits));
}

TEST(random_commands_leave_the_state_finite_and_in_range) {
    const Stage *stage = *fixture;
    const Rules *rules = stage->heading.game->rules;
    Random random = random_stream(1, 0);
    for (int practice = 0; practice < 2; practice++) {
        const Setup setup = {.seed = 2, .seat_count = rules->seats(stage->data).most, .practice = practice};
        Match *match = match_new(rules, stage->data, setup, NULL);
        Command commands[MAX_SEATS] = {0};
        while (match->ticks < 3 * SAMPLE_TICKS) {
            Command *command = &commands[random_below(&random, setup.seat_count)];
            const int axis = random_below(&random, COMMAND_AXES);
            command->axes[axis] = random_word(&random);
            if (!random_below(&random, 3)) command->buttons = (uint32_t)random_word(&random);
            command->dial = random_below(&random, 8) ? 0 : random_below(&random, rules->dial_count + 3) - 1;
            command->setting = random_word(&random);
            for (int held = random_below(&random, 24); held >= 0; held--) match_tick(match, commands);
            assert_legal(match);
        }
        match_free(match);
    }
}

TEST(ignoring_the_wind_costs_a_quarter_where_the_stage_is_about_wind) {
    const Stage *stage = *fixture;
    if (!stage->heading.about_wind) return;
    const bool alone = stage->heading.game->rules->seats(stage->data).least == 1;
    const Line seeing = alone ? line_of("perfect") : seats_of(stage, "perfect", "club");
    const Line blind = alone ? line_of("windblind") : seats_of(stage, "windblind", "club");
    const double full = test_mean_score(stage, seeing.text, 100, 4);
    assert_between(test_mean_score(stage, blind.text, 100, 4) / full, 0, 0.75);
}

// tests/golden holds what `windage sim` printed; scripts/bless writes it again.
TEST(hashes_match_those_of_every_other_build) {
    const Stage *stage = *fixture;
    const Path path = path_of(SOURCE_FOLDER "/tests/golden/%s.jsonl", stage->heading.game->id);
    FILE *file = fopen(path.text, "r");
    expect(file, "no %s", path.text);
    int found = 0;
    for (json_t *line; (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); json_decref(line)) {
        if (strcmp(json_string_value(json_object_get(line, "stage")), stage->heading.id.text) != 0) continue;
        Line seats = {0};
        const json_t *list = json_object_get(line, "seats");
        for (size_t i = 0; i < json_array_size(list); i++)
            seats = line_of("%s,%s", seats.text,
                            json_string_value(json_object_get(json_array_get(list, i), "ai")));
        Match *match =
            test_match(stage, seats.text, (uint64_t)json_integer_value(json_object_get(line, "seed")));
        test_finish(match);
        const Line hash = line_of("%016" PRIx64, match_hash(match));
        assert_string_equal(hash.text, json_string_value(json_object_get(line, "hash")));
        match_free(match);
        found++;
    }
    fclose(file);
    assert_true(found > 0);
}

int main(int count, char *arguments[]) {
    const Game *game = count > 1 ? games_find(GAMES, arguments[1]) : NULL;
    if (!game) return EXIT_FAILURE;
    Shelf shelf = library_shelf(game);
    int failures = shelf.count == 0;
    for (int i = 0; i < shelf.count; i++) {
        Stage *stage = test_stage(game->id, shelf.entries[i].path);
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(the_seed_alone_decides_the_match, stage),
            cmocka_unit_test_prestate(a_restored_snapshot_goes_on_as_if_never_stopped, stage),
            cmocka_unit_test_prestate(frame_rates_agree, stage),
            cmocka_unit_test_prestate(a_replay_equals_live_play_from_the_start_and_from_each_keyframe, stage),
            cmocka_unit_test_prestate(in_steady_wind_the_preview_is_the_flight, stage),
            cmocka_unit_test_prestate(the_ai_finishes_within_every_range, stage),
            cmocka_unit_test_prestate(random_commands_leave_the_state_finite_and_in_range, stage),
            cmocka_unit_test_prestate(ignoring_the_wind_costs_a_quarter_where_the_stage_is_about_wind, stage),
            cmocka_unit_test_prestate(hashes_match_those_of_every_other_build, stage),
        };
        print_message("Stage %s\n", stage->heading.id.text);
        failures += cmocka_run_group_tests_name(stage->heading.id.text, tests, NULL, NULL);
        stage_free(stage);
    }
    shelf_free(&shelf);
    return failures != 0;
}
