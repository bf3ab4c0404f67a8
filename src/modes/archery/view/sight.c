// The sight over the world, and the close-up of the face with the group on it.
#include "modes/archery/view/view.h"

static const double SIGHT_RADIUS = 3 * SPACE, CLOSE_UP_MARGIN = 1.22;
static const double SPEED_A_HEAD = 1.5, FLAT_PUSH = 0.15;
enum { MOST_HEADS = 4 };

static bool shows_aim(const Play *play) {
    return archery_of(play)->phase == PHASE_AIM && (human_is_up(play) || play->watching);
}

// Ink under the colour, so that it shows on any ring.
static void cross(Canvas *canvas, Vec2 at, double inner, double outer, Color color) {
    for (int pass = 0; pass < 2; pass++)
        for (int arm = 0; arm < 4; arm++) {
            const Vec2 out = vec2_polar(arm * PI / 2, 1);
            canvas_line(canvas, vec2_moved(at, out, inner - !pass), vec2_moved(at, out, outer + !pass),
                        pass ? 2 : 4.5, pass ? color : INK);
        }
}

static void dot(Canvas *canvas, Vec2 at, double radius, Color color) {
    canvas_disc(canvas, at, radius + 1.5, INK);
    canvas_disc(canvas, at, radius, color);
}

static void draw_solution(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Lane lane = shown_lane(play);
    const Ballistics still = arrow_ballistics(archer_of(play)->bow, (Wind){0});
    Vec2 at;
    if (!view->shows_solver || !view->foresight.solution.reachable) return;
    const Crossing mark =
        arrow_crossing(&lane, &still, view->foresight.solution.velocity, view->foresight.target);
    if (!camera_project(&play->camera, canvas->size, mark.at, &at)) return;
    canvas_pointer(canvas, vec2(at.x, at.y - 14), 14, PI, INK);
    canvas_pointer(canvas, vec2(at.x, at.y - 14), 10, PI, ACCENT);
    canvas_label(canvas, vec2(at.x, at.y - 5 * SPACE),
                 (TextStyle){.color = ACCENT, .align = ALIGN_CENTRE, .shadow = true}, tr(canvas, "Aim here"));
}

// Where a mover will be when the arrow gets there, joined to where it is.
static void draw_lead(const Foresight *foresight, const Play *play, Canvas *canvas) {
    const Lane lane = shown_lane(play);
    const Target *met = &foresight->met;
    Vec2 now, then;
    if (!lane.range->mover_count || !met->standing || play->preview < PREVIEW_STILL_AIR ||
        !camera_project(&play->camera, canvas->size,
                        lane_target(&lane, foresight->target, lane.seconds).pose.at, &now) ||
        !camera_project(&play->camera, canvas->size, met->pose.at, &then))
        return;
    canvas_line(canvas, now, then, 2, color_fade(PAPER, 0.7));
    dot(canvas, then, 4.5, ACCENT);
}

// Arrowheads lead away from the sight, the way that the wind will push. Along the range, it hardly moves an
// arrow that is not lobbed.
static void draw_push(const Play *play, Canvas *canvas, Vec2 sight) {
    const Vec3 wind = archery_wind_reading(archery_of(play), range_of(play)).mean,
               right = camera_lens(&play->camera, 1).right;
    const double along = wind.x * right.z - wind.z * right.x;
    const Vec2 push = {vec3_dot(wind, right), -along * (shown_lane(play).station->lob ? 1 : FLAT_PUSH)};
    const double way = atan2(push.y, push.x), heads = vec2_length(push) / SPEED_A_HEAD;
    for (int i = 0; i < MOST_HEADS && i + 0.1 < heads; i++) {
        const double opacity = ramp(heads - i, 0.1, 0.6) * (0.85 + 0.15 * sin(6 * play->seconds - i));
        const Vec2 at = vec2_add(sight, vec2_polar(way, SIGHT_RADIUS + SPACE * (2.5 + 1.7 * i)));
        canvas_pointer(canvas, at, 11, way + PI / 2, color_fade(INK, opacity));
        canvas_pointer(canvas, at, 7, way + PI / 2, color_fade(PAPER, opacity));
    }
}

// The ring fills with the draw, and turns red as the arms tire. The arc outside it is the breath.
void sight_draw(const ArcheryView *view, const Play *play, Canvas *canvas) {
    const Stance *stance = &archery_of(play)->stance;
    const Bow *bow = &BOWS[archer_of(play)->bow];
    Vec2 at;
    if (!shows_aim(play)) return;
    draw_solution(view, play, canvas);
    draw_lead(&view->foresight, play, canvas);
    if (!view->foresight.pin.crosses ||
        !camera_project(&play->camera, canvas->size, view->foresight.pin.at, &at))
        return;
    cross(canvas, at, 5, stance->draw > 0 ? 12 : 10, PAPER);
    if (stance->draw == 0) return;
    draw_push(play, canvas, at);
    const bool anchored = stance->draw == stance->anchor;
    const double sway = stance_sway_size(stance, bow) / bow->sway_rad;
    const Color color =
        !anchored ? PAPER
                  : color_mix(GOOD, stance->held > bow->draw_seconds + 1 ? BAD : PAPER, ramp(sway, 1.1, 2.2));
    canvas_arc(canvas, at, SIGHT_RADIUS, 0, TAU, 7, color_fade(INK, 0.9));
    canvas_arc(canvas, at, SIGHT_RADIUS, 0, TAU * lesser(1, stance->draw / stance->anchor), 3.5, color);
    if (stance->breath < 1 && stance->breath > 0)
        canvas_arc(canvas, at, SIGHT_RADIUS + SPACE, PI - 1.2 * stance->breath, PI + 1.2 * stance->breath, 4,
                   ACCENT);
}

typedef struct {
    Vec2 centre;
    double scale, reach; // units to a metre; the radius that marks are kept within
} CloseUp;

static Vec2 place_on(const CloseUp *close_up, Vec2 offset) {
    const Vec2 scaled = vec2(offset.x * close_up->scale, -offset.y * close_up->scale);
    return vec2_moved(close_up->centre, scaled, lesser(1, close_up->reach / (vec2_length(scaled) + 1e-9)));
}

static void draw_group(const Play *play, Canvas *canvas, const CloseUp *close_up) {
    const Archery *archery = archery_of(play);
    for (int turn = 1; turn <= archery->setup.seat_count; turn++) {
        const int seat = (archery->seat + turn) % archery->setup.seat_count;
        const Archer *archer = &archery->archers[seat];
        for (int i = targets_first_shown(play, seat); i < archer->shot_count; i++) {
            const Vec2 at = place_on(close_up, archer_shot(archer, i)->offset);
            if (seat == archery->seat && i == archer->shot_count - 1) canvas_disc(canvas, at, 7.5, PAPER);
            dot(canvas, at, seat == archery->seat ? 3.5 : 2.2, play->players[seat].color);
        }
    }
}

static void draw_spread(const Foresight *foresight, Canvas *canvas, const CloseUp *close_up) {
    Vec2 outline[25];
    for (int i = 0; i < COUNT(outline); i++) {
        const Vec2 out = vec2_polar(TAU * i / (COUNT(outline) - 1), 1);
        outline[i] = place_on(close_up, vec2_add(foresight->windy.offset, vec2(out.x * foresight->spread.x,
                                                                               out.y * foresight->spread.y)));
    }
    if (foresight->spread.x > 0) {
        canvas_path(canvas, outline, COUNT(outline), 4.5, INK);
        canvas_path(canvas, outline, COUNT(outline), 2, GOOD);
    }
    canvas_line(canvas, place_on(close_up, foresight->pin.offset),
                place_on(close_up, foresight->windy.offset), 2, GOOD);
    dot(canvas, place_on(close_up, foresight->windy.offset), 4, GOOD);
}

void sight_draw_face(const ArcheryView *view, const Play *play, Canvas *canvas, Rect box) {
    const Lane lane = shown_lane(play);
    const Range *range = lane.range;
    const double scale = lane_target(&lane, view->foresight.target, 0).scale;
    const CloseUp close_up = {rect_centre(box),
                              box.width / 2 / CLOSE_UP_MARGIN / range_face_radius(range, scale),
                              box.width / 2 - SPACE};
    canvas_disc(canvas, close_up.centre, box.width / 2, PANEL);
    for (int i = range->ring_count - 1; i >= 0; i--) {
        const Color color = targets_ring_color(range, i);
        if (i == range->ring_count - 1 || color != targets_ring_color(range, i + 1))
            canvas_disc(canvas, close_up.centre, close_up.scale * scale * range->rings[i].radius, color);
    }
    draw_group(play, canvas, &close_up);
    if (!shows_aim(play) || (range->mover_count && play->preview != PREVIEW_FULL)) return;
    if (play->preview == PREVIEW_FULL) draw_spread(&view->foresight, canvas, &close_up);
    cross(canvas, place_on(&close_up, view->foresight.pin.offset), 3, 8, PAPER);
}
