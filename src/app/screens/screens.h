// The screens, and the furniture that they share.
#pragma once

#include "app/preferences.h"
#include "scene/hud.h"
#include "scene/input_names.h"

extern const Screen TITLE_SCREEN, LOBBY_SCREEN, SCHOOL_SCREEN, PROGRESS_SCREEN, TOUR_SCREEN, STANDINGS_SCREEN;
extern const Screen PLAY_SCREEN, PANEL_SCREEN, PAUSE_SCREEN, CONFIRM_LEAVE_SCREEN, CONFIRM_QUIT_SCREEN,
    RESULTS_SCREEN;
extern const Screen WATCH_SCREEN, VIEWER_SCREEN, REPLAYS_SCREEN, REPLAY_SCREEN, OPTIONS_SCREEN,
    BINDINGS_SCREEN;

// Leaves whatever is being played for a menu, with a backdrop behind it.
void screens_leave_for(App *app, const Screen *menu);

// For the menu that the present fixture was chosen from, or the standings of a tour.
void screens_leave_match(App *app);

// Shows the standings of the saved tour, or else the screen that starts one.
void screens_open_tour(App *app);

// Shows the results again after their replay, without the opening animation.
void screens_return_to_results(App *app);

// Draws the queued notices, and removes those that have been shown for long enough.
void screens_draw_notices(Canvas *canvas, Notices *notices, double seconds);

// Once a frame, from a menu: starts the backdrop's match again when it has ended.
void screens_keep_backdrop(App *app);

// From 0 to 1 as the screen comes in, and 1 at once for a player who has turned motion down.
double screens_arrival(const App *app, double delay_seconds);

// A dark board under an awning.
void screens_board(App *app, Rect box);

// A sheet in the middle of the screen that slides in, with a heading. Returns the space under the heading.
Rect screens_sheet(App *app, double width, double height, const char *heading);

// A panel at the left, under the scores, for this many rows. Returns the space for them.
Rect screens_side_panel(App *app, int rows);

// The next row of a list, with a gap under it. A height of 0 is a side panel's.
Rect screens_row(Rect *list, double height);

// True if the button, or the key for going back, was pressed.
bool screens_back_button(App *app, Rect box);

// Turns `choices.page`, if there is more than one.
void screens_pager(App *app, Rect box, int pages);

// A card with a stage's picture, if there is a heading. `lit` is from 0 to 1. Returns the space for its
// words.
Rect screens_card(App *app, Rect box, Attention touch, double lit, const StageHeading *heading);

// Frees the cards' pictures. Call it between frames.
void screens_drop_pictures(App *app);

// Darkens the foot of the world, to set off the buttons there.
void screens_dusk(App *app);

// By the player's best on a stage.
int screens_medals_won(const App *app, const StageHeading *heading);

// Words on a backing of their own.
void screens_caption(App *app, Vec2 centre, TypeSize size, const char *text);

// A key and what it does, beside the wind.
void screens_tip(App *app, int action, const char *text);

// Steppers for the preview, and for `all` dials or those allowed in matches. Returns their number; with no
// `list` it only counts.
int screens_dials(App *app, Rect *list, double row_height, bool all);
void screens_speed_stepper(App *app, Rect box, int *speed, int slowest, int fastest);

// ornaments.c

// A clock for idle animation, which stands still for a player who has turned motion down.
double screens_idle_seconds(const App *app);
void screens_awning(App *app, Rect sheet);

// Bronze is 0.
void screens_medal(Canvas *canvas, Vec2 centre, double radius, int medal, bool won);
void screens_medal_rays(App *app, Vec2 centre, double radius, int medal);
void screens_tick(Canvas *canvas, Vec2 centre, bool done);

// A burst as the screen opens.
void screens_confetti(App *app);

// What hides a change of place, as far as `app->curtain` says.
void screens_curtain(const App *app, Canvas *canvas);
