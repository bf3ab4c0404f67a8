// The seven stunts: how each is recognised from the bike's motion, and what it pays. A stunt that has been
// done is owed until the rider has ridden away from it, and a crash loses all that is owed.
#pragma once

#include "modes/moto/events.h"
#include "physics/bike.h"

typedef enum {
    STUNT_WHEELIE,
    STUNT_JUMP,
    STUNT_DRIFT,
    STUNT_SUPERMAN,
    STUNT_BACKFLIP,
    STUNT_SPIN,
    STUNT_BARREL_ROLL,
    STUNT_COUNT,
    NO_STUNT = STUNT_COUNT,
} Stunt;

// `seconds` is the nominal time: a hold that is longer pays in proportion.
typedef struct {
    const char *id, *name;
    double seconds;
    int points;
} StuntFacts;

extern const StuntFacts STUNTS[STUNT_COUNT];

#define STUNT_COMBO_SECONDS 5.0 // on the ground, before a combo ends

typedef struct {
    Vec3 turned; // in this flight, about the frame's own axes
    double air_seconds, stretch_seconds, wheelie_seconds, drift_seconds;

    double owed[STUNT_COUNT]; // 1 for a plain one, and more for a long hold or a double turn
    double riding_away;       // seconds on the ground since something was last owed
    bool clean;

    int combo;
    double combo_seconds; // left
    int landed[STUNT_COUNT];
    int points;
} Repertoire;

// One tick of watching. `stretch` is how far the rider's weight is behind its place.
void stunts_watch(Repertoire *repertoire, const BikeReading *bike, bool flying, double stretch);

void stunts_touch_down(Repertoire *repertoire, bool clean);

// Pays what is due. `where` has the seat and the place for the events.
void stunts_settle(Repertoire *repertoire, Event where, Events *events);

void stunts_forfeit(Repertoire *repertoire);

// How much of a stunt has been done so far, as it would be owed; 0 if it would not count yet.
double stunts_under_way(const Repertoire *repertoire, Stunt stunt);

bool stunts_pending(const Repertoire *repertoire);
double stunts_combo_multiplier(int combo);

// What a plain one pays, after `repeats` of it.
double stunts_worth(Stunt stunt, int repeats);

// Returns the multiplier for a wheelie, drift or superman that is held for `seconds`; 0 if it does not count.
double stunts_get_hold_extent(Stunt stunt, double seconds);

// Returns what a stunt pays. `worth` is from stunts_worth, and `extent` is the multiplier for turns or hold
// time.
double stunts_compute_points(Stunt stunt, double worth, double extent, int combo, bool clean);

static inline bool stunts_is_flown(Stunt stunt) { return stunt != STUNT_WHEELIE && stunt != STUNT_DRIFT; }

void stunts_fields(Fields *fields, const Repertoire *repertoire);
