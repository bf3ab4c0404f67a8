// What each outcome of the next ball is worth in a match: the chance of winning that it leaves. That is what
// makes a leader play safe and a trailer go for the corners.
#pragma once

#include "ai/forgiving.h"
#include "modes/skeeball/alley.h"

typedef struct {
    int lead;                    // in points
    int balls_left, theirs_left; // the next ball included
    ByOutcome theirs;            // the chances of each of the opponent's balls
} Race;

// For a player who goes on to pick the best of `options` for every later ball. A draw is half a win. While
// the end is far off, and wherever the result is settled, the worth is in order of score.
ByOutcome odds_of_winning(const Alley *alley, const Race *race, const Candidate options[], int option_count);
