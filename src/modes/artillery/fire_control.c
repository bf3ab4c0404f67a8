#include "modes/artillery/fire_control.h"

#include "ai/aim_timed.h"

static const struct {
    double tolerance;
    double sure_reach; // within which every shell reaches in every wind
    double usual_lob_seconds, longest_lob_seconds, shortest_lob_seconds, lob_step_seconds;
    double low_headroom, lob_headroom; // over the land, so that spread and gusts clear it too
    double arrival;                    // land this near the target is the target
    double least_stride, longest_step; // of the search for land in the way: metres and seconds
} CONTROL = {.tolerance = 0.01,
             .sure_reach = 150,
             .usual_lob_seconds = 5,
             .longest_lob_seconds = 9,
             .shortest_lob_seconds = 1,
             .lob_step_seconds = 0.5,
             .low_headroom = 0.5,
             .lob_headroom = 1.5,
             .arrival = 5,
             .least_stride = 2.5,
             .longest_step = 0.6};

static Flight launch(const FireOrder *order, Vec3 velocity) {
    return (Flight){.position = order->from, .velocity = vec3_add(velocity, order->carried)};
}

// Over water it strides as far as the nearest shore, and over land as far as it is above it.
static bool clears_land(const Bay *bay, const FireOrder *order, const Aim *aim, double headroom) {
    const Ballistics ballistics = ordnance_ballistics(order->power, order->wind);
    Flight flight = launch(order, aim->velocity);
    for (double seconds = 0; seconds < aim->seconds;) {
        const Vec3 at = flight.position;
        const double to_go = vec3_distance(at, order->target), ground = terrain_height(&bay->land, at);
        if (to_go < CONTROL.arrival) break;
        const double wanted = headroom * ramp(lesser(to_go, vec3_distance(at, order->from)), CONTROL.arrival,
                                              4 * CONTROL.arrival);
        if (ground > 0 && at.y < ground + wanted) return false;
        const double free =
            greater(shore_room(&bay->shore, at), terrain_clearance(&bay->land, at) - headroom);
        const double step =
            lesser(greater(free, CONTROL.least_stride) / vec3_length(flight.velocity), CONTROL.longest_step);
        flight = flight_step(&ballistics, flight, 0, step);
        seconds += step;
    }
    return true;
}

// The flight that needs the least speed lasts sqrt(2 d / g) in a vacuum, and drag hardly moves it.
static double easiest_seconds(const FireOrder *order) {
    const double seconds = sqrt(2 * vec3_distance(order->from, order->target) / GRAVITY);
    return clamp(seconds, CONTROL.shortest_lob_seconds, CONTROL.longest_lob_seconds);
}

static Laying too_far(const AimProblem *problem, const Aim *nearest) {
    const Vec3 heading =
        vec3_heading(vec3_bearing(nearest->velocity), greater(vec3_elevation(nearest->velocity), PI / 5));
    return (Laying){REACH_TOO_FAR, vec3_scale(heading, problem->speed), nearest->seconds};
}

// Ruling out what is too far first spares the solver its slow search.
static Laying lay_low(const Bay *bay, const FireOrder *order, const AimProblem *problem) {
    if (vec3_distance(order->from, order->target) > CONTROL.sure_reach) {
        const Aim easiest = aim_in_time(problem, easiest_seconds(order));
        if (!easiest.reachable) return too_far(problem, &easiest);
    }
    const Aim aim = aim_solve(problem, ARC_LOW);
    if (!aim.reachable) return too_far(problem, &aim);
    return (Laying){clears_land(bay, order, &aim, CONTROL.low_headroom) ? REACH_CLEAR : REACH_BLOCKED,
                    aim.velocity, aim.seconds};
}

static Laying lay_high(const Bay *bay, const FireOrder *order, const AimProblem *problem) {
    const double easiest = easiest_seconds(order), first = lesser(easiest, CONTROL.usual_lob_seconds);
    const Aim cheapest = aim_in_time(problem, easiest);
    if (!cheapest.reachable) return too_far(problem, &cheapest);
    const int steps = (int)((CONTROL.longest_lob_seconds - first) / CONTROL.lob_step_seconds);
    for (int i = 0; i <= steps; i++) {
        const Aim aim = aim_in_time(problem, first + i * CONTROL.lob_step_seconds);
        if (aim.reachable && clears_land(bay, order, &aim, CONTROL.lob_headroom))
            return (Laying){REACH_CLEAR, aim.velocity, aim.seconds};
    }
    return (Laying){clears_land(bay, order, &cheapest, CONTROL.low_headroom) ? REACH_CLEAR : REACH_BLOCKED,
                    cheapest.velocity, easiest};
}

Laying fire_control_lay(const Bay *bay, const FireOrder *order) {
    const AimProblem problem = {.ballistics = ordnance_ballistics(order->power, order->wind),
                                .origin = order->from,
                                .carried = order->carried,
                                .target = order->target,
                                .speed = ordnance_of(order->power).speed,
                                .tolerance = CONTROL.tolerance};
    return order->arc == ARC_LOW ? lay_low(bay, order, &problem) : lay_high(bay, order, &problem);
}

Vec3 fire_control_outcome(const FireOrder *order, const Laying *laying, Wind wind) {
    const Ballistics ballistics = ordnance_ballistics(order->power, wind);
    const int steps = 1 + (int)(laying->seconds / CONTROL.longest_step);
    Flight flight = launch(order, laying->velocity);
    for (int i = 0; i < steps; i++) flight = flight_step(&ballistics, flight, 0, laying->seconds / steps);
    return flight.position;
}
