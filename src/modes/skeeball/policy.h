// The learned roller's policy: what its network is shown, and how the answer is read as a throw. It rolls no
// trial ball. It always goes for the richest hole, and sees the lane mirrored so that this hole, or the way
// that the wind blows, is on the right.
#pragma once

#include "modes/skeeball/planner.h"

enum { SKEE_POLICY_INPUTS = 18, SKEE_POLICY_OUTPUTS = 4 };

typedef struct {
    int hole;
    double side; // -1 if the lane is seen mirrored, or else 1
    double inputs[SKEE_POLICY_INPUTS];
} Sighting;

Sighting skee_policy_sight(const Conditions *conditions);

// Its speed may be more or less than the stage allows.
Throw skee_policy_throw(const Alley *alley, const Sighting *sighting, const double outputs[]);

// One run of the alley's network. The plan has no chances in it, for none are worked out.
Plan skee_policy_plan(const Conditions *conditions);
