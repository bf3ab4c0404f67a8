// Jointed bodies in flight, and against ramps.
#include "modes/moto/rules.h"
#include "modes/moto/tumble.h"
#include "support.h"

static const Course *course_of(void **fixture) { return ((const Stage *)*fixture)->data; }

static void step_on(const Course *course, Bike *bike, const BikeModel *model, const BikeInputs *inputs,
                    double seconds) {
    const Patch patch = course_patch(course, bike->body.root.at);
    bike_step(bike, model, inputs, &(BikeWorld){.ground = patch_ground(&patch)}, seconds);
}

static BikeReading read_on(const Course *course, const Bike *bike) {
    return rider_read(&(Rider){.bike = *bike}, course);
}

// On the level, 25 m before a lip.
static Bike bike_before(const Course *course, const Jump *jump, double speed) {
    const Waypoint here = course_at(course, jump->lip_metres - 25);
    return bike_rolling(&course->machine.model, here.at, here.bearing, 0, speed);
}

static const BikeInputs HOLDING_ON = {.bars = {.stiffness = 900, .damping = 45}};

// From the lip to where the centre of mass comes down through the height of the sweet spot's.
static double jump_length(const Course *course, const Jump *jump, int sub_steps) {
    Bike bike = bike_before(course, jump, jump->speed + 1);
    for (;;) {
        step_on(course, &bike, &course->machine.model, &HOLDING_ON, TICK_SECONDS / sub_steps);
        const Bulk bulk = linkage_bulk(&course->machine.model.linkage, &bike.body);
        const double length = pose_local(jump->lip, bulk.centre).x;
        if (length > 0 && bulk.velocity.y < 0 && bulk.centre.y < jump->sweet_spot.y + 1.5) return length;
    }
}

TEST(halving_the_sub_step_changes_a_jump_by_under_one_percent) {
    const Course *course = course_of(fixture);
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        const double usual = jump_length(course, jump, SUB_STEPS),
                     finer = jump_length(course, jump, 2 * SUB_STEPS);
        print_message("%.2f m, and %+.2f%% at half the step\n", usual, 100 * (finer / usual - 1));
        assert_between(usual, 10, 70);
        assert_near(finer / usual, 1, 0.01);
    }
}

// Up each kicker, and straight into the back of it and the face of its landing.
TEST(no_wheel_passes_through_a_ramp_at_top_speed) {
    const Course *course = course_of(fixture);
    double deepest = 0;
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        const Waypoint past = course_at(course, jump->lip_metres + 4);
        const BikeModel *model = &course->machine.model;
        Bike bikes[] = {bike_before(course, jump, 41), bike_rolling(model, past.at, past.bearing + PI, 0, 41),
                        bike_rolling(model, past.at, past.bearing, 0, 41)};
        const bool open = course_near(course, vec3_raised(past.at, 0.3)).distance > 0;
        for (Bike *bike = bikes; bike < bikes + (open ? COUNT(bikes) : 1); bike++)
            for (int step = 0; step < 3 * TICKS_PER_SECOND * SUB_STEPS; step++) {
                step_on(course, bike, model, &HOLDING_ON, TICK_SECONDS / SUB_STEPS);
                const BikeReading now = read_on(course, bike);
                deepest = greater(deepest, -lesser(now.tyres[REAR].gap, now.tyres[FRONT].gap));
            }
    }
    print_message("the deepest tyre was %.3f m in\n", deepest);
    assert_between(deepest, 0.001, MACHINE_SPEC.wheels[REAR].radius / 2);
}

// A bike is dropped anyhow on to a landing, with no engine and no air.
TEST(no_contact_adds_energy) {
    const Course *course = course_of(fixture);
    BikeSpec airless = MACHINE_SPEC;
    airless.drag_area = 0;
    const BikeModel model = bike_model(&airless);
    Random random = random_stream(8, 0);
    int touches = 0;
    for (int drop = 0; drop < 100; drop++) {
        const Vec3 place = vec3_raised(course->jumps[drop % course->jump_count].sweet_spot, 2.5);
        const double bearing = random_between(&random, -PI, PI), lean = random_between(&random, -0.7, 0.7);
        Bike bike = bike_rolling(&model, place, bearing, lean, random_between(&random, 0, 30));
        bike.body.velocity = vec3_moved(vec3_raised(bike.body.velocity, -5), random_in_ball(&random), 8);
        bike.body.spin = vec3_scale(random_in_ball(&random), 3);
        double on_arrival = bike_energy(&bike, &model);
        for (int step = 0; step < TICKS_PER_SECOND * SUB_STEPS; step++) {
            step_on(course, &bike, &model, &(BikeInputs){0}, TICK_SECONDS / SUB_STEPS);
            const double energy = bike_energy(&bike, &model);
            const bool touching =
                vec3_length(bike.tyre_forces[REAR]) + vec3_length(bike.tyre_forces[FRONT]) > 0;
            if (!touching) on_arrival = energy;
            expect(energy <= on_arrival + 0.01, "drop %d gained %g J", drop, energy - on_arrival);

            touches += touching;
        }
    }
    assert_true(touches > 5000);
}

TEST(a_tumbling_bike_flies_as_a_ball_does_and_keeps_its_angular_momentum) {
    const Course *course = course_of(fixture);
    const BikeModel *model = &course->machine.model;
    const Wind wind = {.mean = {-3, 0, 12}};
    const Ballistics ballistics = bike_ballistics(model, wind);
    Bike bike = bike_rolling(model, vec3(0, 200, 0), 0, 0, 25);
    bike.body.spin = vec3(1, 2, 3);
    const Bulk first = linkage_bulk(&model->linkage, &bike.body);
    Flight ball = {.position = first.centre, .velocity = first.velocity};
    const Patch patch = course_patch(course, first.centre);
    for (int step = 0; step < 5 * TICKS_PER_SECOND * SUB_STEPS / 2; step++) {
        bike_step(&bike, model, &HOLDING_ON, &(BikeWorld){.ground = patch_ground(&patch), .wind = wind},
                  TICK_SECONDS / SUB_STEPS);
        ball = flight_step(&ballistics, ball, 0, TICK_SECONDS / SUB_STEPS);
    }
    const Bulk last = linkage_bulk(&model->linkage, &bike.body);
    assert_between(ball.position.z, 0.5, 3);
    assert_between(vec3_distance(last.centre, ball.position), 0, 0.05);
    assert_between(vec3_distance(last.angular_momentum, first.angular_momentum) /
                       vec3_length(first.angular_momentum),
                   0, 0.03);
}

TEST(a_thrown_rider_comes_to_rest_on_the_ground) {
    const Course *course = course_of(fixture);
    const Bike bike = bike_rolling(&course->machine.model, (Vec3){0}, 0, 0.5, 18);
    LinkageState body = tumble_thrown(&bike, bike.body.velocity);
    for (int step = 0; step < 1500; step++) {
        const Patch patch = course_patch(course, body.root.at);
        const Surfaces ground = patch_ground(&patch);
        tumble_step(&body, &ground, (Vec3){0}, TICK_SECONDS / 2);
    }
    assert_between(body.root.at.x, 10, 45);
    assert_between(body.root.at.y, 0.1, 0.45);
    assert_between(vec3_length(body.velocity), 0, 0.1);
}

TEST(a_wedge_knows_its_distance_from_above_beside_and_inside) {
    const Prism wedge = {pose_at((Vec3){0}, 0), 2, {{0, 0}, {4, 3}, {4, 0}}, 3};
    const Proximity above = prism_proximity(&wedge, vec3(1.4, 2.3, 0));
    assert_near(above.distance, 1, 1e-12);
    assert_near(above.normal.x, -0.6, 1e-12);
    assert_near(prism_proximity(&wedge, vec3(3, 1, -2.5)).distance, 0.5, 1e-12);
    assert_near(prism_proximity(&wedge, vec3(7, 3, 6)).distance, 5, 1e-12);
    assert_near(prism_proximity(&wedge, vec3(3.9, 1, 0)).distance, -0.1, 1e-12);
}

int main(void) {
    Stage *stage = test_stage("moto", "showcase");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(halving_the_sub_step_changes_a_jump_by_under_one_percent, stage),
        cmocka_unit_test_prestate(no_wheel_passes_through_a_ramp_at_top_speed, stage),
        cmocka_unit_test_prestate(no_contact_adds_energy, stage),
        cmocka_unit_test_prestate(a_tumbling_bike_flies_as_a_ball_does_and_keeps_its_angular_momentum, stage),
        cmocka_unit_test_prestate(a_thrown_rider_comes_to_rest_on_the_ground, stage),
        cmocka_unit_test_prestate(a_wedge_knows_its_distance_from_above_beside_and_inside, stage),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    stage_free(stage);
    return failures;
}
