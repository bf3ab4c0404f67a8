// The player's line of sight, which aims the guns, and the camera that goes with it.
//
// It is gyro-stabilised. Left alone it stays on the same spot of the world however the boat and the camera
// move, and near a locked target it moves with the target, so that a lead once taken is kept.
#pragma once

#include "modes/artillery/view/fleet.h"

typedef struct {
    double bearing, pitch;
    Vec3 anchor; // that the sight keeps to
    Vec3 aim;    // what it meets first
    int target;  // locked, or NO_VESSEL

    // What the player asks for.
    Vec2 turn; // in this frame: right and down, in heights of the picture, so that it feels the same through
               // any lens
    bool lock_off, high_arc, zoomed;
    bool seeks;    // the next foe, in this frame
    bool glancing; // the camera turns, and the sight stays

    double glance_rad; // by which the camera is turned from the sight
    double zoom, loft; // 0 to 1: how far the binoculars are up, and the camera has risen for the high arc
    double focus;      // 0 to 1: how far the lens has lengthened on the target
    double range;      // of what it is on, eased
} Sight;

// It starts on the nearest foe, and on the high arc if that is the only way to see it.
Sight sight_start(const Play *play, int seat);

void sight_update(Sight *sight, const Play *play, int seat, double seconds);

Camera sight_camera(const Sight *sight, const Play *play, int seat);
