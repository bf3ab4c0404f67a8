// The list of the replays in the player's directory.
#include "app/screens/screens.h"

enum { PER_PAGE = 10 };

static void watch_replay(App *app, const char *name) {
    Replay replay;
    Error error;
    app_report(app,
               records_load_replay(&app->records, name, &replay, &error) &&
                   programme_watch_replay(app, replay, name, &error),
               &error);
}

static const char *get_category(const Canvas *canvas, const StageKey *stage) {
    if (stage->daily_date) return tr(canvas, "Daily");
    if (stage->source == STAGE_LESSON) return tr(canvas, "Wind school");
    const Game *game = games_find(GAMES, stage->mode.text);
    return game ? tr(canvas, VIEWS[views_find(game)]->title) : "";
}

static const char *get_status(const Canvas *canvas, const ReplayListEntry *entry) {
    if (entry->origin == REPLAY_UNREADABLE) return tr(canvas, "Unreadable");
    if (entry->origin == REPLAY_ADDED) return tr(canvas, "Copied in");
    if (entry->is_outdated) return tr(canvas, "Old best");
    if (entry->is_best) return tr(canvas, "Best");
    return entry->match.finished ? "" : tr(canvas, "Unfinished");
}

static bool draw_entry(App *app, Rect row, const ReplayListEntry *entry) {
    Canvas *canvas = &app->canvas;
    const MatchRecord *match = &entry->match;
    const bool chosen = menu_button(&app->menu, row, "");
    rect_cut_left(&row, 2 * SPACE);
    rect_cut_right(&row, 2 * SPACE);
    canvas_text(canvas, rect_cut_left(&row, 24 * SPACE), (TextStyle){.color = MUTED}, match->date.text);
    canvas_text(canvas, rect_cut_left(&row, 19 * SPACE), (TextStyle){.color = MUTED},
                get_category(canvas, &match->stage));
    canvas_text(canvas, rect_cut_right(&row, 10 * SPACE), (TextStyle){.align = ALIGN_RIGHT},
                entry->origin == REPLAY_UNREADABLE ? "" : line_of("%.0f", match->score).text);
    canvas_text(
        canvas, rect_cut_right(&row, 16 * SPACE),
        (TextStyle){.color = entry->is_best && !entry->is_outdated ? ACCENT : MUTED, .align = ALIGN_RIGHT},
        get_status(canvas, entry));
    canvas_text(canvas, row, (TextStyle){0}, tr(canvas, match->title.text));
    return chosen;
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    if (app->screen_frames == 1) {
        task_queue_wait(app->storage.tasks); // the latest replay may not be written yet
        replay_list_free(&app->replays);
        app->replays = replay_list_scan(&app->records);
    }
    const int count = app->replays.count, first = app->choices.page * PER_PAGE;
    const double rows = clamp_int(count, 2, PER_PAGE) * (ROW + 2 + SPACE);
    Rect page = screens_sheet(app, 124 * SPACE, 17.5 * SPACE + rows, tr(canvas, "Replays"));
    Rect foot = rect_cut_bottom(&page, ROW);
    const ReplayListEntry *chosen = nullptr;
    if (!count)
        canvas_paragraph(
            canvas, page, (TextStyle){0},
            tr(canvas,
               "Every match that you play is recorded. Your bests and the latest fifty are kept here."));
    for (int i = first; i < lesser_int(count, first + PER_PAGE); i++) {
        const ReplayListEntry *entry = replay_list_get(&app->replays, &app->records, i);
        if (draw_entry(app, screens_row(&page, ROW + 2), entry)) chosen = entry;
    }
    screens_pager(app, rect_cut_right(&foot, 34 * SPACE), (count + PER_PAGE - 1) / PER_PAGE);
    if (screens_back_button(app, rect_cut_left(&foot, 18 * SPACE))) app_go(app, &TITLE_SCREEN);
    if (chosen) watch_replay(app, chosen->match.replay.text);
}

const Screen REPLAYS_SCREEN = {.live = true, .frame = frame};
