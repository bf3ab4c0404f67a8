// A libFuzzer harness for each kind of file that the game reads. WINDAGE_FUZZ picks which: stage, replay,
// settings or records. Whatever loads is then used. scripts/fuzz runs it.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "app/preferences.h"
#include "store/playback.h"
#include "store/records.h"
#include "store/settings.h"
#include "support.h"

enum { PLAYED_TICKS = 3 * TICKS_PER_SECOND };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static void fuzz_stage(const uint8_t *data, size_t size) {
    Error error;
    json_t *source = json_loadb((const char *)data, size, JSON_REJECT_DUPLICATES, NULL);
    Stage *stage = source ? stage_from_json(GAMES, source, "fuzz", "fuzz", &error) : NULL;
    json_decref(source);
    if (!stage) return;
    const Rules *rules = stage->heading.game->rules;
    const Persona *personas[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        personas[seat] = &rules->personas[(size + (size_t)seat) % (size_t)rules->persona_count];
    Match *match = match_new(rules, stage->data,
                             (Setup){size, rules->seats(stage->data).usual, size % 5 == 0}, personas);
    while (match->ticks < PLAYED_TICKS) match_tick(match, NULL);
    const int illegal = fields_find_illegal(&match->fields, match->state);
    if (illegal >= 0) {
        fprintf(stderr, "%s is out of range\n", fields_name(&match->fields, illegal).text);
        abort();
    }
    match_free(match);
    stage_free(stage);
}

static void play_replay(const Bytes *file) {
    Replay replay;
    Error error;
    if (!replay_unpack(&replay, GAMES, file, "fuzz", &error)) return;
    Playback *playback = playback_new(&replay, "fuzz", &error);
    if (playback) playback_seek(playback, file->count % (replay.ticks + 1));
    for (int tick = 0; playback && tick < PLAYED_TICKS; tick++) {
        playback_tick(playback);
        match_standing(playback->match);
        playback->match->rules->tallies(playback->match->state, playback->match->stage, 0);
    }
    playback_free(playback);
    replay_free(&replay);
}

// The input is tried as a file, and as a file's inflated body, which the checksum would otherwise guard.
static void fuzz_replay(const uint8_t *data, size_t size) {
    Bytes file = {0};
    bytes_add(&file, data, size);
    play_replay(&file);
    file.count = 0;
    bytes_add(&file, "Windage replay\n\1", 16);
    bytes_add_number(&file, size);
    uLongf packed = compressBound(size);
    uint8_t *deflated = malloc(packed);
    if (deflated && compress2(deflated, &packed, data, size, 0) == Z_OK) bytes_add(&file, deflated, packed);
    play_replay(&file);
    free(deflated);
    bytes_free(&file);
}

static void fuzz_kept(const char *kind, const uint8_t *data, size_t size) {
    const Path folder = test_path(""), path = test_path(line_of("%s.json", kind).text);
    Error error;
    file_write(path.text, data, size, &error);
    Notices notices = {};
    const Storage storage = {folder, task_queue_new(), &notices};
    if (strcmp(kind, "settings") == 0) {
        Settings settings;
        settings_open(&settings, &storage);
        preferences_report_errors(&settings, &notices);
        settings_step(&settings, (Setting)(size % SETTING_COUNT), 1);
        settings_set_json(&settings, SETTINGS_BINDINGS, "archery.draw",
                          json_deep_copy(settings_get_json(&settings, SETTINGS_BINDINGS, "all.pause")));
        settings_close(&settings);
    } else {
        Records records;
        Tour tour;
        records_open(&records, &storage, GAMES, library_assets().text);
        for (int i = 0; i < records_get_match_count(&records); i++) {
            const MatchRecord match = records_get_match(&records, i);
            records_find_earlier_best(&records, &match.stage);
            records_add_result(&records, &(MatchResult){match, "", .counts = true, .notes = &(Note){}, 1});
        }
        for (int i = 0; i < records_get_note_count(&records, "archery"); i++)
            records_get_note(&records, "archery", i);
        tour_load(&records, &tour);
        records_close(&records);
    }
    task_queue_free(storage.tasks);
    notices_free(&notices);
    remove(path_of("%s.damaged", path.text).text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *kind = getenv("WINDAGE_FUZZ");
    if (!kind || strcmp(kind, "stage") == 0)
        fuzz_stage(data, size);
    else if (strcmp(kind, "replay") == 0)
        fuzz_replay(data, size);
    else
        fuzz_kept(kind, data, size);
    return 0;
}

static json_t *odd_number(Random *random, double usual) {
    static const double EDGES[] = {0, 1, -1, 0.01, 0.1, 0.5, 2, 10, 30, 90, 180, 200, 400, 1000, 1e9};
    const double scaled = usual * exp(random_normal(random));
    const double value = random_below(random, 3) ? scaled : EDGES[random_below(random, COUNT(EDGES))];
    return json_real(usual == floor(usual) && random_below(random, 2) ? round(value) : value);
}

// Walks down to one value, and changes, repeats or removes it.
static void mutate_json(json_t *parent, Random *random) {
    const int size = (int)(json_array_size(parent) + json_object_size(parent));
    if (!size) return;
    const size_t index = (size_t)random_below(random, size);
    void *member = json_object_iter(parent);
    for (size_t i = 0; member && i < index; i++) member = json_object_iter_next(parent, member);
    json_t *value = member ? json_object_iter_value(member) : json_array_get(parent, index);
    const int whim = random_below(random, 12);
    if (whim == 0)
        member ? json_object_del(parent, json_object_iter_key(member)) : json_array_remove(parent, index);
    else if (whim == 1 && !member)
        json_array_append_new(parent, json_deep_copy(value));
    else if (!json_is_number(value))
        mutate_json(value, random);
    else if (member)
        json_object_iter_set_new(parent, member, odd_number(random, json_number_value(value)));
    else
        json_array_set_new(parent, index, odd_number(random, json_number_value(value)));
}

// Changing bytes seldom leaves valid JSON, so most changes to a document are made to its values.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Random random = random_stream(seed, 0);
    json_t *document = seed % 4 ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    for (int i = 0; document && i < 3; i++) mutate_json(document, &random);
    const size_t written =
        document ? json_dumpb(document, (char *)data, most, JSON_COMPACT | JSON_REAL_PRECISION(6)) : 0;
    json_decref(document);
    return written && written <= most ? written : LLVMFuzzerMutate(data, size, most);
}
