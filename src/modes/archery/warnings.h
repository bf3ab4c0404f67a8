// Warnings about the targets of a valid stage that the `perfect` AI cannot score on.
#pragma once

#include <jansson.h>

// Implements Game.find_warnings: at most one warning for each station or mover of the Range `stage`.
void archery_find_warnings(const void *stage, json_t *warnings);
