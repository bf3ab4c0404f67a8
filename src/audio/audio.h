// The sound device. A NULL Audio is a silent one.
// Sounds and tunes are kept by address, and must live for ever: make them static.
#pragma once

#include "audio/synth.h"

enum { AUDIO_RATE = 44100 };

typedef struct Audio Audio;

// Never returns NULL. While there is no device, sounds are discarded; the tune and the volumes are retained.
Audio *audio_open(void);
void audio_close(Audio *audio);

// Reopens the device in the background after it is lost, or when one becomes available. Call it once per
// iteration of the main loop, also while idle. It never blocks.
void audio_maintain_device(Audio *audio);

bool audio_has_device(const Audio *audio);

// One with no device, whose mix is taken with audio_render: left and right in turn.
Audio *audio_new(void);
void audio_render(Audio *audio, int16_t *samples, int frames);

// Each from 0 to 1.
void audio_set_volumes(Audio *audio, double effects, double music);

void audio_play(Audio *audio, const Sound *sound, Manner manner);

// A sound that lasts while it is asked for every frame, gliding to each new manner: wind, an engine.
// Here a gain of 0 is silence.
void audio_drone(Audio *audio, const Sound *sound, Manner manner);

// Carries on if the tune is the one already playing. NULL for none. `level_db` raises the whole mix.
void audio_tune(Audio *audio, const Tune *tune, double level_db);

// Dips the music for a moment.
void audio_duck(Audio *audio);
