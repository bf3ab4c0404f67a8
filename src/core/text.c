#include "core/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

__attribute__((format(printf, 3, 0))) static void print(char *out, size_t size, const char *format,
                                                        va_list arguments) {
    if (vsnprintf(out, size, format, arguments) < (int)size - 1) return;
    size_t end = size - 2;
    while (end > 0 && continues_character(out[end])) end--;
    out[end] = '\0';
}

Line line_of_list(const char *format, va_list arguments) {
    Line line;
    print(line.text, sizeof line.text, format, arguments);
    return line;
}

Line line_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Line line = line_of_list(format, arguments);
    va_end(arguments);
    return line;
}

void line_list(Line *list, const char *item) {
    *list = line_of("%s%s%s", list->text, *list->text ? ", " : "", item);
}

Error format_error(const char *format, va_list arguments) {
    Error message;
    print(message.text, sizeof message.text, format, arguments);
    for (char *c = message.text; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = ' ';
    return message;
}

bool fail(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Error message = format_error(format, arguments);
    va_end(arguments);
    *error = message;
    return false;
}

bool has_prefix(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

static const char *past_spaces(const char *text) { return text + strspn(text, " \t\r\n"); }

bool same_name(const char *a, const char *b) {
    a = past_spaces(a);
    b = past_spaces(b);
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return !*past_spaces(a) && !*past_spaces(b);
}

Line normalize_name(const char *name) {
    Line normalized = line_of("%s", past_spaces(name));
    char *end = normalized.text;
    for (; *end; end++) *end = (char)tolower((unsigned char)*end);
    while (end > normalized.text && !*past_spaces(end - 1)) *--end = '\0';
    return normalized;
}
