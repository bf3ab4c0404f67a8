#include "modes/skeeball/alley.h"

// The lane's own comes from the stage.
static const Finish FINISHES[STUFF_COUNT] = {
    [STUFF_RAIL] = {.bounce = 0.78, .grip = 0.06, .rolling = 0.01},
    [STUFF_BOARD] = {.bounce = 0.30, .grip = 0.30, .rolling = 0.02},
    [STUFF_SAND] = {.bounce = 0.08, .grip = 0.70, .rolling = 0.60},
    [STUFF_RING] = {.bounce = 0.32, .grip = 0.22, .rolling = 0.03},
    [STUFF_CANVAS] = {.bounce = 0.05, .grip = 0.60, .rolling = 0.45},
    [STUFF_NET] = {.bounce = 0.30, .grip = 0.15, .rolling = 0.03},
    [STUFF_PANEL] = {.bounce = 0.50, .grip = 0.20, .rolling = 0.02},
    [STUFF_POST] = {.bounce = 0.55, .grip = 0.15, .rolling = 0.02},
};

static const double POST_RADII = 5, EDGE_HEIGHT = 0.09, PANEL_THICKNESS = 0.03;

Vec3 alley_point(const Alley *alley, Vec2 place, double height) {
    return pose_apply(alley->face, vec3(place.x, height, place.y));
}

Vec3 alley_mouth(const Alley *alley, int index, double seconds) {
    const Hole *hole = &alley->holes[index];
    return alley_point(alley, vec2(hole->at.x, hole->at.y + swing_offset(hole->swing, seconds)),
                       hole->height);
}

Stuff alley_stuff(const Alley *alley, int part) { return (Stuff)alley->playfield.parts[part].tag; }

int alley_top_value(const Alley *alley) {
    int top = 0;
    for (int i = 0; i < alley->hole_count; i++) top = greater_int(top, alley->holes[i].value);
    return top;
}

void alley_lay_lane(Alley *alley, LaneMeasures measures) {
    const double run_up = 0.15; // of the lane that lies behind the foul line
    const double slope_rad = measures.slope_deg * DEGREE;
    alley->lane = (RunwayPlan){
        .start = vec2_moved(vec2(0, measures.height), vec2_polar(slope_rad, 1), -run_up),
        .length = measures.length + run_up,
        .slope_rad = slope_rad,
        .radius = 8 * alley->ball.radius,
        .launch_rad = measures.hop_deg * DEGREE,
        .kicker_length = measures.hop_deg > measures.slope_deg ? 1.3 * alley->ball.radius : 0,
        .width = measures.width,
    };
}

double alley_standing_room(const Alley *alley) { return alley->lane.width / 2 - 1.5 * alley->ball.radius; }

static Fitting part_of(Stuff stuff, Solid solid) {
    return (Fitting){.solid = solid, .finish = FINISHES[stuff], .tag = (int)stuff};
}

// Between two corners in a frame.
static Fitting box(Stuff stuff, Pose frame, Vec3 corner, Vec3 opposite) {
    const Vec3 middle = vec3_lerp(corner, opposite, 0.5), half = vec3_sub(opposite, middle);
    const Pose pose = {pose_apply(frame, middle), frame.turn};
    return part_of(stuff, (Solid){SOLID_BOX, pose, {fabs(half.x), fabs(half.y), fabs(half.z)}});
}

static Pose sloping(Vec2 at, double rad) {
    return (Pose){vec3(at.x, at.y, 0), quat_about(vec3(0, 0, 1), rad)};
}

// The part, and its mirror image across the middle of the lane.
static void add_pair(Playfield *playfield, Fitting part) {
    playfield_add(playfield, part);
    part.solid.pose.at.z = -part.solid.pose.at.z;
    playfield_add(playfield, part);
}

static void build_lane(Alley *alley) {
    Playfield *playfield = &alley->playfield;
    const Runway *runway = &playfield->runway;
    const Pose level = {.turn = QUAT_IDENTITY};
    const double rail = RAIL_RADII * alley->ball.radius;
    const double inner = runway->half_width, outer = inner + RAIL_THICKNESS;
    add_pair(playfield, box(STUFF_RAIL, sloping(runway->start, alley->lane.slope_rad), vec3(0, -0.05, inner),
                            vec3(alley->lane.length, rail, outer)));
    if (runway->lip.x > runway->bend.x + 0.01)
        add_pair(playfield, box(STUFF_RAIL, level, vec3(runway->bend.x - rail, runway->bend.y - 0.05, inner),
                                vec3(runway->lip.x, runway->lip.y + rail, outer)));
    playfield_add(playfield, box(STUFF_PANEL, level, vec3(runway->lip.x - 0.01, 0, -inner),
                                 vec3(runway->lip.x, runway->lip.y - 0.025, inner)));
    for (const Post *post = alley->posts; post < alley->posts + alley->post_count; post++) {
        const Vec3 foot = vec3(post->at.x, runway_height(runway, post->at.x), post->at.y);
        const double half = POST_RADII * alley->ball.radius / 2;
        const Pose middle = {vec3_raised(foot, half - 0.02),
                             sloping(runway->start, alley->lane.slope_rad).turn};
        playfield_add(playfield,
                      part_of(STUFF_POST, (Solid){SOLID_CYLINDER, middle, {post->radius, half, 0}}));
    }
}

// The canopy stands square to the board, which leaves no pocket behind a corner cup for a ball to lodge in.
static void build_cabinet(Alley *alley) {
    Playfield *playfield = &alley->playfield;
    const Pose level = {.turn = QUAT_IDENTITY};
    const double side = alley->board.width / 2, length = alley->board.length;
    const Vec3 brow = alley_point(alley, vec2(length, 0), CANOPY_DEPTH);
    const Vec3 back = alley_point(alley, vec2(length, 0), 0);
    const double top = brow.y + FASCIA_HEIGHT;
    playfield_add(playfield, box(STUFF_PANEL, alley->face, vec3(length, 0, -side),
                                 vec3(length + PANEL_THICKNESS, CANOPY_DEPTH, side)));
    playfield_add(playfield, box(STUFF_PANEL, level, vec3(brow.x, brow.y, -side),
                                 vec3(brow.x + PANEL_THICKNESS, top, side)));
    add_pair(playfield, box(STUFF_NET, level, vec3(playfield->runway.lip.x, 0, side),
                            vec3(back.x, top, side + PANEL_THICKNESS)));
}

static void build_edges(Alley *alley) {
    const double side = alley->board.width / 2, length = alley->board.length;
    add_pair(&alley->playfield, box(STUFF_PANEL, alley->face, vec3(0, -BOARD_THICKNESS, side),
                                    vec3(length, EDGE_HEIGHT, side + PANEL_THICKNESS)));
}

static void add_wall(Alley *alley, Solid shell, Swing swing) {
    Fitting part = part_of(alley->housing == HOUSING_BEACH ? STUFF_CANVAS : STUFF_RING, shell);
    part.padding = WALL_HALF_THICKNESS;
    part.swing = swing;
    playfield_add(&alley->playfield, part);
}

static void build_targets(Alley *alley) {
    for (const Hole *hole = alley->holes; hole < alley->holes + alley->hole_count; hole++) {
        const Vec2 from_middle = vec2(hole->at.x - alley->board.length / 2, hole->at.y);
        const Pose middle = {alley_point(alley, hole->at, hole->height / 2), alley->face.turn};
        const Vec3 half = {hole->mouth, hole->height / 2, hole->radius + WALL_HALF_THICKNESS};
        playfield_pierce(&alley->playfield, (Bore){from_middle, hole->radius, hole->swing});
        if (hole->height > 0) add_wall(alley, (Solid){SOLID_FUNNEL, middle, half}, hole->swing);
    }
    for (const Hoop *hoop = alley->hoops; hoop < alley->hoops + alley->hoop_count; hoop++) {
        const Pose middle = {alley_point(alley, hoop->at, hoop->height / 2), alley->face.turn};
        add_wall(alley, solid_band(middle, hoop->radius, hoop->height / 2, hoop->half_angle_rad), (Swing){0});
    }
}

void alley_build(Alley *alley) {
    const Runway runway = runway_build(alley->lane);
    const double side = alley->board.width / 2;
    alley->face =
        sloping(vec2(runway.lip.x + alley->board.foot.x, alley->board.foot.y), alley->board.tilt_rad);
    playfield_begin(&alley->playfield, runway, (Fitting){.finish = alley->lane_finish, .tag = STUFF_LANE},
                    box(alley->housing == HOUSING_BEACH ? STUFF_SAND : STUFF_BOARD, alley->face,
                        vec3(0, -BOARD_THICKNESS, -side), vec3(alley->board.length, 0, side)));
    build_lane(alley);
    if (alley->housing == HOUSING_CABINET) build_cabinet(alley);
    if (alley->housing == HOUSING_OPEN) build_edges(alley);
    build_targets(alley);
}
