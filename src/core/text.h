// Short strings held by value, and the errors that are shown to players.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// UTF-8. What does not fit is cut between characters.
typedef struct {
    char text[256];
} Line;

// One line that names the cause, with room for a long path.
typedef struct {
    char text[1024];
} Error;

Line line_of(const char *format, ...) PRINTF_LIKE(1);
Line line_of_list(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

// Adds an item to a list that is separated by commas.
void line_list(Line *list, const char *item);

// Control characters become spaces.
Error format_error(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

// Always false, so that a function can end with `return fail(error, ...)`. An argument may be the error's
// own text.
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Equal but for ASCII letter case and spaces at either end: names as people type them.
bool same_name(const char *a, const char *b);

// In ASCII lower case, without spaces at either end.
Line normalize_name(const char *name);

bool has_prefix(const char *text, const char *prefix);
