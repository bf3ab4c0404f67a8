#include "modes/moto/course.h"

static const double PATCH_RADIUS = 4, PAR_SHARE = 1.5;
enum { FOLLOWING_STEPS = 8 };

static bool within(Vec3 a, Vec3 b, double reach) {
    return square(a.x - b.x) + square(a.z - b.z) < square(reach);
}

void course_add_obstacle(Course *course, ObstacleKind kind, Solid solid) {
    if (course->obstacle_count < MAX_OBSTACLES)
        course->obstacles[course->obstacle_count++] = (Obstacle){kind, solid};
}

Patch course_patch(const Course *course, Vec3 place) {
    Patch patch = {.terrain = &course->terrain};
    for (int i = 0; i < course->ramp_count && patch.ramp_count < PATCH_MOST; i++)
        if (within(place, course->ramps[i].middle, course->ramps[i].reach + PATCH_RADIUS))
            patch.ramps[patch.ramp_count++] = &course->ramps[i].shape;
    for (int i = 0; i < course->obstacle_count && patch.solid_count < PATCH_MOST; i++) {
        const Solid *solid = &course->obstacles[i].solid;
        if (within(place, solid->pose.at, solid->half.x + solid->half.z + PATCH_RADIUS))
            patch.solids[patch.solid_count++] = solid;
    }
    return patch;
}

static Proximity nearer(Proximity a, Proximity b) { return b.distance < a.distance ? b : a; }

static Proximity patch_near(const void *world, Vec3 place) {
    const Patch *patch = world;
    const Vec3 normal = terrain_normal(patch->terrain, place);
    Proximity near = {(place.y - terrain_height(patch->terrain, place)) * normal.y, normal};
    for (int i = 0; i < patch->ramp_count; i++) near = nearer(near, prism_proximity(patch->ramps[i], place));
    for (int i = 0; i < patch->solid_count; i++)
        near = nearer(near, solid_proximity(patch->solids[i], place));
    return near;
}

Surfaces patch_ground(const Patch *patch) { return (Surfaces){patch_near, patch}; }

Proximity course_near(const Course *course, Vec3 place) {
    const Patch patch = course_patch(course, place);
    return patch_near(&patch, place);
}

Proximity course_under(const Course *course, Vec3 place) {
    Proximity top = {place.y - terrain_height(&course->terrain, place),
                     terrain_normal(&course->terrain, place)};
    for (int i = 0; i < course->ramp_count; i++)
        if (within(place, course->ramps[i].middle, course->ramps[i].reach))
            top = nearer(top, prism_under(&course->ramps[i].shape, place));
    return top;
}

Waypoint course_at(const Course *course, double metres) {
    const double along = clamp(metres, 0, course->waypoint_count - 1);
    const Waypoint *from = &course->waypoints[lesser_int((int)along, course->waypoint_count - 2)],
                   *to = from + 1;
    const double share = along - (double)(from - course->waypoints);
    return (Waypoint){vec3_lerp(from->at, to->at, share),      lerp(from->bearing, to->bearing, share),
                      lerp(from->curve, to->curve, share),     lerp(from->pace, to->pace, share),
                      lerp(from->seconds, to->seconds, share), from->over_gap};
}

Pose course_beside(const Course *course, double metres, double aside) {
    const Waypoint here = course_at(course, metres);
    return pose_times(pose_at(here.at, here.bearing), pose_at(vec3(lesser(metres, 0), 0, aside), 0));
}

static double metres_past(const Waypoint *from, Vec3 place) {
    return vec3_dot(vec3_sub(place, from->at), vec3_sub(from[1].at, from->at));
}

double course_follow(const Course *course, double metres, Vec3 place) {
    const int last = course->waypoint_count - 2;
    int index = (int)clamp(metres, 0, last);
    for (int i = 0; i < FOLLOWING_STEPS && index > 0 && metres_past(&course->waypoints[index], place) < 0;
         i++)
        index--;
    for (int i = 0; i < FOLLOWING_STEPS && index < last && metres_past(&course->waypoints[index], place) > 1;
         i++)
        index++;
    return index + clamp(metres_past(&course->waypoints[index], place), 0, 1);
}

double course_offset(const Course *course, double metres, Vec3 place) {
    const Waypoint *from = &course->waypoints[(int)clamp(metres, 0, course->waypoint_count - 2)];
    return vec3_cross(vec3_sub(place, from->at), vec3_sub(from[1].at, from->at)).y;
}

// Waypoints are 1 m apart, so one that is n metres too far rules out the next n - 1 segments.
int course_find_first_near(const Course *course, Vec3 position, double distance) {
    for (int i = 0; i < course->waypoint_count - 1;) {
        const Waypoint *from = &course->waypoints[i];
        const Vec3 nearest = vec3_lerp(from->at, from[1].at, clamp(metres_past(from, position), 0, 1));
        const double excess = vec3_distance(vec3_flat(position), nearest) - distance;
        if (excess < 0) return i;
        i += greater_int(1, (int)excess);
    }
    return -1;
}

int course_find_piece(const Course *course, double metres) {
    int index = 0;
    while (index < course->piece_count - 1 && course->piece_ends[index] < metres) index++;
    return index;
}

double course_par_seconds(const Course *course) {
    return PAR_SHARE * course->waypoints[course->finish].seconds;
}
