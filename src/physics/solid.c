#include "physics/solid.h"

static Proximity box_proximity(Vec3 half, Vec3 p) {
    const Vec3 side = vec3(copysign(1, p.x), copysign(1, p.y), copysign(1, p.z));
    const Vec3 out = vec3_sub(vec3_times(p, side), half);
    const Vec3 beyond = vec3(greater(out.x, 0), greater(out.y, 0), greater(out.z, 0));
    const double distance = vec3_length(beyond);
    if (distance > 0) return (Proximity){distance, vec3_times(vec3_scale(beyond, 1 / distance), side)};
    if (out.x >= out.y && out.x >= out.z) return (Proximity){out.x, vec3(side.x, 0, 0)};
    return out.y >= out.z ? (Proximity){out.y, vec3(0, side.y, 0)} : (Proximity){out.z, vec3(0, 0, side.z)};
}

// A cylinder is a box in the plane of its axis and the point.
static Proximity cylinder_proximity(Vec3 half, Vec3 p) {
    const double radius = vec3_length(vec3_flat(p));
    const Vec3 outwards = radius > 0 ? vec3_scale(vec3_flat(p), 1 / radius) : vec3(1, 0, 0);
    const Proximity section = box_proximity(vec3(half.x, half.y, half.x + half.y), vec3(radius, p.y, 0));
    return (Proximity){section.distance,
                       vec3_raised(vec3_scale(outwards, section.normal.x), section.normal.y)};
}

static Proximity ball_proximity(double radius, Vec3 p) {
    const double distance = vec3_length(p);
    return (Proximity){distance - radius, distance > 0 ? vec3_scale(p, 1 / distance) : vec3(0, 1, 0)};
}

static Vec3 away_from_axis(Vec3 p) {
    const double radius = vec3_length(vec3_flat(p));
    return radius > 0 ? vec3_scale(vec3_flat(p), 1 / radius) : vec3(1, 0, 0);
}

// A funnel is a line segment in the plane of its axis and the point.
static Proximity funnel_proximity(Vec3 half, Vec3 p) {
    const Vec3 outwards = away_from_axis(p);
    const Vec3 foot = vec3_raised(vec3_scale(outwards, half.z), -half.y);
    const Vec3 wall = vec3_raised(vec3_scale(outwards, half.x - half.z), 2 * half.y);
    const Vec3 from_foot = vec3_sub(p, foot);
    const double share = clamp(vec3_dot(from_foot, wall) / vec3_dot(wall, wall), 0, 1);
    return ball_proximity(0, vec3_moved(from_foot, wall, -share));
}

// half.z is the cosine of the half angle. Outside that angle the nearer end is nearest.
static Proximity band_proximity(Vec3 half, Vec3 p) {
    Vec3 outwards = away_from_axis(p);
    if (-outwards.x < half.z) outwards = vec3(-half.z, 0, copysign(sqrt(1 - square(half.z)), p.z));
    const Vec3 nearest = vec3_raised(vec3_scale(outwards, half.x), clamp(p.y, -half.y, half.y));
    return ball_proximity(0, vec3_sub(p, nearest));
}

static Proximity local_proximity(const Solid *solid, Vec3 p) {
    switch (solid->kind) {
    case SOLID_BOX: return box_proximity(solid->half, p);
    case SOLID_BALL: return ball_proximity(solid->half.x, p);
    case SOLID_CYLINDER: return cylinder_proximity(solid->half, p);
    case SOLID_FUNNEL: return funnel_proximity(solid->half, p);
    default: return band_proximity(solid->half, p);
    }
}

Proximity solid_proximity(const Solid *solid, Vec3 place) {
    const Proximity near = local_proximity(solid, pose_local(solid->pose, place));
    return (Proximity){near.distance, quat_rotate(solid->pose.turn, near.normal)};
}

Solid solid_band(Pose pose, double radius, double half_height, double half_angle_rad) {
    return (Solid){SOLID_BAND, pose, {radius, half_height, clamp(sim_cos(half_angle_rad), -1, 1)}};
}

// How far the solid reaches along a unit direction of its own frame.
static double reach_along(const Solid *solid, Vec3 way) {
    const Vec3 half = solid->half;
    if (solid->kind == SOLID_BALL) return half.x;
    if (solid->kind == SOLID_BOX) return half.x * fabs(way.x) + half.y * fabs(way.y) + half.z * fabs(way.z);
    const double radius = solid->kind == SOLID_FUNNEL ? greater(half.x, half.z) : half.x;
    return radius * vec3_length(vec3_flat(way)) + half.y * fabs(way.y);
}

Vec3 solid_extent(const Solid *solid) {
    const Quat back = quat_inverse(solid->pose.turn);
    return vec3(reach_along(solid, quat_rotate(back, vec3(1, 0, 0))),
                reach_along(solid, quat_rotate(back, vec3(0, 1, 0))),
                reach_along(solid, quat_rotate(back, vec3(0, 0, 1))));
}
