#include "modes/artillery/view/barrage.h"

#include "modes/artillery/turret.h"

#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/seascape.h"

static const struct {
    Interval swelling; // distances from the camera, over which a hit grows so as to be seen
    double most_swelling, wreck_size;
    int after_blasts, rockets;
    double tracer_seconds, tracer_reach;
} SHOW = {.swelling = {110, 320},
          .most_swelling = 1.9,
          .wreck_size = 2.4,
          .after_blasts = 3,
          .rockets = 9,
          .tracer_seconds = 0.6,
          .tracer_reach = 50};

// clang-format off
// Particles.
static const Burst FLASH     = {PARTICLE_PUFF, 3, BLAST_FLASH, BLAST_GOLD, .speed = 5, .size = 0.6, .growth = 0.8,
                                .seconds = 0.14};
static const Burst SPARKS    = {PARTICLE_SPARK, 9, BLAST_FLASH, BLAST_FLAME, .speed = 20, .size = 0.1, .seconds = 0.7,
                                .gravity = 10};
static const Burst WRECKAGE  = {PARTICLE_CHIP, 7, SHIP_STEEL, SHIP_DECK, .speed = 9, .size = 0.35, .seconds = 1.6,
                                .gravity = 12};
static const Burst DROPS     = {PARTICLE_SPARK, 16, 0xFFFFFF, BAY_SPRAY, .speed = 6, .size = 0.09, .seconds = 2,
                                .gravity = 11, .air_grip = 0.3};
static const Burst MIST      = {PARTICLE_PUFF, 2, 0xA0FFFFFF, .speed = 2, .size = 1.3, .growth = 1.6, .seconds = 1.5,
                                .gravity = 4.5, .air_grip = 1.3};
// Billows.
static const Burst GUN_FLAME = {.count = 1, .color = BLAST_FLAME, .other_color = BLAST_FLASH, .speed = 2, .size = 0.5,
                                .growth = 1, .seconds = 0.2, .air_grip = 3};
static const Burst GUN_SMOKE = {.count = 4, .color = BLAST_SMOKE, .speed = 3, .size = 0.3, .growth = 1.8, .seconds = 1.1,
                                .gravity = -1, .air_grip = 3};
static const Burst FIREBALL  = {.count = 6, .color = BLAST_FLAME, .other_color = BLAST_GOLD, .speed = 8, .size = 0.9,
                                .growth = 1.1, .seconds = 0.65, .gravity = -5, .air_grip = 3};
static const Burst PALL      = {.count = 4, .color = BLAST_SOOT, .other_color = BAY_ROCK, .speed = 4, .size = 0.35,
                                .growth = 2.6, .seconds = 1.7, .gravity = -9, .air_grip = 1.5};
static const Burst DUST      = {.count = 6, .color = BAY_PALE_ROCK, .other_color = BAY_WET_SAND, .speed = 5, .size = 0.7,
                                .growth = 1.5, .seconds = 1.5, .gravity = 1, .air_grip = 1.5};
// clang-format on

Vec3 barrage_shell_position(const Play *play, const Shell *shell) {
    return vec3_moved(shell->flight.position, shell->flight.velocity,
                      shell->ticks ? (play->blend - 1) * TICK_SECONDS : 0);
}

void barrage_clear(Barrage *barrage) {
    barrage->smoke.particles.count = barrage->smoke.billows.count = 0;
    barrage->showpieces = (Showpieces){0};
}

static double size_of(double power) { return 0.45 + 0.28 * power; }

static void muzzle_blast(Barrage *barrage, const Play *play, const Event *event) {
    const Vessel *vessel = &play_battle(play)->vessels[event->seat];
    const Vec3 along =
        vec3_heading(turret_bearing(vessel, event->value), vessel->turrets[event->value].elevation);
    const Vec3 muzzle =
        vec3_moved(event->at, along, (BARREL_LENGTH + 0.6) * vessel_fittings(vessel->class).gun_scale);
    const Vec3 velocity = vec3_moved(vessel->hull.velocity, along, 11);
    particles_burst(&barrage->smoke.billows, &GUN_SMOKE, muzzle, velocity, size_of(event->strength));
    for (int i = 0; i < 3; i++) // a tongue that narrows away from the muzzle
        particles_burst(&barrage->smoke.billows, &GUN_FLAME, vec3_moved(muzzle, along, 1.1 * i), velocity,
                        size_of(event->strength) * (1 - 0.25 * i));
    if (play->reduced_motion || play->quality == QUALITY_LOW) return;
    particles_burst(&barrage->smoke.particles, &FLASH, muzzle, velocity, size_of(event->strength));
    showpieces_add(&barrage->showpieces,
                   (Showpiece){SHOW_STAR, muzzle, 0.35 * size_of(event->strength), 0.08});
}

static void splash(Barrage *barrage, const Play *play, Vec3 at, double size) {
    showpieces_add(&barrage->showpieces, (Showpiece){SHOW_SPLASH, vec3_flat(at), size, 0});
    if (play->quality == QUALITY_LOW) return;
    particles_burst(&barrage->smoke.particles, &DROPS, at, vec3(0, 11 * sqrt(size), 0), size);
    for (int i = 1; i <= 2; i++)
        particles_burst(&barrage->smoke.particles, &MIST, at, vec3(0, 8 * i * size, 0), size);
}

static void explode(Barrage *barrage, const Play *play, Vec3 at, const Burst *smoke, double size) {
    particles_burst(&barrage->smoke.billows, smoke, at, vec3(0, 3, 0), size);
    if (smoke != &DUST) particles_burst(&barrage->smoke.billows, &FIREBALL, at, vec3(0, 2, 0), size);
    showpieces_add(&barrage->showpieces, (Showpiece){SHOW_STAR, at, smoke == &DUST ? size / 2 : size, 0});
    if (play->quality == QUALITY_LOW) return;
    particles_burst(&barrage->smoke.particles, &WRECKAGE, at, vec3(0, 8, 0), size);
    particles_burst(&barrage->smoke.particles, &SPARKS, at, vec3(0, 6, 0), size);
}

// Its magazines go up one after another, and a boat's crew get away.
static void wreck(Barrage *barrage, const Play *play, const Vessel *vessel) {
    const Design *design = vessel_design(vessel);
    const Pose pose = pose_at(vessel->hull.position, vessel->hull.heading);
    explode(barrage, play, vec3_raised(pose.at, design->height), &PALL, SHOW.wreck_size);
    for (int i = 1; i <= SHOW.after_blasts; i++) {
        const Vec3 at = pose_apply(pose, vec3((i % 2 ? 0.3 : -0.3) * design->form.length, 2, 0));
        showpieces_add(
            &barrage->showpieces,
            (Showpiece){SHOW_STAR, vec3_moved(at, vessel->hull.velocity, 0.25 * i), 1.5, -0.3 * i});
    }
    const Vec3 abeam = pose_apply(pose, vec3(0, 0, design->form.beam + 4));
    if (!design->on_land && design->turret_count && bay_surface(play_bay(play), abeam) == 0)
        showpieces_add(&barrage->showpieces, (Showpiece){SHOW_LIFE_RAFT, abeam, 1, -1.2});
}

void barrage_react(Barrage *barrage, const Play *play, const Event *event) {
    if (event->kind == EVENT_FIRE) muzzle_blast(barrage, play, event);
    if (event->kind == EVENT_BUMP) splash(barrage, play, event->at, 0.4);
    if (event->kind == EVENT_SUNK) wreck(barrage, play, &play_battle(play)->vessels[event->value]);
    if (event->kind != EVENT_BURST) return;
    const double size = size_of(event->strength), distance = vec3_distance(event->at, play->camera.eye);
    const double swelling =
        lerp(1, SHOW.most_swelling, ramp(distance, SHOW.swelling.low, SHOW.swelling.high));
    if (event->value == STRUCK_SEA)
        splash(barrage, play, event->at, size);
    else if (event->value == STRUCK_LAND)
        explode(barrage, play, event->at, &DUST, size);
    else
        explode(barrage, play, event->at, &PALL, size * swelling);
}

void barrage_celebrate(Barrage *barrage, Vec3 over) {
    for (int i = 0; i < SHOW.rockets; i++) {
        const Vec3 at = vec3_raised(vec3_moved(over, vec3_heading(2.4 * i, 0), 12 + i), 12 + 2 * (i % 3));
        showpieces_add(&barrage->showpieces, (Showpiece){SHOW_FIREWORK, at, 5 + i % 3, -0.7 - 0.36 * i});
    }
}

void barrage_update(Barrage *barrage, const Play *play, double seconds) {
    const Vec3 wind = battle_wind(play_battle(play), play_bay(play)).mean;
    smoke_update(&barrage->smoke, wind, seconds);
    showpieces_update(&barrage->showpieces, play, wind, seconds);
}

// The tail is the flight run backwards, so nothing needs remembering.
static void draw_tracer(const Play *play, const Shell *shell, Color color, Frame *frame) {
    enum { POINTS = 6 };
    const Ballistics ballistics = ordnance_ballistics(shell->power, (Wind){0});
    const double length = lesser(SHOW.tracer_seconds, shell->ticks * TICK_SECONDS),
                 size = size_of(shell->power);
    Flight flight = {.position = barrage_shell_position(play, shell),
                     .velocity = vec3_limited(shell->flight.velocity, 150)};
    Vec3 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        points[i] = flight.position;
        flight = flight_step(&ballistics, flight, 0, -length / POINTS);
    }
    const double pixel = frame_pixel_size(frame, points[0]),
                 radius = clamp(0.45 * size, 3.2 * pixel, 9 * pixel);
    frame_blot(frame, seascape_ground(play_bay(play), points[0]), size, color_fade(INK, 0.3));
    frame_ribbon(frame, points, POINTS,
                 (Ribbon){color, color_fade(BLAST_SMOKE, 0), 0.6 * size, 0.25 * size, .least_pixels = 3.5,
                          .most_pixels = 14});
    frame_puff(frame, points[0], 1.7 * radius, color_fade(color, 0.8));
    frame_puff(frame, points[0], 0.8 * radius, BAY_FOAM);
}

void barrage_draw(const Barrage *barrage, const Play *play, int viewer, Frame *frame) {
    const Battle *battle = play_battle(play);
    showpieces_draw(&barrage->showpieces, play, frame);
    smoke_draw(&barrage->smoke, play->quality, frame);
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++)
        if (is_in_picture(frame, shell->flight.position, SHOW.tracer_reach))
            draw_tracer(play, shell,
                        battle->vessels[shell->owner].team == battle->vessels[viewer].team ? TRACER_OWN
                                                                                           : TRACER_FOE,
                        frame);
}
