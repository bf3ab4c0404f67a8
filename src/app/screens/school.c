// Wind school: the lessons, each with a mark for every preview level that it has been passed at.
#include "app/screens/screens.h"

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    Rect page = screens_sheet(app, 104 * SPACE, 79 * SPACE, tr(canvas, "Wind school"));
    Rect foot = rect_cut_bottom(&page, ROW);
    canvas_text(canvas, screens_row(&page, 4 * SPACE), (TextStyle){.color = MUTED},
                tr(canvas, "Each time you pass a lesson, its preview shows you less."));
    const Rect about = rect_cut_bottom(&page, 7.5 * SPACE);
    int chosen = -1;
    for (int i = 0; i < app->lessons.count; i++) {
        const StageHeading *heading = &app->lessons.entries[i].heading;
        const int mastered = programme_get_best(&app->records, heading).mastered;
        Rect row = screens_row(&page, ROW);
        if (app->menu.focus == app->menu.count)
            canvas_paragraph(canvas, about, (TextStyle){0}, tr(canvas, heading->about.text));
        if (menu_button(&app->menu, row, "")) chosen = i;
        canvas_text(canvas, rect_cut_left(&row, 6 * SPACE), (TextStyle){TYPE_HEADING, ACCENT, ALIGN_CENTRE},
                    line_of("%d", i + 1).text);
        for (int level = PREVIEW_COUNT - 1; level >= 0; level--)
            screens_tick(canvas, rect_centre(rect_cut_right(&row, 4 * SPACE)), level < mastered);
        canvas_text(canvas, rect_cut_right(&row, 26 * SPACE), (TextStyle){.color = MUTED},
                    say(canvas, "Preview: %s",
                        tr(canvas, PREVIEW_NAMES[greater_int(PREVIEW_OFF, PREVIEW_FULL - mastered)]))
                        .text);
        canvas_text(canvas, row, (TextStyle){0}, tr(canvas, heading->name.text));
    }
    if (screens_back_button(app, rect_cut_left(&foot, 18 * SPACE))) app_go(app, &TITLE_SCREEN);
    if (chosen >= 0) programme_begin_lesson(app, chosen);
}

const Screen SCHOOL_SCREEN = {.live = true, .frame = frame};
