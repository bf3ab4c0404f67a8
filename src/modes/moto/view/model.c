#include "modes/moto/view/model.h"

#include "modes/moto/tumble.h"
#include "modes/moto/view/bodywork.h"
#include "modes/moto/view/palette.h"
#include "scene/figure.h"
#include "ui/theme.h"

// On the rider's chest, from the hips.
static const Part BACK_PLATE[] = {
    {PART_BOX, .at = {-0.1, 0.37, 0}, .size = {0.022, 0.1, 0.095}, .color = RAMP_WHITE},
    {PART_BOX, .at = {-0.112, 0.37, 0.034}, .size = {0.016, 0.058, 0.016}, .turn = {0, 0, -38}, .color = INK,
     .paired = true},
};

// Beyond these distances, the trim is left out, the models are coarse, and the shadow is a blot.
static const double TRIM_SIGHTS[QUALITY_COUNT] = {0, 6.5, 30}, FINE_SIGHTS[QUALITY_COUNT] = {0, 10, 60},
                    SHADOW_SIGHTS[QUALITY_COUNT] = {0, 22, 80};
static const double FILL_LIGHT = 0.34; // so that a rider keeps colour against the sun
static const double BLOT_RADIUS = 0.85;
static const Color BLOT = 0x90000000 | INK;
static const Vec3 SEATED_HIPS = {-0.2, 0.36, 0}, STANDING_HIPS = {-0.28, 0.57, 0},
                  STRETCHED_HIPS = {-0.7, 0.78, 0};
static const Vec3 ON_PEG = {-0.13, -0.14, 0.2}, ON_GROUND = {-0.05, -0.56, 0.42}, LEG_OUT = {0.5, -0.12, 0.5};
static const Vec3 STRETCHED_FOOT = {-1.55, 1.02, 0.2}, FIST = {0.2, 1.7, 0.4};

void posture_update(Posture *posture, const Rider *rider, const BikeReading *bike, double seconds) {
    const double share = ease_share(9, seconds), lean = rider->assist.lean_wanted;
    const bool climbing = bike->tyres[REAR].normal.y < 0.995, flying = rider_is_flying(rider);
    const double turning =
        flying ? 0 : ramp(fabs(lean), 17 * DEGREE, 30 * DEGREE) * ramp(bike->speed, 28, 22);
    const double attacking = 0.7 * ramp(bike->speed, 4, 16) * ramp(fabs(lean), 18 * DEGREE, 6 * DEGREE);
    posture->salute_seconds = flying ? 0 : greater(0, posture->salute_seconds - seconds);
    posture->flame_seconds = greater(0, posture->flame_seconds - seconds);
    posture->standing = lerp(posture->standing, flying || climbing || rider->finished ? 1 : attacking, share);
    posture->foot_down = lerp(posture->foot_down, flying ? 0 : assist_footing(bike->speed), share);
    posture->cheering = lerp(posture->cheering, rider->finished || posture->salute_seconds > 0, share);
    posture->rearing_rad = lerp(posture->rearing_rad, flying ? 0 : clamp(bike->pitch, 0, 1.2), share);
    posture->leg_out = lerp(posture->leg_out, copysign(turning, lean), share);
    posture->speed = lerp(posture->speed, bike->speed, ease_share(6, seconds));
    posture->lunge = lerp(posture->lunge, clamp(posture->speed - bike->speed, -1, 1), share);
}

Rider rider_between(const Course *course, const Rider *before, const Rider *now, double share) {
    Rider rider = *now;
    if (before->restarts != now->restarts) return rider;
    rider.bike.body =
        linkage_lerp(&course->machine.model.linkage, &before->bike.body, &now->bike.body, share);
    if (before->mishap) rider.tumble = linkage_lerp(&TUMBLE_BODY, &before->tumble, &now->tumble, share);
    return rider;
}

static Vec3 foot_place(const Posture *posture, int side, double stretch) {
    const double out = greater(0, side == LEFT ? -posture->leg_out : posture->leg_out);
    const Vec3 riding =
        vec3_lerp(vec3_lerp(ON_PEG, LEG_OUT, out), ON_GROUND, side == LEFT ? posture->foot_down : 0);
    return on_side(vec3_lerp(riding, STRETCHED_FOOT, stretch), side);
}

// The hips follow the mass that the physics moves.
static Figure riding_figure(const Rider *rider, const Posture *posture, const Pose links[]) {
    const double *joints = rider->bike.body.joints, fore = joints[BIKE_RIDER_FORE],
                 aside = joints[BIKE_RIDER_SIDE];
    const double stretch = smooth_ramp(-fore, 0.3, ASSIST_STRETCH - 0.03), sink = 0.5 * joints[BIKE_SHOCK];
    const Pose frame = links[BIKE_FRAME];
    const double lean = rider->assist.lean_wanted, speed = vec3_length(rider->bike.body.velocity);
    const double jiggle =
        rider_is_flying(rider) ? 0 : 0.012 * ramp(speed, 3, 20) * noise_at(2, 0.45 * rider->metres, 0).x;
    const Vec3 shift = {0.5 * fore + 0.06 * posture->lunge, jiggle - 0.04 * posture->foot_down,
                        0.7 * aside + 0.1 * lean - 0.07 * posture->foot_down};
    const Vec3 hips =
        vec3_add(vec3_lerp(SEATED_HIPS, vec3_raised(STANDING_HIPS, -sink), posture->standing), shift);
    const double tuck = 0.28 * ramp(speed, 5, 28) + sink + 0.08 * posture->lunge + 3 * jiggle;
    const double crouch =
        lerp(0.48 + tuck + 0.45 * posture->rearing_rad + 0.42 * posture->standing - 0.55 * posture->cheering,
             1.48, stretch);
    Figure figure = {
        .hips =
            pose_times(frame, (Pose){vec3_lerp(hips, STRETCHED_HIPS, stretch),
                                     quat_heading(0, -lerp(0.2 + 0.4 * posture->standing, 1.6, stretch), 0)}),
        .chest = quat_times(frame.turn, quat_heading(0.4 * joints[BIKE_STEER] + 0.3 * lean, -crouch, aside)),
        .head = quat_times(frame.turn, quat_heading(0.8 * lean, -0.2 * crouch, -0.6 * lean))};
    for (int side = LEFT; side <= RIGHT; side++) {
        figure.hands[side] = bodywork_grip(links, side);
        figure.feet[side] = pose_apply(frame, foot_place(posture, side, stretch));
        figure.elbows[side] = quat_rotate(frame.turn, on_side(vec3(-0.3, 0.15, 1), side));
        figure.knees[side] = quat_rotate(frame.turn, on_side(vec3(1, -stretch, 0.3), side));
    }
    figure.hands[RIGHT] = vec3_lerp(figure.hands[RIGHT], pose_apply(frame, FIST), posture->cheering);
    return figure;
}

// The end of a limb, and the way that its middle joint points.
static Vec3 limb_end(const Pose links[], int upper, double length, Vec3 *bend) {
    const Vec3 end = pose_apply(links[upper + 1], vec3(0, -length, 0));
    *bend = vec3_sub(links[upper + 1].at, vec3_lerp(links[upper].at, end, 0.5));
    return end;
}

static Figure tumbling_figure(const LinkageState *body) {
    Pose links[MAX_LINKS];
    linkage_place(&TUMBLE_BODY, body, links);
    const Pose trunk = links[TUMBLE_TRUNK];
    Figure figure = {.hips = {pose_apply(trunk, vec3(0, TUMBLE_HIP_HEIGHT, 0)), trunk.turn},
                     .chest = trunk.turn,
                     .head = trunk.turn};
    for (int side = LEFT; side <= RIGHT; side++) {
        figure.hands[side] = limb_end(links, side == LEFT ? TUMBLE_LEFT_ARM : TUMBLE_RIGHT_ARM, TUMBLE_ARM,
                                      &figure.elbows[side]);
        figure.feet[side] = limb_end(links, side == LEFT ? TUMBLE_LEFT_LEG : TUMBLE_RIGHT_LEG, TUMBLE_LEG,
                                     &figure.knees[side]);
    }
    return figure;
}

static Ground ground_under(const Course *course, Vec3 place) {
    const Proximity near = course_under(course, place);
    return (Ground){vec3_raised(place, 0.05 - near.distance), near.normal};
}

void model_draw(Frame *frame, const Course *course, const Rider *rider, const Posture *posture, Color color,
                Quality quality) {
    Pose links[MAX_LINKS];
    linkage_place(&course->machine.model.linkage, &rider->bike.body, links);
    const double distance = vec3_distance(links[BIKE_FRAME].at, frame->camera.eye);
    const bool coarse = distance > FINE_SIGHTS[quality];
    frame->shape.brush.glow = FILL_LIGHT;
    if (distance < TRIM_SIGHTS[quality]) bodywork_draw_trim(&frame->shape, links, color);
    if (posture->flame_seconds > 0) bodywork_draw_flame(&frame->shape, links);
    int first = frame->shape.count;
    if (coarse)
        bodywork_draw_coarse(&frame->shape, links, color);
    else
        bodywork_draw(&frame->shape, links, rider->bike.body.joints[BIKE_FORK], color);
    const bool shadowed = distance < SHADOW_SIGHTS[quality];
    const Ground ground = ground_under(course, links[BIKE_FRAME].at);
    if (shadowed)
        frame_shadow(frame, first, ground);
    else
        frame_blot(frame, ground, BLOT_RADIUS, BLOT);

    Figure figure = rider->mishap ? tumbling_figure(&rider->tumble) : riding_figure(rider, posture, links);
    figure.coarse = coarse;
    const Outfit leathers = {.shirt = color,
                             .trousers = RAISED,
                             .skin = RAMP_WHITE,
                             .hat_color = RAMP_WHITE,
                             .hat = HAT_HELMET,
                             .long_sleeves = true};
    first = frame->shape.count;
    figure_draw(&frame->shape, &figure, &leathers);
    shape_parts(&frame->shape, (Pose){figure.hips.at, figure.chest}, 1, BACK_PLATE,
                coarse ? 1 : COUNT(BACK_PLATE), color);
    frame->shape.brush.glow = 0;
    if (shadowed) frame_shadow(frame, first, rider->mishap ? ground_under(course, figure.hips.at) : ground);
}
