// One mode's stages, what has been won on each, and the ways to play the one that is picked.
#include <string.h>

#include "app/screens/screens.h"

enum { COLUMNS = 3, ROWS = 2, PER_PAGE = COLUMNS * ROWS };

// The opponent is nobody, then each of the mode's personas, then a second person where the mode takes turns.
enum { NOBODY };

static const View *view_of(const App *app) { return VIEWS[app->choices.mode]; }
static int second_person(const App *app) { return 1 + view_of(app)->game->rules->persona_count; }

// The saved opponent's index, or the rookie's if this mode does not offer that opponent.
static int get_opponent_index(const App *app) {
    const char *id = settings_get_text(&app->settings, nullptr, SETTINGS_OPPONENT);
    const Rules *rules = view_of(app)->game->rules;
    const Persona *persona = rules_persona(rules, id);
    if (same_name(id, OPPONENT_NOBODY)) return NOBODY;
    if (same_name(id, OPPONENT_HUMAN) && view_of(app)->takes_turns) return second_person(app);
    return 1 + (persona ? (int)(persona - rules->personas) : LEVEL_ROOKIE);
}

// nullptr for nobody or a second person.
static const Persona *get_opponent_ai(const App *app, int index) {
    return index == NOBODY || index == second_person(app) ? nullptr
                                                          : &view_of(app)->game->rules->personas[index - 1];
}

static void save_opponent(App *app, int index) {
    const Persona *ai = get_opponent_ai(app, index);
    settings_set_json(&app->settings, nullptr, SETTINGS_OPPONENT,
                      json_string(ai                ? ai->id
                                  : index == NOBODY ? OPPONENT_NOBODY
                                                    : OPPONENT_HUMAN));
}

static ShelfEntry *picked(const App *app) {
    return &app->shelves[app->choices.mode].entries[app->choices.stages[app->choices.mode]];
}

static void play(App *app) {
    const int opponent = get_opponent_index(app);
    programme_begin(app,
                    (Fixture){FIXTURE_MATCH, 1 + (opponent == second_person(app)),
                              get_opponent_ai(app, opponent),
                              preferences_get_match_preview(&app->settings, view_of(app))},
                    programme_load_entry(app, picked(app)));
}

// The player's folder is read again on each visit, so that new stages appear.
static void arrive(App *app) {
    Shelf *shelf = &app->shelves[app->choices.mode];
    int *stage = &app->choices.stages[app->choices.mode];
    shelf_free(shelf);
    *shelf = library_shelf(view_of(app)->game);
    *stage = clamp_int(*stage, 0, greater_int(0, shelf->count - 1));
    app->choices.page = *stage / PER_PAGE;
}

static void show_picked(App *app) {
    if (shelf_validate(picked(app)) && strcmp(picked(app)->path, app->session.stage->path.text) != 0)
        programme_backdrop(app, programme_load_entry(app, picked(app)));
}

static void draw_card(App *app, Rect box, int index) {
    Canvas *canvas = &app->canvas;
    ShelfEntry *entry = &app->shelves[app->choices.mode].entries[index];
    const bool is_valid = entry->heading.source == STAGE_BUILT_IN ? !entry->fault : shelf_validate(entry);
    const bool is_picked = entry == picked(app);
    const Attention touch = menu_item(&app->menu, box);
    box.y += 3 * SPACE * (1 - screens_arrival(app, 0.02 * (index % PER_PAGE)));
    const Rect words = screens_card(app, box, touch, is_picked, &entry->heading);
    const int medals = screens_medals_won(app, &entry->heading);
    if (medals)
        screens_medal(canvas, vec2(box.x + box.width - 3.25 * SPACE, box.y + 3.25 * SPACE), 2.25 * SPACE,
                      medals - 1, true);
    canvas_text(canvas, words, (TextStyle){.color = is_valid || is_picked ? INK : BAD, .align = ALIGN_CENTRE},
                tr(canvas, entry->heading.name.text));
    if (entry->heading.source == STAGE_USER)
        screens_caption(app, vec2(rect_centre(box).x, words.y - 3 * SPACE), TYPE_BODY,
                        is_valid ? tr(canvas, "Your stage") : tr(canvas, "Has an error"));
    if (!touch.chosen) return;
    app->choices.stages[app->choices.mode] = index;
    if (is_picked && is_valid)
        play(app);
    else
        show_picked(app);
}

static Line describe_best(const App *app, const StageHeading *heading, const BestRecord *best) {
    const Canvas *canvas = &app->canvas;
    if (best->exists) {
        Line aids = line_of("%s", tr(canvas, best->match.preview.text));
        if (*best->match.assists.text) line_list(&aids, tr(canvas, best->match.assists.text));
        return say(canvas, "Your best: %.0f (%s)", best->match.score, aids.text);
    }
    const StageKey key = stage_key_make(heading, 0);
    const BestRecord earlier = records_find_earlier_best(&app->records, &key);
    return earlier.exists ? say(canvas, "Best before it changed: %.0f", earlier.match.score)
                          : say(canvas, "Not played yet");
}

static void draw_rewards(App *app, Rect *page, const StageHeading *heading) {
    Canvas *canvas = &app->canvas;
    const BestRecord best = programme_get_best(&app->records, heading);
    const Rect medals = screens_row(page, 4 * SPACE);
    for (int i = 0; i < MEDAL_COUNT && heading->has_medals; i++) {
        Rect cell = rect_column(medals, i, MEDAL_COUNT, SPACE);
        screens_medal(canvas, rect_centre(rect_cut_left(&cell, 4.5 * SPACE)), 1.875 * SPACE, i,
                      best.exists && best.match.score >= heading->medals[i]);
        canvas_text(canvas, cell, (TextStyle){0}, line_of("%.0f", heading->medals[i]).text);
    }
    Rect goal = rect_cut_top(page, 6.5 * SPACE);
    const Rect box = rect_cut_left(&goal, 4 * SPACE);
    if (*heading->goal.text.text)
        screens_tick(canvas, vec2(rect_centre(box).x, box.y + 1.5 * SPACE),
                     same_name(best.goal.text, side_goal_format(&heading->goal).text));
    canvas_paragraph(canvas, goal, (TextStyle){0}, tr(canvas, heading->goal.text.text));
    canvas_text(canvas, rect_cut_top(page, 3 * SPACE), (TextStyle){.color = best.exists ? ACCENT : MUTED},
                describe_best(app, heading, &best).text);
}

static void draw_choices(App *app, Rect opponent_row, Rect preview_row) {
    Canvas *canvas = &app->canvas;
    const View *view = view_of(app);
    const int opponent = get_opponent_index(app);
    const Line name = get_opponent_ai(app, opponent) ? rival_name(canvas, get_opponent_ai(app, opponent))
                      : opponent == NOBODY           ? say(canvas, "Nobody")
                                                     : say(canvas, "A friend");
    const int opponent_step = menu_stepper(&app->menu, opponent_row, tr(canvas, "Against"), name.text);
    if (opponent_step)
        save_opponent(app, wrap_int(opponent + opponent_step, second_person(app) + view->takes_turns));
    const int preview = (int)preferences_get_match_preview(&app->settings, view);
    const int preview_step =
        menu_stepper(&app->menu, preview_row, tr(canvas, "Preview"), tr(canvas, PREVIEW_NAMES[preview]));
    if (preview_step)
        settings_set_json(&app->settings, SETTINGS_PREVIEWS, view->game->id,
                          json_string(PREVIEW_NAMES[wrap_int(preview + preview_step, PREVIEW_COUNT)]));
}

// A button that starts the picked stage, and is disabled if that has an error.
static bool draw_start_button(App *app, Rect box, const char *label, bool is_main) {
    if (!picked(app)->fault) return (is_main ? menu_main_button : menu_button)(&app->menu, box, label);
    menu_disabled_button(&app->menu, box, label);
    return false;
}

static void draw_details(App *app, Rect page) {
    Canvas *canvas = &app->canvas;
    const ShelfEntry *entry = picked(app);
    rect_cut_top(&page, 2.5 * SPACE);
    screens_board(app, page);
    page = rect_inset(page, 2.5 * SPACE);
    Rect actions = rect_cut_bottom(&page, 3 * (ROW + SPACE) + 7 * SPACE);
    canvas_text(canvas, screens_row(&page, 4 * SPACE), (TextStyle){TYPE_HEADING, ACCENT},
                tr(canvas, entry->heading.name.text));
    if (entry->fault) {
        const char *path_in_error = strstr(entry->fault, path_get_name(entry->path));
        canvas_paragraph(canvas, page, (TextStyle){0}, path_in_error ? path_in_error : entry->fault);
    } else {
        canvas_paragraph(canvas, rect_cut_top(&page, 14 * SPACE), (TextStyle){0},
                         tr(canvas, entry->heading.about.text));
        draw_rewards(app, &page, &entry->heading);
    }
    const Rect opponent_row = screens_row(&actions, ROW), preview_row = screens_row(&actions, ROW);
    if (draw_start_button(app, screens_row(&actions, 7 * SPACE), tr(canvas, "Play"), true)) play(app);
    draw_choices(app, opponent_row, preview_row);
    const Rect last = screens_row(&actions, ROW);
    if (draw_start_button(app, rect_column(last, 0, 2, SPACE), tr(canvas, "Practise"), false))
        programme_begin(app, (Fixture){FIXTURE_PRACTICE, .preview = PREVIEW_FULL},
                        programme_load_entry(app, entry));
    if (draw_start_button(app, rect_column(last, 1, 2, SPACE), tr(canvas, "Watch the AI"), false))
        show_begin(app, SHOW_ONE_MODE, programme_load_entry(app, entry));
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    const Shelf *shelf = &app->shelves[app->choices.mode];
    if (app->screen_frames == 1) arrive(app);
    if (!shelf->count) {
        app_go(app, &TITLE_SCREEN);
        return;
    }
    if (app->screen_frames == 1) show_picked(app);
    screens_keep_backdrop(app);
    Rect page = rect_about(vec2_scale(canvas->size, 0.5), 154 * SPACE, 84 * SPACE);
    screens_dusk(app);
    draw_details(app, rect_cut_right(&page, 47 * SPACE));
    if (app->screen != &LOBBY_SCREEN) return;
    rect_cut_right(&page, 2 * SPACE);
    canvas_text(canvas, rect_cut_top(&page, 7.5 * SPACE), (TextStyle){TYPE_DISPLAY, .shadow = true},
                tr(canvas, view_of(app)->title));
    canvas_text(canvas, rect_cut_top(&page, 4 * SPACE), (TextStyle){TYPE_HEADING, ACCENT, .shadow = true},
                tr(canvas, view_of(app)->about));
    Rect foot = rect_cut_bottom(&page, ROW), grid = rect_cut_bottom(&page, ROWS * 24.5 * SPACE);
    for (int row = 0, index = app->choices.page * PER_PAGE; row < ROWS; row++) {
        const Rect cards = rect_cut_top(&grid, 23 * SPACE);
        rect_cut_top(&grid, 1.5 * SPACE);
        for (int column = 0; column < COLUMNS && index < shelf->count; column++)
            draw_card(app, rect_column(cards, column, COLUMNS, 1.5 * SPACE), index++);
    }
    if (app->screen != &LOBBY_SCREEN) return;
    screens_pager(app, rect_cut_right(&foot, 34 * SPACE), (shelf->count + PER_PAGE - 1) / PER_PAGE);
    if (screens_back_button(app, rect_cut_left(&foot, 18 * SPACE))) app_go(app, &TITLE_SCREEN);
}

const Screen LOBBY_SCREEN = {.live = true, .frame = frame};
