// The frame: input, ticks, the world, the HUD, and the screen over them.
#include "app/app.h"
#include "app/output_file.h"
#include "app/preferences.h"
#include "app/screens/screens.h"

static const double CURTAIN_SECONDS = 0.4, SETTLE_SECONDS = 0.4;

// SDL's own wait polls every millisecond while gamepads are being watched.
constexpr Uint32 IDLE_POLL_MS = 12;

static const Sound CUES[] = {
    [CUE_MOVE] = {{{WAVE_TRIANGLE, .gain = 0.1, .hz = 880, .decay = 0.07}}},
    [CUE_ACCEPT] = {{{WAVE_TRIANGLE, .gain = 0.16, .hz = 659, .decay = 0.12},
                     {WAVE_TRIANGLE, .gain = 0.16, .hz = 988, .delay = 0.05, .decay = 0.25}}},
    [CUE_BACK] = {{{WAVE_TRIANGLE, .gain = 0.16, .hz = 587, .end_hz = 392, .decay = 0.2}}},
};

void app_go(App *app, const Screen *screen) {
    app->screen = screen;
    app->screen_seconds = app->idle_seconds = app->static_seconds = 0;
    app->screen_frames = app->choices.page = app->choices.rebinding = 0;
    app->free_camera = false;
    menu_reset(&app->menu, screen->first_focus);
    input_clear(&app->input);
    app->input.controls.in_play = screen->steers;
}

void app_report(App *app, bool succeeded, const Error *error) {
    if (!succeeded) notices_add(&app->notices, "%s", error->text);
}

// It hides the world alone, so it has a canvas of its own under the screen's.
static void draw_curtain(App *app) {
    Canvas under = {.size = app->canvas.size, .scale = app->canvas.scale, .opacity = 1};
    screens_curtain(app, &under);
    renderer_draw_overlay(app->renderer, &under.sprites);
    sprites_free(&under.sprites);
}

static void compose_world(App *app, int width, int height) {
    Session *session = &app->session;
    Frame *frame = renderer_begin(app->renderer, width, height, app->quality);
    frame->free_camera = app->free_camera ? &app->camera : NULL;
    session->view->draw(session->view_memory, &session->play, frame);
    session->play.camera = *frame_camera(frame);
    session->renewed = false;
}

static void run_screen(App *app, double seconds) {
    Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    const Screen *screen = app->screen;
    if (screen->hud && !session->play.backdrop && !app->free_camera)
        session->view->hud(session->view_memory, &session->play, canvas);
    menu_begin(&app->menu, canvas, app->input.menu, seconds);
    app->screen_frames = lesser_int(app->screen_frames + 1, 2);
    screen->frame(app);
    if (app->screen == screen) menu_end(&app->menu);
    if (app->menu.cue != CUE_NONE) audio_play(app->audio, &CUES[app->menu.cue], (Manner){0});
    canvas->opacity = 1;
    if (app->options.no_hud) sprites_clear(&canvas->sprites);
    screens_draw_notices(canvas, &app->notices, seconds);
}

static void rumble_gamepad(App *app) {
    Controls *controls = &app->input.controls;
    SDL_GameController *gamepad = app->input.gamepads.active;
    const Uint16 strength = (Uint16)(0xFFFF * clamp(controls->rumble, 0, 1));
    if (strength && gamepad && controls->device == DEVICE_PAD && !app->settings.values[SETTING_RUMBLE])
        SDL_GameControllerRumble(gamepad, strength, strength, 140);
    controls->rumble = 0;
}

static bool is_aiming_with_mouse(const App *app) {
    return app->free_camera || (app->screen->steers && app->session.view->captures_mouse);
}

// A match that is being played or watched, and is not the title's own show.
static bool is_showing_match(const App *app) {
    return app->screen->live && app->screen->hud && app->session.speed > 0 &&
           !session_is_over(&app->session) && !(app->screen == &WATCH_SCREEN && app->show.attracting) &&
           window_is_visible(&app->window);
}

static void get_drawable_size(const App *app, int *width, int *height) {
    SDL_GL_GetDrawableSize(app->window.sdl, width, height);
    *width = greater_int(*width, 1);
    *height = greater_int(*height, 1);
}

// Input, finished saves and the sound device: all that goes on while nothing is drawn.
static void poll_devices(App *app, double seconds) {
    int width = 0, height = 0, width_points = 0;
    get_drawable_size(app, &width, &height);
    SDL_GetWindowSize(app->window.sdl, &width_points, nullptr);
    input_poll(&app->input, canvas_compute_size(width, height).x / greater_int(width_points, 1), seconds);
    app->quit |= app->input.quit;
    if (app->input.has_activity) app->idle_seconds = 0;
    if (app->input.has_activity || app->input.window_changed) app->static_seconds = 0;
    if (app->input.toggle_fullscreen && !app->choices.rebinding)
        window_settings_toggle_fullscreen(&app->window, &app->settings);
    window_fit_borders(&app->window);
    window_inhibit_screensaver(is_showing_match(app));
    task_queue_poll(app->storage.tasks);
    audio_maintain_device(app->audio);
}

static void update_and_draw(App *app, double seconds, bool drawn) {
    int width = 0, height = 0;
    get_drawable_size(app, &width, &height);
    canvas_begin(&app->canvas, width, height);
    if (!app->screen_frames) screens_drop_pictures(app);
    app->frame_seconds = seconds = lesser(seconds, PACER_LONGEST_FRAME);
    app->screen_seconds += seconds;
    app->idle_seconds += seconds;
    app->static_seconds += seconds;
    const bool has_free_pointer = app->settings.values[SETTING_MOUSE_MODE];
    if (has_free_pointer && is_aiming_with_mouse(app))
        input_add_edge_motion(&app->input, app->canvas.size, seconds);

    Session *session = &app->session;
    const double before = session->play.seconds;
    if (app->screen->live) session_advance(session, seconds, app->screen->steers);
    app->game_seconds += session->play.seconds - before;
    programme_follow(app);
    rumble_gamepad(app);

    // The HUD needs this frame's camera, and a screen may then change the place that is under it.
    const bool seen = drawn || app->game_seconds > app->options.at_seconds - 1;
    if (seen) compose_world(app, width, height);
    run_screen(app, seconds);
    if (seen && session->renewed) compose_world(app, width, height);
    if (drawn) renderer_draw_world(app->renderer);
    app->curtain = app->options.screenshot ? 0 : greater(0, app->curtain - seconds / CURTAIN_SECONDS);
    if (drawn && app->curtain > 0) draw_curtain(app);
    if (drawn) renderer_draw_overlay(app->renderer, &app->canvas.sprites);
    window_capture_mouse(&app->window, is_aiming_with_mouse(app) && !has_free_pointer);
}

void app_frame(App *app, double seconds, bool drawn) {
    poll_devices(app, seconds);
    update_and_draw(app, seconds, drawn);
}

static void append_png_data(void *bytes, void *data, int size) { bytes_add(bytes, data, (size_t)size); }

bool app_save_frame(App *app, const char *path, Error *error) {
    Bytes png = {};
    renderer_encode_png(app->renderer, append_png_data, &png);
    const bool saved = png.count ? file_write(path, png.data, (size_t)png.count, error)
                                 : fail(error, "cannot write %s: out of memory", path);
    bytes_free(&png);
    return saved;
}

static Status save_screenshot(App *app, Error *error) {
    const double step = 1.0 / 60;
    while (app->game_seconds < app->options.at_seconds - 1e-9 && app->screen->live && !app->quit)
        app_frame(app, step, false);
    app->screen_seconds += 1;
    app_frame(app, 0, false);
    app_frame(app, 0, true);
    return app_save_frame(app, app->options.screenshot, error) ? STATUS_OK : STATUS_FAILED;
}

// The frame in which the focus is lost always runs, since it pauses the match.
static bool has_nothing_to_show(const App *app) {
    if (app->input.interrupted) return false;
    return !window_is_visible(&app->window) ||
           (!app->screen->live && app->static_seconds > SETTLE_SECONDS && !app->notices.count &&
            !app->input.stick_way && !app->choices.rebinding);
}

// Sound and gamepads are slow to start, so they follow the first frame.
static void play(App *app) {
    app_frame(app, 0, true);
    window_present(&app->window, 0);
    window_set_icon(&app->window, path_of("%s/pictures/icon.png", library_assets().text).text);
    app->audio = audio_open();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    app_apply_settings(app);
    for (double then = window_clock(); !app->quit;) {
        const double now = window_clock(), seconds = now - then;
        then = now;
        poll_devices(app, seconds);
        if (has_nothing_to_show(app)) {
            SDL_Delay(IDLE_POLL_MS);
            continue;
        }
        update_and_draw(app, seconds, true);
        preferences_watch_frame_rate(app, seconds, window_has_focus(&app->window));
        renderer_flush(app->renderer);
        window_present(&app->window,
                       window_settings_get_frame_limit(&app->window, &app->settings, &app->options));
    }
}

Status app_run(const Options *options, Error *error) {
    if (options->screenshot && !output_check_png(options->screenshot, error)) return STATUS_FAILED;
    Status status = STATUS_OK;
    App *app = app_open(options, &status, error);
    if (!app) return status;
    if (options->screenshot)
        status = save_screenshot(app, error);
    else
        play(app);
    app_close(app);
    return status;
}
