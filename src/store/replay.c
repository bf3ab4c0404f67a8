#include "store/replay.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "core/memory.h"

static const char MAGIC[] = "Windage replay\n";
enum { MAGIC_SIZE = sizeof MAGIC - 1, HEADER_LIMIT = 3 * MEBIBYTE };

void replay_free(Replay *replay) {
    json_decref(replay->stage_source);
    json_decref(replay->field_names);
    bytes_free(&replay->keyframes);
    bytes_free(&replay->commands);
    *replay = (Replay){0};
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    json_incref(copy.stage_source);
    json_incref(copy.field_names);
    copy.keyframes = copy.commands = (Bytes){};
    bytes_add(&copy.keyframes, replay->keyframes.data, (size_t)replay->keyframes.count);
    bytes_add(&copy.commands, replay->commands.data, (size_t)replay->commands.count);
    return copy;
}

bool replay_has_signature(const Bytes *file) {
    return file->count >= MAGIC_SIZE && memcmp(file->data, MAGIC, MAGIC_SIZE) == 0;
}

static char *header_text(const Replay *replay) {
    json_t *seats = json_array();
    for (int seat = 0; seat < replay->setup.seat_count; seat++)
        json_array_append_new(seats, json_string(replay->seats[seat].text));
    json_t *id = json_sprintf("%.200s", replay->stage_id.text); // NULL if a file's name is not UTF-8
    json_t *header =
        json_pack("{ss si so sO sI sb so si sO}", "mode", replay->game->id, "rules", replay->rules_version,
                  "stage_id", id ? id : json_string("stage"), "stage", replay->stage_source, "seed",
                  (json_int_t)replay->setup.seed, "practice", replay->setup.practice, "seats", seats, "ticks",
                  replay->ticks, "fields", replay->field_names);
    char *text = json_dumps(header, JSON_COMPACT);
    json_decref(header);
    return text;
}

bool replay_save(const Replay *replay, const char *path, Error *error) {
    char *header = header_text(replay);
    if (!header) return fail(error, "cannot write %s: out of memory", path);
    Bytes body = {0}, file = {0};
    bytes_add_section(&body, header, strlen(header));
    bytes_add_section(&body, replay->keyframes.data, (size_t)replay->keyframes.count);
    bytes_add_section(&body, replay->commands.data, (size_t)replay->commands.count);
    bytes_add(&file, MAGIC, MAGIC_SIZE);
    bytes_add_number(&file, REPLAY_FORMAT);
    bytes_add_number(&file, (uint64_t)body.count);
    uLongf packed = compressBound((uLong)body.count);
    MEMORY_RESERVE(file.data, file.capacity, file.count + (int)packed);
    const bool fits =
        body.count <= REPLAY_LIMIT_MIB * MEBIBYTE &&
        compress2(file.data + file.count, &packed, body.data, (uLong)body.count, Z_BEST_SPEED) == Z_OK;
    const bool saved =
        fits ? file_write(path, file.data, (size_t)file.count + packed, error)
             : fail(error, "cannot write %s: the replay is over %d MiB", path, REPLAY_LIMIT_MIB);
    free(header);
    bytes_free(&body);
    bytes_free(&file);
    return saved;
}

static bool read_header(Replay *replay, Games games, json_t *header, const char *label, Error *error) {
    Reader reader;
    const Node root = reader_begin(&reader, header);
    replay->game = games_find(games, read_text(root, "mode", NULL).text);
    if (!replay->game) read_refuse(root, "mode", "expected one of %s", games_list(games).text);
    replay->rules_version = read_int(root, "rules", 0, INT_MAX);
    replay->stage_id = read_text(root, "stage_id", NULL);
    replay->stage_source = json_incref(read_raw(root, "stage"));
    replay->setup.seed = (uint64_t)read_number(root, "seed", 0, (double)LARGEST_SEED);
    replay->setup.practice = read_flag_or(root, "practice", false);
    replay->setup.seat_count = read_count(root, "seats", 1, MAX_SEATS);
    for (int seat = 0; seat < replay->setup.seat_count; seat++)
        replay->seats[seat] = read_text(read_item(root, "seats", seat), NULL, NULL);
    replay->ticks = read_int(root, "ticks", 0, MATCH_MOST_TICKS);
    replay->field_names = json_incref(read_raw(root, "fields"));
    if (!json_is_array(replay->field_names)) read_refuse(root, "fields", "expected a list");
    return reader_end(&reader, line_of("%s: damaged", label).text, error);
}

static bool read_body(Replay *replay, Games games, const Bytes *body, const char *label, Error *error) {
    Cursor cursor = bytes_cursor(body, 0);
    Bytes text = cursor_section(&cursor);
    replay->keyframes = cursor_section(&cursor);
    replay->commands = cursor_section(&cursor);
    json_t *header = cursor.overrun || text.count > HEADER_LIMIT
                         ? NULL
                         : json_loadb((const char *)text.data, (size_t)text.count, 0, NULL);
    bytes_free(&text);
    const bool read = header ? read_header(replay, games, header, label, error)
                             : fail(error, "%s: damaged: its header cannot be read", label);
    json_decref(header);
    return read;
}

bool replay_unpack(Replay *replay, Games games, const Bytes *file, const char *label, Error *error) {
    *replay = (Replay){0};
    if (!replay_has_signature(file)) return fail(error, "%s: not a Windage replay", label);
    Cursor cursor = bytes_cursor(file, MAGIC_SIZE);
    if (cursor_number(&cursor) > REPLAY_FORMAT) return fail(error, "%s: made by a newer Windage", label);
    const uint64_t size = cursor_number(&cursor);
    if (size > (uint64_t)REPLAY_LIMIT_MIB * MEBIBYTE)
        return fail(error, "%s: inflates past the limit of %d MiB", label, REPLAY_LIMIT_MIB);
    Bytes body = {memory_new(size), (int)size, (int)size};
    uLongf inflated = size;
    const bool whole = uncompress(body.data, &inflated, cursor.at, (uLong)(cursor.end - cursor.at)) == Z_OK;
    const bool read = whole && inflated == size ? read_body(replay, games, &body, label, error)
                                                : fail(error, "%s: damaged: cut short or altered", label);
    bytes_free(&body);
    if (!read) replay_free(replay);
    return read;
}

bool replay_load(Replay *replay, Games games, const char *path, Error *error) {
    Bytes file;
    *replay = (Replay){0};
    const bool loaded =
        file_read(path, REPLAY_LIMIT_MIB, &file, error) && replay_unpack(replay, games, &file, path, error);
    bytes_free(&file);
    return loaded;
}
