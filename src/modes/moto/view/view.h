// What the parts of the motorcycle's view share.
#pragma once

#include "gfx/particles.h"
#include "modes/moto/crash_cause.h"
#include "modes/moto/plan.h"
#include "modes/moto/view/chase.h"
#include "modes/moto/view/debrief.h"
#include "modes/moto/view/model.h"
#include "modes/moto/view/park.h"
#include "scene/breeze.h"
#include "scene/hud.h"

enum {
    ACTION_THROTTLE,
    ACTION_BRAKE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PULL,
    ACTION_PUSH,
    ACTION_SPIN_LEFT,
    ACTION_SPIN_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_TRICK,
    ACTION_CHECKPOINT,
    ACTION_FLICK,
    MOTO_ACTION_COUNT,
};

enum { MARK_POINTS = 64, STREAMER_POINTS = 24, TRACE_SAMPLES = 120, MOST_AWARDS = 3 };

// Of a turn in the air, from which the bike levels itself the right way round.
#define LET_GO_TURN 0.72

// Where a rear tyre has been, in a ring. A strength of 0 breaks the mark.
typedef struct {
    struct {
        Vec3 at;
        double strength;
    } points[MARK_POINTS];
    int newest;
} TyreMarks;

// Coloured smoke from the tail of a bike in the air, newest first.
typedef struct {
    Vec3 points[STREAMER_POINTS];
    int count;
    double owed_seconds;
} Streamer;

typedef struct {
    Posture posture;
    TyreMarks marks;
    double dust_owed, revs;
    int gear;

    double aside; // to the right of where it is, that a rival is drawn
} RiderShow;

// The last few seconds, oldest first, for the plots in practice.
typedef struct {
    double lean[TRACE_SAMPLES], lean_wanted[TRACE_SAMPLES], torque[TRACE_SAMPLES];
    double owed;
} Traces;

typedef struct {
    double lean, key_lean, mouse_lean; // that is asked for: in all, and by each
    bool by_mouse;                     // the throttle was last opened with it, so it steers too
    bool has_steered, has_braked;
    bool flying;          // in the last frame
    double flick_seconds; // for which a turn of the wheel still holds the trick
    double sweep;         // of the mouse in the air: at 1 or -1, a turn is under way
    bool sweep_rolls;
    double scraping; // see Guidance
    bool gets_up;    // the throttle has been opened again since a crash
} Handlebars;

// Points that have just been won, or a gate that has been missed.
typedef struct {
    const char *label;
    int points;
    double age;
} Award;

typedef struct {
    Park park;
    Breeze breeze;
    Particles particles, dust;
    Burst haze, trail, thump, roost; // in the colours of the stage's ground
    Chase chase;
    Streamer streamer;
    RiderShow shows[MAX_RIDERS], ghost_show;
    double slow_motion;
    double fountain_owed, rocket_seconds; // until the next of each

    int seat; // that the camera and the gauges follow
    BikeReading bike;
    Leap leap, still_leap;
    bool has_leap;
    RidePlan plan;
    int planned_site, restarts_seen, last_count;

    Handlebars bars;
    double verge_seconds; // for which the verge is still warned of

    Scoreboard scoreboard;
    Banner banner;
    Award awards[MOST_AWARDS]; // newest first
    Traces traces;
    bool has_landed[STUNT_COUNT]; // by a person, on this stage, so its hint can go
    Debrief debrief;
    CrashLog crash_log;
} MotoView;

static inline const Moto *moto_of(const Play *play) { return play->match->state; }
static inline const Course *course_of(const Play *play) { return play->stage->data; }
static inline const Rider *followed_rider(const MotoView *view, const Play *play) {
    return &moto_of(play)->riders[view->seat];
}

static inline Rider drawn_rider(const Play *play, int seat) {
    const Moto *before = play->previous;
    return rider_between(course_of(play), &before->riders[seat], &moto_of(play)->riders[seat], play->blend);
}

// From where a rider is to where it is drawn.
static inline Vec3 shown_shift(const MotoView *view, const RiderShow *show) {
    return vec3_scale(vec3_heading(view->chase.bearing + PI / 2, 0), show->aside);
}

// rivals.c
void moto_rivals_update(MotoView *view, const Play *play, double seconds);
void moto_draw_rivals(const MotoView *view, const Play *play, Frame *frame);

// ribbon.c
void moto_draw_leap(const MotoView *view, const Play *play, Frame *frame);
void moto_draw_futures(const Play *play, Frame *frame);

// The leap as the player's preview setting shows it, or NULL.
const Leap *moto_shown_leap(const MotoView *view, const Play *play);
Color moto_verdict_color(Touchdown verdict);

// handlebars.c
extern const Action MOTO_ACTIONS[MOTO_ACTION_COUNT];
void moto_let_go(Handlebars *bars);
void moto_steer(void *memory, const Play *play, double seconds);
Command moto_give_command(void *memory, const Play *play, int seat);

// dirt.c
void moto_dirt_open(MotoView *view, const Region *region);
void moto_dirt_react(MotoView *view, const Play *play, const Event *event);
void moto_dirt_update(MotoView *view, const Play *play, int seat, const BikeReading *bike, double seconds);
void moto_draw_dirt(const MotoView *view, const Play *play, Frame *frame);

// flourish.c
void moto_flourish_react(MotoView *view, const Play *play, const Event *event);
void moto_flourish_update(MotoView *view, const Play *play, double seconds);
void moto_draw_flourish(const MotoView *view, const Play *play, Frame *frame);

// sounds.c
extern const Tune MOTO_TUNE;
void moto_sounds_react(const MotoView *view, const Play *play, const Event *event);
void moto_sounds_update(MotoView *view, const Play *play, int seat, const BikeReading *bike, double seconds);
void moto_sound_rocket(const Play *play, Vec3 at);

// ambience.c
double moto_ambience_surf(const Course *course);
void moto_ambience_update(const MotoView *view, const Play *play, double seconds);

// gauges.c, panels.c and hints.c
void moto_hud_gauges(const MotoView *view, const Play *play, Canvas *canvas);
void moto_hud_panels(const MotoView *view, const Play *play, Canvas *canvas);
void moto_hud_summary(void *memory, const Play *play, Canvas *canvas, Rect box);
void moto_hud_hints(const MotoView *view, const Play *play, Canvas *canvas);

// The planned stunt that is next or under way, and its site; NULL if there is none.
const Site *moto_next_stunt(const MotoView *view, const Play *play, Stunt *stunt);
