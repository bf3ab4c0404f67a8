// What a long lens sees beyond the bay: ranges of far islands, and banks of low cloud that drift with the
// wind.
#pragma once

#include "modes/artillery/view/fleet.h"

void horizon_add_ranges(Shape *shape, const Bay *bay, Quality quality);
void horizon_draw_clouds(const Play *play, Frame *frame);
