// A recorded match: its stage, its seed, every seat's commands, and a keyframe of named fields each second.
//
// Keyframes give seeking. They also keep a replay true after the physics is retuned, with no old physics
// kept: playback simulates from each keyframe and takes the next as fact. docs/files.md gives the format.
#pragma once

#include "match/match.h"
#include "store/stage.h"

enum { REPLAY_FORMAT = 1, REPLAY_LIMIT_MIB = 128 };

// The largest that JSON tools hold exactly.
#define LARGEST_SEED ((UINT64_C(1) << 53) - 1)

typedef struct {
    const Game *game;
    Line stage_id;
    json_t *stage_source;
    int rules_version;
    Setup setup;
    Line seats[MAX_SEATS]; // a persona's id, or "human"
    json_t *field_names;
    int ticks;
    Bytes keyframes; // each as the fields that differ from the one before
    Bytes commands;  // each as the words that differ from the one before, starting afresh every second
} Replay;

void replay_free(Replay *replay);

// The copy shares the JSON members, which are never modified, so it may go to another thread.
Replay replay_copy(const Replay *replay);

// True if the first bytes of a file are a replay's.
bool replay_has_signature(const Bytes *file);

bool replay_save(const Replay *replay, const char *path, Error *error);

// The file is not trusted. Its keyframes are checked later, by playback_new.
bool replay_load(Replay *replay, Games games, const char *path, Error *error);
bool replay_unpack(Replay *replay, Games games, const Bytes *file, const char *label, Error *error);

// Follows a match from its first tick.
typedef struct {
    Replay replay;
    uint64_t *values; // of the fields at the last keyframe
    Command last[MAX_SEATS];
} Recorder;

void recorder_begin(Recorder *recorder, const Stage *stage, const Match *match);
void recorder_tick(Recorder *recorder, const Match *match);

// Ends the recording, and hands over the replay.
Replay recorder_end(Recorder *recorder, const Match *match);

// The command codec, which recorder and playback share. `last` is the seat's previous command.
void replay_put_command(Bytes *bytes, Command *last, const Command *command);
void replay_get_command(Cursor *cursor, Command *last);
