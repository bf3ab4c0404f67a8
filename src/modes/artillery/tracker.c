#include "modes/artillery/tracker.h"

enum { TICKS_PER_FIX = 36, NEIGHBOURS = 7, LEAD_STEPS = 8 };

static const struct {
    double smoothing_seconds;            // of the rates of turn and acceleration
    double hit_radius;                   // at which an imagined shot scores a half
    double imagined_weight, real_weight; // of one shot in the running mean
    double feeler;                       // how far ahead of the target the shore is sounded
} TRACKING = {
    .smoothing_seconds = 0.25, .hit_radius = 8, .imagined_weight = 0.02, .real_weight = 0.1, .feeler = 35};

// Each trait is scaled so that a difference of 1 makes two moments unalike.
static Fix take_fix(const Tracker *tracker, const Lookout *lookout) {
    const Sighting *target = &tracker->target;
    const Vec3 forward = vec3_heading(target->heading, 0);
    const Vec3 line = vec3_unit(vec3_sub(target->position, lookout->own.hull.position));
    const Vec3 ahead = vec3_moved(target->position, vec3_unit(target->velocity), TRACKING.feeler);
    const double traits[TRACK_TRAITS] = {vec3_dot(target->velocity, forward) / 6,
                                         tracker->acceleration / 4,
                                         tracker->turn_rate / 0.35,
                                         vec3_dot(line, hull_starboard(forward)) / 2,
                                         ramp(shore_room(&lookout->bay->shore, ahead), 0, 40),
                                         ramp(lookout->own.ticks_since_shot * TICK_SECONDS, 0, 3)};
    Fix fix = {target->position, target->heading, tracker->run, {0}};
    for (int i = 0; i < TRACK_TRAITS; i++) fix.traits[i] = (float)traits[i];
    return fix;
}

static void measure_rates(Tracker *tracker, const Contact *before, const Contact *after) {
    const double seconds = (after->tick - before->tick) * TICK_SECONDS;
    if (seconds <= 0) return;
    const double share = lesser(seconds / TRACKING.smoothing_seconds, 1);
    const double gained =
        vec3_dot(vec3_sub(after->velocity, before->velocity), vec3_heading(after->heading, 0));
    tracker->turn_rate =
        lerp(tracker->turn_rate, wrap_angle(after->heading - before->heading) / seconds, share);
    tracker->acceleration = lerp(tracker->acceleration, gained / seconds, share);
}

static double nearness(Vec3 a, Vec3 b) {
    const Vec3 apart = vec3_sub(a, b);
    return 1 / (1 + square(vec3_dot(apart, apart) / square(TRACKING.hit_radius)));
}

static void score_shots(Tracker *tracker, int tick) {
    for (ImaginedShot *shot = tracker->imagined; shot < tracker->imagined + IMAGINED_SHOTS; shot++) {
        if (!shot->due_tick || shot->due_tick > tick) continue;
        shot->due_tick = 0;
        for (int gun = 0; gun < GUN_COUNT; gun++)
            tracker->scores[gun] = lerp(tracker->scores[gun],
                                        nearness(shot->guesses[gun], tracker->target.position), shot->weight);
    }
}

void tracker_observe(Tracker *tracker, const Lookout *lookout, const Sighting *target) {
    if (tracker->run && target->vessel == tracker->target.vessel &&
        lookout->tick - tracker->last_fix_tick <= 2 * TICKS_PER_FIX) {
        measure_rates(tracker, &tracker->target.contact, &target->contact);
    } else {
        tracker->run++;
        tracker->turn_rate = tracker->acceleration = 0;
        for (int i = 0; i < IMAGINED_SHOTS; i++) tracker->imagined[i].due_tick = 0;
    }
    tracker->target = *target;
    tracker->now = take_fix(tracker, lookout);
    score_shots(tracker, lookout->tick);
    if (lookout->tick - tracker->last_fix_tick < TICKS_PER_FIX) return;
    tracker->fixes[tracker->fix_count++ % TRACK_LENGTH] = tracker->now;
    tracker->last_fix_tick = lookout->tick;
}

// Along an arc from the last contact, in chords, stopping at the shore as the target would have to.
static Vec3 carry_on(const Tracker *tracker, const Lookout *lookout, double turn_rate, double seconds) {
    const Contact *contact = &tracker->target.contact;
    const double step = (seconds + (lookout->tick - contact->tick) * TICK_SECONDS) / LEAD_STEPS;
    const Quat half_turn = quat_about(vec3(0, -1, 0), turn_rate * step / 2);
    Vec3 position = contact->position, velocity = contact->velocity;
    for (int i = 0; i < LEAD_STEPS; i++) {
        velocity = quat_rotate(half_turn, velocity);
        const Vec3 next = vec3_moved(position, velocity, step);
        if (shore_room(&lookout->bay->shore, next) < 0) break;
        position = next;
        velocity = quat_rotate(half_turn, velocity);
    }
    return position;
}

static const Fix *fix_of(const Tracker *tracker, int nth) { return &tracker->fixes[nth % TRACK_LENGTH]; }

typedef struct {
    int count;
    int fixes[NEIGHBOURS + 1];
    double unlikeness[NEIGHBOURS + 1];
} Neighbours;

// The fixes most like the present whose next `span` are known, in order.
static Neighbours nearest_fixes(const Tracker *tracker, int span) {
    Neighbours best = {0};
    for (int nth = greater_int(0, tracker->fix_count - TRACK_LENGTH); nth + span < tracker->fix_count;
         nth++) {
        const Fix *fix = fix_of(tracker, nth);
        if (fix->run != fix_of(tracker, nth + span)->run) continue;
        double unlikeness = 0;
        for (int i = 0; i < TRACK_TRAITS; i++) unlikeness += square(fix->traits[i] - tracker->now.traits[i]);
        int place = best.count;
        for (; place > 0 && best.unlikeness[place - 1] > unlikeness; place--) {
            best.fixes[place] = best.fixes[place - 1];
            best.unlikeness[place] = best.unlikeness[place - 1];
        }
        best.fixes[place] = nth;
        best.unlikeness[place] = unlikeness;
        best.count = lesser_int(best.count + 1, NEIGHBOURS);
    }
    return best;
}

// The middle of the thickest cluster.
static Vec3 most_agreed(const Vec3 ends[], int count) {
    Vec3 best = {0};
    double most = 0;
    for (int i = 0; i < count; i++) {
        Vec3 sum = {0};
        double weight = 0;
        for (int j = 0; j < count; j++) {
            sum = vec3_moved(sum, ends[j], nearness(ends[i], ends[j]));
            weight += nearness(ends[i], ends[j]);
        }
        if (weight > most) best = vec3_scale(sum, 1 / weight);
        most = greater(most, weight);
    }
    return best;
}

// Plays forward from here what the target did after each of the most similar moments.
static Vec3 follow_habit(const Tracker *tracker, const Lookout *lookout, double seconds) {
    const double fixes_ahead = seconds * TICKS_PER_SECOND / TICKS_PER_FIX;
    const int whole = (int)fixes_ahead;
    const Neighbours neighbours = nearest_fixes(tracker, whole + 1);
    if (neighbours.count < NEIGHBOURS) return carry_on(tracker, lookout, tracker->turn_rate, seconds);
    Vec3 ends[NEIGHBOURS];
    for (int i = 0; i < NEIGHBOURS; i++) {
        const int nth = neighbours.fixes[i];
        const Fix *then = fix_of(tracker, nth);
        const Vec3 went = vec3_lerp(fix_of(tracker, nth + whole)->position,
                                    fix_of(tracker, nth + whole + 1)->position, fixes_ahead - whole);
        ends[i] = pose_apply(pose_at(tracker->now.position, tracker->now.heading - then->heading),
                             vec3_sub(went, then->position));
    }
    return most_agreed(ends, NEIGHBOURS);
}

Vec3 tracker_guess(const Tracker *tracker, const Lookout *lookout, Gun gun, double seconds) {
    if (gun == GUN_HEAD_ON || VESSEL_DESIGNS[tracker->target.class].form.top_speed == 0)
        return tracker->target.position;
    if (gun == GUN_HABIT) return follow_habit(tracker, lookout, seconds);
    return carry_on(tracker, lookout, gun == GUN_CIRCULAR ? tracker->turn_rate : 0, seconds);
}

void tracker_imagine(Tracker *tracker, const Lookout *lookout, double seconds, bool real) {
    ImaginedShot *shot = &tracker->imagined[tracker->imagined_count++ % IMAGINED_SHOTS];
    shot->due_tick = lookout->tick + (int)(seconds * TICKS_PER_SECOND);
    shot->weight = real ? TRACKING.real_weight : TRACKING.imagined_weight;
    for (int gun = 0; gun < GUN_COUNT; gun++)
        shot->guesses[gun] = tracker_guess(tracker, lookout, (Gun)gun, seconds);
}

// A tie goes to the more elaborate gun.
Gun tracker_best_gun(const Tracker *tracker, int guns) {
    Gun best = GUN_HEAD_ON;
    for (int gun = 0; gun < GUN_COUNT; gun++)
        if (guns >> gun & 1 && (!(guns >> best & 1) || tracker->scores[gun] >= tracker->scores[best]))
            best = (Gun)gun;
    return best;
}
