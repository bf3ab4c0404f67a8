#include "modes/moto/rollout.h"

#include "modes/moto/aerial.h"
#include "modes/moto/leap.h"

enum { TICKS_PER_LOOK = 2, TICKS_PER_POINT = 10, LEAP_STRIDE = 3, RIDING_AWAY_TICKS = 36 };

static const int MOST_TICKS[] = {[HORIZON_ROAD] = 7 * BEAT_TICKS,
                                 [HORIZON_TAKE_OFF] = 16 * BEAT_TICKS,
                                 [HORIZON_LANDING] = 4 * TICKS_PER_SECOND};

// Where the search for a stunt's timing starts. A superman is held for all but the end of the jump.
static const double RETREAT_SECONDS = 0.5;
static const double HOLD_SECONDS[STUNT_COUNT + 1] = {
    [STUNT_BACKFLIP] = 1.24, [STUNT_SPIN] = 0.85, [STUNT_BARREL_ROLL] = 1.02};

static const struct {
    double sight_seconds; // from the lip, where the take-off comes into view
    double edge_metres;   // inside the kicker's edge, that are kept clear of
    double near_metres;   // to the lip: a flight that began further off is not the jump's
} LIP = {.sight_seconds = 1.6, .edge_metres = 0.7, .near_metres = 12};

// Each error costs 1 at the size given: on the road, for each second that it lasts.
static const struct {
    double off_line, off_speed, lean_rate, lean_change, drive_change;
    double run_up_share; // of the road's costs, with a take-off in view
    double over_edge, wide, long_or_short, crooked_rad, tilt_rad, stretch;
    double points; // that are worth 1
    double rough, crash;
} COSTS = {.off_line = 0.5,
           .off_speed = 0.7,
           .lean_rate = 1,
           .lean_change = 0.6,
           .drive_change = 1,
           .run_up_share = 0.02,
           .over_edge = 0.08,
           .wide = 1,
           .long_or_short = 2.5,
           .crooked_rad = 6 * DEGREE,
           .tilt_rad = 15 * DEGREE,
           .stretch = 0.05,
           .points = 25,
           .rough = 5,
           .crash = 200};

static double to_lip(const Intent *intent, const Rider *rider, const Course *course) {
    return intent->jump < 0 ? INFINITY : course->jumps[intent->jump].lip_metres - rider->metres;
}

static double speed_of(const Rider *rider) { return vec3_length(vec3_flat(rider->bike.body.velocity)); }

static bool is_jumping(const Intent *intent, const Rider *rider, const Course *course) {
    const double past = -to_lip(intent, rider, course);
    return rider_is_flying(rider) && past > 0 &&
           past < LIP.near_metres + rider->air_ticks * TICK_SECONDS * speed_of(rider);
}

// The line that was aimed at, where the bike has got to since.
static Aiming aiming_at(const Intent *intent, double metres) {
    Aiming aiming = intent->aiming;
    aiming.offset += aiming.slant * (metres - aiming.metres);
    aiming.metres = metres;
    return aiming;
}

static Wishes air_wishes(const Manoeuvre *manoeuvre, const Intent *intent, const Rider *rider,
                         const Jump *jump) {
    const Stunt stunt = intent->stunt;
    const double extra_turns_s = greater_int(0, intent->turn_count - 1) * aerial_get_turn_seconds(stunt);
    const double default_seconds =
        stunt == STUNT_SUPERMAN ? jump->seconds - RETREAT_SECONDS : HOLD_SECONDS[stunt] + extra_turns_s;
    if (rider->repertoire.air_seconds >= default_seconds + manoeuvre->hold_seconds) return (Wishes){0};
    return pilot_stunt_keys(stunt, intent->hand);
}

Wishes manoeuvre_wishes(const Manoeuvre *manoeuvre, int ticks, const Intent *intent, const Rider *rider,
                        const Course *course, double *speed_integral) {
    if (is_jumping(intent, rider, course))
        return air_wishes(manoeuvre, intent, rider, &course->jumps[intent->jump]);
    if (rider_is_flying(rider)) return (Wishes){0};
    const BikeReading bike = rider_read(rider, course);
    const Aiming aiming = aiming_at(intent, rider->metres);
    Wishes wishes = {0};
    pilot_hold_speed(&wishes, speed_integral, &bike, intent->speed);
    if (!manoeuvre->unpiloted) pilot_follow(&wishes, course, &bike, &aiming);
    const int beat = ticks / BEAT_TICKS;
    if (beat >= MANOEUVRE_BEATS) return wishes;
    const double drive = wishes.throttle - wishes.brake + manoeuvre->drive[beat];
    return (Wishes){.throttle = clamp(drive, 0, 1),
                    .brake = clamp(-drive, 0, 1),
                    .lean = clamp(wishes.lean + manoeuvre->lean[beat], -1, 1)};
}

Manoeuvre manoeuvre_rest(const Manoeuvre *manoeuvre) {
    Manoeuvre rest = {.unpiloted = manoeuvre->unpiloted, .hold_seconds = manoeuvre->hold_seconds};
    for (int beat = 1; beat < MANOEUVRE_BEATS; beat++) {
        rest.lean[beat - 1] = manoeuvre->lean[beat];
        rest.drive[beat - 1] = manoeuvre->drive[beat];
    }
    return rest;
}

Rollout rollout_begin(const Rider *rider, const Course *course, const Intent *intent, double speed_integral) {
    const double metres = to_lip(intent, rider, course);
    const bool in_sight = metres > 0 && metres < LIP.sight_seconds * speed_of(rider);
    return (Rollout){.rider = *rider,
                     .intent = *intent,
                     .horizon = is_jumping(intent, rider, course) ? HORIZON_LANDING
                                : in_sight                        ? HORIZON_TAKE_OFF
                                                                  : HORIZON_ROAD,
                     .speed_integral = speed_integral};
}

int rollout_beats(const Rollout *rollout, const Course *course) {
    if (rollout->horizon != HORIZON_TAKE_OFF) return MOST_TICKS[HORIZON_ROAD] / BEAT_TICKS;
    const double seconds = to_lip(&rollout->intent, &rollout->rider, course) / speed_of(&rollout->rider);
    return clamp_int((int)ceil(seconds * TICKS_PER_SECOND / BEAT_TICKS), 1, MANOEUVRE_BEATS);
}

static void add_point(Future *future, Vec3 point) {
    future->count = lesser_int(future->count + 1, FUTURE_MOST_POINTS);
    future->path[future->count - 1] = point;
}

static double road_cost(const Rollout *rollout, const Course *course) {
    const Rider *rider = &rollout->rider;
    const int beat = lesser_int(rollout->ticks / BEAT_TICKS, MANOEUVRE_BEATS - 1);
    const double off_line = course_offset(course, rider->metres, rider->bike.body.root.at) -
                            aiming_at(&rollout->intent, rider->metres).offset;
    const double per_second =
        square(off_line / COSTS.off_line) +
        square((vec3_length(rider->bike.body.velocity) - rollout->intent.speed) / COSTS.off_speed) +
        square(rider->assist.lean_wanted_rate / COSTS.lean_rate) +
        square(rollout->manoeuvre.lean[beat] / COSTS.lean_change) +
        square(rollout->manoeuvre.drive[beat] / COSTS.drive_change);
    return per_second * TICK_SECONDS * (rollout->horizon == HORIZON_ROAD ? 1 : COSTS.run_up_share);
}

// No control moves the arc, so a take-off is priced by where the arc comes down.
static int fly_arc(Rollout *rollout, const Course *course) {
    const Bulk bike = linkage_bulk(&course->machine.model.linkage, &rollout->rider.bike.body);
    const Jump *jump = &course->jumps[rollout->intent.jump];
    Leap leap;
    leap_fly(&leap, course, rollout->intent.wind,
             (Flight){.position = bike.centre, .velocity = bike.velocity});
    const Quat to_jump = quat_inverse(jump->lip.turn);
    const Vec3 miss = quat_rotate(to_jump, vec3_sub(leap.ground, jump->sweet_spot));
    Future *future = &rollout->future;
    const double aside = pose_local(jump->lip, bike.centre).z;
    const double over_edge = greater(0, fabs(aside) - jump->half_width + LIP.edge_metres);
    future->miss = vec3_sub(miss, vec3(0, 0, rollout->intent.lane));
    future->cost += square(over_edge / COSTS.over_edge);
    future->crashes = leap.verdict == TOUCHDOWN_CRASH;
    future->cost += square(future->miss.z / COSTS.wide) + square(miss.x / COSTS.long_or_short) +
                    square(vec3_bearing(quat_rotate(to_jump, bike.velocity)) / COSTS.crooked_rad) +
                    (future->crashes                   ? COSTS.crash
                     : leap.verdict == TOUCHDOWN_ROUGH ? COSTS.rough
                                                       : 0);
    for (int i = (leap.count - 1) % LEAP_STRIDE; i < leap.count; i += LEAP_STRIDE)
        add_point(future, leap.path[i]);
    return leap.count;
}

// What the stunt will pay, against how near the landing was to going wrong.
static double landing_cost(const Rollout *rollout, const Course *course) {
    const Rider *rider = &rollout->rider;
    const BikeReading bike = rider_read(rider, course);
    const Stunt stunt = rollout->intent.stunt;
    const double points = stunt == NO_STUNT ? 0 : STUNTS[stunt].points * rider->repertoire.owed[stunt];
    return (square(bike.lean) + square(bike.pitch) + square(bike.slide)) / square(COSTS.tilt_rad) +
           square(rider_stretch(rider) / COSTS.stretch) + (rider->repertoire.clean ? 0 : COSTS.rough) -
           points / COSTS.points;
}

static void move(Rollout *rollout, const Course *course) {
    Rider *rider = &rollout->rider;
    if (rollout->ticks % TICKS_PER_LOOK == 0)
        rollout->wishes = manoeuvre_wishes(&rollout->manoeuvre, rollout->ticks, &rollout->intent, rider,
                                           course, &rollout->speed_integral);
    if (rollout->ticks % TICKS_PER_POINT == 0) add_point(&rollout->future, rider->bike.body.root.at);
    Events unheard;
    unheard.count = 0;
    const Stint stint = {course, rollout->intent.wind, .events = &unheard, .rough = true};
    rider_tick(rider, &stint, rollout->wishes, false);
    rollout->ticks++;
}

int rollout_step(Rollout *rollout, const Course *course) {
    const Rider *rider = &rollout->rider;
    Future *future = &rollout->future;
    const int points_before = rider->course_points;
    const int max_ticks = MOST_TICKS[rollout->horizon];
    move(rollout, course);
    if (!rider->done) future->cost -= (rider->course_points - points_before) / COSTS.points;
    if (rollout->horizon != HORIZON_LANDING)
        future->cost += road_cost(rollout, course);
    else if (rollout->landed_ticks || !rider_is_flying(rider))
        future->cost += rollout->landed_ticks++ == 0 ? landing_cost(rollout, course) : 0;

    const bool off = rollout->horizon == HORIZON_TAKE_OFF && is_jumping(&rollout->intent, rider, course);
    const bool out_of_time = rollout->ticks >= max_ticks;
    future->crashes = rider->mishap;
    if (future->crashes) future->cost += COSTS.crash * (4 - 2.0 * rollout->ticks / max_ticks);
    rollout->over = future->crashes || off || out_of_time || rollout->landed_ticks > RIDING_AWAY_TICKS;
    if (rollout->over) add_point(future, rider->bike.body.root.at);
    const bool at_lip = rollout->over && !future->crashes && rollout->horizon == HORIZON_TAKE_OFF;
    return 1 + (at_lip ? fly_arc(rollout, course) : 0);
}
