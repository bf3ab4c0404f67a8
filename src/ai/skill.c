#include "ai/skill.h"

#include "core/quat.h"

static const struct {
    double handicap;
    double wind_strength_error, wind_turn_error_deg; // deviations
} SKILLS[LEVEL_COUNT] = {
    [LEVEL_ROOKIE] = {58, 0.50, 22},
    [LEVEL_CLUB] = {44, 0.30, 13},
    [LEVEL_PRO] = {16, 0.14, 6},
    [LEVEL_CHAMPION] = {0, 0.06, 2.5},
};

// Archery GB's handicap model gives the radial spread; each axis has 1 / sqrt(2) of it.
double skill_hand_error(Level level, double distance) {
    if (level == LEVEL_PERFECT) return 0;
    return 5e-4 * sim_pow(1.035, SKILLS[level].handicap + 6) * sim_exp(0.00365 * distance) / sqrt(2.0);
}

Misreading skill_misread(Level level, Random *random) {
    const double strength = greater(0, 1 + SKILLS[level].wind_strength_error * random_normal(random));
    return (Misreading){strength, SKILLS[level].wind_turn_error_deg * DEGREE * random_normal(random)};
}

Misreading misreading_corrected(Misreading misreading, double share) {
    return (Misreading){lerp(misreading.strength, 1, share), lerp(misreading.turn_rad, 0, share)};
}

Wind misreading_apply(Misreading misreading, Wind wind) {
    const Quat turn = quat_about(vec3(0, 1, 0), misreading.turn_rad);
    wind.mean = vec3_scale(quat_rotate(turn, wind.mean), misreading.strength);
    return wind;
}
