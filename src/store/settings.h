// The player's options, in settings.json. Only those that they have changed are written.
#pragma once

#include "store/json_store.h"

typedef enum {
    SETTING_SCREEN,
    SETTING_QUALITY,
    SETTING_FRAME_LIMIT,
    SETTING_TEXT_SIZE,
    SETTING_PALETTE,
    SETTING_MOTION,
    SETTING_UNITS,
    SETTING_EFFECTS,
    SETTING_MUSIC,
    SETTING_SENSITIVITY,
    SETTING_INVERT,
    SETTING_MOUSE_MODE,
    SETTING_HOLD,
    SETTING_RUMBLE,
    SETTING_COUNT
} Setting;

// A choice among names, or without them a percentage.
typedef struct {
    const char *key, *label;
    const char *names[7];
    int usual;
    int low, high, step;
} SettingKind;

extern const SettingKind SETTINGS[SETTING_COUNT];

// Values of SETTING_SCREEN and SETTING_FRAME_LIMIT that are not a size or a rate.
constexpr int SCREEN_FULL = 3;
constexpr int FRAME_LIMIT_DISPLAY = 0;
constexpr int FRAME_LIMIT_NONE = 5;

// Keys that are not in SETTINGS. The first three hold text, and the others objects.
#define SETTINGS_LANGUAGE "language"       // absent or empty to follow the system
#define SETTINGS_OPPONENT "opponent"       // an AI's id, "nobody" or "human"
#define SETTINGS_WINDOW_SIZE "window_size" // the value of "screen" to return to from full screen
#define SETTINGS_BINDINGS "bindings"       // by action
#define SETTINGS_PREVIEWS "previews"       // by mode

typedef struct {
    JsonStore store;
    int values[SETTING_COUNT];
} Settings;

// Each invalid key gets its default value and a notice, and stays in the file. `settings` must not move until
// it is closed.
void settings_open(Settings *settings, const Storage *storage);
void settings_close(Settings *settings);

// The index in `kind->names` that `json` means, or -1. It accepts 60 for "60 fps" and false for "Off".
int settings_parse_choice(const SettingKind *kind, const json_t *json);

// These save the change.
void settings_set_value(Settings *settings, Setting setting, int value);
void settings_step(Settings *settings, Setting setting, int direction);

// The member `key` of the object `group`, or of the document if `group` is nullptr. nullptr if it is absent.
json_t *settings_get_json(const Settings *settings, const char *group, const char *key);

// "" if the key is absent or is not text.
const char *settings_get_text(const Settings *settings, const char *group, const char *key);

// Takes `value`, which is nullptr to return to the default.
void settings_set_json(Settings *settings, const char *group, const char *key, json_t *value);
