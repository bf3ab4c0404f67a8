// What stands along the track and is ridden through: arches, gates, signs, banners, flags and lamps.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"
#include "scene/figure.h"

static constexpr int FLAG_METRES = 14;
static constexpr int BANNER_METRES = 4;
static constexpr int BANNER_RUN = 5;
static constexpr int HOOP_METRES = 55;
static constexpr int HOOP_ROOM = 12;
static constexpr int HOOP_SEGMENTS = 9;
static const double BANNER_HEIGHT = 0.85, BANNER_VERGE = 1.3;
static const double GATE_POLE_HEIGHT = 4; // so that the camera passes under the cloth

static const Part CONE[] = {
    {PART_CYLINDER, .at = {0, 0.65, 0}, .size = {0.32, 0.65, 0}, .taper = 1, .sides = 5, .glow = 0.75},
    {PART_CYLINDER, .at = {0, 0.65, 0}, .size = {0.215, 0.14, 0}, .taper = 0.33, .sides = 5,
     .color = RAMP_WHITE, .glow = 0.75},
};

// It leans out over the track, along +Z.
static const Part STREET_LAMP[] = {
    {PART_ROD, .at = {0, 0, 0}, .to = {0, 6, 0.3}, .size = {0.09}, .sides = 3, .color = MUTED},
    {PART_ROD, .at = {0, 6, 0.3}, .to = {0, 6.6, 2.4}, .size = {0.07}, .sides = 3, .color = MUTED},
    {PART_BOX, .at = {0, 6.5, 2.8}, .size = {0.3, 0.12, 0.6}, .taper = 0.3, .color = LAMP, .glow = 1},
};

static void raise_arch(Works *works, double metres, const char *words, Color color) {
    const double half = works->course->half_width + GROUNDS_ARCH_VERGE, height = 6.35;
    const Pose foot = course_beside(works->course, metres, 0);
    // Where another stretch passes, a pillar is left out (grounds.c), and the beam would have no support.
    for (int side = -1; side <= 1; side += 2)
        if (course_is_near_line(works->course, pose_apply(foot, vec3(0, 0, side * half)),
                                works->course->half_width + GROUNDS_PILLAR_ROOM))
            return;
    Shape *shape = park_building(works, foot.at);
    shape->brush.glow = PARK_FILL_LIGHT;
    shape_box(shape, pose_times(foot, pose_at(vec3(0, height, 0), 0)), vec3(0.3, 0.85, half + 0.7), 0, color);
    shape->brush.glow = 1;
    for (int side = 0; side < (works->spare ? 1 : 2); side++)
        shape_text(shape, pose_times(foot, pose_at(vec3(side ? 0.33 : -0.33, height, 0), side * PI)), words,
                   1, RAMP_WHITE);
    shape->brush.glow = 0;
    for (int side = -1; side <= 1; side += 2)
        park_flag(works, pose_apply(foot, vec3(0, height + 0.85, side * half)), 2, ACCENT, false);
}

// A gate on a landing is seen from the air, so it has flags. Any other has none for the camera to go through.
static void mark_gate(Works *works, const Gate *gate) {
    const Course *course = works->course;
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 place = course_beside(course, gate->metres, side * (gate->half_width + 0.3)).at;
        const bool outside_own_road = gate->half_width > park_kerb(course);
        if (outside_own_road && park_is_on_road(course, place, 0)) continue;
        const Vec3 foot = vec3_raised(place, -course_under(course, place).distance);
        const Color color = side < 0 ? FAIR_BLUE : FAIR_RED;
        shape_parts(park_detail(works, foot), pose_at(foot, 0), 1 + gate->floor, CONE,
                    works->spare ? 1 : COUNT(CONE), color);
        if (foot.y > 0.1 && gate->floor == 0) park_flag(works, foot, GATE_POLE_HEIGHT, color, false);
    }
}

// Chevrons on the outside of a bend.
static void sign_bends(Works *works) {
    const Course *course = works->course;
    for (const Site *site = course->sites; site < course->sites + course->site_count; site++)
        for (int metres = site->from + 8; site->kind == SITE_TURN && metres < site->to; metres += 18) {
            const double hand = copysign(1, course->waypoints[metres].curve);
            const Pose beside = course_beside(course, metres, -hand * (course->half_width + 5));
            const Pose board = pose_times(beside, pose_at(vec3(0, 1.7, 0), -0.7 * hand));
            if (!park_is_clear(course, beside.at, 2)) continue;
            const Part parts[] = {
                {PART_BOX, .size = {0.05, 0.7, 0.95}, .glow = 0.6},
                {PART_BOX, .at = {0.08, -0.9, 0.6}, .size = {0.05, 0.9, 0.05}, .color = SCAFFOLD,
                 .paired = true},
                {PART_ROD, .at = {-0.05, 0.5, -0.3 * hand}, .to = {-0.05, -0.06, 0.36 * hand}, .size = {0.14},
                 .sides = 4, .color = RAMP_WHITE, .glow = 0.6},
                {PART_ROD, .at = {-0.05, -0.5, -0.3 * hand}, .to = {-0.05, 0.06, 0.36 * hand}, .size = {0.14},
                 .sides = 4, .color = RAMP_WHITE, .glow = 0.6},
            };
            shape_parts(park_detail(works, board.at), board, 1, parts, COUNT(parts), RAMP_ORANGE);
        }
}

static Pose off_track(const Works *works, double metres, double side, double verge) {
    return course_beside(works->course, metres, side * (works->course->half_width + verge));
}

// A tall sail of cloth on a bent pole, which shivers in the wind.
static void plant_feather(Works *works, Pose foot, double side, Color color) {
    static const Vec2 EDGE[] = {
        {0.75, 0.7}, {0.95, 2.6}, {0.8, 3.7}, {0.2, 4.5}}; // out from the pole, and up
    Shape *shape = park_detail(works, foot.at);
    shape_lathe(shape, foot, (Vec2[]){{0.05, 0}, {0.03, EDGE[0].y}}, 2, 3, RAMP_WHITE);
    shape->brush = (Brush){.glow = works->region->night ? 0.9 : 0.55, .sway = 0.06, .root = 1};
    for (int i = 1; i < COUNT(EDGE); i++)
        shape_sheet(shape, pose_apply(foot, vec3(0, EDGE[i - 1].y, 0)),
                    pose_apply(foot, vec3(0, EDGE[i - 1].y, side * EDGE[i - 1].x)),
                    pose_apply(foot, vec3(0, EDGE[i].y, side * EDGE[i].x)),
                    pose_apply(foot, vec3(0, EDGE[i].y, 0)), i == 2 ? RAMP_WHITE : color);
    shape->brush = (Brush){0};
}

static void line_with_flags(Works *works) {
    for (int i = 1; i * FLAG_METRES < works->course->waypoint_count; i++) {
        const double side = i % 2 ? 1 : -1;
        const Pose foot = off_track(works, i * FLAG_METRES, side, BANNER_VERGE + 0.6);
        if (!park_is_clear(works->course, foot.at, 1)) continue;
        if (i % 3 == 0)
            park_flag(works, foot.at, 5, fair_color(i / 3), false);
        else if (!works->spare)
            plant_feather(works, foot, side, fair_color(i / 6));
    }
}

// A low banner of cloth with a white slash across it, and now and then people behind it.
static void hang_banner(Works *works, Pose from, Vec3 to, double side, Color color) {
    static const Vec2 CUTS[] = {{0, 0}, {0.36, 0.46}, {0.54, 0.64}, {1, 1}}; // along its foot, and its top
    Shape *shape = park_detail(works, from.at);
    const int step = works->spare ? COUNT(CUTS) - 1 : 1;
    shape->brush.glow = 0.6;
    for (int i = step; i < COUNT(CUTS); i += step)
        shape_sheet(shape, vec3_lerp(from.at, to, CUTS[i - step].x), vec3_lerp(from.at, to, CUTS[i].x),
                    vec3_raised(vec3_lerp(from.at, to, CUTS[i].y), BANNER_HEIGHT),
                    vec3_raised(vec3_lerp(from.at, to, CUTS[i - step].y), BANNER_HEIGHT),
                    i % 2 ? color : RAMP_WHITE);
    shape->brush.glow = 0;
    for (int left = works->spare ? 0 : random_below(&works->random, 12) - 9; left > 0; left--) {
        const Vec3 place = {left * 0.9, 0, side * random_between(&works->random, 0.6, 1.4)};
        const Pose foot = pose_times(from, pose_at(place, -side * 0.7 * PI));
        const uint64_t seed = random_bits(&works->random);
        if (!park_is_on_road(works->course, foot.at, 1))
            figure_spectator(park_trifle(works, from.at), foot, seed);
    }
}

// In runs, with gaps between them.
static void line_with_banners(Works *works) {
    const Course *course = works->course;
    for (int i = 0; (i + 1) * BANNER_METRES < course->waypoint_count; i++)
        for (int side = -1; side <= 1; side += 2) {
            const Pose from = off_track(works, i * BANNER_METRES, side, BANNER_VERGE);
            const Vec3 to = off_track(works, (i + 0.96) * BANNER_METRES, side, BANNER_VERGE).at;
            const int run = (i + 4 * side + 4) / BANNER_RUN;
            if (run % 3 == 0 && park_is_clear(course, from.at, 1) && park_is_clear(course, to, 1) &&
                !park_is_on_road(course, vec3_lerp(from.at, to, 0.5), 0.5))
                hang_banner(works, from, to, side, fair_color(run / 3 + side + 1));
        }
}

static bool may_be_spanned(const Works *works, double metres) {
    bool clear = fabs(metres - works->course->finish) > HOOP_METRES / 2.0;
    for (int i = 0; i < 6; i++) {
        const int along = i / 2 - 1;
        clear = clear && park_is_clear(works->course,
                                       off_track(works, metres + 14 * along, i % 2 ? 1 : -1, 1).at, 0.6);
    }
    for (const Jump *jump = works->course->jumps; jump < works->course->jumps + works->course->jump_count;
         jump++)
        clear = clear && (metres < jump->lip_metres - 2.2 * jump->speed ||
                          metres > jump->lip_metres + jump->speed * jump->seconds);
    for (int i = 0; i < works->course->checkpoint_count; i++)
        clear = clear && fabs(metres - works->course->checkpoints[i]) > HOOP_ROOM;
    return clear;
}

// A striped hoop over the track, which at night is a tube of light. None hides a ramp from its run-up.
static void raise_hoop(Works *works, double metres, Color color) {
    const Pose foot = course_beside(works->course, metres, 0);
    const bool night = works->region->night;
    const double half = works->course->half_width + 0.8, height = 3.6 + 0.45 * half,
                 girth = night ? 0.14 : 0.42;
    Shape *shape = park_scene(works, foot.at);
    Vec3 last = {0};
    shape->brush.glow = night ? 1 : 0.35;
    for (int i = 0; i <= HOOP_SEGMENTS; i++) {
        const Vec2 round = vec2_polar(PI * i / HOOP_SEGMENTS, 1);
        const Vec3 next = pose_apply(foot, vec3(0, height * pow(fabs(round.y), 0.7) - 0.2, half * round.x));
        if (i)
            shape_rod(shape, vec3_lerp(next, last, 1.03), vec3_lerp(last, next, 1.03), girth, girth,
                      night ? 3 : 5, i % 2 || night ? color : RAMP_WHITE);
        last = next;
    }
    shape->brush.glow = 0;
}

static void light_the_way(Works *works) {
    for (int i = 0; i * PARK_LAMP_METRES < works->course->waypoint_count; i++) {
        const Pose foot = off_track(works, i * PARK_LAMP_METRES, i % 2 ? 1 : -1, 0.5);
        if (park_is_clear(works->course, foot.at, 0.3))
            shape_parts(park_scene(works, foot.at), pose_times(foot, pose_at((Vec3){0}, i % 2 * PI)), 1,
                        STREET_LAMP, COUNT(STREET_LAMP), 0);
    }
}

void park_build_trackside(Works *works) {
    const Course *course = works->course;
    raise_arch(works, GROUNDS_START_ARCH, "WINDAGE", RAMP_ORANGE);
    if (!course->free_ride) raise_arch(works, course->finish, "FINISH", INK);
    for (int i = 0; i < course->gate_count; i++) mark_gate(works, &course->gates[i]);
    line_with_flags(works);
    if (!course->free_ride) line_with_banners(works);
    if (works->spare) return;
    sign_bends(works);
    if (works->region->night) light_the_way(works);
    for (int i = 1; i * HOOP_METRES < course->finish && !course->free_ride; i++)
        if (may_be_spanned(works, i * HOOP_METRES))
            raise_hoop(works, i * HOOP_METRES,
                       works->region->night ? works->region->kerbs[i % 2] : fair_color(i));
}
