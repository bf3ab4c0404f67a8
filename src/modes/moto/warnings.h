// Finds the parts of a valid stage that cannot be scored on, by riding it with the `perfect` AI.
#pragma once

#include <jansson.h>

// Game.find_warnings for a Course.
void moto_find_warnings(const void *stage, json_t *warnings);
