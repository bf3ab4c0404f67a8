// A person's controls, turned into commands. With a mouse or a stick, the ball is pulled back for power and
// let go on the beat. With a button, holding it runs the power meter, and a second press lets go.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/view.h"

enum {
    GRIP_PULL,
    GRIP_METER,
    GRIP_CANCEL,
    GRIP_AIM_LEFT,
    GRIP_AIM_RIGHT,
    GRIP_STEP_LEFT,
    GRIP_STEP_RIGHT,
    GRIP_TOPSPIN,
    GRIP_BACKSPIN,
    GRIP_ACTIONS
};

extern const Action SKEE_ACTIONS[GRIP_ACTIONS];

typedef enum { GRIP_RESTING, GRIP_PULLING, GRIP_METERING, GRIP_TIMING } GripState;

enum { GRIP_MEMORY = 9 };

typedef struct {
    GripState state;
    Throw aims[MAX_ROLLERS];
    double power, turning_seconds, meter_seconds;
    bool by_stick;
    bool spent;                // the control that ended the last swing is still down
    double pulls[GRIP_MEMORY]; // the stick's latest, a tick apart, for as long as it takes to spring back
} Grip;

void skee_grip_restart(Grip *grip, const Alley *alley);
void skee_grip_steer(Grip *grip, const Play *play, double seconds);
Command skee_grip_command(Grip *grip, const Play *play, int seat);
