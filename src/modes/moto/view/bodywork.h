// The bike's model, hung on the poses of its linkage's links.
#pragma once

#include "scene/figure.h"

// What gives it its outline, and so its shadow.
void bodywork_draw(Shape *shape, const Pose links[], double fork_travel, Color color);

// The same in a quarter of the triangles, for the distance or a weak machine.
void bodywork_draw_coarse(Shape *shape, const Pose links[], Color color);

// What is too small to cast a shadow, or to be seen from afar.
void bodywork_draw_trim(Shape *shape, const Pose links[], Color color);

void bodywork_draw_flame(Shape *shape, const Pose links[]);

// Where a wrist goes.
Vec3 bodywork_grip(const Pose links[], int side);

// A point on the right, or its mirror image.
static inline Vec3 on_side(Vec3 right, int side) {
    return vec3(right.x, right.y, side == LEFT ? -right.z : right.z);
}
