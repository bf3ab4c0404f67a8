// Random input through the real screens. The argument is how many events to send; a short run is the default.
#include <stdlib.h>

#include "app/screens/screens.h"
#include "support.h"

typedef struct {
    App *app;
    Random random;
    SDL_Joystick *pad;
} Monkey;

static int pick(Monkey *monkey, int count) { return random_below(&monkey->random, count); }

static void press_key(Monkey *monkey) {
    static const SDL_Scancode LIKELY[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_W,     SDL_SCANCODE_A,  SDL_SCANCODE_S,    SDL_SCANCODE_D};
    const SDL_Scancode any = (SDL_Scancode)pick(monkey, 100),
                       key = pick(monkey, 2) ? LIKELY[pick(monkey, COUNT(LIKELY))] : any;
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = pick(monkey, 2) ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}});
}

static void use_mouse(Monkey *monkey) {
    const int x = pick(monkey, 700) - 30, y = pick(monkey, 420) - 30, how = pick(monkey, 4);
    const Uint8 button = pick(monkey, 30) ? SDL_BUTTON_LEFT : (Uint8)pick(monkey, 9);
    if (how == 0)
        SDL_PushEvent(&(SDL_Event){
            .motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = x - 320, .yrel = y - 180}});
    if (how == 1) SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = x % 5 - 2}});
    if (how >= 2)
        SDL_PushEvent(&(SDL_Event){.button = {.type = how == 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                              .button = button,
                                              .x = x,
                                              .y = y}});
}

static void use_pad(Monkey *monkey) {
    const int which = pick(monkey, 15), value = pick(monkey, 65536) - 32768;
    if (!monkey->pad) return;
    if (pick(monkey, 6))
        SDL_JoystickSetVirtualAxis(monkey->pad, which % 6, (Sint16)value);
    else
        SDL_JoystickSetVirtualButton(monkey->pad, which, value > 0);
}

static void disturb(Monkey *monkey) {
    const int how = pick(monkey, 3), width = 1 + pick(monkey, 1000);
    if (how == 0) SDL_SetWindowSize(monkey->app->window.sdl, width, 1 + pick(monkey, 600));
    if (how == 1)
        SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    if (how != 2) return;
    if (monkey->pad) {
        SDL_JoystickClose(monkey->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
    monkey->pad =
        monkey->pad ? NULL
                    : SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
}

TEST(random_input_leaves_every_match_in_range) {
    const long events = *(const long *)*fixture;
    SDL_setenv("XDG_DATA_HOME", test_path("home").text, true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    const Options options = {
        .width = 640, .height = 360, .quality = QUALITY_LOW, .has_seed = true, .seed = 1};
    Status status = STATUS_OK;
    Error error;
    Monkey monkey = {app_open(&options, &status, &error), random_stream((uint64_t)events, 0), NULL};
    expect(monkey.app, "%s", error.text);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    uint32_t modes_played = 0;
    for (long sent = 1; sent <= events; sent++) {
        const int kind = pick(&monkey, 900);
        (kind == 0 ? disturb : kind % 3 == 0 ? press_key : kind % 3 == 1 ? use_mouse : use_pad)(&monkey);
        if (sent % 8) continue;
        app_frame(monkey.app, 1.0 / 30, sent % 800 == 0);
        const Session *session = &monkey.app->session;
        if (sent % 80 == 0)
            assert_int_equal(fields_find_illegal(&session->match->fields, session->match->state), -1);
        if (monkey.app->screen == &PLAY_SCREEN) modes_played |= 1U << views_find(session->view->game);
        if (sent % 2000 == 0) screens_leave_for(monkey.app, &TITLE_SCREEN);
    }
    assert_int_not_equal(modes_played & (modes_played - 1), 0); // it got into play in two modes at least
    app_close(monkey.app);
}

int main(int count, char *arguments[]) {
    long events = count > 1 ? strtol(arguments[1], NULL, 10) : 24000;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_input_leaves_every_match_in_range, &events)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
