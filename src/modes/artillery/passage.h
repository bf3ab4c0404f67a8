// How far it is by water to a goal, from everywhere in a bay. A helmsman who sails down it goes round islands
// and keeps off their shores.
#pragma once

#include "modes/artillery/bay.h"

typedef struct {
    Vec3 goal;
    bool direct; // nothing is in the way, and the cells are not used
    float metres[CHART_SIDE * CHART_SIDE];
} Passage;

void passage_plan(Passage *passage, const Bay *bay, Vec3 from, Vec3 goal);

// As passage_plan, but valid from every start.
void passage_plan_field(Passage *passage, const Bay *bay, Vec3 goal);

double passage_left(const Passage *passage, const Bay *bay, Vec3 place);
