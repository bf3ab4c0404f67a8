// A skee-ball stage: the lane, the board with its holes and rings, and the ball. The reader fills in the
// plan, and alley_build makes from it the playfield that the ball touches and the view draws.
//
// The foul line is at X = 0 and the middle of the lane at Z = 0. A place on the board is a Vec2 of how far up
// it from its foot, and how far right of its middle.
#pragma once

#include "core/network.h"
#include "match/weather.h"
#include "physics/ball.h"

enum {
    MAX_HOLES = PLAYFIELD_MOST_BORES,
    MAX_HOOPS = 72,
    MAX_POSTS = 32,
    MAX_BALLS = 90,
    MAX_HOLE_VALUE = 1000
};

#define WALL_HALF_THICKNESS 0.004
#define BOARD_THICKNESS 0.02
#define RAIL_THICKNESS 0.06
#define RAIL_RADII 1.7 // its height, in radii of the ball
#define CANOPY_DEPTH 0.2
#define FASCIA_HEIGHT 0.5
#define LANE_BOUNCE 0.25
#define LANE_ROLLING 0.01 // its usual rolling friction

// What a part is made of. It is the part's tag.
typedef enum {
    STUFF_LANE,
    STUFF_RAIL,
    STUFF_BOARD,
    STUFF_SAND,
    STUFF_RING,
    STUFF_CANVAS,
    STUFF_NET,
    STUFF_PANEL,
    STUFF_POST,
    STUFF_COUNT
} Stuff;

typedef enum {
    HOUSING_CABINET, // nets at the sides and a panel behind
    HOUSING_OPEN,    // a board with low edges
    HOUSING_BEACH,   // the board is the sand, and cups are canvas
    HOUSING_COUNT
} Housing;

typedef enum { HOUR_DUSK, HOUR_SUNSET, HOUR_AFTERNOON, HOUR_NIGHT, HOUR_DAWN, HOUR_COUNT } Hour;
typedef enum {
    LANDMARK_TENT,
    LANDMARK_CAROUSEL,
    LANDMARK_HELTER_SKELTER,
    LANDMARK_BALLOON,
    LANDMARK_COUNT
} Landmark;
typedef enum {
    LIVERY_RED,
    LIVERY_TEAL,
    LIVERY_BLUE,
    LIVERY_GREEN,
    LIVERY_PURPLE,
    LIVERY_ORANGE,
    LIVERY_COUNT
} Livery;

typedef struct {
    int value;
    Vec2 at;
    double radius;
    double mouth, height; // of its cup, which narrows from the mouth to the hole; 0 high if it has none
    Swing swing;
} Hole;

// A wall that stands on the board: a circle, or the lower part of one.
typedef struct {
    Vec2 at;
    double radius, height, half_angle_rad;
} Hoop;

// A bollard on the lane.
typedef struct {
    Vec2 at; // X and Z
    double radius;
} Post;

typedef struct {
    Housing housing;
    Hour hour;
    Livery livery;
    Landmark landmark;
    Climate climate;
    int balls;        // in a frame
    int streak_value; // the least that keeps a streak going
    struct {
        double mass, radius, drag_coefficient;
    } ball;
    Interval speed;     // at no power and at full power
    double stand_reach; // either side of the middle
    RunwayPlan lane;
    Finish lane_finish;
    struct {
        Vec2 foot; // how far past the lip, and how high
        double length, width, tilt_rad;
    } board;
    int hole_count, hoop_count, post_count;
    Hole holes[MAX_HOLES];
    Hoop hoops[MAX_HOOPS];
    Post posts[MAX_POSTS];

    Pose face; // of the board: at its foot, with X up it and Y out of it
    Playfield playfield;
    Network network; // the learned roller's
} Alley;

// As a stage gives them: from the foul line, and at it.
typedef struct {
    double length, width, height, slope_deg, hop_deg;
} LaneMeasures;

// The ball's radius must be set first.
void alley_lay_lane(Alley *alley, LaneMeasures measures);

// The farthest from the middle of the lane that a player could stand.
double alley_standing_room(const Alley *alley);

void alley_build(Alley *alley);

// The point `height` out from a place on the board.
Vec3 alley_point(const Alley *alley, Vec2 place, double height);

// The middle of a hole's mouth.
Vec3 alley_mouth(const Alley *alley, int index, double seconds);

Stuff alley_stuff(const Alley *alley, int part);
int alley_top_value(const Alley *alley);
