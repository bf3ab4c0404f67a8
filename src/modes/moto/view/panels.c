// The clock and the course, the combo, the plan, the plots of practice, and the results.
#include "modes/moto/view/view.h"

static const double AWARD_SECONDS = 2.6, LINE_HEIGHT = 3.25 * SPACE;

static void draw_clock(const MotoView *view, const Play *play, Canvas *canvas) {
    static const double WARNING_SECONDS = 30;
    const Moto *moto = moto_of(play);
    const Course *course = course_of(play);
    const double left = moto_seconds_left(moto, course);
    const double ridden =
        greater_int(0, moto->ticks - moto->start_tick - followed_rider(view, play)->done_ticks) *
        TICK_SECONDS;
    const bool counts_down =
        !moto->setup.practice &&
        (course->free_ride || (left < WARNING_SECONDS && !followed_rider(view, play)->done));
    Rect panel = rect(canvas->size.x / 2 - 22 * SPACE, MARGIN, 44 * SPACE, 4.5 * SPACE);
    canvas_box(canvas, panel, panel.height, PANEL);
    rect_cut_left(&panel, 2 * SPACE);
    canvas_text(canvas, rect_cut_left(&panel, 12 * SPACE),
                (TextStyle){.color = counts_down && left < 10 ? ACCENT : PAPER},
                counts_down ? say(canvas, "%.1f s left", left).text : say(canvas, "%.1f s", ridden).text);
    const Rect bar = rect(panel.x, rect_centre(panel).y - SPACE / 2, panel.width - 2.5 * SPACE, SPACE);
    const double y = rect_centre(bar).y;
    hud_meter(canvas, bar, course->free_ride ? left / course->seconds : 0, ACCENT);
    if (course->free_ride) return;
    for (int i = 0; i < course->jump_count; i++)
        canvas_pointer(canvas, vec2(bar.x + bar.width * course->jumps[i].lip_metres / course->finish, y), 5,
                       0, MUTED);
    for (int seat = moto->setup.seat_count - 1; seat >= 0; seat--)
        canvas_disc(canvas, vec2(bar.x + bar.width * ramp(moto->riders[seat].metres, 0, course->finish), y),
                    seat == view->seat ? 8 : 6, play->players[seat].color);
}

static void draw_award(Canvas *canvas, const Award *award, Vec2 top_right) {
    if (!award->label || award->age > AWARD_SECONDS) return;
    const char *label = tr(canvas, award->label);
    const Line text = award->points ? line_of("%s +%d", label, award->points) : line_of("%s", label);
    const double width = canvas_text_width(canvas, TYPE_BODY, text.text) + 3 * SPACE,
                 opacity = canvas->opacity;
    const Rect pill =
        rect(top_right.x - width - 6 * SPACE * exp(-14 * award->age), top_right.y, width, 4 * SPACE);
    canvas->opacity *= ramp(award->age, AWARD_SECONDS, AWARD_SECONDS - 0.4);
    canvas_box(canvas, pill, pill.height, award->points ? ACCENT : PANEL);
    canvas_text(canvas, pill, (TextStyle){.color = award->points ? INK : PAPER, .align = ALIGN_CENTRE},
                text.text);
    canvas->opacity = opacity;
}

static void draw_combo(const MotoView *view, const Play *play, Canvas *canvas) {
    const Repertoire *repertoire = &followed_rider(view, play)->repertoire;
    Rect panel = rect(canvas->size.x - MARGIN - 18 * SPACE, MARGIN + 22 * SPACE, 18 * SPACE, 7.5 * SPACE);
    if (repertoire->combo) {
        hud_panel(canvas, panel);
        Rect inside = rect_inset(panel, SPACE);
        hud_meter(canvas, rect_cut_bottom(&inside, SPACE), repertoire->combo_seconds / STUNT_COMBO_SECONDS,
                  ACCENT);
        canvas_text(canvas, inside, (TextStyle){.color = ACCENT, .align = ALIGN_CENTRE},
                    say(canvas, "Combo ×%g", stunts_combo_multiplier(repertoire->combo)).text);
    }
    const double right = panel.x + panel.width - (play->coached ? COACH_WIDTH + SPACE : 0);
    for (int i = 0; i < MOST_AWARDS; i++)
        draw_award(canvas, &view->awards[i], vec2(right, panel.y + (8.5 + 4.5 * i) * SPACE));
}

static void draw_tick(Canvas *canvas, Vec2 at, Color color) {
    const Vec2 stroke[] = {{at.x - 6, at.y}, {at.x - 2, at.y + 5}, {at.x + 6, at.y - 5}};
    canvas_path(canvas, stroke, COUNT(stroke), 3, color);
}

// The next few stunts of the plan, each with its distance.
static void draw_plan(const MotoView *view, const Play *play, Canvas *canvas) {
    enum { SHOWN = 2 };
    const Course *course = course_of(play);
    const Rider *rider = followed_rider(view, play);
    Stunt next;
    const Site *first = moto_next_stunt(view, play, &next), *sites[SHOWN];
    int count = 0;
    for (const Site *site = first; site && site < course->sites + course->site_count && count < SHOWN; site++)
        if (view->plan.at_site[site - course->sites].stunt != NO_STUNT) sites[count++] = site;
    if (!count) return;
    const double height = (count + 1) * LINE_HEIGHT + 2 * SPACE;
    const Rect panel = rect(MARGIN, canvas->size.y - MARGIN - height, 24 * SPACE, height);
    hud_panel(canvas, panel);
    Rect rows = rect(panel.x + 1.5 * SPACE, panel.y + SPACE, panel.width - 3 * SPACE, height);
    canvas_text(canvas, rect_cut_top(&rows, LINE_HEIGHT), (TextStyle){.color = MUTED},
                tr(canvas, "The plan"));
    for (int i = 0; i < count; i++) {
        const Site *site = sites[i];
        const double to_go = view->plan.at_site[site - course->sites].start_metres - rider->metres;
        const Rect row = rect_cut_top(&rows, LINE_HEIGHT);
        canvas_text(canvas, row, (TextStyle){.color = i ? PAPER : ACCENT},
                    tr(canvas, STUNTS[view->plan.at_site[site - course->sites].stunt].name));
        canvas_text(canvas, row, (TextStyle){.color = i ? MUTED : ACCENT, .align = ALIGN_RIGHT},
                    to_go < 10 ? tr(canvas, "Now") : say_length(canvas, play, to_go).text);
    }
}

static void draw_trace(Canvas *canvas, Rect box, const double samples[], double most, Color color) {
    Vec2 points[TRACE_SAMPLES];
    for (int i = 0; i < TRACE_SAMPLES; i++)
        points[i] = vec2(box.x + box.width * i / (TRACE_SAMPLES - 1),
                         box.y + box.height * ramp(samples[i], most, -most));
    canvas_path(canvas, points, TRACE_SAMPLES, 2, color);
}

static Rect begin_plot(Canvas *canvas, Rect *rows, const char *label, const char *value) {
    hud_reading(canvas, rect_cut_top(rows, LINE_HEIGHT), label, value);
    const Rect box = rect_cut_top(rows, 8 * SPACE);
    canvas_box(canvas, box, SPACE / 2, RAISED);
    canvas_line(canvas, vec2(box.x, rect_centre(box).y), vec2(box.x + box.width, rect_centre(box).y), 1, INK);
    return box;
}

static void draw_traces(const Traces *traces, Canvas *canvas) {
    static const double MOST_TORQUE = 150;
    const Rect panel = rect(MARGIN, canvas->size.y - MARGIN - 25 * SPACE, 31 * SPACE, 25 * SPACE);
    hud_panel(canvas, panel);
    Rect rows = rect_inset(panel, SPACE);
    const Rect lean = begin_plot(canvas, &rows, tr(canvas, "Lean, and as asked"),
                                 say(canvas, "%.0f°", fabs(traces->lean[TRACE_SAMPLES - 1]) / DEGREE).text);
    draw_trace(canvas, lean, traces->lean_wanted, MISHAP_LEAN_RAD, MUTED);
    draw_trace(canvas, lean, traces->lean, MISHAP_LEAN_RAD, ACCENT);
    const Rect torque = begin_plot(canvas, &rows, tr(canvas, "Steering torque"),
                                   say(canvas, "%.0f N m", fabs(traces->torque[TRACE_SAMPLES - 1])).text);
    draw_trace(canvas, torque, traces->torque, MOST_TORQUE, GOOD);
}

void moto_hud_panels(const MotoView *view, const Play *play, Canvas *canvas) {
    draw_clock(view, play, canvas);
    draw_combo(view, play, canvas);
    if (moto_of(play)->setup.practice)
        draw_traces(&view->traces, canvas);
    else if (!followed_rider(view, play)->done)
        draw_plan(view, play, canvas);
}

// A card for each stunt, ticked if it was landed.
void moto_hud_summary(void *memory, const Play *play, Canvas *canvas, Rect box) {
    enum { COLUMNS = 4 };
    const Rider *rider = followed_rider(memory, play);
    const double height = lesser(box.height / 2 - SPACE, 8 * SPACE);
    for (int i = 0; i <= STUNT_COUNT; i++) {
        const int row = i / COLUMNS, landed = i < STUNT_COUNT ? rider->repertoire.landed[i] : 0;
        Rect card = rect_column(rect(box.x, box.y + row * (height + SPACE), box.width, height), i % COLUMNS,
                                COLUMNS, SPACE);
        canvas_box(canvas, card, CORNER, RAISED);
        if (landed) draw_tick(canvas, vec2(card.x + card.width - 2.5 * SPACE, card.y + 2.5 * SPACE), GOOD);
        card = rect(card.x + 1.5 * SPACE, card.y + SPACE, card.width - 3 * SPACE, card.height - 2 * SPACE);
        canvas_text(canvas, rect_cut_top(&card, card.height / 2),
                    (TextStyle){.color = landed || i == STUNT_COUNT ? PAPER : MUTED},
                    tr(canvas, i < STUNT_COUNT ? STUNTS[i].name : "Gates and time"));
        const Line detail = i == STUNT_COUNT ? say(canvas, "%d points", rider->course_points)
                            : landed         ? say(canvas, "Landed ×%d", landed)
                                             : say(canvas, "Worth %d", STUNTS[i].points);
        canvas_text(canvas, card, (TextStyle){.color = landed ? GOOD : MUTED}, detail.text);
    }
}
