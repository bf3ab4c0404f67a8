#include "modes/skeeball/view/grip.h"

const Action SKEE_ACTIONS[GRIP_ACTIONS] = {
    [GRIP_PULL] = {"pull", "Pull back and let go", {.mouse = MOUSE_LEFT, .pad = PAD_LOOK_DOWN}},
    [GRIP_METER] = {"meter", "Power meter", {SDL_SCANCODE_SPACE, .pad = PAD_A}},
    [GRIP_CANCEL] = {"cancel",
                     "Cancel, or drag to step aside",
                     {SDL_SCANCODE_X, .mouse = MOUSE_RIGHT, .pad = PAD_B}},
    [GRIP_AIM_LEFT] = {"aim_left", "Aim left", {SDL_SCANCODE_LEFT, .pad = PAD_STICK_LEFT}},
    [GRIP_AIM_RIGHT] = {"aim_right", "Aim right", {SDL_SCANCODE_RIGHT, .pad = PAD_STICK_RIGHT}},
    [GRIP_STEP_LEFT] = {"step_left", "Step left", {SDL_SCANCODE_A, .pad = PAD_LEFT_BUMPER}},
    [GRIP_STEP_RIGHT] = {"step_right", "Step right", {SDL_SCANCODE_D, .pad = PAD_RIGHT_BUMPER}},
    [GRIP_TOPSPIN] = {"topspin", "More topspin", {SDL_SCANCODE_UP, SDL_SCANCODE_W, WHEEL_UP, PAD_Y}},
    [GRIP_BACKSPIN] = {"backspin", "More backspin", {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, WHEEL_DOWN, PAD_X}},
};

static const struct {
    double turn_per_pixel, pulling_turn_share, step_per_pixel, full_pull_pixels;
    Interval turn_rate; // a key turns faster once it has been held for a second
    double step_rate, spin_step;
    double meter_seconds; // from no power to full
    double least_power;   // a pull shorter than this is not a throw
    double stick_turn_rate;
} FEEL = {
    .turn_per_pixel = 0.02 * DEGREE,
    .pulling_turn_share = 0.45,
    .step_per_pixel = 0.001,
    .full_pull_pixels = 420,
    .turn_rate = {2 * DEGREE, 14 * DEGREE},
    .step_rate = 0.4,
    .spin_step = 0.25,
    .meter_seconds = 1.8,
    .least_power = 0.03,
    .stick_turn_rate = 6 * DEGREE,
};

void skee_grip_restart(Grip *grip, const Alley *alley) {
    const Throw middling = {.speed = lerp(alley->speed.low, alley->speed.high, 0.5)};
    *grip = (Grip){.aims = {middling, middling}};
}

static void steer_by_mouse(Grip *grip, const Controls *controls, Throw *aim) {
    const bool pulling = grip->state == GRIP_PULLING && !grip->by_stick;
    if (grip->state == GRIP_RESTING && controls_value(controls, GRIP_CANCEL) > 0)
        aim->stand += controls->look.x * FEEL.step_per_pixel;
    else
        aim->direction += controls->look.x * FEEL.turn_per_pixel * (pulling ? FEEL.pulling_turn_share : 1);
    const double back = controls->sensitivity.y < 0 ? -controls->look.y : controls->look.y;
    if (pulling) grip->power = clamp(grip->power + back / FEEL.full_pull_pixels, 0, 1);
}

void skee_grip_steer(Grip *grip, const Play *play, double seconds) {
    const Skeeball *game = play->match->state;
    const Controls *controls = play->controls;
    if (game->phase != SKEE_AIMING || !play->players[game->seat].human) return;
    Throw *aim = &grip->aims[game->seat];
    const double turn = controls_axis(controls, GRIP_AIM_LEFT, GRIP_AIM_RIGHT);
    grip->turning_seconds = turn == 0 ? 0 : grip->turning_seconds + seconds;
    aim->direction += turn * fabs(turn) * seconds *
                      lerp(FEEL.turn_rate.low, FEEL.turn_rate.high, ramp(grip->turning_seconds, 0.15, 1));
    aim->stand += controls_axis(controls, GRIP_STEP_LEFT, GRIP_STEP_RIGHT) * FEEL.step_rate * seconds;
    aim->spin += FEEL.spin_step *
                 (controls_presses(controls, GRIP_TOPSPIN) - controls_presses(controls, GRIP_BACKSPIN));
    if (grip->state == GRIP_PULLING && grip->by_stick)
        aim->direction +=
            controls->look_stick.x * fabs(controls->look_stick.x) * FEEL.stick_turn_rate * seconds;
    steer_by_mouse(grip, controls, aim);
    *aim = throw_limited(play->stage->data, *aim);
}

// The power is the deepest pull of the last moment, so that the stick's way back does not count.
static void follow_stick(Grip *grip, double pull) {
    grip->power = pull;
    for (int i = GRIP_MEMORY - 1; i > 0; i--) {
        grip->pulls[i] = grip->pulls[i - 1];
        grip->power = greater(grip->power, grip->pulls[i]);
    }
    grip->pulls[0] = pull;
}

static void begin(Grip *grip, GripState state, bool by_stick) {
    *grip = (Grip){.state = state, .aims = {grip->aims[0], grip->aims[1]}, .by_stick = by_stick};
}

static void advance(Grip *grip, const Controls *controls) {
    const double pull = controls_value(controls, GRIP_PULL);
    const bool pulled = pull > 0 || controls_held(controls, GRIP_PULL),
               pressed = controls_held(controls, GRIP_METER);
    grip->spent &= pulled || pressed;
    switch (grip->state) {
    case GRIP_RESTING:
        if (!grip->spent && (pulled || pressed))
            begin(grip, pulled ? GRIP_PULLING : GRIP_METERING,
                  controls->pad[controls->bindings[GRIP_PULL].pad] > 0);
        break;
    case GRIP_PULLING:
        if (grip->by_stick) follow_stick(grip, pull);
        if (!pulled) grip->state = GRIP_RESTING;
        break;
    case GRIP_METERING:
        grip->meter_seconds += pressed * TICK_SECONDS;
        grip->power = 1 - fabs(fmod(grip->meter_seconds / FEEL.meter_seconds, 2) - 1);
        if (!pressed) grip->state = grip->power < FEEL.least_power ? GRIP_RESTING : GRIP_TIMING;
        break;
    case GRIP_TIMING:
        if (pressed) grip->state = GRIP_RESTING;
        grip->spent = pressed;
    }
}

// The power is kept only once it has been thrown with, so that a false start loses nothing.
Command skee_grip_command(Grip *grip, const Play *play, int seat) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Controls *controls = play->controls;
    if (seat != game->seat) return (Command){0};
    const bool was_busy = grip->state != GRIP_RESTING,
               ready = game->phase == SKEE_AIMING && !game->hand.blocked;
    const bool cancelled =
        was_busy && (!ready || controls->interrupted || controls_held(controls, GRIP_CANCEL));
    if (ready && !cancelled) advance(grip, controls);
    if (cancelled) {
        grip->state = GRIP_RESTING;
        grip->spent = !controls->interrupted; // an input held through a pause starts a new swing
    }
    Throw aim = grip->aims[seat];
    if (was_busy) aim.speed = lerp(alley->speed.low, alley->speed.high, grip->power);
    Command command = hand_command(alley, aim, grip->state == GRIP_PULLING || grip->state == GRIP_TIMING);
    if (!was_busy || grip->state != GRIP_RESTING) return command;
    if (cancelled || grip->power < FEEL.least_power)
        command.buttons = BUTTON_CANCEL;
    else
        grip->aims[seat] = aim;
    return command;
}
