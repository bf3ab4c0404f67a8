// The game in its window: the devices, the player's files, the match in hand, and the screen over it.
#pragma once

#include "app/input.h"
#include "app/library.h"
#include "app/options.h"
#include "app/programme.h"
#include "app/replay_list.h"
#include "app/session.h"
#include "app/show.h"
#include "app/views.h"
#include "app/window.h"
#include "store/records.h"
#include "store/settings.h"

typedef struct App App;

typedef struct {
    bool live;   // the match runs behind it; otherwise nothing is drawn while nothing happens
    bool steers; // the controls are the view's, and the mouse is captured if the view wants it
    bool hud;
    int first_focus;
    void (*frame)(App *app); // draws it, and answers its input
} Screen;

enum { MOST_PICTURES = 64 };

// What the menus have been set to.
typedef struct {
    int mode;
    int stages[MOST_MODES]; // on each mode's shelf
    int page;
    int rebinding; // 1 + the action that waits for an input, or 0
    int rebinding_mode;
    Device rebinding_device;
    double rebinding_seconds;
    const Screen *before_options;
} Choices;

typedef struct {
    Line name;
    Texture *texture;
} Picture;

struct App {
    Options options;
    Window window;
    Renderer *renderer;
    Audio *audio;
    Input input;
    Canvas canvas;
    Menu menu;
    Picture pictures[MOST_PICTURES];
    int picture_count;

    Notices notices;
    Storage storage;
    Settings settings;
    Records records;
    Line language;
    Quality quality;
    int quality_drops;   // that slow frames have forced
    double slow_seconds; // that frames have been running long for
    Shelf shelves[MOST_MODES], lessons;
    ReplayList replays;

    Session session;
    long long stage_stamp; // of its stage's file, when that was read
    Programme programme;
    Show show;
    bool free_camera;
    Camera camera;

    const Screen *screen;
    Choices choices;
    Random random;
    double frame_seconds;  // that the last frame took
    double screen_seconds; // on this screen
    int screen_frames;     // 1 in its first
    double idle_seconds;   // since the player did anything
    double static_seconds; // since then, or since the window last needed drawing again
    double curtain;        // 1 to 0, after a change of place
    double game_seconds;
    bool quit;
};

// Opens the window at what the options ask for. NULL on failure.
App *app_open(const Options *options, Status *status, Error *error);
void app_close(App *app);

// One frame, after `seconds`. One that is not `drawn` still answers input.
void app_frame(App *app, double seconds, bool drawn);

// Saves the frame last drawn, before the window swaps.
bool app_save_frame(App *app, const char *path, Error *error);

// All of the above, until the player quits or the screenshot is saved.
Status app_run(const Options *options, Error *error);

void app_go(App *app, const Screen *screen);

// Tells the player of a failure, for a few seconds. Does nothing if `succeeded`.
void app_report(App *app, bool succeeded, const Error *error);

// Brings the window, the sound and the match into line with the settings.
void app_apply_settings(App *app);
