// The renderer's insides, shared by the files that make it up.
#pragma once

#include "gfx/mesh_private.h"
#include "gfx/renderer.h"
#include "gfx/shaders.h"

struct Texture {
    const Gl *gl;
    GLuint name;
};

typedef enum {
    PROGRAM_SOLID,
    PROGRAM_SHADOWED,
    PROGRAM_FLAT,
    PROGRAM_PLAIN_SPRITE,
    PROGRAM_TEXTURED_SPRITE,
    PROGRAM_SOFTLY_SHADOWED, // from here on they are for high quality, and built when it is first used
    PROGRAM_GATHER_GLOW,
    PROGRAM_BLUR,
    PROGRAM_ADD_GLOW,
    PROGRAM_COUNT,
} ProgramKind;

typedef struct {
    GLuint name;
    GLint to_clip, to_world, to_shadow, u;
} Program;

typedef struct {
    GLuint texture, framebuffer;
    int side;
    float texel; // metres
    mat4 to_map;
} ShadowMap;

typedef struct {
    GLuint framebuffer, texture;
    int width, height;
} Target;

typedef struct {
    GLuint framebuffer, attachments[2]; // multisampled
    Target picture, glows[2];
    bool usable;
} Finish;

struct Renderer {
    Gl gl;
    Program programs[PROGRAM_COUNT];
    VertexBuffer solid_stream, sprite_stream;
    GLuint no_vertices;
    ShadowMap still, moving;
    int shadow_serial; // of the still map
    Vec3 moving_centre;
    double moving_reach;
    Finish finish;
    Mesh *sky;
    Atmosphere sky_atmosphere; // that the sky was built for
    Quality sky_quality;
    Frame frame;
    int width, height;
    Quality quality;
};

// Those of the first `count` kinds that are not built yet.
bool renderer_build_programs(Renderer *renderer, int count, Error *error);
void renderer_bind_second_texture(Renderer *renderer, GLuint texture);
const Program *renderer_use(Renderer *renderer, ProgramKind kind, mat4 to_clip);
void renderer_draw_sprites(Renderer *renderer, const Sprites *sprites, mat4 to_clip);

// False where the driver cannot do what high quality needs.
bool finish_prepare(Renderer *renderer);
void finish_present(Renderer *renderer);

// Brings the shadow maps up to date. The frame's shape must be in the solid stream.
void shadows_prepare(Renderer *renderer);

// Flattens each piece that has a Ground onto it, along the sunlight.
void shadows_draw_flattened(Renderer *renderer, mat4 to_clip);

// A dome about the origin, just inside the far plane.
Mesh *sky_new(const Atmosphere *atmosphere, Quality quality);
Color sky_clear_color(const Atmosphere *atmosphere, Quality quality);
