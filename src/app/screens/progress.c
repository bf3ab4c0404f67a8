// The coach's notes on one mode: the group, its bias, the error over time, and what to practise next.
// Misses are shown as shares of the distance, so that near and far shots compare.
#include "app/screens/screens.h"
#include "app/shot_statistics.h"

enum { RECENT = 40, SMOOTHING = 10, PARTS = 3, CURVE_POINTS = 48 };

static const struct {
    const char *label, *advice, *lesson;
    Color color;
} CAUSES[PARTS] = {
    {"Wind misread", "Most of your error is the wind. Watch the flags, and aim further into it.",
     "cross-wind", GOOD},
    {"Range and line", "Most of your error is the aim itself. Walk your shots in from the last one.",
     "distance", ACCENT},
    {"Hand", "Most of your error is your hand. Settle first, and let go at the stillest moment.", "timing",
     0xF28DB2},
};

typedef struct {
    Note notes[MAX_NOTES]; // as percentages, oldest first
    int count;
} Notebook;

static void load_notes(Notebook *book, const Records *records, const char *mode) {
    const int stored_count = records_get_note_count(records, mode);
    book->count = lesser_int(stored_count, MAX_NOTES);
    for (int i = 0; i < book->count; i++)
        book->notes[i] = note_to_percentages(records_get_note(records, mode, stored_count - book->count + i));
}

// Of up to `span` notes that end before `end`. The first few are taken together, so that one can be left out.
static Note mean_note(const Notebook *book, int end, int span) {
    end = lesser_int(greater_int(end, MIN_TRIMMED_COUNT), book->count);
    span = lesser_int(span, end);
    return notes_get_trimmed_mean(book->notes + end - span, span);
}

static double part_of(Note note, int cause) {
    return cause == 0 ? note.wind : cause == 1 ? note.range : note.hand;
}

static void draw_group(Canvas *canvas, Rect box, const Notebook *book) {
    const Note mean = mean_note(book, book->count, RECENT);
    const double reach = 2 * (mean.wind + mean.range + mean.hand) + 1e-3;
    const Line side = mean.miss.x < 0 ? say(canvas, "%s left", line_of("%.2f%%", -mean.miss.x).text)
                                      : say(canvas, "%s right", line_of("%.2f%%", mean.miss.x).text);
    const Line depth = mean.miss.y < 0 ? say(canvas, "%s short", line_of("%.2f%%", -mean.miss.y).text)
                                       : say(canvas, "%s long", line_of("%.2f%%", mean.miss.y).text);
    canvas_text(canvas, screens_row(&box, 3 * SPACE), (TextStyle){.color = MUTED},
                tr(canvas, "Your latest group"));
    canvas_text(canvas, rect_cut_bottom(&box, 4 * SPACE), (TextStyle){.align = ALIGN_CENTRE},
                say(canvas, "Bias: %s, %s", side.text, depth.text).text);
    const Vec2 centre = rect_centre(box);
    const double radius = lesser(box.width, box.height) / 2;
    canvas_disc(canvas, centre, radius, RAISED);
    for (int ring = 1; ring <= 3; ring++) canvas_arc(canvas, centre, radius * ring / 4, 0, TAU, 1, MUTED);
    for (int i = greater_int(0, book->count - RECENT); i <= book->count; i++) {
        const Vec2 miss = i < book->count ? book->notes[i].miss : mean.miss;
        const Vec2 at =
            vec2_moved(centre, vec2(miss.x, -miss.y), radius / greater(reach, 1.05 * vec2_length(miss)));
        if (i < book->count)
            canvas_disc(canvas, at, 3.5, color_fade(PAPER, lerp(1, 0.3, (double)(book->count - i) / RECENT)));
        else
            canvas_arc(canvas, at, SPACE, 0, TAU, 3, ACCENT);
    }
}

static void draw_history(Canvas *canvas, Rect box, const Notebook *book) {
    canvas_text(canvas, screens_row(&box, 3 * SPACE), (TextStyle){.color = MUTED},
                say(canvas, "Error over your last %d shots", book->count).text);
    const Rect legend = rect_cut_bottom(&box, 4 * SPACE);
    const int points = lesser_int(book->count, CURVE_POINTS);
    Note means[CURVE_POINTS];
    double top = 1e-3;
    for (int i = 0; i < points; i++) {
        means[i] = mean_note(book, (i + 1) * book->count / points, SMOOTHING);
        for (int cause = 0; cause < PARTS; cause++) top = greater(top, part_of(means[i], cause));
    }
    canvas_box(canvas, box, CORNER, RAISED);
    box = rect_inset(box, 2 * SPACE);
    canvas_text(canvas, rect_cut_top(&box, 2 * SPACE), (TextStyle){.color = MUTED, .align = ALIGN_RIGHT},
                say(canvas, "%.2f%% of the distance", top).text);
    rect_cut_top(&box, SPACE);
    canvas_line(canvas, vec2(box.x, box.y), vec2(box.x + box.width, box.y), 1, color_fade(MUTED, 0.4));
    for (int cause = 0; cause < PARTS; cause++) {
        Vec2 curve[CURVE_POINTS];
        for (int i = 0; i < points; i++)
            curve[i] = vec2(box.x + box.width * i / greater_int(1, points - 1),
                            box.y + box.height * (1 - part_of(means[i], cause) / top));
        canvas_path(canvas, curve, points, 5 - 1.5 * cause, CAUSES[cause].color);
        Rect key = rect_column(legend, cause, PARTS, SPACE);
        canvas_box(canvas,
                   rect_about(rect_centre(rect_cut_left(&key, 3.5 * SPACE)), 2.5 * SPACE, 5 - 1.5 * cause), 0,
                   CAUSES[cause].color);
        canvas_text(canvas, key, (TextStyle){0}, tr(canvas, CAUSES[cause].label));
    }
}

static int worst_cause(const Notebook *book) {
    const Note mean = book->count ? mean_note(book, book->count, RECENT) : (Note){0};
    int worst = 0;
    for (int cause = 1; cause < PARTS; cause++)
        worst = part_of(mean, cause) > part_of(mean, worst) ? cause : worst;
    return worst;
}

// The lesson for `cause` if it is in this mode, or else the mode's first lesson, or else -1.
static int find_lesson(const Shelf *lessons, const Game *game, int cause) {
    const int preferred = shelf_find(lessons, CAUSES[cause].lesson);
    if (preferred >= 0 && lessons->entries[preferred].heading.game == game) return preferred;
    for (int i = 0; i < lessons->count; i++)
        if (lessons->entries[i].heading.game == game) return i;
    return -1;
}

// A mode without lessons offers practice. True if either was started.
static bool draw_drill_button(App *app, Rect box, int mode, int cause) {
    const Canvas *canvas = &app->canvas;
    const Shelf *stages = &app->shelves[mode];
    const int lesson = find_lesson(&app->lessons, VIEWS[mode]->game, cause);
    const Line label =
        lesson < 0 ? say(canvas, "Practise")
                   : say(canvas, "Drill: %s", tr(canvas, app->lessons.entries[lesson].heading.name.text));
    if (!menu_button(&app->menu, box, label.text)) return false;
    app->choices.mode = mode;
    if (lesson >= 0)
        programme_begin_lesson(app, lesson);
    else if (stages->count)
        programme_begin(app, (Fixture){FIXTURE_PRACTICE, .preview = PREVIEW_FULL},
                        programme_load_entry(app, &stages->entries[app->choices.stages[mode]]));
    return true;
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    const int mode = app->choices.page;
    const View *view = VIEWS[mode];
    Notebook book;
    load_notes(&book, &app->records, view->game->id);
    Rect page = screens_sheet(app, 128 * SPACE, 76 * SPACE, tr(canvas, "Progress"));
    const Rect foot = rect_cut_bottom(&page, ROW), advice = rect_cut_bottom(&page, 7 * SPACE);
    const Rect chooser = rect(page.x + page.width - 40 * SPACE, page.y - 6 * SPACE, 40 * SPACE, ROW);
    const int worst = worst_cause(&book);
    if (book.count) {
        draw_group(canvas, rect_cut_left(&page, 46 * SPACE), &book);
        rect_cut_left(&page, 3 * SPACE);
        draw_history(canvas, page, &book);
        canvas_text(canvas, advice, (TextStyle){.color = ACCENT}, tr(canvas, CAUSES[worst].advice));
    } else {
        canvas_text(canvas, page, (TextStyle){.align = ALIGN_CENTRE},
                    tr(canvas, "Play or practise this mode, and the coach will chart your shots here."));
    }
    app->choices.page = wrap_int(
        app->choices.page + menu_stepper(&app->menu, chooser, tr(canvas, "Mode"), tr(canvas, view->title)),
        VIEW_COUNT);
    if (!draw_drill_button(app, rect_column(foot, 2, 3, 2 * SPACE), mode, worst) &&
        screens_back_button(app, rect_column(foot, 0, 3, 2 * SPACE)))
        app_go(app, &TITLE_SCREEN);
}

const Screen PROGRESS_SCREEN = {.frame = frame};
