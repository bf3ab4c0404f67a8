#include "modes/moto/rules.h"

#include "modes/moto/ai.h"
#include "modes/moto/leap.h"

static const struct {
    double grace_seconds;   // after the clock, to land what is under way
    double slowing_seconds; // from the last rider's finish to the end
} ENDING = {.grace_seconds = 4, .slowing_seconds = 2};

// The preview follows the centre of mass; which tyre touches first depends on how the bike is held.
static const double FORECAST_TOLERANCE = 3, SHORTEST_FORECAST_SECONDS = 0.5;

static const char *const ASSIST_NAMES[ASSIST_COUNT] = {"PID", "LQR", "Off"};

static const Dial DIALS[] = {
    WEATHER_DIALS,
    [MOTO_ASSIST_DIAL] = {.label = "Balance assist",
                          .high = ASSIST_COUNT - 1,
                          .step = 1,
                          .names = ASSIST_NAMES,
                          .in_matches = true},
};

Command moto_command(const Wishes *wishes, bool restart) {
    const double values[COMMAND_AXES] = {[MOTO_THROTTLE] = wishes->throttle, [MOTO_BRAKE] = wishes->brake,
                                         [MOTO_LEAN] = wishes->lean,         [MOTO_PULL] = wishes->pull,
                                         [MOTO_SPIN] = wishes->spin,         [MOTO_ROLL] = wishes->roll};
    Command command = {.buttons =
                           (wishes->trick ? MOTO_TRICK_BUTTON : 0U) | (restart ? MOTO_RESTART_BUTTON : 0U)};
    for (int i = 0; i < COMMAND_AXES; i++)
        command.axes[i] = axis_from(clamp(values[i], -1, 1), MOTO_AXIS_UNIT);
    return command;
}

Wishes moto_decode_command(const Command *command) {
    double values[COMMAND_AXES];
    for (int i = 0; i < COMMAND_AXES; i++)
        values[i] = axis_value(command->axes[i], MOTO_AXIS_UNIT, i <= MOTO_BRAKE ? 0 : -1, 1);
    return (Wishes){values[MOTO_THROTTLE],
                    values[MOTO_BRAKE],
                    values[MOTO_LEAN],
                    values[MOTO_PULL],
                    values[MOTO_SPIN],
                    values[MOTO_ROLL],
                    command->buttons & MOTO_TRICK_BUTTON};
}

Wind moto_wind(const Moto *moto, const Course *course) {
    return weather_wind(&moto->weather, &course->climate, 0);
}

Wind moto_wind_reading(const Moto *moto, const Course *course, Vec3 from, Vec3 to) {
    const Wind wind = moto_wind(moto, course);
    return wind_reading(&wind, from, to, moto_seconds(moto));
}

double moto_seconds(const Moto *moto) { return (moto->ticks - moto->start_tick) * TICK_SECONDS; }

double moto_seconds_left(const Moto *moto, const Course *course) {
    return moto->setup.practice ? MOTO_LONGEST_SECONDS
                                : clamp(course->seconds - moto_seconds(moto), 0, course->seconds);
}

static SeatRange seats(const void *stage) { return (SeatRange){.least = 1, .most = MAX_RIDERS, .usual = 2}; }

static void line_up(Moto *moto, const Course *course) {
    moto->start_tick = moto_sum(moto->ticks, MOTO_READY_TICKS);
    for (int seat = 0; seat < moto->setup.seat_count; seat++) {
        Rider *rider = &moto->riders[seat];
        *rider = (Rider){.assist.kind = rider->assist.kind,
                         .restarts = moto_sum(rider->restarts, moto->ticks > 0)};
        rider_place(rider, course, seat);
    }
}

static void start(void *state, const void *stage, const Setup *setup) {
    Moto *moto = state;
    const Course *course = stage;
    Random random = random_stream(setup->seed, 0);
    moto->setup = *setup;
    moto->weather = weather_draw(&course->climate, &random);
    line_up(moto, course);
}

static bool all_have_stopped(const Moto *moto) {
    for (int seat = 0; seat < moto->setup.seat_count; seat++)
        if (moto->riders[seat].done_ticks * TICK_SECONDS < ENDING.slowing_seconds) return false;
    return true;
}

static void call_time(Rider *rider, const Stint *stint) {
    const bool busy = rider_is_flying(rider) || stunts_pending(&rider->repertoire);
    if (rider->done || stint->seconds < stint->course->seconds + (busy ? ENDING.grace_seconds : 0)) return;
    rider->done = true;
    rider->finished = stint->course->free_ride;
    events_add(stint->events, (Event){MOTO_FINISH, stint->seat, rider->bike.body.root.at, stint->seconds, 0});
}

static void tick(void *state, const void *stage, const Command commands[], Events *events) {
    Moto *moto = state;
    const Course *course = stage;
    if (moto->setup.practice && all_have_stopped(moto)) line_up(moto, course);
    if (moto->ticks == moto->start_tick) events_add(events, (Event){.kind = MOTO_GO, .seat = NO_SEAT});
    const bool started = moto->ticks >= moto->start_tick;
    for (int seat = 0; seat < moto->setup.seat_count; seat++) {
        const Stint stint = {course, moto_wind(moto, course), moto_seconds(moto), seat, events};
        Wishes wishes = moto_decode_command(&commands[seat]);
        if (!started) wishes = (Wishes){.throttle = wishes.throttle, .brake = 1};
        rider_tick(&moto->riders[seat], &stint, wishes,
                   started && commands[seat].buttons & MOTO_RESTART_BUTTON);
        if (!moto->setup.practice) call_time(&moto->riders[seat], &stint);
    }
    moto->ticks = moto_sum(moto->ticks, 1);
}

static Standing standing(const void *state, const void *stage) {
    const Moto *moto = state;
    Standing standing = {.over = !moto->setup.practice && all_have_stopped(moto)};
    for (int seat = 0; seat < moto->setup.seat_count; seat++)
        standing.scores[seat] = rider_score(&moto->riders[seat]);
    standing_rank(&standing, moto->setup.seat_count);
    return standing;
}

static Tallies tallies(const void *state, const void *stage, int seat) {
    const Moto *moto = state;
    const Course *course = stage;
    const Rider *rider = &moto->riders[seat];
    const double ridden = rider->finished ? 1 : lesser(rider->metres / course->finish, 0.99);
    Tallies tallies = {{
        {.key = "stunts", .label = "Stunts", .is_list = true},
        {.key = "crashes", .label = "Crashes", .value = rider->crashes},
        {.key = "ride_seconds",
         .label = "Seconds",
         .value = floor(10 * greater(0, moto_seconds(moto) - rider->done_ticks * TICK_SECONDS)) / 10},
        {.key = "ridden_percent", .label = "Ridden, %", .value = floor(100 * ridden)},
        {.key = course->gate_count ? "gates" : NULL, .label = "Gates", .value = rider->gates},
    }};
    for (int stunt = 0, count = 0; stunt < STUNT_COUNT; stunt++)
        if (rider->repertoire.landed[stunt]) tallies.items[0].names[count++] = STUNTS[stunt].id;
    return tallies;
}

static double get_dial(const void *state, int seat, int dial) {
    const Moto *moto = state;
    if (dial == MOTO_ASSIST_DIAL) return moto->riders[seat].assist.kind;
    return weather_get_dial(&moto->weather, dial);
}

static void set_dial(void *state, const void *stage, int seat, int dial, double value) {
    Moto *moto = state;
    if (dial == MOTO_ASSIST_DIAL)
        moto->riders[seat].assist.kind = (AssistKind)value;
    else
        weather_set_dial(&moto->weather, dial, value);
}

static bool forecast(const void *state, const void *stage, int seat, Forecast *forecast) {
    const Moto *moto = state;
    if (moto->riders[seat].air_ticks != HOP_TICKS + 1) return false;
    Leap leap;
    if (!leap_preview(&leap, moto, stage, seat, true) || leap.seconds < SHORTEST_FORECAST_SECONDS)
        return false;
    *forecast = (Forecast){MOTO_TOUCH_DOWN, leap.path[leap.count - 1], FORECAST_TOLERANCE};
    return true;
}

static void list_fields(const void *state, const void *stage, Fields *fields) {
    const Moto *moto = state;
    fields_int(fields, "ticks", &moto->ticks, 0, MOTO_MOST_COUNT);
    fields_int(fields, "start_tick", &moto->start_tick, 0, MOTO_MOST_COUNT);
    weather_fields(fields, &moto->weather);
    for (int seat = 0; seat < moto->setup.seat_count; seat++) {
        fields_enter(fields, "riders", seat);
        rider_fields(fields, &moto->riders[seat], stage);
        fields_leave(fields);
    }
}

const Rules MOTO_RULES = {
    .version = 1,
    .state_size = sizeof(Moto),
    .brain_size = sizeof(MotoBrain),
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
    .personas = MOTO_PERSONAS,
    .persona_count = COUNT(MOTO_PERSONAS),
    .wake = moto_wake,
    .think = moto_think,
    .forecast = forecast,
};
