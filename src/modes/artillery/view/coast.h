// What each of a stage's lights brings with it: the sky, the water, the ground, and what grows and stands
// there.
#pragma once

#include "gfx/frame.h"
#include "modes/artillery/bay.h"

typedef enum { TREE_PINE, TREE_ROUND, TREE_PALM, TREE_CYPRESS, TREE_BUSH } TreeKind;

typedef enum {
    SEAMARK_LIGHTHOUSE,
    SEAMARK_WINDMILL,
    SEAMARK_BIG_WHEEL,
    SEAMARK_CASTLE,
    SEAMARK_PAGODA,
    SEAMARK_CHAPEL,
    SEAMARK_STONES,
    SEAMARK_SAILS,
    SEAMARK_BALLOON,
    SEAMARK_STACK,
} Seamark;

typedef struct {
    Atmosphere air;
    Color deep, shallow, glint, far_hills, clouds;
    Color sand, rock, pale_rock, grass, dark_grass, leaves, roof;
    double bare_level; // ground whose normal is less upright than this is rock
    TreeKind trees[2]; // the common one first
    int houses;
    Seamark summits[2]; // by turns, from the highest down
    Seamark offing;     // out at sea
} Coast;

extern const Coast COASTS[SKY_COUNT];
