// Properties of the AI on generated stages. The oracle is an exhaustive grid of throws through the rules' own
// roll, with none of the mode's planning code.
//
// Usage: test_skeeball_generated [FIRST_SEED STAGE_COUNT]
#include "generated_stage.h"
#include "modes/skeeball/rules.h"

static SeedRange seeds = {.first = 1, .count = 3};

// A hole that only one grid throw enters may take a chance rebound, which no bounded search is sure to find.
static constexpr int MIN_REPEATABLE_HITS = 2;

// Sets hit_counts[i] to the number of grid throws that go into hole i.
static void count_grid_hits(const Match *match, int hit_counts[]) {
    constexpr int DIRECTION_COUNT = 15;
    constexpr int SPEED_COUNT = 20;
    constexpr double RELEASE_S = 2;
    const Alley *const alley = match->stage;
    const Conditions conditions = roll_conditions(alley, skeeball_wind(match->state, alley), RELEASE_S);
    for (int side = -1; side <= 1; side++)
        for (int i = 0; i < DIRECTION_COUNT * SPEED_COUNT; i++) {
            const int row = i / DIRECTION_COUNT;
            const double turn = 2.0 * (i % DIRECTION_COUNT) / (DIRECTION_COUNT - 1) - 1;
            Roll roll = roll_begin(alley, (Throw){.stand = side * alley->stand_reach,
                                                  .direction = WIDEST_DIRECTION * turn * fabs(turn),
                                                  .speed = lerp(alley->speed.low, alley->speed.high,
                                                                (row + 1.0) / SPEED_COUNT)});
            while (roll.fate == FATE_ROLLING && !roll_is_coming_back(&roll)) roll_advance(&roll, &conditions);
            if (roll.fate == FATE_HOLED) hit_counts[roll.hole]++;
        }
}

TEST(perfect_scores_what_the_oracle_does_and_no_hole_that_it_hits_is_warned_of) {
    OracleTally tally = {};
    for (int seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Stage *const stage = generate_stage((uint64_t)seed, false);
        const Alley *const alley = stage->data;
        Match *const match = test_match(stage, "perfect", 1);
        json_t *const warnings = collect_warnings(stage);
        int hit_counts[MAX_HOLES] = {};
        count_grid_hits(match, hit_counts);
        int oracle_score = 0;
        int false_warning_count = 0;
        for (int i = 0; i < alley->hole_count; i++) {
            if (hit_counts[i]) oracle_score = greater_int(oracle_score, alley->balls * alley->holes[i].value);
            false_warning_count +=
                hit_counts[i] >= MIN_REPEATABLE_HITS && has_warning(warnings, "holes", i, "");
        }
        const double score = test_finish(match).scores[0];
        if (score < oracle_score || false_warning_count)
            print_message("seed %d: oracle %d, perfect %g, false warnings %d of %d holes\n", seed,
                          oracle_score, score, false_warning_count, alley->hole_count);
        oracle_tally_add(&tally, oracle_score, score, false_warning_count > 0);
        json_decref(warnings);
        match_free(match);
        stage_free(stage);
    }
    assert_oracle_tally(&tally, 0.95);
}

TEST(mean_scores_rise_with_level) {
    assert_levels_rise(generate_stage, (SeedRange){seeds.first, (seeds.count + 1) / 2});
}

int main(int argument_count, char *arguments[]) {
    seeds = parse_seed_range(argument_count, arguments, seeds);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_scores_what_the_oracle_does_and_no_hole_that_it_hits_is_warned_of),
        cmocka_unit_test(mean_scores_rise_with_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
