// The island that a course lies on: level along the line, dunes beyond, then beach and sea, and a canyon
// under each jump that asks for one.
#pragma once

#include "modes/moto/course.h"

// The most that a course may span, either way.
#define LAND_WIDEST 2500.0

void land_raise(Course *course);

// The distance over the ground to the part of the line that is ridden on.
double land_distance_to_line(const Course *course, Vec2 place);
