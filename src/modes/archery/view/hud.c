// Archery's HUD: the state of the contest, the bow's numbers, hints, and the line that explains each shot.
#include "modes/archery/view/view.h"

static Line status(const Play *play, const Canvas *canvas) {
    const Archery *archery = archery_of(play);
    const Range *range = range_of(play);
    const Line distance = say_length(canvas, play, archery->distance);
    const int arrow = archer_of(play)->shot_count + (archery->phase <= PHASE_FLIGHT);
    if (archery->setup.practice)
        return range->mover_count ? say(canvas, "Practice") : say(canvas, "Practice  ·  %s", distance.text);
    if (range->contest == CONTEST_CLOCK)
        return say(canvas, "%.0f seconds left", ceil(archery_seconds_left(archery, range)));
    if (archery_in_shoot_off(archery, range)) return say(canvas, "Shoot-off  ·  %s", distance.text);
    if (range->contest == CONTEST_SETS)
        return say(canvas, "Set %d, arrow %d of 3  ·  %s", archery->round / SET_ARROWS + 1,
                   archery->round % SET_ARROWS + 1, distance.text);
    return say(canvas, "Arrow %d of %d  ·  %s", lesser_int(arrow, range->arrows), range->arrows,
               distance.text);
}

static Line lesson_text(const Lesson *lesson, const Play *play, const Canvas *canvas) {
    const Vec2 offset = lesson->shot.offset;
    const Line across = say_length(canvas, play, fabs(offset.x)),
               along = say_length(canvas, play, fabs(offset.y));
    const Line side =
        offset.x < 0 ? say(canvas, "%s left", across.text) : say(canvas, "%s right", across.text);
    const Line height =
        lesson->flat
            ? (offset.y < 0 ? say(canvas, "%s short", along.text) : say(canvas, "%s long", along.text))
            : (offset.y < 0 ? say(canvas, "%s low", along.text) : say(canvas, "%s high", along.text));
    if (lesson->underdrawn)
        return say(canvas, "%s, %s. The bow was not fully drawn.", side.text, height.text);
    if (lesson->blocked) return say(canvas, "Something was in the way. Try a higher arc.");
    if (lesson->drift < 0.005) return say(canvas, "%s, %s.", side.text, height.text);
    return say(canvas, "%s, %s. The wind moved it %s.", side.text, height.text,
               say_length(canvas, play, lesson->drift).text);
}

static void draw_caption(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Archery *archery = archery_of(play);
    const ArcherBrain *brain = play->match->brains[archery->seat];
    if (play->shows_thinking && brain && brain->mind == MIND_SHOOTING) {
        const ShotPlan *plan = &brain->plan;
        hud_lesson(canvas, say(canvas, "Aims %.1f° up at %.0f%% power, and expects to miss by %s",
                               vec3_elevation(plan->aim.velocity) / DEGREE, 100 * plan->choice.draw,
                               say_length(canvas, play, plan->expected_miss).text)
                               .text);
    } else if (view->lesson.told && archery->phase != PHASE_FLIGHT &&
               (human_is_up(play) ? archery->stance.draw == 0 || archery->phase != PHASE_AIM
                                  : view->since_strike < 3)) {
        hud_lesson(canvas, lesson_text(&view->lesson, play, canvas).text);
    }
}

// Up to where it leaves the plot.
static void plot_path(Canvas *canvas, const Plot *plot, const Vec3 points[], int count, double width,
                      Color color) {
    while (count > 1 &&
           vec3_dot(vec3_sub(points[count - 2], plot->origin), plot->along) > plot->distance.high)
        count--;
    hud_plot_path(canvas, plot, points, count, width, color);
}

static void draw_side_plot(const ArcheryView *view, const Play *play, Canvas *canvas, Rect box) {
    enum { GROUND_POINTS = 24 };
    const Lane lane = shown_lane(play);
    const Archery *archery = archery_of(play);
    const bool aiming =
        archery->phase == PHASE_AIM && play->preview != PREVIEW_OFF && (human_is_up(play) || play->watching);
    const ArrowPath *path = play->preview == PREVIEW_FULL ? &view->foresight.true_path
                                                          : &view->foresight.still_path,
                    *trail = &view->trails[archery->seat];
    const Vec3 target = lane_target(&lane, view->foresight.target, lane.seconds).pose.at,
               offset = vec3_sub(target, lane.bow);
    Plot plot = {box,
                 lane.bow,
                 vec3_unit(vec3_flat(offset)),
                 {0, 1.1 * vec3_length(vec3_flat(offset))},
                 {lesser(0, offset.y) - 2.2, greater(0, offset.y) + 2}};
    const ArrowPath *tallest = aiming ? path : trail;
    for (int i = 0; i < tallest->count; i++)
        plot.height.high = greater(plot.height.high, 1.1 * (tallest->points[i].y - lane.bow.y));
    Vec3 ground[GROUND_POINTS];
    for (int i = 0; i < GROUND_POINTS; i++)
        ground[i] =
            terrain_under(&lane.range->terrain,
                          vec3_moved(lane.bow, plot.along, plot.distance.high * i / (GROUND_POINTS - 1)));
    hud_plot_path(canvas, &plot, ground, GROUND_POINTS, 3, 0x7FB857);
    for (const Obstacle *obstacle = lane.range->obstacles;
         obstacle < lane.range->obstacles + lane.range->obstacle_count; obstacle++) {
        const Vec3 from_bow = vec3_flat(vec3_sub(obstacle->crown.pose.at, lane.bow));
        const double along = vec3_dot(from_bow, plot.along),
                     aside = vec3_length(vec3_moved(from_bow, plot.along, -along));
        if (along > 0 && along < plot.distance.high &&
            aside < greater(obstacle->crown.half.x, obstacle->crown.half.z))
            canvas_line(
                canvas, plot_place(&plot, terrain_under(&lane.range->terrain, obstacle->crown.pose.at)),
                plot_place(&plot, vec3_raised(obstacle->crown.pose.at, obstacle->crown.half.y)), 5, MUTED);
    }
    plot_path(canvas, &plot, trail->points, trail->count, 1.5,
              color_fade(play->players[archery->seat].color, 0.7));
    if (aiming)
        plot_path(canvas, &plot, path->points, play->preview == PREVIEW_SHORT ? path->count / 5 : path->count,
                  2.5, play->preview == PREVIEW_FULL ? GOOD : PAPER);
    canvas_disc(canvas, plot_place(&plot, target), 4, BAD);
    if (archery->phase == PHASE_FLIGHT)
        canvas_disc(canvas, plot_place(&plot, shown_arrow(play).position), 3.5, PAPER);
}

// With the solver's own figure after it, when that is asked for.
static void reading(Canvas *canvas, Rect *rows, const char *label, Line value, const Line *solved) {
    Rect row = rect_cut_top(rows, 2.75 * SPACE);
    if (solved)
        canvas_text(canvas, rect_cut_right(&row, 11 * SPACE),
                    (TextStyle){.color = ACCENT, .align = ALIGN_RIGHT}, solved->text);
    hud_reading(canvas, row, label, value.text);
}

static Line degrees(double rad) { return line_of("%.2f°", fabs(rad) < 0.005 * DEGREE ? 0 : rad / DEGREE); }

// A match shows the arc and the speed, and practice all the numbers.
static void draw_bow_panel(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Pointing pointing = aiming_shown(view, play);
    const BowKind bow = archer_of(play)->bow;
    const Aim *solution = &view->foresight.solution;
    const bool solved = view->shows_solver && solution->reachable;
    const double line = shown_lane(play).station->bearing_rad;
    const bool numbers = archery_of(play)->setup.practice;
    const double height = (numbers ? 21 : 11.5) * SPACE;
    Rect panel =
        rect(MARGIN, canvas->size.y - MARGIN - height, (view->shows_solver ? 35 : 29) * SPACE, height);
    const Line speed = say_speed(canvas, play, pointing.anchor * BOWS[bow].speed);
    hud_panel(canvas, panel);
    panel = rect_inset(panel, 1.25 * SPACE);
    const Rect title = rect_cut_top(&panel, 2.5 * SPACE);
    canvas_text(canvas, title, (TextStyle){.color = view->shows_solver && !solved ? BAD : PAPER},
                view->shows_solver && !solved ? tr(canvas, "Out of reach") : tr(canvas, BOW_NAMES[bow]));
    draw_side_plot(view, play, canvas,
                   rect_inset(rect_cut_top(&panel, (numbers ? 7.75 : 6.5) * SPACE), SPACE / 2));
    if (!numbers) {
        canvas_text(canvas, title, (TextStyle){.color = MUTED, .align = ALIGN_RIGHT}, speed.text);
        return;
    }
    const Line answers[] = {degrees(vec3_elevation(solution->velocity)),
                            degrees(wrap_angle(vec3_bearing(solution->velocity) - line)),
                            say_speed(canvas, play, vec3_length(solution->velocity))};
    reading(canvas, &panel, tr(canvas, "Elevation"), degrees(pointing.elevation),
            solved ? &answers[0] : NULL);
    reading(canvas, &panel, tr(canvas, "Bearing"), degrees(wrap_angle(pointing.bearing - line)),
            solved ? &answers[1] : NULL);
    reading(canvas, &panel, tr(canvas, "Speed"), speed, solved ? &answers[2] : NULL);
}

// For what a mouse does with a click of the breath's button.
static void hint_click(const Play *play, Canvas *canvas, int action, const char *text, const char *clicking) {
    const bool mouse = play->controls->device == DEVICE_MOUSE;
    hud_hint(canvas, play, mouse ? ACTION_STEADY : action, -1, mouse ? clicking : text);
}

static void hint_while_drawn(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Controls *controls = play->controls;
    const Stance *stance = &archery_of(play)->stance;
    const bool first_aim = view->arrows_shot < 1 && stance->draw == stance->anchor;
    const char *how = range_of(play)->mover_count ? tr(canvas, "Aim ahead of a target, then let go")
                      : archery_of(play)->weather.speed > 0
                          ? tr(canvas, "Aim into the wind, then let go")
                          : tr(canvas, "Let go when the sight is on the gold");
    if (first_aim && controls->device == DEVICE_MOUSE)
        hud_hint_for(canvas, "Mouse", how);
    else if (first_aim)
        hud_hint(canvas, play, ACTION_AIM_LEFT, ACTION_AIM_RIGHT, how);
    else if (view->arrows_shot < 1)
        hud_hint(canvas, play, ACTION_DRAW, -1, tr(canvas, "Keep holding until the ring is full"));
    else if (stance->held > 4 && !controls_learnt(controls, ACTION_LET_DOWN))
        hint_click(play, canvas, ACTION_LET_DOWN, tr(canvas, "Tired arms? Let down and start again"),
                   tr(canvas, "Tired arms? Click to let down"));
    else if (!controls_learnt(controls, ACTION_STEADY))
        hud_hint(canvas, play, ACTION_STEADY, -1, tr(canvas, "Hold your breath to steady the aim"));
}

static void draw_hint(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Archery *archery = archery_of(play);
    const Controls *controls = play->controls;
    int bows = 0;
    for (int bow = 0; bow < BOW_COUNT; bow++) bows += range_of(play)->bows[bow];
    if (!human_is_up(play) || archery->phase != PHASE_AIM) return;
    if (archery->stance.draw > 0)
        hint_while_drawn(view, play, canvas);
    else if (view->arrows_shot < 1 || view->lesson.underdrawn ||
             archery_is_before_clock_start(archery, range_of(play)))
        hud_hint(canvas, play, ACTION_DRAW, -1, tr(canvas, "Hold to draw the bow"));
    else if (view->aimed_rad < 0.002 && controls->device == DEVICE_MOUSE)
        hud_hint_for(canvas, "Mouse", tr(canvas, "Move to aim"));
    else if (view->aimed_rad < 0.002)
        hud_hint(canvas, play, ACTION_AIM_LEFT, ACTION_AIM_RIGHT, tr(canvas, "Aim"));
    else if (archery->setup.practice && !controls_learnt(controls, ACTION_SOLVER))
        hud_hint(canvas, play, ACTION_SOLVER, -1, tr(canvas, "Show the solver's aim"));
    else if (!view->has_zoomed && view->arrows_shot < 5)
        hint_click(play, canvas, ACTION_ZOOM, tr(canvas, "Zoom"), tr(canvas, "Click to zoom"));
    else if (bows > 1 && !controls_learnt(controls, ACTION_NEXT_BOW) && view->arrows_shot < 7)
        hud_hint(canvas, play, ACTION_NEXT_BOW, -1, tr(canvas, "Try another bow"));
    else if (!controls_learnt(controls, ACTION_LESS_POWER) && view->arrows_shot < 9)
        hud_hint(canvas, play, ACTION_LESS_POWER, ACTION_MORE_POWER, tr(canvas, "Set the power"));
}

void archery_hud(void *memory, const Play *play, Canvas *canvas) {
    const ArcheryView *view = memory;
    const Archery *archery = archery_of(play);
    const double side = 18 * SPACE;
    sight_draw(view, play, canvas);
    const double foot = hud_scores(canvas, play, &view->scoreboard, archery->seat);
    if (!archery->setup.practice) scorecard_strip(play, canvas, foot);
    hud_status(canvas, status(play, canvas).text);
    hud_wind(canvas, play, archery_wind_reading(archery, range_of(play)).mean);
    draw_bow_panel(view, play, canvas);
    sight_draw_face(view, play, canvas,
                    rect(canvas->size.x - MARGIN - side, canvas->size.y - MARGIN - side, side, side));
    draw_caption(view, play, canvas);
    draw_hint(view, play, canvas);
    hud_banner(canvas, &view->banner);
}
