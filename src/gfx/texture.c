// Textures in, and screenshots out.
#include <stdlib.h>

#include <stb_image.h>
#include <stb_image_write.h>

#include "core/memory.h"
#include "gfx/renderer_private.h"

static Texture *texture_new(Renderer *renderer) {
    Texture *texture = memory_new(sizeof *texture);
    *texture = (Texture){&renderer->gl, gl_texture(&renderer->gl)};
    return texture;
}

Texture *texture_new_mask(Renderer *renderer, int side) {
    Texture *texture = texture_new(renderer);
    uint8_t *clear = memory_new((size_t)side * (size_t)side);
    renderer->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, clear);
    renderer->gl.TexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                                (GLint[]){GL_ONE, GL_ONE, GL_ONE, GL_RED});
    free(clear);
    return texture;
}

void texture_write_mask(Texture *texture, int x, int y, int width, int height, const uint8_t *coverage) {
    texture->gl->BindTexture(GL_TEXTURE_2D, texture->name);
    texture->gl->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RED, GL_UNSIGNED_BYTE, coverage);
}

Texture *texture_load(Renderer *renderer, const char *path) {
    int width = 0, height = 0;
    uint8_t *pixels = stbi_load(path, &width, &height, NULL, 4);
    if (!pixels) return NULL;
    Texture *texture = texture_new(renderer);
    renderer->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    stbi_image_free(pixels);
    return texture;
}

void texture_free(Texture *texture) {
    if (texture) texture->gl->DeleteTextures(1, &texture->name);
    free(texture);
}

void renderer_encode_png(Renderer *renderer, void (*write)(void *context, void *data, int size),
                         void *context) {
    const int width = renderer->width, height = renderer->height;
    uint8_t *pixels = memory_new((size_t)width * (size_t)height * 3);
    renderer->gl.ReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    stbi_flip_vertically_on_write(true);
    stbi_write_png_to_func(write, context, width, height, 3, pixels, 0);
    free(pixels);
}
