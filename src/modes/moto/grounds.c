#include "modes/moto/grounds.h"

#include "modes/moto/land.h"

static const struct {
    Vec3 pillar, stand, tent; // half sizes
    double camp_verge, tent_spacing, longest_without_camp;
    double palms, rocks; // for each 10,000 square metres
    double beyond, room; // how far they grow past the course, and keep from the track
    double avenue_spacing;
} GROUNDS = {.pillar = {0.4, 2.8, 0.4},
             .stand = {2.2, 1.4, 7},
             .tent = {3.3, 1.5, 0},
             .camp_verge = 13,
             .tent_spacing = 13,
             .longest_without_camp = 50,
             .palms = 1.6,
             .rocks = 1.3,
             .beyond = 55,
             .room = 14,
             .avenue_spacing = 45};

enum { MOST_CAMPS = 14, MOST_OF_A_KIND = 200, LEAST_HECTARES = 12 };

bool grounds_are_clear(const Course *course, Vec3 place, double room) {
    for (const Ramp *each = course->ramps; each < course->ramps + course->ramp_count; each++)
        if (vec3_distance(vec3_flat(place), each->middle) < each->reach + room &&
            prism_proximity(&each->shape, vec3_flat(place)).distance < room)
            return false;
    return terrain_height(&course->terrain, place) > -0.5 &&
           land_distance_to_line(course, vec2(place.x, place.z)) > course->half_width + room;
}

// In a free ride, the way to every jump and from it is kept open.
static bool is_in_a_run(const Course *course, Vec3 place) {
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        const Vec3 local = pose_local(jump->lip, place);
        if (jump->lip_metres < 0 && fabs(local.z) < jump->half_width + GROUNDS.stand.z &&
            fabs(local.x) < 4 * jump->speed)
            return true;
    }
    return false;
}

static void stand_on_land(Course *course, ObstacleKind kind, SolidKind shape, Pose foot, Vec3 half,
                          double room) {
    if (!grounds_are_clear(course, foot.at, room) || is_in_a_run(course, foot.at)) return;
    foot.at = vec3_raised(terrain_under(&course->terrain, foot.at), shape == SOLID_BALL ? 0 : half.y);
    course_add_obstacle(course, kind, (Solid){shape, foot, half});
}

static void raise_pillars(Course *course, double metres) {
    for (int side = -1; side <= 1; side += 2)
        stand_on_land(course, OBSTACLE_PILLAR, SOLID_BOX,
                      course_beside(course, metres, side * (course->half_width + GROUNDS_ARCH_VERGE)),
                      GROUNDS.pillar, GROUNDS_PILLAR_ROOM);
}

// A stand on one side, facing those who come, and two tents across from it.
static void pitch_camp(Course *course, double metres, int number) {
    const double side = number % 2 ? 1 : -1, aside = course->half_width + GROUNDS.camp_verge;
    const Pose stand =
        pose_times(course_beside(course, metres, side * aside), pose_at((Vec3){0}, -side * 0.6 * PI));
    stand_on_land(course, OBSTACLE_STAND, SOLID_BOX, stand, GROUNDS.stand, GROUNDS.stand.z + 1);
    for (int i = 0; i < 2; i++)
        stand_on_land(course, OBSTACLE_TENT, SOLID_CYLINDER,
                      course_beside(course, metres + GROUNDS.tent_spacing * i, -side * (aside + 2 * i)),
                      GROUNDS.tent, 2 * GROUNDS.tent.x);
}

static void pitch_camps(Course *course) {
    int camps = 0;
    pitch_camp(course, 2 * GROUNDS_START_ARCH, camps++);
    pitch_camp(course, course->finish, camps++);
    for (const Site *site = course->sites; site < course->sites + course->site_count && camps < MOST_CAMPS;
         site++) {
        if (site->kind == SITE_JUMP) {
            const Jump *jump = &course->jumps[site->jump];
            pitch_camp(course, jump->lip_metres + pose_local(jump->lip, jump->sweet_spot).x + GROUNDS.stand.z,
                       camps++);
        } else if (site->to - site->from > GROUNDS.longest_without_camp) {
            pitch_camp(course, (site->from + site->to) / 2.0, camps++);
        }
    }
}

static void grow(Course *course, ObstacleKind kind, Vec3 place, Random *random) {
    const double size = random_between(random, 0, 1), radius = lerp(1, 2.8, size);
    if (course->free_ride && terrain_height(&course->terrain, place) == 0) return;
    if (kind == OBSTACLE_PALM)
        stand_on_land(course, kind, SOLID_CYLINDER, pose_at(place, 0), vec3(0.3, lerp(3, 5.2, size), 0),
                      GROUNDS.room);
    else
        stand_on_land(course, kind, SOLID_BALL, pose_at(place, 0), vec3(radius, radius, radius),
                      GROUNDS.room + radius);
}

static void scatter(Course *course, ObstacleKind kind, double density, Random *random) {
    const Vec2 margin = {GROUNDS.beyond, GROUNDS.beyond};
    const Vec2 least = vec2_sub(course->least, margin), most = vec2_add(course->most, margin);
    const double hectares = greater((most.x - least.x) * (most.y - least.y) / 1e4, LEAST_HECTARES);
    for (int i = 0; i < lesser(hectares * density, MOST_OF_A_KIND); i++) {
        const double x = random_between(random, least.x, most.x);
        grow(course, kind, vec3(x, 0, random_between(random, least.y, most.y)), random);
    }
}

void grounds_furnish(Course *course) {
    Random random = random_stream(4, 0);
    raise_pillars(course, GROUNDS_START_ARCH);
    if (!course->free_ride) raise_pillars(course, course->finish);
    pitch_camps(course);
    for (int i = 0; i < lesser(course->waypoint_count / GROUNDS.avenue_spacing, MOST_OF_A_KIND); i++) {
        const double aside =
            (course->half_width + GROUNDS.room + random_between(&random, 1, 7)) * (i % 2 ? 1 : -1);
        grow(course, OBSTACLE_PALM, course_beside(course, (i + 0.3) * GROUNDS.avenue_spacing, aside).at,
             &random);
    }
    scatter(course, OBSTACLE_PALM, GROUNDS.palms, &random);
    scatter(course, OBSTACLE_ROCK, GROUNDS.rocks, &random);
}
