// Prints the hash of one match: golden_hash STAGE.json SEED AI... It needs no SDL, so it can be built for
// another processor.
#include <inttypes.h>
#include <stdlib.h>

#include "build_facts.h"
#include "match/match.h"
#include "store/stage.h"

#define DECLARE(mode) extern const Game mode##_game;
#define ADDRESS(mode) &mode##_game,
EACH_MODE(DECLARE)

int main(int count, char *arguments[]) {
    static const Game *const LIST[] = {EACH_MODE(ADDRESS)};
    Error error;
    Stage *stage = count > 3 && count <= 3 + MAX_SEATS
                       ? stage_load((Games){LIST, COUNT(LIST)}, arguments[1], &error)
                       : NULL;
    if (!stage) return EXIT_FAILURE;
    const Rules *rules = stage->heading.game->rules;
    const Setup setup = {.seed = strtoull(arguments[2], NULL, 10), .seat_count = count - 3};
    const Persona *personas[MAX_SEATS] = {0};
    for (int seat = 0; seat < setup.seat_count; seat++)
        personas[seat] = rules_persona(rules, arguments[3 + seat]);
    Match *match = match_new(rules, stage->data, setup, personas);
    while (!match_standing(match).over) match_tick(match, NULL);
    printf("%016" PRIx64 "\n", match_hash(match));
    match_free(match);
    stage_free(stage);
    return EXIT_SUCCESS;
}
