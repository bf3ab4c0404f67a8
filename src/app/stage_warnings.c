#include "app/stage_warnings.h"

#include "ai/skill.h"
#include "match/match.h"

constexpr int TRIAL_SEED_COUNT = 3;
constexpr int MAX_TRIAL_SECONDS = 600;

// `perfect` takes the first seat, and `rookie` any other that the stage requires.
static bool can_perfect_score(const Stage *stage, uint64_t seed) {
    const Rules *rules = stage->heading.game->rules;
    const Persona *personas[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        personas[seat] = &rules->personas[seat ? LEVEL_ROOKIE : LEVEL_PERFECT];
    Match *match = match_new(rules, stage->data, (Setup){seed, rules->seats(stage->data).least}, personas);
    while (match_merit(match, 0) <= 0 && !match_standing(match).over &&
           match_seconds(match) < MAX_TRIAL_SECONDS)
        match_tick(match, nullptr);
    const bool has_scored = match_merit(match, 0) > 0;
    match_free(match);
    return has_scored;
}

json_t *stage_find_warnings(const Stage *stage) {
    json_t *warnings = json_array();
    const Game *game = stage->heading.game;
    if (game->find_warnings) game->find_warnings(stage->data, warnings);
    if (json_array_size(warnings)) return warnings;
    for (uint64_t seed = 1; seed <= TRIAL_SEED_COUNT; seed++)
        if (can_perfect_score(stage, seed)) return warnings;
    json_array_append_new(
        warnings,
        json_sprintf("the perfect AI cannot score: it made no points in %d matches", TRIAL_SEED_COUNT));
    return warnings;
}
