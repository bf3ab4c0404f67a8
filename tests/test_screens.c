// Every screen, by every device.
#include <stdlib.h>
#include <string.h>

#include "menu_driver.h"
#include "support.h"

enum { GO_BACK = 100, GO_PAUSE, FINISH };

static const struct {
    int step;
    const Screen *screen;
} ROUTE[] = {
    {0, &LOBBY_SCREEN},
    {0, &PLAY_SCREEN},
    {FINISH, &RESULTS_SCREEN},
    {2, &REPLAY_SCREEN},
    {0, &REPLAY_SCREEN},
    {2, &REPLAY_SCREEN},
    {GO_BACK, &REPLAY_SCREEN},
    {-1, &RESULTS_SCREEN},
    {-1, &LOBBY_SCREEN},
    {-1, &TITLE_SCREEN},
    {TITLE_REPLAYS, &REPLAYS_SCREEN},
    {0, &REPLAY_SCREEN},
    {GO_BACK, &REPLAYS_SCREEN},
    {-1, &TITLE_SCREEN},
    {0, &LOBBY_SCREEN},
    {6, &LOBBY_SCREEN},
    {3, &PLAY_SCREEN},
    {GO_PAUSE, &PAUSE_SCREEN},
    {2, &PANEL_SCREEN},
    {0, &PANEL_SCREEN},
    {-2, &PLAY_SCREEN},
    {GO_PAUSE, &PAUSE_SCREEN},
    {-3, &OPTIONS_SCREEN},
    {SETTING_UNITS, &OPTIONS_SCREEN},
    {-2, &BINDINGS_SCREEN},
    {0, &BINDINGS_SCREEN},
    {-1, &OPTIONS_SCREEN},
    {-1, &PAUSE_SCREEN},
    {-2, &LOBBY_SCREEN},
    {-1, &TITLE_SCREEN},
    {TITLE_WATCH, &WATCH_SCREEN},
    {GO_BACK, &VIEWER_SCREEN},
    {2, &VIEWER_SCREEN},
    {1, &PLAY_SCREEN},
    {GO_PAUSE, &PAUSE_SCREEN},
    {-1, &CONFIRM_QUIT_SCREEN},
    {GO_BACK, &PAUSE_SCREEN},
    {-2, &CONFIRM_LEAVE_SCREEN},
    {1, &TITLE_SCREEN},
    {TITLE_SCHOOL, &SCHOOL_SCREEN},
    {0, &PLAY_SCREEN},
    {FINISH, &RESULTS_SCREEN},
    {-1, &SCHOOL_SCREEN},
    {-1, &TITLE_SCREEN},
    {TITLE_PROGRESS, &PROGRESS_SCREEN},
    {-1, &TITLE_SCREEN},
    {TITLE_DAILY, &PLAY_SCREEN},
    {GO_PAUSE, &PAUSE_SCREEN},
    {-2, &CONFIRM_LEAVE_SCREEN},
    {1, &TITLE_SCREEN},
    {TITLE_TOUR, &TOUR_SCREEN},
    {2, &PLAY_SCREEN},
    {FINISH, &RESULTS_SCREEN},
    {0, &STANDINGS_SCREEN},
    {-1, &TITLE_SCREEN},
    {TITLE_TOUR, &STANDINGS_SCREEN},
    {1, &TOUR_SCREEN},
};

static void assert_text_fits(const App *app) {
    expect(!app->canvas.overflow.text[0], "cut short: %s", app->canvas.overflow.text);
}

// scripts/gallery names a folder in SCREENS_FOLDER, to have a picture of each screen for its contact sheet.
static void photograph(const Driver *driver, int step) {
    const char *folder = getenv("SCREENS_FOLDER"), *quality = getenv("SCREENS_QUALITY");
    if (!folder || !quality || driver->device != DEVICE_KEYS) return;
    Error error;
    driver->app->options.quality = same_name(quality, "high") ? QUALITY_HIGH : QUALITY_MEDIUM;
    app_apply_settings(driver->app);
    driver_frames(driver, 8);
    app_frame(driver->app, 0, true);
    expect(app_save_frame(driver->app, path_of("%s/screen-%02d.png", folder, step).text, &error), "%s",
           error.text);
}

static void walk_every_screen(Device device, const char *home, const char *language) {
    const Driver driver = driver_launch(device, home, line_of("--lang %s", language).text);
    App *app = driver.app;
    settings_step(&app->settings, SETTING_TEXT_SIZE, 1);
    app_apply_settings(app);
    for (int i = 0; i < COUNT(ROUTE); i++) {
        if (ROUTE[i].step == FINISH)
            driver_finish_match(&driver);
        else if (ROUTE[i].step >= GO_BACK)
            driver_press(&driver, ROUTE[i].step == GO_BACK ? PRESS_BACK : PRESS_PAUSE);
        else
            driver_choose(&driver, ROUTE[i].step);
        expect(app->screen == ROUTE[i].screen, "step %d led elsewhere", i);
        expect(app->notices.count == 0, "%s", app->notices.items[0].message.text);
        assert_text_fits(app);
        int first = 0;
        while (ROUTE[first].screen != app->screen) first++;
        if (first == i) photograph(&driver, i);
    }
    app_close(app);
}

TEST(every_screen_works_by_keyboard_alone) { walk_every_screen(DEVICE_KEYS, "keys", "en"); }
TEST(every_screen_works_by_mouse_alone_and_in_chinese) { walk_every_screen(DEVICE_MOUSE, "mouse", "zh"); }
TEST(every_screen_works_by_gamepad_alone) { walk_every_screen(DEVICE_PAD, "pad", "en"); }

// Every stage is looked at in the stage select, in practice, in a match and on its results.
static void look_at_stage(const Driver *driver, int mode, int stage) {
    App *app = driver->app;
    const char *path = app->shelves[mode].entries[stage].path;
    const Screen *const SCREENS[] = {&PANEL_SCREEN, &PAUSE_SCREEN, &BINDINGS_SCREEN, &RESULTS_SCREEN,
                                     &LOBBY_SCREEN};
    app->choices.mode = app->choices.rebinding_mode = mode;
    app->choices.stages[mode] = stage;
    show_begin(app, SHOW_ONE_STAGE, programme_load(app, path));
    app->show.speed = COUNT(VIEWING_SPEEDS) - 1;
    driver_frames(driver, 40);
    app_frame(app, 0, true);
    programme_begin(app, (Fixture){FIXTURE_PRACTICE, .preview = PREVIEW_FULL}, programme_load(app, path));
    for (int i = 0; i < COUNT(SCREENS); i++) {
        app_go(app, SCREENS[i]);
        driver_frames(driver, 2);
    }
    assert_text_fits(app);
}

TEST(the_results_lead_on_to_the_next_stage_against_the_same_rival) {
    const Driver driver = driver_launch(DEVICE_KEYS, "onward", "play archery --stage clout --vs pro");
    const Shelf *shelf = &driver.app->shelves[0];
    driver_finish_match(&driver);
    driver_choose(&driver, 1);
    assert_true(driver.app->screen == &PLAY_SCREEN);
    assert_int_equal(shelf_find(shelf, driver.app->session.stage->heading.id.text),
                     shelf_find(shelf, "clout") + 1);
    assert_string_equal(driver.app->session.lineup.personas[1]->id, "pro");
    app_close(driver.app);
}

// The boat lies still until it is sunk, and the others fight on.
TEST(one_press_skips_the_rest_of_a_battle_in_under_two_seconds) {
    const Driver driver = driver_launch(DEVICE_KEYS, "skip", "play artillery --stage gale --vs pro");
    const Session *session = &driver.app->session;
    while (!session_can_hurry(session)) driver_frames(&driver, 1);
    driver_frames(&driver, 1);
    const double sunk_seconds = match_seconds(session->match);
    send_key(SDL_SCANCODE_TAB, true);
    driver_frames(&driver, 39);
    assert_true(session_is_over(session));
    assert_true(match_seconds(session->match) > sunk_seconds + 45);
    app_close(driver.app);
}

TEST(every_stage_is_drawn_and_its_words_fit_in_both_languages) {
    for (int chinese = 0; chinese < 2; chinese++) {
        const Driver driver = driver_launch(DEVICE_KEYS, "stages", chinese ? "--lang zh" : "--lang en");
        driver.app->canvas.large_text = true;
        for (int mode = 0; mode < VIEW_COUNT; mode++)
            for (int stage = 0; stage < driver.app->shelves[mode].count; stage++)
                look_at_stage(&driver, mode, stage);
        const char *english = NULL;
        json_t *phrase = NULL;
        json_object_foreach (driver.app->canvas.phrases, english, phrase) {
            const Line both = line_of("%s%s", english, json_string_value(phrase));
            for (const char *text = both.text; *text;)
                expect(glyphs_provide(driver.app->canvas.glyphs, utf8_next(&text)), "no glyph in %s",
                       both.text);
        }
        app_close(driver.app);
    }
}

static int arrows_of(const Match *match) {
    const Tallies tallies = match->rules->tallies(match->state, match->stage, 0);
    return (int)tallies_find(&tallies, "arrows")->value;
}

static int arrows_shot(const App *app) { return arrows_of(app->session.match); }

TEST(losing_the_focus_pauses_and_frees_the_mouse_without_loosing_the_arrow) {
    const Driver driver = driver_launch(DEVICE_KEYS, "focus", "play archery");
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(&driver, 30);
    assert_true(driver.app->window.captured);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_frames(&driver, 2);
    assert_true(driver.app->screen == &PAUSE_SCREEN && !driver.app->window.captured);
    driver_press(&driver, PRESS_ACCEPT);
    driver_frames(&driver, 80);
    assert_int_equal(arrows_shot(driver.app), 0);
    app_close(driver.app);
}

TEST(a_pads_trigger_shoots_its_drift_does_not_aim_and_pulling_it_out_pauses) {
    const Driver driver = driver_launch(DEVICE_PAD, "trigger", "play archery");
    send_axis(&driver, SDL_CONTROLLER_AXIS_RIGHTX, 0.122);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    driver_frames(&driver, 30);
    assert_near(driver.app->input.controls.look_stick.x, 0, 0);
    send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    driver_frames(&driver, 70);
    assert_int_equal(arrows_shot(driver.app), 1);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    driver_frames(&driver, 2);
    assert_true(driver.app->screen == &PAUSE_SCREEN);
    app_close(driver.app);
}

TEST(a_new_key_and_a_match_that_was_quit_survive_a_restart) {
    Driver driver = driver_launch(DEVICE_KEYS, "restart", "play archery");
    driver_frames(&driver, 30);
    app_go(driver.app, &BINDINGS_SCREEN);
    driver_frames(&driver, 1);
    driver_choose(&driver, 1);
    send_key(SDL_SCANCODE_K, true);
    driver_frames(&driver, 1);
    app_close(driver.app);
    driver = driver_launch(DEVICE_KEYS, "restart", "play archery");
    assert_int_equal(records_get_match_count(&driver.app->records), 1);
    send_key(SDL_SCANCODE_K, true);
    driver_frames(&driver, 30);
    send_key(SDL_SCANCODE_K, false);
    driver_frames(&driver, 70);
    assert_int_equal(arrows_shot(driver.app), 1);
    app_close(driver.app);
}

TEST(escape_cancels_a_rebinding) {
    const Driver driver = driver_launch(DEVICE_KEYS, "cancel", "play archery");
    app_go(driver.app, &BINDINGS_SCREEN);
    driver_frames(&driver, 1);
    driver_choose(&driver, 1);
    driver_press(&driver, PRESS_BACK);
    assert_int_equal(driver.app->choices.rebinding, 0);
    assert_int_equal(driver.app->input.controls.bindings[0].key, SDL_SCANCODE_SPACE);
    app_close(driver.app);
}

static void shoot(const Driver *driver) {
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(driver, 30);
    send_key(SDL_SCANCODE_SPACE, false);
    driver_frames(driver, 140);
}

TEST(a_ghost_keeps_step_with_a_slow_archer) {
    const Driver driver = driver_launch(DEVICE_KEYS, "ghost", "play archery --vs nobody");
    driver_finish_match(&driver);
    driver_choose(&driver, 0);
    driver_frames(&driver, 400);
    assert_int_equal(arrows_of(driver.app->session.ghost->match), 0);
    shoot(&driver);
    assert_int_equal(arrows_of(driver.app->session.ghost->match), 1);
    app_close(driver.app);
}

enum { BOW_DIAL = 4, BOW_WIDGET = 2 };

TEST(a_friends_clock_waits_for_them_and_the_pause_menu_changes_their_own_bow) {
    const Driver driver = driver_launch(DEVICE_KEYS, "friend", "play archery --stage gallery --vs human");
    const Match *match = driver.app->session.match;
    assert_string_equal(match->rules->dials[BOW_DIAL].label, "Bow");
    const double handed_out = match->rules->get_dial(match->state, 0, BOW_DIAL);
    shoot(&driver);
    driver_frames(&driver, 100 * 20);
    assert_false(match_standing(match).over);
    driver_press(&driver, PRESS_PAUSE);
    driver_choose(&driver, BOW_WIDGET);
    driver_press(&driver, PRESS_BACK);
    shoot(&driver);
    assert_true(match->rules->get_dial(match->state, 0, BOW_DIAL) == handed_out);
    assert_true(match->rules->get_dial(match->state, 1, BOW_DIAL) != handed_out);
    app_close(driver.app);
}

TEST(the_pause_menu_offers_only_the_bows_that_the_stage_allows) {
    const Driver driver = driver_launch(DEVICE_KEYS, "bows", "play archery --stage wa70-calm");
    driver_press(&driver, PRESS_PAUSE);
    for (int i = 0; i < 4; i++) {
        driver_choose(&driver, BOW_WIDGET);
        const char *const *names = driver.app->session.match->rules->dials[BOW_DIAL].names;
        assert_string_not_equal(names[(int)session_dial(&driver.app->session, BOW_DIAL)], "Fairground");
    }
    app_close(driver.app);
}

TEST(a_tour_has_no_retries_and_reaches_its_podium_though_a_person_gives_up_every_turn) {
    const Driver driver = driver_launch(DEVICE_KEYS, "tour", "");
    const App *app = driver.app;
    driver_choose(&driver, TITLE_TOUR);
    driver_choose(&driver, 0);
    driver_choose(&driver, 2);
    for (int leg = 0; leg < VIEW_COUNT; leg++) {
        driver_frames(&driver, 10);
        const int ticks = app->session.match->ticks;
        send_key(SDL_SCANCODE_R, true);
        send_key(SDL_SCANCODE_R, false);
        driver_frames(&driver, 2);
        assert_true(app->session.match->ticks > ticks);
        driver_press(&driver, PRESS_PAUSE);
        driver_choose(&driver, -2);
        driver_choose(&driver, 1);
        driver_choose(&driver, 0);
        driver_finish_match(&driver);
        driver_choose(&driver, 0);
        assert_true(app->screen == &STANDINGS_SCREEN);
        assert_true(tour_points(&app->programme.tour, leg, 1) > tour_points(&app->programme.tour, leg, 0));
        driver_choose(&driver, 0);
    }
    assert_true(app->screen == &TITLE_SCREEN);
    assert_null(records_get_tour(&app->records));
    assert_text_fits(app);
    app_close(driver.app);
}

#define STAGE_NAMED "{\"format\": 1, \"mode\": \"archery\", \"name\": \"%s\", \"stations\": [{}]}"

TEST(a_stage_reloads_when_its_file_is_saved) {
    const Path path = test_path("mine.json");
    Error error;
    const Line before = line_of(STAGE_NAMED, "Before"), after = line_of(STAGE_NAMED, "After");
    assert_true(file_write(path.text, before.text, strlen(before.text), &error));
    const Driver driver =
        driver_launch(DEVICE_KEYS, "reload", line_of("practice archery --stage %s", path.text).text);
    assert_true(file_write(path.text, after.text, strlen(after.text), &error));
    driver_frames(&driver, 15);
    assert_string_equal(driver.app->session.stage->heading.name.text, "After");
    app_close(driver.app);
}

TEST(the_idle_title_starts_the_show_and_any_key_ends_it) {
    const Driver driver = driver_launch(DEVICE_KEYS, "idle", "");
    driver_frames(&driver, 29 * 20);
    assert_true(driver.app->screen == &TITLE_SCREEN);
    driver_frames(&driver, 2 * 20);
    assert_true(driver.app->screen == &WATCH_SCREEN);
    driver_press(&driver, PRESS_ACCEPT);
    assert_true(driver.app->screen == &TITLE_SCREEN);
    app_close(driver.app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_works_by_keyboard_alone),
        cmocka_unit_test(every_screen_works_by_mouse_alone_and_in_chinese),
        cmocka_unit_test(every_screen_works_by_gamepad_alone),
        cmocka_unit_test(the_results_lead_on_to_the_next_stage_against_the_same_rival),
        cmocka_unit_test(one_press_skips_the_rest_of_a_battle_in_under_two_seconds),
        cmocka_unit_test(every_stage_is_drawn_and_its_words_fit_in_both_languages),
        cmocka_unit_test(losing_the_focus_pauses_and_frees_the_mouse_without_loosing_the_arrow),
        cmocka_unit_test(a_pads_trigger_shoots_its_drift_does_not_aim_and_pulling_it_out_pauses),
        cmocka_unit_test(a_new_key_and_a_match_that_was_quit_survive_a_restart),
        cmocka_unit_test(escape_cancels_a_rebinding),
        cmocka_unit_test(a_ghost_keeps_step_with_a_slow_archer),
        cmocka_unit_test(a_friends_clock_waits_for_them_and_the_pause_menu_changes_their_own_bow),
        cmocka_unit_test(a_tour_has_no_retries_and_reaches_its_podium_though_a_person_gives_up_every_turn),
        cmocka_unit_test(the_pause_menu_offers_only_the_bows_that_the_stage_allows),
        cmocka_unit_test(a_stage_reloads_when_its_file_is_saved),
        cmocka_unit_test(the_idle_title_starts_the_show_and_any_key_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
