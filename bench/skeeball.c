// Skee-ball's trial throws, and the plans and heat maps that are made of them, on the classic stage;
// and the learned roller against the search, on lanes that neither has seen.
#include "bench.h"
#include "modes/skeeball/ai.h"
#include "modes/skeeball/chart.h"
#include "modes/skeeball/lanes.h"
#include "modes/skeeball/policy.h"

enum { FRESH_LANES = 48, THROWS_A_LANE = 100, TIMED_DECISIONS = 1000 };

static void measure_chart(json_t *figures, const Conditions *calm) {
    Chart chart = {0};
    const double start = bench_seconds();
    while (skee_chart_progress(&chart) < 1) skee_chart_work(&chart, calm, ROLLER_BUDGET);
    const double seconds = bench_seconds() - start;
    bench_figure(figures, "skeeball_heat_map_ms", 1e3 * seconds);
    bench_figure(figures, "skeeball_trial_us", 1e6 * seconds / CHART_CELLS);
}

static void measure_plan(json_t *figures, const Conditions *calm) {
    Planner planner;
    skee_planner_begin(&planner, roller_ability(LEVEL_PRO), 1);
    const double start = bench_seconds();
    int ticks = 1;
    while (!skee_planner_work(&planner, calm, ROLLER_BUDGET)) ticks++;
    bench_figure(figures, "skeeball_thinking_ms_per_tick", 1e3 * (bench_seconds() - start) / ticks);
    bench_figure(figures, "skeeball_plan_game_seconds", ticks * TICK_SECONDS);
}

// Of throws at a plan with a pro's hand. Every plan meets the same slips.
static double share_holed(const Conditions *conditions, Plan plan, uint64_t seed) {
    const Slip hand = roller_ability(LEVEL_PRO).deviation;
    Random random = random_stream(seed, 2);
    int holed = 0, cost = 0;
    for (int i = 0; i < THROWS_A_LANE; i++) {
        const double direction = hand.direction * random_normal(&random);
        const Slip slip = {direction, hand.speed * random_normal(&random)};
        holed += roll_outcome(conditions, throw_slipped(conditions->alley, plan.throw, slip), &cost) > 0;
    }
    return (double)holed / THROWS_A_LANE;
}

static Plan search_plan(const Conditions *conditions) {
    Planner planner;
    skee_planner_begin(&planner, roller_ability(LEVEL_PRO), 1);
    for (int tick = 0; tick < ROLLER_THINKING_TICKS; tick++)
        skee_planner_work(&planner, conditions, ROLLER_BUDGET);
    return skee_planner_best(&planner, conditions->alley);
}

// Training draws its lanes from stream 0, and these are from stream 1.
static void measure_on_fresh_lanes(json_t *figures, const char *name, Plan (*decide)(const Conditions *),
                                   int repeats, Alley *alley) {
    double holed = 0, seconds = 0;
    for (uint64_t lane = 0; lane < FRESH_LANES; lane++) {
        const Conditions conditions = skee_lane_draw(alley, random_stream(lane, 1));
        Plan plan = {0};
        const double start = bench_seconds();
        for (int i = 0; i < repeats; i++) plan = decide(&conditions);
        seconds += (bench_seconds() - start) / repeats;
        holed += share_holed(&conditions, plan, lane);
    }
    bench_figure(figures, line_of("skeeball_%s_holed_share", name).text, holed / FRESH_LANES);
    bench_figure(figures, line_of("skeeball_%s_decision_us", name).text, 1e6 * seconds / FRESH_LANES);
}

void bench_skeeball(json_t *figures) {
    Stage *stage = bench_stage("skeeball", "classic");
    const Conditions calm = roll_conditions(stage->data, (Wind){0}, 0);
    measure_chart(figures, &calm);
    measure_plan(figures, &calm);
    measure_on_fresh_lanes(figures, "search", search_plan, 1, stage->data);
    measure_on_fresh_lanes(figures, "learned", skee_policy_plan, TIMED_DECISIONS, stage->data);
    stage_free(stage);
}
