#include "modes/artillery/view/horizon.h"

#include "modes/artillery/view/coast.h"

static const struct {
    int ranges, peaks[QUALITY_COUNT];
    Interval range_distance, peak_height; // the first is from the corner of the land
    int clouds[QUALITY_COUNT], puffs[QUALITY_COUNT];
    Interval cloud_distance, cloud_base, cloud_size;
    double cloud_speedup, cloud_roam;
} FAR = {.ranges = 11,
         .peaks = {2, 6, 9},
         .range_distance = {500, 1700},
         .peak_height = {35, 85},
         .clouds = {12, 30, 44},
         .puffs = {3, 5, 7},
         .cloud_distance = {1500, 2400},
         .cloud_base = {65, 230},
         .cloud_size = {24, 50},
         .cloud_speedup = 1.2,
         .cloud_roam = 900};

// Two rings of ragged shoulders under a summit that is off centre.
static void add_peak(Shape *shape, Vec3 foot, double height, Color color, Random *random) {
    enum { SIDES = 6 };
    Vec3 rings[2][SIDES];
    for (int i = 0; i < SIDES; i++) {
        const Vec3 out =
            vec3_scale(vec3_heading(TAU * i / SIDES, 0), 2.6 * height * random_between(random, 0.8, 1.2));
        rings[0][i] = vec3_add(foot, out);
        rings[1][i] = vec3_raised(vec3_moved(foot, out, 0.45), height * random_between(random, 0.4, 0.75));
    }
    const Vec3 summit =
        vec3_raised(vec3_moved(foot, vec3_flat(random_in_ball(random)), 0.6 * height), height);
    for (int i = 0; i < SIDES; i++) {
        const int next = (i + 1) % SIDES;
        shape_quad(shape, rings[0][next], rings[0][i], rings[1][i], rings[1][next], color);
        shape_triangle(shape, rings[1][next], rings[1][i], summit, color_lighter(color, 0.08));
    }
}

void horizon_add_ranges(Shape *shape, const Bay *bay, Quality quality) {
    for (int i = 0; i < FAR.ranges; i++) {
        Random random = random_stream(bay->sky, (uint64_t)i);
        const double bearing = TAU * (i + random_between(&random, 0, 0.7)) / FAR.ranges;
        const double share = i % 3 / 2.0, height = random_within(&random, FAR.peak_height) * (0.7 + share);
        const double distance =
            vec2_length(bay->land.corner) + lerp(FAR.range_distance.low, FAR.range_distance.high, share);
        const Pose range = pose_at(vec3_raised(vec3_scale(vec3_heading(bearing, 0), distance), -2), bearing);
        for (int peak = 0; peak < FAR.peaks[quality]; peak++) {
            const int rank = (peak + 1) / 2;
            const Vec3 place = {random_between(&random, -1, 1) * height, 0,
                                (peak % 2 ? 1.5 : -1.3) * rank * height};
            add_peak(shape, pose_apply(range, place),
                     height * random_between(&random, 0.7, 1.1) / (1 + 0.3 * rank),
                     COASTS[bay->sky].far_hills, &random);
        }
    }
}

// Domes in a row on one flat base, tallest in the middle.
static void draw_cloud(Frame *frame, Pose base, double size, int puffs, Color color, Random *random) {
    for (int i = 0; i < puffs; i++) {
        const double along = (i + 0.5) / puffs * 2 - 1,
                     radius = size * (1 - 0.6 * fabs(along)) * random_between(random, 0.8, 1.2);
        const Vec2 dome[] = {
            {0.5 * radius, 0}, {1.2 * radius, 0.2 * radius}, {0.8 * radius, 0.75 * radius}, {0, radius}};
        const int first = puffs <= FAR.puffs[QUALITY_LOW];
        shape_lathe(&frame->shape, pose_at(pose_apply(base, vec3(0, 0, 2.2 * size * along)), i), dome + first,
                    COUNT(dome) - first, 6 - first, color);
    }
}

// They are kept about the camera, and slow as they near the end of their roaming.
void horizon_draw_clouds(const Play *play, Frame *frame) {
    const Bay *bay = play_bay(play);
    const Vec3 blown =
        vec3_scale(vec3_flat(battle_wind(play_battle(play), bay).mean), FAR.cloud_speedup * play->seconds);
    const Vec3 middle =
        vec3_moved(vec3_flat(frame_camera(frame)->eye), blown, 1 / (1 + vec3_length(blown) / FAR.cloud_roam));
    frame->shape.brush.glow = 0.6;
    for (int i = 0; i < FAR.clouds[play->quality]; i++) {
        Random random = random_stream(SKY_COUNT + bay->sky, (uint64_t)i);
        const double bearing = 2.4 * i, distance = random_within(&random, FAR.cloud_distance),
                     size = random_within(&random, FAR.cloud_size);
        const double height =
            lerp(FAR.cloud_base.low, FAR.cloud_base.high, square(random_between(&random, 0, 1)));
        const Vec3 at = vec3_raised(vec3_moved(middle, vec3_heading(bearing, 0), distance), height);
        if (is_in_picture(frame, at, 4 * size))
            draw_cloud(frame, pose_at(at, bearing), size, FAR.puffs[play->quality], COASTS[bay->sky].clouds,
                       &random);
    }
    frame->shape.brush.glow = 0;
}
