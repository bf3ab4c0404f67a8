// Watching the AI, and the viewer's controls over it.
#include "app/screens/screens.h"

static const double CAPTION_SECONDS = 4;

static void draw_caption(App *app) {
    Canvas *canvas = &app->canvas;
    const Session *session = &app->session;
    const Vec2 at = {canvas->size.x / 2, 10 * SPACE};
    if (app->show.replaying)
        screens_caption(app, at, TYPE_HEADING, tr(canvas, "The best moment again"));
    else if (match_seconds(session->match) < CAPTION_SECONDS)
        screens_caption(app, at, TYPE_HEADING,
                        line_of("%s  ·  %s", tr(canvas, session->view->title),
                                tr(canvas, session->stage->heading.name.text))
                            .text);
}

static void watch_frame(App *app) {
    const Binding pressed = app->input.pressed;
    const bool is_window_key =
        app->input.toggle_fullscreen || pressed.key == SDL_SCANCODE_LALT || pressed.key == SDL_SCANCODE_RALT;
    const bool any = (pressed.key && !is_window_key) || pressed.mouse || pressed.pad;
    draw_caption(app);
    if (app->show.attracting)
        hud_hint_for(&app->canvas, "Any key", tr(&app->canvas, "Back to the title"));
    else
        hud_hint_for(&app->canvas, "Any key", tr(&app->canvas, "Direct the show, or take over"));
    show_direct(app);
    if (any && app->show.attracting)
        screens_leave_for(app, &TITLE_SCREEN);
    else if (any)
        app_go(app, &VIEWER_SCREEN);
}

const Screen WATCH_SCREEN = {.live = true, .hud = true, .frame = watch_frame};

static void draw_casting(App *app, Rect *list) {
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    Show *show = &app->show;
    const View *view = app->session.view;
    const int mode = views_find(view->game);
    const int mode_step =
        menu_stepper(menu, screens_row(list, 0), tr(canvas, "Mode"), tr(canvas, view->title));
    const int stage_step = menu_stepper(menu, screens_row(list, 0), tr(canvas, "Stage"),
                                        tr(canvas, app->session.stage->heading.name.text));
    bool recast = false;
    for (int side = 0; side < 2; side++) {
        const Line name = rival_name(canvas, show_persona(show, app->session.stage, side));
        const int way = menu_stepper(menu, screens_row(list, 0),
                                     side ? tr(canvas, "Against") : tr(canvas, "Player"), name.text);
        if (way) show->cast[side] = wrap_int(show->cast[side] + way, view->game->rules->persona_count);
        recast |= way != 0;
    }
    if (mode_step || stage_step) show->range = SHOW_ONE_MODE;
    if (mode_step || stage_step || recast)
        show_move_to(app, wrap_int(mode + mode_step, VIEW_COUNT), stage_step);
}

static void take_over(App *app) {
    show_end(&app->show);
    app->choices.mode = views_find(app->session.view->game);
    app->session.play.shows_thinking = false;
    session_take_over(&app->session, 0);
    preferences_dress_session(app);
    app_go(app, &PLAY_SCREEN);
}

static void viewer_frame(App *app) {
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    Show *show = &app->show;
    draw_caption(app);
    show_direct(app);
    Rect list = screens_side_panel(app, 8);
    const Rect first = screens_row(&list, 0);
    const bool done =
        menu_button(menu, rect_column(first, 0, 2, SPACE), tr(canvas, "Watch")) || menu_back(menu);
    const bool taken = menu_button(menu, rect_column(first, 1, 2, SPACE), tr(canvas, "Take over"));
    draw_casting(app, &list);
    screens_speed_stepper(app, screens_row(&list, 0), &show->speed, PAUSED_SPEED, COUNT(VIEWING_SPEEDS) - 1);
    show->hides_thinking ^= menu_stepper(menu, screens_row(&list, 0), tr(canvas, "AI's thoughts"),
                                         show->hides_thinking ? tr(canvas, "Off") : tr(canvas, "On")) != 0;
    app->session.play.shows_thinking = !show->hides_thinking;
    if (menu_button(menu, screens_row(&list, 0), tr(canvas, "Leave")))
        screens_leave_for(app, &TITLE_SCREEN);
    else if (taken)
        take_over(app);
    else if (done)
        app_go(app, &WATCH_SCREEN);
}

const Screen VIEWER_SCREEN = {.live = true, .hud = true, .frame = viewer_frame};
