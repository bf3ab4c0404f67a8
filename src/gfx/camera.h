// Where the world is seen from.
#pragma once

#include "core/vec.h"

#define CAMERA_FAR 6000.0

typedef struct {
    Vec3 eye, target;
    double fov_rad; // vertical, on a 16:9 screen; a narrower one keeps the width instead
    double roll_rad;
    double near; // 0 means 0.2 m; depth is finer the farther out this is
} Camera;

// Its unit axes, and the tangents of half its field of view.
typedef struct {
    Vec3 forward, right, up;
    Vec2 half;
} Lens;

Lens camera_lens(const Camera *camera, double aspect);

// The place on a screen of that size, from its top left. False if the point is behind the camera.
bool camera_project(const Camera *camera, Vec2 screen, Vec3 point, Vec2 *place);

// Turns rather than slides the line of sight, and zooms evenly.
Camera camera_lerp(const Camera *from, const Camera *to, double share);

// The share of the way to a goal that an easing covers in `seconds`, whatever the frame rate.
static inline double ease_share(double rate, double seconds) { return 1 - exp(-rate * seconds); }
