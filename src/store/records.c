#include "store/records.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "store/records_document.h"

constexpr int MAX_REPLAY_NAME_ATTEMPTS = 10000;
constexpr double NOTE_UNIT_METRES = 0.001;

void records_open(Records *records, const Storage *storage, Games games, const char *assets_directory) {
    *records = (Records){.roots = {games, path_of("%s", assets_directory), storage->directory}};
    json_store_open(&records->store, &RECORDS_STORE_TYPE, storage, &records->roots);
}

void records_close(Records *records) {
    json_store_close(&records->store);
    replay_free(&records->latest_replay);
}

static json_t *get_section(const Records *records, const char *name) {
    return json_object_get(records->store.document, name);
}

static BestRecord read_best(const json_t *json) {
    const json_t *match = json_object_get(json, "match");
    return (BestRecord){match != nullptr, match_record_from_json(match),
                        line_of("%s", json_get_text(json, "goal")),
                        (int)clamp(json_number_value(json_object_get(json, "mastered")), 0, 100)};
}

BestRecord records_get_best(const Records *records, const StageKey *stage) {
    return read_best(json_object_get(get_section(records, "bests"), stage_key_format(stage).text));
}

BestRecord records_find_earlier_best(const Records *records, const StageKey *stage) {
    StageKey any_version = *stage;
    any_version.version = (Line){};
    const Path prefix = stage_key_format(&any_version), current_key = stage_key_format(stage);
    const char *key = nullptr;
    json_t *best = nullptr, *latest = nullptr;
    json_object_foreach (get_section(records, "bests"), key, best) {
        if (has_prefix(key, prefix.text) && strcmp(key, current_key.text) != 0) latest = best;
    }
    return read_best(latest);
}

void records_visit_bests(const Records *records, BestVisitor *visit, void *context) {
    const char *key = nullptr;
    json_t *json = nullptr;
    json_object_foreach (get_section(records, "bests"), key, json) {
        const BestRecord best = read_best(json);
        visit(context, &best, json_get_text(json, "path"));
    }
}

int records_get_match_count(const Records *records) {
    return (int)json_array_size(get_section(records, "matches"));
}

MatchRecord records_get_match(const Records *records, int index) {
    return match_record_from_json(json_array_get(get_section(records, "matches"), (size_t)index));
}

Path records_get_replay_path(const Records *records, const char *name) {
    return *records->roots.home.text ? path_of("%s" REPLAY_DIRECTORY "%s", records->roots.home.text, name)
                                     : (Path){};
}

bool records_load_replay(const Records *records, const char *name, Replay *replay, Error *error) {
    if (!*name || strcmp(name, records->latest_replay_name.text) != 0)
        return replay_load(replay, records->roots.games, records_get_replay_path(records, name).text, error);
    *replay = replay_copy(&records->latest_replay);
    return true;
}

int records_get_note_count(const Records *records, const char *mode) {
    return (int)json_array_size(json_object_get(get_section(records, "notes"), mode));
}

Note records_get_note(const Records *records, const char *mode, int index) {
    const json_t *row = json_array_get(json_object_get(get_section(records, "notes"), mode), (size_t)index);
    double values[6];
    for (int i = 0; i < COUNT(values); i++)
        values[i] = clamp(json_number_value(json_array_get(row, (size_t)i)) * NOTE_UNIT_METRES, -1e6, 1e6);
    return (Note){{values[0], values[1]}, values[2], values[3], values[4], values[5]};
}

static json_t *notes_to_json(const Note notes[], int count) {
    json_t *rows = json_array();
    for (int index = 0; index < count; index++) {
        const Note *note = &notes[index];
        const double values[] = {note->miss.x, note->miss.y, note->wind,
                                 note->range,  note->hand,   note->distance};
        json_t *row = json_array();
        for (int i = 0; i < COUNT(values); i++)
            json_array_append_new(row, json_integer(axis_from(values[i], NOTE_UNIT_METRES)));
        json_array_append_new(rows, row);
    }
    return rows;
}

typedef struct {
    Replay replay;
    Path path;
    Notices *notices;
    bool succeeded;
    Error error;
} ReplaySaveTask;

static void run_replay_save(void *context) {
    ReplaySaveTask *task = context;
    platform_make_folder(path_get_directory(task->path.text).text);
    task->succeeded = replay_save(&task->replay, task->path.text, &task->error);
}

static void finish_replay_save(void *context) {
    ReplaySaveTask *task = context;
    if (!task->succeeded) notices_add(task->notices, "%s", task->error.text);
    replay_free(&task->replay);
    free(task);
}

// The name is the digits of `date`, the process id and a counter, so it is never the player's text and never
// another process's.
static Line make_replay_name(Records *records, Line date) {
    for (char *c = date.text; *c; c++) *c = *c >= '0' && *c <= '9' ? *c : '-';
    Line name = {};
    for (int attempt = 0; attempt < MAX_REPLAY_NAME_ATTEMPTS; attempt++) {
        name = line_of("%s-%ld-%d.replay", date.text, platform_process_id(), ++records->replay_counter);
        if (!file_exists(records_get_replay_path(records, name.text).text)) break;
    }
    return name;
}

static Line save_replay(Records *records, const Replay *replay, Line date) {
    const Storage *storage = records->store.storage;
    replay_free(&records->latest_replay);
    records->latest_replay = *replay;
    records->latest_replay_name = make_replay_name(records, date);
    if (*storage->directory.text) {
        ReplaySaveTask *task = memory_new(sizeof *task);
        *task = (ReplaySaveTask){replay_copy(replay),
                                 records_get_replay_path(records, records->latest_replay_name.text),
                                 storage->notices};
        task_queue_submit(storage->tasks, (Task){run_replay_save, finish_replay_save, task});
    }
    return records->latest_replay_name;
}

// True if `match` equals a best whose replay is missing or damaged, and so can serve as its ghost.
static bool replaces_lost_replay(const Records *records, const MatchRecord *match) {
    const BestRecord best = records_get_best(records, &match->stage);
    if (!best.exists || best.match.score != match->score) return false;
    Replay replay;
    Error ignored;
    const bool is_loadable =
        replay_load(&replay, records->roots.games,
                    records_get_replay_path(records, best.match.replay.text).text, &ignored);
    replay_free(&replay);
    return !is_loadable;
}

Line records_add_result(Records *records, const MatchResult *result) {
    MatchRecord match = result->match;
    const bool wins_tie = result->counts && result->replay && replaces_lost_replay(records, &match);
    match.replay = result->replay ? save_replay(records, result->replay, match.date) : (Line){};
    json_t *change = json_pack("{so so}", "match", match_record_to_json(&match), "notes",
                               notes_to_json(result->notes, result->note_count));
    // json_string returns nullptr for a path that is not UTF-8, and "so*" then omits the member.
    json_t *path =
        result->counts && match.stage.source == STAGE_USER ? json_string(result->stage_path) : nullptr;
    if (result->counts)
        json_object_set_new(change, "best",
                            json_pack("{sb ss si so*}", "wins_tie", wins_tie, "goal", result->goal.text,
                                      "mastered", result->mastered, "path", path));
    json_store_change(&records->store, change);
    return match.replay;
}

json_t *records_get_tour(const Records *records) { return get_section(records, "tour"); }

void records_set_tour(Records *records, json_t *tour) {
    json_store_change(&records->store, json_pack("{so?}", "tour", tour));
}
