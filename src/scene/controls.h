// A mode's actions, what they are bound to, and what the player is doing with them. The app feeds it events;
// a view only asks. Keys are bound by their place on the keyboard and named by what is printed on them.
//
// The app keeps these for itself: Escape, Start and the middle button (pause), R and Back (retry), Tab
// (hurry), P (preview), and F and the pad's Up (the practice panel).
#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include "core/text.h"
#include "core/vec.h"

enum { MOST_ACTIONS = 32 };

typedef enum {
    MOUSE_NONE,
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BACK,
    MOUSE_FORWARD,
    WHEEL_UP,
    WHEEL_DOWN,
    MOUSE_INPUTS
} MouseInput;

// The buttons are in SDL's order.
typedef enum {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_CLICK,
    PAD_RIGHT_CLICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN, // the left stick
    PAD_LOOK_LEFT,
    PAD_LOOK_RIGHT,
    PAD_LOOK_UP,
    PAD_LOOK_DOWN, // the right stick
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_INPUTS,
} PadInput;

typedef enum {
    GAMEPAD_STYLE_XBOX,
    GAMEPAD_STYLE_PLAYSTATION,
    GAMEPAD_STYLE_NINTENDO,
    GAMEPAD_STYLE_COUNT
} GamepadStyle;

constexpr double STICK_DEAD_ZONE = 0.18;

static inline double normalize_axis(Sint16 value) { return (double)value / SDL_JOYSTICK_AXIS_MAX; }

typedef struct {
    SDL_Scancode key, other_key;
    MouseInput mouse;
    PadInput pad;
} Binding;

typedef struct {
    const char *id, *label;
    Binding binding;
    bool lasting; // a state such as zoom, which an option turns from a hold into a toggle
} Action;

typedef enum { DEVICE_MOUSE, DEVICE_KEYS, DEVICE_PAD } Device;

typedef struct {
    double value; // 0 to 1
    int presses;  // in this frame
    bool tapped;  // since the last tick
    bool latched, toggles;
    bool learnt;
} ActionState;

typedef struct {
    Binding bindings[MOST_ACTIONS];
    ActionState actions[MOST_ACTIONS];
    int action_count;
    Device device; // that was last used

    // How far the mouse moved in this frame, right and down, in pixels times the player's sensitivity.
    Vec2 look;
    Vec2 look_stick;  // the right stick, right and down, with the same sensitivity and inversion
    Vec2 pointer;     // in canvas units, where the mouse is not captured
    bool interrupted; // for one tick after a pause, retry or skip: every action reads as released
    double rumble;    // 0 to 1: a view sets it to shake the pad

    bool in_play;     // and not in a menu, where using an input teaches nothing
    Vec2 sensitivity; // negative inverts
    GamepadStyle gamepad_style;
    Vec2 recent_mouse_motion; // decays with time, so that slow movement adds up and jitter cancels
    Binding consumed;         // see controls_consume
    double consumed_seconds_left;

    // The physical state of the devices, which outlives a change of screen.
    bool keys[SDL_NUM_SCANCODES], mouse[MOUSE_INPUTS];
    double pad[PAD_INPUTS], raw_axes[SDL_CONTROLLER_AXIS_MAX];
} Controls;

// For commands: down now, or tapped since the last tick.
bool controls_held(const Controls *controls, int action);

// For steering: how often it went down in this frame. A wheel may turn several notches.
int controls_presses(const Controls *controls, int action);

// 0 to 1 from a stick or a trigger, and 0 or 1 from a key.
double controls_value(const Controls *controls, int action);
double controls_axis(const Controls *controls, int negative, int positive);

// The player has used it, so its hint can go.
bool controls_learnt(const Controls *controls, int action);

// What to press on the device in use, in English, such as "Space". Empty if nothing is bound.
Line controls_prompt(const Controls *controls, int action);

// The rest is for the app.

void controls_take(Controls *controls, const SDL_Event *event);
void controls_end_tick(Controls *controls);
void controls_end_frame(Controls *controls);

// Once a frame, after the events: reads the state of `gamepad`, which may be nullptr, and advances timers.
void controls_poll(Controls *controls, SDL_GameController *gamepad, double seconds);

// Cancels gestures, presses and toggles, as between screens. An input that is still down stays held, without
// counting as a new press.
void controls_release(Controls *controls);

// Hides a press that was meant for a menu or a skip from the actions that share its input, until it is
// released or has been held for `max_seconds`.
void controls_consume(Controls *controls, Binding pressed, double max_seconds);

// For when releases will not be reported: the focus is lost, or another gamepad takes over.
void controls_reset_keyboard_and_mouse(Controls *controls);
void controls_reset_gamepad(Controls *controls);

// The input that `event` newly presses, as a binding with that one member set. Call it before controls_take.
bool controls_get_pressed_input(const Controls *controls, const SDL_Event *event, Binding *binding);
