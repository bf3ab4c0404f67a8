#include "modes/moto/ai.h"

#include "ai/aim.h"
#include "modes/moto/jump_shape.h"
#include "modes/moto/leap.h"
#include "modes/moto/pilot.h"

static constexpr int TICKS_PER_SOLVE = 30;
static constexpr int STUCK_TICKS = 3 * TICKS_PER_SECOND;
enum { STUBBORN_CRASHES = 2 }; // after which each one halves its misreading of the wind

const Persona MOTO_PERSONAS[] = {LEVEL_PERSONAS,
                                 {"windblind", LEVEL_PERFECT, RIDER_WIND_BLIND},
                                 {"mpc", LEVEL_CHAMPION, RIDER_PREDICTIVE},
                                 {"learned", LEVEL_CHAMPION, RIDER_LEARNED, .learned = true}};

static constexpr StuntSet EASY_STUNTS = 1U << STUNT_JUMP | 1U << STUNT_WHEELIE;
static constexpr StuntSet CLUB_STUNTS =
    EASY_STUNTS | 1U << STUNT_DRIFT | 1U << STUNT_SUPERMAN | 1U << STUNT_SPIN;

static const Ability ABILITIES[LEVEL_COUNT] = {
    [LEVEL_ROOKIE] = {EASY_STUNTS, .max_ground_hold = 0.5, .pace = 0.78},
    [LEVEL_CLUB] = {CLUB_STUNTS, .max_turn_count = 1, .max_ground_hold = 1.2, .margin_s = 0.25, .pace = 0.86},
    [LEVEL_PRO] = {ALL_STUNTS, .max_turn_count = 2, .wheelies_in_bends = true, .max_ground_hold = 1.5,
                   .margin_s = 0.2, .pace = 0.93},
    [LEVEL_CHAMPION] = {ALL_STUNTS, .max_turn_count = 3, .wheelies_in_bends = true, .defers = true,
                        .max_ground_hold = 3, .margin_s = 0.08, .pace = 1},
    [LEVEL_PERFECT] = {ALL_STUNTS, .max_turn_count = 3, .combines = true, .wheelies_in_bends = true,
                       .defers = true, .max_ground_hold = 3, .margin_s = 0.03, .pace = 1.05},
};

static const struct {
    double speed_error, timing_error; // deviations: a share of the take-off speed; seconds
    double wander;                    // metres from the line
    double getting_up_seconds;
} RIDERS[LEVEL_COUNT] = {
    [LEVEL_ROOKIE] = {0.075, 0.3, 0.75, 2.2}, [LEVEL_CLUB] = {0.055, 0.24, 0.5, 1.8},
    [LEVEL_PRO] = {0.04, 0.14, 0.3, 1.4},     [LEVEL_CHAMPION] = {0.012, 0.04, 0.1, 1},
    [LEVEL_PERFECT] = {0, 0, 0, 0.5},
};

static const struct {
    double slowest, wander_metres, careless_speed; // slower than that, the line is kept more closely
    double release_rad; // short of a whole turn, where the bike is left to ease level
    double wheelie_pull, steady_lean_rad, steady_speed;
    double drift_throttle, eased_drift_throttle, easing_speed; // eased over this many m/s above the pace
    double spare_speed; // over the pace ahead, at which a ground stunt is ended so that the bike can brake
    double margin_per_crash_s, max_extra_margin_s; // so that a stunt that crashed is not repeated for ever
    double last_call_s;         // before the time limit, at which a ground stunt is ended so that it is paid
    double last_look_s;         // before the ground
    double drift_excess_speed;  // over its entry speed, above which a drift is not begun
    double latest_start_metres; // past its planned start, at which a ground stunt is abandoned
    double straying_share;      // of the way to the edge of the track, where a stunt is given up
    double widest_lane, lane_metres; // from the next gate, within which the lane is left
    double committed_metres;         // from the lip, within which the take-off is not thought about again
    double widest_approach;          // metres from the line, while heading into the wind
} HABITS = {.slowest = 4.2,
            .wander_metres = 30,
            .careless_speed = 18,
            .release_rad = 65 * DEGREE,
            .wheelie_pull = 0.48,
            .steady_lean_rad = 8 * DEGREE,
            .steady_speed = 2.5,
            .drift_throttle = 0.8,
            .eased_drift_throttle = 0.3,
            .easing_speed = 2,
            .spare_speed = 6,
            .drift_excess_speed = 1.5,
            .last_look_s = 0.8,
            .margin_per_crash_s = 0.05,
            .max_extra_margin_s = 0.3,
            .last_call_s = 0.3,
            .latest_start_metres = 50,
            .straying_share = 0.45,
            .widest_lane = 1.7,
            .lane_metres = 170,
            .committed_metres = 22,
            .widest_approach = 2.5};

// All that the AI may know: its own ride, the course and the flags.
typedef struct {
    const Course *course;
    const Rider *rider;
    BikeReading bike;
    Wind wind; // steady, and as this rider judges it
    const Site *site;
    Stunt stunt;
    int seat;
    double remaining_s; // until the time limit
} Outlook;

void moto_wake(void *brain_memory, const Persona *persona, uint64_t seed) {
    MotoBrain *brain = brain_memory;
    *brain = (MotoBrain){.level = (Level)persona->level,
                         .kind = (RiderKind)persona->variant,
                         .random = {seed},
                         .restarts_seen = -1};

    brain->ability = ABILITIES[brain->level];
    brain->misreading = skill_misread(brain->level, &brain->random);
}

static void reset_after_restart(MotoBrain *brain, const Rider *rider) {
    if (rider->crashes > STUBBORN_CRASHES) brain->misreading = misreading_corrected(brain->misreading, 0.5);
    const double extra_margin_s =
        lesser(HABITS.margin_per_crash_s * rider->crashes, HABITS.max_extra_margin_s);
    brain->ability.margin_s = ABILITIES[brain->level].margin_s + extra_margin_s;
    brain->restarts_seen = rider->restarts;
    brain->wander_seed = random_bits(&brain->random);
    brain->attempt.site = -1;
    brain->speed_integral = 0;
    brain->stuck_ticks = 0;
}

static void update_plan(MotoBrain *brain, const Moto *moto, const Outlook *outlook, double flight_s) {
    const Prospect prospect = {.metres = outlook->rider->metres,
                               .speed = outlook->bike.speed,
                               .elapsed_s = greater(0, moto_seconds(moto)),
                               .remaining_s = outlook->remaining_s,
                               .flight_s = flight_s,
                               .repertoire = &outlook->rider->repertoire,
                               .ability = &brain->ability};
    brain->plan = plan_ride(outlook->course, &prospect);
}

static void begin_attempt(MotoBrain *brain, int site) {
    Attempt *attempt = &brain->attempt;
    *attempt = (Attempt){.site = site};
    attempt->speed_error = random_normal(&brain->random);
    attempt->timing_error = random_normal(&brain->random);
    attempt->hand = random_below(&brain->random, 2) ? 1 : -1;
}

static void solve_take_off(MotoBrain *brain, const Outlook *outlook, const Jump *jump) {
    const AimProblem problem = {.ballistics = bike_ballistics(&outlook->course->machine.model, outlook->wind),
                                .origin = jump_launch(jump, 0, 0, 0).position,
                                .target = vec3_raised(jump->sweet_spot, MACHINE_RIDE_HEIGHT),
                                .speed = MACHINE_TOP_SPEED,
                                .tolerance = 0.05};
    const Aim aim = aim_at_elevation(&problem, jump_elevation(jump->angle_rad));
    const Vec3 launch =
        aim.reachable ? quat_rotate(quat_inverse(jump->lip.turn), aim.velocity) : vec3(jump->speed, 0, 0);
    const double share = envelope_get_take_off_share(outlook->course, jump);
    const double speed = share > 1 ? share * greater(vec3_length(launch), jump->speed) : vec3_length(launch);
    brain->attempt.speed = speed * (1 + RIDERS[brain->level].speed_error * brain->attempt.speed_error);
    brain->attempt.slant = launch.z / launch.x;
}

// The speed from which the next ground stunt can still be started at its own.
static double cruising_speed(const MotoBrain *brain, const Outlook *outlook) {
    const Course *course = outlook->course;
    const double metres = outlook->rider->metres;
    double speed = brain->ability.pace * course_at(course, metres + 0.3 * outlook->bike.speed).pace;
    for (int i = brain->attempt.site; i < lesser_int(brain->attempt.site + 3, course->site_count); i++) {
        const Site *site = &course->sites[i];
        const bool over = i == brain->attempt.site && brain->attempt.over;
        if (over || site->kind == SITE_JUMP || brain->plan.at_site[i].stunt == NO_STUNT) continue;
        speed = lesser(speed,
                       sqrt(square(envelope_get_entry_speed(course, site)) +
                            2 * COURSE_BRAKING * greater(0, brain->plan.at_site[i].start_metres - metres)));
    }
    return greater(speed, HABITS.slowest);
}

// Returns the speed to hold. Too fast is shed only as late as it must be.
static double approach_jump(MotoBrain *brain, const Outlook *outlook, Aiming *aiming) {
    const Jump *jump = &outlook->course->jumps[outlook->site->jump];
    Attempt *attempt = &brain->attempt;
    const double to_lip = jump->lip_metres - aiming->metres;
    if (attempt->speed == 0 || (brain->ticks % TICKS_PER_SOLVE == 0 && to_lip > HABITS.committed_metres))
        solve_take_off(brain, outlook, jump);
    const double upwind = -attempt->slant * to_lip;
    aiming->offset += clamp(upwind, -HABITS.widest_approach, HABITS.widest_approach);
    aiming->slant = fabs(upwind) < HABITS.widest_approach ? attempt->slant : 0;
    return attempt->speed;
}

// Riders keep to lanes of their own, for the look of it, until a gate is coming. Only the middle of the road
// is sure to be clear of barrels.
static double lane_offset(const Outlook *outlook) {
    const Course *course = outlook->course;
    const int gate = outlook->rider->next_gate;
    const double to_gate =
        gate < course->gate_count ? course->gates[gate].metres - outlook->rider->metres : HABITS.lane_metres;
    const double widest =
        course->stray_barrel_piece >= 0 ? 0 : lesser(HABITS.widest_lane, course->half_width / 3);
    return clamp(rider_lane(outlook->seat), -widest, widest) *
           ramp(to_gate, 0.75 * HABITS.lane_metres, HABITS.lane_metres);
}

// A wheelie or drift ends when it has been held for long enough, the site or the road runs out, or the bike
// is too fast for what follows.
static bool must_end_ground_stunt(const MotoBrain *brain, const Outlook *outlook) {
    const Course *course = outlook->course;
    const Rider *rider = outlook->rider;
    const double speed = outlook->bike.speed;
    const bool wheelie = outlook->stunt == STUNT_WHEELIE;
    const double exit_metres =
        rider->metres + greater(speed, 1) * (wheelie ? WHEELIE_EXIT_SECONDS : DRIFT_EXIT_SECONDS);
    if (exit_metres > envelope_get_end_metres(course, outlook->site) ||
        outlook->remaining_s < HABITS.last_call_s)
        return true;
    if (!brain->attempt.begun)
        return rider->metres >
               brain->plan.at_site[brain->attempt.site].start_metres + HABITS.latest_start_metres;
    const double held_s = wheelie ? rider->repertoire.wheelie_seconds : rider->repertoire.drift_seconds;
    const double offset =
        course_offset(course, rider->metres, outlook->bike.bulk.centre) - lane_offset(outlook);
    return held_s >= brain->ability.max_ground_hold * STUNTS[outlook->stunt].seconds ||
           fabs(offset) > HABITS.straying_share * course->half_width ||
           speed > course_at(course, exit_metres).pace + HABITS.spare_speed ||
           (wheelie && speed > envelope_get_wheelie_top_speed(course, outlook->site));
}

static void ground_stunt(MotoBrain *brain, const Outlook *outlook, Wishes *wishes) {
    Attempt *attempt = &brain->attempt;
    const BikeReading *bike = &outlook->bike;
    const bool wheelie = outlook->stunt == STUNT_WHEELIE;
    const double excess_speed = bike->speed - envelope_get_entry_speed(outlook->course, outlook->site);
    const bool poised = (fabs(bike->lean) < HABITS.steady_lean_rad) == wheelie;
    attempt->begun |= poised && excess_speed > -HABITS.steady_speed &&
                      excess_speed < (wheelie ? HABITS.steady_speed : HABITS.drift_excess_speed) &&
                      outlook->rider->metres >= brain->plan.at_site[attempt->site].start_metres;
    attempt->over = attempt->over || must_end_ground_stunt(brain, outlook);
    if (!attempt->begun || attempt->over) return;
    const double pace = course_at(outlook->course, outlook->rider->metres).pace;
    wishes->throttle = wheelie ? 1
                               : lerp(HABITS.drift_throttle, HABITS.eased_drift_throttle,
                                      ramp(bike->speed, pace, pace + HABITS.easing_speed));
    wishes->brake = 0;
    wishes->pull = wheelie ? HABITS.wheelie_pull : 0;
    wishes->trick = !wheelie;
}

static Intent intend(MotoBrain *brain, const Outlook *outlook) {
    const Course *course = outlook->course;
    const BikeReading *bike = &outlook->bike;
    const double metres = outlook->rider->metres;
    const Ballistics air = bike_ballistics(&course->machine.model, outlook->wind);
    const Vec3 through_air = flight_through_air(&air.wind, bike->bulk.centre, bike->bulk.velocity, 0);
    Aiming aiming = {.metres = metres,
                     .offset = lane_offset(outlook) +
                               RIDERS[brain->level].wander * ramp(bike->speed, 0, HABITS.careless_speed) *
                                   noise_at(brain->wander_seed, metres / HABITS.wander_metres, 0).x,
                     .push = flight_acceleration(&air, through_air, (Vec3){0})};
    const Site *site = outlook->site;
    const bool jumping = site && site->kind == SITE_JUMP && metres < course->jumps[site->jump].lip_metres + 2;
    const double speed = jumping ? approach_jump(brain, outlook, &aiming) : cruising_speed(brain, outlook);
    return (Intent){.aiming = aiming,
                    .speed = speed,
                    .lane = lane_offset(outlook),
                    .wind = outlook->wind,
                    .jump = site && site->kind == SITE_JUMP ? site->jump : -1,
                    .stunt = outlook->stunt,
                    .turn_count = brain->attempt.turn_count,
                    .hand = brain->attempt.hand};
}

static Wishes ride_ground(MotoBrain *brain, const Outlook *outlook) {
    const Intent intent = intend(brain, outlook);
    Wishes wishes = {0};
    pilot_hold_speed(&wishes, &brain->speed_integral, &outlook->bike, intent.speed);
    pilot_follow(&wishes, outlook->course, &outlook->bike, &intent.aiming);
    if (outlook->stunt == STUNT_WHEELIE || outlook->stunt == STUNT_DRIFT)
        ground_stunt(brain, outlook, &wishes);
    return outlook->rider->metres < outlook->course->finish ? wishes : (Wishes){.brake = 1};
}

// Returns the time until the ground, by the preview's arc.
static double predict_flight(MotoBrain *brain, const Outlook *outlook) {
    Leap flight;
    leap_fly(&flight, outlook->course, outlook->wind,
             (Flight){.position = outlook->bike.bulk.centre, .velocity = outlook->bike.bulk.velocity});
    brain->attempt.touch_down_s = outlook->rider->repertoire.air_seconds + flight.seconds;
    return flight.seconds;
}

// Plans again for the flight that has begun, which may be shorter or longer than the jump was built for.
static void plan_flight(MotoBrain *brain, const Moto *moto, Outlook *outlook) {
    Attempt *attempt = &brain->attempt;
    const double flight_s = envelope_get_flight_seconds(predict_flight(brain, outlook));
    update_plan(brain, moto, outlook, flight_s);
    outlook->stunt = brain->plan.at_site[attempt->site].stunt;
    attempt->begun = true;
    if (outlook->stunt != NO_STUNT)
        attempt->turn_count = (int)envelope_get_air_extent(
            outlook->stunt, &outlook->course->jumps[outlook->site->jump], flight_s, &brain->ability);
}

static bool has_just_left_lip(const MotoBrain *brain, const Outlook *outlook) {
    return outlook->rider->air_ticks == HOP_TICKS + 1 && outlook->site && outlook->site->kind == SITE_JUMP &&
           !brain->attempt.begun &&
           outlook->rider->metres > outlook->course->jumps[outlook->site->jump].lip_metres;
}

// A rotation is held until the rest of its last turn can be eased out.
static Wishes ride_air(MotoBrain *brain, const Outlook *outlook) {
    const Attempt *attempt = &brain->attempt;
    const Repertoire *done = &outlook->rider->repertoire;
    const double late_s = RIDERS[brain->level].timing_error * attempt->timing_error;
    const double release_rad =
        attempt->turn_count * TAU - HABITS.release_rad + late_s * vec3_length(outlook->bike.spin);
    const bool stretches =
        outlook->stunt == STUNT_SUPERMAN || brain->plan.at_site[attempt->site].with_superman;
    // Gusts move the landing, so a superman looks at it once more before it must end.
    if (stretches && outlook->rider->air_ticks % TICKS_PER_SOLVE == 0 &&
        fabs(attempt->touch_down_s - done->air_seconds - HABITS.last_look_s) <
            TICKS_PER_SOLVE * TICK_SECONDS / 2)
        predict_flight(brain, outlook);
    const double retreat_s = attempt->touch_down_s - envelope_get_retreat_seconds(&brain->ability) + late_s;
    brain->attempt.over |= vec3_length(done->turned) > release_rad;
    Wishes wishes = attempt->over ? (Wishes){} : pilot_stunt_keys(outlook->stunt, attempt->hand);
    wishes.trick = stretches && done->air_seconds < retreat_s;
    return wishes;
}

// The network has the controls for the whole of the flight.
static Wishes ride_air_as_learnt(MotoBrain *brain, const Outlook *outlook) {
    const Rider *rider = outlook->rider;
    const int ticks = rider->air_ticks - HOP_TICKS - 1;
    if (ticks == 0) {
        brain->routine =
            acrobat_routine(rider, outlook->course, outlook->wind, outlook->stunt, brain->attempt.hand);
        brain->routine.extra_turn_count = brain->attempt.turn_count - 1;
    }
    if (ticks % ACROBAT_TICKS == 0) brain->decided = acrobat_decide(&brain->routine, rider, outlook->course);
    return brain->decided;
}

// Wheelies and drifts, with their run-ups, are left to the pilot.
static bool looks_ahead(const MotoBrain *brain, const Outlook *outlook) {
    const bool on_ground = outlook->stunt == STUNT_WHEELIE || outlook->stunt == STUNT_DRIFT;
    return brain->kind == RIDER_PREDICTIVE && !outlook->rider->mishap &&
           (!on_ground || brain->attempt.over) && brain->stuck_ticks == 0 &&
           outlook->rider->metres < outlook->course->finish;
}

static Wishes ride(MotoBrain *brain, const Outlook *outlook) {
    if (looks_ahead(brain, outlook)) {
        const Intent intent = intend(brain, outlook);
        return foresight_ride(&brain->foresight, &intent, outlook->rider, outlook->course, &brain->random);
    }
    if (brain->foresight.thinking) brain->foresight = (Foresight){0};
    if (!rider_is_flying(outlook->rider)) return ride_ground(brain, outlook);
    if (brain->attempt.turn_count == 0) return (Wishes){};
    return brain->kind == RIDER_LEARNED ? ride_air_as_learnt(brain, outlook) : ride_air(brain, outlook);
}

// Flags are read over the jump that is coming, or else where the bike is.
static Wind judge_wind(const MotoBrain *brain, const Moto *moto, const Outlook *outlook) {
    if (brain->kind == RIDER_WIND_BLIND) return (Wind){0};
    const Jump *jump = outlook->site && outlook->site->kind == SITE_JUMP
                           ? &outlook->course->jumps[outlook->site->jump]
                           : NULL;
    const Vec3 here = outlook->bike.bulk.centre;
    return misreading_apply(
        brain->misreading,
        moto_wind_reading(moto, outlook->course, jump ? jump->lip.at : here, jump ? jump->sweet_spot : here));
}

static bool gives_up(MotoBrain *brain, const Outlook *outlook) {
    const Rider *rider = outlook->rider;
    const Vec3 along = vec3_heading(course_at(outlook->course, rider->metres).bearing, 0);
    const bool stuck =
        vec3_dot(outlook->bike.bulk.velocity, along) < 1 && rider->metres < outlook->course->finish;
    brain->stuck_ticks = stuck ? brain->stuck_ticks + 1 : 0;
    return rider->mishap ? rider->down_ticks * TICK_SECONDS >= RIDERS[brain->level].getting_up_seconds
                         : brain->stuck_ticks > STUCK_TICKS;
}

const Ability *moto_get_ability(Level level) { return &ABILITIES[level]; }

Command moto_think(void *brain_memory, const void *state, const void *stage, int seat) {
    MotoBrain *brain = brain_memory;
    const Moto *moto = state;
    const Course *course = stage;
    const Rider *rider = &moto->riders[seat];
    if (rider->done) return (Command){0};
    Outlook outlook = {.course = course,
                       .rider = rider,
                       .bike = rider_read(rider, course),
                       .stunt = NO_STUNT,
                       .seat = seat,
                       .remaining_s = moto_seconds_left(moto, course)};
    const bool restarted = brain->restarts_seen != rider->restarts;
    if (restarted) reset_after_restart(brain, rider);
    const int site = plan_site_at(course, rider->metres);
    const bool new_site = site != brain->attempt.site;
    if (new_site) begin_attempt(brain, site);
    // A jump is planned again at its take-off, so it needs no plan here unless there is none yet.
    if (restarted || (new_site && plan_find_jump(course, rider->metres) < 0))
        update_plan(brain, moto, &outlook, 0);
    if (site < course->site_count && rider->metres >= course->sites[site].from) {
        outlook.site = &course->sites[site];
        outlook.stunt = brain->plan.at_site[site].stunt;
    }
    if (++brain->ticks % TICKS_PER_SOLVE == 0 || new_site) brain->wind = judge_wind(brain, moto, &outlook);
    outlook.wind = brain->wind;
    if (has_just_left_lip(brain, &outlook)) plan_flight(brain, moto, &outlook);
    if (!rider_is_flying(rider)) brain->attempt.turn_count = 0;
    const Wishes wishes = ride(brain, &outlook);
    return moto_command(&wishes, gives_up(brain, &outlook));
}
