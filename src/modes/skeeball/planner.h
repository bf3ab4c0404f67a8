// Plans a throw for a given unsteady hand, a little at a time: it finds lines to the holes, surveys the
// holes that they miss, then has the search of ai/forgiving.h try throws near them. The AI plays by it, and
// practice gives advice by it.
#pragma once

#include "ai/forgiving.h"
#include "modes/skeeball/hand.h"
#include "modes/skeeball/line.h"
#include "modes/skeeball/survey.h"

typedef enum {
    PLAN_FINDING_LINES,
    PLAN_SURVEYING,
    PLAN_FITTING_LINES,
    PLAN_FOLLOWING_LINES,
    PLAN_SEARCHING,
    PLAN_READY
} PlanStep;

typedef struct {
    Slip deviation;        // of the hand
    int styles;            // how many of the LINE_STYLES it knows
    double effort;         // 0 to 1
    double gust_deviation; // m/s, of the wind that cannot be read from the flags
    bool is_exact; // no hand error and no gusts: a throw that scores once in simulation is certain to score
} Ability;

typedef struct {
    Ability ability;
    uint64_t seed;
    Random gust_random;
    PlanStep step;
    int next;  // in the present step
    int spent; // moves of the ball, beyond the budgets given so far
    int line_count, line_cost;
    bool has_stale_lines; // the conditions changed before the search began
    ThrowLine lines[SEARCH_MOST_SEEDS];
    bool is_line_scoring[SEARCH_MOST_SEEDS];
    Survey survey;
    Search search;
    Sample certain; // with is_exact: the best throw that is known to score
} Planner;

// Plans for the best mean score.
void skee_planner_begin(Planner *planner, Ability ability, uint64_t seed);

// Thinks again, briefly, about a plan that is ready. `moved` says that the wind or the holes have changed.
void skee_planner_review(Planner *planner, const ByOutcome *worth, bool moved);

// At the start of a turn for which the wind or the holes have changed, whether or not the plan is ready.
void skee_planner_update_conditions(Planner *planner, const Conditions *conditions);

// Works for about `budget` moves of the ball. True once the plan is ready. With is_exact it then goes on with
// the survey, up to a limit, until a throw into the richest hole is certain.
bool skee_planner_work(Planner *planner, const Conditions *conditions, int budget);

// The best so far. Before the search begins it names no hole, and is any throw that has scored, or else a
// firm throw down the middle.
typedef struct {
    Throw throw;
    int hole; // that it is aimed at, or NO_BORE
    ByOutcome chances;
} Plan;

Plan skee_planner_best(const Planner *planner, const Alley *alley);

// With is_exact: the best plan, unless simulation shows that another throw scores more.
Plan skee_planner_get_certain_plan(Planner *planner, const Conditions *conditions);

// Brings the best line up to date, at once.
void skee_planner_follow_best(Planner *planner, const Conditions *conditions);

double skee_get_expected_score(const Alley *alley, const ByOutcome *chances);

// The score of each outcome.
ByOutcome skee_planner_scores(const Alley *alley);
