// High quality draws the world multisampled and off the screen, then brings it there with a glow round its
// lamps. The solid program marks a lamp by lowering the pixel's alpha.
#include "gfx/renderer_private.h"

enum { SAMPLES = 4, GLOW_ROWS = 180 };

static bool is_complete(const Gl *gl) {
    return gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool size_target(const Gl *gl, Target *target, int width, int height) {
    if (!target->framebuffer) {
        gl->GenFramebuffers(1, &target->framebuffer);
        target->texture = gl_texture(gl);
    }
    target->width = width;
    target->height = height;
    gl->BindTexture(GL_TEXTURE_2D, target->texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    return is_complete(gl);
}

static bool size_samples(const Gl *gl, Finish *finish, int width, int height) {
    static const GLenum FORMATS[2] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    static const GLenum POINTS[2] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    if (!finish->framebuffer) {
        gl->GenFramebuffers(1, &finish->framebuffer);
        gl->GenRenderbuffers(2, finish->attachments);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, finish->framebuffer);
    for (int i = 0; i < 2; i++) {
        gl->BindRenderbuffer(GL_RENDERBUFFER, finish->attachments[i]);
        gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, FORMATS[i], width, height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, POINTS[i], GL_RENDERBUFFER, finish->attachments[i]);
    }
    return is_complete(gl);
}

bool finish_prepare(Renderer *renderer) {
    const Gl *gl = &renderer->gl;
    Finish *finish = &renderer->finish;
    const int width = renderer->width, height = renderer->height,
              columns = greater_int(1, GLOW_ROWS * width / height);
    if (finish->picture.width == width && finish->picture.height == height) return finish->usable;
    Error ignored;
    finish->usable = size_target(gl, &finish->picture, width, height) &&
                     size_target(gl, &finish->glows[0], columns, GLOW_ROWS) &&
                     size_target(gl, &finish->glows[1], columns, GLOW_ROWS) &&
                     size_samples(gl, finish, width, height) &&
                     renderer_build_programs(renderer, PROGRAM_COUNT, &ignored);
    return finish->usable;
}

// `step` is between taps, in the source's texture coordinates.
static void pass(Renderer *renderer, ProgramKind kind, const Target *from, const Target *to, Vec2 step) {
    const Gl *gl = &renderer->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, to->framebuffer);
    gl->Viewport(0, 0, to->width, to->height);
    gl->BindTexture(GL_TEXTURE_2D, from->texture);
    gl->Uniform4fv(renderer_use(renderer, kind, GLM_MAT4_IDENTITY)->u, 1,
                   (float[]){(float)step.x, (float)step.y, 0, 0});
    gl->DrawArrays(GL_TRIANGLES, 0, 3);
}

void finish_present(Renderer *renderer) {
    const Gl *gl = &renderer->gl;
    const Finish *finish = &renderer->finish;
    const Target *glows = finish->glows, screen = {.width = renderer->width, .height = renderer->height};
    const Vec2 texel = {1.0 / glows->width, 1.0 / glows->height};
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, finish->picture.framebuffer);
    gl->BlitFramebuffer(0, 0, screen.width, screen.height, 0, 0, screen.width, screen.height,
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->Disable(GL_DEPTH_TEST);
    gl->Disable(GL_BLEND);
    gl->BindVertexArray(renderer->no_vertices);
    pass(renderer, PROGRAM_GATHER_GLOW, &finish->picture, &glows[0], vec2_scale(texel, 0.25));
    pass(renderer, PROGRAM_BLUR, &glows[0], &glows[1], vec2(texel.x, 0));
    pass(renderer, PROGRAM_BLUR, &glows[1], &glows[0], vec2(0, texel.y));
    renderer_bind_second_texture(renderer, glows[0].texture);
    pass(renderer, PROGRAM_ADD_GLOW, &finish->picture, &screen, texel);
    renderer_bind_second_texture(renderer, 0);
}
