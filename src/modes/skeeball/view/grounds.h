// What the machine stands on and among: a boardwalk with its neighbours, the end of a pier, or a beach.
#pragma once

#include "modes/skeeball/alley.h"
#include "scene/view.h"

// People and furniture are built this much smaller than life, so that the machine is the hero.
#define GROUNDS_SCALE 0.62

void grounds_build(Shape *shape, const Alley *alley, Quality quality);

// What moves and glows: halos and surf.
void grounds_draw(const Play *play, Frame *frame);

// The room that the machine takes: down the lane, and to each side.
double grounds_far_end(const Alley *alley);
double grounds_half_span(const Alley *alley);

// Clear places to stand and watch from.
enum { ONLOOKERS = 2 };
Vec3 grounds_onlooker(const Alley *alley, int index);

// beach.c
void grounds_beach(Shape *shape, const Alley *alley, Quality quality);
void grounds_surf(const Play *play, Frame *frame);
