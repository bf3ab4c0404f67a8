#include "modes/artillery/view/marks.h"

#include "modes/artillery/ai.h"
#include "modes/artillery/turret.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/seascape.h"

static const Eyesight PLAYER_EYESIGHT = {.delay_seconds = 0.7, .blur_per_second = 3.5};
static const double SHORT_SHARE = 0.2;
static const double SALVO_REACH = 12, CHEVRON_GAP = 7, CHEVRON_SIZE = 1.3; // metres

enum { LEAD_ROUNDS = 3 };

static Vec3 lead_on(const Bay *bay, FireOrder order, const Hull *target) {
    order.target = target->position;
    for (int i = 0; i < LEAD_ROUNDS; i++)
        order.target = vec3_moved(target->position, target->velocity, fire_control_lay(bay, &order).seconds);
    return order.target;
}

// A shell thrown high goes on down its slope to the aim's level. Gusts add a share of the drift.
static Vec2 spread_of(const Battle *battle, const FireOrder *order, const Laying *laying, double drift) {
    Laying thrown = *laying, later = *laying;
    thrown.velocity = turret_scatter(laying->velocity, vec2(battle->spread, battle->spread));
    later.seconds += TICK_SECONDS;
    const Vec3 end = fire_control_outcome(order, laying, order->wind);
    const Vec3 off = vec3_sub(fire_control_outcome(order, &thrown, order->wind), end);
    const Vec3 fall = vec3_sub(fire_control_outcome(order, &later, order->wind), end);
    const Vec3 level = vec3_moved(off, fall, off.y / greater(-fall.y, 0.1 * vec3_length(fall))),
               along = vec3_unit(vec3_flat(fall));
    const double gusts = 0.1 * battle->weather.gusts * drift;
    return vec2(2 * hypot(vec3_dot(level, along), gusts),
                2 * hypot(vec3_dot(level, hull_starboard(along)), gusts));
}

void solution_work_out(Solution *solution, const Play *play, int vessel, int target) {
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    const FireOrder order = turret_order(battle, bay, &battle->vessels[vessel], 0);
    const bool full = play->preview == PREVIEW_FULL;
    solution->laying = fire_control_lay(bay, &order);
    solution->range = vec3_distance(order.from, order.target);
    const Shell shell = shell_of(&order, solution->laying.velocity, vessel);
    solution->still = shell_trace(battle, bay, shell, (Wind){0});
    solution->path =
        full ? shell_trace(battle, bay, shell, battle_wind_reading(battle, bay, order.from, order.target))
             : solution->still;
    solution->spread =
        spread_of(battle, &order, &solution->laying,
                  vec3_distance(shell_trace_end(&solution->path), shell_trace_end(&solution->still)));
    solution->has_lead =
        full && target != NO_VESSEL && vec3_length(battle->vessels[target].hull.velocity) > 0.5;
    if (solution->has_lead) solution->lead = lead_on(bay, order, &battle->vessels[target].hull);
}

static void draw_ellipse(const Bay *bay, Vec3 centre, Vec3 along, Vec2 radii, Color color, Frame *frame) {
    enum { SIDES = 20 };
    Vec3 points[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) {
        const Vec3 at = vec3_moved(vec3_moved(centre, along, radii.x * cos(TAU * i / SIDES)),
                                   hull_starboard(along), radii.y * sin(TAU * i / SIDES));
        points[i] = vec3_raised(seascape_ground(bay, at).point, 2 * frame_pixel_size(frame, at));
    }
    frame_ribbon(frame, points, SIDES + 1, (Ribbon){color, color, .least_pixels = 3, .most_pixels = 3});
}

static void draw_circle(const Bay *bay, Vec3 centre, double radius, Color color, Frame *frame) {
    draw_ellipse(bay, centre, vec3(1, 0, 0), vec2(radius, radius), color, frame);
}

void marks_draw_preview(const Solution *solution, const Play *play, Frame *frame) {
    const ShellTrace *path = &solution->path;
    const Color color = solution->laying.reach == REACH_CLEAR ? PAPER : BAD;
    const bool whole = play->preview >= PREVIEW_STILL_AIR;
    const int count = whole ? path->count : 1 + (int)(SHORT_SHARE * path->count);
    if (play->preview == PREVIEW_OFF || count < 2) return;
    Vec3 shadow[TRACE_POINTS];
    for (int i = 0; i < count; i++) shadow[i] = seascape_ground(play_bay(play), path->points[i]).point;
    frame_ribbon(frame, shadow, count,
                 (Ribbon){color_fade(INK, 0.05), color_fade(INK, 0.2), 0.5, 1, .flat = true});
    if (play->preview == PREVIEW_FULL)
        frame_ribbon(
            frame, solution->still.points, solution->still.count,
            (Ribbon){color_fade(GOOD, 0), color_fade(GOOD, 0.6), .least_pixels = 2.5, .most_pixels = 2.5});
    frame_ribbon(frame, path->points, count,
                 (Ribbon){color_fade(color, whole ? 0.5 : 0.7), color_fade(color, whole ? 0.3 : 0), 0.4, 0.2,
                          3, 6, false});
    const Vec3 along = vec3_unit(vec3_flat(vec3_sub(shell_trace_end(path), path->points[0])));
    if (whole)
        draw_ellipse(play_bay(play), shell_trace_end(path), along,
                     vec2(greater(solution->spread.x, 1), greater(solution->spread.y, 1)),
                     color_fade(color, 0.85), frame);
}

void marks_draw_trail(const ShellTrace *trail, Frame *frame) {
    frame_ribbon(
        frame, trail->points, trail->count,
        (Ribbon){color_fade(ACCENT, 0), color_fade(ACCENT, 0.4), .least_pixels = 2.5, .most_pixels = 2.5});
}

// A salvo has one ring, round all its shells.
static void draw_threats(const Threats *threats, const Bay *bay, Frame *frame) {
    for (int first = 0, end = 0; first < threats->count; first = end) {
        const Threat *threat = &threats->items[first];
        Vec3 sum = {0};
        while (end == first ||
               (end < threats->count && vec3_distance(threats->items[end].at, threat->at) < SALVO_REACH))
            sum = vec3_add(sum, threats->items[end++].at);
        const Vec3 middle = vec3_scale(sum, 1.0 / (end - first));
        const double radius = 2.5 + greater(threat->blur, vec3_distance(middle, threat->at)),
                     certainty = ramp(threat->blur, 12, 0);
        if (!is_in_picture(frame, middle, radius)) continue;
        frame_blot(frame, seascape_ground(bay, middle), radius, color_fade(BAD, 0.35 * certainty));
        draw_circle(bay, middle, radius, color_fade(TRACER_FOE, 0.3 + 0.7 * certainty), frame);
    }
}

Threats marks_threats(const Play *play, int vessel) {
    const Battle *battle = play_battle(play);
    return lookout_threats(battle, vessel, PLAYER_EYESIGHT,
                           (Wind){.mean = battle_wind(battle, play_bay(play)).mean}, battle->setup.seed);
}

void marks_draw_threats(const Play *play, int vessel, Frame *frame) {
    const Threats threats = marks_threats(play, vessel);
    draw_threats(&threats, play_bay(play), frame);
}

static void draw_chevron(Vec3 at, double bearing_rad, double size, Frame *frame) {
    const Pose pose = pose_at(vec3_raised(at, 2 * ABOVE_SWELL), bearing_rad);
    const Vec3 tip = pose_apply(pose, vec3(size, 0, 0));
    frame->shape.brush.glow = 0.9;
    shape_quad(&frame->shape, tip, pose_apply(pose, vec3(-size, 0, -size)),
               pose_apply(pose, vec3(-0.3 * size, 0, 0)), pose_apply(pose, vec3(-size, 0, size)), ACCENT);
    frame->shape.brush.glow = 0;
}

void marks_draw_course(const Play *play, int vessel, double bearing_rad, Frame *frame) {
    enum { CHEVRONS = 8 };
    for (int i = 0; i < CHEVRONS && !vessel_design(&play_battle(play)->vessels[vessel])->on_land; i++) {
        const double along = i + fmod(2 * frame->seconds, 1);
        draw_chevron(vec3_moved(fleet_hull(play, vessel).position, vec3_heading(bearing_rad, 0),
                                CHEVRON_GAP * (1 + along)),
                     bearing_rad, 2 * CHEVRON_SIZE * sqrt(sin(PI * along / CHEVRONS)), frame);
    }
}

void marks_draw_thinking(const Play *play, int seat, Frame *frame) {
    const Captain *captain = play->match->brains[seat];
    const Course *course = &captain->pilot.course;
    for (int i = 5; i < PILOT_STEPS && course->throttle != 0; i += 2)
        draw_chevron(course->path[i], vec3_bearing(vec3_sub(course->path[i], course->path[i - 1])),
                     CHEVRON_SIZE * (1.2 - 0.6 * i / PILOT_STEPS), frame);
    draw_threats(&captain->pilot.threats, play_bay(play), frame);
    if (captain->gunner.target != NO_VESSEL)
        draw_circle(play_bay(play), captain->gunner.mark, 5, color_fade(ACCENT, 0.8), frame);
}

void marks_outline_deck(const HullForm *form, const Hull *hull, Vec3 outline[DECK_POINTS]) {
    static const Vec2 DECK[DECK_POINTS] = {{-1, 0.7}, {0.3, 1}, {1.1, 0}, {0.3, -1}, {-1, -0.7}, {-1, 0.7}};
    for (int i = 0; i < DECK_POINTS; i++)
        outline[i] =
            pose_apply(pose_at(hull->position, hull->heading),
                       vec3(DECK[i].x * form->length / 2, 2 * ABOVE_SWELL, DECK[i].y * form->beam / 2));
}

void marks_draw_ghost(const Play *play, Frame *frame) {
    const Battle *ghost = play->ghost;
    if (!ghost || ghost->decided) return;
    const Color color = color_fade(PAPER, 0.5);
    for (const Shell *shell = ghost->shells; shell < ghost->shells + ghost->shell_count; shell++)
        if (shell->owner == 0)
            frame_puff(frame, shell->flight.position, 3 * frame_pixel_size(frame, shell->flight.position),
                       color);
    const Vessel *vessel = &ghost->vessels[0];
    const Design *design = vessel_design(vessel);
    if (design->on_land || vessel->fate != FATE_AFLOAT) return;
    Vec3 outline[DECK_POINTS];
    marks_outline_deck(&design->form, &vessel->hull, outline);
    frame_ribbon(frame, outline, COUNT(outline),
                 (Ribbon){color, color, .least_pixels = 2.5, .most_pixels = 2.5});
}

void marks_draw_harbour(const Play *play, Frame *frame) {
    const Bay *bay = play_bay(play);
    for (const Craft *craft = bay->craft; craft < bay->craft + bay->craft_count; craft++)
        if (bay_is_convoy(bay, &craft->berth))
            draw_circle(bay, craft->route[craft->waypoint_count - 1], 20 + sin(2 * frame->seconds), GOOD,
                        frame);
}
