// The title: a card for each mode over a live match, and the rest of the fair in a row under them.
#include "app/screens/screens.h"

static const double ATTRACT_SECONDS = 30;

// The letters ride a wave, behind three gusts.
static void draw_logo(App *app, Vec2 centre) {
    static const char WORD[] = "WINDAGE";
    Canvas *canvas = &app->canvas;
    const double time = screens_idle_seconds(app);
    Vec2 pen = {centre.x - canvas_text_width(canvas, TYPE_LOGO, WORD) / 2, centre.y};
    for (int gust = 0; gust < 3; gust++) {
        Vec2 streak[10];
        for (int i = 0; i < COUNT(streak); i++)
            streak[i] = vec2(pen.x - 22 - i * (9 + 3 * (gust % 2)),
                             centre.y + 26 * (gust - 1) + 0.6 * i * sin(3 * time + 0.6 * i + gust));
        for (int pass = 0; pass < 2; pass++) {
            const Color color = !pass ? INK : gust == 1 ? ACCENT : PAPER;
            const double width = pass ? 7 : 15;
            canvas_path(canvas, streak, COUNT(streak), width, color);
            canvas_disc(canvas, streak[0], width / 2, color);
            canvas_disc(canvas, streak[COUNT(streak) - 1], width / 2, color);
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        Vec2 at = pen;
        for (const char *c = WORD; *c; c++) {
            const char letter[2] = {*c};
            const Vec2 place = {at.x, at.y + 3 * sin(2.2 * time - 0.8 * (double)(c - WORD)) + 6 * !pass};
            canvas_label(canvas, place,
                         (TextStyle){TYPE_LOGO,
                                     !pass          ? INK
                                     : c < WORD + 4 ? PAPER
                                                    : ACCENT,
                                     .shadow = true},
                         letter);
            at.x += canvas_text_width(canvas, TYPE_LOGO, letter);
        }
    }
    screens_caption(app, vec2(centre.x, centre.y + 9.5 * SPACE), TYPE_BODY,
                    tr(canvas, "Four fairground games, one stiff breeze"));
}

// A pip for each stage, in the metal of the best medal won there.
static void draw_pips(App *app, Rect row, const Shelf *shelf) {
    enum { MOST_PIPS = 10 };
    const int count = lesser_int(shelf->count, MOST_PIPS);
    row = rect_about(rect_centre(row), 3 * SPACE * count, row.height);
    for (int i = 0; i < count; i++) {
        const int medals = screens_medals_won(app, &shelf->entries[i].heading);
        const Vec2 centre = rect_centre(rect_column(row, i, count, 0));
        if (medals)
            screens_medal(&app->canvas, centre, 1.25 * SPACE, medals - 1, true);
        else
            canvas_disc(&app->canvas, centre, SPACE / 2, color_fade(INK, 0.25));
    }
}

static bool draw_card(App *app, Rect box, int mode) {
    Canvas *canvas = &app->canvas;
    const Attention touch = menu_item(&app->menu, box);
    const Shelf *shelf = &app->shelves[mode];
    const int shown = greater_int(0, shelf_find(shelf, VIEWS[mode]->game->default_stage));
    box.y += 4 * SPACE * (1 - screens_arrival(app, 0.04 * mode));
    box = screens_card(app, box, touch, touch.glow, shelf->count ? &shelf->entries[shown].heading : NULL);
    draw_pips(app, rect_cut_bottom(&box, 2.5 * SPACE), shelf);
    rect_cut_top(&box, SPACE / 2);
    canvas_text(canvas, box, (TextStyle){TYPE_HEADING, INK, ALIGN_CENTRE}, tr(canvas, VIEWS[mode]->title));
    return touch.chosen;
}

static void watch(App *app, bool attracting) {
    show_begin(app, SHOW_EVERYTHING, programme_load(app, app->session.stage->path.text));
    app->show.attracting = attracting;
    app->idle_seconds = 0;
}

static void draw_buttons(App *app, Rect row) {
    static const struct {
        const char *label;
        const Screen *screen;
    } BUTTONS[] = {{"Watch the AI", &WATCH_SCREEN}, {"Wind school", &SCHOOL_SCREEN},
                   {"Grand tour", &TOUR_SCREEN},    {"Daily", &PLAY_SCREEN},
                   {"Replays", &REPLAYS_SCREEN},    {"Progress", &PROGRESS_SCREEN},
                   {"Options", &OPTIONS_SCREEN},    {"Quit", NULL}};
    for (int i = 0; i < COUNT(BUTTONS); i++) {
        const Screen *screen = BUTTONS[i].screen;
        const char *label = screen == &TOUR_SCREEN && records_get_tour(&app->records)
                                ? tr(&app->canvas, "Resume tour")
                                : tr(&app->canvas, BUTTONS[i].label);
        if (!menu_button(&app->menu, rect_column(row, i, COUNT(BUTTONS), 1.5 * SPACE), label)) continue;
        app->choices.before_options = &TITLE_SCREEN;
        if (screen == &WATCH_SCREEN)
            watch(app, false);
        else if (screen == &PLAY_SCREEN)
            programme_begin_daily(app);
        else if (screen == &TOUR_SCREEN)
            screens_open_tour(app);
        else if (screen)
            app_go(app, screen);
        else
            app->quit = true;
    }
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    screens_keep_backdrop(app);
    draw_logo(app, vec2(canvas->size.x / 2, 12 * SPACE));
    Rect page = rect(canvas->size.x / 2 - 77 * SPACE, 0, 154 * SPACE, canvas->size.y - 3 * SPACE);
    const Rect buttons = rect_cut_bottom(&page, ROW);
    rect_cut_bottom(&page, 2 * SPACE);
    const Rect cards = rect_cut_bottom(&page, 28.5 * SPACE);
    screens_dusk(app);
    for (int mode = 0; mode < VIEW_COUNT; mode++) {
        if (!draw_card(app, rect_column(cards, mode, greater_int(VIEW_COUNT, 4), 1.5 * SPACE), mode))
            continue;
        app->choices.mode = mode;
        app_go(app, &LOBBY_SCREEN);
        return;
    }
    draw_buttons(app, buttons);
    if (app->idle_seconds > ATTRACT_SECONDS) watch(app, true);
}

const Screen TITLE_SCREEN = {.live = true, .frame = frame};
