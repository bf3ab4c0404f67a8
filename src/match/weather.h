// The wind in the terms of stages and players: a speed, and the direction that it comes from. 0 degrees is a
// head wind, from +X, and 90 is from the right.
#pragma once

#include "core/random.h"
#include "match/rules.h"
#include "physics/wind.h"

#define WEATHER_TOP_SPEED 20.0
#define WEATHER_TOP_GUSTS 2.0

typedef struct {
    double speed, from_deg, gusts;
    uint64_t seed;
} Weather;

// The weather that a stage may have.
typedef struct {
    Interval speed, from_deg;
    bool either_side; // half of the time the direction is mirrored left to right
    double gusts;
    bool shear;
} Climate;

enum { DIAL_WIND_SPEED, DIAL_WIND_FROM, DIAL_GUSTS, WEATHER_DIAL_COUNT };

// clang-format off
#define WEATHER_DIALS \
    {.label = "Wind speed", .unit = " m/s", .high = WEATHER_TOP_SPEED, .step = 0.5}, \
    {.label = "Wind from", .unit = "°", .high = 360, .step = 15, .wraps = true}, \
    {.label = "Gusts", .unit = "%", .high = 100 * WEATHER_TOP_GUSTS, .step = 25}
// clang-format on

Weather weather_draw(const Climate *climate, Random *random);

// `ground` is the height from which shear is measured.
Wind weather_wind(const Weather *weather, const Climate *climate, double ground);

double weather_get_dial(const Weather *weather, int dial);
void weather_set_dial(Weather *weather, int dial, double value);
void weather_fields(Fields *fields, const Weather *weather);
