// The app itself, offscreen at 1280x720: the cost of a frame, of starting a stage, and of a retry.
#include "app/app.h"
#include "bench.h"

enum { FRAMES = 60, SETTLING_FRAMES = 180 };

static double timed_frame(App *app) {
    const double start = bench_seconds();
    app_frame(app, 1.0 / 60, true);
    renderer_finish(app->renderer);
    return bench_seconds() - start;
}

static double frame_seconds(App *app, const char *path, Quality quality) {
    app->options.quality = (int)quality;
    app_apply_settings(app);
    show_begin(app, SHOW_ONE_STAGE, programme_load(app, path));
    for (int i = 0; i < SETTLING_FRAMES; i++) app_frame(app, 1.0 / 60, false);
    timed_frame(app);
    double seconds = 0;
    for (int i = 0; i < FRAMES; i++) seconds += timed_frame(app) / FRAMES;
    return seconds;
}

// Each figure is that of the mode's worst stage.
static void measure_mode(json_t *figures, App *app, int mode) {
    static const char *const NAMES[] = {"low_frame_ms", "medium_frame_ms", "start_ms", "retry_ms"};
    double worst[COUNT(NAMES)] = {0};
    for (int i = 0; i < app->shelves[mode].count; i++) {
        const char *path = app->shelves[mode].entries[i].path;
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++)
            worst[quality] = greater(worst[quality], frame_seconds(app, path, quality));
        double start = bench_seconds();
        programme_begin(app, (Fixture){.kind = FIXTURE_MATCH}, programme_load(app, path));
        timed_frame(app);
        worst[2] = greater(worst[2], bench_seconds() - start);
        start = bench_seconds();
        programme_retry(app, false);
        worst[3] = greater(worst[3], bench_seconds() - start);
    }
    for (int i = 0; i < COUNT(NAMES); i++)
        bench_figure(figures, line_of("%s_%s", VIEWS[mode]->game->id, NAMES[i]).text, 1000 * worst[i]);
}

// Asking for a screenshot is what makes the app need no display and save no records. None is taken.
void bench_frames(json_t *figures) {
    const Options options = {.quality = QUALITY_MEDIUM, .language = "en", .screenshot = "", .seed = 1};
    Status status = STATUS_OK;
    Error error;
    App *app = app_open(&options, &status, &error);
    if (!app) {
        fprintf(stderr, "windage-bench: no frames are measured: %s\n", error.text);
        return;
    }
    for (int mode = 0; mode < VIEW_COUNT; mode++) measure_mode(figures, app, mode);
    app_close(app);
}
