// What sets each light's meadow apart. Landmarks are placed from the far end of the field, so they suit a
// stage of any size.
#include "modes/archery/view/site.h"
#include "scene/landscape.h"
#include "scene/props.h"

enum { FLEECE = 0xF6F2E8 };
enum { PLAIN_PARTS = 3 }; // of a model, which are all that low quality draws

static const Part MILL[] = {
    {PART_CYLINDER, .at = {0, 4.5, 0}, .size = {3.8, 7, 0}, .taper = 0.4, .color = CANVAS_WHITE},
    {PART_BALL, .at = {0, 11.6, 0}, .size = {2.8, 2.3, 2.8}, .color = SLATE},
    {PART_BOX, .at = {-3, 3.5, 0.6}, .size = {0.3, 0.7, 0.45}, .color = SLATE},
};
static const Part TRILITHON[] = {
    {PART_BOX, .at = {0, 1.4, 1.3}, .size = {0.55, 2.6, 0.75}, .taper = 0.2, .paired = true},
    {PART_BOX, .at = {0, 4.4, 0}, .size = {0.6, 0.45, 2.3}, .turn = {3, 0, 2}},
};
static const Part HAYSTACK[] = {
    {PART_CYLINDER, .at = {0, 0.4, 0}, .size = {1.5, 1.1, 0}, .taper = -0.15, .color = HAY},
    {PART_CYLINDER, .at = {0, 2.4, 0}, .size = {1.9, 0.9, 0}, .taper = 1, .color = 0xD9A441},
};
static const Part BALLOON[] = {
    {PART_BALL, .at = {0, 9, 0}, .size = {5, 5.4, 5}, .sides = 10, .glow = 0.35},
    {PART_CYLINDER, .at = {0, 8.9, 0}, .size = {5.1, 1.1, 0}, .sides = 10, .color = CANVAS_WHITE,
     .glow = 0.35},
    {PART_CYLINDER, .at = {0, 4, 0}, .size = {0.9, 1.7, 0}, .taper = -3.2, .sides = 10, .glow = 0.35},
    {PART_BALL, .at = {0, 1.8, 0}, .size = {0.4, 0.6, 0.4}, .sides = 4, .color = BULB, .glow = 1},
    {PART_BOX, .at = {0, 0.5, 0}, .size = {0.8, 0.6, 0.8}, .color = TIMBER},
};
static const Part SHEEP[] = {
    {PART_BALL, .at = {0, 0.72, 0}, .size = {0.62, 0.4, 0.38}, .sides = 6, .color = FLEECE},
    {PART_BOX, .at = {0.68, 0.6, 0}, .size = {0.18, 0.1, 0.1}, .turn = {0, -45, 0}, .color = SLATE},
    {PART_ROD, .at = {0.32, -0.1, 0.16}, .to = {0.3, 0.5, 0.16}, .size = {0.05}, .sides = 3, .color = SLATE,
     .paired = true},
    {PART_ROD, .at = {-0.32, -0.1, 0.16}, .to = {-0.3, 0.5, 0.16}, .size = {0.05}, .sides = 3, .color = SLATE,
     .paired = true},
};
static const Part BEACH_HUT[] = {
    {PART_BOX, .at = {0, 0.6, 0}, .size = {1.5, 1.7, 1.3}},
    {PART_BOX, .at = {0, 2.75, 0.72}, .size = {1.7, 0.06, 0.95}, .turn = {0, 0, 34}, .color = CANVAS_WHITE,
     .paired = true},
    {PART_BOX, .at = {0, 2.3, 0}, .size = {1.49, 0.66, 0.66}, .turn = {0, 0, 45}},
    {PART_BOX, .at = {-1.5, 0.9, 0}, .size = {0.04, 1, 0.45}, .color = CANVAS_WHITE},
    {PART_CYLINDER, .at = {-1.52, 2.35, 0}, .size = {0.24, 0.03, 0}, .turn = {0, 90, 0}, .sides = 6,
     .color = SLATE},
    {PART_BOX, .at = {-1.56, 1.35, 0}, .size = {0.02, 0.3, 0.28}, .color = 0x8FD0F0, .glow = 0.5},
};
static const Part BOOTH_BAY[] = {
    {PART_BOX, .at = {1.2, 3.7, 0}, .size = {0.1, 5.1, 1.5}, .color = 0x27406B},
    {PART_BOX, .at = {0, 9.4, 0}, .size = {1.7, 0.06, 1.5}, .turn = {0, 28, 0}, .glow = 0.3},
    {PART_CYLINDER, .at = {-1.5, 8.6, 0}, .size = {1.5, 0.03, 0}, .turn = {0, 90, 0}, .sides = 8,
     .glow = 0.3},
    {PART_BALL, .at = {-1.7, 8.6, 1.5}, .size = {0.22, 0.22, 0.22}, .sides = 4, .color = BULB, .glow = 1},
    {PART_BOX, .at = {0.4, 0.2, 0}, .size = {0.1, 0.9, 1.06}, .turn = {0, 0, 45}, .color = 0x4FB6D9,
     .glow = 0.4},
    {PART_CYLINDER, .at = {0.9, 1.1, 1.5}, .size = {1.7, 0.03, 0}, .turn = {0, 90, 0}, .sides = 6,
     .color = FAIR_BLUE, .glow = 0.4},
    {PART_BALL, .at = {1, 6.2, 0.6}, .size = {0.05, 0.3, 0.2}, .sides = 4, .color = BULB, .glow = 1},
    {PART_BALL, .at = {1, 4.4, -0.8}, .size = {0.05, 0.18, 0.12}, .sides = 4, .color = BULB, .glow = 1},
};

// `count` of them: from `at`, each a `step` on and strayed by up to `scatter`. X is past the field's far end,
// Y is above the ground, and Z is from the middle line.
typedef struct {
    Light light;
    const Part *parts;
    int part_count;
    Vec3 at, step;
    int count;
    double scatter, scale;
    Color tints[4];
    bool sparse; // most may go at low quality
} Landmark;

#define MODEL(parts) parts, COUNT(parts)
static const Landmark LANDMARKS[] = {
    {LIGHT_MORNING, MODEL(SHEEP), {-30, 0, -42}, {6, 0, 1.5}, 9, 4, 1.3, {FLEECE}, true},
    {LIGHT_NOON,
     MODEL(BEACH_HUT),
     {36, 0, -17},
     {0, 0, 3.3},
     9,
     0,
     1,
     {FAIR_RED, FAIR_YELLOW, FAIR_BLUE, 0x2EB49A}},
    {LIGHT_MORNING, MODEL(SHEEP), {35, 0, -9}, {0, 0, 3.6}, 5, 1.5, 1.1, {FLEECE}, true},
    {LIGHT_EVENING, MODEL(HAYSTACK), {-115, 0, 24}, {15, 0, 0}, 9, 2, 1, {HAY}, true},
    {LIGHT_EVENING,
     MODEL(BALLOON),
     {-10, 12, -45},
     {26, 7, 38},
     4,
     8,
     1.2,
     {FAIR_RED, FAIR_BLUE, 0x2EB49A, FAIR_YELLOW}},
    {LIGHT_DAWN,
     MODEL(BOOTH_BAY),
     {4, 0, -19.5},
     {0, 0, 3},
     14,
     0,
     1,
     {FAIR_RED, CANVAS_WHITE, FAIR_RED, CANVAS_WHITE}},
    {LIGHT_MIST, MODEL(TRILITHON), {-190, 0, 32}, {34, 0, 0}, 6, 2, 1.2, {MASONRY}},
    {LIGHT_MIST, MODEL(SHEEP), {-215, 0, -20}, {11, 0, 0}, 18, 5, 1.2, {FLEECE}, true},
};

static void add_landmark(Site *site, const Landmark *landmark) {
    for (int i = 0; i < landmark->count; i += landmark->sparse && site->quality == QUALITY_LOW ? 4 : 1) {
        const Vec3 stray = random_in_ball(&site->random);
        const Vec3 place =
            vec3_moved(vec3_moved(landmark->at, landmark->step, i), vec3_flat(stray), landmark->scatter);
        const Vec3 foot = site_ground(site, site->range->most.x + place.x, place.z);
        const bool in_the_way = site_off_the_lanes(site->range, foot) < 5 && !site->range->mover_count &&
                                place.x < SPARE_DISTANCE - 8;
        if (in_the_way || (place.y == 0 && foot.y < SEA_LEVEL + 9)) continue;
        const Pose pose = pose_at(vec3_raised(foot, place.y), landmark->scatter > 0 ? 6 * stray.y : 0);
        const Color tint = landmark->tints[landmark->tints[1] ? i % COUNT(landmark->tints) : 0];
        const int parts = site->quality == QUALITY_LOW ? lesser_int(landmark->part_count, PLAIN_PARTS)
                                                       : landmark->part_count;
        shape_parts(&site->shape, pose, landmark->scale, landmark->parts, parts, tint);
    }
}

static void add_coast(Site *site) {
    Shape *shape = &site->shape;
    const Season *season = site->season;
    const Vec2 most = site->range->most;
    const bool low = site->quality == QUALITY_LOW;
    const Vec3 stack = {most.x + 95, SEA_LEVEL + 3, most.y + season->lighthouse_offshore};
    shape->brush.mottle = 0.05;
    shape_lathe(shape, pose_at(stack, 0), (Vec2[]){{24, -6}, {19, 4}, {17.5, 13}}, 3, 9, CLIFF);
    shape_lathe(shape, pose_at(stack, 0), (Vec2[]){{17.5, 13}, {11, 15.5}, {0, 16}}, 3, 9, season->rough);
    for (int i = 0; i < (low ? 2 : 7); i++) {
        const Vec3 pick = random_in_ball(&site->random);
        prop_boulder(shape, vec3(stack.x - 22 * i + 9 * pick.x, SEA_LEVEL, stack.z + 30 + 16 * pick.z),
                     vec3(6, 7 + 6 * pick.y, 5), CLIFF, (uint64_t)i);
    }
    shape->brush.mottle = 0;
    prop_lighthouse(shape, pose_at(vec3_raised(stack, 16), PI), 26);
    for (int i = 0; i < season->boats; i += low ? 3 : 1)
        prop_sailing_boat(
            shape,
            pose_at(vec3(most.x + 130 + 45 * i, SEA_LEVEL, most.y + 110 + 55 * (i * 2 % 5) - 9 * i),
                    1 + 0.5 * i),
            15, i % 2 ? FAIR_RED : FAIR_YELLOW);
    landscape_far_hills(shape, vec3(0, SEA_LEVEL, 0), (Interval){low ? -100 : -190, -3}, 620 + most.x, 80,
                        color_lighter(color_mix(season->rough, season->air.zenith, 0.2), -0.15));
    if (!low)
        landscape_far_hills(shape, vec3(0, SEA_LEVEL, 0), (Interval){-70, 3}, 1300 + most.x, 135,
                            color_lighter(color_mix(season->rough, season->air.zenith, 0.7), -0.3));
}

static void add_sea(Site *site) {
    const Terrain *terrain = &site->range->terrain;
    const Vec3 far_corner = terrain_point(terrain, terrain->columns - 1, terrain->rows - 1);
    const bool low = site->quality == QUALITY_LOW;
    landscape_sea(&site->shape, &(Sea){.level = SEA_LEVEL,
                                       .deep = site->season->sea,
                                       .shallow = SHALLOWS,
                                       .shallows = 3,
                                       .terrain = low ? NULL : terrain,
                                       .least = terrain->corner,
                                       .most = {far_corner.x + 60, far_corner.z + 60},
                                       .cell = low ? 150 : 26,
                                       .rings = low ? 3 : 6});
}

void landmarks_add(Site *site) {
    add_sea(site);
    if (site->range->light == LIGHT_OVERCAST)
        castle_add(site, pose_at(site_ground(site, site->range->most.x + SPARE_DISTANCE, 0), 0));
    add_coast(site);
    if (site->meadow->has_windmill)
        shape_parts(&site->shape, pose_at(site->meadow->windmill, 0), 1, MILL, COUNT(MILL), 0);
    for (int i = 0; i < COUNT(LANDMARKS); i++)
        if (LANDMARKS[i].light == site->range->light) add_landmark(site, &LANDMARKS[i]);
}
