// What stands between a rider's wishes and the bike: the balance assist that steers for a lean, the limits on
// wheelspin and pitch, the foot, and control in the air. It runs once a tick, for people and the AI alike.
#pragma once

#include "modes/moto/machine.h"

typedef enum { ASSIST_PID, ASSIST_LQR, ASSIST_OFF, ASSIST_COUNT } AssistKind;

// Throttle and brake run from 0 to 1, and the rest from -1 to 1.
typedef struct {
    double throttle, brake;
    double lean; // to the right, as a share of assist_lean_limit; with the assist off, torque on the bars
    double pull; // back: a wheelie, or a flip in the air
    double spin, roll; // to the right in the air; on the ground they shift the rider's weight
    bool trick;        // slides the rear tyre, or stretches out in the air
} Wishes;

typedef struct {
    AssistKind kind;
    double lean_wanted, lean_wanted_rate; // the rate is smoothed
    double pitch_allowed;
    double integral;                  // the balance controller's, in N m
    double unsettled;                 // 1 while a tyre is off the ground or sliding, and then back to 0
    double sliding;                   // 0 to 1: how far the rear tyre has been let go
    Vec2 shift;                       // of the rider's weight
    double steering_torque, throttle; // as last given, for the gauges and the engine's note
} Assist;

// What the assist is told besides the controls.
typedef struct {
    const Machine *machine;
    const BikeReading *bike;
    double top_speed;
    bool flying; // for longer than a hop
} Riding;

#define ASSIST_STEEPEST_RAD (41 * DEGREE) // that can be asked for
#define ASSIST_STRETCH 0.8                // metres that the rider's weight goes back in a superman

BikeInputs assist_tick(Assist *assist, const Riding *riding, const Wishes *wishes);

// The torque on the bars that brings the bike to assist->lean_wanted, by steering alone.
double assist_balance(Assist *assist, const Machine *machine, const BikeReading *bike);

double assist_lean_limit(double speed);

// 1 while the rider has a foot on the ground, and 0 from a little over walking pace.
double assist_footing(double speed);

void assist_fields(Fields *fields, const Assist *assist);
