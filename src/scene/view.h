// What a mode gives the window: how it is controlled, drawn and heard. A view reads the state and never
// changes it; all that it does to the match, it does through a human seat's commands.
//
// Each frame: steer; then for each tick that is due, command for each human seat and react to each event;
// then update, draw and hud. Frames may be updated without being drawn.
#pragma once

#include "audio/audio.h"
#include "gfx/frame.h"
#include "match/match.h"
#include "scene/coach.h"
#include "scene/controls.h"
#include "store/stage.h"
#include "ui/canvas.h"

typedef enum {
    PREVIEW_OFF,
    PREVIEW_SHORT,     // the first fifth of the still-air path
    PREVIEW_STILL_AIR, // the path as if there were no wind
    PREVIEW_FULL,      // the true path, the still-air path beside it, and the spread that gusts give
    PREVIEW_COUNT,
} Preview;

typedef struct {
    bool human;
    Line name; // already in the player's language
    Color color;
} Player;

#define COACH_WIDTH (29 * SPACE)

// All that a view is shown of the match in hand.
typedef struct {
    const Stage *stage;
    const Match *match;   // its state, its setup, and each AI seat's persona and brain
    const void *previous; // the state one tick earlier
    double blend;         // how far to draw from that state to the present one
    const void *ghost;    // the state of the player's best run at this tick, or NULL
    Player players[MAX_SEATS];

    Preview preview;
    Quality quality;
    bool watching;       // no seat is human: a demo or a replay
    bool shows_thinking; // draw what the AI is weighing; a replay has no brains to show
    bool backdrop;       // behind a menu or posing for a picture: no HUD, and the camera shows the place off
    bool coached;        // the coach's panel takes COACH_WIDTH of the right edge, below the wind's dial
    bool reduced_motion; // no shake, flashes or swooping cameras
    bool imperial;
    double seconds; // since the view opened, at the pace of play: for idle animation

    Audio *audio;
    Controls *controls;
    Coach *coach;  // to be told of each shot by a person
    Camera camera; // of the last frame drawn
} Play;

typedef struct {
    const Game *game;
    const char *title, *about;
    const Action *actions;
    int action_count; // at most 24
    bool captures_mouse;
    bool takes_turns; // several people can share the controls
    Preview match_preview;
    const Tune *tune;
    double level_db; // evens its whole mix with the other modes'

    size_t size; // of the view's own memory, which starts zeroed

    // Builds what depends on the stage and the quality alone. It should take under 30 ms.
    void (*open)(void *view, const Play *play);
    void (*close)(void *view);

    // The state has jumped: a new match on this stage (the first too), a seek, or a change of who is human.
    // It takes under a frame.
    void (*restart)(void *view, const Play *play);

    // Reads the controls. Called only while they are the player's.
    void (*steer)(void *view, const Play *play, double seconds);
    Command (*command)(void *view, const Play *play, int seat);
    void (*react)(void *view, const Play *play, const Event *event);

    // Cameras, particles and drones. `seconds` is at the pace of play.
    void (*update)(void *view, const Play *play, double seconds);

    // 1 is real time, and less is slow motion.
    double (*pace)(const void *view, const Play *play);

    // Optional. Whose turn it is, so that a dial turned from a menu is theirs.
    int (*seat_up)(const Play *play);

    // Optional. How far the first seat has got, for a mode in which people take their own time. It never
    // falls. A ghost keeps step with it, and not with the clock.
    double (*progress)(const void *state, const void *stage);

    // True while a person has nothing to do but watch, which they may hurry.
    bool (*waiting)(const void *view, const Play *play);

    void (*draw)(void *view, const Play *play, Frame *frame);
    void (*hud)(void *view, const Play *play, Canvas *canvas);

    // Optional: the mode's own part of the results, in a box of about 720 by 190.
    void (*summary)(void *view, const Play *play, Canvas *canvas, Rect box);
} View;

// A sound at a place in the world: panned by the camera, and half as loud at `reach` metres from it.
void play_sound_at(const Play *play, const Sound *sound, Vec3 at, double reach, Manner manner);
