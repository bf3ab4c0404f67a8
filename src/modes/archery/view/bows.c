// The four bows, and their arrows.
#include "modes/archery/view/view.h"

static const double BRACE = 0.19, FULL_DRAW = 0.57;
enum { STRING = 0xF4EEDC, SHAFT = 0x3A2F2A, STEEL = 0xC9CED6, LIMB_POINTS = 6 };

// The upper limb from the grip to the tip, as (forwards, up) when braced. The lower mirrors it.
static const struct {
    Vec2 limb[LIMB_POINTS];
    double flex; // how far the tip comes back at full draw
    Color riser, limbs;
    double stabiliser, cam, vane;
} MODELS[BOW_COUNT] = {
    [BOW_RECURVE] = {{{0, 0}, {0.01, 0.27}, {-0.06, 0.46}, {-0.16, 0.63}, {-0.19, 0.75}, {-0.14, 0.83}},
                     0.2,
                     0x2F7FC1,
                     0xF6F1E6,
                     0.42,
                     0,
                     0.02},
    [BOW_COMPOUND] = {{{0, 0}, {0.05, 0.16}, {0.04, 0.32}, {-0.05, 0.38}, {-0.13, 0.42}, {-0.18, 0.45}},
                      0.05,
                      0xD8433A,
                      0x2B2F38,
                      0.38,
                      0.055,
                      0.018},
    [BOW_LONGBOW] = {{{0, 0}, {-0.004, 0.12}, {-0.03, 0.36}, {-0.075, 0.56}, {-0.13, 0.74}, {-0.19, 0.9}},
                     0.24,
                     0x6B4226,
                     0xC98F4B,
                     0,
                     0,
                     0.026},
    [BOW_FAIRGROUND] = {{{0, 0}, {0.03, 0.18}, {-0.02, 0.38}, {-0.13, 0.55}, {-0.19, 0.67}, {-0.13, 0.76}},
                        0.2,
                        0xFFC233,
                        0xE0453A,
                        0,
                        0,
                        0.05},
};

// Far away, it is drawn thicker than life so that it can be seen at all.
void bows_draw_arrow(Frame *frame, Vec3 tip, Vec3 heading, BowKind bow, Color fletching, double scale) {
    Shape *shape = &frame->shape;
    const double pixel = frame_pixel_size(frame, tip), radius = greater(0.0055 * scale, 0.7 * pixel),
                 vane = greater(scale * MODELS[bow].vane, 1.8 * pixel);
    const double length = scale * ARROW_LENGTH;
    const Pose pose = {tip, quat_facing(heading)};
    const Vec3 neck = pose_apply(pose, vec3(-0.05, 0, 0));
    shape_rod(shape, neck, pose_apply(pose, vec3(-length, 0, 0)), radius, radius, 4, SHAFT);
    shape_rod(shape, neck, tip, 1.6 * radius, 0, 4, STEEL);
    shape->brush.glow = 0.5;
    for (int i = 0; i < 3; i++) {
        const Vec2 out = vec2_polar(TAU * i / 3, vane);
        const double back = 0.03 - length, front = back + scale * (0.05 + 2.6 * MODELS[bow].vane);
        shape_sheet(shape, pose_apply(pose, vec3(front, 0, 0)),
                    pose_apply(pose, vec3(lerp(front, back, 0.55), 0.9 * out.x, 0.9 * out.y)),
                    pose_apply(pose, vec3(back - 0.01, out.x, out.y)), pose_apply(pose, vec3(back, 0, 0)),
                    i ? fletching : PAPER);
    }
    shape->brush.glow = 0;
}

// The limbs bend most at the tips.
Vec3 bows_draw(Shape *shape, Pose grip, BowKind bow, double draw) {
    const Vec3 nock = pose_apply(grip, vec3(-BRACE - FULL_DRAW * draw, 0.035, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec3 last = grip.at;
        for (int i = 1; i < LIMB_POINTS; i++) {
            const double bend = MODELS[bow].flex * draw * square((i - 1.0) / (LIMB_POINTS - 2)),
                         radius = 0.024 - 0.0032 * i;
            const Vec3 point = pose_apply(
                grip, vec3(MODELS[bow].limb[i].x - bend, side * (MODELS[bow].limb[i].y - 0.55 * bend), 0));
            shape_rod(shape, last, point, radius + 0.0032, radius, 4,
                      i == 1 ? MODELS[bow].riser : MODELS[bow].limbs);
            last = point;
        }
        shape_rod(shape, last, nock, 0.0035, 0.0035, 3, STRING);
        const Vec3 axle = quat_rotate(grip.turn, vec3(0, 0, 0.008));
        if (MODELS[bow].cam > 0)
            shape_rod(shape, vec3_sub(last, axle), vec3_add(last, axle), MODELS[bow].cam, MODELS[bow].cam, 8,
                      STEEL);
    }
    shape_rod(shape, pose_apply(grip, vec3(0, -0.07, 0)), pose_apply(grip, vec3(0, 0.07, 0)), 0.028, 0.028, 5,
              SHAFT);
    const Part stabiliser[] = {
        {PART_ROD, .at = {0, -0.1, 0}, .to = {MODELS[bow].stabiliser, -0.1, 0}, .size = {0.008}, .sides = 4},
        {PART_BALL, .at = {MODELS[bow].stabiliser, -0.1, 0}, .size = {0.035, 0.016, 0.016}, .sides = 5,
         .color = STEEL}};
    if (MODELS[bow].stabiliser > 0) shape_parts(shape, grip, 1, stabiliser, COUNT(stabiliser), SHAFT);
    return nock;
}
