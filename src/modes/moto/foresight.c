#include "modes/moto/foresight.h"

static const Interval AMOUNTS[] = {
    [CHANGE_LEAN] = {0.03, 2}, [CHANGE_DRIVE] = {0.15, 2}, [CHANGE_HOLD] = {0.03, 0.4}};
static const Interval BOLD_SHARE = {0.3, 1};
static const double GROWTH = 1.5;         // of a change that helped
static const double LET_GO_SECONDS = -10; // a hold so much shorter that the key is never pressed

// A first guess at the change that mends each metre of a miss.
static const struct {
    double lean_beats, lean, drive; // the first is without the pilot, who works against a change
    Interval scatter;
} MENDING = {.lean_beats = 0.4, .lean = 0.15, .drive = 0.25, .scatter = {0.3, 1.5}};

// Away from a take-off, a search that has found something as good as this ends early.
enum { EASY_COST = 3, EASY_FUTURES = 5 };

static double mending_amount(const Foresight *foresight, Change change, Vec3 miss) {
    if (change.control != CHANGE_LEAN) return -miss.x * MENDING.drive;
    return -miss.z *
           (foresight->best.unpiloted ? MENDING.lean_beats / (change.to - change.from) : MENDING.lean);
}

// Near what should mend a miss, if there is one; bold, before a crash; and otherwise of any size.
static double draw_amount(const Foresight *foresight, Change change, Random *random) {
    const Interval amounts = AMOUNTS[change.control];
    const Future *best = &foresight->found.items[foresight->found.best];
    const double mending = mending_amount(foresight, change, best->miss);
    if (fabs(mending) > amounts.low)
        return clamp(mending, -amounts.high, amounts.high) * random_within(random, MENDING.scatter);
    const double high = random_below(random, 2) ? amounts.high : -amounts.high;
    if (best->crashes) return high * random_within(random, BOLD_SHARE);
    return high * sim_pow(amounts.low / amounts.high, random_between(random, 0, 1));
}

// Most changes start at once.
static Change draw_change(const Foresight *foresight, const Course *course, Random *random) {
    const int beats = rollout_beats(&foresight->start, course);
    Change change = {.control = CHANGE_HOLD, .reversible = true};
    if (foresight->start.horizon != HORIZON_LANDING)
        change.control = random_below(random, 3) ? CHANGE_LEAN : CHANGE_DRIVE;
    change.from = random_below(random, 3) ? 0 : random_below(random, beats);
    change.to = random_below(random, 2) ? beats : change.from + 1 + random_below(random, beats - change.from);
    change.amount = draw_amount(foresight, change, random);
    return change;
}

static Manoeuvre changed(Manoeuvre manoeuvre, Change change) {
    if (change.control == CHANGE_HOLD) manoeuvre.hold_seconds += change.amount;
    double *beats = change.control == CHANGE_LEAN ? manoeuvre.lean : manoeuvre.drive;
    for (int beat = change.from; change.control != CHANGE_HOLD && beat < change.to; beat++)
        beats[beat] = clamp(beats[beat] + change.amount, -2, 2);
    return manoeuvre;
}

static void try_out(Foresight *foresight, Manoeuvre manoeuvre) {
    foresight->rollout = foresight->start;
    foresight->rollout.manoeuvre = manoeuvre;
}

// The manoeuvre in hand is tried first, and then a plain one: the pilot's own on the road, no lean at a
// take-off, and letting go of a stunt that would crash. After that, a change that helps is taken further, and
// one that does not is reversed.
static void weigh(Foresight *foresight, const Course *course, Random *random) {
    Futures *found = &foresight->found;
    const Future *future = &foresight->rollout.future;
    const bool helped = !found->count || future->cost < found->items[found->best].cost;
    if (helped) {
        found->best = found->count;
        foresight->best = foresight->rollout.manoeuvre;
    }
    found->items[found->count++] = *future;
    Change *change = &foresight->change;
    if (found->count == 1) *change = (Change){0};
    const bool at_lip = foresight->start.horizon == HORIZON_TAKE_OFF;
    if (found->count == 1 && !(at_lip && foresight->best.unpiloted)) {
        const bool doomed = future->crashes && foresight->start.horizon == HORIZON_LANDING;
        try_out(foresight, (Manoeuvre){.unpiloted = at_lip, .hold_seconds = doomed ? LET_GO_SECONDS : 0});
        return;
    }
    if (change->amount == 0 || (!helped && !change->reversible)) {
        *change = draw_change(foresight, course, random);
    } else {
        change->amount *= helped ? GROWTH : -1;
        change->reversible = false;
    }
    try_out(foresight, changed(foresight->best, *change));
}

static void begin_beat(Foresight *foresight, const Intent *intent, const Rider *rider, const Course *course) {
    foresight->ridden = foresight->best;
    foresight->weighed = foresight->found;
    foresight->found.count = foresight->found.best = 0;
    Rollout beat = rollout_begin(rider, course, intent, foresight->speed_integral);
    beat.manoeuvre = foresight->ridden;
    beat.horizon = HORIZON_ROAD;
    for (int i = 0; i < BEAT_TICKS; i++) foresight->steps_left -= rollout_step(&beat, course);
    foresight->start = rollout_begin(&beat.rider, course, intent, beat.speed_integral);
    foresight->best = manoeuvre_rest(&foresight->ridden);
    if (foresight->start.horizon != HORIZON_LANDING) foresight->best.hold_seconds = 0;
    if (foresight->start.horizon != HORIZON_TAKE_OFF && foresight->best.unpiloted)
        foresight->best = (Manoeuvre){0};
    try_out(foresight, foresight->best);
}

static bool has_more_to_try(const Foresight *foresight) {
    const Futures *found = &foresight->found;
    const bool easy =
        foresight->start.horizon != HORIZON_TAKE_OFF && found->items[found->best].cost < EASY_COST;
    return found->count < (easy ? EASY_FUTURES : MOST_FUTURES);
}

Wishes foresight_ride(Foresight *foresight, const Intent *intent, const Rider *rider, const Course *course,
                      Random *random) {
    foresight->thinking = true;
    foresight->steps_left = lesser_int(foresight->steps_left, 0) + FORESIGHT_STEPS;
    if (foresight->ticks == 0) begin_beat(foresight, intent, rider, course);
    while (foresight->steps_left > 0 && has_more_to_try(foresight)) {
        foresight->steps_left -= rollout_step(&foresight->rollout, course);
        if (foresight->rollout.over) weigh(foresight, course, random);
    }
    const Wishes wishes = manoeuvre_wishes(&foresight->ridden, foresight->ticks, intent, rider, course,
                                           &foresight->speed_integral);
    foresight->ticks = (foresight->ticks + 1) % BEAT_TICKS;
    return wishes;
}
