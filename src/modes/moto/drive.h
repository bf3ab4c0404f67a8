// The throttle and the brakes, with the assist's limits on speed, wheelspin, locking and pitch.
#pragma once

#include "modes/moto/assist.h"

// In a wheelie the governor allows this share of the top speed: without power to spare, the front would not
// come up.
constexpr double DRIVE_WHEELIE_SPEED_SHARE = 1.4;

// Sets the drive and the brakes of `inputs`.
void drive_tick(Assist *assist, const Riding *riding, const Wishes *wishes, BikeInputs *inputs);

// The pitch past which a wheelie goes over backwards.
double drive_balance_point(const BikeReading *bike);
