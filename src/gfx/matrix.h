// cglm, for the single-precision matrices of drawing. Its vec2 and vec3 types go by other names here,
// because those two names make the core's vectors.
#pragma once

#include "core/quat.h"
#include "gfx/color.h"

#define vec2 Float2
#define vec3 Float3
#include <cglm/cglm.h>
#undef vec2
#undef vec3

static inline void vector_floats(Vec3 v, Float3 out) {
    out[0] = (float)v.x;
    out[1] = (float)v.y;
    out[2] = (float)v.z;
}

static inline void color_floats(Color color, Float3 out) {
    vector_floats(vec3_scale(vec3(color >> 16 & 255, color >> 8 & 255, color & 255), 1.0 / 255), out);
}

static inline void pose_matrix(Pose pose, mat4 matrix) {
    versor turn = {0, 0, 0, (float)pose.turn.w};
    vector_floats(pose.turn.v, turn);
    glm_quat_mat4(turn, matrix);
    vector_floats(pose.at, matrix[3]);
}
