// Seeded archery stages that cover the documented key ranges. Obstacles and hills are placed near the line of
// fire, where they matter. Each random draw is a statement of its own, so a seed gives one stage everywhere.
#pragma once

#include "generator_support.h"
#include "modes/archery/range.h"

typedef struct {
    Vec2 stand;
    double bearing_rad, distance;
} FiringLine;

// Between `low` and `high` times the distance along the line, and up to `spread` metres to its side.
static Vec2 draw_position(Random *random, FiringLine line, double low, double high, double spread) {
    const Vec2 along = vec2_polar(line.bearing_rad, line.distance * random_between(random, low, high));
    const Vec2 across = vec2_polar(line.bearing_rad + PI / 2, random_between(random, -spread, spread));
    return vec2_add(line.stand, vec2_add(along, across));
}

static void generate_equipment(json_t *root, Random *random) {
    const int first_bow = random_below(random, BOW_COUNT);
    json_t *const bows = json_array();
    for (int i = 0; i < BOW_COUNT; i++)
        if (i == 0 || random_below(random, 2))
            json_array_append_new(bows, json_string(BOW_NAMES[(first_bow + i) % BOW_COUNT]));
    json_object_set_new(root, "bows", bows);
    if (random_below(random, 3)) return;
    const int ring_count = 1 + random_below(random, MAX_RINGS);
    const double face_radius = draw_log_uniform(random, 0.21, 8);
    const bool is_shuffled = random_below(random, 2);
    for (int i = 0; i < ring_count; i++) {
        json_t *const ring = append_item(root, "rings");
        set_number(ring, "radius", face_radius * (i + 1) / ring_count);
        set_number(ring, "score", is_shuffled ? 1 + random_below(random, 100) : ring_count - i);
    }
}

static void generate_station(json_t *root, Random *random, FiringLine line) {
    json_t *const station = append_item(root, "stations");
    set_position(station, "stand", line.stand);
    set_number(station, "bearing", line.bearing_rad / DEGREE);
    set_number(station, "distance", line.distance);
    set_number(station, "scale", draw_log_uniform(random, 0.1, 10));
    if (random_below(random, 3) == 0) set_number(station, "height", random_between(random, 0, 30));
    if (random_below(random, 2)) set_number(station, "tilt", lesser(random_between(random, 0, 110), 90));
    json_object_set_new(station, "lob", json_boolean(random_below(random, 4) == 0));
}

static void generate_movers(json_t *root, Random *random, FiringLine line) {
    set_number(root, "seconds", random_between(random, 5, 30));
    const int count = random_below(random, 8) ? 1 + random_below(random, 3) : MAX_MOVERS;
    for (int i = 0; i < count; i++) {
        json_t *const mover = append_item(root, "movers");
        const Vec2 from = draw_position(random, line, -0.1, 1.5, line.distance / 2);
        const double length = draw_log_uniform(random, 1.1, 300);
        const Vec2 to = vec2_add(from, vec2_polar(random_between(random, 0, TAU), length));
        set_position(mover, "from", from);
        set_position(mover, "to", to);
        set_number(mover, "speed", draw_log_uniform(random, 0.1, FASTEST_MOVER));
        set_number(mover, "height", draw_log_uniform(random, 0.5, 30));
        set_number(mover, "scale", draw_log_uniform(random, 0.1, 10));
        set_number(mover, "start", random_between(random, 0, 1));
        set_number(mover, "worth", 1 + random_below(random, 10));
    }
}

static void generate_scenery(json_t *root, Random *random, FiringLine line) {
    static const char *const KINDS[] = {"tree", "rock", "wall", "tower"};
    for (int count = random_below(random, 5); count > 0; count--) {
        json_t *const obstacle = append_item(root, "obstacles");
        json_object_set_new(obstacle, "kind", json_string(KINDS[random_below(random, COUNT(KINDS))]));
        set_position(obstacle, "at", draw_position(random, line, 0.1, 1, 4));
        set_number(obstacle, "height", draw_log_uniform(random, 0.5, 40));
        set_number(obstacle, "width", draw_log_uniform(random, 0.5, 30));
        set_number(obstacle, "bearing", random_between(random, -180, 180));
    }
    for (int count = random_below(random, 5) - 2; count > 0; count--) {
        json_t *const hill = append_item(root, "hills");
        set_position(hill, "at", draw_position(random, line, 0, 1.2, 15));
        const double radius = draw_log_uniform(random, 5, 200);
        set_number(hill, "radius", radius);
        set_number(hill, "height", radius * random_between(random, -0.4, 1));
        set_number(hill, "flat", radius * random_between(random, 0, 0.5));
    }
}

// One station or one turn of movers, in a wind that is the same in every match. The caller frees the stage.
static Stage *generate_stage(uint64_t seed, bool has_gusts) {
    Random random = random_stream(seed, 0);
    static const char *const CONTESTS[] = {"points", "points", "points", "sets", "clock", "clock"};
    const char *const contest = CONTESTS[random_below(&random, COUNT(CONTESTS))];
    json_t *const root = json_pack("{si ss ss}", "format", 1, "mode", "archery", "contest", contest);
    FiringLine line = {};
    line.stand = vec2_polar(random_between(&random, 0, TAU), 60);
    line.bearing_rad = random_between(&random, -PI, PI);
    line.distance = draw_log_uniform(&random, NEAREST_TARGET, FARTHEST_TARGET);
    if (random_below(&random, 4) == 0) line.distance = random_between(&random, 120, FARTHEST_TARGET);
    generate_equipment(root, &random);
    generate_station(root, &random, line);
    if (same_name(contest, "points")) set_number(root, "arrows", 4);
    if (same_name(contest, "clock")) generate_movers(root, &random, line);
    generate_scenery(root, &random, line);
    generate_wind(root, &random, WEATHER_TOP_SPEED, has_gusts);
    Error error;
    Stage *const stage =
        stage_from_json(GAMES, root, "generated", line_of("seed %d", (int)seed).text, &error);
    json_decref(root);
    expect(stage, "%s", error.text);
    return stage;
}
