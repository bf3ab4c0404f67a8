// Plays a replay into a match of its own. It borrows the replay.
#pragma once

#include "store/replay.h"

typedef struct {
    const Replay *replay;
    Stage *stage;
    Match *match;
    int field_count;
    int *entries;         // for each recorded field, its entry in the match's fields, or -1 if it is gone
    uint64_t *values;     // of the recorded fields at the last keyframe
    int *command_offsets; // where each second's commands start
    Cursor keyframes, commands;
    Command last[MAX_SEATS];
} Playback;

typedef enum { REPLAY_MATCHES, REPLAY_OTHER_RULES, REPLAY_DAMAGED } Verdict;

// Checks all of the replay, so that nothing after this can fail. NULL if it is damaged.
Playback *playback_new(const Replay *replay, const char *label, Error *error);
void playback_free(Playback *playback);

bool playback_ended(const Playback *playback);
void playback_tick(Playback *playback);
void playback_seek(Playback *playback, int tick);

// Simulates a new playback from its start and commands alone, and holds it against every keyframe.
Verdict playback_verify(Playback *playback);
