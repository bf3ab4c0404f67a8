#include "physics/prism.h"

#include <assert.h>

typedef struct {
    double distance; // negative inside
    Vec2 normal;
} Outline;

void prism_add(Prism *prism, Vec2 point) {
    assert(prism->count < PRISM_MAX_POINTS);
    prism->profile[prism->count++] = point;
}

Vec2 prism_end(const Prism *prism) { return prism->profile[prism->count - 1]; }

void prism_bend(Prism *prism, double from_rad, double to_rad, double radius, int pieces) {
    const double turn = (to_rad - from_rad) / pieces, chord = 2 * radius * sim_sin(fabs(turn) / 2);
    for (int i = 0; i < pieces; i++)
        prism_add(prism, vec2_add(prism_end(prism), vec2_polar(from_rad + (i + 0.5) * turn, chord)));
}

static Outline nearest_outline(const Prism *prism, Vec2 place) {
    Vec2 away = {0, 1};
    double least = INFINITY;
    bool inside = false;
    for (int i = 0; i + 1 < prism->count; i++) {
        const Vec2 edge = vec2_sub(prism->profile[i + 1], prism->profile[i]);
        const Vec2 from = vec2_sub(place, prism->profile[i]);
        if (from.x >= 0 && from.x < edge.x) inside = edge.x * from.y < edge.y * from.x;
        if (square(greater(0, greater(-from.x, from.x - edge.x))) >= least) continue;
        const double share = clamp(vec2_dot(from, edge) / greater(vec2_dot(edge, edge), 1e-12), 0, 1);
        const Vec2 offset = vec2_moved(from, edge, -share);
        if (vec2_dot(offset, offset) >= least) continue;
        least = vec2_dot(offset, offset);
        away = offset;
    }
    const double distance = inside ? -sqrt(least) : sqrt(least);
    return (Outline){distance, least > 0 ? vec2_scale(away, 1 / distance) : vec2(0, 1)};
}

Proximity prism_under(const Prism *prism, Vec3 place) {
    const Vec3 local = pose_local(prism->pose, place);
    for (int i = 0; i + 1 < prism->count && fabs(local.z) <= prism->half_width; i++) {
        const Vec2 from = prism->profile[i], edge = vec2_sub(prism->profile[i + 1], from);
        if (local.x < from.x || local.x >= from.x + edge.x || edge.x == 0) continue;
        return (Proximity){local.y - from.y - edge.y * (local.x - from.x) / edge.x,
                           quat_rotate(prism->pose.turn, vec3_unit(vec3(-edge.y, edge.x, 0)))};
    }
    return (Proximity){INFINITY, {0, 1, 0}};
}

Proximity prism_proximity(const Prism *prism, Vec3 place) {
    const Vec3 local = pose_local(prism->pose, place);
    const Outline outline = nearest_outline(prism, vec2(local.x, local.y));
    const Vec3 over = {outline.normal.x, outline.normal.y, 0}, aside = {0, 0, copysign(1, local.z)};
    const double beside = fabs(local.z) - prism->half_width;
    Proximity near =
        outline.distance > beside ? (Proximity){outline.distance, over} : (Proximity){beside, aside};
    if (outline.distance > 0 && beside > 0) {
        const Vec3 from_edge = vec3_moved(vec3_scale(over, outline.distance), aside, beside);
        near = (Proximity){vec3_length(from_edge), vec3_unit(from_edge)};
    }
    return (Proximity){near.distance, quat_rotate(prism->pose.turn, near.normal)};
}
