// Where a linkage touches the ground. Each touch is a stiff, heavily damped spring along the normal, which
// only pushes, and friction inside a circle, which only opposes slip. Both act at the end of the step, so a
// touch takes energy out and never puts it in. One that is still open acts as soon as the step would close
// it, so nothing is passed through.
#pragma once

#include "physics/linkage.h"
#include "physics/solid.h"

enum { MAX_TOUCHES = 10 };
#define TOUCH_STIFFNESS 2e6 // N/m
#define TOUCH_MOST_FORCE 1e7

// Whatever stands still and can be ridden or fallen on, known by its nearest surface to a place.
typedef struct {
    Proximity (*near)(const void *world, Vec3 place);
    const void *world;
} Surfaces;

typedef struct {
    int link;
    Vec3 point, normal;
    double gap; // negative when pressed in
    double friction;
    double creep; // the speed at which it slips while gripping, per unit of sideways force over load
    Vec3 force;   // given as a first guess, and returned as solved
} Touch;

// A ball on a link that keeps it out of the ground.
typedef struct {
    int link;
    Vec3 centre;
    double radius;
} Bumper;

// The rim of a thin wheel about the Z axis of `hub`.
Touch touch_of_wheel(const Surfaces *ground, int link, Pose hub, double radius);
Touch touch_of_bumper(const Surfaces *ground, const Bumper *bumper, const Pose poses[]);

void linkage_touch(LinkageStep *step, Touch touches[], int count);
