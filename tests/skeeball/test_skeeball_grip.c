// Each device's way of throwing, from the events that it sends to the ball that is rolled.
#include "modes/skeeball/view/grip.h"
#include "support.h"

typedef struct {
    Stage *stage;
    Match *match;
    Controls controls;
    Play play;
    Grip grip;
} Seat;

static int sit_down(void **fixture) {
    static Seat seat;
    seat = (Seat){.stage = test_stage("skeeball", "classic"),
                  .controls = {.action_count = GRIP_ACTIONS, .sensitivity = {1, 1}}};
    seat.match = test_match(seat.stage, "human", 1);
    seat.play = (Play){
        .stage = seat.stage, .match = seat.match, .players[0].human = true, .controls = &seat.controls};
    for (int i = 0; i < GRIP_ACTIONS; i++) seat.controls.bindings[i] = SKEE_ACTIONS[i].binding;
    skee_grip_restart(&seat.grip, seat.stage->data);
    *fixture = &seat;
    return 0;
}

static int get_up(void **fixture) {
    Seat *seat = *fixture;
    match_free(seat->match);
    stage_free(seat->stage);
    return 0;
}

// The event, and then so many frames of one tick each.
static void send(Seat *seat, SDL_Event event, int ticks) {
    controls_take(&seat->controls, &event);
    for (int i = 0; i < ticks; i++) {
        skee_grip_steer(&seat->grip, &seat->play, TICK_SECONDS);
        match_tick(seat->match, (Command[MAX_SEATS]){skee_grip_command(&seat->grip, &seat->play, 0)});
        controls_end_tick(&seat->controls);
        controls_end_frame(&seat->controls);
    }
}

static SDL_Event space(Uint32 type) {
    return (SDL_Event){.key = {.type = type, .keysym.scancode = SDL_SCANCODE_SPACE}};
}
static SDL_Event left_button(Uint32 type) {
    return (SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT}};
}
static SDL_Event mouse_back(int pixels) {
    return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .yrel = pixels}};
}

static SDL_Event stick_back(Sint16 value) {
    return (SDL_Event){
        .caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_RIGHTY, .value = value}};
}

static void assert_thrown(const Seat *seat, double power) {
    const Skeeball *game = seat->match->state;
    assert_int_equal(game->phase, SKEE_ROLLING);
    assert_near(throw_power(seat->stage->data, game->thrown), power, 0.01);
    assert_near(game->thrown.direction, 0, 1e-6);
}

TEST(the_mouse_pulls_back_and_lets_go) {
    send(*fixture, (SDL_Event){0}, 1);
    send(*fixture, left_button(SDL_MOUSEBUTTONDOWN), 2);
    send(*fixture, mouse_back(210), BEAT_TICKS / 2 - 2);
    send(*fixture, left_button(SDL_MOUSEBUTTONUP), 1);
    assert_thrown(*fixture, 0.5);
}

TEST(a_key_runs_the_meter_and_a_second_press_lets_go) {
    send(*fixture, (SDL_Event){0}, 1);
    send(*fixture, space(SDL_KEYDOWN), (int)(0.9 * TICKS_PER_SECOND));
    send(*fixture, space(SDL_KEYUP), BEAT_TICKS / 2);
    send(*fixture, space(SDL_KEYDOWN), 1);
    assert_thrown(*fixture, 0.5);
}

TEST(a_stick_that_springs_back_keeps_the_power_of_its_pull) {
    send(*fixture, (SDL_Event){0}, 1);
    send(*fixture, stick_back(INT16_MAX), BEAT_TICKS / 2 - 4);
    send(*fixture, stick_back(15000), 4);
    send(*fixture, stick_back(0), 1);
    assert_thrown(*fixture, 1);
}

TEST(a_stick_that_is_eased_back_sets_the_power_though_the_mouse_was_last_used) {
    send(*fixture, mouse_back(10), 1);
    send(*fixture, stick_back(9000), 4);
    send(*fixture, stick_back(INT16_MAX), BEAT_TICKS / 2 - 4);
    send(*fixture, stick_back(0), 1);
    assert_thrown(*fixture, 1);
}

TEST(a_pause_in_the_middle_of_a_swing_rolls_nothing) {
    Seat *seat = *fixture;
    send(seat, (SDL_Event){0}, 1);
    send(seat, left_button(SDL_MOUSEBUTTONDOWN), 2);
    send(seat, mouse_back(210), 30);
    controls_release(&seat->controls);
    send(seat, (SDL_Event){0}, 30);
    assert_int_equal(((const Skeeball *)seat->match->state)->rollers[0].releases, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_mouse_pulls_back_and_lets_go, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_key_runs_the_meter_and_a_second_press_lets_go, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_stick_that_springs_back_keeps_the_power_of_its_pull, sit_down,
                                        get_up),
        cmocka_unit_test_setup_teardown(
            a_stick_that_is_eased_back_sets_the_power_though_the_mouse_was_last_used, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_pause_in_the_middle_of_a_swing_rolls_nothing, sit_down, get_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
