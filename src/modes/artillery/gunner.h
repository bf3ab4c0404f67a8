// A bot's gunner: picks a target and a firepower, leads the target, allows for the wind as it judges it, and
// points with an unsteady hand. It asks fire control for no help that a player in a match lacks.
#pragma once

#include "ai/skill.h"
#include "modes/artillery/target_selector.h"
#include "modes/artillery/tracker.h"

typedef struct {
    int guns;              // those that it knows, as bits
    double hand_error;     // the deviation of the aim point, as a share of the range
    double power;          // that it likes at a usual range; 0 for the orbiter's rule
    double dawdle_seconds; // between loading and firing
    bool lobs, wind_blind;
    bool seeks_clear_shot; // it lobs only while it sails for one
} Gunnery;

typedef struct {
    int target; // NO_VESSEL while there is none
    Gun gun;
    Vec3 mark; // where it means the shell to land
    Reach reach;
    Arc arc;
    double flight_seconds;
    Vec3 drift, slip; // what it expects of the wind; its hand's error for this salvo, per metre of range
    Misreading misreading;
    int shots_seen, imagined_tick;
    int clear_until_tick; // until which the target counts as one that it has a shot at
    TargetSelector selector;
    Tracker tracker;
} Gunner;

Wind gunner_wind(const Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout);

FiringConditions gunner_get_conditions(const Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout);

// Sets the aim, the firepower and the guns' buttons.
void gunner_think(Gunner *gunner, const Gunnery *gunnery, const Lookout *lookout, Random *random,
                  Orders *orders);
