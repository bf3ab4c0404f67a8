#include "modes/skeeball/planner.h"

// Even a flawless hand looks for this much room for error, and so plays for the middle of the hole.
static const Slip LEAST_DEVIATION = {0.15 * DEGREE, 0.003};

// How much of what was learnt about a line still holds once the wind or the hole has moved.
static const double TRUST_AFTER_A_CHANGE = 0.5;

// Holes worth less than this share of the richest are tried in the first few styles only.
static const double MINOR_SHARE = 0.35;
enum { PLAIN_STYLES = 3 };

// Lines go to the richest holes, within limits that leave time for the search. The survey covers all holes.
static constexpr int MAX_LINE_HOLES = 9;
static constexpr int MAX_SURVEY_LINES = 12;
static_assert(MAX_LINE_HOLES * LINE_STYLES <= SEARCH_MOST_SEEDS);

// In moves of the ball. The survey exceeds its usual cost only while it has no hit, or with is_exact.
static constexpr int MAX_LINE_COST = 90'000;
static constexpr int DEFAULT_SURVEY_COST = 70'000;
static constexpr int MAX_SURVEY_COST = 2'000'000;

ByOutcome skee_planner_scores(const Alley *alley) {
    ByOutcome scores = {0};
    for (int outcome = 0; outcome <= alley->hole_count; outcome++)
        scores.of[outcome] = outcome_value(alley, outcome);
    return scores;
}

double skee_get_expected_score(const Alley *alley, const ByOutcome *chances) {
    const ByOutcome scores = skee_planner_scores(alley);
    return outcomes_mean(chances, &scores, 1 + alley->hole_count);
}

void skee_planner_begin(Planner *planner, Ability ability, uint64_t seed) {
    ability.deviation = (Slip){greater(ability.deviation.direction, LEAST_DEVIATION.direction),
                               greater(ability.deviation.speed, LEAST_DEVIATION.speed)};
    *planner = (Planner){.ability = ability, .seed = seed, .gust_random = random_stream(seed, 1)};
    survey_init(&planner->survey, seed);
}

void skee_planner_review(Planner *planner, const ByOutcome *worth, bool moved) {
    if (planner->line_count == 0) return;
    search_review(&planner->search, worth, moved ? TRUST_AFTER_A_CHANGE : 1);
    planner->step = moved ? PLAN_FOLLOWING_LINES : PLAN_SEARCHING;
    planner->next = 0;
}

static int nth_richest_hole(const Alley *alley, int nth) {
    for (int hole = 0;; hole++) {
        int richer = 0;
        for (int other = 0; other < alley->hole_count; other++) {
            const int more = alley->holes[other].value - alley->holes[hole].value;
            richer += more > 0 || (more == 0 && other < hole);
        }
        if (richer == nth) return hole;
    }
}

static void begin_search(Planner *planner, const Alley *alley) {
    int goals[SEARCH_MOST_SEEDS];
    for (int i = 0; i < planner->line_count; i++) goals[i] = 1 + planner->lines[i].hole;
    const ByOutcome scores = skee_planner_scores(alley);
    search_begin(&planner->search, goals, planner->line_count, &scores, 1 + alley->hole_count,
                 planner->ability.effort, planner->seed);
    planner->step = !planner->line_count       ? PLAN_READY
                    : planner->has_stale_lines ? PLAN_FOLLOWING_LINES
                                               : PLAN_SEARCHING;
    planner->next = 0;
}

// Records a trial's outcome, and returns it. With is_exact, an improvement is first simulated as in play.
static int record_sample(Planner *planner, const Conditions *conditions, Sample sample) {
    const Alley *const alley = conditions->alley;
    const int certain_value = outcome_value(alley, planner->certain.outcome);
    if (planner->ability.is_exact && outcome_value(alley, sample.outcome) > certain_value) {
        sample.throw = hand_quantize_throw(alley, sample.throw);
        sample.outcome = roll_get_exact_outcome(conditions, sample.throw, &planner->spent);
        if (outcome_value(alley, sample.outcome) > certain_value) planner->certain = sample;
    }
    survey_record_hit(&planner->survey, sample);
    return sample.outcome;
}

static int roll_trial(Planner *planner, const Conditions *conditions, Throw throw) {
    return record_sample(planner, conditions,
                         (Sample){throw, roll_outcome(conditions, throw, &planner->spent)});
}

static bool is_minor_hole(const Alley *alley, int hole) {
    return alley->holes[hole].value < MINOR_SHARE * alley_top_value(alley);
}

static bool has_scoring_line(const Planner *planner, int hole) {
    for (int i = 0; i < planner->line_count; i++)
        if (planner->lines[i].hole == hole && planner->is_line_scoring[i]) return true;
    return false;
}

// A survey is needed if a hole that matters has no scoring line, or if some hole was not tried.
static bool needs_survey(const Planner *planner, const Alley *alley) {
    for (int hole = 0; hole < alley->hole_count; hole++)
        if (!is_minor_hole(alley, hole) && !has_scoring_line(planner, hole)) return true;
    return alley->hole_count > MAX_LINE_HOLES;
}

static void find_a_line(Planner *planner, const Conditions *conditions) {
    const Alley *alley = conditions->alley;
    const int styles = planner->ability.styles;
    const int hole = nth_richest_hole(alley, planner->next / styles), style = planner->next % styles;
    const int previous_cost = planner->spent;
    ThrowLine *const line = &planner->lines[planner->line_count];
    if ((!is_minor_hole(alley, hole) || style < PLAIN_STYLES) &&
        throw_line_find(line, conditions, hole, style, &planner->spent))
        planner->is_line_scoring[planner->line_count++] =
            roll_trial(planner, conditions, line->throw) == 1 + hole;
    planner->line_cost += planner->spent - previous_cost;
    if (++planner->next < styles * lesser_int(alley->hole_count, MAX_LINE_HOLES) &&
        planner->line_cost < MAX_LINE_COST)
        return;
    if (needs_survey(planner, alley))
        planner->step = PLAN_SURVEYING;
    else
        begin_search(planner, alley);
}

// The hit hole without a scoring line that is best by value, or with by_frequency by value times the survey's
// hits, which favours easy holes. NO_BORE if there is none.
static int select_surveyed_hole(const Planner *planner, const Alley *alley, bool by_frequency) {
    int best = NO_BORE;
    double best_priority = 0;
    for (int hole = 0; hole < alley->hole_count; hole++) {
        const HoleRecord *const record = &planner->survey.holes[hole];
        if (!record->is_hit || has_scoring_line(planner, hole)) continue;
        const double priority =
            alley->holes[hole].value * (1 + (by_frequency ? 2 : 1e-6) * record->global_hit_count);
        if (priority > best_priority) best = hole;
        best_priority = greater(best_priority, priority);
    }
    return best;
}

// Leaves room for the survey's lines.
static void remove_missing_lines(Planner *planner) {
    int count = 0;
    for (int i = 0; i < planner->line_count && count < SEARCH_MOST_SEEDS - MAX_SURVEY_LINES; i++) {
        if (!planner->is_line_scoring[i]) continue;
        planner->lines[count] = planner->lines[i];
        planner->is_line_scoring[count++] = true;
    }
    planner->line_count = count;
}

static void roll_survey_sample(Planner *planner, const Conditions *conditions) {
    const int min_value = outcome_value(conditions->alley, planner->certain.outcome);
    record_sample(planner, conditions,
                  survey_roll_sample(&planner->survey, conditions, min_value, &planner->spent));
}

static void advance_survey(Planner *planner, const Conditions *conditions) {
    roll_survey_sample(planner, conditions);
    bool has_hit = false;
    for (int i = 0; i < conditions->alley->hole_count; i++) has_hit |= planner->survey.holes[i].is_hit;
    if (planner->survey.cost < (has_hit ? DEFAULT_SURVEY_COST : MAX_SURVEY_COST)) return;
    if (has_hit) remove_missing_lines(planner);
    planner->step = PLAN_FITTING_LINES;
    planner->next = 0;
}

// A surveyed throw is centred on the mouth if it still scores there. Otherwise it is kept as it is, as a line
// without slopes, which does not follow the hole.
static void fit_next_line(Planner *planner, const Conditions *conditions) {
    const int hole = select_surveyed_hole(planner, conditions->alley, planner->next % 2);
    if (hole == NO_BORE || planner->next++ == MAX_SURVEY_LINES) {
        begin_search(planner, conditions->alley);
        return;
    }
    const Throw throw = planner->survey.holes[hole].throw;
    ThrowLine *const line = &planner->lines[planner->line_count];
    if (!throw_line_fit(line, conditions, hole, throw, &planner->spent) ||
        roll_trial(planner, conditions, line->throw) != 1 + hole)
        *line = (ThrowLine){.hole = hole, .throw = throw};
    planner->is_line_scoring[planner->line_count++] = true;
}

static void follow_a_line(Planner *planner, const Conditions *conditions) {
    ThrowLine *const line = &planner->lines[planner->search.candidates[planner->next].seed];
    throw_line_follow(line, conditions, &planner->spent);
    if (planner->ability.is_exact) roll_trial(planner, conditions, line->throw);
    if (++planner->next == planner->search.count) planner->step = PLAN_SEARCHING;
}

void skee_planner_update_conditions(Planner *planner, const Conditions *conditions) {
    planner->has_stale_lines = true;
    if (planner->step == PLAN_SEARCHING || planner->step == PLAN_FOLLOWING_LINES) {
        planner->step = PLAN_FOLLOWING_LINES;
        planner->next = 0;
    }
    const Sample previous = planner->certain;
    if (!previous.outcome ||
        roll_get_exact_outcome(conditions, previous.throw, &planner->spent) == previous.outcome)
        return;
    planner->certain = (Sample){};
    survey_invalidate(&planner->survey);
}

static Throw throw_near_line(const Planner *planner, const Alley *alley, int line, Vec2 offset) {
    const Slip deviation = planner->ability.deviation;
    return throw_slipped(alley, planner->lines[line].throw,
                         (Slip){offset.x * deviation.direction, offset.y * deviation.speed});
}

// A throw harder than the hardest counts as a miss, so that no plan steadies itself against full power.
static void try_a_throw(Planner *planner, const Conditions *conditions) {
    const Attempt attempt = search_attempt(&planner->search);
    const Throw throw = throw_near_line(planner, conditions->alley, attempt.seed, attempt.offset);
    const Interval speed = conditions->alley->speed;
    Conditions gusted = *conditions;
    gusted.ballistics.wind.mean.x += planner->ability.gust_deviation * random_normal(&planner->gust_random);
    gusted.ballistics.wind.mean.z += planner->ability.gust_deviation * random_normal(&planner->gust_random);
    const int outcome = throw.speed <= speed.high ? roll_outcome(&gusted, throw, &planner->spent) : 0;
    if (throw.speed >= speed.low) record_sample(planner, conditions, (Sample){throw, outcome});
    search_report(&planner->search, outcome);
    if (search_is_done(&planner->search)) planner->step = PLAN_READY;
}

static bool has_work(const Planner *planner, const Alley *alley) {
    return planner->step != PLAN_READY ||
           (planner->ability.is_exact && planner->survey.cost < MAX_SURVEY_COST &&
            outcome_value(alley, planner->certain.outcome) < alley_top_value(alley));
}

bool skee_planner_work(Planner *planner, const Conditions *conditions, int budget) {
    while (has_work(planner, conditions->alley) && planner->spent < budget) {
        switch (planner->step) {
        case PLAN_FINDING_LINES: find_a_line(planner, conditions); break;
        case PLAN_SURVEYING: advance_survey(planner, conditions); break;
        case PLAN_FITTING_LINES: fit_next_line(planner, conditions); break;
        case PLAN_FOLLOWING_LINES: follow_a_line(planner, conditions); break;
        case PLAN_SEARCHING: try_a_throw(planner, conditions); break;
        case PLAN_READY: roll_survey_sample(planner, conditions); break;
        }
    }
    planner->spent = greater_int(0, planner->spent - budget);
    return planner->step == PLAN_READY;
}

// Before the search has ranked its candidates: the throw into the richest hole that has been hit.
static Plan get_provisional_plan(const Planner *planner, const Alley *alley) {
    Plan plan = {
        .throw.speed = lerp(alley->speed.low, alley->speed.high, 0.7), .hole = NO_BORE, .chances = {{1}}};
    if (planner->line_count) plan.throw = planner->lines[0].throw;
    for (int hole = 0, best_value = 0; hole < alley->hole_count; hole++) {
        if (!planner->survey.holes[hole].is_hit || alley->holes[hole].value <= best_value) continue;
        best_value = alley->holes[hole].value;
        plan.throw = planner->survey.holes[hole].throw;
    }
    return plan;
}

Plan skee_planner_best(const Planner *planner, const Alley *alley) {
    if (planner->search.count == 0) return get_provisional_plan(planner, alley);
    const Candidate *best = search_best(&planner->search);
    return (Plan){throw_near_line(planner, alley, best->seed, best->offset), planner->lines[best->seed].hole,
                  best->chances};
}

Plan skee_planner_get_certain_plan(Planner *planner, const Conditions *conditions) {
    const Alley *const alley = conditions->alley;
    const Plan best = skee_planner_best(planner, alley);
    const Sample certain = planner->certain;
    const int outcome =
        roll_get_exact_outcome(conditions, hand_quantize_throw(alley, best.throw), &planner->spent);
    if (outcome_value(alley, outcome) >= outcome_value(alley, certain.outcome)) return best;
    Plan plan = {.throw = certain.throw, .hole = certain.outcome - 1};
    plan.chances.of[certain.outcome] = 1;
    return plan;
}

void skee_planner_follow_best(Planner *planner, const Conditions *conditions) {
    if (planner->search.count == 0) return;
    throw_line_follow(&planner->lines[search_best(&planner->search)->seed], conditions, &planner->spent);
}
