// Opening and closing the app, and what each way of starting it leads to.
#include "app/app.h"

#include <stdlib.h>
#include <time.h>

#include "app/languages.h"
#include "app/preferences.h"
#include "app/screens/screens.h"
#include "core/memory.h"

static bool open_devices(App *app, Error *error) {
    const WindowConfig config = window_settings_get_config(&app->settings, &app->options);
    if (!window_open(&app->window, config, error)) return false;
    if (config.fits_display) window_settings_apply_screen(&app->window, &app->settings, false);
    app->renderer = renderer_new(error);
    if (!app->renderer) return false;
    app->canvas.glyphs = glyphs_new(app->renderer, path_of("%s/fonts", library_assets().text).text, error);
    return app->canvas.glyphs;
}

static void remove_stale_parts(void *context) {
    const App *app = context;
    if (!*app->storage.directory.text) return;
    file_remove_stale_parts(app->storage.directory.text);
    file_remove_stale_parts(records_get_replay_path(&app->records, "").text);
}

static void open_files(App *app) {
    settings_open(&app->settings, &app->storage);
    preferences_report_errors(&app->settings, &app->notices);
    records_open(&app->records, &app->storage, GAMES, library_assets().text);
    task_queue_submit(app->storage.tasks, (Task){.run = remove_stale_parts, .context = app});
    for (int mode = 0; mode < VIEW_COUNT; mode++) {
        app->shelves[mode] = library_list_built_in(VIEWS[mode]->game); // the stage select adds the player's
        app->choices.stages[mode] =
            greater_int(0, shelf_find(&app->shelves[mode], VIEWS[mode]->game->default_stage));
    }
    app->lessons = library_list_lessons();
    app->programme.tour = (Tour){.people = 1, .rivals = LEVEL_CLUB};
}

// What can be wrong with the call is found before a window opens.
static Status open_subject(const Options *options, Stage **stage, Replay *replay, Error *error) {
    if (options->verb == VERB_REPLAY)
        return replay_load(replay, GAMES, options->file, error) ? STATUS_OK : STATUS_FAILED;
    const Status status =
        library_open_stage(options->game ? options->game : GAMES.items[0], options->stage, stage, error);
    if (status != STATUS_OK) return status;
    if (!library_can_seat(*stage, &options->versus, 1, error)) return STATUS_FAILED;
    const SeatRange seats = (*stage)->heading.game->rules->seats((*stage)->data);
    const char *refusal = NULL;
    if (options->versus_nobody && seats.least > 1) refusal = "cannot be played alone";
    if ((options->versus || options->versus_human) && seats.most == 1) refusal = "is for one player";
    if (options->versus_human && !VIEWS[views_find(options->game)]->takes_turns)
        refusal = "is not played in turns, so two people cannot share it";
    if (!refusal) return STATUS_OK;
    fail(error, "%s %s", (*stage)->heading.id.text, refusal);
    return STATUS_WRONG_CALL;
}

static void begin_practice(App *app, Stage *stage) {
    programme_begin(app, (Fixture){FIXTURE_PRACTICE, .preview = PREVIEW_FULL}, stage);
    if (!app->options.has_wind) return;
    session_turn_dial(&app->session, DIAL_WIND_SPEED, app->options.wind_speed);
    session_turn_dial(&app->session, DIAL_WIND_FROM, app->options.wind_from_deg);
    session_turn_dial(&app->session, DIAL_GUSTS, 0);
}

static void begin(App *app, Stage *stage) {
    const Options *options = &app->options;
    const Game *game = stage->heading.game;
    app->choices.mode = views_find(game);
    const Fixture match = {FIXTURE_MATCH, .people = 1 + options->versus_human,
                           .preview = preferences_get_match_preview(&app->settings, VIEWS[app->choices.mode]),
                           .opponent = options->versus_nobody || options->versus_human ? NULL
                                       : options->versus ? options->versus
                                                         : &game->rules->personas[LEVEL_CLUB]};
    if (options->verb == VERB_PLAY) programme_begin(app, match, stage);
    if (options->verb == VERB_PRACTICE) begin_practice(app, stage);
    if (options->verb == VERB_DEMO)
        show_begin(app,
                   options->stage  ? SHOW_ONE_STAGE
                   : options->game ? SHOW_ONE_MODE
                                   : SHOW_EVERYTHING,
                   stage);
    if (options->verb != VERB_TITLE) return;
    programme_backdrop(app, stage);
    app_go(app, &TITLE_SCREEN);
}

App *app_open(const Options *options, Status *status, Error *error) {
    Stage *stage = NULL;
    Replay replay = {0};
    *status = open_subject(options, &stage, &replay, error);
    App *app = memory_new(sizeof *app);
    app->options = *options;
    app->storage = (Storage){library_home(), task_queue_new(), &app->notices};
    app->random = random_stream(options->has_seed || options->screenshot
                                    ? options->seed
                                    : (uint64_t)time(NULL) ^ SDL_GetPerformanceCounter(),
                                0);
    if (*status == STATUS_OK) open_files(app);
    if (*status == STATUS_OK && !open_devices(app, error)) *status = STATUS_FAILED;
    if (*status != STATUS_OK) {
        stage_free(stage);
        replay_free(&replay);
        app_close(app);
        return NULL;
    }
    app_apply_settings(app);
    if (stage) begin(app, stage);
    if (stage || programme_watch_replay(app, replay, options->file, error)) return app;
    *status = STATUS_FAILED;
    app_close(app);
    return NULL;
}

void app_close(App *app) {
    programme_restore_results(app);
    if (app->programme.fixture.kind == FIXTURE_TOUR) tour_suspend_turn(app);
    programme_leave(app);
    show_end(&app->show);
    session_close(&app->session);
    screens_drop_pictures(app);
    for (int mode = 0; mode < MOST_MODES; mode++) shelf_free(&app->shelves[mode]);
    shelf_free(&app->lessons);
    settings_close(&app->settings);
    records_close(&app->records);
    task_queue_free(app->storage.tasks);
    notices_free(&app->notices);
    replay_list_free(&app->replays);
    json_decref(app->canvas.phrases);
    sprites_free(&app->canvas.sprites);
    glyphs_free(app->canvas.glyphs);
    renderer_free(app->renderer);
    audio_close(app->audio);
    gamepads_close(&app->input.gamepads);
    window_close(&app->window);
    free(app);
}
