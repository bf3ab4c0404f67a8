#include "gfx/gl.h"

#include <SDL.h>
#include <ctype.h>
#include <string.h>

// ISO C has no cast from an object pointer to a function pointer, so the address is copied.
static bool look_up(void *slot, const char *name, Error *error) {
    void *address = SDL_GL_GetProcAddress(name);
    SDL_memcpy(slot, (const void *)&address, sizeof address);
    return address || fail(error, "OpenGL 3.3 is needed, and this driver lacks %s", name);
}

bool gl_load(Gl *gl, Error *error) {
    bool found = true;
#define LOOK_UP(name) found &= look_up((void *)&gl->name, "gl" #name, error);
    EACH_GL_FUNCTION(LOOK_UP)
    return found;
}

// Sets error to one line: the step that failed, then the driver's log with its lines joined.
static void report_log(const char *failure, char *log, Error *error) {
    size_t length = strlen(log);
    while (length > 0 && isspace((unsigned char)log[length - 1])) log[--length] = '\0';
    fail(error, "%s: %s", failure, length > 0 ? log : "the OpenGL driver gave no log");
}

static bool attach_shader(const Gl *gl, GLuint program, GLenum stage, const char *defines, const char *source,
                          Error *error) {
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 3, (const char *[]){"#version 330 core\n", defines, source}, nullptr);
    gl->CompileShader(shader);
    GLint is_compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled) {
        gl->AttachShader(program, shader);
    } else {
        char log[sizeof error->text] = {};
        gl->GetShaderInfoLog(shader, sizeof log, nullptr, log);
        report_log(stage == GL_VERTEX_SHADER ? "cannot compile the vertex shader"
                                             : "cannot compile the fragment shader",
                   log, error);
    }
    gl->DeleteShader(shader);
    return is_compiled;
}

static bool link_program(const Gl *gl, GLuint program, Error *error) {
    gl->LinkProgram(program);
    GLint is_linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return true;
    char log[sizeof error->text] = {};
    gl->GetProgramInfoLog(program, sizeof log, nullptr, log);
    report_log("cannot link the shader program", log, error);
    return false;
}

GLuint gl_program(const Gl *gl, const char *defines, const char *vertex, const char *fragment, Error *error) {
    const GLuint program = gl->CreateProgram();
    if (attach_shader(gl, program, GL_VERTEX_SHADER, defines, vertex, error) &&
        attach_shader(gl, program, GL_FRAGMENT_SHADER, defines, fragment, error) &&
        link_program(gl, program, error))
        return program;
    gl->DeleteProgram(program);
    return 0;
}

VertexBuffer gl_vertex_buffer(const Gl *gl, size_t stride, const Attribute attributes[], int count) {
    VertexBuffer made = {0};
    gl->GenVertexArrays(1, &made.array);
    gl->GenBuffers(1, &made.buffer);
    gl->BindVertexArray(made.array);
    gl->BindBuffer(GL_ARRAY_BUFFER, made.buffer);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        const Attribute *attribute = &attributes[i];
        const void *offset =
            (const void *)attribute->offset; // NOLINT(performance-no-int-to-ptr): as GL takes it
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribPointer(i, attribute->count, attribute->type, attribute->type != GL_FLOAT,
                                (GLsizei)stride, offset);
    }
    return made;
}

void gl_vertex_buffer_free(const Gl *gl, VertexBuffer *buffer) {
    gl->DeleteVertexArrays(1, &buffer->array);
    gl->DeleteBuffers(1, &buffer->buffer);
}

void gl_fill(const Gl *gl, VertexBuffer buffer, const void *data, size_t size, GLenum usage) {
    gl->BindVertexArray(buffer.array);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer.buffer);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, usage);
}

GLuint gl_texture(const Gl *gl) {
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}
