// A model of a person rides the real app by each device. It knows only what the screen shows (the road, the
// plan and the stunt meter), a quarter of a second late, and its hand is unsteady.
#include <stdlib.h>

#include "feel.h"
#include "modes/moto/view/view.h"
#include "support.h"

enum { TABLE_SEEDS = 5 };
static const double LATE_SECONDS = LATE_FRAMES * DRIVER_SECONDS;

typedef enum { THROTTLE_ALONE, FIRST_TRY, TENTH_TRY, PRACTICE_COUNT } Practice;

// The deviations of the steering, as a share of full lock, and of when a stunt is begun and ended.
static const struct {
    double steering, seconds;
} ERRORS[PRACTICE_COUNT] = {[FIRST_TRY] = {0.25, 0.3}, [TENTH_TRY] = {0.12, 0.14}};

typedef struct {
    double lean;   // that the road ahead seems to need, as a share of a full one
    Stunt planned; // for the ramp, bend or straight that the bike is on
    double air_seconds, fall_seconds, turns;
    bool down;
} Sight;

typedef struct {
    Driver driver;
    Practice practice;
    Random random;
    Sight seen[LATE_FRAMES];
    double tremor, mouse_lean;
    Stunt stunt;
    double stunt_seconds, lateness;
} Person;

// The lean of the arc that meets the road ahead. A practised rider allows for the lean that the bike already
// has, and heads upwind at a ramp by about the drift that earlier tries have shown.
static double lean_needed(const MotoView *view, const Play *play, bool practised) {
    const BikeReading *bike = &view->bike;
    const double speed = greater(bike->speed, 3), ahead = 3 + speed;
    Vec3 goal = course_at(course_of(play), followed_rider(view, play)->metres + ahead).at;
    if (practised && view->has_leap && view->leap.jump)
        goal = vec3_moved(goal, vec3_flat(view->breeze.felt), -0.045);
    const double aside =
        wrap_angle(vec3_bearing(vec3_sub(goal, bike->bulk.centre)) - vec3_bearing(bike->ahead));
    const double lean = atan(2 * square(speed) * aside / ahead / GRAVITY);
    return (practised ? 2 * lean - 0.6 * bike->lean : 1.3 * lean) / ASSIST_STEEPEST_RAD;
}

static Sight look(const Person *person) {
    const Play *play = &person->driver.app->session.play;
    const MotoView *view = person->driver.app->session.view_memory;
    const Rider *rider = followed_rider(view, play);
    Stunt planned = NO_STUNT;
    const Site *site = moto_next_stunt(view, play, &planned);
    const bool due =
        site && rider->metres > site->from && (site->kind == SITE_JUMP) == rider_is_flying(rider);
    return (Sight){.lean = lean_needed(view, play, person->practice == TENTH_TRY),
                   .planned = due ? planned : NO_STUNT,
                   .air_seconds = rider->repertoire.air_seconds,
                   .fall_seconds = rider_is_flying(rider) ? view->leap.seconds : 0,
                   .turns = vec3_length(rider->repertoire.turned) / TAU,
                   .down = rider->down_ticks > TICKS_PER_SECOND / 2};
}

// A first try dares only a wheelie. Later, each stunt of the plan is held until the meter is about to say so.
static Stunt stunt_held(Person *person, const Sight *sight) {
    if (sight->planned != person->stunt) {
        person->stunt = sight->planned;
        person->stunt_seconds = 0;
        person->lateness = ERRORS[person->practice].seconds * random_normal(&person->random);
    }
    const double held = (person->stunt_seconds += DRIVER_SECONDS) - person->lateness;
    if (person->practice < (person->stunt == STUNT_WHEELIE ? FIRST_TRY : TENTH_TRY)) return NO_STUNT;
    switch (person->stunt) {
    case STUNT_WHEELIE:
    case STUNT_DRIFT: return held > 0.3 && held < 1.5 ? person->stunt : NO_STUNT;
    case STUNT_SUPERMAN:
        return sight->fall_seconds + person->lateness > 0.6 + LATE_SECONDS ? person->stunt : NO_STUNT;
    default:
        return sight->turns + 0.8 * (LATE_SECONDS - person->lateness) < LET_GO_TURN ? person->stunt
                                                                                    : NO_STUNT;
    }
}

static void work_keys(bool throttle, double lean, Stunt stunt) {
    send_key(SDL_SCANCODE_UP, throttle);
    send_key(SDL_SCANCODE_LEFT, lean < -0.25);
    send_key(SDL_SCANCODE_RIGHT, lean > 0.25);
    send_key(SDL_SCANCODE_S, stunt == STUNT_WHEELIE || stunt == STUNT_BACKFLIP);
    send_key(SDL_SCANCODE_SPACE, stunt == STUNT_DRIFT || stunt == STUNT_SUPERMAN);
    send_key(SDL_SCANCODE_D, stunt == STUNT_SPIN);
    send_key(SDL_SCANCODE_E, stunt == STUNT_BARREL_ROLL);
}

static void work_pad(const Driver *driver, bool throttle, double lean, Stunt stunt) {
    send_axis(driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, throttle);
    send_axis(driver, SDL_CONTROLLER_AXIS_LEFTX,
              lean == 0 ? 0 : copysign(lerp(0.2, 1, pow(fabs(lean), 0.7)), lean));
    send_axis(driver, SDL_CONTROLLER_AXIS_LEFTY, stunt == STUNT_WHEELIE || stunt == STUNT_BACKFLIP);
    send_axis(driver, SDL_CONTROLLER_AXIS_RIGHTX, stunt == STUNT_SPIN);
    send_button(driver, SDL_CONTROLLER_BUTTON_A, stunt == STUNT_DRIFT || stunt == STUNT_SUPERMAN);
    send_button(driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, stunt == STUNT_BARREL_ROLL);
}

// The wheel is rolled, and the mouse swept, only as a stunt begins.
static void work_mouse(Person *person, bool throttle, double lean, Stunt stunt) {
    const App *app = person->driver.app;
    const bool beginning = person->stunt_seconds < (stunt == STUNT_DRIFT ? 0.7 : 0.22);
    const bool sweeping = beginning && (stunt == STUNT_SPIN || stunt == STUNT_BARREL_ROLL);
    send_click(app, SDL_BUTTON_LEFT, vec2(0, 0), throttle);
    send_click(app, SDL_BUTTON_RIGHT, vec2(0, 0),
               stunt == STUNT_WHEELIE || stunt == STUNT_BACKFLIP ||
                   (stunt == STUNT_BARREL_ROLL && beginning));
    if (beginning && (stunt == STUNT_DRIFT || stunt == STUNT_SUPERMAN)) send_wheel(-1);
    send_motion(sweeping ? 70 : (int)lround(250 * (lean - 0.96 * person->mouse_lean)), 0);
    person->mouse_lean = lean;
}

static void act(Person *person, const Sight *sight) {
    person->tremor =
        0.85 * person->tremor + 0.53 * ERRORS[person->practice].steering * random_normal(&person->random);
    const bool steers = person->practice != THROTTLE_ALONE && sight->air_seconds == 0;
    const double lean = steers ? clamp(sight->lean + person->tremor, -1, 1) : 0;
    const bool throttle = !sight->down || random_below(&person->random, 4);
    const Stunt stunt = stunt_held(person, sight);
    switch (person->driver.device) {
    case DEVICE_KEYS: work_keys(throttle, lean, stunt); break;
    case DEVICE_PAD: work_pad(&person->driver, throttle, lean, stunt); break;
    case DEVICE_MOUSE: work_mouse(person, throttle, lean, stunt); break;
    }
}

static int ride(Driver driver, Practice practice, uint64_t seed) {
    Session *session = &driver.app->session;
    Lineup lineup = session->lineup;
    lineup.seed = seed;
    session_restart(session, lineup);
    Person person = {.driver = driver, .practice = practice, .random = random_stream(seed, 0)};
    const Rider *rider = &moto_of(&session->play)->riders[0];
    for (int frame = 0; !rider->done; frame++) {
        Sight *slot = &person.seen[frame % LATE_FRAMES];
        if (frame >= LATE_FRAMES) act(&person, slot);
        *slot = look(&person);
        driver_frames(&driver, 1);
    }
    return rider_score(rider);
}

static int by_size(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

typedef struct {
    int medians[PRACTICE_COUNT], bronze, gold;
} Row;

static Row ride_stage(const char *stage, Device device, int seeds) {
    const Driver driver =
        driver_launch(device, "feel", line_of("play moto --stage %s --vs nobody", stage).text);
    const Stage *played = driver.app->session.stage;
    Row row = {.bronze = (int)played->heading.medals[0], .gold = (int)played->heading.medals[2]};
    for (Practice practice = 0; practice < PRACTICE_COUNT; practice++) {
        int scores[TABLE_SEEDS];
        for (int i = 0; i < seeds; i++) scores[i] = ride(driver, practice, 1 + (uint64_t)i);
        qsort(scores, (size_t)seeds, sizeof *scores, by_size);
        row.medians[practice] = scores[seeds / 2];
    }
    app_close(driver.app);
    return row;
}

TEST(by_each_device_a_first_try_scores_and_practice_pays_but_not_gold) {
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Row row = ride_stage("showcase", device, 3);
        assert_between(row.medians[THROTTLE_ALONE], 1, 0.85 * row.bronze);
        assert_between(row.medians[FIRST_TRY], row.medians[THROTTLE_ALONE] + 1, row.gold - 1);
        assert_between(row.medians[TENTH_TRY], 1.5 * row.medians[FIRST_TRY], row.gold - 1);
    }
}

TEST(the_right_button_alone_brakes) {
    double speeds[2];
    for (int braking = 0; braking < 2; braking++) {
        const Driver driver = driver_launch(DEVICE_MOUSE, "feel", "play moto --stage park --vs nobody");
        send_click(driver.app, SDL_BUTTON_LEFT, vec2(0, 0), true);
        driver_frames(&driver, 60);
        send_click(driver.app, SDL_BUTTON_LEFT, vec2(0, 0), false);
        send_click(driver.app, SDL_BUTTON_RIGHT, vec2(0, 0), braking);
        driver_frames(&driver, 20);
        speeds[braking] = ((const MotoView *)driver.app->session.view_memory)->bike.speed;
        app_close(driver.app);
    }
    assert_between(speeds[0] - speeds[1], 4, 12);
}

static Line measure(const char *stage, Device device) {
    const Row row = ride_stage(stage, device, TABLE_SEEDS);
    return line_of("%d, %d, %d", row.medians[THROTTLE_ALONE], row.medians[FIRST_TRY], row.medians[TENTH_TRY]);
}

int main(int count, char *arguments[]) {
    static const char *const STAGES[] = {"school", "showcase", "park", "canyon", "yard", "balance", NULL};
    if (feel_print_table(count, arguments, "moto", STAGES, measure)) return 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_each_device_a_first_try_scores_and_practice_pays_but_not_gold),
        cmocka_unit_test(the_right_button_alone_brakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
