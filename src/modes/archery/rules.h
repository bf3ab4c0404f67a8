// The rules of archery: whose turn it is, what a bow does with a command, and what an arrow scores.
#pragma once

#include "modes/archery/arrow.h"

// Angles are absolute, in microradians. The anchor is how far the string is drawn back, in millionths.
enum { AXIS_BEARING, AXIS_ELEVATION, AXIS_ANCHOR };
#define AIM_UNIT 1e-6

enum {
    BUTTON_DRAW = 1 << 0, // held to draw; releasing it shoots
    BUTTON_LET_DOWN = 1 << 1,
    BUTTON_STEADY = 1 << 2,
    BUTTON_DEFER_CLOCK = 1 << 3, // in a timed turn, keeps the clock at 0 until the first draw
};

enum { DIAL_DISTANCE = WEATHER_DIAL_COUNT, DIAL_BOW };

typedef enum {
    EVENT_TURN,      // value: 1 if the target or the weather is new
    EVENT_DRAW,      // strength: the seconds that it will take
    EVENT_ANCHOR,    // the string is back
    EVENT_LET_DOWN,  //
    EVENT_LOOSE,     // strength: the draw
    EVENT_STRIKE,    // value: the Surface; strength: the speed
    EVENT_SET,       // seat: its winner, or NO_SEAT
    EVENT_TARGET_UP, //
    EVENT_OVER,      // seat: the winner, or NO_SEAT
} ArcheryEvent;

// World Archery set play.
enum { SET_ARROWS = 3, MOST_SETS = 5, WINNING_SET_POINTS = 6, MOST_SHOOT_OFFS = 5 };

// Counters stop or wrap here, which no match reaches.
enum { MOST_ROUNDS = 100000, MOST_SHOTS = 100000, MOST_TOTAL = 100000000, MOST_TICKS = 100000000 };

// Released short of this, the string is let down.
#define LEAST_DRAW 0.2
#define STEEPEST_AIM (89 * DEGREE)

// To either side of the station's bearing, for people and the AI. Any mover that shows its face is within it.
static constexpr double MAX_AIM_BEARING_RAD = 90 * DEGREE;

typedef enum { PHASE_AIM, PHASE_FLIGHT, PHASE_RESULT, PHASE_OVER, PHASE_COUNT } Phase;

typedef struct {
    int score;
    Surface surface;
    int target;  // that it struck or came nearest
    Vec2 offset; // in that target's plane: right of the centre, and up the face
    Vec3 at, heading;
} Shot;

typedef struct {
    BowKind bow;
    int shot_count; // only the last MAX_ARROWS are kept, in a ring
    int total, set_points;
    Shot shots[MAX_ARROWS];
} Archer;

// The bow in the hands of the archer whose turn it is.
typedef struct {
    double bearing, elevation, anchor;
    double draw;   // 0 to the anchor; the arrow's share of the bow's speed
    double held;   // seconds since the string began to come back
    double breath; // 1 to 0, spent by steadying
    double calm;   // 0 to 1: how far steadying has taken hold
    Vec2 sway;     // added to bearing and elevation
    bool blocked;  // the draw button must be released before it counts again
} Stance;

typedef struct {
    Setup setup;
    Phase phase;
    int phase_ticks;
    int clock_ticks; // since the turn began
    int seat, round; // a round is one turn for each seat
    int arrows_in_turn;
    double distance;
    Weather weather;
    bool weather_chosen, distance_chosen; // by a dial, so they stay
    double down_seconds[MAX_MOVERS];      // until a mover that was hit stands again
    Stance stance;
    Flight arrow;
    Vec3 loosed; // the arrow's first velocity
    int loosed_ticks;
    Archer archers[MAX_ARCHERS];
} Archery;

extern const Rules ARCHERY_RULES;

Lane archery_lane(const Archery *archery, const Range *range);
Wind archery_wind(const Archery *archery, const Range *range);

// The wind as the flags down the lane show it now.
Wind archery_wind_reading(const Archery *archery, const Range *range);

// The lane as it was when the last arrow was loosed.
Lane archery_lane_at_loose(const Archery *archery, const Range *range);

Vec3 archery_launch(BowKind bow, double bearing, double elevation, double draw);

// The archer's nth arrow, which must be one of the last MAX_ARROWS.
const Shot *archer_shot(const Archer *archer, int nth);

// The sum of up to `count` arrows, from the nth.
int archer_sum(const Archer *archer, int nth, int count);

// On the turn's clock, where the contest has one.
double archery_seconds_left(const Archery *archery, const Range *range);

// True in a timed turn whose clock is still at 0.
bool archery_is_before_clock_start(const Archery *archery, const Range *range);

bool archery_in_shoot_off(const Archery *archery, const Range *range);
