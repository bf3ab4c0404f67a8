#include "modes/artillery/rules.h"

#include "modes/artillery/ai.h"
#include "modes/artillery/crew.h"
#include "modes/artillery/mission.h"
#include "modes/artillery/radar.h"
#include "modes/artillery/shell.h"
#include "modes/artillery/turret.h"

static const struct {
    double energy_per_second;
    double harmless_bump, damage_per_bump_speed; // m/s; for each m/s over that
    double storm_per_second;
    double refloat_seconds;
    double start_turn_rad; // the most that a seat's first heading differs from its berth's
} SEA = {.energy_per_second = 1.3,
         .harmless_bump = 1.5,
         .damage_per_bump_speed = 1.1,
         .storm_per_second = 3,
         .refloat_seconds = 2,
         .start_turn_rad = 12 * DEGREE};

static const Dial DIALS[] = {
    WEATHER_DIALS,
    [DIAL_TARGET_SPEED] = {.label = "Target speed", .unit = " m/s", .high = TOP_TARGET_SPEED, .step = 1},
    [DIAL_SPREAD] = {.label = "Spread", .unit = "%", .high = 100 * TOP_SPREAD, .step = 25},
};

static SeatRange seats(const void *stage) {
    const Bay *bay = stage;
    bool alone = bay->mission == MISSION_TARGETS || bay->mission == MISSION_DEFEND;
    for (int i = 0; i < bay->craft_count; i++) alone |= bay->mission == MISSION_BATTLE && bay->craft[i].solo;
    return (SeatRange){.least = alone ? 1 : 2, .most = bay->berth_count, .usual = bay->berth_count};
}

static const Berth *berth_of(const Battle *battle, const Bay *bay, int vessel) {
    const Craft *craft = battle_craft(battle, bay, vessel);
    return craft ? &craft->berth : &bay->berths[vessel];
}

// Makes a vessel as new at its berth. Its record stays.
static void refit(Vessel *vessel, const Berth *berth) {
    vessel->class = berth->class;
    vessel->team = berth->team;
    vessel->hull = (Hull){.position = berth->at, .heading = berth->heading};
    vessel->orders = (Orders){.power = USUAL_POWER};
    vessel->armour = vessel_design(vessel)->armour;
    vessel->energy = FULL_ENERGY;
    vessel->waypoint = 0;
    for (int i = 0; i < MAX_TURRETS; i++) vessel->turrets[i] = (Turret){0};
    vessel_meet_fate(vessel, FATE_AFLOAT);
}

static bool takes_part(const Battle *battle, const Craft *craft) {
    return !craft || !craft->solo || battle->setup.seat_count == 1;
}

static void muster(Battle *battle, const Bay *bay, int index) {
    Vessel *vessel = &battle->vessels[index];
    const Craft *craft = battle_craft(battle, bay, index);
    refit(vessel, berth_of(battle, bay, index));
    battle->shell_room =
        lesser_int(battle->shell_room + SHELLS_PER_TURRET * vessel_design(vessel)->turret_count, MAX_SHELLS);
    if (!craft && !vessel_design(vessel)->on_land)
        vessel->hull.heading += random_between(&battle->random, -SEA.start_turn_rad, SEA.start_turn_rad);
    if (craft && craft->arrives_seconds > 0) vessel->fate = FATE_AWAITED;
    if (!takes_part(battle, craft)) vessel->fate = FATE_SUNK;
    if (craft && battle->target_speed == 0) battle->target_speed = lesser(craft->speed, TOP_TARGET_SPEED);
}

static void start(void *state, const void *stage, const Setup *setup) {
    Battle *battle = state;
    const Bay *bay = stage;
    battle->setup = *setup;
    battle->mission =
        bay->mission == MISSION_BATTLE && setup->seat_count == 1 ? MISSION_TARGETS : bay->mission;
    battle->vessel_count = setup->seat_count + bay->craft_count;
    battle->winning_team = NO_TEAM;
    battle->random = random_stream(setup->seed, 0);
    battle->weather = weather_draw(&bay->climate, &battle->random);
    battle->spread = bay->spread;
    for (int i = 0; i < battle->vessel_count; i++) muster(battle, bay, i);
    for (int i = 0; i < battle->shell_room; i++) battle->shells[i].power = USUAL_POWER;
}

static void live_on(Battle *battle, const Bay *bay, int index, Events *events) {
    Vessel *vessel = &battle->vessels[index];
    const Craft *craft = battle_craft(battle, bay, index);
    vessel->fate_ticks = counted(vessel->fate_ticks);
    const double seconds = vessel->fate_ticks * TICK_SECONDS;
    const bool comes_back =
        (battle->setup.practice || battle->mission == MISSION_TARGETS) && takes_part(battle, craft);
    if (vessel->fate == FATE_SINKING && seconds >= SINKING_SECONDS) {
        vessel_meet_fate(vessel, FATE_SUNK);
    } else if ((vessel->fate == FATE_AWAITED && (!craft || seconds >= craft->arrives_seconds)) ||
               (vessel->fate >= FATE_SUNK && comes_back && seconds >= SEA.refloat_seconds)) {
        refit(vessel, berth_of(battle, bay, index));
        events_add(events,
                   (Event){.kind = EVENT_ARRIVE, .seat = index, .at = vessel->hull.position, .value = index});
    }
}

// `other` is a vessel, or STRUCK_LAND.
static void suffer(Battle *battle, int index, int other, Bump bump, Events *events) {
    if (bump.speed <= SEA.harmless_bump) return;
    const double damage = SEA.damage_per_bump_speed * (bump.speed - SEA.harmless_bump);
    events_add(events, (Event){EVENT_BUMP, index, bump.at, bump.speed, other});
    battle_hurt(battle, index, other == STRUCK_LAND ? NO_VESSEL : other, damage, events);
    if (other != STRUCK_LAND) battle_hurt(battle, other, index, damage, events);
}

static void sail(Battle *battle, const Bay *bay, int index, Vec3 wind, Events *events) {
    Vessel *vessel = &battle->vessels[index];
    const HullForm *form = &vessel_design(vessel)->form;
    if (!vessel_is_solid(vessel) || vessel_design(vessel)->on_land) return;
    const Helm helm = vessel->fate == FATE_AFLOAT ? vessel->orders.helm : (Helm){0};
    vessel->hull = hull_step(form, vessel->hull, helm, wind, TICK_SECONDS);
    for (int i = 0; i < index && vessel->fate == FATE_AFLOAT; i++) {
        Vessel *other = &battle->vessels[i];
        if (other->fate != FATE_AFLOAT || vessel_design(other)->on_land) continue;
        suffer(battle, index, i,
               hull_meet_hull(form, &vessel->hull, &vessel_design(other)->form, &other->hull), events);
    }
    suffer(battle, index, STRUCK_LAND, hull_meet_shore(form, &vessel->hull, &bay->shore), events);
}

static void blow(Battle *battle, const Bay *bay, Events *events) {
    if (!battle_has_storm(battle, bay)) return;
    if (battle->ticks == 1 + (int)(bay->storm.begins_seconds * TICKS_PER_SECOND))
        events_add(events, (Event){.kind = EVENT_STORM, .seat = NO_SEAT, .at = bay->storm.eye});
    for (int i = 0; i < battle->vessel_count; i++)
        if (battle_storm_holds(battle, bay, i))
            battle_hurt(battle, i, NO_VESSEL, SEA.storm_per_second * TICK_SECONDS, events);
}

static void tick(void *state, const void *stage, const Command commands[], Events *events) {
    Battle *battle = state;
    const Bay *bay = stage;
    const Vec3 wind = battle_wind(battle, bay).mean;
    battle->ticks = counted(battle->ticks);
    for (int i = 0; i < battle->vessel_count; i++) {
        live_on(battle, bay, i, events);
        if (i < battle->setup.seat_count)
            battle->vessels[i].orders = orders_from(&commands[i]);
        else if (battle->vessels[i].fate == FATE_AFLOAT)
            crew_tick(battle, bay, i, events);
        sail(battle, bay, i, wind, events);
    }
    shells_tick(battle, bay, events);
    for (int i = 0; i < battle->vessel_count; i++) {
        Vessel *vessel = &battle->vessels[i];
        if (i < battle->setup.seat_count) radar_tick(battle, i);
        if (vessel->fate != FATE_AFLOAT) continue;
        vessel->energy = lesser(vessel->energy + SEA.energy_per_second * TICK_SECONDS, FULL_ENERGY);
        turrets_tick(battle, bay, i, events);
    }
    blow(battle, bay, events);
    mission_tick(battle, bay, events);
}

static Standing standing(const void *state, const void *stage) { return mission_standing(state, stage); }

static Tallies tallies(const void *state, const void *stage, int seat) {
    const Vessel *vessel = &((const Battle *)state)->vessels[seat];
    return (Tallies){{
        {.key = "damage", .label = "Damage", .value = round(vessel->damage_dealt)},
        {.key = "shots", .label = "Shells", .value = vessel->shots},
        {.key = "hits", .label = "Hits", .value = vessel->hits},
        {.key = "sunk", .label = "Sunk", .value = vessel->sinkings},
        {.key = "armour", .label = "Armour left", .value = ceil(vessel->armour)},
    }};
}

static bool fights(const void *state, int seat, int other) {
    const Battle *battle = state;
    return battle->vessels[seat].team != battle->vessels[other].team;
}

static double get_dial(const void *state, int seat, int dial) {
    const Battle *battle = state;
    if (dial == DIAL_SPREAD) return 100 * battle->spread;
    return dial == DIAL_TARGET_SPEED ? battle->target_speed : weather_get_dial(&battle->weather, dial);
}

static void set_dial(void *state, const void *stage, int seat, int dial, double value) {
    Battle *battle = state;
    if (dial == DIAL_SPREAD) {
        battle->spread = value / 100;
    } else if (dial == DIAL_TARGET_SPEED) {
        battle->target_speed = value;
        battle->target_speed_chosen = true;
    } else {
        weather_set_dial(&battle->weather, dial, value);
    }
}

// Whether a vessel could move, sink or appear in a shell's way.
static bool may_interfere(const Vessel *vessel, const ShellTrace *trace) {
    const Design *design = vessel_design(vessel);
    if (design->form.top_speed == 0 && vessel->fate == FATE_AFLOAT && trace->seconds < SINKING_SECONDS)
        return false;
    const double reach = design->form.top_speed * trace->seconds + design->form.length;
    for (int i = 0; i < trace->count; i++) {
        const Vec3 offset = vec3_sub(trace->points[i], vessel->hull.position);
        if (offset.y < 2 * design->height && vec3_length(offset) < reach) return true;
    }
    return false;
}

static bool forecast(const void *state, const void *stage, int seat, Forecast *forecast) {
    const Battle *battle = state;
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++) {
        if (shell->owner != seat || shell->ticks > 0) continue;
        const Wind wind =
            battle_wind_reading(battle, stage, shell->flight.position, battle->vessels[seat].orders.aim);
        const ShellTrace trace = shell_trace(battle, stage, *shell, wind);
        for (int i = 0; i < battle->vessel_count; i++)
            if (i != seat && may_interfere(&battle->vessels[i], &trace)) return false;
        *forecast = (Forecast){EVENT_BURST, shell_trace_end(&trace), 0.001};
        return true;
    }
    return false;
}

const Rules ARTILLERY_RULES = {
    .version = 1,
    .state_size = sizeof(Battle),
    .brain_size = sizeof(Captain),
    .seats = seats,
    .start = start,
    .tick = tick,
    .standing = standing,
    .tallies = tallies,
    .fights = fights,
    .list_fields = battle_list_fields,
    .dials = DIALS,
    .dial_count = COUNT(DIALS),
    .get_dial = get_dial,
    .set_dial = set_dial,
    .personas = CAPTAIN_PERSONAS,
    .persona_count = COUNT(CAPTAIN_PERSONAS),
    .wake = captain_wake,
    .think = captain_think,
    .forecast = forecast,
};
