// A two-wheeler as a linkage: a frame, a steered fork, two sprung and spinning wheels, and a rider's mass
// that slides on the frame. Nothing here knows how to balance. Self-steering, counter-steering, gyroscopic
// effect, weight transfer and falling over all come out of the joints and the two tyres.
//
// The frame's X is forward, Y up and Z to the right. Lean and steer are positive to the right.
#pragma once

#include "physics/flight.h"
#include "physics/touch.h"

enum { REAR, FRONT, WHEEL_COUNT };

typedef enum {
    BIKE_FRAME,
    BIKE_STEER,
    BIKE_FORK, // the suspension joints are positive in compression, and 0 at rest
    BIKE_FRONT_WHEEL,
    BIKE_SHOCK,
    BIKE_REAR_WHEEL,
    BIKE_RIDER_FORE,
    BIKE_RIDER_SIDE,
    BIKE_LINK_COUNT,
} BikeLink;

static const BikeLink WHEEL_LINKS[WHEEL_COUNT] = {BIKE_REAR_WHEEL, BIKE_FRONT_WHEEL};

// Masses are described as for the benchmark bicycle (Meijaard, Papadopoulos, Ruina and Schwab, 2007): from
// the rear contact point, with x forward, y to the right and z down.
typedef struct {
    double radius, mass, ixx, iyy;
} WheelSpec;

typedef struct {
    double x, z, mass, ixx, iyy, izz, ixz;
} BodySpec;

typedef struct {
    double wheelbase, trail, rake_rad;
    WheelSpec wheels[WHEEL_COUNT];
    BodySpec frame, fork; // with the rider; with the bars
    double rider_mass;    // the part of the frame's mass that can be shifted
    struct {
        double stiffness, damping, droop, travel;
    } suspension;
    double steering_damper, steering_lock_rad;
    double friction, sliding_friction; // of a tyre that grips, and of one that slips fast
    double creep; // slip over speed, per unit of force over load; 0 for a tyre that rolls true
    double drag_area;
} BikeSpec;

typedef struct {
    BikeSpec spec;
    Linkage linkage;
    double mass;
    double preloads[WHEEL_COUNT]; // that hold the suspension at 0 under the bike's weight
} BikeModel;

typedef struct {
    LinkageState body;
    Vec3 tyre_forces[WHEEL_COUNT];
} Bike;

typedef struct {
    JointLoad bars;
    double drive, brakes[WHEEL_COUNT]; // N m at the wheels
    Vec2 rider;                        // where the rider's weight should be: forward, and to the right
    Vec3 torque;                       // on the frame from outside, as from a foot on the ground
} BikeInputs;

typedef struct {
    Surfaces ground;
    Wind wind;             // taken as uniform, for one step
    const Bumper *bumpers; // for a bike that is down
    int bumper_count;
} BikeWorld;

typedef struct {
    bool down; // bearing load
    Vec3 at, normal;
    double gap;
    Vec3 ahead;            // the way that it rolls
    double speed, aside;   // of the hub over the ground: ahead, and to the right
    double slip;           // the rim's speed, less `speed`
    double load, traction; // newtons: along the normal, and ahead
} TyreReading;

// What a rider feels.
typedef struct {
    Bulk bulk;
    Quat turn;
    Vec3 ahead; // level, even in a wheelie
    Vec3 spin;
    double speed;
    double lean, lean_rate;   // from the vertical
    double pitch, pitch_rate; // from the ground under the rear wheel, nose up
    double steer, steer_rate;
    double yaw_rate; // to the right
    double slide;    // the angle by which the bike points to the right of where the rear tyre is going
    TyreReading tyres[WHEEL_COUNT];
} BikeReading;

BikeModel bike_model(const BikeSpec *spec);
Ballistics bike_ballistics(const BikeModel *model, Wind wind);

// Rolling straight on level ground, with the rear tyre at `place`.
Bike bike_rolling(const BikeModel *model, Vec3 place, double bearing_rad, double lean_rad, double speed);

void bike_step(Bike *bike, const BikeModel *model, const BikeInputs *inputs, const BikeWorld *world,
               double seconds);
BikeReading bike_read(const Bike *bike, const BikeModel *model, const Surfaces *ground);

// Kinetic, gravitational, and in the springs.
double bike_energy(const Bike *bike, const BikeModel *model);

void bike_fields(Fields *fields, const Bike *bike, const BikeModel *model);
