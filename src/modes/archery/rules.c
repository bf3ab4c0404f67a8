#include "modes/archery/rules.h"

#include "modes/archery/ai.h"
#include "modes/archery/contest.h"
#include "modes/archery/stance.h"

static const struct {
    double result_seconds, hurried_result_seconds; // for which a landed arrow is shown; against the clock
    double down_seconds;                           // that a mover lies after a hit
} PAUSES = {.result_seconds = 1.7, .hurried_result_seconds = 0.15, .down_seconds = 4};

static const Dial DIALS[] = {
    WEATHER_DIALS,
    [DIAL_DISTANCE] =
        {.label = "Distance", .unit = " m", .low = NEAREST_TARGET, .high = FARTHEST_TARGET, .step = 5},
    [DIAL_BOW] = {.label = "Bow", .high = BOW_COUNT - 1, .step = 1, .names = BOW_NAMES, .in_matches = true},
};

static Lane lane_at(const Archery *archery, const Range *range, int ticks) {
    const Station *station = &range->stations[archery->round % range->station_count];
    Lane lane = lane_create(range, station, archery->distance);
    lane.seconds = ticks * TICK_SECONDS;
    for (int i = 0; i < range->mover_count; i++) lane.down[i] = archery->down_seconds[i] > 0;
    return lane;
}

Lane archery_lane(const Archery *archery, const Range *range) {
    return lane_at(archery, range, archery->clock_ticks);
}

Lane archery_lane_at_loose(const Archery *archery, const Range *range) {
    return lane_at(archery, range, archery->loosed_ticks);
}

Wind archery_wind(const Archery *archery, const Range *range) {
    return weather_wind(&archery->weather, &range->climate, range->low_ground);
}

Wind archery_wind_reading(const Archery *archery, const Range *range) {
    const Lane lane = archery_lane(archery, range);
    const Wind wind = archery_wind(archery, range);
    return wind_reading(&wind, lane.bow, lane.fixed.pose.at, lane.seconds);
}

Vec3 archery_launch(BowKind bow, double bearing, double elevation, double draw) {
    return vec3_scale(vec3_heading(bearing, elevation), draw * BOWS[bow].speed);
}

const Shot *archer_shot(const Archer *archer, int nth) { return &archer->shots[wrap_int(nth, MAX_ARROWS)]; }

int archer_sum(const Archer *archer, int nth, int count) {
    int sum = 0;
    for (int i = nth; i < lesser_int(nth + count, archer->shot_count); i++)
        sum += archer_shot(archer, i)->score;
    return sum;
}

static SeatRange seats(const void *stage) {
    const Range *range = stage;
    return (SeatRange){.least = 1, .most = range->contest == CONTEST_SETS ? 2 : MAX_ARCHERS, .usual = 2};
}

static void start(void *state, const void *stage, const Setup *setup) {
    Archery *archery = state;
    const Range *range = stage;
    archery->setup = *setup;
    archery->stance.anchor = 1;
    for (int seat = 0; seat < setup->seat_count; seat++) archery->archers[seat].bow = range->first_bow;
    Events unheard = {0};
    contest_begin_turn(archery, range, &unheard);
}

static void enter(Archery *archery, Phase phase) {
    archery->phase = phase;
    archery->phase_ticks = 0;
}

static void score_arrow(Archery *archery, const Range *range, const Landing *landing, Events *events) {
    Archer *archer = &archery->archers[archery->seat];
    const Lane lane = archery_lane_at_loose(archery, range);
    Shot shot = {.surface = landing->surface,
                 .target = landing->target,
                 .at = landing->flight.position,
                 .heading = vec3_unit(landing->flight.velocity)};
    if (shot.surface == SURFACE_FACE) {
        const Target target = lane_target(&lane, shot.target, landing->seconds);
        const Vec3 local = pose_local(target.pose, shot.at);
        shot.offset = vec2(local.z, local.y);
        shot.score = target.worth * range_score(range, target.scale, vec2_length(shot.offset));
        if (range->mover_count) archery->down_seconds[shot.target] = PAUSES.down_seconds;
    } else {
        const Ballistics ballistics = arrow_ballistics(archer->bow, archery_wind(archery, range));
        shot.target = arrow_nearest_target(&lane, &ballistics, archery->loosed);
        shot.offset = arrow_crossing(&lane, &ballistics, archery->loosed, shot.target).offset;
    }
    archer->shots[archer->shot_count % MAX_ARROWS] = shot;
    archer->shot_count = lesser_int(archer->shot_count + 1, MOST_SHOTS);
    archer->total = lesser_int(archer->total + shot.score, MOST_TOTAL);
    archery->arrows_in_turn = lesser_int(archery->arrows_in_turn + 1, MOST_SHOTS);
    events_add(events, (Event){EVENT_STRIKE, archery->seat, shot.at, vec3_length(landing->flight.velocity),
                               (int)shot.surface});
}

static void fly(Archery *archery, const Range *range, Events *events) {
    const Lane lane = archery_lane(archery, range);
    const Ballistics ballistics =
        arrow_ballistics(archery->archers[archery->seat].bow, archery_wind(archery, range));
    Landing landing;
    const bool landed = arrow_advance(&lane, &ballistics, &archery->arrow, lane.seconds, &landing);
    if (!landed && archery->phase_ticks < LONGEST_FLIGHT_TICKS) return;
    score_arrow(archery, range, &landing, events);
    enter(archery, PHASE_RESULT);
}

static void aim(Archery *archery, const Range *range, const Command *command, Events *events) {
    static const ArcheryEvent EVENTS[] = {[STANCE_BEGAN] = EVENT_DRAW,
                                          [STANCE_ANCHORED] = EVENT_ANCHOR,
                                          [STANCE_LET_DOWN] = EVENT_LET_DOWN,
                                          [STANCE_LOOSED] = EVENT_LOOSE};
    const Archer *archer = &archery->archers[archery->seat];
    const Bow *bow = &BOWS[archer->bow];
    Stance *stance = &archery->stance;
    const uint64_t sway_seed =
        hash_mix(archery->weather.seed + (uint64_t)(archer->shot_count * MAX_ARCHERS + archery->seat));
    const StanceChange change = stance_tick(stance, bow, command, sway_seed);
    if (change == STANCE_IDLE) return;
    const Vec3 from = archery_lane(archery, range).bow;
    const double strength = change == STANCE_BEGAN ? stance->anchor * bow->draw_seconds : stance->draw;
    events_add(events,
               (Event){.kind = (int)EVENTS[change], .seat = archery->seat, .at = from, .strength = strength});
    if (change != STANCE_LOOSED) return;
    archery->loosed = archery_launch(archer->bow, stance->bearing + stance->sway.x,
                                     stance->elevation + stance->sway.y, stance->draw);
    archery->loosed_ticks = archery->clock_ticks;
    archery->arrow = (Flight){.position = from, .velocity = archery->loosed};
    enter(archery, PHASE_FLIGHT);
    fly(archery, range, events);
}

// A mover does not stand up into an arrow's way.
static void raise_movers(Archery *archery, const Range *range, Events *events) {
    for (int i = 0; i < range->mover_count && archery->phase != PHASE_FLIGHT; i++) {
        if (archery->down_seconds[i] == 0) continue;
        archery->down_seconds[i] = greater(0, archery->down_seconds[i] - TICK_SECONDS);
        if (archery->down_seconds[i] > 0) continue;
        const Target target =
            range_mover_target(range, &range->movers[i], archery->clock_ticks * TICK_SECONDS);
        events_add(events, (Event){.kind = EVENT_TARGET_UP, .seat = archery->seat, .at = target.pose.at});
    }
}

static void tick(void *state, const void *stage, const Command commands[], Events *events) {
    Archery *archery = state;
    const Range *range = stage;
    const bool time_is_up = archery_seconds_left(archery, range) == 0;
    const bool hurried = range->contest == CONTEST_CLOCK && !time_is_up;
    const double pause = hurried ? PAUSES.hurried_result_seconds : PAUSES.result_seconds;
    archery->phase_ticks = lesser_int(archery->phase_ticks + 1, MOST_TICKS);
    archery->clock_ticks = lesser_int(archery->clock_ticks + 1, MOST_TICKS) - 1;
    const int seat = archery->seat, round = archery->round;
    const bool defers_clock = commands[seat].buttons & BUTTON_DEFER_CLOCK && archery->phase == PHASE_AIM &&
                              archery_is_before_clock_start(archery, range);
    // A draw button that is still held from the previous archer's turn does not start the clock.
    if (defers_clock && seat > 0 && archery->phase_ticks == 1) archery->stance.blocked = true;
    const bool shown_enough = archery->phase == PHASE_RESULT && archery->phase_ticks * TICK_SECONDS >= pause;
    if (shown_enough || (archery->phase == PHASE_AIM && time_is_up))
        contest_move_on(archery, range, events);
    else if (archery->phase == PHASE_AIM)
        aim(archery, range, &commands[seat], events);
    else if (archery->phase == PHASE_FLIGHT)
        fly(archery, range, events);
    raise_movers(archery, range, events);
    const bool clock_is_held = defers_clock && archery->stance.draw == 0;
    if (seat == archery->seat && round == archery->round && !clock_is_held) archery->clock_ticks++;
}

static Standing standing(const void *state, const void *stage) { return contest_standing(state, stage); }

static Tallies tallies(const void *state, const void *stage, int seat) {
    const Archer *archer = &((const Archery *)state)->archers[seat];
    const Range *range = stage;
    int bullseyes = 0, misses = 0;
    for (int i = 0; i < lesser_int(archer->shot_count, MAX_ARROWS); i++) {
        const Shot *shot = &archer->shots[i];
        const int worth = range->mover_count ? range->movers[shot->target].worth : 1;
        bullseyes += shot->score == worth * range->rings[0].score;
        misses += shot->score == 0;
    }
    return (Tallies){{
        {.key = "points", .label = "Points", .value = archer->total},
        {.key = "arrows", .label = "Arrows", .value = archer->shot_count},
        {.key = "bullseyes", .label = "Bullseyes", .value = bullseyes},
        {.key = "misses", .label = "Misses", .value = misses},
    }};
}

static double get_dial(const void *state, int seat, int dial) {
    const Archery *archery = state;
    if (dial == DIAL_BOW) return archery->archers[seat].bow;
    return dial == DIAL_DISTANCE ? archery->distance : weather_get_dial(&archery->weather, dial);
}

static void set_dial(void *state, const void *stage, int seat, int dial, double value) {
    Archery *archery = state;
    const Range *range = stage;
    if (dial == DIAL_BOW) {
        const BowKind bow = (BowKind)value;
        const bool in_use =
            seat == archery->seat &&
            (archery->phase == PHASE_FLIGHT || (archery->phase == PHASE_AIM && archery->stance.draw > 0));
        if (!in_use && (range->bows[bow] || archery->setup.practice)) archery->archers[seat].bow = bow;
    } else if (dial == DIAL_DISTANCE) {
        const Station *station = &range->stations[archery->round % range->station_count];
        archery->distance = lesser(value, station->distance.high + SPARE_DISTANCE);
        archery->distance_chosen = true;
    } else {
        weather_set_dial(&archery->weather, dial, value);
        archery->weather_chosen = true;
    }
}

static bool forecast(const void *state, const void *stage, int seat, Forecast *forecast) {
    const Archery *archery = state;
    if (seat != archery->seat || archery->phase != PHASE_FLIGHT || archery->phase_ticks) return false;
    const Lane lane = archery_lane_at_loose(archery, stage);
    const Ballistics ballistics =
        arrow_ballistics(archery->archers[seat].bow, archery_wind_reading(archery, stage));
    *forecast = (Forecast){EVENT_STRIKE,
                           arrow_trace(&lane, &ballistics, archery->loosed, NULL).flight.position, 0.001};
    return true;
}

static void archer_fields(Fields *fields, const Archer *archer, const Range *range, int kept) {
    FIELDS_ENUM(fields, "bow", &archer->bow, BOW_COUNT);
    fields_int(fields, "shot_count", &archer->shot_count, 0, MOST_SHOTS);
    fields_int(fields, "total", &archer->total, 0, MOST_TOTAL);
    fields_int(fields, "set_points", &archer->set_points, 0, WINNING_SET_POINTS + 1);
    for (int i = 0; i < kept; i++) {
        const Shot *shot = &archer->shots[i];
        fields_enter(fields, "shots", i);
        fields_int(fields, "score", &shot->score, 0, 1000);
        FIELDS_ENUM(fields, "surface", &shot->surface, SURFACE_COUNT);
        fields_int(fields, "target", &shot->target, 0, greater_int(0, range->mover_count - 1));
        fields_vec2(fields, "offset", &shot->offset, 1e5);
        fields_vec3(fields, "at", &shot->at, 1e5);
        fields_vec3(fields, "heading", &shot->heading, 1.001);
        fields_leave(fields);
    }
}

static void list_fields(const void *state, const void *stage, Fields *fields) {
    const Archery *archery = state;
    const Range *range = stage;
    FIELDS_ENUM(fields, "phase", &archery->phase, PHASE_COUNT);
    fields_int(fields, "phase_ticks", &archery->phase_ticks, 0, MOST_TICKS);
    fields_int(fields, "clock_ticks", &archery->clock_ticks, 0, MOST_TICKS);
    fields_int(fields, "seat", &archery->seat, 0, archery->setup.seat_count - 1);
    fields_int(fields, "round", &archery->round, 0, MOST_ROUNDS);
    fields_int(fields, "arrows_in_turn", &archery->arrows_in_turn, 0, MOST_SHOTS);
    fields_real(fields, "distance", &archery->distance, NEAREST_TARGET, FARTHEST_TARGET);
    weather_fields(fields, &archery->weather);
    fields_flag(fields, "weather_chosen", &archery->weather_chosen);
    fields_flag(fields, "distance_chosen", &archery->distance_chosen);
    for (int i = 0; i < range->mover_count; i++) {
        fields_enter(fields, "movers", i);
        fields_real(fields, "down_seconds", &archery->down_seconds[i], 0, 60);
        fields_leave(fields);
    }
    stance_fields(fields, &archery->stance);
    flight_fields(fields, "arrow", &archery->arrow);
    fields_vec3(fields, "loosed", &archery->loosed, 1e3);
    fields_int(fields, "loosed_ticks", &archery->loosed_ticks, 0, MOST_TICKS);
    for (int seat = 0; seat < archery->setup.seat_count; seat++) {
        fields_enter(fields, "archers", seat);
        archer_fields(fields, &archery->archers[seat], range,
                      archery->setup.practice ? MAX_ARROWS : range->arrows);
        fields_leave(fields);
    }
}

const Rules ARCHERY_RULES = {
    .version = 3,
    .state_size = sizeof(Archery),
    .brain_size = sizeof(ArcherBrain),
    .seats = seats,
    .start = start,
    .tick = tick,
    .standing = standing,
    .tallies = tallies,
    .list_fields = list_fields,
    .dials = DIALS,
    .dial_count = COUNT(DIALS),
    .get_dial = get_dial,
    .set_dial = set_dial,
    .personas = ARCHER_PERSONAS,
    .persona_count = COUNT(ARCHER_PERSONAS),
    .wake = archer_wake,
    .think = archer_think,
    .forecast = forecast,
};
