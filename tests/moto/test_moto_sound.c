// The engine as it is heard in the real app's mix.
#include <stdio.h>

#include "driver.h"
#include "modes/moto/view/engine_note.h"
#include "support.h"

enum { FRAME_SAMPLES = AUDIO_RATE / 20, HEARD_FRAMES = 10, HEARD_SAMPLES = HEARD_FRAMES * FRAME_SAMPLES };

static double strongest_hz(const int16_t samples[], Interval band) {
    double best_hz = 0, most = 0;
    for (int step = 0; band.low + step / 2.0 < band.high; step++) {
        const double hz = band.low + step / 2.0;
        Vec2 sum = {0};
        for (int i = 0; i < HEARD_SAMPLES; i += 8)
            sum = vec2_add(sum, vec2_polar(TAU * hz * i / AUDIO_RATE, samples[2 * (size_t)i]));
        if (vec2_length(sum) > most) best_hz = hz;
        most = greater(most, vec2_length(sum));
    }
    return best_hz;
}

// Flat out on a straight, where the bike is governed to this speed.
static double firing_hz(double top_speed) {
    static int16_t samples[2 * HEARD_SAMPLES];
    const Path stage = test_path("straight.json");
    FILE *file = fopen(stage.text, "w");
    expect(file, "cannot write %s", stage.text);
    fprintf(file,
            "{\"format\": 1, \"mode\": \"moto\", \"name\": \"Test\", \"top_speed\": %g, \"track\": "
            "[{\"kind\": \"straight\", \"length\": 500}]}",
            top_speed);
    fclose(file);
    const Driver driver =
        driver_launch(DEVICE_KEYS, "sound", line_of("play moto --vs nobody --stage %s", stage.text).text);
    send_key(SDL_SCANCODE_UP, true);
    driver_frames(&driver, 160);
    Audio *audio = driver.app->session.play.audio = audio_new();
    audio_set_volumes(audio, 1, 0);
    for (size_t frame = 0; frame < 2 * (size_t)HEARD_FRAMES; frame++) {
        driver_frames(&driver, 1);
        audio_render(audio, samples + frame % HEARD_FRAMES * 2 * FRAME_SAMPLES, FRAME_SAMPLES);
    }
    app_close(driver.app);
    audio_close(audio);
    return strongest_hz(samples, (Interval){25, 400});
}

// A 0.35 m wheel, through its gear, against a red line of 640 rad/s.
TEST(the_engines_note_is_proportional_to_its_revs_and_drops_with_a_higher_gear) {
    static const struct {
        double speed, gear;
    } CASES[] = {{9, 15}, {13.5, 15}, {16, 11}, {28, 6.8}};
    for (int i = 0; i < COUNT(CASES); i++) {
        const double expected = ENGINE_RED_LINE_HZ * CASES[i].speed / 0.35 * CASES[i].gear / 640;
        assert_near(firing_hz(CASES[i].speed), expected, 0.03 * expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engines_note_is_proportional_to_its_revs_and_drops_with_a_higher_gear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
