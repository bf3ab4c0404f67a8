#include "modes/artillery/design.h"

const char *const VESSEL_CLASS_NAMES[CLASS_COUNT] = {"gunboat", "cutter", "launch",  "freighter",
                                                     "barge",   "raft",   "battery", "tower"};

#define FORE 0, 145 * DEGREE
#define AFT PI, 145 * DEGREE
#define ALL_ROUND 0, PI
#define MOORED(length, beam) {length, beam, INFINITY, 0, 0, 1, 1}

// clang-format off
const Design VESSEL_DESIGNS[CLASS_COUNT] = {
    //                    length beam tonnes ahead astern surge radius  height armour
    [CLASS_GUNBOAT]   = {{16,    4.6, 60,    12,   9,     1.8,  25},    3.2,   100, .turret_count = 3,
                         {{{4.9, 2.2, 0}, FORE}, {{2.3, 3.1, 0}, FORE}, {{-5.2, 2.0, 0}, AFT}}},
    [CLASS_CUTTER]    = {{13,    4.0, 38,    13,   9.5,   1.6,  22},    2.9,   80,  .turret_count = 2,
                         {{{3.4, 2.0, 0}, FORE}, {{-4.2, 1.8, 0}, AFT}}},
    [CLASS_LAUNCH]    = {{10,    3.4, 18,    14,   9,     1.5,  20},    2.5,   16,  .turret_count = 1,
                         {{{2.3, 1.8, 0}, FORE}}},
    [CLASS_FREIGHTER] = {{26,    7.0, 400,   6,    3,     5.0,  45},    4.5,   170},
    [CLASS_BARGE]     = {{12,    4.4, 40,    12,   6,     2.0,  22},    3.6,   30},
    [CLASS_RAFT]      = {MOORED(6, 5),                                  4.6,   19},
    [CLASS_BATTERY]   = {MOORED(15, 15),                                3.0,   320, .on_land = true, 3,
                         {{{3.2, 4.0, -4.4}, ALL_ROUND}, {{4.4, 4.0, 0}, ALL_ROUND}, {{3.2, 4.0, 4.4}, ALL_ROUND}},
                         .heavy_guns = 0.8},
    [CLASS_TOWER]     = {MOORED(7, 7),                                  8.0,   36,  .on_land = true, 1,
                         {{{0, 8.8, 0}, ALL_ROUND}}},
};
// clang-format on

// Each figure is a base and a change per unit of firepower. Shells over 1 have a bonus, as in Robocode.
static const struct {
    Vec2 speed, drag, reload_seconds, splash_radius;
    double damage, heavy_bonus, splash_share, refund;
} SHELLS = {.speed = {98, -7},
            .drag = {0.0035, -0.0003},
            .reload_seconds = {1.2, 1.0},
            .splash_radius = {4, 1.8},
            .damage = 1.4,
            .heavy_bonus = 0.5,
            .splash_share = 0.5,
            .refund = 1.5};

static double at_power(Vec2 line, double power) { return line.x + line.y * power; }

Ordnance ordnance_of(double power) {
    const double damage = SHELLS.damage * power + SHELLS.heavy_bonus * greater(power - 1, 0);
    return (Ordnance){.speed = at_power(SHELLS.speed, power),
                      .drag = at_power(SHELLS.drag, power),
                      .reload_seconds = at_power(SHELLS.reload_seconds, power),
                      .damage = damage,
                      .refund = SHELLS.refund * power,
                      .splash_damage = SHELLS.splash_share * damage,
                      .splash_radius = at_power(SHELLS.splash_radius, power)};
}

Ballistics ordnance_ballistics(double power, Wind wind) {
    return (Ballistics){.gravity = GRAVITY, .drag = at_power(SHELLS.drag, power), .wind = wind};
}
