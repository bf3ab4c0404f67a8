// The shape of a kicker and its landing, worked out from the flight that they are meant for.
#pragma once

#include "modes/moto/layout.h"

// Both profiles run from the kicker's foot.
typedef struct {
    Prism kicker, landing;
    Vec2 sweet_spot;
    double seconds;
} JumpShape;

JumpShape jump_shape(const BikeModel *model, const JumpDesign *design);

// How the centre of mass leaves a jump's lip, `aside` to the right of its middle.
Flight jump_launch(const Jump *jump, double aside, double bearing_rad, double speed);

// The centre of mass rises a little more steeply than the lip, because the springs let go.
double jump_elevation(double angle_rad);
