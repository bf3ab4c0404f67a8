// The window and its OpenGL context.
#pragma once

#include <SDL.h>

#include "core/text.h"

typedef struct {
    SDL_Window *sdl;
    SDL_GLContext context;
    bool captured;
    bool awaits_borders; // see window_fit_borders
    double frame_due;    // on window_clock
} Window;

typedef struct {
    int width, height;
    bool is_hidden;    // it then needs no display
    bool fits_display; // the size is clamped to the display's usable bounds
} WindowConfig;

// On failure nothing is left open.
bool window_open(Window *window, WindowConfig config, Error *error);
void window_close(Window *window);
void window_set_icon(Window *window, const char *png_path);

double window_clock(void);

void window_capture_mouse(Window *window, bool captured);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_fullscreen(const Window *window);

// Clamps width and height so that the window and its borders fit the display's usable bounds.
void window_resize(Window *window, int width, int height);
void window_set_vsync(bool on);

// Call it every frame. The window manager reports the borders some time after a window with `fits_display`
// first appears, and this then clamps its size once more.
void window_fit_borders(Window *window);

void window_inhibit_screensaver(bool inhibits);

bool window_is_visible(const Window *window);
bool window_has_focus(const Window *window);

// The display's, or 60 where it does not say.
int window_refresh_rate(const Window *window);

// The time at which to show the next frame, given when the previous one was due.
double window_schedule_frame(double previous_due, double now, double frames_per_second);

// Sleeps to keep to `frames_per_second`, since vsync cannot be relied on, and shows the frame. 0 is no limit.
void window_present(Window *window, double frames_per_second);
