// The probability of each outcome of one throw under a hand's error, by stratified Monte Carlo, a few trials
// at a time. Every estimate uses the same errors, so equal throws get equal estimates.
#pragma once

#include "ai/forgiving.h"
#include "modes/skeeball/hand.h"

// A zeroed ThrowEstimate is finished, with no outcome.
typedef struct {
    Throw throw;
    Slip deviation;
    int remaining_trial_count;
    ByOutcome chances; // complete once remaining_trial_count is 0
} ThrowEstimate;

ThrowEstimate throw_estimate_create(Throw throw, Slip deviation);

// Works for about `budget` moves of the ball. Returns true from the call that finishes the estimate.
[[nodiscard]] bool throw_estimate_advance(ThrowEstimate *estimate, const Conditions *conditions, int budget);
