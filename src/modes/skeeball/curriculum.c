#include "modes/skeeball/curriculum.h"

#include "modes/skeeball/lanes.h"
#include "modes/skeeball/policy.h"

// In metres of miss.
static const struct {
    double holed;
    double too_hard; // for each m/s over the hardest throw, so that no aim steadies itself against full power
} REWARDS = {.holed = 0.02, .too_hard = 0.5};

// The tries of one scenario come together, and share a lane.
typedef struct {
    uint64_t scenario;
    Alley alley;
    Conditions conditions;
    Sighting sighting;
} Classroom;

static void prepare(Classroom *room, uint64_t scenario) {
    room->scenario = scenario;
    room->conditions = skee_lane_draw(&room->alley, random_stream(scenario, 0));
    room->sighting = skee_policy_sight(&room->conditions);
}

static double episode(void *scratch, const void *stage, uint64_t scenario, Actor *actor) {
    Classroom *room = scratch;
    if (!room->conditions.alley || room->scenario != scenario) prepare(room, scenario);
    double outputs[SKEE_POLICY_OUTPUTS];
    actor_decide(actor, room->sighting.inputs, outputs);
    const Throw throw = skee_policy_throw(&room->alley, &room->sighting, outputs);
    const Approach approach = roll_approach(&room->conditions, throw, room->sighting.hole);
    const double excess = greater(0, throw.speed - room->alley.speed.high);
    actor_reward(actor, REWARDS.holed * approach.holed - approach.nearest - REWARDS.too_hard * excess);
    return approach.holed;
}

const Curriculum SKEEBALL_CURRICULUM = {
    .shape = {SKEE_POLICY_INPUTS, 40, SKEE_POLICY_OUTPUTS},
    .rounds = 20000,
    .scenarios = 16,
    .tries = 6,
    .exploration = {0.06, 0.25},
    .learning_rate = 0.003,
    .scratch_size = sizeof(Classroom),
    .episode = episode,
};
