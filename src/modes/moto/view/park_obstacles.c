// The course's obstacles, each drawn to the size of the solid that is struck.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"
#include "scene/figure.h"

enum { TIERS = 4, SEATS_IN_A_ROW = 9, AWNING_STRIPES = 8, PALM_FRONDS = 6, PALM_JOINTS = 3 };
static const double FIRST_TIER = 0.8, TIER_RISE = 0.65, SHADOW_VERGE = 17;

static const Part BARREL[] = {
    {PART_CYLINDER, .size = {0.42, 0.55, 0}, .sides = 8},
    {PART_CYLINDER, .at = {0, 0.08, 0}, .size = {0.435, 0.17, 0}, .sides = 8, .color = RAMP_WHITE},
};

// These two are one metre tall, and are scaled.
static const Part CACTUS[] = {
    {PART_ROD, .at = {0, -0.1, 0}, .to = {0, 1, 0}, .size = {0.085}, .taper = 0.25, .sides = 5},
    {PART_ROD, .at = {0, 0.42, 0}, .to = {0, 0.48, 0.24}, .size = {0.055}, .sides = 4},
    {PART_ROD, .at = {0, 0.45, 0.22}, .to = {0, 0.82, 0.24}, .size = {0.058}, .taper = 0.25, .sides = 4},
    {PART_ROD, .at = {0, 0.3, 0}, .to = {0, 0.36, -0.22}, .size = {0.055}, .sides = 4},
    {PART_ROD, .at = {0, 0.33, -0.2}, .to = {0, 0.64, -0.22}, .size = {0.058}, .taper = 0.25, .sides = 4},
};
static const Part FLOODLIGHT[] = {
    {PART_ROD, .at = {0, -0.05, 0}, .to = {0, 1, 0}, .size = {0.022}, .taper = 0.4, .sides = 4,
     .color = SCAFFOLD},
    {PART_BOX, .at = {0, 1.05, 0}, .size = {0.02, 0.06, 0.14}, .color = SCAFFOLD},
    {PART_BOX, .at = {0, 1.05, 0.068}, .size = {0.028, 0.042, 0.054}, .color = LAMP, .glow = 1,
     .paired = true},
};

static void plant_palm(Shape *shape, Vec3 foot, double height, Random *random) {
    const double turn = random_between(random, 0, TAU);
    const Vec3 bend = vec3_scale(vec3_heading(turn, 0), 0.22 * height);
    Vec3 top = vec3_raised(foot, -0.4);
    shape->brush = (Brush){.sway = 0.025, .root = foot.y, .mottle = 0.06};
    for (int i = 1; i <= PALM_JOINTS; i++) {
        const double share = (double)i / PALM_JOINTS;
        const Vec3 next = vec3_raised(vec3_moved(foot, bend, share * share), height * share);
        shape_rod(shape, top, next, 0.38 - 0.05 * i, 0.33 - 0.05 * i, 4, TIMBER);
        top = next;
    }
    for (int i = 0; i < PALM_FRONDS; i++) {
        const Pose frond = {top,
                            quat_heading(turn + TAU * i / PALM_FRONDS, random_between(random, -0.2, 0.4), 0)};
        const Vec3 rib = pose_apply(frond, vec3(1.9, 0.9, 0)), tip = pose_apply(frond, vec3(4.1, -0.8, 0));
        for (int side = -1; side <= 1; side += 2)
            shape_sheet(shape, top, pose_apply(frond, vec3(1.9, 0.35, 0.75 * side)), tip, rib, PALM);
    }
    shape->brush = (Brush){0};
}

// Every stand has the same crowd. This is one of its seats, from the middle of the stand; false if it is
// empty.
static bool find_seat(Vec3 half, int seat, Pose *feet) {
    const int tier = seat / SEATS_IN_A_ROW;
    Random random = random_stream((uint64_t)seat, 1);
    const double along = (seat % SEATS_IN_A_ROW + random_between(&random, 0.2, 0.8)) / SEATS_IN_A_ROW;
    *feet = pose_at(vec3(half.x * (1 - (2.0 * tier + 1) / TIERS), FIRST_TIER + tier * TIER_RISE - half.y,
                         half.z * (2 * along - 1)),
                    0);
    return random_below(&random, 4);
}

// From far away, all that is left of a person is two patches of colour, which the crowd hides from near by.
static void seat_crowd(Works *works, Pose middle, Vec3 half) {
    static const struct {
        double low, high, half_width;
    } PATCHES[] = {{0.3, 1.3, 0.17}, {1.34, 1.55, 0.09}};
    Park *park = works->park;
    Shape crowd = {0}, *far = (works->spare ? park_detail : park_scene)(works, middle.at);
    for (int seat = 0; seat < TIERS * SEATS_IN_A_ROW; seat++) {
        Pose feet;
        if (!find_seat(half, seat, &feet)) continue;
        if (!park->crowd && !works->spare) figure_spectator(&crowd, feet, (uint64_t)seat);
        feet = pose_times(middle, feet);
        for (int i = 0; i < COUNT(PATCHES); i++) {
            const double low = PATCHES[i].low, high = PATCHES[i].high, side = PATCHES[i].half_width;
            shape_quad(far, pose_apply(feet, vec3(0, low, side)), pose_apply(feet, vec3(0, low, -side)),
                       pose_apply(feet, vec3(0, high, -side)), pose_apply(feet, vec3(0, high, side)),
                       i ? TIMBER : fair_color(random_below(&works->random, COUNT(FAIR_COLORS))));
        }
    }
    if (crowd.count) park->crowd = mesh_new(&crowd);
    if (park->crowd && park->stand_count < PARK_MOST_STANDS) park->stands[park->stand_count++] = middle;
}

// It faces along the pose's +X.
static void build_stand(Works *works, Pose middle, Vec3 half, Color color) {
    const double depth = 2 * half.x / TIERS;
    const Pose foot = pose_times(middle, pose_at(vec3(half.x - depth / 2, -half.y, 0), 0));
    Shape *shape = works->spare ? park_scene(works, middle.at) : &works->shape;
    seat_crowd(works, middle, half);
    shape->brush.glow = PARK_FILL_LIGHT;
    for (int tier = 0; tier < TIERS; tier++) {
        const double top = FIRST_TIER + tier * TIER_RISE;
        shape_box(shape, pose_times(foot, pose_at(vec3(-tier * depth, top / 2 - 0.5, 0), 0)),
                  vec3(depth / 2, top / 2 + 0.5, half.z), 0,
                  tier % 2 ? RAMP_WHITE : color_lighter(color, 0.15 * tier));
    }
    const double back = -TIERS * depth, stripe = 2 * half.z / AWNING_STRIPES;
    for (int i = 0; i < AWNING_STRIPES; i++) {
        const double z = i * stripe - half.z;
        const Color cloth = i % 2 ? CANVAS_WHITE : color;
        const Vec3 left = pose_apply(foot, vec3(1, 5.4, z)),
                   right = pose_apply(foot, vec3(1, 5.4, z + stripe)),
                   tip = vec3_raised(vec3_lerp(left, right, 0.5), -0.8);
        shape_sheet(shape, pose_apply(foot, vec3(back, 7.6, z)),
                    pose_apply(foot, vec3(back, 7.6, z + stripe)), right, left, cloth);
        if (!works->spare) shape_sheet(shape, left, right, tip, tip, cloth);
    }
    shape->brush.glow = 0;
    for (int side = -1; side <= 1; side += 2) {
        park_flag(works, pose_apply(foot, vec3(back, 0, side * half.z)), 9.4, color, false);
        shape_rod(shape, pose_apply(foot, vec3(0.9, -1, side * half.z)),
                  pose_apply(foot, vec3(0.9, 5.4, side * half.z)), 0.07, 0.07, 4, RAMP_WHITE);
    }
}

// Only what stands near the track is worth a shadow.
static Shape *shape_for(Works *works, Vec3 foot) {
    const bool shadowed =
        works->quality == QUALITY_HIGH ||
        (works->quality == QUALITY_MEDIUM && !grounds_are_clear(works->course, foot, SHADOW_VERGE));
    return shadowed ? &works->shape : works->spare ? park_detail(works, foot) : park_scene(works, foot);
}

static void plant_tree(Works *works, Vec3 foot, double height) {
    Shape *shape = shape_for(works, foot);
    const Pose turned = pose_at(foot, random_between(&works->random, -0.6, 0.6));
    switch (works->region->tree) {
    case TREE_PALM: plant_palm(shape, foot, height, &works->random); break;
    case TREE_PINE:
        prop_pine(shape, foot, 1.2 * height, color_lighter(PALM, -0.2), random_bits(&works->random));
        break;
    case TREE_CACTUS: shape_parts(shape, turned, 0.7 * height, CACTUS, COUNT(CACTUS), PALM); break;
    case TREE_FLOODLIGHT: shape_parts(shape, turned, 1.4 * height, FLOODLIGHT, COUNT(FLOODLIGHT), 0); break;
    }
}

static void pitch_tent(Shape *shape, Pose foot, double radius, Color color) {
    shape->brush.glow = PARK_FILL_LIGHT;
    prop_tent(shape, foot, radius, color);
    shape->brush.glow = 0;
}

static void raise_pillar(Shape *shape, Pose middle, Vec3 half) {
    enum { STRIPES = 5 };
    shape->brush.glow = PARK_FILL_LIGHT;
    for (int i = 0; i < STRIPES; i++)
        shape_box(shape, pose_times(middle, pose_at(vec3(0, half.y * ((2.0 * i + 1) / STRIPES - 1), 0), 0)),
                  vec3(half.x, half.y / STRIPES, half.z), 0, i % 2 ? RAMP_WHITE : RAMP_ORANGE);
    shape->brush.glow = 0;
}

static void build_obstacle(Works *works, const Obstacle *obstacle, Color color) {
    const Pose middle = obstacle->solid.pose;
    const Vec3 half = obstacle->solid.half, foot = vec3_raised(middle.at, -half.y);
    switch (obstacle->kind) {
    case OBSTACLE_BARREL:
        shape_parts(park_detail(works, foot), middle, 1, BARREL, works->spare ? 1 : COUNT(BARREL), color);
        break;
    case OBSTACLE_PILLAR: raise_pillar(park_building(works, foot), middle, half); break;
    case OBSTACLE_STAND: build_stand(works, middle, half, color); break;
    case OBSTACLE_TENT: pitch_tent(shape_for(works, foot), (Pose){foot, middle.turn}, half.x, color); break;
    case OBSTACLE_PALM: plant_tree(works, foot, 2 * half.y); break;
    case OBSTACLE_ROCK:
        prop_boulder(shape_for(works, foot), middle.at, half, color_lighter(works->region->cliff, 0.12),
                     random_bits(&works->random));
        break;
    }
}

void park_build_obstacles(Works *works) {
    for (int i = 0; i < works->course->obstacle_count; i++)
        build_obstacle(works, &works->course->obstacles[i], fair_color(i));
}
