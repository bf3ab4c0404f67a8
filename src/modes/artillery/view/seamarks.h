// The large things that tell one bay from another. Shells pass through them, so all are outside the arena.
#pragma once

#include "gfx/frame.h"
#include "modes/artillery/bay.h"

enum { MOST_SUMMITS = 4 };

// Where they stand on land, from the highest down.
typedef struct {
    Vec3 summits[MOST_SUMMITS];
    int count;
} Seamarks;

Seamarks seamarks_site(const Bay *bay);

// What stands still, and what turns.
void seamarks_add(Shape *shape, const Seamarks *seamarks, const Bay *bay, Quality quality);
void seamarks_draw(const Seamarks *seamarks, const Bay *bay, Quality quality, Frame *frame);
