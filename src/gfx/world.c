// Draws a frame: solids from near to far, the sky where nothing covers it, shadows, then soft things.
#include "gfx/renderer_private.h"

static void camera_matrix(const Frame *frame, mat4 to_clip) {
    const Camera *camera = frame_camera(frame);
    const Lens lens = camera_lens(camera, frame->aspect);
    Float3 eye, forward, up;
    vector_floats(camera->eye, eye);
    vector_floats(lens.forward, forward);
    vector_floats(lens.up, up);
    mat4 view, projection;
    glm_look(eye, forward, up, view);
    glm_perspective((float)(2 * atan(lens.half.y)), (float)frame->aspect,
                    camera->near > 0 ? (float)camera->near : 0.2F, (float)CAMERA_FAR, projection);
    glm_mat4_mul(projection, view, to_clip);
}

static const Program *use_solid(Renderer *renderer, ProgramKind kind, mat4 to_clip, bool hazy) {
    const Frame *frame = &renderer->frame;
    const Atmosphere *air = &frame->scenery->atmosphere;
    float u[U_COUNT][4] = {0};
    vector_floats(vec3_unit(air->to_sun), u[U_SUN]);
    color_floats(air->sunlight, u[U_SUNLIGHT]);
    color_floats(air->skylight, u[U_SKYLIGHT]);
    color_floats(air->bounce, u[U_BOUNCE]);
    color_floats(air->horizon, u[U_HAZE]);
    vector_floats(frame_camera(frame)->eye, u[U_EYE]);
    vector_floats(vec3_limited(vec3_flat(frame->wind), 12), u[U_WIND]);
    u[U_SUN][3] = (float)fmod(frame->seconds, 200 * TAU); // a whole number of every wave's periods
    u[U_SUNLIGHT][3] = hazy ? (float)(1 / air->haze_distance) : 0;
    u[U_SKYLIGHT][3] = renderer->still.texel;
    u[U_BOUNCE][3] = renderer->moving.texel;
    const Program *program = renderer_use(renderer, kind, to_clip);
    renderer->gl.Uniform4fv(program->u, U_COUNT, u[0]);
    mat4 to_maps[2];
    glm_mat4_copy(renderer->still.to_map, to_maps[0]);
    glm_mat4_copy(renderer->moving.to_map, to_maps[1]);
    renderer->gl.UniformMatrix4fv(program->to_shadow, 2, GL_FALSE, to_maps[0][0]);
    return program;
}

static void draw_mesh(Renderer *renderer, const Program *program, Mesh *mesh, Pose pose, mat4 to_clip) {
    mat4 to_world, own_to_clip;
    pose_matrix(pose, to_world);
    glm_mat4_mul(to_clip, to_world, own_to_clip);
    renderer->gl.UniformMatrix4fv(program->to_world, 1, GL_FALSE, to_world[0]);
    mesh_draw(mesh, &renderer->gl, own_to_clip);
}

static void draw_shape(Renderer *renderer, const Program *program, int first, int count) {
    renderer->gl.UniformMatrix4fv(program->to_world, 1, GL_FALSE, GLM_MAT4_IDENTITY[0]);
    renderer->gl.BindVertexArray(renderer->solid_stream.array);
    renderer->gl.DrawArrays(GL_TRIANGLES, first, count);
}

static void draw_solids(Renderer *renderer, mat4 to_clip) {
    static const ProgramKind KINDS[QUALITY_COUNT] = {PROGRAM_SOLID, PROGRAM_SHADOWED,
                                                     PROGRAM_SOFTLY_SHADOWED};
    const Frame *frame = &renderer->frame;
    const Program *program = use_solid(renderer, KINDS[renderer->quality], to_clip, true);
    renderer->gl.BindTexture(GL_TEXTURE_2D, renderer->still.texture);
    renderer_bind_second_texture(renderer, renderer->quality == QUALITY_HIGH ? renderer->moving.texture : 0);
    draw_shape(renderer, program, 0, frame->shape.count - frame->expanse);
    for (const Piece *piece = frame->pieces; piece < frame->pieces + frame->piece_count; piece++)
        if (piece->mesh) draw_mesh(renderer, program, piece->mesh, piece->pose, to_clip);
    draw_mesh(renderer, program, frame->scenery->mesh, (Pose){.turn = QUAT_IDENTITY}, to_clip);
    if (!frame->expanse) return;
    if (renderer->quality == QUALITY_MEDIUM) program = use_solid(renderer, PROGRAM_SOLID, to_clip, true);
    draw_shape(renderer, program, frame->shape.count - frame->expanse, frame->expanse);
}

static bool same_sky(const Atmosphere *a, const Atmosphere *b) {
    return a->zenith == b->zenith && a->horizon == b->horizon && vec3_distance(a->to_sun, b->to_sun) == 0;
}

static void draw_sky(Renderer *renderer, mat4 to_clip) {
    const Atmosphere *atmosphere = &renderer->frame.scenery->atmosphere;
    if (!renderer->sky || renderer->sky_quality != renderer->quality ||
        !same_sky(atmosphere, &renderer->sky_atmosphere)) {
        mesh_free(renderer->sky);
        renderer->sky = sky_new(atmosphere, renderer->quality);
        renderer->sky_quality = renderer->quality;
        renderer->sky_atmosphere = *atmosphere;
    }
    const Pose pose = {frame_camera(&renderer->frame)->eye, QUAT_IDENTITY};
    draw_mesh(renderer, use_solid(renderer, PROGRAM_SOLID, to_clip, false), renderer->sky, pose, to_clip);
}

void renderer_draw_world(Renderer *renderer) {
    const Gl *gl = &renderer->gl;
    const Frame *frame = &renderer->frame;
    if (renderer->quality == QUALITY_HIGH && !finish_prepare(renderer)) renderer->quality = QUALITY_MEDIUM;
    gl->Enable(GL_DEPTH_TEST);
    gl->Enable(GL_CULL_FACE);
    gl->Disable(GL_BLEND);
    gl->DepthMask(GL_TRUE);
    gl_fill(gl, renderer->solid_stream, frame->shape.vertices, (size_t)frame->shape.count * sizeof(Vertex),
            GL_STREAM_DRAW);
    shadows_prepare(renderer);

    gl->BindFramebuffer(GL_FRAMEBUFFER, renderer->quality == QUALITY_HIGH ? renderer->finish.framebuffer : 0);
    gl->Viewport(0, 0, renderer->width, renderer->height);
    Float3 clear;
    const Color underpaint = frame->scenery->underpaint;
    color_floats(underpaint ? underpaint : sky_clear_color(&frame->scenery->atmosphere, renderer->quality),
                 clear);
    gl->ClearColor(clear[0], clear[1], clear[2], 1);
    gl->Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    mat4 to_clip;
    camera_matrix(frame, to_clip);
    draw_solids(renderer, to_clip);

    gl->DepthMask(GL_FALSE);
    if (!underpaint) draw_sky(renderer, to_clip);
    gl->Enable(GL_POLYGON_OFFSET_FILL);
    gl->PolygonOffset(-1, -2);
    shadows_draw_flattened(renderer, to_clip);
    renderer_draw_sprites(renderer, &frame->veil, to_clip);
    gl->Disable(GL_POLYGON_OFFSET_FILL);
    if (renderer->quality == QUALITY_HIGH) finish_present(renderer);
}
