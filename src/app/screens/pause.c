// The pause menu, beside the list of controls.
#include "app/screens/screens.h"

static const double LEAST_CAPPED_ROW = 3.6 * SPACE;

static bool is_listed(const App *app, int action) {
    const Controls *controls = &app->input.controls;
    if (controls->device == DEVICE_PAD && !controls->bindings[action].pad) return false;
    if (action == ACTION_RETRY) return app->programme.fixture.kind != FIXTURE_TOUR;
    if (action == ACTION_PANEL) return app->session.match->setup.practice;
    return action != ACTION_PAUSE;
}

// A long list has no room for key caps.
static void draw_binding(Canvas *canvas, Rect cell, Line name) {
    if (!*name.text) return;
    if (cell.height < LEAST_CAPPED_ROW)
        canvas_text(canvas, cell, (TextStyle){.color = ACCENT}, tr(canvas, name.text));
    else
        hud_key(canvas, vec2(cell.x, rect_centre(cell).y), name.text);
}

static void draw_controls(App *app, Rect list) {
    Canvas *canvas = &app->canvas;
    const View *view = app->session.view;
    int listed = 0;
    for (int i = 0; i < ACTION_END; i++) listed += action_at(view, i) && is_listed(app, i);
    const double height = lesser(4.5 * SPACE, list.height / listed);
    for (int i = 0; i < ACTION_END; i++) {
        const Action *action = action_at(view, i);
        if (!action || !is_listed(app, i)) continue;
        Rect row = rect_cut_top(&list, height);
        const Binding binding = app->input.controls.bindings[i];
        const bool pad = app->input.controls.device == DEVICE_PAD;
        draw_binding(canvas, rect_cut_right(&row, 16 * SPACE),
                     controls_get_input_name(&app->input.controls, binding, pad ? DEVICE_PAD : DEVICE_MOUSE));
        if (!pad)
            draw_binding(canvas, rect_cut_right(&row, 15 * SPACE),
                         controls_get_input_name(&app->input.controls, binding, DEVICE_KEYS));
        canvas_text(canvas, row, (TextStyle){0}, tr(canvas, action->label));
    }
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    const bool practice = app->session.match->setup.practice;
    const bool touring = app->programme.fixture.kind == FIXTURE_TOUR;
    Rect page = screens_sheet(app, 132 * SPACE, 80 * SPACE, tr(canvas, "Paused"));
    Rect list = rect_cut_left(&page, 44 * SPACE);
    rect_cut_left(&page, 5 * SPACE);

    draw_controls(app, page);
    const bool resume = menu_main_button(menu, screens_row(&list, 7 * SPACE), tr(canvas, "Resume"));
    if (resume || input_is_shortcut_pressed(&app->input, ACTION_PAUSE) || menu_back(menu))
        app_go(app, &PLAY_SCREEN);
    if (!touring && menu_button(menu, screens_row(&list, ROW), tr(canvas, "Retry")))
        programme_retry(app, false);
    if (practice && menu_button(menu, screens_row(&list, ROW), tr(canvas, "Set the wind")))
        app_go(app, &PANEL_SCREEN);
    screens_dials(app, &list, ROW, false);
    if (menu_button(menu, screens_row(&list, ROW), tr(canvas, "Options"))) {
        app->choices.before_options = &PAUSE_SCREEN;
        app_go(app, &OPTIONS_SCREEN);
    }
    const bool leaves = menu_button(menu, screens_row(&list, ROW),
                                    touring ? tr(canvas, "End this turn") : tr(canvas, "Leave"));
    const bool quits = menu_button(menu, screens_row(&list, ROW), tr(canvas, "Quit the game"));
    if ((leaves || quits) && !practice && !session_is_over(&app->session))
        app_go(app, quits ? &CONFIRM_QUIT_SCREEN : &CONFIRM_LEAVE_SCREEN);
    else if (leaves)
        screens_leave_match(app);
    else if (quits)
        app->quit = true;
}

const Screen PAUSE_SCREEN = {.frame = frame};
