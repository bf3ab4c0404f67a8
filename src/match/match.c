#include "match/match.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/random.h"

// Modes number the world's streams from 0, well under this.
enum { FIRST_BRAIN_STREAM = 1 << 30 };

Match *match_new(const Rules *rules, const void *stage, Setup setup, const Persona *const personas[]) {
    assert(setup.seat_count >= rules->seats(stage).least && setup.seat_count <= rules->seats(stage).most);
    Match *match = memory_new(sizeof *match);
    *match = (Match){.rules = rules, .stage = stage, .setup = setup, .state = memory_new(rules->state_size)};
    rules->start(match->state, stage, &setup);
    match->fields = fields_begin(match->state);
    rules->list_fields(match->state, stage, &match->fields);
    for (int seat = 0; personas && seat < setup.seat_count; seat++) {
        if (!personas[seat]) continue;
        Random stream = random_stream(setup.seed, FIRST_BRAIN_STREAM + (uint64_t)seat);
        match->personas[seat] = personas[seat];
        match->brains[seat] = memory_new(rules->brain_size);
        rules->wake(match->brains[seat], personas[seat], random_bits(&stream));
    }
    return match;
}

void match_free(Match *match) {
    if (!match) return;
    for (int seat = 0; seat < MAX_SEATS; seat++) free(match->brains[seat]);
    fields_free(&match->fields);
    free(match->state);
    free(match);
}

static void turn_dial(Match *match, int seat) {
    const Command *command = &match->commands[seat];
    if (command->dial < 1 || command->dial > match->rules->dial_count) return;
    const Dial *dial = &match->rules->dials[command->dial - 1];
    if (!dial->in_matches && !match->setup.practice) return;
    const double value = clamp(command->setting / 1000.0, dial->low, dial->high);
    match->rules->set_dial(match->state, match->stage, seat, command->dial - 1, value);
}

void match_tick(Match *match, const Command given[]) {
    const Rules *rules = match->rules;
    match->events.count = 0;
    if (match->ticks == MATCH_MOST_TICKS) return;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        match->commands[seat] = match->brains[seat]
                                    ? rules->think(match->brains[seat], match->state, match->stage, seat)
                                : given ? given[seat]
                                        : (Command){0};
    for (int seat = 0; seat < match->setup.seat_count; seat++) turn_dial(match, seat);
    rules->tick(match->state, match->stage, match->commands, &match->events);
    match->ticks++;
}

void match_copy(Match *match, const Match *from) {
    memcpy(match->state, from->state, match->rules->state_size);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (match->brains[seat]) memcpy(match->brains[seat], from->brains[seat], match->rules->brain_size);
    match->ticks = from->ticks;
}

Standing match_standing(const Match *match) {
    Standing standing = match->rules->standing(match->state, match->stage);
    standing.over |= match->ticks == MATCH_MOST_TICKS;
    return standing;
}

uint64_t match_hash(const Match *match) { return fields_hash(&match->fields, match->state); }

double match_seconds(const Match *match) { return match->ticks / (double)TICKS_PER_SECOND; }

double match_discount(const Match *match, int seat) {
    double discount = 0;
    for (int other = 0; other < MAX_SEATS && match->rules->fights; other++)
        if (match->personas[other] && match->rules->fights(match->state, seat, other))
            discount = greater(discount, match->personas[other]->discount);
    return discount;
}

double match_merit(const Match *match, int seat) {
    const Tallies tallies = match->rules->tallies(match->state, match->stage, seat);
    const Tally *points = tallies_find(&tallies, "points");
    return points ? points->value : match_standing(match).scores[seat];
}
