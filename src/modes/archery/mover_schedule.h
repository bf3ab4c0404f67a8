// Chooses which mover to shoot next, and when, for the most expected points per second.
#pragma once

#include "modes/archery/shot_search.h"

typedef struct {
    ShotSearch searches[MAX_MOVERS]; // one for each mover; they last for the whole turn
    int search_index;                // the search that advances next
    int mover_index;                 // the mover that the current pass evaluates next
    double resume_s;                 // on the turn's clock: no pass starts earlier
    ShotPlan best;                   // of the current pass
    double best_utility, best_wait_s;
} MoverSchedule;

void mover_schedule_init(MoverSchedule *schedule);

// Advances one unfinished search by one shot.
void mover_schedule_advance_search(MoverSchedule *schedule, const ShotContext *context);

// Evaluates one mover; call it once a tick. down_seconds[i] is the time until mover i stands again. Returns
// true at the end of a pass whose `best` is due. After any other pass it idles for a second.
[[nodiscard]] bool mover_schedule_advance_pass(MoverSchedule *schedule, const ShotContext *context,
                                               const double down_seconds[]);
