// A Shape baked for drawing many times. A large one is cut into chunks, and only those in view are drawn.
// It goes to the graphics card when first drawn, and must be freed before the renderer.
#pragma once

#include "gfx/shape.h"

typedef struct Mesh Mesh;

// Takes the shape's triangles, and leaves it empty.
Mesh *mesh_new(Shape *shape);
void mesh_free(Mesh *mesh);
