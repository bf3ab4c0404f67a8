#include "modes/moto/tumble.h"

// clang-format off
#define LIMB(parent_link, x, y, z, splay, least, most, kilograms, length) \
    {.parent = (parent_link), .anchor = {x, y, z}, .axis = {splay, 0, (splay) == 0 ? 1 : 0.8}, .low = (least), \
     .high = (most), .mass = (kilograms), .centre = {0, -(length) / 2, 0}, .inertia = {0.08, 0.02, 0.08}}

const Linkage TUMBLE_BODY = {
    .count = MAX_LINKS,
    .links = {
        {.mass = 34, .centre = {0, 0.05, 0}, .inertia = {1.9, 0.5, 1.7}},
        LIMB(TUMBLE_TRUNK, 0, 0.2, -0.21, 0.6, -0.6, 2.9, 2, TUMBLE_ARM),
        LIMB(TUMBLE_LEFT_ARM, 0, -TUMBLE_ARM, 0, 0, 0, 2.2, 1.5, TUMBLE_ARM),
        LIMB(TUMBLE_TRUNK, 0, 0.2, 0.21, -0.6, -0.6, 2.9, 2, TUMBLE_ARM),
        LIMB(TUMBLE_RIGHT_ARM, 0, -TUMBLE_ARM, 0, 0, 0, 2.2, 1.5, TUMBLE_ARM),
        LIMB(TUMBLE_TRUNK, 0, TUMBLE_HIP_HEIGHT, -0.11, 0.6, -0.3, 1.8, 6, TUMBLE_LEG),
        LIMB(TUMBLE_LEFT_LEG, 0, -TUMBLE_LEG, 0, 0, -2.2, 0, 3.5, TUMBLE_LEG),
        LIMB(TUMBLE_TRUNK, 0, TUMBLE_HIP_HEIGHT, 0.11, -0.6, -0.3, 1.8, 6, TUMBLE_LEG),
        LIMB(TUMBLE_RIGHT_LEG, 0, -TUMBLE_LEG, 0, 0, -2.2, 0, 3.5, TUMBLE_LEG),
    }};
// clang-format on

static const Bumper BUMPERS[] = {
    {TUMBLE_TRUNK, {0.02, 0.43, 0}, 0.16},
    {TUMBLE_TRUNK, {0, 0.14, -0.1}, 0.15},
    {TUMBLE_TRUNK, {0, 0.14, 0.1}, 0.15},
    {TUMBLE_TRUNK, {0, -0.24, 0}, 0.16},
    {TUMBLE_LEFT_ARM + 1, {0, -TUMBLE_ARM, 0}, 0.06},
    {TUMBLE_RIGHT_ARM + 1, {0, -TUMBLE_ARM, 0}, 0.06},
    {TUMBLE_LEFT_LEG + 1, {0, 0, 0}, 0.08},
    {TUMBLE_RIGHT_LEG + 1, {0, 0, 0}, 0.08},
    {TUMBLE_LEFT_LEG + 1, {0, -TUMBLE_LEG, 0}, 0.08},
    {TUMBLE_RIGHT_LEG + 1, {0, -TUMBLE_LEG, 0}, 0.08},
};

static const double SEATED[MAX_LINKS] = {0, 1.3, 0.5, 1.1, 0.7, 1.3, -1.5, 1.1, -1.3};

static const struct {
    Vec3 seat; // the trunk's place on the frame
    double crouch_rad, toss_speed, toss_spin, friction, drag;
    JointLoad joint;
} THROW = {.seat = {-0.1, 0.7, 0},
           .crouch_rad = 0.45,
           .toss_speed = 3.5,
           .toss_spin = 4,
           .friction = 0.7,
           .drag = 0.005,
           .joint = {.stiffness = 3, .damping = 1.2}};

LinkageState tumble_thrown(const Bike *bike, Vec3 velocity) {
    const Pose frame = {vec3_limited(bike->body.root.at, LINKAGE_FARTHEST / 2),
                        quat_unit(bike->body.root.turn)};
    const Vec3 over = vec3_cross(vec3(0, 1, 0), vec3_unit(velocity));
    LinkageState body = {
        .root = pose_times(frame, (Pose){THROW.seat, quat_about(vec3(0, 0, -1), THROW.crouch_rad)}),
        .velocity = vec3_raised(vec3_limited(velocity, 60), THROW.toss_speed),
        .spin = vec3_moved(vec3_limited(bike->body.spin, 10), over, THROW.toss_spin)};
    for (int i = 1; i < MAX_LINKS; i++) body.joints[i] = SEATED[i];
    return body;
}

void tumble_step(LinkageState *body, const Surfaces *ground, Vec3 wind, double seconds) {
    const Ballistics ballistics = {.gravity = GRAVITY, .drag = THROW.drag};
    LinkageLoads loads = {.field =
                              flight_acceleration(&ballistics, vec3_sub(body->velocity, wind), (Vec3){0})};
    for (int i = 1; i < MAX_LINKS; i++) loads.joints[i] = THROW.joint;
    LinkageStep step;
    linkage_begin(&step, &TUMBLE_BODY, body, &loads, seconds);
    Touch touches[COUNT(BUMPERS)];
    for (int i = 0; i < COUNT(BUMPERS); i++) {
        touches[i] = touch_of_bumper(ground, &BUMPERS[i], step.poses);
        touches[i].friction = THROW.friction;
    }
    linkage_touch(&step, touches, COUNT(BUMPERS));
    linkage_end(&step, body);
}
