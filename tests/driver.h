// The real app, offscreen, driven by the events that a player's devices would send.
#pragma once

#include "app/app.h"

typedef struct {
    App *app;
    Device device;
    SDL_Joystick *pad; // a virtual one, if that is the device
} Driver;

// `home` names a scratch folder for the player's files. Close it with app_close.
Driver driver_launch(Device device, const char *home, const char *command_line);

#define DRIVER_SECONDS 0.05 // of one frame

// They are not drawn.
void driver_frames(const Driver *driver, int count);

void send_key(SDL_Scancode key, bool down);
void send_click(const App *app, Uint8 button, Vec2 at, bool down);
void send_motion(int right_pixels, int down_pixels);
void send_wheel(int notches);

// A stick goes from -1 to 1, right and down, and a trigger from 0 to 1.
void send_axis(const Driver *driver, SDL_GameControllerAxis axis, double value);
void send_button(const Driver *driver, SDL_GameControllerButton button, bool down);
