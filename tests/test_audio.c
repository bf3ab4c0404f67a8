#include <stdlib.h>
#include <string.h>

#include "app/programme.h"
#include "app/views.h"
#include "scene/fanfare.h"
#include "support.h"

enum { RATE = 22050 };

typedef struct {
    double loudness, left, right, largest_step; // root mean squares, and a step between two samples, of 1
    int peak, rising_crossings;
} Sample;

static Sample hear(Synth *synth, double seconds) {
    const int frames = (int)(seconds * RATE);
    int16_t (*samples)[2] = calloc((size_t)frames, sizeof *samples);
    expect(samples, "out of memory");
    synth_render(synth, samples[0], frames);
    Sample heard = {0};
    for (int i = 1; i < frames; i++) {
        heard.left += square(samples[i][0] / 32768.0) / frames;
        heard.right += square(samples[i][1] / 32768.0) / frames;
        heard.peak = greater_int(heard.peak, abs(samples[i][0]));
        heard.largest_step = greater(heard.largest_step, abs(samples[i][0] - samples[i - 1][0]) / 32768.0);
        heard.rising_crossings += samples[i - 1][0] < 0 && samples[i][0] >= 0;
    }
    free(samples);
    heard.loudness = sqrt((heard.left + heard.right) / 2);
    return heard;
}

static const Sound HUM = {{{WAVE_SINE, .gain = 0.5, .hz = 110}}};
static const Synth SILENT = {.rate = RATE, .volumes = {1, 1}};

TEST(a_drone_follows_its_pitch_and_pan_then_fades_without_a_click) {
    Synth synth = SILENT;
    synth_drone(&synth, &HUM, (Manner){1, 2, -1});
    const Sample playing = hear(&synth, 0.2), fading = hear(&synth, 1.5);
    assert_near(playing.rising_crossings, 0.2 * 220, 1);
    assert_true(playing.left > 0.005 && playing.right == 0);
    const double steepest_of_the_tone = greater_int(playing.peak, fading.peak) / 32768.0 * TAU * 220 / RATE;
    assert_between(fading.largest_step, 0, 1.15 * steepest_of_the_tone); // the limiter flattens its peaks
    assert_int_equal(hear(&synth, 0.1).peak, 0);
}

TEST(a_drone_recovers_from_an_infinite_gain_and_pitch) {
    Synth synth = SILENT;
    synth_drone(&synth, &HUM, (Manner){INFINITY, INFINITY, NAN});
    hear(&synth, 0.1);
    for (int i = 0; i < 8; i++) {
        synth_drone(&synth, &HUM, (Manner){1, 2, 0});
        hear(&synth, 0.1);
    }
    synth_drone(&synth, &HUM, (Manner){1, 2, 0});
    assert_near(hear(&synth, 0.2).rising_crossings, 0.2 * 220, 1);
}

TEST(a_note_sounds_at_its_written_pitch) {
    static const Sound LONG_A = {{{WAVE_SINE, .gain = 0.5, .hz = 440, .decay = 20}}};
    static const Tune TUNE = {6, {{&LONG_A, "C#5 .", 1}}};
    Synth synth = SILENT;
    synth_tune(&synth, &TUNE);
    hear(&synth, 0.3);
    assert_near(hear(&synth, 1).rising_crossings, 554.37, 1);
}

TEST(a_crowd_of_sounds_never_clips) {
    Synth synth = SILENT;
    for (int i = 0; i < 60; i++) synth_play(&synth, &SOUND_WIN, (Manner){.gain = 4}, BUS_EFFECTS);
    assert_between(hear(&synth, 1).peak, 20000, INT16_MAX - 1);
}

TEST(the_tunes_are_within_six_decibels_of_the_titles) {
    double title = 0;
    for (int mode = -1; mode < VIEW_COUNT; mode++) {
        Synth synth = SILENT;
        synth_tune(&synth, mode < 0 ? &TITLE_TUNE : VIEWS[mode]->tune);
        const double loudness = hear(&synth, 12).loudness;
        if (mode < 0) title = loudness;
        assert_between(loudness / title, 0.5, 2);
    }
}

static int count_steps(const char *notes) {
    int steps = 0;
    for (; *(notes += strspn(notes, " |")); notes += strcspn(notes, " |")) steps++;
    return steps;
}

TEST(each_tune_runs_for_half_a_minute_and_its_lines_loop_together) {
    for (int mode = -1; mode < VIEW_COUNT; mode++) {
        const Tune *tune = mode < 0 ? &TITLE_TUNE : VIEWS[mode]->tune;
        const int steps = count_steps(tune->tracks[0].notes);
        expect(60 * steps / tune->steps_per_minute >= 30, "tune %d has only %d steps", mode, steps);
        for (int i = 1; i < MOST_TRACKS && tune->tracks[i].instrument; i++)
            expect(steps % count_steps(tune->tracks[i].notes) == 0, "line %d of tune %d drifts", i, mode);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drone_follows_its_pitch_and_pan_then_fades_without_a_click),
        cmocka_unit_test(a_drone_recovers_from_an_infinite_gain_and_pitch),
        cmocka_unit_test(a_note_sounds_at_its_written_pitch),
        cmocka_unit_test(each_tune_runs_for_half_a_minute_and_its_lines_loop_together),
        cmocka_unit_test(a_crowd_of_sounds_never_clips),
        cmocka_unit_test(the_tunes_are_within_six_decibels_of_the_titles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
