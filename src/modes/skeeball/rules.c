#include "modes/skeeball/rules.h"

#include "match/match.h"
#include "modes/skeeball/ai.h"

enum { MOST_COUNT = 100000000, SCATTER_MEMORY = 12 };

// For which the end of a ball is shown.
static const double PAUSE_SECONDS[FATE_COUNT] = {
    [FATE_HOLED] = 1.1, [FATE_LOST] = 0.9, [FATE_RETURNED] = 0.3};

static const Dial DIALS[] = {WEATHER_DIALS};

static int counted(int count, int more) { return lesser_int(count + more, MOST_COUNT); }

int roller_total(const Roller *roller, const Alley *alley) {
    int total = 0;
    for (int i = 0; i < roller->rolled; i++) total += outcome_value(alley, roller->outcomes[i]);
    return total;
}

double skeeball_seconds(const Skeeball *game) { return game->clock_ticks * TICK_SECONDS; }

Wind skeeball_wind(const Skeeball *game, const Alley *alley) {
    return weather_wind(&game->weather, &alley->climate, 0);
}

Wind skeeball_wind_reading(const Skeeball *game, const Alley *alley, double seconds) {
    const Wind wind = skeeball_wind(game, alley);
    return wind_reading(&wind, (Vec3){0}, alley_point(alley, vec2(alley->board.length, 0), 0), seconds);
}

static void announce(const Skeeball *game, Events *events, SkeeballEvent kind, double strength, int value) {
    events_add(events, (Event){(int)kind, game->seat, game->roll.flight.position, strength, value});
}

static void enter(Skeeball *game, SkeeballPhase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void begin_turn(Skeeball *game, Events *events, bool new_frame) {
    game->hand.swing_ticks = 0;
    game->hand.blocked = true;
    enter(game, SKEE_AIMING);
    announce(game, events, SKEE_TURN, 0, new_frame);
}

static void begin_frame(Skeeball *game, const Alley *alley, Events *events) {
    Random random = random_stream(game->setup.seed, (uint64_t)game->frame);
    if (!game->weather_chosen) game->weather = weather_draw(&alley->climate, &random);
    for (int seat = 0; seat < MAX_ROLLERS; seat++) game->rollers[seat].rolled = 0;
    begin_turn(game, events, true);
}

static SeatRange seats(const void *stage) { return (SeatRange){.least = 1, .most = MAX_ROLLERS, .usual = 2}; }

static void start(void *state, const void *stage, const Setup *setup) {
    Skeeball *game = state;
    const Alley *alley = stage;
    game->setup = *setup;
    game->hand.aim = game->thrown = throw_limited(alley, (Throw){0});
    game->roll = roll_begin(alley, game->thrown);
    game->ball_turn = QUAT_IDENTITY;
    Events unheard = {0};
    begin_frame(game, alley, &unheard);
}

static void note_slip(Roller *roller, Slip slip) {
    roller->releases = lesser_int(roller->releases + 1, SCATTER_MEMORY);
    const double share = 1.0 / roller->releases;
    roller->scatter = (Slip){sqrt(lerp(square(roller->scatter.direction), square(slip.direction), share)),
                             sqrt(lerp(square(roller->scatter.speed), square(slip.speed), share))};
}

static void release(Skeeball *game, const Alley *alley, Events *events) {
    const Slip slip = hand_slip(&game->hand);
    note_slip(&game->rollers[game->seat], slip);
    game->thrown = throw_slipped(alley, game->hand.aim, slip);
    game->thrown_ticks = game->clock_ticks;
    game->roll = roll_begin(alley, game->thrown);
    enter(game, SKEE_ROLLING);
    announce(game, events, SKEE_RELEASE, game->thrown.speed, 0);
}

static void aim(Skeeball *game, const Alley *alley, const Command *command, Events *events) {
    const HandChange change = hand_tick(&game->hand, alley, command);
    if (change == HAND_BEGAN) announce(game, events, SKEE_SWING, 0, 0);
    if (change == HAND_CANCELLED) announce(game, events, SKEE_CANCEL, 0, 0);
    if (change == HAND_RELEASED) release(game, alley, events);
}

static void score_ball(Skeeball *game, const Alley *alley, int outcome, Events *events) {
    Roller *roller = &game->rollers[game->seat];
    if (roller->rolled == alley->balls) return;
    const int before = roller_total(roller, alley), value = outcome_value(alley, outcome);
    roller->outcomes[roller->rolled++] = outcome;
    roller->streak = value >= alley->streak_value ? counted(roller->streak, 1) : 0;
    roller->best_streak = greater_int(roller->best_streak, roller->streak);
    const int tickets =
        (before + value) / POINTS_PER_TICKET - before / POINTS_PER_TICKET + (roller->streak >= PAYING_STREAK);
    roller->tickets = counted(roller->tickets, tickets);
    if (tickets) announce(game, events, SKEE_TICKETS, 0, tickets);
}

static void end_ball(Skeeball *game, const Alley *alley, Events *events) {
    Roll *roll = &game->roll;
    if (roll->fate == FATE_RETURNED && game->returns == MOST_RETURNS) roll->fate = FATE_LOST;
    game->returns = roll->fate == FATE_RETURNED ? game->returns + 1 : 0;
    const int outcome = roll->fate == FATE_HOLED ? 1 + roll->hole : 0;
    if (roll->fate != FATE_RETURNED) score_ball(game, alley, outcome, events);
    announce(game, events, SKEE_END, outcome_value(alley, outcome), (int)roll->fate);
    enter(game, SKEE_RESULT);
}

static void roll_on(Skeeball *game, const Alley *alley, Events *events) {
    const Conditions conditions =
        roll_conditions(alley, skeeball_wind(game, alley), game->thrown_ticks * TICK_SECONDS);
    Roll *roll = &game->roll;
    const Roll before = *roll;
    const RollNews news = roll_advance(roll, &conditions);
    game->ball_turn = ball_turned(game->ball_turn, roll->flight.spin, TICK_SECONDS);
    if (roll->launched && !before.launched)
        announce(game, events, SKEE_LAUNCH, vec3_length(roll->flight.velocity), 0);
    if (news.knock.part != NO_PART)
        events_add(events, (Event){SKEE_KNOCK, game->seat, news.knock.at, news.knock.speed,
                                   (int)alley_stuff(alley, news.knock.part)});
    if (roll_is_past_preview(roll) && !roll_is_past_preview(&before))
        announce(game, events, SKEE_STRIKE, 0, 0);
    if (news.nudged) announce(game, events, SKEE_NUDGE, 0, 0);
    if (roll->fate != FATE_ROLLING) end_ball(game, alley, events);
}

static Standing standing(const void *state, const void *stage) {
    const Skeeball *game = state;
    Standing standing = {.over = game->phase == SKEE_FINISHED};
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        standing.scores[seat] = roller_total(&game->rollers[seat], stage);
    standing_rank(&standing, game->setup.seat_count);
    return standing;
}

static void move_on(Skeeball *game, const Alley *alley, Events *events) {
    if (game->roll.fate != FATE_RETURNED) game->seat = (game->seat + 1) % game->setup.seat_count;
    if (game->rollers[game->seat].rolled < alley->balls) {
        begin_turn(game, events, false);
    } else if (game->setup.practice) {
        game->frame = counted(game->frame, 1);
        begin_frame(game, alley, events);
    } else {
        enter(game, SKEE_FINISHED);
        events_add(events, (Event){.kind = SKEE_OVER, .seat = standing(game, alley).winner});
    }
}

static void tick(void *state, const void *stage, const Command commands[], Events *events) {
    Skeeball *game = state;
    game->phase_ticks = counted(game->phase_ticks, 1);
    game->clock_ticks = lesser_int(game->clock_ticks + 1, MATCH_MOST_TICKS);
    if (game->phase == SKEE_AIMING)
        aim(game, stage, &commands[game->seat], events);
    else if (game->phase == SKEE_ROLLING)
        roll_on(game, stage, events);
    else if (game->phase == SKEE_RESULT && game->phase_ticks * TICK_SECONDS >= PAUSE_SECONDS[game->roll.fate])
        move_on(game, stage, events);
}

static Tallies tallies(const void *state, const void *stage, int seat) {
    const Roller *roller = &((const Skeeball *)state)->rollers[seat];
    int tops = 0, misses = 0;
    for (int i = 0; i < roller->rolled; i++) {
        tops += outcome_value(stage, roller->outcomes[i]) == alley_top_value(stage);
        misses += roller->outcomes[i] == 0;
    }
    return (Tallies){{
        {.key = "tickets", .label = "Tickets", .value = roller->tickets},
        {.key = "best_streak", .label = "Best streak", .value = roller->best_streak},
        {.key = "top_holes", .label = "Top holes", .value = tops},
        {.key = "misses", .label = "Misses", .value = misses},
    }};
}

static double get_dial(const void *state, int seat, int dial) {
    return weather_get_dial(&((const Skeeball *)state)->weather, dial);
}

static void set_dial(void *state, const void *stage, int seat, int dial, double value) {
    Skeeball *game = state;
    weather_set_dial(&game->weather, dial, value);
    game->weather_chosen = true;
}

static bool forecast(const void *state, const void *stage, int seat, Forecast *forecast) {
    const Skeeball *game = state;
    if (seat != game->seat || game->phase != SKEE_ROLLING || game->phase_ticks) return false;
    const double seconds = skeeball_seconds(game);
    const Conditions conditions =
        roll_conditions(stage, skeeball_wind_reading(game, stage, seconds), seconds);
    *forecast =
        (Forecast){SKEE_STRIKE, roll_preview(&conditions, game->thrown, NULL, 0).flight.position, 1e-9};
    return true;
}

static void roller_fields(Fields *fields, const Roller *roller, const Alley *alley) {
    fields_int(fields, "rolled", &roller->rolled, 0, alley->balls);
    fields_int(fields, "streak", &roller->streak, 0, MOST_COUNT);
    fields_int(fields, "best_streak", &roller->best_streak, 0, MOST_COUNT);
    fields_int(fields, "tickets", &roller->tickets, 0, MOST_COUNT);
    fields_int(fields, "releases", &roller->releases, 0, SCATTER_MEMORY);
    fields_real(fields, "direction_scatter", &roller->scatter.direction, 0, 0.25);
    fields_real(fields, "speed_scatter", &roller->scatter.speed, 0, 0.25);
    for (int i = 0; i < alley->balls; i++) {
        fields_enter(fields, "balls", i);
        fields_int(fields, "outcome", &roller->outcomes[i], 0, alley->hole_count);
        fields_leave(fields);
    }
}

static void list_fields(const void *state, const void *stage, Fields *fields) {
    const Skeeball *game = state;
    FIELDS_ENUM(fields, "phase", &game->phase, SKEE_PHASES);
    fields_int(fields, "phase_ticks", &game->phase_ticks, 0, MOST_COUNT);
    fields_int(fields, "clock_ticks", &game->clock_ticks, 0, MATCH_MOST_TICKS);
    fields_int(fields, "seat", &game->seat, 0, game->setup.seat_count - 1);
    fields_int(fields, "frame", &game->frame, 0, MOST_COUNT);
    fields_int(fields, "returns", &game->returns, 0, MOST_RETURNS);
    weather_fields(fields, &game->weather);
    fields_flag(fields, "weather_chosen", &game->weather_chosen);
    hand_fields(fields, &game->hand);
    throw_fields(fields, "thrown", &game->thrown);
    fields_int(fields, "thrown_ticks", &game->thrown_ticks, 0, MATCH_MOST_TICKS);
    roll_fields(fields, &game->roll, stage);
    fields_quat(fields, "ball_turn", &game->ball_turn);
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        fields_enter(fields, "rollers", seat);
        roller_fields(fields, &game->rollers[seat], stage);
        fields_leave(fields);
    }
}

const Rules SKEEBALL_RULES = {
    .version = 1,
    .state_size = sizeof(Skeeball),
    .brain_size = sizeof(RollerBrain),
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
    .personas = ROLLER_PERSONAS,
    .persona_count = COUNT(ROLLER_PERSONAS),
    .wake = roller_wake,
    .think = roller_think,
    .forecast = forecast,
};
