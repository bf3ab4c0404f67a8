#include "modes/moto/layout.h"

#include "modes/moto/jump_shape.h"

static const struct {
    double cornering, weaving, run_up_acceleration; // m/s^2
    double start_metres, checkpoint_spacing;
    double settling_seconds, roll_out_seconds; // at speed before a kicker, and after a landing
    double least_kicker_width, gate_past_sweet_spot, canyon_overhang;
    double plank_slope, plank_approach, plank_pace, roller_slope_rad, roller_pace;
    double barrel_spacing, barrel_verge, elbow_room;
    Vec3 barrel_half;
} PIECES = {.cornering = 5.6,
            .weaving = 4.2,
            .run_up_acceleration = 6.5,
            .start_metres = 8,
            .checkpoint_spacing = 45,
            .settling_seconds = 0.7,
            .roll_out_seconds = 0.8,
            .least_kicker_width = 8,
            .gate_past_sweet_spot = 5,
            .canyon_overhang = 5,
            .plank_slope = 0.12,
            .plank_approach = 12,
            .plank_pace = 9,
            .roller_slope_rad = 13 * DEGREE,
            .roller_pace = 7,
            .barrel_spacing = 7,
            .barrel_verge = 2.2,
            .elbow_room = 2,
            .barrel_half = {0.42, 0.55, 0}};

static const LayoutLimit LENGTH_LIMIT = {MAX_WAYPOINTS, "m of track, including the run-out"},
                         PIECE_LIMIT = {MAX_PIECES, "pieces"},
                         CHECKPOINT_LIMIT = {MAX_PIECES + 1, "checkpoints"},
                         RAMP_LIMIT = {MAX_RAMPS, "ramps (2 per jump, 1 per plank or roller)"},
                         JUMP_LIMIT = {MAX_JUMPS, "jumps"}, GATE_LIMIT = {MAX_GATES, "gates"},
                         BARREL_LIMIT = {MAX_BARRELS, "barrels"};

static int metres_laid(const Layout *layout) { return layout->course->waypoint_count - 1; }

static Pose pen(const Layout *layout) {
    const Waypoint *last = &layout->course->waypoints[metres_laid(layout)];
    return pose_at(last->at, last->bearing);
}

static bool has_room(Layout *layout, int count, const LayoutLimit *limit) {
    if (count >= limit->capacity && !layout->exceeded) layout->exceeded = limit;
    return count < limit->capacity;
}

static void take_in(Course *course, Vec3 place, double margin) {
    course->least =
        vec2(lesser(course->least.x, place.x - margin), lesser(course->least.y, place.z - margin));
    course->most = vec2(greater(course->most.x, place.x + margin), greater(course->most.y, place.z + margin));
}

static void draw_metre(Layout *layout, double curve, double pace) {
    Course *course = layout->course;
    if (!has_room(layout, course->waypoint_count, &LENGTH_LIMIT)) return;
    Waypoint *last = &course->waypoints[course->waypoint_count++ - 1];
    last->curve = curve;
    last[1] = (Waypoint){.at = vec3_add(last->at, vec3_heading(last->bearing + curve / 2, 0)),
                         .bearing = last->bearing + curve,
                         .pace = lesser(pace, course->top_speed)};
    take_in(course, last[1].at, course->half_width);
}

static void draw_line(Layout *layout, double length, double pace) {
    for (int i = 0; i < (int)ceil(length); i++) draw_metre(layout, 0, pace);
}

static void add_site(Layout *layout, SiteKind kind, int from) {
    Course *course = layout->course;
    if (has_room(layout, course->site_count, &PIECE_LIMIT))
        course->sites[course->site_count++] = (Site){kind, from, metres_laid(layout), course->jump_count - 1};
}

static void add_checkpoint(Layout *layout, double spacing) {
    Course *course = layout->course;
    const int since = metres_laid(layout) - course->checkpoints[course->checkpoint_count - 1];
    if (since >= spacing && has_room(layout, course->checkpoint_count, &CHECKPOINT_LIMIT))
        course->checkpoints[course->checkpoint_count++] = metres_laid(layout);
}

static void add_ramp(Layout *layout, RampKind kind, Prism shape, Pose pose, double width) {
    Course *course = layout->course;
    if (!has_room(layout, course->ramp_count, &RAMP_LIMIT)) return;
    shape.pose = pose;
    shape.half_width = width / 2;
    const double first = shape.profile[0].x, last = prism_end(&shape).x;
    const Ramp ramp = {kind, shape, pose_apply(pose, vec3((first + last) / 2, 0, 0)),
                       vec2_length(vec2(last - first, width)) / 2};
    course->ramps[course->ramp_count++] = ramp;
    take_in(course, ramp.middle, ramp.reach);
}

static void add_gate(Layout *layout, Gate gate) {
    if (has_room(layout, layout->course->gate_count, &GATE_LIMIT))
        layout->course->gates[layout->course->gate_count++] = gate;
}

Layout layout_begin(Course *course) {
    Layout layout = {.course = course};
    course->waypoint_count = course->checkpoint_count = 1;
    course->waypoints[0].pace = course->top_speed;
    draw_line(&layout, PIECES.start_metres, INFINITY);
    return layout;
}

void layout_gate(Layout *layout, Gate gate) {
    gate.metres = metres_laid(layout);
    add_gate(layout, gate);
}

void layout_straight(Layout *layout, double length) {
    const int from = metres_laid(layout);
    add_checkpoint(layout, 2 * PIECES.checkpoint_spacing);
    draw_line(layout, length, INFINITY);
    add_site(layout, SITE_STRAIGHT, from);
}

void layout_turn(Layout *layout, double angle_rad, double radius) {
    const int from = metres_laid(layout), length = (int)ceil(fabs(angle_rad) * radius);
    add_checkpoint(layout, 3 * PIECES.checkpoint_spacing);
    for (int i = 0; i < length; i++) draw_metre(layout, angle_rad / length, sqrt(PIECES.cornering * radius));
    add_site(layout, SITE_TURN, from);
}

// The curve is a cosine, so the line swings from side to side with a gate at each extreme. The first and last
// swings are half as wide, to leave the middle and come back to it.
void layout_slalom(Layout *layout, int gates, double spacing, double swing, Gate gate) {
    const int length = (int)ceil(spacing);
    const double tightest = swing * square(PI / length);
    add_checkpoint(layout, PIECES.checkpoint_spacing);
    for (int leg = 0; leg <= gates; leg++) {
        const double curve = tightest * (leg % 2 ? -1 : 1) * (leg == 0 || leg == gates ? 0.5 : 1);
        for (int i = 0; i < length; i++)
            draw_metre(layout, curve * sim_cos(PI * (i + 0.5) / length), sqrt(PIECES.weaving / tightest));
        if (leg < gates) layout_gate(layout, gate);
    }
}

void layout_plank(Layout *layout, double length, double width, double height, int points) {
    add_checkpoint(layout, PIECES.plank_approach);
    draw_line(layout, PIECES.plank_approach, PIECES.plank_pace);
    const double slope = height / PIECES.plank_slope;
    const Prism shape = {
        .profile = {{0, 0}, {slope, height}, {slope + length, height}, {2 * slope + length, 0}}, .count = 4};
    add_ramp(layout, RAMP_PLANK, shape, pen(layout), width);
    draw_line(layout, slope + length - 1, PIECES.plank_pace);
    layout_gate(layout, (Gate){.half_width = width / 2 + 0.3, .floor = height / 2, .points = points});
    draw_line(layout, slope + 3, PIECES.plank_pace);
}

void layout_rollers(Layout *layout, int count, double height) {
    const double slope = PIECES.roller_slope_rad, radius = height / (2 * (1 - sim_cos(slope)));
    Prism shape = {.count = 1};
    prism_bend(&shape, 0, slope, radius, 4);
    prism_bend(&shape, slope, -slope, radius, 8);
    prism_bend(&shape, -slope, 0, radius, 4);
    add_checkpoint(layout, PIECES.checkpoint_spacing);
    draw_line(layout, 4, PIECES.roller_pace);
    for (int i = 0; i < count; i++) {
        add_ramp(layout, RAMP_ROLLER, shape, pen(layout), 2 * layout->course->half_width);
        draw_line(layout, prism_end(&shape).x, PIECES.roller_pace);
    }
    draw_line(layout, 4, PIECES.roller_pace);
}

static void add_jump(Layout *layout, const JumpDesign *design, const JumpShape *shape, Pose foot,
                     double metres) {
    Course *course = layout->course;
    if (!has_room(layout, course->jump_count, &JUMP_LIMIT)) return;
    const Vec2 lip = shape->kicker.profile[shape->kicker.count - 2];
    const double width = greater(design->landing_width, PIECES.least_kicker_width);
    add_ramp(layout, RAMP_KICKER, shape->kicker, foot, width);
    add_ramp(layout, RAMP_LANDING, shape->landing, foot, design->landing_width);
    course->jumps[course->jump_count++] =
        (Jump){.lip = {pose_apply(foot, vec3(lip.x, lip.y, 0)), foot.turn},
               .half_width = width / 2,
               .angle_rad = design->angle_rad,
               .sweet_spot = pose_apply(foot, vec3(shape->sweet_spot.x, shape->sweet_spot.y, 0)),
               .speed = design->speed,
               .seconds = shape->seconds,
               .lip_metres = metres < 0 ? -1 : metres + lip.x,
               .canyon = design->kind == JUMP_CANYON,
               .gated = design->gate_width > 0};
}

void layout_free_jump(Layout *layout, const JumpDesign *design, Pose foot) {
    const JumpShape shape = jump_shape(&layout->course->machine.model, design);
    add_jump(layout, design, &shape, foot, -1);
}

// The run-up is long enough from a standstill at its checkpoint.
void layout_jump(Layout *layout, const JumpDesign *design) {
    Course *course = layout->course;
    const JumpShape shape = jump_shape(&course->machine.model, design);
    const int from = metres_laid(layout);
    add_checkpoint(layout, PIECES.start_metres + 1);
    draw_line(layout, square(design->speed) / (2 * PIECES.run_up_acceleration), INFINITY);
    draw_line(layout, PIECES.settling_seconds * design->speed, design->speed);
    const int foot = metres_laid(layout);
    add_jump(layout, design, &shape, pen(layout), foot);
    draw_line(layout, prism_end(&shape.landing).x, design->speed);
    draw_line(layout, PIECES.roll_out_seconds * design->speed, design->speed);
    add_site(layout, SITE_JUMP, from);
    for (int i = foot; i < course->waypoint_count && design->kind == JUMP_CANYON; i++)
        course->waypoints[i].over_gap = i - foot > prism_end(&shape.kicker).x - PIECES.canyon_overhang &&
                                        i - foot < shape.landing.profile[0].x + PIECES.canyon_overhang;
    if (design->gate_width > 0)
        add_gate(layout, (Gate){.metres = foot + (int)(shape.sweet_spot.x + PIECES.gate_past_sweet_spot),
                                .half_width = design->gate_width / 2,
                                .points = design->gate_points});
}

// On the outside of a bend, and on both sides of a straight.
void layout_barrels(Layout *layout, int from) {
    Course *course = layout->course;
    for (int metres = from + 2; metres < metres_laid(layout); metres += (int)PIECES.barrel_spacing)
        for (int side = -1; side <= 1; side += 2) {
            const Waypoint *here = &course->waypoints[metres];
            if (here->curve * side > 0 || !has_room(layout, course->obstacle_count, &BARREL_LIMIT)) continue;
            const Vec3 foot =
                course_beside(course, metres, side * (course->half_width + PIECES.barrel_verge)).at;
            course_add_obstacle(course, OBSTACLE_BARREL,
                                (Solid){SOLID_CYLINDER, pose_at(vec3_raised(foot, PIECES.barrel_half.y), 0),
                                        PIECES.barrel_half});
        }
}

void layout_end(Layout *layout) {
    Course *course = layout->course;
    draw_line(layout, PIECES.start_metres, INFINITY);
    course->finish = metres_laid(layout);
    draw_line(layout, lesser(RUN_OUT_METRES, 10 + square(course->top_speed) / (3 * COURSE_BRAKING)),
              INFINITY);
    Waypoint *line = course->waypoints;
    for (int i = course->waypoint_count - 2; i >= 0; i--)
        line[i].pace = lesser(line[i].pace, sqrt(square(line[i + 1].pace) + 2 * COURSE_BRAKING));
    double speed = 0;
    for (int i = 1; i < course->waypoint_count; i++) {
        const double next = lesser(line[i].pace, sqrt(square(speed) + 2 * COURSE_ACCELERATION));
        line[i].seconds = line[i - 1].seconds + 2 / (speed + next);
        speed = next;
    }
}

// A ramp is in the way of any part of the line that meets it other than squarely, from its foot.
static bool blocks(const Ramp *ramp, const Waypoint *waypoint) {
    const Prism *shape = &ramp->shape;
    if (vec3_distance(ramp->middle, waypoint->at) > ramp->reach + PIECES.elbow_room) return false;
    const Vec3 local = pose_local(shape->pose, waypoint->at),
               ahead = quat_rotate(shape->pose.turn, vec3(1, 0, 0));
    const bool squarely = fabs(local.z) < 0.01 && vec3_dot(ahead, vec3_heading(waypoint->bearing, 0)) > 0.99;
    return !squarely && local.x > shape->profile[0].x && local.x < prism_end(shape).x &&
           fabs(local.z) < shape->half_width + PIECES.elbow_room;
}

Blockage layout_find_blockage(const Course *course) {
    for (int metres = 0; metres < course->waypoint_count; metres++) {
        const Waypoint *here = &course->waypoints[metres];
        for (int i = 0; i < course->ramp_count; i++)
            if (blocks(&course->ramps[i], here)) return (Blockage){metres, i};
        for (int i = 0; i < course->obstacle_count; i++)
            if (vec3_distance(course->obstacles[i].solid.pose.at, here->at) < PIECES.elbow_room)
                return (Blockage){metres, -1};
    }
    return (Blockage){-1, -1};
}
