// Whole matches with a champion in every seat: their speed, their slowest tick, and their replays.
#include <stdlib.h>

#include "ai/skill.h"
#include "bench.h"
#include "core/memory.h"
#include "store/playback.h"

enum { MOST_TIMED_TICKS = 60 * TICKS_PER_SECOND, SEEKS = 20 };

static Match *champions(const Stage *stage) {
    const Rules *rules = stage->heading.game->rules;
    const Persona *personas[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) personas[seat] = &rules->personas[LEVEL_CHAMPION];
    return match_new(rules, stage->data, (Setup){.seed = 1, .seat_count = rules->seats(stage->data).usual},
                     personas);
}

static double times_real_time(const Stage *stage) {
    Match *match = champions(stage);
    const double start = bench_seconds();
    while (!match_standing(match).over) match_tick(match, NULL);
    const double ratio = match_seconds(match) / (bench_seconds() - start);
    match_free(match);
    return ratio;
}

// Of the first minute. Each tick is timed in two runs and the quicker counts, which leaves out interruptions.
static double slowest_tick_seconds(const Stage *stage) {
    Match *runs[2] = {champions(stage), champions(stage)};
    double slowest = 0;
    while (runs[0]->ticks < MOST_TIMED_TICKS && !match_standing(runs[0]).over) {
        double quicker = INFINITY;
        for (int run = 0; run < 2; run++) {
            const double start = bench_seconds();
            match_tick(runs[run], NULL);
            quicker = lesser(quicker, bench_seconds() - start);
        }
        slowest = greater(slowest, quicker);
    }
    match_free(runs[0]);
    match_free(runs[1]);
    return slowest;
}

static double slowest_seek_seconds(const Stage *stage) {
    Match *match = champions(stage);
    Recorder recorder;
    recorder_begin(&recorder, stage, match);
    while (!match_standing(match).over) {
        match_tick(match, NULL);
        recorder_tick(&recorder, match);
    }
    Replay replay = recorder_end(&recorder, match);
    Error error;
    Playback *playback = playback_new(&replay, "", &error);
    double slowest = 0;
    for (int i = 1; playback && i <= SEEKS; i++) {
        const double start = bench_seconds();
        playback_seek(playback, replay.ticks / TICKS_PER_SECOND * i / SEEKS * TICKS_PER_SECOND - 1);
        slowest = greater(slowest, bench_seconds() - start);
    }
    playback_free(playback);
    replay_free(&replay);
    match_free(match);
    return slowest;
}

static void measure_mode(json_t *figures, const Game *game) {
    Shelf shelf = {0};
    shelf_add(&shelf, game, library_assets().text);
    double least_ratio = INFINITY, slowest_tick = 0;
    for (int i = 0; i < shelf.count; i++) {
        Stage *stage = bench_stage(game->id, shelf.entries[i].path);
        const double ratio = times_real_time(stage);
        least_ratio = lesser(least_ratio, ratio);
        slowest_tick = greater(slowest_tick, slowest_tick_seconds(stage));
        if (same_name(stage->heading.id.text, game->default_stage)) {
            bench_figure(figures, line_of("%s_times_real_time", game->id).text, ratio);
            bench_figure(figures, line_of("%s_seek_ms", game->id).text, 1000 * slowest_seek_seconds(stage));
        }
        stage_free(stage);
    }
    bench_figure(figures, line_of("%s_slowest_stage_times_real_time", game->id).text, least_ratio);
    bench_figure(figures, line_of("%s_slowest_tick_ms", game->id).text, 1000 * slowest_tick);
    shelf_free(&shelf);
}

void bench_matches(json_t *figures) {
    for (int i = 0; i < GAMES.count; i++) measure_mode(figures, GAMES.items[i]);
}
