#include "modes/artillery/view/wake.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/sea.h"

static const struct {
    double point_seconds;
    Interval speeds;                  // over which it builds
    double fine_pixel[QUALITY_COUNT]; // metres to a pixel, under which it has its flecks
    double layer;                     // newer foam lies this much over older
} FOAM = {.point_seconds = 0.2, .speeds = {0.5, 8}, .fine_pixel = {0, 0.12, 0.3}, .layer = 0.003};

static WakePoint point_of(const Vessel *vessel, const Hull *hull) {
    const double surge = vec3_dot(hull->velocity, hull_forward(hull));
    const double strength =
        vessel_is_solid(vessel) ? ramp(fabs(surge), FOAM.speeds.low, FOAM.speeds.high) : 0;
    return (WakePoint){hull->position, hull->heading, copysign(strength, surge)};
}

void wake_update(Wake *wake, const Vessel *vessel, double seconds) {
    wake->seconds += seconds;
    if (wake->seconds < FOAM.point_seconds) return;
    wake->seconds = fmod(wake->seconds, FOAM.point_seconds);
    wake->points[++wake->laid % WAKE_POINTS] = point_of(vessel, &vessel->hull);
}

// One point's foam, which spreads and thins as `age` goes from 0 to 1.
static void draw_point(WakePoint point, const HullForm *form, double age, uint64_t seed, Color water,
                       bool fine, Frame *frame) {
    const double strength = fabs(point.strength), left = strength * sqrt(1 - age);
    if (strength < 0.05) return;
    const Pose pose = pose_at(vec3_raised(point.at, FOAM.layer * WAKE_POINTS * (1 - age)), point.heading);
    const double leading = copysign(0.42 * form->length, point.strength);
    const Color color = color_mix(BAY_FOAM, water, 0.85 * age);
    const double width = form->beam * (0.36 + 0.5 * age) * left;
    sea_foam(frame, pose_apply(pose, vec3(-0.8 * leading, 0, 0)), point.heading,
             vec2((fine ? 2.1 : 4.2) * left, width), fine ? color_mix(color, water, 0.5) : color, seed);
    for (int side = -1; side <= 1 && fine; side += 2) {
        const double out = side * width * (0.35 + 0.6 * (double)((seed + (side > 0)) % 3) / 2);
        sea_foam(frame, pose_apply(pose, vec3(-0.8 * leading + 0.6 * side, 8 * FOAM.layer, out)),
                 point.heading, vec2(1.5 * left, 0.42 * width), color, seed + (side > 0));
    }
    const double fading = strength * ramp(age, 0.75, 0.2),
                 out = form->beam * (0.15 + 1.1 * sqrt(age) + 1.3 * age);
    for (int side = -1; side <= 1 && fine && fading > 0; side += 2)
        sea_foam(frame, pose_apply(pose, vec3(leading, 0, side * out)),
                 point.heading - side * 0.3 * point.strength, vec2(1.8 * sqrt(fading), 0.55 * fading), color,
                 seed + (uint64_t)side * WAKE_POINTS);
}

static void draw_collar(const HullForm *form, const Hull *hull, Color color, Frame *frame) {
    const double lap = 0.12 * sin(2 * frame->seconds + hull->heading);
    for (int part = -1; part <= 1; part++)
        sea_foam(frame, vec3_moved(hull->position, hull_forward(hull), 0.27 * part * form->length),
                 hull->heading, vec2(0.27 * form->length + lap, (part > 0 ? 0.45 : 0.64) * form->beam + lap),
                 color, (uint64_t)part);
}

// Air wells up about a wreck in patches, which drift outwards and burst.
static void draw_boil(const Vessel *vessel, const Hull *hull, int patches, Color water, Frame *frame) {
    const HullForm *form = &vessel_design(vessel)->form;
    const double vigour = sqrt(sin(PI * ramp(vessel->fate_ticks * TICK_SECONDS, -0.5, SINKING_SECONDS)));
    for (int i = 0; i < patches; i++) {
        const double age = fmod(0.7 * frame->seconds + 0.618 * i, 1), size = 1.7 * vigour * sin(PI * age);
        const Vec3 out = vec3_times(vec3_heading(TAU * i / patches, 0),
                                    vec3(0.4 * form->length + 4 * age, 0, 0.4 * form->beam + 4 * age));
        sea_foam(frame, vec3_raised(pose_apply(pose_at(hull->position, hull->heading), out), FOAM.layer * i),
                 i, vec2(size, size), color_mix(BAY_FOAM, water, 0.7 * age), (uint64_t)i);
    }
}

void wake_draw(const Wake *wake, const Play *play, const Vessel *vessel, const Hull *hull, Frame *frame) {
    const Coast *coast = &COASTS[play_bay(play)->sky];
    const Color water = color_mix(coast->deep, coast->shallow, 0.45);
    const bool fine = frame_pixel_size(frame, hull->position) < FOAM.fine_pixel[play->quality];
    if (vessel->fate == FATE_SINKING)
        draw_boil(vessel, hull, fine ? 30 : 10, water, frame);
    else
        draw_collar(&vessel_design(vessel)->form, hull, color_mix(BAY_FOAM, water, 0.3), frame);
    for (uint64_t i = 0; i < WAKE_POINTS && i < wake->laid; i++) {
        const uint64_t serial = wake->laid - i;
        if (fine || serial % 2)
            draw_point(wake->points[serial % WAKE_POINTS], &vessel_design(vessel)->form,
                       ((double)i + wake->seconds / FOAM.point_seconds) / WAKE_POINTS, serial, water, fine,
                       frame);
    }
}
