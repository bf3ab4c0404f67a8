// A bay's land: grass and rock, a beach cut level round every island, and the surf on it.
#pragma once

#include "gfx/frame.h"
#include "modes/artillery/bay.h"

void strand_add(Shape *shape, const Bay *bay, Quality quality);
