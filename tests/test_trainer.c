#include <string.h>

#include "ai/trainer.h"
#include "store/weights.h"
#include "support.h"

// Throw at the angle that carries a vacuum shot a given share of its greatest range: asin(share) / 2.
static double throw_for_range(void *scratch, const void *stage, uint64_t scenario, Actor *actor) {
    Random random = {scenario};
    const double share = random_between(&random, 0, 0.9);
    double angle = 0;
    actor_decide(actor, &share, &angle);
    const double score = 1 - fabs(sin(2 * clamp(angle, -0.5, PI / 4)) - share);
    actor_reward(actor, score);
    return score;
}

static const Curriculum RANGES = {{1, 8, 1},
                                  .rounds = 300,
                                  .scenarios = 16,
                                  .tries = 6,
                                  .exploration = {0.01, 0.2},
                                  .learning_rate = 0.01,
                                  .episode = throw_for_range};

TEST(backpropagation_agrees_with_finite_differences) {
    static Network network = {.shape = {3, 5, 2}};
    static double gradient[NETWORK_MOST_WEIGHTS];
    Random random = {1};
    for (int i = 0; i < network_weight_count(network.shape); i++) network.weights[i] = random_normal(&random);
    const double inputs[] = {0.3, -1.2, 0.7};
    Activity activity;
    const double before = network_run(&network, inputs, &activity)[1];
    network_backpropagate(&network, &activity, (double[]){0, 1}, gradient);
    for (int i = 0; i < network_weight_count(network.shape); i++) {
        network.weights[i] += 1e-7;
        assert_near((network_run(&network, inputs, &activity)[1] - before) / 1e-7, gradient[i], 1e-5);
        network.weights[i] -= 1e-7;
    }
}

TEST(a_policy_learns_the_range_formula_the_same_on_any_number_of_threads) {
    static Network alone, shared;
    trainer_run(&RANGES, NULL, (Training){.seed = 3, .threads = 1}, &alone);
    trainer_run(&RANGES, NULL, (Training){.seed = 3, .threads = 3}, &shared);
    assert_memory_equal(alone.weights, shared.weights, sizeof alone.weights);
    Activity activity;
    for (int tenths = 1; tenths <= 8; tenths++)
        assert_near(network_run(&alone, (double[]){tenths / 10.0}, &activity)[0], asin(tenths / 10.0) / 2,
                    0.02);
}

TEST(weights_come_back_from_their_file_and_the_wrong_file_is_named) {
    static Network saved = {.shape = {2, 3, 1}, .weights = {0.5, -1.25}}, loaded;
    const Path path = test_path("weights.json");
    Error error;
    assert_true(weights_save(&saved, "moto", path.text, &error) &&
                weights_load(&loaded, "moto", saved.shape, path.text, &error));
    assert_memory_equal(saved.weights, loaded.weights, sizeof saved.weights);
    assert_false(weights_load(&loaded, "skeeball", saved.shape, path.text, &error));
    assert_non_null(strstr(error.text, "weights.json: mode: expected one of skeeball"));
    assert_false(weights_load(&loaded, "moto", (NetworkShape){2, 4, 1}, path.text, &error));
    assert_non_null(strstr(error.text, "hidden: expected"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backpropagation_agrees_with_finite_differences),
        cmocka_unit_test(a_policy_learns_the_range_formula_the_same_on_any_number_of_threads),
        cmocka_unit_test(weights_come_back_from_their_file_and_the_wrong_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
