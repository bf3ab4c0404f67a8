// Rotations as unit quaternions, and poses: a rotation followed by a move.
#pragma once

#include "core/vec.h"

typedef struct {
    Vec3 v;
    double w;
} Quat;

typedef struct {
    Vec3 at;
    Quat turn;
} Pose;

#define QUAT_IDENTITY ((Quat){.w = 1})

// Right-handed, about a unit axis.
static inline Quat quat_about(Vec3 axis, double rad) {
    return (Quat){vec3_scale(axis, sim_sin(rad / 2)), sim_cos(rad / 2)};
}

// Turns by b, then by a.
static inline Quat quat_times(Quat a, Quat b) {
    return (Quat){vec3_moved(vec3_moved(vec3_cross(a.v, b.v), b.v, a.w), a.v, b.w),
                  a.w * b.w - vec3_dot(a.v, b.v)};
}

static inline Quat quat_inverse(Quat q) { return (Quat){vec3_scale(q.v, -1), q.w}; }

static inline Vec3 quat_rotate(Quat q, Vec3 a) {
    const Vec3 t = vec3_scale(vec3_cross(q.v, a), 2);
    return vec3_add(vec3_moved(a, t, q.w), vec3_cross(q.v, t));
}

static inline Quat quat_unit(Quat q) {
    const double length = sqrt(vec3_dot(q.v, q.v) + q.w * q.w);
    return length > 0 ? (Quat){vec3_scale(q.v, 1 / length), q.w / length} : QUAT_IDENTITY;
}

// By the shorter way round.
static inline Quat quat_lerp(Quat a, Quat b, double share) {
    const double side = vec3_dot(a.v, b.v) + a.w * b.w < 0 ? -1 : 1;
    return quat_unit((Quat){vec3_lerp(a.v, vec3_scale(b.v, side), share), lerp(a.w, b.w * side, share)});
}

// Points +X along vec3_heading(bearing, elevation), then rolls to the right about it.
static inline Quat quat_heading(double bearing_rad, double elevation_rad, double roll_rad) {
    return quat_times(
        quat_about(vec3(0, -1, 0), bearing_rad),
        quat_times(quat_about(vec3(0, 0, 1), elevation_rad), quat_about(vec3(1, 0, 0), roll_rad)));
}

static inline Quat quat_facing(Vec3 forward) {
    return quat_heading(vec3_bearing(forward), vec3_elevation(forward), 0);
}

static inline Pose pose_at(Vec3 at, double bearing_rad) {
    return (Pose){at, quat_about(vec3(0, -1, 0), bearing_rad)};
}

static inline Vec3 pose_apply(Pose pose, Vec3 local) {
    return vec3_add(pose.at, quat_rotate(pose.turn, local));
}

static inline Vec3 pose_local(Pose pose, Vec3 world) {
    return quat_rotate(quat_inverse(pose.turn), vec3_sub(world, pose.at));
}

static inline Pose pose_times(Pose parent, Pose child) {
    return (Pose){pose_apply(parent, child.at), quat_times(parent.turn, child.turn)};
}

static inline Pose pose_lerp(Pose a, Pose b, double share) {
    return (Pose){vec3_lerp(a.at, b.at, share), quat_lerp(a.turn, b.turn, share)};
}
