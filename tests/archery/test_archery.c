#include "modes/archery/ai.h"
#include "modes/archery/stance.h"
#include "support.h"

static double mean_on(const char *stage_id, const char *seats, int matches) {
    Stage *stage = test_stage("archery", stage_id);
    const double mean = test_mean_score(stage, seats, 1, matches);
    stage_free(stage);
    return mean;
}

TEST(perfect_never_drops_a_point_on_the_open_field) {
    assert_near(mean_on("open-field", "perfect", 100), 100, 0);
}
TEST(ignoring_the_wind_there_averages_under_75) {
    assert_between(mean_on("open-field", "windblind", 20), 0, 75);
}

// Archery GB's handicap tables, for handicaps 58, 44, 16 and 0.
TEST(the_levels_shoot_their_published_scores_in_still_air) {
    assert_near(mean_on("wa70-calm", "rookie", 30), 343, 10);
    assert_near(mean_on("wa70-calm", "club", 20), 495, 10);
    assert_near(mean_on("wa70-calm", "pro", 5), 658, 10);
    assert_near(mean_on("wa70-calm", "champion", 5), 700, 10);
}

// Computed separately, at 70 m in 3 m/s straight across.
TEST(each_bow_drifts_as_computed) {
    static const double DRIFTS[] = {[BOW_RECURVE] = 0.203, [BOW_COMPOUND] = 0.148, [BOW_LONGBOW] = 0.312};
    Stage *stage = test_stage("archery", "wa70-calm");
    Match *match = test_match(stage, "human", 1);
    const Lane lane = archery_lane(match->state, stage->data);
    for (BowKind bow = BOW_RECURVE; bow <= BOW_LONGBOW; bow++) {
        const Aim aim = plan_aim(&lane, &(Wind){0}, (ShotChoice){.bow = bow, .draw = 1});
        const Ballistics air = arrow_ballistics(bow, (Wind){.mean = {0, 0, 3}});
        assert_near(arrow_crossing(&lane, &air, aim.velocity, 0).offset.x, DRIFTS[bow], 0.002);
    }
    match_free(match);
    stage_free(stage);
}

TEST(a_shaft_that_touches_a_line_takes_the_higher_score) {
    Stage *stage = test_stage("archery", "wa70-calm");
    assert_int_equal(range_score(stage->data, 1, 0.061 + 0.0027), 10);
    assert_int_equal(range_score(stage->data, 1, 0.061 + 0.0028), 9);
    assert_int_equal(range_score(stage->data, 1, 0.61 + 0.0027), 1);
    assert_int_equal(range_score(stage->data, 1, 0.62), 0);
    stage_free(stage);
}

// Shoots the present seat's arrow this far to the right of the middle, holding against the sway.
static void shoot(Match *match, double right) {
    const Archery *archery = match->state;
    const Lane lane = archery_lane(archery, match->stage);
    const AimProblem problem =
        plan_problem(&lane, BOW_RECURVE, (Wind){0}, vec3_add(lane.fixed.pose.at, vec3(0, 0, right)), 1);
    const Vec3 launch = aim_solve(&problem, ARC_LOW).velocity;
    do {
        Command commands[MAX_SEATS] = {0};
        const Vec2 aim = vec2_sub(vec2(vec3_bearing(launch), vec3_elevation(launch)), archery->stance.sway);
        commands[archery->seat] = stance_command(aim, 1, archery->stance.draw < 1);
        match_tick(match, commands);
    } while (archery->phase == PHASE_AIM);
    while (archery->phase == PHASE_FLIGHT || archery->phase == PHASE_RESULT) match_tick(match, NULL);
}

static const char CALM_SETS[] =
    "{\"format\": 1, \"mode\": \"archery\", \"contest\": \"sets\", \"stations\": [{\"distance\": 70}]}";

TEST(three_sets_won_end_the_match_six_nil) {
    Stage *stage = test_stage_from(CALM_SETS);
    Match *match = test_match(stage, "human,human", 1);
    for (int arrow = 0; arrow < 18; arrow++) {
        assert_false(match_standing(match).over);
        shoot(match, arrow % 2 ? 0 : 0.09);
    }
    const Standing standing = match_standing(match);
    assert_true(standing.over && standing.winner == 1 && standing.scores[0] == 0 && standing.scores[1] == 6);
    match_free(match);
    stage_free(stage);
}

TEST(at_five_all_the_closer_arrow_wins) {
    Stage *stage = test_stage_from(CALM_SETS);
    Match *match = test_match(stage, "human,human", 1);
    for (int arrow = 0; arrow < 30; arrow++) shoot(match, 0);
    assert_true(archery_in_shoot_off(match->state, stage->data));
    shoot(match, 0.02);
    shoot(match, 0.04);
    const Standing standing = match_standing(match);
    assert_true(standing.over && standing.winner == 0 && standing.scores[0] == 6 && standing.scores[1] == 5);
    match_free(match);
    stage_free(stage);
}

static double sway_after(double seconds, double steady_from) {
    Stance stance = {.breath = 1};
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        Command command = stance_command(vec2(0, 0), 1, true);
        if (tick >= steady_from * TICKS_PER_SECOND) command.buttons |= BUTTON_STEADY;
        stance_tick(&stance, &BOWS[BOW_RECURVE], &command, 1);
    }
    return stance_sway_size(&stance, &BOWS[BOW_RECURVE]);
}

TEST(the_aim_settles_then_tires_and_can_be_steadied_briefly) {
    assert_true(sway_after(2, 99) < sway_after(0.5, 99) / 2);
    assert_true(sway_after(8, 99) > 3 * sway_after(2, 99));
    assert_true(sway_after(2, 1) < sway_after(2, 99) / 2);
    assert_true(sway_after(4, 1) > sway_after(4, 99));
}

TEST(letting_down_shoots_nothing_even_when_the_string_is_then_released) {
    Stance stance = {.breath = 1};
    Command command = stance_command(vec2(0, 0), 1, true);
    for (int tick = 0; tick < 200; tick++) stance_tick(&stance, &BOWS[BOW_RECURVE], &command, 1);
    command.buttons |= BUTTON_LET_DOWN;
    assert_int_equal(stance_tick(&stance, &BOWS[BOW_RECURVE], &command, 1), STANCE_LET_DOWN);
    for (int tick = 0; tick < 200; tick++) {
        command.buttons = tick < 150 ? BUTTON_DRAW : 0;
        assert_int_equal(stance_tick(&stance, &BOWS[BOW_RECURVE], &command, 1), STANCE_IDLE);
    }
}

static double steepest_arrow_deg(const char *json, double *score) {
    Stage *stage = test_stage_from(json);
    Match *match = test_match(stage, "perfect", 1);
    double steepest = 0;
    while (!match_standing(match).over) {
        match_tick(match, NULL);
        steepest = greater(steepest, vec3_elevation(((const Archery *)match->state)->loosed) / DEGREE);
    }
    *score = match_standing(match).scores[0];
    match_free(match);
    stage_free(stage);
    return steepest;
}

#define LANE                                                                                                 \
    "{\"format\": 1, \"mode\": \"archery\", \"arrows\": 2, \"stations\": [{\"distance\": 40, \"tilt\": 50}]"

TEST(the_ai_lobs_only_over_an_obstacle_and_still_shoots_when_boxed_in) {
    double score = 0;
    assert_between(steepest_arrow_deg(LANE "}", &score), 0, 15);
    assert_between(
        steepest_arrow_deg(LANE ", \"obstacles\": [{\"kind\": \"wall\", \"at\": [30, 0], \"height\": 14}]}",
                           &score),
        45, 90);
    assert_near(score, 20, 0);
    steepest_arrow_deg(
        LANE ", \"obstacles\": [{\"kind\": \"rock\", \"at\": [40, 0], \"height\": 9, \"width\": 16}]}",
        &score);
    assert_near(score, 0, 0);
}

TEST(a_rookie_corrects_for_the_wind_as_an_end_goes_on) {
    Stage *stage =
        test_stage_from("{\"format\": 1, \"mode\": \"archery\", \"arrows\": 6, \"arrows_per_turn\": 6, "
                        "\"bows\": [\"fairground\"],"
                        "\"wind\": {\"speed\": 5, \"from\": 90}, \"stations\": [{\"distance\": 60}]}");
    double first = 0, last = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Match *match = test_match(stage, "rookie", seed);
        test_finish(match);
        const Archer *archer = &((const Archery *)match->state)->archers[0];
        first += fabs(archer->shots[0].offset.x);
        last += fabs(archer->shots[5].offset.x);
        match_free(match);
    }
    assert_between(last / first, 0, 0.7);
    stage_free(stage);
}

TEST(the_ai_leads_moving_targets_into_the_gold) {
    Stage *stage = test_stage("archery", "gallery");
    Match *match = test_match(stage, "perfect", 3);
    test_finish(match);
    const Tallies tallies = match->rules->tallies(match->state, stage->data, 0);
    assert_between(tallies_find(&tallies, "arrows")->value, 15, MAX_ARROWS);
    assert_between(tallies_find(&tallies, "bullseyes")->value / tallies_find(&tallies, "arrows")->value, 0.9,
                   1);
    match_free(match);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_never_drops_a_point_on_the_open_field),
        cmocka_unit_test(ignoring_the_wind_there_averages_under_75),
        cmocka_unit_test(the_levels_shoot_their_published_scores_in_still_air),
        cmocka_unit_test(each_bow_drifts_as_computed),
        cmocka_unit_test(a_shaft_that_touches_a_line_takes_the_higher_score),
        cmocka_unit_test(three_sets_won_end_the_match_six_nil),
        cmocka_unit_test(at_five_all_the_closer_arrow_wins),
        cmocka_unit_test(the_aim_settles_then_tires_and_can_be_steadied_briefly),
        cmocka_unit_test(letting_down_shoots_nothing_even_when_the_string_is_then_released),
        cmocka_unit_test(the_ai_lobs_only_over_an_obstacle_and_still_shoots_when_boxed_in),
        cmocka_unit_test(a_rookie_corrects_for_the_wind_as_an_end_goes_on),
        cmocka_unit_test(the_ai_leads_moving_targets_into_the_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
