// Solids, known by their signed distance. That is all that a swept contact needs. The first three are convex.
// The others are shells with no thickness and so no inside: subtract half a wall from their distance.
#pragma once

#include "core/quat.h"

typedef enum {
    SOLID_BOX,      // half.x, half.y and half.z
    SOLID_BALL,     // radius half.x
    SOLID_CYLINDER, // about Y: radius half.x, half height half.y
    SOLID_FUNNEL,   // open, about Y: radius half.x at the top and half.z at the bottom, half height half.y
    SOLID_BAND,     // part of a tube of radius half.x and half height half.y: see solid_band
} SolidKind;

typedef struct {
    SolidKind kind;
    Pose pose; // of the centre
    Vec3 half;
} Solid;

typedef struct {
    double distance; // negative inside
    Vec3 normal;     // unit, outwards
} Proximity;

Proximity solid_proximity(const Solid *solid, Vec3 place);

// The part of a tube that lies within `half_angle_rad` of -X.
Solid solid_band(Pose pose, double radius, double half_height, double half_angle_rad);

// Half the size of the upright box, about the solid's centre, that holds it.
Vec3 solid_extent(const Solid *solid);
