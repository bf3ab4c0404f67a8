#include "scene/fanfare.h"

#include "ui/theme.h"

// A crowd is noise in the bands of an open vowel.
const Sound SOUND_CHEER = {{
    {WAVE_NOISE, .gain = 0.2, .hz = 700, .end_hz = 900, .attack = 0.25, .decay = 3.2, .tone = 4,
     .wobble_hz = 5.3, .tremolo = 0.12},
    {WAVE_NOISE, .gain = 0.14, .hz = 1150, .end_hz = 1400, .attack = 0.3, .decay = 3, .tone = 5,
     .wobble_hz = 7.1, .tremolo = 0.2},
    {WAVE_NOISE, .gain = 0.08, .hz = 2600, .attack = 0.4, .decay = 3.6, .tone = 1, .wobble_hz = 17,
     .tremolo = 0.7},
    {WAVE_SINE, .gain = 0.03, .hz = 1900, .end_hz = 3100, .delay = 0.3, .attack = 0.12, .decay = 0.6},
}};
const Sound SOUND_APPLAUSE = {{
    {WAVE_NOISE, .gain = 0.07, .hz = 1700, .attack = 0.2, .decay = 2.6, .tone = 1.2, .wobble_hz = 13,
     .tremolo = 0.9},
    {WAVE_NOISE, .gain = 0.05, .hz = 2700, .attack = 0.3, .decay = 2.4, .tone = 1.2, .wobble_hz = 8.7,
     .tremolo = 0.9},
}};
const Sound SOUND_GROAN = {{
    {WAVE_NOISE, .gain = 0.13, .hz = 520, .end_hz = 300, .attack = 0.2, .decay = 1.6, .tone = 7},
    {WAVE_NOISE, .gain = 0.07, .hz = 900, .end_hz = 600, .attack = 0.2, .decay = 1.4, .tone = 7},
}};
const Sound SOUND_CHIME = {{
    {WAVE_SINE, .gain = 0.2, .hz = 784, .decay = 0.6},
    {WAVE_SINE, .gain = 0.2, .hz = 1175, .delay = 0.08, .decay = 0.9},
    {WAVE_SINE, .gain = 0.05, .hz = 2350, .delay = 0.08, .decay = 0.4},
}};
const Sound SOUND_WIN = {{
    {WAVE_SAW, .gain = 0.2, .hz = 392, .attack = 0.02, .decay = 0.5, .tone = 4},
    {WAVE_SAW, .gain = 0.2, .hz = 523.3, .delay = 0.13, .attack = 0.02, .decay = 0.5, .tone = 4},
    {WAVE_SAW, .gain = 0.18, .hz = 659.3, .delay = 0.26, .attack = 0.02, .decay = 2.2, .tone = 4},
    {WAVE_SAW, .gain = 0.2, .hz = 784, .delay = 0.42, .attack = 0.02, .decay = 2.4, .tone = 4, .wobble_hz = 6,
     .vibrato = 0.004},
    {WAVE_TRIANGLE, .gain = 0.3, .hz = 130.8, .delay = 0.42, .decay = 2},
}};
const Sound SOUND_LOSE = {{
    {WAVE_SAW, .gain = 0.18, .hz = 311, .attack = 0.03, .decay = 0.7, .tone = 2.5},
    {WAVE_SAW, .gain = 0.18, .hz = 293.7, .delay = 0.25, .attack = 0.03, .decay = 0.7, .tone = 2.5},
    {WAVE_SAW, .gain = 0.2, .hz = 261.6, .end_hz = 250, .delay = 0.5, .attack = 0.03, .decay = 1.8,
     .tone = 2.5, .wobble_hz = 5, .vibrato = 0.012},
}};

const Sound BAND_PLUCK = {{{WAVE_SAW, .gain = 0.1, .hz = 440, .decay = 0.35, .tone = 4},
                           {WAVE_TRIANGLE, .gain = 0.14, .hz = 440, .decay = 0.9}}};
const Sound BAND_FLUTE = {{
    {WAVE_TRIANGLE, .gain = 0.24, .hz = 440, .attack = 0.04, .decay = 1.3, .tone = 3, .wobble_hz = 5.2,
     .vibrato = 0.004},
    {WAVE_NOISE, .gain = 0.015, .hz = 880, .attack = 0.02, .decay = 0.25, .tone = 6},
}};
const Sound BAND_ORGAN = {{
    {WAVE_SQUARE, .gain = 0.12, .hz = 440, .attack = 0.015, .decay = 0.8, .tone = 4, .wobble_hz = 6.5,
     .vibrato = 0.005},
    {WAVE_SINE, .gain = 0.08, .hz = 882, .attack = 0.015, .decay = 0.7},
}};
const Sound BAND_BELL = {
    {{WAVE_SINE, .gain = 0.2, .hz = 440, .decay = 1.4}, {WAVE_SINE, .gain = 0.05, .hz = 1760, .decay = 0.3}}};
const Sound BAND_BRASS = {{
    {WAVE_SAW, .gain = 0.13, .hz = 440, .attack = 0.035, .decay = 1, .tone = 3.5},
    {WAVE_SAW, .gain = 0.09, .hz = 442, .attack = 0.05, .decay = 0.9, .tone = 2},
}};
const Sound BAND_BASS = {{{WAVE_TRIANGLE, .gain = 0.3, .hz = 440, .attack = 0.006, .decay = 0.9},
                          {WAVE_SAW, .gain = 0.1, .hz = 440, .decay = 0.3, .tone = 5}}};
const Sound BAND_KICK = {{{WAVE_SINE, .gain = 0.45, .hz = 130, .end_hz = 30, .decay = 0.28}}};
const Sound BAND_SNARE = {{{WAVE_NOISE, .gain = 0.14, .hz = 2400, .decay = 0.18, .tone = 0.7},
                           {WAVE_TRIANGLE, .gain = 0.1, .hz = 210, .end_hz = 160, .decay = 0.1}}};
const Sound BAND_SHAKER = {
    {{WAVE_NOISE, .gain = 0.05, .hz = 7500, .attack = 0.012, .decay = 0.09, .tone = 1.5}}};

void fanfare_confetti(Particles *particles, Vec3 at, double scale) {
#define CONFETTI(color)                                                                                      \
    {PARTICLE_CHIP, 22, color, .speed = 4.5, .size = 0.04, .seconds = 2, .gravity = 3, .air_grip = 1.8}
    static const Burst BURSTS[] = {CONFETTI(ACCENT), CONFETTI(GOOD), CONFETTI(BAD), CONFETTI(PAPER)};
    for (int i = 0; i < COUNT(BURSTS); i++)
        particles_burst(particles, &BURSTS[i], at, vec3(0, 3 * scale, 0), scale);
}
