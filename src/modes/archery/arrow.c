#include "modes/archery/arrow.h"

Lane lane_create(const Range *range, const Station *station, double distance) {
    return (Lane){.range = range,
                  .station = station,
                  .bow = range_bow_position(range, station),
                  .fixed = range_station_target(range, station, distance)};
}

int lane_target_count(const Lane *lane) { return greater_int(1, lane->range->mover_count); }

Target lane_target(const Lane *lane, int index, double seconds) {
    if (!lane->range->mover_count) return lane->fixed;
    Target target = range_mover_target(lane->range, &lane->range->movers[index], seconds);
    target.standing = !lane->down[index];
    return target;
}

Ballistics arrow_ballistics(BowKind bow, Wind wind) {
    return (Ballistics){.gravity = GRAVITY, .drag = BOWS[bow].drag, .wind = wind};
}

typedef struct {
    double distance;
    Surface surface;
    int target;
} Nearest;

static void consider(Nearest *nearest, double distance, Surface surface, int target) {
    if (distance < nearest->distance) *nearest = (Nearest){distance, surface, target};
}

static void consider_target(Nearest *nearest, const Range *range, const Target *target, int index,
                            Vec3 place) {
    const Vec3 local = pose_local(target->pose, place);
    const Solid butt = {SOLID_CYLINDER,
                        {{0, BUTT_DEPTH / 2, 0}, QUAT_IDENTITY},
                        {range_butt_radius(range, target->scale), BUTT_DEPTH / 2, 0}};
    const Proximity near = solid_proximity(&butt, vec3(local.y, local.x, local.z));
    consider(nearest, near.distance, near.normal.y < -0.5 ? SURFACE_FACE : SURFACE_WOOD, index);
}

static Nearest nearest_surface(const Lane *lane, Vec3 place, double seconds) {
    const Range *range = lane->range;
    Nearest nearest = {terrain_clearance(&range->terrain, place), SURFACE_GROUND, NO_TARGET};
    consider(&nearest, place.y - SEA_LEVEL, SURFACE_WATER, NO_TARGET);
    for (const Obstacle *obstacle = range->obstacles; obstacle < range->obstacles + range->obstacle_count;
         obstacle++) {
        const double bound = vec3_length(obstacle->body.half) + vec3_length(obstacle->crown.half);
        if (vec3_distance(place, obstacle->body.pose.at) - bound > nearest.distance) continue;
        const Surface surface = obstacle->kind == OBSTACLE_TREE ? SURFACE_WOOD : SURFACE_STONE;
        consider(&nearest, solid_proximity(&obstacle->body, place).distance, surface, NO_TARGET);
        if (obstacle->kind == OBSTACLE_TREE)
            consider(&nearest, solid_proximity(&obstacle->crown, place).distance, surface, NO_TARGET);
    }
    for (int i = 0; i < lane_target_count(lane); i++) {
        const Target target = lane_target(lane, i, seconds);
        if (target.standing) consider_target(&nearest, range, &target, i, place);
    }
    return nearest;
}

static double clearance(const void *lane, Vec3 place, double seconds) {
    return nearest_surface(lane, place, seconds).distance;
}

static bool advance_flight(const Lane *lane, const Ballistics *ballistics, Flight *flight, double seconds,
                           double step_s, Landing *landing) {
    const Surroundings surroundings = {clearance, lane, lane->range->mover_count ? FASTEST_MOVER : 0};
    const Swept swept = flight_sweep(ballistics, *flight, seconds, step_s, &surroundings);
    *flight = swept.flight;
    *landing = (Landing){SURFACE_GROUND, NO_TARGET, swept.flight, seconds + swept.seconds};
    if (!swept.struck) return false;
    const Nearest nearest = nearest_surface(lane, flight->position, landing->seconds);
    landing->surface = nearest.surface;
    landing->target = nearest.target;
    return true;
}

bool arrow_advance(const Lane *lane, const Ballistics *ballistics, Flight *flight, double seconds,
                   Landing *landing) {
    return advance_flight(lane, ballistics, flight, seconds, TICK_SECONDS, landing);
}

Landing arrow_predict_landing(const Lane *lane, const Ballistics *ballistics, Vec3 velocity) {
    constexpr int STEP_TICKS = 15;
    Flight flight = {.position = lane->bow, .velocity = velocity};
    Landing landing = {};
    for (int tick = 0; tick < LONGEST_FLIGHT_TICKS; tick += STEP_TICKS)
        if (advance_flight(lane, ballistics, &flight, lane->seconds + tick * TICK_SECONDS,
                           STEP_TICKS * TICK_SECONDS, &landing))
            break;
    return landing;
}

// Keeps every other point, to make room.
static void thin_out(ArrowPath *path) {
    path->count /= 2;
    for (int i = 0, kept = 0; i < path->count; i++, kept += 2) path->points[i] = path->points[kept];
}

Landing arrow_trace(const Lane *lane, const Ballistics *ballistics, Vec3 velocity, ArrowPath *path) {
    Flight flight = {.position = lane->bow, .velocity = velocity};
    Landing landing = {0};
    int ticks_per_point = 1;
    if (path) path->count = 0;
    for (int tick = 0; tick < LONGEST_FLIGHT_TICKS; tick++) {
        if (path && tick % ticks_per_point == 0) {
            if (path->count == PATH_MOST_POINTS - 2) {
                thin_out(path);
                ticks_per_point *= 2;
            }
            path->points[path->count++] = flight.position;
        }
        if (arrow_advance(lane, ballistics, &flight, lane->seconds + tick * TICK_SECONDS, &landing)) break;
    }
    if (path) path->points[path->count++] = flight.position;
    return landing;
}

typedef struct {
    const Lane *lane;
    int target;
} FacePlane;

static double before_face(const void *context, Vec3 place, double seconds) {
    const FacePlane *plane = context;
    return -pose_local(lane_target(plane->lane, plane->target, seconds).pose, place).x;
}

// Nothing else is in the way, so the steps can be long.
Crossing arrow_crossing(const Lane *lane, const Ballistics *ballistics, Vec3 velocity, int target) {
    const double step = 6 * TICK_SECONDS, lowest = lane_target(lane, target, lane->seconds).pose.at.y - 60;
    const FacePlane plane = {lane, target};
    const Surroundings surroundings = {before_face, &plane, FASTEST_MOVER};
    Swept swept = {.flight = {.position = lane->bow, .velocity = velocity}};
    double flown = 0;
    while (!swept.struck && flown < LONGEST_FLIGHT_TICKS * TICK_SECONDS &&
           (swept.flight.position.y > lowest || swept.flight.velocity.y > 0)) {
        const double seconds = lane->seconds + flown;
        swept = before_face(&plane, swept.flight.position, seconds) > 0
                    ? flight_sweep(ballistics, swept.flight, seconds, step, &surroundings)
                    : (Swept){flight_step(ballistics, swept.flight, seconds, step), step, false};
        flown += swept.seconds;
    }
    const Vec3 local =
        pose_local(lane_target(lane, target, lane->seconds + flown).pose, swept.flight.position);
    return (Crossing){swept.struck, {local.z, local.y}, swept.flight.position, flown};
}

int arrow_nearest_target(const Lane *lane, const Ballistics *ballistics, Vec3 velocity) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < lane->range->mover_count; i++) {
        if (lane->down[i]) continue;
        const Crossing crossing = arrow_crossing(lane, ballistics, velocity, i);
        const double miss = crossing.crosses ? vec2_length(crossing.offset) : 1e6;
        if (miss < least) nearest = i;
        least = lesser(least, miss);
    }
    return nearest;
}
