#include "modes/moto/ordeal.h"

static const struct {
    Interval lead_seconds;                            // from the lip
    double aside, crooked_rad, lean_rad, speed_share; // the most, either way
    Climate climate;
} UPSETS = {.lead_seconds = {0.9, 1.4},
            .aside = 1,
            .crooked_rad = 12 * DEGREE,
            .lean_rad = 15 * DEGREE,
            .speed_share = 0.12,
            .climate = {.speed = {10, 18}, .from_deg = {0, 360}, .gusts = 2}};

enum { MOST_TICKS = 10 * TICKS_PER_SECOND };

static double either_way(Random *random, double most) { return random_between(random, -most, most); }

static void upset(Rider *rider, const Course *course, const Jump *jump, Random *random) {
    rider->metres = jump->lip_metres - jump->speed * random_within(random, UPSETS.lead_seconds);
    const Vec3 place = course_beside(course, rider->metres, either_way(random, UPSETS.aside)).at;
    const double bearing_rad =
        course_at(course, rider->metres).bearing + either_way(random, UPSETS.crooked_rad);
    const double lean_rad = either_way(random, UPSETS.lean_rad);
    const double speed = jump->speed * (1 + either_way(random, UPSETS.speed_share));
    rider->bike = bike_rolling(&course->machine.model, place, bearing_rad, lean_rad, speed);
    rider->assist.lean_wanted = lean_rad;
}

Ordeal ordeal_ride(const Course *course, const Persona *persona, AssistKind assist, uint64_t seed) {
    Random random = random_stream(seed, 1);
    Moto moto = {.setup = {.seed = seed, .seat_count = 1, .practice = true},
                 .weather = weather_draw(&UPSETS.climate, &random),
                 .riders[0].assist.kind = assist};
    Rider *rider = moto.riders;
    upset(rider, course, &course->jumps[seed % (uint64_t)course->jump_count], &random);
    const int site = plan_site_at(course, rider->metres);
    MotoBrain brain;
    moto_wake(&brain, persona, seed);
    Stunt stunt = NO_STUNT;
    while (rider->metres < course->sites[site].to && !rider->crashes && !rider->restarts &&
           moto.ticks < MOST_TICKS) {
        const Command command = moto_think(&brain, &moto, course, 0);
        stunt = brain.plan.at_site[site].stunt;
        Events events = {0};
        MOTO_RULES.tick(&moto, course, &command, &events);
    }
    return (Ordeal){.crashed = rider->crashes || rider->metres < course->sites[site].to,

                    .landed = stunt != NO_STUNT && rider->repertoire.landed[stunt]};
}
