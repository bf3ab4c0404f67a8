// What moves about the machine: the ball in play, those waiting in the return, swinging cups and tickets.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/view.h"

typedef struct {
    Mesh *cups[MAX_HOLES]; // of the holes that swing
    double rack_gap;       // in balls: how far the queue has still to roll down
    double tickets;        // that are out of the slot
} Balls;

void balls_open(Balls *balls, const Alley *alley, Quality quality);
void balls_close(Balls *balls);
void balls_restart(Balls *balls, const Skeeball *game);
void balls_update(Balls *balls, const Play *play, double seconds);
void balls_draw(const Balls *balls, const Play *play, Frame *frame);

// The moment that is drawn, on the match's clock, and where the ball in play is then.
double balls_clock(const Play *play);
Vec3 balls_position(const Play *play);
