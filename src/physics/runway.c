#include "physics/runway.h"

static Vec2 upward_normal(Vec2 direction) { return vec2(-direction.y, direction.x); }

Runway runway_build(RunwayPlan plan) {
    Runway runway = {.start = plan.start,
                     .slope = vec2_polar(plan.slope_rad, 1),
                     .launch = vec2_polar(plan.launch_rad, 1),
                     .radius = plan.radius,
                     .half_width = plan.width / 2};
    runway.bend = vec2_moved(plan.start, runway.slope, plan.length);
    runway.centre = vec2_moved(runway.bend, upward_normal(runway.slope), plan.radius);
    runway.kicker = vec2_moved(runway.centre, upward_normal(runway.launch), -plan.radius);
    runway.lip = vec2_moved(runway.kicker, runway.launch, plan.kicker_length);
    return runway;
}

static Vec2 nearest_on_profile(const Runway *runway, Vec2 p) {
    const double past_bend = vec2_dot(vec2_sub(p, runway->bend), runway->slope);
    if (past_bend <= 0) {
        const double along = vec2_dot(vec2_sub(p, runway->start), runway->slope);
        return vec2_moved(runway->start, runway->slope, greater(along, 0));
    }
    if (vec2_dot(vec2_sub(p, runway->kicker), runway->launch) >= 0) {
        const double past_lip = vec2_dot(vec2_sub(p, runway->lip), runway->launch);
        return vec2_moved(runway->lip, runway->launch, lesser(past_lip, 0));
    }
    const Vec2 spoke = vec2_sub(p, runway->centre);
    return vec2_moved(runway->centre, spoke, runway->radius / greater(vec2_length(spoke), 1e-12));
}

Proximity runway_proximity(const Runway *runway, Vec3 place) {
    const Vec2 nearest = nearest_on_profile(runway, vec2(place.x, place.y));
    const Vec3 away =
        vec3_sub(place, vec3(nearest.x, nearest.y, clamp(place.z, -runway->half_width, runway->half_width)));
    const double distance = vec3_length(away);
    return (Proximity){distance, distance > 0 ? vec3_scale(away, 1 / distance) : vec3(0, 1, 0)};
}

double runway_short_of_lip(const Runway *runway, Vec3 place) {
    return vec2_dot(vec2_sub(runway->lip, vec2(place.x, place.y)), runway->launch);
}

double runway_height(const Runway *runway, double x) {
    x = clamp(x, runway->start.x, runway->lip.x);
    if (x <= runway->bend.x) return runway->bend.y + (x - runway->bend.x) * runway->slope.y / runway->slope.x;
    if (x >= runway->kicker.x)
        return runway->lip.y + (x - runway->lip.x) * runway->launch.y / runway->launch.x;
    return runway->centre.y - sqrt(square(runway->radius) - square(x - runway->centre.x));
}
