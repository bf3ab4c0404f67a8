// What a player hears: the AI's show of every stage, through the real mix, metered as ITU-R BS.1770 says.
#include <ebur128.h>
#include <stdlib.h>

#include "app/preferences.h"
#include "driver.h"
#include "support.h"

enum { SECONDS = 15, STEP = AUDIO_RATE / 20, FRAMES = SECONDS * AUDIO_RATE };

typedef struct {
    int16_t samples[FRAMES][2];
} Tape;

static int bend(const Tape *tape, int frame, int side) {
    return abs(tape->samples[frame - 1][side] - 2 * tape->samples[frame][side] +
               tape->samples[frame + 1][side]);
}

// A click is a bend in the wave that is far sharper than any other within a few milliseconds.
static int count_clicks(const Tape *tape) {
    enum { NEAR = 200, OWN = 3, FAINTEST = 200, TIMES = 3 };
    int clicks = 0;
    for (int side = 0; side < 2; side++)
        for (int frame = NEAR + 1; frame < FRAMES - NEAR - 1; frame++) {
            const int own = bend(tape, frame, side);
            int away = OWN;
            while (own > FAINTEST && away < NEAR &&
                   own > TIMES * greater_int(bend(tape, frame - away, side), bend(tape, frame + away, side)))
                away++;
            clicks += away == NEAR;
        }
    return clicks;
}

static int peak_of(const Tape *tape) {
    int peak = 0;
    for (int i = 0; i < 2 * FRAMES; i++) peak = greater_int(peak, abs(tape->samples[i / 2][i % 2]));
    return peak;
}

static void record(const Driver *driver, Tape *tape, ebur128_state *meter) {
    for (int frame = 0; frame < FRAMES; frame += STEP) {
        driver_frames(driver, 1);
        audio_render(driver->app->audio, tape->samples[frame], STEP);
    }
    ebur128_add_frames_short(meter, tape->samples[0], FRAMES);
}

// The title's, or that of all of a mode's stages together, in LUFS.
static double loudness_of(const Driver *driver, int mode, Tape *tape) {
    App *app = driver->app;
    ebur128_state *meter = ebur128_init(2, AUDIO_RATE, EBUR128_MODE_I);
    for (int stage = 0; stage < (mode < 0 ? 1 : app->shelves[mode].count); stage++) {
        if (mode >= 0)
            show_begin(app, SHOW_ONE_STAGE, programme_load(app, app->shelves[mode].entries[stage].path));
        record(driver, tape, meter);
        const char *name = app->session.stage->heading.id.text;
        expect(count_clicks(tape) == 0, "%s clicks %d times", name, count_clicks(tape));
        expect(peak_of(tape) < 0.85 * INT16_MAX, "%s leans on the limiter, at %d", name, peak_of(tape));
    }
    double loudness = 0;
    ebur128_loudness_global(meter, &loudness);
    ebur128_destroy(&meter);
    print_message("%s: %.1f LUFS\n", mode < 0 ? "title" : VIEWS[mode]->game->id, loudness);
    return loudness;
}

TEST(every_mode_is_as_loud_as_the_title_with_no_click_and_no_clipping) {
    const Driver driver = driver_launch(DEVICE_KEYS, "mix", "");
    Tape *tape = calloc(1, sizeof *tape);
    driver.app->audio = audio_new();
    app_apply_settings(driver.app);
    double least = INFINITY, most = -INFINITY;
    for (int mode = -1; mode < VIEW_COUNT; mode++) {
        const double loudness = loudness_of(&driver, mode, tape);
        least = lesser(least, loudness);
        most = greater(most, loudness);
    }
    assert_between(least, -24, -18);
    assert_between(most - least, 0, 2);
    free(tape);
    app_close(driver.app);
}

TEST(a_tone_that_is_cut_off_counts_as_a_click) {
    Tape *tape = calloc(1, sizeof *tape);
    for (int i = 0; i < AUDIO_RATE; i++)
        tape->samples[i][0] = (int16_t)(600 * cos(TAU * 220 * i / AUDIO_RATE));
    assert_true(count_clicks(tape) > 0);
    free(tape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_that_is_cut_off_counts_as_a_click),
        cmocka_unit_test(every_mode_is_as_loud_as_the_title_with_no_click_and_no_clipping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
