// The default output device, reopened whenever it is lost or one becomes available. Private to audio.
// A worker thread makes every SDL audio call, because starting a driver or a device can block.
#pragma once

#include <stdint.h>

typedef struct AudioDevice AudioDevice;

typedef struct {
    int sample_rate;
    void *context; // the first argument of both callbacks
    // Called on the worker thread each time the device opens, before the first call of render.
    void (*reset)(void *context);
    // Called on SDL's audio thread to fill samples with frame_count interleaved stereo frames.
    void (*render)(void *context, int16_t *samples, int frame_count);
} AudioSource;

// Returns after the first attempt to open the device, whether or not it succeeded. Only one AudioDevice may
// exist at a time.
AudioDevice *audio_device_create(AudioSource source);
void audio_device_destroy(AudioDevice *device);

bool audio_device_is_open(const AudioDevice *device);

// Wakes the worker if an attempt to reopen the device is due. Never blocks.
void audio_device_poll(AudioDevice *device);
