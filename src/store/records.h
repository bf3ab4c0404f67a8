// What the player has done, in records.json: bests, the latest matches, the coach's notes and a tour in
// progress. Replays are files in the `replays` directory beside it.
#pragma once

#include "store/json_store.h"
#include "store/match_record.h"
#include "store/records_migration.h"
#include "store/replay.h"

constexpr int MAX_RECENT_MATCHES = 50;
constexpr int MAX_NOTES = 400;

typedef struct {
    bool exists;
    MatchRecord match;
    Line goal;    // side_goal_format of the goal that was met in any match; empty if none was
    int mastered; // for a lesson: how many preview levels it has been passed at
} BestRecord;

// One shot, in metres: the miss, and the sizes of its parts.
typedef struct {
    Vec2 miss;
    double wind, range, hand, distance;
} Note;

typedef struct {
    JsonStore store;
    StageRoots roots;
    Replay latest_replay; // kept in memory, since its file may not be written yet
    Line latest_replay_name;
    int replay_counter;
} Records;

// Failures become notices. `records` must not move until it is closed.
void records_open(Records *records, const Storage *storage, Games games, const char *assets_directory);
void records_close(Records *records);

BestRecord records_get_best(const Records *records, const StageKey *stage);

// The latest best on another version of the stage.
BestRecord records_find_earlier_best(const Records *records, const StageKey *stage);

// `stage_path` is the file that a player's stage was loaded from, or "".
typedef void BestVisitor(void *context, const BestRecord *best, const char *stage_path);
void records_visit_bests(const Records *records, BestVisitor *visit, void *context);

// Newest first.
int records_get_match_count(const Records *records);
MatchRecord records_get_match(const Records *records, int index);

// With an empty `name`, the replay directory.
Path records_get_replay_path(const Records *records, const char *name);
bool records_load_replay(const Records *records, const char *name, Replay *replay, Error *error);

// Oldest first.
int records_get_note_count(const Records *records, const char *mode);
Note records_get_note(const Records *records, const char *mode, int index);

typedef struct {
    MatchRecord match;
    const char *stage_path;
    Replay *replay; // taken; nullptr if there is none
    bool counts;    // towards bests
    Line goal;      // as in BestRecord
    int mastered;
    const Note *notes;
    int note_count;
} MatchResult;

// Saves the result, and deletes the recorded replays that are no longer a best, recent or the tour's.
// Returns the new replay's name.
Line records_add_result(Records *records, const MatchResult *result);

// The tour in progress, or nullptr. The replay that its "replay" member names is not deleted.
json_t *records_get_tour(const Records *records);

// Takes `tour`, which is nullptr to remove it. It is ignored if the saved tour has the same "seed" and a
// later "leg" and "turn".
void records_set_tour(Records *records, json_t *tour);
