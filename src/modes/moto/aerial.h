// Control in the air, which is arcade: the rider asks for rates of turn and gets the torque that gives them.
#pragma once

#include "modes/moto/assist.h"
#include "modes/moto/stunts.h"

// The most that can be asked for, in rad/s about the frame's axes: roll, spin and flip.
static const Vec3 AERIAL_RATES = {5.4, 6.6, 4.4};

// Returns the time of one turn of a backflip, spin or barrel roll at its full rate, and 0 for any other
// stunt.
double aerial_get_turn_seconds(Stunt stunt);

Vec3 aerial_torque(const BikeReading *bike, const Wishes *wishes);
