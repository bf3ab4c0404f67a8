#include "gfx/sprites.h"

#include <stdlib.h>

#include "core/memory.h"

void sprites_free(Sprites *sprites) {
    free(sprites->vertices);
    free(sprites->runs);
    *sprites = (Sprites){0};
}

void sprites_clear(Sprites *sprites) { sprites->count = sprites->run_count = 0; }

void sprites_triangle(Sprites *sprites, const Texture *texture, SpriteVertex a, SpriteVertex b,
                      SpriteVertex c) {
    MEMORY_RESERVE(sprites->vertices, sprites->capacity, sprites->count + 3);
    sprites->vertices[sprites->count++] = a;
    sprites->vertices[sprites->count++] = b;
    sprites->vertices[sprites->count++] = c;
    if (!sprites->run_count || sprites->runs[sprites->run_count - 1].texture != texture)
        MEMORY_RESERVE(sprites->runs, sprites->run_capacity, ++sprites->run_count);
    sprites->runs[sprites->run_count - 1] = (SpriteRun){texture, sprites->count};
}

void sprites_quad(Sprites *sprites, const Texture *texture, const SpriteVertex corners[4]) {
    sprites_triangle(sprites, texture, corners[0], corners[1], corners[2]);
    sprites_triangle(sprites, texture, corners[0], corners[2], corners[3]);
}
