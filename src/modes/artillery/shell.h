// Shells in the air: what they strike, the harm that they do, and by how much they miss.
#pragma once

#include "modes/artillery/battle.h"

// `launch` is relative to the gun.
Shell shell_of(const FireOrder *order, Vec3 launch, int owner);

// NULL if it is no longer in the air.
const Shell *shell_find(const Battle *battle, int serial);

void shells_tick(Battle *battle, const Bay *bay, Events *events);

enum { TRACE_POINTS = 128 };

typedef struct {
    Vec3 points[TRACE_POINTS]; // a tenth of a second apart, and last of all the burst
    int count;
    double seconds;
} ShellTrace;

static inline Vec3 shell_trace_end(const ShellTrace *trace) { return trace->points[trace->count - 1]; }

// Flies a shell to its end in a wind, with every vessel held where it is.
ShellTrace shell_trace(const Battle *battle, const Bay *bay, Shell shell, Wind wind);

// The first thing that a line of sight meets, past `viewer`'s own hull, or its far end.
Vec3 shell_sight(const Battle *battle, const Bay *bay, int viewer, Vec3 eye, Vec3 direction);

// The foe that a shot at aim_point is meant for: the one whose track over the next flight_s passes nearest to
// that point, so that any lead from none to full selects it. NO_VESSEL if there is no foe.
int shell_find_intended_target(const Battle *battle, int gunner, Vec3 aim_point, double flight_s);

// Where a burst fell from the middle of its target, as the gunner saw it.
typedef struct {
    int target;
    double over; // negative when short
    double right;
    double aside; // ahead of a target that crosses the line of fire, and otherwise to the right
    bool crossing;
} Miss;

Miss shell_miss(const Battle *battle, int gunner, int target, Vec3 burst);
