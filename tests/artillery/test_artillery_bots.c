// The bots. The ladder here is a quick sample; docs/artillery.md gives it over 200 seeds.
#include "modes/artillery/ai.h"
#include "sea_trials.h"

// With sides swapped on every other seed.
static double share_won(const char *stage_id, const char *first, const char *second, int matches) {
    Stage *stage = test_stage("artillery", stage_id);
    int wins = 0;
    for (int i = 0; i < matches; i++) {
        Match *match = test_match(
            stage, line_of("%s,%s", i % 2 ? second : first, i % 2 ? first : second).text, (uint64_t)i);
        wins += test_finish(match).winner == i % 2;
        match_free(match);
    }
    stage_free(stage);
    return (double)wins / matches;
}

TEST(champion_beats_the_orbiters) {
    assert_between(share_won("duel", "champion", "orbiter", 8), 0.95, 1);
    assert_between(share_won("duel", "champion", "orbiter-lead", 8), 0.85, 1);
}

TEST(each_level_beats_the_one_below) {
    for (int level = LEVEL_CLUB; level < LEVEL_COUNT; level++)
        assert_between(share_won("duel", CAPTAIN_PERSONAS[level].id, CAPTAIN_PERSONAS[level - 1].id, 6), 0.65,
                       1);
}

TEST(the_maze_rewards_the_high_arc) {
    Stage *stage = test_stage("artillery", "island-maze");
    int wins = 0;
    for (int i = 0; i < 12; i++) {
        Match *match = test_match(stage, "club,club", (uint64_t)i);
        ((Captain *)match->brains[!(i % 2)])->talents.gunnery.lobs = false;
        wins += test_finish(match).winner == i % 2;
        match_free(match);
    }
    assert_between(wins, 9, 12);
    stage_free(stage);
}

// Stuck is staying within 4 m of one spot, with the shore at arm's length.
static double longest_stuck_seconds(Trial *trial) {
    Vec3 spots[MAX_SEATS] = {0};
    int since[MAX_SEATS] = {0}, longest = 0;
    while (!trial->battle->decided) {
        trial_tick(trial);
        for (int seat = 0; seat < trial->match->setup.seat_count; seat++) {
            const Vec3 at = trial->battle->vessels[seat].hull.position;
            if (vec3_distance(at, spots[seat]) > 4 || shore_room(&trial->bay->shore, at) > 12) {
                spots[seat] = at;
                since[seat] = trial->battle->ticks;
            }
            longest = greater_int(longest, trial->battle->ticks - since[seat]);
        }
    }
    return longest * TICK_SECONDS;
}

TEST(no_bot_sits_stuck_on_a_shore) {
    static const char *const PAIRS[] = {"rookie,orbiter", "orbiter-lead,club", "champion,pro"};
    for (int i = 0; i < 2 * COUNT(PAIRS); i++) {
        Trial trial =
            trial_on(test_stage("artillery", i % 2 ? "duel" : "island-maze"), PAIRS[i / 2], (uint64_t)i);
        assert_between(longest_stuck_seconds(&trial), 0, 8);
        trial_end(&trial);
    }
}

// Against a beginner who never moves. Loitering is keeping within 25 m of one spot.
TEST(an_easy_bot_keeps_firing_and_keeps_moving) {
    for (int i = 0; i < 8; i++) {
        Trial trial = trial_on(test_stage("artillery", i % 2 ? "duel" : "island-maze"),
                               i / 2 % 2 ? "human,club" : "human,rookie", (uint64_t)i / 4);
        const Vessel *bot = &trial.battle->vessels[1];
        Haunt haunt = {0};
        while (match_seconds(trial.match) < 75) {
            trial.battle->vessels[0].armour = 80;
            trial_tick(&trial);
            if (vec3_distance(bot->hull.position, haunt.at) > 25)
                haunt = (Haunt){bot->hull.position, trial.battle->ticks};
            assert_between((trial.battle->ticks - haunt.tick) * TICK_SECONDS, 0, 25);
            assert_between(lesser_int(bot->ticks_since_shot, trial.battle->ticks) * TICK_SECONDS, 0, 12);
        }
        trial_end(&trial);
    }
}

TEST(a_flawless_win_over_an_easy_bot_is_not_gold) {
    static const char *const STAGES[] = {"duel", "island-maze"}, *const SEATS[] = {"human,rookie",
                                                                                   "human,orbiter"};
    for (int i = 0; i < COUNT(STAGES) * COUNT(SEATS); i++) {
        Trial trial = trial_on(test_stage("artillery", STAGES[i % 2]), SEATS[i / 2], 1);
        battle_hurt(trial.battle, 1, 0, 1000, &trial.match->events);
        const double score = test_finish(trial.match).scores[0], *medals = trial.stage->heading.medals;
        assert_true(score > medals[2]);
        assert_between(score * (1 - match_discount(trial.match, 0)), medals[1], medals[2] - 1);
        trial_end(&trial);
    }
}

TEST(an_easy_bot_on_the_same_side_costs_nothing) {
    static const char *const STAGES[] = {"gunnery-range", "shore-battery", "convoy"},
                             *const SEATS[] = {"human,rookie", "human,rookie", "human,club,rookie"};
    for (int i = 0; i < COUNT(STAGES); i++) {
        Trial trial = trial_on(test_stage("artillery", STAGES[i]), SEATS[i], 1);
        assert_near(match_discount(trial.match, 0), 0, 0);
        trial_end(&trial);
    }
}

// The duel's arena is 400 m wide, so a unit is half a metre.
TEST(the_orbiter_keeps_the_classic_figures) {
    Stage *stage = test_stage("artillery", "duel");
    const Bay *bay = stage->data;
    assert_int_equal(orbiter_period_steps(bay, 10), 4);
    assert_int_equal(orbiter_period_steps(bay, 125), 12);
    assert_near(orbiter_power(bay, 50), 3, 0);
    assert_near(orbiter_power(bay, 200), 1, 1e-12);
    const HullForm *form = &VESSEL_DESIGNS[CLASS_GUNBOAT].form;
    assert_between(4 * orbiter_step_seconds(bay, form), hull_reversing_seconds(form), 2);
    stage_free(stage);
}

TEST(the_orbiter_stays_side_on_and_fires_on_the_move) {
    Trial trial = trial_begin(BAY_JSON(TWO_BOATS), "orbiter,human");
    const Hull *hull = &trial.battle->vessels[0].hull;
    const Contact *contact = &trial.battle->radars[0].contacts[1];
    double side_on = 0, speed = 0;
    enum { SHOTS = 20 };
    for (int i = 0; i < SHOTS; i++) {
        trial_await(&trial, EVENT_FIRE);
        trial.battle->vessels[1].armour = 100;
        side_on +=
            fabs(sin(vec3_bearing(vec3_sub(contact->position, hull->position)) - hull->heading)) / SHOTS;
        speed += vec3_length(hull->velocity) / SHOTS;
        assert_between(contact_age(contact, trial.battle), 0, 0.2);
    }
    assert_between(side_on, 0.9, 1);
    assert_between(speed, 4, 12);
    trial_end(&trial);
}

TEST(a_bot_knows_nothing_of_a_boat_that_its_radar_has_not_found) {
    Trial trials[2] = {trial_begin(BAY_JSON(TWO_BOATS), "human,champion"),
                       trial_begin(BAY_JSON(TWO_BOATS), "human,champion")};
    trials[1].battle->vessels[0].hull.position = vec3(-20, 0, -40);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        const bool found = trials[0].battle->radars[1].contacts[0].known;
        trial_tick(&trials[0]);
        trial_tick(&trials[1]);
        if (!found)
            assert_memory_equal(&trials[0].match->commands[1], &trials[1].match->commands[1],
                                sizeof(Command));
    }
    assert_memory_not_equal(&trials[0].match->commands[1], &trials[1].match->commands[1], sizeof(Command));
    trial_end(&trials[0]);
    trial_end(&trials[1]);
}

TEST(shells_are_seen_late_and_their_landing_grows_clearer) {
    Trial trial = trial_begin(BAY_JSON("\"spread\": 0," TWO_BOATS), "human,human");
    const Eyesight eyesight = {.delay_seconds = 0.5, .blur_per_second = 4};
    trial.orders[0].aim = vec3(65, 1.3, 0);
    trial_fire(&trial);
    trial_run(&trial, 0.4);
    assert_int_equal(lookout_threats(trial.battle, 1, eyesight, (Wind){0}, 1).count, 0);
    double errors[2] = {0};
    for (int look = 0; look < 2; look++) {
        trial_run(&trial, look ? 1.3 : 0.2);
        for (uint64_t seed = 0; seed < 50; seed++)
            errors[look] +=
                vec3_distance(lookout_threats(trial.battle, 1, eyesight, (Wind){0}, seed).items[0].at,
                              trial.orders[0].aim) /
                50;
    }
    assert_between(errors[0], 5, 11);
    assert_between(errors[1], 0, 3);
    trial_end(&trial);
}

typedef Helm Habit(double seconds);
static Helm circling(double seconds) { return (Helm){1, 0.7}; }
static Helm shuttling(double seconds) { return (Helm){fmod(seconds, 7) < 3 ? 1 : -1, 0}; }

// The scores of a champion's guns after it has watched a habit for a minute, from a fort.
static Tracker *watch(Trial *trial, Habit *habit) {
    *trial = trial_begin(
        BAY_JSON(
            "\"hills\": [{\"at\": [-110, 0], \"radius\": 30, \"flat\": 12, \"height\": 4}],"
            "\"seats\": [{\"class\": \"battery\", \"at\": [-110, 0]}, {\"at\": [90, 0], \"heading\": 90}]"),
        "champion,human");
    while (match_seconds(trial->match) < 60) {
        trial->orders[1].helm = habit(match_seconds(trial->match));
        trial->battle->vessels[1].armour = 100;
        trial_tick(trial);
    }
    return &((Captain *)trial->match->brains[0])->gunner.tracker;
}

TEST(circular_lead_wins_on_a_circler_and_habit_on_a_shuttler) {
    Trial trial;
    const double *scores = watch(&trial, circling)->scores;
    assert_between(scores[GUN_CIRCULAR], 0.85, 1);
    assert_between(scores[GUN_LINEAR], 0, 0.3);
    trial_end(&trial);
    const Tracker *tracker = watch(&trial, shuttling);
    assert_between(tracker->scores[GUN_HABIT], 0.7, 1);
    assert_int_equal(tracker_best_gun(tracker, (1 << GUN_COUNT) - 1), GUN_HABIT);
    trial_end(&trial);
}

TEST(dodging_saves_a_third_of_the_damage) {
    double taken[2] = {0};
    for (int i = 0; i < 20; i++) {
        Trial trial = trial_on(test_stage("artillery", "duel"), "champion,club", (uint64_t)i / 2);
        ((Captain *)trial.match->brains[0])->talents.seamanship.dodges = i % 2;
        trial_run(&trial, 45);
        taken[i % 2] += trial.battle->vessels[1].damage_dealt;
        trial_end(&trial);
    }
    assert_between(taken[1] / taken[0], 0, 2.0 / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(champion_beats_the_orbiters),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(the_maze_rewards_the_high_arc),
        cmocka_unit_test(no_bot_sits_stuck_on_a_shore),
        cmocka_unit_test(an_easy_bot_keeps_firing_and_keeps_moving),
        cmocka_unit_test(a_flawless_win_over_an_easy_bot_is_not_gold),
        cmocka_unit_test(an_easy_bot_on_the_same_side_costs_nothing),
        cmocka_unit_test(the_orbiter_keeps_the_classic_figures),
        cmocka_unit_test(the_orbiter_stays_side_on_and_fires_on_the_move),
        cmocka_unit_test(a_bot_knows_nothing_of_a_boat_that_its_radar_has_not_found),
        cmocka_unit_test(shells_are_seen_late_and_their_landing_grows_clearer),
        cmocka_unit_test(circular_lead_wins_on_a_circler_and_habit_on_a_shuttler),
        cmocka_unit_test(dodging_saves_a_third_of_the_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
