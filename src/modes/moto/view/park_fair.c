// What dresses the fair and is never struck: bunting, balloons and boats.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

static constexpr int BALLOONS = 5;
static constexpr int GORES = 10;

static void string_bunting(Works *works, double metres) {
    const Course *course = works->course;
    Vec3 feet[2], tops[2];
    for (int i = 0; i < 2; i++) {
        feet[i] = course_beside(course, metres, (course->half_width + 2.5) * (i ? 1 : -1)).at;
        tops[i] = vec3_raised(feet[i], 6.5);
        if (park_is_on_road(course, feet[i], 1)) return;
    }
    for (int i = 0; i < 2; i++) park_flag(works, feet[i], 7.2, GOOD, false);
    prop_bunting(park_detail(works, tops[0]), tops[0], tops[1]);
}

static void float_balloon(Shape *shape, Vec3 at, Color color) {
    static const Vec2 PROFILE[] = {{1.5, 0}, {5.6, 5}, {8, 10}, {7.4, 14.5}, {4.4, 17.8}, {0, 19}};
    shape->brush.glow = 0.35;
    for (int gore = 0; gore < GORES; gore++)
        for (int i = 1; i < COUNT(PROFILE); i++) {
            const Pose left = pose_at(at, TAU * gore / GORES), right = pose_at(at, TAU * (gore + 1) / GORES);
            const Vec3 low = {PROFILE[i - 1].x, PROFILE[i - 1].y, 0}, high = {PROFILE[i].x, PROFILE[i].y, 0};
            shape_quad(shape, pose_apply(right, low), pose_apply(left, low), pose_apply(left, high),
                       pose_apply(right, high), gore % 2 ? CANVAS_WHITE : color);
        }
    shape->brush.glow = 0;
    shape_box(shape, pose_at(vec3_raised(at, -2), 0), vec3(0.9, 0.8, 0.9), 0, TIMBER);
}

static void moor_boats(Works *works) {
    const Course *course = works->course;
    for (int i = 0; i < course->jump_count; i++) {
        const Jump *jump = &course->jumps[i];
        const Vec3 place = pose_apply(jump->lip, vec3(18, 0, i % 2 ? 32 : -32));
        if (jump->canyon && terrain_height(&course->terrain, place) < COURSE_SEA_LEVEL)
            prop_sailing_boat(&works->shape, pose_at(vec3(place.x, COURSE_SEA_LEVEL, place.z), 1.2), 8,
                              fair_color(i));
    }
}

void park_build_fair(Works *works) {
    const Course *course = works->course;
    for (int i = 1; i < course->checkpoint_count; i++) string_bunting(works, course->checkpoints[i]);
    for (int i = 0; i < BALLOONS; i++) {
        const Pose under = course_beside(course, (i + 0.3) * course->finish / BALLOONS, 0);
        float_balloon(&works->shape, pose_apply(under, vec3(230, 42 + 9 * (i % 3), i % 2 ? 90 : -110)),
                      fair_color(i));
    }
    moor_boats(works);
}
