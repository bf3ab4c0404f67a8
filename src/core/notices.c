#include "core/notices.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void notices_add(Notices *notices, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Error message = format_error(format, arguments);
    va_end(arguments);
    for (int i = 0; i < notices->count; i++)
        if (strcmp(notices->items[i].message.text, message.text) == 0) return;
    MEMORY_RESERVE(notices->items, notices->capacity, notices->count + 1);
    notices->items[notices->count++] = (Notice){.message = message};
    fprintf(stderr, "windage: %s\n", message.text);
}

void notices_remove(Notices *notices, int index) {
    notices->count--;
    memmove(notices->items + index, notices->items + index + 1,
            (size_t)(notices->count - index) * sizeof(Notice));
}

void notices_remove_by_prefix(Notices *notices, const char *prefix) {
    for (int i = notices->count - 1; i >= 0; i--)
        if (has_prefix(notices->items[i].message.text, prefix)) notices_remove(notices, i);
}

void notices_free(Notices *notices) {
    free(notices->items);
    *notices = (Notices){};
}
