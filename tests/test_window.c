// The frame limit, automatic quality, the screensaver and the choice of language.
#include <stdlib.h>

#include "app/languages.h"
#include "menu_driver.h"
#include "player_files.h"
#include "support.h"

// The clock is simulated: a frame takes 3 ms, and a sleep is rounded down to milliseconds.
TEST(a_fixed_limit_keeps_vsync_and_gives_exactly_its_rate) {
    const Driver driver = driver_launch(DEVICE_KEYS, "limit", "");
    App *app = driver.app;
    static const int RATES[] = {30, 60, 120, 144};
    for (int i = 0; i < COUNT(RATES); i++) {
        settings_set_json(&app->settings, nullptr, "frame_limit", json_integer(RATES[i]));
        assert_true(window_settings_use_vsync(&app->settings, &app->options));
        const double limit = window_settings_get_frame_limit(&app->window, &app->settings, &app->options);
        double now = 0, due = 0;
        for (int frame = 0; frame < 100 * RATES[i]; frame++) {
            now += 0.003;
            due = window_schedule_frame(due, now, limit);
            now += floor(1000 * greater(0, due - now)) / 1000;
        }
        assert_near(now, 100, 0.002);
    }
    app_close(app);
}

TEST(slow_frames_lower_the_quality_only_while_the_window_has_the_focus) {
    const Driver driver = driver_launch(DEVICE_KEYS, "quality", "");
    App *app = driver.app;
    app->options.quality = UNCHOSEN;
    app_apply_settings(app);
    const Quality initial = app->quality;
    for (int i = 0; i < 600; i++) preferences_watch_frame_rate(app, 1, false);
    assert_int_equal(app->quality, initial);
    for (int i = 0; i < 60; i++) preferences_watch_frame_rate(app, 0.1, true);
    assert_int_equal(app->quality, initial - 1);
    app_close(app);
}

TEST(the_screensaver_is_inhibited_in_play_and_not_while_paused) {
    const Driver driver = driver_launch(DEVICE_KEYS, "screensaver", "play archery");
    assert_false(SDL_IsScreenSaverEnabled());
    driver_press(&driver, PRESS_PAUSE);
    assert_true(SDL_IsScreenSaverEnabled());
    app_close(driver.app);
}

TEST(the_language_follows_the_environment_in_gettexts_order) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[COUNT(VARIABLES)], *expected;
    } CASES[] = {{{"", "", "", "zh_CN.UTF-8"}, "zh"},
                 {{"", "", "zh_TW", "en_GB.UTF-8"}, "zh"},
                 {{"", "de_DE.UTF-8", "zh_CN", "zh_CN"}, "en"},
                 {{"de:zh:en", "", "", "en_US.UTF-8"}, "zh"},
                 {{"en:zh", "zh_CN", "", ""}, "en"},
                 {{"zh", "C", "", ""}, "en"},
                 {{"", "pt_BR.UTF-8@x", "", ""}, "pt-BR"},
                 {{"", "pt_PT", "", ""}, "pt"}};
    const Languages languages = {{{"en"}, {"pt"}, {"pt-BR"}, {"zh"}}, 4};
    for (int i = 0; i < COUNT(CASES); i++) {
        for (int j = 0; j < COUNT(VARIABLES); j++) setenv(VARIABLES[j], CASES[i].values[j], true);
        assert_string_equal(languages.ids[languages_find_preferred(&languages)].text, CASES[i].expected);
    }
}

TEST(the_lang_option_takes_a_players_translation) {
    write_text(path_of("%slanguages/fr.json", make_home("french").text),
               "{\"format\": 1, \"phrases\": {\"Quit\": \"Quitter\"}}");
    const Driver driver = driver_launch(DEVICE_KEYS, "french", "--lang FR");
    assert_string_equal(tr(&driver.app->canvas, "Quit"), "Quitter");
    app_close(driver.app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fixed_limit_keeps_vsync_and_gives_exactly_its_rate),
        cmocka_unit_test(slow_frames_lower_the_quality_only_while_the_window_has_the_focus),
        cmocka_unit_test(the_screensaver_is_inhibited_in_play_and_not_while_paused),
        cmocka_unit_test(the_language_follows_the_environment_in_gettexts_order),
        cmocka_unit_test(the_lang_option_takes_a_players_translation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
