// SDL's events are not enough to find a new device: its ALSA driver lists devices only when it starts, its
// PulseAudio driver does not reconnect to a restarted server, and a driver that failed to start reports
// nothing. So while the device is closed, the driver is also restarted periodically.
#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

static constexpr int BUFFER_FRAMES = 512;
static constexpr int CHANNEL_COUNT = 2;

// An attempt follows a device event after a delay in which the list of devices settles. Without events,
// attempts are PROBE_INTERVAL_MS apart.
static constexpr uint64_t EVENT_DELAY_MS = 500;
static constexpr uint64_t PROBE_INTERVAL_MS = 3000;

// ALSA prints each failed open to stderr, so an unchanged list of devices is tried only this many times.
static constexpr int MAX_OPEN_ATTEMPTS = 3;

struct AudioDevice {
    AudioSource source;
    SDL_Thread *worker; // nullptr if it could not be started; the device then stays closed
    SDL_sem *request, *first_attempt_done;
    atomic_bool is_open, has_event, is_busy, should_exit;
    _Atomic uint64_t last_activity_ms; // of the last attempt or device event

    // Used by the worker only.
    bool has_driver, has_mixer;
    Line device_list; // the driver's name and its device count at the last attempt
    int remaining_attempts;
};

static void fill_stream(void *context, Uint8 *stream, int byte_count) {
    const AudioSource *source = context;
    source->render(source->context, (int16_t *)stream, byte_count / (int)(CHANNEL_COUNT * sizeof(int16_t)));
}

// Runs on the thread that posts the event. A removal with `which` 0 is of a device that was not open.
static int watch_event(void *context, SDL_Event *event) {
    AudioDevice *device = context;
    const bool is_added = event->type == SDL_AUDIODEVICEADDED;
    const bool is_lost = event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0;
    if (!(is_added || is_lost) || event->adevice.iscapture) return 0;
    device->last_activity_ms = SDL_GetTicks64();
    if (is_lost) device->is_open = false;
    device->has_event = true;
    return 0;
}

static void stop_driver(AudioDevice *device) {
    if (device->has_mixer) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_CloseAudio();
    }
    if (device->has_driver) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    device->has_mixer = device->has_driver = device->is_open = false;
}

// No change of format is allowed, so SDL converts to whatever the device takes. is_open is set first, so that
// a loss reported during the call is not overwritten.
static void open_mixer(AudioDevice *device) {
    device->is_open = true;
    device->has_mixer = Mix_OpenAudioDevice(device->source.sample_rate, AUDIO_S16SYS, CHANNEL_COUNT,
                                            BUFFER_FRAMES, nullptr, 0) == 0;
    if (!device->has_mixer) {
        device->is_open = false;
        return;
    }
    device->source.reset(device->source.context);
    Mix_HookMusic(fill_stream, &device->source);
}

// SDL 2.26 dereferences a null pointer when it connects to a PulseAudio server that has no sink. The existing
// connection reports the next sink, so it is kept. The list of a dead server is stale, and not empty.
static bool is_waiting_for_sink(const AudioDevice *device) {
    return device->has_driver && strcmp(SDL_GetCurrentAudioDriver(), "pulseaudio") == 0 &&
           SDL_GetNumAudioDevices(false) == 0;
}

// The first attempt opens the default device even if none is listed, as some drivers cannot list them.
static void reopen_device(AudioDevice *device, bool is_first_attempt) {
    const bool had_event = atomic_exchange(&device->has_event, false);
    if (is_waiting_for_sink(device)) return;
    stop_driver(device);
    device->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    device->has_event = false; // a starting driver announces every device that it lists
    const int device_count = device->has_driver ? SDL_GetNumAudioDevices(false) : 0;
    const Line list = line_of("%s %d", device->has_driver ? SDL_GetCurrentAudioDriver() : "", device_count);
    const bool has_changed = had_event || strcmp(list.text, device->device_list.text) != 0;
    device->device_list = list;
    if (has_changed) device->remaining_attempts = is_first_attempt ? 1 : MAX_OPEN_ATTEMPTS;
    const bool may_have_device = device->has_driver && (device_count != 0 || is_first_attempt || had_event);
    if (!may_have_device || device->remaining_attempts == 0) return;
    device->remaining_attempts--;
    open_mixer(device);
}

static int run_worker(void *context) {
    AudioDevice *device = context;
    for (bool is_first_attempt = true; !device->should_exit; is_first_attempt = false) {
        reopen_device(device, is_first_attempt);
        device->last_activity_ms = SDL_GetTicks64();
        device->is_busy = false;
        if (is_first_attempt) SDL_SemPost(device->first_attempt_done);
        SDL_SemWait(device->request);
    }
    stop_driver(device);
    return 0;
}

AudioDevice *audio_device_create(AudioSource source) {
    AudioDevice *device = memory_new(sizeof *device);
    device->source = source;
    SDL_InitSubSystem(SDL_INIT_EVENTS); // keeps the event watch across restarts of the driver
    SDL_AddEventWatch(watch_event, device);
    device->request = SDL_CreateSemaphore(0);
    device->first_attempt_done = SDL_CreateSemaphore(0);
    device->is_busy = true;
    if (device->request && device->first_attempt_done)
        device->worker = SDL_CreateThread(run_worker, "audio device", device);
    if (device->worker) SDL_SemWait(device->first_attempt_done);
    return device;
}

void audio_device_destroy(AudioDevice *device) {
    if (!device) return;
    device->should_exit = true;
    SDL_SemPost(device->request);
    SDL_WaitThread(device->worker, nullptr);
    SDL_DelEventWatch(watch_event, device);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    SDL_DestroySemaphore(device->request);
    SDL_DestroySemaphore(device->first_attempt_done);
    free(device);
}

bool audio_device_is_open(const AudioDevice *device) { return device->is_open; }

void audio_device_poll(AudioDevice *device) {
    if (device->is_busy || device->is_open) return;
    const uint64_t interval_ms = device->has_event ? EVENT_DELAY_MS : PROBE_INTERVAL_MS;
    if (SDL_GetTicks64() - device->last_activity_ms < interval_ms) return;
    device->is_busy = true;
    SDL_SemPost(device->request);
}
