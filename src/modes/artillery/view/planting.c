#include "modes/artillery/view/planting.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/palette.h"
#include "scene/props.h"

static const struct {
    double clearing;               // round a fort
    double tree_line, village_top; // heights
    int trees[QUALITY_COUNT], rocks[QUALITY_COUNT], tries;
    int camp_things[QUALITY_COUNT];
    int most_houses[QUALITY_COUNT];
} PLAN = {.clearing = 45,
          .tree_line = 2.5,
          .village_top = 13,
          .trees = {20, 150, 480},
          .rocks = {0, 22, 70},
          .tries = 12000,
          .camp_things = {9, 64, 64},
          .most_houses = {10, 60, 100}};

static const Part STORES[] = {
    {PART_BOX, .at = {0, 0.5, 0}, .size = {0.9, 0.6, 0.6}, .color = TIMBER},
    {PART_BOX, .at = {0.1, 1.45, 0}, .size = {0.55, 0.35, 0.45}, .turn = {25, 0, 0}, .color = SHIP_DECK},
    {PART_CYLINDER, .at = {0.3, 0.5, 1.3}, .size = {0.45, 0.65, 0}, .sides = 6, .color = SHIP_RED},
};

bool planting_is_outside(const Bay *bay, Vec3 place) {
    return fabs(place.x) > bay->half.x || fabs(place.z) > bay->half.y;
}

static const Berth *berth_of(const Bay *bay, int index) {
    return index < bay->berth_count ? &bay->berths[index] : &bay->craft[index - bay->berth_count].berth;
}

static bool has_fort_within(const Bay *bay, Vec3 place, double reach) {
    for (int i = 0; i < bay->berth_count + bay->craft_count; i++) {
        const Berth *berth = berth_of(bay, i);
        if (VESSEL_DESIGNS[berth->class].on_land && vec3_distance(berth->at, place) < reach) return true;
    }
    return false;
}

bool planting_is_near_fort(const Bay *bay, Vec3 place) { return has_fort_within(bay, place, PLAN.clearing); }

static void add_fronds(Shape *shape, Vec3 top, double length, double twist, Color color) {
    enum { FRONDS = 5 };
    for (int i = 0; i < FRONDS; i++) {
        const Pose pose = pose_at(top, twist + TAU * i / FRONDS);
        shape_sheet(shape, top, pose_apply(pose, vec3_scale(vec3(0.5, 0.2, 0.2), length)),
                    pose_apply(pose, vec3_scale(vec3(1, -0.35, 0), length)),
                    pose_apply(pose, vec3_scale(vec3(0.5, 0.1, -0.2), length)), color);
    }
}

// Most are seen from hundreds of metres, so these have a third of the triangles of the fair's own trees.
static void add_tree(Shape *shape, TreeKind kind, Vec3 foot, double size, Color leaves, uint64_t seed) {
    const Pose pose = pose_at(foot, (double)seed);
    shape->brush = (Brush){.sway = 0.04, .root = foot.y + 1, .mottle = 0.05};
    if (kind == TREE_PINE)
        for (int tier = 0; tier < 3; tier++)
            shape_lathe(shape, pose,
                        (Vec2[]){{size * (1.9 - 0.45 * tier), size * (1.7 * tier - 0.6 * !tier)},
                                 {0, size * (3.4 + 1.4 * tier)}},
                        2, 5, color_lighter(leaves, 0.05 * tier));
    if (kind == TREE_CYPRESS)
        shape_lathe(shape, pose, (Vec2[]){{0.4 * size, -0.5}, {0.9 * size, 1.6 * size}, {0, 6.5 * size}}, 3,
                    4, leaves);
    if (kind == TREE_ROUND || kind == TREE_PALM)
        shape_lathe(shape, pose, (Vec2[]){{0.35 * size, -1}, {0, (kind == TREE_PALM ? 5 : 3.5) * size}}, 2, 3,
                    BARK);
    if (kind == TREE_ROUND)
        prop_boulder(shape, vec3_raised(foot, 2.8 * size), vec3_scale(vec3(2, 1.8, 2), size), leaves, seed);
    if (kind == TREE_PALM) add_fronds(shape, vec3_raised(foot, 4.4 * size), 3.2 * size, (double)seed, leaves);
    if (kind == TREE_BUSH) prop_boulder(shape, foot, vec3_scale(vec3(1.8, 1.4, 1.8), size), leaves, seed);
    shape->brush = (Brush){0};
}

// It faces down the slope.
static void add_house(Shape *shape, const Bay *bay, Vec3 foot, double size, int serial) {
    static const Color WALLS[] = {SHIP_WHITE, 0xF6DFA8, SHIP_WHITE, 0xF2C4B0, 0xCFE3EA};
    const Pose pose = pose_at(foot, vec3_bearing(terrain_normal(&bay->land, foot)));
    const Vec2 walls[] = {{2.7 * size, -2.5 * size}, {2.7 * size, 2.8 * size}},
               roof[] = {{3.3 * size, 2.7 * size}, {0, 4.6 * size}};
    const Pose square_on = pose_times(pose, pose_at(vec3(0, 0, 0), PI / 4));
    shape_lathe(shape, square_on, walls, COUNT(walls), 4, WALLS[serial % COUNT(WALLS)]);
    shape_lathe(shape, square_on, roof, COUNT(roof), 4, COASTS[bay->sky].roof);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = pose_apply(
                pose,
                vec3_scale(vec3(2, i == 1 || i == 2 ? 2 : 0.8, 0.85 * side + (i < 2 ? -0.35 : 0.35)), size));
        shape_quad(shape, corners[0], corners[1], corners[2], corners[3], SHIP_GLASS);
    }
}

// Stores and tents behind a battery, and gorse and flowers all round it.
static void add_camp(Shape *shape, const Bay *bay, const Berth *fort, int things, Random *random) {
    const Coast *coast = &COASTS[bay->sky];
    for (int i = 0; i < things; i++) {
        const Vec3 pick = random_in_ball(random);
        const Vec3 offset = vec3_scale(vec3_heading(2.4 * i, 0), 11 + 20.0 * i / things);
        const Vec3 foot = terrain_under(&bay->land, pose_apply(pose_at(fort->at, fort->heading), offset));
        if (has_fort_within(bay, foot, 10.5) || terrain_normal(&bay->land, foot).y < coast->bare_level ||
            foot.y < PLAN.tree_line)
            continue;
        const bool behind = offset.x < 0 && terrain_normal(&bay->land, foot).y > 0.95;
        if (behind && i % 7 == 2 && fabs(offset.z) > 9)
            prop_tent(shape, pose_at(foot, fort->heading + PI - pick.x), 2.4, FAIR_RED);
        else if (behind && pick.z > 0.35)
            shape_parts(shape, pose_at(foot, 3 * pick.x), 1, STORES, COUNT(STORES), 0);
        else if (i % 3 == 0)
            prop_boulder(shape, foot, vec3_scale(vec3(1.2, 0.8, 1.1), 1 + 0.5 * pick.y),
                         i % 2 ? coast->pale_rock : color_lighter(coast->dark_grass, -0.15), (uint64_t)i);
        else
            prop_tuft(shape, foot, 1 + 0.4 * pick.y, i % 4 ? coast->grass : FAIR_YELLOW, (uint64_t)i);
    }
}

// Houses gather where a slow noise is high, which makes villages of them.
static bool is_building_plot(const Bay *bay, Vec3 foot) {
    return planting_is_outside(bay, foot) && foot.y > 1 && foot.y < PLAN.village_top &&
           noise_at(4, foot.x / 45, foot.z / 45).x > 0.1;
}

void planting_add(Shape *shape, const Bay *bay, Quality quality) {
    const Coast *coast = &COASTS[bay->sky];
    Random random = random_stream(3, 0);
    int trees = 0, houses = 0, rocks = 0;
    for (int i = 0; i < PLAN.tries; i++) {
        const double x = random_between(&random, -1, 1), z = random_between(&random, -1, 1);
        const Vec3 foot = terrain_under(&bay->land, vec3(x * bay->land.corner.x, 0, z * bay->land.corner.y));
        if (foot.y < -1.5 || planting_is_near_fort(bay, foot)) continue;
        const Vec3 pick = random_in_ball(&random);
        const double size = (planting_is_outside(bay, foot) ? 1.5 : 1) * (1 + 0.3 * pick.x);
        if (foot.y < 0.6 && rocks++ < PLAN.rocks[quality])
            prop_boulder(shape, vec3_flat(foot), vec3_scale(vec3(1.6, 1.3, 1.3), size), coast->rock,
                         (uint64_t)i);
        if (terrain_normal(&bay->land, foot).y < coast->bare_level - 0.05) continue;
        if (is_building_plot(bay, foot)) {
            if (houses < lesser_int(coast->houses, PLAN.most_houses[quality]))
                add_house(shape, bay, foot, 0.85 * size, houses++);
        } else if (foot.y > PLAN.tree_line && trees < PLAN.trees[quality]) {
            add_tree(shape, coast->trees[trees++ % 3 == 0], foot, size,
                     color_mix(coast->leaves, coast->grass, 0.2 + 0.3 * pick.y), (uint64_t)i);
        }
    }
    for (int i = 0; i < bay->berth_count; i++)
        if (bay->berths[i].class == CLASS_BATTERY)
            add_camp(shape, bay, &bay->berths[i], PLAN.camp_things[quality], &random);
}
