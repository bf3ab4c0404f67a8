// The water: facets that heave, glint and break, made afresh each frame for what the camera sees. They are
// about one size on the screen at any distance, so the sea costs the same from every view.
#pragma once

#include "modes/artillery/view/fleet.h"

// Flat things are drawn this high, clear of the swell.
#define ABOVE_SWELL 0.2

typedef struct {
    Shore lagoons; // the distance from land, past the arena's edge too
} Waters;

void sea_chart(Waters *sea, const Bay *bay);
void sea_draw(const Waters *sea, const Play *play, Frame *frame);

// A lumpy patch of foam, with `radii` along and across a bearing. The seed varies its outline.
void sea_foam(Frame *frame, Vec3 at, double bearing_rad, Vec2 radii, Color color, uint64_t seed);
