// A bot's helmsman. It sails a fan of courses in imagination, one each tick, and takes the one that costs
// least in shores, shells, collisions and distance from where it wants to be.
#pragma once

#include "modes/artillery/lookout.h"
#include "modes/artillery/passage.h"

enum { PILOT_COURSES = 18, PILOT_STEPS = 14, PILOT_NEIGHBOURS = 3 };

typedef struct {
    double throttle;       // the most that it uses
    double range;          // that it likes to fight at
    Interval whim_seconds; // between changes of mind about which way to circle, and how near
    bool dodges;
    Eyesight eyesight;
} Seamanship;

typedef struct {
    double throttle, heading;
    double cost;
    Vec3 path[PILOT_STEPS];
} Course;

typedef struct {
    Vec3 position, velocity;
    double length;
} Neighbour;

// A place that a boat has kept near since some tick.
typedef struct {
    Vec3 at;
    int tick;
} Haunt;

typedef struct {
    Vec3 centre;     // that it circles
    bool travelling; // it follows `passage` instead
    Passage passage;
    int passage_tick;
    double circling, range; // the present whim: 1 clockwise or -1, and metres
    int whim_ends_tick;
    double storm_radius;
    Haunt idling, loitering; // where it has all but stopped, and where it has gone to and fro
    Vec3 station;            // that it is shifting to
    int shift_ends_tick;
    Threats threats;
    int neighbour_count;
    Neighbour neighbours[PILOT_NEIGHBOURS];
    int tried;
    Course best;   // of those tried in this round
    Course course; // being steered
} Pilot;

// Takes stock before a round of courses. `target` may be NULL; `engaged` says that the guns reach it.
// `waypoint` may be nullptr; otherwise it is where to sail, unless the storm or the convoy comes first.
void pilot_survey(Pilot *pilot, const Seamanship *seamanship, const Lookout *lookout, const Sighting *target,
                  bool engaged, const Vec3 *waypoint, Random *random);

// Tries the next course of the round, and after the last one chooses.
void pilot_try_course(Pilot *pilot, const Seamanship *seamanship, const Bay *bay, const Vessel *own,
                      int tick);
