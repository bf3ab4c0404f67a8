// Furnishes the land with all that is solid besides ramps: arches, stands, tents, palms and rocks. It is the
// same on every ride of a stage, and keeps clear of the track.
#pragma once

#include "modes/moto/course.h"

// The arches' places along the line; a free ride has only the first.
enum { GROUNDS_START_ARCH = 17 };
#define GROUNDS_ARCH_VERGE 1.6            // from the edge of the track to the middle of a pillar
constexpr double GROUNDS_PILLAR_ROOM = 1; // that a pillar keeps from the edge of any stretch

void grounds_furnish(Course *course);

// No ramp or track is within `room`, and the ground is dry.
bool grounds_are_clear(const Course *course, Vec3 place, double room);
