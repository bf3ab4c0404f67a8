// The skee-ball machine's model: all of it that stands still, and the places of what does not. Whatever the
// ball can touch is drawn from the same parts that it touches.
#pragma once

#include "gfx/shape.h"
#include "modes/skeeball/alley.h"

enum { BULB = 0xFFD98A, BRASS = 0xE9B44C, CREAM = 0xFBF0DA, PITCH_DARK = 0x120E1F };

Color cabinet_paint(Livery livery);

// Everything but the holes that swing. A coarse one is for low quality.
void cabinet_build(Shape *shape, const Alley *alley, bool coarse);

// A plainer model of the whole, for the lanes next door.
void cabinet_build_plain(Shape *shape, const Alley *alley, Color paint);

// Apart from the rest, because cords this fine cast a ragged shadow.
void cabinet_nets(Shape *shape, const Alley *alley, bool coarse);

// Scales about the origin all that was added since the shape's count was `first`, and carries it to a place.
void model_move(Shape *shape, int first, Vec3 to, double scale);

// The sign that carries the scoreboard. It faces -X.
typedef struct {
    Vec3 centre;
    double half_width, half_height;
} Marquee;

Marquee cabinet_marquee(const Alley *alley);

// The middle of a ball that waits in the return, with so many others ahead of it.
Vec3 cabinet_rack_place(const Alley *alley, double ahead);
int cabinet_rack_size(const Alley *alley);

Vec3 cabinet_ticket_slot(const Alley *alley);

// How far up the board the farthest hole reaches.
double cabinet_target_length(const Alley *alley);
