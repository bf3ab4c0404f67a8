#include "modes/skeeball/view/booth.h"
#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/targets.h"

enum { MOST_CHIPS = 9 };

// One chip for each ball, with what it scored. A long frame shows the nine balls in hand.
static void draw_card(Canvas *canvas, const Alley *alley, const Roller *roller, Rect row, bool marks_next) {
    const int count = lesser_int(alley->balls, MOST_CHIPS);
    const int first = clamp_int(roller->rolled - count + 1, 0, alley->balls - count);
    for (int i = 0; i < count; i++) {
        const int ball = first + i, outcome = ball < roller->rolled ? roller->outcomes[ball] : 0;
        const Rect chip = rect_column(row, i, MOST_CHIPS, SPACE / 4);
        const double round = lesser(chip.width, chip.height) / 2;
        canvas_box(canvas, chip, round,
                   outcome ? skee_targets_color(alley, outcome - 1) : color_fade(RAISED, 0.8));
        if (ball == roller->rolled && marks_next) canvas_outline(canvas, chip, round, 2, PAPER);
        if (ball < roller->rolled)
            canvas_label(canvas, rect_centre(chip),
                         (TextStyle){.color = outcome ? INK : MUTED, .align = ALIGN_CENTRE},
                         line_of("%d", outcome_value(alley, outcome)).text);
    }
}

static void draw_side_view(Canvas *canvas, const Booth *booth, const Play *play, Rect box) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Runway *runway = &alley->playfield.runway;
    const Vec3 board[] = {alley->face.at, alley_point(alley, vec2(cabinet_target_length(alley), 0), 0)};
    const double floor = lesser(runway->start.y, board[0].y) - 0.03;
    const Plot plot = {box, .along = {1, 0, 0}, .distance = {-0.1, board[1].x + 0.1},
                       .height = {floor, greater(board[1].y, runway->lip.y) + 0.45}};
    const Vec3 lane[] = {{0, runway_height(runway, 0), 0},
                         {runway->bend.x, runway->bend.y, 0},
                         {runway->kicker.x, runway->kicker.y, 0},
                         {runway->lip.x, runway->lip.y, 0}};
    hud_plot_path(canvas, &plot, lane, COUNT(lane), 3, MUTED);
    hud_plot_path(canvas, &plot, board, COUNT(board), 3, MUTED);
    for (int i = 0; i < alley->hole_count; i++)
        canvas_disc(canvas, plot_place(&plot, alley_mouth(alley, i, 0)), 3.5, skee_targets_color(alley, i));
    const Trace *trail = &booth->guide.lessons[game->seat].trail, *preview = &booth->guide.preview;
    const int flown = game->phase == SKEE_ROLLING ? lesser_int(trail->count, game->roll.ticks) : trail->count;
    hud_plot_path(canvas, &plot, trail->points, flown, 1.5, color_fade(ACCENT, 0.7));
    hud_plot_path(canvas, &plot, preview->points, preview->count, 2, PAPER);
    if (game->phase <= SKEE_ROLLING)
        canvas_disc(canvas, plot_place(&plot, balls_position(play)), 4, play->players[game->seat].color);
}

static void draw_corner(Canvas *canvas, const Booth *booth, const Play *play) {
    const Skeeball *game = play->match->state;
    const Roller *roller = &game->rollers[game->seat];
    Rect box = rect(canvas->size.x - MARGIN - 38 * SPACE, 0, 38 * SPACE, canvas->size.y - MARGIN);
    draw_card(canvas, play->stage->data, roller, rect_cut_bottom(&box, 4 * SPACE),
              game->phase <= SKEE_ROLLING);
    rect_cut_bottom(&box, SPACE);
    Rect row = rect_cut_bottom(&box, 7 * SPACE);
    const Rect plot = rect_cut_right(&row, 23 * SPACE);
    canvas_box(canvas, plot, CORNER, color_fade(INK, 0.6));
    draw_side_view(canvas, booth, play, rect_inset(plot, SPACE));
    if (!roller->tickets) return;
    rect_cut_right(&row, SPACE);
    canvas_text(canvas, rect_cut_bottom(&row, 3 * SPACE), (TextStyle){.align = ALIGN_RIGHT, .shadow = true},
                tr(canvas, "Tickets"));
    canvas_text(canvas, row, (TextStyle){TYPE_HEADING, ACCENT, ALIGN_RIGHT, true},
                line_of("%d", roller->tickets).text);
}

// As it blows on the lane, wherever the camera stands.
static void draw_wind(Canvas *canvas, const Play *play) {
    const Skeeball *game = play->match->state;
    Play down_the_lane = *play;
    down_the_lane.camera.target = vec3_add(play->camera.eye, vec3(1, 0, 0));
    hud_wind(canvas, &down_the_lane,
             skeeball_wind_reading(game, play->stage->data, skeeball_seconds(game)).mean);
}

static void draw_callout(Canvas *canvas, const Callout *callout, const Play *play) {
    const Alley *alley = play->stage->data;
    const double age = CALLOUT_SECONDS - callout->seconds_left, opacity = canvas->opacity;
    Vec2 at;
    if (callout->seconds_left == 0 || !camera_project(&play->camera, canvas->size, callout->at, &at)) return;
    at.x = clamp(at.x + (callout->fate == FATE_HOLED ? copysign(23 * SPACE, callout->at.z + 0.05) : 0),
                 36 * SPACE, canvas->size.x - 36 * SPACE);
    at.y = clamp(at.y, 24 * SPACE, canvas->size.y - 22 * SPACE) - 4 * SPACE * ease_share(8, age);
    canvas->opacity *= ramp(age, 0, 0.06) * ramp(callout->seconds_left, 0, 0.2);
    TextStyle style = {TYPE_HEADING, PAPER, ALIGN_CENTRE, true, play->reduced_motion ? 0 : hud_spring(age)};
    if (callout->fate == FATE_HOLED) {
        const int value = alley->holes[callout->hole].value;
        if (callout->streak > 1)
            canvas_label(canvas, vec2(at.x, at.y + 7.5 * SPACE), style,
                         say(canvas, "%d in a row", callout->streak).text);
        style.size = value >= alley->streak_value ? TYPE_LOGO : TYPE_DISPLAY;
        style.color = color_lighter(skee_targets_color(alley, callout->hole), 0.25);
        canvas_label(canvas, at, style, line_of("+%d", value).text);
    } else {
        canvas_label(canvas, at, style,
                     callout->fate == FATE_LOST ? tr(canvas, "No score") : tr(canvas, "Roll again"));
    }
    canvas->opacity = opacity;
}

void booth_hud(void *view, const Play *play, Canvas *canvas) {
    const Booth *booth = view;
    const Skeeball *game = play->match->state;
    booth_marks(booth, play, canvas);
    hud_scores(canvas, play, &booth->lamps.scores, game->seat);
    if (game->weather.speed > 0 || game->setup.practice) draw_wind(canvas, play);
    draw_corner(canvas, booth, play);
    if (skee_advice_is_shown(play)) skee_advice_hud(&booth->adviser, play, canvas);
    booth_gauges(booth, play, canvas);
    booth_tutor(booth, play, canvas);
    draw_callout(canvas, &booth->callout, play);
}

void booth_summary(void *view, const Play *play, Canvas *canvas, Rect box) {
    const Skeeball *game = play->match->state;
    const Alley *alley = play->stage->data;
    const double height = 5 * SPACE;
    rect_cut_top(&box, (box.height - game->setup.seat_count * (height + SPACE)) / 2);
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        Rect row = rect_cut_top(&box, height);
        rect_cut_top(&box, SPACE);
        canvas_text(canvas, rect_cut_left(&row, 18 * SPACE), (TextStyle){.color = play->players[seat].color},
                    play->players[seat].name.text);
        draw_card(canvas, alley, &game->rollers[seat], row, false);
    }
}
