// What the settings mean: for the session, the quality, and the names and colours of the players.
// An option on the command line overrides its setting, and is not saved.
#pragma once

#include "app/app.h"
#include "app/key_bindings.h"
#include "app/window_settings.h"

// Lowers the quality if frames keep running long, unless the player has chosen one. A compositor throttles a
// window that is covered, so only frames with `has_focus` count.
void preferences_watch_frame_rate(App *app, double frame_seconds, bool has_focus);

// The preview that the player has chosen for matches in this mode, or the mode's default.
Preview preferences_get_match_preview(const Settings *settings, const View *view);

// Adds a notice for each invalid value among the settings that only the app can check.
void preferences_report_errors(const Settings *settings, Notices *notices);

// The parts of a Play that come from the app.
Play preferred_play(App *app);

// Gives the session's view its bindings, players and tune.
void preferences_dress_session(App *app);

// How an AI is introduced, such as "Tern (club)".
Line rival_name(const Canvas *canvas, const Persona *persona);
Color seat_color(const App *app, int seat);

// Values of SETTINGS_OPPONENT that are not an AI's id.
#define OPPONENT_NOBODY "nobody"
#define OPPONENT_HUMAN "human"

extern const char *const PREVIEW_NAMES[PREVIEW_COUNT];
