// The one tick runner, behind the window, `sim`, replays and the tests. A Match owns its state and brains,
// and borrows the rules and the stage.
#pragma once

#include "match/rules.h"

// No match, practice or replay is longer. Rules keep their clocks legal up to here.
enum { MATCH_MOST_TICKS = 12 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    const Rules *rules;
    const void *stage;
    Setup setup;
    const Persona *personas[MAX_SEATS]; // NULL where commands come from outside: a person or a replay
    void *state;
    void *brains[MAX_SEATS];
    Fields fields;
    int ticks;
    Command commands[MAX_SEATS]; // that the last tick was given
    Events events;               // that it gave
} Match;

// `personas` may be NULL, for no AI at all.
Match *match_new(const Rules *rules, const void *stage, Setup setup, const Persona *const personas[]);
void match_free(Match *match);

// `given` has a command for each seat, of which the AI's are ignored. It may be NULL.
void match_tick(Match *match, const Command given[]);

// Takes the state and brains of another match with the same rules, stage and seats.
void match_copy(Match *match, const Match *from);

Standing match_standing(const Match *match);
uint64_t match_hash(const Match *match);
double match_seconds(const Match *match);

// The share taken off a seat's medal score, for the easiest AI that it fights.
double match_discount(const Match *match, int seat);

// What medals and bests count: a seat's "points" tally where the mode has one, and otherwise its score.
double match_merit(const Match *match, int seat);
