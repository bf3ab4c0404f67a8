#include "ai/forgiving.h"

#include <assert.h>

typedef struct {
    int racing, trials;
    double spread; // of the trials, in hand deviations: wider than the hand, to see what lies round about
    double stride; // the farthest that a candidate moves along each axis
    bool prunes;   // those that do not race are forgotten
} Round;

enum { ROUND_GRID, ROUND_REVIEW = 5, GRID_SIDE = 4, STRIDE_STEPS = 2 };

static const Round ROUNDS[] = {
    [ROUND_GRID] = {.racing = SEARCH_MOST_SEEDS,
                    .trials = GRID_SIDE * GRID_SIDE,
                    .spread = 1.1,
                    .stride = 0.8},
    {.racing = 12, .trials = 32, .spread = 1.4, .stride = 0.8, .prunes = true},
    {.racing = 8, .trials = 56, .spread = 1.25, .stride = 0.5, .prunes = true},
    {.racing = 3, .trials = SEARCH_MOST_TRIALS, .spread = 1.15, .stride = 0.4},
    {.racing = 1, .trials = SEARCH_MOST_TRIALS, .spread = 1.15, .stride = 0.4},
    [ROUND_REVIEW] = {.racing = 2, .trials = 40, .spread = 1.15, .stride = 0.4},
};

static const int FEWEST_TRIALS = 12;
static const double DOUBT = 0.25; // a mean of n trials is marked down by this over the root of n
static const Vec2 GOLDEN_TURN = {-0.7373688780783197, 0.6754902942615238}; // 137.5 degrees

double outcomes_mean(const ByOutcome *chances, const ByOutcome *worth, int outcome_count) {
    double mean = 0;
    for (int i = 0; i < outcome_count; i++) mean += chances->of[i] * worth->of[i];
    return mean;
}

// The best of many rough estimates flatters itself, so the less tried must win by a margin.
static double merit(const Search *search, const Candidate *candidate) {
    const double mean = outcomes_mean(&candidate->chances, &search->worth, search->outcome_count);
    double variance = 0;
    for (int i = 0; i < search->outcome_count; i++)
        variance += candidate->chances.of[i] * square(search->worth.of[i] - mean);
    return mean - DOUBT * sqrt(variance / (1 + candidate->trials));
}

static double prize(const Search *search, int index) {
    return search->worth.of[search->candidates[index].goal];
}

static int best_from(const Search *search, int first, bool new_goals_only) {
    int best = -1;
    double best_merit = -INFINITY;
    for (int i = first; i < search->count; i++) {
        bool eligible = true;
        for (int j = 0; new_goals_only && j < first; j++) eligible &= prize(search, j) != prize(search, i);
        const double value = eligible ? merit(search, &search->candidates[i]) : -INFINITY;
        if (value > best_merit) best = i;
        best_merit = greater(best_merit, value);
    }
    return best;
}

// Brings those that race to the front. Where the rest are forgotten, half of the places go to goals of other
// worth.
static void pick_racers(Search *search, const Round *round) {
    for (int place = 0; place < search->racing; place++) {
        int best = best_from(search, place, round->prunes && place >= round->racing / 2);
        if (best < 0) best = best_from(search, place, false);
        const Candidate displaced = search->candidates[place];
        search->candidates[place] = search->candidates[best];
        search->candidates[best] = displaced;
    }
    if (round->prunes) search->count = search->racing;
}

// The grid only points the way. The count starts from one trial that met the goal, as the seed is meant to,
// so that a long shot is never taken for an impossible one.
static void start_counting(Search *search) {
    for (Candidate *candidate = search->candidates; candidate < search->candidates + search->count;
         candidate++) {
        candidate->chances = (ByOutcome){0};
        candidate->chances.of[candidate->goal] = 1;
        candidate->trials = 1;
    }
}

static void begin_round(Search *search, int index) {
    const Round *round = &ROUNDS[index];
    search->round = index;
    search->racing = lesser_int(round->racing, search->count);
    search->current = search->tried = 0;
    search->trial_count = index == ROUND_GRID
                              ? round->trials
                              : greater_int(FEWEST_TRIALS, (int)(round->trials * search->effort));
    search->spiral = vec2_polar(random_between(&search->random, 0, TAU), 1);
    if (index != ROUND_GRID) pick_racers(search, round);
    if (index == ROUND_GRID + 1) start_counting(search);
}

void search_begin(Search *search, const int goals[], int seed_count, const ByOutcome *worth,
                  int outcome_count, double effort, uint64_t random_seed) {
    assert(seed_count <= SEARCH_MOST_SEEDS && outcome_count <= SEARCH_MOST_OUTCOMES && effort <= 1);
    *search = (Search){.random = {random_seed},
                       .outcome_count = outcome_count,
                       .worth = *worth,
                       .effort = effort,
                       .last_round = ROUND_REVIEW - 1,
                       .count = seed_count};
    for (int i = 0; i < seed_count; i++) search->candidates[i] = (Candidate){.seed = i, .goal = goals[i]};
    begin_round(search, ROUND_GRID);
}

void search_review(Search *search, const ByOutcome *worth, double trust) {
    search->worth = *worth;
    search->last_round = ROUND_REVIEW;
    for (int i = 0; i < search->count; i++) search->candidates[i].trials *= trust;
    begin_round(search, ROUND_REVIEW);
}

bool search_is_done(const Search *search) { return search->current == search->racing; }

// Past the grid, trials lie on a sunflower spiral with one in each ring of equal chance: a stratified sample
// of the normal distribution, turned at random.
static Vec2 trial_offset(const Search *search) {
    const double spread = ROUNDS[search->round].spread, middle = (GRID_SIDE - 1) / 2.0;
    const int column = search->tried % GRID_SIDE, row = search->tried / GRID_SIDE;
    if (search->round == ROUND_GRID) return vec2_scale(vec2(column - middle, row - middle), spread);
    return vec2_scale(search->spiral,
                      spread * sqrt(-2 * sim_log((search->tried + 0.5) / search->trial_count)));
}

Attempt search_attempt(const Search *search) {
    const Candidate *candidate = &search->candidates[search->current];
    return (Attempt){candidate->seed, vec2_add(candidate->offset, trial_offset(search))};
}

// Importance sampling: a trial counts by how likely the hand is to make it when aimed at `aim`, over how
// likely it was to be tried. So the same trials judge every aim nearby.
static ByOutcome chances_when_aimed(const Search *search, Vec2 aim) {
    const double sampled = search->round == ROUND_GRID ? 0 : 1 / square(ROUNDS[search->round].spread);
    ByOutcome chances = {0};
    double total = 0;
    for (int i = 0; i < search->trial_count; i++) {
        const Vec2 offset = search->trials[i].offset, error = vec2_sub(offset, aim);
        const double weight = sim_exp((sampled * vec2_dot(offset, offset) - vec2_dot(error, error)) / 2);
        chances.of[search->trials[i].outcome] += weight;
        total += weight;
    }
    for (int i = 0; i < search->outcome_count; i++) chances.of[i] /= total;
    return chances;
}

// Along one axis and then the other. Only a gain moves it.
static Vec2 best_aim(const Search *search) {
    const double step = ROUNDS[search->round].stride / STRIDE_STEPS;
    Vec2 best = {0};
    ByOutcome chances = chances_when_aimed(search, best);
    double best_mean = outcomes_mean(&chances, &search->worth, search->outcome_count);
    for (int axis = 0; axis < 2; axis++) {
        const Vec2 from = best, along = vec2(axis == 0, axis == 1);
        for (int i = -STRIDE_STEPS; i <= STRIDE_STEPS; i++) {
            const Vec2 aim = vec2_moved(from, along, i * step);
            chances = chances_when_aimed(search, aim);
            const double mean = outcomes_mean(&chances, &search->worth, search->outcome_count);
            if (mean > best_mean + 1e-12) best = aim;
            best_mean = greater(best_mean, mean);
        }
    }
    return best;
}

// New trials are weighed against old ones by their number.
static void move_candidate(Search *search) {
    Candidate *candidate = &search->candidates[search->current];
    const double share = search->trial_count / (search->trial_count + candidate->trials);
    const Vec2 move = vec2_scale(best_aim(search), share);
    const ByOutcome chances = chances_when_aimed(search, move);
    candidate->offset = vec2_add(candidate->offset, move);
    for (int i = 0; i < search->outcome_count; i++)
        candidate->chances.of[i] = lerp(candidate->chances.of[i], chances.of[i], share);
    candidate->trials += search->trial_count;
}

void search_report(Search *search, int outcome) {
    assert(!search_is_done(search) && outcome >= 0 && outcome < search->outcome_count);
    const Vec2 way = search->spiral;
    search->trials[search->tried].offset = trial_offset(search);
    search->trials[search->tried].outcome = outcome;
    search->spiral = vec2_moved(vec2_scale(way, GOLDEN_TURN.x), vec2(-way.y, way.x), GOLDEN_TURN.y);
    if (++search->tried < search->trial_count) return;
    move_candidate(search);
    search->tried = 0;
    if (++search->current == search->racing && search->round < search->last_round)
        begin_round(search, search->round + 1);
}

const Candidate *search_best(const Search *search) {
    return &search->candidates[best_from(search, 0, false)];
}
