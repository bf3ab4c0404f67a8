#include "modes/skeeball/hand.h"

enum { MOST_SWING_TICKS = 1000 * BEAT_TICKS };

static const struct {
    double arm_rad, speed_share; // the slip at the worst moment of the swing
    double follow_seconds;       // for which a swerve carries on into the ball
    double fastest_swerve;
    double swerve_memory_seconds, swerve_fade; // it dies away in proportion, and by this much a second
} SLIPS = {.arm_rad = 2.6 * DEGREE,
           .speed_share = 0.09,
           .follow_seconds = 0.1,
           .fastest_swerve = 30 * DEGREE,
           .swerve_memory_seconds = 0.08,
           .swerve_fade = 8 * DEGREE};

double throw_power(const Alley *alley, Throw throw) {
    return ramp(throw.speed, alley->speed.low, alley->speed.high);
}

Command hand_command(const Alley *alley, Throw aim, bool swinging) {
    return (Command){.axes = {[AXIS_STAND] = axis_from(aim.stand, THROW_UNIT),
                              [AXIS_DIRECTION] = axis_from(aim.direction, THROW_UNIT),
                              [AXIS_POWER] = axis_from(throw_power(alley, aim), THROW_UNIT),
                              [AXIS_SPIN] = axis_from(aim.spin, THROW_UNIT)},
                     .buttons = swinging ? BUTTON_SWING : 0};
}

static Throw aim_of(const Alley *alley, const Command *command) {
    const int32_t *axes = command->axes;
    const double speed = lerp(alley->speed.low, alley->speed.high, axes[AXIS_POWER] * THROW_UNIT);
    return throw_limited(alley, (Throw){axes[AXIS_STAND] * THROW_UNIT, axes[AXIS_DIRECTION] * THROW_UNIT,
                                        speed, axes[AXIS_SPIN] * THROW_UNIT});
}

Throw hand_quantize_throw(const Alley *alley, Throw aim) {
    const Command command = hand_command(alley, aim, false);
    return aim_of(alley, &command);
}

static void follow_aim(Hand *hand, Throw aim) {
    const double turning = (aim.direction - hand->aim.direction) / TICK_SECONDS;
    const double swerve = lerp(hand->swerve, turning, TICK_SECONDS / SLIPS.swerve_memory_seconds);
    hand->swerve = clamp(approach(swerve, 0, SLIPS.swerve_fade * TICK_SECONDS), -SLIPS.fastest_swerve,
                         SLIPS.fastest_swerve);
    hand->aim = aim;
}

HandChange hand_tick(Hand *hand, const Alley *alley, const Command *command) {
    const bool pressed = command->buttons & BUTTON_SWING, cancelled = command->buttons & BUTTON_CANCEL;
    const bool swinging = hand->swing_ticks > 0;
    follow_aim(hand, aim_of(alley, command));
    hand->blocked = pressed && (hand->blocked || cancelled);
    if (pressed && !hand->blocked) {
        hand->swing_ticks = hand->swing_ticks % MOST_SWING_TICKS + 1;
        return swinging ? HAND_IDLE : HAND_BEGAN;
    }
    if (!cancelled && hand->swing_ticks >= SHORTEST_SWING_TICKS) return HAND_RELEASED;
    hand->swing_ticks = 0;
    return swinging ? HAND_CANCELLED : HAND_IDLE;
}

double hand_lateness(const Hand *hand) { return 2.0 * (hand->swing_ticks % BEAT_TICKS) / BEAT_TICKS - 1; }

double hand_arm(double swing_ticks) { return sim_sin(PI * (swing_ticks / BEAT_TICKS - 0.5)); }

// The ball goes to the arm's side; early is soft and late is hard.
Slip hand_slip(const Hand *hand) {
    return (Slip){SLIPS.arm_rad * hand_arm(hand->swing_ticks) + SLIPS.follow_seconds * hand->swerve,
                  SLIPS.speed_share * hand_lateness(hand)};
}

Throw throw_slipped(const Alley *alley, Throw aim, Slip slip) {
    aim = throw_limited(alley, aim);
    aim.direction = clamp(aim.direction + slip.direction, -WIDEST_DIRECTION, WIDEST_DIRECTION);
    aim.speed *= 1 + slip.speed;
    return aim;
}

void throw_fields(Fields *fields, const char *name, const Throw *throw) {
    fields_enter(fields, name, -1);
    fields_real(fields, "stand", &throw->stand, -2, 2);
    fields_real(fields, "direction", &throw->direction, -WIDEST_DIRECTION, WIDEST_DIRECTION);
    fields_real(fields, "speed", &throw->speed, 0, FASTEST_THROW * (1 + SLIPS.speed_share));
    fields_real(fields, "spin", &throw->spin, -1, 1);
    fields_leave(fields);
}

void hand_fields(Fields *fields, const Hand *hand) {
    fields_enter(fields, "hand", -1);
    throw_fields(fields, "aim", &hand->aim);
    fields_int(fields, "swing_ticks", &hand->swing_ticks, 0, MOST_SWING_TICKS);
    fields_real(fields, "swerve", &hand->swerve, -SLIPS.fastest_swerve, SLIPS.fastest_swerve);
    fields_flag(fields, "blocked", &hand->blocked);
    fields_leave(fields);
}
