// Assertions on Game.find_warnings, shared by the tests of archery and skee-ball.
#pragma once

#include <glob.h>
#include <string.h>

#include "support.h"

// The caller releases the JSON array.
static inline json_t *collect_warnings(const Stage *stage) {
    json_t *const warnings = json_array();
    stage->heading.game->find_warnings(stage->data, warnings);
    return warnings;
}

// Whether a warning starts with "list_key[index]:" and contains `cause`.
static inline bool has_warning(const json_t *warnings, const char *list_key, int index, const char *cause) {
    const Line prefix = line_of("%s[%d]:", list_key, index);
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const char *const text = json_string_value(json_array_get(warnings, i));
        if (strstr(text, prefix.text) == text && strstr(text, cause)) return true;
    }
    return false;
}

// The stage has exactly one warning, which is about list_key[index] and contains `cause`.
static inline void assert_only_warning(const char *json, const char *list_key, int index, const char *cause) {
    Stage *const stage = test_stage_from(json);
    json_t *const warnings = collect_warnings(stage);
    expect(json_array_size(warnings) == 1 && has_warning(warnings, list_key, index, cause),
           "expected %s[%d] %s, got %s", list_key, index, cause, json_dumps(warnings, 0));
    json_decref(warnings);
    stage_free(stage);
}

// `pattern` is a glob under assets/, which must match a stage of `mode`. Stages of other modes are skipped.
static inline void assert_no_warnings_in_assets(const char *mode, const char *pattern) {
    glob_t matches;
    assert_int_equal(glob(path_of(SOURCE_FOLDER "/assets/%s", pattern).text, 0, nullptr, &matches), 0);
    int checked_count = 0;
    for (size_t i = 0; i < matches.gl_pathc; i++) {
        Error error;
        Stage *const stage = stage_load(GAMES, matches.gl_pathv[i], &error);
        expect(stage, "%s", error.text);
        if (same_name(stage->heading.game->id, mode)) {
            json_t *const warnings = collect_warnings(stage);
            expect(json_array_size(warnings) == 0, "%s: %s", matches.gl_pathv[i], json_dumps(warnings, 0));
            json_decref(warnings);
            checked_count++;
        }
        stage_free(stage);
    }
    assert_true(checked_count > 0);
    globfree(&matches);
}
