// Properties of the AI levels on seeded random stages. `--survey FIRST_SEED COUNT` prints the figures of
// docs/moto.md.
#include <stdio.h>
#include <stdlib.h>

#include "moto_support.h"

typedef struct {
    int stage_count;
    double scores[LEVEL_COUNT], crashes[LEVEL_COUNT]; // totals of each stage's mean
    int inversion_counts[LEVEL_COUNT]; // stages where the level's mean is over 5% under the previous level's
    int beaten_count;                  // stages where any level's mean is over 5% above perfect's
    int stranded_count;                // rides with time to spare that did not finish
} Survey;

static void survey_stage(Survey *survey, const Stage *stage, uint64_t seed, int match_count) {
    constexpr double TOLERANCE = 0.95;
    const Course *course = stage->data;
    const bool has_time = course->seconds >= 2 * course_par_seconds(course);
    double means[LEVEL_COUNT] = {}, best = 0;
    for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++) {
        for (int i = 0; i < match_count; i++) {
            const Rider rider = ride_to_end(stage, level, seed * 100 + (uint64_t)i);
            means[level] += (double)rider_score(&rider) / match_count;
            survey->crashes[level] += (double)rider.crashes / match_count;
            survey->stranded_count += has_time && rider.metres < course->finish;
        }
        survey->scores[level] += means[level];
        survey->inversion_counts[level] += level > 0 && means[level] < TOLERANCE * means[level - 1];
        best = greater(best, means[level]);
    }
    survey->beaten_count += means[LEVEL_PERFECT] < TOLERANCE * best;
    survey->stage_count++;
}

static Survey run_survey(uint64_t first_seed, int stage_count, int match_count, double max_par_seconds) {
    Survey survey = {};
    for (uint64_t seed = first_seed; survey.stage_count < stage_count; seed++) {
        Stage *stage = generate_stage(seed, 6, max_par_seconds);
        survey_stage(&survey, stage, seed, match_count);
        stage_free(stage);
    }
    return survey;
}

TEST(every_level_finishes_and_totals_rise_and_no_level_beats_perfect) {
    const Survey survey = run_survey(1, 20, 1, 45);
    assert_int_equal(survey.stranded_count, 0);
    assert_int_equal(survey.beaten_count, 0);
    assert_true(survey.crashes[LEVEL_PERFECT] == 0);
    for (Level level = LEVEL_CLUB; level < LEVEL_COUNT; level++)
        expect(survey.scores[level] > survey.scores[level - 1], "%s totals %g, after %g",
               MOTO_PERSONAS[level].id, survey.scores[level], survey.scores[level - 1]);
}

static void print_survey(const Survey *survey) {
    for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++)
        printf("%s: mean %.0f, %.2f crashes a ride, under the previous level on %d stages\n",
               MOTO_PERSONAS[level].id, survey->scores[level] / survey->stage_count,
               survey->crashes[level] / survey->stage_count, survey->inversion_counts[level]);
    printf("perfect is beaten on %d stages; %d rides are stranded\n", survey->beaten_count,
           survey->stranded_count);
}

int main(int count, char *arguments[]) {
    if (count == 4 && !strcmp(arguments[1], "--survey")) {
        const Survey survey =
            run_survey(strtoull(arguments[2], nullptr, 10), (int)strtol(arguments[3], nullptr, 10), 3, 75);
        print_survey(&survey);
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_finishes_and_totals_rise_and_no_level_beats_perfect),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
