// A stage: a line through the dunes, and what stands along it. It is laid down piece by piece (layout.h), so
// every jump has its run-up and a landing where its arc comes down. Places along it are in metres from the
// start, with a waypoint at each.
#pragma once

#include "core/network.h"
#include "match/weather.h"
#include "modes/moto/machine.h"
#include "physics/prism.h"
#include "physics/terrain.h"

enum {
    MAX_RIDERS = 4,
    MAX_WAYPOINTS = 16000,
    MAX_PIECES = 160,
    MAX_RAMPS = 400,
    MAX_JUMPS = 100,
    MAX_GATES = 400,
    MAX_BARRELS = 1000,
    MAX_OBSTACLES = MAX_BARRELS + 700,
    RUN_OUT_METRES = 75, // past the finish
};

#define COURSE_SEA_LEVEL (-9.0)
#define COURSE_ACCELERATION 5.0 // that a rider is expected to manage, in m/s^2
#define COURSE_BRAKING 4.0
#define COURSE_ROLLING_START 9.0 // m/s, from a checkpoint

typedef enum { HOUR_GOLDEN, HOUR_MORNING, HOUR_NOON, HOUR_SUNSET, HOUR_DUSK, HOUR_SQUALL, HOUR_COUNT } Hour;

typedef struct {
    Vec3 at;
    double bearing, curve; // the curve is per metre, to the right
    double pace;           // the fastest that a good rider goes here, with what is to come in mind
    double seconds;        // from a standing start, at that pace
    bool over_gap;
} Waypoint;

typedef enum { RAMP_KICKER, RAMP_LANDING, RAMP_PLANK, RAMP_ROLLER } RampKind;

typedef struct {
    RampKind kind;
    Prism shape;
    Vec3 middle;
    double reach; // from the middle, over the ground
} Ramp;

typedef struct {
    Pose lip; // level, facing the landing
    double half_width, angle_rad;
    Vec3 sweet_spot;       // the best place to come down
    double speed, seconds; // that reach it in still air
    double lip_metres;     // negative for a jump that is off the line
    bool canyon;
    bool gated; // has a gate on its landing
} Jump;

typedef enum { SITE_STRAIGHT, SITE_TURN, SITE_JUMP } SiteKind;

// A stretch of the line where a stunt may fit.
typedef struct {
    SiteKind kind;
    int from, to;
    int jump;
} Site;

typedef struct {
    int metres;
    double half_width, floor; // the tyres must be no lower than the floor
    int points;
} Gate;

typedef enum {
    OBSTACLE_BARREL,
    OBSTACLE_PILLAR,
    OBSTACLE_STAND,
    OBSTACLE_TENT,
    OBSTACLE_PALM,
    OBSTACLE_ROCK
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    Solid solid;
} Obstacle;

typedef struct {
    Machine machine;
    Climate climate;
    Hour hour;
    bool free_ride; // no finish and no bounds: only the clock
    bool lessons;   // hints explain each stunt at length
    double seconds, top_speed, half_width;

    Waypoint waypoints[MAX_WAYPOINTS];
    Ramp ramps[MAX_RAMPS];
    Jump jumps[MAX_JUMPS];
    Site sites[MAX_PIECES];
    Gate gates[MAX_GATES];
    Obstacle obstacles[MAX_OBSTACLES];
    int checkpoints[MAX_PIECES + 1];
    int waypoint_count, ramp_count, jump_count, site_count, gate_count, obstacle_count, checkpoint_count;
    int finish;

    int piece_ends[MAX_PIECES]; // in metres, for each item of the stage's "track"
    int piece_count;
    int stray_barrel_piece; // the first piece with a barrel on another stretch of the road, or -1

    Vec2 least, most; // around all of that
    Terrain terrain;

    Network acrobat; // the learned rider's
} Course;

// The part of a course that is near one place, which is quick to ask about.
enum { PATCH_MOST = 8 };
typedef struct {
    const Terrain *terrain;
    const Prism *ramps[PATCH_MOST];
    const Solid *solids[PATCH_MOST];
    int ramp_count, solid_count;
} Patch;

// One that there is no room for is left out.
void course_add_obstacle(Course *course, ObstacleKind kind, Solid solid);

Patch course_patch(const Course *course, Vec3 place);
Surfaces patch_ground(const Patch *patch);
Proximity course_near(const Course *course, Vec3 place);

// The top of the ground or of a ramp, straight under a place.
Proximity course_under(const Course *course, Vec3 place);

// Between waypoints, and held at both ends.
Waypoint course_at(const Course *course, double metres);

// On the line, facing along it, and moved to the right. Before the start, the line goes straight back.
Pose course_beside(const Course *course, double metres, double aside);

// How far along the line a place is, searching from where it last was.
double course_follow(const Course *course, double metres, Vec3 place);

// To the right of the line.
double course_offset(const Course *course, double metres, Vec3 place);

// Returns the first metre of the line that is within `distance` of `position` over the ground, or -1.
int course_find_first_near(const Course *course, Vec3 position, double distance);

static inline bool course_is_near_line(const Course *course, Vec3 position, double distance) {
    return course_find_first_near(course, position, distance) >= 0;
}

// Returns the index in the stage's "track" of the piece that ends at or after `metres`, or of the last piece.
int course_find_piece(const Course *course, double metres);

// The time under which a finish earns points.
double course_par_seconds(const Course *course);
