// The model of the board, its rings, and its holes with their cups and numbers.
#pragma once

#include "gfx/shape.h"
#include "modes/skeeball/alley.h"

// Everything but the holes that swing.
void skee_targets_build(Shape *shape, const Alley *alley, Color paint, bool coarse);

// Every hole, with few sides and no numbers.
void skee_targets_build_plain(Shape *shape, const Alley *alley, Color paint);

// In the middle of its swing.
void skee_targets_hole(Shape *shape, const Alley *alley, int index, bool coarse);

// A tag by each hole, for where there is no HUD to number them.
void skee_targets_tags(Shape *shape, const Alley *alley, double seconds);

// Warmer as the value rises.
Color skee_targets_color(const Alley *alley, int hole);
