// Each shot is measured against the target that it was fired at: in the lesson, the chart and the coach.
#include "modes/artillery/view/news.h"
#include "sea_trials.h"

// Two rafts 40 m apart, 150 m from the gunboat. There is no wind and no spread.
static const char TWO_RAFTS[] =
    BAY_JSON("\"mission\": \"targets\", \"spread\": 0, \"seats\": [{\"at\": [-75, 0], \"heading\": 90}],"
             "\"craft\": [{\"class\": \"raft\", \"at\": [75, 0]}, {\"class\": \"raft\", \"at\": [75, 40]}]");

typedef struct {
    Trial trial;
    News news;
    Coach coach;
    Controls controls;
} Observer;

// Runs until the end of the first tick with an event of `kind`, passing every event to the news.
static void observe_until(Observer *observer, BattleEvent kind) {
    Trial *trial = &observer->trial;
    const Play play = {.stage = trial->stage,
                       .match = trial->match,
                       .players = {{.human = true}},
                       .coach = &observer->coach,
                       .controls = &observer->controls};
    for (bool has_occurred = false; !has_occurred;) {
        expect(match_seconds(trial->match) < 60, "timeout: no event of kind %d", (int)kind);
        trial_tick(trial);
        for (int i = 0; i < trial->match->events.count; i++) {
            news_react(&observer->news, &play, 0, &trial->match->events.items[i]);
            has_occurred |= trial->match->events.items[i].kind == (int)kind;
        }
    }
}

static void fire_at(Observer *observer, Vec3 aim_point) {
    *observer = (Observer){.trial = trial_begin(TWO_RAFTS, "human")};
    observer->trial.orders[0] = (Orders){.aim = aim_point, .buttons = BUTTON_SINGLE};
    observe_until(observer, EVENT_FIRE);
    observer->trial.orders[0].buttons = 0;
}

// Waits for the burst, which must be reported as over_m beyond vessel 1 and right_m to the right of it.
static void expect_miss(Observer *observer, double over_m, double right_m, double tolerance_m) {
    observe_until(observer, EVENT_BURST);
    assert_int_equal(observer->news.fall_count, 1);
    assert_int_equal(observer->coach.count, 1);
    const Miss misses[] = {observer->news.lesson.miss, observer->news.falls[0].miss};
    for (int i = 0; i < COUNT(misses); i++) {
        assert_int_equal(misses[i].target, 1);
        assert_near(misses[i].over, over_m, tolerance_m);
        assert_near(misses[i].right, right_m, tolerance_m);
    }
    assert_near(observer->coach.last.miss.x, right_m, tolerance_m);
    assert_near(observer->coach.last.miss.y, over_m, tolerance_m);
    assert_between(vec2_length(observer->coach.last.hand), 0, tolerance_m);
    trial_end(&observer->trial);
}

TEST(a_miss_is_measured_against_a_target_that_sank_during_the_flight) {
    Observer observer;
    fire_at(&observer, vec3(63, 0, 5));
    battle_hurt(observer.trial.battle, 1, 0, 1000, &observer.trial.match->events);
    expect_miss(&observer, -12, 5, 0.5);
}

TEST(the_shot_that_sinks_a_target_is_measured_against_it) {
    Observer observer;
    fire_at(&observer, vec3(75, 1, 0));
    observer.trial.battle->vessels[1].armour = 0.1;
    expect_miss(&observer, 0, 0, 4);
    assert_true(observer.news.falls[0].hit);
}

TEST(a_foe_that_passes_the_burst_does_not_become_the_target) {
    Observer observer;
    fire_at(&observer, vec3(55, 0, 0));
    observer.trial.battle->vessels[2].hull.position = vec3(55, 0, 12);
    expect_miss(&observer, -20, 0, 0.5);
}

TEST(a_shot_is_not_measured_against_a_target_that_has_respawned) {
    Observer observer;
    fire_at(&observer, vec3(63, 0, 5));
    observer.trial.battle->vessels[1].fate = FATE_SUNK;
    observe_until(&observer, EVENT_BURST);
    assert_int_equal(observer.trial.battle->vessels[1].fate, FATE_AFLOAT);
    assert_int_equal(observer.news.fall_count + observer.coach.count, 0);
    trial_end(&observer.trial);
}

TEST(a_shot_with_lead_is_meant_for_the_moving_foe) {
    Trial trial = trial_begin(TWO_RAFTS, "human");
    const Vec3 aim_point = vec3(75, 0, 30);
    assert_int_equal(shell_find_intended_target(trial.battle, 0, aim_point, 3), 2);
    trial.battle->vessels[1].hull.velocity = vec3(0, 0, 10);
    assert_int_equal(shell_find_intended_target(trial.battle, 0, aim_point, 3), 1);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miss_is_measured_against_a_target_that_sank_during_the_flight),
        cmocka_unit_test(the_shot_that_sinks_a_target_is_measured_against_it),
        cmocka_unit_test(a_foe_that_passes_the_burst_does_not_become_the_target),
        cmocka_unit_test(a_shot_is_not_measured_against_a_target_that_has_respawned),
        cmocka_unit_test(a_shot_with_lead_is_meant_for_the_moving_foe),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
