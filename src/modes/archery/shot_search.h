// An incremental, bounded search for the best shot at one target, over bow, arc, power and aim point, and for
// a mover over the release time too. A regular grid of shots at the centre comes first. Pseudo-random samples
// follow only if the centre is blocked or is not the best ring. A zeroed ShotSearch is ready for target 0.
#pragma once

#include "modes/archery/plan.h"

typedef struct {
    int target;
    bool is_done;
    int bow_rank, grid_index; // the next grid shot at a station; rank 0 is the held bow
    int sample_index;         // the next sample
    int solved_count;         // samples that reached the solver
    int improved_count;       // solved_count when `best` last improved
    ShotPlan best;            // if it is not SHOT_CLEAR, the shot that came nearest to a hit
} ShotSearch;

// Evaluates shots until one has reached the solver, which bounds the cost of a call. Returns the status
// of the last one, or SHOT_UNPLANNED if the search was already done.
ShotStatus shot_search_advance(ShotSearch *search, const ShotContext *context);

// The earliest release for an archer who starts to prepare at the lane's time.
double shot_search_get_earliest_release_s(const ShotContext *context, ShotChoice choice);
