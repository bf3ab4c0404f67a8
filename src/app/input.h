// Turns SDL's events into what menus and views read.
#pragma once

#include <SDL.h>

#include "app/gamepads.h"
#include "scene/controls.h"
#include "ui/menu.h"

// The app's own actions follow a mode's, at fixed places.
enum {
    ACTION_PAUSE = 24,
    ACTION_RETRY,
    ACTION_HURRY,
    ACTION_PREVIEW,
    ACTION_PANEL,
    ACTION_END,
};

extern const Action COMMON_ACTIONS[ACTION_END - ACTION_PAUSE];

enum { MOST_MODES = 8 };

constexpr SDL_Scancode FULLSCREEN_KEY = SDL_SCANCODE_F11;

typedef struct {
    Controls controls;
    MenuInput menu;
    Gamepads gamepads;
    int bound_mode;
    bool learnt[MOST_MODES][ACTION_PAUSE];
    int stick_way;         // that the stick or the pad's arrows are held, for repeats; a PadInput
    double repeat_seconds; // until the next one
    bool is_pointer_inside;
    bool has_lost_focus;    // at any time
    double refocus_seconds; // counts down from when the window regains the focus

    // What happened in this frame.
    Binding pressed;     // the last input to go down
    bool has_activity;   // the player did something deliberate
    bool window_changed; // the window needs drawing again
    bool interrupted;    // the window lost the focus, or the pad in use was pulled out
    bool quit, toggle_fullscreen;
} Input;

// `units_per_point` turns the window's coordinates into the canvas's.
void input_poll(Input *input, double units_per_point, double seconds);

// For aiming with a free pointer: near an edge of the canvas, the pointer keeps turning the aim.
void input_add_edge_motion(Input *input, Vec2 canvas_size, double seconds);

// True if a menu reacts to the key or button of `binding` for `device`. Going back counts only if
// `includes_back`.
bool input_is_menu_binding(Binding binding, Device device, bool includes_back);

// On a menu screen: `action` was pressed, by an input that the menu itself does not use.
bool input_is_shortcut_pressed(const Input *input, int action);

// Before the bindings change to another mode's: each mode remembers which of its actions have been used.
void input_bind_for(Input *input, int mode);

// Between screens: forgets this frame's events, and consumes the press that caused the change.
void input_clear(Input *input);
