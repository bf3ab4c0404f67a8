// An arrow's way across the range. The rules fly it a tick at a time; previews and the AI fly it to its end
// through the same function.
#pragma once

#include "match/command.h"
#include "modes/archery/range.h"
#include "physics/flight.h"

enum { NO_TARGET = -1, LONGEST_FLIGHT_TICKS = 30 * TICKS_PER_SECOND };

typedef enum {
    SURFACE_GROUND,
    SURFACE_FACE,
    SURFACE_WOOD,
    SURFACE_STONE,
    SURFACE_WATER,
    SURFACE_COUNT
} Surface;

// The range as one archer finds it: all that is in plain sight from the shooting line.
typedef struct {
    const Range *range;
    const Station *station;
    Vec3 bow;
    Target fixed; // unless the range has movers
    bool down[MAX_MOVERS];
    double seconds; // on the turn's clock, which movers and gusts keep
} Lane;

typedef struct {
    Surface surface;
    int target; // that was struck, or NO_TARGET
    Flight flight;
    double seconds; // on the turn's clock
} Landing;

// A flight at every few ticks, ending where it lands.
enum { PATH_MOST_POINTS = 256 };
typedef struct {
    Vec3 points[PATH_MOST_POINTS];
    int count;
} ArrowPath;

// The lane at the start of a turn, with the station's target at `distance`.
Lane lane_create(const Range *range, const Station *station, double distance);

int lane_target_count(const Lane *lane);
Target lane_target(const Lane *lane, int index, double seconds);

Ballistics arrow_ballistics(BowKind bow, Wind wind);

// One tick, from `seconds`. True if the arrow landed in it.
bool arrow_advance(const Lane *lane, const Ballistics *ballistics, Flight *flight, double seconds,
                   Landing *landing);

// The whole of a shot loosed now. `path` may be NULL.
Landing arrow_trace(const Lane *lane, const Ballistics *ballistics, Vec3 velocity, ArrowPath *path);

// The landing of arrow_trace in longer steps, for planning. Collisions are swept, so it skips none.
Landing arrow_predict_landing(const Lane *lane, const Ballistics *ballistics, Vec3 velocity);

// Where a shot loosed now passes through the plane of a target's face, whatever is in the way.
typedef struct {
    bool crosses;
    Vec2 offset; // to the right of the centre, and up the face
    Vec3 at;
    double seconds; // of flight
} Crossing;

Crossing arrow_crossing(const Lane *lane, const Ballistics *ballistics, Vec3 velocity, int target);

// The standing target that a shot loosed now passes nearest.
int arrow_nearest_target(const Lane *lane, const Ballistics *ballistics, Vec3 velocity);
