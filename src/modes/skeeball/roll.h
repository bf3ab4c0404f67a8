// One ball, from the hand to its end. Play, the preview and the AI all roll it through roll_advance.
#pragma once

#include "modes/skeeball/alley.h"

#define WIDEST_DIRECTION (25 * DEGREE)
#define FASTEST_THROW 12.0
enum { LONGEST_ROLL_TICKS = 20 * TICKS_PER_SECOND };

typedef struct {
    double stand;     // right of the middle of the lane
    double direction; // radians to the right
    double speed;
    double spin; // -1 is full backspin, 0 a natural release, and 1 rolls from the start
} Throw;

typedef enum {
    FATE_ROLLING,
    FATE_HOLED,
    FATE_LOST,     // in the gutter, off the board or at rest in the sand
    FATE_RETURNED, // back over the foul line
    FATE_COUNT
} Fate;

typedef struct {
    Flight flight;
    Fate fate;
    int hole; // that it went through, once FATE_HOLED
    int ticks, still_ticks, nudges;
    int support;   // the part that it is on, or NO_PART
    bool launched; // it has passed the lip
    bool struck;   // and touched something since
} Roll;

// All that decides where a throw goes.
typedef struct {
    const Alley *alley;
    Ballistics ballistics;
    double seconds; // at the release
} Conditions;

// What happened in one tick.
typedef struct {
    Knock knock;
    bool nudged;
    int cost; // in moves of the ball
} RollNews;

Conditions roll_conditions(const Alley *alley, Wind wind, double seconds);

// The nearest throw that a player may make.
Throw throw_limited(const Alley *alley, Throw throw);

Roll roll_begin(const Alley *alley, Throw throw);
RollNews roll_advance(Roll *roll, const Conditions *conditions);

// Too weak for the hop, or turned back by a post.
bool roll_is_coming_back(const Roll *roll);

// A preview runs to the first strike past the lip, or until the ball ends or turns back.
bool roll_is_past_preview(const Roll *roll);

// The ball at the end of its preview. `path` gets up to `most` places, a tick apart.
Roll roll_preview(const Conditions *conditions, Throw throw, Vec3 path[], int most);

// How a throw ends: 0 for no score, or 1 + the hole. It takes longer steps than play does, so after a long
// rattle it may differ. Adds what it cost to `cost`.
int roll_outcome(const Conditions *conditions, Throw throw, int *cost);

// As roll_outcome, and sets distances[i] to the least distance of the ball's path from the mouth of hole i.
int roll_measure_distances(const Conditions *conditions, Throw throw, double distances[], int *cost);

// As roll_outcome, in the steps of play, so the result is exact.
int roll_get_exact_outcome(const Conditions *conditions, Throw throw, int *cost);

int outcome_value(const Alley *alley, int outcome);

typedef struct {
    double nearest; // that the ball came to the middle of the hole's mouth, up to its first strike
    bool holed;     // there, in the end
} Approach;

// How well a throw does at one hole, in the same long steps.
Approach roll_approach(const Conditions *conditions, Throw throw, int hole);

void roll_fields(Fields *fields, const Roll *roll, const Alley *alley);
