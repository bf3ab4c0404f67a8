// The rules of artillery: the order of a tick, and what the match runner asks of a mode.
#pragma once

#include "modes/artillery/battle.h"

extern const Rules ARTILLERY_RULES;

// In battle_fields.c.
void battle_list_fields(const void *state, const void *stage, Fields *fields);
