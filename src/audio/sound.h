// Sounds and tunes as data. Nothing is recorded: each is made by the synthesiser as it plays.
#pragma once

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } Wave;

// One oscillator through one filter. A sound is a few of them: an attack, a body and a tail.
typedef struct {
    Wave wave;
    double gain;
    double hz, end_hz; // glides over the layer's life; for noise, the middle of its band. 0 means no glide
    double delay, attack, decay; // seconds; a drone has none of these
    double tone; // a low-pass, as a multiple of the pitch; for noise, the band's sharpness (Q). 0 means none,
                 // or 1
    double wobble_hz, tremolo, vibrato; // shares of the loudness and of the pitch
} Layer;

enum { MOST_LAYERS = 5 };

typedef struct {
    Layer layers[MOST_LAYERS]; // up to the first with no gain
} Sound;

// One line of a tune: a word for each step, such as "C4", "F#3" or "Bb2", or "." to let the last one ring.
// Bars may be set apart with "|". It loops by itself, so a short line repeats under a long one.
typedef struct {
    const Sound *instrument; // as it sounds for A4
    const char *notes;
    double gain, pan;
} Track;

enum { MOST_TRACKS = 6 };

typedef struct {
    double steps_per_minute;
    Track tracks[MOST_TRACKS]; // up to the first with no instrument
} Tune;
