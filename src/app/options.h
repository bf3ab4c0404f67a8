// The command line, checked and turned into values. Strings point into argv.
#pragma once

#include "ai/aim.h"
#include "store/stage.h"

typedef enum {
    VERB_TITLE,
    VERB_PLAY,
    VERB_PRACTICE,
    VERB_DEMO,
    VERB_REPLAY,
    VERB_SIM,
    VERB_AIM,
    VERB_STAGES,
    VERB_RECORDS,
    VERB_CHECK,
    VERB_VERIFY,
    VERB_TRAIN,
    VERB_HELP,
    VERB_VERSION,
} Verb;

enum { UNCHOSEN = -1 };

typedef struct {
    Verb verb;
    const Game *game;
    const char *file, *stage;
    bool has_seed;
    uint64_t seed;

    bool versus_human, versus_nobody;
    const Persona *versus;
    bool has_wind;
    double wind_speed, wind_from_deg;

    int width, height; // 0 if not given
    int quality;       // or UNCHOSEN
    bool uncapped, no_hud;
    const char *language, *screenshot;
    double at_seconds;

    const Persona *seats[MAX_SEATS];
    int seat_count, matches;
    const char *record;

    const char *out;
    int rounds; // 0 if not given

    AimProblem problem;
    Arc arc;
} Options;

extern const char USAGE[];

bool options_parse(Options *options, int count, char *arguments[], Error *error);
