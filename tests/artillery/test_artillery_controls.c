// The real app, offscreen: a battle can be fought with a pad alone, or with a mouse that has no side buttons.
#include "driver.h"
#include "modes/artillery/battle.h"
#include "support.h"

static void run(const Driver *driver, double seconds) { driver_frames(driver, (int)lround(20 * seconds)); }

static Driver open_duel(Device device) {
    return driver_launch(device, "controls", "play artillery --vs rookie");
}

static const Battle *battle_of(const Driver *driver) { return driver->app->session.match->state; }
static const Vessel *own_boat(const Driver *driver) { return &battle_of(driver)->vessels[0]; }

static double looking(const Driver *driver) {
    const Camera *camera = &driver->app->session.play.camera;
    return vec3_bearing(vec3_sub(camera->target, camera->eye));
}

static double aim_from(const Driver *driver, int vessel) {
    return vec3_distance(own_boat(driver)->orders.aim, battle_of(driver)->vessels[vessel].hull.position);
}

static void hold(const Driver *driver, Uint8 button, bool down) {
    send_click(driver->app, button, vec2(0, 0), down);
    run(driver, 0.1);
}

static void flick_wheel(const Driver *driver, int way, int notches) {
    for (int notch = 0; notch < notches; notch++) {
        send_wheel(way);
        run(driver, 0.05);
    }
    run(driver, 1);
}

TEST(looking_about_with_the_right_button_down_sets_a_course_and_the_guns_keep_their_mark) {
    const Driver driver = open_duel(DEVICE_MOUSE);
    hold(&driver, SDL_BUTTON_RIGHT, true);
    send_motion(250, 0);
    run(&driver, 0.1);
    const double course = looking(&driver);
    assert_true(fabs(wrap_angle(own_boat(&driver)->hull.heading - course)) > 60 * DEGREE);
    hold(&driver, SDL_BUTTON_RIGHT, false);
    run(&driver, 7);
    assert_true(fabs(wrap_angle(looking(&driver) - course)) > 30 * DEGREE);
    assert_between(aim_from(&driver, 1), 0, 10);
    assert_near(wrap_angle(own_boat(&driver)->hull.heading - course), 0, 3 * DEGREE);
    assert_true(vec3_length(own_boat(&driver)->hull.velocity) > 10);
    app_close(driver.app);
}

TEST(each_flick_of_the_wheel_is_one_step_from_the_high_arc_to_the_binoculars) {
    const Driver driver = open_duel(DEVICE_MOUSE);
    flick_wheel(&driver, -1, 3);
    assert_true(own_boat(&driver)->orders.buttons & BUTTON_HIGH_ARC);
    flick_wheel(&driver, 1, 3);
    assert_false(own_boat(&driver)->orders.buttons & BUTTON_HIGH_ARC);
    assert_between(driver.app->session.play.camera.fov_rad, 19 * DEGREE, 38 * DEGREE);
    flick_wheel(&driver, 1, 3);
    assert_between(driver.app->session.play.camera.fov_rad, 0, 13 * DEGREE);
    app_close(driver.app);
}

TEST(with_a_button_down_the_wheel_sets_the_firepower_or_the_throttle) {
    const Driver driver = open_duel(DEVICE_MOUSE);
    hold(&driver, SDL_BUTTON_LEFT, true);
    flick_wheel(&driver, -1, 2);
    hold(&driver, SDL_BUTTON_LEFT, false);
    hold(&driver, SDL_BUTTON_RIGHT, true);
    flick_wheel(&driver, -1, 4);
    assert_near(own_boat(&driver)->orders.power, 1, 1e-9);
    assert_near(own_boat(&driver)->orders.helm.throttle, -1, 0);
    assert_false(own_boat(&driver)->orders.buttons & BUTTON_HIGH_ARC);
    app_close(driver.app);
}

TEST(the_sight_stays_on_its_target_while_a_restless_hand_moves_it_to_and_fro) {
    const Driver driver = open_duel(DEVICE_MOUSE);
    send_key(SDL_SCANCODE_W, true);
    for (int frame = 0; frame < 100; frame++) {
        send_motion(frame % 2 ? 1 : -1, 0);
        driver_frames(&driver, 1);
    }
    assert_between(aim_from(&driver, 1), 0, 10);
    app_close(driver.app);
}

TEST(a_pad_sails_aims_fires_and_swings_back_to_the_foe) {
    const Driver driver = open_duel(DEVICE_PAD);
    const double heading = own_boat(&driver)->hull.heading;
    send_axis(&driver, SDL_CONTROLLER_AXIS_LEFTY, -0.7);
    send_axis(&driver, SDL_CONTROLLER_AXIS_LEFTX, -0.7);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    run(&driver, 3);
    assert_near(own_boat(&driver)->orders.helm.throttle, 1, 0);
    assert_true(wrap_angle(own_boat(&driver)->hull.heading - heading) < -10 * DEGREE);
    assert_true(own_boat(&driver)->shots > 0);
    const double bearing = looking(&driver);
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    send_button(&driver, SDL_CONTROLLER_BUTTON_Y, true);
    run(&driver, 1);
    assert_true(wrap_angle(looking(&driver) - bearing) > 60 * DEGREE);
    assert_true(own_boat(&driver)->orders.buttons & BUTTON_HIGH_ARC);
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTX, 0);
    send_button(&driver, SDL_CONTROLLER_BUTTON_X, true);
    run(&driver, 0.2);
    assert_between(aim_from(&driver, 1), 0, 10);
    app_close(driver.app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_about_with_the_right_button_down_sets_a_course_and_the_guns_keep_their_mark),
        cmocka_unit_test(each_flick_of_the_wheel_is_one_step_from_the_high_arc_to_the_binoculars),
        cmocka_unit_test(with_a_button_down_the_wheel_sets_the_firepower_or_the_throttle),
        cmocka_unit_test(the_sight_stays_on_its_target_while_a_restless_hand_moves_it_to_and_fro),
        cmocka_unit_test(a_pad_sails_aims_fires_and_swings_back_to_the_foe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
