// The spinning ball against textbook mechanics, and the shapes that it meets against brute force.
#include "physics/ball.h"
#include "support.h"

static const double RADIUS = 0.04;
static const Ballistics VACUUM = {.gravity = GRAVITY, .radius = 0.04};

// A long runway, and a board that is out of the way.
static const Playfield *playfield_of(double slope_deg, double hop_deg, Finish finish) {
    static Playfield playfield;
    const RunwayPlan plan = {{-20, 0}, 40, slope_deg * DEGREE, 0.3, hop_deg * DEGREE, 0.1, 4};
    const Fitting board = {.solid = {SOLID_BOX, {{0, -100, 0}, QUAT_IDENTITY}, {1, 1, 1}}};
    playfield_begin(&playfield, runway_build(plan), (Fitting){.finish = finish}, board);
    return &playfield;
}

static Flight resting(const Playfield *playfield, double x) {
    const Runway *runway = &playfield->runway;
    const Vec3 up = vec3(-runway->slope.y, runway->slope.x, 0);
    return (Flight){.position = vec3_moved(vec3(x, runway_height(runway, x), 0), up, RADIUS)};
}

static Flight after(const Playfield *playfield, Flight flight, int ticks) {
    for (int i = 0; i < ticks; i++)
        flight = ball_step(&VACUUM, playfield, flight, i * TICK_SECONDS, TICK_SECONDS).flight;
    return flight;
}

static double energy(Flight flight) {
    return GRAVITY * flight.position.y + vec3_dot(flight.velocity, flight.velocity) / 2 +
           square(RADIUS) * vec3_dot(flight.spin, flight.spin) / 5;
}

TEST(a_ball_rolls_down_a_slope_at_five_sevenths_of_g_sin_a) {
    for (int degrees = 5; degrees <= 35; degrees += 10) {
        const Playfield *playfield = playfield_of(degrees, degrees, (Finish){.grip = 0.5});
        const Flight start = resting(playfield, 0), end = after(playfield, start, TICKS_PER_SECOND);
        const double expected = 5.0 / 7 * GRAVITY * sin(degrees * DEGREE);
        assert_near(vec3_length(end.velocity), expected, 1e-6);
        assert_near(vec3_distance(end.position, start.position), expected / 2, 1e-5);
        assert_near(RADIUS * vec3_length(end.spin), expected, 1e-6);
    }
}

TEST(a_slope_too_slick_to_roll_on_is_slid_down) {
    const Playfield *playfield = playfield_of(30, 30, (Finish){.grip = 0.1});
    const Flight end = after(playfield, resting(playfield, 0), TICKS_PER_SECOND);
    assert_near(vec3_length(end.velocity), GRAVITY * (sin(30 * DEGREE) - 0.1 * cos(30 * DEGREE)), 1e-6);
}

TEST(a_skid_turns_into_a_roll_at_five_sevenths_of_its_speed) {
    const Playfield *playfield = playfield_of(0, 0, (Finish){.grip = 0.2});
    Flight flight = resting(playfield, 0);
    flight.velocity.x = 3.5;
    const int skid_ticks = (int)(2 * 3.5 / (7 * 0.2 * GRAVITY) * TICKS_PER_SECOND);
    assert_true(vec3_length(ball_slip(after(playfield, flight, skid_ticks), RADIUS, vec3(0, 1, 0))) > 1e-3);
    flight = after(playfield, flight, skid_ticks + 1);
    assert_near(vec3_length(ball_slip(flight, RADIUS, vec3(0, 1, 0))), 0, 1e-9);
    assert_near(after(playfield, flight, 100).velocity.x, 2.5, 1e-9);
}

TEST(rolling_friction_slows_a_ball_by_its_share_of_gravity) {
    const Playfield *playfield = playfield_of(0, 0, (Finish){.grip = 0.5, .rolling = 0.02});
    Flight flight = resting(playfield, 0);
    flight.velocity.x = 2;
    flight.spin.z = -2 / RADIUS;
    assert_near(after(playfield, flight, TICKS_PER_SECOND).velocity.x, 2 - 0.02 * GRAVITY, 1e-6);
}

TEST(a_dropped_ball_rises_to_the_square_of_its_restitution) {
    const Playfield *playfield = playfield_of(0, 0, (Finish){.bounce = 0.6});
    const Flight flight = after(playfield, (Flight){.position = {0, 1 + RADIUS, 0}}, 70);
    assert_near(energy(flight) / GRAVITY - RADIUS, 0.36, 1e-5);
}

TEST(a_smooth_hop_sends_the_ball_off_at_its_angle_with_all_its_energy) {
    const Playfield *playfield = playfield_of(0, 50, (Finish){0});
    for (int i = 0; i < 40; i++) {
        Flight flight = resting(playfield, 19.5);
        flight.velocity.x = 3 + 0.1 * i;
        const double before = energy(flight);
        while (flight.position.x < playfield->runway.lip.x) flight = after(playfield, flight, 1);
        const double rise = flight.position.y - playfield->runway.lip.y - RADIUS * cos(50 * DEGREE);
        const double upwards = sqrt(square(flight.velocity.y) + 2 * GRAVITY * rise);
        assert_near(atan2(upwards, flight.velocity.x) / DEGREE, 50, 0.05);
        assert_near(energy(flight) / before, 1, 0.002);
    }
}

TEST(no_bounce_adds_energy) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 5000; i++) {
        Finish finish = {.bounce = random_between(&random, 0, 1)};
        finish.grip = random_between(&random, 0, 1);
        finish.rolling = random_between(&random, 0, 0.5);
        const Playfield *playfield = playfield_of(20, 20, finish);
        Flight flight = resting(playfield, 0);
        flight.position.y += 0.002;
        flight.velocity = vec3_raised(vec3_scale(random_in_ball(&random), 3), -6);
        flight.spin = vec3_scale(random_in_ball(&random), 200);
        const BallStep step = ball_step(&VACUUM, playfield, flight, 0, TICK_SECONDS);
        assert_int_equal(step.knock.part, PART_RUNWAY);
        assert_between(energy(step.flight) - energy(flight), -INFINITY, 1e-4);
    }
}

// Nathan's fit: CL = S / (0.4 + 2.32 S), with S = r omega / v.
TEST(backspin_lifts_by_the_published_coefficient) {
    const double mass = 0.145, radius = 0.0366, speed = 30, spin = 200, ratio = radius * spin / speed;
    const Ballistics ballistics = ball_ballistics(mass, radius, 0.35, (Wind){0});
    const double per_coefficient = 0.5 * 1.225 * PI * square(radius) * square(speed) / mass;
    const Vec3 acceleration = flight_acceleration(&ballistics, vec3(speed, 0, 0), vec3(0, 0, spin));
    assert_near(acceleration.y + GRAVITY, per_coefficient * ratio / (0.4 + 2.32 * ratio), 1e-9);
    assert_near(acceleration.x, -per_coefficient * 0.35, 1e-9);
}

// The least distance to a fine mesh of points on a shell.
static double brute_distance(const Solid *shell, double half_angle, Vec3 place) {
    double least = INFINITY;
    for (int round = -100; round <= 100; round++)
        for (int up = 0; up <= 40; up++) {
            const double angle = half_angle * round / 100, share = up / 40.0;
            const double radius =
                shell->kind == SOLID_BAND ? shell->half.x : lerp(shell->half.z, shell->half.x, share);
            const Vec3 point =
                vec3(-radius * cos(angle), (2 * share - 1) * shell->half.y, radius * sin(angle));
            least = lesser(least, vec3_distance(place, pose_apply(shell->pose, point)));
        }
    return least;
}

TEST(shells_are_as_far_as_their_nearest_point_and_inside_their_extent) {
    const Pose pose = {{1, 2, 3}, quat_heading(0.4, 0.7, 0.2)};
    const Solid shells[] = {{SOLID_FUNNEL, pose, {0.3, 0.1, 0.1}}, solid_band(pose, 0.3, 0.1, 1.2)};
    Random random = random_stream(2, 0);
    for (int i = 0; i < 200; i++) {
        const Solid *shell = &shells[i % 2];
        const Vec3 place = vec3_moved(pose.at, random_in_ball(&random), 0.6);
        const Proximity near = solid_proximity(shell, place);
        assert_between(brute_distance(shell, i % 2 ? 1.2 : PI, place) - near.distance, -1e-12, 0.005);
        const Vec3 foot = vec3_moved(place, near.normal, -near.distance);
        const Vec3 out = vec3_sub(foot, pose.at), extent = solid_extent(shell);
        assert_near(solid_proximity(shell, foot).distance, 0, 1e-9);
        assert_true(fabs(out.x) <= extent.x && fabs(out.y) <= extent.y && fabs(out.z) <= extent.z);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_rolls_down_a_slope_at_five_sevenths_of_g_sin_a),
        cmocka_unit_test(a_slope_too_slick_to_roll_on_is_slid_down),
        cmocka_unit_test(a_skid_turns_into_a_roll_at_five_sevenths_of_its_speed),
        cmocka_unit_test(rolling_friction_slows_a_ball_by_its_share_of_gravity),
        cmocka_unit_test(a_dropped_ball_rises_to_the_square_of_its_restitution),
        cmocka_unit_test(a_smooth_hop_sends_the_ball_off_at_its_angle_with_all_its_energy),
        cmocka_unit_test(no_bounce_adds_energy),
        cmocka_unit_test(backspin_lifts_by_the_published_coefficient),
        cmocka_unit_test(shells_are_as_far_as_their_nearest_point_and_inside_their_extent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
