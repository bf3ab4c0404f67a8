// From keys, mouse and pad to a rider's wishes.
#include "modes/moto/guide.h"
#include "modes/moto/view/view.h"

const Action MOTO_ACTIONS[MOTO_ACTION_COUNT] = {
    [ACTION_THROTTLE] = {"throttle",
                         "Throttle",
                         {SDL_SCANCODE_UP, .mouse = MOUSE_LEFT, .pad = PAD_RIGHT_TRIGGER}},
    [ACTION_BRAKE] = {"brake", "Brake", {SDL_SCANCODE_DOWN, .mouse = MOUSE_BACK, .pad = PAD_LEFT_TRIGGER}},
    [ACTION_LEFT] = {"left", "Lean left", {SDL_SCANCODE_LEFT, .pad = PAD_STICK_LEFT}},
    [ACTION_RIGHT] = {"right", "Lean right", {SDL_SCANCODE_RIGHT, .pad = PAD_STICK_RIGHT}},
    [ACTION_PULL] = {"pull",
                     "Wheelie, backflip",
                     {SDL_SCANCODE_S, .mouse = MOUSE_RIGHT, .pad = PAD_STICK_DOWN}},
    [ACTION_PUSH] = {"push", "Weight forward", {SDL_SCANCODE_W, .pad = PAD_STICK_UP}},
    [ACTION_SPIN_LEFT] = {"spin_left", "Spin left", {SDL_SCANCODE_A, .pad = PAD_LOOK_LEFT}},
    [ACTION_SPIN_RIGHT] = {"spin_right", "Spin right", {SDL_SCANCODE_D, .pad = PAD_LOOK_RIGHT}},
    [ACTION_ROLL_LEFT] = {"roll_left", "Roll left", {SDL_SCANCODE_Q, .pad = PAD_LEFT_BUMPER}},
    [ACTION_ROLL_RIGHT] = {"roll_right", "Roll right", {SDL_SCANCODE_E, .pad = PAD_RIGHT_BUMPER}},
    [ACTION_TRICK] = {"trick", "Drift, superman", {SDL_SCANCODE_SPACE, .mouse = MOUSE_FORWARD, .pad = PAD_A}},
    [ACTION_CHECKPOINT] = {"checkpoint",
                           "Back to the checkpoint",
                           {SDL_SCANCODE_RETURN, SDL_SCANCODE_BACKSPACE, WHEEL_UP, PAD_Y}},
    [ACTION_FLICK] = {"flick", "Short drift, superman", {.mouse = WHEEL_DOWN}},
};

static const struct {
    double mouse_gain, mouse_return; // per pixel; per second
    double sweep_gain, sweep_return; // the same in the air, so that only a brisk sweep starts a turn
    double turn_seconds;             // the least in which a turn can be made
    double flick_seconds, least_flick_seconds; // after the wheel's last notch
    double saddle_seconds;                     // to get back from a superman
    double pull_dead_zone;                     // so that a stick pushed sideways does not lift the front
    double least_fall_seconds;                 // so that a rider who taps the throttle still sees the crash
    double noticed_lean;                       // after which steering needs no hint
} FEEL = {.mouse_gain = 0.004,
          .mouse_return = 0.9,
          .sweep_gain = 0.006,
          .turn_seconds = 1.05,
          .sweep_return = 3,
          .flick_seconds = 0.85,
          .least_flick_seconds = 0.35,
          .saddle_seconds = 0.3,
          .pull_dead_zone = 0.35,
          .noticed_lean = 0.1,
          .least_fall_seconds = 0.4};

void moto_let_go(Handlebars *bars) {
    *bars = (Handlebars){
        .by_mouse = bars->by_mouse, .has_steered = bars->has_steered, .has_braked = bars->has_braked};
}

static double decayed(double value, double rate, double seconds) {
    return value * (1 - ease_share(rate, seconds));
}

// A mouse has no buttons left for turns in the air. A sweep makes one: a spin, or a roll while pulling back.
// Coming back from a lean is not a sweep, and nor is one that is made too late to finish.
static void follow_sweep(MotoView *view, const Controls *controls, const Rider *rider, double seconds) {
    Handlebars *bars = &view->bars;
    if (fabs(bars->sweep) < 1) {
        if (view->leap.seconds < FEEL.turn_seconds) return;
        const double outwards = controls->look.x * bars->mouse_lean > 0 ? controls->look.x : 0;
        bars->sweep =
            clamp(decayed(bars->sweep, FEEL.sweep_return, seconds) + outwards * FEEL.sweep_gain, -1, 1);
        bars->sweep_rolls = controls_held(controls, ACTION_PULL);
        return;
    }
    const Vec3 turned = rider->repertoire.turned;
    const double turns = fabs(bars->sweep_rolls ? turned.x : turned.y) / TAU;
    bars->mouse_lean = 0;
    if (turns - floor(turns) > LET_GO_TURN && turns - floor(turns) < 0.9) bars->sweep = 0;
}

// A wheel cannot be let go of, so a flick in the air ends in time to land unless it came very late. One that
// is made on the lip is meant for the air, and any other ends as the tyres leave the ground or meet it.
static void follow_flick(MotoView *view, const Controls *controls, bool flying, double seconds) {
    double *left = &view->bars.flick_seconds;
    const bool on_lip = flying && !view->bars.flying && *left > FEEL.flick_seconds - FEEL.least_flick_seconds;
    *left = flying == view->bars.flying ? greater(0, *left - seconds) : 0;
    if (!controls_presses(controls, ACTION_FLICK) && !on_lip) return;
    *left =
        flying ? clamp(view->leap.seconds - FEEL.saddle_seconds, FEEL.least_flick_seconds, FEEL.flick_seconds)
               : FEEL.flick_seconds;
}

void moto_steer(void *memory, const Play *play, double seconds) {
    MotoView *view = memory;
    Handlebars *bars = &view->bars;
    const Controls *controls = play->controls;
    const Rider *rider = followed_rider(view, play);
    if (controls_presses(controls, ACTION_THROTTLE)) {
        bars->by_mouse = controls->device == DEVICE_MOUSE;
        bars->gets_up = rider->down_ticks * TICK_SECONDS > FEEL.least_fall_seconds;
    }
    if (bars->flying != rider_is_flying(rider)) bars->sweep = 0;
    follow_flick(view, controls, rider_is_flying(rider), seconds);
    bars->flying = rider_is_flying(rider);

    const double pushed = controls_axis(controls, ACTION_LEFT, ACTION_RIGHT);
    bars->key_lean = controls->device == DEVICE_PAD
                         ? pushed * sqrt(fabs(pushed))
                         : guide_key_lean(bars->key_lean, pushed, view->bike.speed, seconds);
    bars->mouse_lean =
        clamp(decayed(bars->mouse_lean, FEEL.mouse_return, seconds) + controls->look.x * FEEL.mouse_gain, -1,
              1) *
        bars->by_mouse;
    if (bars->by_mouse && bars->flying) follow_sweep(view, controls, rider, seconds);
    bars->lean = clamp(bars->key_lean + bars->mouse_lean, -1, 1);
    bars->has_steered |= fabs(bars->lean) > FEEL.noticed_lean;
}

// There is no wheelie without the throttle, so the button that pulls back is the brake when it is held alone.
static void add_mouse_wishes(Wishes *wishes, const Handlebars *bars) {
    if (fabs(bars->sweep) == 1) {
        *(bars->sweep_rolls ? &wishes->roll : &wishes->spin) = bars->sweep;
        wishes->pull = 0;
    } else if (!bars->flying && wishes->throttle == 0 && wishes->pull > 0) {
        wishes->brake = wishes->pull;
        wishes->pull = 0;
    }
}

Command moto_give_command(void *memory, const Play *play, int seat) {
    MotoView *view = memory;
    Handlebars *bars = &view->bars;
    const Controls *controls = play->controls;
    if (seat != view->seat) return (Command){0};
    const double pull = controls_axis(controls, ACTION_PUSH, ACTION_PULL);
    Wishes wishes = {.throttle = controls_value(controls, ACTION_THROTTLE),
                     .brake = controls_value(controls, ACTION_BRAKE),
                     .lean = bars->lean,
                     .pull = copysign(ramp(fabs(pull), FEEL.pull_dead_zone, 0.95), pull),
                     .spin = controls_axis(controls, ACTION_SPIN_LEFT, ACTION_SPIN_RIGHT),
                     .roll = controls_axis(controls, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT),
                     .trick = controls_held(controls, ACTION_TRICK) || bars->flick_seconds > 0};
    if (bars->by_mouse) add_mouse_wishes(&wishes, bars);
    bars->has_braked |= wishes.brake > 0;
    const Rider *rider = followed_rider(view, play);
    const BikeReading bike = rider_read(rider, course_of(play));
    const Guidance guidance = guide_wishes(wishes, course_of(play), rider, &bike);
    bars->scraping = guidance.scraping;
    return moto_command(&guidance.wishes,
                        controls_held(controls, ACTION_CHECKPOINT) || (bars->gets_up && rider->mishap));
}
