// Attributes a crash to what the rider did. The rules record only which limit was exceeded (Mishap); this
// adds the recent inputs. It is no part of the simulation's state.
#pragma once

#include "modes/moto/rider.h"

typedef enum {
    CRASH_NONE,
    CRASH_LEANED,
    CRASH_OFF_PLANK,
    CRASH_BACKWARDS_PULLING,
    CRASH_BACKWARDS,
    CRASH_FORWARDS_BRAKING,
    CRASH_FORWARDS,
    CRASH_TURN_UNFINISHED,
    CRASH_TILTED_BY_INPUT,
    CRASH_TILTED,
    CRASH_SIDEWAYS_BY_INPUT,
    CRASH_SIDEWAYS,
    CRASH_STRETCH_HELD,
    CRASH_STRETCH_RELEASED_LATE,
    CRASH_HARD_OFF_JUMP,
    CRASH_HARD,
    CRASH_COLLISION,
    CRASH_SEA_TOO_SLOW,
    CRASH_SEA,
    CRASH_CAUSE_COUNT,
} CrashCause;

// One seat's history since its last restart. Zeroed, it is empty.
typedef struct {
    // The latest flight.
    const Jump *jump;   // that it left, or nullptr
    double speed_share; // at take-off, of the jump's speed
    bool rotation_input, dive_input;
    double turn_count; // at touch-down

    // Each is the tick until which the event counts as recent.
    int landing_expiry, pull_expiry, brake_expiry;

    CrashCause cause;    // CRASH_NONE while riding
    bool missed_landing; // the crash is due to where the flight from `jump` came down
} CrashLog;

// One seat's view of a tick.
typedef struct {
    const Course *course;
    const Rider *before, *after;
    Wishes wishes;
    int tick;
} CrashSample;

// Records the inputs. Call it at least once a frame.
void crash_log_record_inputs(CrashLog *log, const CrashSample *sample);

// Takes each event of the seat, in the tick that reports it. MOTO_CRASH sets `log->cause`.
void crash_log_record_event(CrashLog *log, const CrashSample *sample, const Event *event);
