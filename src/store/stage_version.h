// Identifies the content of a stage, so that a score is compared only with scores on the same content.
#pragma once

#include <stdint.h>

#include "store/json_file.h"

// A hash of the keys of the stage document that affect play. Formatting, key order, letter case and the
// spelling of numbers do not change it. records.json stores the result, so the algorithm must not change.
uint64_t stage_compute_version(json_t *document);
