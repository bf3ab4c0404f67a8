// How far each place on the water is from the nearest land or from the edge of a rectangle, for hulls to
// collide with and pilots to steer by. The sea is at height 0.
#pragma once

#include "physics/terrain.h"

typedef struct {
    Terrain room; // its heights are the distances, negative on land and past the edge
} Shore;

// The rectangle reaches `half` each way from the origin, and must lie within the land's grid.
void shore_build(Shore *shore, const Terrain *land, Vec2 half);

static inline double shore_room(const Shore *shore, Vec3 place) {
    return terrain_height(&shore->room, place);
}

// The level direction in which the room grows fastest.
Vec3 shore_seaward(const Shore *shore, Vec3 place);
