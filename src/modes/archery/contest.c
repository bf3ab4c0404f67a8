#include "modes/archery/contest.h"

static bool is_set_match(const Archery *archery, const Range *range) {
    return range->contest == CONTEST_SETS && archery->setup.seat_count == 2 && !archery->setup.practice;
}

bool archery_in_shoot_off(const Archery *archery, const Range *range) {
    return is_set_match(archery, range) && archery->round >= SET_ARROWS * MOST_SETS;
}

double archery_seconds_left(const Archery *archery, const Range *range) {
    if (range->contest != CONTEST_CLOCK || archery->setup.practice) return INFINITY;
    return greater(0, range->seconds - archery->clock_ticks * TICK_SECONDS);
}

bool archery_is_before_clock_start(const Archery *archery, const Range *range) {
    return archery->clock_ticks == 0 && isfinite(archery_seconds_left(archery, range));
}

static void nock(Archery *archery, bool fresh, Events *events) {
    archery->phase = PHASE_AIM;
    archery->phase_ticks = 0;
    const Stance last = archery->stance;
    archery->stance = (Stance){last.bearing, last.elevation, last.anchor, .breath = 1};
    events_add(events, (Event){.kind = EVENT_TURN, .seat = archery->seat, .value = fresh});
}

// Every seat meets the same target in the same weather. In set play the weather lasts a set.
void contest_begin_turn(Archery *archery, const Range *range, Events *events) {
    const Station *station = &range->stations[archery->round % range->station_count];
    const int spell = range->contest == CONTEST_SETS ? archery->round / SET_ARROWS : archery->round;
    Random random = random_stream(archery->setup.seed, (uint64_t)spell);
    const Weather weather = weather_draw(&range->climate, &random);
    const double distance = floor(random_within(&random, station->distance) + 0.5);
    if (!archery->weather_chosen) archery->weather = weather;
    if (!archery->distance_chosen)
        archery->distance = clamp(distance, station->distance.low, station->distance.high);
    archery->weather.seed = hash_mix(weather.seed + (uint64_t)archery->round);
    archery->clock_ticks = archery->loosed_ticks = archery->arrows_in_turn = 0;
    for (int i = 0; i < MAX_MOVERS; i++) archery->down_seconds[i] = 0;
    nock(archery, true, events);
}

// The seat with the greater of two numbers.
static int ahead(double first, double second) { return first == second ? NO_SEAT : first < second; }

static int shoot_off_winner(const Archery *archery) {
    const Shot *first = archer_shot(&archery->archers[0], archery->round);
    const Shot *second = archer_shot(&archery->archers[1], archery->round);
    if (first->score != second->score) return ahead(first->score, second->score);
    return ahead(-vec2_length(first->offset), -vec2_length(second->offset));
}

// After both have shot an arrow. True if that decides the match.
static bool score_sets(Archery *archery, const Range *range, Events *events) {
    Archer *archers = archery->archers;
    const bool shoot_off = archery_in_shoot_off(archery, range);
    if (!shoot_off && (archery->round + 1) % SET_ARROWS) return false;
    const int first_arrow = archery->round + 1 - SET_ARROWS;
    const int winner = shoot_off ? shoot_off_winner(archery)
                                 : ahead(archer_sum(&archers[0], first_arrow, SET_ARROWS),
                                         archer_sum(&archers[1], first_arrow, SET_ARROWS));
    for (int seat = 0; seat < 2; seat++) {
        const int won = shoot_off ? 1 : 2, tied = shoot_off ? 0 : 1;
        const int points = archers[seat].set_points + (winner == seat ? won : winner == NO_SEAT ? tied : 0);
        archers[seat].set_points = lesser_int(points, WINNING_SET_POINTS + 1);
    }
    events_add(events, (Event){.kind = EVENT_SET, .seat = winner});
    return greater_int(archers[0].set_points, archers[1].set_points) >= WINNING_SET_POINTS;
}

static int arrows_each(const Archery *archery, const Range *range) {
    const bool sets_alone = range->contest == CONTEST_SETS && !is_set_match(archery, range);
    return sets_alone ? SET_ARROWS * MOST_SETS : range->arrows;
}

static bool turn_goes_on(const Archery *archery, const Range *range) {
    if (archery->setup.practice) return range->station_count == 1 || archery->distance_chosen;
    return archery->arrows_in_turn < range->arrows_per_turn && archery_seconds_left(archery, range) > 0 &&
           archery->archers[archery->seat].shot_count < arrows_each(archery, range);
}

static bool round_ends_match(Archery *archery, const Range *range, Events *events) {
    if (archery->setup.practice) return false;
    if (is_set_match(archery, range) && score_sets(archery, range, events)) return true;
    return (archery->round + 1) * range->arrows_per_turn >= arrows_each(archery, range);
}

void contest_move_on(Archery *archery, const Range *range, Events *events) {
    if (turn_goes_on(archery, range)) {
        nock(archery, false, events);
        return;
    }
    const bool round_is_done = archery->seat == archery->setup.seat_count - 1;
    if (round_is_done && round_ends_match(archery, range, events)) {
        archery->phase = PHASE_OVER;
        events_add(events, (Event){.kind = EVENT_OVER, .seat = contest_standing(archery, range).winner});
        return;
    }
    archery->seat = round_is_done ? 0 : archery->seat + 1;
    archery->round = (archery->round + round_is_done) % MOST_ROUNDS;
    contest_begin_turn(archery, range, events);
}

Standing contest_standing(const Archery *archery, const Range *range) {
    Standing standing = {.over = archery->phase == PHASE_OVER};
    for (int seat = 0; seat < archery->setup.seat_count; seat++) {
        const Archer *archer = &archery->archers[seat];
        standing.scores[seat] = is_set_match(archery, range) ? archer->set_points : archer->total;
    }
    standing_rank(&standing, archery->setup.seat_count);
    return standing;
}
