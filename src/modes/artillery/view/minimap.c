// The radar screen: a round chart about the vessel, with the line of sight upwards. It shows contacts as the
// beam last found them.
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/theatre.h"

static const double RADIUS = 9.25 * SPACE, REACH = 250; // on the screen, and in metres
static const int STRIPS[QUALITY_COUNT] = {18, 48, 96};
enum { BEAM_SLICES = 2 };

typedef struct {
    Vec2 centre;
    Pose pose; // of the middle of the screen, with +X upwards
} Scope;

static Vec2 on_scope(const Scope *scope, Vec3 place) {
    const Vec3 local = pose_local(scope->pose, place);
    return vec2_moved(scope->centre, vec2(local.z, -local.x), RADIUS / REACH);
}

static bool is_shown(const Scope *scope, Vec2 at) {
    return vec2_length(vec2_sub(at, scope->centre)) <= RADIUS;
}

// Runs of water and of land, a strip at a time. What lies past the arena's edge is left dark.
static void draw_strip(const Scope *scope, const Bay *bay, double y, double height, Canvas *canvas) {
    const double half = sqrt(square(RADIUS) - square(y)), metres = REACH / RADIUS;
    const Vec3 middle = pose_apply(scope->pose, vec3(-y * metres, 0, 0));
    const Vec3 rightwards = quat_rotate(scope->pose.turn, vec3(0, 0, metres));
    double x = -half, from = x;
    Color run = 0;
    while (from < half) {
        const Vec3 place = vec3_moved(middle, rightwards, x);
        const double room = shore_room(&bay->shore, place);
        const Color here = room > 0 ? RADAR_WATER : bay_surface(bay, place) > 0 ? RADAR_LAND : 0;
        if (here != run || x == half) {
            const Rect box = rect(scope->centre.x + from, scope->centre.y + y - height / 2, x - from, height);
            if (run) canvas_gradient(canvas, box, run, run);
            from = x;
            run = here;
        }
        x = lesser(x + clamp(0.9 * fabs(room) / metres, 0.6, room > 0 ? RADIUS : 2), half);
    }
}

static void draw_wedge(const Scope *scope, Canvas *canvas, double from_rad, double to_rad, Color color) {
    const Vec2 corners[] = {scope->centre, vec2_add(scope->centre, vec2_polar(from_rad - PI / 2, RADIUS)),
                            vec2_add(scope->centre, vec2_polar((from_rad + to_rad - PI) / 2, RADIUS)),
                            vec2_add(scope->centre, vec2_polar(to_rad - PI / 2, RADIUS))};
    canvas_polygon(canvas, corners, COUNT(corners), color);
}

static void draw_storm(const Scope *scope, const Bay *bay, double radius, Canvas *canvas) {
    enum { SIDES = 64 };
    Vec2 last = {0};
    for (int i = 0; i <= SIDES; i++) {
        const Vec2 at = on_scope(scope, vec3_moved(bay->storm.eye, vec3_heading(TAU * i / SIDES, 0), radius));
        if (i && is_shown(scope, at) && is_shown(scope, last)) canvas_line(canvas, last, at, 2.5, STORM_EDGE);
        last = at;
    }
}

// One that is off the screen keeps to its rim.
static void draw_contact(const Theatre *theatre, const Battle *battle, const Scope *scope, double facing,
                         int vessel, Canvas *canvas) {
    const Contact *contact = &battle->radars[theatre->subject].contacts[vessel];
    const Vec2 offset = vec2_sub(on_scope(scope, contact->position), scope->centre);
    const Vec2 at =
        vec2_moved(scope->centre, offset, lesser(1, (RADIUS - SPACE / 2) / greater(vec2_length(offset), 1)));
    const double fresh = lerp(1, 0.45, ramp(contact_age(contact, battle), 0, 2));
    if (battle->vessels[vessel].team == battle->vessels[theatre->subject].team)
        canvas_disc(canvas, at, 0.5 * SPACE, color_fade(GOOD, fresh));
    else
        canvas_pointer(canvas, at, 0.85 * SPACE, contact->heading - facing, color_fade(TRACER_FOE, fresh));
}

Rect minimap_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    const Hull hull = fleet_hull(play, theatre->subject);
    const double facing = vec3_bearing(vec3_sub(theatre->camera.target, theatre->camera.eye)),
                 rim = RADIUS + 0.75 * SPACE;
    const Scope scope = {vec2_sub(canvas->size, vec2(MARGIN + rim, MARGIN + rim)),
                         pose_at(hull.position, facing)};
    const double beam = battle->radars[theatre->subject].bearing - facing,
                 half_view = atan(camera_lens(&theatre->camera, 16.0 / 9).half.x);
    const double trailing =
        battle->vessels[theatre->subject].orders.buttons & BUTTON_RADAR_BACK ? 0.08 : -0.08;
    canvas_disc(canvas, scope.centre, rim, PANEL);
    const int strips = STRIPS[play->quality];
    for (int i = 0; i < strips; i++)
        draw_strip(&scope, bay, RADIUS * ((2.0 * i + 1) / strips - 1), 2 * RADIUS / strips, canvas);
    canvas_arc(canvas, scope.centre, RADIUS, 0, TAU, 4, INK);
    draw_wedge(&scope, canvas, -half_view, half_view, color_fade(PAPER, 0.1));
    for (int i = 1; i <= BEAM_SLICES; i++)
        draw_wedge(&scope, canvas, beam, beam + i * trailing, color_fade(GOOD, 0.16));
    if (battle_has_storm(battle, bay) && battle_seconds(battle) > bay->storm.begins_seconds)
        draw_storm(&scope, bay, bay_storm_radius(bay, battle_seconds(battle)), canvas);
    for (int i = 0; i < battle->vessel_count; i++)
        if (battle->radars[theatre->subject].contacts[i].known)
            draw_contact(theatre, battle, &scope, facing, i, canvas);
    const Vec2 aim = on_scope(&scope, battle->vessels[theatre->subject].orders.aim);
    if (is_shown(&scope, aim)) canvas_arc(canvas, aim, 0.5 * SPACE, 0, TAU, 1.5, ACCENT);
    canvas_pointer(canvas, scope.centre, SPACE, hull.heading - facing, PAPER);
    return rect_about(scope.centre, 2 * rim, 2 * rim);
}
