// The AI rider. It plans its stunts, works out each take-off with the angle solver, and rides by a person's
// controls. Levels differ in what they dare, how fast they go, and how far they misjudge.
#pragma once

#include "ai/skill.h"
#include "modes/moto/acrobat.h"
#include "modes/moto/foresight.h"
#include "modes/moto/plan.h"
#include "modes/moto/rules.h"

typedef enum { RIDER_PLAIN, RIDER_WIND_BLIND, RIDER_PREDICTIVE, RIDER_LEARNED, RIDER_KIND_COUNT } RiderKind;

// How one site is going.
typedef struct {
    int site;
    double speed_error, timing_error; // in deviations
    double hand;                      // 1 or -1: the way to spin or roll
    double speed, slant;              // for the take-off
    double touch_down_s;              // the predicted Repertoire.air_seconds at the landing
    int turn_count; // of a rotation under way; at least 1 for any other air stunt, and 0 for none
    bool begun, over;
} Attempt;

typedef struct {
    Level level;
    RiderKind kind;
    Ability ability; // the level's, with a wider margin after each crash
    Random random;
    uint64_t wander_seed;
    Misreading misreading;
    Wind wind; // as it was last judged
    int ticks, restarts_seen, stuck_ticks;
    RidePlan plan;
    Attempt attempt;
    double speed_integral;

    Foresight foresight; // the predictive rider's
    Routine routine;     // the learned rider's,
    Wishes decided;      // and its last decision
} MotoBrain;

extern const Persona MOTO_PERSONAS[LEVEL_COUNT + (RIDER_KIND_COUNT - 1)];

const Ability *moto_get_ability(Level level);

void moto_wake(void *brain, const Persona *persona, uint64_t seed);
Command moto_think(void *brain, const void *state, const void *stage, int seat);
