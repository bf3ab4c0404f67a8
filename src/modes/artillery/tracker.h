// Follows one target and guesses where it will be. There are several ways to guess, called guns as in
// Robocode. Each fires imagined shots, which are scored against where the target really went.
#pragma once

#include "modes/artillery/lookout.h"

typedef enum {
    GUN_HEAD_ON,  // where it is
    GUN_LINEAR,   // it holds its course and speed
    GUN_CIRCULAR, // it holds its rate of turn
    GUN_HABIT,    // it does what it did when things last looked like this
    GUN_COUNT
} Gun;

enum { TRACK_LENGTH = 480, TRACK_TRAITS = 6, IMAGINED_SHOTS = 32 };

typedef struct {
    Vec3 position;
    double heading;
    int run; // fixes with the same number are of one target, without a gap
    float traits[TRACK_TRAITS];
} Fix;

typedef struct {
    int due_tick; // 0 once scored
    double weight;
    Vec3 guesses[GUN_COUNT];
} ImaginedShot;

typedef struct {
    Sighting target;
    double turn_rate, acceleration;
    int run, fix_count, last_fix_tick;
    Fix now, fixes[TRACK_LENGTH]; // a ring
    int imagined_count;
    ImaginedShot imagined[IMAGINED_SHOTS]; // a ring
    double scores[GUN_COUNT];              // a running mean of how near each gun came, from 0 to 1
} Tracker;

// Takes the latest sighting, and scores the imagined shots that have come down.
void tracker_observe(Tracker *tracker, const Lookout *lookout, const Sighting *target);

// Where a gun expects the target to be, `seconds` from now.
Vec3 tracker_guess(const Tracker *tracker, const Lookout *lookout, Gun gun, double seconds);

// Fires every gun in imagination. One that goes with a real shot counts for more, since targets dodge those.
void tracker_imagine(Tracker *tracker, const Lookout *lookout, double seconds, bool real);

// The best scoring of a set, given as bits.
Gun tracker_best_gun(const Tracker *tracker, int guns);
