// Ground as a grid of heights, two flat triangles to a cell. The triangles that are drawn are the ones that
// are struck. Past the grid, the edge's height goes on for ever.
#pragma once

#include "core/vec.h"

enum { TERRAIN_MAX_SIDE = 257 };

typedef struct {
    Vec2 corner; // the least X and Z
    double cell;
    int columns, rows; // points along X and Z
    double lowest, highest, steepest;
    float heights[TERRAIN_MAX_SIDE * TERRAIN_MAX_SIDE];
} Terrain;

// A round rise, or a hollow if `height` is negative. It is level within `flat` of the centre.
typedef struct {
    Vec2 at;
    double radius, flat, height;
} Hill;

typedef double HeightFunction(const void *context, Vec2 place);

// Samples `height` between two corners. Cells are made larger if the grid would not hold them.
void terrain_build(Terrain *terrain, Vec2 least, Vec2 most, double cell, HeightFunction *height,
                   const void *context);

// A cell is split along the diagonal from (column, row) to (column + 1, row + 1).
Vec3 terrain_point(const Terrain *terrain, int column, int row);

double terrain_height(const Terrain *terrain, Vec3 place);
Vec3 terrain_normal(const Terrain *terrain, Vec3 place);

// The point of the ground straight under or over a place.
Vec3 terrain_under(const Terrain *terrain, Vec3 place);

// Never more than the true distance to the ground, and negative below it.
double terrain_clearance(const Terrain *terrain, Vec3 place);

double hills_height(const Hill hills[], int count, Vec2 place);
