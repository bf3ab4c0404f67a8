// Over the shoulder to aim, behind the arrow in flight, and at the target for the strike.
#include "modes/archery/view/view.h"

static const struct {
    double wide_fov, gallery_fov, narrowest_fov;
    double face_share, zoom;     // of the picture's height that the face takes when drawn; the zoom's power
    double framed, framed_drawn; // metres at the archer: the picture's height
    double aside, above, above_drawn, above_gallery; // the eye, from the arrow
    double least_back, headroom, tightest; // the last is the share of the framing that a slope may leave
    double three_quarters;                 // the angle that the archer is seen from
    double close_up;                       // face radii from the target
    double reaction_seconds;               // after the strike
} LENSES = {.wide_fov = 42 * DEGREE,
            .gallery_fov = 24 * DEGREE,
            .narrowest_fov = 6.5 * DEGREE,
            .face_share = 0.2,
            .zoom = 2.2,
            .framed = 3,
            .framed_drawn = 2.1,
            .aside = 0.74,
            .above = 0.35,
            .above_drawn = 0.16,
            .above_gallery = 0.6,
            .least_back = 2.5,
            .headroom = 0.3,
            .tightest = 0.72,
            .three_quarters = 38 * DEGREE,
            .close_up = 5.2,
            .reaction_seconds = 1.1};

static Camera above_ground(const Range *range, Camera camera) {
    camera.eye.y = greater(camera.eye.y,
                           greater(terrain_height(&range->terrain, camera.eye), SEA_LEVEL) + LENSES.headroom);
    return camera;
}

// The elevation that the sight takes off, so that the view looks where the arrow would arrive in still air.
static double holdover(const Lane *lane, BowKind bow, double anchor) {
    const AimProblem problem = plan_problem(lane, bow, (Wind){0}, lane->fixed.pose.at, anchor);
    const Aim aim = aim_solve(&problem, ARC_LOW);
    return (aim.reachable ? vec3_elevation(aim.velocity) : 40 * DEGREE) -
           vec3_elevation(vec3_sub(problem.target, lane->bow));
}

// How far the camera can back along the sight before it meets the ground.
static double room_behind(const Lane *lane, Pose sight, double wanted) {
    double back = lesser(wanted, LENSES.least_back);
    for (int step = 0; step < 1000 && back < wanted; step++) {
        const Vec3 eye = pose_apply(sight, vec3(-back, 0, LENSES.aside));
        const double spare = eye.y - terrain_height(&lane->range->terrain, eye) - LENSES.headroom;
        if (spare < 0.001) break;
        back = lesser(wanted, back + spare);
    }
    return back;
}

static Pose line_of_sight(const ArcheryView *view, const Play *play, const Lane *lane) {
    const Pointing pointing = aiming_shown(view, play);
    const double to_target = vec3_elevation(vec3_sub(lane->fixed.pose.at, lane->bow));
    const double bearing =
        human_is_up(play) || lane->range->mover_count ? pointing.bearing : lane->station->bearing_rad;
    if (!human_is_up(play)) return (Pose){lane->bow, quat_heading(bearing, to_target, 0)};
    const double sighted = pointing.elevation - holdover(lane, archer_of(play)->bow, pointing.anchor);
    return (Pose){lane->bow,
                  quat_heading(bearing, clamp(sighted, to_target - 12 * DEGREE, to_target + 25 * DEGREE), 0)};
}

// As the view narrows the camera backs away, so the target grows and the archer keeps their size. Where a
// slope leaves no room for that, the view stays wider.
static Camera over_the_shoulder(const ArcheryView *view, const Play *play, const Lane *lane) {
    const Pose sight = line_of_sight(view, play, lane);
    const double distance = vec3_distance(lane->bow, lane->fixed.pose.at);
    const double face = 2 * range_face_radius(lane->range, lane->fixed.scale) / distance;
    const double narrow = lane->range->mover_count
                              ? LENSES.gallery_fov
                              : clamp(face / LENSES.face_share, LENSES.narrowest_fov, LENSES.gallery_fov);
    const double wanted_fov = LENSES.wide_fov * pow(narrow / LENSES.wide_fov, view->sighting);
    const double half_framed = lerp(LENSES.framed, LENSES.framed_drawn, view->sighting) / 2;
    const double back = room_behind(lane, sight, half_framed / tan(wanted_fov / 2));
    const double fov = greater(wanted_fov, 2 * atan(LENSES.tightest * half_framed / back));
    const double tightness = back * tan(fov / 2) / half_framed;
    const Vec3 shoulder = {-back,
                           lane->range->mover_count ? LENSES.above_gallery
                                                    : lerp(LENSES.above, LENSES.above_drawn, view->sighting),
                           tightness * LENSES.aside};
    return (Camera){.eye = pose_apply(sight, vec3_lerp(shoulder, vec3(1.2, 0.05, 0.45), view->zoom)),
                    .target = pose_apply(sight, vec3(distance, 0, 0)),
                    .fov_rad = fov * pow(narrow / LENSES.zoom / fov, view->zoom),
                    .near = 0.4};
}

// A long lens would see the archer edge on, with one arm behind the other. So they are drawn turned by the
// angle that a short lens would have given.
static double turn_for(const Lane *lane, const Camera *camera) {
    const double parallax = atan2(LENSES.aside, vec3_distance(camera->eye, lane->bow));
    return lane->station->lob ? 0 : greater(0, LENSES.three_quarters - parallax);
}

// A lob is watched from behind, then from a crane that sees the rings. Among obstacles it looks steeply down.
static Camera over_the_lob(const ArcheryView *view, const Lane *lane) {
    const Pose line = pose_at(lane->bow, lane->station->bearing_rad);
    const Vec3 target = lane->fixed.pose.at;
    const double reach = 10 + 2.8 * range_face_radius(lane->range, lane->fixed.scale);
    const Vec3 perch = lane->range->obstacle_count ? vec3(-0.3, 1.15, 0) : vec3(-1.05, 0.8, 0);
    const Camera behind = {pose_apply(line, vec3(-3.6, 0.35, 1.25)),
                           vec3_raised(target, 0.06 * vec3_distance(target, lane->bow)), 52 * DEGREE,
                           .near = 0.4};
    const Camera crane = {pose_apply(pose_at(target, lane->station->bearing_rad), vec3_scale(perch, reach)),
                          target, 38 * DEGREE, .near = 0.4};
    const double share = greater(view->sighting, view->zoom);
    Camera camera = camera_lerp(&behind, &crane, share);
    camera.eye.y += (perch.y - 0.5) * reach * sin(PI * share);
    camera.target = vec3_lerp(behind.target, crane.target, share);
    return camera;
}

// A miss is framed with the target, if the two are near enough to show together.
static Camera at_the_strike(const Lane *lane, Vec3 strike) {
    const Target *target = &lane->fixed;
    const double radius = range_face_radius(lane->range, target->scale),
                 miss = vec3_distance(strike, target->pose.at);
    const double reach = LENSES.close_up * clamp(miss, clamp(0.6 * radius, 0.5, 2.2), clamp(radius, 1.5, 4));
    const Vec3 middle =
        vec3_moved(strike, vec3_limited(vec3_sub(target->pose.at, strike), lesser(radius, 3)), 0.6);
    const Quat facing = quat_heading(lane->station->bearing_rad - 0.3 - 0.3 * lane->station->tilt_rad,
                                     -0.1 - 0.36 * lane->station->tilt_rad, 0);
    return (Camera){pose_apply((Pose){middle, facing}, vec3(-reach, 0, 0)), middle, 40 * DEGREE, .near = 0.1};
}

static Camera behind_the_arrow(const ArcheryView *view, const Play *play, const Lane *lane,
                               const Camera *aiming) {
    const Flight arrow = shown_arrow(play);
    const Vec3 strike = view->coming.flight.position;
    const Camera end = at_the_strike(lane, strike);
    const double end_reach = vec3_distance(end.eye, end.target), left = vec3_distance(arrow.position, strike);
    const double pitch =
        lerp(vec3_elevation(arrow.velocity), vec3_elevation(vec3_sub(strike, arrow.position)), 0.75);
    const Pose along = {arrow.position, quat_heading(lane->station->bearing_rad, pitch, 0)};
    const Camera chase = {pose_apply(along, vec3(-2.6, 0.3, 0.4)), pose_apply(along, vec3(20, 0, 0)),
                          44 * DEGREE, .near = 0.1};
    const Camera leaving = camera_lerp(aiming, &chase, smooth_ramp(view->since_loose, 0.08, 0.36));
    return camera_lerp(&leaving, &end, smooth_ramp(left, 2.5 * end_reach + 4, 0.5 * end_reach));
}

// Behind a menu: a slow drift past the shooting line, with the range and the sea beyond.
static Camera showing_off(const Play *play, const Lane *lane) {
    const Pose line = pose_at(lane->bow, lane->station->bearing_rad);
    const double drift = play->reduced_motion ? 0 : sin(0.11 * play->seconds);
    const double rise = 0.6 * (lane->fixed.pose.at.y - lane->bow.y) / archery_of(play)->distance;
    return (Camera){pose_apply(line, vec3(-3.5, 0.05 * drift - 0.3, 1.35 + 0.2 * drift)),
                    pose_apply(line, vec3(30, 30 * rise - 0.6, -3)), 37 * DEGREE, .near = 0.4};
}

// From in front and to the seaward side, so that the fair is behind them.
static Camera facing_the_archer(const Lane *lane, double distance) {
    const Pose line = pose_at(lane->bow, lane->station->bearing_rad);
    return (Camera){pose_apply(line, vec3_scale(vec3(0.1, -0.03, 1), distance)),
                    pose_apply(line, vec3(0.25, 0.12, 0)), 34 * DEGREE, .near = 0.4};
}

// It lifts to the sky as the results come up. A replay has none.
static Camera at_the_finish(const ArcheryView *view, const Play *play, const Lane *lane) {
    Camera camera = facing_the_archer(lane, 4 + 0.5 * archery_of(play)->setup.seat_count);
    camera.target.y +=
        play->reduced_motion || play->watching ? 0 : 2.5 * smooth_ramp(view->since_strike, 2.6, 4);
    return camera;
}

// A person's bullseye or miss is worth a look at their face.
bool cameras_show_reaction(const ArcheryView *view, const Play *play) {
    const Archery *archery = archery_of(play);
    return archery->phase == PHASE_RESULT && view->since_strike > LENSES.reaction_seconds &&
           fabs(view->moods[archery->seat]) == 1 && (human_is_up(play) || play->watching) &&
           !play->backdrop && !play->reduced_motion && !range_of(play)->mover_count;
}

bool cameras_show_finish(const ArcheryView *view, const Play *play) {
    return archery_of(play)->phase == PHASE_OVER && view->since_strike > LENSES.reaction_seconds;
}

static Camera after_the_loose(const ArcheryView *view, const Play *play, const Lane *lane,
                              const Camera *aiming) {
    const Archery *archery = archery_of(play);
    const bool flying = archery->phase == PHASE_FLIGHT;
    if (flying && !play->reduced_motion) return behind_the_arrow(view, play, lane, aiming);
    Camera camera = at_the_strike(lane, flying ? view->coming.flight.position : archery->arrow.position);
    if (play->reduced_motion) return camera;
    camera.roll_rad = 0.012 * exp(-9 * view->since_strike) * sin(55 * view->since_strike);
    camera.fov_rad *= 1 - 0.12 * ease_share(1.5, view->since_strike);
    return camera;
}

void cameras_update(ArcheryView *view, const Play *play, double seconds) {
    const Archery *archery = archery_of(play);
    const Lane lane = shown_lane(play);
    const bool gallery = lane.range->mover_count > 0, aiming = archery->phase == PHASE_AIM;
    if (aiming || gallery) {
        const double drawn = aiming ? smooth_ramp(archery->stance.held, 0.1, 0.8) : view->sighting;
        view->sighting = lerp(view->sighting, drawn * (human_is_up(play) || lane.station->lob ? 1 : 0.6),
                              ease_share(7, seconds));
        view->zoom = lerp(view->zoom, view->zoomed && human_is_up(play), ease_share(11, seconds));
    }
    Camera camera = lane.station->lob ? over_the_lob(view, &lane) : over_the_shoulder(view, play, &lane);
    view->turned_rad =
        play->backdrop ? LENSES.three_quarters / 2 : turn_for(&lane, &camera) * (1 - view->zoom);
    if (play->backdrop)
        camera = showing_off(play, &lane);
    else if (cameras_show_finish(view, play))
        camera = at_the_finish(view, play, &lane);
    else if (cameras_show_reaction(view, play))
        camera = facing_the_archer(&lane, 4.2 - 0.7 * view->since_strike);
    else if (!aiming && !gallery)
        camera = after_the_loose(view, play, &lane, &camera);
    view->camera = above_ground(lane.range, camera);
}

bool is_in_view(const Frame *frame, Vec3 centre, double radius) {
    const Lens lens = camera_lens(frame_camera(frame), frame->aspect);
    const Vec3 offset = vec3_sub(centre, frame_camera(frame)->eye);
    const double depth = vec3_dot(offset, lens.forward) + radius;
    return depth > 0 && fabs(vec3_dot(offset, lens.right)) < depth * lens.half.x + radius &&
           fabs(vec3_dot(offset, lens.up)) < depth * lens.half.y + radius;
}
