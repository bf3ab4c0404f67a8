#include "modes/moto/stunts.h"

const StuntFacts STUNTS[STUNT_COUNT] = {
    [STUNT_WHEELIE] = {"wheelie", "Wheelie", 2.0, 100},
    [STUNT_JUMP] = {"jump", "Jump", 1.5, 150},
    [STUNT_DRIFT] = {"drift", "Drift", 1.0, 80},
    [STUNT_SUPERMAN] = {"superman", "Superman", 1.0, 300},
    [STUNT_BACKFLIP] = {"backflip", "Backflip", 2.5, 500},
    [STUNT_SPIN] = {"spin", "360", 1.5, 250},
    [STUNT_BARREL_ROLL] = {"barrel-roll", "Barrel roll", 2.0, 400},
};

static const struct {
    double wheelie_rad, front_gap, slide_rad, sliding_speed, stretch;
    double wheelie_seconds, drift_seconds, air_seconds, stretch_seconds; // the least that count
    double turn_slack_rad; // a bike leaves nose up and lands nose down, so a turn may be short by this
} SIGNS = {.wheelie_rad = 12 * DEGREE,
           .front_gap = 0.03,
           .slide_rad = 14 * DEGREE,
           .sliding_speed = 6,
           .stretch = 0.55,
           .wheelie_seconds = 0.6,
           .drift_seconds = 0.5,
           .air_seconds = 0.45,
           .stretch_seconds = 0.3,
           .turn_slack_rad = 100 * DEGREE};

static const struct {
    double riding_away_seconds, most_extent, clean, per_combo, most_combo, repeat;
} PAY = {.riding_away_seconds = 0.35,
         .most_extent = 3,
         .clean = 1.5,
         .per_combo = 0.25,
         .most_combo = 3,
         .repeat = 0.5};

static const double LONGEST = 1000; // of any clock or angle here

double stunts_get_hold_extent(Stunt stunt, double seconds) {
    const double min_seconds = stunt == STUNT_WHEELIE ? SIGNS.wheelie_seconds
                               : stunt == STUNT_DRIFT ? SIGNS.drift_seconds
                                                      : SIGNS.stretch_seconds;
    return seconds < min_seconds ? 0 : clamp(seconds / STUNTS[stunt].seconds, 1, PAY.most_extent);
}

static double whole_turns(double rad) {
    return clamp(floor((rad + SIGNS.turn_slack_rad) / TAU), 0, PAY.most_extent);
}

double stunts_under_way(const Repertoire *repertoire, Stunt stunt) {
    switch (stunt) {
    case STUNT_WHEELIE: return stunts_get_hold_extent(stunt, repertoire->wheelie_seconds);
    case STUNT_DRIFT: return stunts_get_hold_extent(stunt, repertoire->drift_seconds);
    case STUNT_SUPERMAN: return stunts_get_hold_extent(stunt, repertoire->stretch_seconds);
    case STUNT_BACKFLIP: return whole_turns(repertoire->turned.z);
    case STUNT_SPIN: return whole_turns(fabs(repertoire->turned.y));
    case STUNT_BARREL_ROLL: return whole_turns(fabs(repertoire->turned.x));
    default: return repertoire->air_seconds >= SIGNS.air_seconds;
    }
}

static bool owe(Repertoire *repertoire, Stunt stunt) {
    const double extent = stunts_under_way(repertoire, stunt);
    if (extent == 0) return false;
    repertoire->owed[stunt] = greater(repertoire->owed[stunt], extent);
    repertoire->riding_away = 0;
    return true;
}

static void lengthen(double *seconds) { *seconds = lesser(*seconds + TICK_SECONDS, LONGEST); }

// A hold is timed while it is `shown`, and is owed when it is `over`.
static void watch_hold(Repertoire *repertoire, Stunt stunt, double *seconds, bool shown, bool over) {
    if (shown && !over) lengthen(seconds);
    if (!over) return;
    owe(repertoire, stunt);
    *seconds = 0;
}

void stunts_watch(Repertoire *repertoire, const BikeReading *bike, bool flying, double stretch) {
    const bool on_rear = bike->tyres[REAR].down, front_up = bike->tyres[FRONT].gap > SIGNS.front_gap;
    const double slide = bike->speed > SIGNS.sliding_speed ? fabs(bike->slide) : 0;
    watch_hold(repertoire, STUNT_WHEELIE, &repertoire->wheelie_seconds,
               on_rear && bike->pitch > SIGNS.wheelie_rad, flying || !front_up);
    watch_hold(repertoire, STUNT_DRIFT, &repertoire->drift_seconds, on_rear && slide > SIGNS.slide_rad,
               flying || slide < SIGNS.slide_rad / 2);
    if (flying) {
        const Vec3 spin = quat_rotate(quat_inverse(bike->turn), bike->spin);
        repertoire->turned = vec3_limited(vec3_moved(repertoire->turned, spin, TICK_SECONDS), LONGEST / 2);
        lengthen(&repertoire->air_seconds);
        if (stretch > SIGNS.stretch) lengthen(&repertoire->stretch_seconds);
        return;
    }
    lengthen(&repertoire->riding_away);
    if (repertoire->wheelie_seconds > 0 || repertoire->drift_seconds > 0 || stunts_pending(repertoire))
        return;
    repertoire->combo_seconds = greater(0, repertoire->combo_seconds - TICK_SECONDS);
    if (repertoire->combo_seconds == 0) repertoire->combo = 0;
}

// A flight with nothing else in it is a jump.
void stunts_touch_down(Repertoire *repertoire, bool clean) {
    bool any = false;
    for (Stunt stunt = STUNT_SUPERMAN; stunt < STUNT_COUNT; stunt++) any |= owe(repertoire, stunt);
    if (any || owe(repertoire, STUNT_JUMP)) repertoire->clean = clean;
    repertoire->turned = (Vec3){0};
    repertoire->air_seconds = repertoire->stretch_seconds = 0;
}

bool stunts_pending(const Repertoire *repertoire) {
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++)
        if (repertoire->owed[stunt] > 0) return true;
    return false;
}

double stunts_combo_multiplier(int combo) { return lesser(1 + PAY.per_combo * combo, PAY.most_combo); }

double stunts_worth(Stunt stunt, int repeats) {
    return repeats ? STUNTS[stunt].points * sim_pow(PAY.repeat, repeats) : STUNTS[stunt].points;
}

double stunts_compute_points(Stunt stunt, double worth, double extent, int combo, bool clean) {
    const double landing = clean && stunts_is_flown(stunt) ? PAY.clean : 1;
    return floor(worth * extent * stunts_combo_multiplier(combo) * landing + 0.5);
}

void stunts_settle(Repertoire *repertoire, Event where, Events *events) {
    if (repertoire->riding_away < PAY.riding_away_seconds) return;
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) {
        if (repertoire->owed[stunt] == 0) continue;
        const double points =
            stunts_compute_points(stunt, stunts_worth(stunt, repertoire->landed[stunt]),
                                  repertoire->owed[stunt], repertoire->combo, repertoire->clean);
        repertoire->points = moto_sum(repertoire->points, (int)points);
        repertoire->landed[stunt] = moto_sum(repertoire->landed[stunt], 1);
        repertoire->combo = moto_sum(repertoire->combo, 1);
        repertoire->combo_seconds = STUNT_COMBO_SECONDS;
        repertoire->owed[stunt] = 0;
        events_add(events, (Event){MOTO_STUNT, where.seat, where.at, points, (int)stunt});
    }
}

void stunts_forfeit(Repertoire *repertoire) {
    Repertoire kept = {.points = repertoire->points};
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) kept.landed[stunt] = repertoire->landed[stunt];
    *repertoire = kept;
}

void stunts_fields(Fields *fields, const Repertoire *repertoire) {
    fields_vec3(fields, "turned", &repertoire->turned, LONGEST);
    fields_real(fields, "air_seconds", &repertoire->air_seconds, 0, LONGEST);
    fields_real(fields, "stretch_seconds", &repertoire->stretch_seconds, 0, LONGEST);
    fields_real(fields, "wheelie_seconds", &repertoire->wheelie_seconds, 0, LONGEST);
    fields_real(fields, "drift_seconds", &repertoire->drift_seconds, 0, LONGEST);
    fields_real(fields, "riding_away", &repertoire->riding_away, 0, LONGEST);
    fields_flag(fields, "clean", &repertoire->clean);
    fields_int(fields, "combo", &repertoire->combo, 0, MOTO_MOST_COUNT);
    fields_real(fields, "combo_seconds", &repertoire->combo_seconds, 0, STUNT_COMBO_SECONDS);
    fields_int(fields, "stunt_points", &repertoire->points, 0, MOTO_MOST_COUNT);
    for (Stunt stunt = 0; stunt < STUNT_COUNT; stunt++) {
        fields_enter(fields, STUNTS[stunt].id, -1);
        fields_real(fields, "owed", &repertoire->owed[stunt], 0, PAY.most_extent);
        fields_int(fields, "landed", &repertoire->landed[stunt], 0, MOTO_MOST_COUNT);
        fields_leave(fields);
    }
}
