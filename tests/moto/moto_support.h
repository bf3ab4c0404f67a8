// Stage fixtures for the bike's tests: inline JSON, and seeded random stages.
#pragma once

#include <string.h>

#include "modes/moto/ai.h"
#include "support.h"

// The JSON of a stage. The arguments are its other members, unquoted.
#define MOTO_STAGE(...) "{\"format\": 1, \"mode\": \"moto\", " #__VA_ARGS__ "}"

// A value from `low` to `high`: either limit in one draw of ten, and otherwise log-uniform, so that small
// values are as well covered as large ones.
static inline double draw_magnitude(Random *random, double low, double high) {
    const int choice = random_below(random, 20);
    if (choice < 2) return choice ? high : low;
    return clamp(low * sim_pow(high / low, random_between(random, 0, 1)), low, high);
}

static inline void set_number(json_t *object, const char *key, double value) {
    json_object_set_new(object, key, json_real(value));
}

static inline void set_count(json_t *object, const char *key, double value) {
    json_object_set_new(object, key, json_integer((json_int_t)value));
}

static inline void generate_gate(json_t *piece, Random *random) {
    if (random_below(random, 3)) return;
    set_number(piece, "gate_width", draw_magnitude(random, 1, 30));
    set_count(piece, "points", draw_magnitude(random, 10, 1000));
}

static inline void generate_stretch(json_t *piece, Random *random, bool turn) {
    if (turn) {
        const double angle = draw_magnitude(random, 10, 270);
        set_number(piece, "angle", random_below(random, 2) ? angle : -angle);
        set_number(piece, "radius", draw_magnitude(random, 7, 500));
    } else {
        set_number(piece, "length", draw_magnitude(random, random_below(random, 4) ? 25 : 1, 1000));
    }
    json_object_set_new(piece, "barrels", json_boolean(random_below(random, 4) == 0));
    generate_gate(piece, random);
}

static inline void generate_jump(json_t *piece, Random *random, double top_speed) {
    static const char *const KINDS[] = {"table", "gap", "canyon"};
    set_number(piece, "speed", lesser(random_between(random, 10, 32), lesser(30, top_speed - 1)));
    set_number(piece, "angle", clamp(random_between(random, 9, 31), 10, 30));
    json_object_set_new(piece, "over", json_string(KINDS[random_below(random, COUNT(KINDS))]));
    set_number(piece, "width", draw_magnitude(random, 6, 30));
    generate_gate(piece, random);
}

static inline void generate_slalom(json_t *piece, Random *random) {
    const double spacing = draw_magnitude(random, 10, 60);
    set_count(piece, "gates", draw_magnitude(random, 1, 40));
    set_number(piece, "spacing", spacing);
    set_number(piece, "swing", draw_magnitude(random, 0.3, spacing / 8));
    generate_gate(piece, random);
}

static inline json_t *generate_piece(Random *random, double top_speed) {
    static const char *const KINDS[] = {"straight", "straight", "turn", "turn", "turn", "slalom",
                                        "plank",    "rollers",  "jump", "jump", "jump", "jump"};
    constexpr int JUMP_WEIGHT = 4;
    const char *kind = KINDS[random_below(random, COUNT(KINDS) - (top_speed < 11 ? JUMP_WEIGHT : 0))];
    json_t *piece = json_pack("{ss}", "kind", kind);
    if (!strcmp(kind, "jump")) {
        generate_jump(piece, random, top_speed);
    } else if (!strcmp(kind, "slalom")) {
        generate_slalom(piece, random);
    } else if (!strcmp(kind, "plank")) {
        set_number(piece, "length", draw_magnitude(random, 3, 100));
        set_number(piece, "width", draw_magnitude(random, 0.5, 6));
        set_number(piece, "height", draw_magnitude(random, 0.2, 1.5));
    } else if (!strcmp(kind, "rollers")) {
        set_count(piece, "count", draw_magnitude(random, 1, 20));
        set_number(piece, "height", draw_magnitude(random, 0.2, 1));
    } else {
        generate_stretch(piece, random, !strcmp(kind, "turn"));
    }
    return piece;
}

static inline json_t *generate_source(Random *random, int max_piece_count) {
    json_t *source = json_pack("{si ss s[] s{}}", "format", 1, "mode", "moto", "track", "wind");
    const double top_speed = lesser(33, random_between(random, random_below(random, 3) ? 20 : 5, 36));
    set_number(source, "top_speed", top_speed);
    set_number(source, "width", draw_magnitude(random, 4, 30));
    json_object_set_new(source, "free_ride", json_boolean(random_below(random, 8) == 0));
    if (random_below(random, 6) == 0) set_number(source, "seconds", draw_magnitude(random, 5, 120));
    json_t *wind = json_object_get(source, "wind");
    set_number(wind, "speed", draw_magnitude(random, 1, WEATHER_TOP_SPEED));
    set_number(wind, "from", random_between(random, 0, 360));
    set_number(wind, "gusts", random_between(random, 0, WEATHER_TOP_GUSTS));
    for (int count = 1 + random_below(random, max_piece_count); count > 0; count--)
        json_array_append_new(json_object_get(source, "track"), generate_piece(random, top_speed));
    return source;
}

// Returns a valid stage of up to `max_piece_count` pieces whose par is at most `max_par_seconds`.
static inline Stage *generate_stage(uint64_t seed, int max_piece_count, double max_par_seconds) {
    for (Random random = random_stream(seed, 0);;) {
        json_t *source = generate_source(&random, max_piece_count);
        Error error;
        Stage *stage = stage_from_json(GAMES, source, "generated", "generated.json", &error);
        json_decref(source);
        if (stage && course_par_seconds(stage->data) <= max_par_seconds) return stage;
        if (stage) stage_free(stage);
    }
}

// Plays one match of `level` alone, and returns the rider's final state.
static inline Rider ride_to_end(const Stage *stage, Level level, uint64_t seed) {
    Match *match = test_match(stage, MOTO_PERSONAS[level].id, seed);
    test_finish(match);
    const Rider rider = ((const Moto *)match->state)->riders[0];
    match_free(match);
    return rider;
}
