#include "physics/flight.h"
#include "physics/solid.h"
#include "physics/volley.h"
#include "support.h"

static Flight flown(const Ballistics *air, Flight flight, int ticks) {
    for (int i = 0; i < ticks; i++) flight = flight_step(air, flight, i * TICK_SECONDS, TICK_SECONDS);
    return flight;
}

static double above_ground(const void *world, Vec3 place, double seconds) { return place.y + 1e-9; }

// NASA NESC atmospheric check case 10, which constant air density matches to 0.2%.
TEST(a_sphere_follows_nasas_check_case) {
    const Ballistics air = {.gravity = 9.7803, .drag = 7.656e-5};
    const Flight launch = {.velocity = {304.8, 304.8, 0}};
    assert_near(flown(&air, launch, 120).position.x / 299.936, 1, 0.002);
    assert_near(flown(&air, launch, 120).position.y / 295.118, 1, 0.002);
    assert_near(flown(&air, launch, 360).position.x / 873.497, 1, 0.002);
    assert_near(flown(&air, launch, 360).position.y / 830.937, 1, 0.002);
}

// The figures come from a separate fine integration.
TEST(the_moment_of_impact_is_found_inside_a_step) {
    const Ballistics air = {.gravity = GRAVITY, .drag = 0.0118124};
    Swept swept = {.flight.velocity = vec3_scale(vec3_heading(0, 65 * DEGREE), 50)};
    double seconds = 0, top = 0;
    while (!swept.struck) {
        swept = flight_sweep(&air, swept.flight, seconds, TICK_SECONDS,
                             &(Surroundings){.clearance = above_ground});
        seconds += swept.seconds;
        top = greater(top, swept.flight.position.y);
    }
    assert_near(swept.flight.position.x, 64.085, 0.001);
    assert_near(swept.flight.position.y, 0, 1e-6);
    assert_near(seconds, 6.336, 0.001);
    assert_near(top, 49.406, 0.001);
}

TEST(a_dropped_body_reaches_terminal_speed_and_the_winds_velocity) {
    const Ballistics air = {.gravity = GRAVITY, .drag = 0.05, .wind.mean = {3, 0, -4}};
    const Vec3 velocity = flown(&air, (Flight){0}, 40 * TICKS_PER_SECOND).velocity;
    assert_near(vec3_distance(velocity, vec3(3, -sqrt(GRAVITY / 0.05), -4)), 0, 1e-6);
}

TEST(backspin_lifts_by_nathans_coefficient) {
    const Ballistics air = {.lift = 0.02, .radius = 0.04};
    const double ratio = 0.04 * 100 / 20;
    const Vec3 lift = flight_acceleration(&air, vec3(20, 0, 0), vec3(0, 0, 100));
    assert_near(vec3_distance(lift, vec3(0, 0.02 * ratio / (0.4 + 2.32 * ratio) * 20 * 20, 0)), 0, 1e-12);
}

TEST(a_volley_has_the_same_bits_as_its_flights_flown_singly) {
    static Volley volley;
    static Flight singles[VOLLEY_SIZE];
    Random random = random_stream(6, 0);
    for (int i = 0; i < VOLLEY_SIZE; i++) {
        const Flight launch = {.velocity = vec3_scale(random_in_ball(&random), 90)};
        const Ballistics air = {
            .gravity = GRAVITY, .drag = 0.008, .wind.mean = vec3_scale(random_in_ball(&random), 9)};
        volley_launch(&volley, i, launch.position, launch.velocity, air.wind.mean);
        singles[i] = flown(&air, launch, 50);
    }
    volley_fly(&volley, GRAVITY, 0.008, TICK_SECONDS, 50);
    for (int i = 0; i < VOLLEY_SIZE; i++) {
        const Flight flight = volley_flight(&volley, i);
        assert_memory_equal(&flight, &singles[i], sizeof flight);
    }
}

static double to_solid(const void *solid, Vec3 place, double seconds) {
    return solid_proximity(solid, place).distance;
}

TEST(no_shot_passes_through_a_thin_wall) {
    Random random = random_stream(3, 0);
    const Solid wall = {SOLID_BOX, {{10, 0, 0}, quat_heading(0.3, 0.2, 0)}, {0.004, 50, 50}};
    for (int i = 0; i < 3000; i++) {
        Swept swept = {.flight.velocity = vec3_moved(vec3(300, 0, 0), random_in_ball(&random), 150)};
        for (int tick = 0; tick < 60 && !swept.struck; tick++)
            swept = flight_sweep(&(Ballistics){.gravity = GRAVITY}, swept.flight, 0, TICK_SECONDS,
                                 &(Surroundings){to_solid, &wall, 0});
        assert_true(swept.struck);
        assert_near(pose_local(wall.pose, swept.flight.position).x, -0.004, 1e-6);
    }
}

TEST(wind_grows_with_the_seventh_root_of_height) {
    const Wind wind = {.mean = {4, 0, 0}, .shear = true, .ground = 5};
    assert_near(wind_at(&wind, vec3(0, 5 + 128 * WIND_REFERENCE_HEIGHT, 0), 0).x, 8, 1e-9);
}

// Dryden's figures near the ground: deviations of 0.2 and 0.1 of the mean.
TEST(gusts_are_smooth_and_have_drydens_deviations) {
    enum { SAMPLES = 40000 };
    const Wind wind = {.mean = {3, 0, 4}, .gusts = 1, .seed = 9};
    Vec3 sum = {0}, squares = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const Vec3 gust = vec3_sub(wind_at(&wind, vec3(0, 2, 0), 3.7 * i), wind.mean);
        sum = vec3_moved(sum, gust, 1.0 / SAMPLES);
        squares = vec3_moved(squares, vec3_times(gust, gust), 1.0 / SAMPLES);
        assert_between(
            vec3_distance(wind_at(&wind, vec3(0, 2, 0), 3.7 * i + TICK_SECONDS), vec3_add(gust, wind.mean)),
            0, 0.03);
    }
    assert_near(vec3_length(sum), 0, 0.04);
    assert_near(sqrt(squares.x), 1, 0.04);
    assert_near(sqrt(squares.y), 0.5, 0.02);
    assert_near(sqrt(squares.z), 1, 0.04);
}

static double slope(const void *context, Vec2 place) { return 0.5 * place.x - 0.25 * place.y; }

TEST(terrain_gives_back_a_plane_exactly) {
    static Terrain terrain;
    terrain_build(&terrain, vec2(-8, -8), vec2(8, 8), 2, slope, NULL);
    const Vec3 place = {1.3, 5, -2.9}, normal = vec3_unit(vec3(-0.5, 1, 0.25));
    assert_near(terrain_height(&terrain, place), 0.65 + 0.725, 1e-9);
    assert_near(vec3_distance(terrain_normal(&terrain, place), normal), 0, 1e-9);
    assert_near(terrain_clearance(&terrain, place), vec3_dot(place, normal), 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sphere_follows_nasas_check_case),
        cmocka_unit_test(the_moment_of_impact_is_found_inside_a_step),
        cmocka_unit_test(a_dropped_body_reaches_terminal_speed_and_the_winds_velocity),
        cmocka_unit_test(backspin_lifts_by_nathans_coefficient),
        cmocka_unit_test(a_volley_has_the_same_bits_as_its_flights_flown_singly),
        cmocka_unit_test(no_shot_passes_through_a_thin_wall),
        cmocka_unit_test(wind_grows_with_the_seventh_root_of_height),
        cmocka_unit_test(gusts_are_smooth_and_have_drydens_deviations),
        cmocka_unit_test(terrain_gives_back_a_plane_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
