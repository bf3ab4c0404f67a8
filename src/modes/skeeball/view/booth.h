// Skee-ball's view, as its parts see one another: view.c runs them, and hud.c lays out what shows them.
#pragma once

#include "gfx/particles.h"
#include "modes/skeeball/view/advice.h"
#include "modes/skeeball/view/balls.h"
#include "modes/skeeball/view/boardwalk.h"
#include "modes/skeeball/view/director.h"
#include "modes/skeeball/view/grip.h"
#include "modes/skeeball/view/lamps.h"
#include "modes/skeeball/view/onlookers.h"

// How the last ball ended. It is shown by the ball, where it does not cover the scoreboard.
typedef struct {
    Fate fate;
    int hole, streak;
    Vec3 at;
    double seconds_left;
} Callout;

#define CALLOUT_SECONDS 1.25

typedef struct {
    Boardwalk boardwalk;
    Balls balls;
    Lamps lamps;
    Onlookers onlookers;
    Grip grip;
    Guide guide;
    Adviser adviser;
    Director director;
    Particles particles;
    Callout callout;
    int lesson_seat;
    double lesson_seconds; // for which it is still to be shown
    int swing_ticks;       // at the last frame
} Booth;

// A release this near the beat is called clean.
#define CLEAN_LATENESS 0.1

void booth_marks(const Booth *booth, const Play *play, Canvas *canvas);
void booth_gauges(const Booth *booth, const Play *play, Canvas *canvas);
void booth_tutor(const Booth *booth, const Play *play, Canvas *canvas);
void booth_hud(void *view, const Play *play, Canvas *canvas);
void booth_summary(void *view, const Play *play, Canvas *canvas, Rect box);
