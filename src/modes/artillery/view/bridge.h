// The player's place: the controls, and the orders that come of them.
#pragma once

#include "modes/artillery/radar.h"
#include "modes/artillery/view/sight.h"

typedef enum {
    ACTION_AHEAD,
    ACTION_ASTERN,
    ACTION_PORT,
    ACTION_STARBOARD,
    ACTION_SAIL,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_SALVO,
    ACTION_SINGLE,
    ACTION_ZOOM,
    ACTION_ARC,
    ACTION_CLOSER,
    ACTION_WIDER,
    ACTION_HEAVIER,
    ACTION_LIGHTER,
    ACTION_SHELL_CAMERA,
    ACTION_LOCK,
    ACTION_NEXT,
    ACTION_COUNT
} BridgeAction;

extern const Action BRIDGE_ACTIONS[ACTION_COUNT];

// What the controls do not count as learnt, and whose hints can go all the same.
typedef struct {
    double turned;              // heights of the picture, in all
    bool actions[ACTION_COUNT]; // done by the wheel, or by a stick that was barely pushed
} Learnt;

typedef struct {
    Sight sight;

    double key_seconds; // for which aiming keys have been held

    double throttle, lever_seconds, rudder;
    double course; // that the helmsman holds while `on_course`
    bool on_course;
    double power;
    bool riding_shell;
    bool wheeled_in;      // the binoculars stay up
    double wheel_seconds; // until the wheel is heeded again
    Learnt learnt;
    int salvo_ticks, single_ticks; // for which a press waits for the guns
    RadarSwing radar;
} Bridge;

void bridge_restart(Bridge *bridge, const Play *play, int seat);
void bridge_steer(Bridge *bridge, const Play *play, double seconds);

void bridge_update(Bridge *bridge, const Play *play, int seat, double seconds);
Command bridge_command(Bridge *bridge, const Play *play, int seat);
