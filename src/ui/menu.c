#include "ui/menu.h"

#include <string.h>

void menu_begin(Menu *menu, Canvas *canvas, MenuInput input, double seconds) {
    menu->canvas = canvas;
    menu->input = input;
    menu->seconds = seconds;
    menu->cue = CUE_NONE;
    menu->count = 0;
    if (menu->page_turned) menu->focus = -1;
}

void menu_reset(Menu *menu, int focus) {
    *menu = (Menu){.canvas = menu->canvas, .focus = focus, .cue = menu->cue};
}

static double gap(double start, double length, double other_start, double other_length) {
    return greater(0, greater(other_start - start - length, start - other_start - other_length));
}

// The nearest widget that way, where being out of line counts for more than being far.
static int neighbour(const Menu *menu, Vec2 way) {
    const Rect from = menu->boxes[menu->focus];
    int nearest = menu->focus;
    double least = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        const Rect to = menu->boxes[i];
        const Vec2 offset = vec2_sub(rect_centre(to), rect_centre(from));
        const Vec2 apart = {gap(from.x, from.width, to.x, to.width),
                            gap(from.y, from.height, to.y, to.height)};
        const double ahead = way.x != 0 ? apart.x : apart.y, aside = way.x != 0 ? apart.y : apart.x;
        const double cost = ahead + 3 * aside + 0.01 * vec2_length(offset);
        if (vec2_dot(offset, way) <= 0 || ahead == 0 || cost >= least) continue;
        least = cost;
        nearest = i;
    }
    return nearest;
}

static void focus_on(Menu *menu, int widget) {
    if (widget != menu->focus && menu->cue == CUE_NONE) menu->cue = CUE_MOVE;
    menu->focus = widget;
}

void menu_end(Menu *menu) {
    if (!menu->count) return;
    if (menu->focus < 0) menu->page_turned = false; // the pager has gone
    menu->focus = clamp_int(menu->focus, 0, menu->count - 1);
    const MenuInput *input = &menu->input;
    if ((input->across && !menu->steps[menu->focus]) || input->down)
        focus_on(menu, neighbour(menu, input->down ? vec2(0, input->down) : vec2(input->across, 0)));
}

Attention menu_item(Menu *menu, Rect box) {
    if (menu->count == MOST_WIDGETS) return (Attention){0};
    const int widget = menu->count++;
    MenuInput *input = &menu->input;
    const bool pointed = rect_holds(box, input->pointer);
    menu->boxes[widget] = box;
    menu->steps[widget] = false;
    if (pointed && (input->pointer_moved || input->click)) focus_on(menu, widget);
    Attention touch = {.focused = menu->focus == widget};
    touch.chosen = (pointed && input->click) || (touch.focused && input->accept);
    touch.glow = menu->glow[widget] = approach(menu->glow[widget], touch.focused, menu->seconds / 0.09);
    if (touch.focused) touch.glow = greater(touch.glow, 0.5);
    if (!touch.chosen) return touch;
    input->click = input->accept = false;
    menu->cue = CUE_ACCEPT;
    return touch;
}

Attention menu_stepping_item(Menu *menu, Rect box, int *step) {
    const MenuInput *input = &menu->input;
    const Attention touch = menu_item(menu, box);
    menu->steps[menu->count - 1] = true;
    *step = !touch.focused                    ? 0
            : input->across                   ? input->across
            : rect_holds(box, input->pointer) ? input->wheel
                                              : 0;
    if (*step) menu->cue = CUE_MOVE;
    return touch;
}

void menu_focus_ring(Menu *menu, Rect box, Attention touch) {
    if (touch.glow > 0)
        canvas_outline(menu->canvas, rect_inset(box, -3 * touch.glow), CORNER + 3 * touch.glow, 3,
                       color_fade(PAPER, touch.glow));
}

static void draw_key(Menu *menu, Rect box, Color resting, Attention touch) {
    const Color color = color_lighter(resting, 0.14 * touch.glow);
    canvas_graded_box(menu->canvas, box, CORNER, color_lighter(color, 0.1), color_lighter(color, -0.1));
    menu_focus_ring(menu, box, touch);
}

static bool button(Menu *menu, Rect box, const char *label, Color resting, TextStyle style) {
    const Attention touch = menu_item(menu, box);
    draw_key(menu, box, resting, touch);
    canvas_text(menu->canvas, rect_inset(box, SPACE / 2), style, label);
    return touch.chosen;
}

bool menu_button(Menu *menu, Rect box, const char *label) {
    return button(menu, box, label, RAISED, (TextStyle){.align = ALIGN_CENTRE});
}

bool menu_main_button(Menu *menu, Rect box, const char *label) {
    return button(menu, box, label, ACCENT, (TextStyle){TYPE_HEADING, INK, ALIGN_CENTRE, false});
}

int menu_stepper(Menu *menu, Rect box, const char *label, const char *value) {
    Canvas *canvas = menu->canvas;
    const MenuInput *input = &menu->input;
    const bool clicked = input->click;
    int step = 0;
    const Attention touch = menu_stepping_item(menu, box, &step);
    draw_key(menu, box, RAISED, touch);
    Rect rest = box;
    const Rect more = rect_cut_right(&rest, 4 * SPACE),
               shown = rect_cut_right(&rest, clamp(canvas_text_width(canvas, TYPE_BODY, value) + SPACE,
                                                   0.3 * box.width, 0.56 * box.width));
    const Rect less = rect_cut_right(&rest, 3 * SPACE);
    rect_cut_left(&rest, 1.5 * SPACE);
    canvas_text(canvas, rest, (TextStyle){.color = MUTED}, label);
    canvas_text(canvas, shown, (TextStyle){.align = ALIGN_CENTRE}, value);
    canvas_pointer(canvas, rect_centre(less), SPACE, -PI / 2, touch.focused ? ACCENT : MUTED);
    canvas_pointer(canvas, rect_centre(more), SPACE, PI / 2, touch.focused ? ACCENT : MUTED);
    if (touch.chosen)
        return clicked && input->pointer.x < shown.x + SPACE && input->pointer.x > less.x - 2 * SPACE ? -1
                                                                                                      : 1;
    return step;
}

int menu_pager(Menu *menu, Rect box, const char *label, const char *value) {
    if (menu->page_turned) {
        memset(menu->glow, 0, sizeof menu->glow);
        if (menu->focus < 0 && menu->count < MOST_WIDGETS) menu->glow[menu->focus = menu->count] = 1;
    }
    const int step = menu_stepper(menu, box, label, value);
    menu->page_turned = step;
    return step;
}

void menu_disabled_button(Menu *menu, Rect box, const char *label) {
    const MenuCue cue = menu->cue;
    if (button(menu, box, label, color_mix(INK, RAISED, 0.4),
               (TextStyle){.color = color_fade(MUTED, 0.5), .align = ALIGN_CENTRE}))
        menu->cue = cue;
}

bool menu_back(Menu *menu) {
    if (!menu->input.back) return false;
    menu->input.back = false;
    menu->cue = CUE_BACK;
    return true;
}
