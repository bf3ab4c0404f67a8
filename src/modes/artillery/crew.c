#include "modes/artillery/crew.h"

static const struct {
    double waypoint_reach;
    double gun_range, power;
    double wander, wander_hz; // of the aim, as a share of the range
} CREW = {.waypoint_reach = 18, .gun_range = 260, .power = 1.2, .wander = 0.06, .wander_hz = 0.4};

static Helm follow_route(Battle *battle, const Bay *bay, int index, Events *events) {
    Vessel *vessel = &battle->vessels[index];
    const Craft *craft = battle_craft(battle, bay, index);
    if (!craft->waypoint_count) return (Helm){0};
    const Vec3 offset = vec3_sub(craft->route[vessel->waypoint], vessel->hull.position);
    if (vec3_length(offset) < CREW.waypoint_reach) {
        vessel->waypoint = (vessel->waypoint + 1) % craft->waypoint_count;
        if (vessel->waypoint == 0 && bay_is_convoy(bay, &craft->berth)) {
            vessel_meet_fate(vessel, FATE_SAFE);
            events_add(
                events,
                (Event){.kind = EVENT_SAFE, .seat = index, .at = vessel->hull.position, .value = index});
        }
    }
    const double speed = battle->target_speed_chosen ? battle->target_speed : craft->speed;
    return hull_steer(&vessel->hull, lesser(speed / vessel_design(vessel)->form.top_speed, 1),
                      vec3_bearing(offset));
}

// Once the low arc is blocked they keep to the high one, and try the low one again after each shot.
static void man_guns(const Battle *battle, int index, Orders *orders) {
    const Vessel *vessel = &battle->vessels[index];
    const int nearest = battle_nearest_foe(battle, index, vessel->hull.position);
    const Turret *guns = &vessel->turrets[0];
    orders->aim = vec3_moved(vessel->hull.position, hull_forward(&vessel->hull), CREW.gun_range / 2);
    if (nearest == NO_VESSEL) return;
    const Vessel *foe = &battle->vessels[nearest];
    const double range = vec3_distance(foe->hull.position, vessel->hull.position);
    if (range > CREW.gun_range) return;
    const Vec3 wander =
        noise_at(battle->weather.seed + (uint64_t)index, CREW.wander_hz * battle_seconds(battle), 0.5);
    const Vec3 led =
        vec3_moved(vessel_middle(foe->class, foe->hull.position), foe->hull.velocity, guns->flight_seconds);
    const bool lobbing = vessel->orders.buttons & BUTTON_HIGH_ARC && vessel->ticks_since_shot > 0;
    orders->aim = vec3_moved(led, vec3_flat(wander), CREW.wander * range);
    orders->buttons = BUTTON_CORRECT_WIND | (guns->reach == REACH_CLEAR ? BUTTON_SINGLE : 0) |
                      (lobbing || guns->reach == REACH_BLOCKED ? BUTTON_HIGH_ARC : 0);
}

void crew_tick(Battle *battle, const Bay *bay, int vessel, Events *events) {
    Orders orders = {.helm = follow_route(battle, bay, vessel, events), .power = CREW.power};
    if (vessel_design(&battle->vessels[vessel])->turret_count) man_guns(battle, vessel, &orders);
    battle->vessels[vessel].orders = orders;
}
