#include "modes/moto/assist.h"

#include "ai/pid.h"
#include "match/command.h"
#include "modes/moto/aerial.h"
#include "modes/moto/drive.h"

static const struct {
    Pid pid;
    double slow_boost, slow_speed, fast_speed; // the PID's gains are this much more when slow
    double tightest_curve;                     // per metre
    double lean_rate;                          // rad/s, at which the lean asked for may change
    double lead_seconds, smoothing_seconds;
    double gripping_rad, washing_rad; // of the front tyre's slip
    double bare_torque;               // on the bars, with the assist off
} BALANCE = {.pid = {.proportional = 400,
                     .integral = 200,
                     .derivative = 100,
                     .low = -220,
                     .high = 220,
                     .most_integral = 10},
             .slow_boost = 1.25,
             .slow_speed = 4,
             .fast_speed = 12,

             .tightest_curve = 0.22,
             .lean_rate = 2.2,
             .lead_seconds = 0.1,
             .smoothing_seconds = 0.05,
             .gripping_rad = 1.8 * DEGREE,
             .washing_rad = 5 * DEGREE,
             .bare_torque = 28};

static const struct {
    double firm_speed, lifted_speed;
    double steer_rad; // at full lean, while the foot does the balancing
} FOOT = {.firm_speed = 2.2, .lifted_speed = 3.4, .steer_rad = 28 * DEGREE};

// The rider's body, as a bounded torque on the frame: through the foot, and wherever steering cannot balance.
static const struct {
    double roll_stiffness, roll_damping, most_roll;
    double yaw_stiffness, yaw_damping, most_yaw;
    double settling_seconds, wheelie_lean_share, full_slide_lean_rad, slide_rad, loose_slide_rad;
} POISE = {.roll_stiffness = 7000,
           .roll_damping = 1300,
           .most_roll = 2200,
           .yaw_stiffness = 2400,
           .yaw_damping = 700,
           .most_yaw = 1400,
           .settling_seconds = 0.5,
           .wheelie_lean_share = 0.4,
           .full_slide_lean_rad = 20 * DEGREE,
           .slide_rad = 27 * DEGREE,
           .loose_slide_rad = 7 * DEGREE};

static const struct {
    double fore, side, with_lean, rate; // metres; m/s
} SHIFT = {.fore = 0.28, .side = 0.2, .with_lean = 0.1, .rate = 3.5};

static const JointLoad HELD_BARS = {.stiffness = 900, .damping = 45};

double assist_lean_limit(double speed) {
    return lesser(ASSIST_STEEPEST_RAD, sim_atan2(square(speed) * BALANCE.tightest_curve, GRAVITY));
}

double assist_footing(double speed) { return ramp(speed, FOOT.lifted_speed, FOOT.firm_speed); }

// From where the lean wanted is heading, which makes up for the time that counter-steering takes.
static double lean_error(const Assist *assist, const BikeReading *bike) {
    return bike->lean - assist->lean_wanted - BALANCE.lead_seconds * assist->lean_wanted_rate;
}

static double pid_torque(Assist *assist, const BikeReading *bike) {
    const double boost =
        lerp(BALANCE.slow_boost, 1, ramp(bike->speed, BALANCE.slow_speed, BALANCE.fast_speed));
    Pid pid = BALANCE.pid;
    pid.proportional *= boost;
    pid.derivative *= boost;
    return pid_step(&pid, &assist->integral, lean_error(assist, bike), bike->lean_rate, TICK_SECONDS);
}

// The regulator's gains on lean, its rate and its integral are a PID's, and share its guard against windup.
// The steer is measured from that of a steady turn, and from the way that the bike is really going.
static double lqr_torque(Assist *assist, const Machine *machine, const BikeReading *bike) {
    const BikeSpec *spec = &machine->model.spec;
    const LqrGains gains = machine_gains(machine, bike->speed);
    const double steady = GRAVITY * sim_sin(assist->lean_wanted) * spec->wheelbase /
                          (square(greater(bike->speed, 1)) * sim_cos(spec->rake_rad));
    const double steer = bike->steer + bike->slide * sim_cos(bike->lean) / sim_cos(spec->rake_rad);
    const double on_bars =
        -gains.of[STATE_STEER] * (steer - steady) - gains.of[STATE_STEER_RATE] * bike->steer_rate;
    const Pid pid = {.proportional = -gains.of[STATE_LEAN],
                     .integral = -gains.of[STATE_LEAN_SUM],
                     .derivative = -gains.of[STATE_LEAN_RATE],
                     .low = BALANCE.pid.low - on_bars,
                     .high = BALANCE.pid.high - on_bars,
                     .most_integral = BALANCE.pid.most_integral};
    return on_bars +
           pid_step(&pid, &assist->integral, lean_error(assist, bike), bike->lean_rate, TICK_SECONDS);
}

double assist_balance(Assist *assist, const Machine *machine, const BikeReading *bike) {
    if (assist->kind == ASSIST_OFF) return 0;
    return assist->kind == ASSIST_LQR ? lqr_torque(assist, machine, bike) : pid_torque(assist, bike);
}

// The angle by which the front tyre points to the left of where it is going.
static double front_slip(const BikeReading *bike) {
    return sim_atan2(bike->tyres[FRONT].aside, greater(bike->tyres[FRONT].speed, FOOT.lifted_speed));
}

// Steering balances only through a front tyre that is down and gripping. Otherwise the bars are held: the way
// that the tyre is going if it is near the ground, and straight if not.
static JointLoad work_bars(Assist *assist, const Riding *riding, const Wishes *wishes) {
    const BikeReading *bike = riding->bike;
    const double footing = assist_footing(bike->speed), slip = front_slip(bike);
    const double lifted = ramp(bike->tyres[FRONT].gap, 0.01, 0.06);
    const bool assisted = assist->kind != ASSIST_OFF;
    const double washing = assisted ? ramp(fabs(slip), BALANCE.gripping_rad, BALANCE.washing_rad) : 0;
    const double held = greater(footing, greater(lifted, washing));
    const double torque =
        assisted ? assist_balance(assist, riding->machine, bike) : -wishes->lean * BALANCE.bare_torque;
    assist->integral *= 1 - held;
    assist->steering_torque = torque * (1 - held);
    assist->unsettled = greater(assist->unsettled, washing);
    const double trailing =
        (bike->steer + slip * sim_cos(bike->lean)) * ramp(bike->tyres[FRONT].gap, 0.3, 0.1);
    return (JointLoad){.effort = assist->steering_torque,
                       .stiffness = HELD_BARS.stiffness * held,
                       .goal = lerp(trailing, wishes->lean * FOOT.steer_rad, footing),
                       .damping = HELD_BARS.damping * held};
}

// It rolls the bike to the lean wanted, and turns it at the rate that balances that lean.
static Vec3 poise_torque(const Assist *assist, const BikeReading *bike) {
    const double footing = assist_footing(bike->speed);
    const double unsettled = assist->kind == ASSIST_OFF ? 0 : assist->unsettled * (1 - footing);
    const double roll =
        POISE.roll_stiffness * (assist->lean_wanted - bike->lean) - POISE.roll_damping * bike->lean_rate;
    const double turn_rate = GRAVITY * sim_sin(bike->lean) / greater(bike->speed * sim_cos(bike->lean), 4);
    const double slide =
        assist->sliding * POISE.slide_rad * clamp(assist->lean_wanted / POISE.full_slide_lean_rad, -1, 1);
    const double yaw =
        POISE.yaw_stiffness * (slide - bike->slide) + POISE.yaw_damping * (turn_rate - bike->yaw_rate);
    return vec3_raised(
        vec3_scale(bike->ahead, (footing + unsettled) * clamp(roll, -POISE.most_roll, POISE.most_roll)),
        -unsettled * clamp(yaw, -POISE.most_yaw, POISE.most_yaw));
}

static void follow_wishes(Assist *assist, const Riding *riding, const Wishes *wishes) {
    const BikeReading *bike = riding->bike;
    const bool flying = riding->flying, front_up = bike->tyres[FRONT].gap > 0.05;
    const bool loose = assist->sliding > 0 || fabs(bike->slide) > POISE.loose_slide_rad;
    assist->unsettled = front_up || loose || !bike->tyres[REAR].down
                            ? 1
                            : greater(0, assist->unsettled - TICK_SECONDS / POISE.settling_seconds);

    const double share = front_up ? POISE.wheelie_lean_share : 1;
    const double lean =
        wishes->lean * share * assist_lean_limit(bike->speed) * (1 - assist_footing(bike->speed));
    const double rate =
        clamp((lean - assist->lean_wanted) / TICK_SECONDS, -BALANCE.lean_rate, BALANCE.lean_rate);
    assist->lean_wanted += rate * TICK_SECONDS;
    assist->lean_wanted_rate = lerp(assist->lean_wanted_rate, rate, TICK_SECONDS / BALANCE.smoothing_seconds);

    const double fore = flying && wishes->trick ? -ASSIST_STRETCH : -wishes->pull * SHIFT.fore;
    const double side = SHIFT.side * clamp(wishes->spin + wishes->roll, -1, 1) +
                        SHIFT.with_lean * assist->lean_wanted / ASSIST_STEEPEST_RAD;
    assist->shift = vec2(approach(assist->shift.x, fore, SHIFT.rate * TICK_SECONDS),
                         approach(assist->shift.y, flying ? 0 : side, SHIFT.rate / 3 * TICK_SECONDS));
}

BikeInputs assist_tick(Assist *assist, const Riding *riding, const Wishes *wishes) {
    follow_wishes(assist, riding, wishes);
    BikeInputs inputs = {.bars = work_bars(assist, riding, wishes), .rider = assist->shift};
    drive_tick(assist, riding, wishes, &inputs);
    inputs.torque = riding->flying ? aerial_torque(riding->bike, wishes) : poise_torque(assist, riding->bike);
    return inputs;
}

void assist_fields(Fields *fields, const Assist *assist) {
    fields_enter(fields, "assist", -1);
    FIELDS_ENUM(fields, "kind", &assist->kind, ASSIST_COUNT);
    fields_real(fields, "lean_wanted", &assist->lean_wanted, -1, 1);
    fields_real(fields, "lean_wanted_rate", &assist->lean_wanted_rate, -10, 10);
    fields_real(fields, "pitch_allowed", &assist->pitch_allowed, 0, 2);
    fields_real(fields, "integral", &assist->integral, -1e3, 1e3);
    fields_real(fields, "unsettled", &assist->unsettled, 0, 1);
    fields_real(fields, "sliding", &assist->sliding, 0, 1);
    fields_vec2(fields, "shift", &assist->shift, 1);
    fields_real(fields, "steering_torque", &assist->steering_torque, -1e3, 1e3);
    fields_real(fields, "throttle", &assist->throttle, 0, 1);
    fields_leave(fields);
}
