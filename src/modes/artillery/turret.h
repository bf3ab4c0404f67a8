// Turrets: each asks fire control for its own laying, swings there at a limited rate, reloads and fires.
#pragma once

#include "modes/artillery/battle.h"

// Radians a second.
#define TURRET_TRAIN_RATE (75 * DEGREE)

Vec3 turret_position(const Vessel *vessel, int turret);
double turret_bearing(const Vessel *vessel, int turret);

// How far the guns point from where fire control wants them, in radians.
double turret_error(const Vessel *vessel, int turret);
bool turret_is_aligned(const Vessel *vessel, int turret);

// False while the aim point is outside the turret's arc.
bool turret_can_bear(const Vessel *vessel, int turret);

// What a turret asks of fire control under the vessel's orders.
FireOrder turret_order(const Battle *battle, const Bay *bay, const Vessel *vessel, int turret);

// A launch thrown off by some deviations across and along its line.
Vec3 turret_scatter(Vec3 velocity, Vec2 deviations);

void turrets_tick(Battle *battle, const Bay *bay, int owner, Events *events);
