// What the renderer knows of a Mesh.
#pragma once

#include "gfx/gl.h"
#include "gfx/matrix.h"
#include "gfx/mesh.h"

enum { CHUNKS_PER_SIDE = 10, MOST_CHUNKS = CHUNKS_PER_SIDE * CHUNKS_PER_SIDE + 1 };

typedef struct {
    int first, count;
    Float3 box[2];
} Chunk;

struct Mesh {
    Vertex *vertices; // until it is uploaded
    int count;
    const Gl *gl;
    VertexBuffer buffer;
    int shadow_serial; // of the shadow map that was last drawn from it
    int chunk_count;
    Chunk chunks[];
};

VertexBuffer mesh_vertex_buffer(const Gl *gl);

// Draws the chunks that `to_clip` can see, nearest first.
void mesh_draw(Mesh *mesh, const Gl *gl, mat4 to_clip);
