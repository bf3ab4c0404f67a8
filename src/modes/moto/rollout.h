// A ride in thought: a copy of the rider is taken through a manoeuvre on the game's own physics and rules, in
// the wind as it is judged, and what comes of it is priced.
#pragma once

#include "modes/moto/pilot.h"
#include "modes/moto/rider.h"

constexpr int MANOEUVRE_BEATS = 12;
constexpr int BEAT_TICKS = 16;
constexpr int FUTURE_MOST_POINTS = 48;

// What the rider means to do.
typedef struct {
    Aiming aiming;
    double speed;
    double lane; // where to come down, to the right of the line
    Wind wind;
    int jump;       // whose site this is, or -1
    Stunt stunt;    // to be done off it
    int turn_count; // of a rotation
    double hand;
} Intent;

// A sequence of changes to what the pilot would do. All zeros is the pilot's own.
typedef struct {
    double lean[MANOEUVRE_BEATS], drive[MANOEUVRE_BEATS];
    bool unpiloted;      // the leans are the whole of it, and the pilot's are left out
    double hold_seconds; // of a stunt's key, in the air
} Manoeuvre;

typedef struct {
    Vec3 path[FUTURE_MOST_POINTS];
    int count;
    double cost;
    bool crashes;
    Vec3 miss; // of a take-off's arc: long, high and to the right
} Future;

// How far a rollout goes: for a fixed time; to the lip, and on by the preview's arc; or until it has landed.
typedef enum { HORIZON_ROAD, HORIZON_TAKE_OFF, HORIZON_LANDING } Horizon;

typedef struct {
    Rider rider;
    Intent intent;
    Manoeuvre manoeuvre;
    Horizon horizon;
    double speed_integral;
    Wishes wishes;
    int ticks, landed_ticks;
    Future future;
    bool over;
} Rollout;

// The controls, `ticks` into a manoeuvre. `speed_integral` is the pilot's memory.
Wishes manoeuvre_wishes(const Manoeuvre *manoeuvre, int ticks, const Intent *intent, const Rider *rider,
                        const Course *course, double *speed_integral);

// What is left of it after its first beat.
Manoeuvre manoeuvre_rest(const Manoeuvre *manoeuvre);

Rollout rollout_begin(const Rider *rider, const Course *course, const Intent *intent, double speed_integral);

// How many beats of a manoeuvre can change what comes of a rollout.
int rollout_beats(const Rollout *rollout, const Course *course);

// One tick. Returns the steps of simulation that it took, which is more than one only at a take-off.
int rollout_step(Rollout *rollout, const Course *course);
