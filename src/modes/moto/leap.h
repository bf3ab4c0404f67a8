// Where a flight will come down: the one under way, or that of the jump ahead at the present speed.
#pragma once

#include "modes/moto/rules.h"

enum { LEAP_MOST_POINTS = 160 };

typedef struct {
    Vec3 path[LEAP_MOST_POINTS]; // of the centre of mass
    int count;
    double seconds;
    Vec3 ground, normal; // where the tyres come down
    Touchdown verdict;   // on the slope there
    const Jump *jump;    // that is being ridden at; NULL in the air
} Leap;

void leap_fly(Leap *leap, const Course *course, Wind wind, Flight flight);

// The nearest jump whose lip the bike is heading for, and how it would leave it; or NULL.
const Jump *leap_jump_ahead(const Course *course, const Bulk *bike, Flight *launch);

// Returns the jump whose lip a bike at `position` has just left, or nullptr.
const Jump *leap_find_jump_left(const Course *course, Vec3 position);

// A take-off within this share of the jump's speed is not blamed for a miss.
constexpr double LEAP_SPEED_TOLERANCE = 0.04;

// False if the rider is neither flying nor heading for a jump.
bool leap_preview(Leap *leap, const Moto *moto, const Course *course, int seat, bool in_wind);
