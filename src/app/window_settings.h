// What the settings mean for the window: its size, full screen, vsync and the frame limit.
#pragma once

#include "app/options.h"
#include "app/window.h"
#include "store/settings.h"

// The size to open the window at. An option on the command line overrides the setting.
WindowConfig window_settings_get_config(const Settings *settings, const Options *options);

// Applies the screen setting. A window keeps its present size unless `resizes`.
void window_settings_apply_screen(Window *window, const Settings *settings, bool resizes);

// Steps the screen setting, or switches between a window and full screen. Both save the setting.
void window_settings_step_screen(Window *window, Settings *settings, int direction);
void window_settings_toggle_fullscreen(Window *window, Settings *settings);

bool window_settings_use_vsync(const Settings *settings, const Options *options);

// In frames per second; 0 for no limit.
double window_settings_get_frame_limit(const Window *window, const Settings *settings,
                                       const Options *options);
