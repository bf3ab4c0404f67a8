// Warnings about the holes of a valid stage for which the AI's searches find no throw.
#pragma once

#include <jansson.h>

// Implements Game.find_warnings: at most one warning for each hole of the Alley `stage`.
void skee_find_warnings(const void *stage, json_t *warnings);
