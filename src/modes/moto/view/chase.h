// The chase camera. It trails the way that the bike is going and not the way that it points, so that it stays
// level through a flip. It rides off one shoulder, to show the bike; goes dead astern where a gate must be
// threaded; and swings out beside a stunt, with the landing still in view.
#pragma once

#include "modes/moto/leap.h"
#include "scene/view.h"

typedef struct {
    double bearing, height, climb; // eased: of the path, of the bike, and the slope that it is on
    double on_grid, threading, airborne, showing, rearing, fallen, parade; // 0 to 1
    double speed, surge, lean, shake, lift;
    double shoulder, side; // 1 for the right: the one chosen, and eased
    double sunny_side;     // where a backdrop is seen from
    double look_down_rad;  // at the landing
} Chase;

void chase_reset(Chase *chase, const Play *play, const Rider *rider, Vec3 to_sun);

// `leap` is NULL unless the rider is in the air.
void chase_update(Chase *chase, const Play *play, const Rider *rider, const Leap *leap, double seconds);
Camera chase_camera(const Chase *chase, const Play *play, const Rider *rider);
