#include "store/stage_version.h"

#include <string.h>

#include "core/hash.h"
#include "core/random.h"

// Top-level keys that only describe a stage, reward it or set its appearance.
static const char *const IGNORED_KEYS[] = {"format", "name",       "about", "order", "medals",
                                           "goal",   "about_wind", "light", "paint", "landmark"};

static bool is_ignored_key(const char *key) {
    for (int i = 0; i < COUNT(IGNORED_KEYS); i++)
        if (same_name(key, IGNORED_KEYS[i])) return true;
    return false;
}

static uint64_t hash_name(const char *name) {
    const Line normalized = normalize_name(name);
    return hash_bytes(normalized.text, strlen(normalized.text));
}

static uint64_t hash_scalar(const json_t *json) {
    double number = 0;
    bool boolean = false;
    if (json_parse_boolean(json, &boolean)) return hash_name(boolean ? "true" : "false");
    if (!json_parse_number(json, &number))
        return hash_name(json_is_string(json) ? json_string_value(json) : "");
    number += 0.0; // -0 becomes 0
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return hash_mix(bits + 1);
}

// An object's members are summed, so their order does not matter. An array's elements are chained.
static uint64_t hash_value(json_t *json, bool is_root) {
    if (!json_is_object(json) && !json_is_array(json)) return hash_scalar(json);
    uint64_t hash = hash_name(json_is_object(json) ? "{}" : "[]");
    const char *key = nullptr;
    json_t *value = nullptr;
    json_object_foreach (json, key, value) {
        if (!is_root || !is_ignored_key(key)) hash += hash_mix(hash_name(key) ^ hash_value(value, false));
    }
    for (size_t i = 0; i < json_array_size(json); i++)
        hash = hash_mix(hash + hash_value(json_array_get(json, i), false));
    return hash_mix(hash);
}

uint64_t stage_compute_version(json_t *document) { return hash_value(document, true); }
