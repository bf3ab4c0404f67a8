#include "app/show.h"

#include "app/preferences.h"
#include "app/screens/screens.h"

const double VIEWING_SPEEDS[] = {0, 0.25, 0.5, 1, 2, 4};

static const struct {
    double act_seconds, bow_seconds; // of a match that is cut short; after one that ends
    double replay_speed, replay_seconds;
} SHOW = {.act_seconds = 45, .bow_seconds = 2.5, .replay_speed = 0.5, .replay_seconds = 3.6};

void show_end(Show *show) {
    for (int i = 0; i < SHOW_SNAPSHOTS; i++) {
        match_free(show->snapshots[i]);
        show->snapshots[i] = NULL;
    }
    match_free(show->best);
    show->best = NULL;
}

const Persona *show_persona(const Show *show, const Stage *stage, int side) {
    const Rules *rules = stage->heading.game->rules;
    return &rules->personas[show->cast[side] < rules->persona_count ? show->cast[side] : LEVEL_CHAMPION];
}

static void open_act(App *app, Stage *stage) {
    Show *show = &app->show;
    if (!stage) return;
    const Persona *cast[2] = {show_persona(show, stage, 0), show_persona(show, stage, 1)};
    Error error;
    app_report(app, library_can_seat(stage, cast, 2, &error), &error);
    Lineup lineup = programme_lineup(app, stage, (Fixture){.opponent = cast[1]});
    lineup.occasion = OCCASION_DEMO;
    lineup.personas[0] = cast[0];
    programme_open(app, stage, lineup);
    Session *session = &app->session;
    session->play.preview = PREVIEW_FULL;
    session->play.shows_thinking = !show->hides_thinking;
    for (int i = 0; i <= SHOW_SNAPSHOTS; i++)
        *(i < SHOW_SNAPSHOTS ? &show->snapshots[i] : &show->best) =
            match_new(session->match->rules, stage->data, session->match->setup, lineup.personas);
    show->snapshot_count = 0;
    show->total = show->best_gain = 0;
    show->replaying = false;
}

void show_begin(App *app, ShowRange range, Stage *stage) {
    if (!stage) return;
    show_end(&app->show);
    app->show = (Show){.range = range, .cast = {LEVEL_CHAMPION, LEVEL_PRO}, .speed = USUAL_SPEED};
    open_act(app, stage);
    app_go(app, &WATCH_SCREEN);
}

void show_move_to(App *app, int mode, int step) {
    Shelf *shelf = &app->shelves[mode];
    const bool same_mode = VIEWS[mode] == app->session.view;
    Path path = app->session.stage->path;
    int index =
        same_mode ? shelf_find_same(shelf, &app->session.stage->heading) + step : app->show.act / VIEW_COUNT;
    for (int tries = 0; (step || !same_mode) && tries < shelf->count; tries++, index++) {
        ShelfEntry *entry = &shelf->entries[wrap_int(index, shelf->count)];
        if (!shelf_validate(entry)) continue;
        path = path_of("%s", entry->path);
        break;
    }
    Stage *stage = programme_load(app, path.text);
    if (stage)
        open_act(app, stage);
    else
        session_restart(&app->session, app->session.lineup);
}

static void next_act(App *app) {
    Show *show = &app->show;
    const int mode = views_find(app->session.view->game);
    show->act++;
    show_move_to(app, show->range == SHOW_EVERYTHING ? (mode + 1) % VIEW_COUNT : mode,
                 show->range != SHOW_ONE_STAGE);
}

// The best moment is the second in which the most was scored.
static void watch_for_best(Show *show, const Match *match) {
    if (match->ticks < show->snapshot_count * TICKS_PER_SECOND) return;
    const Standing standing = match_standing(match);
    double total = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        total += match_merit(match, seat) + standing.scores[seat];
    match_copy(show->snapshots[show->snapshot_count++ % SHOW_SNAPSHOTS], match);
    if (show->snapshot_count >= SHOW_SNAPSHOTS && total - show->total > show->best_gain) {
        show->best_gain = total - show->total;
        match_copy(show->best, show->snapshots[show->snapshot_count % SHOW_SNAPSHOTS]);
    }
    show->total = total;
}

// The AI is deterministic, so a snapshot is all that a replay needs.
void show_direct(App *app) {
    Show *show = &app->show;
    Session *session = &app->session;
    const double seconds = match_seconds(session->match);
    session->speed = VIEWING_SPEEDS[show->speed] * (show->replaying ? SHOW.replay_speed : 1);
    if (show->replaying) {
        if (seconds > match_seconds(show->best) + SHOW.replay_seconds) next_act(app);
        return;
    }
    watch_for_best(show, session->match);
    const bool cut = show->range == SHOW_EVERYTHING && seconds > SHOW.act_seconds;
    if (!cut && session->seconds_over < SHOW.bow_seconds) return;
    if (show->best_gain == 0) {
        next_act(app);
        return;
    }
    show->replaying = true;
    session_rewind(session, show->best);
    app->curtain = 1;
}
