// Seeded throws on every stage. The argument is how many in all, for a longer run than the suite's.
#include <stdlib.h>

#include "modes/skeeball/ai.h"
#include "support.h"

static const char *const STAGES[] = {"classic",   "long-lane",    "windy-pier",
                                     "bank-shot", "moving-rings", "backspin"};

static Throw any_throw(const Alley *alley, Random *random) {
    Throw throw = {.stand = alley->stand_reach * random_between(random, -1, 1)};
    const double width = random_below(random, 2) ? WIDEST_DIRECTION : 7 * DEGREE;
    throw.direction = width * random_between(random, -1, 1);
    throw.speed = random_between(random, alley->speed.low, 1.09 * alley->speed.high);
    throw.spin = random_between(random, -1, 1);
    return throw;
}

static double energy(const Alley *alley, Flight flight) {
    return GRAVITY * flight.position.y + vec3_dot(flight.velocity, flight.velocity) / 2 +
           square(alley->ball.radius) * vec3_dot(flight.spin, flight.spin) / 5;
}

// To pass through a wall in one tick, the ball would have its centre within a radius of it at one of these
// places. Cutting the corner of a bounce brings it nearer to nothing that it did not touch.
static void assert_clear(const Alley *alley, Vec3 from, Vec3 to, double seconds) {
    const double radius = alley->ball.radius;
    int parts[PLAYFIELD_MOST_PARTS];
    const int count =
        playfield_nearby(&alley->playfield, to, radius + vec3_distance(from, to), parts, COUNT(parts));
    for (int i = 0; i < count; i++) {
        const double depth = radius - playfield_contact(&alley->playfield, parts[i], to, seconds).distance;
        expect(depth < 0.003, "%.4f m into part %d at (%.3f, %.3f, %.3f)", depth, parts[i], to.x, to.y, to.z);
        const Vec3 middle = vec3_lerp(from, to, 0.5);
        assert_between(playfield_contact(&alley->playfield, parts[i], middle, seconds).distance, radius / 2,
                       INFINITY);
    }
}

static Roll checked_roll(const Conditions *conditions, Throw throw) {
    const Alley *alley = conditions->alley;
    const bool driven = alley->playfield.top_speed > 0 || vec3_length(conditions->ballistics.wind.mean) > 0;
    Roll roll = roll_begin(alley, throw);
    while (roll.fate == FATE_ROLLING) {
        const Flight before = roll.flight;
        const RollNews news = roll_advance(&roll, conditions);
        assert_clear(alley, before.position, roll.flight.position,
                     conditions->seconds + roll.ticks * TICK_SECONDS);
        const double gain = energy(alley, roll.flight) - energy(alley, before);
        expect(driven || news.nudged || gain < (news.knock.part == NO_PART ? 0.002 : 1e-4), "gained %g J/kg",
               gain);
    }
    return roll;
}

TEST(every_throw_ends_by_itself_and_passes_through_nothing) {
    const int count = *(const int *)*fixture;
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage("skeeball", STAGES[i]);
        const Alley *alley = stage->data;
        Random random = random_stream(3, (uint64_t)i);
        for (int nth = i; nth < count; nth += COUNT(STAGES)) {
            const Weather weather = weather_draw(&alley->climate, &random);
            const Conditions conditions =
                roll_conditions(alley, weather_wind(&weather, &alley->climate, 0), nth);
            const Roll roll = checked_roll(&conditions, any_throw(alley, &random));
            const Vec3 end = pose_local(alley->face, roll.flight.position);
            expect(roll.ticks < LONGEST_ROLL_TICKS, "%s: throw %d is stuck at %.3f up, %.3f out, %.3f right",
                   STAGES[i], nth, end.x, end.y, end.z);
        }
        stage_free(stage);
    }
}

static bool can_be_made(const Conditions *conditions, int hole) {
    for (int style = 0, cost = 0; style < LINE_STYLES; style++) {
        ThrowLine line;
        if (!throw_line_find(&line, conditions, hole, style, &cost)) continue;
        const Roll roll = checked_roll(conditions, line.throw);
        if (roll.fate == FATE_HOLED && roll.hole == hole) return true;
    }
    return false;
}

TEST(every_hole_of_every_stage_can_be_made) {
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage("skeeball", STAGES[i]);
        const Conditions calm = roll_conditions(stage->data, (Wind){0}, 0);
        for (int hole = 0; hole < calm.alley->hole_count; hole++)
            expect(can_be_made(&calm, hole), "%s: hole %d", STAGES[i], hole);
        stage_free(stage);
    }
}

// How far up the board the hardest throw first strikes.
static double reach(const Conditions *conditions, double spin) {
    const Alley *alley = conditions->alley;
    const Roll roll = roll_preview(conditions, (Throw){.speed = alley->speed.high, .spin = spin}, NULL, 0);
    return pose_local(alley->face, roll.flight.position).x;
}

TEST(only_the_lift_of_backspin_reaches_the_top_of_the_backspin_lane) {
    Stage *stage = test_stage("skeeball", "backspin");
    Conditions calm = roll_conditions(stage->data, (Wind){0}, 0);
    const Hole *top = &calm.alley->holes[calm.alley->hole_count - 1];
    assert_between(reach(&calm, -1), top->at.x, INFINITY);
    assert_between(greater(reach(&calm, 0), reach(&calm, 1)), 0, top->at.x - top->mouth);
    calm.ballistics.lift = 0;
    assert_between(reach(&calm, -1), 0, top->at.x - top->mouth);
    stage_free(stage);
}

TEST(no_ball_leaves_the_bank_lane_without_touching_a_rail) {
    Stage *stage = test_stage("skeeball", "bank-shot");
    const Alley *alley = stage->data;
    const Conditions calm = roll_conditions(alley, (Wind){0}, 0);
    Random random = random_stream(4, 0);
    int launched = 0;
    for (int i = 0; i < 600; i++) {
        Roll roll = roll_begin(alley, any_throw(alley, &random));
        bool banked = false;
        while (!roll.launched && !roll_is_past_preview(&roll)) {
            const Knock knock = roll_advance(&roll, &calm).knock;
            banked |= knock.part != NO_PART && alley_stuff(alley, knock.part) == STUFF_RAIL;
        }
        assert_true(banked || !roll.launched);
        launched += roll.launched;
    }
    assert_between(launched, 60, 600);
    stage_free(stage);
}

TEST(on_the_long_lane_the_hit_rate_falls_as_the_value_rises) {
    Stage *stage = test_stage("skeeball", "long-lane");
    const Conditions calm = roll_conditions(stage->data, (Wind){0}, 0);
    const Slip hand = roller_ability(LEVEL_ROOKIE).deviation;
    int hits_before = 1000, cost = 0;
    for (int hole = 0; hole < calm.alley->hole_count; hole++) {
        ThrowLine line;
        assert_true(throw_line_find(&line, &calm, hole, 0, &cost));
        Random random = random_stream(5, 0);
        int hits = 0;
        for (int i = 0; i < 1000; i++) {
            const double direction = hand.direction * random_normal(&random);
            const Slip slip = {direction, hand.speed * random_normal(&random)};
            hits += roll_outcome(&calm, throw_slipped(calm.alley, line.throw, slip), &cost) == 1 + hole;
        }
        print_message("%d: %d in 1000\n", calm.alley->holes[hole].value, hits);
        assert_between(hits, 1, hits_before - 1);
        hits_before = hits;
    }
    stage_free(stage);
}

int main(int count, char *arguments[]) {
    int throws = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 6000;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_throw_ends_by_itself_and_passes_through_nothing, &throws),
        cmocka_unit_test(every_hole_of_every_stage_can_be_made),
        cmocka_unit_test(only_the_lift_of_backspin_reaches_the_top_of_the_backspin_lane),
        cmocka_unit_test(no_ball_leaves_the_bank_lane_without_touching_a_rail),
        cmocka_unit_test(on_the_long_lane_the_hit_rate_falls_as_the_value_rises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
