// A beginner at the arrow keys, who never lets go of the throttle and sees everything late.
#include "modes/moto/guide.h"
#include "modes/moto/rules.h"
#include "support.h"

enum { REACTION_TICKS = TICKS_PER_SECOND / 4, GLANCE_TICKS = TICKS_PER_SECOND / 8, SEEDS = 2 };

typedef enum { HANDS_OFF, GUIDED, UNGUIDED } Hands;

// Towards the line, some way ahead.
static double key_wanted(const Course *course, const Rider *rider, const BikeReading *bike) {
    const Vec3 to = vec3_sub(course_at(course, rider->metres + 4 + 0.8 * bike->speed).at, bike->bulk.centre);
    const double off = wrap_angle(vec3_bearing(to) - vec3_bearing(bike->ahead));
    return fabs(off) > 4 * DEGREE ? copysign(1, off) : 0;
}

static Rider ride(const char *id, Hands hands, uint64_t seed) {
    Stage *stage = test_stage("moto", id);
    Match *match = test_match(stage, "human", seed);
    const Rider *rider = &((const Moto *)match->state)->riders[0];
    double seen[REACTION_TICKS] = {0}, key = 0, lean = 0;
    for (int tick = 0; !rider->done; tick++) {
        const BikeReading bike = rider_read(rider, stage->data);
        if (tick % GLANCE_TICKS == 0 && hands != HANDS_OFF) key = seen[tick % REACTION_TICKS];
        seen[tick % REACTION_TICKS] = key_wanted(stage->data, rider, &bike);
        lean = rider->mishap ? 0 : guide_key_lean(lean, key, bike.speed, TICK_SECONDS);
        Wishes wishes = {.throttle = 1, .lean = lean};
        if (hands != UNGUIDED) wishes = guide_wishes(wishes, stage->data, rider, &bike).wishes;
        const Command commands[MAX_SEATS] = {moto_command(&wishes, rider->down_ticks > TICKS_PER_SECOND)};
        match_tick(match, commands);
    }
    const Rider end = *rider;
    match_free(match);
    stage_free(stage);
    return end;
}

TEST(a_beginner_finishes_the_open_tracks_without_a_crash) {
    static const char *const STAGES[] = {"school", "showcase", "yard"};
    for (int i = 0; i < COUNT(STAGES); i++)
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            const Rider end = ride(STAGES[i], GUIDED, seed);
            expect(end.finished && end.restarts == 0, "%d restarts on %s", end.restarts, STAGES[i]);
        }
}

TEST(a_beginner_finishes_the_balance_course_and_the_canyon) {
    assert_true(ride("balance", GUIDED, 1).finished);
    assert_true(ride("canyon", GUIDED, 1).finished);
}

TEST(the_same_beginner_crashes_without_the_guide) { assert_true(ride("showcase", UNGUIDED, 1).crashes > 0); }

TEST(the_guide_does_not_thread_the_gates) {
    assert_true(ride("yard", HANDS_OFF, 1).gates < ride("yard", GUIDED, 1).gates);
    assert_int_equal(ride("school", HANDS_OFF, 1).gates, 0);
}

TEST(in_a_free_ride_the_guide_slows_the_bike_for_a_ramp) {
    assert_true(ride("park", HANDS_OFF, 1).repertoire.points > ride("park", UNGUIDED, 1).repertoire.points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beginner_finishes_the_open_tracks_without_a_crash),
        cmocka_unit_test(a_beginner_finishes_the_balance_course_and_the_canyon),
        cmocka_unit_test(the_same_beginner_crashes_without_the_guide),
        cmocka_unit_test(the_guide_does_not_thread_the_gates),
        cmocka_unit_test(in_a_free_ride_the_guide_slows_the_bike_for_a_ramp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
