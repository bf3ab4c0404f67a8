// The angle solver over the whole range that `windage aim` accepts: correct answers, in bounded work.
#include "aim_reference.h"
#include "support.h"

// A step takes under 0.15 microseconds on the machine of docs/physics.md, so this is under half a second.
static constexpr int MAX_STEP_COUNT = 3'000'000;

// Solves problem, and checks the work and that any answer hits: within 1 mm, plus 1e-9 of the path's length.
static Aim solve_and_check(const AimProblem *problem, Arc arc, int case_index) {
    const Aim aim = aim_solve(problem, arc);
    expect(aim.steps <= MAX_STEP_COUNT, "case %d, arc %d takes %d steps", case_index, arc, aim.steps);
    if (!aim.reachable) return aim;
    const Ballistics *air = &problem->ballistics;
    const double fall_speed = lesser(air->gravity * aim.seconds, sqrt(air->gravity / (air->drag + 1e-30)));
    const double miss = measure_miss(problem, &aim);
    expect(miss < 0.001 + 1e-9 * (problem->speed + fall_speed) * aim.seconds,
           "case %d, arc %d misses by %g m", case_index, arc, miss);
    assert_near(vec3_length(aim.velocity) / problem->speed, 1, 1e-6);
    return aim;
}

TEST(a_target_that_outruns_a_shot_in_the_densest_air_is_rejected_quickly) {
    const AimProblem problem = {.ballistics = {.gravity = 300, .drag = 1, .wind.mean = {200, 200, 200}},
                                .target = {1e7, 1e7, 1e7},
                                .target_velocity = {-1e4, -1e4, -1e4},
                                .speed = 1e4,
                                .tolerance = COMMAND_LINE_TOLERANCE};
    // The target stays on the line x = y = z, and the shot falls away from it at 17 m/s.
    assert_false(solve_and_check(&problem, ARC_LOW, 0).reachable);
    assert_false(solve_and_check(&problem, ARC_HIGH, 0).reachable);
}

TEST(corners_of_the_limits_take_bounded_work) {
    static const double DRAGS[] = {0, 1e-9, 1e-5, 1};
    for (int i = 0; i < 64 * COUNT(DRAGS); i++) {
        const double wind = i & 1 ? MAX_WIND : 0, target_speed = i & 2 ? -MAX_SPEED : 0;
        const double distance = i & 4 ? MAX_COORDINATE : 1, height = i & 8 ? distance : -distance;
        const AimProblem problem = {.ballistics = {.gravity = i & 16 ? MAX_GRAVITY : 0,
                                                   .drag = DRAGS[i / 64],
                                                   .wind.mean = {wind, wind, wind}},
                                    .target = {distance, height, distance},
                                    .target_velocity = {target_speed, target_speed, target_speed},
                                    .speed = i & 32 ? MAX_SPEED : 0.001,
                                    .tolerance = COMMAND_LINE_TOLERANCE};
        solve_and_check(&problem, ARC_LOW, i);
        solve_and_check(&problem, ARC_HIGH, i);
    }
}

TEST(random_problems_take_bounded_work) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 150; i++) {
        const AimProblem problem = draw_problem(&random);
        solve_and_check(&problem, i % 2 ? ARC_HIGH : ARC_LOW, i);
    }
}

// The time of an intercept is defined only to the time in which the shot covers the tolerance.
TEST(every_reachable_target_is_hit_earliest_and_latest) {
    Random random = random_stream(2, 0);
    for (int i = 0; i < 300; i++) {
        double intercept_s = 0;
        const AimProblem problem = draw_reachable_problem(&random, &intercept_s);
        const double margin_s = 0.001 * intercept_s + 0.0001 + COMMAND_LINE_TOLERANCE / problem.speed;
        for (Arc arc = ARC_LOW; arc <= ARC_HIGH; arc++) {
            const Aim aim = solve_and_check(&problem, arc, i);
            expect(aim.reachable, "case %d, arc %d is reported unreachable", i, arc);
            expect((arc == ARC_LOW ? aim.seconds - intercept_s : intercept_s - aim.seconds) < margin_s,
                   "case %d, arc %d takes %g s, and %g s also hits", i, arc, aim.seconds, intercept_s);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_that_outruns_a_shot_in_the_densest_air_is_rejected_quickly),
        cmocka_unit_test(corners_of_the_limits_take_bounded_work),
        cmocka_unit_test(random_problems_take_bounded_work),
        cmocka_unit_test(every_reachable_target_is_hit_earliest_and_latest),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
