// A strip for a ball to roll along and leave: a straight slope, an arc that turns it upwards, and a short
// straight kicker. It runs along +X about Z = 0. It is one smooth sheet, because a ball would trip on the
// seams between solids.
#pragma once

#include "physics/solid.h"

// Points and directions are in the X-Y plane.
typedef struct {
    Vec2 start, bend, kicker, lip; // where each piece begins, and where the last ends
    Vec2 slope, launch;            // unit directions of the two straights
    Vec2 centre;                   // of the arc
    double radius, half_width;
} Runway;

typedef struct {
    Vec2 start;
    double length, slope_rad; // of the first straight
    double radius;
    double launch_rad, kicker_length; // no less steep than the slope
    double width;
} RunwayPlan;

Runway runway_build(RunwayPlan plan);

// The distance is to a sheet, so it is never negative.
Proximity runway_proximity(const Runway *runway, Vec3 place);

// How far a place is short of the lip, along the kicker.
double runway_short_of_lip(const Runway *runway, Vec3 place);

// Of the surface, at an X that is taken to lie between the start and the lip.
double runway_height(const Runway *runway, double x);
