// The renderer's resources, and its sprites. world.c draws a frame with them.
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "gfx/renderer_private.h"

static const struct {
    const char *defines, *vertex, *fragment;
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SOLID] = {"#define SHADOW_TAPS 0\n", SOLID_VERTEX, SOLID_FRAGMENT},
    [PROGRAM_SHADOWED] = {"#define SHADOW_TAPS 1\n", SOLID_VERTEX, SOLID_FRAGMENT},
    [PROGRAM_SOFTLY_SHADOWED] = {"#define SHADOW_TAPS 4\n", SOLID_VERTEX, SOLID_FRAGMENT},
    [PROGRAM_FLAT] = {"", FLAT_VERTEX, FLAT_FRAGMENT},
    [PROGRAM_PLAIN_SPRITE] = {"#define TEXTURED 0\n", SPRITE_VERTEX, SPRITE_FRAGMENT},
    [PROGRAM_TEXTURED_SPRITE] = {"#define TEXTURED 1\n", SPRITE_VERTEX, SPRITE_FRAGMENT},
    [PROGRAM_GATHER_GLOW] = {"#define GATHER\n", SCREEN_VERTEX, GLOW_FRAGMENT},
    [PROGRAM_BLUR] = {"#define BLUR\n", SCREEN_VERTEX, GLOW_FRAGMENT},
    [PROGRAM_ADD_GLOW] = {"", SCREEN_VERTEX, GLOW_FRAGMENT},
};

bool renderer_build_programs(Renderer *renderer, int count, Error *error) {
    const Gl *gl = &renderer->gl;
    for (int i = 0; i < count; i++) {
        if (renderer->programs[i].name) continue;
        const GLuint name = gl_program(gl, SOURCES[i].defines, SOURCES[i].vertex, SOURCES[i].fragment, error);
        if (!name) return false;
        gl->UseProgram(name);
        gl->Uniform1i(gl->GetUniformLocation(name, "second_texture"), 1);
        renderer->programs[i] =
            (Program){name, gl->GetUniformLocation(name, "to_clip"), gl->GetUniformLocation(name, "to_world"),
                      gl->GetUniformLocation(name, "to_shadow"), gl->GetUniformLocation(name, "u")};
    }
    return true;
}

Renderer *renderer_new(Error *error) {
    static const Attribute SPRITE_LAYOUT[] = {{3, GL_FLOAT, offsetof(SpriteVertex, position)},
                                              {2, GL_FLOAT, offsetof(SpriteVertex, uv)},
                                              {4, GL_UNSIGNED_BYTE, offsetof(SpriteVertex, color)},
                                              {3, GL_FLOAT, offsetof(SpriteVertex, silhouette)}};
    Renderer *renderer = memory_new(sizeof *renderer);
    const Gl *gl = &renderer->gl;
    if (!gl_load(&renderer->gl, error) ||
        !renderer_build_programs(renderer, PROGRAM_SOFTLY_SHADOWED, error)) {
        free(renderer);
        return NULL;
    }
    gl->PixelStorei(GL_PACK_ALIGNMENT, 1);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl->DepthFunc(GL_LEQUAL);
    renderer->solid_stream = mesh_vertex_buffer(gl);
    renderer->sprite_stream = gl_vertex_buffer(gl, sizeof(SpriteVertex), SPRITE_LAYOUT, COUNT(SPRITE_LAYOUT));
    gl->GenVertexArrays(1, &renderer->no_vertices);
    return renderer;
}

// What lives in OpenGL goes with the context.
void renderer_free(Renderer *renderer) {
    if (!renderer) return;
    mesh_free(renderer->sky);
    shape_free(&renderer->frame.shape);
    sprites_free(&renderer->frame.veil);
    free(renderer->frame.pieces);
    free(renderer);
}

Quality renderer_suggested_quality(const Renderer *renderer) {
    static const char *const SOFTWARE[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const char *name = (const char *)renderer->gl.GetString(GL_RENDERER);
    for (int i = 0; name && i < COUNT(SOFTWARE); i++)
        if (strstr(name, SOFTWARE[i])) return QUALITY_MEDIUM;
    return QUALITY_HIGH;
}

Frame *renderer_begin(Renderer *renderer, int width, int height, Quality quality) {
    renderer->width = width;
    renderer->height = height;
    renderer->quality = quality;
    Frame *frame = &renderer->frame;
    frame->scenery = NULL;
    frame->shape.count = frame->piece_count = frame->expanse = 0;
    frame->shape.brush = (Brush){0};
    frame->aspect = (double)width / height;
    sprites_clear(&frame->veil);
    return frame;
}

void renderer_bind_second_texture(Renderer *renderer, GLuint texture) {
    renderer->gl.ActiveTexture(GL_TEXTURE1);
    renderer->gl.BindTexture(GL_TEXTURE_2D, texture);
    renderer->gl.ActiveTexture(GL_TEXTURE0);
}

const Program *renderer_use(Renderer *renderer, ProgramKind kind, mat4 to_clip) {
    const Program *program = &renderer->programs[kind];
    renderer->gl.UseProgram(program->name);
    renderer->gl.UniformMatrix4fv(program->to_clip, 1, GL_FALSE, to_clip[0]);
    return program;
}

void renderer_draw_sprites(Renderer *renderer, const Sprites *sprites, mat4 to_clip) {
    const Gl *gl = &renderer->gl;
    if (!sprites->count) return;
    gl->Enable(GL_BLEND);
    gl->Disable(GL_CULL_FACE);
    gl_fill(gl, renderer->sprite_stream, sprites->vertices, (size_t)sprites->count * sizeof(SpriteVertex),
            GL_STREAM_DRAW);
    for (int i = 0, first = 0; i < sprites->run_count; first = sprites->runs[i++].end) {
        const Texture *texture = sprites->runs[i].texture;
        renderer_use(renderer, texture ? PROGRAM_TEXTURED_SPRITE : PROGRAM_PLAIN_SPRITE, to_clip);
        if (texture) gl->BindTexture(GL_TEXTURE_2D, texture->name);
        gl->DrawArrays(GL_TRIANGLES, first, sprites->runs[i].end - first);
    }
}

void renderer_draw_overlay(Renderer *renderer, const Sprites *sprites) {
    mat4 to_clip;
    glm_ortho(0, (float)renderer->width, (float)renderer->height, 0, -1, 1, to_clip);
    renderer->gl.Disable(GL_DEPTH_TEST);
    renderer_draw_sprites(renderer, sprites, to_clip);
}

void renderer_flush(Renderer *renderer) { renderer->gl.Flush(); }

void renderer_finish(Renderer *renderer) { renderer->gl.Finish(); }
