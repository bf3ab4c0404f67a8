// Reads an artillery stage. docs/artillery.md lists the keys.
#include "store/stage.h"
#include "modes/artillery/rules.h"
#include "modes/artillery/warnings.h"

static const char *const MISSIONS[MISSION_COUNT] = {"battle", "targets", "defend", "escort"};
static const char *const SKIES[SKY_COUNT] = {"afternoon", "morning", "noon", "sunset", "gale", "haze"};
static const char *const CRAFT_ONLY_KEYS[] = {"route", "speed", "arrives", "solo"};
static const char IN_BATTLE_ONLY[] = "when \"mission\" is \"battle\"";
static const double EXTENT = 1200;

static Vec3 read_place(Node node, const char *key) {
    const Vec2 place = read_vec2(node, key, -EXTENT, EXTENT);
    return vec3(place.x, 0, place.y);
}

static Berth read_berth(Node item, const Bay *bay, int usual_class, int usual_team) {
    Berth berth = {.class =
                       (VesselClass)read_choice(item, "class", VESSEL_CLASS_NAMES, CLASS_COUNT, usual_class),
                   .team = usual_team};
    berth.at = read_place(item, "at");
    berth.heading =
        read_number_or(item, "heading", -180, 180, vec3_bearing(vec3_scale(berth.at, -1)) / DEGREE) * DEGREE;
    berth.at.y = bay_surface(bay, berth.at);
    const Design *design = &VESSEL_DESIGNS[berth.class];
    if (design->on_land && berth.at.y == 0)
        read_refuse(item, "at", "expected a place on land, for a %s", VESSEL_CLASS_NAMES[berth.class]);
    if (!design->on_land && shore_room(&bay->shore, berth.at) < design->form.length / 2)
        read_refuse(item, "at", "expected open water, %g m from any shore and from the arena's edge",
                    design->form.length / 2);
    return berth;
}

static bool overlap(const Berth *a, const Berth *b) {
    return 2 * vec3_distance(a->at, b->at) <
           VESSEL_DESIGNS[a->class].form.length + VESSEL_DESIGNS[b->class].form.length;
}

// Any number of seats that the stage allows must make a game, so the first two are opponents.
static void read_seats(Node root, Bay *bay) {
    const bool sides = bay->mission == MISSION_BATTLE || bay->mission == MISSION_ESCORT;
    bay->berth_count = read_count(root, "seats", sides ? 2 : 1, MAX_SEATS);
    for (int i = 0; i < bay->berth_count; i++) {
        const Node item = read_item(root, "seats", i);
        Berth *berth = &bay->berths[i];
        *berth = read_berth(item, bay, CLASS_GUNBOAT,
                            TEAM_ESCORT + (bay->mission == MISSION_BATTLE ? i : sides * (i % 2)));
        if (bay->mission == MISSION_BATTLE)
            berth->team = read_int_or(item, "team", 1, MAX_SEATS, berth->team);
        else
            read_refuse_inapplicable(item, "team", "to a craft, or to a seat when \"mission\" is \"battle\"");
        for (int key = 0; key < COUNT(CRAFT_ONLY_KEYS); key++)
            read_refuse_inapplicable(item, CRAFT_ONLY_KEYS[key], "to a craft, not to a seat");
        if (!VESSEL_DESIGNS[berth->class].turret_count)
            read_refuse(item, "class", "expected a class with guns");
        if (sides && i == 1 && berth->team == bay->berths[0].team)
            read_refuse(item, "team", "expected another team than the first seat's");
        for (int j = 0; j < i; j++)
            if (overlap(berth, &bay->berths[j]))
                read_refuse(item, "at", "expected a place clear of seats[%d]", j);
    }
}

static void read_route(Node item, const Bay *bay, Craft *craft) {
    const HullForm *form = &VESSEL_DESIGNS[craft->berth.class].form;
    const bool convoy = bay_is_convoy(bay, &craft->berth);
    const int count = read_count(item, "route", convoy, MAX_WAYPOINTS);
    if (!count) {
        read_refuse_inapplicable(item, "speed", "to a craft that has a \"route\"");
        return;
    }
    if (form->top_speed == 0) {
        read_refuse(item, "route", "expected none: a %s cannot move", VESSEL_CLASS_NAMES[craft->berth.class]);
        return;
    }
    craft->speed = read_number_or(item, "speed", 1, form->top_speed, form->top_speed / 2);
    craft->waypoint_count = convoy ? count : count + 1;
    Vec3 from = craft->berth.at;
    for (int i = 0; i < craft->waypoint_count; i++) {
        const Node point = read_item(item, "route", lesser_int(i, count - 1));
        craft->route[i] = i < count ? read_place(point, NULL) : craft->berth.at;
        if (bay_room_along(bay, from, craft->route[i]) < form->beam)
            read_refuse(point, NULL, "expected open water all the way %s",
                        i < count ? "here" : "back to \"at\"");
        from = craft->route[i];
    }
    if (!read_has(item, "heading"))
        craft->berth.heading = vec3_bearing(vec3_sub(craft->route[0], craft->berth.at));
}

static void read_craft(Node root, Bay *bay) {
    bay->craft_count = read_count(root, "craft", bay->mission != MISSION_BATTLE, MAX_CRAFT);
    int freighters = 0, foes = 0;
    for (int i = 0; i < bay->craft_count; i++) {
        const Node item = read_item(root, "craft", i);
        Craft *craft = &bay->craft[i];
        craft->berth = read_berth(item, bay, -1, TEAM_OUTLAW);
        const bool cargo = bay->mission == MISSION_ESCORT && craft->berth.class == CLASS_FREIGHTER;
        craft->berth.team = read_int_or(item, "team", 0, MAX_SEATS, cargo ? TEAM_ESCORT : TEAM_OUTLAW);
        craft->arrives_seconds = read_number_or(item, "arrives", 0, bay->seconds, 0);
        craft->solo = bay->mission == MISSION_BATTLE && read_flag_or(item, "solo", false);
        if (bay->mission != MISSION_BATTLE) read_refuse_inapplicable(item, "solo", IN_BATTLE_ONLY);
        read_route(item, bay, craft);
        freighters += bay_is_convoy(bay, &craft->berth);
        foes += craft->berth.team != bay->berths[0].team;
    }
    if (bay->mission == MISSION_ESCORT && !freighters)
        read_refuse(root, "craft", "expected a freighter of team 1 to escort");
    if (bay->mission == MISSION_ESCORT)
        bay->needed = read_int_or(root, "needed", 1, greater_int(freighters, 1), freighters / 2 + 1);
    else
        read_refuse_inapplicable(root, "needed", "when \"mission\" is \"escort\"");
    if ((bay->mission == MISSION_TARGETS || bay->mission == MISSION_DEFEND) && !foes)
        read_refuse(root, "craft", "expected something to shoot at, not of team 1");
}

static void read_storm(Node root, Bay *bay) {
    Storm *storm = &bay->storm;
    storm->brews = bay->mission == MISSION_BATTLE;
    if (!storm->brews) {
        read_refuse_inapplicable(root, "storm", IN_BATTLE_ONLY);
        return;
    }
    const Node node = read_object(root, "storm");
    if (read_has(node, "eye")) storm->eye = read_place(node, "eye");
    if (fabs(storm->eye.x) > bay->half.x || fabs(storm->eye.z) > bay->half.y)
        read_refuse(node, "eye", "expected a place in the arena");
    storm->begins_seconds = read_number_or(node, "begins", 0, 1200, 80);
    storm->closed_seconds = storm->begins_seconds + read_number_or(node, "takes", 10, 1200, 140);
}

static void read_stage(Node root, void *stage) {
    Bay *bay = stage;
    bay->mission = (Mission)read_choice(root, "mission", MISSIONS, MISSION_COUNT, MISSION_BATTLE);
    bay->sky = (BaySky)read_choice(root, "light", SKIES, SKY_COUNT, SKY_AFTERNOON);
    bay->climate = stage_read_climate(root);
    bay->half = vec2_scale(read_has(root, "size") ? read_vec2(root, "size", 150, 2000) : vec2(400, 300), 0.5);
    bay->seconds = read_number_or(root, "seconds", 10, 3000, bay->mission == MISSION_TARGETS ? 120 : 600);
    bay->spread = read_number_or(root, "spread", 0, TOP_SPREAD, 1);
    Hill islands[MAX_ISLANDS];
    bay_raise_land(bay, islands, stage_read_hills(root, islands, MAX_ISLANDS, EXTENT));
    read_storm(root, bay);
    read_seats(root, bay);
    read_craft(root, bay);
}

const Game artillery_game = {
    .id = "artillery",
    .default_stage = "duel",
    .rules = &ARTILLERY_RULES,
    .stage_size = sizeof(Bay),
    .read_stage = read_stage,
    .find_warnings = artillery_find_warnings,
};
