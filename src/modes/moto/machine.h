// The stunt bike: its figures, its engine, and the regulator gains that are worked out from them.
#pragma once

#include "ai/lqr.h"
#include "physics/bike.h"

enum { SUB_STEPS = 4, GAIN_SPEED_COUNT = 10 };
#define MACHINE_TOP_SPEED 33.0  // as it is governed; a wheelie may pass it
#define MACHINE_RIDE_HEIGHT 0.6 // of the centre of mass

// The regulator's states. The last is the integral of the lean's error.
enum { STATE_LEAN, STATE_STEER, STATE_LEAN_RATE, STATE_STEER_RATE, STATE_LEAN_SUM, STATE_COUNT };

typedef struct {
    BikeModel model;
    LqrGains gains[GAIN_SPEED_COUNT];
} Machine;

typedef struct {
    int gear;      // from 1
    double revs;   // as a share of the red line
    double torque; // at the rear wheel, on full throttle
} Engine;

extern const BikeSpec MACHINE_SPEC;

Machine machine_build(void);
LqrGains machine_gains(const Machine *machine, double speed);

// The gearbox is automatic. `wheel_rate` is the rear wheel's, in rad/s.
Engine machine_engine(double wheel_rate);
