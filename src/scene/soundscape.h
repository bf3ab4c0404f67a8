// What a place sounds like by itself: a bed that goes on, and a call that comes now and then.
#pragma once

#include "scene/view.h"

typedef struct {
    const Sound *bed, *call;
    double call_seconds;          // between calls, on average
    double call_gain, call_pitch; // 0 means as written
    bool punctual; // each call comes on a multiple of `call_seconds`, to go with something that is seen
} Soundscape;

// `seconds` is how far play has just moved on.
void soundscape_play(const Soundscape *soundscape, const Play *play, Manner bed, double seconds);
