// Converts records.json from format 1, which identified a stage by its mode and file name alone.
#pragma once

#include "store/stage.h"

#define REPLAY_DIRECTORY "replays/"

// Where stages and replays are looked up.
typedef struct {
    Games games;
    Path assets;
    Path home; // ends in a separator; empty if the player has no directory
} StageRoots;

// Returns a new document in format 2. `old_document` has passed format 1's validation.
json_t *records_migrate_format_1(json_t *old_document, const StageRoots *roots);
