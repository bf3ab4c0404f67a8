#include "store/playback.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static int keyframe_count(const Replay *replay) {
    return 1 + (replay->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static const Field *field_of(const Playback *playback, int recorded) {
    const int entry = playback->entries[recorded];
    return entry < 0 ? NULL : &playback->match->fields.entries[entry];
}

static void pair_fields_by_name(Playback *playback) {
    const Fields *fields = &playback->match->fields;
    json_t *entry_of = json_object();
    for (int i = 0; i < fields->count; i++)
        if (fields->entries[i].kind != FIELD_GROUP)
            json_object_set_new(entry_of, fields_name(fields, i).text, json_integer(i));
    for (int i = 0; i < playback->field_count; i++) {
        const char *name = json_string_value(json_array_get(playback->replay->field_names, (size_t)i));
        const json_t *entry = name ? json_object_get(entry_of, name) : NULL;
        playback->entries[i] = entry ? (int)json_integer_value(entry) : -1;
    }
    json_decref(entry_of);
}

static bool is_legal(const Playback *playback, int recorded) {
    const Field *field = field_of(playback, recorded);
    return !field || field_allows(field, playback->values[recorded]);
}

// False if the keyframe is malformed, or changes a field to a value that it may not have.
static bool read_keyframe(Playback *playback) {
    Cursor *cursor = &playback->keyframes;
    int recorded = -1;
    for (uint64_t onwards; (onwards = cursor_number(cursor));) {
        if (onwards >= (uint64_t)(playback->field_count - recorded)) return false;
        recorded += (int)onwards;
        playback->values[recorded] ^= cursor_number(cursor);
        if (!is_legal(playback, recorded)) return false;
    }
    return !cursor->overrun;
}

static bool read_first_keyframe(Playback *playback) {
    memset(playback->values, 0, (size_t)playback->field_count * sizeof *playback->values);
    playback->keyframes = bytes_cursor(&playback->replay->keyframes, 0);
    bool legal = read_keyframe(playback);
    for (int i = 0; i < playback->field_count; i++) legal &= is_legal(playback, i);
    return legal;
}

static void take_keyframe(Playback *playback) {
    for (int i = 0; i < playback->field_count; i++)
        if (field_of(playback, i))
            field_set(field_of(playback, i), playback->match->state, playback->values[i]);
}

static bool agrees_with_keyframe(const Playback *playback) {
    for (int i = 0; i < playback->field_count; i++) {
        const Field *field = field_of(playback, i);
        if (!field || field_get(field, playback->match->state) != playback->values[i]) return false;
    }
    return true;
}

static bool index_commands(Playback *playback) {
    const Replay *replay = playback->replay;
    Cursor cursor = bytes_cursor(&replay->commands, 0);
    Command ignored = {0};
    for (int tick = 0; tick < replay->ticks && !cursor.overrun; tick++) {
        if (tick % TICKS_PER_SECOND == 0)
            playback->command_offsets[tick / TICKS_PER_SECOND] = (int)(cursor.at - replay->commands.data);
        for (int seat = 0; seat < replay->setup.seat_count; seat++) replay_get_command(&cursor, &ignored);
    }
    return !cursor.overrun && cursor.at == cursor.end;
}

static const char *find_damage(Playback *playback) {
    const Replay *replay = playback->replay;
    const SeatRange seats = replay->game->rules->seats(playback->stage->data);
    if (replay->setup.seat_count < seats.least || replay->setup.seat_count > seats.most)
        return "its stage does not take that many seats";
    playback->match = match_new(replay->game->rules, playback->stage->data, replay->setup, NULL);
    pair_fields_by_name(playback);
    if (!index_commands(playback)) return "its commands do not fit its length";
    bool legal = read_first_keyframe(playback);
    for (int i = 1; legal && i < keyframe_count(replay); i++) legal = read_keyframe(playback);
    return legal ? NULL : "a keyframe is cut short or out of range";
}

Playback *playback_new(const Replay *replay, const char *label, Error *error) {
    Stage *stage = stage_from_json((Games){&replay->game, 1}, replay->stage_source, replay->stage_id.text,
                                   line_of("%s: damaged: stage", label).text, error);
    if (!stage) return NULL;
    const size_t field_count = json_array_size(replay->field_names);
    Playback *playback = memory_new(sizeof *playback);
    *playback = (Playback){.replay = replay,
                           .stage = stage,
                           .field_count = (int)field_count,
                           .entries = memory_new(field_count * sizeof(int)),
                           .values = memory_new(field_count * sizeof(uint64_t)),
                           .command_offsets = memory_new((size_t)keyframe_count(replay) * sizeof(int))};
    const char *damage = find_damage(playback);
    if (damage) {
        fail(error, "%s: damaged: %s", label, damage);
        playback_free(playback);
        return NULL;
    }
    playback_seek(playback, 0);
    return playback;
}

void playback_free(Playback *playback) {
    if (!playback) return;
    match_free(playback->match);
    stage_free(playback->stage);
    free(playback->entries);
    free(playback->values);
    free(playback->command_offsets);
    free(playback);
}

bool playback_ended(const Playback *playback) { return playback->match->ticks >= playback->replay->ticks; }

// One tick. True if it reached a keyframe, which is then read but not taken.
static bool simulate(Playback *playback) {
    Match *match = playback->match;
    if (match->ticks % TICKS_PER_SECOND == 0) {
        const int offset = playback->command_offsets[match->ticks / TICKS_PER_SECOND];
        playback->commands = bytes_cursor(&playback->replay->commands, offset);
        memset(playback->last, 0, sizeof playback->last);
    }
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        replay_get_command(&playback->commands, &playback->last[seat]);
    match_tick(match, playback->last);
    return (match->ticks % TICKS_PER_SECOND == 0 || playback_ended(playback)) && read_keyframe(playback);
}

void playback_tick(Playback *playback) {
    playback->match->events.count = 0;
    if (!playback_ended(playback) && simulate(playback)) take_keyframe(playback);
}

void playback_seek(Playback *playback, int tick) {
    tick = clamp_int(tick, 0, playback->replay->ticks);
    read_first_keyframe(playback);
    for (int second = 0; second < tick / TICKS_PER_SECOND; second++) read_keyframe(playback);
    take_keyframe(playback);
    playback->match->ticks = tick - tick % TICKS_PER_SECOND;
    while (playback->match->ticks < tick) playback_tick(playback);
}

Verdict playback_verify(Playback *playback) {
    const Replay *replay = playback->replay;
    Match *fresh = match_new(replay->game->rules, playback->stage->data, replay->setup, NULL);
    playback_seek(playback, 0);
    match_copy(playback->match, fresh);
    match_free(fresh);
    bool agrees = agrees_with_keyframe(playback);
    while (agrees && !playback_ended(playback))
        if (simulate(playback)) agrees = agrees_with_keyframe(playback);
    if (agrees) return REPLAY_MATCHES;
    return replay->rules_version == replay->game->rules->version ? REPLAY_DAMAGED : REPLAY_OTHER_RULES;
}
