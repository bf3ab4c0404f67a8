#include "modes/artillery/lookout.h"

#include "modes/artillery/radar.h"

static const struct {
    double storm_warning_seconds;
    double step_seconds, longest_seconds; // of an imagined flight
    double worry_metres, worry_speed;     // a shell matters within this distance, and this much more a second
} WATCH = {.storm_warning_seconds = 20,
           .step_seconds = 0.7,
           .longest_seconds = 10,
           .worry_metres = 22,
           .worry_speed = 12};

static void note(Lookout *lookout, const Sighting *sighting) {
    int index = lookout->count++;
    for (; index > 0 && lookout->sightings[index - 1].distance > sighting->distance; index--)
        lookout->sightings[index] = lookout->sightings[index - 1];
    lookout->sightings[index] = *sighting;
}

Lookout lookout_scan(const Battle *battle, const Bay *bay, int seat) {
    const Vessel *own = &battle->vessels[seat];
    const double soon = battle_seconds(battle) + WATCH.storm_warning_seconds;
    Lookout lookout = {.bay = bay,
                       .own = *own,
                       .tick = battle->ticks,
                       .wind = battle_wind_reading(battle, bay, own->hull.position, own->orders.aim),
                       .storm_radius =
                           battle_has_storm(battle, bay) ? bay_storm_radius(bay, soon) : INFINITY};
    for (int i = 0; i < battle->vessel_count; i++) {
        const Contact *contact = &battle->radars[seat].contacts[i];
        const Vessel *other = &battle->vessels[i];
        lookout.has_mobile_threat |= other->team != own->team && other->fate <= FATE_AFLOAT &&
                                     vessel_design(other)->turret_count && !vessel_design(other)->on_land;
        if (!contact->known) continue;
        const Craft *craft = battle_craft(battle, bay, i);
        const Vec3 position = contact_reckoned(contact, battle);
        note(&lookout, &(Sighting){.vessel = i,
                                   .class = battle->vessels[i].class,
                                   .foe = battle->vessels[i].team != own->team,
                                   .convoy = craft && bay_is_convoy(bay, &craft->berth),
                                   .position = position,
                                   .velocity = contact->velocity,
                                   .heading = contact->heading,
                                   .distance = vec3_distance(position, own->hull.position),
                                   .contact = *contact});
    }
    return lookout;
}

const Sighting *lookout_find(const Lookout *lookout, int vessel) {
    for (int i = 0; i < lookout->count; i++)
        if (lookout->sightings[i].vessel == vessel) return &lookout->sightings[i];
    return NULL;
}

bool lookout_get_distant_bearing(const Battle *battle, int seat, int vessel, Vec3 *direction) {
    const Vessel *own = &battle->vessels[seat], *other = &battle->vessels[vessel];
    const Vec3 offset = vec3_flat(vec3_sub(other->hull.position, own->hull.position));
    if (!vessel_is_foe(other, own) || vec3_length(offset) < RADAR_RANGE) return false;
    *direction = vec3_unit(offset);
    return true;
}

// Flies on until the fall to `height` is short enough to finish in closed form.
static bool imagine_landing(const Shell *shell, Wind wind, double height, Vec3 *at, double *seconds) {
    const Ballistics ballistics = ordnance_ballistics(shell->power, wind);
    Flight flight = shell->flight;
    for (*seconds = 0; *seconds < WATCH.longest_seconds; *seconds += WATCH.step_seconds) {
        Vec3 offset;
        double rest = 0;
        if (!aim_vacuum_landing(flight.velocity, GRAVITY, height - flight.position.y, &offset, &rest))
            return false;
        if (rest <= WATCH.step_seconds * 1.2) {
            *at = flight_step(&ballistics, flight, 0, rest).position;
            *seconds += rest;
            return true;
        }
        flight = flight_step(&ballistics, flight, 0, WATCH.step_seconds);
    }
    return false;
}

Threats lookout_threats(const Battle *battle, int seat, Eyesight eyesight, Wind wind, uint64_t seed) {
    const Vessel *own = &battle->vessels[seat];
    const Vec3 middle = vessel_middle(own->class, own->hull.position);
    Threats threats = {0};
    for (int i = 0; i < battle->shell_count && threats.count < MAX_THREATS; i++) {
        const Shell *shell = &battle->shells[i];
        if (battle->vessels[shell->owner].team == own->team ||
            shell->ticks * TICK_SECONDS < eyesight.delay_seconds)
            continue;
        Vec3 at;
        double seconds = 0;
        if (!imagine_landing(shell, wind, middle.y, &at, &seconds)) continue;
        // Shells that leave one vessel together look like one salvo, and are misjudged alike.
        const int salvo = (battle->ticks - shell->ticks) / (TICKS_PER_SECOND / 2);
        Random error = random_stream(seed, (uint64_t)salvo * MAX_VESSELS + (uint64_t)shell->owner);
        const double blur = eyesight.blur_per_second * seconds;
        at.x += blur * random_normal(&error);
        at.z += blur * random_normal(&error);
        if (vec3_distance(at, middle) < WATCH.worry_metres + WATCH.worry_speed * seconds)
            threats.items[threats.count++] =
                (Threat){at, battle->ticks + (int)(seconds * TICKS_PER_SECOND), blur, shell->power};
    }
    return threats;
}
