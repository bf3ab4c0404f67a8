#include "modes/artillery/orbiter.h"

static const struct {
    double arena_width, top_speed, least_move, wall_margin, period_distance, power_distance;
    int period_steps;
} CLASSIC = {.arena_width = 800,
             .top_speed = 8,
             .least_move = 25,
             .wall_margin = 30,
             .period_distance = 80,
             .power_distance = 400,
             .period_steps = 4};

double orbiter_metres_per_unit(const Bay *bay) { return 2 * bay->half.x / CLASSIC.arena_width; }

double orbiter_step_seconds(const Bay *bay, const HullForm *form) {
    return greater(CLASSIC.top_speed * orbiter_metres_per_unit(bay) / form->top_speed,
                   hull_reversing_seconds(form) / CLASSIC.period_steps);
}

int orbiter_period_steps(const Bay *bay, double distance) {
    return CLASSIC.period_steps *
           greater_int(1, (int)(distance / orbiter_metres_per_unit(bay) / CLASSIC.period_distance));
}

double orbiter_power(const Bay *bay, double distance) {
    return clamp(CLASSIC.power_distance * orbiter_metres_per_unit(bay) / greater(distance, 1), LEAST_POWER,
                 MOST_POWER);
}

// The room at the end of a move, or less if there is land on the way.
static double room_after(const Lookout *lookout, double move) {
    const Hull *hull = &lookout->own.hull;
    const Vec3 end = vec3_moved(hull->position, hull_forward(hull), move);
    const double on_the_way =
        bay_room_along(lookout->bay, hull->position, end) - vessel_design(&lookout->own)->form.beam / 2;
    return on_the_way < 0 ? on_the_way : shore_room(&lookout->bay->shore, end);
}

static void keep_off_shores(Orbiter *orbiter, const Lookout *lookout) {
    const double margin = CLASSIC.wall_margin * orbiter_metres_per_unit(lookout->bay);
    const double onwards = room_after(lookout, orbiter->move);
    if (onwards >= margin) return;
    const double back = room_after(lookout, -orbiter->move);
    if (back > greater(onwards, margin) || (!orbiter->fleeing && back > onwards))
        orbiter->move = -orbiter->move;
    orbiter->fleeing = back < margin;
}

static void begin_period(Orbiter *orbiter, const Lookout *lookout, double distance, Random *random) {
    const int steps = orbiter_period_steps(lookout->bay, distance);
    const double seconds = steps * orbiter_step_seconds(lookout->bay, &vessel_design(&lookout->own)->form);
    const double units = random_between(random, CLASSIC.least_move, CLASSIC.top_speed * steps);
    orbiter->move = (random_below(random, 2) ? units : -units) * orbiter_metres_per_unit(lookout->bay);
    orbiter->period_ends_tick = lookout->tick + (int)(seconds * TICKS_PER_SECOND);
    orbiter->fleeing = false;
}

// Whichever end of the boat is nearer to pointing along a line does so.
static double along_line(const Hull *hull, double bearing) {
    return hull->heading + wrap_angle(2 * (bearing - hull->heading)) / 2;
}

// A move that is done begins the next period early, so the boat keeps moving while it fires.
Helm orbiter_steer(Orbiter *orbiter, const Lookout *lookout, Vec3 centre, Random *random) {
    const Hull *hull = &lookout->own.hull;
    const Vec3 line = vec3_sub(centre, hull->position), forward = hull_forward(hull);
    const double left = orbiter->move - vec3_dot(vec3_sub(hull->position, orbiter->last_position), forward);
    const bool done = left * orbiter->move <= 0;
    orbiter->last_position = hull->position;
    orbiter->move = left;
    if (done || lookout->tick >= orbiter->period_ends_tick)
        begin_period(orbiter, lookout, vec3_length(line), random);
    keep_off_shores(orbiter, lookout);
    if (!orbiter->fleeing)
        return hull_steer(hull, copysign(1, orbiter->move), along_line(hull, vec3_bearing(line) + PI / 2));
    const Vec3 seaward = shore_seaward(&lookout->bay->shore, hull->position);
    return hull_steer(hull, copysign(1, vec3_dot(seaward, forward)), along_line(hull, vec3_bearing(seaward)));
}
