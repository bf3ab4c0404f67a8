// What fire control costs, and how the cost of shells grows with their number.
#include "bench.h"
#include "modes/artillery/shell.h"

enum { LAYINGS = 5000, SHELL_ROUNDS = 10, FEW_SHELLS = 100 };

// Points all over the maze, within reach and beyond it, open and hidden.
static double laying_seconds(const Bay *bay, Arc arc) {
    Random random = random_stream(1, 0);
    FireOrder order = {
        .from = vec3_raised(bay->berths[0].at, 2), .power = USUAL_POWER, .arc = arc, .wind.mean = {3, 0, 4}};
    const double start = bench_seconds();
    for (int i = 0; i < LAYINGS; i++) {
        order.target = vec3_flat(vec3_scale(random_in_ball(&random), bay->half.x));
        fire_control_lay(bay, &order);
    }
    return (bench_seconds() - start) / LAYINGS;
}

// Salvos between the eight boats of the gale, flown until half have landed.
static double shell_tick_seconds(const Stage *stage, int shells) {
    Random random = random_stream(2, 0);
    double seconds = 0;
    int ticks = 0;
    for (int round = 0; round < SHELL_ROUNDS; round++) {
        Match *match =
            match_new(stage->heading.game->rules, stage->data, (Setup){.seat_count = MAX_SEATS}, NULL);
        Battle *battle = match->state;
        for (int i = 0; i < shells; i++) {
            const Vec3 mark = vec3_moved(battle->vessels[(i + 4) % MAX_SEATS].hull.position,
                                         vec3_flat(random_in_ball(&random)), 30);
            const FireOrder order = {.from = vec3_raised(battle->vessels[i % MAX_SEATS].hull.position, 2),
                                     .target = mark,
                                     .power = USUAL_POWER};
            battle->shells[battle->shell_count++] =
                shell_of(&order, fire_control_lay(stage->data, &order).velocity, i % MAX_SEATS);
        }
        const double start = bench_seconds();
        for (; battle->shell_count > shells / 2; ticks++) shells_tick(battle, stage->data, &match->events);
        seconds += bench_seconds() - start;
        match_free(match);
    }
    return seconds / ticks;
}

void bench_artillery(json_t *figures) {
    Stage *maze = bench_stage("artillery", "island-maze"), *gale = bench_stage("artillery", "gale");
    bench_figure(figures, "artillery_low_laying_us", 1e6 * laying_seconds(maze->data, ARC_LOW));
    bench_figure(figures, "artillery_high_laying_us", 1e6 * laying_seconds(maze->data, ARC_HIGH));
    bench_figure(figures, "artillery_100_shells_tick_us", 1e6 * shell_tick_seconds(gale, FEW_SHELLS));
    bench_figure(figures, "artillery_1000_shells_tick_us", 1e6 * shell_tick_seconds(gale, 10 * FEW_SHELLS));
    stage_free(maze);
    stage_free(gale);
}
