#include "modes/artillery/view/onlookers.h"

#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/sea.h"
#include "scene/props.h"

static const struct {
    int moorings, most_steamers, passengers;
    double stand_off, sea_room; // from the buoys, and from land
    int pods, pod_size;
    double pod_circle, pod_speed;
    double leap_seconds, dive_seconds, leap_height;
} CROWD = {.moorings = 14,
           .most_steamers = 4,
           .passengers = 16,
           .stand_off = 48,
           .sea_room = 24,
           .pods = 9,
           .pod_size = 3,
           .pod_circle = 32,
           .pod_speed = 5,
           .leap_seconds = 1.3,
           .dive_seconds = 3.4,
           .leap_height = 2.4};

// clang-format off
static const Part STEAMER[] = {
    {PART_BOX, {0, 1.9, 0}, {9, 0.7, 2.4}, .color = CANVAS_WHITE},
    {PART_BOX, {0, 2, 0}, {8.2, 0.25, 2.45}, .color = SHIP_GLASS},
    {PART_BOX, {0, 2.7, 0}, {10, 0.12, 3}, .color = SHIP_DECK},
    {PART_ROD, {0, 1, -3.9}, {2.3, 0, 0}, .to = {0, 1, 3.9}, .sides = 9},
    {PART_ROD, {0, 1, -4}, {1.3, 0, 0}, .to = {0, 1, 4}, .sides = 6, .color = CANVAS_WHITE},
    {PART_ROD, {1.5, 2.8, 0}, {0.65, 0, 0}, .to = {1, 8, 0}, .sides = 6},
    {PART_ROD, {9, 2.8, 0}, {0.13, 0, 0}, .to = {8.7, 10.5, 0}, .sides = 3, .color = TIMBER},
    {PART_ROD, {-9, 2.8, 0}, {0.13, 0, 0}, .to = {-9.3, 9.5, 0}, .sides = 3, .color = TIMBER},
};

static const Part PORPOISE[] = {
    {PART_BALL, {0, 0, 0}, {1.3, 0.38, 0.33}, .sides = 5},
    {PART_BOX, {-0.1, 0.5, 0}, {0.3, 0.25, 0.04}, .turn = {0, 30, 0}, .taper = 1},
    {PART_BOX, {-1.4, 0, 0}, {0.22, 0.06, 0.45}, .taper = 1},
};
// clang-format on

static const Color FESTIVE[] = {FAIR_RED, FAIR_YELLOW, FAIR_BLUE, SHIP_FRIEND, CANVAS_WHITE};

static void add_pennants(Shape *shape, Vec3 from, Vec3 to) {
    const int count = (int)(vec3_distance(from, to) / 1.5);
    for (int i = 0; i < count; i++) {
        const double share = (i + 0.5) / count;
        const Vec3 middle = vec3_raised(vec3_lerp(from, to, share), -sin(PI * share)),
                   half = vec3_scale(vec3_sub(to, from), 0.5 / count);
        shape_sheet(shape, vec3_sub(middle, half), vec3_add(middle, half), vec3_raised(middle, -1.2),
                    vec3_raised(middle, -1.2), FESTIVE[i % COUNT(FESTIVE)]);
    }
}

static void add_steamer(Shape *shape, Pose pose, int serial) {
    static const Vec2 PLAN[] = {{-13, -1.8}, {-10, -3}, {8, -3}, {14.5, 0}, {8, 3}, {-10, 3}, {-13, 1.8}};
    static const Vec3 HOISTS[] = {{14, 2, 0}, {8.7, 10.5, 0}, {-9.3, 9.5, 0}, {-13, 2, 0}};
    shape->brush.glow = 0.4;
    shape_prism(shape, pose_times(pose, (Pose){.turn = quat_heading(0, 0, PI / 2)}), PLAN, COUNT(PLAN), 1.2,
                CANVAS_WHITE);
    shape_parts(shape, pose, 1, STEAMER, COUNT(STEAMER), FESTIVE[serial % 3]);
    for (int i = 0; i + 1 < COUNT(HOISTS); i++)
        add_pennants(shape, pose_apply(pose, HOISTS[i]), pose_apply(pose, HOISTS[i + 1]));
    shape->brush.sway = 0.15;
    shape->brush.root = 2.8;
    for (int i = 0; i < CROWD.passengers; i++) {
        const Pose feet =
            pose_at(pose_apply(pose, vec3(19.0 * i / CROWD.passengers - 9, 2.8, i % 2 ? 2.4 : -2.4)), i);
        shape_lathe(shape, feet, (Vec2[]){{0.35, 0}, {0.45, 1.2}}, 2, 3, FESTIVE[i * 2 % COUNT(FESTIVE)]);
        shape_lathe(shape, feet, (Vec2[]){{0.33, 1.2}, {0, 1.9}}, 2, 3, SHIP_DECK);
    }
    shape->brush = (Brush){0};
}

static bool is_clear_of_land(const Bay *bay, Vec3 place) {
    for (int i = 0; i < 8; i++)
        if (bay_surface(bay, vec3_moved(place, vec3_heading(TAU * i / 8, 0), CROWD.sea_room)) > 0)
            return false;
    return bay_surface(bay, place) == 0;
}

void onlookers_add_steamers(Shape *shape, const Bay *bay) {
    for (int i = 0, count = 0; i < CROWD.moorings && count < CROWD.most_steamers; i++) {
        const Vec3 out = vec3_heading(2.4 * i + 0.5, 0);
        const double to_buoys = 1 / greater(fabs(out.x) / bay->half.x, fabs(out.z) / bay->half.y);
        const Vec3 at = vec3_scale(out, to_buoys + CROWD.stand_off);
        if (is_clear_of_land(bay, at)) add_steamer(shape, pose_at(at, vec3_bearing(out) + 1.4), count++);
    }
}

// Each pod swims a circle of its own, wherever that is in open water.
void onlookers_draw_porpoises(const Bay *bay, Frame *frame) {
    for (int i = 0; i < CROWD.pods * CROWD.pod_size; i++) {
        const int pod = i / CROWD.pod_size, rank = i % CROWD.pod_size;
        const double seconds = frame->seconds + 1.7 * pod - 0.35 * rank,
                     turn = seconds * CROWD.pod_speed / CROWD.pod_circle;
        const double leap = fmod(seconds, CROWD.leap_seconds + CROWD.dive_seconds) / CROWD.leap_seconds;
        const Vec3 haunt = vec3_times(vec3_scale(vec3_heading(2.4 * pod, 0), sqrt((pod + 0.5) / CROWD.pods)),
                                      vec3(bay->half.x, 0, bay->half.y));
        const Vec3 at = vec3_moved(haunt, vec3_heading(turn, 0), CROWD.pod_circle + 1.6 * rank);
        if (leap < 0 || leap > 1 || shore_room(&bay->shore, at) < 6 || !is_in_picture(frame, at, 3)) continue;
        const Pose pose = {vec3_raised(at, CROWD.leap_height * 4 * leap * (1 - leap) - 1.1),
                           quat_heading(turn + PI / 2, 1.7 * (0.5 - leap), 0)};
        shape_parts(&frame->shape, pose, 1, PORPOISE, COUNT(PORPOISE), BAY_PORPOISE);
        const double foam = 1.1 * fabs(sin(TAU * leap));
        sea_foam(frame, at, turn, vec2(foam, foam), BAY_SPRAY, (uint64_t)i);
    }
}
