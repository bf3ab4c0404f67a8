// What a player's hand does with a command. While the button is held the arm swings to and fro, and the ball
// goes exactly as aimed only if it is let go as the arm passes through the middle, and with the aim steady.
// There is no chance in it: every error is the player's own.
#pragma once

#include "modes/skeeball/roll.h"

// In millionths: of a metre, of a radian, of the range of speeds, and of full spin.
enum { AXIS_STAND, AXIS_DIRECTION, AXIS_POWER, AXIS_SPIN };
#define THROW_UNIT 1e-6

enum {
    BUTTON_SWING = 1 << 0, // held to swing; releasing it rolls the ball
    BUTTON_CANCEL = 1 << 1,
};

// The arm starts at one side, and passes the middle half a beat later and on every beat from then on.
enum { BEAT_TICKS = 84, SHORTEST_SWING_TICKS = 12 };

typedef struct {
    Throw aim;
    int swing_ticks; // 0 while the button is up
    double swerve;   // how fast the direction has lately been turning, in radians a second
    bool blocked;    // the button must be released before it counts again
} Hand;

// How a release differs from the aim.
typedef struct {
    double direction; // radians
    double speed;     // a share of the speed
} Slip;

typedef enum { HAND_IDLE, HAND_BEGAN, HAND_CANCELLED, HAND_RELEASED } HandChange;

// After HAND_RELEASED the hand is as it was at the release, until the next tick.
HandChange hand_tick(Hand *hand, const Alley *alley, const Command *command);
Command hand_command(const Alley *alley, Throw aim, bool swinging);

// The throw that a release on the beat makes of `aim`, after a command has rounded it.
Throw hand_quantize_throw(const Alley *alley, Throw aim);

// From -1 at the left to 1 at the right.
double hand_arm(double swing_ticks);

// From -1 at the earliest to 1 at the latest: 0 on the beat.
double hand_lateness(const Hand *hand);

// Of a release now.
Slip hand_slip(const Hand *hand);
Throw throw_slipped(const Alley *alley, Throw aim, Slip slip);

// From 0 to 1.
double throw_power(const Alley *alley, Throw throw);

void hand_fields(Fields *fields, const Hand *hand);
void throw_fields(Fields *fields, const char *name, const Throw *throw);
