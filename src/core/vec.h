// Vectors, passed by value. The world is right-handed and in metres: +X is down range, +Y is up and +Z is
// to the right. A bearing turns from +X towards +Z, which is clockwise from above.
#pragma once

#include "core/scalar.h"
#include "core/trig.h"

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec2 vec2(double x, double y) { return (Vec2){x, y}; }
static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return vec2(a.x + b.x, a.y + b.y); }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return vec2(a.x - b.x, a.y - b.y); }
static inline Vec2 vec2_scale(Vec2 a, double s) { return vec2(a.x * s, a.y * s); }
static inline Vec2 vec2_moved(Vec2 a, Vec2 along, double s) { return vec2_add(a, vec2_scale(along, s)); }
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, double share) { return vec2_moved(a, vec2_sub(b, a), share); }
static inline double vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec2_length(Vec2 a) { return sqrt(vec2_dot(a, a)); }
static inline Vec2 vec2_polar(double rad, double r) { return vec2(r * sim_cos(rad), r * sim_sin(rad)); }

static inline Vec3 vec3(double x, double y, double z) { return (Vec3){x, y, z}; }
static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return vec3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) { return vec3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline Vec3 vec3_scale(Vec3 a, double s) { return vec3(a.x * s, a.y * s, a.z * s); }
static inline Vec3 vec3_times(Vec3 a, Vec3 b) { return vec3(a.x * b.x, a.y * b.y, a.z * b.z); }
static inline Vec3 vec3_moved(Vec3 a, Vec3 along, double s) { return vec3_add(a, vec3_scale(along, s)); }
static inline Vec3 vec3_raised(Vec3 a, double height) { return vec3(a.x, a.y + height, a.z); }
static inline Vec3 vec3_lerp(Vec3 a, Vec3 b, double share) { return vec3_moved(a, vec3_sub(b, a), share); }
static inline Vec3 vec3_flat(Vec3 a) { return vec3(a.x, 0, a.z); }
static inline double vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double vec3_length(Vec3 a) { return sqrt(vec3_dot(a, a)); }
static inline double vec3_distance(Vec3 a, Vec3 b) { return vec3_length(vec3_sub(a, b)); }

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// The zero vector stays zero.
static inline Vec3 vec3_unit(Vec3 a) {
    const double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

static inline Vec3 vec3_limited(Vec3 a, double longest) {
    const double length = vec3_length(a);
    return length > longest ? vec3_scale(a, longest / length) : a;
}

static inline double vec3_bearing(Vec3 a) { return sim_atan2(a.z, a.x); }
static inline double vec3_elevation(Vec3 a) { return sim_atan2(a.y, vec3_length(vec3_flat(a))); }

static inline Vec3 vec3_heading(double bearing_rad, double elevation_rad) {
    const Vec2 flat = vec2_polar(bearing_rad, sim_cos(elevation_rad));
    return vec3(flat.x, sim_sin(elevation_rad), flat.y);
}
