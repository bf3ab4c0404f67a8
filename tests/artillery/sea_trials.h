// Short ways to a battle for the artillery tests.
#pragma once

#include "modes/artillery/battle.h"
#include "support.h"

#define BAY_JSON(keys) "{\"format\": 1, \"mode\": \"artillery\", " keys "}"

// Two gunboats 150 m apart on open water, both heading along +Z.
#define TWO_BOATS "\"seats\": [{\"at\": [-75, 0], \"heading\": 90}, {\"at\": [75, 0], \"heading\": 90}]"

typedef struct {
    Stage *stage;
    Match *match;
    Battle *battle;
    const Bay *bay;
    Orders orders[MAX_SEATS]; // that the human seats keep giving
} Trial;

static inline Trial trial_on(Stage *stage, const char *seats, uint64_t seed) {
    Match *match = test_match(stage, seats, seed);
    return (Trial){.stage = stage, .match = match, .battle = match->state, .bay = stage->data};
}

static inline Trial trial_begin(const char *json, const char *seats) {
    return trial_on(test_stage_from(json), seats, 1);
}

static inline void trial_end(Trial *trial) {
    match_free(trial->match);
    stage_free(trial->stage);
}

static inline void trial_tick(Trial *trial) {
    Command commands[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) commands[seat] = orders_command(&trial->orders[seat]);
    match_tick(trial->match, commands);
}

static inline void trial_run(Trial *trial, double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) trial_tick(trial);
}

// Runs to the next event of a kind, which must come within a minute.
static inline Event trial_await(Trial *trial, BattleEvent kind) {
    for (int i = 0; i < 60 * TICKS_PER_SECOND; i++) {
        trial_tick(trial);
        for (int k = 0; k < trial->match->events.count; k++)
            if (trial->match->events.items[k].kind == (int)kind) return trial->match->events.items[k];
    }
    test_failed(__FILE__, __LINE__, line_of("no event of kind %d", (int)kind).text);
}

// The first seat fires one shell under its orders.
static inline Event trial_fire(Trial *trial) {
    trial->orders[0].buttons |= BUTTON_SINGLE;
    const Event event = trial_await(trial, EVENT_FIRE);
    trial->orders[0].buttons &= ~BUTTON_SINGLE;
    return event;
}
