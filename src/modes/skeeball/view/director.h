// The camera: behind the foul line for the aim, and in after the ball for the landing.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/view.h"

typedef struct {
    double closeness, closing_rate; // 0 at the foul line and 1 at the board
    double aside;
    double shake;
    bool placed;
} Director;

void skee_director_update(Director *director, const Play *play, double seconds);
Camera skee_director_camera(const Director *director, const Play *play);

// Slow motion, while a ball that matters comes down on the top hole.
double skee_director_pace(const Play *play);

// Which way the cameras look. On the beach they stand aside, to see the cups past the ramp.
double skee_director_bearing(const Alley *alley);
