#include "store/records_document.h"

#include <string.h>

#include "store/records.h"

constexpr int RECORDS_FORMAT = 2;
constexpr int MAX_STORED_MATCHES = 1000000;

static void validate_entries(Node root) {
    const char *key = nullptr;
    json_t *entry = nullptr;
    size_t index = 0;
    read_object(root, "bests");
    json_object_foreach (read_raw(root, "bests"), key, entry) {
        if (!match_record_is_valid_json(json_object_get(entry, "match")))
            read_refuse(root, "bests", "%s: expected a match with its stage and score", key);
    }
    read_count(root, "matches", 0, MAX_STORED_MATCHES);
    json_array_foreach (read_raw(root, "matches"), index, entry) {
        if (!match_record_is_valid_json(entry))
            read_refuse(root, "matches", "[%zu]: expected a match with its stage and score", index);
    }
    read_raw(root, "tour");
}

static json_t *upgrade(json_t *document, const void *roots, const char *path, Error *error) {
    Reader reader;
    const Node root = reader_begin(&reader, document);
    const int format = read_int(root, "format", 1, RECORDS_FORMAT);
    read_object(root, "notes");
    read_raw(root, "notes");
    if (format == 1) {
        read_object(root, "contests");
        read_raw(root, "contests");
        read_count(root, "outings", 0, MAX_STORED_MATCHES);
        read_raw(root, "outings");
    } else {
        validate_entries(root);
    }
    json_t *upgraded = !reader_end(&reader, path, error) ? nullptr
                       : format == 1                     ? records_migrate_format_1(document, roots)
                                                         : json_incref(document);
    json_decref(document);
    return upgraded;
}

static Path get_best_key(const json_t *match) {
    const StageKey stage = match_record_from_json(match).stage;
    return stage_key_format(&stage);
}

static bool names_replay(const json_t *json, const char *name) {
    return strcmp(json_get_text(json, "replay"), name) == 0;
}

// `removed` is a match or a tour that a change took out of `document`.
static void release_replay(const json_t *document, const json_t *removed, json_t *obsolete_files) {
    const Line name = match_record_get_replay_name(removed);
    const json_t *best = json_object_get(json_object_get(document, "bests"), get_best_key(removed).text),
                 *matches = json_object_get(document, "matches");
    bool is_needed = !*name.text || names_replay(json_object_get(best, "match"), name.text) ||
                     names_replay(json_object_get(document, "tour"), name.text);
    for (size_t i = 0; !is_needed && i < json_array_size(matches); i++)
        is_needed = names_replay(json_array_get(matches, i), name.text);
    if (!is_needed) json_array_append_new(obsolete_files, json_sprintf(REPLAY_DIRECTORY "%s", name.text));
}

static double get_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static void update_best(json_t *document, const json_t *match, const json_t *change, json_t *removed) {
    json_t *best = json_ensure_object(json_ensure_object(document, "bests"), get_best_key(match).text),
           *previous = json_object_get(best, "match");
    const double margin = get_number(match, "score") - get_number(previous, "score");
    if (!previous || margin > 0 || (margin == 0 && json_is_true(json_object_get(change, "wins_tie")))) {
        json_array_append(removed, previous);
        json_object_set_new(best, "match", json_deep_copy(match));
    }
    if (get_number(change, "mastered") > get_number(best, "mastered"))
        json_object_set_new(best, "mastered", json_copy(json_object_get(change, "mastered")));
    static const char *const TEXT_KEYS[] = {"goal", "path"};
    for (int i = 0; i < COUNT(TEXT_KEYS); i++)
        if (*json_get_text(change, TEXT_KEYS[i]))
            json_object_set_new(best, TEXT_KEYS[i], json_string(json_get_text(change, TEXT_KEYS[i])));
}

static void add_recent_match(json_t *document, const json_t *match, json_t *removed) {
    json_t *matches = json_ensure_array(document, "matches");
    json_array_insert_new(matches, 0, json_deep_copy(match));
    for (size_t i = json_array_size(matches); i-- > MAX_RECENT_MATCHES;) {
        json_array_append(removed, json_array_get(matches, i));
        json_array_remove(matches, i);
    }
}

static void add_notes(json_t *document, const char *mode, const json_t *rows) {
    json_t *notes = json_ensure_array(json_ensure_object(document, "notes"), mode);
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_array_append_new(notes, json_deep_copy(json_array_get(rows, i)));
    while (json_array_size(notes) > MAX_NOTES) json_array_remove(notes, 0);
}

// True if `tour` is an earlier state of `saved`, as a second window may hold.
static bool is_tour_behind(const json_t *tour, const json_t *saved) {
    if (!json_is_object(tour) || get_number(tour, "seed") != get_number(saved, "seed")) return false;
    const double leg_difference = get_number(tour, "leg") - get_number(saved, "leg");
    return leg_difference < 0 ||
           (leg_difference == 0 && get_number(tour, "turn") < get_number(saved, "turn"));
}

static void apply_change(json_t *document, const json_t *change, json_t *obsolete_files) {
    const json_t *match = json_object_get(change, "match"), *tour = json_object_get(change, "tour"),
                 *notes = json_object_get(change, "notes"), *best = json_object_get(change, "best");
    json_t *removed = json_array();
    if (tour && !is_tour_behind(tour, json_object_get(document, "tour"))) {
        json_array_append(removed, json_object_get(document, "tour"));
        json_set_member(document, "tour", json_is_object(tour) ? json_deep_copy(tour) : nullptr);
    }
    if (json_array_size(notes)) add_notes(document, json_get_text(match, "mode"), notes);
    if (best) update_best(document, match, best, removed);
    if (*json_get_text(match, "replay")) add_recent_match(document, match, removed);
    for (size_t i = 0; i < json_array_size(removed); i++)
        release_replay(document, json_array_get(removed, i), obsolete_files);
    json_decref(removed);
}

const JsonStoreType RECORDS_STORE_TYPE = {.file_name = "records.json",
                                          .format = RECORDS_FORMAT,
                                          .restores_missing_file = true,
                                          .upgrade = upgrade,
                                          .apply_change = apply_change};
