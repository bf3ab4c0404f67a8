// Draws Frames and the interface with OpenGL. It needs a current 3.3 core context with depth and stencil for
// its whole life, and outlives every Mesh and Texture.
#pragma once

#include "core/text.h"
#include "gfx/frame.h"

typedef struct Renderer Renderer;

// NULL on failure.
Renderer *renderer_new(Error *error);
void renderer_free(Renderer *renderer);

// Medium where the drawing is done in software, and high on a graphics card.
Quality renderer_suggested_quality(const Renderer *renderer);

// An empty frame for a picture of this size in pixels.
Frame *renderer_begin(Renderer *renderer, int width, int height, Quality quality);
void renderer_draw_world(Renderer *renderer);

// Over the world, in pixels from the top left.
void renderer_draw_overlay(Renderer *renderer, const Sprites *sprites);

// Sets the drawing going, and does not wait for it.
void renderer_flush(Renderer *renderer);

// Waits until all that was asked for has been drawn.
void renderer_finish(Renderer *renderer);

// Passes what has been drawn to `write` as a PNG file, or nothing if memory runs out. Call it before the
// window swaps.
void renderer_encode_png(Renderer *renderer, void (*write)(void *context, void *data, int size),
                         void *context);

// A square of coverage, white where it is set. It starts clear.
Texture *texture_new_mask(Renderer *renderer, int side);
void texture_write_mask(Texture *texture, int x, int y, int width, int height, const uint8_t *coverage);

// A picture that ships with the game. NULL if it cannot be read.
Texture *texture_load(Renderer *renderer, const char *path);
void texture_free(Texture *texture);
