// The stunt planner, against exhaustive search and against the scores that the rules pay.
#include "moto_support.h"

static const Repertoire NOTHING_LANDED;
static const char *const BUILT_IN_STAGES[] = {"school", "showcase", "park", "canyon", "yard"};

static Prospect make_start_prospect(const Course *course, const Ability *ability) {
    return (Prospect){.remaining_s = course->seconds, .repertoire = &NOTHING_LANDED, .ability = ability};
}

static StuntSet get_planned_set(const Course *course, const Prospect *prospect) {
    const RidePlan plan = plan_ride(course, prospect);
    StuntSet set = 0;
    for (int i = 0; i < course->site_count; i++)
        if (plan.at_site[i].stunt != NO_STUNT) set |= 1U << plan.at_site[i].stunt;
    return set;
}

static double search_exhaustively(const Course *course, const Prospect *prospect, RidePlan *plan,
                                  int site_index) {
    if (site_index == course->site_count) return plan_estimate_points(course, prospect, plan);
    const Site *site = &course->sites[site_index];
    const Jump *jump = site->kind == SITE_JUMP ? &course->jumps[site->jump] : nullptr;
    const double flight_s = jump ? jump->seconds * envelope_get_take_off_share(course, jump) : 0;
    PlannedStunt options[MAX_SITE_OPTIONS];
    const int count = envelope_list_options(course, site, flight_s, prospect->ability, options);
    double best = 0;
    for (int i = 0; i < count; i++) {
        plan->at_site[site_index] = options[i];
        best = greater(best, search_exhaustively(course, prospect, plan, site_index + 1));
    }
    return best;
}

static void expect_near_optimal(Stage *stage) {
    const Course *course = stage->data;
    for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++) {
        const Prospect prospect = make_start_prospect(course, moto_get_ability(level));
        RidePlan plan = plan_ride(course, &prospect);
        const double points = plan_estimate_points(course, &prospect, &plan);
        const double best = search_exhaustively(course, &prospect, &plan, 0);
        assert_between(points, 0.97 * best, best + 1e-6);
    }
    stage_free(stage);
}

TEST(the_plan_is_within_three_percent_of_exhaustive_search) {
    for (int i = 0; i < COUNT(BUILT_IN_STAGES); i++)
        expect_near_optimal(test_stage("moto", BUILT_IN_STAGES[i]));
    for (uint64_t seed = 1; seed <= 40; seed++) expect_near_optimal(generate_stage(seed, 8, 120));
}

TEST(the_estimate_is_within_a_fifth_of_what_the_rules_pay_the_perfect_rider) {
    for (int i = 0; i < COUNT(BUILT_IN_STAGES); i++) {
        Stage *stage = test_stage("moto", BUILT_IN_STAGES[i]);
        const Course *course = stage->data;
        const Prospect prospect = make_start_prospect(course, moto_get_ability(LEVEL_PERFECT));
        const RidePlan plan = plan_ride(course, &prospect);
        const Rider rider = ride_to_end(stage, LEVEL_PERFECT, 1);
        double paid = rider_score(&rider);
        for (int gate = 0; gate < course->gate_count; gate++) paid -= course->gates[gate].points;
        assert_near(plan_estimate_points(course, &prospect, &plan), paid, paid / 5);
        stage_free(stage);
    }
}

// In 3 s of flight, a superman held for over 2 s beats one backflip (500), and two backflips beat both.
TEST(hold_time_and_turns_outweigh_nominal_points) {
    Stage *stage = test_stage_from(MOTO_STAGE("track" : [ {"kind" : "jump", "speed" : 30, "angle" : 30} ]));
    Ability ability = {ALL_STUNTS, .max_turn_count = 1, .margin_s = 0.2, .pace = 1};
    const Prospect prospect = make_start_prospect(stage->data, &ability);
    assert_int_equal(get_planned_set(stage->data, &prospect), 1U << STUNT_SUPERMAN);
    ability.max_turn_count = 2;
    assert_int_equal(get_planned_set(stage->data, &prospect), 1U << STUNT_BACKFLIP);
    stage_free(stage);
}

TEST(a_wheelie_is_given_up_if_it_would_cost_the_jump_after_it) {
    Stage *stage = test_stage_from(MOTO_STAGE("track" : [
        {"kind" : "straight", "length" : 20},
        {"kind" : "slalom", "gates" : 1, "spacing" : 60, "swing" : 0.3, "points" : 0},
        {"kind" : "straight", "length" : 70}, {"kind" : "jump", "speed" : 28, "angle" : 28}
    ]));
    const Course *course = stage->data;
    Prospect prospect = make_start_prospect(course, moto_get_ability(LEVEL_CHAMPION));
    const StuntSet unhurried = get_planned_set(course, &prospect);
    assert_true(unhurried >> STUNT_WHEELIE & 1);
    prospect.remaining_s = course_at(course, course->jumps[0].lip_metres).seconds + 0.8;
    assert_int_equal(get_planned_set(course, &prospect), unhurried & ~(1U << STUNT_WHEELIE));
    stage_free(stage);
}

TEST(a_new_plan_has_only_what_is_ahead_and_prefers_what_is_not_yet_landed) {
    Stage *stage = test_stage("moto", "showcase");
    const Course *course = stage->data;
    Repertoire repertoire = {.landed[STUNT_SUPERMAN] = 1};
    Prospect prospect = make_start_prospect(course, &PLAYER_ABILITY);
    prospect.metres = course->sites[course->site_count - 1].from;
    prospect.repertoire = &repertoire;
    assert_int_equal(get_planned_set(course, &prospect), 1U << STUNT_BACKFLIP);
    repertoire.landed[STUNT_BACKFLIP] = 1;
    assert_int_equal(get_planned_set(course, &prospect), 1U << STUNT_BARREL_ROLL);
    stage_free(stage);
}

TEST(the_hints_on_the_showcase_cover_all_seven_stunts) {
    Stage *stage = test_stage("moto", "showcase");
    const Prospect prospect = make_start_prospect(stage->data, &PLAYER_ABILITY);
    assert_int_equal(get_planned_set(stage->data, &prospect), ALL_STUNTS);
    stage_free(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plan_is_within_three_percent_of_exhaustive_search),
        cmocka_unit_test(the_estimate_is_within_a_fifth_of_what_the_rules_pay_the_perfect_rider),
        cmocka_unit_test(hold_time_and_turns_outweigh_nominal_points),
        cmocka_unit_test(a_wheelie_is_given_up_if_it_would_cost_the_jump_after_it),
        cmocka_unit_test(a_new_plan_has_only_what_is_ahead_and_prefers_what_is_not_yet_landed),
        cmocka_unit_test(the_hints_on_the_showcase_cover_all_seven_stunts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
