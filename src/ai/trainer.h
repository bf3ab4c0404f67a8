// Trains a network as a policy, by policy gradient. A mode gives the episodes; this explores, compares and
// learns. One seed gives the same weights, however many threads share the work.
//
// Each scenario is tried several times with different exploration noise, and the tries that beat their
// fellows are made more likely (REINFORCE, with the group's mean as the baseline, and Adam).
#pragma once

#include <stddef.h>

#include "core/network.h"
#include "core/random.h"

enum { MOST_DECISIONS = 128 };

// The policy, as an episode sees it.
typedef struct Actor Actor;

// One decision, with exploration added. Those past MOST_DECISIONS are made but not learnt from.
void actor_decide(Actor *actor, const double inputs[], double outputs[]);

// A reward for the decisions made so far, and not for later ones.
void actor_reward(Actor *actor, double reward);

typedef struct Curriculum {
    NetworkShape shape;
    int rounds, scenarios, tries; // each round has that many scenarios, each tried that many times
    Interval exploration;         // the noise's deviation: `high` at first, and `low` at the end
    double learning_rate;
    double discount; // of a reward, for each decision that came between; 0 means 1

    // `scratch` is this much memory for one thread. It starts zeroed, and must not affect any result.
    size_t scratch_size;

    // Plays one try, and returns its score from 0 to 1, for the learning curve. `stage` is the mode's
    // default.
    double (*episode)(void *scratch, const void *stage, uint64_t scenario, Actor *actor);
} Curriculum;

typedef struct {
    uint64_t seed;
    int rounds; // 0 for the curriculum's own
    int threads;
    void (*report)(void *context, int round, int rounds, double mean_score);
    void *context;
} Training;

void trainer_run(const Curriculum *curriculum, const void *stage, Training training, Network *network);
