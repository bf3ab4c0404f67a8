// A model of a person plays whole frames through the real input events. It reads the direction and the power
// a quarter of a second late, and its hand and its timing are unsteady.
#include "driver.h"

#include "modes/skeeball/line.h"
#include "modes/skeeball/view/booth.h"
#include "support.h"

static const double LATE_SECONDS = 0.25, FRAME_SECONDS = 1.0 / 60, BEAT_SECONDS = BEAT_TICKS * TICK_SECONDS;
static const double CLEARLY_BETTER = 1.15;

// What a hand comes to know of the controls.
static const double RAD_A_PIXEL = 0.02 * DEGREE, FULL_PULL_PIXELS = 420, METER_SECONDS = 1.8;

// From the start of a turn, when the swing begins.
static const double SWING_SECONDS = 4.5;

// Standard deviations.
typedef struct {
    double hand;           // as a share of each movement
    double timing_seconds; // of a press or a release
    double power, rad;     // of the throw that they mean to make
    bool learnt;           // knows the line to the 50, allows for the wind, and leads a cup that moves
} Habits;

static const Habits FIRST_TRY = {.hand = 0.3, .timing_seconds = 0.09, .power = 0.12, .rad = 1.2 * DEGREE},
                    TENTH_TRY = {.hand = 0.15,
                                 .timing_seconds = 0.04,
                                 .power = 0.012,
                                 .rad = 0.4 * DEGREE,
                                 .learnt = true};

typedef struct {
    Driver driver;
    const Habits *habits;
    Random random;
    const Skeeball *game;
    const Alley *alley;
} Person;

static double error_of(Person *person, double deviation) {
    return deviation * random_normal(&person->random);
}

static void wait_until(const Person *person, double seconds) {
    do
        app_frame(person->driver.app,
                  clamp(seconds - skeeball_seconds(person->game), FRAME_SECONDS / 2, 0.05), false);
    while (skeeball_seconds(person->game) < seconds - TICK_SECONDS / 2 && person->game->phase == SKEE_AIMING);
}

static void wait_for(const Person *person, double seconds) {
    wait_until(person, skeeball_seconds(person->game) + seconds);
}

// A way into the hole from the middle of the lane, with no spin.
static void recall_line(const Conditions *conditions, int hole, Throw *throw) {
    for (int style = 0, cost = 0; style < LINE_STYLES; style++) {
        ThrowLine line;
        if (!throw_line_find(&line, conditions, hole, style, &cost) || line.throw.spin != 0) continue;
        line.throw.stand = 0;
        for (int i = 0; i < 3; i++) throw_line_follow(&line, conditions, &cost);
        if (roll_outcome(conditions, line.throw, &cost) != 1 + hole) continue;
        *throw = line.throw;
        return;
    }
}

// A first try goes up the middle at about half power, or at a rail if a bollard is in the way.
static Throw intention(Person *person, double release_seconds) {
    const Alley *alley = person->alley;
    Throw throw = {.direction = alley->post_count ? 18 * DEGREE : 0,
                   .speed = lerp(alley->speed.low, alley->speed.high, 0.55)};
    const Wind wind = skeeball_wind_reading(person->game, alley, skeeball_seconds(person->game));
    const Wind judged = {.mean = vec3_scale(wind.mean, 1 + error_of(person, 0.2))};
    const Conditions conditions = roll_conditions(alley, judged, release_seconds);
    for (int hole = 0; hole < alley->hole_count && person->habits->learnt; hole++)
        if (alley->holes[hole].value <= 50) recall_line(&conditions, hole, &throw);
    throw.direction += error_of(person, person->habits->rad);
    throw.speed += error_of(person, person->habits->power) * (alley->speed.high - alley->speed.low);
    return throw;
}

static void turn(const Person *person, double way, bool down) {
    if (person->driver.device == DEVICE_KEYS)
        send_key(way < 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT, down);
    if (person->driver.device == DEVICE_PAD)
        send_axis(&person->driver, SDL_CONTROLLER_AXIS_LEFTX, copysign(down, way));
}

// One correction, then a wait to see what it did. A key is held for longer the farther there is to go.
static void aim(Person *person, double direction, double until_seconds) {
    while (skeeball_seconds(person->game) < until_seconds - 2 * LATE_SECONDS) {
        const double rad =
            (direction - person->game->hand.aim.direction) * (1 + error_of(person, person->habits->hand));
        const double deg = fabs(rad) / DEGREE,
                     left = until_seconds - LATE_SECONDS - skeeball_seconds(person->game);
        if (deg < 0.15) return;
        if (person->driver.device == DEVICE_MOUSE) send_motion((int)lround(rad / RAD_A_PIXEL), 0);
        turn(person, rad, true);
        wait_for(person, lesser(left, lesser(deg / 2, 0.38 * sqrt(deg))));
        turn(person, rad, false);
        wait_for(person, LATE_SECONDS);
    }
}

static void press(const Person *person, bool down) {
    if (person->driver.device == DEVICE_KEYS) send_key(SDL_SCANCODE_SPACE, down);
    if (person->driver.device == DEVICE_PAD) send_button(&person->driver, SDL_CONTROLLER_BUTTON_A, down);
}

// The meter is let go at the power, which starts the swing.
static void run_meter(Person *person, double power, double swing_seconds, double release_seconds) {
    wait_until(person, swing_seconds - METER_SECONDS * power);
    press(person, true);
    wait_until(person, swing_seconds + error_of(person, person->habits->timing_seconds));
    press(person, false);
    wait_for(person, release_seconds - swing_seconds + error_of(person, person->habits->timing_seconds));
    press(person, true);
    wait_for(person, 0.1);
    press(person, false);
}

// The pull is corrected a few times, and each wanders a little to the side.
static void pull_back(Person *person, double power, double swing_seconds, double release_seconds) {
    const App *app = person->driver.app;
    const Grip *grip = &((const Booth *)app->session.view_memory)->grip;
    wait_until(person, swing_seconds);
    send_click(app, SDL_BUTTON_LEFT, vec2(0, 0), true);
    wait_for(person, 0.05);
    while (skeeball_seconds(person->game) < release_seconds - 2 * LATE_SECONDS) {
        const double more = (power - grip->power) * (1 + error_of(person, person->habits->hand));
        send_motion((int)lround(error_of(person, 30 * person->habits->hand)),
                    (int)lround(more * FULL_PULL_PIXELS));
        wait_for(person, LATE_SECONDS);
    }
    wait_until(person, release_seconds + error_of(person, person->habits->timing_seconds));
    send_click(app, SDL_BUTTON_LEFT, vec2(0, 0), false);
}

static void roll_ball(Person *person) {
    const double swing = skeeball_seconds(person->game) + SWING_SECONDS, release = swing + 2.5 * BEAT_SECONDS;
    const Throw throw = intention(person, release);
    const double power = throw_power(person->alley, throw);
    aim(person, throw.direction, swing - METER_SECONDS * power);
    (person->driver.device == DEVICE_MOUSE ? pull_back : run_meter)(person, power, swing, release);
    do driver_frames(&person->driver, 2);
    while (person->game->phase == SKEE_ROLLING || person->game->phase == SKEE_RESULT);
}

typedef struct {
    double score, gold;
} Showing;

static Showing mean_of(const char *stage, Device device, const Habits *habits, int games) {
    Showing showing = {0};
    for (int seed = 1; seed <= games; seed++) {
        const Line command = line_of("play skeeball --vs nobody --stage %s --seed %d", stage, seed);
        const Driver driver = driver_launch(device, "skeeball_feel", command.text);
        const Session *session = &driver.app->session;
        Person person = {driver, habits, random_stream((uint64_t)seed, device), session->match->state,
                         session->stage->data};
        for (int tries = 0; person.game->phase != SKEE_FINISHED; tries++) {
            assert_true(tries < person.alley->balls * (MOST_RETURNS + 1));
            roll_ball(&person);
        }
        showing.score += roller_total(&person.game->rollers[0], person.alley) / (double)games;
        showing.gold = session->stage->heading.medals[2];
        app_close(driver.app);
    }
    return showing;
}

static bool is_fair(const char *stage, Device device, int games) {
    static const char *const DEVICES[] = {"mouse", "keys", "pad"};
    const Showing first = mean_of(stage, device, &FIRST_TRY, games),
                  tenth = mean_of(stage, device, &TENTH_TRY, games);
    print_message("%-13s %-6s first %4.0f  tenth %4.0f  gold %4.0f\n", stage, DEVICES[device], first.score,
                  tenth.score, first.gold);
    return first.score > 0 && tenth.score > CLEARLY_BETTER * first.score && tenth.score < first.gold;
}

// With WINDAGE_FEEL_TABLE set, every stage is played by every device.
TEST(a_first_try_scores_a_tenth_does_better_and_neither_takes_gold) {
    static const char *const STAGES[] = {"classic",   "windy-pier", "moving-rings",
                                         "long-lane", "bank-shot",  "backspin"};
    const bool whole = SDL_getenv("WINDAGE_FEEL_TABLE");
    int unfair = 0;
    for (int stage = 0; stage < (whole ? COUNT(STAGES) : 3); stage++)
        for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++)
            if (whole || (int)device == stage) unfair += !is_fair(STAGES[stage], device, whole ? 4 : 3);
    assert_int_equal(unfair, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_try_scores_a_tenth_does_better_and_neither_takes_gold)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
