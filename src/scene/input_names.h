// The names of keys and buttons: as settings.json stores them, and as the player sees them.
#pragma once

#include "scene/controls.h"

// The stored names, which are also the displayed ones for the mouse and for an Xbox gamepad.
extern const char *const MOUSE_NAMES[MOUSE_INPUTS], *const PAD_NAMES[PAD_INPUTS];

// SDL's name, or "Scancode N" where SDL has no name or gives one name to two keys.
Line format_scancode(SDL_Scancode scancode);

// The inverse of format_scancode. False if `name` is no key's. An empty name is SDL_SCANCODE_UNKNOWN.
bool parse_scancode(const char *name, SDL_Scancode *scancode);

// What is printed on the key or button of `binding` for `device`, in English. Empty if it has none.
Line controls_get_input_name(const Controls *controls, Binding binding, Device device);
