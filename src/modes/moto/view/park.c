#include "modes/moto/view/park.h"

#include "modes/moto/view/palette.h"

// Things are gathered by squares of this side, and each square is seen from so far.
typedef struct {
    double side, sights[QUALITY_COUNT];
} Grain;

static const Grain TRIFLES = {30, {0, 58, 110}}, DETAILS = {36, {55, 92, 170}},
                   SCENES = {72, {120, 220, 420}}, BUILDINGS = {48, {170}};

static const double FINEST_GRAIN_METRES = 2000;
static const double CROWD_SIGHTS[QUALITY_COUNT] = {0, 40, 150};

Shape *park_patch(Works *works, Vec3 middle, Interval sight) {
    Park *park = works->park;
    for (int i = park->patch_count - 1; i >= 0; i--) {
        const ParkPatch *patch = &park->patches[i];
        if (patch->middle.x == middle.x && patch->middle.y == middle.z && patch->sight.high == sight.high)
            return &works->patches[i];
    }
    if (park->patch_count == PARK_MOST_PATCHES) return &works->shape;
    park->patches[park->patch_count] = (ParkPatch){.middle = {middle.x, middle.z}, .sight = sight};
    return &works->patches[park->patch_count++];
}

// A long course has larger squares, so that there are enough patches to go round.
static Shape *square_of(Works *works, Vec3 place, const Grain *grain) {
    const double side = grain->side * greater(1, works->course->waypoint_count / FINEST_GRAIN_METRES);
    const Vec3 middle = vec3_scale(vec3(round(place.x / side), 0, round(place.z / side)), side);
    return park_patch(works, middle,
                      (Interval){0, grain->sights[works->quality] + (side - grain->side) / sqrt(2)});
}

Shape *park_trifle(Works *works, Vec3 place) { return square_of(works, place, &TRIFLES); }
Shape *park_detail(Works *works, Vec3 place) { return square_of(works, place, &DETAILS); }
Shape *park_scene(Works *works, Vec3 place) { return square_of(works, place, &SCENES); }

Shape *park_building(Works *works, Vec3 place) {
    return works->spare ? square_of(works, place, &BUILDINGS) : &works->shape;
}

void park_flag(Works *works, Vec3 foot, double height, Color color, bool windsock) {
    Park *park = works->park;
    Shape *shape = park_detail(works, foot);
    shape_lathe(shape, pose_at(foot, 0), (Vec2[]){{0.07, -0.3}, {0.05, height}}, 2, 3, RAMP_WHITE);
    if (works->region->lamps_lit && !works->spare) {
        shape->brush.glow = 1;
        shape_ball(shape, pose_at(vec3_raised(foot, height + 0.2), 0), vec3(0.2, 0.2, 0.2), 4, LAMP);
        shape->brush.glow = 0;
    }
    if (park->flag_count < PARK_MOST_FLAGS)
        park->flags[park->flag_count++] = (ParkFlag){vec3_raised(foot, height), color, windsock};
}

// The land is built first, so that it has its patches however long the course is.
void park_open(Park *park, const Course *course, Quality quality) {
    Works works = {.park = park,
                   .course = course,
                   .region = region_of(course),
                   .random = random_stream(4, 0),
                   .quality = quality,
                   .spare = quality == QUALITY_LOW};
    park->crowd_sight = CROWD_SIGHTS[quality];
    park_build_land(&works);
    park_build_sky(&works);
    park_build_landmarks(&works);
    park_build_track(&works);
    park_build_ramps(&works);
    park_build_obstacles(&works);
    park_build_trackside(&works);
    if (course->free_ride) park_build_arena(&works);
    ground_paint_flush(&works.paint);
    if (!works.spare) park_build_fair(&works);
    if (!works.spare) park_build_growth(&works);
    park->scenery = (Scenery){works.region->atmosphere,
                              mesh_new(&works.shape),
                              {course->least.x - 30, COURSE_SEA_LEVEL, course->least.y - 30},
                              {course->most.x + 30, 22, course->most.y + 30}};
    for (int i = 0; i < park->patch_count; i++)
        if (works.patches[i].count) park->patches[i].mesh = mesh_new(&works.patches[i]);
}

void park_close(Park *park) {
    mesh_free(park->scenery.mesh);
    mesh_free(park->rotor);
    mesh_free(park->crowd);
    mesh_free(park->sky_marks);
    for (int i = 0; i < park->patch_count; i++) mesh_free(park->patches[i].mesh);
}

// Patches are drawn last built first, so that the land is not shaded where something covers it.
void park_draw(const Park *park, Frame *frame, double seconds) {
    frame->scenery = &park->scenery;
    const Pose turned = {.turn = quat_about(vec3(1, 0, 0), park->rotor_rate * seconds)};
    for (int i = 0; i < park->hub_count; i++)
        frame_mesh(frame, park->rotor, pose_times(park->hubs[i], turned), (Ground){0});
    const Vec3 eye = frame_camera(frame)->eye;
    for (const Pose *stand = park->stands; stand < park->stands + park->stand_count; stand++)
        if (vec3_distance(stand->at, eye) < park->crowd_sight)
            frame_mesh(frame, park->crowd, *stand, (Ground){0});
    for (int i = park->patch_count - 1; i >= 0; i--) {
        const ParkPatch *patch = &park->patches[i];
        const double distance = vec2_length(vec2_sub(patch->middle, vec2(eye.x, eye.z)));
        if (patch->mesh && distance >= patch->sight.low && distance < patch->sight.high)
            frame_mesh(frame, patch->mesh, pose_at((Vec3){0}, 0), (Ground){0});
    }
    if (park->sky_marks) frame_mesh(frame, park->sky_marks, pose_at(eye, 0), (Ground){0});
}
