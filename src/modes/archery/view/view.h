// The archery view's own state, and the parts that make it up.
#pragma once

#include "modes/archery/ai.h"
#include "modes/archery/stance.h"
#include "physics/volley.h"
#include "scene/breeze.h"
#include "scene/fanfare.h"
#include "scene/hud.h"

typedef enum {
    ACTION_DRAW,
    ACTION_STEADY,
    ACTION_ZOOM,
    ACTION_LET_DOWN,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_LESS_POWER,
    ACTION_MORE_POWER,
    ACTION_NEXT_BOW,
    ACTION_SOLVER,
    ARCHERY_ACTION_COUNT
} ArcheryAction;

// Where a bow is pointed, and how far it is to be drawn.
typedef struct {
    double bearing, elevation, anchor;
} Pointing;

// A person's aim, which is kept from arrow to arrow until the target or the bow changes.
typedef struct {
    Pointing pointing;
    Vec3 marked_for;
    BowKind marked_bow;
} Marksman;

// What the present aim would do.
typedef struct {
    int target;
    Crossing pin; // in still air, sway included: the sight
    Crossing windy;
    Target met; // the target, where it will be when the arrow gets there
    ArrowPath still_path, true_path;
    Landing landing; // of the true path
    Vec2 spread;     // that gusts give, across the face
    Volley volley;
    Aim solution; // the solver's own aim, when it is asked for
} Foresight;

// What a shot teaches.
typedef struct {
    bool told;
    Shot shot;
    double drift; // how far the wind moved it
    bool flat;    // the target lay back, so misses are long and short
    bool underdrawn, blocked;
} Lesson;

enum { MOST_FLAGS = 24 };

typedef struct {
    Scenery scenery;
    Vec3 flags[MOST_FLAGS]; // the tops of their poles; the first has the windsock
    int flag_count;
    bool has_windmill;
    Vec3 windmill;
} Meadow;

typedef struct {
    Meadow meadow;
    Breeze breeze;
    Particles particles;

    Marksman marksmen[MAX_ARCHERS];
    double key_seconds;   // for which an aiming key has been held
    double aimed_rad;     // in all, for the hint
    double click_seconds; // for which the breath has been held
    bool has_zoomed, wants_let_down, wants_next_bow, shows_solver, zoomed;
    int arrows_shot;

    Foresight foresight;
    ArrowPath trails[MAX_ARCHERS];
    Landing coming; // of the arrow in the air
    bool coming_is_gold;
    Lesson lesson;

    Camera camera;
    double sighting, zoom; // 0 to 1: how far the view has narrowed with the draw, and by the zoom control
    double raised;         // 0 to 1: the bow, from the archer's side to the aim
    double since_loose, since_strike, since_ready;
    double turned_rad;         // the archer, from their true line: see cameras.c
    double moods[MAX_ARCHERS]; // about each one's last arrow: -1 is dismay, and 1 delight
    bool breath_held, celebrating;
    double seconds_shown; // on the clock
    Scoreboard scoreboard;
    Banner banner;
} ArcheryView;

static inline const Archery *archery_of(const Play *play) { return play->match->state; }
static inline const Range *range_of(const Play *play) { return play->stage->data; }
static inline const Archer *archer_of(const Play *play) {
    return &archery_of(play)->archers[archery_of(play)->seat];
}
static inline bool human_is_up(const Play *play) { return play->players[archery_of(play)->seat].human; }

// The lane at the moment that is being drawn, which is between two ticks.
Lane shown_lane(const Play *play);
Flight shown_arrow(const Play *play);

// Whether any of a ball may be in the picture.
bool is_in_view(const Frame *frame, Vec3 centre, double radius);

// aiming.c: from the controls to commands.
extern const Action ARCHERY_ACTIONS[ARCHERY_ACTION_COUNT];
void aiming_mark(ArcheryView *view, const Play *play);
void aiming_steer(void *memory, const Play *play, double seconds);
Command aiming_command(void *memory, const Play *play, int seat);
Pointing aiming_shown(const ArcheryView *view, const Play *play);

// foresight.c: previews.
void foresight_update(ArcheryView *view, const Play *play);
void foresight_draw(const ArcheryView *view, const Play *play, Frame *frame);

// cameras.c
void cameras_update(ArcheryView *view, const Play *play, double seconds);
bool cameras_show_reaction(const ArcheryView *view, const Play *play);
bool cameras_show_finish(const ArcheryView *view, const Play *play);

// meadow.c: all that stands still, and the flags on it.
void meadow_open(Meadow *meadow, const Range *range, Quality quality);
void meadow_draw(const Meadow *meadow, const Play *play, Frame *frame);
BreezeStyle meadow_breeze(const Range *range);

// bows.c. A bow is drawn back by `draw`, 0 to 1, and gives where its string is held.
#define ARROW_LENGTH 0.86
Vec3 bows_draw(Shape *shape, Pose grip, BowKind bow, double draw);
void bows_draw_arrow(Frame *frame, Vec3 tip, Vec3 heading, BowKind bow, Color fletching, double scale);

// archers.c and targets.c: all that moves.
void archers_draw(const ArcheryView *view, const Play *play, Frame *frame);
void targets_draw(const ArcheryView *view, const Play *play, Frame *frame);
Color targets_ring_color(const Range *range, int ring);
int targets_ring_scored(const Range *range, const Shot *shot);

// The first of a seat's arrows that is still in the target.
int targets_first_shown(const Play *play, int seat);

// feedback.c: what events look and sound like.
extern const Tune ARCHERY_TUNE;
void feedback_update(ArcheryView *view, const Play *play);
void feedback_react(void *memory, const Play *play, const Event *event);

// ambience.c. A tick answers a change of power, zoom or bow.
void ambience_update(ArcheryView *view, const Play *play, double seconds);
void ambience_tick(const Play *play, double pitch);

// hud.c, sight.c and scorecard.c
void archery_hud(void *memory, const Play *play, Canvas *canvas);
void sight_draw(const ArcheryView *view, const Play *play, Canvas *canvas);
void sight_draw_face(const ArcheryView *view, const Play *play, Canvas *canvas, Rect box);
void scorecard_strip(const Play *play, Canvas *canvas, double top);
void scorecard_summary(void *view, const Play *play, Canvas *canvas, Rect box);
