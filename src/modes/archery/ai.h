// The AI archer. It reads the wind, picks a target, a bow, a power and an aim point, then draws and aims with
// a person's controls and its level's unsteady hand.
#pragma once

#include "ai/skill.h"
#include "modes/archery/mover_schedule.h"
#include "modes/archery/rules.h"

typedef enum { MIND_WAITING, MIND_PLANNING, MIND_SHOOTING } Mind;

typedef struct {
    Level level;
    bool wind_blind;
    Random random;
    Mind mind;
    int round, shots_seen;
    Misreading misreading;
    Vec2 allowed_drift; // across the face, that the last arrow was aimed off for

    ShotSearch search;      // at a station
    MoverSchedule schedule; // among movers
    double hold_s;          // at the anchor, for the next arrow
    ShotPlan plan;

    double shooting_seconds, release_seconds; // from the end of planning
    Vec2 raised_from;                         // the bearing and elevation that the bow swings up from
    Vec2 tremor[2];                           // the hand's error is tremor[0] cos t + tremor[1] sin t
    double draw_error;
    double lead_error_seconds; // a mover is seen as it will be this much later
} ArcherBrain;

extern const Persona ARCHER_PERSONAS[LEVEL_COUNT + 1];

void archer_wake(void *brain, const Persona *persona, uint64_t seed);
Command archer_think(void *brain, const void *state, const void *stage, int seat);
