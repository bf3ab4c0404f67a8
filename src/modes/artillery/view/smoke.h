// All that is thrown into the air. Smoke and fire are billows: faceted balls that swell and shrink away. They
// move as any particles do, but being solid they suit the low-poly world.
#pragma once

#include "gfx/particles.h"

typedef struct {
    Particles particles, billows;
} Smoke;

void smoke_update(Smoke *smoke, Vec3 wind, double seconds);
void smoke_draw(const Smoke *smoke, Quality quality, Frame *frame);
