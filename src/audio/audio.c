#include "audio/audio.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "audio/device.h"
#include "core/memory.h"

static const double MUSIC_BOOST = 2.2; // which brings the usual volume level with the effects
static const double EFFECTS_ECHO = 0.07, MUSIC_ECHO = 0.17;

struct Audio {
    SDL_mutex *lock;     // the mixer's thread renders while the game's thread plays
    AudioDevice *device; // nullptr after audio_new
    Synth synth;
};

Audio *audio_new(void) {
    Audio *audio = memory_new(sizeof *audio);
    audio->lock = SDL_CreateMutex();
    audio->synth = (Synth){.rate = AUDIO_RATE, .volumes = {1, 1}, .echoes = {EFFECTS_ECHO, MUSIC_ECHO}};
    return audio;
}

void audio_render(Audio *audio, int16_t *samples, int frames) {
    SDL_LockMutex(audio->lock);
    synth_render(&audio->synth, samples, frames);
    SDL_UnlockMutex(audio->lock);
}

static void render_source(void *audio, int16_t *samples, int frame_count) {
    audio_render(audio, samples, frame_count);
}

static void reset_source(void *context) {
    Audio *audio = context;
    SDL_LockMutex(audio->lock);
    synth_stop_sounds(&audio->synth);
    SDL_UnlockMutex(audio->lock);
}

Audio *audio_open(void) {
    Audio *audio = audio_new();
    audio->device = audio_device_create((AudioSource){
        .sample_rate = AUDIO_RATE, .context = audio, .reset = reset_source, .render = render_source});
    return audio;
}

void audio_maintain_device(Audio *audio) {
    if (audio && audio->device) audio_device_poll(audio->device);
}

bool audio_has_device(const Audio *audio) {
    return audio && audio->device && audio_device_is_open(audio->device);
}

void audio_close(Audio *audio) {
    if (!audio) return;
    audio_device_destroy(audio->device);
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

static bool lock(Audio *audio) { return audio && SDL_LockMutex(audio->lock) == 0; }

void audio_set_volumes(Audio *audio, double effects, double music) {
    if (!lock(audio)) return;
    audio->synth.volumes[BUS_EFFECTS] = effects * effects;
    audio->synth.volumes[BUS_MUSIC] = MUSIC_BOOST * music * music;
    SDL_UnlockMutex(audio->lock);
}

void audio_play(Audio *audio, const Sound *sound, Manner manner) {
    if (!lock(audio)) return;
    synth_play(&audio->synth, sound, manner, BUS_EFFECTS);
    SDL_UnlockMutex(audio->lock);
}

void audio_drone(Audio *audio, const Sound *sound, Manner manner) {
    if (!lock(audio)) return;
    synth_drone(&audio->synth, sound, manner);
    SDL_UnlockMutex(audio->lock);
}

void audio_tune(Audio *audio, const Tune *tune, double level_db) {
    if (!lock(audio)) return;
    synth_tune(&audio->synth, tune);
    audio->synth.boost = pow(10, level_db / 20) - 1;
    SDL_UnlockMutex(audio->lock);
}

void audio_duck(Audio *audio) {
    if (!lock(audio)) return;
    audio->synth.duck = 1;
    SDL_UnlockMutex(audio->lock);
}
