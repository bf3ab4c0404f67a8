// The gunsight: range, flight time and spread, each turret's alignment and reload, and the lead.
#include "modes/artillery/turret.h"
#include "modes/artillery/view/theatre.h"

static const Color OUTLINE = 0x80000000 | INK;
static const double SCALE_STEP = 10; // metres between the marks that help to take a lead

enum { SCALE_MARKS = 4 };

static void stroke(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    canvas_line(canvas, from, to, 4, color_fade(OUTLINE, color_opacity(color)));
    canvas_line(canvas, from, to, 2, color);
}

// A dot, over a rule that keeps clear of the target.
static void draw_cross(const Theatre *theatre, Canvas *canvas, Vec2 centre, Color color) {
    const Camera *camera = &theatre->camera;
    const double distance = greater(vec3_distance(camera->eye, theatre->bridge.sight.aim), 1);
    const double step = SCALE_STEP / distance / camera_lens(camera, canvas->size.x / canvas->size.y).half.y *
                        canvas->size.y / 2;
    canvas_disc(canvas, centre, 3.5, OUTLINE);
    canvas_disc(canvas, centre, 2, color);
    for (int i = -SCALE_MARKS; i <= SCALE_MARKS; i++) {
        const Vec2 at = vec2_add(centre, vec2(i * step, 2.25 * SPACE));
        if (i == 0 || step > 2 * SPACE)
            stroke(canvas, vec2_add(at, vec2(0, i ? 0 : -SPACE)), vec2_add(at, vec2(0, i % 2 ? 3 : 6)),
                   color_fade(color, i ? 0.8 : 1));
    }
    const double scored = theatre->news.scored;
    for (int i = 0; i < 4 && scored > 0; i++) {
        const Vec2 out = vec2_polar(PI / 4 + i * PI / 2, SPACE);
        stroke(canvas, vec2_moved(centre, out, 4 - 2 * scored), vec2_moved(centre, out, 4.5 - scored),
               color_fade(PAPER, sqrt(scored)));
    }
}

// A ring that fills as it reloads. Inside: a disc when ready, an arrow while training, a bar if it cannot
// bear.
static void draw_turret(Canvas *canvas, const Vessel *vessel, int turret, Vec2 at) {
    const Turret *guns = &vessel->turrets[turret];
    const double radius = SPACE,
                 loaded = guns->reload_seconds > 0
                              ? ramp(guns->reload_seconds, guns->reload_total_seconds + 1e-9, 0)
                              : 1;
    const double to_go = wrap_angle(guns->wanted_bearing - turret_bearing(vessel, turret));
    const bool ready = loaded == 1 && vessel->energy >= vessel->orders.power;
    canvas_disc(canvas, at, radius + 3, PANEL);
    canvas_arc(canvas, at, radius, 0, TAU * loaded, 3, ready ? GOOD : ACCENT);
    if (!turret_can_bear(vessel, turret))
        canvas_line(canvas, vec2_add(at, vec2(-4, 4)), vec2_add(at, vec2(4, -4)), 3, BAD);
    else if (!turret_is_aligned(vessel, turret))
        canvas_pointer(canvas, at, 5, atan2(to_go, guns->wanted_elevation - guns->elevation), PAPER);
    else if (ready)
        canvas_disc(canvas, at, 4, GOOD);
}

// A small ring on the horizon of the sight, where a turret that is still training points.
static void draw_laggard(const Theatre *theatre, Canvas *canvas, const Vessel *vessel, int turret) {
    const double behind = wrap_angle(turret_bearing(vessel, turret) - vessel->turrets[turret].wanted_bearing);
    const Vec3 at = pose_apply(pose_at(vessel->hull.position, behind),
                               vec3_sub(vessel->orders.aim, vessel->hull.position));
    Vec2 place;
    if (!turret_is_aligned(vessel, turret) && camera_project(&theatre->camera, canvas->size, at, &place))
        canvas_arc(canvas, place, SPACE, 0, TAU, 2, color_fade(PAPER, 0.7));
}

static void draw_lead(const Theatre *theatre, const Play *play, Canvas *canvas) {
    Vec2 lead, target;
    if (!theatre->solution.has_lead || theatre->bridge.sight.target == NO_VESSEL ||
        !camera_project(&theatre->camera, canvas->size, theatre->solution.lead, &lead) ||
        !camera_project(&theatre->camera, canvas->size,
                        fleet_hull(play, theatre->bridge.sight.target).position, &target))
        return;
    canvas_line(canvas, target, lead, 1.5, color_fade(ACCENT, 0.6));
    for (int i = 0; i < 4; i++)
        stroke(canvas, vec2_add(lead, vec2_polar(i * PI / 2, SPACE)),
               vec2_add(lead, vec2_polar((i + 1) * PI / 2, SPACE)), ACCENT);
}

static const char *warning_of(const Solution *solution, const Vessel *vessel) {
    if (solution->laying.reach == REACH_TOO_FAR) return "Out of range";
    if (solution->laying.reach == REACH_BLOCKED) return "Blocked";
    return vessel->energy < vessel->orders.power ? "No energy" : NULL;
}

static void draw_warning(Canvas *canvas, Vec2 at, const char *text) {
    const Rect pill = rect_about(at, canvas_text_width(canvas, TYPE_BODY, text) + 2.5 * SPACE, 3.25 * SPACE);
    canvas_box(canvas, pill, pill.height, BAD);
    canvas_text(canvas, pill, (TextStyle){.align = ALIGN_CENTRE}, text);
}

void reticle_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Vessel *vessel = &play_battle(play)->vessels[theatre->player];
    const Solution *solution = &theatre->solution;
    Vec2 centre;
    if (!camera_project(&theatre->camera, canvas->size, theatre->bridge.sight.aim, &centre)) return;
    const Vec2 under = vec2_add(centre, vec2(0, lerp(6.5, 14, theatre->bridge.sight.zoom) * SPACE));
    const char *warning = warning_of(solution, vessel);
    const int count = vessel_design(vessel)->turret_count;
    draw_lead(theatre, play, canvas);
    draw_cross(theatre, canvas, centre, warning ? BAD : PAPER);
    for (int i = 0; i < count; i++) {
        draw_laggard(theatre, canvas, vessel, i);
        draw_turret(canvas, vessel, i, vec2_add(under, vec2(3.25 * SPACE * (i - (count - 1) / 2.0), 0)));
    }
    if (solution->laying.reach != REACH_TOO_FAR) {
        const Line range = say_length(canvas, play, solution->range),
                   spread = say_length(canvas, play, solution->spread.x);
        canvas_label(canvas, vec2_add(under, vec2(-6 * SPACE, 0)),
                     (TextStyle){.align = ALIGN_RIGHT, .shadow = true},
                     say(canvas, "%.1f s", solution->laying.seconds).text);
        canvas_label(canvas, vec2_add(under, vec2(6 * SPACE, 0)), (TextStyle){.shadow = true},
                     line_of("%s ±%s", range.text, spread.text).text);
    }
    if (warning) draw_warning(canvas, vec2_add(under, vec2(0, 3.75 * SPACE)), tr(canvas, warning));
}
