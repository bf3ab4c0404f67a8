// The large things that every place is made of: the sea, clouds and a far shore. Each adds to the shape
// that becomes the scenery.
#pragma once

#include "core/random.h"
#include "gfx/shape.h"
#include "physics/terrain.h"

typedef struct {
    double level;
    Color deep, shallow;
    double shallows;        // the depth at which the water looks deep
    const Terrain *terrain; // for shallows, and to leave out what lies under land; may be NULL
    Vec2 least, most;       // where its facets are small; they grow from there to the horizon
    double cell;
    int rings; // of the facets that grow; 0 means 8
} Sea;

void landscape_sea(Shape *shape, const Sea *sea);

// Hills along the horizon, between two bearings from `centre`, whose height is their foot.
void landscape_far_hills(Shape *shape, Vec3 centre, Interval bearing_deg, double distance, double height,
                         Color color);

// A ring of clouds about the origin, for a mesh of its own: see Breeze.
void landscape_clouds(Shape *shape, uint64_t seed, int count, Color color, bool coarse);
