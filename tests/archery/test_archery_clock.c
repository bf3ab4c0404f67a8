// When the clock of a timed turn starts, through the real input events.
#include "driver.h"
#include "modes/archery/stance.h"
#include "support.h"

static constexpr int FRAMES_PER_SECOND = 20;

static void set_draw_key(const Driver *driver, bool is_down, int frame_count) {
    send_key(SDL_SCANCODE_SPACE, is_down);
    driver_frames(driver, frame_count);
}

TEST(each_players_clock_starts_at_their_own_first_draw) {
    const Driver driver = driver_launch(DEVICE_KEYS, "clock", "play archery --stage gallery --vs human");
    const Archery *archery = driver.app->session.match->state;
    for (int seat = 0; seat < 2; seat++) {
        // The second iteration starts with the draw key still held by the first player.
        driver_frames(&driver, 10 * FRAMES_PER_SECOND);
        set_draw_key(&driver, false, 1);
        assert_int_equal(archery->seat, seat);
        assert_int_equal(archery->clock_ticks, 0);

        send_key(SDL_SCANCODE_B, true);
        driver_frames(&driver, 1);
        send_key(SDL_SCANCODE_B, false);
        assert_int_equal(archery->archers[seat].bow, BOW_COMPOUND);

        set_draw_key(&driver, true, 40 * FRAMES_PER_SECOND);
        assert_near(archery->clock_ticks * TICK_SECONDS, 40, DRIVER_SECONDS);
    }
    app_close(driver.app);
}

// Replays of rules version 2 never set BUTTON_DEFER_CLOCK, so they keep their results.
TEST(the_clock_runs_from_the_first_tick_unless_it_is_deferred) {
    Stage *stage = test_stage("archery", "gallery");
    Match *match = test_match(stage, "human", 1);
    for (int tick = 0; tick < 10; tick++) match_tick(match, nullptr);
    for (int tick = 0; tick < 10; tick++) match_tick(match, &(Command){.buttons = BUTTON_DEFER_CLOCK});
    assert_int_equal(((const Archery *)match->state)->clock_ticks, 20);
    match_free(match);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_players_clock_starts_at_their_own_first_draw),
        cmocka_unit_test(the_clock_runs_from_the_first_tick_unless_it_is_deferred),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
