// Everything in a Battle that changes, with the range in which it is safe to tick and to draw.
#include "modes/artillery/rules.h"

static const double LONGEST_SECONDS = 60; // of a reload or a flight

static void turret_fields(Fields *fields, const Turret *turret) {
    fields_real(fields, "train", &turret->train, -TAU, TAU);
    fields_real(fields, "train_rate", &turret->train_rate, -TAU, TAU);
    fields_real(fields, "elevation", &turret->elevation, -PI, PI);
    fields_real(fields, "wanted_bearing", &turret->wanted_bearing, -TAU, TAU);
    fields_real(fields, "wanted_elevation", &turret->wanted_elevation, -PI, PI);
    fields_real(fields, "flight_seconds", &turret->flight_seconds, 0, LONGEST_SECONDS);
    FIELDS_ENUM(fields, "reach", &turret->reach, REACH_COUNT);
    fields_real(fields, "reload_seconds", &turret->reload_seconds, 0, LONGEST_SECONDS);
    fields_real(fields, "reload_total_seconds", &turret->reload_total_seconds, 0, LONGEST_SECONDS);
}

static void orders_fields(Fields *fields, const Orders *orders) {
    fields_enter(fields, "orders", -1);
    fields_real(fields, "throttle", &orders->helm.throttle, -1, 1);
    fields_real(fields, "rudder", &orders->helm.rudder, -1, 1);
    fields_vec3(fields, "aim", &orders->aim, FARTHEST_AIM);
    fields_real(fields, "power", &orders->power, LEAST_POWER, MOST_POWER);
    fields_int(fields, "buttons", &orders->buttons, 0, ALL_BUTTONS);
    fields_leave(fields);
}

static void vessel_fields(Fields *fields, const Vessel *vessel, const Craft *craft) {
    FIELDS_ENUM(fields, "fate", &vessel->fate, FATE_COUNT);
    fields_int(fields, "fate_ticks", &vessel->fate_ticks, 0, MOST_COUNT);
    hull_fields(fields, &vessel->hull);
    orders_fields(fields, &vessel->orders);
    fields_real(fields, "armour", &vessel->armour, 0, vessel_design(vessel)->armour);
    fields_real(fields, "energy", &vessel->energy, 0, FULL_ENERGY);
    for (int i = 0; i < vessel_design(vessel)->turret_count; i++) {
        fields_enter(fields, "turrets", i);
        turret_fields(fields, &vessel->turrets[i]);
        fields_leave(fields);
    }
    fields_int(fields, "ticks_since_shot", &vessel->ticks_since_shot, 0, MOST_COUNT);
    if (craft)
        fields_int(fields, "waypoint", &vessel->waypoint, 0, greater_int(craft->waypoint_count - 1, 0));
    fields_int(fields, "shots", &vessel->shots, 0, MOST_COUNT);
    fields_int(fields, "hits", &vessel->hits, 0, MOST_COUNT);
    fields_int(fields, "sinkings", &vessel->sinkings, 0, MOST_COUNT);
    fields_real(fields, "damage_dealt", &vessel->damage_dealt, 0, MOST_COUNT);
}

static void radar_fields(Fields *fields, const Radar *radar, int vessel_count) {
    fields_real(fields, "bearing", &radar->bearing, -TAU, TAU);
    for (int i = 0; i < vessel_count; i++) {
        const Contact *contact = &radar->contacts[i];
        fields_enter(fields, "contacts", i);
        fields_flag(fields, "known", &contact->known);
        fields_int(fields, "tick", &contact->tick, 0, MOST_COUNT);
        fields_vec3(fields, "position", &contact->position, 1e4);
        fields_vec3(fields, "velocity", &contact->velocity, 60);
        fields_real(fields, "heading", &contact->heading, -TAU, TAU);
        fields_leave(fields);
    }
}

static void shell_fields(Fields *fields, const Shell *shell, int vessel_count) {
    flight_fields(fields, "flight", &shell->flight);
    fields_real(fields, "power", &shell->power, LEAST_POWER, MOST_POWER);
    fields_int(fields, "owner", &shell->owner, 0, vessel_count - 1);
    fields_int(fields, "serial", &shell->serial, 0, MOST_COUNT);
    fields_int(fields, "ticks", &shell->ticks, 0, MOST_COUNT);
}

void battle_list_fields(const void *state, const void *stage, Fields *fields) {
    const Battle *battle = state;
    fields_int(fields, "ticks", &battle->ticks, 0, MOST_COUNT);
    fields_flag(fields, "decided", &battle->decided);
    fields_int(fields, "decided_ticks", &battle->decided_ticks, 0, MOST_COUNT);
    fields_int(fields, "winning_team", &battle->winning_team, NO_TEAM, TEAM_COUNT - 1);
    weather_fields(fields, &battle->weather);
    fields_bits(fields, "random", &battle->random.state);
    fields_real(fields, "spread", &battle->spread, 0, TOP_SPREAD);
    fields_real(fields, "target_speed", &battle->target_speed, 0, TOP_TARGET_SPEED);
    fields_flag(fields, "target_speed_chosen", &battle->target_speed_chosen);
    fields_int(fields, "shell_count", &battle->shell_count, 0, battle->shell_room);
    fields_int(fields, "next_serial", &battle->next_serial, 0, MOST_COUNT);
    for (int i = 0; i < battle->vessel_count; i++) {
        fields_enter(fields, "vessels", i);
        vessel_fields(fields, &battle->vessels[i], battle_craft(battle, stage, i));
        fields_leave(fields);
    }
    for (int i = 0; i < battle->setup.seat_count; i++) {
        fields_enter(fields, "radars", i);
        radar_fields(fields, &battle->radars[i], battle->vessel_count);
        fields_leave(fields);
    }
    for (int i = 0; i < battle->shell_room; i++) {
        fields_enter(fields, "shells", i);
        shell_fields(fields, &battle->shells[i], battle->vessel_count);
        fields_leave(fields);
    }
}
