// What passes in and out of a tick. Every seat gives one Command, whether it is a person, an AI or a replay,
// and the rules answer with Events.
#pragma once

#include <stdint.h>

#include "core/vec.h"

enum { TICKS_PER_SECOND = 120, MAX_SEATS = 8, NO_SEAT = -1, COMMAND_AXES = 6, MAX_EVENTS = 128 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

// A mode names its own axes and buttons. Any bits may arrive from a file, so rules clamp what they read.
// All zeros is a seat with its hands off.
typedef struct {
    int32_t axes[COMMAND_AXES];
    uint32_t buttons;
    int32_t dial;    // 0, or 1 + the index of a Dial to turn
    int32_t setting; // what to turn it to, in thousandths
} Command;

// An axis counts in steps of `unit`. Coarse units make small replays.
static inline int32_t axis_from(double value, double unit) {
    return (int32_t)floor(clamp(value / unit, -2e9, 2e9) + 0.5);
}

static inline double axis_value(int32_t axis, double unit, double low, double high) {
    return clamp(axis * unit, low, high);
}

static inline void command_turn_dial(Command *command, int dial, double value) {
    command->dial = dial + 1;
    command->setting = axis_from(value, 0.001);
}

// A fact, such as "an impact on wood, this hard". Views turn it into sound and particles.
typedef struct {
    int kind; // the mode's own
    int seat;
    Vec3 at;
    double strength;
    int value;
} Event;

typedef struct {
    Event items[MAX_EVENTS];
    int count;
} Events;

// Nothing in the rules depends on events, so those past the limit are dropped.
static inline void events_add(Events *events, Event event) {
    if (events->count < MAX_EVENTS) events->items[events->count++] = event;
}
