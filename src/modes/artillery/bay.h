// An artillery stage: the water and its islands, where the seats start, and the craft that the stage sails
// itself. The arena is a rectangle about the origin, and the sea is at height 0.
#pragma once

#include "match/weather.h"
#include "modes/artillery/design.h"

enum { MAX_ISLANDS = 256, MAX_CRAFT = 160, MAX_WAYPOINTS = 64, CHART_SIDE = 64 };

// Seats and craft of one team cannot hurt each other with shells. Craft are outlaws unless the stage says so.
enum { TEAM_OUTLAW = 0, TEAM_ESCORT = 1, TEAM_COUNT = MAX_SEATS + 1 };

#define SEA_DEPTH 6.0

typedef enum {
    MISSION_BATTLE,  // be the last team afloat
    MISSION_TARGETS, // score against the clock; what is sunk comes back
    MISSION_DEFEND,  // sink every wave
    MISSION_ESCORT,  // bring the freighters in, or stop them
    MISSION_COUNT
} Mission;

typedef enum { SKY_AFTERNOON, SKY_MORNING, SKY_NOON, SKY_SUNSET, SKY_GALE, SKY_HAZE, SKY_COUNT } BaySky;

typedef struct {
    VesselClass class;
    int team;
    Vec3 at;
    double heading;
} Berth;

typedef struct {
    Berth berth;
    double arrives_seconds;
    bool solo; // there only when one seat plays alone
    double speed;
    int waypoint_count;
    Vec3 route[MAX_WAYPOINTS + 1]; // a loop that ends at the berth, but for a convoy
} Craft;

// A ring that closes on its eye, and hurts whatever is outside it.
typedef struct {
    bool brews;
    Vec3 eye;
    double begins_seconds, closed_seconds;
} Storm;

// The water in coarse cells, for finding a way round islands.
typedef struct {
    double cell;
    int columns, rows;
    float tolls[CHART_SIDE * CHART_SIDE]; // for crossing each: its width in open water, and more near land
} Chart;

typedef struct {
    Mission mission;
    BaySky sky;
    Climate climate;
    Vec2 half; // of the arena, along X and Z
    double seconds, spread;
    int needed; // freighters that must arrive
    Storm storm;
    int berth_count, craft_count;
    Berth berths[MAX_SEATS];
    Craft craft[MAX_CRAFT];
    Terrain land;
    Shore shore;
    Chart chart;
} Bay;

// Builds the land, the shore and the chart, once `half` is set.
void bay_raise_land(Bay *bay, const Hill islands[], int count);

// `cell` indexes the chart, by rows.
Vec3 bay_get_cell_center(const Bay *bay, int cell);

// The height of the land, or of the sea where that is higher.
double bay_surface(const Bay *bay, Vec3 place);

// The least room that a straight course leaves.
double bay_room_along(const Bay *bay, Vec3 from, Vec3 to);

// INFINITY where there is no storm.
double bay_storm_radius(const Bay *bay, double seconds);

bool bay_is_convoy(const Bay *bay, const Berth *berth);
