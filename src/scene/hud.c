#include "scene/hud.h"

static const double BANNER_SECONDS = 1.7, HINT_HEIGHT = 5.5 * SPACE;
static const double INCH = 0.0254, YARD = 0.9144, MILE_PER_HOUR = 0.44704;

void hud_panel(Canvas *canvas, Rect box) { canvas_box(canvas, box, CORNER, PANEL); }

void scoreboard_update(Scoreboard *board, const Play *play, double seconds) {
    const Standing standing = match_standing(play->match);
    for (int seat = 0; seat < play->match->setup.seat_count; seat++) {
        const double gap = fabs(standing.scores[seat] - board->shown[seat]);
        board->shown[seat] = approach(board->shown[seat], standing.scores[seat], (12 + 6 * gap) * seconds);
    }
}

double hud_scores(Canvas *canvas, const Play *play, const Scoreboard *board, int active) {
    const int count = play->match->setup.seat_count;
    const Standing standing = match_standing(play->match);
    const double height = count > 4 ? 3.25 * SPACE : 4.5 * SPACE;
    double width = HUD_SCORES_WIDTH;
    for (int seat = 0; seat < count; seat++) {
        const double score_width =
            canvas_text_width(canvas, TYPE_HEADING, line_of("%.0f", board->shown[seat]).text);
        width = greater(width, canvas_text_width(canvas, TYPE_BODY, play->players[seat].name.text) +
                                   score_width + 8 * SPACE);
    }
    const Rect panel = rect(MARGIN, MARGIN, width, count * height + 1.5 * SPACE);
    hud_panel(canvas, panel);
    Rect rows = rect_inset(panel, 0.75 * SPACE);
    for (int seat = 0; seat < count; seat++) {
        const Player *player = &play->players[seat];
        const bool marked = seat == active && count > 1;
        Rect row = rect_cut_top(&rows, height);
        if (marked) canvas_box(canvas, row, CORNER - SPACE / 2, RAISED);
        const Vec2 mark = rect_centre(rect_cut_left(&row, 4 * SPACE));
        if (marked)
            canvas_pointer(canvas, mark, 1.3 * SPACE, PI / 2, player->color);
        else
            canvas_disc(canvas, mark, 0.8 * SPACE, player->color);
        const Line score = line_of("%.0f", board->shown[seat]);
        const bool rising = standing.scores[seat] > board->shown[seat] + 0.5;
        const TextStyle style = {count > 4 ? TYPE_BODY : TYPE_HEADING, rising ? ACCENT : PAPER, ALIGN_RIGHT};
        rect_cut_right(&row, SPACE);
        canvas_text(canvas,
                    rect_cut_right(&row, canvas_text_width(canvas, style.size, score.text) + SPACE / 2),
                    style, score.text);
        canvas_text(canvas, row,
                    (TextStyle){.color = marked || active == NO_SEAT || count == 1 ? PAPER : MUTED},
                    player->name.text);
    }
    return panel.y + panel.height;
}

static void pill(Canvas *canvas, double middle_y, double most_width, const char *text, Color back,
                 Color front) {
    const double width = lesser(most_width, canvas_text_width(canvas, TYPE_BODY, text) + 4 * SPACE);
    const Rect box = rect_about(vec2(canvas->size.x / 2, middle_y), width, 4.5 * SPACE);
    canvas_box(canvas, box, box.height, back);
    canvas_text(canvas, rect_inset(box, SPACE), (TextStyle){.color = front, .align = ALIGN_CENTRE}, text);
}

void hud_status(Canvas *canvas, const char *text) {
    pill(canvas, MARGIN + 2.25 * SPACE, 88 * SPACE, text, PANEL, PAPER);
}

void hud_lesson(Canvas *canvas, const char *text) {
    pill(canvas, canvas->size.y - MARGIN - HINT_HEIGHT - 3.25 * SPACE, canvas->size.x - 76 * SPACE, text,
         color_fade(PAPER, 0.95), INK);
}

void hud_wind(Canvas *canvas, const Play *play, Vec3 wind) {
    static const char *const SIDES[] = {"Tail wind", "From the left", "Head wind", "From the right"};
    Rect panel = rect(canvas->size.x - MARGIN - 18 * SPACE, MARGIN, 18 * SPACE, 19.5 * SPACE);
    hud_panel(canvas, panel);
    rect_cut_bottom(&panel, SPACE);
    const double speed = vec3_length(vec3_flat(wind)), radius = 5.25 * SPACE;
    const double towards =
        wrap_angle(vec3_bearing(wind) - vec3_bearing(vec3_sub(play->camera.target, play->camera.eye)));
    const bool calm = speed < 0.05;
    const char *side = calm ? "Still air" : SIDES[wrap_int((int)lround(towards / (PI / 2)), 4)];
    const Rect foot = rect_cut_bottom(&panel, 3 * SPACE);
    canvas_text(canvas, rect_about(rect_centre(foot), foot.width - SPACE, foot.height),
                (TextStyle){.color = MUTED, .align = ALIGN_CENTRE}, tr(canvas, side));
    canvas_text(canvas, rect_cut_bottom(&panel, 4 * SPACE), (TextStyle){TYPE_HEADING, .align = ALIGN_CENTRE},
                say_speed(canvas, play, speed).text);
    const Vec2 centre = vec2_add(rect_centre(panel), vec2(0, SPACE / 2));
    for (int i = 0; i < 12; i++) {
        const Vec2 out = vec2_polar(TAU * i / 12, radius);
        canvas_line(canvas, vec2_moved(centre, out, i % 3 ? 0.88 : 0.78), vec2_moved(centre, out, 0.97), 1.5,
                    MUTED);
    }
    const Color color = color_mix(color_mix(GOOD, ACCENT, ramp(speed, 1, 4)), BAD, ramp(speed, 6, 11));
    const Vec2 reach = vec2_polar(towards - PI / 2, radius * lerp(0.4, 0.8, ramp(speed, 0, 6)));
    if (calm) {
        canvas_disc(canvas, centre, SPACE / 2, color);
        return;
    }
    canvas_line(canvas, vec2_moved(centre, reach, -1), vec2_moved(centre, reach, 0.4), 6, color);
    canvas_pointer(canvas, vec2_moved(centre, reach, 0.5), 2.1 * SPACE, towards, color);
}

double hud_key_width(Canvas *canvas, const char *name) {
    return greater(3.5 * SPACE, canvas_text_width(canvas, TYPE_BODY, tr(canvas, name)) + 2 * SPACE);
}

double hud_key(Canvas *canvas, Vec2 at, const char *name) {
    const Rect cap = rect(at.x, at.y - 1.75 * SPACE, hud_key_width(canvas, name), 3.5 * SPACE);
    canvas_graded_box(canvas, cap, 0.75 * SPACE, PAPER, color_mix(PAPER, MUTED, 0.6));
    canvas_text(canvas, cap, (TextStyle){.color = INK, .align = ALIGN_CENTRE}, tr(canvas, name));
    return cap.width;
}

static void hint(Canvas *canvas, const Line keys[], int count, const char *text) {
    double width = canvas_text_width(canvas, TYPE_BODY, text) + 3.5 * SPACE;
    for (int i = 0; i < count; i++) width += hud_key_width(canvas, keys[i].text) + SPACE / 2;
    Rect box =
        rect_about(vec2(canvas->size.x / 2, canvas->size.y - MARGIN - HINT_HEIGHT / 2), width, HINT_HEIGHT);
    hud_panel(canvas, box);
    rect_cut_left(&box, SPACE);
    for (int i = 0; i < count; i++)
        rect_cut_left(&box, hud_key(canvas, vec2(box.x, rect_centre(box).y), keys[i].text) + SPACE / 2);
    rect_cut_left(&box, 0.75 * SPACE);
    canvas_text(canvas, box, (TextStyle){0}, text);
}

void hud_hint(Canvas *canvas, const Play *play, int action, int other_action, const char *text) {
    const Line keys[2] = {controls_prompt(play->controls, action),
                          controls_prompt(play->controls, greater_int(other_action, 0))};
    hint(canvas, keys, other_action < 0 ? 1 : 2, text);
}

void hud_hint_for(Canvas *canvas, const char *control, const char *text) {
    hint(canvas, (Line[]){line_of("%s", control)}, 1, text);
}

void hud_meter(Canvas *canvas, Rect box, double share, Color color) {
    canvas_box(canvas, box, box.height, RAISED);
    box.width *= clamp(share, 0, 1);
    canvas_box(canvas, box, box.height, color);
}

void hud_reading(Canvas *canvas, Rect box, const char *label, const char *value) {
    canvas_text(canvas, rect_cut_right(&box, canvas_text_width(canvas, TYPE_BODY, value) + SPACE / 2),
                (TextStyle){.align = ALIGN_RIGHT}, value);
    canvas_text(canvas, box, (TextStyle){.color = MUTED}, label);
}

double hud_spring(double age_seconds) { return 0.7 * exp(-10 * age_seconds) * cos(17 * age_seconds); }

void banner_show(Banner *banner, const char *words, const char *small_words, Color color) {
    *banner =
        (Banner){line_of("%s", words), line_of("%s", small_words ? small_words : ""), color, BANNER_SECONDS};
}

void banner_update(Banner *banner, double seconds) {
    banner->seconds_left = greater(0, banner->seconds_left - seconds);
}

void hud_banner(Canvas *canvas, const Banner *banner) {
    if (banner->seconds_left == 0) return;
    const double age = BANNER_SECONDS - banner->seconds_left, opacity = canvas->opacity;
    const Vec2 at = {canvas->size.x / 2, (15 - 2 * ramp(banner->seconds_left, 0.3, 0)) * SPACE};
    canvas->opacity *= ramp(age, 0, 0.06) * ramp(banner->seconds_left, 0, 0.3);
    canvas_label(canvas, at, (TextStyle){TYPE_DISPLAY, banner->color, ALIGN_CENTRE, true, hud_spring(age)},
                 tr(canvas, banner->words.text));
    canvas_label(canvas, vec2(at.x, at.y + 5.5 * SPACE), (TextStyle){TYPE_HEADING, PAPER, ALIGN_CENTRE, true},
                 tr(canvas, banner->small_words.text));
    canvas->opacity = opacity;
}

Vec2 plot_place(const Plot *plot, Vec3 point) {
    const Vec3 offset = vec3_sub(point, plot->origin);
    return vec2(plot->box.x + plot->box.width * ramp(vec3_dot(offset, plot->along), plot->distance.low,
                                                     plot->distance.high),
                plot->box.y + plot->box.height * ramp(offset.y, plot->height.high, plot->height.low));
}

void hud_plot_path(Canvas *canvas, const Plot *plot, const Vec3 points[], int count, double width,
                   Color color) {
    enum { MOST = 32 };
    Vec2 places[MOST];
    const int shown = lesser_int(count, MOST);
    for (int i = 0; i < shown && shown > 1; i++)
        places[i] = plot_place(plot, points[i * (count - 1) / (shown - 1)]);
    canvas_path(canvas, places, shown, width, color);
}

Line say_length(const Canvas *canvas, const Play *play, double metres) {
    const double large = play->imperial ? metres / YARD : metres;
    const int decimals = fabs(large) < 9.95;
    if (fabs(metres) < 0.995)
        return play->imperial ? say(canvas, "%.0f in", metres / INCH) : say(canvas, "%.0f cm", 100 * metres);
    return play->imperial ? say(canvas, "%.*f yd", decimals, large) : say(canvas, "%.*f m", decimals, large);
}

Line say_speed(const Canvas *canvas, const Play *play, double metres_per_second) {
    return play->imperial ? say(canvas, "%.1f mph", metres_per_second / MILE_PER_HOUR)
                          : say(canvas, "%.1f m/s", metres_per_second);
}

Line say_road_speed(const Canvas *canvas, const Play *play, double metres_per_second) {
    return play->imperial ? say(canvas, "%.0f mph", metres_per_second / MILE_PER_HOUR)
                          : say(canvas, "%.0f km/h", 3.6 * metres_per_second);
}
