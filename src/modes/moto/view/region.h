// What a stage's light brings with it: the sky, the colours of the land, its trees and its landmarks.
#pragma once

#include "gfx/frame.h"
#include "modes/moto/course.h"

typedef enum { TREE_PALM, TREE_PINE, TREE_CACTUS, TREE_FLOODLIGHT } TreeKind;

typedef enum {
    LANDMARKS_FUNFAIR,
    LANDMARKS_WINDMILLS,
    LANDMARKS_BEACH,
    LANDMARKS_TURBINES,
    LANDMARKS_DOCKS,
    LANDMARKS_BUTTES,
    LANDMARKS_COUNT,
} Landmarks;

typedef struct {
    Atmosphere atmosphere;
    Color level, dune, growth, cliff, hills; // of the land
    Color track, worn, verge;                // at its edges, where the tyres go, and beside it
    Color kerbs[2], blooms[2];
    Color dust, cloud;
    TreeKind tree;
    Landmarks landmarks;
    bool lamps_lit; // on top of every pole
    bool night;     // there are stars, the kerbs shine, and lamps throw pools of light on a paved track
    bool rainbow;
} Region;

const Region *region_of(const Course *course);
