// What a bow does with one tick's command: drawing, sway, steadying and the loose. The same for every seat.
#pragma once

#include "modes/archery/rules.h"

typedef enum { STANCE_IDLE, STANCE_BEGAN, STANCE_ANCHORED, STANCE_LET_DOWN, STANCE_LOOSED } StanceChange;

// On a loose the draw and the sway stay as the archer last saw them. `seed` picks the sway's pattern.
StanceChange stance_tick(Stance *stance, const Bow *bow, const Command *command, uint64_t seed);

// How far the aim wanders at this point of the hold, in radians.
double stance_sway_size(const Stance *stance, const Bow *bow);

// `aim` is the bearing and the elevation.
Command stance_command(Vec2 aim, double anchor, bool drawing);

void stance_fields(Fields *fields, const Stance *stance);
