// The archers: how they stand, draw, follow through and take the result. And the arrow in the air.
#include "modes/archery/view/view.h"
#include "scene/figure.h"

static const struct {
    double reach;           // from the anchor under the jaw to the grip
    double behind, aside;   // the spine, from the anchor
    double stride;          // each foot, from the spine
    double lowered_rad;     // the bow, at rest
    double nock_seconds;    // to bring an arrow from the quiver
    double recoil, topple;  // after the loose: metres for the string hand, and radians for the bow
    double feeling_seconds; // for which a result shows on someone who waits
} FORM = {.reach = 0.77,
          .behind = 0.01,
          .aside = 0.15,
          .stride = 0.25,
          .lowered_rad = -0.55,
          .nock_seconds = 0.45,
          .recoil = 0.24,
          .topple = 0.6,
          .feeling_seconds = 3.5};

enum { LEATHER = 0x7A4A2A, FOREST = 0x2F7D4F };
static const Vec3 QUIVER_MOUTH = {0.04, 0.12, 0.25}; // from the hips

// One archer, ready to be drawn.
typedef struct {
    int seat;
    Figure figure;
    Pose grip;
} Posed;

static void dress(Frame *frame, const Play *play, Posed *posed) {
    static const Part QUIVER[] = {
        {PART_ROD, .at = {-0.2, -0.36, 0.23}, .to = {0, 0, 0.22}, .size = {0.036}, .taper = -0.3, .sides = 5,
         .color = LEATHER},
        {PART_ROD, .at = {0, 0, 0.21}, .to = {0.12, 0.19, 0.2}, .size = {0.004}, .taper = -4, .sides = 3},
        {PART_ROD, .at = {-0.01, 0, 0.24}, .to = {0.07, 0.21, 0.26}, .size = {0.004}, .taper = -4, .sides = 3,
         .color = PAPER},
    };
    Outfit outfit = outfit_for(posed->seat, play->players[posed->seat].color);
    if (posed->seat == 0) {
        outfit.hat = HAT_FEATHERED;
        outfit.hat_color = FOREST;
    }
    Figure *figure = &posed->figure;
    const double blink = ramp(sin(1.7 * play->seconds + 2 * posed->seat), 0.985, 0.995);
    for (int side = LEFT; side <= RIGHT; side++) figure->shut[side] = greater(figure->shut[side], blink);
    figure->wind = vec3_scale(frame->wind, 1 + 0.25 * sin(7 * play->seconds));
    figure->coarse =
        frame_pixel_size(frame, figure->hips.at) > (play->quality == QUALITY_LOW ? 0.0042 : 0.011);
    figure_draw(&frame->shape, figure, &outfit);
    shape_parts(&frame->shape, figure->hips, 1, QUIVER, COUNT(QUIVER), outfit.shirt);
}

// The shadow is of all that has been drawn since `first`. Below high quality it costs as much again, so it is
// left out with the feet.
static void cast_shadow(Frame *frame, const Play *play, int first, Vec3 place) {
    const Terrain *terrain = &range_of(play)->terrain;
    const Ground ground = {vec3_raised(terrain_under(terrain, place), 0.03), terrain_normal(terrain, place)};
    if (play->quality != QUALITY_HIGH && !is_in_view(frame, ground.point, 0.45)) return;
    if (play->quality == QUALITY_LOW)
        frame_blot(frame, ground, 0.55, color_fade(INK, 0.35));
    else
        frame_shadow(frame, first, ground);
}

static void plant_feet(Figure *figure, const Range *range, Pose feet, double stride, double hop) {
    for (int side = LEFT; side <= RIGHT; side++) {
        const Vec3 place = pose_apply(feet, vec3(0, 0, side == LEFT ? -stride : stride));
        figure->feet[side] = vec3_raised(terrain_under(&range->terrain, place), 0.08 + hop);
    }
}

// The archer stands side on, bends at the waist to aim up or down, and brings the string to the jaw, which is
// where the rules loose the arrow from. Gives the arrow's line, from that anchor.
static Pose take_aim(const ArcheryView *view, const Play *play, const Lane *lane, Posed *posed) {
    const Stance *stance = &archery_of(play)->stance;
    const Pointing pointing = aiming_shown(view, play);
    const bool nocked = archery_of(play)->phase == PHASE_AIM;
    const double raised = view->raised, rest = 1 - raised, effort = nocked ? stance->draw : raised;
    const double breath = sin(1.9 * play->seconds) * rest;
    const double bearing = pointing.bearing + stance->sway.x + view->turned_rad,
                 elevation = lerp(FORM.lowered_rad, pointing.elevation + stance->sway.y, raised);
    const Pose line =
        pose_at(vec3_moved(lane->bow, vec3_heading(bearing + PI / 2, 0), -FORM.reach * sin(view->turned_rad)),
                bearing);
    const Pose aim = {pose_apply(line, vec3(0, 0.04 - 0.26 * rest + 0.008 * breath, 0.1 * rest)),
                      quat_heading(bearing, elevation, lerp(0.08, 0.45, rest))};
    const double lean = 0.6 * elevation * raised + 0.05 * effort;
    const Pose feet =
        pose_at(pose_apply(line, vec3(-FORM.behind, -BOW_HEIGHT, -FORM.aside)), bearing + PI / 2 - 0.2);
    Figure *figure = &posed->figure;
    *figure = figure_standing(feet);
    figure->hips.at =
        pose_apply(line, vec3(0.5 * sin(lean) - FORM.behind + 0.02 * rest * sin(0.7 * play->seconds),
                              FIGURE_HIP_HEIGHT - BOW_HEIGHT - 0.003, -FORM.aside));
    figure->chest = quat_times(quat_heading(bearing, lean, 0),
                               quat_heading(PI / 2 - 0.15 * rest - 0.35 * (1 - effort), 0.015 * breath, 0));

    // At rest they glance at the flags now and then.
    const double glance = rest * smooth_ramp(sin(0.8 * view->since_ready - 1), 0.3, 0.9);
    figure->head =
        quat_heading(bearing + 0.5 + 0.6 * glance, 0.8 * pointing.elevation * raised, 0.1 * effort);
    figure->shut[LEFT] = nocked ? ramp(stance->draw, 0.5, 0.9) : 0;
    figure->mood = -0.35 * effort;
    figure->elbows[LEFT] = quat_rotate(aim.turn, vec3(0, -0.6, -1));
    figure->elbows[RIGHT] = quat_rotate(aim.turn, vec3(-1, lerp(-0.7, -0.2, raised), 0));
    plant_feet(figure, lane->range, feet, FORM.stride, 0);

    const double topple = nocked ? 0 : -FORM.topple * ease_share(4, view->since_loose) * raised;
    posed->grip = pose_times(
        aim, (Pose){{FORM.reach * lerp(0.72, 0.98, raised), -0.035, 0}, quat_heading(0, topple, 0)});
    figure->hands[LEFT] = posed->grip.at;
    return aim;
}

static void draw_shooter(const ArcheryView *view, const Play *play, const Lane *lane, Frame *frame) {
    const Archery *archery = archery_of(play);
    const BowKind bow = archer_of(play)->bow;
    const int first = frame->shape.count;
    Posed posed = {.seat = archery->seat};
    const Pose aim = take_aim(view, play, lane, &posed);
    Vec3 *hand = &posed.figure.hands[RIGHT];
    if (archery->phase == PHASE_AIM) {
        const double draw = archery->stance.draw;
        const double fetched =
            greater(smooth_ramp(view->since_ready, 0, FORM.nock_seconds), ramp(draw, 0, 0.2));
        const Vec3 nock = vec3_lerp(pose_apply(posed.figure.hips, QUIVER_MOUTH),
                                    bows_draw(&frame->shape, posed.grip, bow, draw), fetched);
        const Vec3 heading =
            vec3_unit(vec3_lerp(vec3(0, -1, 0), quat_rotate(aim.turn, vec3(1, 0, 0)), fetched));
        bows_draw_arrow(frame, vec3_moved(nock, heading, ARROW_LENGTH), heading, bow,
                        play->players[posed.seat].color, 1);
        *hand = vec3_add(nock, quat_rotate(aim.turn, vec3(-0.03, 0, 0.025)));
    } else {
        const double since = view->since_loose, recoil = FORM.recoil * ease_share(25, since);
        bows_draw(&frame->shape, posed.grip, bow, 0.12 * exp(-14 * since) * sin(90 * since));
        *hand =
            vec3_lerp(*hand, pose_apply(aim, vec3(-recoil, 0.2 * recoil, 0.03 + 0.4 * recoil)), view->raised);
    }
    dress(frame, play, &posed);
    cast_shadow(frame, play, first, lane->bow);
}

// With the bow grounded and a hand on the hip; leaping with it held high; or with a hand to the brow.
static void draw_at_ease(const Play *play, int seat, Pose feet, double mood, Frame *frame) {
    const double seconds = play->seconds + seat, joy = smooth_ramp(mood, 0.3, 1),
                 woe = smooth_ramp(-mood, 0.2, 1);
    const double beat = sin(15 * seconds), hop = 0.14 * joy * greater(0, beat),
                 crouch = 0.08 * joy * greater(0, -beat);
    const int first = frame->shape.count;
    feet.at = terrain_under(&range_of(play)->terrain, feet.at);
    Posed posed = {seat, figure_standing(feet)};
    Figure *figure = &posed.figure;
    figure->hips.at = pose_apply(figure->hips, vec3(0, hop - crouch - 0.03 * woe, 0.02 * sin(0.9 * seconds)));
    figure->chest = quat_times(feet.turn, quat_heading(0.1 * joy * beat, 0.1 * joy - 0.2 * woe, 0));
    figure->head = quat_times(
        feet.turn, quat_heading(0.25 * woe * sin(12 * seconds), 0.15 * joy - 0.2 * woe, 0.12 * joy));
    figure->mood = mood;
    figure->shut[LEFT] = figure->shut[RIGHT] = greater(joy, woe);
    const Pose trunk = {figure->hips.at, figure->chest};
    posed.grip = (Pose){pose_apply(trunk, vec3_lerp(vec3(0.22, 0.04, -0.34), vec3(0.08, 0.95, -0.48), joy)),
                        quat_times(feet.turn, quat_heading(-0.9, 0.5 * joy, -0.1))};
    figure->hands[LEFT] = posed.grip.at;
    const Vec3 fist = vec3_lerp(vec3(0.04, 0.1, 0.2), vec3(0.12, 0.9 + 0.1 * beat, 0.4), joy);
    figure->hands[RIGHT] =
        vec3_lerp(pose_apply(trunk, fist), pose_apply(figure_head(figure), vec3(0.08, 0.05, 0.13)), woe);
    figure->elbows[LEFT] = quat_rotate(feet.turn, vec3(-0.5, -0.3, -1));
    figure->elbows[RIGHT] = quat_rotate(feet.turn, vec3(woe - 0.3, -0.3, 1));
    plant_feet(figure, range_of(play), feet, 0.17, 1.3 * hop);
    bows_draw(&frame->shape, posed.grip, archery_of(play)->archers[seat].bow, 0);
    dress(frame, play, &posed);
    cast_shadow(frame, play, first, feet.at);
}

// All in a row, facing the camera.
static void draw_finish(const Play *play, Pose line, Frame *frame) {
    const int count = play->match->setup.seat_count, winner = match_standing(play->match).winner;
    for (int seat = 0; seat < count; seat++) {
        const Pose feet =
            pose_times(line, pose_at(vec3(0.25 + 1.3 * (seat - (count - 1) / 2.0), 0, 0), PI / 2));
        draw_at_ease(play, seat, feet,
                     seat == winner || count == 1 ? 1
                     : winner == NO_SEAT          ? 0.3
                                                  : -0.9,
                     frame);
    }
}

// Those who wait stand to the left, where they are seen only from the wide views.
static void draw_waiting(const ArcheryView *view, const Play *play, Pose line, Frame *frame) {
    const Archery *archery = archery_of(play);
    const double feeling = ramp(view->since_strike, FORM.feeling_seconds, FORM.feeling_seconds - 1);
    for (int seat = 0, place = 0; seat < archery->setup.seat_count; seat++) {
        if (seat == archery->seat) continue;
        const Pose feet = pose_times(line, pose_at(vec3(4.2 + 1.1 * place, 0, -3.1 - 0.9 * place), 1.3));
        if (play->quality != QUALITY_LOW && is_in_view(frame, vec3_raised(feet.at, -0.5), 0.9))
            draw_at_ease(play, seat, feet, 0.7 * feeling * view->moods[seat], frame);
        place++;
    }
}

void archers_draw(const ArcheryView *view, const Play *play, Frame *frame) {
    const Archery *archery = archery_of(play);
    const Lane lane = shown_lane(play);
    const Pose line = pose_at(lane.bow, lane.station->bearing_rad);
    if (cameras_show_finish(view, play)) {
        draw_finish(play, line, frame);
        return;
    }
    draw_waiting(view, play, line, frame);
    if (cameras_show_reaction(view, play))
        draw_at_ease(play, archery->seat, pose_times(line, pose_at(vec3(0, 0, 0), 1.1)),
                     view->moods[archery->seat], frame);
    else if (is_in_view(frame, lane.bow, 3))
        draw_shooter(view, play, &lane, frame);
    if (archery->phase != PHASE_FLIGHT) return;
    const Flight arrow = shown_arrow(play);
    const int first = frame->shape.count;
    bows_draw_arrow(frame, arrow.position, vec3_unit(arrow.velocity), archer_of(play)->bow,
                    play->players[archery->seat].color, 1);
    if (play->quality != QUALITY_LOW) cast_shadow(frame, play, first, arrow.position);
}
