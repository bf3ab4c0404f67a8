// A ramp, a mound or a plank: a side profile drawn out to a width, and solid all the way down.
#pragma once

#include "physics/solid.h"

enum { PRISM_MAX_POINTS = 40 };

typedef struct {
    Pose pose; // turned about Y alone; the profile runs along its X
    double half_width;
    Vec2 profile[PRISM_MAX_POINTS]; // X never falls, and the first and last points are at height 0
    int count;
} Prism;

void prism_add(Prism *prism, Vec2 point);

// Goes on from the last point along a circle, from one slope to another, in `pieces` chords.
void prism_bend(Prism *prism, double from_rad, double to_rad, double radius, int pieces);

Vec2 prism_end(const Prism *prism);
Proximity prism_proximity(const Prism *prism, Vec3 place);

// The top, straight under or over a place; infinitely far if the place is beside it.
Proximity prism_under(const Prism *prism, Vec3 place);
