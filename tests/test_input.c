// Keys, mice and gamepads, through the real app.
#include "menu_driver.h"
#include "player_files.h"
#include "support.h"

static int find_action(const App *app, const char *id) {
    for (int i = 0; i < app->session.view->action_count; i++)
        if (same_name(app->session.view->actions[i].id, id)) return i;
    test_failed(__FILE__, __LINE__, id);
}

static bool is_held(const Driver *driver, const char *action_id) {
    return controls_held(&driver->app->input.controls, find_action(driver->app, action_id));
}

static int count_arrows(const App *app) {
    const Match *match = app->session.match;
    const Tallies tallies = match->rules->tallies(match->state, match->stage, 0);
    return (int)tallies_find(&tallies, "arrows")->value;
}

static void tap_key(const Driver *driver, SDL_Scancode key) {
    send_key(key, true);
    driver_frames(driver, 1);
    send_key(key, false);
    driver_frames(driver, 1);
}

TEST(a_held_key_outlasts_retry_and_resume) {
    const Driver driver = driver_launch(DEVICE_KEYS, "held-key", "play moto");
    send_key(driver.app->input.controls.bindings[find_action(driver.app, "throttle")].key, true);
    driver_frames(&driver, 10);
    tap_key(&driver, SDL_SCANCODE_R);
    assert_true(driver.app->session.match->ticks < 10 && is_held(&driver, "throttle"));
    driver_press(&driver, PRESS_PAUSE);
    driver_press(&driver, PRESS_BACK);
    assert_true(driver.app->screen == &PLAY_SCREEN && is_held(&driver, "throttle"));
    app_close(driver.app);
}

TEST(a_held_trigger_outlasts_retry_and_a_skip_and_then_shoots) {
    const Driver driver = driver_launch(DEVICE_PAD, "held-trigger", "play archery --vs club");
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    driver_frames(&driver, 10);
    send_button(&driver, SDL_CONTROLLER_BUTTON_BACK, true);
    driver_frames(&driver, 40); // the button stays down, and retries once
    assert_true(driver.app->session.match->ticks > TICKS_PER_SECOND);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    driver_frames(&driver, 60);
    assert_true(count_arrows(driver.app) == 1 && session_can_hurry(&driver.app->session));
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    driver_press(&driver, PRESS_ACCEPT);
    driver_frames(&driver, 50);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    driver_frames(&driver, 60);
    assert_int_equal(count_arrows(driver.app), 2);
    app_close(driver.app);
}

TEST(a_key_held_through_a_retry_or_a_pause_shoots_in_the_gallery_and_rolls_a_ball) {
    Driver driver = driver_launch(DEVICE_KEYS, "held-gallery", "play archery --stage gallery --vs nobody");
    send_key(SDL_SCANCODE_SPACE, true);
    tap_key(&driver, SDL_SCANCODE_R);
    driver_frames(&driver, 30);
    send_key(SDL_SCANCODE_SPACE, false);
    driver_frames(&driver, 40);
    assert_int_equal(count_arrows(driver.app), 1);
    app_close(driver.app);

    driver = driver_launch(DEVICE_PAD, "held-ball", "play skeeball --vs nobody");
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTY, 0.8);
    driver_frames(&driver, 10);
    driver_press(&driver, PRESS_PAUSE);
    driver_press(&driver, PRESS_PAUSE);
    driver_frames(&driver, 20);
    assert_false(session_can_hurry(&driver.app->session));
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    driver_frames(&driver, 4);
    assert_true(session_can_hurry(&driver.app->session)); // the ball is rolling
    app_close(driver.app);
}

TEST(the_key_that_resumes_does_nothing_else_and_one_that_skips_draws_if_it_stays_down) {
    const Driver driver = driver_launch(DEVICE_KEYS, "consumed", "play archery");
    driver_press(&driver, PRESS_PAUSE);
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(&driver, 20);
    assert_true(driver.app->screen == &PLAY_SCREEN && !is_held(&driver, "draw"));
    send_key(SDL_SCANCODE_SPACE, false);
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(&driver, 30);
    send_key(SDL_SCANCODE_SPACE, false);
    driver_frames(&driver, 5);
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(&driver, 3);
    assert_true(driver.app->session.hurried_seconds > 0 && !is_held(&driver, "draw"));
    driver_frames(&driver, 20);
    assert_true(is_held(&driver, "draw"));
    app_close(driver.app);
}

static void send_window_event(Uint8 event) {
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = event}});
}

TEST(a_key_that_is_still_down_when_the_focus_returns_does_not_resume) {
    const Driver driver = driver_launch(DEVICE_KEYS, "refocus", "play archery");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_frames(&driver, 10);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    driver_frames(&driver, 1);
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(&driver, 10);
    assert_true(driver.app->screen == &PAUSE_SCREEN);
    driver_press(&driver, PRESS_ACCEPT);
    assert_true(driver.app->screen == &PLAY_SCREEN);
    app_close(driver.app);
}

static int count_rumble(void *count, Uint16 low_frequency, Uint16 high_frequency) {
    *(int *)count += low_frequency > 0;
    return 0;
}

// A driver for another gamepad on the same app. `*rumble_count` counts its rumbles.
static Driver attach_gamepad(App *app, Uint16 vendor_id, Uint16 product_id, void *rumble_count) {
    const SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 .naxes = 6,
                                                 .nbuttons = 15,
                                                 .vendor_id = vendor_id,
                                                 .product_id = product_id,
                                                 .userdata = rumble_count,
                                                 .Rumble = count_rumble};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    const Driver driver = {app, DEVICE_PAD, SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description))};
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    driver_frames(&driver, 2);
    return driver;
}

TEST(an_idle_second_gamepad_neither_shoots_nor_rumbles_nor_pauses) {
    App *app = driver_launch(DEVICE_KEYS, "two-pads", "play archery").app;
    int rumble_counts[2] = {};
    const Driver first = attach_gamepad(app, 0, 0, &rumble_counts[0]),
                 second = attach_gamepad(app, 0, 0, &rumble_counts[1]);
    send_axis(&first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    static const double TWITCHES[] = {0.02, 0, 0.9, 0};
    for (int i = 0; i < COUNT(TWITCHES); i++) {
        driver_frames(&first, 10);
        send_axis(&second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, TWITCHES[i]);
        driver_frames(&first, 1);
        assert_true(is_held(&first, "draw"));
    }
    app->input.controls.rumble = 1;
    driver_frames(&first, 1);
    assert_true(rumble_counts[0] > 0 && rumble_counts[1] == 0);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    driver_frames(&first, 2);
    assert_true(app->screen == &PLAY_SCREEN && is_held(&first, "draw"));
    app_close(app);
}

TEST(a_gamepad_takes_over_from_one_at_rest_with_its_own_button_names) {
    static const struct {
        Uint16 vendor_id, product_id;
        const char *trigger_name;
    } GAMEPADS[] = {{0x054C, 0x09CC, "R2"}, {0x057E, 0x2009, "ZR"}, {0x045E, 0x028E, "RT"}};
    App *app = driver_launch(DEVICE_KEYS, "names", "play archery").app;
    int rumble_count = 0;
    for (int i = 0; i < COUNT(GAMEPADS); i++) {
        const Driver driver =
            attach_gamepad(app, GAMEPADS[i].vendor_id, GAMEPADS[i].product_id, &rumble_count);
        driver_press(&driver, PRESS_DOWN);
        assert_string_equal(controls_prompt(&app->input.controls, find_action(app, "draw")).text,
                            GAMEPADS[i].trigger_name);
    }
    app_close(app);
}

TEST(slow_deliberate_movement_selects_a_device_and_jitter_does_not) {
    const Driver driver = driver_launch(DEVICE_PAD, "detection", "");
    const App *app = driver.app;
    tap_key(&driver, SDL_SCANCODE_Q);
    for (int i = 0; i < 20; i++) {
        send_axis(&driver, SDL_CONTROLLER_AXIS_LEFTX, i % 2 ? 0.1 : -0.05);
        driver_frames(&driver, 1);
    }
    assert_true(app->idle_seconds > 1);
    for (int i = 0; i < 20; i++) send_motion(i % 2 ? 1 : -1, 0);
    driver_frames(&driver, 1);
    assert_int_equal(app->input.controls.device, DEVICE_KEYS);
    for (int i = 0; i < 8; i++) send_motion(1, 0);
    driver_frames(&driver, 1);
    assert_int_equal(app->input.controls.device, DEVICE_MOUSE);
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTX, 0.3);
    driver_frames(&driver, 1);
    assert_int_equal(app->input.controls.device, DEVICE_PAD);
    app_close(driver.app);
}

TEST(a_stick_that_wavers_at_the_menu_threshold_steps_once) {
    const Driver driver = driver_launch(DEVICE_PAD, "hysteresis", "");
    for (int i = 0; i < 7; i++) {
        send_axis(&driver, SDL_CONTROLLER_AXIS_LEFTX, i % 2 ? 0.6 : 0.68);
        driver_frames(&driver, 1);
    }
    assert_int_equal(driver.app->menu.focus, 1);
    app_close(driver.app);
}

TEST(a_sideways_wheel_event_keeps_the_notch_before_it) {
    const Driver driver = driver_launch(DEVICE_MOUSE, "wheel", "");
    send_wheel(1);
    send_wheel(0);
    driver_frames(&driver, 1);
    assert_int_equal(driver.app->input.menu.wheel, 1);
    app_close(driver.app);
}

static Driver launch_with_settings(const char *home_name, const char *settings_text) {
    write_text(path_of("%ssettings.json", make_home(home_name).text), settings_text);
    return driver_launch(DEVICE_KEYS, home_name, "play archery");
}

TEST(a_menu_key_bound_to_pause_still_operates_the_menu) {
    const Driver driver =
        launch_with_settings("enter", "{\"bindings\": {\"all.pause\": {\"key\": \"Return\"}}}");
    driver_press(&driver, PRESS_ACCEPT);
    assert_true(driver.app->screen == &PAUSE_SCREEN);
    driver_choose(&driver, -3);
    assert_true(driver.app->screen == &OPTIONS_SCREEN);
    app_close(driver.app);
}

TEST(f11_has_one_effect_and_alt_enter_toggles_and_saves_full_screen) {
    const Driver driver = launch_with_settings(
        "f11", "{\"screen\": \"1600x900\", \"bindings\": {\"archery.zoom\": {\"key\": \"F11\"}}}");
    const App *app = driver.app;
    send_key(SDL_SCANCODE_F11, true);
    driver_frames(&driver, 1);
    assert_true(is_held(&driver, "zoom") && !window_is_fullscreen(&app->window));
    send_key(SDL_SCANCODE_F11, false);
    driver_press(&driver, PRESS_PAUSE);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    driver_frames(&driver, 1);
    assert_true(app->screen == &PAUSE_SCREEN && window_is_fullscreen(&app->window));
    assert_string_equal(settings_get_text(&app->settings, nullptr, "screen"), "Full screen");
    tap_key(&driver, SDL_SCANCODE_F11);
    assert_string_equal(settings_get_text(&app->settings, nullptr, "screen"), "1600x900");
    app_close(driver.app);
}

TEST(a_free_pointer_is_not_captured_and_keeps_turning_at_the_edge) {
    const Driver driver = launch_with_settings("pointer", "{\"mouse\": \"free pointer\"}");
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 480, .y = 270, .xrel = 9}});
    driver_frames(&driver, 2);
    assert_true(!driver.app->window.captured && driver.app->input.controls.look.x == 0);
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 955, .y = 270, .xrel = 9}});
    driver_frames(&driver, 2);
    assert_true(driver.app->input.controls.look.x > 0 && driver.app->input.controls.look.y == 0);
    app_close(driver.app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_outlasts_retry_and_resume),
        cmocka_unit_test(a_held_trigger_outlasts_retry_and_a_skip_and_then_shoots),
        cmocka_unit_test(a_key_held_through_a_retry_or_a_pause_shoots_in_the_gallery_and_rolls_a_ball),
        cmocka_unit_test(the_key_that_resumes_does_nothing_else_and_one_that_skips_draws_if_it_stays_down),
        cmocka_unit_test(a_key_that_is_still_down_when_the_focus_returns_does_not_resume),
        cmocka_unit_test(an_idle_second_gamepad_neither_shoots_nor_rumbles_nor_pauses),
        cmocka_unit_test(a_gamepad_takes_over_from_one_at_rest_with_its_own_button_names),
        cmocka_unit_test(slow_deliberate_movement_selects_a_device_and_jitter_does_not),
        cmocka_unit_test(a_stick_that_wavers_at_the_menu_threshold_steps_once),
        cmocka_unit_test(a_sideways_wheel_event_keeps_the_notch_before_it),
        cmocka_unit_test(a_menu_key_bound_to_pause_still_operates_the_menu),
        cmocka_unit_test(f11_has_one_effect_and_alt_enter_toggles_and_saves_full_screen),
        cmocka_unit_test(a_free_pointer_is_not_captured_and_keeps_turning_at_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
