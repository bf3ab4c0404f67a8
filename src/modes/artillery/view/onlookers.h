// Who has come to watch: pleasure steamers moored beyond the buoys, and porpoises that leap in the bay.
#pragma once

#include "modes/artillery/view/fleet.h"

void onlookers_add_steamers(Shape *shape, const Bay *bay);
void onlookers_draw_porpoises(const Bay *bay, Frame *frame);
