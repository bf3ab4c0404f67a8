// Asks before a match in progress is ended from the pause menu.
#include "app/screens/screens.h"

static void draw_confirmation(App *app, bool quits) {
    Canvas *canvas = &app->canvas;
    const bool is_tour = app->programme.fixture.kind == FIXTURE_TOUR;
    const char *question = quits     ? tr(canvas, "Quit the game?")
                           : is_tour ? tr(canvas, "End this turn?")
                                     : tr(canvas, "Leave this match?");
    const char *consequence = !is_tour ? tr(canvas, "The match ends here, and does not count for a medal.")
                              : quits
                                  ? tr(canvas, "The tour is saved, and you can resume it from this point.")
                                  : tr(canvas, "Your score counts as it stands.");
    const char *confirmation = quits     ? tr(canvas, "Quit the game")
                               : is_tour ? tr(canvas, "End this turn")
                                         : tr(canvas, "Leave");
    Rect page = screens_sheet(app, 76 * SPACE, 27 * SPACE, question);
    const Rect buttons = rect_cut_bottom(&page, 7 * SPACE);
    canvas_paragraph(canvas, page, (TextStyle){0}, consequence);
    const bool resumes =
        menu_main_button(&app->menu, rect_column(buttons, 0, 2, 2 * SPACE), tr(canvas, "Keep playing"));
    const bool confirmed = menu_button(&app->menu, rect_column(buttons, 1, 2, 2 * SPACE), confirmation);
    if (resumes)
        app_go(app, &PLAY_SCREEN);
    else if (menu_back(&app->menu))
        app_go(app, &PAUSE_SCREEN);
    else if (confirmed && quits)
        app->quit = true;
    else if (confirmed)
        screens_leave_match(app);
}

static void draw_leave_confirmation(App *app) { draw_confirmation(app, false); }
static void draw_quit_confirmation(App *app) { draw_confirmation(app, true); }

const Screen CONFIRM_LEAVE_SCREEN = {.frame = draw_leave_confirmation};
const Screen CONFIRM_QUIT_SCREEN = {.frame = draw_quit_confirmation};
