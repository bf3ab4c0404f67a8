// A model of a person plays through the real input events. It sees where the sight is on the face, the wind's
// dial and the line that explains a shot, a quarter of a second late, and its hand is unsteady.
#include "feel.h"
#include "modes/archery/view/view.h"
#include "support.h"

enum { FRAMES_A_SECOND = 20, SEEDS = 3 };

static const double CLEARLY_BETTER = 1.05;
static const double PURSUIT = 0.9; // of a mover's speed, that a hand on a mouse keeps up

typedef struct {
    double eye_pixels, hand; // errors: in seeing the sight, and as a share of each movement
    double patience_seconds; // of aiming at full draw
    double wind_error;       // as a share of the drift
    bool learnt;             // allows for wind, leads, and holds their breath
} Habits;

static const Habits FIRST_TRY = {.eye_pixels = 5, .hand = 0.35, .patience_seconds = 1.6},
                    TENTH_TRY = {.eye_pixels = 3,
                                 .hand = 0.2,
                                 .patience_seconds = 1.6,
                                 .wind_error = 0.25,
                                 .learnt = true};

typedef struct {
    Vec2 pixels;  // from the sight to where it should be, right and down
    double slide; // pixels a frame that a mover goes to the right
} Glimpse;

typedef struct {
    Driver driver;
    const Habits *habits;
    Random random;
    Glimpse seen[LATE_FRAMES];
    Vec2 misjudged; // of the drift, for this arrow
    int frame, next_move;
    int key_frames[2]; // left to hold, across and down
} Person;

static void hold(const Person *person, ArcheryAction action, bool down) {
    const Binding binding = ARCHERY_ACTIONS[action].binding;
    const Driver *driver = &person->driver;
    if (driver->device == DEVICE_KEYS) send_key(binding.key, down);
    if (driver->device == DEVICE_MOUSE) send_click(driver->app, (Uint8)binding.mouse, vec2(0, 0), down);
    if (driver->device == DEVICE_PAD)
        send_axis(driver,
                  action == ACTION_DRAW ? SDL_CONTROLLER_AXIS_TRIGGERRIGHT : SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                  down);
}

// What ten games teach: a drift that goes with the dial's wind, the bow, and the square of the time in the
// air.
static Vec3 allowance(const Person *person, const Play *play, double seconds) {
    const Bow *bow = &BOWS[archer_of(play)->bow];
    const Vec3 wind = archery_wind_reading(archery_of(play), range_of(play)).mean;
    const double distance = archery_of(play)->distance;
    const bool lob = shown_lane(play).station->lob;
    const double drift = bow->drag * distance * seconds * (lob ? 1.1 : 0.45);
    return vec3_times(wind, vec3(drift * (1 + person->misjudged.y) * (lob ? 1.3 : 0), 0,
                                 drift * (1 + person->misjudged.x)));
}

static Glimpse look(const Person *person) {
    Session *session = &person->driver.app->session;
    ArcheryView *view = session->view_memory;
    foresight_update(view, &session->play);
    const Lane lane = shown_lane(&session->play);
    const Crossing *pin = &view->foresight.pin;
    const Target target = lane_target(&lane, view->foresight.target, lane.seconds);
    Vec3 goal = target.pose.at;
    if (person->habits->learnt)
        goal = vec3_sub(view->foresight.met.pose.at, allowance(person, &session->play, pin->seconds));
    Vec2 sight = {0}, wanted = {0}, next = {0};
    camera_project(&view->camera, vec2(1280, 720), vec3_moved(goal, target.velocity, DRIVER_SECONDS), &next);
    camera_project(&view->camera, vec2(1280, 720), pin->at, &sight);
    camera_project(&view->camera, vec2(1280, 720), goal, &wanted);
    return (Glimpse){vec2_sub(wanted, sight), next.x - wanted.x};
}

// A key is held for longer the farther there is to go.
static void press_keys(Person *person, Vec2 pixels) {
    for (int axis = 0; axis < 2; axis++) {
        const double way = axis ? pixels.y : pixels.x;
        const ArcheryAction action = axis ? (way < 0 ? ACTION_AIM_UP : ACTION_AIM_DOWN)
                                          : (way < 0 ? ACTION_AIM_LEFT : ACTION_AIM_RIGHT);
        if (fabs(way) < 2) continue;
        person->key_frames[axis] = clamp_int((int)(1.2 * sqrt(fabs(way))), 1, 20);
        person->next_move =
            greater_int(person->next_move, person->frame + person->key_frames[axis] + LATE_FRAMES);
        hold(person, action, true);
    }
}

static void push_stick(const Person *person, Vec2 pixels) {
    const double length = vec2_length(pixels);
    const Vec2 stick = vec2_scale(pixels, length > 2 ? lesser(1, 0.2 + 0.05 * sqrt(length)) / length : 0);
    send_axis(&person->driver, SDL_CONTROLLER_AXIS_LEFTX, stick.x);
    send_axis(&person->driver, SDL_CONTROLLER_AXIS_LEFTY, stick.y);
}

static void release_keys(Person *person, bool all) {
    for (int axis = 0; axis < 2 && person->driver.device == DEVICE_KEYS; axis++)
        if (--person->key_frames[axis] == 0 || all)
            for (int way = 0; way < 2; way++)
                hold(person, (ArcheryAction)(ACTION_AIM_LEFT + 2 * axis + way), false);
}

// One correction, then a wait to see what it did.
static void correct(Person *person, Vec2 pixels) {
    const Vec3 slip = random_in_ball(&person->random), blur = random_in_ball(&person->random);
    pixels = vec2_moved(vec2_scale(pixels, 1 + 2 * person->habits->hand * slip.x), vec2(blur.x, blur.y),
                        2 * person->habits->eye_pixels);
    person->next_move = person->frame + LATE_FRAMES + 1;
    if (person->driver.device == DEVICE_MOUSE) send_motion((int)(2 * pixels.x), (int)(2 * pixels.y));
    if (person->driver.device == DEVICE_KEYS) press_keys(person, pixels);
    if (person->driver.device == DEVICE_PAD) push_stick(person, pixels);
}

// They let go when it looks right, and are less fussy the longer they have held.
static void shoot(Person *person) {
    const Archery *archery = person->driver.app->session.match->state;
    const Habits *habits = person->habits;
    person->misjudged.x = habits->wind_error * random_normal(&person->random);
    person->misjudged.y = habits->wind_error * random_normal(&person->random);
    person->next_move = FRAMES_A_SECOND / 2;
    hold(person, ACTION_DRAW, true);
    double aimed_seconds = 0;
    for (person->frame = 0; archery->phase == PHASE_AIM && aimed_seconds < 6; person->frame++) {
        Glimpse *oldest = &person->seen[person->frame % LATE_FRAMES];
        const Vec2 pixels = oldest->pixels;
        if (person->driver.device == DEVICE_MOUSE) send_motion((int)lround(2 * PURSUIT * oldest->slide), 0);
        *oldest = look(person);
        if (archery->stance.draw == archery->stance.anchor) aimed_seconds += DRIVER_SECONDS;
        if (aimed_seconds > 0.3 &&
            vec2_length(pixels) < 3 * habits->eye_pixels * square(aimed_seconds / habits->patience_seconds))
            break;
        if (habits->learnt && aimed_seconds > 0.3) hold(person, ACTION_STEADY, true);
        release_keys(person, false);
        if (person->frame >= person->next_move) correct(person, pixels);
        driver_frames(&person->driver, 1);
    }
    release_keys(person, true);
    if (person->driver.device == DEVICE_PAD) push_stick(person, vec2(0, 0));
    hold(person, ACTION_DRAW, false);
    hold(person, ACTION_STEADY, false);
    do driver_frames(&person->driver, 1);
    while (archery->phase == PHASE_FLIGHT || archery->phase == PHASE_RESULT);
}

typedef struct {
    double score, gold;
} Showing;

static Showing mean_of(const char *stage, Device device, const Habits *habits) {
    Showing showing = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        const Line command = line_of("play archery --vs nobody --stage %s --seed %d", stage, seed);
        Person person = {driver_launch(device, "archery_feel", command.text), habits,
                         random_stream((uint64_t)seed, device)};
        const Session *session = &person.driver.app->session;
        while (!match_standing(session->match).over) shoot(&person);
        showing.score += ((const Archery *)session->match->state)->archers[0].total / (double)SEEDS;
        showing.gold = session->stage->heading.medals[2];
        app_close(person.driver.app);
    }
    return showing;
}

TEST(a_first_try_scores_a_tenth_does_better_and_neither_takes_gold) {
    static const char *const STAGES[] = {
        [DEVICE_MOUSE] = "open-field", [DEVICE_KEYS] = "clout", [DEVICE_PAD] = "gallery"};
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Showing first = mean_of(STAGES[device], device, &FIRST_TRY),
                      tenth = mean_of(STAGES[device], device, &TENTH_TRY);
        assert_between(first.score, 1, tenth.score / CLEARLY_BETTER);
        assert_between(tenth.score, 0, tenth.gold - 1);
    }
}

static void click_right(const Driver *driver, int frames) {
    send_click(driver->app, SDL_BUTTON_RIGHT, vec2(0, 0), true);
    driver_frames(driver, frames);
    send_click(driver->app, SDL_BUTTON_RIGHT, vec2(0, 0), false);
    driver_frames(driver, 2);
}

TEST(a_right_click_zooms_or_lets_down_and_a_held_breath_does_neither) {
    const Driver driver = driver_launch(DEVICE_MOUSE, "archery_click", "play archery");
    const ArcheryView *view = driver.app->session.view_memory;
    const Archery *archery = driver.app->session.match->state;
    click_right(&driver, 2);
    assert_true(view->zoomed);
    send_click(driver.app, SDL_BUTTON_LEFT, vec2(0, 0), true);
    click_right(&driver, FRAMES_A_SECOND);
    assert_true(view->zoomed && archery->stance.draw == 1);
    click_right(&driver, 2);
    send_click(driver.app, SDL_BUTTON_LEFT, vec2(0, 0), false);
    driver_frames(&driver, 2);
    assert_true(view->zoomed && archery->stance.draw == 0 && archery->phase == PHASE_AIM);
    app_close(driver.app);
}

static Line measure(const char *stage, Device device) {
    return line_of("%.0f, %.0f", mean_of(stage, device, &FIRST_TRY).score,
                   mean_of(stage, device, &TENTH_TRY).score);
}

int main(int count, char *arguments[]) {
    static const char *const STAGES[] = {"open-field",   "clout",     "gallery", "wa70-match",
                                         "field-course", "wa70-calm", NULL};
    if (feel_print_table(count, arguments, "archery", STAGES, measure)) return 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_click_zooms_or_lets_down_and_a_held_breath_does_neither),
        cmocka_unit_test(a_first_try_scores_a_tenth_does_better_and_neither_takes_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
