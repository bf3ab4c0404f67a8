// All that a bot may know: its own vessel, its radar's contacts, the chart, the flags, the bearings of
// foes beyond the radar's range, and the shells that it has had time to notice. The rest of the AI sees the
// battle only through here.
#pragma once

#include "modes/artillery/battle.h"

enum { MAX_THREATS = 12 };

// A contact, reckoned on to the present.
typedef struct {
    int vessel;
    VesselClass class;
    bool foe, convoy;
    Vec3 position, velocity;
    double heading, distance;
    Contact contact;
} Sighting;

typedef struct {
    const Bay *bay;
    Vessel own;
    int tick;
    Wind wind;              // steady, as the flags show it
    double storm_radius;    // a little while from now
    bool has_mobile_threat; // an armed foe that can sail is afloat or still to come
    int count;
    Sighting sightings[MAX_VESSELS]; // by distance
} Lookout;

Lookout lookout_scan(const Battle *battle, const Bay *bay, int seat);

// NULL if it is not among the sightings.
const Sighting *lookout_find(const Lookout *lookout, int vessel);

// Sets *direction to the unit vector towards `vessel`, if that is a foe beyond the radar's range. A player
// has the same from the tag over each foe.
bool lookout_get_distant_bearing(const Battle *battle, int seat, int vessel, Vec3 *direction);

// How well someone follows shells in the air.
typedef struct {
    double delay_seconds;   // before a shell is noticed
    double blur_per_second; // of the landing point, in metres for each second still to fly
} Eyesight;

// Where a shell seems to be coming down.
typedef struct {
    Vec3 at;
    int tick;
    double blur, power;
} Threat;

typedef struct {
    Threat items[MAX_THREATS];
    int count;
} Threats;

// `seed` fixes how each shell is misjudged, so that looking twice does not average the error away.
Threats lookout_threats(const Battle *battle, int seat, Eyesight eyesight, Wind wind, uint64_t seed);
