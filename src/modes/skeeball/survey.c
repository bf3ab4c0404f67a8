#include "modes/skeeball/survey.h"

static constexpr int INITIAL_GLOBAL_SAMPLES = 32;
static constexpr int GLOBAL_SAMPLE_PERIOD = 3;
static constexpr double UNKNOWN_DISTANCE = 1e3;
static constexpr double NEAR_DISTANCE = 0.1; // nearer approaches rank about the same

void survey_init(Survey *survey, uint64_t seed) {
    *survey = (Survey){.random = random_stream(seed, 0)};
    for (int i = 0; i < MAX_HOLES; i++) survey->holes[i].distance = UNKNOWN_DISTANCE;
}

// Half of the directions point roughly at a hole, and half of the releases have no spin.
static Throw sample_global_throw(Random *random, const Alley *alley) {
    Throw throw = {.stand = random_between(random, -alley->stand_reach, alley->stand_reach)};
    throw.speed = random_within(random, alley->speed);
    throw.spin = random_below(random, 2) ? 0 : random_between(random, -1, 1);
    throw.direction = random_between(random, -WIDEST_DIRECTION, WIDEST_DIRECTION);
    if (random_below(random, 2)) {
        const Vec3 mouth = alley_mouth(alley, random_below(random, alley->hole_count), 0);
        throw.direction = sim_atan2(mouth.z - throw.stand, mouth.x) + throw.direction / 6;
    }
    return throw_limited(alley, throw);
}

// The step is in proportion to the miss as an angle, times a log-uniform factor.
static Throw sample_local_throw(Random *random, const Alley *alley, int hole, const HoleRecord *record) {
    const double miss_rad = clamp(record->distance, 0.03, 2) / alley_mouth(alley, hole, 0).x;
    const double step = miss_rad * sim_exp(random_between(random, -2, 1));
    Throw throw = record->throw;
    throw.direction += step * random_normal(random);
    throw.speed *= 1 + step * random_normal(random);
    if (random_below(random, 2)) {
        throw.stand += 2 * step * random_normal(random);
        throw.spin += 6 * step * random_normal(random);
    }
    return throw_limited(alley, throw);
}

// The open hole with the best ratio of value to miss and to samples spent, or NO_BORE.
static int select_hole(const Survey *survey, const Alley *alley, int min_value) {
    int best = NO_BORE;
    double best_priority = 0;
    for (int i = 0; i < alley->hole_count; i++) {
        const HoleRecord *const record = &survey->holes[i];
        if (record->is_hit || alley->holes[i].value <= min_value) continue;
        const double miss = greater(0, record->distance - alley->holes[i].radius);
        const double priority =
            alley->holes[i].value / ((miss + NEAR_DISTANCE) * (record->local_sample_count + 8));
        if (priority > best_priority) best = i;
        best_priority = greater(best_priority, priority);
    }
    return best;
}

Sample survey_roll_sample(Survey *survey, const Conditions *conditions, int min_value, int *cost) {
    const Alley *const alley = conditions->alley;
    const int index = survey->sample_count++;
    const bool is_global = index < INITIAL_GLOBAL_SAMPLES || index % GLOBAL_SAMPLE_PERIOD == 0;
    const int hole = is_global ? NO_BORE : select_hole(survey, alley, min_value);
    Sample sample = {.throw = hole == NO_BORE
                                  ? sample_global_throw(&survey->random, alley)
                                  : sample_local_throw(&survey->random, alley, hole, &survey->holes[hole])};
    double distances[MAX_HOLES];
    int sample_cost = 0;
    sample.outcome = roll_measure_distances(conditions, sample.throw, distances, &sample_cost);
    survey->cost += sample_cost;
    *cost += sample_cost;
    if (hole == NO_BORE && sample.outcome) survey->holes[sample.outcome - 1].global_hit_count++;
    if (hole != NO_BORE) {
        // The record decays, so that the search leaves a local minimum such as the outside of a cup.
        constexpr double DECAY_RATIO = 1.03;
        survey->holes[hole].local_sample_count++;
        survey->holes[hole].distance *= DECAY_RATIO;
    }
    for (int i = 0; i < alley->hole_count; i++) {
        HoleRecord *const record = &survey->holes[i];
        if (record->is_hit || distances[i] >= record->distance) continue;
        record->throw = sample.throw;
        record->distance = distances[i];
    }
    return sample;
}

void survey_record_hit(Survey *survey, Sample sample) {
    if (!sample.outcome) return;
    HoleRecord *const record = &survey->holes[sample.outcome - 1];
    record->throw = sample.throw;
    record->distance = 0;
    record->is_hit = true;
}

void survey_invalidate(Survey *survey) {
    survey->cost = 0;
    for (int i = 0; i < MAX_HOLES; i++) {
        survey->holes[i].is_hit = false;
        survey->holes[i].distance += NEAR_DISTANCE;
        survey->holes[i].local_sample_count = 0;
    }
}
