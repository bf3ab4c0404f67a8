// The rules as a person meets them, through commands, and the stage reader's refusals.
#include <string.h>

#include "modes/skeeball/line.h"
#include "modes/skeeball/rules.h"
#include "support.h"

enum { ON_THE_BEAT = BEAT_TICKS / 2, TWENTY = 1, FORTY = 3, HUNDRED = 6 };

static int open_classic(void **fixture) {
    *fixture = test_stage("skeeball", "classic");
    return 0;
}

static int close_classic(void **fixture) {
    stage_free(*fixture);
    return 0;
}

static Throw throw_for(const Match *match, int hole) {
    const Conditions calm = roll_conditions(match->stage, (Wind){0}, 0);
    ThrowLine line;
    int cost = 0;
    assert_true(throw_line_find(&line, &calm, hole, 0, &cost));
    return line.throw;
}

static void hold(Match *match, Command command, int ticks) {
    const Command commands[MAX_SEATS] = {command, command};
    for (int i = 0; i < ticks; i++) match_tick(match, commands);
}

// Aims, swings for so long, lets go, and waits for the next turn.
static void roll(Match *match, Throw aim, int swing_ticks) {
    const Skeeball *game = match->state;
    hold(match, hand_command(match->stage, aim, false), 60);
    hold(match, hand_command(match->stage, aim, true), swing_ticks);
    do hold(match, hand_command(match->stage, aim, false), 1);
    while (game->phase == SKEE_ROLLING || game->phase == SKEE_RESULT);
}

TEST(one_setting_makes_900_on_the_beat_and_nothing_like_it_off_the_beat) {
    for (int late = 0; late <= 12; late += 12) {
        Match *match = test_match(*fixture, "human", 1);
        for (int ball = 0; ball < 9; ball++)
            roll(match, throw_for(match, HUNDRED), ON_THE_BEAT + ball % 2 * BEAT_TICKS + late);
        assert_true(match_standing(match).over);
        assert_between(match_standing(match).scores[0], late ? 0 : 900, late ? 200 : 900);
        match_free(match);
    }
}

TEST(an_early_release_is_soft_and_a_late_one_hard) {
    Match *match = test_match(*fixture, "human", 1);
    const Skeeball *game = match->state;
    const Throw aim = {.speed = 4};
    roll(match, aim, ON_THE_BEAT - 10);
    assert_true(game->thrown.speed < 3.95 && game->thrown.direction < -0.5 * DEGREE);
    roll(match, aim, ON_THE_BEAT + 10);
    assert_true(game->thrown.speed > 4.05 && game->thrown.direction > 0.5 * DEGREE);
    assert_near(game->rollers[0].scatter.direction, game->thrown.direction, 1e-9);
    match_free(match);
}

TEST(a_swerve_at_the_release_carries_on_into_the_ball) {
    Match *match = test_match(*fixture, "human", 1);
    hold(match, (Command){0}, 1);
    for (int tick = 0; tick <= ON_THE_BEAT; tick++) {
        const Throw aim = {.direction = (tick - ON_THE_BEAT) * 0.1 * DEGREE, .speed = 4};
        hold(match, hand_command(match->stage, aim, tick < ON_THE_BEAT), 1);
    }
    assert_between(((const Skeeball *)match->state)->thrown.direction / DEGREE, 0.5, 2);
    match_free(match);
}

TEST(a_mere_click_and_a_cancelled_swing_roll_nothing) {
    Match *match = test_match(*fixture, "human", 1);
    const Skeeball *game = match->state;
    roll(match, (Throw){.speed = 4}, 5);
    hold(match, (Command){.buttons = BUTTON_SWING}, 50);
    hold(match, (Command){.buttons = BUTTON_SWING | BUTTON_CANCEL}, 1);
    hold(match, (Command){.buttons = BUTTON_SWING}, 50);
    hold(match, (Command){0}, 1);
    assert_true(game->phase == SKEE_AIMING && game->rollers[0].releases == 0);
    match_free(match);
}

TEST(a_weak_ball_rolls_back_and_is_rolled_again_but_not_for_ever) {
    Match *match = test_match(*fixture, "human,human", 1);
    const Skeeball *game = match->state;
    for (int i = 0; i < MOST_RETURNS; i++) {
        roll(match, (Throw){0}, ON_THE_BEAT);
        assert_true(game->roll.fate == FATE_RETURNED && game->seat == 0 && game->rollers[0].rolled == 0);
    }
    roll(match, (Throw){0}, ON_THE_BEAT);
    assert_true(game->seat == 1 && game->rollers[0].rolled == 1);
    match_free(match);
}

TEST(two_people_take_turns_and_a_streak_pays_extra_tickets) {
    Match *match = test_match(*fixture, "human,human", 1);
    const Skeeball *game = match->state;
    for (int ball = 0; ball < 18; ball++) {
        assert_true(game->seat == ball % 2 && !match_standing(match).over);
        roll(match, throw_for(match, ball % 2 ? FORTY : TWENTY), ON_THE_BEAT);
    }
    const Standing standing = match_standing(match);
    assert_true(standing.over && standing.winner == 1 && standing.scores[0] == 180 &&
                standing.scores[1] == 360);
    assert_true(game->rollers[0].best_streak == 0 && game->rollers[1].best_streak == 9);
    assert_int_equal(game->rollers[0].tickets, 180 / 30);
    assert_int_equal(game->rollers[1].tickets, 360 / 30 + 7);
    match_free(match);
}

TEST(practice_goes_on_into_a_new_frame) {
    const Stage *stage = *fixture;
    Match *match = match_new(&SKEEBALL_RULES, stage->data, (Setup){.seat_count = 1, .practice = true}, NULL);
    for (int ball = 0; ball < 10; ball++) roll(match, throw_for(match, FORTY), ON_THE_BEAT);
    assert_true(!match_standing(match).over && match_standing(match).scores[0] == 40);
    match_free(match);
}

TEST(a_stage_that_cannot_be_played_is_refused_by_its_key) {
    static const char *const CASES[][2] = {
        {"\"holes\": []", "holes:"},
        {"\"holes\": [{\"value\": 10, \"at\": [0.5, 0], \"radius\": 0.03}]", "holes[0].radius:"},
        {"\"holes\": [{\"value\": 10, \"at\": [0.5, 0.5]}]", "holes[0].at:"},
        {"\"holes\": [{\"value\": 10, \"at\": [0.5, 0]}, {\"value\": 20, \"at\": [0.55, 0]}]",
         "holes[1].at:"},
        {"\"holes\": [{\"value\": 10, \"at\": [0.5, 0]}], \"speed\": [0.5, 1]",
         "holes: expected one that a throw"},
        {"\"holes\": [{\"value\": 10, \"at\": [0.5, 0]}], \"posts\": [{\"at\": [0, 0]}]", "posts[0].at:"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        const Error error =
            test_stage_refusal(line_of("{\"format\": 1, \"mode\": \"skeeball\", %s}", CASES[i][0]).text);
        expect(strstr(error.text, CASES[i][1]), "%s", error.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_setting_makes_900_on_the_beat_and_nothing_like_it_off_the_beat),
        cmocka_unit_test(an_early_release_is_soft_and_a_late_one_hard),
        cmocka_unit_test(a_swerve_at_the_release_carries_on_into_the_ball),
        cmocka_unit_test(a_mere_click_and_a_cancelled_swing_roll_nothing),
        cmocka_unit_test(a_weak_ball_rolls_back_and_is_rolled_again_but_not_for_ever),
        cmocka_unit_test(two_people_take_turns_and_a_streak_pays_extra_tickets),
        cmocka_unit_test(practice_goes_on_into_a_new_frame),
        cmocka_unit_test(a_stage_that_cannot_be_played_is_refused_by_its_key),
    };
    return cmocka_run_group_tests(tests, open_classic, close_classic);
}
