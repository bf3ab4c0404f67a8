// Each seat's radar: a beam that sweeps either way and notes what it crosses. The minimap shows these notes,
// and they are all that a bot knows of other vessels.
#pragma once

#include "modes/artillery/battle.h"

#define RADAR_RATE (240 * DEGREE)

void radar_tick(Battle *battle, int seat);

double contact_age(const Contact *contact, const Battle *battle);

// Where it is now, if it has held its course and speed.
Vec3 contact_reckoned(const Contact *contact, const Battle *battle);

// Whether it is time to sweep right round. Who is in the battle is no secret, though where they are is.
bool radar_has_lost_track(const Battle *battle, int seat);

// Which way a radar is being swung by someone who keeps it on one contact.
typedef struct {
    bool back;
    int turned_tick;
} RadarSwing;

// Sweeps on until it crosses `vessel`, then to and fro across it. Returns the button to hold, if any.
int radar_swing(RadarSwing *swing, const Battle *battle, int seat, int vessel);
