// All that lies across the water: a painted sky and sea, the next pier with its rides, and the light that
// they give. The camera has to look down at the rings, so the vista is swung down about the eye until its
// horizon is in the picture, as a scene painter would cheat it.
#pragma once

#include "modes/skeeball/alley.h"
#include "scene/view.h"

// Of what is painted and takes no light. Any more would bloom like a lamp.
#define PAINTED_GLOW 0.94

typedef struct {
    Atmosphere atmosphere;
    Color sky[4]; // upwards from the horizon
    Color near_sea, far_sea, hills, clouds;
    Color orb;       // the sun or the moon, low over the sea; 0 for none
    Color deck, lit; // the boards, away from the machine and in its light
    double dark;     // 0 by day and 1 at night: how much the bulbs tell
} Daylight;

extern const Daylight DAYLIGHTS[HOUR_COUNT];

typedef struct {
    Mesh *still, *clouds, *wheel;
} Vista;

void vista_open(Vista *vista, const Alley *alley, Quality quality);
void vista_close(Vista *vista);

// `drift` is how far the wind has carried the clouds. It ends the frame's shape.
void vista_draw(const Vista *vista, const Play *play, Vec3 drift, Frame *frame);

// sky.c: about a pose or the origin, at sea level. The lights are the sun or the moon, stars and glitter.
void vista_paint_sky_and_sea(Shape *shape, Pose pose, const Daylight *light);
void vista_paint_lights(Shape *shape, const Daylight *light, Quality quality);
void vista_paint_clouds(Shape *shape, const Daylight *light, Quality quality);
