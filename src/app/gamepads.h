// The connected gamepads, of which one at a time is active: only its input reaches the game.
#pragma once

#include <SDL.h>

#include "scene/controls.h"

constexpr int MAX_GAMEPADS = 8;

typedef struct {
    SDL_GameController *controller;                 // nullptr for a free slot
    double reference_axes[SDL_CONTROLLER_AXIS_MAX]; // each axis's value when it last counted as activity
} Gamepad;

typedef struct {
    Gamepad slots[MAX_GAMEPADS];
    SDL_GameController *active; // nullptr until one is used
} Gamepads;

typedef enum {
    GAMEPAD_EVENT_IGNORED,      // from an inactive gamepad, or a connection change that does not matter
    GAMEPAD_EVENT_PASSIVE,      // from the active gamepad: a release, or movement too small to be deliberate
    GAMEPAD_EVENT_DELIBERATE,   // from the active gamepad: a press, or a real movement
    GAMEPAD_EVENT_ACTIVATED,    // deliberate, from a gamepad that it made active
    GAMEPAD_EVENT_DISCONNECTED, // the active gamepad was removed
} GamepadEventKind;

bool is_gamepad_event(const SDL_Event *event);

// `controls` holds the active gamepad's state. Another gamepad cannot take over while that one is in use.
GamepadEventKind gamepads_handle_event(Gamepads *gamepads, const SDL_Event *event, const Controls *controls);

GamepadStyle gamepads_get_active_style(const Gamepads *gamepads);
void gamepads_close(Gamepads *gamepads);
