// Reads a motorcycle stage. docs/moto.md lists the keys.
#include "store/stage.h"

#include "modes/moto/curriculum.h"
#include "modes/moto/grounds.h"
#include "modes/moto/land.h"
#include "modes/moto/layout.h"
#include "modes/moto/rules.h"
#include "modes/moto/warnings.h"

typedef enum { PIECE_STRAIGHT, PIECE_TURN, PIECE_SLALOM, PIECE_PLANK, PIECE_ROLLERS, PIECE_JUMP } PieceKind;

static const char *const PIECE_NAMES[] = {"straight", "turn", "slalom", "plank", "rollers", "jump"};
static const char *const JUMP_NAMES[JUMP_KIND_COUNT] = {"table", "gap", "canyon"};
static const char *const HOUR_NAMES[HOUR_COUNT] = {"golden", "morning", "noon", "sunset", "dusk", "squall"};
static const double SLOWEST_JUMP = 10, SPARE_SPEED = 1;
enum { MOST_GATE_POINTS = 1000, USUAL_GATE_POINTS = 50, MOST_FREE_JUMPS = 50 };

// The objects that can hold a key: bit n is a track piece of PieceKind n.
enum : unsigned {
    IN_STRAIGHT = 1U << PIECE_STRAIGHT,
    IN_TURN = 1U << PIECE_TURN,
    IN_SLALOM = 1U << PIECE_SLALOM,
    IN_PLANK = 1U << PIECE_PLANK,
    IN_ROLLERS = 1U << PIECE_ROLLERS,
    IN_JUMP = 1U << PIECE_JUMP,
    IN_FREE_JUMP = IN_JUMP << 1,
    IN_ROOT = IN_FREE_JUMP << 1,
    IN_GATED_PIECE = IN_STRAIGHT | IN_TURN | IN_SLALOM | IN_JUMP,
};

static const struct {
    const char *key;
    unsigned scopes;
} KEY_SCOPES[] = {
    {"kind", IN_GATED_PIECE | IN_PLANK | IN_ROLLERS},
    {"length", IN_STRAIGHT | IN_PLANK},
    {"barrels", IN_STRAIGHT | IN_TURN},
    {"gate_width", IN_GATED_PIECE},
    {"points", IN_GATED_PIECE | IN_PLANK},
    {"angle", IN_TURN | IN_JUMP | IN_FREE_JUMP},
    {"radius", IN_TURN},
    {"speed", IN_JUMP | IN_FREE_JUMP},
    {"over", IN_JUMP | IN_FREE_JUMP},
    {"width", IN_PLANK | IN_JUMP | IN_FREE_JUMP | IN_ROOT},
    {"gates", IN_SLALOM},
    {"spacing", IN_SLALOM},
    {"swing", IN_SLALOM},
    {"height", IN_PLANK | IN_ROLLERS},
    {"count", IN_ROLLERS},
    {"at", IN_FREE_JUMP},
    {"bearing", IN_FREE_JUMP},
    {"track", IN_ROOT},
    {"top_speed", IN_ROOT},
    {"seconds", IN_ROOT},
    {"free_ride", IN_ROOT},
    {"jumps", IN_ROOT},
    {"lessons", IN_ROOT},
    {"light", IN_ROOT},
    {"wind", IN_ROOT},
};

static Line describe_scopes(unsigned scopes) {
    Line kinds = {};
    for (int kind = 0; kind < COUNT(PIECE_NAMES); kind++)
        if (scopes >> kind & 1)
            kinds = line_of("%s%s\"%s\"", kinds.text, *kinds.text ? " or " : "", PIECE_NAMES[kind]);
    Line description = *kinds.text ? line_of("to a track piece of kind %s", kinds.text) : kinds;
    if (scopes & IN_FREE_JUMP)
        line_list(&description, *description.text ? "or to an item of \"jumps\"" : "to an item of \"jumps\"");
    if (scopes & IN_ROOT)
        line_list(&description, *description.text ? "or at the top level" : "at the top level");
    return description;
}

// Refuses each documented key of `node` that does not apply in `scope`.
static void refuse_misplaced_keys(Node node, unsigned scope) {
    for (int i = 0; i < COUNT(KEY_SCOPES); i++)
        if (!(KEY_SCOPES[i].scopes & scope) && read_has(node, KEY_SCOPES[i].key))
            read_refuse_inapplicable(node, KEY_SCOPES[i].key, describe_scopes(KEY_SCOPES[i].scopes).text);
}

static Gate read_gate(Node item, double usual_width) {
    const double width = read_number_or(item, "gate_width", 1, 30, usual_width);
    return (Gate){.half_width = width / 2,
                  .points = read_int_or(item, "points", 0, MOST_GATE_POINTS, USUAL_GATE_POINTS)};
}

static JumpDesign read_jump(Node item, const Course *course) {
    JumpDesign design = {.kind =
                             (JumpKind)read_choice(item, "over", JUMP_NAMES, JUMP_KIND_COUNT, JUMP_TABLE)};
    design.speed = read_number(item, "speed", SLOWEST_JUMP, 30);
    if (design.speed > course->top_speed - SPARE_SPEED)
        read_refuse(item, "speed", "expected at least %g under the stage's top_speed", SPARE_SPEED);
    design.angle_rad = read_number(item, "angle", 10, 30) * DEGREE;
    design.landing_width = read_number_or(item, "width", 6, 30, 14);
    return design;
}

static void read_line_jump(Node item, Layout *layout) {
    JumpDesign design = read_jump(item, layout->course);
    const Gate gate = read_gate(item, 0);
    design.gate_width = 2 * gate.half_width;
    design.gate_points = gate.points;
    layout_jump(layout, &design);
}

static void read_stretch(Node item, Layout *layout, PieceKind kind) {
    const int from = layout->course->waypoint_count - 1;
    if (kind == PIECE_STRAIGHT) {
        layout_straight(layout, read_number(item, "length", 1, 1000));
    } else {
        const double angle_deg = read_number(item, "angle", -270, 270);
        layout_turn(layout, angle_deg * DEGREE, read_number(item, "radius", 7, 500));
    }
    if (read_flag_or(item, "barrels", false)) layout_barrels(layout, from);
    const Gate gate = read_gate(item, 0);
    if (gate.half_width > 0) layout_gate(layout, gate);
}

static void read_slalom(Node item, Layout *layout) {
    const int gates = read_int(item, "gates", 1, 40);
    const double spacing = read_number_or(item, "spacing", 10, 60, 22);
    const double swing = read_number_or(item, "swing", 0.3, spacing / 8, spacing / 12);
    layout_slalom(layout, gates, spacing, swing, read_gate(item, 3));
}

static void read_plank(Node item, Layout *layout) {
    const double length = read_number(item, "length", 3, 100),
                 width = read_number_or(item, "width", 0.5, 6, 1.2);
    const double height = read_number_or(item, "height", 0.2, 1.5, 0.5);
    layout_plank(layout, length, width, height,
                 read_int_or(item, "points", 0, MOST_GATE_POINTS, 2 * USUAL_GATE_POINTS));
}

static void read_rollers(Node item, Layout *layout) {
    const int count = read_int(item, "count", 1, 20);
    layout_rollers(layout, count, read_number_or(item, "height", 0.2, 1, 0.4));
}

static void read_piece(Node item, Layout *layout) {
    const PieceKind kind = (PieceKind)read_choice(item, "kind", PIECE_NAMES, COUNT(PIECE_NAMES), -1);
    refuse_misplaced_keys(item, 1U << kind);
    switch (kind) {
    case PIECE_SLALOM: read_slalom(item, layout); break;
    case PIECE_PLANK: read_plank(item, layout); break;
    case PIECE_ROLLERS: read_rollers(item, layout); break;
    case PIECE_JUMP: read_line_jump(item, layout); break;
    default: read_stretch(item, layout, kind);
    }
}

static void read_free_jump(Node item, Layout *layout) {
    refuse_misplaced_keys(item, IN_FREE_JUMP);
    const JumpDesign design = read_jump(item, layout->course);
    if (design.kind == JUMP_CANYON)
        read_refuse(item, "over", "expected \"table\" or \"gap\" away from the track");
    const Vec2 at = read_vec2(item, "at", -LAND_WIDEST, LAND_WIDEST);
    const double bearing_rad = read_number_or(item, "bearing", -180, 180, 0) * DEGREE;
    layout_free_jump(layout, &design, pose_at(vec3(at.x, 0, at.y), bearing_rad));
}

// Blames `node`, the part that was laid last, if the layout now exceeds a limit.
static void check_limits(Node node, const Layout *layout) {
    const Vec2 span = vec2_sub(layout->course->most, layout->course->least);
    if (layout->exceeded)
        read_refuse(node, nullptr, "expected at most %d %s in the stage", layout->exceeded->capacity,
                    layout->exceeded->unit);
    else if (greater(span.x, span.y) > LAND_WIDEST)
        read_refuse(node, nullptr,
                    "expected the stage to span at most %g m either way, but it reaches %.0f m here",
                    LAND_WIDEST, ceil(greater(span.x, span.y)));
}

// Returns the index of the first piece with a barrel on another stretch of the road, or -1. `barrel_ends` has
// the count of barrels after each piece.
static int find_stray_barrel(const Course *course, const int barrel_ends[]) {
    for (int piece = 0, barrel = 0; piece < course->piece_count; piece++)
        for (; barrel < barrel_ends[piece]; barrel++)
            if (course_is_near_line(course, course->obstacles[barrel].solid.pose.at, course->half_width))
                return piece;
    return -1;
}

static void read_track(Node root, Layout *layout) {
    Course *course = layout->course;
    int barrel_ends[MAX_PIECES] = {};
    course->piece_count = read_count(root, "track", 1, MAX_PIECES);
    for (int i = 0; i < course->piece_count; i++) {
        const Node item = read_item(root, "track", i);
        read_piece(item, layout);
        course->piece_ends[i] = course->waypoint_count - 1;
        barrel_ends[i] = course->obstacle_count;
        if (i == course->piece_count - 1) layout_end(layout);
        check_limits(item, layout);
    }
    course->stray_barrel_piece = find_stray_barrel(course, barrel_ends);
}

static void read_free_jumps(Node root, Layout *layout) {
    if (!layout->course->free_ride) read_refuse_inapplicable(root, "jumps", "when \"free_ride\" is true");
    const int count = read_count(root, "jumps", 0, MOST_FREE_JUMPS);
    for (int i = 0; i < count; i++) {
        const Node item = read_item(root, "jumps", i);
        read_free_jump(item, layout);
        check_limits(item, layout);
    }
}

// The ramps from index `track_ramp_count` on belong to "jumps": a kicker and a landing for each.
static void check_blockage(Node root, const Course *course, int track_ramp_count) {
    const Blockage blockage = layout_find_blockage(course);
    if (blockage.metres < 0) return;
    const int piece_index = course_find_piece(course, blockage.metres);
    if (blockage.ramp_index >= track_ramp_count)
        read_refuse(read_item(root, "jumps", (blockage.ramp_index - track_ramp_count) / 2), "at",
                    "expected a position clear of the track, but it blocks track[%d], %d m from the start",
                    piece_index, blockage.metres);
    else
        read_refuse(read_item(root, "track", piece_index), nullptr,
                    "expected a clear way, but a %s blocks it %d m from the start",
                    blockage.ramp_index < 0 ? "barrel" : "ramp", blockage.metres);
}

static void read_stage(Node root, void *stage) {
    Course *course = stage;
    refuse_misplaced_keys(root, IN_ROOT);
    course->machine = machine_build();
    course->climate = stage_read_climate(root);
    course->hour = (Hour)read_choice(root, "light", HOUR_NAMES, HOUR_COUNT, HOUR_GOLDEN);
    course->free_ride = read_flag_or(root, "free_ride", false);
    course->lessons = read_flag_or(root, "lessons", false);
    course->top_speed = read_number_or(root, "top_speed", 5, MACHINE_TOP_SPEED, MACHINE_TOP_SPEED);
    course->half_width = read_number_or(root, "width", 4, 30, 12) / 2;

    Layout layout = layout_begin(course);
    read_track(root, &layout);
    const int track_ramp_count = course->ramp_count;
    read_free_jumps(root, &layout);
    check_blockage(root, course, track_ramp_count);
    land_raise(course);
    grounds_furnish(course);

    const double ample = lesser(MOTO_LONGEST_SECONDS, 60 * ceil(course_par_seconds(course) / 30 + 1));
    course->seconds =
        read_number_or(root, "seconds", 5, MOTO_LONGEST_SECONDS, course->free_ride ? 60 : ample);
}

const Game moto_game = {
    .id = "moto",
    .default_stage = "showcase",
    .rules = &MOTO_RULES,
    .stage_size = sizeof(Course),
    .read_stage = read_stage,
    .find_warnings = moto_find_warnings,
    .curriculum = &MOTO_CURRICULUM,
    .network_offset = offsetof(Course, acrobat),
};
