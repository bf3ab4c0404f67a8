// What grows on the land and is never struck: grass, flowers and bushes near the track, and woods beyond
// where a rider may stray.
#include "modes/moto/rider.h"
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

static constexpr int PAVED_KINDS = 2;
static constexpr int MOST_OF_A_KIND = 1400;
static constexpr int BLOSSOMS = 3;
static constexpr int SWARD_SIDES = 6;
static constexpr int GROVE_TREES = 3;
static constexpr int MEADOW_SQUARE_METRES = 40;

static Color some_bloom(Works *works, Vec3 place) {
    return works->region->blooms[noise_at(8, place.x / 30, place.z / 30).x > 0];
}

static void plant_tuft(Works *works, Vec3 foot) {
    const double height = random_between(&works->random, 0.45, 0.9);
    prop_tuft(park_trifle(works, foot), foot, height, color_mix(works->region->verge, PALM, 0.5),
              random_bits(&works->random));
}

static void mound(Shape *shape, Vec3 foot, double radius, double height, Color color) {
    shape->brush = (Brush){.mottle = 0.06, .glow = 0.3};
    prop_boulder(shape, vec3_raised(foot, 0.35 * height), vec3(radius, 0.7 * height, radius), color,
                 (uint64_t)shape->count);
    shape->brush = (Brush){0};
}

static void plant_flowers(Works *works, Vec3 foot) {
    Shape *shape = park_trifle(works, foot);
    const Color color = some_bloom(works, foot);
    plant_tuft(works, foot);
    shape->brush = (Brush){.sway = 0.35, .root = foot.y, .glow = 0.75};
    for (int i = 0; i < BLOSSOMS; i++) {
        const Vec3 at =
            vec3_raised(vec3_moved(foot, vec3_heading(foot.x + TAU * i / BLOSSOMS, 0), 0.24), 0.34 + 0.1 * i);
        shape_ball(shape, pose_at(at, i), vec3(0.17, 0.12, 0.17), 3, color_lighter(color, 0.1 * i));
    }
    shape->brush = (Brush){0};
}

// Where a free ride goes, nothing stands that looks solid.
static bool is_ridden_over(const Works *works, Vec3 foot) { return works->course->free_ride && foot.y == 0; }

static void plant_bush(Works *works, Vec3 foot) {
    if (is_ridden_over(works, foot)) return;
    const double size = random_between(&works->random, 0.7, 1.5);
    const Color leaves = color_mix(works->region->verge, PALM, random_between(&works->random, 0.3, 1));
    mound(park_detail(works, foot), foot, 1.2 * size, size,
          random_below(&works->random, 3) ? leaves : some_bloom(works, foot));
}

// A patch of another colour, on level ground.
static void lay_sward(Works *works, Vec3 foot) {
    const Region *region = works->region;
    const double radius = random_between(&works->random, 1.5, 4);
    Vec3 rim[SWARD_SIDES];
    for (int i = 0; i < SWARD_SIDES; i++) {
        rim[i] = vec3_moved(foot, vec3_heading(-TAU * i / SWARD_SIDES, 0),
                            radius * random_between(&works->random, 0.6, 1));
        if (terrain_height(&works->course->terrain, rim[i]) != 0) return;
        rim[i].y = PARK_COAT / 2;
    }
    for (int i = 2; i < SWARD_SIDES; i++)
        shape_triangle(park_detail(works, foot), rim[0], rim[i - 1], rim[i],
                       color_mix(region->level, region->verge, 0.55));
}

static void plant_grove(Works *works, Vec3 middle) {
    const Terrain *land = &works->course->terrain;
    const TreeKind kind = works->region->tree;
    if (is_ridden_over(works, middle)) return;
    for (int i = 0; i < GROVE_TREES; i++) {
        const Vec3 foot =
            vec3_raised(terrain_under(land, vec3_moved(middle, random_in_ball(&works->random), 7)), -0.6);
        const double size = random_between(&works->random, 0.7, 1.3);
        const Color leaves = color_lighter(PALM, random_between(&works->random, -0.25, 0.1));
        Shape *shape = park_scene(works, foot);
        if (kind == TREE_PINE)
            shape_lathe(
                shape, pose_at(foot, i),
                (Vec2[]){{2.5 * size, 0}, {1.1 * size, 4.5 * size}, {1.7 * size, 4.2 * size}, {0, 9 * size}},
                4, 4, leaves);
        else
            mound(shape, foot, 3 * size, 3.4 * size,
                  kind == TREE_CACTUS ? works->region->cliff
                  : i                 ? leaves
                                      : some_bloom(works, foot));
    }
}

static void leave_keepsake(Works *works, Vec3 foot) {
    const Course *course = works->course;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->obstacle_count; each++)
        if (vec3_distance(each->solid.pose.at, foot) < vec3_length(each->solid.half) + 3) return;
    if (!is_ridden_over(works, foot))
        park_keepsake(works, pose_at(foot, random_between(&works->random, 0, TAU)));
}

static const struct {
    void (*plant)(Works *works, Vec3 foot);
    double per_metre; // of the line
    Interval verge;   // from the edge of the track
} KINDS[] = {
    {lay_sward, 0.3, {4.5, 22}}, {leave_keepsake, 0.09, {5, 20}},
    {plant_tuft, 0.3, {0.3, 7}}, {plant_flowers, 0.36, {0.3, 7}},
    {plant_bush, 0.17, {4, 36}}, {plant_grove, 0.05, {RIDER_STRAY_METRES + 4, 85}},
};

// The open ground of a free ride is a meadow, with flowers in drifts.
static void sow_meadow(Works *works) {
    const Course *course = works->course;
    const Vec2 size = vec2_sub(course->most, course->least);
    for (int i = 0; i < lesser(size.x * size.y / MEADOW_SQUARE_METRES, MOST_OF_A_KIND); i++) {
        const double x = random_between(&works->random, course->least.x - 20, course->most.x + 20);
        const Vec3 foot = terrain_under(
            &course->terrain,
            vec3(x, 0, random_between(&works->random, course->least.y - 20, course->most.y + 20)));
        if (park_is_clear(course, foot, 4) && !park_is_on_lane(course, foot, 4))
            (i % 3 == 0                                       ? lay_sward
             : noise_at(9, foot.x / 16, foot.z / 16).x > -0.3 ? plant_flowers
                                                              : plant_tuft)(works, foot);
    }
}

void park_build_growth(Works *works) {
    const Course *course = works->course;
    if (course->free_ride) sow_meadow(works);
    for (int kind = 0; kind < (works->region->night ? PAVED_KINDS : COUNT(KINDS)); kind++) {
        const int count = (int)lesser(course->waypoint_count * KINDS[kind].per_metre, MOST_OF_A_KIND);
        const Interval verge = KINDS[kind].verge;
        for (int i = 0; i < count; i++) {
            const double aside = course->half_width + random_between(&works->random, verge.low, verge.high);
            const Pose place =
                course_beside(course, (double)i * course->waypoint_count / count, i % 2 ? aside : -aside);
            const Vec3 foot = terrain_under(&course->terrain, place.at);
            if (park_is_clear(course, foot, 0.9 * verge.low) && !park_is_on_lane(course, foot, 1))
                KINDS[kind].plant(works, foot);
        }
    }
}
