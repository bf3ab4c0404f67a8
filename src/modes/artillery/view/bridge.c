#include "modes/artillery/view/bridge.h"

#include <stdlib.h>

#include "modes/artillery/view/din.h"

const Action BRIDGE_ACTIONS[ACTION_COUNT] = {
    [ACTION_AHEAD] = {"ahead", "Throttle ahead", .binding = {SDL_SCANCODE_W, .pad = PAD_STICK_UP}},
    [ACTION_ASTERN] = {"astern", "Throttle astern", .binding = {SDL_SCANCODE_S, .pad = PAD_STICK_DOWN}},
    [ACTION_PORT] = {"port", "Rudder left", .binding = {SDL_SCANCODE_A, .pad = PAD_STICK_LEFT}},
    [ACTION_STARBOARD] = {"starboard", "Rudder right", .binding = {SDL_SCANCODE_D, .pad = PAD_STICK_RIGHT}},
    [ACTION_SAIL] = {"sail", "Sail where you look",
                     .binding = {SDL_SCANCODE_V, .mouse = MOUSE_RIGHT, .pad = PAD_A}},
    [ACTION_LOOK_LEFT] = {"look_left", "Aim left", .binding = {.key = SDL_SCANCODE_LEFT}},
    [ACTION_LOOK_RIGHT] = {"look_right", "Aim right", .binding = {.key = SDL_SCANCODE_RIGHT}},
    [ACTION_LOOK_UP] = {"look_up", "Aim up", .binding = {.key = SDL_SCANCODE_UP}},
    [ACTION_LOOK_DOWN] = {"look_down", "Aim down", .binding = {.key = SDL_SCANCODE_DOWN}},
    [ACTION_SALVO] = {"salvo", "Fire a salvo",
                      .binding = {SDL_SCANCODE_SPACE, .mouse = MOUSE_LEFT, .pad = PAD_RIGHT_TRIGGER}},
    [ACTION_SINGLE] = {"single", "Fire one turret", .binding = {SDL_SCANCODE_C, .pad = PAD_RIGHT_BUMPER}},
    [ACTION_ZOOM] = {"zoom",
                     "Binoculars",
                     {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT, MOUSE_NONE, PAD_LEFT_TRIGGER},
                     true},
    [ACTION_ARC] = {"arc", "Low or high arc", .binding = {SDL_SCANCODE_Q, .pad = PAD_Y}},
    [ACTION_CLOSER] = {"closer", "Look closer", .binding = {.mouse = WHEEL_UP}},
    [ACTION_WIDER] = {"wider", "Look from higher", .binding = {.mouse = WHEEL_DOWN}},
    [ACTION_HEAVIER] = {"heavier", "Heavier shells",
                        .binding = {SDL_SCANCODE_X, .mouse = MOUSE_FORWARD, .pad = PAD_RIGHT}},
    [ACTION_LIGHTER] = {"lighter", "Lighter shells",
                        .binding = {SDL_SCANCODE_Z, .mouse = MOUSE_BACK, .pad = PAD_LEFT}},
    [ACTION_SHELL_CAMERA] = {"shell_camera", "Shell camera",
                             .binding = {SDL_SCANCODE_E, .pad = PAD_LEFT_BUMPER}},
    [ACTION_LOCK] = {"lock", "Target lock on or off", .binding = {SDL_SCANCODE_T, .pad = PAD_RIGHT_CLICK}},
    [ACTION_NEXT] = {"next_target", "Swing to the next foe", .binding = {SDL_SCANCODE_G, .pad = PAD_X}},
};

static const struct {
    double per_pixel, per_second;  // fields of view
    double key_start, key_seconds; // held keys gather speed from this share, over this long
    double notch, notch_seconds, power_notch;
    double wheel_seconds; // so that one flick of the wheel is one step
    int press_ticks;
} FEEL = {.per_pixel = 0.0023,
          .per_second = 2.2,
          .key_start = 0.09,
          .key_seconds = 0.7,
          .notch = 0.5,
          .notch_seconds = 0.17,
          .power_notch = 0.5,
          .wheel_seconds = 0.35,
          .press_ticks = 60};

void bridge_restart(Bridge *bridge, const Play *play, int seat) {
    *bridge = (Bridge){.sight = sight_start(play, seat), .power = USUAL_POWER, .learnt = bridge->learnt};
}

static void look_about(Bridge *bridge, const Controls *controls, double seconds) {
    const Vec2 keys = {controls_axis(controls, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT),
                       controls_axis(controls, ACTION_LOOK_UP, ACTION_LOOK_DOWN)};
    bridge->key_seconds = vec2_length(keys) > 0 ? bridge->key_seconds + seconds : 0;
    const Vec2 stick = vec2_scale(controls->look_stick, lesser(vec2_length(controls->look_stick), 1));
    const Vec2 held = vec2_moved(
        stick, keys, lerp(FEEL.key_start, 1, square(ramp(bridge->key_seconds, 0, FEEL.key_seconds))));
    const Vec2 turn = vec2_moved(vec2_scale(controls->look, FEEL.per_pixel), held, FEEL.per_second * seconds);
    bridge->sight.turn = turn;
    bridge->learnt.turned += vec2_length(turn);
}

// The lever stays where it is put: a notch for a press, and on by notches while held.
static void work_telegraph(Bridge *bridge, const Play *play, int wheeled, double seconds) {
    const double held = round(controls_axis(play->controls, ACTION_ASTERN, ACTION_AHEAD));
    double notches = wheeled + controls_presses(play->controls, ACTION_AHEAD) -
                     controls_presses(play->controls, ACTION_ASTERN);
    bridge->lever_seconds = held != 0 && notches == 0 ? bridge->lever_seconds + seconds : 0;
    if (bridge->lever_seconds >= FEEL.notch_seconds) {
        bridge->lever_seconds = 0;
        notches = held;
    }
    const double throttle = controls_presses(play->controls, ACTION_SAIL)
                                ? 1
                                : clamp(bridge->throttle + FEEL.notch * notches, -1, 1);
    if (throttle != bridge->throttle)
        audio_play(play->audio, &DIN_TELEGRAPH, (Manner){.pitch = 1 + 0.12 * throttle});
    bridge->throttle = throttle;
}

static void work_guns(Bridge *bridge, const Play *play, int wheeled) {
    const Controls *controls = play->controls;
    const int heavier =
        wheeled + controls_presses(controls, ACTION_HEAVIER) - controls_presses(controls, ACTION_LIGHTER);
    const int arc = controls_presses(controls, ACTION_ARC), lock = controls_presses(controls, ACTION_LOCK);
    if (heavier)
        bridge->power = clamp(FEEL.power_notch * (round(bridge->power / FEEL.power_notch) + heavier),
                              LEAST_POWER, MOST_POWER);
    bridge->sight.high_arc ^= arc % 2;
    bridge->sight.lock_off ^= lock % 2;
    const int next = controls_presses(controls, ACTION_NEXT);
    bridge->sight.seeks |= next > 0;
    if (heavier || arc || lock || next)
        audio_play(play->audio, &DIN_CLICK, (Manner){.pitch = 1.4 - 0.2 * bridge->power});
    if (controls_presses(controls, ACTION_SALVO)) bridge->salvo_ticks = FEEL.press_ticks;
    if (controls_presses(controls, ACTION_SINGLE)) bridge->single_ticks = FEEL.press_ticks;
}

// While the button is down the guns keep their mark, and looking about sets the course. It is held until the
// rudder takes it back.
static void work_helm(Bridge *bridge, const Controls *controls) {
    bridge->rudder = controls_axis(controls, ACTION_PORT, ACTION_STARBOARD);
    bridge->learnt.actions[ACTION_PORT] |= bridge->rudder != 0;
    if (bridge->sight.glancing) {
        bridge->course = bridge->sight.bearing + bridge->sight.glance_rad;
        bridge->on_course = true;
    }
    if (bridge->rudder != 0 || bridge->throttle <= 0) bridge->on_course = false;
}

// The wheel climbs a ladder of three views: the high arc's, the usual one, and the binoculars.
static void climb_views(Bridge *bridge, const Play *play, int closer, double seconds) {
    bridge->wheel_seconds = approach(bridge->wheel_seconds, 0, seconds);
    if (controls_presses(play->controls, ACTION_ZOOM) || controls_presses(play->controls, ACTION_ARC))
        bridge->wheeled_in = false;
    if (!closer || bridge->wheel_seconds > 0) return;
    const int rung = bridge->wheeled_in - bridge->sight.high_arc + clamp_int(closer, -1, 1);
    if (abs(rung) > 1) return;
    bridge->wheeled_in = rung > 0;
    bridge->sight.high_arc = rung < 0;
    bridge->wheel_seconds = FEEL.wheel_seconds;
    audio_play(play->audio, &DIN_CLICK, (Manner){.pitch = 1 + 0.2 * rung});
}

// So that a mouse alone reaches everything, the wheel sets the throttle while the helm's button is down, and
// the firepower while the guns' is.
void bridge_steer(Bridge *bridge, const Play *play, double seconds) {
    const Controls *controls = play->controls;
    const int wheeled = controls_presses(controls, ACTION_CLOSER) - controls_presses(controls, ACTION_WIDER);
    const bool at_helm = controls_held(controls, ACTION_SAIL),
               at_guns = !at_helm && controls_held(controls, ACTION_SALVO);
    bridge->learnt.actions[ACTION_ASTERN] |= at_helm && wheeled;
    bridge->learnt.actions[ACTION_HEAVIER] |= at_guns && wheeled;
    bridge->riding_shell = controls_held(controls, ACTION_SHELL_CAMERA);
    climb_views(bridge, play, at_helm || at_guns ? 0 : wheeled, seconds);
    bridge->sight.zoomed = !at_helm && (bridge->wheeled_in || controls_held(controls, ACTION_ZOOM));
    bridge->sight.glancing = at_helm;
    look_about(bridge, controls, seconds);
    work_telegraph(bridge, play, at_helm ? wheeled : 0, seconds);
    work_helm(bridge, controls);
    work_guns(bridge, play, at_guns ? wheeled : 0);
}

// A new lock is heard, and so is a press that finds the guns empty.
void bridge_update(Bridge *bridge, const Play *play, int seat, double seconds) {
    const Vessel *own = &play_battle(play)->vessels[seat];
    const int before = bridge->sight.target;
    sight_update(&bridge->sight, play, seat, seconds);
    if (bridge->sight.target != before && bridge->sight.target != NO_VESSEL)
        audio_play(play->audio, &DIN_LOCK, (Manner){0});
    bool loaded = own->ticks_since_shot * TICK_SECONDS <= seconds;
    for (int i = 0; i < vessel_design(own)->turret_count; i++)
        loaded |= own->turrets[i].reload_seconds == 0 && own->energy >= bridge->power;
    if (!loaded && controls_presses(play->controls, ACTION_SALVO))
        audio_play(play->audio, &DIN_CLICK, (Manner){.pitch = 0.5});
}

// A press waits a moment for guns that are nearly ready. The radar dwells on a lone foe, and else sweeps.
Command bridge_command(Bridge *bridge, const Play *play, int seat) {
    const Battle *battle = play_battle(play);
    if (battle->vessels[seat].ticks_since_shot == 0) bridge->single_ticks = 0;
    Orders orders = {{bridge->throttle, bridge->rudder},
                     bridge->sight.aim,
                     bridge->power,
                     radar_swing(&bridge->radar, battle, seat,
                                 radar_has_lost_track(battle, seat) ? NO_VESSEL : bridge->sight.target)};
    if (bridge->on_course)
        orders.helm = hull_steer(&battle->vessels[seat].hull, bridge->throttle, bridge->course);
    if (bridge->salvo_ticks > 0 || controls_held(play->controls, ACTION_SALVO))
        orders.buttons |= BUTTON_SALVO;
    if (bridge->single_ticks > 0 || controls_held(play->controls, ACTION_SINGLE))
        orders.buttons |= BUTTON_SINGLE;
    if (bridge->sight.high_arc) orders.buttons |= BUTTON_HIGH_ARC;
    if (play->preview == PREVIEW_FULL) orders.buttons |= BUTTON_CORRECT_WIND;
    bridge->salvo_ticks = greater_int(bridge->salvo_ticks - 1, 0);
    bridge->single_ticks = greater_int(bridge->single_ticks - 1, 0);
    return orders_command(&orders);
}
