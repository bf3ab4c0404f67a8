// The AI roller. It plans while it winds up, lets go on the beat, and adds its level's unsteady hand to the
// aim. The learned roller does the same, with a pro's hand and eye, but asks its network for the plan.
#pragma once

#include "ai/skill.h"
#include "modes/skeeball/planner.h"
#include "modes/skeeball/rules.h"

// It may simulate so many moves of the ball in a tick, for so many ticks of its turn.
enum { ROLLER_BUDGET = 1400, ROLLER_THINKING_TICKS = 192 };

// Its aim is then still for long enough to leave no swerve.
enum { ROLLER_RELEASE_TICK = ROLLER_THINKING_TICKS + 44 };

typedef struct {
    Level level;
    bool wind_blind, learned;
    Random random;
    Misreading misreading;
    Planner planner;
    Weather planned_for; // the weather of the planner's lines
    bool has_planned, has_reviewed, in_turn;
    int turn_ticks;
    Wind wind;   // as it judged it when the turn began
    Throw shown; // the aim that it is giving
    Plan plan;   // what it means to throw
} RollerBrain;

extern const Persona ROLLER_PERSONAS[LEVEL_COUNT + 2];

Ability roller_ability(Level level);

void roller_wake(void *brain, const Persona *persona, uint64_t seed);
Command roller_think(void *brain, const void *state, const void *stage, int seat);
