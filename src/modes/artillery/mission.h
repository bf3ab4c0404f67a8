// What each kind of stage is played for: when it ends, who has won, and the scores.
#pragma once

#include "modes/artillery/battle.h"

// Decides the battle, if it is over.
void mission_tick(Battle *battle, const Bay *bay, Events *events);

// A team's win goes to its first seat.
Standing mission_standing(const Battle *battle, const Bay *bay);

// In seconds. is_solo is for one seat alone on a stage whose mission is a battle.
double mission_get_time_limit(const Bay *bay, bool is_solo);

double mission_seconds_left(const Battle *battle, const Bay *bay);

typedef struct {
    int safe, at_sea, lost;
} Convoy;

Convoy mission_convoy(const Battle *battle, const Bay *bay);

// The craft hostile to the first seat that are afloat or still to come.
int mission_craft_left(const Battle *battle);
