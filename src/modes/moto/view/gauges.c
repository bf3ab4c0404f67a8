// The gauges that are read while riding: speed and lean, the jump ahead, and the stunt under way.
#include <string.h>

#include "modes/moto/drive.h"
#include "modes/moto/view/palette.h"
#include "modes/moto/view/view.h"

static const double DIAL_RADIUS = 8.5 * SPACE, DIAL_SWEEP = 125 * DEGREE;
static const char *const VERDICTS[] = {"Clean landing", "Hard landing", "Crash landing"};
enum { PROFILE_POINTS = 48 };

static Vec2 round_dial(Vec2 centre, double radius, double rad) {
    return vec2_add(centre, vec2_polar(rad - PI / 2, radius));
}

static double speed_angle(const Course *course, double speed) {
    return DIAL_SWEEP * (2 * ramp(speed, 0, 1.08 * course->top_speed) - 1);
}

// The bike from behind, between the marks at which it would fall.
static void draw_lean(Canvas *canvas, Vec2 foot, double lean) {
    const double radius = 4.25 * SPACE;
    canvas_arc(canvas, foot, radius, -MISHAP_LEAN_RAD, MISHAP_LEAN_RAD, 3, RAISED);
    for (int side = -1; side <= 1; side += 2)
        canvas_disc(canvas, round_dial(foot, radius, side * MISHAP_LEAN_RAD), 3, BAD);
    const Vec2 head = round_dial(foot, radius, clamp(lean, -PI / 2, PI / 2));
    canvas_line(canvas, foot, vec2_lerp(foot, head, 0.8), 5, PAPER);
    canvas_disc(canvas, head, 5, ACCENT);
}

static void draw_speedometer(const MotoView *view, const Play *play, Canvas *canvas, Vec2 centre) {
    const Course *course = course_of(play);
    const double radius = DIAL_RADIUS - 1.25 * SPACE,
                 speed = followed_rider(view, play)->mishap ? 0 : view->bike.speed;
    canvas_disc(canvas, centre, DIAL_RADIUS, PANEL);
    canvas_arc(canvas, centre, radius, -DIAL_SWEEP, DIAL_SWEEP, SPACE, RAISED);
    canvas_arc(canvas, centre, radius, -DIAL_SWEEP, speed_angle(course, speed), SPACE, ACCENT);
    if (view->has_leap && view->leap.jump) {
        const double rad = speed_angle(course, view->leap.jump->speed);
        canvas_pointer(canvas, round_dial(centre, DIAL_RADIUS + 2, rad), 1.3 * SPACE, rad + PI, GOOD);
    }
    const double lean = rider_is_flying(followed_rider(view, play)) || speed == 0 ? 0 : view->bike.lean;
    draw_lean(canvas, vec2(centre.x, centre.y - SPACE / 2), lean);
    Line digits = say_road_speed(canvas, play, speed);
    const size_t count = strspn(digits.text, "-0123456789");
    canvas_label(canvas, vec2(centre.x, centre.y + 5.5 * SPACE),
                 (TextStyle){.color = MUTED, .align = ALIGN_CENTRE},
                 digits.text + count + (digits.text[count] == ' '));
    digits.text[count] = 0;
    canvas_label(canvas, vec2(centre.x, centre.y + 2 * SPACE),
                 (TextStyle){TYPE_HEADING, .align = ALIGN_CENTRE}, digits.text);
}

// The arc from the side, over the ground that it crosses.
static void draw_leap(const Play *play, Canvas *canvas, Rect panel, const Leap *leap,
                      const BikeReading *bike) {
    const Course *course = course_of(play);
    const Vec3 start = leap->path[0], run = vec3_flat(vec3_sub(leap->ground, start));
    const double length = greater(vec3_length(run), 25), back = 12, on = 22;
    double top = 5;
    for (int i = 0; i < leap->count; i++) top = greater(top, leap->path[i].y);
    hud_panel(canvas, panel);
    Rect box = rect_inset(panel, SPACE);
    canvas_text(canvas, rect_cut_bottom(&box, 3 * SPACE),
                (TextStyle){.color = moto_verdict_color(leap->verdict), .align = ALIGN_CENTRE},
                tr(canvas, VERDICTS[leap->verdict]));
    const Plot plot = {box, vec3_flat(start), vec3_unit(run), {-back, length + on}, {-3, top + 1}};
    Vec2 ground[PROFILE_POINTS];
    for (int i = 0; i < PROFILE_POINTS; i++) {
        const Vec3 over = vec3_raised(
            vec3_moved(plot.origin, plot.along, lerp(-back, length + on, i / (PROFILE_POINTS - 1.0))),
            top + 8);
        ground[i] = plot_place(&plot, vec3_raised(over, -course_under(course, over).distance));
    }
    canvas_path(canvas, ground, PROFILE_POINTS, 3, SAND);
    hud_plot_path(canvas, &plot, leap->path, leap->count, 2, PAPER);
    canvas_disc(canvas, plot_place(&plot, leap->ground), 5, moto_verdict_color(leap->verdict));
    canvas_disc(canvas, plot_place(&plot, bike->bulk.centre), 4, PAPER);
}

// A quarter circle from level to upright: safe, then the balance point, then over.
static void draw_wheelie_meter(Canvas *canvas, Vec2 centre, const BikeReading *bike, double seconds) {
    const double radius = 9 * SPACE, balance = clamp(drive_balance_point(bike), 0.8, 1.5),
                 near = balance - 18 * DEGREE;
    const Vec2 axle = vec2_add(centre, vec2(-radius / 2, radius / 2 - SPACE));
    hud_panel(canvas, rect_about(vec2_add(centre, vec2(0, SPACE / 2)), 16 * SPACE, 16 * SPACE));
    canvas_arc(canvas, axle, radius, PI / 2 - near, PI / 2, SPACE, GOOD);
    canvas_arc(canvas, axle, radius, PI / 2 - balance, PI / 2 - near, SPACE, ACCENT);
    canvas_arc(canvas, axle, radius, 0, PI / 2 - balance, SPACE, BAD);
    const Vec2 nose = round_dial(axle, radius - 1.5 * SPACE, PI / 2 - clamp(bike->pitch, 0, PI / 2));
    canvas_line(canvas, axle, nose, 4, PAPER);
    canvas_disc(canvas, axle, 7, PAPER);
    canvas_disc(canvas, nose, 7, PAPER);
    canvas_label(canvas, vec2(centre.x, centre.y + 6.5 * SPACE), (TextStyle){.align = ALIGN_CENTRE},
                 bike->pitch > near ? tr(canvas, "Ease off!") : say(canvas, "Wheelie %.1f s", seconds).text);
}

static void draw_ring(Canvas *canvas, Vec2 centre, double share, Color color, const char *words) {
    canvas_disc(canvas, centre, 8 * SPACE, PANEL);
    canvas_arc(canvas, centre, 6.75 * SPACE, 0, TAU, SPACE, RAISED);
    canvas_arc(canvas, centre, 6.75 * SPACE, 0, TAU * clamp(share, 0, 1), SPACE, color);
    canvas_label(canvas, centre, (TextStyle){.align = ALIGN_CENTRE}, words);
}

static void draw_stunt_meter(const MotoView *view, const Play *play, Canvas *canvas) {
    static const double BACK_ON_SECONDS = 0.6;
    const Rider *rider = followed_rider(view, play);
    const Repertoire *doing = &rider->repertoire;
    const Vec2 centre = {canvas->size.x / 2 + copysign(30 * SPACE, view->chase.side), canvas->size.y * 0.22};
    const double turns = vec3_length(doing->turned) / TAU, part = turns - floor(turns - 0.1);
    if (rider_stretch(rider) > ASSIST_STRETCH / 2 && rider_is_flying(rider)) {
        const bool late = view->leap.seconds < BACK_ON_SECONDS;
        draw_ring(canvas, centre, view->leap.seconds / (view->leap.seconds + doing->air_seconds),
                  late ? BAD : GOOD, tr(canvas, late ? "Let go!" : "Superman"));
    } else if (turns > 0.2) {
        const bool enough = part > LET_GO_TURN;
        draw_ring(canvas, centre, part, enough ? GOOD : ACCENT,
                  enough ? tr(canvas, "Let go!") : say(canvas, "%.0f°", 360 * turns).text);
    } else if (doing->wheelie_seconds > 0) {
        draw_wheelie_meter(canvas, centre, &view->bike, doing->wheelie_seconds);
    } else if (doing->drift_seconds > 0) {
        draw_ring(canvas, centre, doing->drift_seconds / (3 * STUNTS[STUNT_DRIFT].seconds),
                  stunts_under_way(doing, STUNT_DRIFT) > 0 ? GOOD : ACCENT,
                  say(canvas, "Drift %.1f s", doing->drift_seconds).text);
    }
}

void moto_hud_gauges(const MotoView *view, const Play *play, Canvas *canvas) {
    const Vec2 dial = {canvas->size.x - MARGIN - DIAL_RADIUS, canvas->size.y - MARGIN - DIAL_RADIUS};
    draw_speedometer(view, play, canvas, dial);
    const Leap *leap = moto_shown_leap(view, play);
    const Rect panel =
        rect(dial.x - DIAL_RADIUS - 20 * SPACE, canvas->size.y - MARGIN - 10 * SPACE, 19 * SPACE, 10 * SPACE);
    if (leap && play->preview >= PREVIEW_STILL_AIR) draw_leap(play, canvas, panel, leap, &view->bike);
    if (!followed_rider(view, play)->mishap) draw_stunt_meter(view, play, canvas);
}
