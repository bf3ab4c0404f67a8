#include "scene/props.h"

#include <string.h>

#include "core/random.h"

// An icosahedron, with each corner pushed in or out a little.
void prop_boulder(Shape *shape, Vec3 centre, Vec3 radii, Color color, uint64_t seed) {
    Random random = random_stream(seed, 1);
    const double twist = random_between(&random, 0, TAU);
    Vec3 corners[12];
    for (int i = 0; i < 12; i++) {
        const Vec3 out = i < 10 ? vec3_heading(twist - i * PI / 5, i % 2 ? -0.46 : 0.46)
                                : vec3(0, i == 10 ? 0.9 : -0.9, 0);
        corners[i] = vec3_add(
            centre, vec3_times(vec3_moved(vec3_scale(out, 1.06), random_in_ball(&random), 0.18), radii));
    }
    for (int i = 0; i < 10; i += 2) {
        const Vec3 high = corners[i], low = corners[i + 1], next_high = corners[(i + 2) % 10],
                   next_low = corners[(i + 3) % 10];
        shape_triangle(shape, high, next_high, corners[10], color);
        shape_triangle(shape, high, low, next_high, color);
        shape_triangle(shape, low, next_low, next_high, color);
        shape_triangle(shape, low, corners[11], next_low, color);
    }
}

static void trunk(Shape *shape, Vec3 foot, double height, double radius) {
    shape_lathe(shape, pose_at(foot, foot.x), (Vec2[]){{1.3 * radius, -0.6}, {0.7 * radius, height}}, 2, 5,
                BARK);
}

void prop_tree(Shape *shape, Vec3 foot, double height, double crown_radius, Color leaves, uint64_t seed) {
    const Brush brush = shape->brush;
    const Vec3 middle = vec3_raised(foot, height - crown_radius),
               radii = {crown_radius, crown_radius, crown_radius};
    shape->brush = (Brush){.sway = 0.05, .root = foot.y + 1, .mottle = 0.04};
    trunk(shape, foot, height - crown_radius, crown_radius / 8);
    prop_boulder(shape, middle, vec3_scale(radii, 0.92), leaves, seed);
    for (int i = 0; i < 2; i++) {
        const Vec3 out = vec3_heading((double)(seed % 7) + 2.6 * i, -0.5);
        prop_boulder(shape, vec3_moved(middle, out, 0.6 * crown_radius), vec3_scale(radii, 0.58),
                     color_lighter(leaves, 0.12 * i - 0.06), seed + 1 + (uint64_t)i);
    }
    shape->brush = brush;
}

void prop_pine(Shape *shape, Vec3 foot, double height, Color leaves, uint64_t seed) {
    const Brush brush = shape->brush;
    shape->brush = (Brush){.sway = 0.04, .root = foot.y + 1, .mottle = 0.04};
    trunk(shape, foot, 0.3 * height, 0.03 * height);
    for (int tier = 0; tier < 3; tier++) {
        const double base = height * (0.2 + 0.22 * tier), radius = height * (0.26 - 0.06 * tier);
        const Vec2 cone[] = {{0, base + 0.04 * height}, {radius, base}, {0, base + 0.36 * height}};
        shape_lathe(shape, pose_at(foot, (double)(seed % 11) + tier), cone, COUNT(cone), 6,
                    color_lighter(leaves, 0.05 * tier));
    }
    shape->brush = brush;
}

void prop_far_tree(Shape *shape, Vec3 foot, double height, bool pine, Color leaves, uint64_t seed) {
    const Pose pose = pose_at(foot, (double)(seed % 11));
    shape_lathe(shape, pose, (Vec2[]){{0.06 * height, -0.6}, {0, 0.8 * height}}, 2, 3, BARK);
    if (!pine)
        prop_boulder(shape, vec3_raised(foot, 0.6 * height), vec3_scale(vec3(1, 0.95, 1), 0.42 * height),
                     leaves, seed);
    for (int tier = 0; pine && tier < 3; tier++) {
        const double base = height * (0.16 + 0.22 * tier);
        shape_lathe(shape, pose, (Vec2[]){{height * (0.26 - 0.06 * tier), base}, {0, base + 0.4 * height}}, 2,
                    5, color_lighter(leaves, 0.05 * tier));
    }
}

void prop_tuft(Shape *shape, Vec3 foot, double height, Color color, uint64_t seed) {
    const Brush brush = shape->brush;
    shape->brush = (Brush){.sway = 0.35, .root = foot.y, .glow = 0.75};
    for (int blade = 0; blade < 3; blade++) {
        const Vec3 out = vec3_heading((double)(seed % 13) + 2.1 * blade, 0), across = {-out.z, 0, out.x};
        const Vec3 tip = vec3_raised(vec3_moved(foot, out, 0.45 * height), height * (1 - 0.15 * blade));
        shape_sheet(shape, vec3_moved(foot, across, -0.13 * height), vec3_moved(foot, across, 0.13 * height),
                    tip, tip, color);
    }
    shape->brush = brush;
}

// A stalk that swells into a spike of bloom.
void prop_flower(Shape *shape, Vec3 foot, double height, Color stalk, Color bloom) {
    const Brush brush = shape->brush;
    const Pose pose = pose_at(foot, 7 * foot.x);
    shape->brush = (Brush){.sway = 0.3, .root = foot.y, .glow = 0.55};
    shape_lathe(shape, pose, (Vec2[]){{0.035 * height, 0}, {0, 0.75 * height}}, 2, 3, stalk);
    shape_lathe(shape, pose, (Vec2[]){{0, 0.5 * height}, {0.13 * height, 0.64 * height}, {0, 1.1 * height}},
                3, 3, bloom);
    shape->brush = brush;
}

void prop_fence(Shape *shape, Vec3 from, Vec3 to, Color color) {
    shape_lathe(shape, pose_at(from, PI / 4), (Vec2[]){{0.085, -0.3}, {0.085, 1.08}, {0, 1.16}}, 3, 4, color);
    for (int rail = 0; rail < 2; rail++) {
        const double low = 0.42 + 0.4 * rail, high = low + 0.13;
        shape_sheet(shape, vec3_raised(from, low), vec3_raised(to, low), vec3_raised(to, high),
                    vec3_raised(from, high), color);
    }
}

static Vec3 on_string(Vec3 from, Vec3 to, double share) {
    return vec3_raised(vec3_lerp(from, to, share), -0.3 * vec3_distance(from, to) * share * (1 - share));
}

void prop_bunting(Shape *shape, Vec3 from, Vec3 to) {
    static const Color COLORS[] = {FAIR_RED, CANVAS_WHITE, FAIR_BLUE, FAIR_YELLOW};
    const int count = clamp_int((int)(vec3_distance(from, to) / 0.55), 2, 60);
    const Brush brush = shape->brush;
    for (int i = 0; i < count; i++) {
        const Vec3 start = on_string(from, to, (double)i / count),
                   end = on_string(from, to, (i + 1.0) / count);
        const Vec3 tip = vec3_raised(vec3_lerp(start, end, 0.5), -0.5);
        shape->brush = (Brush){.sway = -0.9, .root = lesser(start.y, end.y), .glow = 0.45};
        shape_sheet(shape, start, end, tip, tip, COLORS[i % COUNT(COLORS)]);
    }
    shape->brush = brush;
}

static Vec3 round_point(Pose foot, double turn, double radius, double height) {
    return pose_apply(foot, vec3(radius * cos(TAU * turn), height, -radius * sin(TAU * turn)));
}

// The two panels that face along the pose's +X are its dark doorway.
void prop_tent(Shape *shape, Pose foot, double radius, Color stripe) {
    enum { PANELS = 14 };
    const double eaves = 0.62 * radius, peak = 1.45 * radius;
    const Vec2 profile[] = {{0.95 * radius, -0.8},
                            {0.93 * radius, eaves},
                            {1.04 * radius, eaves},
                            {0.42 * radius, 1.02 * radius},
                            {0, peak}};
    for (int i = 0; i < PANELS; i++) {
        const double from = (double)i / PANELS, to = (i + 1.0) / PANELS;
        const Color color = i % 2 ? stripe : CANVAS_WHITE;
        for (const Vec2 *low = profile, *high = profile + 1; high < profile + COUNT(profile); low++, high++)
            shape_quad(shape, round_point(foot, from, low->x, low->y), round_point(foot, to, low->x, low->y),
                       round_point(foot, to, high->x, high->y), round_point(foot, from, high->x, high->y),
                       low == profile && (i == 0 || i == PANELS - 1) ? color_lighter(stripe, -0.65) : color);
        const Vec3 tip = round_point(foot, (from + to) / 2, 1.03 * radius, 0.78 * eaves);
        shape_sheet(shape, round_point(foot, to, 1.04 * radius, eaves),
                    round_point(foot, from, 1.04 * radius, eaves), tip, tip, i % 2 ? CANVAS_WHITE : stripe);
    }
    shape_rod(shape, vec3_raised(foot.at, 0.95 * peak), vec3_raised(foot.at, 1.2 * peak), 0.05, 0.03, 4,
              TIMBER);
    const Vec3 pennant = pose_apply(foot, vec3(0, 1.14 * peak, 0.3 * radius));
    shape_sheet(shape, vec3_raised(foot.at, 1.2 * peak), vec3_raised(foot.at, 1.08 * peak), pennant, pennant,
                FAIR_YELLOW);
}

void prop_lighthouse(Shape *shape, Pose foot, double height) {
    enum { SLATE = 0x39435A, STONE = 0xB9B2A4 };
    static const Part PARTS[] = {
        {PART_CYLINDER, .at = {0, -0.04, 0}, .size = {0.16, 0.08, 0}, .color = STONE},
        {PART_CYLINDER, .at = {0, 0.77, 0}, .size = {0.075, 0.015, 0}, .taper = -0.5, .color = SLATE},
        {PART_CYLINDER, .at = {0, 0.795, 0}, .size = {0.112, 0.012, 0}, .color = SLATE},
        {PART_CYLINDER, .at = {0, 0.85, 0}, .size = {0.055, 0.05, 0}, .color = 0xFFE9A8, .glow = 1},
        {PART_CYLINDER, .at = {0, 0.945, 0}, .size = {0.082, 0.045, 0}, .taper = 1, .color = FAIR_RED},
        {PART_BOX, .at = {0.116, 0.085, 0}, .size = {0.01, 0.045, 0.022}, .color = SLATE},
        {PART_BOX, .at = {0.098, 0.38, 0}, .size = {0.008, 0.022, 0.013}, .color = SLATE},
        {PART_BOX, .at = {0.08, 0.66, 0}, .size = {0.008, 0.022, 0.013}, .color = SLATE},
        {PART_BOX, .at = {0, 0.02, 0.27}, .size = {0.1, 0.11, 0.16}, .color = CANVAS_WHITE},
        {PART_BOX, .at = {0, 0.175, 0.27}, .size = {0.118, 0.045, 0.18}, .taper = 0.75, .color = SLATE},
        {PART_BOX, .at = {0.1, 0.07, 0.22}, .size = {0.004, 0.022, 0.018}, .color = FAIR_BLUE},
        {PART_BOX, .at = {0.1, 0.07, 0.34}, .size = {0.004, 0.022, 0.018}, .color = FAIR_BLUE},
    };
    shape_parts(shape, foot, height, PARTS, COUNT(PARTS), 0);
    for (int band = 0; band < 5; band++) {
        const Vec2 profile[] = {{height * (0.125 - 0.01 * band), height * 0.152 * band},
                                {height * (0.115 - 0.01 * band), height * 0.152 * (band + 1)}};
        shape_lathe(shape, foot, profile, 2, 8, band % 2 ? FAIR_RED : CANVAS_WHITE);
    }
}

void prop_sailing_boat(Shape *shape, Pose waterline, double length, Color sail) {
    static const Vec2 SAILS[2][3] = {{{0.04, 0.16}, {0.04, 1.15}, {-0.45, 0.18}},
                                     {{0.5, 0.12}, {0.08, 0.95}, {0.1, 0.16}}};
    const Vec2 hull[] = {{-0.42 * length, -0.05 * length},
                         {0.35 * length, -0.05 * length},
                         {0.52 * length, 0.1 * length},
                         {-0.48 * length, 0.09 * length}};
    shape_prism(shape, waterline, hull, COUNT(hull), 0.11 * length, CANVAS_WHITE);
    const Brush brush = shape->brush;
    shape->brush.glow = 0.6;
    for (int i = 0; i < 2; i++) {
        Vec3 at[3];
        for (int j = 0; j < 3; j++)
            at[j] = pose_apply(waterline, vec3(SAILS[i][j].x * length, SAILS[i][j].y * length, 0));
        shape_sheet(shape, at[0], at[1], at[2], at[2], i ? sail : CANVAS_WHITE);
    }
    shape->brush = brush;
}

void prop_sign(Shape *shape, Pose foot, double height, const char *text, Color board, Color letters) {
    const double half_width = 0.16 * (double)strlen(text) + 0.09;
    const Part parts[] = {
        {PART_BOX, .at = {0, 0.72, 0}, .size = {0.02, 0.28, half_width}, .glow = 0.6},
        {PART_BOX, .at = {0.015, 0.72, 0}, .size = {0.02, 0.315, half_width + 0.035}, .color = letters,
         .glow = 0.6},
        {PART_BOX, .at = {0.07, 0.3, 0.7 * half_width}, .size = {0.03, 0.6, 0.03}, .color = TIMBER,
         .paired = true},
    };
    shape_parts(shape, foot, height, parts, COUNT(parts), board);
    shape_text(shape, pose_times(foot, (Pose){{-0.02 * height - 0.02, 0.72 * height, 0}, QUAT_IDENTITY}),
               text, 0.37 * height, letters);
}
