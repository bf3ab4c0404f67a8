// The AI captain: a gunner and a helmsman who share one lookout. The levels differ only in the table of
// talents in ai.c.
#pragma once

#include "modes/artillery/gunner.h"
#include "modes/artillery/navigator.h"
#include "modes/artillery/orbiter.h"
#include "modes/artillery/pilot.h"
#include "modes/artillery/radar.h"

typedef struct {
    Gunnery gunnery;
    Seamanship seamanship;
    bool orbits; // the orbiter has the helm, and not the pilot
} Talents;

typedef struct {
    Talents talents;
    Random random;
    uint64_t eye_seed;
    Orders orders;
    bool searching; // the radar goes right round, and does not dwell on the target
    RadarSwing radar;
    Gunner gunner;
    Navigator navigator;
    Pilot pilot;
    Orbiter orbiter;
} Captain;

extern const Persona CAPTAIN_PERSONAS[LEVEL_COUNT + 3];

void captain_wake(void *brain, const Persona *persona, uint64_t seed);
Command captain_think(void *brain, const void *state, const void *stage, int seat);
