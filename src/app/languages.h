// A language is one file, languages/ID.json, among the game's assets or in the player's folder. It maps each
// English phrase to its own.
#pragma once

#include <jansson.h>

#include "core/text.h"

enum { MOST_LANGUAGES = 32 };

typedef struct {
    Line ids[MOST_LANGUAGES]; // "en" first
    int count;
} Languages;

Languages languages_list(void);

// The ids, for a message.
Line languages_format_list(const Languages *languages);

// The index of `id`, or -1. Letter case is ignored, and "pt-BR" equals "pt_BR".
int languages_find(const Languages *languages, const char *id);

// The index of the first of the system's languages that there is a file for, or 0 for English.
int languages_find_preferred(const Languages *languages);

// The phrases of a listed `id`, which are NULL for English. A phrase whose % conversions differ from its
// English is an error.
bool languages_load(const char *id, json_t **phrases, Error *error);
