// The ride on the next pier, which tells one boardwalk from another, and the prize stall.
#pragma once

#include "gfx/shape.h"
#include "modes/skeeball/alley.h"

// It needs about 2.3 m all round its foot. A plain one has no bulbs or horses.
void landmark_build(Shape *shape, Landmark landmark, Pose foot, Color paint, bool plain);

// Shelves of prizes under an awning, open on its -X side.
void landmark_stall(Shape *shape, Pose foot, Color paint);
