#include "modes/artillery/radar.h"

enum { OVERSWING_TICKS = 4, HALF_TURN_TICKS = 90 };
static const double STALE_SECONDS = 3.5, MEMORY_SECONDS = 8;

void radar_tick(Battle *battle, int seat) {
    Radar *radar = &battle->radars[seat];
    const Vessel *own = &battle->vessels[seat];
    const double sweep = RADAR_RATE * TICK_SECONDS;
    radar->bearing = wrap_angle(radar->bearing + (own->orders.buttons & BUTTON_RADAR_BACK ? -sweep : sweep));
    const Vec3 beam = vec3(sim_cos(radar->bearing), 0, sim_sin(radar->bearing));
    for (int i = 0; i < battle->vessel_count; i++) {
        const Vessel *other = &battle->vessels[i];
        Contact *contact = &radar->contacts[i];
        const Vec3 offset = vec3_sub(other->hull.position, own->hull.position);
        const double along = vec3_dot(offset, beam), aside = vec3_dot(offset, hull_starboard(beam));
        if (other->fate != FATE_AFLOAT || contact_age(contact, battle) > MEMORY_SECONDS)
            contact->known = false;
        if (other->fate == FATE_AFLOAT && along > 0 && along < RADAR_RANGE &&
            fabs(aside) <= 0.6 * sweep * along)
            *contact = (Contact){true, battle->ticks, other->hull.position, other->hull.velocity,
                                 other->hull.heading};
    }
}

double contact_age(const Contact *contact, const Battle *battle) {
    return greater_int(battle->ticks - contact->tick, 0) * TICK_SECONDS;
}

Vec3 contact_reckoned(const Contact *contact, const Battle *battle) {
    return vec3_moved(contact->position, contact->velocity, contact_age(contact, battle));
}

bool radar_has_lost_track(const Battle *battle, int seat) {
    for (int i = 0; i < battle->vessel_count; i++) {
        const Contact *contact = &battle->radars[seat].contacts[i];
        const bool fresh = contact->known && contact_age(contact, battle) <= STALE_SECONDS;
        if (i != seat && battle->vessels[i].fate == FATE_AFLOAT && !fresh) return true;
    }
    return false;
}

int radar_swing(RadarSwing *swing, const Battle *battle, int seat, int vessel) {
    const int crossed = vessel == NO_VESSEL ? 0 : battle->radars[seat].contacts[vessel].tick;
    const int past = battle->ticks - crossed;
    if (crossed > swing->turned_tick && past >= OVERSWING_TICKS && past < HALF_TURN_TICKS) {
        swing->back = !swing->back;
        swing->turned_tick = battle->ticks;
    }
    return swing->back ? BUTTON_RADAR_BACK : 0;
}
