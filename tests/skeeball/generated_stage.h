// Seeded skee-ball stages that cover the documented key ranges, with most values near their defaults. Each
// random draw is a statement of its own, so a seed gives one stage everywhere.
#pragma once

#include "archery/generator_support.h"
#include "modes/skeeball/alley.h"

static constexpr int GENERATED_BALL_COUNT = 3;

typedef struct {
    double ball_radius, lane_length, lane_width, board_length, board_width;
} Dimensions;

// One time in three, sets `key` to a log-uniform value. Returns that value, or else default_value.
static double vary_number(json_t *object, const char *key, Random *random, Interval limits,
                          double default_value) {
    if (random_below(random, 3)) return default_value;
    const double value = draw_log_uniform(random, limits.low, limits.high);
    set_number(object, key, value);
    return value;
}

static json_t *add_object(json_t *parent, const char *key) {
    json_t *const object = json_object();
    json_object_set_new(parent, key, object);
    return object;
}

static Dimensions generate_machine(json_t *root, Random *random, bool is_beach) {
    json_t *const ball = add_object(root, "ball");
    json_t *const lane = add_object(root, "lane");
    json_t *const board = add_object(root, "board");
    Dimensions size = {.ball_radius = vary_number(ball, "radius", random, (Interval){0.02, 0.12}, 0.0395)};
    vary_number(ball, "mass", random, (Interval){3.01 * square(size.ball_radius), 5}, 0);
    vary_number(ball, "drag", random, (Interval){0.05, 1}, 0);
    size.lane_length = vary_number(lane, "length", random, (Interval){1, 20}, 1.8);
    size.lane_width = vary_number(lane, "width", random, (Interval){0.4, 3}, 0.78);
    vary_number(lane, "height", random, (Interval){0.05, 3}, 0);
    const double slope = vary_number(lane, "slope", random, (Interval){2, 30}, 5);
    vary_number(lane, "hop", random, (Interval){greater(slope, 10), 70}, 0);
    vary_number(lane, "friction", random, (Interval){0.02, 1}, 0);
    vary_number(lane, "rolling_friction", random, (Interval){0.001, 0.02}, 0);
    vary_number(lane, "stand", random, (Interval){0.001, size.lane_width / 2 - 1.5 * size.ball_radius}, 0);
    size.board_length = draw_log_uniform(random, is_beach ? 2 : 0.6, is_beach ? 16 : 4);
    size.board_width = size.lane_width * draw_log_uniform(random, 1, is_beach ? 6 : 2.5);
    set_number(board, "length", size.board_length);
    set_number(board, "width", size.board_width);
    if (!is_beach) {
        vary_number(board, "tilt", random, (Interval){15, 60}, 0);
        vary_number(board, "gap", random, (Interval){0.25, 5}, 0);
        vary_number(board, "rise", random, (Interval){0.02, 2}, 0);
    }
    const double min_speed = random_between(random, 0.5, 4);
    set_position(root, "speed", vec2(min_speed, random_between(random, 5, 12)));
    return size;
}

// Each hole lies in a cell of its own in a grid over the board, so none overlap.
static void generate_holes(json_t *root, Random *random, Dimensions size) {
    const int grid_side = 1 + random_below(random, 8);
    const double cell_length = size.board_length / grid_side;
    const double cell_width = size.board_width / grid_side;
    const double max_radius = lesser(0.49 * lesser(cell_length, cell_width), 1);
    const double min_radius = 1.11 * size.ball_radius;
    const double density = draw_log_uniform(random, 0.15, 1);
    const bool has_swing = random_below(random, 4) == 0;
    for (int cell = 0; cell < grid_side * grid_side && min_radius + 0.005 < max_radius; cell++) {
        if (random_between(random, 0, 1) > density) continue;
        json_t *const hole = append_item(root, "holes");
        const int row = cell / grid_side;
        const double radius =
            draw_log_uniform(random, min_radius, lesser(max_radius - 0.005, 4 * min_radius));
        double outer_radius = radius;
        set_number(hole, "value", floor(draw_log_uniform(random, 5, 200) * (1 + row) / 2));
        set_number(hole, "radius", radius);
        if (random_below(random, 2)) {
            json_t *const cup = add_object(hole, "cup");
            outer_radius = random_between(random, radius + 0.0045, lesser(max_radius, 3 * radius));
            set_number(cup, "mouth", outer_radius);
            vary_number(cup, "height", random, (Interval){0.01, 1}, 0);
        }
        if (has_swing && random_below(random, 2)) {
            json_t *const swing = add_object(hole, "swing");
            set_number(swing, "reach", lesser(1, random_between(random, 0, cell_width / 2 - outer_radius)));
            set_number(swing, "seconds", draw_log_uniform(random, 2, 60));
            set_number(swing, "start", random_between(random, 0, 1));
        }
        set_position(
            hole, "at",
            vec2((row + 0.5) * cell_length, (cell % grid_side + 0.5) * cell_width - size.board_width / 2));
    }
}

static void generate_obstructions(json_t *root, Random *random, Dimensions size) {
    for (int count = random_below(random, 6) - 2; count > 0; count--) {
        json_t *const ring = append_item(root, "rings");
        const double up = random_between(random, 0, size.board_length);
        set_position(ring, "at", vec2(up, size.board_width * random_between(random, -0.4, 0.4)));
        set_number(ring, "radius", draw_log_uniform(random, 0.25, 1.5));
        vary_number(ring, "height", random, (Interval){0.01, 1}, 0);
        vary_number(ring, "arc", random, (Interval){10, 360}, 0);
    }
    for (int count = random_below(random, 8) - 4; count > 0; count--) {
        json_t *const post = append_item(root, "posts");
        const double along = size.lane_length * random_between(random, 0.4, 0.95);
        set_position(post, "at", vec2(along, size.lane_width * random_between(random, -0.4, 0.4)));
        vary_number(post, "radius", random, (Interval){0.02, size.lane_width / 4}, 0);
    }
}

// Draws stages until the reader accepts one. The caller frees it.
static Stage *generate_stage(uint64_t seed, bool has_gusts) {
    static const char *const HOUSINGS[HOUSING_COUNT] = {"cabinet", "open", "beach"};
    Stage *stage = nullptr;
    for (uint64_t attempt = 0; !stage; attempt++) {
        expect(attempt < 100, "seed %d gives no valid stage", (int)seed);
        Random random = random_stream(seed, attempt);
        const int housing = random_below(&random, HOUSING_COUNT);
        json_t *const root = json_pack("{si ss ss si}", "format", 1, "mode", "skeeball", "housing",
                                       HOUSINGS[housing], "balls", GENERATED_BALL_COUNT);
        const Dimensions size = generate_machine(root, &random, housing == HOUSING_BEACH);
        generate_holes(root, &random, size);
        generate_obstructions(root, &random, size);
        if (random_below(&random, 2)) generate_wind(root, &random, WEATHER_TOP_SPEED, has_gusts);
        Error error;
        stage = stage_from_json(GAMES, root, "generated", "generated", &error);
        json_decref(root);
    }
    return stage;
}
