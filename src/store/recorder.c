#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "store/replay.h"

enum { COMMAND_WORDS = sizeof(Command) / sizeof(uint32_t) };

// A mask of the words that changed, then each change, with its sign in the low bit.
void replay_put_command(Bytes *bytes, Command *last, const Command *command) {
    uint32_t before[COMMAND_WORDS], after[COMMAND_WORDS], mask = 0;
    memcpy(before, last, sizeof before);
    memcpy(after, command, sizeof after);
    for (int i = 0; i < COMMAND_WORDS; i++) mask |= (uint32_t)(before[i] != after[i]) << i;
    bytes_add_number(bytes, mask);
    for (int i = 0; i < COMMAND_WORDS; i++) {
        const uint32_t change = after[i] - before[i];
        if (change) bytes_add_number(bytes, change << 1 ^ (0U - (change >> 31)));
    }
    *last = *command;
}

void replay_get_command(Cursor *cursor, Command *last) {
    uint32_t words[COMMAND_WORDS];
    memcpy(words, last, sizeof words);
    const uint64_t mask = cursor_number(cursor);
    for (int i = 0; i < COMMAND_WORDS; i++) {
        const uint32_t coded = mask >> i & 1 ? (uint32_t)cursor_number(cursor) : 0;
        words[i] += coded >> 1 ^ (0U - (coded & 1));
    }
    memcpy(last, words, sizeof words);
}

// For each field that changed, how far on it is from the last such, then its bits that flipped. 0 ends it.
static void add_keyframe(Recorder *recorder, const Match *match) {
    Bytes *keyframes = &recorder->replay.keyframes;
    uint64_t onwards = 0;
    for (int i = 0; i < match->fields.count; i++) {
        const Field *field = &match->fields.entries[i];
        if (field->kind == FIELD_GROUP) continue;
        const uint64_t value = field_get(field, match->state);
        onwards++;
        if (value == recorder->values[i]) continue;
        bytes_add_number(keyframes, onwards);
        bytes_add_number(keyframes, value ^ recorder->values[i]);
        recorder->values[i] = value;
        onwards = 0;
    }
    bytes_add_number(keyframes, 0);
    memset(recorder->last, 0, sizeof recorder->last);
}

void recorder_begin(Recorder *recorder, const Stage *stage, const Match *match) {
    *recorder = (Recorder){.replay = {.game = stage->heading.game,
                                      .stage_id = stage->heading.id,
                                      .stage_source = json_incref(stage->source),
                                      .rules_version = match->rules->version,
                                      .setup = match->setup,
                                      .field_names = json_array()},
                           .values = memory_new((size_t)match->fields.count * sizeof(uint64_t))};
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        recorder->replay.seats[seat] =
            line_of("%s", match->personas[seat] ? match->personas[seat]->id : "human");
    for (int i = 0; i < match->fields.count; i++)
        if (match->fields.entries[i].kind != FIELD_GROUP)
            json_array_append_new(recorder->replay.field_names,
                                  json_string(fields_name(&match->fields, i).text));
    add_keyframe(recorder, match);
}

void recorder_tick(Recorder *recorder, const Match *match) {
    if (recorder->replay.ticks == match->ticks) return;
    for (int seat = 0; seat < match->setup.seat_count; seat++)
        replay_put_command(&recorder->replay.commands, &recorder->last[seat], &match->commands[seat]);
    if (++recorder->replay.ticks % TICKS_PER_SECOND == 0) add_keyframe(recorder, match);
}

Replay recorder_end(Recorder *recorder, const Match *match) {
    if (recorder->replay.ticks % TICKS_PER_SECOND) add_keyframe(recorder, match);
    const Replay replay = recorder->replay;
    free(recorder->values);
    *recorder = (Recorder){0};
    return replay;
}
