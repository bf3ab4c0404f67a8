// Evaluates one shot: the solver's aim, whether its path is clear, and its expected score under the archer's
// errors. The AI and the stage warnings use this, and practice shows the same aim.
#pragma once

#include "ai/aim.h"
#include "ai/skill.h"
#include "modes/archery/arrow.h"

typedef struct {
    int target;
    BowKind bow;
    double draw;
    Arc arc;
    Vec2 offset; // of the aim point: right of the centre, and up the face
} ShotChoice;

// The share of the gusts that changes between reading the flags and the arrow's end.
#define GUSTS_UNREAD 0.5

// What an archer knows when planning. Times are on the turn's clock.
typedef struct {
    Lane lane;
    Wind wind; // steady, as the archer judges it
    double gust_deviation;
    Level level;
    BowKind held_bow;
    bool allowed_bows[BOW_COUNT];
    double preparation_s; // before a release, apart from pulling the string back
    double deadline_s;    // for the last release
} ShotContext;

// Standard deviations of what the archer cannot control.
typedef struct {
    double aim_rad, draw, gust_speed, lead_s;
} Unsteadiness;

// In increasing order of progress towards a hit.
typedef enum {
    SHOT_UNPLANNED,
    SHOT_FACING_AWAY,  // the target shows the archer its back
    SHOT_OUT_OF_RANGE, // by a range estimate, without a call of the solver
    SHOT_UNSOLVED,     // out of range according to the solver
    SHOT_OUTSIDE_AIM_LIMITS,
    SHOT_BLOCKED,
    SHOT_CLEAR,
} ShotStatus;

typedef struct {
    ShotChoice choice;
    ShotStatus status;
    double release_s;
    Aim aim;
    Landing landing;       // from SHOT_BLOCKED on
    double expected_miss;  // root mean square, across the face; with SHOT_CLEAR only
    double expected_score; // with SHOT_CLEAR only
} ShotPlan;

// Hitting a still point from the lane's bow.
AimProblem plan_problem(const Lane *lane, BowKind bow, Wind wind, Vec3 target, double draw);

// The launch that meets the aim point if released at the lane's time. A mover is led through its turns.
Aim plan_aim(const Lane *lane, const Wind *wind, ShotChoice choice);

Unsteadiness plan_get_unsteadiness(const ShotContext *context, ShotChoice choice, double release_s);

// Evaluates a release at the first tick from release_s on.
ShotPlan plan_shot(const ShotContext *context, ShotChoice choice, double release_s);

// Whether the plan is a low arc that stays near the line of sight.
bool plan_is_flat(const ShotContext *context, const ShotPlan *plan);

// The figure that the AI maximizes: the expected score, discounted for a change of bow and for an unrequested
// lob. Against the clock it is per second, and wait_s is the idle time before the shot.
double plan_get_utility(const ShotContext *context, const ShotPlan *plan, double wait_s);

// Orders by status, by the arc that the station requests, by utility and by expected miss. A tie goes to the
// lower power. Of two blocked shots, the one that lands nearer to its target is better.
bool plan_is_better(const ShotContext *context, const ShotPlan *plan, const ShotPlan *best);
