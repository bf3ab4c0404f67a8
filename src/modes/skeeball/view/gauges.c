// The power, the needle and the aim, round the ball in the hand.
#include "modes/skeeball/view/booth.h"

static const double GAUGE_RADIUS = 11 * SPACE;

// The power fills an arc to the left of the ball, with a notch where the last throw's was.
static void draw_power(Canvas *canvas, Vec2 centre, double power, const Lesson *last) {
    const double radius = GAUGE_RADIUS, from = -118 * DEGREE, to = -52 * DEGREE;
    canvas_arc(canvas, centre, radius, from - 0.04, to + 0.04, 2.25 * SPACE, PANEL);
    canvas_arc(canvas, centre, radius, from, lerp(from, to, power), 1.5 * SPACE,
               color_mix(ACCENT, BAD, ramp(power, 0.5, 1)));
    const double notch = lerp(from, to, last->power);
    if (last->known)
        canvas_pointer(canvas, vec2_add(centre, vec2_polar(notch - PI / 2, radius - 1.9 * SPACE)),
                       0.9 * SPACE, notch, PAPER);
    canvas_label(canvas, vec2(centre.x - radius - 2 * SPACE, centre.y),
                 (TextStyle){TYPE_HEADING, PAPER, ALIGN_RIGHT, true}, line_of("%.0f%%", 100 * power).text);
}

// A needle swings over the ball, through a green gate.
static void draw_needle(Canvas *canvas, Vec2 centre, double arm) {
    const double radius = GAUGE_RADIUS, reach = 40 * DEGREE, gate = reach * sin(CLEAN_LATENESS * PI / 2);
    const Vec2 out = vec2_polar(arm * reach - PI / 2, 1);
    canvas_arc(canvas, centre, radius, -reach - 0.06, reach + 0.06, 2.25 * SPACE, PANEL);
    canvas_arc(canvas, centre, radius, -gate, gate, 2.25 * SPACE, GOOD);
    canvas_pointer(canvas, vec2(centre.x, centre.y - radius - 2.2 * SPACE), SPACE, PI, GOOD);
    canvas_line(canvas, vec2_moved(centre, out, radius - 2 * SPACE),
                vec2_moved(centre, out, radius + 1.3 * SPACE), 5, PAPER);
}

static Line spin_words(Canvas *canvas, double spin) {
    return spin < 0 ? say(canvas, "Back %.0f%%", -100 * spin) : say(canvas, "Top %.0f%%", 100 * spin);
}

static Line direction_words(Canvas *canvas, double rad) {
    if (fabs(rad) < 0.05 * DEGREE) return say(canvas, "Straight");
    return rad < 0 ? say(canvas, "%.1f° left", -rad / DEGREE) : say(canvas, "%.1f° right", rad / DEGREE);
}

static void draw_aim(Canvas *canvas, Vec2 centre, const Throw *aim) {
    const Vec2 at = {centre.x + 5 * SPACE, centre.y};
    canvas_label(canvas, at, (TextStyle){.shadow = true}, direction_words(canvas, aim->direction).text);
    if (fabs(aim->spin) > 0.01)
        canvas_label(canvas, vec2(at.x, at.y - 3 * SPACE), (TextStyle){.color = ACCENT, .shadow = true},
                     spin_words(canvas, aim->spin).text);
}

void booth_gauges(const Booth *booth, const Play *play, Canvas *canvas) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Hand *hand = &game->hand;
    const bool aiming = game->phase == SKEE_AIMING,
               lingering = game->phase == SKEE_ROLLING && game->phase_ticks < 20;
    const bool metering = aiming && booth->grip.state == GRIP_METERING;
    Vec2 centre;
    if (!play->players[game->seat].human || !(aiming || lingering)) return;
    if (!camera_project(&play->camera, canvas->size, roll_begin(alley, hand->aim).flight.position, &centre))
        return;
    if (aiming) draw_aim(canvas, centre, &hand->aim);
    if (!metering && !hand->swing_ticks) return;
    draw_power(canvas, centre, throw_power(alley, hand->aim), &booth->guide.lessons[game->seat]);
    if (!metering) draw_needle(canvas, centre, hand_arm(hand->swing_ticks + (aiming ? play->blend : 0)));
}
