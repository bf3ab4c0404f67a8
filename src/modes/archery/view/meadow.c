// The cliff-top meadow. The stage gives its ground, lanes and obstacles, and the fair is set out around them.
#include "modes/archery/view/site.h"

#include "scene/props.h"

// clang-format off
static const Season SEASONS[LIGHT_COUNT] = {
    [LIGHT_MORNING] = {.air = {0x56B0EE, 0xF4F1E2, 0x847048, 0x9CAECE, 0x9A9C84, {-0.45, 0.62, 0.66}, 1500},
        .grass = 0x7FB857, .rough = 0x5C9E48, .leaves = 0x4F9A48, .blossoms = {0xFFE14D, 0xFFFFFF}, .sea = 0x2E9CB8, .cloud = 0xFFFFFF,
        .clouds = 16, .pines = 0.25, .tents = 4, .stands = 0, .boats = 5, .kites = 3, .copse = 42, .lighthouse_offshore = 38, .windmill = true},
    [LIGHT_NOON] = {.air = {0x2F8FE6, 0xD5EEF7, 0x726C58, 0x9CAAC4, 0x8E9680, {-0.35, 0.9, 0.3}, 2400},
        .grass = 0x86BE52, .rough = 0x7BAE48, .leaves = 0x3F8F4A, .blossoms = {0xF0524A, 0x6F9BF2}, .sea = 0x1E93C0, .cloud = 0xFFFFFF,
        .clouds = 5, .pines = 0.1, .tents = 2, .stands = 1, .boats = 12, .copse = 42, .lighthouse_offshore = 44},
    [LIGHT_OVERCAST] = {.air = {0x5F7FAC, 0xE2E4DC, 0x7C7050, 0xAAB6CC, 0xA4A8A0, {-0.8, 0.7, 0.3}, 800},
        .grass = 0x62A45C, .rough = 0x4F8F58, .leaves = 0x3B7F55, .blossoms = {0xFFFFFF, 0x8C9BF5}, .sea = 0x3B7F92, .cloud = 0xB9C2CE,
        .clouds = 24, .pines = 0.45, .tents = 1, .stands = 3, .boats = 1, .lighthouse_offshore = 42},
    [LIGHT_EVENING] = {.air = {0x5D7FC9, 0xFFC890, 0xA07C4C, 0xACB6D8, 0xA89484, {-0.3, 0.52, 0.8}, 1100},
        .grass = 0x6CB05A, .rough = 0x62A052, .leaves = 0xD98236, .blossoms = {0xFFD23F, 0xF0703A}, .sea = 0x3F86B4, .cloud = 0xFFD9BC,
        .clouds = 13, .pines = 0.15, .tents = 3, .stands = 0, .boats = 4, .copse = 40, .lighthouse_offshore = 40, .windmill = true},
    [LIGHT_DAWN] = {.air = {0x7F9FE6, 0xFFD3C9, 0x94725C, 0xB0B0D2, 0x9E949C, {-0.6, 0.4, 0.7}, 1000},
        .grass = 0x6CBC68, .rough = 0x52AC6A, .leaves = 0xF2A3BC, .blossoms = {0xFF9CC0, 0xFFFFFF}, .sea = 0x4F9BC9, .cloud = 0xFFE3E6,
        .clouds = 11, .pines = 0.2, .tents = 6, .stands = 0, .boats = 3, .copse = 16, .lighthouse_offshore = 50},
    [LIGHT_MIST] = {.air = {0x74B4DE, 0xE8F1E8, 0x8C8054, 0xA4B8C8, 0x94A088, {-0.65, 0.6, 0.45}, 380},
        .grass = 0x78B356, .rough = 0x589A4C, .leaves = 0x4C9A4E, .blossoms = {0xB079E0, 0xFFD95A}, .sea = 0x3F96A8, .cloud = 0xF2F6F4,
        .clouds = 14, .pines = 0.8, .tents = 1, .stands = 0, .boats = 2, .copse = 20, .lighthouse_offshore = 30},
};
// clang-format on

void meadow_open(Meadow *meadow, const Range *range, Quality quality) {
    static const double PLENTY[QUALITY_COUNT] = {0.13, 0.72, 1.6};
    const Terrain *terrain = &range->terrain;
    Site site = {.meadow = meadow,
                 .range = range,
                 .season = &SEASONS[range->light],
                 .random = {range->light},
                 .quality = quality,
                 .plenty = PLENTY[quality]};
    ground_lay(&site);
    meadow->has_windmill = site.season->windmill;
    meadow->windmill = site_ground(&site, range->most.x + 22, range->least.y - 38);
    lanes_add(&site);
    fair_add(&site);
    woods_add(&site);
    landmarks_add(&site);
    meadow->scenery = (Scenery){site.season->air,
                                mesh_new(&site.shape),
                                {range->least.x, range->low_ground - 3, range->least.y - 55},
                                {range->most.x + 30, terrain->highest, range->most.y + 8}};
}

BreezeStyle meadow_breeze(const Range *range) {
    const Season *season = &SEASONS[range->light];
    return (BreezeStyle){.clouds = season->clouds,
                         .cloud_color = season->cloud,
                         .leaf_color = color_lighter(season->leaves, 0.2),
                         .gulls = 6,
                         .gull_centre = {0.7 * range->most.x, range->terrain.highest, range->most.y + 22},
                         .surf = 0.8};
}

static void draw_sails(const Meadow *meadow, Frame *frame) {
    static const Part SAIL[] = {
        {PART_BOX, .at = {0, 4.3, 0}, .size = {0.1, 4.3, 0.12}, .color = BARK},
        {PART_BOX, .at = {0, 5.3, 0.95}, .size = {0.04, 3.2, 0.85}, .color = FAIR_RED, .glow = 0.3},
    };
    for (int i = 0; i < 4; i++) {
        const Pose hub =
            pose_times(pose_at(meadow->windmill, -0.35),
                       (Pose){{-3.6, 11.4, 0}, quat_heading(0, 0, 0.5 * frame->seconds + i * PI / 2)});
        shape_parts(&frame->shape, hub, 1, SAIL, COUNT(SAIL), 0);
    }
}

// Each flies downwind of its owner, among the tents, and sinks as the wind drops.
static void draw_kite(const Range *range, int kite, Vec3 wind, Frame *frame) {
    enum { TAIL_POINTS = 7 };
    static const Color COLORS[] = {FAIR_RED, FAIR_YELLOW, 0x8B6BC9};
    const double seconds = frame->seconds + 5 * kite, lift = lerp(0.6, 1.05, ramp(vec3_length(wind), 0, 5));
    const Vec3 owner = terrain_under(&range->terrain, vec3(48 + 17 * kite, 0, range->least.y - 4));
    const Vec3 at =
        vec3_moved(owner, vec3_heading(vec3_bearing(wind) + 0.15 * sin(0.7 * seconds), lift), 13 + 3 * kite);
    const Pose pose = {at, quat_heading(0, -0.3, 0.3 * sin(1.3 * seconds) - 0.08 * wind.z)};
    const Vec3 nose = pose_apply(pose, vec3(0, 0.8, 0)), foot = pose_apply(pose, vec3(0, -1.3, 0));
    frame->shape.brush.glow = 0.7;
    for (int side = -1; side <= 1; side += 2)
        shape_sheet(&frame->shape, nose, pose_apply(pose, vec3(0.2, 0.1, 0.8 * side)), foot, foot,
                    side < 0 ? CANVAS_WHITE : COLORS[kite % COUNT(COLORS)]);
    frame->shape.brush.glow = 0;
    Vec3 tail[TAIL_POINTS];
    for (int i = 0; i < TAIL_POINTS; i++)
        tail[i] =
            vec3_add(vec3_moved(foot, wind, 0.12 * i), vec3(0, -0.45 * i, 0.08 * i * sin(4 * seconds - i)));
    frame_ribbon(frame, tail, TAIL_POINTS, (Ribbon){COLORS[kite % COUNT(COLORS)], PAPER, 0.25, 0.1});
    frame_ribbon(frame, (Vec3[]){owner, at}, 2,
                 (Ribbon){color_fade(PAPER, 0.2), color_fade(PAPER, 0.6), .least_pixels = 2});
}

// Drops fall through a box that keeps just ahead of the camera.
static void draw_drizzle(const Play *play, Frame *frame) {
    const Vec3 fall = vec3_raised(frame->wind, -9),
               forward = camera_lens(&frame->camera, frame->aspect).forward;
    const double depth = 3.5 / frame->camera.fov_rad;
    Random random = {0};
    for (int i = 0; i < 40 * (int)play->quality; i++) {
        const double phase = random_between(&random, 0, 1) + 1.7 * frame->seconds;
        const Vec3 start =
            vec3_moved(vec3_moved(frame->camera.eye, forward, depth), random_in_ball(&random), 4);
        const Vec3 at = vec3_moved(start, fall, 0.5 * (phase - floor(phase) - 0.5)),
                   streak[] = {vec3_moved(at, fall, -0.035), at};
        frame_ribbon(
            frame, streak, 2,
            (Ribbon){color_fade(PAPER, 0), color_fade(PAPER, 0.5), .least_pixels = 2.5, .most_pixels = 2.5});
    }
}

void meadow_draw(const Meadow *meadow, const Play *play, Frame *frame) {
    const Wind wind = archery_wind(archery_of(play), range_of(play));
    const double seconds = shown_lane(play).seconds;
    for (int i = 0; i < meadow->flag_count; i++) {
        const Vec3 top = meadow->flags[i], air = wind_at(&wind, top, seconds);
        if (!is_in_view(frame, top, 2)) continue;
        if (i == 0)
            breeze_windsock(frame, top, 1.5, air);
        else
            breeze_flag(frame, top, 1.5, air, i % 2 ? FAIR_RED : FAIR_YELLOW);
    }
    for (int i = 0; i < SEASONS[range_of(play)->light].kites && play->quality != QUALITY_LOW; i++)
        draw_kite(range_of(play), i, frame->wind, frame);
    if (meadow->has_windmill) draw_sails(meadow, frame);
    if (range_of(play)->light == LIGHT_OVERCAST) draw_drizzle(play, frame);
}
