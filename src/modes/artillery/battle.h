// The state of a battle, the commands that drive it and the events that it reports. The first vessels are
// the seats', and the stage's own craft follow in order.
#pragma once

#include "modes/artillery/fire_control.h"

// The aim is a point in the world. A firepower of 0 is the usual one.
enum { AXIS_THROTTLE, AXIS_RUDDER, AXIS_AIM_X, AXIS_AIM_Y, AXIS_AIM_Z, AXIS_POWER };
#define HELM_UNIT (1.0 / 16)
#define AIM_POINT_UNIT 0.02
#define FARTHEST_AIM 3000.0
#define POWER_UNIT 0.1

enum {
    BUTTON_SALVO = 1 << 0,  // every turret that is loaded and on the point fires
    BUTTON_SINGLE = 1 << 1, // they fire one at a time
    BUTTON_HIGH_ARC = 1 << 2,
    BUTTON_CORRECT_WIND = 1 << 3,
    BUTTON_RADAR_BACK = 1 << 4, // the radar sweeps anticlockwise
    ALL_BUTTONS = (1 << 5) - 1,
};

enum { DIAL_TARGET_SPEED = WEATHER_DIAL_COUNT, DIAL_SPREAD };
#define TOP_TARGET_SPEED 12.0
#define TOP_SPREAD 3.0

// An event's seat is the vessel that caused it, which may be one of the stage's craft, or NO_SEAT.
typedef enum {
    EVENT_FIRE,   // value: the turret; strength: the firepower
    EVENT_BURST,  // value: the vessel struck, STRUCK_SEA or STRUCK_LAND; strength: the firepower
    EVENT_DAMAGE, // by a shell; value: the vessel hurt; strength: how much
    EVENT_BUMP,   // value: the other vessel, or STRUCK_LAND; strength: the speed
    EVENT_SUNK,   // value: the vessel
    EVENT_ARRIVE, // value: a vessel that has joined the battle
    EVENT_SAFE,   // value: a freighter that has made port
    EVENT_LOADED, // value: the turret
    EVENT_STORM,  // it has begun to close
    EVENT_DECIDED,
} BattleEvent;

enum { NO_VESSEL = -1, STRUCK_SEA = -1, STRUCK_LAND = -2, NO_TEAM = -1 };
enum { MAX_VESSELS = MAX_SEATS + MAX_CRAFT, MAX_SHELLS = 1024, SHELLS_PER_TURRET = 8 };

// Counters stop or wrap here, which no match reaches.
enum { MOST_COUNT = 100000000 };

#define FULL_ENERGY 40.0
#define SINKING_SECONDS 6.0
#define RADAR_RANGE 520.0

// What a command asks of a vessel.
typedef struct {
    Helm helm;
    Vec3 aim;
    double power;
    int buttons;
} Orders;

typedef struct {
    double train, train_rate; // from the mount's facing
    double elevation;
    double wanted_bearing, wanted_elevation; // in the world, as fire control last gave them
    double flight_seconds;
    Reach reach;
    double reload_seconds, reload_total_seconds; // left, and out of
} Turret;

typedef enum { FATE_AWAITED, FATE_AFLOAT, FATE_SINKING, FATE_SUNK, FATE_SAFE, FATE_COUNT } Fate;

typedef struct {
    VesselClass class;
    int team;
    Fate fate;
    int fate_ticks;
    Hull hull;
    Orders orders;
    double armour, energy;
    Turret turrets[MAX_TURRETS];
    int ticks_since_shot;
    int waypoint;
    int shots, hits, sinkings;
    double damage_dealt;
} Vessel;

typedef struct {
    Flight flight;
    double power;
    int owner, serial, ticks;
} Shell;

// A vessel as it was when the beam last crossed it.
typedef struct {
    bool known;
    int tick;
    Vec3 position, velocity;
    double heading;
} Contact;

typedef struct {
    double bearing;
    Contact contacts[MAX_VESSELS];
} Radar;

typedef struct {
    Setup setup;
    Mission mission;
    int vessel_count, shell_room;

    int ticks;
    bool decided;
    int decided_ticks, winning_team;
    Weather weather;
    Random random;
    double spread;
    double target_speed; // of every craft, once it is chosen
    bool target_speed_chosen;
    int shell_count, next_serial;
    Vessel vessels[MAX_VESSELS];
    Radar radars[MAX_SEATS];
    Shell shells[MAX_SHELLS];
} Battle;

Command orders_command(const Orders *orders);
Orders orders_from(const Command *command);

double battle_seconds(const Battle *battle);
Wind battle_wind(const Battle *battle, const Bay *bay);

// The wind as the flags between two places show it now.
Wind battle_wind_reading(const Battle *battle, const Bay *bay, Vec3 from, Vec3 to);

// There is none in practice, or for a seat that is alone on a battle's stage.
bool battle_has_storm(const Battle *battle, const Bay *bay);

// Whether a vessel is outside the storm's ring, and so being hurt.
bool battle_storm_holds(const Battle *battle, const Bay *bay, int vessel);

// NULL for a seat's vessel.
const Craft *battle_craft(const Battle *battle, const Bay *bay, int vessel);

// The foe of a vessel that is nearest to a place, or NO_VESSEL.
int battle_nearest_foe(const Battle *battle, int vessel, Vec3 place);

// Takes armour from a vessel, and sinks it at none. `culprit` may be NO_VESSEL. Returns how much it took.
double battle_hurt(Battle *battle, int victim, int culprit, double damage, Events *events);

static inline const Design *vessel_design(const Vessel *vessel) { return &VESSEL_DESIGNS[vessel->class]; }
static inline bool vessel_is_solid(const Vessel *vessel) {
    return vessel->fate == FATE_AFLOAT || vessel->fate == FATE_SINKING;
}
static inline bool vessel_is_foe(const Vessel *vessel, const Vessel *of) {
    return vessel->fate == FATE_AFLOAT && vessel->team != of->team;
}

// The point to aim at, for a vessel of a class at a place.
Vec3 vessel_middle(VesselClass class, Vec3 position);

// From a place to the box that shells strike.
double vessel_distance(const Vessel *vessel, Vec3 place);

void vessel_meet_fate(Vessel *vessel, Fate fate);

static inline int counted(int count) { return lesser_int(count + 1, MOST_COUNT); }
