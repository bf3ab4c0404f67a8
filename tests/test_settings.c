// settings.json: values as players type them, invalid keys, and saving.
#include "app/preferences.h"
#include "player_files.h"
#include "support.h"

typedef struct {
    Storage storage;
    Settings settings;
    Path path;
} SettingsFile;

// A nullptr `text` leaves the file as it is.
static void open_settings(SettingsFile *file, const char *home_name, const char *text) {
    file->storage = open_storage(make_home(home_name));
    file->path = path_of("%ssettings.json", file->storage.directory.text);
    if (text) write_text(file->path, text);
    settings_open(&file->settings, &file->storage);
}

static void close_settings(SettingsFile *file) {
    settings_close(&file->settings);
    close_storage(&file->storage);
}

static const char *get_choice(const SettingsFile *file, Setting setting) {
    return SETTINGS[setting].names[file->settings.values[setting]];
}

TEST(each_invalid_key_falls_back_alone_with_its_own_notice) {
    static const char TEXT[] = "{\"units\": \"Imperial\", \"screen\": \"2560x1440\", \"music\": 9999, "
                               "\"language\": 3, \"holograms\": 1}";
    SettingsFile file;
    open_settings(&file, "invalid", TEXT);
    assert_string_equal(get_choice(&file, SETTING_UNITS), "Imperial");
    assert_string_equal(get_choice(&file, SETTING_SCREEN), "1280x720");
    assert_int_equal(file.settings.values[SETTING_MUSIC], 70);
    assert_int_equal(file.storage.notices->count, 4);
    assert_notice(file.storage.notices, "screen: expected one of 1280x720");
    assert_notice(file.storage.notices, "music: expected a whole number from 0 to 100");
    assert_notice(file.storage.notices, "language: expected text");
    assert_notice(file.storage.notices, "holograms: unknown key");
    close_settings(&file);
    assert_file_contents(file.path.text, TEXT);
}

TEST(values_are_accepted_where_their_meaning_is_clear) {
    SettingsFile file;
    open_settings(
        &file, "typed",
        "\xEF\xBB\xBF{\"Frame_Limit\": 60, \"rumble\": false, \"music\": \"50\", \"effects\": \"30 %\",\r\n"
        "\"screen\": \"1600 X 900\", \"invert\": false, \"palette\": \"colourblind\"}");
    assert_int_equal(file.storage.notices->count, 0);
    assert_string_equal(get_choice(&file, SETTING_FRAME_LIMIT), "60 fps");
    assert_string_equal(get_choice(&file, SETTING_RUMBLE), "Off");
    assert_string_equal(get_choice(&file, SETTING_SCREEN), "1600x900");
    assert_string_equal(get_choice(&file, SETTING_PALETTE), "Colour-blind");
    assert_true(file.settings.values[SETTING_MUSIC] == 50 && file.settings.values[SETTING_EFFECTS] == 30);
    close_settings(&file);

    open_settings(&file, "unclear",
                  "{\"invert\": true, \"quality\": 2, \"music\": \"-5\", \"frame_limit\": 75}");
    assert_int_equal(file.storage.notices->count, 4);
    close_settings(&file);
}

TEST(a_change_replaces_the_key_however_it_was_spelt) {
    SettingsFile file;
    open_settings(&file, "spelling", "{\" MUSIC\": 20, \"Music\": 90}");
    assert_notice(file.storage.notices, "Music: given twice");
    settings_step(&file.settings, SETTING_MUSIC, 1);
    close_settings(&file);
    open_settings(&file, "spelling", nullptr);
    assert_true(file.settings.values[SETTING_MUSIC] == 30 && file.storage.notices->count == 0);
    close_settings(&file);
}

TEST(settings_survive_a_restart_and_another_windows_changes) {
    SettingsFile first, second;
    open_settings(&first, "two-windows", nullptr);
    open_settings(&second, "two-windows", nullptr);
    settings_step(&first.settings, SETTING_UNITS, 1);
    for (int i = 0; i < 3; i++) settings_step(&second.settings, SETTING_MUSIC, -1);
    close_settings(&first);
    close_settings(&second);
    open_settings(&first, "two-windows", nullptr);
    assert_int_equal(first.settings.values[SETTING_UNITS], 1);
    assert_int_equal(first.settings.values[SETTING_MUSIC], 40);
    close_settings(&first);
}

TEST(a_damaged_file_is_renamed_and_restored_and_a_deleted_one_resets) {
    SettingsFile file;
    open_settings(&file, "damaged", "{\"music\": 20}");
    close_settings(&file);
    open_settings(&file, "damaged", "{\"music\": 30,}");
    assert_notice(file.storage.notices, "trailing comma before }; it was renamed to settings.json.damaged");
    assert_int_equal(file.settings.values[SETTING_MUSIC], 20);
    close_settings(&file);
    assert_file_contents(path_of("%s.damaged", file.path.text).text, "{\"music\": 30,}");
    remove(file.path.text);
    open_settings(&file, "damaged", nullptr);
    assert_true(file.settings.values[SETTING_MUSIC] == 70 && file.storage.notices->count == 0);
    close_settings(&file);
}

TEST(a_newer_file_is_never_written) {
    static const char TEXT[] = "{\"format\": 7, \"holograms\": true}";
    SettingsFile file;
    open_settings(&file, "newer", TEXT);
    assert_notice(file.storage.notices, "newer");
    settings_step(&file.settings, SETTING_MUSIC, 1);
    assert_int_equal(file.settings.values[SETTING_MUSIC], 80);
    close_settings(&file);
    assert_file_contents(file.path.text, TEXT);
}

TEST(with_no_directory_changes_hold_for_the_run_and_the_player_is_told) {
    SettingsFile file = {open_storage((Path){})};
    settings_open(&file.settings, &file.storage);
    settings_step(&file.settings, SETTING_UNITS, 1);
    task_queue_wait(file.storage.tasks);
    assert_notice(file.storage.notices, "cannot save");
    assert_int_equal(file.settings.values[SETTING_UNITS], 1);
    close_settings(&file);
}

TEST(every_scancode_survives_being_saved) {
    SettingsFile file = {open_storage((Path){})};
    settings_open(&file.settings, &file.storage);
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES; key++) {
        key_bindings_set(&file.settings, VIEWS[0], 0, &(Binding){key});
        assert_int_equal(key_bindings_get(&file.settings, VIEWS[0], 0).key, key);
    }
    close_settings(&file);
}

TEST(conflicts_with_menus_and_full_screen_are_found_and_defaults_have_none) {
    SettingsFile file;
    open_settings(&file, "conflicts", nullptr);
    for (int mode = 0; mode < VIEW_COUNT; mode++)
        for (int index = 0; index < ACTION_END; index++)
            for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++)
                assert_null(key_bindings_find_conflict(&file.settings, VIEWS[mode], index, device));
    key_bindings_set(&file.settings, VIEWS[0], ACTION_PAUSE,
                     &(Binding){SDL_SCANCODE_RETURN, .pad = PAD_DOWN});
    key_bindings_set(&file.settings, VIEWS[0], 0, &(Binding){SDL_SCANCODE_F11});
    assert_string_equal(key_bindings_find_conflict(&file.settings, VIEWS[0], ACTION_PAUSE, DEVICE_KEYS),
                        "Menus");
    assert_string_equal(key_bindings_find_conflict(&file.settings, VIEWS[0], ACTION_PAUSE, DEVICE_PAD),
                        "Menus");
    assert_string_equal(key_bindings_find_conflict(&file.settings, VIEWS[0], 0, DEVICE_KEYS), "Full screen");
    close_settings(&file);
}

TEST(a_format_1_file_opens_whole) {
    SettingsFile file;
    copy_file(SOURCE_FOLDER "/tests/samples/settings.json",
              path_of("%ssettings.json", make_home("format-1").text));
    open_settings(&file, "format-1", nullptr);
    key_bindings_report_errors(&file.settings, file.storage.notices);
    assert_int_equal(file.storage.notices->count, 0);
    assert_true(file.settings.values[SETTING_UNITS] == 1 && file.settings.values[SETTING_MUSIC] == 30);
    assert_string_equal(settings_get_text(&file.settings, nullptr, SETTINGS_LANGUAGE), "zh");
    const Binding pause = key_bindings_get(&file.settings, VIEWS[0], ACTION_PAUSE);
    assert_true(pause.key == SDL_SCANCODE_K && pause.mouse == MOUSE_BACK && pause.pad == PAD_START);
    close_settings(&file);
}

TEST(a_format_2_file_opens_whole) {
    SettingsFile file;
    copy_file(SOURCE_FOLDER "/tests/samples/settings-2.json",
              path_of("%ssettings.json", make_home("format-2").text));
    open_settings(&file, "format-2", nullptr);
    preferences_report_errors(&file.settings, file.storage.notices);
    assert_int_equal(file.storage.notices->count, 0);
    assert_string_equal(get_choice(&file, SETTING_MOUSE_MODE), "Free pointer");
    assert_int_equal(window_settings_get_config(&file.settings, &(Options){}).width, 1600);
    assert_int_equal(preferences_get_match_preview(&file.settings, VIEWS[0]), PREVIEW_SHORT);
    assert_int_equal(key_bindings_get(&file.settings, VIEWS[0], ACTION_RETRY).key,
                     SDL_SCANCODE_NONUSBACKSLASH);
    close_settings(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_invalid_key_falls_back_alone_with_its_own_notice),
        cmocka_unit_test(values_are_accepted_where_their_meaning_is_clear),
        cmocka_unit_test(a_change_replaces_the_key_however_it_was_spelt),
        cmocka_unit_test(settings_survive_a_restart_and_another_windows_changes),
        cmocka_unit_test(a_damaged_file_is_renamed_and_restored_and_a_deleted_one_resets),
        cmocka_unit_test(a_newer_file_is_never_written),
        cmocka_unit_test(with_no_directory_changes_hold_for_the_run_and_the_player_is_told),
        cmocka_unit_test(every_scancode_survives_being_saved),
        cmocka_unit_test(conflicts_with_menus_and_full_screen_are_found_and_defaults_have_none),
        cmocka_unit_test(a_format_1_file_opens_whole),
        cmocka_unit_test(a_format_2_file_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
