// The targets on their stands, and the arrows that have landed.
#include "modes/archery/view/view.h"
#include "scene/props.h"

enum { STRAW = 0xD9B661, LINE = 0x2A2A33, MOST_SHOWN = 10, PENNANTS = 8 };
static const double BURIED = 0.12, LOB_ARROW_SCALE = 2.6, FLASH_SECONDS = 0.9;

// World Archery's colours, by what a ring scores: gold for 10 and 9, red for 8 and 7, and so on down. Every
// other ring is a little darker.
Color targets_ring_color(const Range *range, int ring) {
    static const Color COLORS[] = {0xFFD426, 0xEC3B34, 0x35A8E0, LINE, 0xFAF7EF};
    const int tenths = (10 * range->rings[ring].score + range->rings[0].score - 1) / range->rings[0].score;
    const Color color = COLORS[clamp_int((10 - tenths) / 2, 0, COUNT(COLORS) - 1)];
    return color_lighter(color, ring % 2 ? -0.09 : 0);
}

int targets_ring_scored(const Range *range, const Shot *shot) {
    const int worth = range->mover_count ? range->movers[shot->target].worth : 1;
    int ring = 0;
    while (ring < range->ring_count - 1 && range->rings[ring].score * worth != shot->score) ring++;
    return ring;
}

int targets_first_shown(const Play *play, int seat) {
    const Archery *archery = archery_of(play);
    const Range *range = range_of(play);
    const int count = archery->archers[seat].shot_count,
              end = range->contest == CONTEST_SETS ? SET_ARROWS : range->arrows_per_turn;
    if (range->mover_count)
        return greater_int(0, count - lesser_int(3, seat == archery->seat ? archery->arrows_in_turn : 0));
    if (archery->setup.practice)
        return greater_int(0,
                           count - (range->station_count > 1 ? lesser_int(archery->arrows_in_turn, 6) : 6));
    if (end == 1 && range->station_count == 1) return greater_int(0, count - MOST_SHOWN);
    return greater_int(count - MOST_SHOWN,
                       lesser_int(count, range->contest == CONTEST_SETS ? archery->round / end * end
                                                                        : archery->round * end));
}

static void ring(Shape *shape, Pose face, double inner, double outer, int sides, Color color) {
    shape_lathe(shape, face, (Vec2[]){{outer, 0}, {inner, 0}}, 2, sides, color);
}

// Each ring's score, to both sides of the middle, where there is room to read it.
static void number_ring(Frame *frame, const Target *target, Interval radii, int score, Color color) {
    const double band = radii.high - radii.low, height = lesser(0.5 * band, 0.2 * radii.high),
                 pixel = frame_pixel_size(frame, target->pose.at);
    for (int side = -1; side <= 1 && radii.low > 0 && height > 9 * pixel; side += 2)
        shape_text(&frame->shape,
                   pose_times(target->pose,
                              pose_at(vec3(-0.3 * pixel - 0.001, 0, side * (radii.low + band / 2)), 0)),
                   line_of("%d", score).text, height, color);
}

// Fewer, the smaller it looks.
static int sides_for(const Frame *frame, const Play *play, const Target *target) {
    const double pixels =
        range_face_radius(range_of(play), target->scale) / frame_pixel_size(frame, target->pose.at);
    return clamp_int((int)((2 + 0.75 * (int)play->quality) * sqrt(pixels)), 10, 48);
}

static Pose face_up(const Target *target) {
    return pose_times(target->pose, (Pose){.turn = quat_heading(0, PI / 2, 0)});
}

static void draw_butt(Frame *frame, const Play *play, const Target *target) {
    const double radius = range_face_radius(range_of(play), target->scale),
                 butt = range_butt_radius(range_of(play), target->scale);
    shape_lathe(&frame->shape, face_up(target),
                (Vec2[]){{0, -BUTT_DEPTH}, {butt, -BUTT_DEPTH}, {butt, 0}, {radius, 0}}, 4,
                sides_for(frame, play, target), STRAW);
}

// Rings lie side by side, never on top of each other. Far away, lines go and ten rings become five.
static void draw_face(Frame *frame, const Play *play, const Target *target) {
    const Range *range = range_of(play);
    const bool low = play->quality == QUALITY_LOW;
    Shape *shape = &frame->shape;
    const Pose face = face_up(target);
    const double radius = range_face_radius(range, target->scale);
    const double pixel = frame_pixel_size(frame, face.at),
                 line = radius / pixel > 110 && !low ? greater(0.0035 * radius, pixel) : 0;
    const int sides = sides_for(frame, play, target);
    shape->brush.glow = 0.6;
    double inner = 0;
    const int step = range->ring_count == 10 && radius / pixel < (low ? 60 : 36) ? 2 : 1;
    for (int i = 0; i < range->ring_count; i += step) {
        const double outer = target->scale * range->rings[i + step - 1].radius;
        const Color color = targets_ring_color(range, i), edge = color <= LINE ? PAPER : LINE;
        if (i == 0 && line > 0 && range->ring_count == 10) { // the X ring
            inner = outer / 2;
            ring(shape, face, 0, inner - line, sides, color);
            ring(shape, face, inner - line, inner, sides, edge);
        }
        ring(shape, face, inner, outer - line, sides, color);
        if (line > 0) ring(shape, face, outer - line, outer, sides, edge);
        if (!low) number_ring(frame, target, (Interval){inner, outer}, range->rings[i].score, edge);
        inner = outer;
    }
    shape->brush.glow = 0;
}

static void leg(Shape *shape, const Range *range, Pose pose, Vec3 top, Vec3 foot) {
    shape_rod(shape, vec3_raised(terrain_under(&range->terrain, pose_apply(pose, foot)), -0.1),
              pose_apply(pose, top), 0.05, 0.04, 4, TIMBER);
}

static void draw_stand(Frame *frame, const Lane *lane, const Target *target, Vec3 wind) {
    Shape *shape = &frame->shape;
    const Range *range = lane->range;
    const double radius = range_butt_radius(range, target->scale), behind = BUTT_DEPTH + 0.05;
    const bool lying = lane->station->tilt_rad > 80 * DEGREE;
    const Vec3 foot = lying ? target->pose.at : pose_apply(target->pose, vec3(behind, radius, 0)),
               top = vec3_raised(foot, lying ? 2.6 : 0.55);
    shape_rod(shape, foot, top, lying ? 0.035 : 0.012, 0.012, 4, CANVAS_WHITE);
    breeze_flag(frame, top, lying ? 1.3 : 0.5, wind, FAIR_RED);
    for (int i = 0; lying && i < PENNANTS; i++) {
        const Vec3 peg = vec3_moved(terrain_under(&range->terrain, foot), vec3_heading(TAU * i / PENNANTS, 0),
                                    radius + 0.3);
        shape_rod(shape, peg, vec3_raised(peg, 1.3), 0.04, 0.03, 3, CANVAS_WHITE);
        breeze_flag(frame, vec3_raised(peg, 1.3), 1, wind, i % 2 ? FAIR_RED : FAIR_YELLOW);
    }
    if (lying) return;
    for (int side = -1; side <= 1; side += 2)
        leg(shape, range, target->pose, vec3(behind, radius + 0.1, 0.2 * radius * side),
            vec3(behind, -radius, 1.05 * radius * side));
    leg(shape, range, target->pose, vec3(behind, 0.9 * radius, 0), vec3(behind + 1.2, 0.3 * radius, 0));
    shape_box(shape,
              pose_times(target->pose, (Pose){{BUTT_DEPTH / 2 + 0.05, -radius - 0.035, 0}, QUAT_IDENTITY}),
              vec3(0.2, 0.035, 0.95 * radius), 0, TIMBER);
}

static void draw_trolley(Frame *frame, const Range *range, const Mover *mover, const Target *target) {
    static const Part TROLLEY[] = {
        {PART_BOX, .at = {0, 0.28, 0}, .size = {0.55, 0.1, 0.3}, .taper = 0.1, .color = FAIR_RED},
        {PART_CYLINDER, .at = {0.35, 0.22, 0}, .size = {0.14, 0.35, 0}, .turn = {0, 0, 90}, .sides = 6},
        {PART_CYLINDER, .at = {-0.35, 0.22, 0}, .size = {0.14, 0.35, 0}, .turn = {0, 0, 90}, .sides = 6},
    };
    const Vec3 back = pose_apply(target->pose, vec3(BUTT_DEPTH + 0.05, 0, 0)),
               foot = terrain_under(&range->terrain, back);
    shape_parts(&frame->shape, pose_at(foot, vec3_bearing(vec3_sub(mover->to, mover->from))), 1, TROLLEY,
                COUNT(TROLLEY), FAIR_YELLOW);
    shape_rod(&frame->shape, foot, back, 0.05, 0.04, 4, CANVAS_WHITE);
    if (mover->worth == 1 || !target->standing) return;
    const Pose label = pose_times(
        target->pose, (Pose){{0, range_butt_radius(range, target->scale) + 0.4, 0}, QUAT_IDENTITY});
    frame->shape.brush.glow = 1;
    shape_text(&frame->shape, label, line_of("X%d", mover->worth).text, 0.5, FAIR_YELLOW);
    frame->shape.brush.glow = 0;
}

// A mover that is hit folds back flat, and springs up again.
static Target shown_target(const ArcheryView *view, const Play *play, const Lane *lane, int index) {
    Target target = lane_target(lane, index, lane->seconds);
    if (target.standing) return target;
    const Archer *archer = archer_of(play);
    const Shot *last = archer_shot(archer, archer->shot_count - 1);
    const double falling =
        last->target == index && last->surface == SURFACE_FACE ? ramp(view->since_strike, 0.1, 0.4) : 1;
    const double fold = falling * ramp(archery_of(play)->down_seconds[index], 0, 0.2);
    target.pose.turn = quat_times(target.pose.turn, quat_heading(0, -fold * PI / 2, 0));
    return target;
}

static void mark_landing(Frame *frame, Vec3 at, Color color) {
    const double pixel = frame_pixel_size(frame, at);
    const Ground on = {vec3_raised(at, 0.3), {0, 1, 0}};
    frame_ring(frame, on, 20 * pixel, 11 * pixel, INK);
    frame_ring(frame, on, 20 * pixel, 6 * pixel, color);
}

static void draw_landed(const ArcheryView *view, const Play *play, const Lane *lane, int seat, Frame *frame) {
    const Archery *archery = archery_of(play);
    const Archer *archer = &archery->archers[seat];
    for (int i = targets_first_shown(play, seat); i < archer->shot_count; i++) {
        const Shot *shot = archer_shot(archer, i);
        const Target target = shown_target(view, play, lane, shot->target);
        const bool in_face = shot->surface == SURFACE_FACE,
                   newest = seat == archery->seat && i == archer->shot_count - 1;
        const bool moved_since = !newest || archery->phase == PHASE_AIM || lane->range->mover_count;
        if (in_face ? lane->range->mover_count && target.standing
                    : shot->surface == SURFACE_WATER || (shot->surface == SURFACE_WOOD && moved_since))
            continue;
        const Vec3 at = in_face ? pose_apply(target.pose, vec3(0, shot->offset.y, shot->offset.x)) : shot->at;
        const Vec3 straight =
            in_face && !target.standing ? quat_rotate(target.pose.turn, vec3(1, 0, 0)) : shot->heading;
        const double quiver = newest ? 0.09 * exp(-6 * view->since_strike) * sin(60 * view->since_strike) : 0;
        const Vec3 heading = vec3_unit(vec3_add(straight, vec3(0, quiver, 0.4 * quiver)));
        bows_draw_arrow(frame, vec3_moved(at, heading, BURIED), heading, archer->bow,
                        play->players[seat].color, lane->station->lob ? LOB_ARROW_SCALE : 1);
        if (lane->station->lob && archery->phase == PHASE_RESULT && newest)
            mark_landing(frame, at, play->players[seat].color);
    }
}

// The ring that was scored lights up, and a ripple spreads from the arrow.
static void draw_score_flash(const ArcheryView *view, const Play *play, const Lane *lane, Frame *frame) {
    const double fade = ramp(view->since_strike, FLASH_SECONDS, 0);
    const Shot *shot = archer_shot(archer_of(play), archer_of(play)->shot_count - 1);
    if (fade == 0 || !shot->score || play->reduced_motion || lane->range->mover_count) return;
    const Target *target = &lane->fixed;
    const Ring *rings = lane->range->rings;
    const Vec3 out = quat_rotate(target->pose.turn, vec3(-1, 0, 0));
    const double pixel = frame_pixel_size(frame, target->pose.at);
    const int ring = targets_ring_scored(lane->range, shot);
    const double outer = target->scale * rings[ring].radius,
                 inner = ring ? target->scale * rings[ring - 1].radius : 0;
    frame_ring(frame, (Ground){vec3_moved(target->pose.at, out, 2 * pixel), out}, (inner + outer) / 2,
               outer - inner, color_fade(PAPER, 0.45 * fade));
    frame_ring(frame, (Ground){vec3_moved(shot->at, out, 3 * pixel), out}, 110 * pixel * (1 - square(fade)),
               9 * pixel, color_fade(PAPER, square(fade)));
}

void targets_draw(const ArcheryView *view, const Play *play, Frame *frame) {
    const Lane lane = shown_lane(play);
    const Range *range = lane.range;
    const Wind wind = archery_wind(archery_of(play), range);
    for (int i = 0; i < lane_target_count(&lane); i++) {
        const Target target = shown_target(view, play, &lane, i);
        const Vec3 foot = terrain_under(&range->terrain, target.pose.at);
        const int first = frame->shape.count;
        if (!is_in_view(frame, target.pose.at, range_butt_radius(range, target.scale) + 6)) continue;
        draw_butt(frame, play, &target);
        if (range->mover_count)
            draw_trolley(frame, range, &range->movers[i], &target);
        else
            draw_stand(frame, &lane, &target,
                       wind_at(&wind, vec3_raised(foot, WIND_REFERENCE_HEIGHT), lane.seconds));
        if (play->quality != QUALITY_LOW && lane.station->tilt_rad < 80 * DEGREE)
            frame_shadow(frame, first,
                         (Ground){vec3_raised(foot, 0.03), terrain_normal(&range->terrain, foot)});
        draw_face(frame, play, &target);
    }
    const int first = frame->shape.count;
    for (int seat = 0; seat < play->match->setup.seat_count; seat++)
        draw_landed(view, play, &lane, seat, frame);
    draw_score_flash(view, play, &lane, frame);
    const Pose face = lane.fixed.pose;
    if (lane.station->tilt_rad > 80 * DEGREE)
        frame_shadow(frame, first,
                     (Ground){vec3_raised(face.at, 0.01), quat_rotate(face.turn, vec3(-1, 0, 0))});
}
