#include "modes/moto/drive.h"

#include "match/command.h"

static const struct {
    double plain_torque; // the most without pulling back
    double brakes[WHEEL_COUNT], engine_braking, rolling, parking, locking;
    double governor_span;           // m/s under the stage's top speed, over which the drive fades
    double scrubbing;               // on each wheel, over the top speed
    double cornering_speed;         // at full lean, the assist slows to this
    double slip, slip_share;        // allowed: m/s, and a share of the speed
    double slide_slip, slide_share; // the same in a power slide
    double slowest_slide;
    double grip_lean_rad;           // at which cornering takes all of the grip
    double slide_braking;           // on the front, so that a power slide turns and does not run away
    double slide_rate, regrip_rate; // per second
} DRIVE = {.plain_torque = 520,
           .brakes = {230, 400},
           .engine_braking = 90,
           .rolling = 5,
           .parking = 120,
           .locking = 900,
           .governor_span = 0.7,
           .scrubbing = 100,
           .cornering_speed = 17,
           .slip = 0.7,
           .slip_share = 0.04,
           .slide_slip = 4,
           .slide_share = 0.2,
           .slowest_slide = 6.8,
           .grip_lean_rad = 50 * DEGREE,
           .slide_braking = 130,
           .slide_rate = 6,
           .regrip_rate = 3};

// Pulling back lets the front come up quickly to `snap_rad`, and from there on slowly, to past the balance.
static const struct {
    double snap_rad, most_rad, snap_rate, creep_rate, drop_rate;
    double stiffness, damping; // N m at the rear wheel, per radian and per rad/s
} WHEELIE = {.snap_rad = 34 * DEGREE,
             .most_rad = 88 * DEGREE,
             .snap_rate = 2.2,
             .creep_rate = 0.33,
             .drop_rate = 0.85,
             .stiffness = 1500,
             .damping = 420};

// Where the centre of mass is from the rear tyre: along the ground, and above it.
static Vec2 centre_from_rear(const BikeReading *bike) {
    const Vec3 offset = vec3_sub(bike->bulk.centre, bike->tyres[REAR].at);
    return vec2(vec3_dot(offset, bike->tyres[REAR].ahead), vec3_dot(offset, bike->tyres[REAR].normal));
}

double drive_balance_point(const BikeReading *bike) {
    const Vec2 centre = centre_from_rear(bike);
    return bike->pitch + sim_atan2(centre.x, centre.y - MACHINE_SPEC.wheels[REAR].radius);
}

// The drive that would hold the present pitch, mended by how far that is from the pitch allowed.
static double pitch_limit(const Assist *assist, const BikeReading *bike) {
    const Vec2 centre = centre_from_rear(bike);
    const double holding =
        bike->bulk.mass * GRAVITY * MACHINE_SPEC.wheels[REAR].radius * centre.x / greater(centre.y, 0.3);
    return holding + WHEELIE.stiffness * (assist->pitch_allowed - bike->pitch) -
           WHEELIE.damping * bike->pitch_rate;
}

// The torque on a wheel that takes its slip half of the way to `slip` in one tick.
static double torque_for_slip(const TyreReading *tyre, int wheel, double slip) {
    const WheelSpec *spec = &MACHINE_SPEC.wheels[wheel];
    return tyre->traction * spec->radius +
           spec->iyy * (slip - tyre->slip) / spec->radius * TICKS_PER_SECOND / 2;
}

static void limit_wheels(const Assist *assist, const BikeReading *bike, BikeInputs *inputs) {
    const double slip = DRIVE.slip + DRIVE.slip_share * bike->speed;
    const double spin = lerp(slip, DRIVE.slide_slip + DRIVE.slide_share * bike->speed, assist->sliding);
    const double grip_left =
        sqrt(greater(0.1, 1 - square(sim_sin(bike->lean) / sim_sin(DRIVE.grip_lean_rad))));
    const double released = greater(assist->sliding, ramp(assist->pitch_allowed, 0, 0.1));
    inputs->drive = lesser(inputs->drive, lerp(DRIVE.plain_torque * grip_left, inputs->drive, released));
    if (bike->tyres[REAR].down) {
        const double limit = pitch_limit(assist, bike);
        inputs->drive = lesser(inputs->drive, limit);
        if (!bike->tyres[FRONT].down && bike->pitch > assist->pitch_allowed)
            inputs->brakes[REAR] += clamp(-limit, 0, DRIVE.brakes[REAR]);
    }
    inputs->drive = greater(0, lesser(inputs->drive, torque_for_slip(&bike->tyres[REAR], REAR, spin)));
    for (int i = 0; i < WHEEL_COUNT && assist_footing(bike->speed) < 1; i++)
        inputs->brakes[i] =
            clamp(-torque_for_slip(&bike->tyres[i], i, -slip), 0, inputs->brakes[i] * grip_left);
}

static void release_limits(Assist *assist, const Riding *riding, const Wishes *wishes) {
    const bool slides = wishes->trick && !riding->flying && riding->bike->speed > DRIVE.slowest_slide;
    assist->sliding =
        approach(assist->sliding, slides, (slides ? DRIVE.slide_rate : DRIVE.regrip_rate) * TICK_SECONDS);
    const double pitch = riding->flying ? 0 : greater(0, wishes->pull) * WHEELIE.most_rad;
    const double rise = assist->pitch_allowed < WHEELIE.snap_rad ? WHEELIE.snap_rate : WHEELIE.creep_rate;
    assist->pitch_allowed =
        approach(assist->pitch_allowed, pitch,
                 (pitch > assist->pitch_allowed ? rise : WHEELIE.drop_rate) * TICK_SECONDS);
}

void drive_tick(Assist *assist, const Riding *riding, const Wishes *wishes, BikeInputs *inputs) {
    release_limits(assist, riding, wishes);
    const BikeReading *bike = riding->bike;
    const TyreReading *rear = &bike->tyres[REAR];
    const Engine engine = machine_engine((rear->speed + rear->slip) / MACHINE_SPEC.wheels[REAR].radius);
    const double cornering = ramp(fabs(assist->lean_wanted) / ASSIST_STEEPEST_RAD, 0.85, 1);
    const double spare = lerp(1, DRIVE_WHEELIE_SPEED_SHARE, ramp(assist->pitch_allowed, 0, 0.1));
    const double top_speed =
        spare * lesser(riding->top_speed, lerp(MACHINE_TOP_SPEED + 1, DRIVE.cornering_speed, cornering));
    const double governed = ramp(bike->speed, top_speed, top_speed - DRIVE.governor_span);
    const double idle = ramp(wishes->throttle, 0.05, 0);
    const bool plain = assist->kind != ASSIST_OFF && assist->pitch_allowed == 0 && assist->sliding == 0;
    inputs->drive = wishes->throttle * governed * (1 - wishes->brake) *
                    (plain ? lesser(engine.torque, DRIVE.plain_torque) : engine.torque);
    for (int i = 0; i < WHEEL_COUNT; i++) inputs->brakes[i] = DRIVE.rolling + wishes->brake * DRIVE.brakes[i];
    if (rear->down)
        inputs->brakes[REAR] += idle * lerp(DRIVE.engine_braking, DRIVE.parking, assist_footing(bike->speed));
    for (int i = 0; i < WHEEL_COUNT; i++)
        inputs->brakes[i] += DRIVE.scrubbing * ramp(bike->speed, top_speed, top_speed + 1);
    inputs->brakes[FRONT] += assist->sliding * wishes->throttle * DRIVE.slide_braking;
    if (assist->kind != ASSIST_OFF) limit_wheels(assist, bike, inputs);
    if (wishes->trick && rear->down) inputs->brakes[REAR] += idle * DRIVE.locking;
    assist->throttle = wishes->throttle;
}
