#include "audio/synth.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"

static const struct {
    double shortest_attack, silence; // the share of a layer's loudness at which its decay is counted done
    double drone_glide, drone_patience_seconds;
    double duck_seconds, duck_depth, headroom;
    double top_gain, top_pitch; // far above any in use: an infinite one would jam its drone for good
} MIX = {.shortest_attack = 0.002,
         .silence = 0.004,
         .drone_glide = 18,
         .drone_patience_seconds = 0.25,
         .duck_seconds = 2.5,
         .duck_depth = 0.7,
         .headroom = 0.9,
         .top_gain = 100,
         .top_pitch = 1000};

static Manner with_defaults(Manner manner) {
    return (Manner){manner.gain > 0 ? lesser(manner.gain, MIX.top_gain) : 1,
                    manner.pitch > 0 ? lesser(manner.pitch, MIX.top_pitch) : 1, clamp(manner.pan, -1, 1)};
}

// When every voice is busy, the new sound is dropped: cutting one short would click.
static void start(Synth *synth, const Sound *sound, Voice pattern) {
    Voice *voice = synth->voices;
    for (const Layer *layer = sound->layers; layer < sound->layers + MOST_LAYERS && layer->gain > 0;
         layer++) {
        while (voice < synth->voices + MOST_VOICES && voice->layer) voice++;
        if (voice == synth->voices + MOST_VOICES) return;
        *voice = pattern;
        voice->layer = layer;
        voice->noise = (uint32_t)hash_mix(++synth->started) | 1;
    }
}

void synth_play(Synth *synth, const Sound *sound, Manner manner, Bus bus) {
    start(synth, sound, (Voice){.manner = with_defaults(manner), .bus = bus});
}

void synth_drone(Synth *synth, const Sound *sound, Manner manner) {
    int slot = -1;
    for (int i = MOST_DRONES - 1; i >= 0; i--)
        if (synth->drones[i].sound == sound ||
            (!synth->drones[i].sound && (slot < 0 || !synth->drones[slot].sound)))
            slot = i;
    if (slot < 0) return;
    Drone *drone = &synth->drones[slot];
    drone->wanted = with_defaults(manner);
    drone->wanted.gain = clamp(manner.gain, 0, MIX.top_gain);
    drone->unheard_seconds = 0;
    if (drone->sound) return;
    drone->sound = sound;
    drone->now = (Manner){0, drone->wanted.pitch, drone->wanted.pan};
    start(synth, sound, (Voice){.drone = slot + 1});
}

void synth_tune(Synth *synth, const Tune *tune) {
    if (tune == synth->tune) return;
    synth->tune = tune;
    synth->step_seconds = 0.2;
    for (int i = 0; tune && i < MOST_TRACKS; i++) synth->cursors[i] = tune->tracks[i].notes;
}

void synth_stop_sounds(Synth *synth) {
    memset(synth->voices, 0, sizeof synth->voices);
    memset(synth->drones, 0, sizeof synth->drones);
    memset(&synth->room, 0, sizeof synth->room);
    synth->duck = 0;
}

// As a multiple of A4, or 0 for a step without a note.
static double next_pitch(const char **cursor, const char *notes) {
    static const int SEMITONES_FROM_A[] = {0, 2, -9, -7, -5, -4, -2};
    const char *word = *cursor + strspn(*cursor, " |");
    if (!*word) word = notes + strspn(notes, " |");
    *cursor = word + strcspn(word, " |");
    if (*word < 'A' || *word > 'G') return 0;
    const int accidental = (word[1] == '#') - (word[1] == 'b'), octave = word[1 + abs(accidental)] - '0';
    return exp2((SEMITONES_FROM_A[*word - 'A'] + accidental) / 12.0 + octave - 4);
}

static void advance_tune(Synth *synth, double seconds) {
    synth->duck = greater(0, synth->duck - seconds / MIX.duck_seconds);
    if (!synth->tune) return;
    synth->step_seconds -= seconds;
    if (synth->step_seconds > 0) return;
    synth->step_seconds += 60 / synth->tune->steps_per_minute;
    for (int i = 0; i < MOST_TRACKS && synth->tune->tracks[i].instrument; i++) {
        const Track *track = &synth->tune->tracks[i];
        const double pitch = next_pitch(&synth->cursors[i], track->notes);
        if (pitch > 0 && synth->volumes[BUS_MUSIC] > 0)
            synth_play(synth, track->instrument, (Manner){track->gain, pitch, track->pan}, BUS_MUSIC);
    }
}

static void advance_drones(Synth *synth, double seconds) {
    const double share = lesser(1, MIX.drone_glide * seconds);
    for (int slot = 0; slot < MOST_DRONES; slot++) {
        Drone *drone = &synth->drones[slot];
        const bool dropped = (drone->unheard_seconds += seconds) > MIX.drone_patience_seconds;
        drone->now = (Manner){lerp(drone->now.gain, dropped ? 0 : drone->wanted.gain, share),
                              lerp(drone->now.pitch, drone->wanted.pitch, share),
                              lerp(drone->now.pan, drone->wanted.pan, share)};
        if (!drone->sound || !dropped || drone->now.gain > 1e-4) continue;
        *drone = (Drone){0};
        for (Voice *voice = synth->voices; voice < synth->voices + MOST_VOICES; voice++)
            if (voice->drone == slot + 1) *voice = (Voice){0};
    }
}

// Rounds off the step in a saw wave, which would otherwise alias (a polynomial band-limited step).
static float saw(float phase, float step) {
    const float after = phase / step, before = (1 - phase) / step;
    return 2 * phase - 1 + (after < 1 ? (1 - after) * (1 - after) : 0) -
           (before < 1 ? (1 - before) * (1 - before) : 0);
}

static float oscillate(Voice *voice, float step) {
    const float phase = voice->phase;
    voice->phase += step - (phase + step >= 1);
    switch (voice->layer->wave) {
    case WAVE_SINE: return sinf((float)TAU * phase);
    case WAVE_TRIANGLE: return 1 - 4 * fabsf(phase - 0.5F);
    case WAVE_SAW: return saw(phase, step);
    case WAVE_SQUARE: return (saw(phase, step) - saw(phase + (phase < 0.5F ? 0.5F : -0.5F), step)) * 0.7F;
    case WAVE_NOISE: break;
    }
    voice->noise = voice->noise * 1664525U + 1013904223U;
    return (float)(int32_t)voice->noise * 0x1p-31F;
}

// The layer's loudness at this age, and through `life` how much of it has passed.
static double envelope(const Layer *layer, double age, double *life) {
    const double attack = greater(layer->attack, MIX.shortest_attack), seconds = age - layer->delay;
    *life = clamp(seconds / (attack + layer->decay), 0, 1);
    if (seconds < attack) return greater(0, seconds / attack);
    return *life < 1 ? pow(MIX.silence, (seconds - attack) / layer->decay) - MIX.silence : 0;
}

// Pitch and filter change once a block, and loudness glides across it. The filter is a state-variable one
// with trapezoidal integration, which is stable at any cutoff.
static void render_voice(const Synth *synth, Voice *voice, float mix[][2], int frames) {
    const Layer *layer = voice->layer;
    const Manner manner = voice->drone ? synth->drones[voice->drone - 1].now : voice->manner;
    voice->age += frames / synth->rate;
    double life = 0;
    const double shape = voice->drone ? 1 : envelope(layer, voice->age, &life);
    const double wobble = sin(TAU * layer->wobble_hz * voice->age),
                 glide = layer->end_hz > 0 ? pow(layer->end_hz / layer->hz, life) : 1;
    const double hz =
        clamp(layer->hz * glide * manner.pitch * (1 + layer->vibrato * wobble), 1, 0.45 * synth->rate);
    const bool noise = layer->wave == WAVE_NOISE, filtered = noise || layer->tone > 0;
    const float g = (float)tan(PI * lesser(noise ? hz : hz * layer->tone, 0.45 * synth->rate) / synth->rate);
    const float damping = noise && layer->tone > 0 ? (float)(1 / layer->tone) : noise ? 1 : 1.2F;
    const double evened = noise ? sqrtf(damping * (1 + g * g) / g) * 0.9 : 1; // any band is as loud as a tone
    const double dip = voice->bus == BUS_MUSIC ? 1 - MIX.duck_depth * smooth_ramp(synth->duck, 0, 0.5) : 1;
    const float level = (float)(layer->gain * manner.gain * shape * evened * (1 + layer->tremolo * wobble) *
                                synth->volumes[voice->bus] * (1 + synth->boost) * dip);
    const float rise = (level - voice->level) / (float)frames, step = (float)(hz / synth->rate),
                solve = 1 / (1 + g * (g + damping));
    const float left = (float)sqrt(0.5 - manner.pan / 2), right = (float)sqrt(0.5 + manner.pan / 2);
    for (int i = 0; i < frames && (level > 0 || voice->level > 0); i++) {
        const float raw = oscillate(voice, step);
        const float band = (voice->band + g * (raw - voice->low)) * solve, low = voice->low + g * band;
        voice->band = 2 * band - voice->band;
        voice->low = 2 * low - voice->low;
        const float sample = (!filtered ? raw : noise ? band : low) * (voice->level + rise * (float)i);
        mix[i][0] += sample * left;
        mix[i][1] += sample * right;
    }
    voice->level = level;
    if (life == 1) *voice = (Voice){0};
}

static void render_block(Synth *synth, int16_t *samples, int frames) {
    float buses[BUS_COUNT][SYNTH_BLOCK][2] = {0}, mix[SYNTH_BLOCK][2] = {0}, sent[SYNTH_BLOCK] = {0};
    advance_tune(synth, frames / synth->rate);
    advance_drones(synth, frames / synth->rate);
    for (Voice *voice = synth->voices; voice < synth->voices + MOST_VOICES; voice++)
        if (voice->layer) render_voice(synth, voice, buses[voice->bus], frames);
    for (Bus bus = 0; bus < BUS_COUNT; bus++)
        for (int i = 0; i < 2 * frames; i++) {
            mix[i / 2][i % 2] += buses[bus][i / 2][i % 2];
            sent[i / 2] += buses[bus][i / 2][i % 2] * (float)synth->echoes[bus];
        }
    room_render(&synth->room, sent, mix, frames);
    for (int i = 0; i < 2 * frames; i++) {
        const float x = mix[i / 2][i % 2] * (float)MIX.headroom;
        samples[i] = (int16_t)(32000 * x / sqrtf(1 + x * x));
    }
}

void synth_render(Synth *synth, int16_t *samples, int frames) {
    for (ptrdiff_t done = 0; done < frames; done += SYNTH_BLOCK)
        render_block(synth, samples + 2 * done, lesser_int(SYNTH_BLOCK, frames - (int)done));
}
