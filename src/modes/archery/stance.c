#include "modes/archery/stance.h"

static const struct {
    double unsettled;      // times the stillest sway, as the draw begins
    double settle_seconds; // after the string is back
    double still_seconds;  // before the arms begin to tire
    double widest;         // times the stillest sway
    double wander_hz;
    double breath_seconds, calm_seconds, calmed; // steadying: how long, how soon, and the sway that is left
    double gasp;                                 // times the sway, once the breath is spent
} HOLD = {.unsettled = 3,
          .settle_seconds = 0.6,
          .still_seconds = 1.6,
          .widest = 12,
          .wander_hz = 0.75,
          .breath_seconds = 2,
          .calm_seconds = 0.3,
          .calmed = 0.45,
          .gasp = 1.8};

static const double LONGEST_HOLD = 1e5;

double stance_sway_size(const Stance *stance, const Bow *bow) {
    const double settled = bow->draw_seconds + HOLD.settle_seconds;
    const double settling = lerp(HOLD.unsettled, 1, smooth_ramp(stance->held, 0, settled));
    const double tiring = greater(0, stance->held - settled - HOLD.still_seconds) / bow->tire_seconds;
    const double winded = stance->breath > 0 ? 1 : HOLD.gasp;
    return bow->sway_rad * lesser(settling + tiring, HOLD.widest) * lerp(winded, HOLD.calmed, stance->calm);
}

static void hold(Stance *stance, const Bow *bow, bool steadying, uint64_t seed) {
    stance->draw = approach(stance->draw, stance->anchor, TICK_SECONDS / bow->draw_seconds);
    stance->held = lesser(stance->held + TICK_SECONDS, LONGEST_HOLD);
    steadying &= stance->breath > 0;
    if (steadying) stance->breath = greater(0, stance->breath - TICK_SECONDS / HOLD.breath_seconds);
    stance->calm = approach(stance->calm, steadying, TICK_SECONDS / HOLD.calm_seconds);
    const double phase = stance->held * HOLD.wander_hz;
    const Vec3 wander = noise_at(seed, phase, 0.41 * phase + 0.3);
    const double size = stance_sway_size(stance, bow) * smooth_ramp(stance->held, 0, 0.3);
    stance->sway = vec2_scale(vec2(wander.x, wander.y), size);
}

static void relax(Stance *stance) {
    stance->draw = stance->held = stance->calm = 0;
    stance->breath = 1;
    stance->sway = vec2(0, 0);
}

StanceChange stance_tick(Stance *stance, const Bow *bow, const Command *command, uint64_t seed) {
    stance->bearing = axis_value(command->axes[AXIS_BEARING], AIM_UNIT, -TAU, TAU);
    stance->elevation = axis_value(command->axes[AXIS_ELEVATION], AIM_UNIT, -STEEPEST_AIM, STEEPEST_AIM);
    stance->anchor = axis_value(command->axes[AXIS_ANCHOR], AIM_UNIT, LEAST_DRAW, 1);
    const bool pulling = command->buttons & BUTTON_DRAW, letting_down = command->buttons & BUTTON_LET_DOWN;
    const double drawn = stance->draw;
    stance->blocked = pulling && (stance->blocked || letting_down);
    if (pulling && !stance->blocked) {
        hold(stance, bow, command->buttons & BUTTON_STEADY, seed);
        if (drawn == 0) return STANCE_BEGAN;
        const bool arriving =
            stance->draw == stance->anchor && stance->held < drawn * bow->draw_seconds + 2 * TICK_SECONDS;
        return arriving && drawn < stance->draw ? STANCE_ANCHORED : STANCE_IDLE;
    }
    if (drawn >= LEAST_DRAW && !letting_down) return STANCE_LOOSED;
    relax(stance);
    return drawn > 0 ? STANCE_LET_DOWN : STANCE_IDLE;
}

Command stance_command(Vec2 aim, double anchor, bool drawing) {
    return (Command){.axes = {[AXIS_BEARING] = axis_from(aim.x, AIM_UNIT),
                              [AXIS_ELEVATION] = axis_from(aim.y, AIM_UNIT),
                              [AXIS_ANCHOR] = axis_from(anchor, AIM_UNIT)},
                     .buttons = drawing ? BUTTON_DRAW : 0};
}

void stance_fields(Fields *fields, const Stance *stance) {
    fields_enter(fields, "stance", -1);
    fields_real(fields, "bearing", &stance->bearing, -TAU, TAU);
    fields_real(fields, "elevation", &stance->elevation, -STEEPEST_AIM, STEEPEST_AIM);
    fields_real(fields, "anchor", &stance->anchor, LEAST_DRAW, 1);
    fields_real(fields, "draw", &stance->draw, 0, 1);
    fields_real(fields, "held", &stance->held, 0, LONGEST_HOLD);
    fields_real(fields, "breath", &stance->breath, 0, 1);
    fields_real(fields, "calm", &stance->calm, 0, 1);
    fields_vec2(fields, "sway", &stance->sway, 1);
    fields_flag(fields, "blocked", &stance->blocked);
    fields_leave(fields);
}
