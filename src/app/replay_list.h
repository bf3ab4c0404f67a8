// The files in the player's replay directory, newest first, whoever recorded them.
#pragma once

#include "store/records.h"

typedef enum {
    REPLAY_RECORDED,   // the records describe it
    REPLAY_UNREAD,     // they do not, and the file has not been opened yet
    REPLAY_ADDED,      // they do not, and `match` was read from the file
    REPLAY_UNREADABLE, // `match` has only the file's name and date
} ReplayOrigin;

typedef struct {
    ReplayOrigin origin;
    MatchRecord match; // `match.replay` is the file's name
    bool is_best;
    bool is_outdated; // a best on a stage that has changed or gone
    int recency;      // orders equal dates; lower is newer
} ReplayListEntry;

typedef struct {
    ReplayListEntry *entries;
    int count, capacity;
} ReplayList;

ReplayList replay_list_scan(const Records *records);
void replay_list_free(ReplayList *list);

// Opens the file if the entry is REPLAY_UNREAD.
const ReplayListEntry *replay_list_get(ReplayList *list, const Records *records, int index);

// In local time, as MatchRecord.date holds it.
Line format_match_date(time_t time);
