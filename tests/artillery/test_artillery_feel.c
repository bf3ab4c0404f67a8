// A model of a person plays through the real input events, by each device. It knows what the screen shows, a
// quarter of a second late, and its hand is unsteady.
#include <string.h>

#include "feel.h"
#include "modes/artillery/view/seascape.h"
#include "modes/artillery/view/theatre.h"
#include "support.h"

enum {
    NUDGE_FRAMES = 4,
    HELM_FRAMES = 9,
    DODGE_FRAMES = 40,
    COURSES = 12,
    TABLE_MATCHES = 6,
    MELEE_MATCHES = 18 // where many boats fight, and luck counts for more
};
static const Vec2 SCREEN = {1280, 720};

typedef struct {
    double lead, wind;   // the shares of each that it allows for
    double misjudgement; // the deviation of those shares
    double shake;        // of each movement, as a share of it
    double close_enough; // pixels from the mark, within which it fires
    int frames_per_course;
    bool seasoned; // it dodges, keeps side-on, and swings to a foe by the button
} Practice;

static const Practice FIRST_TRY = {0.5, 0, 0.3, 0.25, 60, 140, false},
                      TENTH_TRY = {1, 1, 0.15, 0.12, 35, 70, true};

typedef struct {
    Vec2 error; // from the sight to where it means to aim, in pixels
    bool has_foe, can_fire, wrong_arc, high_arc, in_ring;
    Vec3 foe;
    Hull hull;
    double looking, storm_radius;
} Glimpse;

typedef struct {
    Driver driver;
    Practice practice;
    Random random;
    Glimpse glimpses[LATE_FRAMES + 1];
    int frame, foe, next_nudge, key_ends[2], helm_ends, course_frame, next_arc;
    Vec2 judgement; // of the lead and the wind
    double course;
} Person;

static double unsteadily(Person *person, double amount) {
    return amount * (1 + person->practice.shake * random_normal(&person->random));
}

// One that is out of the picture is where its arrow points.
static Vec2 error_to(const Theatre *theatre, Vec3 mark) {
    Vec2 place, sight = {0};
    camera_project(&theatre->camera, SCREEN, theatre->bridge.sight.aim, &sight);
    if (camera_project(&theatre->camera, SCREEN, mark, &place) && fabs(place.x - sight.x) < SCREEN.x / 2)
        return vec2_sub(place, sight);
    const double across =
        vec3_dot(vec3_sub(mark, theatre->camera.eye), camera_lens(&theatre->camera, 1).right);
    return vec2(copysign(SCREEN.x / 2, across), 0);
}

// It stays with a foe until another is much nearer, and takes whichever a swing has found.
static Glimpse look(Person *person) {
    const Theatre *theatre = person->driver.app->session.view_memory;
    const Play *play = &person->driver.app->session.play;
    const Battle *battle = play_battle(play);
    const Vessel *own = &battle->vessels[0];
    Glimpse seen = {.hull = own->hull,
                    .looking = theatre->bridge.sight.bearing,
                    .high_arc = theatre->bridge.sight.high_arc,
                    .storm_radius = bay_storm_radius(play_bay(play), battle_seconds(battle) + 10)};
    const Threats threats = marks_threats(play, 0);
    for (const Threat *ring = threats.items; ring < threats.items + threats.count; ring++)
        seen.in_ring |= vec3_distance(ring->at, vec3_moved(own->hull.position, own->hull.velocity,
                                                           (ring->tick - battle->ticks) * TICK_SECONDS)) < 10;
    const int nearest = battle_nearest_foe(battle, 0, own->hull.position);
    if (nearest == NO_VESSEL) return seen;
    if (person->foe == 0 && theatre->bridge.sight.target != NO_VESSEL)
        person->foe = theatre->bridge.sight.target;
    const Vessel *foe = &battle->vessels[person->foe];
    if (!vessel_is_foe(foe, own) ||
        vec3_distance(battle->vessels[nearest].hull.position, own->hull.position) <
            0.6 * vec3_distance(foe->hull.position, own->hull.position))
        foe = &battle->vessels[person->foe = nearest];
    const double seconds = lesser(theatre->solution.laying.seconds, 6), drift_per_second = 0.22;
    const Vec3 middle = vessel_middle(foe->class, foe->hull.position);
    const Vec3 mark = vec3_moved(vec3_moved(middle, foe->hull.velocity, person->judgement.x * seconds),
                                 vec3_flat(battle_wind(battle, play_bay(play)).mean),
                                 -person->judgement.y * drift_per_second * seconds);
    seen.has_foe = true;
    seen.foe = foe->hull.position;
    seen.error = error_to(theatre, mark);
    seen.can_fire = theatre->solution.laying.reach == REACH_CLEAR;
    seen.wrong_arc = seen.high_arc != seascape_hides(play_bay(play), vec3_raised(own->hull.position, 8),
                                                     vec3_raised(middle, 6));
    return seen;
}

static void hold_keys(SDL_Scancode negative, SDL_Scancode positive, double way) {
    send_key(negative, way < 0);
    send_key(positive, way > 0);
}

// One movement towards the mark, by the feel that anyone has of a device within seconds. Then it looks again.
static void nudge(Person *person, Vec2 error) {
    double pixels[2];
    pixels[0] = unsteadily(person, 0.85 * error.x);
    pixels[1] = unsteadily(person, 0.85 * error.y) / 0.5;
    const double length = hypot(pixels[0], pixels[1]) + 1e-9;
    int frames = NUDGE_FRAMES + (person->driver.device == DEVICE_PAD ? (int)(length / 150) : 0);
    if (person->driver.device == DEVICE_MOUSE) {
        const double down = pixels[1] / 1.6 + random_normal(&person->random);
        const double right = pixels[0] / 1.6 + random_normal(&person->random);
        send_motion((int)lround(right), (int)lround(down));
    }
    for (int axis = 0; axis < 2 && person->driver.device == DEVICE_PAD; axis++)
        send_axis(&person->driver, axis ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_RIGHTX,
                  pixels[axis] / length * (0.18 + sqrt(length / frames / 138)) +
                      0.03 * random_normal(&person->random));
    for (int axis = 0; axis < 2 && person->driver.device == DEVICE_KEYS; axis++) {
        const int held =
            (int)lround(lesser(fabs(pixels[axis]) / 180, 0.25 + fabs(pixels[axis]) / 1600) / DRIVER_SECONDS);
        hold_keys(axis ? SDL_SCANCODE_UP : SDL_SCANCODE_LEFT, axis ? SDL_SCANCODE_DOWN : SDL_SCANCODE_RIGHT,
                  held * pixels[axis]);
        person->key_ends[axis] = person->frame + held;
        frames = greater_int(frames, held);
    }
    if (person->driver.device == DEVICE_PAD)
        person->key_ends[0] = person->key_ends[1] = person->frame + frames;
    person->next_nudge = person->frame + frames + LATE_FRAMES + 1;
}

static void let_go(const Person *person, int axis) {
    if (person->driver.device == DEVICE_PAD)
        send_axis(&person->driver, axis ? SDL_CONTROLLER_AXIS_RIGHTY : SDL_CONTROLLER_AXIS_RIGHTX, 0);
    else if (person->driver.device == DEVICE_KEYS)
        hold_keys(axis ? SDL_SCANCODE_UP : SDL_SCANCODE_LEFT, axis ? SDL_SCANCODE_DOWN : SDL_SCANCODE_RIGHT,
                  0);
}

static void work_guns(Person *person, const Glimpse *seen) {
    const Driver *driver = &person->driver;
    const bool changes_arc = seen->wrong_arc && person->frame >= person->next_arc;
    const bool fires = !changes_arc && seen->has_foe && seen->can_fire &&
                       vec2_length(seen->error) < person->practice.close_enough;
    if (changes_arc) person->next_arc = person->frame + person->practice.frames_per_course;
    if (driver->device == DEVICE_MOUSE) {
        send_click(driver->app, SDL_BUTTON_LEFT, vec2(0, 0), fires);
        if (changes_arc) send_wheel(seen->high_arc ? 1 : -1);
    } else if (driver->device == DEVICE_KEYS) {
        send_key(SDL_SCANCODE_SPACE, fires);
        send_key(SDL_SCANCODE_Q, changes_arc);
    } else {
        send_axis(driver, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, fires);
        send_button(driver, SDL_CONTROLLER_BUTTON_Y, changes_arc);
    }
}

// How far a place is inside the reach of the boats on the radar, but for the one that it is fighting. An
// escort has to stay in it.
static double crowding(const Person *person, Vec3 place) {
    const Battle *battle = play_battle(&person->driver.app->session.play);
    double metres = 0;
    for (int i = 1; i < battle->setup.seat_count && battle->mission == MISSION_BATTLE; i++) {
        const Contact *contact = &battle->radars[0].contacts[i];
        if (i != person->foe && contact->known && vessel_is_foe(&battle->vessels[i], battle->vessels))
            metres += greater(220 - vec3_distance(contact->position, place), 0);
    }
    return metres;
}

// By the radar's chart: open water, out of the storm and within reach. With practice, side-on, weaving and
// out of the crossfire too.
static double choose_course(Person *person, const Glimpse *seen) {
    const Bay *bay = play_bay(&person->driver.app->session.play);
    double best = 0, least = INFINITY;
    for (int i = 0; i < COURSES; i++) {
        const double turn = wrap_angle(TAU * i / COURSES), course = seen->hull.heading + turn;
        const Vec3 carried = vec3_moved(seen->hull.position, seen->hull.velocity, 1 + 0.4 * fabs(turn));
        const Vec3 end =
            vec3_moved(carried, vec3_heading(course, 0), 20 + 0.4 * person->practice.frames_per_course);
        const double range = vec3_distance(end, seen->foe),
                     end_on = square(cos(vec3_bearing(vec3_sub(seen->foe, end)) - course));
        const double cost =
            12 * ramp(bay_room_along(bay, carried, end), 14, -10) +
            0.7 * fabs(fabs(turn) - (seen->in_ring && person->practice.seasoned ? 1.3 : 0)) +
            0.1 * greater(vec3_distance(end, bay->storm.eye) - seen->storm_radius, 0) +
            (person->practice.seasoned ? (fabs(range - 160) + crowding(person, end)) / 30 + end_on
                                       : greater(range - 200, 0) / 30) +
            random_between(&person->random, 0, 1.2);
        if (cost >= least) continue;
        least = cost;
        best = course;
    }
    return best;
}

static void work_helm(Person *person, const Glimpse *seen) {
    const Driver *driver = &person->driver;
    const int held = person->frame - person->course_frame;
    const bool chooses = held >= person->practice.frames_per_course ||
                         (person->practice.seasoned && seen->in_ring && held >= DODGE_FRAMES);
    if (chooses) {
        person->course = choose_course(person, seen);
        person->course_frame = person->frame;
    }
    const double to_go = wrap_angle(person->course - seen->hull.heading) - 0.7 * seen->hull.turn_rate;
    if (driver->device == DEVICE_KEYS) {
        send_key(SDL_SCANCODE_W, true);
        hold_keys(SDL_SCANCODE_A, SDL_SCANCODE_D, round(2 * to_go));
    } else if (driver->device == DEVICE_PAD) {
        send_axis(driver, SDL_CONTROLLER_AXIS_LEFTY, -0.7);
        send_axis(driver, SDL_CONTROLLER_AXIS_LEFTX, clamp(3 * to_go, -1, 1));
    } else if (chooses) {
        person->helm_ends = person->frame + HELM_FRAMES;
        person->next_nudge = person->helm_ends + 2 * LATE_FRAMES;
        send_click(driver->app, SDL_BUTTON_RIGHT, vec2(0, 0), true);
        send_motion((int)(wrap_angle(person->course - seen->looking) / (0.16 * DEGREE) +
                          unsteadily(person, 200) - 200),
                    0);
    } else if (person->frame == person->helm_ends) {
        send_click(driver->app, SDL_BUTTON_RIGHT, vec2(0, 0), false);
    }
}

static void act(Person *person) {
    if (person->frame % 60 == 0) {
        const Practice *practice = &person->practice;
        person->judgement.y =
            practice->wind * (1 + 2 * practice->misjudgement * random_normal(&person->random));
        person->judgement.x = practice->lead + practice->misjudgement * random_normal(&person->random);
    }
    person->glimpses[person->frame % COUNT(person->glimpses)] = look(person);
    const Glimpse *seen = &person->glimpses[(person->frame + 1) % COUNT(person->glimpses)];
    if (!vessel_design(play_battle(&person->driver.app->session.play)->vessels)->on_land)
        work_helm(person, seen);
    const bool moves = seen->has_foe && person->frame >= person->next_nudge,
               swings = moves && person->practice.seasoned && person->driver.device != DEVICE_MOUSE &&
                        vec2_length(seen->error) > SCREEN.x / 4;
    if (person->driver.device == DEVICE_KEYS) send_key(SDL_SCANCODE_G, swings);
    if (person->driver.device == DEVICE_PAD) send_button(&person->driver, SDL_CONTROLLER_BUTTON_X, swings);
    if (swings) {
        person->foe = 0;
        person->next_nudge = person->frame + 2 * LATE_FRAMES;
    } else if (moves) {
        nudge(person, seen->error);
    }
    for (int axis = 0; axis < 2; axis++)
        if (person->frame == person->key_ends[axis]) let_go(person, axis);
    work_guns(person, seen);
    person->frame++;
}

typedef struct {
    double first, tenth, gold;
} Scores;

static bool is_melee(const char *stage) { return !strcmp(stage, "gale") || !strcmp(stage, "convoy"); }

// Alone where the stage allows it, and otherwise against `club`, as for the medals.
static double play_match(const char *stage, Device device, Practice practice, int seed, double *gold) {
    const Line command = line_of("play artillery --stage %s --vs %s --seed %d", stage,
                                 is_melee(stage) ? "club" : "nobody", seed);
    Person person = {driver_launch(device, "feel", command.text), practice,
                     .course_frame = 2 * LATE_FRAMES - practice.frames_per_course,
                     .random = random_stream((uint64_t)seed, device)};
    const Session *session = &person.driver.app->session;
    person.driver.app->options.at_seconds = INFINITY; // so that no picture is composed
    while (theatre_in_command(session->view_memory, &session->play) &&
           !play_battle(&session->play)->decided) {
        act(&person);
        driver_frames(&person.driver, 1);
    }
    const double score = test_finish(session->match).scores[0];
    *gold = session->stage->heading.medals[2];
    app_close(person.driver.app);
    return score;
}

static Scores mean_scores(const char *stage, Device device, int matches) {
    Scores scores = {0};
    for (int seed = 1; seed <= matches; seed++) {
        scores.first += play_match(stage, device, FIRST_TRY, seed, &scores.gold) / matches;
        scores.tenth += play_match(stage, device, TENTH_TRY, seed, &scores.gold) / matches;
    }
    return scores;
}

TEST(by_each_device_a_first_try_scores_a_tenth_is_clearly_better_and_neither_takes_gold) {
    for (Device device = DEVICE_MOUSE; device <= DEVICE_PAD; device++) {
        const Scores scores = device == DEVICE_KEYS ? mean_scores("island-maze", device, 2)
                                                    : mean_scores("gunnery-range", device, 2);
        assert_between(scores.first, 0.2 * scores.gold, scores.tenth / 1.2);
        assert_between(scores.tenth, 0, scores.gold - 1);
    }
}

static Line measure(const char *stage, Device device) {
    const Scores scores = mean_scores(stage, device, is_melee(stage) ? MELEE_MATCHES : TABLE_MATCHES);
    return line_of("%.0f, %.0f", scores.first, scores.tenth);
}

int main(int count, char *arguments[]) {
    static const char *const STAGES[] = {"gunnery-range", "duel",   "island-maze", "shore-battery",
                                         "gale",          "convoy", NULL};
    if (feel_print_table(count, arguments, "artillery", STAGES, measure)) return 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_each_device_a_first_try_scores_a_tenth_is_clearly_better_and_neither_takes_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
