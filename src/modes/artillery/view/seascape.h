// All that stands still in a bay: islands and what is on them, and the buoys that mark the arena.
#pragma once

#include "modes/artillery/view/sea.h"
#include "modes/artillery/view/seamarks.h"
#include "scene/breeze.h"

// The caller frees the mesh.
Scenery seascape_build(const Bay *bay, const Seamarks *seamarks, Quality quality);

BreezeStyle seascape_breeze(const Bay *bay, Quality quality);

// The flags on the arena's marker buoys.
void seascape_draw_flags(const Bay *bay, const Wind *wind, double wind_seconds, Frame *frame);

// Raises an eye until it is `clearance` over the land and has a clear view of `subject`.
Vec3 seascape_vantage(const Bay *bay, Vec3 eye, Vec3 subject, double clearance);

// Whether land is between an eye and a place.
bool seascape_hides(const Bay *bay, Vec3 eye, Vec3 place);

// Whether land stands higher than a masthead along the nearer half of a line from a vessel.
bool seascape_has_cover(const Bay *bay, Vec3 vessel, Vec3 line);

// Just over the sea or the land.
Ground seascape_ground(const Bay *bay, Vec3 place);
