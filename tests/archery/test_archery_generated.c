// Properties of the AI and of the stage warnings on generated stages. The oracle is an exhaustive grid of
// shots through the rules' own flight, with none of the mode's planning code.
//
// Usage: test_archery_generated [FIRST_SEED STAGE_COUNT]
#include "ai/aim.h"
#include "generated_stage.h"
#include "modes/archery/rules.h"

static SeedRange seeds = {.first = 1, .count = 15};

// The score of a shot that is to arrive at `offset` from the target's centre at arrival_s, or -1 if the bow
// does not reach it.
static int score_shot(Lane lane, AimProblem problem, Arc arc, int index, Vec2 offset, double arrival_s) {
    constexpr double MIN_RELEASE_S = 2.5;
    const Range *const range = lane.range;
    problem.target = pose_apply(lane_target(&lane, index, arrival_s).pose, vec3(0, offset.y, offset.x));
    const Aim aim = aim_solve(&problem, arc);
    if (!aim.reachable) return -1;
    lane.seconds = arrival_s - aim.seconds;
    if (range->mover_count && lane.seconds < MIN_RELEASE_S) return 0;
    if (fabs(vec3_elevation(aim.velocity)) > STEEPEST_AIM ||
        fabs(wrap_angle(vec3_bearing(aim.velocity) - lane.station->bearing_rad)) > MAX_AIM_BEARING_RAD)
        return 0;
    const Landing landing = arrow_trace(&lane, &problem.ballistics, aim.velocity, nullptr);
    if (landing.surface != SURFACE_FACE || landing.target != index) return 0;
    const Target target = lane_target(&lane, index, landing.seconds);
    const Vec3 local = pose_local(target.pose, landing.flight.position);
    return target.worth * range_score(range, target.scale, vec2_length(vec2(local.y, local.z)));
}

static int get_max_score(const Lane *lane, int index) {
    int score = 0;
    for (int i = 0; i < lane->range->ring_count; i++) score = greater_int(score, lane->range->rings[i].score);
    return score * lane_target(lane, index, 0).worth;
}

// The centre, then four points at half of the face's radius and four near its rim. A mover is met at a
// different time for each.
static int score_face_grid(const Lane *lane, const AimProblem *problem, Arc arc, int index) {
    constexpr int POINT_COUNT = 9;
    const double radius = range_face_radius(lane->range, lane_target(lane, index, 0).scale);
    int best = -1;
    for (int i = 0; i < POINT_COUNT && best < get_max_score(lane, index); i++) {
        const Vec2 offset = vec2_polar(i * PI / 2, radius * (i == 0 ? 0 : i <= 4 ? 0.47 : 0.87));
        const double arrival_s = lane->range->seconds * (POINT_COUNT - i) / POINT_COUNT;
        best = greater_int(best, score_shot(*lane, *problem, arc, index, offset, arrival_s));
        if (best < 0) break;
    }
    return best;
}

// The best score of one arrow at the target, over every allowed bow, both arcs and five powers.
static int find_best_score(const Match *match, int index) {
    static constexpr double DRAWS[] = {1, 0.8, 0.6, 0.45, 0.3};
    const Lane lane = archery_lane(match->state, match->stage);
    const Wind wind = archery_wind(match->state, match->stage);
    int best = 0;
    for (int bow = 0; bow < BOW_COUNT; bow++)
        for (int i = 0; i < 2 * COUNT(DRAWS) && lane.range->bows[bow] && best < get_max_score(&lane, index);
             i++) {
            const AimProblem problem = {.ballistics = arrow_ballistics((BowKind)bow, wind),
                                        .origin = lane.bow,
                                        .speed = DRAWS[i / 2] * BOWS[bow].speed};
            const int score = score_face_grid(&lane, &problem, i % 2 ? ARC_HIGH : ARC_LOW, index);
            if (score < 0) break;
            best = greater_int(best, score);
        }
    return best;
}

typedef struct {
    int oracle_score;  // of the best single arrow
    int perfect_score; // of its first arrow, or of its whole turn among movers
    int false_warning_count;
    bool is_all_warned;
} Comparison;

static Comparison compare_with_oracle(const Stage *stage) {
    const Range *const range = stage->data;
    Match *const match = test_match(stage, "perfect", 1);
    json_t *const warnings = collect_warnings(stage);
    Comparison result = {.is_all_warned = true};
    for (int i = 0; i < greater_int(1, range->mover_count); i++) {
        const int score = find_best_score(match, i);
        const bool is_warned =
            has_warning(warnings, range->mover_count ? "movers" : "stations", i, "no shot can score:");
        result.oracle_score = greater_int(result.oracle_score, score);
        result.false_warning_count += is_warned && score > 0;
        result.is_all_warned &= is_warned;
    }
    const Archer *const archer = &((const Archery *)match->state)->archers[0];
    while (!match_standing(match).over && (range->mover_count || archer->shot_count == 0))
        match_tick(match, nullptr);
    result.perfect_score = archer->total;
    json_decref(warnings);
    match_free(match);
    return result;
}

TEST(perfect_scores_wherever_the_oracle_does_and_the_warnings_agree) {
    OracleTally tally = {};
    for (int seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Stage *const stage = generate_stage((uint64_t)seed, false);
        const Comparison result = compare_with_oracle(stage);
        const bool has_failed =
            result.false_warning_count > 0 || result.is_all_warned != (result.perfect_score == 0);
        if (has_failed || result.perfect_score < result.oracle_score)
            print_message("seed %d: oracle %d, perfect %d, all warned %d, false warnings %d\n", seed,
                          result.oracle_score, result.perfect_score, result.is_all_warned,
                          result.false_warning_count);
        oracle_tally_add(&tally, result.oracle_score, result.perfect_score, has_failed);
        stage_free(stage);
    }
    assert_oracle_tally(&tally, 0.97);
}

TEST(mean_scores_rise_with_level) {
    assert_levels_rise(generate_stage, (SeedRange){seeds.first, seeds.count / 3});
}

int main(int argument_count, char *arguments[]) {
    seeds = parse_seed_range(argument_count, arguments, seeds);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_scores_wherever_the_oracle_does_and_the_warnings_agree),
        cmocka_unit_test(mean_scores_rise_with_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
