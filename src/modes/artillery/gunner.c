#include "modes/artillery/gunner.h"

#include "modes/artillery/orbiter.h"

static const struct {
    double blocked_timeout_s;        // after which a target that cannot be reached gives way to one that can
    double point_blank, usual_range; // at and beyond which the firepower is the most and its own
    double spare_salvos;             // of energy, under which the firepower falls
    double lob_reserve;              // the share of its energy that it keeps back for a clear shot
    double learning;                 // the share of a misread wind that a salvo corrects
    double settling; // the share of its hand's error that goes against a target whose every move it foresees
    Interval foreseen;        // the shares of imagined shots that hit, over which it settles
    double lookahead_seconds; // half the time until it next thinks
    int ticks_per_imagined_shot;
} HABITS = {.blocked_timeout_s = 2.5,
            .point_blank = 90,
            .usual_range = 170,
            .spare_salvos = 1.5,
            .lob_reserve = 0.6,
            .learning = 0.08,
            .settling = 0.85,
            .foreseen = {0.35, 0.8},
            .lookahead_seconds = 0.04,
            .ticks_per_imagined_shot = 60};

Wind gunner_wind(const Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout) {
    return gunnery->wind_blind ? (Wind){0} : misreading_apply(gunner->misreading, lookout->wind);
}

FiringConditions gunner_get_conditions(const Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout) {
    return (FiringConditions){.wind = gunner_wind(gunner, gunnery, lookout), .can_lob = gunnery->lobs};
}

// Heavy shells up close and at what cannot dodge, lighter and faster ones otherwise.
static double choose_power(const Gunnery *gunnery, const Lookout *lookout, const Sighting *target) {
    if (gunnery->power == 0) return orbiter_power(lookout->bay, target->distance);
    const bool sitting = !VESSEL_DESIGNS[target->class].turret_count || VESSEL_DESIGNS[target->class].on_land;
    const double far = sitting ? 0.5 : ramp(target->distance, HABITS.point_blank, HABITS.usual_range);
    const double liked = lerp(lesser(gunnery->power + 1, MOST_POWER), gunnery->power, far);
    const double afforded =
        lookout->own.energy / (HABITS.spare_salvos * vessel_design(&lookout->own)->turret_count);
    return POWER_UNIT * round(clamp(afforded, 1, liked) / POWER_UNIT);
}

// After each salvo the hand errs afresh, and the splashes have shown a little more of the wind.
static void follow_through(Gunner *gunner, const Gunnery *gunnery, Random *random) {
    const double error =
        gunnery->hand_error * (1 - HABITS.settling * smooth_ramp(gunner->tracker.scores[gunner->gun],
                                                                 HABITS.foreseen.low, HABITS.foreseen.high));
    gunner->slip.x = error * random_normal(random);
    gunner->slip.z = error * random_normal(random);
    gunner->misreading = misreading_corrected(gunner->misreading, HABITS.learning);
}

// Flight time and drift depend on the aim, and the aim on them. Each thought takes that loop once more round.
static void lay_guns(Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout, double power) {
    const Vessel *own = &lookout->own;
    const Vec3 gun =
        pose_apply(pose_at(own->hull.position, own->hull.heading), vessel_design(own)->mounts[0].at);
    FireOrder order = {
        gun, own->hull.velocity, gunner->mark, power, ARC_LOW, gunner_wind(gunner, gunnery, lookout)};
    const Laying laying = firing_solution_lay(lookout->bay, &order, gunnery->lobs);
    gunner->reach = laying.reach;
    gunner->flight_seconds = laying.seconds;
    if (laying.reach != REACH_TOO_FAR)
        gunner->drift = vec3_sub(gunner->mark, fire_control_outcome(&order, &laying, (Wind){0}));
    gunner->arc = order.arc;
}

static void rehearse(Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout, bool fired) {
    const bool has_choice = gunnery->guns & (gunnery->guns - 1);
    if (has_choice && (fired || lookout->tick - gunner->imagined_tick >= HABITS.ticks_per_imagined_shot)) {
        tracker_imagine(&gunner->tracker, lookout, gunner->flight_seconds, fired);
        gunner->imagined_tick = lookout->tick;
    }
    gunner->gun = tracker_best_gun(&gunner->tracker, gunnery->guns);
}

static bool has_dawdled(const Gunnery *gunnery, const Vessel *own) {
    return gunnery->dawdle_seconds == 0 || own->ticks_since_shot * TICK_SECONDS >
                                               own->turrets[0].reload_total_seconds + gunnery->dawdle_seconds;
}

void gunner_think(Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout, Random *random,
                  Orders *orders) {
    const Sighting *target =
        target_selector_choose(&gunner->selector, lookout, gunner_get_conditions(gunner, gunnery, lookout),
                               gunner->target, lookout->tick < gunner->clear_until_tick);
    const bool fired = lookout->own.shots != gunner->shots_seen,
               settled = target && target->vessel == gunner->target;
    gunner->shots_seen = lookout->own.shots;
    gunner->target = target ? target->vessel : NO_VESSEL;
    orders->buttons = 0;
    if (!target) return;
    if (fired || !settled) follow_through(gunner, gunnery, random);
    tracker_observe(&gunner->tracker, lookout, target);
    rehearse(gunner, gunnery, lookout, fired);
    const double seconds = gunner->flight_seconds + HABITS.lookahead_seconds;
    gunner->mark =
        vessel_middle(target->class, tracker_guess(&gunner->tracker, lookout, gunner->gun, seconds));
    orders->power = choose_power(gunnery, lookout, target);
    lay_guns(gunner, gunnery, lookout, orders->power);
    if (gunner->reach != REACH_CLEAR && orders->power > LONG_RANGE_POWER && gunnery->power > 0 &&
        vessel_design(&lookout->own)->on_land) {
        orders->power = LONG_RANGE_POWER;
        lay_guns(gunner, gunnery, lookout, orders->power);
    }
    if (gunner->arc == ARC_HIGH) orders->buttons |= BUTTON_HIGH_ARC;
    orders->aim = vec3_moved(vec3_sub(gunner->mark, gunner->drift), gunner->slip, target->distance);
    if (gunner->reach == REACH_CLEAR || (!settled && gunner->selector.has_shot[target->vessel]))
        gunner->clear_until_tick = lookout->tick + (int)(HABITS.blocked_timeout_s * (double)TICKS_PER_SECOND);
    else if (!settled)
        gunner->clear_until_tick = 0;
    const bool thrifty =
        orders->buttons & BUTTON_HIGH_ARC && lookout->own.energy < HABITS.lob_reserve * FULL_ENERGY;
    if (settled && !thrifty && gunner->reach == REACH_CLEAR && has_dawdled(gunnery, &lookout->own))
        orders->buttons |= BUTTON_SALVO;
}
