#include "modes/artillery/battle.h"

#include "physics/solid.h"

static const double MIDDLE_SHARE = 0.4; // of a vessel's height

Command orders_command(const Orders *orders) {
    return (Command){.axes = {[AXIS_THROTTLE] = axis_from(orders->helm.throttle, HELM_UNIT),
                              [AXIS_RUDDER] = axis_from(orders->helm.rudder, HELM_UNIT),
                              [AXIS_AIM_X] = axis_from(orders->aim.x, AIM_POINT_UNIT),
                              [AXIS_AIM_Y] = axis_from(orders->aim.y, AIM_POINT_UNIT),
                              [AXIS_AIM_Z] = axis_from(orders->aim.z, AIM_POINT_UNIT),
                              [AXIS_POWER] = axis_from(orders->power, POWER_UNIT)},
                     .buttons = (uint32_t)orders->buttons};
}

static double aim_part(int32_t axis) { return axis_value(axis, AIM_POINT_UNIT, -FARTHEST_AIM, FARTHEST_AIM); }

Orders orders_from(const Command *command) {
    const int32_t *axes = command->axes;
    return (Orders){.helm = {axis_value(axes[AXIS_THROTTLE], HELM_UNIT, -1, 1),
                             axis_value(axes[AXIS_RUDDER], HELM_UNIT, -1, 1)},
                    .aim = {aim_part(axes[AXIS_AIM_X]), greater(aim_part(axes[AXIS_AIM_Y]), 0),
                            aim_part(axes[AXIS_AIM_Z])},
                    .power = axes[AXIS_POWER]
                                 ? axis_value(axes[AXIS_POWER], POWER_UNIT, LEAST_POWER, MOST_POWER)
                                 : USUAL_POWER,
                    .buttons = (int)(command->buttons & ALL_BUTTONS)};
}

double battle_seconds(const Battle *battle) { return battle->ticks * TICK_SECONDS; }

Wind battle_wind(const Battle *battle, const Bay *bay) {
    return weather_wind(&battle->weather, &bay->climate, 0);
}

Wind battle_wind_reading(const Battle *battle, const Bay *bay, Vec3 from, Vec3 to) {
    const Wind wind = battle_wind(battle, bay);
    return wind_reading(&wind, from, to, battle_seconds(battle));
}

bool battle_has_storm(const Battle *battle, const Bay *bay) {
    return bay->storm.brews && !battle->setup.practice && battle->mission == bay->mission;
}

bool battle_storm_holds(const Battle *battle, const Bay *bay, int vessel) {
    const double distance = vec3_distance(vec3_flat(battle->vessels[vessel].hull.position), bay->storm.eye);
    return battle_has_storm(battle, bay) && distance >= bay_storm_radius(bay, battle_seconds(battle));
}

const Craft *battle_craft(const Battle *battle, const Bay *bay, int vessel) {
    return vessel < battle->setup.seat_count ? NULL : &bay->craft[vessel - battle->setup.seat_count];
}

int battle_nearest_foe(const Battle *battle, int vessel, Vec3 place) {
    int nearest = NO_VESSEL;
    double least = INFINITY;
    for (int i = 0; i < battle->vessel_count; i++) {
        if (!vessel_is_foe(&battle->vessels[i], &battle->vessels[vessel])) continue;
        const double distance = vec3_distance(battle->vessels[i].hull.position, place);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

double battle_hurt(Battle *battle, int victim, int culprit, double damage, Events *events) {
    Vessel *vessel = &battle->vessels[victim];
    if (vessel->fate != FATE_AFLOAT || battle->decided) return 0;
    Vessel *credited = culprit != NO_VESSEL && battle->vessels[culprit].team != vessel->team
                           ? &battle->vessels[culprit]
                           : NULL;
    const double taken = lesser(damage, vessel->armour);
    vessel->armour -= taken;
    if (credited) credited->damage_dealt = lesser(credited->damage_dealt + taken, MOST_COUNT);
    if (vessel->armour > 0) return taken;
    if (credited) credited->sinkings = counted(credited->sinkings);
    vessel_meet_fate(vessel, FATE_SINKING);
    events_add(events,
               (Event){.kind = EVENT_SUNK, .seat = culprit, .at = vessel->hull.position, .value = victim});
    return taken;
}

Vec3 vessel_middle(VesselClass class, Vec3 position) {
    return vec3_raised(position, MIDDLE_SHARE * VESSEL_DESIGNS[class].height);
}

// The box reaches as far down as up, so that none of it overhangs a slope.
double vessel_distance(const Vessel *vessel, Vec3 place) {
    const Design *design = vessel_design(vessel);
    const Solid box = {SOLID_BOX,
                       pose_at(vessel->hull.position, vessel->hull.heading),
                       {design->form.length / 2, design->height, design->form.beam / 2}};
    return solid_proximity(&box, place).distance;
}

void vessel_meet_fate(Vessel *vessel, Fate fate) {
    vessel->fate = fate;
    vessel->fate_ticks = 0;
}
