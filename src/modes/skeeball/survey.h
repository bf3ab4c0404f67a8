// A stochastic search for any throw into each hole, over stand, direction, speed and spin. It finds what the
// lines miss: holes behind a post or a wall, and holes that a ball enters only after a bounce or a roll.
//
// Global samples cover every throw. Local samples perturb the throw that has come nearest to a hole that is
// not hit yet, which is a (1+1) evolution strategy for each hole.
#pragma once

#include "modes/skeeball/roll.h"

typedef struct {
    Throw throw;     // that went in, or else that came nearest
    double distance; // of that throw's path from the middle of the mouth
    bool is_hit;
    int global_hit_count; // estimates the size of the set of throws that go in
    int local_sample_count;
} HoleRecord;

typedef struct {
    Random random;
    int sample_count;
    int cost; // in moves of the ball
    HoleRecord holes[MAX_HOLES];
} Survey;

typedef struct {
    Throw throw;
    int outcome; // as roll_outcome gives it
} Sample;

void survey_init(Survey *survey, uint64_t seed);

// Rolls one throw, and updates the nearest approaches. Local samples go to holes worth more than min_value.
// The caller passes the outcome, once it trusts it, to survey_record_hit.
Sample survey_roll_sample(Survey *survey, const Conditions *conditions, int min_value, int *cost);

// Does nothing for outcome 0.
void survey_record_hit(Survey *survey, Sample sample);

// After the holes have moved: no hole counts as hit, but the recorded throws remain as starting points.
void survey_invalidate(Survey *survey);
