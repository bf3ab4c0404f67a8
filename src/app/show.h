// The demo: AI matches that go round the modes and stages without end, each closing on its best moment again
// in slow motion.
#pragma once

#include "ai/skill.h"
#include "app/session.h"

typedef struct App App;

typedef enum { SHOW_EVERYTHING, SHOW_ONE_MODE, SHOW_ONE_STAGE } ShowRange;

enum { SHOW_SNAPSHOTS = 4 };

typedef struct {
    ShowRange range;
    bool attracting; // it started by itself, so any input ends it
    bool hides_thinking;
    int cast[2]; // the personas of the first seat and of the rest; a mode without that many has its champion
    int speed;   // an index into VIEWING_SPEEDS
    int act;

    Match *snapshots[SHOW_SNAPSHOTS]; // a ring, one a second
    Match *best;                      // a few seconds before the best moment so far
    int snapshot_count;
    double total, best_gain;
    bool replaying;
} Show;

extern const double VIEWING_SPEEDS[6];
enum { PAUSED_SPEED = 0, USUAL_SPEED = 3 };

// Takes the stage.
void show_begin(App *app, ShowRange range, Stage *stage);

// Once a frame: keeps the best moment, replays it, and moves on.
void show_direct(App *app);

const Persona *show_persona(const Show *show, const Stage *stage, int side);

// The next act, on the stage `step` along the shelf of this mode.
void show_move_to(App *app, int mode, int step);

// Forgets the snapshots, before their stage goes.
void show_end(Show *show);
