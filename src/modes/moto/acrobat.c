#include "modes/moto/acrobat.h"

#include <string.h>

#include "modes/moto/aerial.h"
#include "modes/moto/leap.h"

static const Vec3 WHOLE_TURNS[STUNT_COUNT] = {
    [STUNT_BARREL_ROLL] = {TAU, 0, 0}, [STUNT_SPIN] = {0, -TAU, 0}, [STUNT_BACKFLIP] = {0, 0, TAU}};

// A landing that is further off than this feels no different.
static const double FAR_SECONDS = 1;

Routine acrobat_routine(const Rider *rider, const Course *course, Wind wind, Stunt stunt, double hand) {
    const Bulk bike = linkage_bulk(&course->machine.model.linkage, &rider->bike.body);
    Leap leap;
    leap_fly(&leap, course, wind, (Flight){.position = bike.centre, .velocity = bike.velocity});
    const Vec3 path = vec3_flat(bike.velocity);
    return (Routine){.stunt = stunt,
                     .hand = hand,
                     .landing = quat_facing(vec3_moved(path, leap.normal, -vec3_dot(path, leap.normal))),
                     .seconds = rider->repertoire.air_seconds + leap.seconds};
}

Senses acrobat_sense(const Routine *routine, const Rider *rider) {
    const Vec3 mirror = {routine->hand, routine->hand, 1};
    const Quat to_frame = quat_inverse(rider->bike.body.root.turn);
    const Quat error = quat_times(to_frame, routine->landing);
    const Vec3 whole = WHOLE_TURNS[routine->stunt], turned = vec3_times(rider->repertoire.turned, mirror);
    // The network was trained on single turns, so until the last turn it is told that a whole one remains.
    const double hidden_turns = clamp(vec3_dot(turned, whole) / square(TAU), 0, routine->extra_turn_count);
    return (Senses){
        .to_turn = vec3_sub(vec3_scale(whole, 1 + hidden_turns), turned),
        .to_landing = {vec3_scale(vec3_times(error.v, mirror), error.w < 0 ? -1 : 1), fabs(error.w)},
        .spin = vec3_times(quat_rotate(to_frame, rider->bike.body.spin), mirror),
        .seconds_left = routine->seconds - rider->repertoire.air_seconds,
        .stretch = rider_stretch(rider),
        .superman = routine->stunt == STUNT_SUPERMAN};
}

// The way to the landing is given by its angle's sine and cosine, which do not jump at half a turn.
void acrobat_inputs(const Senses *senses, double inputs[ACROBAT_INPUTS]) {
    const Vec3 to_turn = vec3_scale(senses->to_turn, 1 / PI);
    const Vec3 sine = vec3_scale(senses->to_landing.v, 4 * senses->to_landing.w);
    const double versine = 2 - 2 * square(senses->to_landing.w);
    const double nearness = 2 * ramp(senses->seconds_left, FAR_SECONDS, 0);
    const double felt[ACROBAT_INPUTS] = {to_turn.x,
                                         to_turn.y,
                                         to_turn.z,
                                         sine.x,
                                         sine.y,
                                         sine.z,
                                         versine,
                                         senses->spin.x / AERIAL_RATES.x,
                                         senses->spin.y / AERIAL_RATES.y,
                                         senses->spin.z / AERIAL_RATES.z,
                                         nearness,
                                         senses->stretch,
                                         2 * senses->superman,
                                         senses->superman * nearness};
    memcpy(inputs, felt, sizeof felt);
}

Wishes acrobat_wishes(const Routine *routine, const double outputs[ACROBAT_OUTPUTS]) {
    return (Wishes){.roll = routine->hand * clamp(outputs[0], -1, 1),
                    .spin = routine->hand * clamp(outputs[1], -1, 1),
                    .pull = clamp(outputs[2], -1, 1),
                    .trick = outputs[3] > 0};
}

Wishes acrobat_decide(const Routine *routine, const Rider *rider, const Course *course) {
    const Senses senses = acrobat_sense(routine, rider);
    double inputs[ACROBAT_INPUTS];
    acrobat_inputs(&senses, inputs);
    Activity activity;
    return acrobat_wishes(routine, network_run(&course->acrobat, inputs, &activity));
}
