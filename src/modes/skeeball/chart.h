// A map of the mean score over direction and power, for one stand, one spin and one unsteady hand. Each cell
// is one trial throw, and the mean is their blur by the hand's error. Trials come coarse to fine, a few at a
// time, so there is a whole picture from the start.
#pragma once

#include "modes/skeeball/hand.h"

enum { CHART_COLUMNS = 60, CHART_ROWS = 44, CHART_CELLS = CHART_COLUMNS * CHART_ROWS };
#define CHART_HALF_WIDTH (12 * DEGREE)

typedef struct {
    Throw middle; // its speed is not used
    int next;     // of the trials
    float scores[CHART_ROWS][CHART_COLUMNS], tried[CHART_ROWS][CHART_COLUMNS];
    float means[CHART_ROWS][CHART_COLUMNS];
} Chart;

// The map that has this throw on it. It starts afresh only if it is not that one already.
void skee_chart_cover(Chart *chart, Throw throw);

// Tries every cell again, keeping the old picture meanwhile.
void skee_chart_refresh(Chart *chart);

// Works for about `budget` moves of the ball.
void skee_chart_work(Chart *chart, const Conditions *conditions, int budget);
void skee_chart_blur(Chart *chart, const Alley *alley, Slip deviation);

// From 0 to 1.
double skee_chart_progress(const Chart *chart);

// From (0, 0) at the left and the softest to (1, 1).
Vec2 skee_chart_place(const Chart *chart, const Alley *alley, Throw throw);
