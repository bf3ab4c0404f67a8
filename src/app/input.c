#include "app/input.h"

const Action COMMON_ACTIONS[] = {
    {"pause", "Pause", {SDL_SCANCODE_ESCAPE, .mouse = MOUSE_MIDDLE, .pad = PAD_START}},
    {"retry", "Retry", {SDL_SCANCODE_R, .pad = PAD_BACK}},
    {"hurry", "Skip a wait", {SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB, MOUSE_LEFT, PAD_A}},
    {"preview", "Change the preview", {SDL_SCANCODE_P}},
    {"panel", "Practice panel", {SDL_SCANCODE_F, .pad = PAD_UP}},
};

constexpr double FIRST_REPEAT_SECONDS = 0.4;
constexpr double NEXT_REPEAT_SECONDS = 0.11;

// A menu direction starts above the first stick deflection, and lasts until it falls below the second.
constexpr double STICK_ENGAGE_THRESHOLD = 0.6;
constexpr double STICK_RELEASE_THRESHOLD = 0.35;

// A key that is still down when the focus returns arrives as a new press, which must not operate a menu.
constexpr double REFOCUS_SECONDS = 0.25;

constexpr double EDGE_MARGIN = 8 * SPACE;
constexpr double EDGE_COUNTS_PER_SECOND = 600;

static const struct {
    SDL_Scancode arrow_key, letter_key;
    PadInput button, stick;
    int across, down;
} MENU_DIRECTIONS[] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A, PAD_LEFT, PAD_STICK_LEFT, -1, 0},
                       {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, PAD_RIGHT, PAD_STICK_RIGHT, 1, 0},
                       {SDL_SCANCODE_UP, SDL_SCANCODE_W, PAD_UP, PAD_STICK_UP, 0, -1},
                       {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, PAD_DOWN, PAD_STICK_DOWN, 0, 1}};

// What one input, a binding with one member set, does in a menu.
static MenuInput get_menu_effect(Binding input) {
    MenuInput effect = {.accept = input.key == SDL_SCANCODE_RETURN || input.key == SDL_SCANCODE_KP_ENTER ||
                                  input.key == SDL_SCANCODE_SPACE || input.pad == PAD_A,
                        .back = input.key == SDL_SCANCODE_ESCAPE || input.key == SDL_SCANCODE_BACKSPACE ||
                                input.mouse == MOUSE_RIGHT || input.pad == PAD_B,
                        .click = input.mouse == MOUSE_LEFT,
                        .wheel = (input.mouse == WHEEL_UP) - (input.mouse == WHEEL_DOWN)};
    for (int i = 0; i < COUNT(MENU_DIRECTIONS); i++) {
        if (input.key != MENU_DIRECTIONS[i].arrow_key && input.key != MENU_DIRECTIONS[i].letter_key &&
            input.pad != MENU_DIRECTIONS[i].button && input.pad != MENU_DIRECTIONS[i].stick)
            continue;
        effect.across = MENU_DIRECTIONS[i].across;
        effect.down = MENU_DIRECTIONS[i].down;
    }
    return effect;
}

static bool has_menu_effect(MenuInput effect, bool includes_back) {
    return effect.across || effect.down || effect.accept || effect.click || effect.wheel ||
           (includes_back && effect.back);
}

bool input_is_menu_binding(Binding binding, Device device, bool includes_back) {
    if (device == DEVICE_KEYS)
        return has_menu_effect(get_menu_effect((Binding){binding.key}), includes_back) ||
               has_menu_effect(get_menu_effect((Binding){binding.other_key}), includes_back);
    const Binding input =
        device == DEVICE_PAD ? (Binding){.pad = binding.pad} : (Binding){.mouse = binding.mouse};
    return has_menu_effect(get_menu_effect(input), includes_back);
}

bool input_is_shortcut_pressed(const Input *input, int action) {
    const Controls *controls = &input->controls;
    return controls_presses(controls, action) && !has_menu_effect(input->menu, true) &&
           !(controls->device == DEVICE_PAD &&
             input_is_menu_binding(controls->bindings[action], DEVICE_PAD, true));
}

// A gamepad's directions are left to steer_menu_by_pad.
static void add_menu_press(MenuInput *menu, Binding input, bool is_repeat) {
    const MenuInput effect = get_menu_effect(input);
    if (effect.across && !input.pad) menu->across = effect.across;
    if (effect.down && !input.pad) menu->down = effect.down;
    if (effect.wheel) menu->wheel = effect.wheel;
    menu->accept |= effect.accept && !is_repeat;
    menu->back |= effect.back && !is_repeat;
    menu->click |= effect.click;
}

// True if an action that is in effect on this screen is bound to `key`.
static bool is_key_bound(const Controls *controls, SDL_Scancode key) {
    for (int i = controls->in_play ? 0 : ACTION_PAUSE; i < controls->action_count; i++)
        if (controls->bindings[i].key == key || controls->bindings[i].other_key == key) return true;
    return false;
}

static void handle_window_event(Input *input, const SDL_WindowEvent *event) {
    input->window_changed = true;
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED && input->has_lost_focus)
        input->refocus_seconds = REFOCUS_SECONDS;
    if (event->event == SDL_WINDOWEVENT_LEAVE) input->is_pointer_inside = false;
    if (event->event != SDL_WINDOWEVENT_FOCUS_LOST && event->event != SDL_WINDOWEVENT_MINIMIZED) return;
    input->interrupted = input->has_lost_focus = true;
    controls_reset_keyboard_and_mouse(&input->controls);
}

// True if the event is to go on to the controls.
static bool handle_gamepad_event(Input *input, const SDL_Event *event) {
    Controls *controls = &input->controls;
    const GamepadEventKind kind = gamepads_handle_event(&input->gamepads, event, controls);
    if (kind == GAMEPAD_EVENT_DISCONNECTED) input->interrupted |= controls->device == DEVICE_PAD;
    if (kind == GAMEPAD_EVENT_DISCONNECTED || kind == GAMEPAD_EVENT_ACTIVATED)
        controls_reset_gamepad(controls);
    if (kind == GAMEPAD_EVENT_ACTIVATED)
        controls->gamepad_style = gamepads_get_active_style(&input->gamepads);
    if (kind == GAMEPAD_EVENT_ACTIVATED || kind == GAMEPAD_EVENT_DELIBERATE) {
        controls->device = DEVICE_PAD;
        input->has_activity = true;
    }
    return kind != GAMEPAD_EVENT_IGNORED && kind != GAMEPAD_EVENT_DISCONNECTED;
}

// True if the event is to go on to the controls. Alt+Enter does not.
static bool handle_key_down(Input *input, const SDL_KeyboardEvent *event) {
    const SDL_Scancode key = event->keysym.scancode;
    const bool is_alt_enter =
        (event->keysym.mod & KMOD_ALT) && (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER);
    input->has_activity = true;
    if (!event->repeat)
        input->toggle_fullscreen |=
            is_alt_enter || (key == FULLSCREEN_KEY && !is_key_bound(&input->controls, key));
    else if (!is_alt_enter)
        add_menu_press(&input->menu, (Binding){key}, true);
    return !is_alt_enter;
}

static void handle_event(Input *input, const SDL_Event *event, double units_per_point) {
    MenuInput *menu = &input->menu;
    if (is_gamepad_event(event) && !handle_gamepad_event(input, event)) return;
    if (event->type == SDL_KEYDOWN && !handle_key_down(input, &event->key)) return;
    if (event->type == SDL_QUIT) input->quit = true;
    if (event->type == SDL_WINDOWEVENT) handle_window_event(input, &event->window);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        menu->pointer = vec2_scale(vec2(event->button.x, event->button.y), units_per_point);
    if (event->type == SDL_MOUSEMOTION) {
        menu->pointer = vec2_scale(vec2(event->motion.x, event->motion.y), units_per_point);
        menu->pointer_moved |= event->motion.xrel || event->motion.yrel;
        input->has_activity |= menu->pointer_moved;
        input->is_pointer_inside = true;
    }
    Binding pressed;
    if (controls_get_pressed_input(&input->controls, event, &pressed)) {
        input->pressed = pressed;
        input->has_activity = true;
        add_menu_press(menu, pressed, pressed.key && input->refocus_seconds > 0);
    }
    controls_take(&input->controls, event);
}

static bool is_direction_held(const Input *input, int index) {
    const double *pad = input->controls.pad;
    const PadInput button = MENU_DIRECTIONS[index].button;
    const double threshold =
        input->stick_way == (int)button ? STICK_RELEASE_THRESHOLD : STICK_ENGAGE_THRESHOLD;
    return input->pressed.pad == button || pad[button] > 0 || pad[MENU_DIRECTIONS[index].stick] >= threshold;
}

// A pad has no key repeat of its own. The direction already held wins, so that a diagonal does not alternate.
static void steer_menu_by_pad(Input *input, double seconds) {
    int held_index = -1;
    for (int i = 0; i < COUNT(MENU_DIRECTIONS); i++)
        if (is_direction_held(input, i) &&
            (held_index < 0 || input->stick_way == (int)MENU_DIRECTIONS[i].button))
            held_index = i;
    const int held = held_index < 0 ? PAD_NONE : (int)MENU_DIRECTIONS[held_index].button;
    const bool is_new = held != input->stick_way;
    input->stick_way = held;
    input->repeat_seconds -= seconds;
    if (held_index < 0 || (!is_new && input->repeat_seconds > 0)) return;
    input->repeat_seconds = is_new ? FIRST_REPEAT_SECONDS : NEXT_REPEAT_SECONDS;
    input->menu.across = MENU_DIRECTIONS[held_index].across;
    input->menu.down = MENU_DIRECTIONS[held_index].down;
    input->has_activity = true;
}

static void forget_frame(Input *input) {
    input->menu = (MenuInput){.pointer = input->menu.pointer};
    input->pressed = (Binding){0};
    input->interrupted = input->toggle_fullscreen = false;
    controls_end_frame(&input->controls);
}

void input_poll(Input *input, double units_per_point, double seconds) {
    forget_frame(input);
    input->has_activity = input->window_changed = false;
    input->refocus_seconds -= lesser(seconds, input->refocus_seconds);
    for (SDL_Event event; SDL_PollEvent(&event);) handle_event(input, &event, units_per_point);
    controls_poll(&input->controls, input->gamepads.active, seconds);
    input->controls.pointer = input->menu.pointer;
    steer_menu_by_pad(input, seconds);
    if (input->interrupted) controls_release(&input->controls);
}

// From -1 at the low edge of `size` to 1 at the high one, and 0 between the margins.
static double get_edge_depth(double position, double size) {
    return ramp(position, size - EDGE_MARGIN, size) - ramp(position, EDGE_MARGIN, 0);
}

void input_add_edge_motion(Input *input, Vec2 canvas_size, double seconds) {
    Controls *controls = &input->controls;
    if (!input->is_pointer_inside || controls->device != DEVICE_MOUSE) return;
    const Vec2 depth = {get_edge_depth(controls->pointer.x, canvas_size.x) * controls->sensitivity.x,
                        get_edge_depth(controls->pointer.y, canvas_size.y) * controls->sensitivity.y};
    controls->look = vec2_moved(controls->look, depth, EDGE_COUNTS_PER_SECOND * seconds);
}

void input_bind_for(Input *input, int mode) {
    input->controls.action_count = ACTION_END;
    for (int i = 0; i < ACTION_PAUSE; i++) {
        input->learnt[input->bound_mode][i] = input->controls.actions[i].learnt;
        input->controls.actions[i].learnt = input->learnt[mode][i];
    }
    input->bound_mode = mode;
}

void input_clear(Input *input) {
    controls_consume(&input->controls, input->pressed, INFINITY);
    forget_frame(input);
    controls_release(&input->controls);
    input->repeat_seconds = FIRST_REPEAT_SECONDS;
}
