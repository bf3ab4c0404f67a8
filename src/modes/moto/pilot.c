#include "modes/moto/pilot.h"

#include "ai/pid.h"
#include "match/command.h"

static const Pid SPEED = {.proportional = 0.7, .integral = 0.5, .low = -1, .high = 1, .most_integral = 0.2};
static const double FULL_THROTTLE = 6.9; // m/s^2

// The bike's distance from the line settles like a spring and damper, and a bend is leaned into as long
// before it comes as a lean takes.
static const struct {
    double stiffness, damping, steepest_return, lean_seconds;
} LINE = {.stiffness = 2.4, .damping = 2.5, .steepest_return = 0.35, .lean_seconds = 0.28};

// The brake is released as the gap under the rear tyre grows from `low` to `high` metres.
static constexpr Interval REAR_LIFT = {0.01, 0.05};

double pilot_get_brake_share(const BikeReading *bike) {
    return ramp(bike->tyres[REAR].gap, REAR_LIFT.high, REAR_LIFT.low);
}

void pilot_hold_speed(Wishes *wishes, double *integral, const BikeReading *bike, double speed) {
    const double climb = GRAVITY * bike->tyres[REAR].ahead.y / FULL_THROTTLE;
    const double effort = climb + pid_step(&SPEED, integral, speed - bike->speed, 0, TICK_SECONDS);
    wishes->throttle = clamp(effort, 0, 1);
    wishes->brake = clamp(-effort, 0, 1) * pilot_get_brake_share(bike);
}

void pilot_follow(Wishes *wishes, const Course *course, const BikeReading *bike, const Aiming *aiming) {
    const Waypoint here = course_at(course, aiming->metres);
    const Vec3 right = vec3_heading(here.bearing + PI / 2, 0);
    const double speed = greater(vec3_length(vec3_flat(bike->bulk.velocity)), 1);
    const double error = aiming->offset - course_offset(course, aiming->metres, bike->bulk.centre);
    const double most = LINE.steepest_return * speed;
    const double closing = clamp(error * LINE.stiffness / LINE.damping, -most, most) + aiming->slant * speed;
    const double curve = course_at(course, aiming->metres + LINE.lean_seconds * speed).curve;
    const double sideways = square(speed) * curve - vec3_dot(aiming->push, right) +
                            LINE.damping * (closing - vec3_dot(bike->bulk.velocity, right));
    wishes->lean = clamp(sim_atan2(sideways, GRAVITY) / assist_lean_limit(speed), -1, 1);
}

Wishes pilot_stunt_keys(Stunt stunt, double hand) {
    return (Wishes){.pull = stunt == STUNT_BACKFLIP,
                    .spin = stunt == STUNT_SPIN ? hand : 0,
                    .roll = stunt == STUNT_BARREL_ROLL ? hand : 0,
                    .trick = stunt == STUNT_SUPERMAN};
}
