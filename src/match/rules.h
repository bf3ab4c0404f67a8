// What a mode gives the match runner: its rules and its AI, with nothing drawn or heard.
//
// Three blocks of memory belong to the mode, and none holds a pointer, so a snapshot is a copy. The stage is
// fixed once read. The state is everything that changes. A brain is one AI seat's private thoughts. Each
// starts zeroed, and nothing is allocated in a tick.
#pragma once

#include <stddef.h>

#include "core/fields.h"
#include "match/command.h"

typedef struct {
    uint64_t seed;
    int seat_count;
    bool practice; // no end, and every dial may be turned
} Setup;

// A setting that a seat may change in play, through its commands, so that replays hold it too.
typedef struct {
    const char *label, *unit;
    double low, high, step;
    const char *const *names; // for a choice among 0 to `high`
    bool wraps;               // `high` is `low` again
    bool in_matches;          // and not only in practice
} Dial;

// One way for the AI to play.
typedef struct {
    const char *id;
    int level;       // a Level
    int variant;     // the mode's own; 0 is the plain player of that level
    bool learned;    // it needs the mode's trained weights
    double discount; // the share taken off a person's medal score for fighting it, if it gives points away
} Persona;

// Every mode's list starts with these, so a Level is also an index into it.
// clang-format off
#define LEVEL_PERSONAS {"rookie", 0}, {"club", 1}, {"pro", 2}, {"champion", 3}, {"perfect", 4}
// clang-format on

typedef struct {
    int least, most;
    int usual; // how many play when a person picks an opponent; all but the first are that opponent
} SeatRange;

typedef struct {
    bool over;
    int winner; // NO_SEAT for a draw, and where nobody is there to beat
    double scores[MAX_SEATS];
} Standing;

// One more fact about a seat, for `sim` and the results: a number, or a list of names if `is_list`.
enum { MAX_TALLIES = 6, MAX_TALLY_NAMES = 16 };
typedef struct {
    const char *key, *label;
    double value;
    bool is_list;
    const char *names[MAX_TALLY_NAMES]; // up to the first NULL
} Tally;

typedef struct {
    Tally items[MAX_TALLIES]; // up to the first without a key
} Tallies;

// The preview's claim that an event of some kind will come, and where.
typedef struct {
    int event_kind;
    Vec3 at;
    double tolerance;
} Forecast;

typedef struct {
    int version; // raised whenever the same commands would give another result
    size_t state_size, brain_size;

    SeatRange (*seats)(const void *stage);
    void (*start)(void *state, const void *stage, const Setup *setup);
    void (*tick)(void *state, const void *stage, const Command commands[], Events *events);
    Standing (*standing)(const void *state, const void *stage);
    Tallies (*tallies)(const void *state, const void *stage, int seat);

    // Whether one seat scores by harming the other. NULL where none ever does.
    bool (*fights)(const void *state, int seat, int other);

    // Lists every field that changes after start(). The list depends on the stage and the setup alone.
    void (*list_fields)(const void *state, const void *stage, Fields *fields);

    // The first are WEATHER_DIALS. set_dial is given a value within the dial's range, and may decline it.
    const Dial *dials;
    int dial_count;
    double (*get_dial)(const void *state, int seat, int dial);
    void (*set_dial)(void *state, const void *stage, int seat, int dial, double value);

    // A brain is born with its own seed. It may use only what a person in its seat could see.
    const Persona *personas;
    int persona_count;
    void (*wake)(void *brain, const Persona *persona, uint64_t seed);
    Command (*think)(void *brain, const void *state, const void *stage, int seat);

    // True on the tick that the seat launched something whose end the full preview claims to know.
    bool (*forecast)(const void *state, const void *stage, int seat, Forecast *forecast);
} Rules;

// NULL if there is none of that name.
const Persona *rules_persona(const Rules *rules, const char *id);

// The ids, for a message.
Line rules_persona_list(const Rules *rules);

// NULL if there is none with that key.
const Tally *tallies_find(const Tallies *tallies, const char *key);

// Its value, or the length of its list.
double tally_amount(const Tally *tally);

// Sets the winner of a finished match to the one seat with the top score, if there is one.
void standing_rank(Standing *standing, int seat_count);
