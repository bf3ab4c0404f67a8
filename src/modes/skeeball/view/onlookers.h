// Two friends beside the machine, who follow the ball, cheer a good one and wince at a miss.
#pragma once

#include "scene/view.h"

typedef struct {
    double mood;     // from -1, dismayed, to 1, delighted
    double suspense; // 1 while the ball rolls
    double goal, seconds_left;
} Onlookers;

void onlookers_react(Onlookers *onlookers, const Play *play, const Event *event);
void onlookers_update(Onlookers *onlookers, const Play *play, double seconds);
void onlookers_draw(const Onlookers *onlookers, const Play *play, Frame *frame);
