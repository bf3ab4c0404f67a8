#include "scene/input_names.h"

#include <SDL_keyboard.h>
#include <string.h>

const char *const MOUSE_NAMES[MOUSE_INPUTS] = {"",        "Left button", "Middle button", "Right button",
                                               "Mouse 4", "Mouse 5",     "Wheel up",      "Wheel down"};

// clang-format off
const char *const PAD_NAMES[PAD_INPUTS] = {
    "", "A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB",
    "Pad ↑", "Pad ↓", "Pad ←", "Pad →", "Stick ←", "Stick →", "Stick ↑", "Stick ↓",
    "Right stick ←", "Right stick →", "Right stick ↑", "Right stick ↓", "LT", "RT"};
// clang-format on

// The labels that differ from PAD_NAMES. SDL reports a Nintendo gamepad's face buttons by label, not
// position.
static const char *const PAD_LABELS[GAMEPAD_STYLE_COUNT][PAD_INPUTS] = {
    [GAMEPAD_STYLE_PLAYSTATION] = {[PAD_A] = "Cross",
                                   [PAD_B] = "Circle",
                                   [PAD_X] = "Square",
                                   [PAD_Y] = "Triangle",
                                   [PAD_BACK] = "Share",
                                   [PAD_GUIDE] = "PS",
                                   [PAD_START] = "OPTIONS",
                                   [PAD_LEFT_BUMPER] = "L1",
                                   [PAD_RIGHT_BUMPER] = "R1",
                                   [PAD_LEFT_TRIGGER] = "L2",
                                   [PAD_RIGHT_TRIGGER] = "R2"},
    [GAMEPAD_STYLE_NINTENDO] = {[PAD_BACK] = "−",
                                [PAD_GUIDE] = "HOME",
                                [PAD_START] = "+",
                                [PAD_LEFT_CLICK] = "L Stick",
                                [PAD_RIGHT_CLICK] = "R Stick",
                                [PAD_LEFT_BUMPER] = "L",
                                [PAD_RIGHT_BUMPER] = "R",
                                [PAD_LEFT_TRIGGER] = "ZL",
                                [PAD_RIGHT_TRIGGER] = "ZR"}};

static Line format_scancode_number(SDL_Scancode scancode) { return line_of("Scancode %d", (int)scancode); }

Line format_scancode(SDL_Scancode scancode) {
    const char *name = SDL_GetScancodeName(scancode);
    return SDL_GetScancodeFromName(name) == scancode ? line_of("%s", name) : format_scancode_number(scancode);
}

bool parse_scancode(const char *name, SDL_Scancode *scancode) {
    const Line normalized = normalize_name(name);
    *scancode = SDL_GetScancodeFromName(normalized.text);
    if (*scancode || !*normalized.text) return true;
    const char *digits = normalized.text + strcspn(normalized.text, " ");
    *scancode = (SDL_Scancode)clamp(SDL_strtod(digits, nullptr), 0, SDL_NUM_SCANCODES - 1);
    return same_name(name, format_scancode_number(*scancode).text);
}

static Line get_key_label(SDL_Scancode scancode) {
    switch (scancode) {
    case SDL_SCANCODE_LEFT: return line_of("←");
    case SDL_SCANCODE_RIGHT: return line_of("→");
    case SDL_SCANCODE_UP: return line_of("↑");
    case SDL_SCANCODE_DOWN: return line_of("↓");
    case SDL_SCANCODE_ESCAPE: return line_of("Esc");
    case SDL_SCANCODE_RETURN: return line_of("Enter");
    default: break;
    }
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return *label ? line_of("%s", label) : format_scancode(scancode);
}

Line controls_get_input_name(const Controls *controls, Binding binding, Device device) {
    if (device == DEVICE_KEYS) return get_key_label(binding.key ? binding.key : binding.other_key);
    if (device == DEVICE_MOUSE) return line_of("%s", MOUSE_NAMES[binding.mouse]);
    const char *label = PAD_LABELS[controls->gamepad_style][binding.pad];
    return line_of("%s", label ? label : PAD_NAMES[binding.pad]);
}

// A player on the mouse has a keyboard too, and the other way about.
Line controls_prompt(const Controls *controls, int action) {
    const Binding binding = controls->bindings[action];
    Line name = controls_get_input_name(controls, binding, controls->device);
    if (!*name.text) name = controls_get_input_name(controls, binding, DEVICE_KEYS);
    return *name.text ? name : controls_get_input_name(controls, binding, DEVICE_MOUSE);
}
