#include "core/fields.h"
#include "match/pacer.h"
#include "scene/coach.h"
#include "support.h"

TEST(the_simulations_own_functions_agree_with_libm) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 100000; i++) {
        const double x = random_between(&random, -1000, 1000), y = random_between(&random, -1000, 1000);
        assert_near(sim_sin(x), sin(x), 1e-12);
        assert_near(sim_cos(x), cos(x), 1e-12);
        assert_near(sim_atan2(y, x), atan2(y, x), 1e-12);
        assert_near(sim_asin(x / 1000), asin(x / 1000), 1e-12);
        assert_near(sim_exp(x / 20) / exp(x / 20), 1, 1e-12);
        assert_near(sim_log(exp(x / 20)), x / 20, 1e-12);
        assert_near(sim_pow(fabs(x) + 1e-3, y / 500) / pow(fabs(x) + 1e-3, y / 500), 1, 1e-12);
    }
}

TEST(normal_draws_have_the_moments_of_a_gaussian) {
    enum { DRAWS = 200000 };
    Random random = random_stream(2, 0);
    double moments[5] = {0};
    for (int i = 0; i < DRAWS; i++) {
        const double x = random_normal(&random);
        for (int power = 1; power <= 4; power++) moments[power] += pow(x, power) / DRAWS;
    }
    assert_near(moments[1], 0, 0.01);
    assert_near(moments[2], 1, 0.01);
    assert_near(moments[4], 3, 0.07);
}

TEST(a_heading_turns_x_to_its_bearing_and_elevation) {
    const Vec3 ahead = quat_rotate(quat_heading(PI / 2, PI / 6, 1), vec3(1, 0, 0));
    assert_near(vec3_distance(ahead, vec3(0, 0.5, sqrt(0.75))), 0, 1e-12);
    assert_near(quat_rotate(quat_heading(0, 0, PI / 2), vec3(0, 1, 0)).z, 1, 1e-12);
}

TEST(fields_are_named_by_path_and_checked_against_their_range) {
    struct {
        Vec3 places[2];
    } state = {0};
    Fields fields = fields_begin(&state);
    for (int i = 0; i < 2; i++) {
        fields_enter(&fields, "boats", i);
        fields_vec3(&fields, "at", &state.places[i], 10);
        fields_leave(&fields);
    }
    assert_int_equal(fields_find_illegal(&fields, &state), -1);
    state.places[1].y = NAN;
    const Line name = fields_name(&fields, fields_find_illegal(&fields, &state));
    assert_string_equal(name.text, "boats[1].at.y");
    fields_free(&fields);
}

TEST(a_suspend_does_not_make_the_game_race_to_catch_up) {
    Pacer pacer = {0};
    assert_between(pacer_advance(&pacer, 3600, 1), 1, 0.1 * TICKS_PER_SECOND);
    assert_int_equal(pacer_advance(&pacer, -5, 1), 0);
}

TEST(long_text_is_cut_between_characters) {
    Line line = {0};
    for (int i = 0; i < 100; i++) line = line_of("%s风", line.text);
    size_t length = 0;
    while (line.text[length]) length++;
    assert_int_equal(length % 3, 0);
}

TEST(the_coach_blames_the_wind_for_unallowed_drift_and_the_hand_for_sway) {
    const Diagnosis found = coach_diagnose(
        (Reflight){.as_shot = {0.35, -0.1}, .without_hand = {0.3, -0.08}, .without_wind = {-0.2, -0.08}});
    assert_near(vec2_length(vec2_sub(found.wind, vec2(0.3, 0))), 0, 1e-9);
    assert_near(vec2_length(vec2_sub(found.range, vec2(0, -0.08))), 0, 1e-9);
    assert_near(vec2_length(vec2_sub(found.hand, vec2(0.05, -0.02))), 0, 1e-9);
    assert_near(vec2_length(coach_diagnose(
                                (Reflight){.as_shot = {1, 1}, .without_hand = {1, 1}, .without_wind = {1, 1}})
                                .wind),
                0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulations_own_functions_agree_with_libm),
        cmocka_unit_test(normal_draws_have_the_moments_of_a_gaussian),
        cmocka_unit_test(a_heading_turns_x_to_its_bearing_and_elevation),
        cmocka_unit_test(fields_are_named_by_path_and_checked_against_their_range),
        cmocka_unit_test(a_suspend_does_not_make_the_game_race_to_catch_up),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(the_coach_blames_the_wind_for_unallowed_drift_and_the_hand_for_sway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
