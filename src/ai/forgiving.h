// The search for the most forgiving choice: the one with the best mean result under the chooser's own hand
// error. The raw result is flat almost everywhere, so it cannot be climbed; its mean under noise can.
//
// The caller supplies seeds, which are rough answers, and plays the trials, one at a time and whenever it has
// the budget. A choice is an offset from a seed along two axes, in deviations of the hand. A coarse grid
// round every seed is followed by rounds of Monte Carlo, in which ever fewer candidates get ever more trials
// and each moves to where its trials say that the mean is best.
#pragma once

#include "core/random.h"

enum { SEARCH_MOST_SEEDS = 64, SEARCH_MOST_OUTCOMES = 80, SEARCH_MOST_TRIALS = 160 };

// One number for each outcome: its chance, or what it is worth.
typedef struct {
    double of[SEARCH_MOST_OUTCOMES];
} ByOutcome;

typedef struct {
    int seed;
    int goal; // the outcome that it tries for; goals of several worths are kept, for a choice of risks
    Vec2 offset;
    double trials; // that stand behind `chances`
    ByOutcome chances;
} Candidate;

typedef struct {
    int seed;
    Vec2 offset;
} Attempt;

typedef struct {
    Random random;
    int outcome_count;
    ByOutcome worth;
    double effort; // scales the trials of each round
    int round, last_round;
    int count, racing; // candidates in all, and at the front of the list in this round
    int current, trial_count, tried;
    Vec2 spiral; // the direction of the next trial from its candidate
    struct {
        Vec2 offset;
        int outcome;
    } trials[SEARCH_MOST_TRIALS];
    Candidate candidates[SEARCH_MOST_SEEDS];
} Search;

// Seed i is for goals[i]. `effort` is from 0 to 1.
void search_begin(Search *search, const int goals[], int seed_count, const ByOutcome *worth,
                  int outcome_count, double effort, uint64_t random_seed);

// One more short round for a finished search, among the candidates that are best by a new worth. What was
// known before counts for `trust`, from 0 to 1, of its trials.
void search_review(Search *search, const ByOutcome *worth, double trust);

bool search_is_done(const Search *search);

// Play this, then report how it came out.
Attempt search_attempt(const Search *search);
void search_report(Search *search, int outcome);

// There must have been at least one seed.
const Candidate *search_best(const Search *search);

double outcomes_mean(const ByOutcome *chances, const ByOutcome *worth, int outcome_count);
