// What the generated-stage tests of archery and skee-ball share.
#pragma once

#include <stdlib.h>

#include "ai/skill.h"
#include "archery/warning_support.h"

typedef struct {
    int first, count;
} SeedRange;

// Parses the optional arguments FIRST_SEED STAGE_COUNT.
static SeedRange parse_seed_range(int argument_count, char *const arguments[], SeedRange default_seeds) {
    if (argument_count != 3) return default_seeds;
    return (SeedRange){(int)strtol(arguments[1], nullptr, 10), (int)strtol(arguments[2], nullptr, 10)};
}

static double draw_log_uniform(Random *random, double low, double high) {
    return low * sim_pow(high / low, random_between(random, 0, 1));
}

static void set_number(json_t *object, const char *key, double value) {
    json_object_set_new(object, key, json_real(value));
}

static void set_position(json_t *object, const char *key, Vec2 position) {
    json_object_set_new(object, key,
                        json_pack("[ff]", clamp(position.x, -400, 400), clamp(position.y, -400, 400)));
}

// Appends an empty object to the list under `key`, and returns it.
static json_t *append_item(json_t *root, const char *key) {
    if (!json_object_get(root, key)) json_object_set_new(root, key, json_array());
    json_t *const item = json_object();
    json_array_append_new(json_object_get(root, key), item);
    return item;
}

// The same speed and direction in every match. Light winds are the more frequent.
static void generate_wind(json_t *root, Random *random, double max_speed, bool has_gusts) {
    json_t *const wind = json_object();
    json_object_set_new(root, "wind", wind);
    set_number(wind, "speed", max_speed * square(random_between(random, 0, 1)));
    set_number(wind, "from", random_between(random, -360, 360));
    json_object_set_new(wind, "shear", json_boolean(random_below(random, 2)));
    if (has_gusts) set_number(wind, "gusts", WEATHER_TOP_GUSTS * square(random_between(random, 0, 1)));
}

// How `perfect` compares with an oracle over a range of stages.
typedef struct {
    int stage_count;
    int scorable_count; // on which the oracle scores
    int failure_count;
    double ratio_sum; // of perfect's score to the oracle's, at most 1 for each stage
} OracleTally;

static void oracle_tally_add(OracleTally *tally, double oracle_score, double perfect_score,
                             bool has_wrong_warning) {
    tally->stage_count++;
    tally->failure_count += has_wrong_warning || (oracle_score > 0 && perfect_score == 0);
    if (oracle_score == 0) return;
    tally->scorable_count++;
    tally->ratio_sum += lesser(1, perfect_score / oracle_score);
}

static void assert_oracle_tally(const OracleTally *tally, double min_ratio) {
    const double ratio = tally->ratio_sum / tally->scorable_count;
    print_message("%d scorable stages; perfect has %.3f of the oracle's score\n", tally->scorable_count,
                  ratio);
    assert_int_equal(tally->failure_count, 0);
    assert_between(tally->scorable_count, tally->stage_count / 2.0, tally->stage_count);
    assert_between(ratio, min_ratio, 1);
}

// Each stage's scores are divided by its best, so that all stages weigh the same. A level may fall short of
// the one below by two standard errors of their paired differences.
static void assert_levels_rise(Stage *(*generate)(uint64_t seed, bool has_gusts), SeedRange seeds) {
    static const Persona PERSONAS[] = {LEVEL_PERSONAS};
    double sums[LEVEL_COUNT] = {};
    double squared_gains[LEVEL_COUNT] = {};
    for (int seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Stage *const stage = generate((uint64_t)seed, seed % 2);
        double scores[LEVEL_COUNT];
        double best = 1;
        for (int level = 0; level < LEVEL_COUNT; level++) {
            scores[level] = test_mean_score(stage, PERSONAS[level].id, (uint64_t)seed, 1);
            best = greater(best, scores[level]);
        }
        if (scores[LEVEL_PERFECT] < 0.7 * floor(best - 1))
            print_message("seed %d: perfect %g, best level %g\n", seed, scores[LEVEL_PERFECT], best);
        for (int level = 0; level < LEVEL_COUNT; level++) {
            sums[level] += scores[level] / best;
            squared_gains[level] += square((scores[level] - scores[greater_int(level - 1, 0)]) / best);
        }
        stage_free(stage);
    }
    for (int level = 0; level < LEVEL_COUNT; level++) {
        print_message("%s: %.3f\n", PERSONAS[level].id, sums[level] / seeds.count);
        if (level > 0) assert_true(sums[level] - sums[level - 1] > -2 * sqrt(squared_gains[level]));
        if (level > 1) assert_true(sums[level] > sums[level - 2]);
    }
}
