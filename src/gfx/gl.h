// OpenGL 3.3 core, looked up through SDL, and the few things that every user of it needs. Private to gfx.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#include <stddef.h>

#include "core/text.h"

// clang-format off
#define EACH_GL_FUNCTION(DO) \
    DO(ActiveTexture) DO(Finish) DO(Flush) DO(Uniform1i) \
    DO(AttachShader) DO(BindBuffer) DO(BindFramebuffer) DO(BindRenderbuffer) DO(BindTexture) \
    DO(BindVertexArray) DO(BlendFuncSeparate) DO(BlitFramebuffer) DO(BufferData) DO(CheckFramebufferStatus) \
    DO(Clear) DO(ClearColor) DO(CompileShader) DO(CreateProgram) DO(CreateShader) DO(DeleteBuffers) \
    DO(DeleteFramebuffers) DO(DeleteProgram) DO(DeleteRenderbuffers) DO(DeleteShader) DO(DeleteTextures) \
    DO(DeleteVertexArrays) DO(DepthFunc) DO(DepthMask) DO(Disable) DO(DrawArrays) DO(DrawBuffer) DO(Enable) \
    DO(EnableVertexAttribArray) DO(FramebufferRenderbuffer) DO(FramebufferTexture2D) DO(GenBuffers) \
    DO(GenFramebuffers) DO(GenRenderbuffers) DO(GenTextures) DO(GenVertexArrays) DO(GetIntegerv) \
    DO(GetProgramInfoLog) DO(GetProgramiv) DO(GetString) DO(GetUniformLocation) DO(LinkProgram) \
    DO(MultiDrawArrays) DO(PixelStorei) DO(PolygonOffset) DO(ReadBuffer) DO(ReadPixels) \
    DO(RenderbufferStorageMultisample) DO(ShaderSource) DO(StencilFunc) DO(StencilOp) DO(TexImage2D) \
    DO(TexParameteri) DO(TexParameteriv) DO(TexSubImage2D) DO(Uniform4fv) DO(UniformMatrix4fv) \
    DO(UseProgram) DO(VertexAttribPointer) DO(Viewport) DO(GetShaderInfoLog) DO(GetShaderiv)
// clang-format on

typedef struct Gl {
#define GL_POINTER(name) __typeof__(gl##name) *name; // NOLINT(bugprone-macro-parentheses)
    EACH_GL_FUNCTION(GL_POINTER)
#undef GL_POINTER
} Gl;

// For the current context.
bool gl_load(Gl *gl, Error *error);

// `defines` goes before both sources. On failure, returns 0 with the stage and the driver's log in error.
GLuint gl_program(const Gl *gl, const char *defines, const char *vertex, const char *fragment, Error *error);

typedef struct {
    GLint count;
    GLenum type;
    size_t offset;
} Attribute;

// A buffer of vertices. Attributes that are not floats are normalised.
typedef struct {
    GLuint array, buffer;
} VertexBuffer;

VertexBuffer gl_vertex_buffer(const Gl *gl, size_t stride, const Attribute attributes[], int count);
void gl_vertex_buffer_free(const Gl *gl, VertexBuffer *buffer);

// Replaces the contents, and leaves the buffer bound for drawing.
void gl_fill(const Gl *gl, VertexBuffer buffer, const void *data, size_t size, GLenum usage);

// A bound, clamped, linearly filtered texture with no image yet.
GLuint gl_texture(const Gl *gl);
