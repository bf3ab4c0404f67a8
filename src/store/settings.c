#include "store/settings.h"

#include <ctype.h>
#include <string.h>

#include "core/scalar.h"

// Format 2 adds keys to format 1, which therefore needs no migration.
constexpr int SETTINGS_FORMAT = 2;

const SettingKind SETTINGS[SETTING_COUNT] = {
    [SETTING_SCREEN] = {"screen", "Screen", {"1280x720", "1600x900", "1920x1080", "Full screen", "960x540"}},
    [SETTING_QUALITY] = {"quality", "Quality", {"Automatic", "Low", "Medium", "High"}},
    [SETTING_FRAME_LIMIT] = {"frame_limit",
                             "Frame limit",
                             {"Display", "30 fps", "60 fps", "120 fps", "144 fps", "None"}},
    [SETTING_TEXT_SIZE] = {"text_size", "Text size", {"Normal", "Large"}},
    [SETTING_PALETTE] = {"palette", "Colours", {"Standard", "Colour-blind"}},
    [SETTING_MOTION] = {"motion", "Shake and swoops", {"Full", "Reduced"}},
    [SETTING_UNITS] = {"units", "Units", {"Metric", "Imperial"}},
    [SETTING_EFFECTS] = {"effects", "Sound", .usual = 100, .high = 100, .step = 10},
    [SETTING_MUSIC] = {"music", "Music", .usual = 70, .high = 100, .step = 10},
    [SETTING_SENSITIVITY] = {"sensitivity", "Sensitivity", .usual = 100, .low = 20, .high = 300, .step = 10},
    [SETTING_INVERT] = {"invert", "Invert the aim", {"Off", "Up and down", "Sideways", "Both"}},
    [SETTING_MOUSE_MODE] = {"mouse", "Mouse aiming", {"Captured", "Free pointer"}},
    [SETTING_HOLD] = {"held_actions", "Held actions", {"Hold", "Toggle"}},
    [SETTING_RUMBLE] = {"rumble", "Rumble", {"On", "Off"}},
};

static int name_count(const SettingKind *kind) {
    int count = 0;
    while (count < COUNT(kind->names) && kind->names[count]) count++;
    return count;
}

// Lower case, without spaces, underscores, percent signs or hyphens other than a minus sign.
static Line compact_name(const char *name) {
    Line compact = normalize_name(name);
    char *end = compact.text;
    for (const char *c = compact.text; *c; c++)
        if (!strchr(" _%", *c) && (*c != '-' || isdigit((unsigned char)c[1]))) *end++ = *c;
    *end = '\0';
    return compact;
}

static int find_choice(const SettingKind *kind, const char *name) {
    for (int i = 0; i < name_count(kind); i++)
        if (strcmp(compact_name(kind->names[i]).text, compact_name(name).text) == 0) return i;
    return -1;
}

int settings_parse_choice(const SettingKind *kind, const json_t *json) {
    double number = 0;
    bool boolean = false;
    if (json_parse_number(json, &number)) return find_choice(kind, line_of("%g fps", number).text);
    if (!json_parse_boolean(json, &boolean))
        return json_is_string(json) ? find_choice(kind, json_string_value(json)) : -1;
    return boolean ? find_choice(kind, "On")
                   : greater_int(find_choice(kind, "Off"), find_choice(kind, "None"));
}

// The value that `json` means, or -1.
static int parse_value(const SettingKind *kind, const json_t *json) {
    if (!kind->step) return settings_parse_choice(kind, json);
    json_t *compact =
        json_is_string(json) ? json_string(compact_name(json_string_value(json)).text) : nullptr;
    double number = 0;
    const bool is_number = json_parse_number(compact ? compact : json, &number);
    json_decref(compact);
    return is_number && number >= kind->low && number <= kind->high && number == floor(number) ? (int)number
                                                                                               : -1;
}

static void read_values(Settings *settings) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingKind *kind = &SETTINGS[setting];
        const int value = parse_value(kind, settings_get_json(settings, nullptr, kind->key));
        settings->values[setting] = value < 0 ? kind->usual : value;
    }
}

static Line describe_values(const SettingKind *kind) {
    if (kind->step) return line_of("a whole number from %d to %d", kind->low, kind->high);
    Line names = {};
    for (int i = 0; i < name_count(kind); i++) line_list(&names, kind->names[i]);
    return line_of("one of %s", names.text);
}

// False if `key` is unknown. Otherwise sets `expected` to what `value` should be, if it is invalid.
static bool check_member(const char *key, const json_t *value, Line *expected) {
    static const struct {
        const char *key;
        json_type type;
    } OTHER_KEYS[] = {{SETTINGS_LANGUAGE, JSON_STRING},
                      {SETTINGS_OPPONENT, JSON_STRING},
                      {SETTINGS_WINDOW_SIZE, JSON_STRING},
                      {SETTINGS_BINDINGS, JSON_OBJECT},
                      {SETTINGS_PREVIEWS, JSON_OBJECT}};
    for (const SettingKind *kind = SETTINGS; kind < SETTINGS + SETTING_COUNT; kind++) {
        if (!same_name(key, kind->key)) continue;
        if (parse_value(kind, value) < 0) *expected = describe_values(kind);
        return true;
    }
    for (int i = 0; i < COUNT(OTHER_KEYS); i++) {
        if (!same_name(key, OTHER_KEYS[i].key)) continue;
        if (json_typeof(value) != OTHER_KEYS[i].type)
            *expected = line_of(OTHER_KEYS[i].type == JSON_STRING ? "text in quotes" : "an object, in { }");
        return true;
    }
    return same_name(key, "format");
}

static void report_invalid_keys(json_t *document, Notices *notices) {
    Line unknown_keys = {}, repeated_keys = {};
    const char *key = nullptr;
    json_t *value = nullptr, *seen_keys = json_object();
    json_object_foreach (document, key, value) {
        Line expected = {};
        if (!check_member(key, value, &expected))
            line_list(&unknown_keys, key);
        else if (json_object_get(seen_keys, normalize_name(key).text))
            line_list(&repeated_keys, key);
        else if (*expected.text)
            notices_add(notices, "settings.json: %s: expected %s; the default is used", key, expected.text);
        json_object_set_new(seen_keys, normalize_name(key).text, json_true());
    }
    json_decref(seen_keys);
    if (*unknown_keys.text)
        notices_add(notices, "settings.json: %s: unknown key; ignored", unknown_keys.text);
    if (*repeated_keys.text)
        notices_add(notices, "settings.json: %s: given twice; the first is used", repeated_keys.text);
}

static json_t *upgrade(json_t *document, const void *context, const char *path, Error *error) {
    if (json_is_object(document)) return document;
    json_decref(document);
    fail(error, "%s: expected an object, in { }", path);
    return nullptr;
}

// `change` is {"key", "group", "value"}, of which the last two may be absent.
static void apply_change(json_t *document, const json_t *change, json_t *obsolete_files) {
    const char *group = json_get_text(change, "group");
    if (*group && !json_is_object(json_find_member(document, group)))
        json_set_member(document, group, json_object());
    json_set_member(*group ? json_find_member(document, group) : document, json_get_text(change, "key"),
                    json_deep_copy(json_object_get(change, "value")));
}

void settings_open(Settings *settings, const Storage *storage) {
    static const JsonStoreType TYPE = {.file_name = "settings.json",
                                       .format = SETTINGS_FORMAT,
                                       .upgrade = upgrade,
                                       .apply_change = apply_change};
    json_store_open(&settings->store, &TYPE, storage, nullptr);
    report_invalid_keys(settings->store.document, storage->notices);
    read_values(settings);
}

void settings_close(Settings *settings) { json_store_close(&settings->store); }

json_t *settings_get_json(const Settings *settings, const char *group, const char *key) {
    json_t *document = settings->store.document;
    return json_find_member(group ? json_find_member(document, group) : document, key);
}

const char *settings_get_text(const Settings *settings, const char *group, const char *key) {
    const char *text = json_string_value(settings_get_json(settings, group, key));
    return text ? text : "";
}

void settings_set_json(Settings *settings, const char *group, const char *key, json_t *value) {
    json_store_change(&settings->store,
                      json_pack("{ss ss* so*}", "key", key, "group", group, "value", value));
    read_values(settings);
}

void settings_set_value(Settings *settings, Setting setting, int value) {
    const SettingKind *kind = &SETTINGS[setting];
    settings_set_json(settings, nullptr, kind->key,
                      kind->step ? json_integer(value) : json_string(kind->names[value]));
}

void settings_step(Settings *settings, Setting setting, int direction) {
    const SettingKind *kind = &SETTINGS[setting];
    const int value = settings->values[setting];
    settings_set_value(settings, setting,
                       kind->step ? clamp_int(value + direction * kind->step, kind->low, kind->high)
                                  : wrap_int(value + direction, greater_int(1, name_count(kind))));
}
