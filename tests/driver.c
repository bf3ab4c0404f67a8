#include "driver.h"

#include <string.h>

#include "support.h"

void driver_frames(const Driver *driver, int count) {
    for (int i = 0; i < count; i++) app_frame(driver->app, DRIVER_SECONDS, false);
}

Driver driver_launch(Device device, const char *home, const char *command_line) {
    SDL_setenv("XDG_DATA_HOME", test_path(home).text, true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    static Line words;
    words = line_of("windage --size 960x540 --quality low --seed 1 %s", command_line);
    char *arguments[24] = {0};
    int count = 0;
    for (char *word = strtok(words.text, " "); word; word = strtok(NULL, " ")) arguments[count++] = word;
    Options options;
    Status status = STATUS_OK;
    Error error;
    expect(options_parse(&options, count, arguments, &error), "%s", error.text);
    Driver driver = {app_open(&options, &status, &error), device, NULL};
    expect(driver.app, "%s", error.text);
    if (device == DEVICE_PAD) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        driver.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
        send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        send_axis(&driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }
    driver_frames(&driver, 2);
    return driver;
}

void send_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

void send_click(const App *app, Uint8 button, Vec2 at, bool down) {
    const Vec2 pixel = vec2_scale(at, app->canvas.scale);
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .x = (int)pixel.x,
                                          .y = (int)pixel.y}});
}

void send_motion(int right_pixels, int down_pixels) {
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right_pixels, .yrel = down_pixels}});
}

void send_wheel(int notches) { SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}}); }

// A virtual trigger rests at the axis's negative end.
void send_axis(const Driver *driver, SDL_GameControllerAxis axis, double value) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = 2 * value - 1;
    SDL_JoystickSetVirtualAxis(driver->pad, axis, (Sint16)(SDL_JOYSTICK_AXIS_MAX * clamp(value, -1, 1)));
}

void send_button(const Driver *driver, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(driver->pad, button, down);
}
