// What each class of vessel looks like. The bow is along +X, and the waterline is at 0.
#pragma once

#include "gfx/shape.h"
#include "modes/artillery/design.h"

// Where things are fixed to a model. A zero funnel means none.
typedef struct {
    Vec3 masthead, funnel;
    double gun_scale;
} Fittings;

Fittings vessel_fittings(VesselClass class);

// A coarse model has only the large parts, with fewer sides.
typedef enum { DETAIL_COARSE, DETAIL_FINE, DETAIL_COUNT } Detail;

// All but the turrets.
void vessel_model(Shape *shape, VesselClass class, Detail detail, Color tint);

// Rails, battlements and crew, which are worth drawing only from near by.
void vessel_trimmings(Shape *shape, VesselClass class);

#define BARREL_LENGTH 3.4

// `pivot` is turned to the turret's bearing. `recoil` runs from 0 to 1.
void turret_model(Shape *shape, Pose pivot, double scale, double elevation_rad, double recoil, Detail detail,
                  Color tint);
