#include "modes/moto/mishap.h"

#include "modes/moto/course.h"

static const struct {
    double impact, tilt_rad, skew_rad;
} CLEAN = {8.5, 22 * DEGREE, 16 * DEGREE}, SURVIVED = {16, 62 * DEGREE, 55 * DEGREE};

static const struct {
    double wall_normal; // a surface whose normal rises less is a wall
    double wall_speed, looped_rad, stretch;
} LIMITS = {.wall_normal = 0.5, .wall_speed = 3, .looped_rad = 88 * DEGREE, .stretch = 0.5};

// The tank and the helmet, from the centre of mass.
static const Bumper TENDER[] = {{0, {0.1, 0.3, 0}, 0.26}, {0, {0.1, 0.9, 0}, 0.15}};

static double angle_between(Vec3 a, Vec3 b) {
    return sim_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

Touchdown mishap_judge_slope(Vec3 velocity, Vec3 normal) {
    const double impact = -vec3_dot(velocity, normal);
    if (impact > (normal.y < LIMITS.wall_normal ? LIMITS.wall_speed : SURVIVED.impact))
        return TOUCHDOWN_CRASH;
    return impact > CLEAN.impact ? TOUCHDOWN_ROUGH : TOUCHDOWN_CLEAN;
}

Touchdown mishap_judge_landing(const BikeReading *bike, Vec3 normal, double stretch, Mishap *mishap) {
    const Vec3 velocity = bike->bulk.velocity,
               along = vec3_moved(velocity, normal, -vec3_dot(velocity, normal));
    const Vec3 heading = vec3_cross(normal, quat_rotate(bike->turn, vec3(0, 0, 1)));
    const double tilt = angle_between(quat_rotate(bike->turn, vec3(0, 1, 0)), normal);
    const double skew = vec3_length(along) > LIMITS.wall_speed ? angle_between(heading, along) : 0;
    const Touchdown slope = mishap_judge_slope(velocity, normal);
    *mishap = slope == TOUCHDOWN_CRASH   ? (normal.y < LIMITS.wall_normal ? MISHAP_COLLISION : MISHAP_HARD)
              : tilt > SURVIVED.tilt_rad ? MISHAP_TILTED
              : skew > SURVIVED.skew_rad ? MISHAP_SIDEWAYS
              : stretch > LIMITS.stretch ? MISHAP_STRETCHED
                                         : MISHAP_NONE;
    if (*mishap) return TOUCHDOWN_CRASH;
    return tilt > CLEAN.tilt_rad || skew > CLEAN.skew_rad ? TOUCHDOWN_ROUGH : slope;
}

Mishap mishap_find(const BikeReading *before, const BikeReading *after, const Surfaces *ground) {
    if (after->bulk.centre.y < COURSE_SEA_LEVEL) return MISHAP_SEA;
    for (const TyreReading *tyre = after->tyres; tyre < after->tyres + WHEEL_COUNT; tyre++) {
        if (!tyre->down) continue;
        if (tyre->normal.y < LIMITS.wall_normal &&
            vec3_dot(before->bulk.velocity, tyre->normal) < -LIMITS.wall_speed)
            return MISHAP_COLLISION;
        if (fabs(after->lean) > MISHAP_LEAN_RAD) return MISHAP_LEANED;
        if (fabs(after->pitch) > LIMITS.looped_rad) return MISHAP_LOOPED;
    }
    const Pose frame = {after->bulk.centre, after->turn};
    for (int i = 0; i < COUNT(TENDER); i++) {
        const Touch touch = touch_of_bumper(ground, &TENDER[i], &frame);
        if (touch.gap < 0) return touch.normal.y < LIMITS.wall_normal ? MISHAP_COLLISION : MISHAP_TILTED;
    }
    return MISHAP_NONE;
}
