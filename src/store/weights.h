// A trained network's file: JSON, with each weight as a whole number of 65,536ths.
#pragma once

#include "core/network.h"
#include "core/text.h"

bool weights_save(const Network *network, const char *mode, const char *path, Error *error);

// The file must be for this mode and of this shape.
bool weights_load(Network *network, const char *mode, NetworkShape shape, const char *path, Error *error);
