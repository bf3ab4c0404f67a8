#include "modes/skeeball/ai.h"

#include "modes/skeeball/odds.h"
#include "modes/skeeball/policy.h"

enum { WIND_BLIND = 1 };

const Persona ROLLER_PERSONAS[LEVEL_COUNT + 2] = {
    LEVEL_PERSONAS, {"windblind", LEVEL_PERFECT, WIND_BLIND}, {"learned", LEVEL_PRO, .learned = true}};

static const Ability ABILITIES[LEVEL_COUNT] = {
    [LEVEL_ROOKIE] = {.deviation = {2.3 * DEGREE, 0.052}, .styles = 3, .effort = 0.3},
    [LEVEL_CLUB] = {.deviation = {1.15 * DEGREE, 0.025}, .styles = 5, .effort = 0.5},
    [LEVEL_PRO] = {.deviation = {0.6 * DEGREE, 0.014}, .styles = 5, .effort = 0.7},
    [LEVEL_CHAMPION] = {.deviation = {0.42 * DEGREE, 0.01}, .styles = 5, .effort = 0.7},
    [LEVEL_PERFECT] = {.styles = 5, .effort = 0.3},
};

// In ticks from the start of the turn.
enum {
    COMMIT_TICK = ROLLER_THINKING_TICKS,
    RELEASE_TICK = ROLLER_RELEASE_TICK,
    SWING_TICK = RELEASE_TICK - BEAT_TICKS - BEAT_TICKS / 2,

    GLANCE_TICKS = 12, // between looks at the best plan so far
};

static const struct {
    double follow_share; // of the way to the plan that the aim moves in a tick
    double
        prior_balls; // it takes the opponent for its own equal, as surely as if it had seen this many balls
    double learning; // the share of its misreading of the wind that each ball takes away
} HABITS = {.follow_share = 0.06, .prior_balls = 3, .learning = 0.2};

// The part of the gusts that changes between the last look at the flags and the ball's flight.
static constexpr double UNREAD_GUST_RATIO = 0.5;
static constexpr double NEGLIGIBLE_GUST_DEVIATION = 0.01; // m/s

Ability roller_ability(Level level) { return ABILITIES[level]; }

void roller_wake(void *brain_memory, const Persona *persona, uint64_t seed) {
    RollerBrain *brain = brain_memory;
    *brain = (RollerBrain){.level = (Level)persona->level,
                           .wind_blind = persona->variant == WIND_BLIND,
                           .learned = persona->learned,
                           .random = {seed}};
    brain->misreading = skill_misread(brain->level, &brain->random);
}

static Wind judged_wind(const RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    if (brain->wind_blind) return (Wind){0};
    return misreading_apply(brain->misreading, skeeball_wind_reading(game, alley, skeeball_seconds(game)));
}

// Holes swing like clockwork, so anyone can tell where they will be at the release.
static Conditions expected_conditions(const RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    const int release_ticks = game->clock_ticks + 1 + RELEASE_TICK - brain->turn_ticks;
    return roll_conditions(alley, brain->wind, release_ticks * TICK_SECONDS);
}

static Race race_so_far(const RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    const Roller *me = &game->rollers[game->seat], *rival = &game->rollers[1 - game->seat];
    Race race = {.lead = roller_total(me, alley) - roller_total(rival, alley),
                 .balls_left = alley->balls - me->rolled,
                 .theirs_left = alley->balls - rival->rolled};
    const Plan own = skee_planner_best(&brain->planner, alley);
    const double weight = 1 / (HABITS.prior_balls + rival->rolled);
    for (int outcome = 0; outcome <= alley->hole_count; outcome++)
        race.theirs.of[outcome] = weight * HABITS.prior_balls * own.chances.of[outcome];
    for (int i = 0; i < rival->rolled; i++) race.theirs.of[rival->outcomes[i]] += weight;
    return race;
}

static void review(RollerBrain *brain, const Skeeball *game, const Alley *alley, bool moved) {
    const Search *search = &brain->planner.search;
    ByOutcome worth = skee_planner_scores(alley);
    if (game->setup.seat_count > 1) {
        const Race race = race_so_far(brain, game, alley);
        worth = odds_of_winning(alley, &race, search->candidates, search->count);
    }
    skee_planner_review(&brain->planner, &worth, moved);
    brain->has_reviewed = true;
}

// In gusts a flawless hand is not enough, so `perfect` plans with the margins and the effort of `champion`.
static Ability get_planning_ability(const RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    const Wind wind = skeeball_wind(game, alley);
    const double gust_deviation =
        wind_gust_deviation(&wind) < NEGLIGIBLE_GUST_DEVIATION ? 0 : wind_gust_deviation(&wind);
    const bool is_perfect = brain->level == LEVEL_PERFECT;
    Ability ability = ABILITIES[is_perfect && gust_deviation > 0 ? LEVEL_CHAMPION : brain->level];
    ability.gust_deviation = brain->wind_blind ? 0 : UNREAD_GUST_RATIO * gust_deviation;
    ability.is_exact = is_perfect && gust_deviation == 0;
    return ability;
}

// A plan lasts until the weather changes.
static void resume_search(RollerBrain *brain, const Skeeball *game, const Conditions *conditions) {
    const Alley *const alley = conditions->alley;
    const Weather *weather = &game->weather;
    const bool same_weather = weather->speed == brain->planned_for.speed &&
                              weather->from_deg == brain->planned_for.from_deg &&
                              weather->gusts == brain->planned_for.gusts;
    brain->has_reviewed = false;
    if (!brain->has_planned || !same_weather) {
        skee_planner_begin(&brain->planner, get_planning_ability(brain, game, alley),
                           random_bits(&brain->random));
    } else {
        const bool moved = alley->playfield.top_speed > 0 || weather->speed > 0;
        if (moved) skee_planner_update_conditions(&brain->planner, conditions);
        if (brain->planner.step == PLAN_READY) review(brain, game, alley, moved);
    }
    brain->planned_for = *weather;
}

static void begin_turn(RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    brain->misreading.strength = lerp(brain->misreading.strength, 1, HABITS.learning);
    brain->misreading.turn_rad *= 1 - HABITS.learning;
    brain->wind = judged_wind(brain, game, alley);
    brain->in_turn = true;
    brain->turn_ticks = 0;
    const Conditions conditions = expected_conditions(brain, game, alley);
    if (brain->learned)
        brain->plan = skee_policy_plan(&conditions);
    else
        resume_search(brain, game, &conditions);
    if (!brain->has_planned) brain->shown = game->hand.aim;
    brain->has_planned = true;
}

static void search_on(RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    const Conditions conditions = expected_conditions(brain, game, alley);
    if (skee_planner_work(&brain->planner, &conditions, ROLLER_BUDGET) && !brain->has_reviewed)
        review(brain, game, alley, false);
    if (brain->turn_ticks % GLANCE_TICKS == 0) brain->plan = skee_planner_best(&brain->planner, alley);
}

static void deliberate(RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    if (!brain->learned) search_on(brain, game, alley);
    Throw *shown = &brain->shown;
    const Throw goal = brain->plan.throw;
    *shown = (Throw){lerp(shown->stand, goal.stand, HABITS.follow_share),
                     lerp(shown->direction, goal.direction, HABITS.follow_share),
                     lerp(shown->speed, goal.speed, HABITS.follow_share),
                     lerp(shown->spin, goal.spin, HABITS.follow_share)};
}

// A last look at the flags, and then the hand has its say.
static void commit(RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    brain->wind = judged_wind(brain, game, alley);
    const Conditions conditions = expected_conditions(brain, game, alley);
    if (!brain->learned && game->weather.gusts > 0) skee_planner_follow_best(&brain->planner, &conditions);
    brain->plan = brain->learned ? skee_policy_plan(&conditions) : skee_planner_best(&brain->planner, alley);
    if (brain->planner.ability.is_exact)
        brain->plan = skee_planner_get_certain_plan(&brain->planner, &conditions);
    const Slip deviation = ABILITIES[brain->level].deviation;
    const double direction = deviation.direction * random_normal(&brain->random);
    const double speed = deviation.speed * random_normal(&brain->random);
    brain->shown = throw_slipped(alley, brain->plan.throw, (Slip){direction, speed});
}

// An unfinished plan goes on while its own ball rolls, in the conditions of that throw.
static void plan_during_roll(RollerBrain *brain, const Skeeball *game, const Alley *alley) {
    const Conditions conditions = roll_conditions(alley, brain->wind, game->thrown_ticks * TICK_SECONDS);
    skee_planner_work(&brain->planner, &conditions, ROLLER_BUDGET);
}

Command roller_think(void *brain_memory, const void *state, const void *stage, int seat) {
    RollerBrain *brain = brain_memory;
    const Skeeball *game = state;
    brain->in_turn &= game->seat == seat && game->phase == SKEE_AIMING && brain->turn_ticks <= RELEASE_TICK;
    if (game->seat == seat && game->phase == SKEE_ROLLING && brain->has_planned && !brain->learned)
        plan_during_roll(brain, game, stage);
    if (game->seat != seat || game->phase != SKEE_AIMING) return (Command){0};
    if (!brain->in_turn) begin_turn(brain, game, stage);
    if (brain->turn_ticks < COMMIT_TICK) deliberate(brain, game, stage);
    if (brain->turn_ticks == COMMIT_TICK) commit(brain, game, stage);
    const bool swinging = brain->turn_ticks >= SWING_TICK && brain->turn_ticks < RELEASE_TICK;
    brain->turn_ticks++;
    return hand_command(stage, brain->shown, swinging);
}
