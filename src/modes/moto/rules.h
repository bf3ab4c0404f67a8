// The rules of the motorcycle mode: every seat rides the same course at the same time, against one clock, and
// the most points win.
#pragma once

#include "modes/moto/rider.h"

// Each is a field of Wishes, in steps of MOTO_AXIS_UNIT.
enum { MOTO_THROTTLE, MOTO_BRAKE, MOTO_LEAN, MOTO_PULL, MOTO_SPIN, MOTO_ROLL };
#define MOTO_AXIS_UNIT (1.0 / 256)

enum { MOTO_TRICK_BUTTON = 1 << 0, MOTO_RESTART_BUTTON = 1 << 1 };
enum { MOTO_ASSIST_DIAL = WEATHER_DIAL_COUNT };

enum { MOTO_READY_TICKS = 3 * TICKS_PER_SECOND / 2 }; // before the start
#define MOTO_LONGEST_SECONDS 3000.0

typedef struct {
    Setup setup;
    int ticks;
    int start_tick; // of the lap; practice has many
    Weather weather;
    Rider riders[MAX_RIDERS];
} Moto;

extern const Rules MOTO_RULES;

Command moto_command(const Wishes *wishes, bool restart);
Wishes moto_decode_command(const Command *command);

Wind moto_wind(const Moto *moto, const Course *course);

// The wind as the flags show it between two places now.
Wind moto_wind_reading(const Moto *moto, const Course *course, Vec3 from, Vec3 to);

// Since the start, and negative before it.
double moto_seconds(const Moto *moto);
double moto_seconds_left(const Moto *moto, const Course *course);
