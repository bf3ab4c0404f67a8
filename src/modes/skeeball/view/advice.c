#include "modes/skeeball/view/advice.h"

#include <string.h>

#include "modes/skeeball/ai.h"
#include "scene/hud.h"

// Moves of the ball in a frame.
enum { CHART_BUDGET = 1500, ADVICE_BUDGET = 1200, ESTIMATE_BUDGET = 1600 };
enum { SHADES = 12, COARSE_SHADES = 5, PAINTED = -1 };

static const double TURN_SECONDS = (ROLLER_RELEASE_TICK + 1) * TICK_SECONDS;

// Nobody sets the aim and the power more finely than this.
static const Slip FINEST_SCATTER = {0.3 * DEGREE, 0.008};

static const RollerBrain *brain_shown(const Play *play) {
    const Skeeball *game = play->match->state;
    return play->shows_thinking ? play->match->brains[game->seat] : NULL;
}

static bool is_advising(const Play *play) {
    const Skeeball *game = play->match->state;
    return game->setup.practice && play->players[game->seat].human;
}

bool skee_advice_is_shown(const Play *play) {
    return !play->backdrop && (brain_shown(play) || is_advising(play));
}

static Slip scatter_of(const Play *play) {
    const Skeeball *game = play->match->state;
    const Roller *roller = &game->rollers[game->seat];
    if (brain_shown(play)) return roller_ability(brain_shown(play)->level).deviation;
    if (roller->releases < ADVICE_LEAST_RELEASES) return roller_ability(LEVEL_CLUB).deviation;
    return (Slip){greater(roller->scatter.direction, FINEST_SCATTER.direction),
                  greater(roller->scatter.speed, FINEST_SCATTER.speed)};
}

static Throw throw_shown(const Play *play) {
    const Skeeball *game = play->match->state;
    return brain_shown(play) ? brain_shown(play)->plan.throw : game->hand.aim;
}

void skee_advice_react(Adviser *adviser, const Play *play, const Event *event) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (event->kind == SKEE_RELEASE) adviser->planning = false;
    if (event->kind == SKEE_TURN && (alley->playfield.top_speed > 0 || game->weather.gusts > 0))
        skee_chart_refresh(&adviser->charts[game->seat]);
}

// The advised hole is the one that contributes most to the throw's expected score.
static void set_advice(Adviser *adviser, const Conditions *conditions, const ThrowEstimate *estimate) {
    Plan *const advice = &adviser->advice;
    *advice = (Plan){estimate->throw, NO_BORE, estimate->chances};
    double best_contribution = 0;
    for (int hole = 0; hole < conditions->alley->hole_count; hole++) {
        const double contribution = conditions->alley->holes[hole].value * advice->chances.of[1 + hole];
        if (contribution > best_contribution) advice->hole = hole;
        best_contribution = greater(best_contribution, contribution);
    }
    adviser->advised = advice->hole != NO_BORE;
    skee_guide_trace(&adviser->advised_path, conditions, advice->throw);
}

static void advise(Adviser *adviser, const Play *play, const Conditions *conditions) {
    if (!adviser->planning) {
        skee_planner_begin(&adviser->planner, (Ability){scatter_of(play), LINE_STYLES, 0.6}, 1);
        adviser->advice_estimate = (ThrowEstimate){};
        adviser->aim_estimate = throw_estimate_create(throw_shown(play), scatter_of(play));
    }
    adviser->planning = true;
    if (adviser->planner.step != PLAN_READY &&
        skee_planner_work(&adviser->planner, conditions, ADVICE_BUDGET))
        adviser->advice_estimate = throw_estimate_create(
            skee_planner_best(&adviser->planner, conditions->alley).throw, scatter_of(play));
    if (throw_estimate_advance(&adviser->advice_estimate, conditions, ADVICE_BUDGET))
        set_advice(adviser, conditions, &adviser->advice_estimate);
}

static bool is_same_throw(Throw a, Throw b) {
    return a.stand == b.stand && a.direction == b.direction && a.speed == b.speed && a.spin == b.spin;
}

// An aim that is expected to score more than the advice replaces it, so the advice is never the worse of the
// two.
static void estimate_aim(Adviser *adviser, const Play *play, const Conditions *conditions) {
    const Alley *const alley = conditions->alley;
    ThrowEstimate *const estimate = &adviser->aim_estimate;
    const bool is_stale =
        !is_same_throw(estimate->throw, throw_shown(play)) || alley->playfield.top_speed > 0;
    if (is_stale && estimate->remaining_trial_count == 0)
        *estimate = throw_estimate_create(throw_shown(play), scatter_of(play));
    if (throw_estimate_advance(estimate, conditions,
                               play->quality == QUALITY_LOW ? ESTIMATE_BUDGET / 2 : ESTIMATE_BUDGET))
        adviser->aim_score = skee_get_expected_score(alley, &estimate->chances);
    if (is_advising(play) && adviser->advised && estimate->remaining_trial_count == 0 &&
        adviser->aim_score > skee_get_expected_score(alley, &adviser->advice.chances))
        set_advice(adviser, conditions, estimate);
}

static void notice_dials(Adviser *adviser, const Weather *weather) {
    if (adviser->weather.speed == weather->speed && adviser->weather.from_deg == weather->from_deg) return;
    for (int seat = 0; seat < MAX_ROLLERS; seat++) skee_chart_refresh(&adviser->charts[seat]);
    adviser->planning = false;
    adviser->weather = *weather;
}

// An AI's map is of the wind that it believes in and the moment that it will throw. A person's is of the mean
// wind and, where the holes swing, of the moment that it should be finished.
static Conditions conditions_charted(Adviser *adviser, const Play *play) {
    const Skeeball *game = play->match->state;
    const RollerBrain *brain = brain_shown(play);
    const double waited = brain ? game->phase_ticks * TICK_SECONDS : 0;
    if (adviser->charts[game->seat].next == 0)
        adviser->chart_seconds = skeeball_seconds(game) + TURN_SECONDS - waited;
    const Wind steady = {.mean = skeeball_wind(game, play->stage->data).mean};
    return roll_conditions(play->stage->data, brain ? brain->wind : steady, adviser->chart_seconds);
}

void skee_advice_update(Adviser *adviser, const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (!skee_advice_is_shown(play) || (brain_shown(play) && game->phase != SKEE_AIMING)) return;
    Chart *chart = &adviser->charts[game->seat];
    notice_dials(adviser, &game->weather);
    if (game->phase == SKEE_AIMING) skee_chart_cover(chart, throw_shown(play));
    if (is_advising(play) && alley->playfield.top_speed > 0 && skee_chart_progress(chart) == 1)
        skee_chart_refresh(chart);
    const Conditions conditions = conditions_charted(adviser, play);
    skee_chart_work(chart, &conditions, play->quality == QUALITY_LOW ? CHART_BUDGET / 4 : CHART_BUDGET);
    skee_chart_blur(chart, alley, scatter_of(play));
    if (is_advising(play)) advise(adviser, play, &(Conditions){alley, conditions.ballistics, 0});
    if (!brain_shown(play) || brain_shown(play)->learned) estimate_aim(adviser, play, &conditions);
}

// Dots along the advised line. Among swinging holes no line stays good.
void skee_advice_draw(const Adviser *adviser, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (!is_advising(play) || !adviser->advised || game->phase != SKEE_AIMING ||
        alley->playfield.top_speed > 0)
        return;
    for (int i = 0; i < adviser->advised_path.count && play->preview != PREVIEW_OFF; i += 4)
        frame_puff(frame, adviser->advised_path.points[i], i ? 0.014 : 0.03, GOOD);
}

// Ever lighter, so that it reads without its hues.
static Color heat_color(double share) {
    static const Color STOPS[] = {0x1A2447, 0x4B3A8C, 0xB8468A, 0xF5853F, 0xFFF2A8};
    const double place = pow(clamp(share, 0, 0.999), 0.8) * (COUNT(STOPS) - 1);
    return color_mix(STOPS[(int)place], STOPS[(int)place + 1], place - floor(place));
}

typedef struct {
    int8_t at[CHART_ROWS][CHART_COLUMNS];
} Shades;

// The widest run of one shade from this cell, carried up as many rows as share it. Its cells become PAINTED.
static Rect take_patch(Shades *shades, int row, int column) {
    const int8_t *run = &shades->at[row][column];
    int width = 1, height = 1;
    while (column + width < CHART_COLUMNS && run[width] == *run) width++;
    while (row + height < CHART_ROWS && !memcmp(&shades->at[row + height][column], run, (size_t)width))
        height++;
    for (int i = 0; i < height; i++) memset(&shades->at[row + i][column], PAINTED, (size_t)width);
    return rect(column, CHART_ROWS - row - height, width, height);
}

static void draw_heat(Canvas *canvas, const Chart *chart, Rect box, double levels) {
    double top = 1;
    for (int cell = 0; cell < CHART_CELLS; cell++)
        top = greater(top, chart->means[cell / CHART_COLUMNS][cell % CHART_COLUMNS]);
    Shades shades;
    for (int row = 0; row < CHART_ROWS; row++)
        for (int column = 0; column < CHART_COLUMNS; column++)
            shades.at[row][column] = (int8_t)(levels * chart->means[row][column] / top + 0.5);
    const Vec2 cell = {box.width / CHART_COLUMNS, box.height / CHART_ROWS};
    for (int row = 0; row < CHART_ROWS; row++)
        for (int column = 0; column < CHART_COLUMNS; column++) {
            if (shades.at[row][column] == PAINTED || shades.at[row][column] == 0) continue;
            const Color color = heat_color((double)shades.at[row][column] / levels);
            const Rect patch = take_patch(&shades, row, column);
            canvas_gradient(canvas,
                            rect(box.x + patch.x * cell.x, box.y + patch.y * cell.y, patch.width * cell.x,
                                 patch.height * cell.y),
                            color, color);
        }
}

static Vec2 place_in(Rect box, const Chart *chart, const Alley *alley, Throw throw) {
    const Vec2 place = skee_chart_place(chart, alley, throw);
    return vec2(box.x + place.x * box.width, box.y + (1 - place.y) * box.height);
}

// The ring is two deviations out, and holds six throws in seven.
static void draw_scatter(Canvas *canvas, const Chart *chart, const Play *play, Rect box) {
    enum { POINTS = 21 };
    const Alley *alley = play->stage->data;
    const Throw aim = throw_shown(play);
    const Slip scatter = scatter_of(play);
    Vec2 ring[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const Vec2 out = vec2_polar(TAU * i / (POINTS - 1), 2);
        ring[i] =
            place_in(box, chart, alley,
                     throw_slipped(alley, aim, (Slip){out.x * scatter.direction, out.y * scatter.speed}));
    }
    canvas_path(canvas, ring, POINTS, 3, color_fade(INK, 0.6));
    canvas_path(canvas, ring, POINTS, 1.5, PAPER);

    for (int i = 0; i < POINTS - 1; i += POINTS / 4)
        canvas_line(canvas, ring[i],
                    vec2_moved(ring[i], vec2_polar(-TAU * i / (POINTS - 1), 1), 0.75 * SPACE), 1.5, PAPER);
}

static Line verdict(const Adviser *adviser, const Play *play, Canvas *canvas) {
    const Alley *alley = play->stage->data;
    const RollerBrain *brain = brain_shown(play);
    const Plan *plan = brain ? &brain->plan : &adviser->advice;
    if (brain ? plan->hole == NO_BORE : !adviser->advised) return say(canvas, "Weighing the holes");
    const int value = alley->holes[plan->hole].value;
    if (brain && brain->learned) return say(canvas, "Going for the %d, by feel", value);
    const double chance = 100 * plan->chances.of[1 + plan->hole];
    return brain ? say(canvas, "Going for the %d (%.0f%%)", value, chance)
                 : say(canvas, "Your best hole: %d (%.0f%%)", value, chance);
}

// The map holds one stand and one spin, so this names the next change of them that the advised throw needs.
static const char *get_setup_hint(Canvas *canvas, Throw advised, Throw aim) {
    constexpr double STAND_TOLERANCE_M = 0.03;
    constexpr double SPIN_TOLERANCE = 0.15;
    if (fabs(advised.stand - aim.stand) > STAND_TOLERANCE_M)
        return advised.stand < aim.stand ? tr(canvas, "Step left") : tr(canvas, "Step right");
    if (fabs(advised.spin - aim.spin) > SPIN_TOLERANCE)
        return advised.spin < aim.spin ? tr(canvas, "More backspin") : tr(canvas, "More topspin");
    return "";
}

static void draw_advice_details(const Adviser *adviser, const Play *play, Canvas *canvas, Rect row) {
    if (!adviser->advised) return;
    const double score = skee_get_expected_score(play->stage->data, &adviser->advice.chances);
    const char *const hint = get_setup_hint(canvas, adviser->advice.throw, throw_shown(play));
    const Rect hint_box = rect_cut_right(&row, canvas_text_width(canvas, TYPE_BODY, hint) + SPACE / 2);
    canvas_text(canvas, hint_box, (TextStyle){.align = ALIGN_RIGHT}, hint);
    canvas_text(canvas, row, (TextStyle){.color = GOOD}, say(canvas, "Mean %.0f", score).text);
}

void skee_advice_hud(const Adviser *adviser, const Play *play, Canvas *canvas) {
    const Skeeball *game = play->match->state;
    const Chart *chart = &adviser->charts[game->seat];
    const double height = (is_advising(play) ? 29 : 26) * SPACE;
    const Rect panel = rect(MARGIN, canvas->size.y - MARGIN - height, 34 * SPACE, height);
    hud_panel(canvas, panel);
    Rect box = rect_inset(panel, 1.25 * SPACE);
    const Rect title = rect_cut_top(&box, 3 * SPACE);
    const Slip scatter = scatter_of(play);
    const bool measured = brain_shown(play) || game->rollers[game->seat].releases >= ADVICE_LEAST_RELEASES;
    if (is_advising(play)) draw_advice_details(adviser, play, canvas, rect_cut_bottom(&box, 3 * SPACE));
    canvas_text(canvas, rect_cut_bottom(&box, 3 * SPACE),
                (TextStyle){.color = brain_shown(play) ? ACCENT : GOOD}, verdict(adviser, play, canvas).text);
    hud_reading(canvas, rect_cut_bottom(&box, 3 * SPACE), tr(canvas, "Scatter"),
                measured ? line_of("±%.1f°  ±%.1f%%", scatter.direction / DEGREE, 100 * scatter.speed).text
                         : tr(canvas, "Roll three balls"));
    rect_cut_bottom(&box, SPACE / 2);
    draw_heat(canvas, chart, box, play->quality == QUALITY_LOW ? COARSE_SHADES : SHADES);
    const RollerBrain *const brain = brain_shown(play);
    const double aim_score = brain && !brain->learned
                                 ? skee_get_expected_score(play->stage->data, &brain->plan.chances)
                                 : adviser->aim_score;
    hud_reading(canvas, title, tr(canvas, "Expected"), say(canvas, "%.0f as aimed", aim_score).text);
    const Rect axes = rect(box.x, box.y + box.height - 2 * SPACE, box.width, 2 * SPACE);
    canvas_text(canvas, axes, (TextStyle){.color = MUTED}, tr(canvas, "↑ Power"));
    canvas_text(canvas, axes, (TextStyle){.color = MUTED, .align = ALIGN_RIGHT}, tr(canvas, "Direction →"));
    draw_scatter(canvas, chart, play, box);
}
