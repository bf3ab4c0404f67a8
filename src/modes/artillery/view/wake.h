// The foam about a hull: a collar at the waterline, a bow wave to each side, and churned water astern.
#pragma once

#include "modes/artillery/battle.h"
#include "scene/view.h"

enum { WAKE_POINTS = 18 };

typedef struct {
    Vec3 at;
    double heading;
    double strength; // negative when going astern
} WakePoint;

// Zeroed, there is none.
typedef struct {
    WakePoint points[WAKE_POINTS]; // a ring
    uint64_t laid;
    double seconds; // since the last was
} Wake;

void wake_update(Wake *wake, const Vessel *vessel, double seconds);

// `hull` is the vessel's, between ticks.
void wake_draw(const Wake *wake, const Play *play, const Vessel *vessel, const Hull *hull, Frame *frame);
