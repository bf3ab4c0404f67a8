#include "app/key_bindings.h"

#include "app/views.h"
#include "scene/input_names.h"

const Action *action_at(const View *view, int index) {
    if (index >= ACTION_PAUSE) return &COMMON_ACTIONS[index - ACTION_PAUSE];
    return index < view->action_count ? &view->actions[index] : nullptr;
}

static Line format_action_key(const View *view, int index) {
    return line_of("%s.%s", index >= ACTION_PAUSE ? "all" : view->game->id, action_at(view, index)->id);
}

static SDL_Scancode read_scancode(Node names, const char *key) {
    SDL_Scancode scancode = SDL_SCANCODE_UNKNOWN;
    if (!parse_scancode(read_text(names, key, "").text, &scancode))
        read_refuse(names, key, "expected a key's name, such as Space");
    return scancode;
}

static bool read_binding(json_t *json, const char *action_key, Binding *binding, Error *error) {
    Reader reader;
    const Node names = reader_begin(&reader, json);
    *binding = (Binding){read_scancode(names, "key"), read_scancode(names, "other_key"),
                         (MouseInput)read_choice(names, "mouse", MOUSE_NAMES, MOUSE_INPUTS, MOUSE_NONE),
                         (PadInput)read_choice(names, "pad", PAD_NAMES, PAD_INPUTS, PAD_NONE)};
    return reader_end(&reader, line_of("settings.json: bindings: %s", action_key).text, error);
}

Binding key_bindings_get(const Settings *settings, const View *view, int index) {
    const Action *action = action_at(view, index);
    if (!action) return (Binding){};
    json_t *json = settings_get_json(settings, SETTINGS_BINDINGS, format_action_key(view, index).text);
    Binding binding;
    Error ignored;
    return json && read_binding(json, "", &binding, &ignored) ? binding : action->binding;
}

void key_bindings_set(Settings *settings, const View *view, int index, const Binding *binding) {
    json_t *names = !binding ? nullptr
                             : json_pack("{ss ss ss ss}", "key", format_scancode(binding->key).text,
                                         "other_key", format_scancode(binding->other_key).text, "mouse",
                                         MOUSE_NAMES[binding->mouse], "pad", PAD_NAMES[binding->pad]);
    settings_set_json(settings, SETTINGS_BINDINGS, format_action_key(view, index).text, names);
}

static bool is_action_key(const char *key) {
    for (int mode = 0; mode < VIEW_COUNT; mode++)
        for (int index = 0; index < ACTION_END; index++)
            if (action_at(VIEWS[mode], index) && same_name(key, format_action_key(VIEWS[mode], index).text))
                return true;
    return false;
}

void key_bindings_report_errors(const Settings *settings, Notices *notices) {
    Line unknown_keys = {};
    const char *key = nullptr;
    json_t *json = nullptr;
    json_object_foreach (settings_get_json(settings, nullptr, SETTINGS_BINDINGS), key, json) {
        Binding binding;
        Error error;
        if (!is_action_key(key))
            line_list(&unknown_keys, key);
        else if (!read_binding(json, key, &binding, &error))
            notices_add(notices, "%s; the default is used", error.text);
    }
    if (*unknown_keys.text)
        notices_add(notices, "settings.json: bindings: %s: unknown action; ignored", unknown_keys.text);
}

static bool share_input(Binding a, Binding b, Device device) {
    if (device == DEVICE_MOUSE) return a.mouse && a.mouse == b.mouse;
    if (device == DEVICE_PAD) return a.pad && a.pad == b.pad;
    return (a.key && (a.key == b.key || a.key == b.other_key)) ||
           (a.other_key && (a.other_key == b.key || a.other_key == b.other_key));
}

// Pause, retry and the practice panel also work on a menu screen, where the menu's own inputs come first.
// Going back does what pause and the panel do there.
static bool conflicts_with_menus(Binding binding, int index, Device device) {
    return (index == ACTION_PAUSE || index == ACTION_RETRY || index == ACTION_PANEL) &&
           !share_input(binding, COMMON_ACTIONS[index - ACTION_PAUSE].binding, device) &&
           input_is_menu_binding(binding, device, index == ACTION_RETRY);
}

// ACTION_HURRY is read only while no other action is, so it may share their inputs.
const char *key_bindings_find_conflict(const Settings *settings, const View *view, int index, Device device) {
    const Binding binding = key_bindings_get(settings, view, index);
    if (share_input(binding, (Binding){FULLSCREEN_KEY}, device)) return "Full screen";
    if (conflicts_with_menus(binding, index, device)) return "Menus";
    for (int other = 0; other < ACTION_END && index != ACTION_HURRY; other++)
        if (other != index && other != ACTION_HURRY &&
            share_input(binding, key_bindings_get(settings, view, other), device))
            return action_at(view, other)->label;
    return nullptr;
}
