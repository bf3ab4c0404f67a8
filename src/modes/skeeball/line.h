// Lines: the ways to a hole that a player would think of, each worked out as the throw that drops the ball
// into the middle of the hole's mouth. They are the seeds of the search, which finds what is best near each.
#pragma once

#include "modes/skeeball/roll.h"

enum { LINE_STYLES = 7 };

typedef struct {
    int hole;
    Throw throw;
    Vec2 per_miss[2]; // the change of direction and speed that takes up a metre of miss up and across the
                      // board
} ThrowLine;

// Where a throw comes down to the level of a hole's mouth, up and across the board from its middle, if
// nothing past the lip is in its way. False if it never does. Like the others here, it adds what it cost, in
// moves of the ball, to `cost`.
bool throw_miss(const Conditions *conditions, int index, Throw throw, Vec2 *miss, int *cost);

// Style 0 is straight from the middle; the others stand aside, bank off a rail or spin. False if that style
// does not reach the hole.
bool throw_line_find(ThrowLine *line, const Conditions *conditions, int hole, int style, int *cost);

// Makes a line from `guess`, a throw that comes down near the hole. False if it does not converge.
bool throw_line_fit(ThrowLine *line, const Conditions *conditions, int hole, Throw guess, int *cost);

// Keeps a line on its hole after the wind or the hole has moved. False if it had to be left as it was.
bool throw_line_follow(ThrowLine *line, const Conditions *conditions, int *cost);
