#include "modes/skeeball/estimate.h"

static constexpr int TRIAL_COUNT = 256;
static constexpr double GOLDEN_ANGLE_RAD = 2.399963229728653;

ThrowEstimate throw_estimate_create(Throw throw, Slip deviation) {
    return (ThrowEstimate){.throw = throw, .deviation = deviation, .remaining_trial_count = TRIAL_COUNT};
}

// Trials lie on a sunflower spiral, one in each ring of equal probability of the normal distribution.
bool throw_estimate_advance(ThrowEstimate *estimate, const Conditions *conditions, int budget) {
    for (int cost = 0; cost < budget && estimate->remaining_trial_count > 0;) {
        const int index = --estimate->remaining_trial_count;
        const Vec2 error =
            vec2_polar(index * GOLDEN_ANGLE_RAD, sqrt(-2 * sim_log((index + 0.5) / TRIAL_COUNT)));
        const Slip slip = {error.x * estimate->deviation.direction, error.y * estimate->deviation.speed};
        const Throw throw = throw_slipped(conditions->alley, estimate->throw, slip);
        estimate->chances.of[roll_outcome(conditions, throw, &cost)] += 1.0 / TRIAL_COUNT;
        if (index == 0) return true;
    }
    return false;
}
