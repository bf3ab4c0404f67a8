// The figures of the practice panel, against each other and against plain Monte Carlo in the steps of play.
#include "driver.h"
#include "modes/skeeball/ai.h"
#include "modes/skeeball/view/booth.h"
#include "support.h"

static double measure_mean_score(const Alley *alley, Throw aim, Slip deviation) {
    constexpr int SAMPLE_COUNT = 2000;
    const Conditions calm = roll_conditions(alley, (Wind){}, 0);
    Random random = random_stream(3, 0);
    double sum = 0;
    for (int i = 0, cost = 0; i < SAMPLE_COUNT; i++) {
        const double direction = deviation.direction * random_normal(&random);
        const Slip slip = {direction, deviation.speed * random_normal(&random)};
        sum += outcome_value(alley, roll_get_exact_outcome(&calm, throw_slipped(alley, aim, slip), &cost));
    }
    return sum / SAMPLE_COUNT;
}

static void assert_readouts_agree(const char *stage_id) {
    constexpr int PLANNING_FRAME_COUNT = 700;
    constexpr double TOLERANCE_POINTS = 4;
    const Driver driver = driver_launch(DEVICE_KEYS, "advice",
                                        line_of("practice skeeball --wind 0@0 --stage %s", stage_id).text);
    driver_frames(&driver, PLANNING_FRAME_COUNT);
    const Adviser *const adviser = &((const Booth *)driver.app->session.view_memory)->adviser;
    const Alley *const alley = driver.app->session.match->stage;
    const Skeeball *const game = driver.app->session.match->state;
    const Slip deviation = roller_ability(LEVEL_CLUB).deviation;
    const Plan *const advice = &adviser->advice;
    assert_true(adviser->advised);
    const double advice_score = skee_get_expected_score(alley, &advice->chances);
    assert_between(alley->holes[advice->hole].value * advice->chances.of[1 + advice->hole], 1, advice_score);
    assert_between(adviser->aim_score, 0, advice_score);
    assert_near(advice_score, measure_mean_score(alley, advice->throw, deviation), TOLERANCE_POINTS);
    assert_near(adviser->aim_score, measure_mean_score(alley, game->hand.aim, deviation), TOLERANCE_POINTS);
    app_close(driver.app);
}

TEST(the_expected_scores_of_the_aim_and_of_the_advice_are_true_and_in_order) {
    assert_readouts_agree("classic");
    assert_readouts_agree("long-lane");
    assert_readouts_agree("bank-shot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expected_scores_of_the_aim_and_of_the_advice_are_true_and_in_order)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
