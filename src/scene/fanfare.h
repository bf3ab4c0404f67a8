// What every mode celebrates with, and the instruments of the fair's band.
#pragma once

#include "audio/sound.h"
#include "gfx/particles.h"

extern const Sound SOUND_CHEER, SOUND_APPLAUSE, SOUND_GROAN, SOUND_CHIME, SOUND_WIN, SOUND_LOSE;

// Each sounds A4, so a Tune can play it. The drums are meant to be played at A4.
extern const Sound BAND_PLUCK, BAND_FLUTE, BAND_ORGAN, BAND_BELL, BAND_BRASS, BAND_BASS, BAND_KICK,
    BAND_SNARE, BAND_SHAKER;

// `scale` 1 suits something a few metres away.
void fanfare_confetti(Particles *particles, Vec3 at, double scale);
