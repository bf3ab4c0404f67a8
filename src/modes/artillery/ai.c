#include "modes/artillery/ai.h"

enum { PLAIN, WIND_BLIND, ORBITER, ORBITER_LEAD };
enum { TICKS_PER_THOUGHT = 12, TICKS_PER_ROUND = 2 * TICKS_PER_THOUGHT, TICKS_PER_HELM = 4 };
enum { EVERY_GUN = (1 << GUN_COUNT) - 1 };

// Medals are set alone or against `club`, and the bots that `club` usually beats would give them away.
#define EASY_DISCOUNT 0.5

const Persona CAPTAIN_PERSONAS[LEVEL_COUNT + 3] = {
    {"rookie", LEVEL_ROOKIE, .discount = EASY_DISCOUNT},
    {"club", LEVEL_CLUB},
    {"pro", LEVEL_PRO},
    {"champion", LEVEL_CHAMPION},
    {"perfect", LEVEL_PERFECT},
    {"windblind", LEVEL_PERFECT, WIND_BLIND},
    {"orbiter", LEVEL_PERFECT, ORBITER, .discount = EASY_DISCOUNT},
    {"orbiter-lead", LEVEL_PERFECT, ORBITER_LEAD},
};

static const Talents TALENTS[LEVEL_COUNT] = {
    [LEVEL_ROOKIE] = {{.guns = 1 << GUN_LINEAR,
                       .hand_error = 0.07,
                       .power = 1.1,
                       .dawdle_seconds = 3,
                       .lobs = true,
                       .seeks_clear_shot = true},
                      {.throttle = 0.55, .range = 145, .whim_seconds = {20, 40}}},
    [LEVEL_CLUB] =
        {{.guns = 1 << GUN_CIRCULAR, .hand_error = 0.035, .power = 1.8, .dawdle_seconds = 0.8, .lobs = true},
         {.throttle = 0.85, .range = 170, .whim_seconds = {6, 14}}},
    [LEVEL_PRO] =
        {{.guns = 1 << GUN_CIRCULAR | 1 << GUN_HABIT,
          .hand_error = 0.028,
          .power = 2,
          .dawdle_seconds = 0.4,
          .lobs = true},
         {.throttle = 1, .range = 185, .whim_seconds = {4, 10}, .dodges = true, .eyesight = {1.0, 6}}},
    [LEVEL_CHAMPION] =
        {{.guns = EVERY_GUN, .hand_error = 0.018, .power = 2.2, .lobs = true},
         {.throttle = 1, .range = 185, .whim_seconds = {2, 7}, .dodges = true, .eyesight = {0.55, 3.5}}},
    [LEVEL_PERFECT] =
        {{.guns = EVERY_GUN, .power = 2.2, .lobs = true},
         {.throttle = 1, .range = 185, .whim_seconds = {2, 7}, .dodges = true, .eyesight = {0.25, 1.5}}},
};

static Talents talents_of(const Persona *persona) {
    if (persona->variant >= ORBITER)
        return (Talents){.gunnery.guns = 1 << (persona->variant == ORBITER ? GUN_HEAD_ON : GUN_LINEAR),
                         .orbits = true};
    Talents talents = TALENTS[persona->level];
    talents.gunnery.wind_blind = persona->variant == WIND_BLIND;
    return talents;
}

void captain_wake(void *brain, const Persona *persona, uint64_t seed) {
    Captain *captain = brain;
    captain->talents = talents_of(persona);
    captain->random = (Random){seed};
    captain->eye_seed = random_bits(&captain->random);
    captain->gunner.target = captain->navigator.target = captain->navigator.distant_foe = NO_VESSEL;
    captain->gunner.misreading = skill_misread((Level)persona->level, &captain->random);
}

static void take_stock(Captain *captain, const Battle *battle, const Bay *bay, int seat, bool new_round) {
    const Talents *talents = &captain->talents;
    const Lookout lookout = lookout_scan(battle, bay, seat);
    gunner_think(&captain->gunner, &talents->gunnery, &lookout, &captain->random, &captain->orders);
    captain->searching = radar_has_lost_track(battle, seat);
    if (vessel_design(&lookout.own)->form.top_speed == 0) return;
    const Sighting *target = lookout_find(&lookout, captain->gunner.target);
    if (talents->orbits) {
        captain->orders.helm = orbiter_steer(&captain->orbiter, &lookout,
                                             target ? target->position : bay->storm.eye, &captain->random);
    } else if (new_round) {
        const bool content = captain->gunner.arc == ARC_LOW || !talents->gunnery.seeks_clear_shot;
        const Vec3 *waypoint = navigator_update(
            &captain->navigator, &captain->gunner,
            gunner_get_conditions(&captain->gunner, &talents->gunnery, &lookout), &lookout, battle, seat);
        pilot_survey(&captain->pilot, &talents->seamanship, &lookout, target,
                     content && captain->gunner.reach == REACH_CLEAR, waypoint, &captain->random);
        if (talents->seamanship.dodges)
            captain->pilot.threats = lookout_threats(
                battle, seat, talents->seamanship.eyesight,
                gunner_wind(&captain->gunner, &talents->gunnery, &lookout), captain->eye_seed);
    }
}

// Seats think on different ticks, so that the cost is even.
Command captain_think(void *brain, const void *state, const void *stage, int seat) {
    Captain *captain = brain;
    const Battle *battle = state;
    const Vessel *own = &battle->vessels[seat];
    if (own->fate != FATE_AFLOAT) return (Command){0};
    const int beat = battle->ticks + seat;
    if (beat % TICKS_PER_THOUGHT == 0) take_stock(captain, battle, stage, seat, beat % TICKS_PER_ROUND == 0);
    if (!captain->talents.orbits && vessel_design(own)->form.top_speed > 0) {
        Pilot *pilot = &captain->pilot;
        pilot_try_course(pilot, &captain->talents.seamanship, stage, own, battle->ticks);
        if (beat % TICKS_PER_HELM == 0)
            captain->orders.helm = hull_steer(&own->hull, pilot->course.throttle, pilot->course.heading);
    }
    Orders orders = captain->orders;
    orders.buttons |=
        radar_swing(&captain->radar, battle, seat, captain->searching ? NO_VESSEL : captain->gunner.target);
    return orders_command(&orders);
}
