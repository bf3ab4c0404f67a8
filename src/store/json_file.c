#include "store/json_file.h"

#include <string.h>

#include "core/scalar.h"

static bool is_json_space(char character) { return character && strchr(" \t\r\n", character); }

// The index of the last byte before `end` that is not white space, or -1.
static int find_last_non_space(const char *text, int end) {
    while (end > 0 && is_json_space(text[end - 1])) end--;
    return end - 1;
}

static int get_line_number(const char *text, int index) {
    int line = 1;
    for (int i = 0; i < index; i++) line += text[i] == '\n';
    return line;
}

// jansson quotes the token that it stopped at, and its `position` is the end of that token.
static void describe_syntax_error(const char *text, int size, const json_error_t *parse_error,
                                  const char *path, Error *error) {
    static const struct {
        const char *pattern, *cause;
    } CAUSES[] = {
        {"near '/'", "JSON has no comments; remove this one"},
        {"near '#'", "JSON has no comments; remove this one"},
        {"near '''", "expected straight double quotes (\") around text"},
        {"near '“'", "expected straight double quotes (\") around text"},
        {"near '，'", "expected an ASCII comma (,) in place of the full-width one"},
        {"near '：'", "expected an ASCII colon (:) in place of the full-width one"},
        {"near end of file", "the file ends before its last closing bracket"},
        {"'}' expected near", "expected a comma or } here or at the end of the line before"},
        {"']' expected near", "expected a comma or ] here or at the end of the line before"},
    };
    const int last = lesser_int(parse_error->position, size) - 1, previous = find_last_non_space(text, last);
    const char *cause = parse_error->text;
    for (int i = COUNT(CAUSES) - 1; i >= 0; i--)
        if (strstr(parse_error->text, CAUSES[i].pattern)) cause = CAUSES[i].cause;
    if (json_error_code(parse_error) == json_error_invalid_utf8) cause = "not UTF-8 text; save it as UTF-8";
    if (find_last_non_space(text, size) < 0)
        fail(error, "%s: the file is empty", path);
    else if (previous >= 0 && text[previous] == ',' && (text[last] == '}' || text[last] == ']'))
        fail(error, "%s: line %d: remove the trailing comma before %c", path, get_line_number(text, previous),
             text[last]);
    else
        fail(error, "%s: line %d: %s", path, parse_error->line, cause);
}

json_t *json_from_text(const Bytes *bytes, const char *path, Error *error) {
    const char *text = bytes->count ? (const char *)bytes->data : "";
    const int bom_size = bytes->count >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3) ? 3 : 0;
    const int size = bytes->count - bom_size;
    json_error_t parse_error;
    json_t *json = json_loadb(text + bom_size, (size_t)size, JSON_REJECT_DUPLICATES, &parse_error);
    if (!json) describe_syntax_error(text + bom_size, size, &parse_error, path, error);
    return json;
}

json_t *file_read_json(const char *path, int limit_mib, Error *error) {
    Bytes text;
    json_t *json = file_read(path, limit_mib, &text, error) ? json_from_text(&text, path, error) : nullptr;
    bytes_free(&text);
    return json;
}

static int append_text(const char *text, size_t size, void *bytes) {
    bytes_add(bytes, text, size);
    return 0;
}

Bytes json_to_text(const json_t *json) {
    Bytes text = {};
    json_dump_callback(json, append_text, &text, JSON_INDENT(2));
    bytes_add(&text, "\n", 1);
    return text;
}

bool json_parse_number(const json_t *json, double *number) {
    json_t *unquoted =
        json_is_string(json) ? json_loads(json_string_value(json), JSON_DECODE_ANY, nullptr) : nullptr;
    const json_t *value = unquoted ? unquoted : json;
    const bool is_number = json_is_number(value);
    *number = json_number_value(value);
    json_decref(unquoted);
    return is_number;
}

bool json_parse_boolean(const json_t *json, bool *boolean) {
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    *boolean = json_is_true(json) || same_name(text, "true");
    return *boolean || json_is_false(json) || same_name(text, "false");
}

json_t *json_find_member(json_t *object, const char *key) {
    const char *member_key = nullptr;
    json_t *value = nullptr;
    json_object_foreach (object, member_key, value) {
        if (same_name(member_key, key)) return value;
    }
    return nullptr;
}

void json_set_member(json_t *object, const char *key, json_t *value) {
    for (void *member = json_object_iter(object), *next = nullptr; member; member = next) {
        const char *member_key = json_object_iter_key(member);
        next = json_object_iter_next(object, member);
        if (same_name(member_key, key) && (!value || strcmp(member_key, key) != 0))
            json_object_del(object, member_key);
    }
    if (value) json_object_set_new(object, key, value);
}

const char *json_get_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_t *json_ensure_object(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

json_t *json_ensure_array(json_t *parent, const char *key) {
    if (!json_is_array(json_object_get(parent, key))) json_object_set_new(parent, key, json_array());
    return json_object_get(parent, key);
}
