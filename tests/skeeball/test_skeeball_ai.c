// The search against brute force, the odds against arithmetic, and the levels against each other.
#include <stdlib.h>

#include "modes/skeeball/ai.h"
#include "modes/skeeball/odds.h"
#include "support.h"

static const Slip HAND = {1 * DEGREE, 0.02};

// A needle worth 100 and a barn door worth 40, whose middle is off its seed by (1, -0.8).
static int needle_or_door(Attempt attempt) {
    if (attempt.seed == 0) return vec2_length(attempt.offset) < 0.5 ? 1 : 0;
    return vec2_length(vec2_sub(attempt.offset, vec2(1, -0.8))) < 1.6 ? 2 : 0;
}

// A round normal error falls within r deviations with a chance of 1 - exp(-r^2 / 2).
TEST(the_search_prefers_the_middle_of_a_wide_target_to_a_richer_narrow_one) {
    static Search search;
    const ByOutcome worth = {{0, 100, 40}};
    search_begin(&search, (int[]){1, 2}, 2, &worth, 3, 1, 7);
    while (!search_is_done(&search)) search_report(&search, needle_or_door(search_attempt(&search)));
    const Candidate *best = search_best(&search);
    assert_int_equal(best->seed, 1);
    assert_near(vec2_length(vec2_sub(best->offset, vec2(1, -0.8))), 0, 0.3);
    assert_near(best->chances.of[2], 1 - exp(-square(1.6) / 2), 0.04);
}

static double mean_score(const Conditions *conditions, Throw aim, int count) {
    Random random = random_stream(99, 0);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const double direction = HAND.direction * random_normal(&random);
        const Slip slip = {direction, HAND.speed * random_normal(&random)};
        Roll roll = roll_begin(conditions->alley, throw_slipped(conditions->alley, aim, slip));
        while (roll.fate == FATE_ROLLING) roll_advance(&roll, conditions);
        sum += roll.fate == FATE_HOLED ? conditions->alley->holes[roll.hole].value : 0;
    }
    return (double)sum / count;
}

enum { TURNS = 101, SPEEDS = 100, BLUR = 6 };

typedef struct {
    Throw throw;
    double mean;
} Found;

// Cells are half a deviation apart, from the hardest throw down.
static Throw cell_throw(const Alley *alley, Throw style, int turn, int speed) {
    style.direction = (turn - (TURNS - 1) / 2.0) * HAND.direction / 2;
    style.speed = alley->speed.high * pow(1 + HAND.speed / 2, BLUR / 2.0 - speed);
    return style;
}

static double blurred(int scores[TURNS][SPEEDS], int turn, int speed) {
    double sum = 0, total = 0;
    for (int i = -BLUR; i <= BLUR; i++)
        for (int j = -BLUR; j <= BLUR; j++) {
            const double weight = exp(-(i * i + j * j) / 8.0);
            sum += weight * scores[turn + i][speed + j];
            total += weight;
        }
    return sum / total;
}

// Every direction and speed for one stand and spin.
static Found brute_force(const Conditions *conditions, Throw style) {
    static int scores[TURNS][SPEEDS];
    const Alley *alley = conditions->alley;
    for (int turn = 0, cost = 0; turn < TURNS; turn++)
        for (int speed = 0; speed < SPEEDS; speed++) {
            const Throw throw = cell_throw(alley, style, turn, speed);
            scores[turn][speed] = throw.speed < alley->speed.low
                                      ? 0
                                      : outcome_value(alley, roll_outcome(conditions, throw, &cost));
        }
    Found best = {.mean = -1};
    for (int turn = BLUR; turn < TURNS - BLUR; turn++)
        for (int speed = BLUR; speed < SPEEDS - BLUR; speed++) {
            const double mean = blurred(scores, turn, speed);
            if (mean > best.mean) best = (Found){cell_throw(alley, style, turn, speed), mean};
        }
    return best;
}

// The suite tries two stands with a natural release. A thorough run tries five stands, each with three spins.
static double best_by_brute_force(const Conditions *conditions, bool thorough, int samples) {
    double best = 0;
    for (int stand = thorough ? -2 : 0; stand <= 2; stand += thorough ? 1 : 2)
        for (int spin = -thorough; spin <= thorough; spin++) {
            const Throw style = {.stand = stand * conditions->alley->stand_reach / 2, .spin = spin};
            const Throw throw = brute_force(conditions, style).throw;
            best = greater(best, mean_score(conditions, throw, samples));
        }
    return best;
}

TEST(the_chosen_throw_is_within_a_twentieth_of_the_best_by_brute_force) {
    const bool thorough = *(const bool *)*fixture;
    const int samples = thorough ? 4000 : 1500;
    static const char *const STAGES[] = {"classic", "long-lane"};
    static Planner planner;
    const Ability pro = roller_ability(LEVEL_PRO);
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage("skeeball", STAGES[i]);
        const Conditions calm = roll_conditions(stage->data, (Wind){0}, 0);
        const double best = best_by_brute_force(&calm, thorough, samples);
        for (uint64_t seed = 0; seed < (thorough ? 8 : 1); seed++) {
            skee_planner_begin(&planner, (Ability){HAND, pro.styles, pro.effort}, seed);
            for (int tick = 0; tick < ROLLER_THINKING_TICKS; tick++)
                skee_planner_work(&planner, &calm, ROLLER_BUDGET);
            const double chosen = mean_score(&calm, skee_planner_best(&planner, calm.alley).throw, samples);
            print_message("%s: chosen %.1f, brute force %.1f\n", STAGES[i], chosen, best);
            assert_between(chosen / best, 0.95, 1.1);
        }
        stage_free(stage);
    }
}

// Outcomes of the classic stage.
enum { TEN = 1, FORTY = 4, HUNDRED = 7 };

TEST(the_worth_of_a_last_ball_is_the_chance_that_the_reply_falls_short) {
    Stage *stage = test_stage("skeeball", "classic");
    const Race race = {.lead = 0,
                       .balls_left = 1,
                       .theirs_left = 1,
                       .theirs.of = {[TEN] = 0.3, [FORTY] = 0.5, [HUNDRED] = 0.2}};
    const ByOutcome worth = odds_of_winning(stage->data, &race, NULL, 0);
    assert_near(worth.of[0], 0, 1e-3);
    assert_near(worth.of[FORTY], 0.3 + 0.5 / 2, 1e-3);
    assert_near(worth.of[HUNDRED], 0.8 + 0.2 / 2, 1e-3);
    stage_free(stage);
}

// The value of the hole that the first seat goes for with two balls each to come.
static int hole_chosen(const Stage *stage, const char *seats, int mine, int theirs) {
    Match *match = test_match(stage, seats, 1);
    Skeeball *game = match->state;
    for (int seat = 0; seat < 2; seat++) {
        game->rollers[seat].rolled = 7;
        for (int i = 0; i < 7; i++) game->rollers[seat].outcomes[i] = FORTY;
        game->rollers[seat].outcomes[0] = seat ? theirs : mine;
    }
    while (game->phase == SKEE_AIMING) match_tick(match, NULL);
    const int value = outcome_value(stage->data, 1 + ((const RollerBrain *)match->brains[0])->plan.hole);
    match_free(match);
    return value;
}

TEST(a_leader_plays_safe_and_a_trailer_goes_for_the_corners) {
    Stage *stage = test_stage("skeeball", "classic");
    assert_int_equal(hole_chosen(stage, "pro", FORTY, FORTY), 100);
    assert_between(hole_chosen(stage, "pro,human", HUNDRED, FORTY), 40, 50);
    assert_int_equal(hole_chosen(stage, "rookie,human", TEN, HUNDRED), 100);
    stage_free(stage);
}

TEST(the_levels_score_in_order_and_perfect_scores_900) {
    Stage *stage = test_stage("skeeball", "classic");
    const double rookie = test_mean_score(stage, "rookie", 1, 8), club = test_mean_score(stage, "club", 1, 8);
    const double pro = test_mean_score(stage, "pro", 1, 8);
    assert_between(rookie, 160, 240);
    assert_between(club, rookie + 1, pro - 1);
    assert_between(pro, 470, test_mean_score(stage, "champion", 1, 4) - 1);
    assert_near(test_mean_score(stage, "perfect", 1, 3), 900, 0);
    stage_free(stage);
}

TEST(a_rookie_scores_with_seven_balls_in_ten_on_the_long_lane) {
    Stage *stage = test_stage("skeeball", "long-lane");
    double misses = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Match *match = test_match(stage, "rookie", seed);
        test_finish(match);
        const Roller *roller = &((const Skeeball *)match->state)->rollers[0];
        for (int i = 0; i < roller->rolled; i++) misses += roller->outcomes[i] == 0;
        match_free(match);
    }
    assert_between(1 - misses / (20 * 9), 0.7, 0.9);
    stage_free(stage);
}

TEST(the_ai_throws_within_two_seconds_and_finishes_even_where_nothing_can_be_hit) {
    Stage *stage = test_stage("skeeball", "classic");
    Alley *alley = stage->data;
    alley->balls = 3;
    alley->board.foot.x = 9;
    alley_build(alley);
    Match *match = test_match(stage, "pro,rookie", 1);
    const Skeeball *game = match->state;
    while (!match_standing(match).over) {
        match_tick(match, NULL);
        assert_true(match_seconds(match) < 60 &&
                    (game->phase != SKEE_AIMING || game->phase_ticks < 2 * TICKS_PER_SECOND));
    }
    assert_near(match_standing(match).scores[0], 0, 0);
    match_free(match);
    stage_free(stage);
}

// Any argument makes the brute force thorough.
int main(int count, char *arguments[]) {
    bool thorough = count > 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_prefers_the_middle_of_a_wide_target_to_a_richer_narrow_one),
        cmocka_unit_test_prestate(the_chosen_throw_is_within_a_twentieth_of_the_best_by_brute_force,
                                  &thorough),
        cmocka_unit_test(the_worth_of_a_last_ball_is_the_chance_that_the_reply_falls_short),
        cmocka_unit_test(a_leader_plays_safe_and_a_trailer_goes_for_the_corners),
        cmocka_unit_test(the_levels_score_in_order_and_perfect_scores_900),
        cmocka_unit_test(a_rookie_scores_with_seven_balls_in_ten_on_the_long_lane),
        cmocka_unit_test(the_ai_throws_within_two_seconds_and_finishes_even_where_nothing_can_be_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
