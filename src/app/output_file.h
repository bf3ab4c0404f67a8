// Checks the path given to --record, --screenshot or --out, before the work that would be lost.
#pragma once

#include "core/text.h"

// Each fails if `path` cannot be written, or holds a file that is neither empty nor of that type.
bool output_check_replay(const char *path, Error *error);
bool output_check_png(const char *path, Error *error);
bool output_check_weights(const char *path, const char *mode, Error *error);
