#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "gfx/mesh_private.h"

enum { FEWEST_TO_CHUNK = 3 * 2000, BACKGROUND = MOST_CHUNKS - 1 };

// Chunks tile two deviations about the mean of the triangles. Water and the far distance, which would make
// their boxes huge, share one more.
typedef struct {
    Vec2 mean, deviation;
} Spread;

static Spread spread_of(const Shape *shape) {
    Vec2 sum = {0}, squares = {0};
    double count = 1e-9;
    for (const Vertex *vertex = shape->vertices; vertex < shape->vertices + shape->count; vertex += 3) {
        if (vertex->motion < 0) continue;
        sum = vec2_add(sum, vec2(vertex->position[0], vertex->position[2]));
        squares = vec2_add(squares, vec2(square(vertex->position[0]), square(vertex->position[2])));
        count++;
    }
    const Vec2 mean = vec2_scale(sum, 1 / count);
    return (Spread){mean,
                    {sqrt(greater(1, squares.x / count - square(mean.x))),
                     sqrt(greater(1, squares.y / count - square(mean.y)))}};
}

static int chunk_of(const Vertex *triangle, const Spread *spread) {
    const double x = (triangle->position[0] - spread->mean.x) / spread->deviation.x;
    const double z = (triangle->position[2] - spread->mean.y) / spread->deviation.y;
    if (triangle->motion < 0 || fabs(x) > 3 || fabs(z) > 3) return BACKGROUND;
    return (int)(ramp(x, -2, 2) * (CHUNKS_PER_SIDE - 0.01)) * CHUNKS_PER_SIDE +
           (int)(ramp(z, -2, 2) * (CHUNKS_PER_SIDE - 0.01));
}

static void bound(Chunk *chunk, Vertex *vertices) {
    const float sway = 1;
    glm_aabb_invalidate(chunk->box);
    for (int i = chunk->first; i < chunk->first + chunk->count; i++) {
        glm_vec3_minv(chunk->box[0], vertices[i].position, chunk->box[0]);
        glm_vec3_maxv(chunk->box[1], vertices[i].position, chunk->box[1]);
    }
    glm_vec3_subs(chunk->box[0], sway, chunk->box[0]);
    glm_vec3_adds(chunk->box[1], sway, chunk->box[1]);
}

// A counting sort of the triangles by chunk.
Mesh *mesh_new(Shape *shape) {
    const bool whole = shape->count < FEWEST_TO_CHUNK;
    Mesh *mesh = memory_new(sizeof *mesh + (whole ? 1 : MOST_CHUNKS) * sizeof(Chunk));
    mesh->count = shape->count;
    mesh->vertices = memory_new((size_t)shape->count * sizeof(Vertex));
    const Spread spread = whole ? (Spread){0} : spread_of(shape);
    int sizes[MOST_CHUNKS] = {0}, next[MOST_CHUNKS];
    for (int i = 0; i < shape->count; i += 3) sizes[whole ? 0 : chunk_of(&shape->vertices[i], &spread)] += 3;
    for (int chunk = 0, first = 0; chunk < MOST_CHUNKS; first += sizes[chunk++]) {
        next[chunk] = first;
        if (sizes[chunk]) mesh->chunks[mesh->chunk_count++] = (Chunk){.first = first, .count = sizes[chunk]};
    }
    for (int i = 0; i < shape->count; i += 3) {
        int *slot = &next[whole ? 0 : chunk_of(&shape->vertices[i], &spread)];
        memcpy(&mesh->vertices[*slot], &shape->vertices[i], 3 * sizeof(Vertex));
        *slot += 3;
    }
    for (int i = 0; i < mesh->chunk_count; i++) bound(&mesh->chunks[i], mesh->vertices);
    shape_free(shape);
    return mesh;
}

void mesh_free(Mesh *mesh) {
    if (!mesh) return;
    if (mesh->gl) gl_vertex_buffer_free(mesh->gl, &mesh->buffer);
    free(mesh->vertices);
    free(mesh);
}

VertexBuffer mesh_vertex_buffer(const Gl *gl) {
    static const Attribute LAYOUT[] = {{3, GL_FLOAT, offsetof(Vertex, position)},
                                       {4, GL_BYTE, offsetof(Vertex, normal)},
                                       {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)}};
    return gl_vertex_buffer(gl, sizeof(Vertex), LAYOUT, COUNT(LAYOUT));
}

static void upload(Mesh *mesh, const Gl *gl) {
    mesh->gl = gl;
    mesh->buffer = mesh_vertex_buffer(gl);
    gl_fill(gl, mesh->buffer, mesh->vertices, (size_t)mesh->count * sizeof(Vertex), GL_STATIC_DRAW);
    free(mesh->vertices);
    mesh->vertices = NULL;
}

// By the far side of its box, so that the background comes last.
static float depth_of(const Chunk *chunk, mat4 to_clip) {
    float depth = to_clip[3][3];
    for (int axis = 0; axis < 3; axis++) depth += to_clip[axis][3] * chunk->box[to_clip[axis][3] > 0][axis];
    return depth;
}

void mesh_draw(Mesh *mesh, const Gl *gl, mat4 to_clip) {
    if (!mesh->gl) upload(mesh, gl);
    vec4 planes[6];
    glm_frustum_planes(to_clip, planes);
    GLint firsts[MOST_CHUNKS], counts[MOST_CHUNKS];
    float depths[MOST_CHUNKS];
    int seen = 0;
    for (Chunk *chunk = mesh->chunks; chunk < mesh->chunks + mesh->chunk_count; chunk++) {
        if (!glm_aabb_frustum(chunk->box, planes)) continue;
        const float depth = depth_of(chunk, to_clip);
        int slot = seen++;
        for (; slot > 0 && depths[slot - 1] > depth; slot--) {
            firsts[slot] = firsts[slot - 1];
            counts[slot] = counts[slot - 1];
            depths[slot] = depths[slot - 1];
        }
        firsts[slot] = chunk->first;
        counts[slot] = chunk->count;
        depths[slot] = depth;
    }
    gl->BindVertexArray(mesh->buffer.array);
    if (seen) gl->MultiDrawArrays(GL_TRIANGLES, firsts, counts, seen);
}
