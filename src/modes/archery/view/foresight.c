// Previews: what the present aim would do, flown through the same code as the arrow will be.
#include "modes/archery/view/view.h"

static const double SHORT_SHARE = 0.2, SPREAD_DEVIATIONS = 1.5;
static const int RIBBON_POINTS[QUALITY_COUNT] = {28, 56, 128};

static bool is_aiming(const Play *play) { return archery_of(play)->phase == PHASE_AIM && !play->backdrop; }

// The same shot in many gusts, each carried on to the plane of the face. The first has no gust, and the rest
// are measured from it.
static Vec2 gust_spread(Foresight *foresight, const Lane *lane, const Ballistics *air, Vec3 launch,
                        double deviation) {
    enum { STEPS = 16 };
    if (deviation == 0) return vec2(0, 0);
    Random random = {0};
    for (int i = 0; i < VOLLEY_SIZE; i++) {
        const Vec3 gust = vec3_scale(vec3_flat(random_in_ball(&random)),
                                     i ? sqrt(5.0) * deviation : 0); // a ball's variance is 1/5
        volley_launch(&foresight->volley, i, lane->bow, launch, vec3_add(air->wind.mean, gust));
    }
    volley_fly(&foresight->volley, air->gravity, air->drag, foresight->windy.seconds / STEPS, STEPS);
    const Pose face = {volley_flight(&foresight->volley, 0).position,
                       lane_target(lane, foresight->target, 0).pose.turn};
    Vec2 squares = {0};
    for (int i = 1; i < VOLLEY_SIZE; i++) {
        const Flight flight = volley_flight(&foresight->volley, i);
        const Vec3 at = pose_local(face, flight.position),
                   way = quat_rotate(quat_inverse(face.turn), flight.velocity);
        const Vec3 through = vec3_moved(at, way, -at.x / greater(way.x, 1));
        squares = vec2_moved(squares, vec2(square(through.z), square(through.y)), 1.0 / (VOLLEY_SIZE - 1));
    }
    return vec2(sqrt(squares.x), sqrt(squares.y));
}

// At the player's own power, or for a lob at their own elevation.
static Aim solve(const Lane *lane, BowKind bow, const Wind *wind, Pointing pointing, int target) {
    if (!lane->station->lob)
        return plan_aim(lane, wind, (ShotChoice){.target = target, .bow = bow, .draw = pointing.anchor});
    const AimProblem problem = plan_problem(lane, bow, *wind, lane->fixed.pose.at, 1);
    return aim_at_elevation(&problem, pointing.elevation);
}

void foresight_update(ArcheryView *view, const Play *play) {
    if (!is_aiming(play)) return;
    const Archery *archery = archery_of(play);
    const Lane lane = archery_lane(archery, range_of(play));
    const BowKind bow = archer_of(play)->bow;
    const Pointing pointing = aiming_shown(view, play);
    const Vec2 sway = archery->stance.sway;
    const Vec3 launch =
        archery_launch(bow, pointing.bearing + sway.x, pointing.elevation + sway.y, pointing.anchor);
    const Wind wind = archery_wind(archery, lane.range);
    const Ballistics still = arrow_ballistics(bow, (Wind){0}),
                     present = arrow_ballistics(bow, archery_wind_reading(archery, lane.range));
    Foresight *foresight = &view->foresight;
    foresight->target = arrow_nearest_target(&lane, &still, launch);
    foresight->pin = arrow_crossing(&lane, &still, launch, foresight->target);
    foresight->met = lane_target(&lane, foresight->target, shown_lane(play).seconds + foresight->pin.seconds);
    arrow_trace(&lane, &still, launch, &foresight->still_path);
    if (view->shows_solver)
        foresight->solution = solve(&lane, bow, &present.wind, pointing, foresight->target);
    if (play->preview != PREVIEW_FULL) return;
    foresight->landing = arrow_trace(&lane, &present, launch, &foresight->true_path);
    foresight->windy = arrow_crossing(&lane, &present, launch, foresight->target);
    foresight->spread = gust_spread(foresight, &lane, &present, launch,
                                    SPREAD_DEVIATIONS * GUSTS_UNREAD * wind_gust_deviation(&wind));
}

// Evenly fewer points, with both ends kept: a curve needs far fewer than a flight has.
static ArrowPath thinned(const Play *play, const Vec3 points[], int count) {
    ArrowPath thin = {.count = clamp_int(count, 0, RIBBON_POINTS[play->quality])};
    for (int i = 0; i < thin.count; i++)
        thin.points[i] = points[i * (count - 1) / greater_int(1, thin.count - 1)];
    return thin;
}

static void draw_path(const Play *play, Frame *frame, const Vec3 points[], int count, Color color,
                      double pixels) {
    ArrowPath path = thinned(play, points, count);
    frame_ribbon(frame, path.points, path.count,
                 (Ribbon){color_fade(color, 0.7), color_fade(color, 0.65), 0.05, 0.02, pixels, 2 * pixels});
    if (play->quality == QUALITY_LOW) return;
    for (int i = 0; i < path.count; i++)
        path.points[i] = vec3_raised(terrain_under(&range_of(play)->terrain, path.points[i]), 0.04);
    frame_ribbon(frame, path.points, path.count,
                 (Ribbon){color_fade(INK, 0), color_fade(INK, 0.25), 0.05, 0.1, 2, 4, .flat = true});
}

static void draw_impact(Frame *frame, const Lane *lane, const Landing *landing) {
    const Vec3 at = landing->flight.position;
    const Vec3 normal = landing->surface == SURFACE_FACE
                            ? quat_rotate(lane_target(lane, landing->target, 0).pose.turn, vec3(-1, 0, 0))
                        : landing->surface == SURFACE_GROUND ? terrain_normal(&lane->range->terrain, at)
                                                             : vec3_unit(vec3_sub(frame->camera.eye, at));
    const double pixel = frame_pixel_size(frame, at);
    const Ground on = {vec3_moved(at, normal, 0.04), normal};
    frame_ring(frame, on, 7 * pixel, 9 * pixel, INK);
    frame_ring(frame, on, 7 * pixel, 5 * pixel, GOOD);
}

// While the arrow flies, its trail goes only as far as it has.
static void draw_trail(const ArcheryView *view, const Play *play, Frame *frame) {
    const Archery *archery = archery_of(play);
    const Color color = color_lighter(play->players[archery->seat].color, 0.35);
    ArrowPath trail = view->trails[archery->seat];
    if (archery->phase != PHASE_FLIGHT || trail.count < 2) {
        trail = thinned(play, trail.points, trail.count);
        frame_ribbon(frame, trail.points, trail.count,
                     (Ribbon){color_fade(color, 0.05), color_fade(color, 0.5), .least_pixels = 2.5,
                              .most_pixels = 2.5});
        return;
    }
    const double loosed = archery->loosed_ticks * TICK_SECONDS;
    trail.count =
        1 + (int)((trail.count - 2) * ramp(shown_lane(play).seconds, loosed, view->coming.seconds + 1e-6));
    trail.points[trail.count - 1] = shown_arrow(play).position;
    trail = thinned(play, trail.points, trail.count);
    frame_ribbon(frame, trail.points, trail.count,
                 (Ribbon){color_fade(color, 0.1), color_fade(color, 0.6), 0.01, 0.01, 2.5, 6});
}

// The arrow of the best run, as a pale streak, whenever it was in the air.
static void draw_ghost(const Play *play, Frame *frame) {
    const Archery *ghost = play->ghost;
    if (!ghost || ghost->seat != 0 || ghost->phase != PHASE_FLIGHT) return;
    const double seconds = lesser(0.25, ghost->phase_ticks * TICK_SECONDS);
    const Vec3 streak[] = {vec3_moved(ghost->arrow.position, ghost->arrow.velocity, -seconds),
                           ghost->arrow.position};
    frame_ribbon(frame, streak, 2,
                 (Ribbon){color_fade(PAPER, 0), color_fade(PAPER, 0.7), .least_pixels = 4, .most_pixels = 4});
}

void foresight_draw(const ArcheryView *view, const Play *play, Frame *frame) {
    draw_trail(view, play, frame);
    draw_ghost(play, frame);
    if (!is_aiming(play) || play->preview == PREVIEW_OFF || !(human_is_up(play) || play->watching)) return;
    const Foresight *foresight = &view->foresight;
    const Lane lane = shown_lane(play);
    const ArrowPath *still = &foresight->still_path;
    const int shown = play->preview == PREVIEW_SHORT ? (int)(SHORT_SHARE * still->count) + 1 : still->count;
    const bool full = play->preview == PREVIEW_FULL;
    draw_path(play, frame, still->points + 1, shown - 1, color_fade(PAPER, full ? 0.6 : 0.95),
              full ? 3 : 4.5);
    if (!full) return;
    draw_path(play, frame, foresight->true_path.points + 1, foresight->true_path.count - 1, GOOD, 5);
    draw_impact(frame, &lane, &foresight->landing);
}
