// The order of shooting and who has won, for each kind of contest.
#pragma once

#include "modes/archery/rules.h"

// Sets the target and the weather for the present round, and gives the present seat its first arrow.
void contest_begin_turn(Archery *archery, const Range *range, Events *events);

// After an arrow has been scored and shown: the next arrow, the next turn, or the end.
void contest_move_on(Archery *archery, const Range *range, Events *events);

Standing contest_standing(const Archery *archery, const Range *range);
