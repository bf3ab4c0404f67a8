// Finds the hostile craft of a valid stage that no seat can ever hit.
#pragma once

#include <jansson.h>

// Implements Game.find_warnings: `stage` is a Bay. Every estimate favours the seats, so a craft that is
// reported is certainly out of reach. Land in the line of fire is not considered.
void artillery_find_warnings(const void *stage, json_t *warnings);
