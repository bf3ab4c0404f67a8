#include "app/screens/screens.h"

static const double SIDE_ROW = 3.75 * SPACE;

void screens_leave_for(App *app, const Screen *menu) {
    const Shelf *shelf = &app->shelves[app->choices.mode];
    if (app->session.lineup.occasion != OCCASION_BACKDROP && shelf->count) {
        const ShelfEntry *chosen = &shelf->entries[app->choices.stages[app->choices.mode]];
        Stage *stage = chosen->fault ? nullptr : programme_load_entry(app, chosen);
        programme_backdrop(app, stage ? stage : programme_load(app, shelf->entries[0].path));
    }
    app_go(app, menu);
}

static const Screen *way_out(const App *app) {
    const FixtureKind kind = app->programme.fixture.kind;
    return kind == FIXTURE_LESSON                              ? &SCHOOL_SCREEN
           : kind == FIXTURE_MATCH || kind == FIXTURE_PRACTICE ? &LOBBY_SCREEN
                                                               : &TITLE_SCREEN;
}

// A turn of the tour is scored as it stands, so leaving neither loses the tour nor buys another try.
void screens_leave_match(App *app) {
    const bool touring = app->programme.fixture.kind == FIXTURE_TOUR;
    programme_leave(app);
    if (touring) tour_score_turn(app, app->programme.outcome.score);
    screens_leave_for(app, touring ? &STANDINGS_SCREEN : way_out(app));
}

void screens_keep_backdrop(App *app) {
    Lineup lineup = app->session.lineup;
    if (lineup.occasion != OCCASION_BACKDROP || app->session.seconds_over < 3) return;
    lineup.seed++;
    session_restart(&app->session, lineup);
}

double screens_arrival(const App *app, double delay_seconds) {
    return app->settings.values[SETTING_MOTION]
               ? 1
               : smooth_ramp(app->screen_seconds - delay_seconds, -0.1, 0.16);
}

void screens_board(App *app, Rect box) {
    canvas_graded_box(&app->canvas, box, CORNER, color_mix(INK, RAISED, 0.4), color_lighter(INK, -0.15));
    screens_awning(app, box);
}

Rect screens_sheet(App *app, double width, double height, const char *heading) {
    Canvas *canvas = &app->canvas;
    const double arrived = screens_arrival(app, 0);
    Rect sheet = rect_about(vec2(canvas->size.x / 2, canvas->size.y / 2 + SPACE + 3 * SPACE * (1 - arrived)),
                            width, height);
    screens_keep_backdrop(app);
    canvas->opacity = arrived;
    screens_board(app, sheet);
    sheet = rect_inset(sheet, 3 * SPACE);
    if (heading)
        canvas_text(canvas, screens_row(&sheet, 4.5 * SPACE), (TextStyle){TYPE_HEADING, ACCENT}, heading);
    return sheet;
}

Rect screens_side_panel(App *app, int rows) {
    const int seats = app->session.lineup.seat_count;
    const double top = MARGIN + 2.5 * SPACE + seats * (seats > 4 ? 3.25 : 4.5) * SPACE;
    const Rect panel = rect(MARGIN, top, 46 * SPACE, rows * (SIDE_ROW + SPACE) + SPACE);
    canvas_box(&app->canvas, panel, CORNER, INK);
    return rect_inset(panel, SPACE);
}

Rect screens_row(Rect *list, double height) {
    const Rect row = rect_cut_top(list, height > 0 ? height : SIDE_ROW);
    rect_cut_top(list, SPACE);
    return row;
}

bool screens_back_button(App *app, Rect box) {
    return menu_button(&app->menu, box, tr(&app->canvas, "Back")) || menu_back(&app->menu);
}

void screens_pager(App *app, Rect box, int pages) {
    int *page = &app->choices.page;
    if (pages > 1)
        *page +=
            menu_pager(&app->menu, box, tr(&app->canvas, "Page"), line_of("%d / %d", *page + 1, pages).text);
    *page = wrap_int(*page, greater_int(pages, 1));
}

static const Texture *picture_of(App *app, const StageHeading *heading) {
    if (heading->source != STAGE_BUILT_IN) return nullptr;
    const Line name = line_of("%s/%s", heading->game ? heading->game->id : "", heading->id.text);
    for (int i = 0; i < app->picture_count; i++)
        if (same_name(app->pictures[i].name.text, name.text)) return app->pictures[i].texture;
    Texture *texture =
        app->picture_count < MOST_PICTURES
            ? texture_load(app->renderer,
                           path_of("%s/pictures/%s.jpg", library_assets().text, name.text).text)
            : NULL;
    if (texture) app->pictures[app->picture_count++] = (Picture){name, texture};
    return texture;
}

void screens_drop_pictures(App *app) {
    while (app->picture_count) texture_free(app->pictures[--app->picture_count].texture);
}

static void draw_picture(App *app, Rect box, const StageHeading *heading) {
    const Texture *picture = picture_of(app, heading);
    if (picture) {
        canvas_picture(&app->canvas, box, picture);
        return;
    }
    canvas_box(&app->canvas, box, 0, color_lighter(RAISED, 0.1));
    for (int ring = 3; ring > 0; ring--)
        canvas_disc(&app->canvas, rect_centre(box), ring * box.height / 9, ring % 2 ? MUTED : RAISED);
}

Rect screens_card(App *app, Rect box, Attention touch, double lit, const StageHeading *heading) {
    Canvas *canvas = &app->canvas;
    box.y -= 0.75 * SPACE * touch.glow;
    const Color color = color_mix(PAPER, ACCENT, lit);
    Rect words = rect_inset(box, SPACE / 2);
    const Rect picture = rect_cut_top(&words, words.width * 9 / 16);
    canvas_box(canvas, words, 0, color);
    if (heading) draw_picture(app, picture, heading);
    canvas_outline(canvas, rect_inset(box, 2), CORNER - 2, 6, color); // which hides their square corners
    menu_focus_ring(&app->menu, box, touch);
    return words;
}

void screens_dusk(App *app) {
    Canvas *canvas = &app->canvas;
    Rect screen = canvas_bounds(canvas);
    canvas_gradient(canvas, rect_cut_bottom(&screen, 16 * SPACE), color_fade(INK, 0), color_fade(INK, 0.92));
}

int screens_medals_won(const App *app, const StageHeading *heading) {
    const BestRecord best = programme_get_best(&app->records, heading);
    return best.exists ? stage_count_medals(heading, best.match.score) : 0;
}

void screens_caption(App *app, Vec2 centre, TypeSize size, const char *text) {
    const Rect box = rect_about(centre, canvas_text_width(&app->canvas, size, text) + 4 * SPACE,
                                TYPE_HEIGHTS[size] + 2 * SPACE);
    canvas_box(&app->canvas, box, box.height, PANEL);
    canvas_text(&app->canvas, box, (TextStyle){size, size == TYPE_BODY ? PAPER : ACCENT, ALIGN_CENTRE}, text);
}

void screens_tip(App *app, int action, const char *text) {
    Canvas *canvas = &app->canvas;
    const Line key = controls_prompt(&app->input.controls, action);
    const double width =
        hud_key_width(canvas, key.text) + canvas_text_width(canvas, TYPE_BODY, text) + 3.5 * SPACE;
    Rect box = rect(canvas->size.x - 21 * SPACE - width, 18 * SPACE, width, 5 * SPACE);
    hud_panel(canvas, box);
    rect_cut_left(&box,
                  hud_key(canvas, vec2(box.x + 0.75 * SPACE, rect_centre(box).y), key.text) + 1.75 * SPACE);
    canvas_text(canvas, box, (TextStyle){0}, text);
}

static Line dial_text(App *app, const Dial *dial, double value) {
    const Canvas *canvas = &app->canvas;
    const char *unit = dial->unit ? dial->unit : "";
    if (dial->names) return line_of("%s", tr(canvas, dial->names[(int)clamp(value, 0, dial->high)]));
    if (same_name(unit, "m/s")) return say_speed(canvas, &app->session.play, value);
    if (same_name(unit, "m")) return say_length(canvas, &app->session.play, value);
    return line_of("%.*f%s", dial->step < 1, value, tr(canvas, unit));
}

static int next_name_on_offer(const Session *session, int index, int from, int way) {
    const int count = (int)session->match->rules->dials[index].high + 1;
    int next = wrap_int(from + way, count);
    while (next != from && !session_dial_takes(session, index, next)) next = wrap_int(next + way, count);
    return next;
}

static void dial_stepper(App *app, Rect box, int index) {
    Session *session = &app->session;
    const Dial *dial = &session->match->rules->dials[index];
    const double value = session_dial(session, index), span = dial->high - dial->low;
    const int way =
        menu_stepper(&app->menu, box, tr(&app->canvas, dial->label), dial_text(app, dial, value).text);
    if (!way) return;
    double next = dial->names ? next_name_on_offer(session, index, (int)value, way)
                              : (round(value / dial->step) + way) * dial->step;
    if (dial->wraps && !dial->names) next -= span * floor((next - dial->low) / span);
    session_turn_dial(session, index, clamp(next, dial->low, dial->high));
}

int screens_dials(App *app, Rect *list, double row_height, bool all) {
    Play *play = &app->session.play;
    const Rules *rules = play->match->rules;
    int rows = 1;
    for (int i = 0; i < rules->dial_count; i++) {
        if (!all && !rules->dials[i].in_matches) continue;
        if (list) dial_stepper(app, screens_row(list, row_height), i);
        rows++;
    }
    if (!list) return rows;
    const int way = menu_stepper(&app->menu, screens_row(list, row_height), tr(&app->canvas, "Preview"),
                                 tr(&app->canvas, PREVIEW_NAMES[play->preview]));
    play->preview = (Preview)wrap_int((int)play->preview + way, PREVIEW_COUNT);
    return rows;
}

void screens_speed_stepper(App *app, Rect box, int *speed, int slowest, int fastest) {
    const Line shown =
        *speed == PAUSED_SPEED ? say(&app->canvas, "Paused") : line_of("%g×", VIEWING_SPEEDS[*speed]);
    *speed = clamp_int(*speed + menu_stepper(&app->menu, box, tr(&app->canvas, "Game speed"), shown.text),
                       slowest, fastest);
}
