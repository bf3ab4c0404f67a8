// What lights up on the machine: the scoreboard, the bulbs round it, and the hole that has just been made.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/hud.h"

typedef struct {
    Scoreboard scores;
    double excitement; // 1 for a great ball, dying away to 0
    double chase;      // how far the bulbs have run, in bulbs
    int hole;
    double hole_glow;
} Lamps;

void lamps_celebrate(Lamps *lamps, const Alley *alley, int hole);
void lamps_update(Lamps *lamps, const Play *play, double seconds);
void lamps_draw(const Lamps *lamps, const Play *play, double clock_seconds, Frame *frame);

// It faces -X.
void lamps_bulb(Shape *shape, Vec3 at, double radius, Color color);

// For a machine that nobody is playing.
void lamps_idle(Shape *shape, const Alley *alley, int score);
