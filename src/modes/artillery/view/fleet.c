#include "modes/artillery/view/fleet.h"

#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/seascape.h"

static const struct {
    double roll_stiffness, roll_damping, gun_kick, hit_kick;
    double heel;        // radians for each m/s^2 of turning
    double swell, chop; // radians in a calm, and more for each m/s of wind
    double recoil_rate, smoke_seconds[QUALITY_COUNT];
    double longest_wake, spraying_speed;
    double smoking; // a share of the armour
} MOTION = {.roll_stiffness = 9,
            .roll_damping = 1.8,
            .gun_kick = 0.035,
            .hit_kick = 0.06,
            .heel = 0.028,
            .swell = 0.015,
            .chop = 0.003,
            .recoil_rate = 1.8,

            .smoke_seconds = {0.45, 0.16, 0.1},
            .longest_wake = 60,
            .spraying_speed = 6,
            .smoking = 0.55};

// Where a pixel covers fewer metres than this, a vessel has its shadow and its trimmings, or its fine model.
static const double NEAR_PIXEL[QUALITY_COUNT] = {0, 0.1, INFINITY},
                    FINE_PIXEL[QUALITY_COUNT] = {0.08, 0.19, INFINITY};

// clang-format off
static const Burst EXHAUST   = {.count = 1, .color = BLAST_SMOKE, .speed = 0.4, .size = 0.26, .growth = 2.2, .seconds = 1.3,
                                .gravity = -2.5, .air_grip = 1.2};
static const Burst SOOT      = {.count = 1, .color = BLAST_SOOT, .other_color = BAY_ROCK, .speed = 0.8, .size = 0.5,
                                .growth = 2.2, .seconds = 2.4, .gravity = -5, .air_grip = 0.9};
static const Burst FLAME     = {.count = 2, .color = BLAST_FLAME, .other_color = BLAST_GOLD, .speed = 1.4, .size = 0.8,
                                .seconds = 0.7, .gravity = -9, .air_grip = 0.5};
static const Burst BOW_SPRAY = {PARTICLE_SPARK, 5, BAY_FOAM, .speed = 3.5, .size = 0.08, .seconds = 0.6, .gravity = 9};
// clang-format on

Hull fleet_hull(const Play *play, int vessel) {
    const Vessel *now = &play_battle(play)->vessels[vessel],
                 *before = &((const Battle *)play->previous)->vessels[vessel];
    Hull hull = now->hull;
    if (before->fate != now->fate) return hull;
    hull.position = vec3_lerp(before->hull.position, hull.position, play->blend);
    hull.heading -= (1 - play->blend) * wrap_angle(hull.heading - before->hull.heading);
    return hull;
}

// Where sides are more than one seat, a boat wears its side's colour.
static Color color_of(const Play *play, int vessel) {
    const Battle *battle = play_battle(play);
    const int team = battle->vessels[vessel].team;
    const bool seated = vessel < battle->setup.seat_count,
               rivals = battle->mission == MISSION_TARGETS || battle->mission == MISSION_DEFEND;
    if (!seated) return team == battle->vessels[0].team ? SHIP_FRIEND : SHIP_OUTLAW;
    int first = 0;
    while (battle->vessels[first].team != team) first++;
    return play->players[rivals ? vessel : first].color;
}

void fleet_free(Fleet *fleet) {
    for (int i = 0; i < MAX_VESSELS; i++) {
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) mesh_free(fleet->vessels[i].meshes[detail]);
        fleet->vessels[i] = (VesselLook){0};
    }
    for (int class = 0; class < CLASS_COUNT; class++) {
        mesh_free(fleet->trimmings[class]);
        fleet->trimmings[class] = NULL;
    }
}

// A player's colour may change at any time.
static void paint(VesselLook *look, const Play *play, int vessel) {
    const Color color = color_of(play, vessel);
    if (look->meshes[0] && color == look->color) return;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        Shape shape = {0};
        vessel_model(&shape, play_battle(play)->vessels[vessel].class, detail, color);
        mesh_free(look->meshes[detail]);
        look->meshes[detail] = mesh_new(&shape);
    }
    look->color = color;
}

void fleet_restart(Fleet *fleet, const Play *play) {
    const Battle *battle = play_battle(play);
    fleet_free(fleet);
    for (VesselClass class = 0; class < CLASS_COUNT; class++) {
        Shape shape = {0};
        vessel_trimmings(&shape, class);
        if (shape.count) fleet->trimmings[class] = mesh_new(&shape);
    }
    for (int i = 0; i < battle->vessel_count; i++) paint(&fleet->vessels[i], play, i);
}

// Heels a vessel away from a place.
static void kick(Fleet *fleet, const Battle *battle, int vessel, Vec3 from, double strength) {
    const Hull *hull = &battle->vessels[vessel].hull;
    fleet->vessels[vessel].roll_rate +=
        strength * vec3_dot(vec3_unit(vec3_sub(hull->position, from)), hull_starboard(hull_forward(hull)));
}

void fleet_react(Fleet *fleet, const Play *play, const Event *event) {
    const Battle *battle = play_battle(play);
    if (event->kind == EVENT_FIRE) {
        fleet->vessels[event->seat].recoil[event->value] = 1;
        kick(fleet, battle, event->seat, battle->vessels[event->seat].orders.aim,
             MOTION.gun_kick * event->strength);
    }
    if (event->kind == EVENT_DAMAGE)
        kick(fleet, battle, event->value, event->at, MOTION.hit_kick * event->strength);
    if (event->kind == EVENT_ARRIVE) fleet->vessels[event->value].wake = (Wake){0};
}

// A wreck lists, lifts its bow and slides under. A fort slumps into the ground.
static Pose pose_of(const VesselLook *look, const Play *play, int index) {
    const Battle *battle = play_battle(play);
    const Vessel *vessel = &battle->vessels[index];
    const Design *design = vessel_design(vessel);
    const Hull hull = fleet_hull(play, index);
    const double sunk =
        vessel->fate == FATE_SINKING ? ramp(vessel->fate_ticks * TICK_SECONDS, 0, SINKING_SECONDS) : 0;
    if (design->on_land)
        return (Pose){vec3_raised(hull.position, -2 * design->height * sunk * sunk),
                      quat_heading(hull.heading, 0, 0.2 * sunk)};
    const double surge = vec3_dot(hull.velocity, hull_forward(&hull)), phase = play->seconds + 1.7 * index;
    const double sea =
        (MOTION.swell + MOTION.chop * battle->weather.speed) * 16 / greater(design->form.length, 12);
    const double pitch = 0.003 * surge + 0.6 * sea * sin(1.9 * phase) + 0.75 * smooth_ramp(sunk, 0.05, 0.8);
    const double roll = look->roll - MOTION.heel * surge * hull.turn_rate + sea * sin(1.3 * phase) +
                        0.45 * smooth_ramp(sunk, 0, 0.35);
    const double depth = (0.5 * design->form.length + 4) * (0.12 * sunk + 0.88 * pow(sunk, 3));
    return (Pose){vec3_raised(hull.position, 0.1 + 2 * sea * sin(1.6 * phase) - depth),
                  quat_heading(hull.heading, pitch, roll)};
}

static void give_off(const VesselLook *look, const Play *play, int index, Smoke *smoke) {
    Particles *billows = &smoke->billows;
    const Vessel *vessel = &play_battle(play)->vessels[index];
    const Design *design = vessel_design(vessel);
    const Pose pose = pose_of(look, play, index);
    const Vec3 funnel = vessel_fittings(vessel->class).funnel, velocity = vessel->hull.velocity;
    const Vec3 wound =
        pose_apply(pose, vec3(random_between(&billows->random, -0.2, 0.25) * design->form.length,
                              0.7 * design->height, 0));
    const double armour = vessel->armour / design->armour;
    if (funnel.y > 0 && vessel->fate == FATE_AFLOAT)
        particles_burst(billows, &EXHAUST, pose_apply(pose, funnel), velocity, 1);
    if (armour < MOTION.smoking && wound.y > 0)
        particles_burst(billows, &SOOT, vec3_raised(wound, 1.5), velocity, 1.4 - armour);
    if (armour < LOW_ARMOUR && wound.y > 0)
        particles_burst(billows, &FLAME, wound, velocity, armour > 0 ? 1 : 1.7);
    const Vec3 bow = pose_apply(pose, vec3(0.45 * design->form.length, 0.4, 0));
    if (vec3_dot(velocity, hull_forward(&vessel->hull)) > MOTION.spraying_speed)
        particles_burst(&smoke->particles, &BOW_SPRAY, bow, vec3_raised(vec3_scale(velocity, 0.7), 3), 1);
}

void fleet_update(Fleet *fleet, const Play *play, Smoke *smoke, double seconds) {
    const Battle *battle = play_battle(play);
    const double step = lesser(seconds, 0.1);
    for (int i = 0; i < battle->vessel_count; i++) {
        const Vessel *vessel = &battle->vessels[i];
        VesselLook *look = &fleet->vessels[i];
        paint(look, play, i);
        look->roll_rate -=
            (MOTION.roll_stiffness * look->roll + MOTION.roll_damping * look->roll_rate) * step;
        look->roll += look->roll_rate * step;
        for (int k = 0; k < MAX_TURRETS; k++)
            look->recoil[k] = approach(look->recoil[k], 0, MOTION.recoil_rate * seconds);
        wake_update(&look->wake, vessel, seconds);
        look->smoke_seconds += seconds;
        if (look->smoke_seconds < MOTION.smoke_seconds[play->quality] || !vessel_is_solid(vessel)) continue;
        look->smoke_seconds = 0;
        give_off(look, play, i, smoke);
    }
}

static void draw_turrets(const VesselLook *look, const Play *play, int index, Pose pose, Detail detail,
                         Frame *frame) {
    const Vessel *vessel = &play_battle(play)->vessels[index];
    for (int i = 0; i < vessel_design(vessel)->turret_count; i++) {
        const Mount *mount = &vessel_design(vessel)->mounts[i];
        const Turret *now = &vessel->turrets[i],
                     *before = &((const Battle *)play->previous)->vessels[index].turrets[i];
        const double train = before->train + play->blend * wrap_angle(now->train - before->train);
        turret_model(&frame->shape, pose_times(pose, pose_at(mount->at, mount->facing_rad + train)),
                     vessel_fittings(vessel->class).gun_scale,
                     lerp(before->elevation, now->elevation, play->blend), square(look->recoil[i]), detail,
                     look->color);
    }
}

static void draw_masthead(const VesselLook *look, const Play *play, int index, Pose pose, Frame *frame) {
    const Battle *battle = play_battle(play);
    const Vec3 masthead = vessel_fittings(battle->vessels[index].class).masthead,
               top = pose_apply(pose, masthead);
    const Wind wind = battle_wind(battle, play_bay(play));
    breeze_flag(frame, top, 2.4, wind_at(&wind, top, battle_seconds(battle)), look->color);
    if (index < battle->setup.seat_count)
        shape_box(&frame->shape,
                  pose_at(pose_apply(pose, vec3_raised(masthead, -2.3)), battle->radars[index].bearing),
                  vec3(0.1, 0.16, 0.7), 0, SHIP_WHITE);
}

bool is_in_picture(const Frame *frame, Vec3 at, double radius) {
    const Lens lens = camera_lens(frame_camera(frame), frame->aspect);
    const Vec3 offset = vec3_sub(at, frame_camera(frame)->eye);
    return fabs(vec3_dot(offset, lens.right)) < vec3_dot(offset, lens.forward) * lens.half.x + radius;
}

static void draw_vessel(const Fleet *fleet, const Play *play, int index, Frame *frame) {
    const Vessel *vessel = &play_battle(play)->vessels[index];
    const VesselLook *look = &fleet->vessels[index];
    const Pose pose = pose_of(look, play, index);
    const double pixel = frame_pixel_size(frame, pose.at);
    const bool near = pixel < NEAR_PIXEL[play->quality];
    const Detail detail = pixel < FINE_PIXEL[play->quality] ? DETAIL_FINE : DETAIL_COARSE;
    const Ground shadow =
        near && vessel->fate == FATE_AFLOAT ? seascape_ground(play_bay(play), pose.at) : (Ground){0};
    frame_mesh(frame, look->meshes[detail], pose, shadow);
    if (near && fleet->trimmings[vessel->class])
        frame_mesh(frame, fleet->trimmings[vessel->class], pose, (Ground){0});
    draw_turrets(look, play, index, pose, detail, frame);
    if (detail == DETAIL_FINE || play->quality > QUALITY_LOW) draw_masthead(look, play, index, pose, frame);
}

void fleet_draw(const Fleet *fleet, const Play *play, Frame *frame) {
    const Battle *battle = play_battle(play);
    for (int i = 0; i < battle->vessel_count; i++) {
        const Vessel *vessel = &battle->vessels[i];
        const Design *design = vessel_design(vessel);
        const Hull hull = fleet_hull(play, i);
        if (!vessel_is_solid(vessel) || !is_in_picture(frame, hull.position, MOTION.longest_wake)) continue;
        if (is_in_picture(frame, hull.position, design->form.length)) draw_vessel(fleet, play, i, frame);
        if (!design->on_land) wake_draw(&fleet->vessels[i].wake, play, vessel, &hull, frame);
    }
}
