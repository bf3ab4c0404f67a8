// The classes of vessel, and what firepower does to a shell. These tables are the mode's balance.
#pragma once

#include "physics/flight.h"
#include "physics/hull.h"

enum { MAX_TURRETS = 3 };

typedef enum {
    CLASS_GUNBOAT,
    CLASS_CUTTER,
    CLASS_LAUNCH,
    CLASS_FREIGHTER,
    CLASS_BARGE,   // a target under way
    CLASS_RAFT,    // a moored target
    CLASS_BATTERY, // on land
    CLASS_TOWER,   // on land
    CLASS_COUNT
} VesselClass;

// Where a turret's guns pivot, and the arc that it trains through. The bow is along +X.
typedef struct {
    Vec3 at;
    double facing_rad, half_arc_rad;
} Mount;

typedef struct {
    HullForm form;
    double height; // of the box that shells strike
    double armour; // the damage that sinks it
    bool on_land;
    int turret_count;
    Mount mounts[MAX_TURRETS];
    double heavy_guns; // the share that they add to a shell's damage
} Design;

extern const Design VESSEL_DESIGNS[CLASS_COUNT];
extern const char *const VESSEL_CLASS_NAMES[CLASS_COUNT];

#define LEAST_POWER 0.1
#define USUAL_POWER 2.0
#define MOST_POWER 3.0

// A shell of some firepower, which is also the energy that it costs.
typedef struct {
    double speed, drag; // at full charge; per metre
    double reload_seconds;
    double damage, refund;               // of a direct hit
    double splash_damage, splash_radius; // beside the burst; where it has fallen to nothing
} Ordnance;

Ordnance ordnance_of(double power);
Ballistics ordnance_ballistics(double power, Wind wind);
