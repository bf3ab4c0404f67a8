#include "modes/moto/land.h"

#include "core/random.h"

static const struct {
    double cell, canyon_cell, margin;
    double verge, dune_rise;                     // level beside the track, and then rising over this
    double dune_height, dune_length, far_height; // far dunes are higher by this much
    double shore, beach, shore_wobble, sea_floor;
    double canyon_wall, canyon_reach, canyon_bend;
} LAND = {.cell = 12,
          .canyon_cell = 7,
          .margin = 150,
          .verge = 4,
          .dune_rise = 26,
          .dune_height = 4.2,
          .dune_length = 42,
          .far_height = 7,
          .shore = 62,
          .beach = 48,
          .shore_wobble = 11,
          .sea_floor = COURSE_SEA_LEVEL - 4,
          .canyon_wall = 5,
          .canyon_reach = 220,
          .canyon_bend = 7};

enum { SAMPLE_METRES = 4 };

double land_distance_to_line(const Course *course, Vec2 place) {
    double least = INFINITY;
    for (int i = 0; i < course->waypoint_count;) {
        const Waypoint *here = &course->waypoints[i];
        const double distance = vec2_length(vec2(here->at.x - place.x, here->at.z - place.y));
        if (!here->over_gap) least = lesser(least, distance);
        i += greater_int(SAMPLE_METRES, (int)greater(0, distance - least)); // none nearer comes sooner
    }
    return least;
}

static double distance_outside(const Course *course, Vec2 place) {
    return vec2_length(vec2(greater(0, greater(place.x - course->most.x, course->least.x - place.x)),
                            greater(0, greater(place.y - course->most.y, course->least.y - place.y))));
}

// 1 in the depths of a canyon, and 0 clear of them all.
static double canyon_share(const Course *course, Vec2 place, double wander) {
    double share = 0;
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        if (!jump->canyon) continue;
        const Vec3 local = pose_local(jump->lip, vec3(place.x, 0, place.y));
        const double half = 0.34 * pose_local(jump->lip, jump->sweet_spot).x;
        const double across = fabs(local.x - half + wander * ramp(fabs(local.z), 10, 50));
        share = greater(share, ramp(across, half + LAND.canyon_wall / 2, half - LAND.canyon_wall / 2) *
                                   smooth_ramp(fabs(local.z), LAND.canyon_reach, LAND.canyon_reach / 2));
    }
    return share;
}

// Dunes have sharp crests: they are the folds of a smooth noise.
static double land_height(const void *context, Vec2 place) {
    const Course *course = context;
    const double slack = 1.5 * course->terrain.cell; // a facet reaches this far from its corners
    const double from_line = land_distance_to_line(course, place), outside = distance_outside(course, place);
    const double away = (course->free_ride ? outside : from_line - course->half_width) - LAND.verge - slack;
    const Vec3 noise = noise_at(21, place.x / LAND.dune_length, place.y / LAND.dune_length);
    const Vec3 broad = noise_at(22, place.x / 110, place.y / 110);
    const double crest = square(greater(0.25, 1.3 - 0.6 * fabs(noise.x)));
    const double dunes =
        smooth_ramp(away, 0, LAND.dune_rise) * crest *
        (LAND.dune_height + LAND.far_height * smooth_ramp(broad.x, -0.6, 1.4) * ramp(away, 10, 60));
    const double offshore =
        smooth_ramp(outside + LAND.shore_wobble * clamp(broad.y, -2, 2), LAND.shore, LAND.shore + LAND.beach);
    const double canyon = canyon_share(course, place, LAND.canyon_bend * noise.y) *
                          ramp(from_line, slack, slack + LAND.canyon_wall);
    return lerp(dunes, LAND.sea_floor, greater(offshore, canyon));
}

void land_raise(Course *course) {
    const Vec2 margin = {LAND.margin, LAND.margin};
    double cell = LAND.cell;
    for (int i = 0; i < course->jump_count; i++)
        if (course->jumps[i].canyon) cell = LAND.canyon_cell;
    terrain_build(&course->terrain, vec2_sub(course->least, margin), vec2_add(course->most, margin), cell,
                  land_height, course);
}
