// The stages as they are now, for deciding whether a best is still current.
#pragma once

#include "store/records.h"

typedef struct {
    json_t *medal_scores; // an array for each valid heading, by stage_key_format
} InstalledStages;

constexpr int BEST_NOT_CURRENT = -1;

// Reads the headings of the built-in stages, the lessons and the player's stages.
InstalledStages installed_stages_scan(void);
void installed_stages_free(InstalledStages *stages);

// From 0 to MEDAL_COUNT, or BEST_NOT_CURRENT if the stage has changed or gone. The file at `stage_path` is
// also read, unless that is "".
int installed_stages_count_medals(const InstalledStages *stages, const MatchRecord *best,
                                  const char *stage_path);
