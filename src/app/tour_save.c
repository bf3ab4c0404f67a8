// The tour in progress as records.json stores it, and suspending and resuming a turn.
#include "app/app.h"
#include "app/screens/screens.h"

void tour_save(App *app) {
    const Tour *tour = &app->programme.tour;
    if (app->options.screenshot) return;
    json_t *scores = json_array();
    for (int leg = 0; leg < VIEW_COUNT; leg++) {
        json_t *row = json_array();
        for (int i = 0; i < tour_size(tour); i++) json_array_append_new(row, json_real(tour->scores[leg][i]));
        json_array_append_new(scores, row);
    }
    json_t *json = json_pack("{si si sI si si so ss si}", "people", tour->people, "rivals", (int)tour->rivals,
                             "seed", (json_int_t)tour->seed, "leg", tour->leg, "turn", tour->turn, "scores",
                             scores, "replay", tour->replay.text, "preview", (int)tour->fullest_preview);
    records_set_tour(&app->records, tour->leg < VIEW_COUNT ? json_incref(json) : nullptr);
    json_decref(json);
}

bool tour_load(const Records *records, Tour *tour) {
    json_t *json = records_get_tour(records);
    if (!json) return false;
    Reader reader;
    const Node root = reader_begin(&reader, json);
    *tour = (Tour){.people = read_int(root, "people", 1, MOST_PEOPLE),
                   .rivals = (Level)read_int(root, "rivals", LEVEL_CLUB, LEVEL_CHAMPION),
                   .seed = (uint64_t)read_number(root, "seed", 1, (double)(LARGEST_SEED - MOST_LEGS)),
                   .leg = read_int(root, "leg", 0, VIEW_COUNT - 1),
                   .replay = match_record_get_replay_name(json),
                   .fullest_preview = (Preview)read_int(root, "preview", PREVIEW_OFF, PREVIEW_FULL)};
    tour->turn = read_int(root, "turn", 0, tour->people - 1);
    read_raw(root, "replay");
    for (int leg = 0; leg < VIEW_COUNT; leg++)
        for (int i = 0; i < tour_size(tour); i++)
            tour->scores[leg][i] =
                read_number(read_item(read_item(root, "scores", leg), nullptr, i), nullptr, -1e12, 1e12);
    Error ignored;
    return reader_end(&reader, "tour", &ignored);
}

void tour_suspend_turn(App *app) {
    Programme *programme = &app->programme;
    programme_leave(app);
    if (session_is_over(&app->session)) {
        tour_score_turn(app, programme->outcome.score);
        return;
    }
    programme->tour.replay = programme->outcome.replay;
    programme->tour.fullest_preview = programme->most_preview;
    tour_save(app);
}

void tour_resume_turn(App *app) {
    const Tour *tour = &app->programme.tour;
    Replay replay = {};
    Error ignored;
    if (!*tour->replay.text) return;
    if (records_load_replay(&app->records, tour->replay.text, &replay, &ignored) &&
        session_fast_forward(&app->session, &replay)) {
        app->programme.most_preview = tour->fullest_preview;
        app_go(app, &PAUSE_SCREEN);
    } else {
        notices_add(&app->notices, "%s",
                    tr(&app->canvas, "The saved turn could not be restored, so it starts again."));
    }
    replay_free(&replay);
}
