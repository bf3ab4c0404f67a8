#include "app/window_settings.h"

// SDL rounds a refresh rate to a whole number. With this margin the limit does not fight a working vsync.
constexpr double REFRESH_RATE_MARGIN = 0.25;

// The value of SETTING_SCREEN that gives the window's size, also while it is full screen.
static int get_size_choice(const Settings *settings) {
    if (settings->values[SETTING_SCREEN] != SCREEN_FULL) return settings->values[SETTING_SCREEN];
    const SettingKind *kind = &SETTINGS[SETTING_SCREEN];
    const int choice =
        settings_parse_choice(kind, settings_get_json(settings, nullptr, SETTINGS_WINDOW_SIZE));
    return choice < 0 || choice == SCREEN_FULL ? kind->usual : choice;
}

static WindowConfig get_saved_config(const Settings *settings) {
    char *separator = nullptr;
    const long width = SDL_strtol(SETTINGS[SETTING_SCREEN].names[get_size_choice(settings)], &separator, 10);
    return (WindowConfig){(int)width, SDL_atoi(separator + 1), .fits_display = true};
}

WindowConfig window_settings_get_config(const Settings *settings, const Options *options) {
    const bool is_hidden = options->screenshot;
    if (options->width) return (WindowConfig){options->width, options->height, is_hidden};
    return is_hidden ? (WindowConfig){1280, 720, .is_hidden = true} : get_saved_config(settings);
}

void window_settings_apply_screen(Window *window, const Settings *settings, bool resizes) {
    const bool is_fullscreen = settings->values[SETTING_SCREEN] == SCREEN_FULL;
    const WindowConfig config = get_saved_config(settings);
    window_set_fullscreen(window, is_fullscreen);
    if (resizes && !is_fullscreen) window_resize(window, config.width, config.height);
}

void window_settings_step_screen(Window *window, Settings *settings, int direction) {
    settings_step(settings, SETTING_SCREEN, direction);
    window_settings_apply_screen(window, settings, true);
}

void window_settings_toggle_fullscreen(Window *window, Settings *settings) {
    const int size_choice = get_size_choice(settings);
    const bool was_fullscreen = window_is_fullscreen(window);
    settings_set_json(settings, nullptr, SETTINGS_WINDOW_SIZE,
                      was_fullscreen ? nullptr : json_string(SETTINGS[SETTING_SCREEN].names[size_choice]));
    settings_set_value(settings, SETTING_SCREEN, was_fullscreen ? size_choice : SCREEN_FULL);
    window_settings_apply_screen(window, settings, false);
}

bool window_settings_use_vsync(const Settings *settings, const Options *options) {
    return !options->uncapped && settings->values[SETTING_FRAME_LIMIT] != FRAME_LIMIT_NONE;
}

double window_settings_get_frame_limit(const Window *window, const Settings *settings,
                                       const Options *options) {
    const int choice = settings->values[SETTING_FRAME_LIMIT];
    if (!window_settings_use_vsync(settings, options)) return 0;
    return choice == FRAME_LIMIT_DISPLAY ? window_refresh_rate(window) + REFRESH_RATE_MARGIN
                                         : SDL_atoi(SETTINGS[SETTING_FRAME_LIMIT].names[choice]);
}
