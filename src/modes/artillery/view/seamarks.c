#include "modes/artillery/view/seamarks.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/fleet.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/planting.h"
#include "scene/props.h"

enum { OFFING_COUNT = 11 };
static const double SUMMIT_GAP = 100, LOWEST_SUMMIT = 10, TALLEST = 32;
static const double SAILS_RATE = 0.9, WHEEL_RATE = 0.12; // rad/s

// Each faces along +X, and reaches well below its foot so as to stand on a slope.
// clang-format off
static const Part WINDMILL[] = {
    {PART_CYLINDER, {0, 5, 0}, {5, 10, 0}, .taper = 0.45, .sides = 6, .color = CANVAS_WHITE},
    {PART_CYLINDER, {0, 17, 0}, {3.6, 2, 0}, .taper = 0.9, .sides = 6},
    {PART_BOX, {4.2, 1.5, 0}, {0.3, 1.6, 0.9}, .color = BARK},
};

static const Part SAILS[] = {
    {PART_BOX, {0, 0, 0}, {0.15, 12, 1.2}, .color = SHIP_DECK, .glow = 0.3},
    {PART_BOX, {0.4, 0, 0}, {0.15, 1.2, 12}, .color = SHIP_DECK, .glow = 0.3},
};

static const Part CASTLE[] = {
    {PART_BOX, {0, 0, 0}, {9, 8, 11}, .color = SHIP_STONE},
    {PART_BOX, {-1, 12, 0}, {4.5, 7, 4.5}, .color = SHIP_STONE},
    {PART_BOX, {-1, 22, 0}, {5.4, 3, 5.4}, .taper = 1},
    {PART_BOX, {3.5, 14.5, 1.8}, {0.2, 1.1, 0.6}, .color = BLAST_GOLD, .glow = 1, .paired = true},
    {PART_BOX, {9, 1, 0}, {0.2, 3.2, 1.8}, .color = SHIP_BLACK},
    {PART_CYLINDER, {9, 0, 11}, {3, 12, 0}, .sides = 6, .color = SHIP_STONE, .paired = true},
    {PART_CYLINDER, {9, 15, 11}, {3.8, 3, 0}, .taper = 1, .sides = 6, .paired = true},
    {PART_CYLINDER, {-9, 0, 11}, {3, 12, 0}, .sides = 6, .color = SHIP_STONE, .paired = true},
    {PART_CYLINDER, {-9, 15, 11}, {3.8, 3, 0}, .taper = 1, .sides = 6, .paired = true},
};

static const Part PAGODA[] = {
    {PART_BOX, {0, -2, 0}, {7, 3.5, 7}, .taper = 0.1, .color = SHIP_STONE},
    {PART_BOX, {0, 10, 0}, {4.4, 9, 4.4}, .taper = 0.45, .color = FAIR_RED},
    {PART_BOX, {0, 7, 0}, {8.5, 1.2, 8.5}, .taper = 0.6},
    {PART_BOX, {0, 13, 0}, {7, 1.1, 7}, .taper = 0.6},
    {PART_BOX, {0, 20, 0}, {5.5, 1.8, 5.5}, .taper = 0.95},
    {PART_CYLINDER, {0, 24, 0}, {0.5, 3, 0}, .taper = 1, .sides = 4, .color = BLAST_GOLD},
};

static const Part CHAPEL[] = {
    {PART_BOX, {0, 1, 0}, {6, 6, 6}, .color = CANVAS_WHITE},
    {PART_CYLINDER, {0, 8.5, 0}, {4.8, 1.5, 0}, .color = CANVAS_WHITE},
    {PART_BALL, {0, 10, 0}, {4.6, 4.8, 4.6}, .sides = 8},
    {PART_BOX, {3, 5, 8.5}, {2, 13, 2}, .color = CANVAS_WHITE},
    {PART_BOX, {3, 15.5, 8.5}, {2.1, 1.2, 0.8}, .color = SHIP_GLASS},
    {PART_BOX, {3, 20, 8.5}, {2.3, 2, 2.3}, .taper = 1},
    {PART_BOX, {6, 2, 0}, {0.2, 2.2, 1.2}},
};

static const Part STONES[] = {
    {PART_BOX, {0, 2, 3}, {1.3, 6, 1.2}, .taper = 0.15, .color = SHIP_STONE, .paired = true},
    {PART_BOX, {0, 8.9, 0}, {1.4, 1, 5}, .color = SHIP_STONE},
    {PART_BOX, {3, 0, 9}, {1.2, 6, 1.4}, .turn = {20, 0, 6}, .taper = 0.3, .color = SHIP_STONE, .paired = true},
};
// clang-format on

static void add_big_wheel(Shape *shape, Pose foot, double turn, int cars) {
    static const Color COLORS[] = {FAIR_RED, FAIR_YELLOW, FAIR_BLUE};
    const double radius = 14, height = 18;
    const Vec3 hub = pose_apply(foot, vec3(0, height, 0));
    Vec3 last = {0};
    for (int i = 0; i <= cars; i++) {
        const Vec2 out = vec2_polar(turn + TAU * i / cars, radius);
        const Vec3 rim = pose_apply(foot, vec3(0, height + out.y, out.x));
        if (i) {
            shape_rod(shape, hub, rim, 0.35, 0, 3, CANVAS_WHITE);
            shape_rod(shape, last, rim, 0.45, 0.45, 3, CANVAS_WHITE);
            shape_box(shape, (Pose){vec3_raised(rim, -1.2), foot.turn}, vec3(1.3, 1.2, 1.4), 0.25,
                      COLORS[i % COUNT(COLORS)]);
        }
        last = rim;
    }
    for (int side = -1; side <= 1; side += 2)
        shape_rod(shape, pose_apply(foot, vec3(-2, -5, 8 * side)), hub, 0.9, 0.6, 4, FAIR_RED);
}

static void add_balloon(Shape *shape, Vec3 at, Color color) {
    const Vec2 skin[] = {{1.5, 3}, {7.5, 11}, {9, 16}, {6.5, 22}, {0, 24.5}};
    shape->brush.glow = 0.35;
    for (int band = 0; band + 1 < COUNT(skin); band++)
        shape_lathe(shape, pose_at(at, 0), &skin[band], 2, 8, band == 1 ? CANVAS_WHITE : color);
    shape_box(shape, pose_at(at, 0), vec3(1.3, 1.1, 1.3), -0.15, TIMBER);
    shape->brush.glow = 0;
}

// A pillar that the sea has left, with a lesser one beside it.
static void add_stacks(Shape *shape, const Coast *coast, Pose foot, double size) {
    static const Vec2 PILLAR[] = {{1.2, -0.1}, {0.8, 0.5}, {1, 1.7}, {0.7, 2.8}, {0.45, 3.3}, {0, 3.45}};
    enum { TURF = 3 }; // the point of the profile at which it starts
    shape->brush.mottle = 0.06;
    for (int i = 0; i < 2; i++) {
        const Pose pose = pose_times(foot, pose_at(vec3(0, 0, 1.9 * size * i), size + i));
        Vec2 profile[COUNT(PILLAR)];
        for (int k = 0; k < COUNT(PILLAR); k++) profile[k] = vec2_scale(PILLAR[k], size / (1 + 0.8 * i));
        shape_lathe(shape, pose, profile, TURF + 1, 5, coast->rock);
        shape_lathe(shape, pose, profile + TURF, COUNT(profile) - TURF, 5, coast->grass);
    }
    shape->brush.mottle = 0;
}

// Towards the middle of the arena, and a little askew.
static Pose facing_in(Vec3 at) { return pose_at(at, vec3_bearing(at) + PI + 0.3); }

// `serial` varies it.
static void add_seamark(Shape *shape, const Coast *coast, Seamark seamark, Vec3 at, int serial) {
    static const Color BRIGHT[] = {FAIR_RED, FAIR_YELLOW, FAIR_BLUE};
    const Pose foot = facing_in(at);
    const Color bright = BRIGHT[serial % COUNT(BRIGHT)];
    switch (seamark) {
    case SEAMARK_LIGHTHOUSE: prop_lighthouse(shape, pose_at(vec3_raised(at, -2), 0), 26); break;
    case SEAMARK_WINDMILL: shape_parts(shape, foot, 1, WINDMILL, COUNT(WINDMILL), coast->roof); break;
    case SEAMARK_BIG_WHEEL: break;
    case SEAMARK_CASTLE: shape_parts(shape, foot, 0.9, CASTLE, COUNT(CASTLE), coast->roof); break;
    case SEAMARK_PAGODA: shape_parts(shape, foot, 1, PAGODA, COUNT(PAGODA), SHIP_FRIEND); break;
    case SEAMARK_CHAPEL: shape_parts(shape, foot, 1, CHAPEL, COUNT(CHAPEL), coast->roof); break;
    case SEAMARK_STONES: shape_parts(shape, foot, 1.2, STONES, COUNT(STONES), 0); break;
    case SEAMARK_SAILS: prop_sailing_boat(shape, pose_at(at, 2.0 * serial), 15, bright); break;
    case SEAMARK_BALLOON: add_balloon(shape, vec3_raised(at, 45 + 17 * (serial * 3 % 4)), bright); break;
    case SEAMARK_STACK: add_stacks(shape, coast, foot, 9 + 3 * (serial * 2 % 5)); break;
    }
}

static bool is_summit(const Terrain *land, int column, int row) {
    const double height = terrain_point(land, column, row).y;
    for (int i = 0; i < 9; i++)
        if (terrain_point(land, column + i % 3 - 1, row + i / 3 - 1).y > height) return false;
    return true;
}

// The highest that is clear of those already found. Its height is LOWEST_SUMMIT if there is none.
static Vec3 next_summit(const Bay *bay, const Vec3 found[], int count) {
    Vec3 top = {0, LOWEST_SUMMIT, 0};
    for (int row = 1; row + 1 < bay->land.rows; row++)
        for (int column = 1; column + 1 < bay->land.columns; column++) {
            const Vec3 point = terrain_point(&bay->land, column, row);
            bool fit = point.y > top.y && planting_is_outside(bay, point) &&
                       is_summit(&bay->land, column, row) && !planting_is_near_fort(bay, point);
            for (int i = 0; fit && i < count; i++) fit = vec3_distance(found[i], point) > SUMMIT_GAP;
            if (fit) top = point;
        }
    return top;
}

Seamarks seamarks_site(const Bay *bay) {
    Seamarks seamarks = {0};
    while (seamarks.count < MOST_SUMMITS) {
        const Vec3 top = next_summit(bay, seamarks.summits, seamarks.count);
        if (top.y == LOWEST_SUMMIT) break;
        seamarks.summits[seamarks.count++] = top;
    }
    return seamarks;
}

static Seamark on_summit(const Bay *bay, int summit) { return COASTS[bay->sky].summits[summit % 2]; }

void seamarks_add(Shape *shape, const Seamarks *seamarks, const Bay *bay, Quality quality) {
    const Coast *coast = &COASTS[bay->sky];
    for (int i = 0; i < seamarks->count; i++)
        add_seamark(shape, coast, on_summit(bay, i), terrain_under(&bay->land, seamarks->summits[i]), i);
    for (int i = 0; i < OFFING_COUNT; i += quality == QUALITY_LOW ? 4 : 1) {
        const double distance = vec2_length(bay->land.corner) * (1 + 0.14 * (i % 3));
        const Vec3 at = vec3_scale(vec3_heading(TAU * i / OFFING_COUNT + 0.2, 0), distance);
        if (terrain_height(&bay->land, at) < 0 && planting_is_outside(bay, at))
            add_seamark(shape, coast, coast->offing, at, i);
    }
}

void seamarks_draw(const Seamarks *seamarks, const Bay *bay, Quality quality, Frame *frame) {
    for (int i = 0; i < seamarks->count; i++) {
        const Pose foot = facing_in(seamarks->summits[i]);
        if (!is_in_picture(frame, foot.at, TALLEST)) continue;
        const Pose hub = {{4.4, 15, 0}, quat_heading(0, 0, SAILS_RATE * frame->seconds + i)};
        if (on_summit(bay, i) == SEAMARK_WINDMILL)
            shape_parts(&frame->shape, pose_times(foot, hub), 1, SAILS, COUNT(SAILS), 0);
        if (on_summit(bay, i) == SEAMARK_BIG_WHEEL)
            add_big_wheel(&frame->shape, foot, WHEEL_RATE * frame->seconds, quality == QUALITY_LOW ? 6 : 12);
    }
}
