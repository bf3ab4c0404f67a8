// The sound of a battle, and its tune.
#pragma once

#include "modes/artillery/view/fleet.h"

extern const Tune ARTILLERY_TUNE;
extern const Sound DIN_TELEGRAPH, DIN_CLICK, DIN_LOCK, DIN_THUNDER, DIN_FIREWORK;

// Between the strokes of a gale.
#define LIGHTNING_SECONDS 11.0

// `listener` is the vessel that the camera is with.
void din_react(const Play *play, int listener, const Event *event);

void din_finale(const Play *play, bool triumph);

// Its engine and turret motors, its fire and alarm, and the whistle of shells that come near it.
void din_update(const Play *play, int listener);
