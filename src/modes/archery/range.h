// An archery stage: the ground, what stands on it, and how the contest is run. Arrows strike exactly the
// shapes that the view draws from this.
#pragma once

#include "physics/solid.h"
#include "store/stage.h"

enum {
    MAX_ARCHERS = 4,
    MAX_ARROWS = 144, // for each archer
    MAX_RINGS = 20,
    MAX_STATIONS = 72,
    MAX_MOVERS = 16,
    MAX_OBSTACLES = 128,
    MAX_HILLS = 64,
};

#define BOW_HEIGHT 1.5
#define SHAFT_RADIUS 0.00275
#define BUTT_DEPTH 0.25
#define SEA_LEVEL (-18.0)
#define FASTEST_MOVER 20.0
#define NEAREST_TARGET 10.0
#define FARTHEST_TARGET 200.0
#define SPARE_DISTANCE 40.0 // of meadow past the farthest target, which practice may use

typedef enum { BOW_RECURVE, BOW_COMPOUND, BOW_LONGBOW, BOW_FAIRGROUND, BOW_COUNT } BowKind;

typedef struct {
    double speed; // at full draw
    double drag;
    double draw_seconds;
    double sway_rad;     // at its stillest
    double tire_seconds; // in which a held aim's sway doubles
} Bow;

extern const Bow BOWS[BOW_COUNT];
extern const char *const BOW_NAMES[BOW_COUNT];

typedef enum {
    CONTEST_POINTS, // the highest total
    CONTEST_SETS,   // World Archery set play
    CONTEST_CLOCK,  // the highest total in a fixed time
} Contest;

typedef enum {
    LIGHT_MORNING,
    LIGHT_NOON,
    LIGHT_OVERCAST,
    LIGHT_EVENING,
    LIGHT_DAWN,
    LIGHT_MIST,
    LIGHT_COUNT
} Light;

typedef struct {
    double radius;
    int score;
} Ring;

// Where the archer stands, and where the target is from there.
typedef struct {
    Vec2 stand;
    double bearing_rad;
    Interval distance; // over the ground
    double height;     // of the face's centre above the ground
    double tilt_rad;   // 0 is upright; a quarter turn lies flat
    double scale;      // of the rings
    bool lob;          // calls for the high arc
} Station;

// A target on a rail, which runs to and fro.
typedef struct {
    Vec3 from, to; // of the face's centre
    double speed, scale;
    double start; // the share of a round trip that is done when the clock starts
    int worth;    // multiplies the score
} Mover;

typedef enum { OBSTACLE_TREE, OBSTACLE_ROCK, OBSTACLE_WALL, OBSTACLE_TOWER, OBSTACLE_KINDS } ObstacleKind;

typedef struct {
    ObstacleKind kind;
    Solid body;
    Solid crown; // a tree's; the body again for the rest
} Obstacle;

typedef struct {
    Contest contest;
    Light light;
    int arrows, arrows_per_turn;
    double seconds;
    BowKind first_bow;
    bool bows[BOW_COUNT]; // allowed in a match
    Climate climate;

    Ring rings[MAX_RINGS]; // from the centre out
    Station stations[MAX_STATIONS];
    Mover movers[MAX_MOVERS];
    Obstacle obstacles[MAX_OBSTACLES];
    int ring_count, station_count, mover_count, obstacle_count;

    Vec2 least, most;  // the corners of the part that is played on
    double low_ground; // from which the wind's shear is measured
    Terrain terrain;
} Range;

// A round face on a butt, which is a disc BUTT_DEPTH thick behind it. The pose's +X points into the face,
// +Y up it and +Z to its right.
typedef struct {
    Pose pose;
    Vec3 velocity;
    double scale;
    int worth;
    bool standing;
} Target;

extern const Game archery_game;

Vec3 range_bow_position(const Range *range, const Station *station);
Target range_station_target(const Range *range, const Station *station, double distance);
Target range_mover_target(const Range *range, const Mover *mover, double seconds);

// The duration of one round trip.
double mover_get_period_s(const Mover *mover);

double range_face_radius(const Range *range, double scale);
double range_butt_radius(const Range *range, double scale);

// A shaft that touches a line takes the higher score.
int range_score(const Range *range, double scale, double from_centre);

// Shapes the headland about what the stage has placed, with these hills on it.
void range_raise_land(Range *range, const Hill hills[], int hill_count);
