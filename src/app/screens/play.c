// In play, and with the practice panel open over it.
#include "app/screens/screens.h"

static const double RESULTS_DELAY = 1, BRIEFING_SECONDS = 7;

// A key that skips and stays down for longer than this is meant for the coming turn too.
constexpr double MAX_TAP_SECONDS = 0.3;

static void draw_coach(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    const Diagnosis *last = &app->programme.coach.last;
    const struct {
        const char *label;
        double size;
    } parts[] = {{"Wind misread", vec2_length(last->wind)},
                 {"Range and line", vec2_length(last->range)},
                 {"Hand", vec2_length(last->hand)}};
    hud_panel(canvas, box);
    box = rect_inset(box, 1.25 * SPACE);
    canvas_text(canvas, rect_cut_top(&box, 3 * SPACE), (TextStyle){.color = ACCENT},
                tr(canvas, "The coach's view"));
    for (int i = 0; i < COUNT(parts); i++) {
        hud_reading(canvas, rect_cut_top(&box, 3 * SPACE), tr(canvas, parts[i].label),
                    say_length(canvas, &app->session.play, parts[i].size).text);
        hud_meter(canvas, rect_cut_top(&box, 0.75 * SPACE),
                  parts[i].size / (parts[0].size + parts[1].size + parts[2].size + 1e-9), ACCENT);
    }
}

// How far ahead of the best run the player is, at the same point of the match.
static void draw_pace(App *app) {
    const Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    if (!session->ghost || session->match->ticks < TICKS_PER_SECOND) return;
    const double lead =
        match_merit(session->match, session_human_seat(session)) - match_merit(session->ghost->match, 0);
    const Line text = say(canvas, "%+.0f on your best run", round(lead) + 0.0);
    const double half_width = canvas_text_width(canvas, TYPE_BODY, text.text) / 2 + 2 * SPACE;
    screens_caption(app, vec2(canvas->size.x - 21 * SPACE - half_width, 9.5 * SPACE), TYPE_BODY, text.text);
}

static void draw_briefing(App *app) {
    Canvas *canvas = &app->canvas;
    const StageHeading *heading = &app->session.stage->heading;
    const bool lesson = app->programme.fixture.kind == FIXTURE_LESSON;

    // A tourist plays alone, which a stage's own words may not describe.
    const bool touring = app->programme.fixture.kind == FIXTURE_TOUR;
    const double seconds = match_seconds(app->session.match),
                 stay = lesson ? 2 * BRIEFING_SECONDS : BRIEFING_SECONDS;
    if (seconds > stay || !*heading->about.text || !(lesson || app->programme.fixture.kind >= FIXTURE_DAILY))
        return;
    Rect box = rect(canvas->size.x / 2 - 33 * SPACE, 12 * SPACE, 66 * SPACE, 14.5 * SPACE);
    canvas->opacity = ramp(seconds, stay, stay - 0.5);
    hud_panel(canvas, box);
    box = rect_inset(box, 1.25 * SPACE);
    canvas_text(canvas, rect_cut_top(&box, 3.5 * SPACE), (TextStyle){TYPE_HEADING, ACCENT, ALIGN_CENTRE},
                tr(canvas, touring ? app->session.view->title : heading->name.text));
    canvas_paragraph(canvas, box, (TextStyle){.align = ALIGN_CENTRE},
                     tr(canvas, touring ? app->session.view->about : heading->about.text));
    canvas->opacity = 1;
}

static void draw_extras(App *app) {
    Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    const bool practice = session->match->setup.practice;
    if (session_can_hurry(session) && !session->hurrying &&
        (!practice || !controls_learnt(&app->input.controls, ACTION_HURRY)))
        screens_tip(app, ACTION_HURRY, tr(canvas, "Skip"));
    else if (practice)
        screens_tip(app, ACTION_PANEL, tr(canvas, "Set the wind"));
    session->play.coached =
        (practice || app->programme.fixture.kind == FIXTURE_LESSON) && app->programme.coach.count;
    if (session->play.coached)
        draw_coach(app, rect(canvas->size.x - MARGIN - COACH_WIDTH, 31.5 * SPACE, COACH_WIDTH, 17 * SPACE));
    draw_pace(app);
    if (!session_can_hurry(session)) draw_briefing(app); // it would hide where a shot lands
}

static void play_frame(App *app) {
    Session *session = &app->session;
    Controls *controls = &app->input.controls;
    draw_extras(app);
    if (controls_presses(controls, ACTION_HURRY) && session->could_hurry && session_can_hurry(session)) {
        session->hurrying = true;
        controls_consume(controls, app->input.pressed, MAX_TAP_SECONDS);
    }
    session->could_hurry = session_can_hurry(session);
    if (controls_presses(controls, ACTION_PREVIEW))
        session->play.preview = (Preview)wrap_int((int)session->play.preview - 1, PREVIEW_COUNT);
    if (controls_presses(controls, ACTION_PAUSE) || app->input.interrupted)
        app_go(app, &PAUSE_SCREEN);
    else if (controls_presses(controls, ACTION_RETRY) && app->programme.fixture.kind != FIXTURE_TOUR)
        programme_retry(app, session->match->setup.practice);
    else if (controls_presses(controls, ACTION_PANEL) && session->match->setup.practice)
        app_go(app, &PANEL_SCREEN);
    else if (session->seconds_over > RESULTS_DELAY)
        app_go(app, &RESULTS_SCREEN);
}

const Screen PLAY_SCREEN = {.live = true, .steers = true, .hud = true, .frame = play_frame};

// The match runs on, so the flags and the preview answer each turn of a dial.
static void panel_frame(App *app) {
    Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    Rect list = screens_side_panel(app, screens_dials(app, NULL, 0, true) + 2);
    screens_dials(app, &list, 0, true);
    int speed = USUAL_SPEED;
    while (speed > 1 && VIEWING_SPEEDS[speed] > session->speed) speed--;
    screens_speed_stepper(app, screens_row(&list, 0), &speed, 1, USUAL_SPEED);
    session->speed = VIEWING_SPEEDS[speed];
    Rect buttons = screens_row(&list, 0);
    const bool done = menu_button(&app->menu, rect_cut_right(&buttons, 13 * SPACE), tr(canvas, "Done")) ||
                      menu_back(&app->menu) || input_is_shortcut_pressed(&app->input, ACTION_PANEL);
    rect_cut_right(&buttons, SPACE);
    if (menu_button(&app->menu, buttons, tr(canvas, "Same wind again")))
        programme_retry(app, true);
    else if (done || app->input.interrupted)
        app_go(app, done ? &PLAY_SCREEN : &PAUSE_SCREEN);
}

const Screen PANEL_SCREEN = {.live = true, .hud = true, .frame = panel_frame};
