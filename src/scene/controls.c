#include "scene/controls.h"

constexpr double TRIGGER_DEAD_ZONE = 0.06;
constexpr double PRESSED = 0.5;
constexpr double AXIS_PRESS_THRESHOLD = 0.6; // at which an axis counts as an input for rebinding
constexpr double MOUSE_DETECTION_COUNTS = 4;
constexpr double MOUSE_MOTION_DECAY_SECONDS = 0.5;
constexpr int MAX_WHEEL_NOTCHES = 10; // in one event

double controls_value(const Controls *controls, int action) {
    const ActionState *state = &controls->actions[action];
    if (controls->interrupted) return 0;
    if (state->toggles) return state->latched;
    return state->tapped && state->value == 0 ? 1 : state->value;
}

bool controls_held(const Controls *controls, int action) {
    return controls_value(controls, action) >= PRESSED;
}
int controls_presses(const Controls *controls, int action) { return controls->actions[action].presses; }
bool controls_learnt(const Controls *controls, int action) { return controls->actions[action].learnt; }

double controls_axis(const Controls *controls, int negative, int positive) {
    return controls_value(controls, positive) - controls_value(controls, negative);
}

static bool is_key_active(const Controls *controls, SDL_Scancode key) {
    return controls->keys[key] && key != controls->consumed.key;
}

static double get_binding_value(const Controls *controls, const Binding *binding) {
    if (is_key_active(controls, binding->key) || is_key_active(controls, binding->other_key) ||
        (controls->mouse[binding->mouse] && binding->mouse != controls->consumed.mouse))
        return 1;
    return binding->pad == controls->consumed.pad ? 0 : controls->pad[binding->pad];
}

static void refresh_actions(Controls *controls) {
    for (int i = 0; i < controls->action_count; i++) {
        ActionState *state = &controls->actions[i];
        const double value = get_binding_value(controls, &controls->bindings[i]);
        if (value >= PRESSED && state->value < PRESSED) {
            state->presses++;
            state->latched = !state->latched;
            state->tapped = true;
            state->learnt |= controls->in_play;
        }
        state->value = value;
    }
}

static void refresh_actions_without_presses(Controls *controls) {
    for (int i = 0; i < controls->action_count; i++)
        controls->actions[i].value = get_binding_value(controls, &controls->bindings[i]);
}

// The dead zone is round, so that a stick at rest is still and one pushed along an axis stays on it.
static Vec2 take_stick(Controls *controls, int x_axis, PadInput leftwards) {
    const Vec2 raw = {controls->raw_axes[x_axis], controls->raw_axes[x_axis + 1]};
    const double length = vec2_length(raw);
    const Vec2 stick =
        vec2_scale(raw, length > STICK_DEAD_ZONE ? ramp(length, STICK_DEAD_ZONE, 0.95) / length : 0);
    const double halves[4] = {-stick.x, stick.x, -stick.y, stick.y};
    for (int i = 0; i < 4; i++) controls->pad[(int)leftwards + i] = greater(0, halves[i]);
    return stick;
}

static void apply_raw_axes(Controls *controls) {
    take_stick(controls, SDL_CONTROLLER_AXIS_LEFTX, PAD_STICK_LEFT);
    const Vec2 look = take_stick(controls, SDL_CONTROLLER_AXIS_RIGHTX, PAD_LOOK_LEFT);
    controls->look_stick = vec2(look.x * controls->sensitivity.x, look.y * controls->sensitivity.y);
    controls->pad[PAD_LEFT_TRIGGER] =
        ramp(controls->raw_axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT], TRIGGER_DEAD_ZONE, 1);
    controls->pad[PAD_RIGHT_TRIGGER] =
        ramp(controls->raw_axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], TRIGGER_DEAD_ZONE, 1);
}

static Binding source_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return (Binding){.key = event->key.repeat ? SDL_SCANCODE_UNKNOWN : event->key.keysym.scancode};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return (Binding){.mouse = event->button.button < WHEEL_UP ? event->button.button : MOUSE_NONE};
    case SDL_MOUSEWHEEL:
        return (Binding){.mouse = event->wheel.y > 0   ? WHEEL_UP
                                  : event->wheel.y < 0 ? WHEEL_DOWN
                                                       : MOUSE_NONE};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return (Binding){.pad = PAD_A + event->cbutton.button <= PAD_RIGHT
                                    ? (PadInput)(PAD_A + event->cbutton.button)
                                    : PAD_NONE};
    case SDL_CONTROLLERAXISMOTION: break;
    default: return (Binding){0};
    }
    const int axis = event->caxis.axis;
    const double value = normalize_axis(event->caxis.value);
    if (fabs(value) < AXIS_PRESS_THRESHOLD || axis >= SDL_CONTROLLER_AXIS_MAX) return (Binding){0};
    const int triggers = axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    return (Binding){.pad = (PadInput)(triggers >= 0 ? PAD_LEFT_TRIGGER + triggers
                                                     : PAD_STICK_LEFT + 2 * axis + (value > 0))};
}

static bool is_release(const SDL_Event *event) {
    return event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP ||
           event->type == SDL_CONTROLLERBUTTONUP;
}

bool controls_get_pressed_input(const Controls *controls, const SDL_Event *event, Binding *binding) {
    *binding = source_of(event);
    if (binding->pad && event->type == SDL_CONTROLLERAXISMOTION)
        return controls->raw_axes[event->caxis.axis] * copysign(1, event->caxis.value) < AXIS_PRESS_THRESHOLD;
    return !is_release(event) && (binding->key || binding->mouse || binding->pad);
}

static void handle_mouse_motion(Controls *controls, const SDL_MouseMotionEvent *event) {
    controls->look = vec2_add(
        controls->look, vec2(event->xrel * controls->sensitivity.x, event->yrel * controls->sensitivity.y));
    controls->recent_mouse_motion = vec2_add(controls->recent_mouse_motion, vec2(event->xrel, event->yrel));
    if (vec2_length(controls->recent_mouse_motion) < MOUSE_DETECTION_COUNTS) return;
    controls->device = DEVICE_MOUSE;
    controls->recent_mouse_motion = vec2(0, 0);
}

// A wheel has no release event, so each notch is a press and a release.
static void handle_wheel(Controls *controls, MouseInput direction, int notch_count) {
    for (int i = 0; i < 2 * notch_count; i++) {
        controls->mouse[direction] = i % 2 == 0;
        refresh_actions(controls);
    }
}

static void end_consumption_if_released(Controls *controls) {
    const Binding *consumed = &controls->consumed;
    if (!controls->keys[consumed->key] && !controls->mouse[consumed->mouse] &&
        controls->pad[consumed->pad] == 0)
        controls->consumed = (Binding){};
}

void controls_take(Controls *controls, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) handle_mouse_motion(controls, &event->motion);
    Binding source;
    if (controls_get_pressed_input(controls, event, &source))
        controls->device = source.pad ? DEVICE_PAD : source.mouse ? DEVICE_MOUSE : DEVICE_KEYS;
    const bool is_down = !is_release(event);
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
        controls->raw_axes[event->caxis.axis] = normalize_axis(event->caxis.value);
        apply_raw_axes(controls);
    } else if (source.mouse >= WHEEL_UP) {
        handle_wheel(controls, source.mouse,
                     abs(clamp_int(event->wheel.y, -MAX_WHEEL_NOTCHES, MAX_WHEEL_NOTCHES)));
    } else if (source.pad) {
        controls->pad[source.pad] = is_down;
    } else if (source.mouse) {
        controls->mouse[source.mouse] = is_down;
    } else if (source.key) {
        controls->keys[source.key] = is_down;
    }
    end_consumption_if_released(controls);
    refresh_actions(controls);
}

void controls_poll(Controls *controls, SDL_GameController *gamepad, double seconds) {
    if (gamepad) {
        for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
            controls->raw_axes[axis] = normalize_axis(SDL_GameControllerGetAxis(gamepad, axis));
        for (PadInput input = PAD_A; input <= PAD_RIGHT; input++)
            controls->pad[input] =
                SDL_GameControllerGetButton(gamepad, (SDL_GameControllerButton)(input - PAD_A));
        apply_raw_axes(controls);
    }
    refresh_actions(controls);
    controls->recent_mouse_motion =
        vec2_scale(controls->recent_mouse_motion, exp(-seconds / MOUSE_MOTION_DECAY_SECONDS));
    controls->consumed_seconds_left -= seconds;
    if (controls->consumed_seconds_left < 0) controls->consumed = (Binding){};
    refresh_actions_without_presses(controls);
}

void controls_end_tick(Controls *controls) {
    for (int i = 0; i < controls->action_count; i++) controls->actions[i].tapped &= controls->interrupted;
    controls->interrupted = false;
}

void controls_end_frame(Controls *controls) {
    for (int i = 0; i < controls->action_count; i++) controls->actions[i].presses = 0;
    controls->look = vec2(0, 0);
}

void controls_release(Controls *controls) {
    controls->interrupted = true;
    controls->look = vec2(0, 0);
    for (ActionState *state = controls->actions; state < controls->actions + MOST_ACTIONS; state++)
        *state = (ActionState){.toggles = state->toggles, .learnt = state->learnt};
    refresh_actions_without_presses(controls);
}

void controls_consume(Controls *controls, Binding pressed, double max_seconds) {
    if (!pressed.key && !pressed.mouse && !pressed.pad) return;
    controls->consumed = pressed;
    controls->consumed_seconds_left = max_seconds;
    end_consumption_if_released(controls);
    refresh_actions_without_presses(controls);
}

void controls_reset_keyboard_and_mouse(Controls *controls) {
    SDL_zeroa(controls->keys);
    SDL_zeroa(controls->mouse);
}

void controls_reset_gamepad(Controls *controls) {
    SDL_zeroa(controls->pad);
    SDL_zeroa(controls->raw_axes);
    controls->look_stick = vec2(0, 0);
}
