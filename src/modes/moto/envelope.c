#include "modes/moto/envelope.h"

#include "modes/moto/aerial.h"
#include "modes/moto/drive.h"

// Each is measured from the lip.
static const struct {
    double safe_jump_s;       // that a shorter jump is stretched to, by a faster take-off
    double stretch_latency_s; // until a superman starts to count, less the time that it counts after release
    double retreat_s;         // from the release of a superman until the rider is seated
    Interval arc_s, shortfall_s; // the preview's arc is this much shorter than Jump.seconds, at these lengths
} FLIGHT = {.safe_jump_s = 0.72,
            .stretch_latency_s = 0.25,
            .retreat_s = 0.25,
            .arc_s = {0.7, 1.7},
            .shortfall_s = {0.14, 0.05}};

// The time that a rotation takes beyond whole turns at its full rate, for a clean landing. A backflip has
// less to turn off a steeper lip.
static const struct {
    double constant_s, per_lip_rad_s;
} ROTATION_OVERHEAD[STUNT_COUNT] = {
    [STUNT_BACKFLIP] = {0.38, -0.75}, [STUNT_SPIN] = {0.25, 0.15}, [STUNT_BARREL_ROLL] = {0.2, 0.15}};

// A wheelie gains `lift_speed` as the front comes up, and then accelerates until the governor or the bend
// ends it. `rise_s` is the time from the input until the hold counts, less the time that it counts after
// release.
static const struct {
    Interval entry_speed;
    double headroom; // of the entry speed under top_speed
    double lift_speed, acceleration, max_cornering, rise_s;
} WHEELIE = {.entry_speed = {6, 13},
             .headroom = 3,
             .lift_speed = 3.8,
             .acceleration = 3.3,
             .max_cornering = 2.9,
             .rise_s = -0.3};

static const struct {
    Interval entry_speed, cornering;
    double headroom, governor_margin; // under top_speed, as the governor ends a slide
    double acceleration, rise_s;
} DRIFT = {.entry_speed = {12, 18},
           .cornering = {2.4, 4.6},
           .headroom = 7,
           .governor_margin = 2.5,
           .acceleration = 1.4,
           .rise_s = 0.4};

// A stunt in a bend can leave the bike `offset` metres from the line, and it needs this far to return.
static const struct {
    double offset, wheelie_metres, drift_metres;
} RECOVERY = {.offset = 4.5, .wheelie_metres = 45, .drift_metres = 25};

// A later start is an option only if it is later by this much.
static constexpr double MIN_DEFERRAL_S = 0.5;

static bool dares(const Ability *ability, Stunt stunt) { return ability->dared >> stunt & 1; }

static double get_curvature(const Course *course, const Site *site) {
    return site->kind == SITE_TURN && site->to > site->from ? fabs(course->waypoints[site->from].curve) : 0;
}

static double get_fastest_drift_entry(const Course *course) {
    return clamp(course->top_speed - DRIFT.headroom, DRIFT.entry_speed.low, DRIFT.entry_speed.high);
}

// A slide needs a lean, so a gentle bend counts as a straight.
static Stunt get_ground_stunt(const Course *course, const Site *site) {
    const double fastest = get_fastest_drift_entry(course);
    return square(fastest) * get_curvature(course, site) < DRIFT.cornering.low ? STUNT_WHEELIE : STUNT_DRIFT;
}

double envelope_get_take_off_share(const Course *course, const Jump *jump) {
    return clamp(FLIGHT.safe_jump_s / jump->seconds, 1, course->top_speed / jump->speed);
}

double envelope_get_flight_seconds(double remaining_s) {
    return remaining_s + lerp(FLIGHT.shortfall_s.low, FLIGHT.shortfall_s.high,
                              ramp(remaining_s, FLIGHT.arc_s.low, FLIGHT.arc_s.high));
}

double envelope_get_retreat_seconds(const Ability *ability) { return FLIGHT.retreat_s + ability->margin_s; }

double envelope_get_air_extent(Stunt stunt, const Jump *jump, double flight_s, const Ability *ability) {
    if (!dares(ability, stunt)) return 0;
    if (stunt == STUNT_JUMP) return flight_s >= ENVELOPE_JUMP_SECONDS;
    if (stunt == STUNT_SUPERMAN)
        return stunts_get_hold_extent(stunt, flight_s - FLIGHT.stretch_latency_s -
                                                 envelope_get_retreat_seconds(ability));
    const double overhead_s =
        ROTATION_OVERHEAD[stunt].constant_s + ROTATION_OVERHEAD[stunt].per_lip_rad_s * jump->angle_rad;
    const double turning_s = flight_s - overhead_s - ability->margin_s;
    return clamp(floor(turning_s / aerial_get_turn_seconds(stunt)), 0, ability->max_turn_count);
}

double envelope_get_entry_speed(const Course *course, const Site *site) {
    if (get_ground_stunt(course, site) == STUNT_WHEELIE)
        return lesser(WHEELIE.entry_speed.high, course->top_speed - WHEELIE.headroom);
    return lesser(sqrt(DRIFT.cornering.high / get_curvature(course, site)), get_fastest_drift_entry(course));
}

double envelope_get_wheelie_top_speed(const Course *course, const Site *site) {
    return lesser(DRIVE_WHEELIE_SPEED_SHARE * course->top_speed,
                  sqrt(WHEELIE.max_cornering / greater(get_curvature(course, site), 1e-4)));
}

double envelope_get_end_metres(const Course *course, const Site *site) {
    for (const Gate *gate = course->gates; gate < course->gates + course->gate_count; gate++)
        if (site->kind == SITE_TURN && gate->metres == site->to && gate->half_width < RECOVERY.offset)
            return greater(site->from, site->to - (get_ground_stunt(course, site) == STUNT_WHEELIE
                                                       ? RECOVERY.wheelie_metres
                                                       : RECOVERY.drift_metres));
    return site->to;
}

GroundRun envelope_predict_ground_run(const Course *course, const Site *site, const Ability *ability) {
    const Stunt stunt = get_ground_stunt(course, site);
    const bool wheelie = stunt == STUNT_WHEELIE;
    const double entry_speed = envelope_get_entry_speed(course, site),
                 length = envelope_get_end_metres(course, site) - site->from;
    if (wheelie && site->kind == SITE_TURN && !ability->wheelies_in_bends) return (GroundRun){};
    if (!dares(ability, stunt) || entry_speed < (wheelie ? WHEELIE.entry_speed : DRIFT.entry_speed).low)
        return (GroundRun){};
    const double speed = entry_speed + (wheelie ? WHEELIE.lift_speed : 0);
    const double acceleration = wheelie ? WHEELIE.acceleration : DRIFT.acceleration;
    const double overhead_s =
        wheelie ? WHEELIE.rise_s + WHEELIE_EXIT_SECONDS : DRIFT.rise_s + DRIFT_EXIT_SECONDS;
    const double available_s = 2 * length / (speed + sqrt(square(speed) + 2 * acceleration * length));
    double hold_s = lesser(available_s - overhead_s, ability->max_ground_hold * STUNTS[stunt].seconds);
    const double top_speed =
        wheelie ? envelope_get_wheelie_top_speed(course, site) : course->top_speed - DRIFT.governor_margin;
    hold_s = lesser(hold_s, (top_speed - speed) / acceleration);
    const double duration_s = hold_s + overhead_s;
    return (GroundRun){.entry_speed = entry_speed,
                       .exit_speed = speed + acceleration * hold_s,
                       .hold_s = hold_s,
                       .duration_s = duration_s,
                       .distance = duration_s * (speed + acceleration * duration_s / 2)};
}

static int list_ground_options(const Course *course, const Site *site, const Ability *ability,
                               PlannedStunt options[MAX_SITE_OPTIONS]) {
    const Stunt stunt = get_ground_stunt(course, site);
    const GroundRun run = envelope_predict_ground_run(course, site, ability);
    int count = 0;
    options[count++] = (PlannedStunt){.stunt = NO_STUNT};
    if (stunts_get_hold_extent(stunt, run.hold_s) == 0) return count;
    options[count++] = (PlannedStunt){.stunt = stunt, .start_metres = site->from};
    const double latest_metres = envelope_get_end_metres(course, site) - run.distance;
    if (ability->defers && latest_metres > site->from + run.entry_speed * MIN_DEFERRAL_S)
        options[count++] = (PlannedStunt){.stunt = stunt, .start_metres = latest_metres};
    return count;
}

int envelope_list_options(const Course *course, const Site *site, double flight_s, const Ability *ability,
                          PlannedStunt options[MAX_SITE_OPTIONS]) {
    if (site->kind != SITE_JUMP) return list_ground_options(course, site, ability, options);
    const Jump *jump = &course->jumps[site->jump];
    // A deliberate limit, not a physical one: a gated canyon is a test of aim in the wind, and combined
    // stunts would pay so much that missing every gate of the built-in `canyon` cost only a fifth of the
    // score.
    const bool combines = ability->combines && !(jump->canyon && jump->gated);
    const bool counts = envelope_get_air_extent(STUNT_JUMP, jump, flight_s, ability) > 0;
    int count = 0;
    options[count++] = (PlannedStunt){counts ? STUNT_JUMP : NO_STUNT, false, jump->lip_metres};
    for (Stunt stunt = STUNT_SUPERMAN; stunt < STUNT_COUNT; stunt++) {
        if (envelope_get_air_extent(stunt, jump, flight_s, ability) == 0) continue;
        options[count++] = (PlannedStunt){stunt, false, jump->lip_metres};
        if (stunt != STUNT_SUPERMAN && combines)
            options[count++] = (PlannedStunt){stunt, true, jump->lip_metres};
    }
    return count;
}
