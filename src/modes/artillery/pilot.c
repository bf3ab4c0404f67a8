#include "modes/artillery/pilot.h"

#include "modes/artillery/station.h"

static const double STEP_SECONDS = 0.3;

// Each is a throttle and a turn in degrees. The course being steered is tried as well.
static const Vec2 FAN[PILOT_COURSES - 1] = {{1, 0},   {1, 15},   {1, -15},  {1, 40},    {1, -40},   {1, 75},
                                            {1, -75}, {1, 130},  {1, -130}, {-1, 0},    {-1, 30},   {-1, -30},
                                            {-1, 80}, {-1, -80}, {0.35, 0}, {0.35, 60}, {0.35, -60}};

static const struct {
    double shore, shore_margin, aground; // for each step within the margin, and for each step aground
    double ramming, ramming_margin;
    double shell;               // for each point of damage
    double storm, storm_margin; // for each metre
    double off_range, off_way;  // for each metre
    double idling;              // for each metre nearer its haunt, once it is restless
    double end_on, facing_away, circling, astern, change;
} COSTS = {.shore = 1.2,
           .shore_margin = 12,
           .aground = 8,
           .ramming = 3,
           .ramming_margin = 10,
           .shell = 7,
           .storm = 0.5,
           .storm_margin = 15,
           .off_range = 0.07,
           .off_way = 0.2,
           .idling = 0.6,
           .end_on = 1.5,
           .facing_away = 3,
           .circling = 0.09,
           .astern = 2.4,
           .change = 0.25};

static const struct {
    int ticks_per_plan;
    double range_whim; // as a share of the liked range
    double too_far;    // times the liked range, past which it closes by the chart
    double escort_gap; // from the convoy
    double idling_reach;
    Interval restless_seconds; // of idling
    double sea_room, loitering_reach, loitering_seconds, longest_shift_seconds;
} PASSAGE = {.idling_reach = 10,
             .sea_room = 50,
             .loitering_reach = 25,
             .loitering_seconds = 7,
             .longest_shift_seconds = 25,
             .restless_seconds = {3, 6},
             .ticks_per_plan = 90,
             .range_whim = 0.2,
             .too_far = 1.35,
             .escort_gap = 90};

static void change_mind(Pilot *pilot, const Seamanship *seamanship, int tick, Random *random) {
    if (tick < pilot->whim_ends_tick) return;
    pilot->circling = random_below(random, 2) ? 1 : -1;
    pilot->range = seamanship->range * (1 + random_between(random, -PASSAGE.range_whim, PASSAGE.range_whim));
    pilot->whim_ends_tick = tick + (int)(random_within(random, seamanship->whim_seconds) * TICKS_PER_SECOND);
}

static void mind_haunt(Haunt *haunt, const Lookout *lookout, double reach) {
    if (vec3_distance(lookout->own.hull.position, haunt->at) > reach)
        *haunt = (Haunt){lookout->own.hull.position, lookout->tick};
}

// A bot that dodges goes to and fro on purpose. Any other shifts to a new station once it does, or once land
// lies ahead, while there is room to turn.
static void mind_station(Pilot *pilot, const Seamanship *seamanship, const Lookout *lookout) {
    mind_haunt(&pilot->loitering, lookout, PASSAGE.loitering_reach);
    if (vec3_distance(lookout->own.hull.position, pilot->station) < PASSAGE.loitering_reach)
        pilot->shift_ends_tick = 0;
    if (seamanship->dodges || pilot->travelling) return;
    const Hull *hull = &lookout->own.hull;
    const Vec3 ahead = vec3_moved(hull->position, hull_forward(hull), PASSAGE.sea_room);
    if (bay_room_along(lookout->bay, hull->position, ahead) > COSTS.shore_margin / 2 &&
        (lookout->tick - pilot->loitering.tick) * TICK_SECONDS < PASSAGE.loitering_seconds)
        return;
    pilot->station = station_choose(lookout, pilot->centre, pilot->range);
    pilot->shift_ends_tick = lookout->tick + (int)(PASSAGE.longest_shift_seconds * TICKS_PER_SECOND);
}

// Where it must travel to before it can fight, if anywhere.
static const Vec3 *errand(const Pilot *pilot, const Seamanship *seamanship, const Lookout *lookout,
                          const Sighting *target, bool engaged, const Vec3 *waypoint) {
    const Vec3 *eye = &lookout->bay->storm.eye;
    if (vec3_distance(lookout->own.hull.position, *eye) > lookout->storm_radius) return eye;
    for (const Sighting *other = lookout->sightings; other < lookout->sightings + lookout->count; other++) {
        if (!other->convoy || other->foe || !lookout->has_mobile_threat) continue;
        if (other->distance > PASSAGE.escort_gap) return &other->position;
        break;
    }
    if (waypoint) return waypoint;
    if (!target) return eye;
    if (lookout->tick < pilot->shift_ends_tick) return &pilot->station;
    return engaged && target->distance < PASSAGE.too_far * seamanship->range ? NULL : &target->position;
}

void pilot_survey(Pilot *pilot, const Seamanship *seamanship, const Lookout *lookout, const Sighting *target,
                  bool engaged, const Vec3 *waypoint, Random *random) {
    change_mind(pilot, seamanship, lookout->tick, random);
    mind_station(pilot, seamanship, lookout);
    const Vec3 *goal = errand(pilot, seamanship, lookout, target, engaged, waypoint);
    if (goal && (!pilot->travelling || lookout->tick - pilot->passage_tick >= PASSAGE.ticks_per_plan)) {
        passage_plan(&pilot->passage, lookout->bay, lookout->own.hull.position, vec3_flat(*goal));
        pilot->passage_tick = lookout->tick;
    }
    pilot->travelling = goal != NULL;
    if (target) pilot->centre = vec3_flat(target->position);
    pilot->storm_radius = lookout->storm_radius;
    mind_haunt(&pilot->idling, lookout, PASSAGE.idling_reach);
    pilot->neighbour_count = lesser_int(lookout->count, PILOT_NEIGHBOURS);
    for (int i = 0; i < pilot->neighbour_count; i++) {
        const Sighting *other = &lookout->sightings[i];
        pilot->neighbours[i] =
            (Neighbour){other->position, other->velocity, VESSEL_DESIGNS[other->class].form.length};
    }
    pilot->tried = 0;
}

static double shore_cost(const Bay *bay, const HullForm *form, const Hull *hull) {
    const Vec3 leading_end = vec3_moved(hull->position, vec3_limited(hull->velocity, 1), form->length / 2);
    const double room = shore_room(&bay->shore, leading_end) - form->beam / 2;
    return COSTS.shore * square(ramp(room, COSTS.shore_margin, 0)) + (room < 0 ? COSTS.aground : 0);
}

static double ramming_cost(const Pilot *pilot, const HullForm *form, const Hull *hull, double seconds) {
    double cost = 0;
    for (const Neighbour *other = pilot->neighbours; other < pilot->neighbours + pilot->neighbour_count;
         other++) {
        const double gap =
            vec3_distance(hull->position, vec3_moved(other->position, other->velocity, seconds));
        cost += COSTS.ramming *
                square(ramp(gap - (form->length + other->length) / 2, COSTS.ramming_margin, -form->beam));
    }
    return cost;
}

// Of the shells that come down in the step that ended at `tick`. The last step answers for all later ones.
static double shell_cost(const Pilot *pilot, const HullForm *form, const Hull *hull, double tick, bool last) {
    double cost = 0;
    for (const Threat *threat = pilot->threats.items; threat < pilot->threats.items + pilot->threats.count;
         threat++) {
        const double early = (tick - threat->tick) * TICK_SECONDS;
        if (early >= STEP_SECONDS || (early < 0 && !last)) continue;
        const Ordnance ordnance = ordnance_of(threat->power);
        const double gap =
            greater(0, hull_distance(form, hull, vec3_moved(threat->at, hull->velocity, early)));
        cost += COSTS.shell * ordnance.damage /
                (1 + square(gap / (ordnance.splash_radius / 2 + threat->blur / 2)));
    }
    return cost;
}

// The way that is left, and whether the bow points down it, so that backing and turning is seen to pay.
static double passage_cost(const Passage *passage, const Bay *bay, const Hull *end) {
    const double left = passage_left(passage, bay, end->position);
    const double slope = passage_left(passage, bay, vec3_add(end->position, hull_forward(end))) - left;
    return COSTS.off_way * left + COSTS.facing_away * clamp(slope, -1, 1);
}

// Of where a course ends: at its range and side-on, so that every turret bears, having come round the right
// way.
static double station_cost(const Pilot *pilot, const Bay *bay, Vec3 start, const Hull *end) {
    const double in_storm =
        vec3_distance(end->position, bay->storm.eye) + COSTS.storm_margin - pilot->storm_radius;
    if (pilot->travelling) return passage_cost(&pilot->passage, bay, end);
    const Vec3 line = vec3_sub(pilot->centre, end->position), inwards = vec3_unit(line);
    const double circled =
        -pilot->circling * vec3_dot(vec3_sub(end->position, start), hull_starboard(inwards));
    return COSTS.storm * greater(in_storm, 0) + COSTS.off_range * fabs(vec3_length(line) - pilot->range) +
           COSTS.end_on * square(vec3_dot(inwards, hull_forward(end))) - COSTS.circling * circled;
}

static void sail_course(const Pilot *pilot, const Bay *bay, const Vessel *own, int tick, Course *course) {
    const HullForm *form = &vessel_design(own)->form;
    Hull hull = own->hull;
    course->cost = course->throttle < 0 ? COSTS.astern : 0;
    for (int i = 0; i < PILOT_STEPS; i++) {
        const double seconds = (i + 1) * STEP_SECONDS;
        hull = hull_step(form, hull, hull_steer(&hull, course->throttle, course->heading), (Vec3){0},
                         STEP_SECONDS);
        course->path[i] = hull.position;
        course->cost +=
            shore_cost(bay, form, &hull) + ramming_cost(pilot, form, &hull, seconds) +
            shell_cost(pilot, form, &hull, tick + seconds * TICKS_PER_SECOND, i == PILOT_STEPS - 1);
    }
    const double restless = ramp((tick - pilot->idling.tick) * TICK_SECONDS, PASSAGE.restless_seconds.low,
                                 PASSAGE.restless_seconds.high);
    course->cost += station_cost(pilot, bay, own->hull.position, &hull) -
                    COSTS.idling * restless * vec3_distance(hull.position, pilot->idling.at);
}

void pilot_try_course(Pilot *pilot, const Seamanship *seamanship, const Bay *bay, const Vessel *own,
                      int tick) {
    if (pilot->tried == PILOT_COURSES) return;
    const int nth = pilot->tried++;
    const bool fresh = nth < COUNT(FAN);
    Course course = pilot->course;
    if (fresh)
        course = (Course){.throttle = FAN[nth].x * seamanship->throttle,
                          .heading = own->hull.heading + FAN[nth].y * DEGREE};
    sail_course(pilot, bay, own, tick, &course);
    if (fresh) course.cost += COSTS.change;
    if (nth == 0 || course.cost < pilot->best.cost) pilot->best = course;
    if (!fresh) pilot->course = pilot->best;
}
