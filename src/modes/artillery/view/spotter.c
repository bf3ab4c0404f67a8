#include "modes/artillery/view/spotter.h"

#include "modes/artillery/view/seascape.h"

// Places are behind, above and to the right of the vessel, as seen towards its quarry.
static const struct {
    Vec3 cramped, watching, posing, lofted, finale;
    double finale_turn_rate;
    double over_trees;
    double fov, least_fov,
        margin; // the last is how many times the vessel and its quarry's angle the picture is
    double turn_rate, move_rate;
    double shell_behind, shell_above, shell_stand_off, shell_rate, linger_seconds;
    double shake_rad, shake_decay;
} LENS = {.cramped = {-50, 17, 9},
          .watching = {-96, 19, 17},
          .posing = {-37, 9.5, 13},
          .lofted = {-120, 85, 22},
          .finale = {-52, 11, 0},
          .finale_turn_rate = 0.12,
          .over_trees = 11,
          .fov = 38 * DEGREE,
          .least_fov = 22 * DEGREE,
          .margin = 2.3,
          .turn_rate = 1.3,
          .move_rate = 5,
          .shell_behind = 20,
          .shell_above = 5,
          .shell_stand_off = 42,
          .shell_rate = 9,
          .linger_seconds = 1.2,
          .shake_rad = 0.006,
          .shake_decay = 5};

static Vec3 line_to_quarry(const Play *play, int index) {
    const Battle *battle = play_battle(play);
    const Vessel *vessel = &battle->vessels[index];
    const int foe = battle_nearest_foe(
        battle, index,
        vessel->fate == FATE_AFLOAT && battle->ticks > 30 ? vessel->orders.aim : vessel->hull.position);
    return foe == NO_VESSEL ? hull_forward(&vessel->hull)
                            : vec3_sub(battle->vessels[foe].hull.position, vessel->hull.position);
}

// Eases the watching camera by a share of the way.
static void keep_up(Spotter *spotter, const Play *play, int vessel, double share) {
    const Vec3 line = line_to_quarry(play, vessel), at = fleet_hull(play, vessel).position;
    if (!play_battle(play)->decided || share == 1) {
        spotter->bearing += share * wrap_angle(vec3_bearing(line) - spotter->bearing);
        spotter->range = lerp(spotter->range, clamp(vec3_length(line), 60, 260), share);
        spotter->rise = lerp(spotter->rise, clamp(line.y, -30, 20), share);
    }
    const Vec3 perch = pose_apply(pose_at(at, spotter->bearing), LENS.watching);
    const double lift = seascape_vantage(play_bay(play), perch, at, LENS.over_trees).y - perch.y;
    spotter->room = lerp(spotter->room, at.y > 0 ? 0 : ramp(lift, LENS.over_trees, 0), share);
    spotter->loft = lerp(spotter->loft, seascape_has_cover(play_bay(play), at, line), share);
}

void spotter_restart(Spotter *spotter, const Play *play, int vessel) {
    *spotter = (Spotter){
        .centre = fleet_hull(play, vessel).position, .serial = -1, .landed_seconds = LENS.linger_seconds};
    keep_up(spotter, play, vessel, 1);
}

static void follow_newest(Spotter *spotter, const Battle *battle, int vessel) {
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++) {
        if (shell->owner != vessel || shell->ticks > 0) continue;
        spotter->serial = shell->serial;
        spotter->trail = (ShellTrace){.points = {shell->flight.position}, .count = 1};
    }
}

static void extend_trail(ShellTrace *trail, Vec3 at) {
    if (trail->count < TRACE_POINTS) trail->points[trail->count++] = at;
}

void spotter_react(Spotter *spotter, const Play *play, int vessel, const Event *event) {
    const Battle *battle = play_battle(play);
    const Shell *shell = shell_find(battle, spotter->serial);
    if (event->kind == EVENT_FIRE && event->seat == vessel) {
        if (!shell || spotter->cutaway_share < 0.5) follow_newest(spotter, battle, vessel);
        spotter->shake += 0.06 * event->strength;
    }
    if (event->kind == EVENT_BURST && event->seat == vessel && !shell && spotter->serial >= 0) {
        extend_trail(&spotter->trail, event->at);
        spotter->serial = -1;
    }
    if (event->kind == EVENT_DAMAGE && event->value == vessel) spotter->shake += 0.25 * event->strength;
    if (event->kind == EVENT_BUMP && (event->seat == vessel || event->value == vessel))
        spotter->shake += 0.15 * event->strength;
    spotter->shake = lesser(spotter->shake, 2);
}

// It stops short of where the shell will land, to see the fall of shot whole.
static void ride(Spotter *spotter, const Play *play, const Shell *shell) {
    const Vec3 at = barrage_shell_position(play, shell), along = vec3_unit(vec3_flat(shell->flight.velocity));
    const Vec3 aim = play_battle(play)->vessels[shell->owner].orders.aim;
    const double to_go = vec3_dot(vec3_sub(aim, at), along);
    const double behind =
        greater(LENS.shell_behind, lesser(LENS.shell_stand_off - to_go, LENS.shell_stand_off));
    Vec3 eye =
        vec3_raised(vec3_moved(at, along, -behind), LENS.shell_above + 0.4 * (behind - LENS.shell_behind));
    const double gun_height =
        play_battle(play)->vessels[shell->owner].hull.position.y * ramp(shell->ticks * TICK_SECONDS, 1, 0);
    eye.y = greater(eye.y, greater(bay_surface(play_bay(play), eye), gun_height) + LENS.over_trees);
    const Vec3 ahead = vec3_moved(at, along, clamp(to_go, 0, 30));
    spotter->cutaway = (Camera){.eye = eye,
                                .target = vec3(ahead.x, lerp(at.y, aim.y, 0.35), ahead.z),
                                .fov_rad = 46 * DEGREE,
                                .near = 1};
    if (shell->ticks * TICK_SECONDS >= 0.1 * spotter->trail.count) extend_trail(&spotter->trail, at);
}

// The one whose sinking has ended the battle, or else the subject.
static int finale_vessel(const Battle *battle, int subject) {
    for (int i = 0; i < battle->vessel_count; i++) {
        const Vessel *vessel = &battle->vessels[i];
        if (vessel->fate >= FATE_SINKING && vessel->fate_ticks == battle->decided_ticks) return i;
    }
    return subject;
}

Vec3 spotter_finale(const Play *play, int vessel) {
    return fleet_hull(play, finale_vessel(play_battle(play), vessel)).position;
}

static void circle_finale(Spotter *spotter, const Play *play, int subject) {
    const Hull hull = fleet_hull(play, finale_vessel(play_battle(play), subject));
    const Vec3 at = hull.position;
    const double beam_on = hull.heading + copysign(PI / 2, wrap_angle(spotter->bearing - hull.heading));
    const double turned = LENS.finale_turn_rate * play_battle(play)->decided_ticks * TICK_SECONDS;
    const Vec3 eye = pose_apply(pose_at(at, beam_on + turned), LENS.finale);
    spotter->cutaway = (Camera){.eye = seascape_vantage(play_bay(play), eye, at, LENS.over_trees),
                                .target = vec3_raised(at, 7),
                                .fov_rad = LENS.fov,
                                .near = 1};
}

void spotter_update(Spotter *spotter, const Play *play, int vessel, bool riding_shell, double seconds) {
    const bool over = play_battle(play)->decided && !play->backdrop;
    keep_up(spotter, play, vessel, ease_share(LENS.turn_rate, seconds));
    spotter->centre =
        vec3_lerp(spotter->centre, fleet_hull(play, vessel).position, ease_share(LENS.move_rate, seconds));
    const Shell *shell = shell_find(play_battle(play), spotter->serial);
    if (shell) ride(spotter, play, shell);
    if (over) circle_finale(spotter, play, vessel);
    spotter->landed_seconds = shell ? 0 : spotter->landed_seconds + seconds;
    const bool riding = over || (riding_shell && spotter->landed_seconds < LENS.linger_seconds);
    spotter->cutaway_share =
        lerp(spotter->cutaway_share, riding, play->reduced_motion ? 1 : ease_share(LENS.shell_rate, seconds));
    spotter->shake *= 1 - ease_share(LENS.shake_decay, seconds);
}

// It looks between the vessel and its quarry, through the longest lens that holds both.
Camera spotter_watching_camera(const Spotter *spotter, const Play *play) {
    const Pose pose = pose_at(spotter->centre, spotter->bearing);
    const Vec3 low = play->backdrop ? LENS.posing : vec3_lerp(LENS.cramped, LENS.watching, spotter->room);
    const Vec3 place = pose_apply(pose, vec3_lerp(low, LENS.lofted, spotter->loft));
    const Vec3 eye = seascape_vantage(play_bay(play), place, spotter->centre, LENS.over_trees);
    const Vec3 to_vessel = vec3_unit(vec3_sub(spotter->centre, eye)),
               to_quarry = vec3_unit(vec3_sub(pose_apply(pose, vec3(spotter->range, spotter->rise, 0)), eye));
    const double fov = greater(LENS.margin * (to_quarry.y - to_vessel.y),
                               lerp(LENS.fov, LENS.least_fov, play->backdrop ? 0 : spotter->room));
    return (Camera){.eye = eye,
                    .target =
                        vec3_moved(eye, vec3_lerp(to_vessel, to_quarry, play->backdrop ? 0.7 : 0.56), 100),
                    .fov_rad = lesser(fov, 1.5 * LENS.fov),
                    .near = 2};
}

Camera spotter_finish(const Spotter *spotter, const Play *play, Camera camera) {
    if (spotter->cutaway_share > 0.001)
        camera = camera_lerp(&camera, &spotter->cutaway, spotter->cutaway_share);
    if (play->reduced_motion || play->backdrop) return camera;
    const double reach =
        LENS.shake_rad * spotter->shake * camera.fov_rad * vec3_distance(camera.eye, camera.target);
    camera.target = vec3_moved(camera.target, noise_at(2, 22 * play->seconds, 0.5), reach);
    return camera;
}
