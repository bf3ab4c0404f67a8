#include "menu_driver.h"

#include <stdlib.h>

#include "support.h"

void driver_press(const Driver *driver, Press what) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_UP,
                                        SDL_SCANCODE_DOWN,  SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_ESCAPE};
    static const PadInput BUTTONS[] = {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN, PAD_A, PAD_B, PAD_START};
    for (int down = 1; down >= 0; down--) {
        if (driver->device == DEVICE_KEYS) send_key(KEYS[what], down);
        if (driver->device == DEVICE_PAD)
            send_button(driver, (SDL_GameControllerButton)(BUTTONS[what] - PAD_A), down);
        if (driver->device == DEVICE_MOUSE)
            send_click(driver->app, what == PRESS_PAUSE ? SDL_BUTTON_MIDDLE : SDL_BUTTON_RIGHT, vec2(0, 0),
                       down);
        driver_frames(driver, 1);
    }
}

static int focus_after(const Menu *menu, int from, Press way) {
    Menu trial = *menu;
    trial.focus = from;
    trial.input = (MenuInput){.across = (way == PRESS_RIGHT) - (way == PRESS_LEFT),
                              .down = (way == PRESS_DOWN) - (way == PRESS_UP)};
    menu_end(&trial);
    return trial.focus;
}

// The first press of the shortest way. Sideways presses on a stepper change its value, so they lead nowhere.
static Press way_to(const Menu *menu, int widget) {
    int distance[MOST_WIDGETS];
    Press first[MOST_WIDGETS] = {0};
    for (int i = 0; i < MOST_WIDGETS; i++) distance[i] = i == widget ? 0 : MOST_WIDGETS;
    for (int pass = 0; pass < menu->count; pass++)
        for (int from = 0; from < menu->count; from++)
            for (Press way = menu->steps[from] ? PRESS_UP : PRESS_LEFT; way <= PRESS_DOWN; way++) {
                const int through = 1 + distance[focus_after(menu, from, way)];
                if (through < distance[from]) first[from] = way;
                distance[from] = lesser_int(distance[from], through);
            }
    expect(distance[menu->focus] < MOST_WIDGETS, "widget %d of %d cannot be reached from %d", widget,
           menu->count, menu->focus);
    return first[menu->focus];
}

void driver_choose(const Driver *driver, int widget) {
    const Menu *menu = &driver->app->menu;
    widget = wrap_int(widget, menu->count);
    if (driver->device == DEVICE_MOUSE) {
        const Rect box = menu->boxes[widget];
        for (int down = 1; down >= 0; down--)
            send_click(driver->app, SDL_BUTTON_LEFT, vec2(box.x + box.width - SPACE, rect_centre(box).y),
                       down);
        driver_frames(driver, 2);
        return;
    }
    for (int other = 0; other < menu->count; other++) way_to(menu, other);
    for (int presses = 0; menu->focus != widget; presses++) {
        expect(presses < 40, "the focus does not reach widget %d", widget);
        driver_press(driver, way_to(menu, widget));
    }
    driver_press(driver, PRESS_ACCEPT);
}

void driver_finish_match(const Driver *driver) {
    Match *match = driver->app->session.match;
    const Persona *pro = &match->rules->personas[LEVEL_PRO];
    match->brains[0] = calloc(1, match->rules->brain_size);
    match->rules->wake(match->brains[0], pro, 1);
    driver->app->session.speed = 400;
    for (int i = 0; driver->app->screen == &PLAY_SCREEN && i < 4000; i++) driver_frames(driver, 1);
    driver->app->session.speed = 1;
    driver_frames(driver, 10);
}
