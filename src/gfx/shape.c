#include "gfx/shape.h"

#include <assert.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/random.h"

enum { MOST_SIDES = 96 };

void shape_free(Shape *shape) {
    free(shape->vertices);
    *shape = (Shape){0};
}

void shape_blended_triangle(Shape *shape, const Vec3 corners[3], const Color colors[3]) {
    const Vec3 area = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
    const double length = vec3_length(area);
    if (!(length > 1e-12)) return;
    const Vec3 normal = vec3_scale(area, 127 / length);
    const Brush *brush = &shape->brush;
    const double mottle = brush->mottle * ((double)(hash_mix((uint64_t)shape->count) & 255) / 127.5 - 1);
    MEMORY_RESERVE(shape->vertices, shape->capacity, shape->count + 3);
    for (int i = 0; i < 3; i++) {
        const Vec3 p = corners[i];
        const Color color = mottle == 0 ? colors[i] : color_lighter(colors[i], mottle);
        const double motion = brush->water ? -1 : clamp(brush->sway * (p.y - brush->root), 0, 1);
        shape->vertices[shape->count++] =
            (Vertex){{(float)p.x, (float)p.y, (float)p.z},
                     {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                     (int8_t)(127 * motion),
                     {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color},
                     (uint8_t)(255 * clamp(brush->glow, 0, 1))};
    }
}

void shape_triangle(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Color color) {
    shape_blended_triangle(shape, (Vec3[]){a, b, c}, (Color[]){color, color, color});
}

void shape_quad(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Color color) {
    shape_triangle(shape, a, b, c, color);
    shape_triangle(shape, a, c, d, color);
}

void shape_sheet(Shape *shape, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Color color) {
    shape_quad(shape, a, b, c, d, color);
    shape_quad(shape, a, d, c, b, color);
}

void shape_box(Shape *shape, Pose centre, Vec3 half, double taper, Color color) {
    static const Vec2 AROUND[4] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    Vec3 low[4], high[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {AROUND[i].x * half.x, AROUND[i].y * half.z};
        low[i] = pose_apply(centre, vec3(corner.x, -half.y, corner.y));
        high[i] = pose_apply(centre, vec3(corner.x * (1 - taper), half.y, corner.y * (1 - taper)));
    }
    for (int i = 0; i < 4; i++)
        shape_quad(shape, low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i], color);
    shape_quad(shape, high[0], high[1], high[2], high[3], color);
    shape_quad(shape, low[3], low[2], low[1], low[0], color);
}

// The axes may be of any length, which is how a ball is squashed.
static void spin(Shape *shape, Vec3 origin, const Vec3 axes[3], const Vec2 profile[], int count, int sides,
                 Color color) {
    sides = clamp_int(sides, 3, MOST_SIDES);
    const Vec2 step = vec2_polar(TAU / sides, 1);
    Vec2 around = {1, 0};
    for (int side = 0; side < sides; side++) {
        const Vec2 next = side == sides - 1 ? vec2(1, 0)
                                            : vec2(around.x * step.x - around.y * step.y,
                                                   around.x * step.y + around.y * step.x);
        const Vec3 out = vec3_moved(vec3_scale(axes[0], around.x), axes[2], -around.y);
        const Vec3 next_out = vec3_moved(vec3_scale(axes[0], next.x), axes[2], -next.y);
        for (int i = 0; i + 1 < count; i++) {
            const Vec3 low = vec3_moved(origin, axes[1], profile[i].y),
                       high = vec3_moved(origin, axes[1], profile[i + 1].y);
            shape_quad(shape, vec3_moved(low, out, profile[i].x), vec3_moved(low, next_out, profile[i].x),
                       vec3_moved(high, next_out, profile[i + 1].x), vec3_moved(high, out, profile[i + 1].x),
                       color);
        }
        around = next;
    }
}

static void spin_scaled(Shape *shape, Pose pose, Vec3 scale, const Vec2 profile[], int count, int sides,
                        Color color) {
    const Vec3 axes[3] = {quat_rotate(pose.turn, vec3(scale.x, 0, 0)),
                          quat_rotate(pose.turn, vec3(0, scale.y, 0)),
                          quat_rotate(pose.turn, vec3(0, 0, scale.z))};
    spin(shape, pose.at, axes, profile, count, sides, color);
}

void shape_lathe(Shape *shape, Pose pose, const Vec2 profile[], int count, int sides, Color color) {
    spin_scaled(shape, pose, vec3(1, 1, 1), profile, count, sides, color);
}

void shape_ball(Shape *shape, Pose centre, Vec3 radii, int sides, Color color) {
    const int bands = clamp_int((sides + 1) / 2, 2, MOST_SIDES / 2);
    Vec2 profile[MOST_SIDES / 2 + 1];
    for (int i = 0; i <= bands; i++) profile[i] = vec2_polar(PI * i / bands - PI / 2, 1);
    profile[0].x = profile[bands].x = 0;
    spin_scaled(shape, centre, radii, profile, bands + 1, sides, color);
}

void shape_rod(Shape *shape, Vec3 from, Vec3 to, double from_radius, double to_radius, int sides,
               Color color) {
    const Vec3 along = vec3_sub(to, from);
    const bool upright = fabs(along.y) > 0.99 * vec3_length(along);
    const Vec3 across = vec3_unit(vec3_cross(along, upright ? vec3(0, 0, 1) : vec3(0, 1, 0)));
    const Vec3 axes[3] = {across, along, vec3_unit(vec3_cross(across, along))};
    spin(shape, from, axes, (Vec2[]){{0, 0}, {from_radius, 0}, {to_radius, 1}, {0, 1}}, 4, sides, color);
}

static double left_turn(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool is_ear(const Vec2 corners[], int count, int tip) {
    const Vec2 a = corners[(tip + count - 1) % count], b = corners[tip], c = corners[(tip + 1) % count];
    for (int i = 2; i < count - 1; i++) {
        const Vec2 p = corners[(tip + i) % count];
        if (left_turn(a, b, p) >= 0 && left_turn(b, c, p) >= 0 && left_turn(c, a, p) >= 0) return false;
    }
    return left_turn(a, b, c) >= 0;
}

static Vec3 on_plane(Pose pose, Vec2 point, double z) { return pose_apply(pose, vec3(point.x, point.y, z)); }

// The ends are cut into triangles by clipping ears.
void shape_prism(Shape *shape, Pose pose, const Vec2 outline[], int count, double half_depth, Color color) {
    assert(count <= PRISM_MOST_CORNERS);
    Vec2 left[PRISM_MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        const Vec2 a = left[i] = outline[i], b = outline[(i + 1) % count];
        shape_quad(shape, on_plane(pose, a, half_depth), on_plane(pose, a, -half_depth),
                   on_plane(pose, b, -half_depth), on_plane(pose, b, half_depth), color);
    }
    for (; count >= 3; count--) {
        int tip = 0;
        while (tip < count - 1 && !is_ear(left, count, tip)) tip++;
        const Vec2 a = left[(tip + count - 1) % count], b = left[tip], c = left[(tip + 1) % count];
        shape_triangle(shape, on_plane(pose, a, half_depth), on_plane(pose, b, half_depth),
                       on_plane(pose, c, half_depth), color);
        shape_triangle(shape, on_plane(pose, c, -half_depth), on_plane(pose, b, -half_depth),
                       on_plane(pose, a, -half_depth), color);
        for (int i = tip; i < count - 1; i++) left[i] = left[i + 1];
    }
}

static void add_part(Shape *shape, Pose pose, double scale, const Part *part, double side, Color color) {
    const Vec3 mirror = vec3(scale, scale, side * scale), size = vec3_scale(part->size, scale);
    const Vec3 turn = vec3_scale(part->turn, DEGREE);
    const bool turned = vec3_dot(turn, turn) > 0;
    const Pose own =
        pose_times(pose, (Pose){vec3_times(part->at, mirror),
                                turned ? quat_heading(side * turn.x, turn.y, side * turn.z) : QUAT_IDENTITY});
    const int sides = part->sides ? part->sides : 8;
    const double top = size.x * (1 - part->taper);
    switch (part->kind) {
    case PART_BOX: shape_box(shape, own, size, part->taper, color); break;
    case PART_BALL: shape_ball(shape, own, size, sides, color); break;
    case PART_ROD:
        shape_rod(shape, own.at, pose_apply(pose, vec3_times(part->to, mirror)), size.x, top, sides, color);
        break;
    case PART_CYLINDER:
        shape_lathe(shape, own, (Vec2[]){{0, -size.y}, {size.x, -size.y}, {top, size.y}, {0, size.y}}, 4,
                    sides, color);
    }
}

void shape_parts(Shape *shape, Pose pose, double scale, const Part parts[], int count, Color tint) {
    const double glow = shape->brush.glow;
    for (int i = 0; i < count; i++) {
        const Part *part = &parts[i];
        shape->brush.glow = greater(glow, part->glow);
        for (int side = 1; side >= (part->paired ? -1 : 1); side -= 2)
            add_part(shape, pose, scale, part, side, part->color ? part->color : tint);
    }
    shape->brush.glow = glow;
}
