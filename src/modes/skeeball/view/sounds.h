// The sounds of the machine, and the fairground organ's waltz.
#pragma once

#include "modes/skeeball/rules.h"
#include "scene/view.h"

extern const Sound SKEE_SOUND_TICKET, SKEE_SOUND_RACK, SKEE_SOUND_BEAT;
extern const Tune SKEE_TUNE;

void skee_sound_event(const Play *play, const Event *event);

// Every frame: the place, and the rumble of the ball.
void skee_sound_place(const Play *play, double seconds);
void skee_sound_rolling(const Play *play);
