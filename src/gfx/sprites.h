// Unlit, textured, translucent triangles: the interface, and in the world smoke, trails and ribbons.
// They are drawn in the order given. Zeroed, the list is empty.
#pragma once

#include <float.h>

#include "core/vec.h"
#include "gfx/color.h"

typedef struct Texture Texture;

// Without a texture, `uv` is measured from the middle of a rectangle with these half sizes. The colour fades
// out over the last unit before `reach` from that rectangle, so that two triangles make a smooth rounded box.
typedef struct {
    float half[2], reach;
} Silhouette;

typedef struct {
    float position[3], uv[2];
    uint8_t color[4];
    Silhouette silhouette;
} SpriteVertex;

// The vertices up to `end` use this texture, or plain colour if it is NULL.
typedef struct {
    const Texture *texture;
    int end;
} SpriteRun;

typedef struct {
    SpriteVertex *vertices;
    SpriteRun *runs;
    int count, capacity, run_count, run_capacity;
} Sprites;

// Its silhouette has no edge.
static inline SpriteVertex sprite_vertex(Vec3 at, Vec2 uv, Color color) {
    SpriteVertex vertex = {
        {(float)at.x, (float)at.y, (float)at.z}, {(float)uv.x, (float)uv.y}, {0}, {{FLT_MAX, FLT_MAX}, 1}};
    color_bytes(color, vertex.color);
    return vertex;
}

void sprites_free(Sprites *sprites);
void sprites_clear(Sprites *sprites);
void sprites_triangle(Sprites *sprites, const Texture *texture, SpriteVertex a, SpriteVertex b,
                      SpriteVertex c);
void sprites_quad(Sprites *sprites, const Texture *texture, const SpriteVertex corners[4]);
