// Trees, bushes and rocks: those that the stage puts in the way, and those that are only for the eye.
#include "modes/archery/view/site.h"
#include "scene/props.h"

// From a lane, within which a tree is drawn in full.
static const double DETAIL_METRES[QUALITY_COUNT] = {-1, 7, 200};

// Battlements on top, and on the near face a few stones that stand out, with ivy at the foot.
static void add_wall(Site *site, const Solid *body) {
    const Vec3 half = body->half;
    const double merlon = half.y / 10;
    shape_box(&site->shape, (Pose){vec3_raised(body->pose.at, -merlon), body->pose.turn},
              vec3_raised(half, -merlon), 0, MASONRY);
    for (int i = -3; i <= 3; i += 2)
        shape_box(&site->shape,
                  pose_times(body->pose, pose_at(vec3(0, half.y - merlon, half.z * i / 3.5), 0)),
                  vec3(half.x, merlon, half.z / 7), 0, MASONRY);
    for (int i = 0; i < 14 * site->plenty; i++) {
        const Vec3 pick = random_in_ball(&site->random);
        const Vec3 stone =
            pose_apply(body->pose, vec3(-half.x, 0.75 * half.y * pick.y, 0.9 * half.z * pick.z));
        if (i % 4)
            shape_box(&site->shape, (Pose){stone, body->pose.turn}, vec3(0.04 + 0.004 * i, 0.25, 0.5), 0,
                      color_lighter(MASONRY, 0.3 * pick.x));
        else
            prop_boulder(&site->shape, site_ground(site, stone.x, stone.z), vec3(0.6, 2 + pick.x, 1.3),
                         site->season->leaves, (uint64_t)i);
    }
}

static void add_tower(Site *site, const Solid *body) {
    const Vec3 half = body->half;
    const Part parts[] = {
        {PART_CYLINDER, .size = half, .sides = 10},
        {PART_CYLINDER, .at = {0, 0.9 * half.y, 0}, .size = {half.x, 0.11 * half.y, 0}, .taper = -0.18,
         .sides = 10},
        {PART_BOX, .at = {-0.95 * half.x, 0.5 * half.y, 0}, .size = {0.1 * half.x, 0.6, 0.2}, .color = SLATE},
    };
    shape_parts(&site->shape, body->pose, 1, parts, COUNT(parts), MASONRY);
}

static void add_obstacle(Site *site, const Obstacle *obstacle) {
    Shape *shape = &site->shape;
    const Solid *body = &obstacle->body, *crown = &obstacle->crown;
    const Vec3 foot = site_ground(site, body->pose.at.x, body->pose.at.z), half = body->half;
    const uint64_t seed = random_bits(&site->random);
    shape->brush = (Brush){.mottle = 0.06};
    if (obstacle->kind == OBSTACLE_TREE)
        prop_tree(shape, foot, crown->pose.at.y + crown->half.x - foot.y, crown->half.x,
                  color_lighter(site->season->leaves, 0.15), seed);
    if (obstacle->kind == OBSTACLE_ROCK) prop_boulder(shape, body->pose.at, half, STONE, seed);
    if (obstacle->kind == OBSTACLE_WALL) add_wall(site, body);
    if (obstacle->kind == OBSTACLE_TOWER) add_tower(site, body);
    shape->brush = (Brush){0};
}

static void add_tree(Site *site, Vec3 foot, double height, bool pine) {
    const Season *season = site->season;
    const double shade = random_between(&site->random, -1, 1);
    const uint64_t seed = random_bits(&site->random);
    const Color leaves = pine ? color_lighter(PINE, 0.12 * shade)
                              : color_mix(season->leaves, season->grass, 0.15 + 0.3 * shade);
    if (pine) height *= 1.3;
    if (site_off_the_lanes(site->range, foot) > DETAIL_METRES[site->quality])
        prop_far_tree(&site->shape, foot, height, pine, leaves, seed);
    else if (pine)
        prop_pine(&site->shape, foot, height, leaves, seed);
    else
        prop_tree(&site->shape, foot, height, 0.38 * height, leaves, seed);
}

static void add_bush(Site *site, Vec3 foot, double size) {
    const uint64_t seed = random_bits(&site->random);
    const Color green =
        color_mix(color_lighter(site->season->rough, -0.2), site->season->leaves, 0.2 * (double)(seed % 4));
    prop_boulder(&site->shape, foot, vec3_scale(vec3(1.3, 1, 1.2), size), seed % 5 ? green : STONE, seed);
}

static bool can_root(const Site *site, Vec3 foot) {
    return terrain_normal(&site->range->terrain, foot).y > 0.8 && foot.y > SEA_LEVEL + 8;
}

// A course runs through the wood, where a range is mown.
static void scatter(Site *site) {
    const Range *range = site->range;
    const bool wild = range->station_count > 1;
    const int tries = (int)(site->plenty * (range->most.x - range->least.x + 130) * (wild ? 0.55 : 0.8));
    for (int i = 0; i < tries; i++) {
        const double x = random_between(&site->random, range->least.x - 30, range->most.x + 70);
        const double inland = square(random_between(&site->random, 0.1, 1));
        const Vec3 foot =
            site_ground(site, x, lerp(range->most.y + 12, range->least.y - 90, wild ? inland : sqrt(inland)));
        const Vec3 pick = random_in_ball(&site->random), grove = noise_at(5, foot.x / 30, foot.z / 30);
        const double out = site_outside_the_field(range, foot), off_lanes = site_off_the_lanes(range, foot);
        if (!can_root(site, foot) || (out < 3 && !wild) || off_lanes < (wild ? 4 : 9) ||
            vec3_distance(foot, site->meadow->windmill) < 24)
            continue;
        const bool by_the_fair =
            out > 0 && foot.z < 0 && foot.z > range->least.y - 17 && foot.x < range->most.x;
        if (by_the_fair || (wild ? off_lanes < 9 : foot.z > range->least.y) || grove.x < -0.9)
            add_bush(site, foot, 1 + 0.4 * pick.x);
        else
            add_tree(site, foot, 8.5 + 3.5 * pick.x,
                     random_between(&site->random, 0, 1) < site->season->pines);
    }
}

// So that a target on a crest is not seen against bare sky.
static void frame_target(Site *site, const Station *station) {
    const double clear = 3 + range_face_radius(site->range, station->scale) + (station->lob ? 3 : 0);
    for (int i = 0; i < (site->quality == QUALITY_LOW ? 3 : 9); i++) {
        const double turn = (i % 2 ? 1 : -1) * (1.5 - 0.15 * i),
                     out = clear + random_between(&site->random, 0.5, 5);
        const Vec3 foot =
            site_beside(site, station, station->distance.high + out * cos(turn), out * sin(turn));
        if (site_off_the_lanes(site->range, foot) < 3.2 || !can_root(site, foot)) continue;
        add_tree(site, foot, random_between(&site->random, 4.5, 7.5), i % 4 != 3);
        if (site->quality != QUALITY_LOW)
            add_bush(site, site_ground(site, foot.x - 1.5, foot.z + sin(i)), 0.8);
    }
}

// A hedge and a few trees close the far end, and leave the sea in sight to their right.
static void plant_copse(Site *site) {
    const double x = site->range->most.x + site->season->copse;
    for (int i = 0; i < 14; i += site->quality == QUALITY_LOW ? 4 : 1) {
        const Vec3 foot = site_ground(site, x + 1.5 * sin(2.0 * i), 7 - 2.3 * i);
        if (!can_root(site, foot)) continue;
        add_bush(site, foot, 1.3 + 0.3 * sin(5.0 * i));
        if (i % 2 == 0 && i > 1)
            add_tree(site, site_ground(site, foot.x + 4, foot.z), 6.5 + 0.3 * i + 1.5 * sin(i), i % 6 == 0);
    }
}

void woods_add(Site *site) {
    const Range *range = site->range;
    for (int i = 0; i < range->obstacle_count; i++) add_obstacle(site, &range->obstacles[i]);
    for (int i = 0; range->station_count > 1 && i < range->station_count; i++)
        frame_target(site, &range->stations[i]);
    if (site->season->copse > 0) plant_copse(site);
    scatter(site);
}
