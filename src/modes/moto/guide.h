// What makes keys and sticks fit to steer by. It shapes a person's wishes before they become a command: it
// keeps the bike off the verges, slows it for what is coming and straightens it on a straight. A bend that
// is left to it is taken slowly. It never aims at a gate or a plank, or allows for the wind.
#pragma once

#include "modes/moto/rider.h"

// The lean that a key asks for, `seconds` after it asked for `lean`. `pushed` is -1, 0 or 1.
double guide_key_lean(double lean, double pushed, double speed, double seconds);

typedef struct {
    Wishes wishes;
    double scraping; // 0 to 1: how far the verge, and not the rider, is taking the bike round a bend
} Guidance;

// With the assist off, the wishes are left as they are. In a free ride, only the way to a ramp is guided.
Guidance guide_wishes(Wishes wishes, const Course *course, const Rider *rider, const BikeReading *bike);
