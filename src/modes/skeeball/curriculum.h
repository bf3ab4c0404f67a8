// How the learned roller is trained. An episode is one ball, on a random lane in a random steady wind, and
// the noise of exploration ends at about the size of a pro's unsteady hand.
#pragma once

#include "ai/trainer.h"

extern const Curriculum SKEEBALL_CURRICULUM;
