#include "ai/aim.h"

// To be at p after t seconds takes v = p / t + g t / 2 upwards. Setting |v| to the speed gives a quadratic
// in t^2:  (g^2 / 4) t^4 - (v^2 - g y) t^2 + |p|^2 = 0.  Unlike the usual one in tan(angle), it needs no
// special case for targets overhead, below or behind. Each root is taken in the form that does not cancel.
Aim aim_in_vacuum(Vec3 offset, double speed, double gravity, Arc arc) {
    const double spare = square(speed) - gravity * offset.y;
    const double distance_squared = vec3_dot(offset, offset);
    const double discriminant = square(spare) - square(gravity) * distance_squared;
    const double rounding = 1e-14 * square(spare);
    if (!(spare > 0 && discriminant >= -rounding)) return (Aim){0};
    const double sum = spare + sqrt(greater(discriminant, 0));
    const double latest = gravity > 0 ? sqrt(2 * sum) / gravity : INFINITY;
    const double seconds = arc == ARC_HIGH && isfinite(latest) ? latest : sqrt(2 * distance_squared / sum);
    if (seconds == 0) return (Aim){.reachable = true, .velocity = {0, -speed, 0}};
    return (Aim){true, vec3_raised(vec3_scale(offset, 1 / seconds), gravity * seconds / 2), seconds, 0};
}

bool aim_vacuum_landing(Vec3 velocity, double gravity, double height, Vec3 *offset, double *seconds) {
    const double arrival_squared = square(velocity.y) - 2 * gravity * height;
    if (!(gravity > 0 && arrival_squared >= 0)) return false;
    *seconds = (velocity.y + sqrt(arrival_squared)) / gravity;
    *offset = vec3(velocity.x * *seconds, height, velocity.z * *seconds);
    return *seconds >= 0;
}
