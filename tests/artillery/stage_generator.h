// Seeded random artillery stages that use every documented key, over most of its range.
#pragma once

#include <stdlib.h>

#include "core/memory.h"
#include "modes/artillery/bay.h"
#include "support.h"

typedef struct {
    Random random;
    Bay *bay;           // the mission, the arena and the land
    int position_count; // of the vessels so far
    Vec3 positions[MAX_SEATS + MAX_CRAFT];
} StageGenerator;

static constexpr int MAX_PLACEMENT_ATTEMPTS = 200;
static constexpr int MAX_GENERATED_HILLS = 14;

static inline bool draw_chance(StageGenerator *generator, double probability) {
    return random_between(&generator->random, 0, 1) < probability;
}

static inline double draw_log_uniform(StageGenerator *generator, double low, double high) {
    return round(sim_exp(random_between(&generator->random, sim_log(low), sim_log(high))));
}

static inline Vec3 draw_position(StageGenerator *generator) {
    const Vec2 half = generator->bay->half;
    const double x = round(random_between(&generator->random, -half.x, half.x));
    return vec3(x, 0, round(random_between(&generator->random, -half.y, half.y)));
}

static inline json_t *pack_position(Vec3 position) { return json_pack("[ff]", position.x, position.z); }

static inline json_t *generate_hills(StageGenerator *generator) {
    Hill hills[MAX_GENERATED_HILLS];
    const int count = random_below(&generator->random, MAX_GENERATED_HILLS + 1);
    json_t *list = json_array();
    for (Hill *hill = hills; hill < hills + count; hill++) {
        const Vec3 center = draw_position(generator);
        *hill = (Hill){.at = vec2(center.x, center.z)};
        hill->radius = draw_log_uniform(generator, 15, 0.4 * vec2_length(generator->bay->half));
        hill->height = draw_log_uniform(generator, 2, 90);
        hill->flat = draw_chance(generator, 0.4) ? round(hill->radius / 2) : 0;
        json_array_append_new(list, json_pack("{so sf sf sf}", "at", pack_position(center), "radius",
                                              hill->radius, "height", hill->height, "flat", hill->flat));
    }
    bay_raise_land(generator->bay, hills, count);
    return list;
}

static inline json_t *generate_wind(StageGenerator *generator) {
    const double speed = random_below(&generator->random, (int)WEATHER_TOP_SPEED + 1);
    const double gusts = random_below(&generator->random, 5) / 2.0;
    json_t *wind = json_pack("{s[ff] sf sb}", "speed", speed / 2, speed, "gusts", gusts, "shear",
                             draw_chance(generator, 0.5));
    if (draw_chance(generator, 0.5))
        json_object_set_new(wind, "from", json_integer(random_below(&generator->random, 360)));
    return wind;
}

// Returns nullptr if no position for the class was found.
static inline json_t *generate_vessel(StageGenerator *generator, VesselClass class) {
    const Design *design = &VESSEL_DESIGNS[class];
    for (int attempt = 0; attempt < MAX_PLACEMENT_ATTEMPTS; attempt++) {
        const Vec3 position = draw_position(generator);
        bool is_valid = design->on_land ? bay_surface(generator->bay, position) > 0
                                        : shore_room(&generator->bay->shore, position) > design->form.length;
        for (int i = 0; i < generator->position_count; i++)
            is_valid &= vec3_distance(position, generator->positions[i]) > 27;
        if (!is_valid) continue;
        generator->positions[generator->position_count++] = position;
        json_t *vessel =
            json_pack("{ss so}", "class", VESSEL_CLASS_NAMES[class], "at", pack_position(position));
        if (draw_chance(generator, 0.5))
            json_object_set_new(vessel, "heading", json_integer(random_below(&generator->random, 361) - 180));
        return vessel;
    }
    return nullptr;
}

// Gives the vessel that was generated last a route of up to three waypoints, if it has room for one.
static inline void generate_route(StageGenerator *generator, json_t *craft, const HullForm *form) {
    const Vec3 start = generator->positions[generator->position_count - 1];
    const size_t waypoint_count = 1 + (size_t)random_below(&generator->random, 3);
    json_t *route = json_array();
    Vec3 previous = start;
    for (int attempt = 0; attempt < MAX_PLACEMENT_ATTEMPTS && json_array_size(route) < waypoint_count;
         attempt++) {
        const Vec3 next = draw_position(generator);
        if (bay_room_along(generator->bay, previous, next) < 2 * form->beam ||
            bay_room_along(generator->bay, next, start) < 2 * form->beam)
            continue;
        json_array_append_new(route, pack_position(next));
        previous = next;
    }
    if (json_array_size(route))
        json_object_set_new(craft, "speed",
                            json_integer(1 + random_below(&generator->random, (int)form->top_speed)));
    json_object_set_new(craft, "route", route);
}

static inline json_t *generate_seats(StageGenerator *generator) {
    static const VesselClass CLASSES[] = {CLASS_GUNBOAT, CLASS_GUNBOAT, CLASS_GUNBOAT, CLASS_CUTTER,
                                          CLASS_CUTTER,  CLASS_LAUNCH,  CLASS_BATTERY, CLASS_TOWER};
    const Mission mission = generator->bay->mission;
    const int min_count = mission == MISSION_BATTLE || mission == MISSION_ESCORT ? 2 : 1;
    const int count = min_count + (draw_chance(generator, 0.25) ? random_below(&generator->random, 4) : 0);
    json_t *seats = json_array();
    for (int i = 0; i < count; i++) {
        json_t *seat = generate_vessel(generator, CLASSES[random_below(&generator->random, COUNT(CLASSES))]);
        if (!seat) continue;
        if (mission == MISSION_BATTLE && i > 1)
            json_object_set_new(seat, "team", json_integer(1 + random_below(&generator->random, 3)));
        json_array_append_new(seats, seat);
    }
    return seats;
}

static inline json_t *generate_craft(StageGenerator *generator, double duration_s) {
    const Mission mission = generator->bay->mission;
    const bool is_crowded = draw_chance(generator, 0.1); // by harmless craft of team 1
    const int count = (mission != MISSION_BATTLE) + random_below(&generator->random, 6);
    json_t *list = json_array();
    for (int i = 0; i < count + (is_crowded ? 16 : 0); i++) {
        const bool is_convoy = mission == MISSION_ESCORT && i == 0;
        const VesselClass class = is_convoy    ? CLASS_FREIGHTER
                                  : i >= count ? CLASS_RAFT
                                               : (VesselClass)random_below(&generator->random, CLASS_COUNT);
        json_t *craft = generate_vessel(generator, class);
        if (!craft) continue;
        const HullForm *form = &VESSEL_DESIGNS[class].form;
        if (form->top_speed > 0 && (class == CLASS_FREIGHTER || draw_chance(generator, 0.7)))
            generate_route(generator, craft, form);
        if (i >= count || (i > 0 && draw_chance(generator, 0.2)))
            json_object_set_new(craft, "team",
                                json_integer(i >= count ? 1 : random_below(&generator->random, 3)));
        if (i > 0 && draw_chance(generator, 0.25))
            json_object_set_new(craft, "arrives",
                                json_integer(random_below(&generator->random, (int)duration_s / 2)));
        if (mission == MISSION_BATTLE && draw_chance(generator, 0.3))
            json_object_set_new(craft, "solo", json_true());
        json_array_append_new(list, craft);
    }
    return list;
}

static inline json_t *generate_stage_json(StageGenerator *generator, Mission mission, double duration_s) {
    static const char *const MISSIONS[MISSION_COUNT] = {"battle", "targets", "defend", "escort"};
    Bay *bay = generator->bay;
    bay->mission = mission;
    generator->position_count = 0;
    const double width = draw_log_uniform(generator, 150, 2000);
    const double depth = clamp(draw_log_uniform(generator, width / 2, width * 2), 150, 2000);
    bay->half = vec2(width / 2, depth / 2);
    json_t *root = json_pack("{si ss ss s[ff] sf sf}", "format", 1, "mode", "artillery", "mission",
                             MISSIONS[mission], "size", width, depth, "seconds", duration_s, "spread",
                             random_below(&generator->random, 7) / 2.0);
    json_object_set_new(root, "wind", generate_wind(generator));
    json_object_set_new(root, "hills", generate_hills(generator));
    json_object_set_new(root, "seats", generate_seats(generator));
    json_object_set_new(root, "craft", generate_craft(generator, duration_s));
    if (mission == MISSION_ESCORT && draw_chance(generator, 0.5))
        json_object_set_new(root, "needed", json_integer(1));
    if (mission == MISSION_BATTLE && draw_chance(generator, 0.5)) {
        const Vec3 eye = draw_position(generator);
        const double begins_s = draw_log_uniform(generator, 10, 200);
        json_object_set_new(root, "storm",
                            json_pack("{so sf sf}", "eye", pack_position(eye), "begins", begins_s, "takes",
                                      draw_log_uniform(generator, 30, 300)));
    }
    return root;
}

// A valid stage whose mission is seed modulo MISSION_COUNT. Invalid drafts are discarded.
static inline Stage *generate_stage(uint64_t seed, double duration_s) {
    StageGenerator generator = {.random = random_stream(seed, 0), .bay = memory_new(sizeof(Bay))};
    Stage *stage = nullptr;
    for (int attempt = 0; !stage; attempt++) {
        Error error;
        json_t *root = generate_stage_json(&generator, (Mission)(seed % MISSION_COUNT), duration_s);
        stage = stage_from_json(GAMES, root, "generated", "generated", &error);
        json_decref(root);
        expect(stage || attempt < MAX_PLACEMENT_ATTEMPTS, "%s", error.text);
    }
    free(generator.bay);
    return stage;
}
