// Still shadows are a map drawn once for each scenery. Moving ones are the model itself, pressed flat onto
// its ground. At high quality those near the camera go into a second map, drawn every frame, so that they are
// soft and fall on everything.
#include "gfx/renderer_private.h"

static const int STILL_SIDES[QUALITY_COUNT] = {0, 1536, 4096};
enum { MOVING_SIDE = 1536, RIM = 3 };

static void make_map(const Gl *gl, ShadowMap *map, int side) {
    if (!map->framebuffer) {
        gl->GenFramebuffers(1, &map->framebuffer);
        map->texture = gl_texture(gl);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    map->side = side;
    gl->BindTexture(GL_TEXTURE_2D, map->texture);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT,
                   GL_UNSIGNED_SHORT, NULL);
    gl->BindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map->texture, 0);
    gl->DrawBuffer(GL_NONE);
    gl->ReadBuffer(GL_NONE);
}

// Points the map along the sunlight at a box, deep enough for what casts into the box from outside, and
// clears it for drawing. Its corner keeps to whole texels, or shadows would crawl as it moves. Its rim stays
// clear, so that all outside it is in sunlight.
static void begin_map(Renderer *renderer, ShadowMap *map, int side, Vec3 least, Vec3 most, mat4 to_clip) {
    const Gl *gl = &renderer->gl;
    if (map->side != side) make_map(gl, map, side);
    Float3 down, box[2], seen[2];
    vector_floats(vec3_scale(vec3_unit(renderer->frame.scenery->atmosphere.to_sun), -1), down);
    vector_floats(least, box[0]);
    vector_floats(most, box[1]);
    mat4 view, projection;
    glm_look((Float3){0}, down, (Float3){1, 0, 0}, view);
    glm_aabb_transform(box, view, seen);
    map->texel = 0;
    for (int axis = 0; axis < 2; axis++) {
        const float texel = (seen[1][axis] - seen[0][axis]) / (float)(side - 2 * RIM),
                    excess = fmodf(seen[0][axis], texel);
        seen[0][axis] -= excess;
        seen[1][axis] -= excess;
        map->texel = glm_max(map->texel, texel);
    }
    const float depth = seen[1][2] - seen[0][2], inner = 0.5F - RIM / (float)side;
    glm_ortho(seen[0][0], seen[1][0], seen[0][1], seen[1][1], -seen[1][2] - depth, -seen[0][2] + depth,
              projection);
    glm_mat4_mul(projection, view, to_clip);
    glm_translate_make(map->to_map, (Float3){0.5F, 0.5F, 0.5F});
    glm_scale(map->to_map, (Float3){inner, inner, 0.5F});
    glm_mat4_mul(map->to_map, to_clip, map->to_map);
    gl->BindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    gl->Viewport(RIM, RIM, side - 2 * RIM, side - 2 * RIM);
    gl->Clear(GL_DEPTH_BUFFER_BIT);
}

static void draw_piece(Renderer *renderer, const Piece *piece, mat4 world_to_clip, const float tint[4]) {
    const Gl *gl = &renderer->gl;
    mat4 to_clip;
    pose_matrix(piece->pose, to_clip);
    glm_mat4_mul(world_to_clip, to_clip, to_clip);
    gl->Uniform4fv(renderer_use(renderer, PROGRAM_FLAT, to_clip)->u, 1, tint);
    gl->BindVertexArray(renderer->solid_stream.array);
    if (piece->mesh)
        mesh_draw(piece->mesh, gl, to_clip);
    else
        gl->DrawArrays(GL_TRIANGLES, piece->first, piece->count);
}

static bool casts(const Piece *piece) {
    return vec3_dot(piece->ground.normal, piece->ground.normal) > 0 && (piece->mesh || piece->count);
}

static Vec3 place_of(const Frame *frame, const Piece *piece) {
    if (piece->mesh) return piece->pose.at;
    const float *corner = frame->shape.vertices[piece->first].position;
    return vec3(corner[0], corner[1], corner[2]);
}

static bool is_in_moving_map(const Renderer *renderer, const Piece *piece) {
    return vec3_distance(place_of(&renderer->frame, piece), renderer->moving_centre) <
           0.6 * renderer->moving_reach;
}

// The map is about the nearest thing in view that casts, and its size goes by steps with that thing's
// distance.
static void draw_moving_map(Renderer *renderer) {
    const Frame *frame = &renderer->frame;
    const Camera *camera = frame_camera(frame);
    double nearest = CAMERA_FAR;
    for (const Piece *piece = frame->pieces; piece < frame->pieces + frame->piece_count; piece++) {
        const Vec3 offset = casts(piece) ? vec3_sub(place_of(frame, piece), camera->eye) : vec3(0, 0, 0);
        if (vec3_dot(offset, vec3_sub(camera->target, camera->eye)) <= 0 || vec3_length(offset) > nearest)
            continue;
        nearest = vec3_length(offset);
        renderer->moving_centre = place_of(frame, piece);
    }
    const double reach = renderer->moving_reach = exp2(ceil(log2(greater(1.5 * nearest, 3))));
    const Vec3 half = {reach, reach, reach};
    mat4 to_clip;
    begin_map(renderer, &renderer->moving, MOVING_SIDE, vec3_sub(renderer->moving_centre, half),
              vec3_add(renderer->moving_centre, half), to_clip);
    for (const Piece *piece = frame->pieces; piece < frame->pieces + frame->piece_count; piece++)
        if (casts(piece) && is_in_moving_map(renderer, piece))
            draw_piece(renderer, piece, to_clip, (float[4]){0});
}

void shadows_prepare(Renderer *renderer) {
    const Gl *gl = &renderer->gl;
    const Scenery *scenery = renderer->frame.scenery;
    const int side = STILL_SIDES[renderer->quality];
    gl->Enable(GL_POLYGON_OFFSET_FILL);
    gl->PolygonOffset(1.5F, 4);
    if (side && (renderer->still.side != side || scenery->mesh->shadow_serial != renderer->shadow_serial)) {
        mat4 to_clip;
        scenery->mesh->shadow_serial = ++renderer->shadow_serial;
        begin_map(renderer, &renderer->still, side, scenery->least, scenery->most, to_clip);
        draw_piece(renderer, &(Piece){.mesh = scenery->mesh, .pose.turn = QUAT_IDENTITY}, to_clip,
                   (float[4]){0});
    }
    renderer->moving_reach = 0;
    if (renderer->quality == QUALITY_HIGH) draw_moving_map(renderer);
    gl->Disable(GL_POLYGON_OFFSET_FILL);
}

// Slides each point along the sunlight onto the plane n.p = d:  p' = p - s (n.p - d) / (n.s).
static void flattening(Ground ground, Vec3 to_sun, mat4 matrix) {
    const Vec3 slide = vec3_scale(to_sun, 1 / greater(vec3_dot(ground.normal, to_sun), 0.2));
    float normal[4] = {0, 0, 0, (float)-vec3_dot(ground.normal, ground.point)}, along[3];
    vector_floats(ground.normal, normal);
    vector_floats(slide, along);
    glm_mat4_identity(matrix);
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 3; row++) matrix[column][row] -= along[row] * normal[column];
}

// The stencil lets each pixel be darkened once, however many faces lie on it.
void shadows_draw_flattened(Renderer *renderer, mat4 to_clip) {
    const Gl *gl = &renderer->gl;
    const Frame *frame = &renderer->frame;
    const Atmosphere *air = &frame->scenery->atmosphere;
    float tint[4] = {0, 0, 0, 0.36F};
    color_floats(color_lighter(air->zenith, -0.82), tint);
    gl->Enable(GL_BLEND);
    gl->Enable(GL_STENCIL_TEST);
    gl->StencilFunc(GL_EQUAL, 0, 0xFF);
    gl->StencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (const Piece *piece = frame->pieces; piece < frame->pieces + frame->piece_count; piece++) {
        if (!casts(piece) || is_in_moving_map(renderer, piece)) continue;
        mat4 flat;
        flattening(piece->ground, vec3_unit(air->to_sun), flat);
        glm_mat4_mul(to_clip, flat, flat);
        draw_piece(renderer, piece, flat, tint);
    }
    gl->Disable(GL_STENCIL_TEST);
}
