// Hull motion and the distance to the shore.
#include <stdlib.h>

#include "core/memory.h"
#include "physics/hull.h"
#include "support.h"

static const HullForm BOAT = {.length = 16,
                              .beam = 4,
                              .tonnes = 60,
                              .top_speed = 12,
                              .astern_speed = 9,
                              .surge_seconds = 2,
                              .turning_radius = 25};

static Hull sail(Hull hull, Helm helm, double seconds, double step) {
    for (long i = lround(seconds / step); i > 0; i--)
        hull = hull_step(&BOAT, hull, helm, vec3(0, 0, 0), step);
    return hull;
}

static const Hull AT_REST = {.heading = 0}, AT_SPEED = {.velocity = {12, 0, 0}};

TEST(speed_rises_by_the_first_order_law) {
    for (int seconds = 1; seconds <= 8; seconds *= 2)
        assert_near(sail(AT_REST, (Helm){1, 0}, seconds, TICK_SECONDS).velocity.x,
                    12 * (1 - exp(-seconds / 2.0)), 0.001);
}

TEST(a_hull_stops_in_its_reversing_time) {
    assert_near(sail(AT_SPEED, (Helm){-1, 0}, hull_reversing_seconds(&BOAT), 0.001).velocity.x, 0, 0.01);
}

TEST(turning_needs_way_and_grows_with_it) {
    assert_near(sail(AT_REST, (Helm){0, 1}, 10, TICK_SECONDS).heading, 0, 0);
    const double half = sail(AT_REST, (Helm){0.5, 1}, 30, TICK_SECONDS).turn_rate,
                 full = sail(AT_REST, (Helm){1, 1}, 30, TICK_SECONDS).turn_rate;
    assert_between(half, 0.1, 1);
    assert_near(full / half, 2, 0.2);
    assert_between(sail(AT_REST, (Helm){-1, 1}, 30, TICK_SECONDS).turn_rate, -1, -0.1);
}

TEST(long_steps_foresee_the_same_turn_within_a_quarter_length) {
    const Helm helm = {1, 0.6};
    assert_between(
        vec3_distance(sail(AT_SPEED, helm, 3, 0.3).position, sail(AT_SPEED, helm, 3, TICK_SECONDS).position),
        0, 4);
}

TEST(steering_settles_on_a_heading_ahead_and_astern) {
    for (int throttle = -1; throttle <= 1; throttle += 2) {
        Hull hull = AT_REST;
        for (int i = 0; i < 15 * TICKS_PER_SECOND; i++)
            hull = sail(hull, hull_steer(&hull, throttle, 2), TICK_SECONDS, TICK_SECONDS);
        assert_near(hull.heading, 2, 0.01);
    }
}

static double energy_of(const HullForm *form, const Hull *hull) {
    return form->tonnes *
           (vec3_dot(hull->velocity, hull->velocity) + square(form->length * hull->turn_rate) / 12) / 2;
}

TEST(a_collision_keeps_momentum_and_gains_no_energy) {
    Random random = random_stream(1, 0);
    HullForm heavy = BOAT;
    heavy.tonnes = 240;
    int blows = 0;
    for (int i = 0; i < 500; i++) {
        Hull a = AT_SPEED, b = {.position = vec3_flat(vec3_scale(random_in_ball(&random), 12))};
        b.heading = random_between(&random, -PI, PI);
        b.velocity = vec3_flat(vec3_scale(random_in_ball(&random), 12));
        const Vec3 momentum = vec3_moved(a.velocity, b.velocity, 4);
        const double energy = energy_of(&BOAT, &a) + energy_of(&heavy, &b);
        blows += hull_meet_hull(&BOAT, &a, &heavy, &b).speed > 0;
        assert_near(vec3_distance(vec3_moved(a.velocity, b.velocity, 4), momentum), 0, 1e-9);
        assert_between(energy_of(&BOAT, &a) + energy_of(&heavy, &b), 0, energy + 1e-9);
    }
    assert_between(blows, 50, 400);
}

static double cone(const void *context, Vec2 place) { return (30 - vec2_length(place)) / 2; }

// A round island of radius 30 in an arena 300 across.
static Shore *island(void) {
    Terrain *land = memory_new(sizeof *land);
    Shore *shore = memory_new(sizeof *shore);
    terrain_build(land, vec2(-200, -200), vec2(200, 200), 4, cone, NULL);
    shore_build(shore, land, vec2(150, 150));
    free(land);
    return shore;
}

TEST(room_is_the_distance_to_the_island_or_the_edge) {
    Shore *shore = island();
    Random random = random_stream(2, 0);
    for (int i = 0; i < 500; i++) {
        const Vec3 place = vec3_flat(vec3_scale(random_in_ball(&random), 190));
        const double exact = lesser(vec3_length(place) - 30, 150 - greater(fabs(place.x), fabs(place.z)));
        assert_near(shore_room(shore, place), exact, 1.5 + 0.06 * fabs(exact));
    }
    free(shore);
}

TEST(a_shore_stops_a_boat_with_its_bow_at_the_waterline) {
    Shore *shore = island();
    Hull hull = {.position = {-90, 0, 0}, .velocity = {12, 0, 0}};
    Bump bump = {.speed = 0};
    for (int i = 0; i < 10 * TICKS_PER_SECOND && bump.speed == 0; i++) {
        hull = sail(hull, (Helm){1, 0}, TICK_SECONDS, TICK_SECONDS);
        bump = hull_meet_shore(&BOAT, &hull, shore);
    }
    assert_near(bump.speed, 12, 0.5);
    assert_near(hull.position.x + BOAT.length / 2, -30, 0.5);
    assert_between(hull.velocity.x, -4, 2);
    free(shore);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_rises_by_the_first_order_law),
        cmocka_unit_test(a_hull_stops_in_its_reversing_time),
        cmocka_unit_test(turning_needs_way_and_grows_with_it),
        cmocka_unit_test(long_steps_foresee_the_same_turn_within_a_quarter_length),
        cmocka_unit_test(steering_settles_on_a_heading_ahead_and_astern),
        cmocka_unit_test(a_collision_keeps_momentum_and_gains_no_energy),
        cmocka_unit_test(room_is_the_distance_to_the_island_or_the_edge),
        cmocka_unit_test(a_shore_stops_a_boat_with_its_bow_at_the_waterline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
