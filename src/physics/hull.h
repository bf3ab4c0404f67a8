// A boat on level water: surge, sway and yaw, each lagging behind what the engine and the rudder ask for
// (Nomoto's first-order model). For contacts it is a capsule, as long and as wide as the boat.
#pragma once

#include "core/fields.h"
#include "physics/shore.h"

typedef struct {
    double length, beam;
    double tonnes;                  // INFINITY for what is moored
    double top_speed, astern_speed; // 0 for what is moored
    double surge_seconds;           // to make up 63% of a change of speed
    double turning_radius;          // at full rudder
} HullForm;

typedef struct {
    Vec3 position, velocity;
    double heading, turn_rate; // a bearing, and rad/s to starboard
    double rudder;             // -1 to 1; it takes time to go over
} Hull;

// Each from -1 to 1: astern to ahead, and port to starboard.
typedef struct {
    double throttle, rudder;
} Helm;

typedef struct {
    Vec3 at;
    double speed; // of closing; 0 if there was no blow
} Bump;

static inline Vec3 hull_forward(const Hull *hull) {
    return vec3(sim_cos(hull->heading), 0, sim_sin(hull->heading));
}

static inline Vec3 hull_starboard(Vec3 forward) { return vec3(-forward.z, 0, forward.x); }

// Stable at any step, so that pilots may look ahead in long ones.
Hull hull_step(const HullForm *form, Hull hull, Helm helm, Vec3 wind, double step);

// The helm that brings the bow round to a heading, going ahead or astern.
Helm hull_steer(const Hull *hull, double throttle, double heading);

// From full ahead to gathering sternway.
double hull_reversing_seconds(const HullForm *form);

// From the capsule's side to a place, over the water. Negative inside.
double hull_distance(const HullForm *form, const Hull *hull, Vec3 place);

// Each parts what overlaps and applies the impulse.
Bump hull_meet_shore(const HullForm *form, Hull *hull, const Shore *shore);
Bump hull_meet_hull(const HullForm *form, Hull *hull, const HullForm *other_form, Hull *other);

void hull_fields(Fields *fields, const Hull *hull);
