#include "modes/archery/mover_schedule.h"

static constexpr double IDLE_S = 1;
static constexpr double MAX_COMMITTED_WAIT_S = IDLE_S + 0.5; // a longer wait leaves time for another pass

// Waiting counts double, because another mover could often be shot in the meantime.
static constexpr double WAIT_WEIGHT = 2;

void mover_schedule_init(MoverSchedule *schedule) {
    *schedule = (MoverSchedule){};
    for (int i = 0; i < MAX_MOVERS; i++) schedule->searches[i].target = i;
}

void mover_schedule_advance_search(MoverSchedule *schedule, const ShotContext *context) {
    const int mover_count = context->lane.range->mover_count;
    for (int i = 0; i < mover_count; i++) {
        ShotSearch *const search = &schedule->searches[schedule->search_index];
        schedule->search_index = (schedule->search_index + 1) % mover_count;
        if (search->is_done) continue;
        ShotContext all_standing = *context;
        for (int j = 0; j < mover_count; j++) all_standing.lane.down[j] = false;
        shot_search_advance(search, &all_standing);
        return;
    }
}

// The first release that leaves time to finish the pass and to draw.
static double get_ready_s(const ShotContext *context, ShotChoice choice) {
    const int remaining_ticks = context->lane.range->mover_count - choice.target + 1;
    return shot_search_get_earliest_release_s(context, choice) + remaining_ticks * TICK_SECONDS;
}

static double get_first_release_s(const ShotContext *context, const double down_seconds[],
                                  ShotChoice choice) {
    const double standing_s = context->lane.seconds + down_seconds[choice.target] + 2 * TICK_SECONDS;
    return greater(get_ready_s(context, choice), standing_s);
}

static void evaluate_release(MoverSchedule *schedule, const ShotContext *context, const double down_seconds[],
                             ShotChoice choice, double release_s) {
    if (release_s + TICK_SECONDS >= context->deadline_s) return;
    ShotContext at_release = *context;
    for (int i = 0; i < context->lane.range->mover_count; i++)
        at_release.lane.down[i] = context->lane.seconds + down_seconds[i] > release_s;
    const ShotPlan plan = plan_shot(&at_release, choice, release_s);
    const double wait_s = release_s - get_ready_s(context, choice);
    const double utility = plan_get_utility(context, &plan, WAIT_WEIGHT * wait_s);
    if (utility <= schedule->best_utility) return;
    schedule->best = plan;
    schedule->best_utility = utility;
    schedule->best_wait_s = wait_s;
}

// Tries a direct shot at once, the search's best shot at once, and that shot when the mover next passes the
// position for which it was found.
static void evaluate_mover(MoverSchedule *schedule, const ShotContext *context, const double down_seconds[],
                           int index) {
    const ShotChoice direct = {.target = index, .bow = context->held_bow, .draw = 1};
    evaluate_release(schedule, context, down_seconds, direct,
                     get_first_release_s(context, down_seconds, direct));
    ShotSearch *const search = &schedule->searches[index];
    if (search->best.status != SHOT_CLEAR) return;
    const ShotChoice choice = search->best.choice;
    const double first_s = get_first_release_s(context, down_seconds, choice);
    const double period_s = mover_get_period_s(&context->lane.range->movers[index]);
    const double next_pass_s =
        search->best.release_s + period_s * ceil((first_s - search->best.release_s) / period_s);
    evaluate_release(schedule, context, down_seconds, choice, first_s);
    evaluate_release(schedule, context, down_seconds, choice, next_pass_s);
    if (next_pass_s >= context->deadline_s && first_s < context->deadline_s)
        *search = (ShotSearch){.target = index};
}

bool mover_schedule_advance_pass(MoverSchedule *schedule, const ShotContext *context,
                                 const double down_seconds[]) {
    if (context->lane.seconds < schedule->resume_s) return false;
    if (schedule->mover_index == 0) schedule->best_utility = 0;
    evaluate_mover(schedule, context, down_seconds, schedule->mover_index);
    schedule->mover_index = (schedule->mover_index + 1) % context->lane.range->mover_count;
    if (schedule->mover_index) return false;
    if (schedule->best_utility > 0 && schedule->best_wait_s <= MAX_COMMITTED_WAIT_S) return true;
    schedule->resume_s = context->lane.seconds + IDLE_S;
    return false;
}
