// How the acrobat is trained: it is thrown off jumps of every size, in any wind and never quite straight, and
// is paid for nearing the end of its stunt and for riding away. No built-in stage is used.
#pragma once

#include "ai/trainer.h"

extern const Curriculum MOTO_CURRICULUM;
