#include "modes/skeeball/odds.h"

#include "modes/skeeball/planner.h"

// Leads are counted in steps of a tenth of the top hole, which is exact for the usual values.
enum { STEPS_PER_TOP = 10, HORIZON_BALLS = 12, WIDEST_LEAD = STEPS_PER_TOP * HORIZON_BALLS + 1 };

// What a ball in the top hole is worth for its own sake, as a chance of winning. It breaks ties.
static const double PRIDE = 1e-4;

// The chance of winning from each lead.
typedef struct {
    double from[2 * WIDEST_LEAD + 1];
} Prospects;

// The chance of gaining each number of steps with one ball.
typedef struct {
    double of[STEPS_PER_TOP + 1];
} Gains;

static int steps_of(const Alley *alley, int points) {
    return (int)floor((double)points * STEPS_PER_TOP / alley_top_value(alley) + 0.5);
}

static Gains gains_of(const Alley *alley, const ByOutcome *chances) {
    Gains gains = {0};
    for (int outcome = 0; outcome <= alley->hole_count; outcome++)
        gains.of[steps_of(alley, outcome_value(alley, outcome))] += chances->of[outcome];
    return gains;
}

static double prospect(const Prospects *prospects, int lead) {
    return prospects->from[clamp_int(lead, -WIDEST_LEAD, WIDEST_LEAD) + WIDEST_LEAD];
}

// One ball earlier, thrown by the side for which `sign` is a gain, with the best of its options.
static Prospects before_ball(const Prospects *after, const Gains options[], int count, int sign) {
    Prospects before = {0};
    for (const Gains *gains = options; gains < options + count; gains++)
        for (int lead = -WIDEST_LEAD; lead <= WIDEST_LEAD; lead++) {
            double chance = 0;
            for (int steps = 0; steps <= STEPS_PER_TOP; steps++)
                chance += gains->of[steps] * prospect(after, lead + sign * steps);
            before.from[lead + WIDEST_LEAD] = greater(before.from[lead + WIDEST_LEAD], chance);
        }
    return before;
}

// Backward induction from the end of the frame, through the balls in the order that they will be thrown.
ByOutcome odds_of_winning(const Alley *alley, const Race *race, const Candidate options[], int option_count) {
    ByOutcome worth = skee_planner_scores(alley);
    if (race->balls_left > HORIZON_BALLS || race->theirs_left > HORIZON_BALLS) return worth;
    Gains mine[SEARCH_MOST_SEEDS];
    for (int i = 0; i < option_count; i++) mine[i] = gains_of(alley, &options[i].chances);
    const Gains theirs = gains_of(alley, &race->theirs);
    Prospects prospects;
    for (int lead = -WIDEST_LEAD; lead <= WIDEST_LEAD; lead++)
        prospects.from[lead + WIDEST_LEAD] = ramp(lead, -1, 1);
    for (int round = greater_int(race->theirs_left, race->balls_left - 1); round > 0; round--) {
        if (round < race->balls_left) prospects = before_ball(&prospects, mine, option_count, 1);
        if (round <= race->theirs_left) prospects = before_ball(&prospects, &theirs, 1, -1);
    }
    for (int outcome = 0; outcome <= alley->hole_count; outcome++) {
        const int value = outcome_value(alley, outcome);
        worth.of[outcome] = prospect(&prospects, steps_of(alley, race->lead + value)) +
                            PRIDE * value / alley_top_value(alley);
    }
    return worth;
}
