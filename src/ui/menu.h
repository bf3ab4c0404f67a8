// Menus, described afresh each frame. A widget is known by its place in the order of calls, and the focus
// moves between widgets by where they are on the screen, so every menu works by mouse, keys or pad alone.
#pragma once

#include "ui/canvas.h"

enum { MOST_WIDGETS = 96 };

// What happened since the last frame.
typedef struct {
    int across, down; // -1, 0 or 1
    bool accept, back;
    Vec2 pointer;
    bool pointer_moved, click;
    int wheel;
} MenuInput;

typedef enum { CUE_NONE, CUE_MOVE, CUE_ACCEPT, CUE_BACK } MenuCue;

typedef struct {
    Canvas *canvas;
    MenuInput input;
    int focus;
    MenuCue cue; // the sound that this frame calls for
    Rect boxes[MOST_WIDGETS];
    bool steps[MOST_WIDGETS];  // it takes left and right for itself
    double glow[MOST_WIDGETS]; // eases to 1 on the focus
    int count;
    bool page_turned; // the pager takes the focus again in the next frame, when its index may differ
    double seconds;   // that this frame lasted
} Menu;

void menu_begin(Menu *menu, Canvas *canvas, MenuInput input, double seconds);
void menu_end(Menu *menu);

// For a new screen.
void menu_reset(Menu *menu, int focus);

typedef struct {
    bool focused, chosen;
    double glow;
} Attention;

// A place that can take the focus and be chosen, for the caller to draw.
Attention menu_item(Menu *menu, Rect box);

// The same, for one that takes left and right while it has the focus. `step` is set to -1, 0 or 1.
Attention menu_stepping_item(Menu *menu, Rect box, int *step);

// Rings a box as far as it has the focus.
void menu_focus_ring(Menu *menu, Rect box, Attention touch);

bool menu_button(Menu *menu, Rect box, const char *label);

// The button that most players want.
bool menu_main_button(Menu *menu, Rect box, const char *label);

// A label, and a value between two arrows. Returns -1, 0 or 1.
int menu_stepper(Menu *menu, Rect box, const char *label, const char *value);

// A stepper for the page. It keeps the focus when the new page has another number of widgets.
int menu_pager(Menu *menu, Rect box, const char *label, const char *value);

// Drawn greyed out. It takes the focus, so that the layout stays the same, but cannot be chosen.
void menu_disabled_button(Menu *menu, Rect box, const char *label);

// True once, if the player asked to go back.
bool menu_back(Menu *menu);
