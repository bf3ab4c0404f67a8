#include "ai/trainer.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/parallel.h"

// A round is always cut into this many shares, summed in order, so the threads cannot change the rounding.
enum { SHARES = 16, MOST_THREADS = SHARES, MOST_TRIES = 64 };
static const struct {
    double momentum, variance_momentum, final_rate;
} ADAM = {.momentum = 0.9, .variance_momentum = 0.99, .final_rate = 0.1};

typedef struct {
    Activity activity;
    double noise[NETWORK_WIDEST]; // in deviations
    double reward;                // that followed it; later, the discounted sum of all that did
} Decision;

struct Actor {
    const Network *network;
    double exploration;
    Random random;
    int count;
    Decision decisions[MOST_DECISIONS + 1]; // the last is for those that are not learnt from
};

typedef struct {
    const Curriculum *curriculum;
    const void *stage;
    const Network *network;
    uint64_t seed;
    double progress;
    atomic_int next_share;
    double gradients[SHARES][NETWORK_MOST_WEIGHTS], scores[SHARES];
} Round;

typedef struct {
    Round *round;
    void *scratch;
    Actor *tries;
} Worker;

void actor_decide(Actor *actor, const double inputs[], double outputs[]) {
    Decision *decision = &actor->decisions[actor->count];
    const double *means = network_run(actor->network, inputs, &decision->activity);
    for (int i = 0; i < actor->network->shape.outputs; i++) {
        decision->noise[i] = random_normal(&actor->random);
        outputs[i] = means[i] + actor->exploration * decision->noise[i];
    }
    decision->reward = 0;
    actor->count = lesser_int(actor->count + 1, MOST_DECISIONS);
}

void actor_reward(Actor *actor, double reward) {
    if (actor->count) actor->decisions[actor->count - 1].reward += reward;
}

// The nth decision of each try is compared with the nth of the others. A try that had ended earns nothing
// more.
static void learn_from(const Round *round, const Actor tries[], int nth, double gradient[]) {
    const int count = round->curriculum->tries;
    double returns[MOST_TRIES], mean = 0, variance = 0;
    for (int i = 0; i < count; i++)
        mean += (returns[i] = nth < tries[i].count ? tries[i].decisions[nth].reward : 0) / count;
    for (int i = 0; i < count; i++) variance += square(returns[i] - mean) / count;
    for (int i = 0; i < count && variance > 1e-18; i++) {
        if (nth >= tries[i].count) continue;
        const Decision *decision = &tries[i].decisions[nth];
        double by_output[NETWORK_WIDEST];
        for (int j = 0; j < round->network->shape.outputs; j++)
            by_output[j] = decision->noise[j] * (returns[i] - mean) / sqrt(variance);
        network_backpropagate(round->network, &decision->activity, by_output, gradient);
    }
}

static double play_scenario(const Worker *worker, int index, double gradient[]) {
    const Round *round = worker->round;
    const Curriculum *curriculum = round->curriculum;
    const Interval noise = curriculum->exploration;
    Random random = random_stream(round->seed, (uint64_t)index);
    const uint64_t scenario = random_bits(&random);
    double score = 0;
    int longest = 0;
    for (Actor *actor = worker->tries; actor < worker->tries + curriculum->tries; actor++) {
        actor->network = round->network;
        actor->exploration = noise.high * sim_pow(noise.low / noise.high, round->progress);
        actor->random = (Random){random_bits(&random)};
        actor->count = 0;
        score += curriculum->episode(worker->scratch, round->stage, scenario, actor) / curriculum->tries;
        for (int i = actor->count - 2; i >= 0; i--)
            actor->decisions[i].reward +=
                (curriculum->discount > 0 ? curriculum->discount : 1) * actor->decisions[i + 1].reward;
        longest = greater_int(longest, actor->count);
    }
    for (int nth = 0; nth < longest; nth++) learn_from(round, worker->tries, nth, gradient);
    return score;
}

static int work(void *context) {
    const Worker *worker = context;
    Round *round = worker->round;
    for (int share; (share = atomic_fetch_add(&round->next_share, 1)) < SHARES;) {
        memset(round->gradients[share], 0, sizeof round->gradients[share]);
        round->scores[share] = 0;
        for (int index = share; index < round->curriculum->scenarios; index += SHARES)
            round->scores[share] += play_scenario(worker, index, round->gradients[share]);
    }
    return 0;
}

// Returns the mean score. If a thread cannot be started, the others do its share.
static double play_round(Round *round, Worker workers[], int count) {
    atomic_store(&round->next_share, 0);
    parallel_run(work, workers, sizeof *workers, count);
    double score = 0;
    for (int share = 0; share < SHARES; share++) score += round->scores[share] / round->curriculum->scenarios;
    return score;
}

// The last layer starts small, so that the first policy is all exploration.
static void scatter_weights(Network *network, Random *random) {
    double *weight = network->weights;
    for (int layer = 1; layer <= NETWORK_LAYERS; layer++) {
        const int sources = network_layer_size(network->shape, layer - 1);
        const double size = (layer < NETWORK_LAYERS ? 1 : 0.05) / sqrt(sources);
        for (int i = 0; i < network_layer_size(network->shape, layer) * (1 + sources); i++)
            *weight++ = size * random_normal(random);
    }
}

static void climb(Network *network, const Round *round, double moments[][2], int step) {
    const double rate = round->curriculum->learning_rate * lerp(1, ADAM.final_rate, square(round->progress));
    const double unbiased =
        sqrt(1 - sim_pow(ADAM.variance_momentum, step)) / (1 - sim_pow(ADAM.momentum, step));
    for (int i = 0; i < network_weight_count(network->shape); i++) {
        double slope = 0;
        for (int share = 0; share < SHARES; share++) slope += round->gradients[share][i];
        moments[i][0] = lerp(slope, moments[i][0], ADAM.momentum);
        moments[i][1] = lerp(square(slope), moments[i][1], ADAM.variance_momentum);
        network->weights[i] += rate * unbiased * moments[i][0] / (sqrt(moments[i][1]) + 1e-9);
    }
}

void trainer_run(const Curriculum *curriculum, const void *stage, Training training, Network *network) {
    assert(curriculum->tries <= MOST_TRIES &&
           network_weight_count(curriculum->shape) <= NETWORK_MOST_WEIGHTS);
    const int rounds = training.rounds ? training.rounds : curriculum->rounds,
              threads = clamp_int(training.threads, 1, MOST_THREADS);
    Random random = random_stream(training.seed, 0);
    *network = (Network){.shape = curriculum->shape};
    scatter_weights(network, &random);
    double (*moments)[2] = memory_new(NETWORK_MOST_WEIGHTS * sizeof *moments);
    Round *round = memory_new(sizeof *round);
    round->curriculum = curriculum;
    round->stage = stage;
    round->network = network;
    Worker workers[MOST_THREADS] = {0};
    for (int i = 0; i < threads; i++)
        workers[i] = (Worker){round, memory_new(curriculum->scratch_size),
                              memory_new((size_t)curriculum->tries * sizeof(Actor))};
    for (int step = 1; step <= rounds; step++) {
        round->seed = random_bits(&random);
        round->progress = (double)step / rounds;
        const double score = play_round(round, workers, threads);
        climb(network, round, moments, step);
        if (training.report) training.report(training.context, step, rounds, score);
    }
    for (int i = 0; i < threads; i++) {
        free(workers[i].scratch);
        free(workers[i].tries);
    }
    free(round);
    free(moments);
}
