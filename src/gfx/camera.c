#include "gfx/camera.h"

Lens camera_lens(const Camera *camera, double aspect) {
    const Vec3 sight = vec3_sub(camera->target, camera->eye);
    const Vec3 forward = vec3_dot(sight, sight) > 0 ? vec3_unit(sight) : vec3(1, 0, 0);
    const Vec3 level =
        fabs(forward.y) < 1 - 1e-12 ? vec3_unit(vec3_cross(forward, vec3(0, 1, 0))) : vec3(0, 0, 1);
    const Vec3 right = vec3_moved(vec3_scale(level, cos(camera->roll_rad)), vec3_cross(forward, level),
                                  sin(camera->roll_rad));
    const double half_height = tan(camera->fov_rad / 2) * greater(1, 16.0 / 9 / aspect);
    return (Lens){forward, right, vec3_cross(right, forward), {half_height * aspect, half_height}};
}

bool camera_project(const Camera *camera, Vec2 screen, Vec3 point, Vec2 *place) {
    const Lens lens = camera_lens(camera, screen.x / screen.y);
    const Vec3 offset = vec3_sub(point, camera->eye);
    const double depth = vec3_dot(offset, lens.forward);
    if (!(depth > 0.01)) return false;
    *place = vec2(screen.x / 2 * (1 + vec3_dot(offset, lens.right) / (depth * lens.half.x)),
                  screen.y / 2 * (1 - vec3_dot(offset, lens.up) / (depth * lens.half.y)));
    return true;
}

Camera camera_lerp(const Camera *from, const Camera *to, double share) {
    const Vec3 before = vec3_sub(from->target, from->eye), after = vec3_sub(to->target, to->eye);
    const double bearing =
        vec3_bearing(before) + share * wrap_angle(vec3_bearing(after) - vec3_bearing(before));
    const Vec3 sight = vec3_heading(bearing, lerp(vec3_elevation(before), vec3_elevation(after), share));
    const Vec3 eye = vec3_lerp(from->eye, to->eye, share);
    return (Camera){.eye = eye,
                    .target = vec3_moved(eye, sight, lerp(vec3_length(before), vec3_length(after), share)),
                    .fov_rad = from->fov_rad * pow(to->fov_rad / from->fov_rad, share),
                    .roll_rad = lerp(from->roll_rad, to->roll_rad, share),
                    .near = lesser(from->near, to->near)};
}
