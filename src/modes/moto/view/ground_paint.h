// Level triangles that are painted on the ground. Where two at one height overlap, as at a crossing, the one
// of lower priority is cut away, so that no two surfaces are coplanar and nothing z-fights.
#pragma once

#include "gfx/shape.h"

// In order of priority. Within a layer, the triangle that was added first has priority.
typedef enum { PAINT_ROAD, PAINT_KERB, PAINT_VERGE, PAINT_LAYER_COUNT } PaintLayer;

typedef struct {
    Shape *shape; // that receives it
    PaintLayer layer;
    double glow;
} PaintStyle;

// Zeroed, it is empty.
typedef struct {
    struct PaintTriangle *triangles;
    int count, capacity;
} GroundPaint;

// The corners run anticlockwise as seen from above. Any part that is folded over is left out.
void ground_paint_add_quad(GroundPaint *paint, PaintStyle style, const Vec3 corners[4],
                           const Color colors[4]);

// Adds the visible part of each triangle to its shape, and empties `paint`.
void ground_paint_flush(GroundPaint *paint);
