// Loss and return of the output device. SDL's disk driver is the device: it writes the mix to a file, and
// cannot be opened while that file's directory is missing.
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "support.h"

static constexpr uint64_t TIMEOUT_MS = 30'000;
static constexpr int RECORDED_SAMPLE_COUNT = AUDIO_RATE; // half a second of stereo

static const Sound LONG_TONE = {{{WAVE_SINE, .gain = 0.5, .hz = 440, .decay = 60}}};
static const Tune TUNE = {600, {{&LONG_TONE, "A4", 1}}};

static void set_output_file(const char *name) { SDL_setenv("SDL_DISKAUDIOFILE", test_path(name).text, true); }

static Audio *open_audio(const char *driver, const char *output_name) {
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    set_output_file(output_name);
    Audio *audio = audio_open();
    assert_non_null(audio);
    return audio;
}

static void post_device_event(SDL_EventType type, Uint32 which, bool is_capture) {
    SDL_Event event = {.adevice = {.type = type, .which = which, .iscapture = is_capture}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

// Runs the main loop until the device has written RECORDED_SAMPLE_COUNT samples, and returns their peak.
static int record_peak(Audio *audio, const char *output_name) {
    static int16_t samples[RECORDED_SAMPLE_COUNT];
    const uint64_t deadline_ms = SDL_GetTicks64() + TIMEOUT_MS;
    for (size_t count = 0; count < RECORDED_SAMPLE_COUNT; SDL_Delay(10)) {
        expect(SDL_GetTicks64() < deadline_ms, "timeout: %s has %zu samples", output_name, count);
        audio_maintain_device(audio);
        FILE *file = fopen(test_path(output_name).text, "rb");
        if (!file) continue;
        count = fread(samples, sizeof *samples, RECORDED_SAMPLE_COUNT, file);
        fclose(file);
    }
    int peak = 0;
    for (int i = 0; i < RECORDED_SAMPLE_COUNT; i++) peak = greater_int(peak, abs(samples[i]));
    return peak;
}

TEST(the_tune_resumes_after_the_device_is_lost) {
    Audio *audio = open_audio("disk", "before_loss.raw");
    audio_tune(audio, &TUNE, 0);
    assert_true(audio_has_device(audio));
    set_output_file("after_loss.raw");
    post_device_event(SDL_AUDIODEVICEREMOVED, 2, false);
    assert_false(audio_has_device(audio));
    assert_between(record_peak(audio, "after_loss.raw"), 1000, INT16_MAX);
    assert_true(audio_has_device(audio));
    audio_close(audio);
}

TEST(sounds_played_without_a_device_are_discarded_and_volumes_are_retained) {
    Audio *audio = open_audio("disk", "missing/output.raw");
    assert_false(audio_has_device(audio));
    audio_set_volumes(audio, 1, 0);
    audio_tune(audio, &TUNE, 0);
    for (int i = 0; i < 200; i++) audio_play(audio, &LONG_TONE, (Manner){});
    audio_drone(audio, &LONG_TONE, (Manner){.gain = 1});
    set_output_file("added.raw");
    post_device_event(SDL_AUDIODEVICEADDED, 0, false);
    assert_int_equal(record_peak(audio, "added.raw"), 0);
    audio_close(audio);
}

TEST(a_driver_that_becomes_available_is_found_without_an_event) {
    Audio *audio = open_audio("nonexistent", "probed.raw");
    assert_false(audio_has_device(audio));
    audio_tune(audio, &TUNE, 0);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    assert_between(record_peak(audio, "probed.raw"), 1000, INT16_MAX);
    audio_close(audio);
}

TEST(events_of_other_devices_do_not_interrupt_playback) {
    Audio *audio = open_audio("disk", "uninterrupted.raw");
    post_device_event(SDL_AUDIODEVICEREMOVED, 0, false);
    post_device_event(SDL_AUDIODEVICEREMOVED, 3, true);
    post_device_event(SDL_AUDIODEVICEADDED, 1, false);
    assert_true(audio_has_device(audio));
    audio_play(audio, &LONG_TONE, (Manner){});
    assert_between(record_peak(audio, "uninterrupted.raw"), 1000, INT16_MAX);
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tune_resumes_after_the_device_is_lost),
        cmocka_unit_test(sounds_played_without_a_device_are_discarded_and_volumes_are_retained),
        cmocka_unit_test(a_driver_that_becomes_available_is_found_without_an_event),
        cmocka_unit_test(events_of_other_devices_do_not_interrupt_playback),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
