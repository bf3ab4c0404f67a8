// The synthesiser: turns sounds and a tune into stereo samples. It knows nothing of devices or threads.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "audio/room.h"
#include "audio/sound.h"

enum { MOST_VOICES = 96, MOST_DRONES = 12, SYNTH_BLOCK = 64 };

// Zero means the default: full loudness, the written pitch, the middle.
typedef struct {
    double gain, pitch, pan;
} Manner;

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_COUNT } Bus;

typedef struct {
    const Layer *layer; // NULL if the voice is free
    Manner manner;
    Bus bus;
    int drone; // 1 + its slot, or 0 for a sound that ends by itself
    double age;
    float level, phase, low, band;
    uint32_t noise;
} Voice;

typedef struct {
    const Sound *sound;
    Manner wanted, now;
    double unheard_seconds; // since it was last asked for
} Drone;

typedef struct {
    double rate;
    double volumes[BUS_COUNT];
    double echoes[BUS_COUNT]; // the share of each that is sent into the room
    double boost;             // the share by which the whole mix is raised
    Room room;
    Voice voices[MOST_VOICES];
    Drone drones[MOST_DRONES];
    const Tune *tune;
    const char *cursors[MOST_TRACKS];
    double step_seconds; // until the tune's next step
    double duck;         // 0 to 1: how far the music has dipped
    uint32_t started;    // voices so far, which seeds their noise
} Synth;

void synth_play(Synth *synth, const Sound *sound, Manner manner, Bus bus);
void synth_drone(Synth *synth, const Sound *sound, Manner manner);
void synth_tune(Synth *synth, const Tune *tune);

// Discards every voice, drone and echo. The tune and the volumes are retained.
void synth_stop_sounds(Synth *synth);

// Interleaved left and right. The mix is limited softly, so it never clips.
void synth_render(Synth *synth, int16_t *samples, int frames);
