// What fills the open ground of a free ride: a lane to each of its own ramps, and an arch of balloons over
// every flight.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

enum { CHEVRON_COAT = 4, LANE_STRIDES = 9, ARCH_BALLOONS = 17 };
static const double ARCH_SIGHT = 210, LANE_STRIDE = 8, LANE_HALF_WIDTH = 4, LANE_EDGE = 0.5;

static void paint_quad(Works *works, Pose foot, const Vec2 plan[4], int coat, PaintLayer layer, Color color) {
    Vec3 at[4];
    for (int i = 0; i < COUNT(at); i++) {
        at[i] = pose_apply(foot, vec3(plan[i].x, coat * PARK_COAT, plan[i].y));
        if (terrain_height(&works->course->terrain, at[i]) != 0) return;
    }
    ground_paint_add_quad(&works->paint, (PaintStyle){park_scene(works, at[0]), layer, 0}, at,
                          (Color[]){color, color, color, color});
}

static void paint_band(Works *works, Pose foot, Interval aside, PaintLayer layer, Color color) {
    paint_quad(works, foot,
               (Vec2[]){{0, aside.low}, {0, aside.high}, {LANE_STRIDE, aside.high}, {LANE_STRIDE, aside.low}},
               1, layer, color);
}

bool park_is_on_lane(const Course *course, Vec3 place, double room) {
    for (const Jump *jump = course->jumps; jump < course->jumps + course->jump_count; jump++) {
        if (jump->lip_metres >= 0) continue;
        const Vec3 local = pose_local(jump->lip, place);
        if (local.x < 0 && local.x > -LANE_STRIDES * LANE_STRIDE - room &&
            fabs(local.z) < LANE_HALF_WIDTH + room)
            return true;
    }
    return false;
}

static void lay_lane(Works *works, const Jump *jump, Color color) {
    const double half = LANE_HALF_WIDTH;
    for (int i = 1; i <= LANE_STRIDES; i++) {
        const Pose foot = pose_times(jump->lip, pose_at(vec3(-i * LANE_STRIDE, -jump->lip.at.y, 0), 0));
        paint_band(works, foot, (Interval){-half, half}, PAINT_ROAD,
                   i % 2 ? works->region->track : works->region->worn);
        if (works->spare) continue;
        paint_band(works, foot, (Interval){-half - LANE_EDGE, -half}, PAINT_KERB, i % 2 ? color : RAMP_WHITE);
        paint_band(works, foot, (Interval){half, half + LANE_EDGE}, PAINT_KERB, i % 2 ? color : RAMP_WHITE);
        paint_quad(works, foot, (Vec2[]){{3, 0}, {1, 2}, {5, 0}, {1, -2}}, CHEVRON_COAT, PAINT_ROAD, color);
    }
}

// Over the top of the flight that the jump was built for, with room to spare.
static void arch_balloons(Works *works, const Jump *jump, Color color) {
    const double climb = jump->speed * sin(jump->angle_rad), seconds = climb / GRAVITY;
    const Pose foot = pose_times(
        jump->lip, pose_at(vec3(jump->speed * cos(jump->angle_rad) * seconds, -jump->lip.at.y, 0), 0));
    const double height = jump->lip.at.y + climb * seconds / 2 + 6.5, half = jump->half_width + 3;
    Shape *shape = park_patch(works, foot.at, (Interval){0, ARCH_SIGHT});
    shape->brush = (Brush){.glow = 0.7, .sway = 0.03};
    for (int i = 0; i < ARCH_BALLOONS; i++) {
        const Vec2 round = vec2_polar(PI * i / (ARCH_BALLOONS - 1), 1);
        const Vec3 at = pose_apply(foot, vec3(0, 0.9 + height * fabs(round.y), half * round.x));
        const double radius = 0.55 + 0.045 * height;
        shape_ball(shape, pose_at(at, i), vec3(radius, 1.15 * radius, radius), 7, i % 2 ? color : RAMP_WHITE);
    }
    shape->brush = (Brush){0};
}

void park_build_arena(Works *works) {
    const Course *course = works->course;
    for (int i = 0; i < course->jump_count; i++) {
        const Jump *jump = &course->jumps[i];
        if (jump->lip_metres < 0) lay_lane(works, jump, fair_color(i));
        if (jump->lip_metres >= 0 && !works->spare) arch_balloons(works, jump, fair_color(i));
    }
}
