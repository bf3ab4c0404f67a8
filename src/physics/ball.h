// A solid, spinning ball on a playfield: it flies, bounces, skids and rolls. Every move, in the air or on a
// surface, begins as a flight_step, so gravity, drag, wind and lift are the same as for any other shot.
// Surfaces answer with impulses, which are given per unit of the ball's mass.
#pragma once

#include "physics/flight.h"
#include "physics/playfield.h"

typedef struct {
    int part; // NO_PART if there was none
    Vec3 at;  // of the ball's centre
    double speed;
} Knock;

typedef struct {
    Flight flight;
    Knock knock; // the hardest bounce
    int support; // the part that bears the most of the ball at the end, or NO_PART in the air
    int moves;   // into which the step was cut: the measure of its cost
} BallStep;

Ballistics ball_ballistics(double mass, double radius, double drag_coefficient, Wind wind);

BallStep ball_step(const Ballistics *ballistics, const Playfield *playfield, Flight flight, double seconds,
                   double step);

// The velocity of the ball's skin where it meets a still surface. It is zero for a ball that rolls.
Vec3 ball_slip(Flight flight, double radius, Vec3 normal);

// Which way up the ball is, `step` seconds later. Nothing else depends on it.
Quat ball_turned(Quat turn, Vec3 spin, double step);
