#include "ai/aim.h"
#include "support.h"

// Written apart from the game's flight: the midpoint rule, extrapolated from two step sizes.
static Vec3 midpoint_flight(const AimProblem *problem, Vec3 launch, double seconds, int steps) {
    const Ballistics *air = &problem->ballistics;
    const double h = seconds / steps;
    Vec3 position = problem->origin, velocity = vec3_add(launch, problem->carried);
    for (int i = 0; i < steps; i++) {
        Vec3 u = vec3_sub(velocity, air->wind.mean);
        const Vec3 half =
            vec3_raised(vec3_moved(velocity, u, -air->drag * vec3_length(u) * h / 2), -air->gravity * h / 2);
        u = vec3_sub(half, air->wind.mean);
        position = vec3_moved(position, half, h);
        velocity = vec3_raised(vec3_moved(velocity, u, -air->drag * vec3_length(u) * h), -air->gravity * h);
    }
    return position;
}

static Vec3 true_flight(const AimProblem *problem, Vec3 launch, double seconds) {
    const int steps =
        400 + (int)(60 * seconds *
                    (problem->ballistics.drag * problem->speed + sqrt(10 * problem->ballistics.drag)));
    return vec3_lerp(midpoint_flight(problem, launch, seconds, steps),
                     midpoint_flight(problem, launch, seconds, 2 * steps), 4.0 / 3);
}

static double miss_of(const AimProblem *problem, Aim aim) {
    assert_true(aim.reachable);
    return vec3_distance(true_flight(problem, aim.velocity, aim.seconds),
                         vec3_moved(problem->target, problem->target_velocity, aim.seconds));
}

// Computed, and checked by substitution. Angles are from +X.
static const struct {
    double speed, gravity, x, y, degrees[2], seconds[2];
} VACUUM[] = {
    {50, 9.81, 100, 0, {11.551958535, 78.448041465}, {2.041350608, 9.987191696}},
    {50, 9.81, 100, 20, {23.411759570, 77.898172904}, {2.179425345, 9.539720725}},
    {50, 9.81, 100, -20, {-0.217560832, 78.907628358}, {2.000014418, 10.395479621}},
    {50, 9.81, 10, -50, {-77.658546115, 88.968478589}, {0.935728420, 11.109585161}},
    {50, 9.81, 10, 100, {85.826607474, 88.462799389}, {2.748194670, 7.455455496}},
    {50, 9.81, 254, 0, {42.670582670, 47.329417330}, {6.909095350, 7.495032470}},
    {50, 9.81, 255, 0, {0, 0}, {0, 0}},
    {50, 9.81, 280, -50, {27.404614318, 52.470714027}, {6.307881003, 9.192883518}},
    {50, 9.81, 240, 50, {0, 0}, {0, 0}},
    {50, 9.81, -100, 20, {156.588240430, 102.101827096}, {2.179425345, 9.539720725}},
    {50, 9.81, 0, 20, {90, 90}, {0.417063725, 9.776616193}},
    {50, 9.81, 0, -20, {-90, 90}, {0.385426865, 10.579106784}},
    {50, 9.81, 0, 0, {-90, 90}, {0.000000000, 10.193679918}},
    {50, 9.81, 0, 130, {0, 0}, {0, 0}},
    {10, 10, 10, 0, {45.000000000, 45.000000000}, {1.414213562, 1.414213562}},
    {20, 10, 20, 15, {63.434948823, 63.434948823}, {2.236067977, 2.236067977}},
    {20, 10, 80, -60, {26.565051177, 26.565051177}, {4.472135955, 4.472135955}},
    {30, 9.8, 30, -1.5, {6.589188013, 80.548406760}, {1.006649486, 6.089604521}},
    {30, 9.8, 50, -1.5, {14.613257013, 73.668384985}, {1.722384387, 5.927058160}},
    {30, 9.8, 80, -1.5, {28.689417850, 60.236412152}, {3.039854936, 5.371769576}},
    {80, 9.8, 30, -1.5, {-1.547439779, 88.685034553}, {0.375136809, 16.340964448}},
    {80, 9.8, 80, -1.5, {2.439966593, 86.485863409}, {1.000907446, 16.314595644}},
    {800, 9.81, 10, 0, {0.004391184, 89.995608816}, {0.012500000, 163.098878216}},
    {800, 9.81, 20000, 0, {8.926096185, 81.073903815}, {25.306479223, 161.123636817}},
};

TEST(the_closed_form_matches_the_vacuum_table) {
    for (int i = 0; i < COUNT(VACUUM); i++)
        for (Arc arc = ARC_LOW; arc <= ARC_HIGH; arc++) {
            const AimProblem problem = {.ballistics.gravity = VACUUM[i].gravity,
                                        .target = {VACUUM[i].x, VACUUM[i].y, 0},
                                        .speed = VACUUM[i].speed};
            const Aim aim = aim_solve(&problem, arc);
            assert_int_equal(aim.reachable, VACUUM[i].seconds[ARC_HIGH] > 0);
            assert_near(atan2(aim.velocity.y, aim.velocity.x) / DEGREE, VACUUM[i].degrees[arc], 1e-6);
            assert_near(aim.seconds, VACUUM[i].seconds[arc], 1e-6);
        }
}

TEST(a_vacuum_landing_has_the_textbook_range) {
    Vec3 offset;
    double seconds = 0;
    assert_true(aim_vacuum_landing(vec3_scale(vec3_heading(0, 30 * DEGREE), 20), 10, 0, &offset, &seconds));
    assert_near(offset.x, 20 * 20 * sin(60 * DEGREE) / 10, 1e-9);
    assert_near(seconds, 2, 1e-9);
    assert_false(aim_vacuum_landing(vec3(5, 10, 0), 10, 5.01, &offset, &seconds));
}

// A target is put where a random shot ends, so it can be hit, and one intercept's time is known.
static void hold_against_known_shots(uint64_t seed, int count, Interval drag, double rivals) {
    Random random = random_stream(seed, 0);
    for (int i = 0; i < count; i++) {
        AimProblem problem = {.ballistics.gravity = GRAVITY,
                              .speed = exp(random_between(&random, log(5), log(400)))};
        problem.ballistics.drag = i % 16 ? exp(random_between(&random, log(drag.low), log(drag.high))) : 0;
        problem.ballistics.wind.mean =
            vec3_scale(random_in_ball(&random), lesser(rivals * problem.speed, 25));
        problem.target_velocity = vec3_scale(random_in_ball(&random), lesser(rivals * problem.speed, 40));
        if (i % 2) problem.target_velocity.y = problem.ballistics.wind.mean.y = 0;
        if (i % 3 == 0) problem.carried = vec3_scale(random_in_ball(&random), rivals * problem.speed / 2);
        const Vec3 launch = vec3_scale(vec3_unit(random_in_ball(&random)), problem.speed);
        const double known = exp(random_between(&random, log(0.02), log(20)));
        problem.target = vec3_moved(true_flight(&problem, launch, known), problem.target_velocity, -known);
        for (Arc arc = ARC_LOW; arc <= ARC_HIGH; arc++) {
            const Aim aim = aim_solve(&problem, arc);
            expect(aim.reachable, "case %d, arc %d is said to be out of reach", i, arc);
            expect(miss_of(&problem, aim) < 0.003, "case %d, arc %d misses by %g", i, arc,
                   miss_of(&problem, aim));
            expect((arc == ARC_LOW ? aim.seconds - known : known - aim.seconds) < 0.01,
                   "case %d, arc %d takes %g s, not %g", i, arc, aim.seconds, known);
            assert_near(vec3_length(aim.velocity), problem.speed, 1e-9);
        }
    }
}

TEST(whatever_can_be_hit_is_hit_earliest_and_latest) {
    hold_against_known_shots(1, 1200, (Interval){1e-5, 0.01}, 0.15);
}
TEST(so_too_with_heavy_drag_gales_and_fast_targets) {
    hold_against_known_shots(2, 400, (Interval){1e-3, 0.1}, 1.2);
}

TEST(the_edge_of_the_range_is_found_to_a_centimetre) {
    AimProblem problem = {.ballistics = {.gravity = GRAVITY, .drag = 0.008, .wind.mean = {-3, 0, 0}},
                          .speed = 60};
    double farthest = 0;
    for (int tenths = 250; tenths < 450; tenths++) {
        const Vec3 launch = vec3_scale(vec3_heading(0, tenths * DEGREE / 10), 60);
        Interval seconds = {1, 12};
        for (int i = 0; i < 30; i++) {
            const double middle = (seconds.low + seconds.high) / 2;
            *(midpoint_flight(&problem, launch, middle, 300).y > 0 ? &seconds.low : &seconds.high) = middle;
        }
        farthest = greater(farthest, true_flight(&problem, launch, seconds.low).x);
    }
    problem.target.x = farthest - 0.01;
    assert_between(miss_of(&problem, aim_solve(&problem, ARC_LOW)), 0, 0.002);
    assert_between(miss_of(&problem, aim_solve(&problem, ARC_HIGH)), 0, 0.002);
    problem.target.x = farthest + 0.01;
    assert_false(aim_solve(&problem, ARC_LOW).reachable);
}

TEST(through_shear_and_lift_the_answer_holds_in_real_flight) {
    Random random = random_stream(4, 0);
    for (int i = 0; i < 200; i++) {
        AimProblem problem = {.ballistics = {GRAVITY, 0.003, i % 2 ? 0.006 : 0, 0.04, {.shear = true}},
                              .origin = {0, 1.5, 0},
                              .speed = 60};
        problem.ballistics.wind.mean = vec3_scale(vec3_flat(random_in_ball(&random)), 10);
        problem.spin = vec3_scale(random_in_ball(&random), 60);
        problem.target = vec3_add(vec3(70, 3, 0), vec3_times(random_in_ball(&random), vec3(45, 3, 20)));
        const Aim aim = aim_solve(&problem, i % 4 < 2 ? ARC_LOW : ARC_HIGH);
        assert_true(aim.reachable);
        const int steps = (int)(aim.seconds * TICKS_PER_SECOND) + 1;
        Flight flight = {problem.origin, aim.velocity, problem.spin};
        for (int step = 0; step < steps; step++)
            flight = flight_step(&problem.ballistics, flight, 0, aim.seconds / steps);
        assert_between(vec3_distance(flight.position, problem.target), 0, 0.005);
    }
}

// Without drag the least speed squared is g (y + r).
TEST(the_least_speed_matches_the_formula_and_is_the_edge_of_reach) {
    AimProblem problem = {.ballistics.gravity = GRAVITY, .target = {40, 30, 0}, .speed = 100};
    assert_near(vec3_length(aim_least_speed(&problem).velocity), sqrt(GRAVITY * 80), 1e-6);
    problem.ballistics.drag = 0.006;
    problem.ballistics.wind.mean = vec3(-4, 0, 3);
    const Aim least = aim_least_speed(&problem);
    assert_between(miss_of(&problem, least), 0, 0.002);
    problem.speed = 0.999 * vec3_length(least.velocity);
    assert_false(aim_solve(&problem, ARC_LOW).reachable);
    assert_false(aim_least_speed(&problem).reachable);
}

// Without drag, v^2 = g x^2 / (2 cos^2 a (x tan a - y)).
TEST(a_ramps_speed_matches_the_formula) {
    const double angle = 20 * DEGREE;
    AimProblem problem = {.ballistics.gravity = GRAVITY, .target = {30, -2, 0}, .speed = 60};
    assert_near(vec3_length(aim_at_elevation(&problem, angle).velocity),
                sqrt(GRAVITY * 900 / (2 * square(cos(angle)) * (30 * tan(angle) + 2))), 1e-3);
    problem.ballistics.drag = 0.004;
    const Aim aim = aim_at_elevation(&problem, angle);
    assert_between(miss_of(&problem, aim), 0, 0.002);
    assert_near(vec3_elevation(aim.velocity), angle, 1e-4);
    problem.target.y = 11; // above the line of the ramp
    assert_false(aim_at_elevation(&problem, angle).reachable);
}

TEST(extreme_problems_give_finite_answers) {
    static const double SPEEDS[] = {0.001, 1, 10000}, DRAGS[] = {0, 1e-12, 1}, GRAVITIES[] = {0, GRAVITY},
                        PLACES[] = {0, 1e-9, -3, 1e7};
    for (int i = 0; i < 3 * 3 * 2 * 4 * 2; i++) {
        const double place = PLACES[i / 18 % 4];
        const int drift = i / 72;
        const AimProblem problem = {.ballistics = {GRAVITIES[i / 9 % 2], DRAGS[i / 3 % 3]},
                                    .target = {place, place, 0},
                                    .target_velocity = {drift, 0, 0},
                                    .speed = SPEEDS[i % 3]};
        const Aim aim = aim_solve(&problem, i % 5 % 2 ? ARC_LOW : ARC_HIGH);
        expect(isfinite(vec3_length(aim.velocity)) && isfinite(aim.seconds), "case %d", i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_closed_form_matches_the_vacuum_table),
        cmocka_unit_test(a_vacuum_landing_has_the_textbook_range),
        cmocka_unit_test(whatever_can_be_hit_is_hit_earliest_and_latest),
        cmocka_unit_test(so_too_with_heavy_drag_gales_and_fast_targets),
        cmocka_unit_test(the_edge_of_the_range_is_found_to_a_centimetre),
        cmocka_unit_test(through_shear_and_lift_the_answer_holds_in_real_flight),
        cmocka_unit_test(the_least_speed_matches_the_formula_and_is_the_edge_of_reach),
        cmocka_unit_test(a_ramps_speed_matches_the_formula),
        cmocka_unit_test(extreme_problems_give_finite_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
