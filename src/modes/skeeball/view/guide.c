#include "modes/skeeball/view/guide.h"

#include "modes/skeeball/line.h"
#include "scene/coach.h"

enum { SHORT_SHARE = 5, WAKE_TICKS = 16, GHOST = 0xC8F0FF };

void skee_guide_trace(Trace *trace, const Conditions *conditions, Throw throw) {
    const Roll end = roll_preview(conditions, throw, trace->points, TRACE_MOST);
    trace->count = lesser_int(end.ticks + 1, TRACE_MOST);
    trace->lands = end.launched && end.ticks < TRACE_MOST;
}

static Vec3 trace_end(const Trace *trace) { return trace->points[trace->count - 1]; }

// The hole that a throw was most likely meant for, or NO_BORE. A rich one counts as nearer.
static int hole_meant(const Conditions *conditions, Throw throw) {
    int meant = NO_BORE, cost = 0;
    double nearest = INFINITY;
    for (int hole = 0; hole < conditions->alley->hole_count; hole++) {
        Vec2 miss;
        if (!throw_miss(conditions, hole, throw, &miss, &cost)) continue;
        const double distance = vec2_length(miss) / sqrt(conditions->alley->holes[hole].value);
        if (distance < nearest) meant = hole;
        nearest = lesser(nearest, distance);
    }
    return meant;
}

static Vec2 right_and_long(Vec2 miss) { return vec2(miss.y, miss.x); }

// The throw is rolled again as it was aimed, and then in still air too.
static void diagnose(Lesson *lesson, const Play *play, const Conditions *truth) {
    const Skeeball *game = play->match->state;
    const Conditions calm = roll_conditions(truth->alley, (Wind){0}, truth->seconds);
    const int hole = hole_meant(truth, game->thrown);
    Vec2 aimed, unblown;
    int cost = 0;
    if (hole == NO_BORE || !throw_miss(truth, hole, game->thrown, &lesson->miss, &cost)) return;
    lesson->hole = hole;
    if (!throw_miss(truth, hole, game->hand.aim, &aimed, &cost) ||
        !throw_miss(&calm, hole, game->hand.aim, &unblown, &cost))
        return;
    lesson->wind_drift = vec2_length(vec2_sub(aimed, unblown));
    coach_note(play->coach, (Reflight){right_and_long(lesson->miss), right_and_long(aimed),
                                       right_and_long(unblown), alley_mouth(truth->alley, hole, 0).x});
}

static Conditions conditions_at_release(const Skeeball *game, const Alley *alley) {
    return roll_conditions(alley, skeeball_wind(game, alley), game->thrown_ticks * TICK_SECONDS);
}

// The trail is the throw rolled in the true wind. No more of it is shown than the ball has covered.
void skee_guide_react(Guide *guide, const Play *play, const Event *event) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    Landings *landings = &guide->landings[game->seat];
    if (event->kind == SKEE_STRIKE && game->roll.launched)
        landings->points[landings->count++ % LANDINGS_KEPT] = event->at;
    if (event->kind != SKEE_RELEASE && event->kind != SKEE_END) return;
    const Conditions truth = conditions_at_release(game, alley);
    Lesson *lesson = &guide->lessons[game->seat];
    if (event->kind == SKEE_END) {
        if (play->players[game->seat].human) diagnose(lesson, play, &truth);
        return;
    }
    *lesson = (Lesson){true, hand_slip(&game->hand), hand_lateness(&game->hand),
                       throw_power(alley, game->hand.aim), .hole = NO_BORE};
    skee_guide_trace(&lesson->trail, &truth, game->thrown);
}

static void follow_ghost(Guide *guide, const Skeeball *ghost, const Alley *alley) {
    if (ghost->phase != SKEE_ROLLING || ghost->seat != 0 || ghost->thrown_ticks == guide->ghost_ticks) return;
    const Conditions truth = conditions_at_release(ghost, alley);
    skee_guide_trace(&guide->ghost_trail, &truth, ghost->thrown);
    guide->ghost_ticks = ghost->thrown_ticks;
}

void skee_guide_update(Guide *guide, const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (play->ghost) follow_ghost(guide, play->ghost, alley);
    guide->preview.count = guide->still_air.count = 0;
    if (game->phase != SKEE_AIMING || play->preview == PREVIEW_OFF) return;
    const double seconds = skeeball_seconds(game);
    const Throw aim = throw_limited(alley, game->hand.aim);
    const bool windy = play->preview == PREVIEW_FULL && game->weather.speed > 0;
    const Conditions calm = roll_conditions(alley, (Wind){0}, seconds);
    const Conditions present = roll_conditions(alley, skeeball_wind_reading(game, alley, seconds), seconds);
    skee_guide_trace(&guide->preview, windy ? &present : &calm, aim);
    if (windy) skee_guide_trace(&guide->still_air, &calm, aim);
    const Wind wind = skeeball_wind(game, alley);
    guide->gust_spread = windy ? vec3_distance(trace_end(&guide->preview), trace_end(&guide->still_air)) *
                                     wind_gust_deviation(&wind) / game->weather.speed
                               : 0;
    if (play->preview != PREVIEW_SHORT) return;
    guide->preview.count =
        lesser_int(guide->preview.count, 1 + greater_int(guide->preview.count / SHORT_SHARE, WAKE_TICKS));
    guide->preview.lands = false;
}

// Along the lane, under the path.
static void draw_shadow(const Trace *trace, const Runway *runway, Frame *frame) {
    Vec3 points[TRACE_MOST];
    int count = 0;
    for (; count < trace->count && trace->points[count].x < runway->lip.x; count++) {
        const Vec3 at = trace->points[count];
        points[count] = vec3(at.x, runway_height(runway, at.x) + 0.008, at.z);
    }
    frame_ribbon(frame, points, count,
                 (Ribbon){color_fade(INK, 0.35), color_fade(INK, 0.1), 0.035, 0.025, .flat = true});
}

static void draw_preview(const Guide *guide, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Trace *trace = &guide->preview;
    const Color faint = color_fade(PAPER, 0.3);
    draw_shadow(trace, &alley->playfield.runway, frame);
    frame_ribbon(frame, guide->still_air.points, guide->still_air.count,
                 (Ribbon){faint, faint, 0.012, 0.012, .least_pixels = 3});
    frame_ribbon(
        frame, trace->points, trace->count,
        (Ribbon){PAPER, color_fade(PAPER, trace->lands ? 0.9 : 0.1), 0.03, 0.016, .least_pixels = 4});
    if (!trace->lands) return;
    const Vec3 end = trace_end(trace), to_eye = vec3_unit(vec3_sub(frame->camera.eye, end));
    const Ground mark = {vec3_moved(end, to_eye, 0.25), to_eye};
    frame_ring(frame, mark, alley->ball.radius, 0.022, ACCENT);
    if (guide->gust_spread > 0.005)
        frame_ring(frame, mark, alley->ball.radius + 2 * guide->gust_spread, 0.014, color_fade(ACCENT, 0.5));
}

// A pale ball, which leaves a dotted line until the next.
static void draw_ghost(const Trace *trail, const Skeeball *ghost, double radius, Frame *frame) {
    const bool rolling = ghost->phase == SKEE_ROLLING && ghost->seat == 0;
    const int head = rolling ? lesser_int(ghost->roll.ticks, trail->count) : trail->count;
    for (int i = 0; i < head; i += 3)
        frame_puff(frame, trail->points[i], 0.3 * radius, color_fade(GHOST, 0.7));
    if (rolling) frame_puff(frame, ghost->roll.flight.position, 1.4 * radius, color_fade(GHOST, 0.6));
}

void skee_guide_draw(const Guide *guide, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Trace *trail = &guide->lessons[game->seat].trail;
    const Color color = color_lighter(play->players[game->seat].color, 0.4);
    if (game->phase == SKEE_ROLLING && !roll_is_past_preview(&game->roll)) {
        const int head = lesser_int(game->roll.ticks, trail->count), tail = greater_int(0, head - WAKE_TICKS);
        frame_ribbon(frame, trail->points + tail, head - tail,
                     (Ribbon){color_fade(color, 0), color_fade(color, 0.7), 0.01, 0.07, .least_pixels = 2});
    } else if (!play->backdrop) {
        frame_ribbon(
            frame, trail->points, trail->count,
            (Ribbon){color_fade(ACCENT, 0.1), color_fade(ACCENT, 0.5), 0.008, 0.008, .least_pixels = 2.5});
    }
    if (play->ghost && !play->backdrop)
        draw_ghost(&guide->ghost_trail, play->ghost, alley->ball.radius, frame);
    if (guide->preview.count && !play->backdrop) draw_preview(guide, play, frame);
}
