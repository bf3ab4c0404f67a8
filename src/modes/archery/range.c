#include "modes/archery/range.h"

const char *const BOW_NAMES[BOW_COUNT] = {"Recurve", "Compound", "Longbow", "Fairground"};

// The compound's cams let off the weight at full draw, so it holds steadiest and longest. The fairground bow
// shoots arrows with big feathers, which the wind takes five times as hard.
const Bow BOWS[BOW_COUNT] = {
    [BOW_RECURVE] =
        {.speed = 57, .drag = 0.001506, .draw_seconds = 0.8, .sway_rad = 0.003, .tire_seconds = 1.5},
    [BOW_COMPOUND] =
        {.speed = 85, .drag = 0.001645, .draw_seconds = 1.15, .sway_rad = 0.002, .tire_seconds = 3},
    [BOW_LONGBOW] =
        {.speed = 55, .drag = 0.002191, .draw_seconds = 0.55, .sway_rad = 0.0034, .tire_seconds = 1},
    [BOW_FAIRGROUND] =
        {.speed = 80, .drag = 0.008, .draw_seconds = 0.7, .sway_rad = 0.0012, .tire_seconds = 1.6},
};

// The meadow is a headland: level where it is played on, rolling to the left, and ending in cliffs to the
// right and beyond the targets.
static const struct {
    double cell, behind, inland, seaward, beyond;
    double cliff_width, coast_wobble, roll_height, fall, sea_floor;
} LAND = {.cell = 5,
          .behind = 70,
          .inland = 125,
          .seaward = 26,
          .beyond = 62,
          .cliff_width = 9,
          .coast_wobble = 5,
          .roll_height = 11,
          .fall = 6,
          .sea_floor = SEA_LEVEL - 3};

typedef struct {
    const Range *range;
    const Hill *hills;
    int hill_count;
} Landscape;

static double land_height(const void *context, Vec2 place) {
    const Landscape *land = context;
    const Vec2 least = land->range->least, most = land->range->most;
    const Vec3 noise = noise_at(7, place.x / 34, place.y / 34),
               rough = noise_at(8, place.x / 11, place.y / 11);
    const double inland = smooth_ramp(least.y - place.y, 14, 85);
    const double seaward = greater(place.y - most.y, 0.4 * (place.x - most.x - SPARE_DISTANCE));
    const double meadow = -LAND.fall * smooth_ramp(seaward, -2, LAND.seaward) * (1 - inland) +
                          hills_height(land->hills, land->hill_count, place) +
                          inland * (LAND.roll_height + 3 * noise.x + 0.4 * rough.x);

    // The distance outside a box with round corners, whose edge is the coast.
    const double corner = 30, margin = LAND.cliff_width + 3 * LAND.coast_wobble;
    const Vec2 out = {greater(place.x - most.x - LAND.beyond, least.x - LAND.behind - place.x) + corner,
                      greater(place.y - most.y - LAND.seaward, least.y - LAND.inland - place.y) + corner};
    const double offshore = vec2_length(vec2(greater(out.x, 0), greater(out.y, 0))) - corner +
                            LAND.coast_wobble * (0.8 * noise.y + 0.3 * rough.y);
    return lerp(meadow, LAND.sea_floor, smooth_ramp(lesser(offshore, margin), 0, LAND.cliff_width));
}

void range_raise_land(Range *range, const Hill hills[], int hill_count) {
    const double shore = LAND.cliff_width + 3 * LAND.coast_wobble;
    const Landscape land = {range, hills, hill_count};
    terrain_build(&range->terrain, vec2_sub(range->least, vec2(LAND.behind + shore, LAND.inland + shore)),
                  vec2_add(range->most, vec2(LAND.beyond + shore, LAND.seaward + shore)), LAND.cell,
                  land_height, &land);
    for (int i = 0; i < hill_count; i++)
        range->low_ground = lesser(range->low_ground, hills_height(hills, hill_count, hills[i].at));
}

Vec3 range_bow_position(const Range *range, const Station *station) {
    return vec3_raised(terrain_under(&range->terrain, vec3(station->stand.x, 0, station->stand.y)),
                       BOW_HEIGHT);
}

Target range_station_target(const Range *range, const Station *station, double distance) {
    const Vec2 place = vec2_add(station->stand, vec2_polar(station->bearing_rad, distance));
    const Vec3 centre =
        vec3_raised(terrain_under(&range->terrain, vec3(place.x, 0, place.y)), station->height);
    return (Target){.pose = {centre, quat_heading(station->bearing_rad, -station->tilt_rad, 0)},
                    .scale = station->scale,
                    .worth = 1,
                    .standing = true};
}

// 0 to 1 on the way out, and 1 to 2 on the way back.
static double mover_progress(const Mover *mover, double seconds) {
    const double legs = 2 * mover->start + seconds * mover->speed / vec3_distance(mover->from, mover->to);
    return legs - 2 * floor(legs / 2);
}

Target range_mover_target(const Range *range, const Mover *mover, double seconds) {
    const double progress = mover_progress(mover, seconds);
    const Vec3 outwards = vec3_unit(vec3_sub(mover->to, mover->from));
    return (Target){.pose = pose_at(vec3_lerp(mover->from, mover->to, 1 - fabs(1 - progress)),
                                    range->stations[0].bearing_rad),
                    .velocity = vec3_scale(outwards, progress < 1 ? mover->speed : -mover->speed),
                    .scale = mover->scale,
                    .worth = mover->worth,
                    .standing = true};
}

double mover_get_period_s(const Mover *mover) {
    return 2 * vec3_distance(mover->from, mover->to) / mover->speed;
}

double range_face_radius(const Range *range, double scale) {
    return scale * range->rings[range->ring_count - 1].radius;
}

double range_butt_radius(const Range *range, double scale) { return range_face_radius(range, scale) + 0.06; }

int range_score(const Range *range, double scale, double from_centre) {
    for (int i = 0; i < range->ring_count; i++)
        if (from_centre - SHAFT_RADIUS <= scale * range->rings[i].radius) return range->rings[i].score;
    return 0;
}
