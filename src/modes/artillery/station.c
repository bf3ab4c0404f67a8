#include "modes/artillery/station.h"

enum { BEARINGS = 20, RINGS = 3 };

// Costs are in metres of passage.
static const struct {
    double ring_step; // as a share of the range
    double least_room, least_passage;
    double per_ring, turning, hidden, roundabout, unfit;
} STATION = {.ring_step = 0.2,
             .least_room = 26,
             .least_passage = 80,
             .per_ring = 15,
             .turning = 40,
             .hidden = 90,
             .roundabout = 70,
             .unfit = 1000};

static double cost_of(const Lookout *lookout, Vec3 place, Vec3 target) {
    const Bay *bay = lookout->bay;
    const Vec3 here = lookout->own.hull.position;
    const double passage = vec3_distance(here, place);
    if (shore_room(&bay->shore, place) < STATION.least_room || passage < STATION.least_passage ||
        vec3_distance(place, bay->storm.eye) > lookout->storm_radius)
        return STATION.unfit;
    const double aside = 1 - vec3_dot(vec3_unit(vec3_sub(place, here)), hull_forward(&lookout->own.hull));
    return passage + STATION.turning * aside + (bay_room_along(bay, place, target) < 0 ? STATION.hidden : 0) +
           (bay_room_along(bay, here, place) < 0 ? STATION.roundabout : 0);
}

Vec3 station_choose(const Lookout *lookout, Vec3 target, double range) {
    Vec3 best = target;
    double least = STATION.unfit;
    for (int ring = 0; ring < RINGS; ring++)
        for (int i = 0; i < BEARINGS; i++) {
            const Vec3 place = vec3_moved(target, vec3_heading(TAU * i / BEARINGS, 0),
                                          range * (1 - STATION.ring_step * ring));
            const double cost = cost_of(lookout, place, target) + STATION.per_ring * ring;
            if (cost >= least) continue;
            least = cost;
            best = place;
        }
    return best;
}
