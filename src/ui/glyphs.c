#include "ui/glyphs.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/random.h"

const double TYPE_HEIGHTS[TYPE_COUNT] = {17, 25, 50, 104, 20, 28};

typedef enum { FACE_TEXT, FACE_DISPLAY, FACE_CHINESE, FACE_COUNT } Face;
static const char *const FILES[FACE_COUNT] = {"text.font", "display.font", "chinese.font"};

enum { SLOTS = 4096, MOST_GLYPHS = SLOTS * 3 / 4, GUTTER = 1 };

struct Glyphs {
    Renderer *renderer;
    char *paths[FACE_COUNT];
    TTF_Font *fonts[FACE_COUNT]; // opened when first needed
    int font_pixels[FACE_COUNT];
    double scale;
    Texture *atlas;
    int side, shelf_x, shelf_y, shelf_height;
    bool full;
    int count;
    Glyph slots[SLOTS]; // open addressing; key 0 is free
};

static TTF_Font *font_at(Glyphs *glyphs, Face face, int pixels) {
    TTF_Font **font = &glyphs->fonts[face];
    if (!*font) {
        *font = TTF_OpenFont(glyphs->paths[face], pixels);
        if (*font) TTF_SetFontHinting(*font, TTF_HINTING_LIGHT);
    } else if (glyphs->font_pixels[face] != pixels) {
        TTF_SetFontSize(*font, pixels);
    }
    glyphs->font_pixels[face] = pixels;
    return *font;
}

Glyphs *glyphs_new(Renderer *renderer, const char *folder, Error *error) {
    if (TTF_Init() != 0) {
        fail(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Glyphs *glyphs = memory_new(sizeof *glyphs);
    glyphs->renderer = renderer;
    for (int face = 0; face < FACE_COUNT; face++)
        SDL_asprintf(&glyphs->paths[face], "%s/%s", folder, FILES[face]);
    if (font_at(glyphs, FACE_TEXT, 17) && font_at(glyphs, FACE_DISPLAY, 50)) return glyphs;
    fail(error, "cannot open the fonts in %s: %s", folder, TTF_GetError());
    glyphs_free(glyphs);
    return NULL;
}

void glyphs_free(Glyphs *glyphs) {
    if (!glyphs) return;
    for (int face = 0; face < FACE_COUNT; face++) {
        if (glyphs->fonts[face]) TTF_CloseFont(glyphs->fonts[face]);
        SDL_free(glyphs->paths[face]);
    }
    texture_free(glyphs->atlas);
    free(glyphs);
    TTF_Quit();
}

void glyphs_begin(Glyphs *glyphs, double pixels_per_unit) {
    if (pixels_per_unit == glyphs->scale && !glyphs->full) return;
    glyphs->scale = pixels_per_unit;
    glyphs->side = clamp_int((int)(1024 * pixels_per_unit), 512, 4096);
    texture_free(glyphs->atlas);
    glyphs->atlas = texture_new_mask(glyphs->renderer, glyphs->side);
    glyphs->shelf_x = glyphs->shelf_y = GUTTER;
    glyphs->shelf_height = glyphs->count = 0;
    glyphs->full = false;
    SDL_zeroa(glyphs->slots);
}

static TTF_Font *font_for(Glyphs *glyphs, TypeSize size, uint32_t character) {
    const int pixels = greater_int(1, (int)lround(TYPE_HEIGHTS[size] * glyphs->scale));
    TTF_Font *own =
        font_at(glyphs, size == TYPE_DISPLAY || size == TYPE_LOGO ? FACE_DISPLAY : FACE_TEXT, pixels);
    TTF_Font *other = TTF_GlyphIsProvided32(own, character) ? NULL : font_at(glyphs, FACE_CHINESE, pixels);
    return other ? other : own;
}

bool glyphs_provide(Glyphs *glyphs, uint32_t character) {
    return TTF_GlyphIsProvided32(font_for(glyphs, TYPE_BODY, character), character);
}

// Glyphs fill the atlas in rows, like books on shelves.
static void shelve(Glyphs *glyphs, Glyph *glyph, const SDL_Surface *image, int first_row) {
    if (glyphs->shelf_x + glyph->width + GUTTER > glyphs->side) {
        glyphs->shelf_x = GUTTER;
        glyphs->shelf_y += glyphs->shelf_height + GUTTER;
        glyphs->shelf_height = 0;
    }
    glyphs->full |= glyphs->shelf_y + glyph->height + GUTTER > glyphs->side;
    if (glyphs->full) {
        glyph->width = 0;
        return;
    }
    uint8_t *coverage = memory_new((size_t)glyph->width * (size_t)glyph->height);
    for (int y = 0; y < glyph->height; y++)
        SDL_memcpy(coverage + (ptrdiff_t)y * glyph->width,
                   (const uint8_t *)image->pixels + (ptrdiff_t)(first_row + y) * image->pitch,
                   (size_t)glyph->width);
    texture_write_mask(glyphs->atlas, glyphs->shelf_x, glyphs->shelf_y, glyph->width, glyph->height,
                       coverage);
    free(coverage);
    glyph->uv = vec2_scale(vec2(glyphs->shelf_x, glyphs->shelf_y), 1.0 / glyphs->side);
    glyph->uv_end = vec2_moved(glyph->uv, vec2(glyph->width, glyph->height), 1.0 / glyphs->side);
    glyphs->shelf_x += glyph->width + GUTTER;
    glyphs->shelf_height = greater_int(glyphs->shelf_height, glyph->height);
}

// A shaded glyph is a line of text high, with palette indices that run from background to foreground. It
// starts early if the glyph reaches left of the pen or above the ascent, and an outline grows it on every
// side.
static Glyph render(Glyphs *glyphs, TypeSize size, uint32_t character, int rim) {
    TTF_Font *font = font_for(glyphs, size, character);
    Glyph glyph = {0};
    int left = 0, right = 0, bottom = 0, top = 0;
    if (TTF_GlyphMetrics32(font, character, &left, &right, &bottom, &top, &glyph.advance) != 0) return glyph;
    if (rim) TTF_SetFontOutline(font, rim);
    SDL_Surface *image =
        TTF_RenderGlyph32_Shaded(font, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (rim) TTF_SetFontOutline(font, 0);
    if (!image) return glyph;
    const int baseline = greater_int(TTF_FontAscent(font), top),
              first_row = clamp_int(baseline - top - 1, 0, image->h);
    glyph.left = lesser_int(left, 0) - rim;
    glyph.top = first_row - baseline - rim;
    glyph.height = lesser_int(image->h - first_row, top - bottom + 2 + 2 * rim);
    glyph.width = top > bottom ? image->w : 0;
    if (glyph.width) shelve(glyphs, &glyph, image, first_row);
    SDL_FreeSurface(image);
    return glyph;
}

static Glyph look_up(Glyphs *glyphs, TypeSize size, uint32_t character, int rim) {
    const uint32_t key = 2 * (character * TYPE_COUNT + size) + (rim > 0) + 1;
    uint64_t slot = hash_mix(key) % SLOTS;
    while (glyphs->slots[slot].key && glyphs->slots[slot].key != key) slot = (slot + 1) % SLOTS;
    if (glyphs->slots[slot].key) return glyphs->slots[slot];
    glyphs->full |= glyphs->count == MOST_GLYPHS;
    Glyph glyph = render(glyphs, size, character, rim);
    glyph.key = key;
    if (glyphs->full) return glyph;
    glyphs->count++;
    return glyphs->slots[slot] = glyph;
}

Glyph glyphs_get(Glyphs *glyphs, TypeSize size, uint32_t character) {
    return look_up(glyphs, size, character, 0);
}

Glyph glyphs_get_rim(Glyphs *glyphs, TypeSize size, uint32_t character) {
    return look_up(glyphs, size, character, (int)ceil((0.9 + TYPE_HEIGHTS[size] / 18) * glyphs->scale));
}

const Texture *glyphs_texture(const Glyphs *glyphs) { return glyphs->atlas; }

uint32_t utf8_next(const char **text) {
    const uint8_t lead = (uint8_t)*(*text)++;
    if (lead < 0x80) return lead;
    int following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & (0x3FU >> following);
    for (; following && ((uint8_t)**text & 0xC0) == 0x80; following--)
        character = character << 6 | ((uint8_t)*(*text)++ & 0x3FU);
    return following || lead < 0xC0 || character > 0x10FFFF ? 0xFFFD : character;
}
