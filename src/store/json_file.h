// JSON text and files, and values as players type them.
#pragma once

#include <jansson.h>

#include "store/file.h"

// UTF-8, with or without a byte-order mark. nullptr on failure, with an error that names `path`, the line
// and the cause.
json_t *json_from_text(const Bytes *bytes, const char *path, Error *error);
json_t *file_read_json(const char *path, int limit_mib, Error *error);

// Indented, with a final newline. The caller frees it.
Bytes json_to_text(const json_t *json);

// Each accepts the value itself or its text in quotes, such as "30" or "True". False for anything else.
bool json_parse_number(const json_t *json, double *number);
bool json_parse_boolean(const json_t *json, bool *boolean);

// The first member whose key equals `key` under same_name, or nullptr.
json_t *json_find_member(json_t *object, const char *key);

// Takes `value`, and replaces each member whose key equals `key` under same_name. nullptr removes them.
void json_set_member(json_t *object, const char *key, json_t *value);

// The string member `key`, or "" if there is none.
const char *json_get_text(const json_t *object, const char *key);

// The member `key` of `parent`. One that is absent or of another type is replaced by an empty one.
json_t *json_ensure_object(json_t *parent, const char *key);
json_t *json_ensure_array(json_t *parent, const char *key);
