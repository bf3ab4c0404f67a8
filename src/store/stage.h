// Stage files. This reads the keys that every stage has, and hands the rest to the mode.
#pragma once

#include "match/weather.h"
#include "physics/terrain.h"
#include "store/reader.h"

enum { STAGE_FORMAT = 1, STAGE_LIMIT_MIB = 1 };

// All of a mode that runs without a window.
typedef struct {
    const char *id;
    const char *default_stage;
    const Rules *rules;
    size_t stage_size;
    void (*read_stage)(Node root, void *stage);

    // Optional. Appends a string to the JSON array `warnings` for each part of a valid stage that cannot be
    // scored on.
    void (*find_warnings)(const void *stage, json_t *warnings);

    // For a mode with a learned player: how it is trained, and where in the stage its Network is to be put.
    const struct Curriculum *curriculum;
    size_t network_offset;
} Game;

typedef struct {
    const Game *const *items;
    int count;
} Games;

enum { MEDAL_COUNT = 3 };

// A feat beside the score: one of the mode's tallies, within a range when the match ends.
typedef struct {
    Line text, tally; // empty if the stage has no side goal
    Interval wanted;
} SideGoal;

#define LESSON_DIRECTORY "school" // among the assets

typedef enum { STAGE_USER, STAGE_BUILT_IN, STAGE_LESSON, STAGE_SOURCE_COUNT } StageSource;
extern const char *const STAGE_SOURCE_NAMES[STAGE_SOURCE_COUNT];

typedef struct {
    const Game *game;
    StageSource source; // set by the caller, which knows where the assets are
    uint64_t version;   // from stage_compute_version
    Line id, name, about;
    int order;       // among the mode's stages
    bool about_wind; // ignoring the wind should cost a quarter of the score
    bool has_medals;
    double medals[MEDAL_COUNT]; // the scores for bronze, silver and gold
    SideGoal goal;
} StageHeading;

typedef struct {
    StageHeading heading;
    Path path;           // absolute; empty if it came from a replay
    json_t *source;      // kept for replays
    void *data;          // the mode's own
    Error weights_fault; // why its learned player cannot play; empty if it can
} Stage;

// NULL if there is none of that name.
const Game *games_find(Games games, const char *id);
Line games_list(Games games);

// NULL on failure. `label` names the document in errors.
Stage *stage_load(Games games, const char *path, Error *error);
Stage *stage_from_json(Games games, json_t *source, const char *id, const char *label, Error *error);
void stage_free(Stage *stage);

// The heading alone, which is quick. On failure it still has an id and a name.
bool stage_peek(Games games, const char *path, StageHeading *heading, Error *error);
bool stage_read_heading(Games games, json_t *source, const char *id, const char *label, StageHeading *heading,
                        Error *error);

// From 0 to MEDAL_COUNT.
int stage_count_medals(const StageHeading *heading, double score);

// Parts that the stages of several modes have, under the keys "wind" and "hills".
Climate stage_read_climate(Node root);
int stage_read_hills(Node root, Hill hills[], int most, double extent);
