#include "gfx/frame.h"

#include "core/memory.h"

static void add_piece(Frame *frame, Piece piece) {
    MEMORY_RESERVE(frame->pieces, frame->piece_capacity, frame->piece_count + 1);
    frame->pieces[frame->piece_count++] = piece;
}

void frame_mesh(Frame *frame, Mesh *mesh, Pose pose, Ground shadow) {
    add_piece(frame, (Piece){.mesh = mesh, .pose = pose, .ground = shadow});
}

void frame_shadow(Frame *frame, int first, Ground ground) {
    add_piece(frame, (Piece){NULL, first, frame->shape.count - first, {.turn = QUAT_IDENTITY}, ground});
}

void frame_expanse(Frame *frame, int first) { frame->expanse = frame->shape.count - first; }

double frame_pixel_size(const Frame *frame, Vec3 at) {
    return vec3_distance(at, frame_camera(frame)->eye) * frame_camera(frame)->fov_rad / 720;
}

// A corner of something that is solid near its middle and fades to nothing at an `offset` of length 1.
static SpriteVertex soft_corner(Vec3 at, Vec2 offset, Color color) {
    const float reach = 1.6F;
    SpriteVertex corner = sprite_vertex(at, vec2_scale(offset, reach), color);
    corner.silhouette = (Silhouette){.reach = reach};
    return corner;
}

static void disc(Frame *frame, Vec3 at, Vec3 normal, double radius, Color color) {
    const Vec3 across = vec3_scale(
        vec3_unit(vec3_cross(normal, fabs(normal.y) > 0.9 ? vec3(1, 0, 0) : vec3(0, 1, 0))), radius);
    const Vec3 up = vec3_cross(normal, across);
    static const Vec2 CORNERS[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    SpriteVertex quad[4];
    for (int i = 0; i < 4; i++)
        quad[i] = soft_corner(vec3_moved(vec3_moved(at, across, CORNERS[i].x), up, CORNERS[i].y), CORNERS[i],
                              color);
    sprites_quad(&frame->veil, NULL, quad);
}

// One that would fill the screen fades out: it would hide the game, and cost a software renderer dearly.
void frame_puff(Frame *frame, Vec3 at, double radius, Color color) {
    const double opacity = ramp(radius / (frame_pixel_size(frame, at) + 1e-9), 260, 130);
    if (opacity > 0)
        disc(frame, at, vec3_unit(vec3_sub(frame_camera(frame)->eye, at)), radius,
             color_fade(color, opacity));
}

void frame_blot(Frame *frame, Ground on, double radius, Color color) {
    disc(frame, on.point, on.normal, radius, color);
}

static void band(Frame *frame, const Vec3 from[2], const Vec3 to[2], Color from_color, Color to_color) {
    sprites_quad(&frame->veil, NULL,
                 (SpriteVertex[]){soft_corner(from[0], vec2(-1, 0), from_color),
                                  soft_corner(from[1], vec2(1, 0), from_color),
                                  soft_corner(to[1], vec2(1, 0), to_color),
                                  soft_corner(to[0], vec2(-1, 0), to_color)});
}

void frame_ring(Frame *frame, Ground on, double radius, double width, Color color) {
    enum { SIDES = 36 };
    const Quat turn = quat_facing(on.normal);
    Vec3 last[2] = {0};
    for (int i = 0; i <= SIDES; i++) {
        const Vec3 out = quat_rotate(turn, vec3(0, cos(TAU * i / SIDES), sin(TAU * i / SIDES)));
        const Vec3 edge[2] = {vec3_moved(on.point, out, radius - width / 2),
                              vec3_moved(on.point, out, radius + width / 2)};
        if (i) band(frame, last, edge, color, color);
        last[0] = edge[0];
        last[1] = edge[1];
    }
}

void frame_ribbon(Frame *frame, const Vec3 points[], int count, Ribbon ribbon) {
    Vec3 last[2] = {0}, last_across = {0};
    Color last_color = 0;
    for (int i = 0; i < count && count > 1; i++) {
        const double share = (double)i / (count - 1), pixel = frame_pixel_size(frame, points[i]);
        const Vec3 along = vec3_sub(points[lesser_int(i + 1, count - 1)], points[greater_int(i - 1, 0)]);
        Vec3 across = vec3_unit(
            vec3_cross(along, ribbon.flat ? vec3(0, 1, 0) : vec3_sub(frame_camera(frame)->eye, points[i])));
        if (vec3_dot(across, last_across) < 0) across = vec3_scale(across, -1);
        const double width = clamp(lerp(ribbon.width, ribbon.end_width, share), ribbon.least_pixels * pixel,
                                   ribbon.most_pixels > 0 ? ribbon.most_pixels * pixel : INFINITY);
        const Vec3 edge[2] = {vec3_moved(points[i], across, -width / 2),
                              vec3_moved(points[i], across, width / 2)};
        const Color color = color_mix(ribbon.color, ribbon.end_color, share);
        if (i) band(frame, last, edge, last_color, color);
        last[0] = edge[0];
        last[1] = edge[1];
        last_across = across;
        last_color = color;
    }
}
