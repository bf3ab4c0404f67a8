// Messages for the player, in the order raised. A zeroed Notices is empty. Main thread only.
#pragma once

#include "core/text.h"

typedef struct {
    Error message;
    double shown_seconds;
} Notice;

typedef struct {
    Notice *items;
    int count, capacity;
} Notices;

// Queues the message and prints it on standard error, unless an equal message is already queued.
void notices_add(Notices *notices, const char *format, ...) PRINTF_LIKE(2);

void notices_remove(Notices *notices, int index);

// Removes each message that starts with `prefix`.
void notices_remove_by_prefix(Notices *notices, const char *prefix);

void notices_free(Notices *notices);
