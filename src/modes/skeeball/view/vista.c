#include "modes/skeeball/view/vista.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/director.h"
#include "modes/skeeball/view/landmarks.h"
#include "scene/landscape.h"
#include "scene/props.h"

enum { SPOKES = 12 };

static const struct {
    Vec3 hub; // above the sea
    double radius, turn_seconds;
} WHEEL = {{200, 11.5, -23.5}, 8, 70};

static const struct {
    double horizon, beach_horizon; // shares of the way up the picture
    double most_rad, beach_most_rad;
} DIP = {.horizon = 0.71, .beach_horizon = 0.86, .most_rad = 19 * DEGREE, .beach_most_rad = 24 * DEGREE};

static const double PIER_HEIGHT = 2.2, CLOUD_RAD_A_METRE = 0.0006;

// The pier is only ever seen from its -X side, so its thin parts are flat.
static void add_strut(Shape *shape, Vec3 from, Vec3 to, double half_width, Color color) {
    const Vec3 along = vec3_unit(vec3_sub(to, from)),
               across = vec3_scale(vec3(0, along.z, -along.y), half_width);
    shape_quad(shape, vec3_sub(from, across), vec3_sub(to, across), vec3_add(to, across),
               vec3_add(from, across), color);
}

static void add_pier(Shape *shape, const Daylight *light) {
    enum { PILES = 18 };
    const double x = WHEEL.hub.x - 12, head = -8, bay = 3;
    const Color timber = color_lighter(light->hills, -0.35);
    shape->brush.glow = PAINTED_GLOW;
    add_strut(shape, vec3(x, PIER_HEIGHT, head + 1), vec3(x, PIER_HEIGHT, -400), 0.3, timber);
    for (int side = -1; side <= 1; side += 2)
        add_strut(shape, vec3(WHEEL.hub.x - 1.5, PIER_HEIGHT, WHEEL.hub.z + 4 * side),
                  vec3_add(WHEEL.hub, vec3(-1.5, 0, 0)), 0.22, CANVAS_WHITE);
    for (int i = 0; i < PILES; i++) {
        const Vec3 foot = {x, 0, head - bay * i};
        shape->brush.glow = PAINTED_GLOW;
        add_strut(shape, foot, vec3_raised(foot, PIER_HEIGHT + 1.2), 0.13, timber);
        shape->brush.glow = 1;
        add_strut(shape, vec3_raised(foot, PIER_HEIGHT + 1.2), vec3_raised(foot, PIER_HEIGHT + 1.6), 0.2,
                  BULB);
    }
    shape->brush.glow = 0;
}

static void add_rides(Shape *shape, const Alley *alley, Quality quality) {
    const Vec3 deck = {WHEEL.hub.x - 7, PIER_HEIGHT, WHEEL.hub.z};
    const bool aloft = alley->landmark == LANDMARK_BALLOON;
    int first = shape->count;
    landmark_build(shape, alley->landmark, pose_at((Vec3){0}, 2.4), FAIR_RED, quality == QUALITY_LOW);
    model_move(shape, first, vec3_add(deck, vec3(0, aloft ? 2 : 0, -13.5)), 2.5);
    if (quality == QUALITY_LOW) return;
    first = shape->count;
    landmark_build(shape, LANDMARK_TENT, pose_at((Vec3){0}, 2.6), FAIR_BLUE, true);
    model_move(shape, first, vec3_add(deck, vec3(0, 0, -25)), 1.7);
}

static Mesh *still_mesh(const Alley *alley, Quality quality) {
    const Daylight *light = &DAYLIGHTS[alley->hour];
    Shape shape = {0};
    if (alley->housing != HOUSING_BEACH) {
        add_pier(&shape, light);
        add_rides(&shape, alley, quality);
    }
    shape.brush.glow = 0.45;
    prop_lighthouse(&shape, pose_at(vec3(420, 3, 93), PI), 19);
    prop_sailing_boat(&shape, pose_at(vec3(190, 0, 30), 1.2), 3.4, FAIR_RED);
    if (quality != QUALITY_LOW) prop_sailing_boat(&shape, pose_at(vec3(130, 0, -14), -1.9), 2, FAIR_YELLOW);
    shape.brush.glow = 0.8;
    prop_boulder(&shape, vec3(420, 0, 97), vec3(14, 4, 22), light->hills, 2);
    landscape_far_hills(&shape, (Vec3){0}, (Interval){-70, -7}, 900, 26, light->hills);
    if (quality != QUALITY_LOW)
        landscape_far_hills(&shape, (Vec3){0}, (Interval){11, 80}, 1000, 22, light->hills);
    vista_paint_lights(&shape, light, quality);
    return mesh_new(&shape);
}

static Vec3 on_wheel(double turn, double radius) {
    return vec3(0, radius * cos(TAU * turn), radius * sin(TAU * turn));
}

static Mesh *wheel_mesh(bool lit) {
    Shape shape = {.brush.glow = 1};
    for (int i = 0; i < 2 * SPOKES; i++) {
        const double turn = 0.5 * i / SPOKES, next = 0.5 * (i + 1) / SPOKES;
        add_strut(&shape, on_wheel(turn, WHEEL.radius), on_wheel(next, WHEEL.radius), 0.2,
                  lit ? BULB : FAIR_RED);
        if (i % 2) continue;
        add_strut(&shape, (Vec3){0}, on_wheel(turn, WHEEL.radius), 0.11, i % 4 ? CANVAS_WHITE : 0xFF8FA3);
        add_strut(&shape, on_wheel(turn, 0.6 * WHEEL.radius),
                  on_wheel(turn + 1.0 / SPOKES, 0.6 * WHEEL.radius), 0.11, lit ? 0x9AF0E0 : FAIR_BLUE);
    }
    return mesh_new(&shape);
}

void vista_open(Vista *vista, const Alley *alley, Quality quality) {
    Shape clouds = {0};
    vista_paint_clouds(&clouds, &DAYLIGHTS[alley->hour], quality);
    *vista =
        (Vista){still_mesh(alley, quality), mesh_new(&clouds), wheel_mesh(DAYLIGHTS[alley->hour].dark > 0.5)};
}

void vista_close(Vista *vista) {
    mesh_free(vista->still);
    mesh_free(vista->clouds);
    mesh_free(vista->wheel);
}

// A viewer who flies the camera sees the world level.
static Pose vista_pose(const Alley *alley, const Frame *frame) {
    const bool beach = alley->housing == HOUSING_BEACH;
    const Pose level = pose_at(vec3(0, beach ? -0.33 : -2.8, 0), skee_director_bearing(alley));
    if (frame->free_camera) return level;
    const Camera *camera = &frame->camera;
    const Lens lens = camera_lens(camera, frame->aspect);
    const double wanted =
        vec3_elevation(lens.forward) + ((beach ? DIP.beach_horizon : DIP.horizon) - 0.5) * camera->fov_rad;
    const Quat dip = quat_about(lens.right, clamp(wanted, -(beach ? DIP.beach_most_rad : DIP.most_rad), 0));
    return pose_times((Pose){camera->eye, dip}, (Pose){vec3_sub(level.at, camera->eye), level.turn});
}

static void draw_wheel(const Vista *vista, Pose pose, double turn, Frame *frame) {
    static const Color GONDOLAS[] = {FAIR_RED, FAIR_YELLOW, FAIR_BLUE, CANVAS_WHITE};
    frame_mesh(frame, vista->wheel,
               pose_times(pose, (Pose){WHEEL.hub, quat_about(vec3(1, 0, 0), TAU * turn)}), (Ground){0});
    frame->shape.brush.glow = 0.8;
    for (int i = 0; i < SPOKES; i++) {
        const Vec3 pin =
            vec3_add(WHEEL.hub, vec3_add(vec3(-1, 0, 0), on_wheel(turn + (double)i / SPOKES, WHEEL.radius)));
        shape_quad(&frame->shape, pose_apply(pose, vec3_add(pin, vec3(0, -0.4, -0.7))),
                   pose_apply(pose, vec3_raised(pin, -1.3)),
                   pose_apply(pose, vec3_add(pin, vec3(0, -0.4, 0.7))), pose_apply(pose, pin),
                   GONDOLAS[i % COUNT(GONDOLAS)]);
    }
    frame->shape.brush.glow = 0;
}

void vista_draw(const Vista *vista, const Play *play, Vec3 drift, Frame *frame) {
    const Alley *alley = play->stage->data;
    const Pose pose = vista_pose(alley, frame);
    const double cloud_rad = CLOUD_RAD_A_METRE * (drift.z + play->seconds);
    if (alley->housing != HOUSING_BEACH) draw_wheel(vista, pose, play->seconds / WHEEL.turn_seconds, frame);
    frame_mesh(frame, vista->clouds, pose_times(pose, pose_at((Vec3){0}, cloud_rad)), (Ground){0});
    frame_mesh(frame, vista->still, pose, (Ground){0});
    const int first = frame->shape.count;
    vista_paint_sky_and_sea(&frame->shape, pose, &DAYLIGHTS[alley->hour]);
    frame_expanse(frame, first);
}
