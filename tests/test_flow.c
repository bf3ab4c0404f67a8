// What is kept between screens and between runs, and what the screens refuse.
#include "menu_driver.h"
#include "player_files.h"
#include "support.h"

#define STAGE_SCORING(points)                                                                                \
    "{\"format\": 1, \"mode\": \"archery\", \"arrows\": 1, \"medals\": [3, 6, 9], "                          \
    "\"stations\": [{\"distance\": 10}], \"rings\": [{\"radius\": 3, \"score\": " #points "}]}"

enum { LOBBY_PLAY, LOBBY_OPPONENT, LOBBY_PREVIEW, LOBBY_PRACTISE, LOBBY_WATCH, LOBBY_FIRST_CARD };

static void shoot_arrow(const Driver *driver) {
    send_key(SDL_SCANCODE_SPACE, true);
    driver_frames(driver, 30);
    send_key(SDL_SCANCODE_SPACE, false);
    driver_frames(driver, 140);
}

TEST(an_edited_copy_of_a_built_in_stage_has_its_own_best_medal_and_ghost) {
    static const char *const VERSIONS[] = {STAGE_SCORING(50), STAGE_SCORING(5)};
    static const int EXPECTED_MEDALS[] = {3, 1};
    for (int i = 0; i < COUNT(VERSIONS); i++) {
        write_text(path_of("%sstages/archery/open-field.json", make_home("copy").text), VERSIONS[i]);
        const Driver driver =
            driver_launch(DEVICE_KEYS, "copy", "play archery --stage user:open-field --vs nobody");
        const App *app = driver.app;
        assert_null(app->session.ghost);
        shoot_arrow(&driver);
        assert_true(app->screen == &RESULTS_SCREEN && app->programme.outcome.new_best);
        assert_int_equal(screens_medals_won(app, &app->session.stage->heading), EXPECTED_MEDALS[i]);
        const Shelf *built_in = &app->shelves[0];
        assert_false(
            programme_get_best(&app->records, &built_in->entries[shelf_find(built_in, "open-field")].heading)
                .exists);
        driver_choose(&driver, 0);
        assert_non_null(app->session.ghost);
        app_close(driver.app);
    }
}

TEST(a_stage_with_an_error_cannot_be_started) {
    static const char *const STAGES[] = {
        "{\"format\": 1, \"mode\": \"moto\", \"track\": [{\"kind\": \"straight\", \"length\": 60}]}",
        "{\"format\": 1, \"mode\": \"archery\", \"stations\": []}"};
    static const int BUTTONS[] = {LOBBY_FIRST_CARD, LOBBY_FIRST_CARD, LOBBY_PLAY, LOBBY_PRACTISE,
                                  LOBBY_WATCH};
    for (int i = 0; i < COUNT(STAGES); i++) {
        write_text(path_of("%sstages/archery/bad.json", make_home("bad-stage").text), STAGES[i]);
        const Driver driver = driver_launch(DEVICE_KEYS, "bad-stage", "");
        driver_choose(&driver, 0);
        driver_choose(&driver, -2);
        for (int j = 0; j < COUNT(BUTTONS); j++) {
            driver_choose(&driver, BUTTONS[j]);
            assert_true(driver.app->screen == &LOBBY_SCREEN && driver.app->session.view == VIEWS[0]);
        }
        assert_non_null(driver.app->shelves[0].entries[driver.app->choices.stages[0]].fault);
        app_close(driver.app);
    }
}

TEST(the_pager_keeps_the_focus_when_the_next_page_is_shorter) {
    write_text(path_of("%sstages/archery/extra.json", make_home("pager").text), STAGE_SCORING(5));
    const Driver driver = driver_launch(DEVICE_KEYS, "pager", "");
    const Menu *menu = &driver.app->menu;
    driver_choose(&driver, 0);
    driver_choose(&driver, -2);
    for (int expected_page = 1; expected_page <= 3; expected_page++) {
        assert_int_equal(driver.app->choices.page, expected_page % 2);
        assert_int_equal(menu->focus, menu->count - 2);
        driver_press(&driver, PRESS_RIGHT);
    }
    app_close(driver.app);
}

TEST(the_opponent_and_preview_survive_a_restart) {
    Driver driver = driver_launch(DEVICE_KEYS, "choices", "");
    driver_choose(&driver, 0);
    driver_choose(&driver, LOBBY_OPPONENT);
    driver_choose(&driver, LOBBY_OPPONENT);
    driver_choose(&driver, LOBBY_PREVIEW);
    app_close(driver.app);
    driver = driver_launch(DEVICE_KEYS, "choices", "");
    driver_choose(&driver, 0);
    driver_choose(&driver, LOBBY_PLAY);
    assert_string_equal(driver.app->session.lineup.personas[1]->id, "pro");
    assert_int_equal(driver.app->session.play.preview, PREVIEW_FULL);
    assert_int_equal(driver.app->notices.count, 0);
    app_close(driver.app);
}

TEST(going_back_from_the_replay_restores_the_results) {
    const Driver driver = driver_launch(DEVICE_KEYS, "results", "play archery --vs rookie");
    const App *app = driver.app;
    driver_finish_match(&driver);
    const Outcome outcome = app->programme.outcome;
    driver_choose(&driver, 2);
    driver_frames(&driver, 10);
    driver_press(&driver, PRESS_BACK);
    assert_true(app->screen == &RESULTS_SCREEN && app->programme.outcome.new_best);
    assert_true(outcome.score > 0 && app->programme.outcome.score == outcome.score);
    assert_int_equal(records_get_match_count(&app->records), 1);
    driver_choose(&driver, 0);
    assert_string_equal(app->session.lineup.personas[1]->id, "rookie");
    driver_finish_match(&driver);
    driver_choose(&driver, 2);
    app_close(driver.app); // while the results are suspended
}

TEST(quit_asks_first_and_the_default_answer_plays_on) {
    const Driver driver = driver_launch(DEVICE_KEYS, "confirm", "play archery");
    driver_press(&driver, PRESS_PAUSE);
    driver_choose(&driver, -1);
    driver_press(&driver, PRESS_ACCEPT);
    assert_true(driver.app->screen == &PLAY_SCREEN && !driver.app->quit);
    driver_press(&driver, PRESS_PAUSE);
    driver_choose(&driver, -1);
    driver_choose(&driver, 1);
    assert_true(driver.app->quit);
    app_close(driver.app);
}

static Driver resume_tour(void) {
    const Driver driver = driver_launch(DEVICE_KEYS, "tour", "");
    driver_choose(&driver, TITLE_TOUR);
    assert_true(driver.app->screen == &STANDINGS_SCREEN);
    return driver;
}

TEST(a_tour_resumes_where_it_was_quit) {
    Driver driver = driver_launch(DEVICE_KEYS, "tour", "");
    driver_choose(&driver, TITLE_TOUR);
    driver_choose(&driver, 2);
    for (int quit_count = 0; quit_count < 2; quit_count++) {
        shoot_arrow(&driver);
        const uint64_t hash = match_hash(driver.app->session.match);
        app_close(driver.app);
        driver = resume_tour();
        driver_choose(&driver, 0);
        assert_true(driver.app->screen == &PAUSE_SCREEN);
        assert_int_equal(match_hash(driver.app->session.match), hash);
        driver_press(&driver, PRESS_BACK);
    }
    driver_finish_match(&driver);
    const double score = driver.app->programme.outcome.score;
    app_close(driver.app); // on the results

    driver = resume_tour();
    const Tour *tour = &driver.app->programme.tour;
    assert_true(tour->leg == 1 && score > 0 && tour->scores[0][0] == score && tour->scores[0][1] > 0);
    driver_choose(&driver, 0);
    assert_true(driver.app->screen == &PLAY_SCREEN && driver.app->session.view == VIEWS[1]);
    app_close(driver.app);
}

TEST(progress_counts_no_shots_of_a_shared_match) {
    static const char *const COMMANDS[] = {"play archery --vs human", "play archery --vs nobody"};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        const Driver driver = driver_launch(DEVICE_KEYS, "notes", COMMANDS[i]);
        shoot_arrow(&driver);
        shoot_arrow(&driver);
        programme_leave(driver.app);
        assert_int_equal(records_get_note_count(&driver.app->records, "archery"), 2 * i);
        app_close(driver.app);
    }
}

TEST(the_drill_on_the_progress_screen_is_in_the_mode_shown) {
    const Driver driver = driver_launch(DEVICE_KEYS, "drill", "");
    for (int mode = 0; mode < VIEW_COUNT; mode++) {
        screens_leave_for(driver.app, &PROGRESS_SCREEN);
        driver_frames(&driver, 1);
        for (int i = 0; i < mode; i++) driver_press(&driver, PRESS_RIGHT);
        driver_choose(&driver, 1);
        assert_true(driver.app->screen == &PLAY_SCREEN && driver.app->session.view == VIEWS[mode]);
    }
    app_close(driver.app);
}

TEST(every_notice_is_shown_for_its_full_time) {
    const Path home = make_home("notices");
    write_text(path_of("%ssettings.json", home.text),
               "{\"music\": -1, \"opponent\": \"x\", \"language\": \"xx\", \"bindings\": {\"all.retry\": "
               "{\"key\": \"x y\"}}}");
    write_text(path_of("%srecords.json", home.text), "{");
    const Driver driver = driver_launch(DEVICE_KEYS, "notices", "");
    const Notices *notices = &driver.app->notices;
    static const char *const EXPECTED[] = {"music", "opponent", "language", "all.retry", "records.json"};
    driver_frames(&driver, 7 * 20);
    for (int i = 0; i < COUNT(EXPECTED); i++) assert_notice(notices, EXPECTED[i]);
    driver_frames(&driver, 8 * 20);
    assert_int_equal(notices->count, 2);
    driver_frames(&driver, 2 * 20);
    assert_int_equal(notices->count, 0);
    app_close(driver.app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_copy_of_a_built_in_stage_has_its_own_best_medal_and_ghost),
        cmocka_unit_test(a_stage_with_an_error_cannot_be_started),
        cmocka_unit_test(the_pager_keeps_the_focus_when_the_next_page_is_shorter),
        cmocka_unit_test(the_opponent_and_preview_survive_a_restart),
        cmocka_unit_test(going_back_from_the_replay_restores_the_results),
        cmocka_unit_test(quit_asks_first_and_the_default_answer_plays_on),
        cmocka_unit_test(a_tour_resumes_where_it_was_quit),
        cmocka_unit_test(progress_counts_no_shots_of_a_shared_match),
        cmocka_unit_test(the_drill_on_the_progress_screen_is_in_the_mode_shown),
        cmocka_unit_test(every_notice_is_shown_for_its_full_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
