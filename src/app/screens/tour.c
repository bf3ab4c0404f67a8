// Setting out on the grand tour, the standings between its legs, and the podium.
#include "app/screens/screens.h"
#include "scene/fanfare.h"

static const Persona *rival(Level level) { return &VIEWS[0]->game->rules->personas[level]; }

static void setup_frame(App *app) {
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    Tour *tour = &app->programme.tour;
    Rect page = screens_sheet(app, 68 * SPACE, 50 * SPACE, tr(canvas, "Grand tour"));
    canvas_paragraph(canvas, screens_row(&page, 10 * SPACE), (TextStyle){0},
                     records_get_tour(&app->records)
                         ? tr(canvas, "Setting out on a new tour replaces the one that you have saved.")
                         : tr(canvas,
                              "Every game of the fair in a row. Take turns in the same wind, win points "
                              "for your place in each, and climb the podium."));
    tour->people = 1 + wrap_int(tour->people - 1 +
                                    menu_stepper(menu, screens_row(&page, ROW), tr(canvas, "People"),
                                                 line_of("%d", tour->people).text),
                                MOST_PEOPLE);
    const int way = menu_stepper(menu, screens_row(&page, ROW), tr(canvas, "Best rival"),
                                 rival_name(canvas, rival(tour->rivals)).text);
    tour->rivals = (Level)clamp_int((int)tour->rivals + way, LEVEL_CLUB, LEVEL_CHAMPION);
    if (menu_main_button(menu, screens_row(&page, 7 * SPACE), tr(canvas, "Set out"))) {
        *tour = (Tour){tour->people, tour->rivals, .seed = 1 + (random_bits(&app->random) >> 16)};
        tour_save(app);
        tour_begin_turn(app);
    } else if (screens_back_button(app, screens_row(&page, ROW))) {
        app_go(app, &TITLE_SCREEN);
    }
}

const Screen TOUR_SCREEN = {.live = true, .first_focus = 2, .frame = setup_frame};

static Line tourist_name(const App *app, int tourist) {
    const Tour *tour = &app->programme.tour;
    if (tourist >= tour->people) return rival_name(&app->canvas, rival(tour_rival_level(tour, tourist)));
    return tour->people > 1 ? say(&app->canvas, "Player %d", tourist + 1) : say(&app->canvas, "You");
}

static int total_points(const Tour *tour, int tourist) {
    int total = 0;
    for (int leg = 0; leg < tour->leg; leg++) total += tour_points(tour, leg, tourist);
    return total;
}

// From 0. Those on equal points share a place.
static int place_of(const Tour *tour, int tourist) {
    int place = 0;
    for (int other = 0; other < tour_size(tour); other++)
        place += total_points(tour, other) > total_points(tour, tourist);
    return place;
}

// Where a tourist is listed, which nobody shares.
static int position_of(const Tour *tour, int tourist) {
    int position = place_of(tour, tourist);
    for (int other = 0; other < tourist; other++)
        position += total_points(tour, other) == total_points(tour, tourist);
    return position;
}

static void draw_table(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    const Tour *tour = &app->programme.tour;
    for (int tourist = -1; tourist < tour_size(tour); tourist++) {
        Rect row = rect(box.x, box.y + 4 * SPACE * (tourist < 0 ? 0 : 1 + position_of(tour, tourist)),
                        box.width, 4 * SPACE);
        const Rect name = rect_cut_left(&row, 24 * SPACE);
        if (tourist >= 0)
            canvas_text(canvas, name, (TextStyle){.color = seat_color(app, tourist)},
                        tourist_name(app, tourist).text);
        for (int leg = 0; leg <= VIEW_COUNT; leg++) {
            const bool played = leg < tour->leg || (leg == tour->leg && tourist < tour->turn);
            const Line text = tourist < 0
                                  ? line_of("%s", tr(canvas, leg < VIEW_COUNT ? VIEWS[leg]->title : "Points"))
                              : leg == VIEW_COUNT ? line_of("%d", total_points(tour, tourist))
                              : played            ? line_of("%.0f", tour->scores[leg][tourist])
                                                  : line_of("–");
            const TextStyle style = {.color = tourist < 0         ? MUTED
                                              : leg == VIEW_COUNT ? ACCENT
                                                                  : PAPER,
                                     .align = ALIGN_RIGHT};
            canvas_text(canvas, rect_column(row, leg, VIEW_COUNT + 1, SPACE), style, text.text);
        }
    }
}

static void draw_podium(App *app, Rect box) {
    static const int COLUMNS[MEDAL_COUNT] = {1, 0, 2};
    Canvas *canvas = &app->canvas;
    const Tour *tour = &app->programme.tour;
    for (int tourist = 0; tourist < tour_size(tour); tourist++) {
        const int place = place_of(tour, tourist), position = position_of(tour, tourist);
        if (position >= MEDAL_COUNT) continue;
        Rect column = rect_column(rect_about(rect_centre(box), 78 * SPACE, box.height), COLUMNS[position],
                                  MEDAL_COUNT, SPACE);
        const Rect step = rect_cut_bottom(
            &column, (7 + (10 - 5 * place) * smooth_ramp(app->screen_seconds, 0, 0.9)) * SPACE);
        canvas_box(canvas, step, CORNER, RAISED);
        screens_medal(canvas, vec2(rect_centre(step).x, step.y + 3.5 * SPACE), 2.5 * SPACE,
                      MEDAL_COUNT - 1 - place, true);
        canvas_text(canvas, rect_cut_bottom(&column, 5 * SPACE),
                    (TextStyle){TYPE_HEADING, seat_color(app, tourist), ALIGN_CENTRE},
                    tourist_name(app, tourist).text);
    }
}

static void standings_frame(App *app) {
    Canvas *canvas = &app->canvas;
    const Tour *tour = &app->programme.tour;
    const bool ended = tour->leg == VIEW_COUNT;
    const double table = 4 * SPACE * (tour_size(tour) + 1);
    Rect page = screens_sheet(app, 120 * SPACE, table + (ended ? 46 : 22) * SPACE, tr(canvas, "Grand tour"));
    Rect foot = rect_cut_bottom(&page, 7 * SPACE);
    if (ended) screens_confetti(app);
    if (ended && app->screen_frames == 1) audio_play(app->audio, &SOUND_CHEER, (Manner){0});
    if (ended) draw_podium(app, screens_row(&page, 23 * SPACE));
    draw_table(app, page);
    const Line next = ended ? say(canvas, "Done")
                      : tour->people == 1
                          ? say(canvas, "Next: %s", tr(canvas, VIEWS[tour->leg]->title))
                          : say(canvas, "Next: %s, for %s", tr(canvas, VIEWS[tour->leg]->title),
                                tourist_name(app, tour->turn).text);
    const bool chosen = menu_main_button(&app->menu, rect_cut_right(&foot, 62 * SPACE), next.text);
    rect_cut_right(&foot, 2 * SPACE);
    const bool restarts =
        !ended && menu_button(&app->menu, rect_column(foot, 1, 2, 2 * SPACE), tr(canvas, "New tour"));
    const bool leaves =
        !ended && menu_button(&app->menu, rect_column(foot, 0, 2, 2 * SPACE), tr(canvas, "Save and leave"));
    if (chosen && !ended)
        tour_begin_turn(app);
    else if (restarts)
        app_go(app, &TOUR_SCREEN);
    else if (chosen || leaves || menu_back(&app->menu))
        app_go(app, &TITLE_SCREEN);
}

const Screen STANDINGS_SCREEN = {.live = true, .frame = standings_frame};

void screens_open_tour(App *app) {
    Tour tour;
    const bool is_saved = tour_load(&app->records, &tour);
    if (is_saved) app->programme.tour = tour;
    app_go(app, is_saved ? &STANDINGS_SCREEN : &TOUR_SCREEN);
}
