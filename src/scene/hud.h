// The parts of the HUD that the modes share, and where things go:
//
//   top left      scores, and under them the app's practice panel (down to y = 430)
//   top middle    the mode's status line; banners come under it
//   top right     the wind (down to y = 190), with the app's tips to its left and the coach from y = 250
//   bottom middle the hint (600 wide, 44 high), and over it the lesson of the last shot
//   bottom left and bottom right, each 320 wide, are the mode's own
#pragma once

#include "scene/view.h"

#define HUD_SCORES_WIDTH (33 * SPACE)

void hud_panel(Canvas *canvas, Rect box);

// Each seat's name and score. `active` is the seat to mark, or NO_SEAT. Returns the foot of the panel.
typedef struct {
    double shown[MAX_SEATS]; // counts up to the score
} Scoreboard;

void scoreboard_update(Scoreboard *board, const Play *play, double seconds);
double hud_scores(Canvas *canvas, const Play *play, const Scoreboard *board, int active);

// One line, such as the arrow and the distance.
void hud_status(Canvas *canvas, const char *text);

// A dial that is relative to the camera, the speed, and the side that it comes from.
void hud_wind(Canvas *canvas, const Play *play, Vec3 wind);

// The text, after the key or button that is bound to each action. `other_action` is -1 if there is only one.
// Show one hint at a time, and drop it once controls_learnt says so.
void hud_hint(Canvas *canvas, const Play *play, int action, int other_action, const char *text);

// The same, for what is not an action, such as moving the mouse.
void hud_hint_for(Canvas *canvas, const char *control, const char *text);

// A sentence over the hint: what the last shot teaches, or what the AI is weighing.
void hud_lesson(Canvas *canvas, const char *text);

// A key cap that starts at `at`, on its middle height. Returns its width.
double hud_key(Canvas *canvas, Vec2 at, const char *name);
double hud_key_width(Canvas *canvas, const char *name);

// A bar that is filled from the left by `share`.
void hud_meter(Canvas *canvas, Rect box, double share, Color color);

// A label on the left of the box and its value on the right.
void hud_reading(Canvas *canvas, Rect box, const char *label, const char *value);

// The swell of a thing that has just sprung into view: it starts large, overshoots, and settles at 0.
double hud_spring(double age_seconds);

// Large words that spring in and fade. Zeroed, there are none. They are translated as they are drawn.
typedef struct {
    Line words, small_words;
    Color color;
    double seconds_left;
} Banner;

void banner_show(Banner *banner, const char *words, const char *small_words, Color color);
void banner_update(Banner *banner, double seconds);
void hud_banner(Canvas *canvas, const Banner *banner);

// A path from the side, for where the camera foreshortens it.
typedef struct {
    Rect box;
    Vec3 origin, along;        // the plot's left end, and the level unit direction of its width
    Interval distance, height; // from the origin
} Plot;

Vec2 plot_place(const Plot *plot, Vec3 point);
void hud_plot_path(Canvas *canvas, const Plot *plot, const Vec3 points[], int count, double width,
                   Color color);

// In the player's units, with the unit: "34 cm" or "70 m", "4.2 m/s", and "86 km/h" for a vehicle.
Line say_length(const Canvas *canvas, const Play *play, double metres);
Line say_speed(const Canvas *canvas, const Play *play, double metres_per_second);
Line say_road_speed(const Canvas *canvas, const Play *play, double metres_per_second);
