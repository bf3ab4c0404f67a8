// The lines that help a player aim and learn: the preview of this throw, and the trails of the last and of
// their best run's.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/view.h"

enum { TRACE_MOST = 3 * TICKS_PER_SECOND };

typedef struct {
    Vec3 points[TRACE_MOST]; // a tick apart
    int count;
    bool lands; // it is whole, and ends in a strike past the lip
} Trace;

// What the last ball has to teach.
typedef struct {
    bool known;
    Slip slip;
    double lateness, power;
    int hole;  // that it came down nearest, or NO_BORE if it reached none
    Vec2 miss; // from that hole, up and across the board
    double wind_drift;
    Trace trail;
} Lesson;

enum { LANDINGS_KEPT = 5 };

// Where a player's latest balls first struck.
typedef struct {
    Vec3 points[LANDINGS_KEPT]; // a ring
    int count;                  // of all that there have been
} Landings;

typedef struct {
    Trace preview, still_air;
    double gust_spread;
    Lesson lessons[MAX_ROLLERS];
    Landings landings[MAX_ROLLERS];
    Trace ghost_trail; // the latest throw of the player's best run
    int ghost_ticks;   // when that was thrown
} Guide;

void skee_guide_trace(Trace *trace, const Conditions *conditions, Throw throw);

void skee_guide_react(Guide *guide, const Play *play, const Event *event);
void skee_guide_update(Guide *guide, const Play *play);
void skee_guide_draw(const Guide *guide, const Play *play, Frame *frame);
