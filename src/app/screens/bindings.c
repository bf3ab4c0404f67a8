// Rebinding: a row for each action, and a column for each device. An input with a conflict is marked.
#include "app/screens/screens.h"

enum { PER_PAGE = 10, DEVICES = 3 };
constexpr double REBIND_TIMEOUT_SECONDS = 5;

static void rebind_action(App *app, const View *view, int index, const Binding *binding) {
    key_bindings_set(&app->settings, view, index, binding);
    preferences_dress_session(app);
}

// Pressing what is already bound unbinds it. Esc cancels, unless it is being given back to Pause.
static void listen_for_input(App *app, const View *view) {
    Choices *choices = &app->choices;
    const Binding pressed = app->input.pressed;
    const Device device = choices->rebinding_device;
    Binding binding = key_bindings_get(&app->settings, view, choices->rebinding - 1);
    const bool heard = device == DEVICE_KEYS    ? pressed.key != 0
                       : device == DEVICE_MOUSE ? pressed.mouse != 0
                                                : pressed.pad != 0;
    app->menu.input = (MenuInput){0};
    app->static_seconds = 0;
    choices->rebinding_seconds += app->frame_seconds;
    if (!heard && pressed.key != SDL_SCANCODE_ESCAPE && choices->rebinding_seconds < REBIND_TIMEOUT_SECONDS)
        return;
    if (device == DEVICE_KEYS)
        binding = (Binding){pressed.key == binding.key ? 0 : pressed.key, 0, binding.mouse, binding.pad};
    if (device == DEVICE_MOUSE) binding.mouse = pressed.mouse == binding.mouse ? MOUSE_NONE : pressed.mouse;
    if (device == DEVICE_PAD) binding.pad = pressed.pad == binding.pad ? PAD_NONE : pressed.pad;
    const bool locks_out = choices->rebinding - 1 == ACTION_PAUSE && !binding.key;
    const bool cancelled = pressed.key == SDL_SCANCODE_ESCAPE && choices->rebinding - 1 != ACTION_PAUSE;
    if (heard && !locks_out && !cancelled) rebind_action(app, view, choices->rebinding - 1, &binding);
    choices->rebinding = 0;
    input_clear(&app->input);
}

static void draw_action(App *app, Rect row, const View *view, int index, Line *warning) {
    static const Device COLUMNS[DEVICES] = {DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD};
    Canvas *canvas = &app->canvas;
    Choices *choices = &app->choices;
    const Action *action = action_at(view, index);
    canvas_text(canvas, rect_cut_left(&row, 42 * SPACE), (TextStyle){0}, tr(canvas, action->label));
    for (int i = 0; i < DEVICES; i++) {
        const Rect cell = rect_column(row, i, DEVICES, SPACE);
        const char *other = key_bindings_find_conflict(&app->settings, view, index, COLUMNS[i]);
        const Line name = controls_get_input_name(&app->input.controls,
                                                  key_bindings_get(&app->settings, view, index), COLUMNS[i]);
        const bool listening = choices->rebinding == index + 1 && choices->rebinding_device == COLUMNS[i];
        const Line label = listening
                               ? say(canvas, "Press one…")
                               : line_of("%s%s", other ? "! " : "", *name.text ? tr(canvas, name.text) : "–");
        if (menu_button(&app->menu, cell, label.text)) {
            choices->rebinding = index + 1;
            choices->rebinding_device = COLUMNS[i];
            choices->rebinding_seconds = 0;
        }
        if (!other) continue;
        canvas_outline(canvas, rect_inset(cell, 1), CORNER, 2, BAD);
        *warning = say(canvas, "“%s” and “%s” share %s", tr(canvas, action->label), tr(canvas, other),
                       tr(canvas, name.text));
    }
}

static void frame(App *app) {
    static const char *const HEADINGS[DEVICES] = {"Keyboard", "Mouse", "Gamepad"};
    Canvas *canvas = &app->canvas;
    Choices *choices = &app->choices;
    const View *view = VIEWS[choices->rebinding_mode];
    if (choices->rebinding) listen_for_input(app, view);
    Rect page = screens_sheet(app, 124 * SPACE, 82 * SPACE, tr(canvas, "Keys and buttons"));
    Rect foot = rect_cut_bottom(&page, ROW), head = screens_row(&page, ROW);
    const int mode_step = menu_stepper(&app->menu, rect_cut_left(&head, 40 * SPACE), tr(canvas, "Mode"),
                                       tr(canvas, view->title));
    rect_cut_left(&head, 2 * SPACE);
    for (int i = 0; i < DEVICES; i++)
        canvas_text(canvas, rect_column(head, i, DEVICES, SPACE),
                    (TextStyle){.color = MUTED, .align = ALIGN_CENTRE}, tr(canvas, HEADINGS[i]));
    Line warning = {0};
    int count = 0;
    for (int index = 0; index < ACTION_END; index++)
        if (action_at(view, index) && count++ / PER_PAGE == choices->page)
            draw_action(app, screens_row(&page, 4.5 * SPACE), view, index, &warning);
    canvas_text(canvas, rect_cut_bottom(&page, 4 * SPACE), (TextStyle){.color = ACCENT}, warning.text);
    screens_pager(app, rect_column(foot, 2, 3, 2 * SPACE), (count + PER_PAGE - 1) / PER_PAGE);
    if (menu_button(&app->menu, rect_column(foot, 1, 3, 2 * SPACE), tr(canvas, "Restore the defaults")))
        for (int index = 0; index < ACTION_END; index++)
            if (action_at(view, index)) rebind_action(app, view, index, NULL);
    choices->rebinding_mode = wrap_int(choices->rebinding_mode + mode_step, VIEW_COUNT);
    if (screens_back_button(app, rect_column(foot, 0, 3, 2 * SPACE))) app_go(app, &OPTIONS_SCREEN);
}

const Screen BINDINGS_SCREEN = {.frame = frame};
