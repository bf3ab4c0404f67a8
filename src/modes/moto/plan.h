// Which stunt to do at each site. A plan is valued by the rules' own scoring functions: turns, hold time,
// clean landings, the combo, repeats, and the gates and time bonus that a slow stunt can cost.
#pragma once

#include "modes/moto/envelope.h"
#include "modes/moto/rider.h"

// The most sites with a possible stunt that one plan covers. Later sites get NO_STUNT.
constexpr int PLAN_HORIZON = 10;

typedef struct {
    PlannedStunt at_site[MAX_PIECES];
} RidePlan;

typedef struct {
    double metres, speed;
    double elapsed_s, remaining_s; // since the start, and until the time limit
    double flight_s; // from the lip to touch-down, of a jump that has just been taken; otherwise 0
    const Repertoire *repertoire;
    const Ability *ability;
} Prospect;

// Returns a plan that no change at one or two sites improves.
RidePlan plan_ride(const Course *course, const Prospect *prospect);

// Returns the points that `plan` is expected to add to the score.
double plan_estimate_points(const Course *course, const Prospect *prospect, const RidePlan *plan);

// The first site that ends beyond a place, or site_count.
int plan_site_at(const Course *course, double metres);

// Returns the index of the jump whose site contains `metres`, or -1.
int plan_find_jump(const Course *course, double metres);
