#include "modes/artillery/view/sight.h"

#include "modes/artillery/shell.h"
#include "modes/artillery/view/seascape.h"

static const struct {
    double vertical; // as a share of the turn across, since a little pitch is a lot of range
    Interval pitch;
    double most_gearing;
    double glance_fov, glance_rate;
    double lock_cone, follow_reach, first_reach, seek_reach;
    double screen_height;  // of the upright screen through a locked target
    Interval steadied;     // the distances at which the sight keeps to its spot
    Interval focus_gap;    // from the sight to the target, over which the lens lets go
    Interval focus_ranges; // over which a target needs more of it
} FEEL = {.vertical = 0.45,
          .pitch = {-60 * DEGREE, 25 * DEGREE},
          .most_gearing = 2,
          .glance_fov = 70 * DEGREE,
          .glance_rate = 9,
          .lock_cone = 22 * DEGREE,
          .follow_reach = 60,
          .first_reach = 200,
          .seek_reach = 300,
          .screen_height = 16,
          .steadied = {45, 480},
          .focus_gap = {45, 75},
          .focus_ranges = {60, 160}};

typedef struct {
    double behind, above, fov;
} Stance;

// As the lens lengthens the camera draws back, so the foe grows and the player's own boat does not.
static const struct {
    Stance afloat[2], ashore[2]; // at ease, and in focus
    Stance lofted, zoomed;
    double lofted_zoom_fov, far_lofted_fov; // the last keeps the boat in the picture
    Interval lofted_ranges;
    double sight_rise, lofted_rise; // above the middle of the picture, as a share of half its height
    double close_lift;              // of the camera, so that the mast keeps clear of a near target
    Interval close_ranges;
    double zoom_rate, loft_rate, focus_rate, release_rate;
    double least_clearance, easy_clearance;
} RIG = {.afloat = {{62, 17, 37 * DEGREE}, {112, 22.5, 20 * DEGREE}},
         .ashore = {{60, 25, 38 * DEGREE}, {90, 25, 24 * DEGREE}},
         .lofted = {185, 185, 28 * DEGREE},
         .zoomed = {4, 24, 12 * DEGREE},
         .far_lofted_fov = 42 * DEGREE,
         .lofted_ranges = {130, 260},
         .lofted_zoom_fov = 13 * DEGREE,
         .sight_rise = 0.06,
         .lofted_rise = 0.46,
         .close_lift = 6,
         .close_ranges = {80, 190},
         .zoom_rate = 13,
         .loft_rate = 5,
         .focus_rate = 1.8,
         .release_rate = 4,
         .least_clearance = 6,
         .easy_clearance = 13};

static Stance stance_between(Stance from, Stance to, double share) {
    return (Stance){lerp(from.behind, to.behind, share), lerp(from.above, to.above, share),
                    1 / lerp(1 / from.fov, 1 / to.fov, share)};
}

static Stance stance_of(const Sight *sight, bool ashore) {
    const Stance *usual = ashore ? RIG.ashore : RIG.afloat;
    Stance low = stance_between(usual[0], usual[1], sight->focus);
    low.above +=
        RIG.close_lift * ramp(sight->range, RIG.close_ranges.high, RIG.close_ranges.low) * sight->focus;
    low = stance_between(low, RIG.zoomed, sight->zoom);
    Stance lofted = RIG.lofted;
    lofted.fov = lerp(RIG.far_lofted_fov, lofted.fov,
                      ramp(sight->range, RIG.lofted_ranges.high, RIG.lofted_ranges.low));
    const Stance peering = {RIG.lofted.behind, RIG.lofted.above, RIG.lofted_zoom_fov};
    return stance_between(low, stance_between(lofted, peering, sight->zoom), sight->loft);
}

static bool is_ashore(const Play *play, int seat) {
    return vessel_design(&play_battle(play)->vessels[seat])->on_land;
}

static Vec3 perch_of(Stance stance, Vec3 vessel, double bearing) {
    return vec3_raised(vec3_moved(vessel, vec3_heading(bearing, 0), -stance.behind), stance.above);
}

static Vec3 eye_of(const Sight *sight, const Play *play, int seat, double bearing) {
    const Vec3 vessel = fleet_hull(play, seat).position;
    return seascape_vantage(play_bay(play),
                            perch_of(stance_of(sight, is_ashore(play, seat)), vessel, bearing), vessel,
                            RIG.least_clearance);
}

Camera sight_camera(const Sight *sight, const Play *play, int seat) {
    const double bearing = sight->bearing + sight->glance_rad,
                 fov = stance_of(sight, is_ashore(play, seat)).fov;
    const double dip =
        atan(lerp(RIG.sight_rise, RIG.lofted_rise, sight->loft) * (1 - sight->zoom) * tan(fov / 2));
    const Vec3 eye = eye_of(sight, play, seat, bearing);
    return (Camera){.eye = eye,
                    .target = vec3_moved(eye, vec3_heading(bearing, sight->pitch - dip), 200),
                    .fov_rad = fov,
                    .near = 3};
}

static void face_anchor(Sight *sight, const Play *play, int seat) {
    sight->bearing = vec3_bearing(vec3_sub(sight->anchor, fleet_hull(play, seat).position));
    sight->pitch = vec3_elevation(vec3_sub(sight->anchor, eye_of(sight, play, seat, sight->bearing)));
}

static Vec3 mark_on(const Vessel *vessel) { return vessel_middle(vessel->class, vessel->hull.position); }

// The foe nearest the line of sight, with some loyalty to the one already locked.
static int pick_target(const Sight *sight, const Play *play, int seat) {
    const Battle *battle = play_battle(play);
    const Vec3 eye = eye_of(sight, play, seat, sight->bearing),
               along = vec3_heading(sight->bearing, sight->pitch);
    int best = NO_VESSEL;
    double least = FEEL.lock_cone;
    for (int i = 0; i < battle->vessel_count && !sight->lock_off; i++) {
        if (!vessel_is_foe(&battle->vessels[i], &battle->vessels[seat])) continue;
        const Vec3 at = mark_on(&battle->vessels[i]);
        const double off =
            vec3_distance(vec3_unit(vec3_sub(at, eye)), along) * (i == sight->target ? 0.4 : 1);
        if (off >= least) continue;
        least = off;
        best = i;
    }
    return best;
}

// From so low, a sight a hair over a boat would meet the sea far beyond it. So it stops at an upright screen
// through the target, where aiming higher sends the shell only a little farther.
static Vec3 screened(Vec3 eye, Vec3 met, Vec3 target) {
    const Vec3 line = vec3_flat(vec3_sub(met, eye));
    const double share = vec3_dot(vec3_sub(target, eye), line) / (vec3_dot(line, line) + 1e-9);
    const Vec3 at = vec3_lerp(eye, met, share);
    const bool on_screen =
        at.y < target.y + FEEL.screen_height && vec3_distance(at, target) < FEEL.follow_reach;
    return share > 0 && share < 1 && on_screen ? at : met;
}

// On the high arc the sight passes through land to the water about a locked boat that is hiding behind it.
static Vec3 sighted(const Sight *sight, const Play *play, int seat) {
    const Bay *bay = play_bay(play);
    const Vec3 eye = eye_of(sight, play, seat, sight->bearing),
               along = vec3_heading(sight->bearing, sight->pitch);
    const Vec3 met = shell_sight(play_battle(play), bay, seat, eye, along);
    if (sight->target == NO_VESSEL) return met;
    const Vec3 target = play_battle(play)->vessels[sight->target].hull.position;
    if (!sight->high_arc) return screened(eye, met, target);
    if (along.y >= 0 || bay_surface(bay, met) == 0 || is_ashore(play, sight->target)) return met;
    const Vec3 water = vec3_moved(eye, along, -eye.y / along.y);
    return vec3_distance(water, target) < FEEL.follow_reach && bay_surface(bay, water) == 0 ? water : met;
}

// As much as the target's distance calls for, and the land behind the boat leaves room for.
static double wanted_focus(const Sight *sight, const Play *play, int seat) {
    if (play->reduced_motion) return 0.5;
    if (sight->target == NO_VESSEL || fabs(sight->glance_rad) > FEEL.lock_cone / 4) return 0;
    const Vec3 vessel = fleet_hull(play, seat).position, target = fleet_hull(play, sight->target).position;
    const Stance *usual = is_ashore(play, seat) ? RIG.ashore : RIG.afloat;
    const double focus = ramp(vec3_distance(sight->aim, target), FEEL.focus_gap.high, FEEL.focus_gap.low) *
                         ramp(vec3_distance(vessel, target), FEEL.focus_ranges.low, FEEL.focus_ranges.high);
    const Vec3 perch = perch_of(stance_between(usual[0], usual[1], focus), vessel, sight->bearing);
    const double lift = seascape_vantage(play_bay(play), perch, vessel, RIG.easy_clearance).y - perch.y;
    return focus * ramp(lift, RIG.easy_clearance, 0);
}

static void ease_rig(Sight *sight, const Play *play, int seat, double seconds) {
    const double focus = wanted_focus(sight, play, seat);
    const bool snaps = play->reduced_motion;
    sight->zoom = lerp(sight->zoom, sight->zoomed, ease_share(RIG.zoom_rate, seconds));
    sight->loft = lerp(sight->loft, sight->high_arc, snaps ? 1 : ease_share(RIG.loft_rate, seconds));
    sight->focus = lerp(sight->focus, focus,
                        ease_share(focus > sight->focus ? RIG.focus_rate : RIG.release_rate, seconds));
    const double range = vec3_distance(sight->anchor, fleet_hull(play, seat).position);
    sight->range = lerp(sight->range, lesser(range, FEEL.seek_reach), ease_share(RIG.focus_rate, seconds));
    if (!sight->glancing) sight->glance_rad *= snaps ? 0 : 1 - ease_share(FEEL.glance_rate, seconds);
}

Sight sight_start(const Play *play, int seat) {
    const Battle *battle = play_battle(play);
    const Hull *hull = &battle->vessels[seat].hull;
    const int foe = battle_nearest_foe(battle, seat, hull->position);
    const Vec3 ahead = vec3_flat(vec3_moved(hull->position, hull_forward(hull), FEEL.first_reach));
    Sight sight = {.anchor = foe == NO_VESSEL ? ahead : mark_on(&battle->vessels[foe]), .target = foe};
    sight.high_arc =
        seascape_has_cover(play_bay(play), hull->position, vec3_sub(sight.anchor, hull->position));
    sight.loft = sight.high_arc;
    sight.aim = sight.anchor;
    sight.range = vec3_distance(sight.aim, hull->position);
    face_anchor(&sight, play, seat);
    return sight;
}

// The nearest foe, or the next nearest to one that the sight is already on. The camera follows as from a
// glance.
static void seek(Sight *sight, const Play *play, int seat) {
    const Battle *battle = play_battle(play);
    const Vessel *own = &battle->vessels[seat];
    const bool on_one =
        sight->target != NO_VESSEL &&
        vec3_distance(sight->anchor, mark_on(&battle->vessels[sight->target])) < FEEL.follow_reach;
    const double beyond =
        on_one ? vec3_distance(battle->vessels[sight->target].hull.position, own->hull.position) : 0;
    int next = battle_nearest_foe(battle, seat, own->hull.position);
    double least = FEEL.seek_reach;
    for (int i = 0; i < battle->vessel_count; i++) {
        const double distance = vec3_distance(battle->vessels[i].hull.position, own->hull.position);
        if (!vessel_is_foe(&battle->vessels[i], own) || distance <= beyond || distance >= least) continue;
        least = distance;
        next = i;
    }
    if (next == NO_VESSEL) return;
    const double looking = sight->bearing + sight->glance_rad;
    sight->target = next;
    sight->anchor = mark_on(&battle->vessels[next]);
    face_anchor(sight, play, seat);
    sight->glance_rad = wrap_angle(looking - sight->bearing);
}

// The camera swings about the boat, so from far behind it must turn farther to move the sight as much.
static void obey_turn(Sight *sight, const Play *play, int seat) {
    const Stance stance = stance_of(sight, is_ashore(play, seat));
    const double range = vec3_distance(sight->anchor, fleet_hull(play, seat).position);
    const double gearing = lesser(1 + stance.behind / (range + 1), FEEL.most_gearing),
                 vertical = lerp(FEEL.vertical, 1, sight->loft / 2);
    sight->bearing = wrap_angle(sight->bearing + gearing * stance.fov * sight->turn.x);
    sight->pitch =
        clamp(sight->pitch - vertical * stance.fov * sight->turn.y, FEEL.pitch.low, FEEL.pitch.high);
}

// The player's turn comes after the steadying, so that the sight does not drift while it is being moved.
void sight_update(Sight *sight, const Play *play, int seat, double seconds) {
    const Hull *target = sight->target == NO_VESSEL ? NULL : &play_battle(play)->vessels[sight->target].hull;
    if (target && vec3_distance(target->position, sight->anchor) < FEEL.follow_reach)
        sight->anchor = vec3_moved(sight->anchor, target->velocity, seconds);
    ease_rig(sight, play, seat, seconds);
    const Vec3 offset = vec3_flat(vec3_sub(sight->anchor, fleet_hull(play, seat).position));
    const double ahead = vec3_dot(offset, vec3_heading(sight->bearing, 0));
    const bool steadied = ahead > FEEL.steadied.low && ahead < FEEL.steadied.high,
               turned = !sight->glancing && vec2_length(sight->turn) > 0;
    if (steadied) face_anchor(sight, play, seat);
    if (turned) obey_turn(sight, play, seat);
    if (sight->glancing) sight->glance_rad = wrap_angle(sight->glance_rad + FEEL.glance_fov * sight->turn.x);
    if (sight->seeks) seek(sight, play, seat);
    sight->aim = sighted(sight, play, seat);
    if (turned || !steadied) sight->anchor = sight->aim;
    sight->target = pick_target(sight, play, seat);
    sight->turn = vec2(0, 0);
    sight->seeks = false;
}
