#include "app/replay_list.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/installed_stages.h"
#include "core/memory.h"
#include "store/playback.h"

typedef struct {
    ReplayList list;
    const Records *records;
    json_t *indices; // of the entries, by file name
    InstalledStages stages;
} Scan;

Line format_match_date(time_t time) {
    const struct tm *local = localtime(&time);
    Line date = {};
    if (local) strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", local);
    return date;
}

static void add_file(void *context, const char *name) {
    Scan *scan = context;
    ReplayList *list = &scan->list;
    if (!path_has_extension(name, ".replay")) return;
    json_object_set_new_nocheck(scan->indices, name, json_integer(list->count));
    MEMORY_RESERVE(list->entries, list->capacity, list->count + 1);
    list->entries[list->count++] =
        (ReplayListEntry){REPLAY_UNREAD, {.replay = line_of("%s", name)}, .recency = INT_MAX};
}

// Returns the entry of the match's replay, or nullptr if the file is missing.
static ReplayListEntry *attach_record(const Scan *scan, const MatchRecord *match) {
    const json_t *index = json_object_get(scan->indices, match->replay.text);
    if (!index) return nullptr;
    ReplayListEntry *entry = &scan->list.entries[json_integer_value(index)];
    entry->origin = REPLAY_RECORDED;
    entry->match = *match;
    return entry;
}

static void attach_best(void *context, const BestRecord *best, const char *stage_path) {
    const Scan *scan = context;
    ReplayListEntry *entry = attach_record(scan, &best->match);
    if (!entry) return;
    entry->is_best = true;
    entry->is_outdated =
        installed_stages_count_medals(&scan->stages, &best->match, stage_path) == BEST_NOT_CURRENT;
}

static int compare_entries(const void *a, const void *b) {
    const ReplayListEntry *first = a, *second = b;
    const int date_order = strcmp(second->match.date.text, first->match.date.text);
    if (date_order) return date_order;
    if (first->recency != second->recency) return first->recency < second->recency ? -1 : 1;
    return strcmp(first->match.replay.text, second->match.replay.text);
}

ReplayList replay_list_scan(const Records *records) {
    Scan scan = {.records = records, .indices = json_object(), .stages = installed_stages_scan()};
    platform_list(records_get_replay_path(records, "").text, add_file, &scan);
    records_visit_bests(records, attach_best, &scan);
    for (int i = 0; i < records_get_match_count(records); i++) {
        const MatchRecord match = records_get_match(records, i);
        ReplayListEntry *entry = attach_record(&scan, &match);
        if (entry) entry->recency = i;
    }
    json_decref(scan.indices);
    installed_stages_free(&scan.stages);
    for (int i = 0; i < scan.list.count; i++) {
        MatchRecord *match = &scan.list.entries[i].match;
        if (scan.list.entries[i].origin == REPLAY_UNREAD)
            match->date = format_match_date(
                platform_get_modification_time(records_get_replay_path(records, match->replay.text).text));
    }
    if (scan.list.count)
        qsort(scan.list.entries, (size_t)scan.list.count, sizeof(ReplayListEntry), compare_entries);
    return scan.list;
}

void replay_list_free(ReplayList *list) {
    free(list->entries);
    *list = (ReplayList){};
}

// The first human's seat, or the first seat if there is no human.
static int find_scored_seat(const Replay *replay) {
    for (int seat = 0; seat < replay->setup.seat_count; seat++)
        if (same_name(replay->seats[seat].text, "human")) return seat;
    return 0;
}

static void read_entry(ReplayListEntry *entry, const Records *records) {
    MatchRecord *match = &entry->match;
    Replay replay;
    Error ignored;
    Playback *playback = records_load_replay(records, match->replay.text, &replay, &ignored)
                             ? playback_new(&replay, "", &ignored)
                             : nullptr;
    entry->origin = playback ? REPLAY_ADDED : REPLAY_UNREADABLE;
    match->title = escape_invalid_utf8(match->replay.text);
    if (playback) {
        playback_seek(playback, replay.ticks);
        match->stage = stage_key_make(&playback->stage->heading, 0);
        match->title = playback->stage->heading.name;
        match->score = match_merit(playback->match, find_scored_seat(&replay));
    }
    playback_free(playback);
    replay_free(&replay);
}

const ReplayListEntry *replay_list_get(ReplayList *list, const Records *records, int index) {
    ReplayListEntry *entry = &list->entries[index];
    if (entry->origin == REPLAY_UNREAD) read_entry(entry, records);
    return entry;
}
