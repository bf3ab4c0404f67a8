#include "modes/archery/shot_search.h"

#include "modes/archery/rules.h"

static constexpr int DRAW_COUNT = 15;
static constexpr double DRAW_STEP = 0.055;
static constexpr int OTHER_BOW_DRAW_STRIDE = 3;
static constexpr double SUFFICIENT_SCORE_RATIO = 0.96; // of the best ring; no other bow can then gain enough
static constexpr double STEEP_FACE_RAD = 45 * DEGREE;  // of tilt, below which a lob cannot beat a flat shot

// Sampling stops at any of these totals. A mover gets more samples, since they must cover its rail too.
static constexpr int MAX_SAMPLES = 512;
static constexpr int MAX_SOLVED_STATION_SAMPLES = 80;
static constexpr int MAX_SOLVED_MOVER_SAMPLES = 192;
static constexpr int MAX_STALLED_SAMPLES = 24; // since a clear shot last improved
static constexpr int MAX_REJECTIONS_PER_CALL = 8;
static constexpr int DIRECT_MOVER_SAMPLES =
    16; // the first solved samples at a mover: full draw at the centre

double shot_search_get_earliest_release_s(const ShotContext *context, ShotChoice choice) {
    return context->lane.seconds + context->preparation_s + choice.draw * BOWS[choice.bow].draw_seconds;
}

// Rank 0 is the held bow. Returns BOW_COUNT past the last allowed bow.
static BowKind get_bow_by_rank(const ShotContext *context, int rank) {
    for (int i = 0; i < BOW_COUNT; i++) {
        const BowKind bow = (BowKind)(((int)context->held_bow + i) % BOW_COUNT);
        if ((i == 0 || context->allowed_bows[bow]) && rank-- == 0) return bow;
    }
    return BOW_COUNT;
}

static int count_bows(const ShotContext *context) {
    int count = 1;
    while (get_bow_by_rank(context, count) != BOW_COUNT) count++;
    return count;
}

static int find_best_ring(const Range *range) {
    int best = 0;
    for (int i = 1; i < range->ring_count; i++)
        if (range->rings[i].score > range->rings[best].score) best = i;
    return best;
}

// Whether another aim point has nothing to gain.
static bool has_clear_centre_shot(const ShotSearch *search, const Range *range) {
    return search->best.status == SHOT_CLEAR && vec2_length(search->best.choice.offset) == 0 &&
           find_best_ring(range) == 0;
}

static ShotStatus evaluate_shot(ShotSearch *search, const ShotContext *context, ShotChoice choice,
                                double release_s) {
    const ShotPlan plan = plan_shot(context, choice, release_s);
    if (plan_is_better(context, &plan, &search->best)) {
        search->best = plan;
        search->improved_count = search->solved_count;
    }
    return plan.status;
}

// Each bow's grid runs from full draw down, low arcs before high ones.
static ShotStatus evaluate_grid_shot(ShotSearch *search, const ShotContext *context) {
    const Lane *const lane = &context->lane;
    const int index = search->grid_index;
    const ShotChoice choice = {.bow = get_bow_by_rank(context, search->bow_rank),
                               .draw = 1 - DRAW_STEP * (index % DRAW_COUNT),
                               .arc = index < DRAW_COUNT ? ARC_LOW : ARC_HIGH};
    const ShotStatus status = evaluate_shot(search, context, choice, lane->seconds);
    const ShotPlan *const best = &search->best;
    const bool is_clear = best->status == SHOT_CLEAR;
    const bool is_flat_best = is_clear && !lane->station->lob && lane->station->tilt_rad < STEEP_FACE_RAD &&
                              plan_is_flat(context, best);
    const int arc_end = (index / DRAW_COUNT + 1) * DRAW_COUNT;
    const int stride = search->bow_rank == 0 ? 1
                       : is_flat_best        ? DRAW_COUNT
                       : is_clear            ? 1
                                             : OTHER_BOW_DRAW_STRIDE;
    search->grid_index = status <= SHOT_UNSOLVED ? arc_end : lesser_int(index + stride, arc_end);
    if (search->grid_index < (is_flat_best ? DRAW_COUNT : 2 * DRAW_COUNT)) return status;
    const bool is_sufficient = best->expected_score >= SUFFICIENT_SCORE_RATIO * lane->range->rings[0].score &&
                               (!lane->station->lob || best->choice.arc == ARC_HIGH);
    search->grid_index = 0;
    search->bow_rank = is_sufficient ? BOW_COUNT : search->bow_rank + 1;
    search->is_done = search->bow_rank >= count_bows(context) && has_clear_centre_shot(search, lane->range);
    return status;
}

// A point midway across a ring, at a random angle.
static Vec2 sample_ring_point(const Lane *lane, int target, int ring, Random *random) {
    const Ring *const rings = lane->range->rings;
    const double radius = ring ? (rings[ring - 1].radius + rings[ring].radius) / 2 : 0;
    return vec2_polar(random_between(random, 0, TAU), radius * lane_target(lane, target, 0).scale);
}

// Any shot. The rim is favoured, since it is the last part of a face to be hidden or out of range.
static ShotChoice sample_new_choice(const ShotSearch *search, const ShotContext *context, Random *random) {
    const Range *const range = context->lane.range;
    ShotChoice choice = {.target = search->target, .draw = 1, .arc = ARC_LOW};
    choice.bow = get_bow_by_rank(context, random_below(random, count_bows(context)));
    if (random_below(random, 2)) {
        choice.draw = random_between(random, 1 - DRAW_STEP * (DRAW_COUNT - 1), 1);
        choice.arc = random_below(random, 3) ? ARC_HIGH : ARC_LOW;
    }
    const bool is_direct = choice.draw == 1;
    const int rings[] = {range->ring_count - 1, random_below(random, range->ring_count),
                         is_direct ? range->ring_count - 1 : find_best_ring(range), find_best_ring(range)};
    choice.offset =
        sample_ring_point(&context->lane, search->target, rings[random_below(random, COUNT(rings))], random);
    return choice;
}

// The ring that contains an aim point, or the outermost.
static int find_ring(const Lane *lane, ShotChoice choice) {
    const double radius = vec2_length(choice.offset) / lane_target(lane, choice.target, 0).scale;
    int ring = 0;
    while (ring + 1 < lane->range->ring_count && lane->range->rings[ring].radius < radius) ring++;
    return ring;
}

// The best shot so far with another aim point at about the same angle: usually one ring nearer to the best
// ring.
static ShotChoice sample_nearby_choice(const ShotSearch *search, const Lane *lane, Random *random) {
    constexpr double MAX_TURN_RAD = 0.6;
    ShotChoice choice = search->best.choice;
    const int best_ring = find_best_ring(lane->range);
    const int current_ring = find_ring(lane, choice);
    const int next_ring = clamp_int(best_ring, current_ring - 1, current_ring + 1);
    const int rings[] = {next_ring, next_ring, best_ring, random_below(random, lane->range->ring_count)};
    const Vec2 point =
        sample_ring_point(lane, search->target, rings[random_below(random, COUNT(rings))], random);
    const double angle_rad =
        sim_atan2(choice.offset.y, choice.offset.x) + random_between(random, -MAX_TURN_RAD, MAX_TURN_RAD);
    choice.offset = vec2_length(choice.offset) > 0 ? vec2_polar(angle_rad, vec2_length(point)) : point;
    return choice;
}

// Release times follow the golden ratio sequence over one round trip, or over the time that is left.
static double sample_release_s(const ShotSearch *search, const ShotContext *context, ShotChoice choice) {
    if (!context->lane.range->mover_count) return context->lane.seconds;
    const double earliest_s = shot_search_get_earliest_release_s(context, choice);
    const double period_s = mover_get_period_s(&context->lane.range->movers[search->target]);
    const double position = 0.6180339887498949 * search->sample_index;
    return earliest_s + (position - floor(position)) * clamp(context->deadline_s - earliest_s, 0, period_s);
}

static bool is_sampling_done(const ShotSearch *search, const Range *range) {
    const int max_solved_count = range->mover_count ? MAX_SOLVED_MOVER_SAMPLES : MAX_SOLVED_STATION_SAMPLES;
    if (search->sample_index >= MAX_SAMPLES || search->solved_count >= max_solved_count) return true;
    if (has_clear_centre_shot(search, range)) return search->solved_count >= DIRECT_MOVER_SAMPLES;
    return search->best.status == SHOT_CLEAR &&
           search->solved_count >=
               MAX_STALLED_SAMPLES + greater_int(search->improved_count, DIRECT_MOVER_SAMPLES);
}

static ShotStatus evaluate_sample(ShotSearch *search, const ShotContext *context) {
    const Range *const range = context->lane.range;
    Random random = random_stream((uint64_t)search->target, (uint64_t)search->sample_index);
    const bool is_direct = range->mover_count && search->solved_count < DIRECT_MOVER_SAMPLES &&
                           search->sample_index < MAX_SAMPLES / 2;
    const bool is_nearby = !is_direct && search->best.status == SHOT_CLEAR && random_below(&random, 2);
    const ShotChoice direct = {.target = search->target,
                               .bow = get_bow_by_rank(context, search->sample_index % count_bows(context)),
                               .draw = 1};
    const ShotChoice choice = is_direct   ? direct
                              : is_nearby ? sample_nearby_choice(search, &context->lane, &random)
                                          : sample_new_choice(search, context, &random);
    const double release_s = is_nearby ? search->best.release_s : sample_release_s(search, context, choice);
    const ShotStatus status = evaluate_shot(search, context, choice, release_s);
    search->sample_index++;
    search->solved_count += status > SHOT_OUT_OF_RANGE;
    search->is_done = is_sampling_done(search, range);
    return status;
}

ShotStatus shot_search_advance(ShotSearch *search, const ShotContext *context) {
    ShotStatus status = SHOT_UNPLANNED;
    for (int i = 0; i < MAX_REJECTIONS_PER_CALL && !search->is_done && status <= SHOT_OUT_OF_RANGE; i++) {
        const bool is_on_grid = !context->lane.range->mover_count && search->bow_rank < count_bows(context);
        status = is_on_grid ? evaluate_grid_shot(search, context) : evaluate_sample(search, context);
    }
    return status;
}
