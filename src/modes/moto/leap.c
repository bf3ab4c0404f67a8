#include "modes/moto/leap.h"

#include "modes/moto/jump_shape.h"

static const struct {
    double step_seconds;
    double touching;                             // the centre of mass's height, on stretched springs
    double slowest, sight_seconds, sight_metres; // for a jump to be previewed
    double widest_rad, spare_width;
} PREVIEW = {.step_seconds = 1.0 / 30,
             .touching = MACHINE_RIDE_HEIGHT + 0.1,
             .slowest = 5,
             .sight_seconds = 2.5,
             .sight_metres = 25,
             .widest_rad = 25 * DEGREE,
             .spare_width = 3};

static Proximity clearance(const Course *course, Vec3 place) {
    Proximity near = course_near(course, place);
    if (place.y - COURSE_SEA_LEVEL < near.distance) return (Proximity){place.y - COURSE_SEA_LEVEL, {0, 1, 0}};
    near.distance -= PREVIEW.touching;
    return near;
}

// The first steps are still beside the ramp that was left, and touch nothing.
void leap_fly(Leap *leap, const Course *course, Wind wind, Flight flight) {
    const Ballistics ballistics = bike_ballistics(&course->machine.model, wind);
    *leap = (Leap){.path = {flight.position}, .count = 1};
    Proximity near = clearance(course, flight.position);
    for (bool down = false; !down && leap->count < LEAP_MOST_POINTS;) {
        const double before = near.distance;
        double step = PREVIEW.step_seconds;
        Flight next = flight_step(&ballistics, flight, 0, step);
        near = clearance(course, next.position);
        down = near.distance < 0 && near.distance < before && leap->count > 3;
        if (down && before > 0) {
            step *= before / (before - near.distance);
            next = flight_step(&ballistics, flight, 0, step);
        }
        flight = next;
        leap->seconds += step;
        leap->path[leap->count++] = flight.position;
    }
    const bool wet = flight.position.y < COURSE_SEA_LEVEL + PREVIEW.touching;
    leap->normal = near.normal;
    leap->ground = vec3_moved(flight.position, near.normal, wet ? 0 : -PREVIEW.touching);
    leap->verdict = wet ? TOUCHDOWN_CRASH : mishap_judge_slope(flight.velocity, near.normal);
}

const Jump *leap_jump_ahead(const Course *course, const Bulk *bike, Flight *launch) {
    const double speed = vec3_length(bike->velocity);
    double nearest = PREVIEW.sight_metres + PREVIEW.sight_seconds * speed;
    const Jump *found = NULL;
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        const Vec3 place = pose_local(jump->lip, bike->centre);
        const Vec3 velocity = quat_rotate(quat_inverse(jump->lip.turn), bike->velocity);
        if (-place.x > nearest || place.x > PREVIEW.sight_metres / 5 || velocity.x < PREVIEW.slowest)
            continue;
        const double aside = place.z - place.x * velocity.z / velocity.x;
        const bool beneath = place.x > -1 && place.y < 0;
        if (beneath || fabs(vec3_bearing(velocity)) > PREVIEW.widest_rad ||
            lesser(fabs(aside), fabs(place.z)) > jump->half_width + PREVIEW.spare_width)
            continue;
        *launch = jump_launch(jump, clamp(aside, -jump->half_width, jump->half_width),
                              vec3_bearing(bike->velocity), speed);
        nearest = -place.x;
        found = jump;
    }
    return found;
}

const Jump *leap_find_jump_left(const Course *course, Vec3 position) {
    constexpr double LIP_REACH = 8;
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        const Vec3 local = pose_local(jump->lip, position);
        if (local.x > 0 && local.x < LIP_REACH && local.y > 0 && fabs(local.z) < jump->half_width)
            return jump;
    }
    return nullptr;
}

bool leap_preview(Leap *leap, const Moto *moto, const Course *course, int seat, bool in_wind) {
    const Rider *rider = &moto->riders[seat];
    if (rider->mishap) return false;
    const Bulk bike = linkage_bulk(&course->machine.model.linkage, &rider->bike.body);
    Flight flight = {.position = bike.centre, .velocity = bike.velocity};
    const Jump *jump = rider_is_flying(rider) ? NULL : leap_jump_ahead(course, &bike, &flight);
    if (!jump && !rider_is_flying(rider)) return false;
    const Vec3 far = vec3_moved(flight.position, flight.velocity, 1);
    leap_fly(leap, course, in_wind ? moto_wind_reading(moto, course, flight.position, far) : (Wind){0},
             flight);
    leap->jump = jump;
    return true;
}
