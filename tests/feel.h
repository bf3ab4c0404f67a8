// What the modes' models of a player share: how late they see, and the table of how they fare.
#pragma once

#include "driver.h"

// A quarter of a second.
enum { LATE_FRAMES = 5 };

// The scores that one device makes on one stage, as a cell of the table.
typedef Line Measure(const char *stage, Device device);

// Given `--table`, prints a row for each of `stages`, up to the first NULL, or for the stage named next.
// False if there is no such argument.
bool feel_print_table(int count, char *arguments[], const char *mode, const char *const stages[],
                      Measure *measure);
