// The small things on a bay's land: trees, rocks, villages, and the camp round a fort. Shells pass through
// them, so inside the arena they are kept low.
#pragma once

#include "gfx/frame.h"
#include "modes/artillery/bay.h"

void planting_add(Shape *shape, const Bay *bay, Quality quality);

bool planting_is_outside(const Bay *bay, Vec3 place);
bool planting_is_near_fort(const Bay *bay, Vec3 place);
