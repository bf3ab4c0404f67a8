// Fonts, and an atlas of the glyphs drawn so far at the present scale.
#pragma once

#include "gfx/renderer.h"

// The canvas picks the large sizes itself, when the player wants them.
typedef enum {
    TYPE_BODY,
    TYPE_HEADING,
    TYPE_DISPLAY,
    TYPE_LOGO,
    TYPE_LARGE_BODY,
    TYPE_LARGE_HEADING,
    TYPE_COUNT
} TypeSize;

// In canvas units.
extern const double TYPE_HEIGHTS[TYPE_COUNT];

// In pixels, from the pen on the baseline.
typedef struct {
    uint32_t key;
    int left, top, width, height, advance;
    Vec2 uv, uv_end;
} Glyph;

typedef struct Glyphs Glyphs;

// `folder` holds the fonts. NULL on failure.
Glyphs *glyphs_new(Renderer *renderer, const char *folder, Error *error);
void glyphs_free(Glyphs *glyphs);

// Between frames. Starts the atlas afresh if the scale has changed or it is full.
void glyphs_begin(Glyphs *glyphs, double pixels_per_unit);

Glyph glyphs_get(Glyphs *glyphs, TypeSize size, uint32_t character);

// The band round a glyph, to be drawn under it.
Glyph glyphs_get_rim(Glyphs *glyphs, TypeSize size, uint32_t character);
bool glyphs_provide(Glyphs *glyphs, uint32_t character);
const Texture *glyphs_texture(const Glyphs *glyphs);

// Takes the next character of UTF-8 text. A byte that is not UTF-8 gives U+FFFD.
uint32_t utf8_next(const char **text);
