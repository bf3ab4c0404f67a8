#include "app/gamepads.h"

// An axis event is deliberate if it is this far outside the dead zone and has moved this far since the last.
constexpr double DEAD_ZONE_MARGIN = 0.04;
constexpr double MIN_AXIS_CHANGE = 0.08;

bool is_gamepad_event(const SDL_Event *event) {
    return event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERSENSORUPDATE;
}

static Gamepad *find_slot(Gamepads *gamepads, const SDL_GameController *controller) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->slots[i].controller == controller) return &gamepads->slots[i];
    return nullptr;
}

static Gamepad *find_instance(Gamepads *gamepads, SDL_JoystickID instance_id) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance_id);
    return controller ? find_slot(gamepads, controller) : nullptr;
}

static void connect_gamepad(Gamepads *gamepads, int device_index) {
    Gamepad *slot = find_slot(gamepads, nullptr);
    if (slot && !find_instance(gamepads, SDL_JoystickGetDeviceInstanceID(device_index)))
        *slot = (Gamepad){SDL_GameControllerOpen(device_index)};
}

// True if it was the active gamepad.
static bool disconnect_gamepad(Gamepads *gamepads, SDL_JoystickID instance_id) {
    Gamepad *gamepad = find_instance(gamepads, instance_id);
    if (!gamepad) return false;
    const bool was_active = gamepad->controller == gamepads->active;
    if (was_active) gamepads->active = nullptr;
    SDL_GameControllerClose(gamepad->controller);
    *gamepad = (Gamepad){};
    return was_active;
}

static bool is_deliberate_motion(Gamepad *gamepad, const SDL_ControllerAxisEvent *event) {
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX) return false;
    double *reference = &gamepad->reference_axes[event->axis];
    const double value = normalize_axis(event->value);
    const bool is_deliberate =
        fabs(value) > STICK_DEAD_ZONE + DEAD_ZONE_MARGIN && fabs(value - *reference) > MIN_AXIS_CHANGE;
    if (is_deliberate || fabs(value) < STICK_DEAD_ZONE) *reference = value;
    return is_deliberate;
}

// A button outranks a deflected stick, so that a drifting stick cannot lock the other gamepads out.
static bool can_take_over(const Controls *controls, bool by_button) {
    for (PadInput input = PAD_A; input < PAD_INPUTS; input++) {
        const bool is_stick = input >= PAD_STICK_LEFT && input <= PAD_LOOK_DOWN;
        if (controls->pad[input] > 0 && !(is_stick && by_button)) return false;
    }
    return true;
}

GamepadEventKind gamepads_handle_event(Gamepads *gamepads, const SDL_Event *event, const Controls *controls) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) connect_gamepad(gamepads, event->cdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED && disconnect_gamepad(gamepads, event->cdevice.which))
        return GAMEPAD_EVENT_DISCONNECTED;
    const bool is_axis = event->type == SDL_CONTROLLERAXISMOTION,
               is_press = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (!is_axis && !is_press && event->type != SDL_CONTROLLERBUTTONUP) return GAMEPAD_EVENT_IGNORED;
    Gamepad *gamepad = find_instance(gamepads, is_axis ? event->caxis.which : event->cbutton.which);
    if (!gamepad) return GAMEPAD_EVENT_IGNORED;
    const bool is_deliberate = is_axis ? is_deliberate_motion(gamepad, &event->caxis) : is_press;
    if (gamepad->controller == gamepads->active)
        return is_deliberate ? GAMEPAD_EVENT_DELIBERATE : GAMEPAD_EVENT_PASSIVE;
    if (!is_deliberate || !can_take_over(controls, is_press)) return GAMEPAD_EVENT_IGNORED;
    gamepads->active = gamepad->controller;
    return GAMEPAD_EVENT_ACTIVATED;
}

GamepadStyle gamepads_get_active_style(const Gamepads *gamepads) {
    switch (SDL_GameControllerGetType(gamepads->active)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return GAMEPAD_STYLE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return GAMEPAD_STYLE_NINTENDO;
    default: return GAMEPAD_STYLE_XBOX;
    }
}

void gamepads_close(Gamepads *gamepads) {
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (gamepads->slots[i].controller) SDL_GameControllerClose(gamepads->slots[i].controller);
    *gamepads = (Gamepads){};
}
