// What `windage check` warns of in a valid stage.
#pragma once

#include "store/stage.h"

// A new array of strings: the mode's own warnings, or else one if the `perfect` AI scores nothing.
json_t *stage_find_warnings(const Stage *stage);
