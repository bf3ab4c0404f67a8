#include "modes/moto/crash_cause.h"

#include "modes/moto/leap.h"

// For this long, an input or a landing can still be the cause of a crash.
static constexpr int RECENT_TICKS = 3 * TICKS_PER_SECOND / 4;

static const struct {
    double input;       // a smaller deflection of a control is ignored
    double lifted_gap;  // under the rear tyre
    double toppled_rad; // of pitch
    double whole_turn;  // a backflip is short of 1 by the lip's angle
    double plank_distance;
} THRESHOLDS = {
    .input = 0.2, .lifted_gap = 0.05, .toppled_rad = 50 * DEGREE, .whole_turn = 0.9, .plank_distance = 1.5};

void crash_log_record_inputs(CrashLog *log, const CrashSample *sample) {
    const Wishes *wishes = &sample->wishes;
    if (sample->before->mishap) return;
    if (rider_is_flying(sample->before)) {
        log->rotation_input |=
            greater(wishes->pull, greater(fabs(wishes->spin), fabs(wishes->roll))) > THRESHOLDS.input;
        log->dive_input |= -wishes->pull > THRESHOLDS.input;
        return;
    }
    if (wishes->pull > THRESHOLDS.input) log->pull_expiry = sample->tick + RECENT_TICKS;
    if (wishes->brake > THRESHOLDS.input &&
        rider_read(sample->before, sample->course).tyres[REAR].gap > THRESHOLDS.lifted_gap)
        log->brake_expiry = sample->tick + RECENT_TICKS;
}

static bool is_at_plank(const Course *course, Vec3 position) {
    for (const Ramp *each = course->ramps; each < course->ramps + course->ramp_count; each++)
        if (each->kind == RAMP_PLANK &&
            prism_proximity(&each->shape, position).distance < THRESHOLDS.plank_distance)
            return true;
    return false;
}

// For a bike that came down at a bad attitude. Returns CRASH_NONE if no input turned it in the air.
static CrashCause attribute_attitude(const CrashLog *log, bool sideways) {
    if (log->rotation_input && log->turn_count < THRESHOLDS.whole_turn) return CRASH_TURN_UNFINISHED;
    if (!log->rotation_input && !log->dive_input) return CRASH_NONE;
    return sideways ? CRASH_SIDEWAYS_BY_INPUT : CRASH_TILTED_BY_INPUT;
}

// For a bike that fell over, on landing or on the ground.
static CrashCause attribute_fall(const CrashLog *log, const CrashSample *sample, Mishap mishap) {
    const BikeReading bike = rider_read(sample->after, sample->course);
    const bool landing = rider_is_flying(sample->before);
    const bool toppled =
        mishap == MISHAP_LOOPED || (mishap == MISHAP_TILTED && fabs(bike.pitch) > THRESHOLDS.toppled_rad);
    if (toppled && bike.pitch < 0 && sample->tick < log->brake_expiry) return CRASH_FORWARDS_BRAKING;
    if (toppled && bike.pitch > 0 && !landing && sample->tick < log->pull_expiry)
        return CRASH_BACKWARDS_PULLING;
    const CrashCause by_input =
        sample->tick < log->landing_expiry ? attribute_attitude(log, mishap == MISHAP_SIDEWAYS) : CRASH_NONE;
    // A bike that survived its landing fell for another reason, unless it went straight on over.
    if (by_input && (landing || (toppled && bike.pitch > 0))) return by_input;
    if (is_at_plank(sample->course, bike.bulk.centre)) return CRASH_OFF_PLANK;
    if (mishap == MISHAP_SIDEWAYS) return CRASH_SIDEWAYS;
    if (mishap == MISHAP_TILTED && landing) return CRASH_TILTED;
    if (toppled) return bike.pitch > 0 ? CRASH_BACKWARDS : CRASH_FORWARDS;
    return fabs(bike.lean) > MISHAP_LEAN_RAD ? CRASH_LEANED : CRASH_COLLISION;
}

static CrashCause attribute_crash(const CrashLog *log, const CrashSample *sample, Mishap mishap) {
    const Vec3 position = sample->after->bike.body.root.at;
    const Jump *jump = rider_is_flying(sample->before) ? log->jump : nullptr;
    const bool fell_short =
        jump && pose_local(jump->lip, position).x < pose_local(jump->lip, jump->sweet_spot).x;
    switch (mishap) {
    case MISHAP_SEA:
        return fell_short && log->speed_share < 1 - LEAP_SPEED_TOLERANCE ? CRASH_SEA_TOO_SLOW : CRASH_SEA;
    case MISHAP_HARD: return jump ? CRASH_HARD_OFF_JUMP : CRASH_HARD;
    case MISHAP_STRETCHED: return sample->wishes.trick ? CRASH_STRETCH_HELD : CRASH_STRETCH_RELEASED_LATE;
    case MISHAP_COLLISION: return is_at_plank(sample->course, position) ? CRASH_OFF_PLANK : CRASH_COLLISION;
    default: return attribute_fall(log, sample, mishap);
    }
}

void crash_log_record_event(CrashLog *log, const CrashSample *sample, const Event *event) {
    crash_log_record_inputs(log, sample);
    switch (event->kind) {
    case MOTO_RESTART: *log = (CrashLog){}; break;
    case MOTO_TAKE_OFF:
        log->jump = leap_find_jump_left(sample->course, event->at);
        log->speed_share = log->jump ? vec3_length(sample->after->bike.body.velocity) / log->jump->speed : 0;
        log->rotation_input = log->dive_input = false;
        break;
    case MOTO_TOUCH_DOWN:
        log->turn_count = vec3_length(sample->before->repertoire.turned) / TAU;
        log->landing_expiry = sample->tick + RECENT_TICKS;
        break;
    case MOTO_CRASH:
        log->cause = attribute_crash(log, sample, (Mishap)event->value);
        log->missed_landing =
            log->jump && rider_is_flying(sample->before) &&
            (event->value == MISHAP_HARD || event->value == MISHAP_SEA || event->value == MISHAP_COLLISION);
        break;
    default: break;
    }
}
