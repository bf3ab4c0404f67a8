// From the controls to an archer's commands. Every device moves the sight, but in practice the keys set the
// numbers, a step to a tap.
#include "modes/archery/view/view.h"

const Action ARCHERY_ACTIONS[] = {
    [ACTION_DRAW] = {"draw",
                     "Draw and shoot",
                     {SDL_SCANCODE_SPACE, .mouse = MOUSE_LEFT, .pad = PAD_RIGHT_TRIGGER},
                     .lasting = true},
    [ACTION_STEADY] = {"steady",
                       "Hold your breath",
                       {SDL_SCANCODE_LSHIFT, .mouse = MOUSE_RIGHT, .pad = PAD_LEFT_TRIGGER},
                       .lasting = true},
    [ACTION_ZOOM] = {"zoom", "Zoom", {SDL_SCANCODE_Z, .mouse = MOUSE_FORWARD, .pad = PAD_Y}},
    [ACTION_LET_DOWN] = {"let-down", "Let down", {SDL_SCANCODE_X, .mouse = MOUSE_BACK, .pad = PAD_B}},
    [ACTION_AIM_LEFT] = {"left", "Aim left", {SDL_SCANCODE_A, SDL_SCANCODE_LEFT, .pad = PAD_STICK_LEFT}},
    [ACTION_AIM_RIGHT] = {"right", "Aim right", {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, .pad = PAD_STICK_RIGHT}},
    [ACTION_AIM_UP] = {"up", "Aim up", {SDL_SCANCODE_W, SDL_SCANCODE_UP, .pad = PAD_STICK_UP}},
    [ACTION_AIM_DOWN] = {"down", "Aim down", {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, .pad = PAD_STICK_DOWN}},
    [ACTION_LESS_POWER] = {"less-power",
                           "Less power",
                           {SDL_SCANCODE_Q, .mouse = WHEEL_DOWN, .pad = PAD_LEFT_BUMPER}},
    [ACTION_MORE_POWER] = {"more-power",
                           "More power",
                           {SDL_SCANCODE_E, .mouse = WHEEL_UP, .pad = PAD_RIGHT_BUMPER}},
    [ACTION_NEXT_BOW] = {"bow", "Next bow", {SDL_SCANCODE_B, .pad = PAD_X}},
    [ACTION_SOLVER] = {"solver", "Show the solver's aim", {SDL_SCANCODE_G, .pad = PAD_DOWN}},
};

static const struct {
    double mouse;                // of the field of view, for each pixel
    double stick, keys;          // of the field of view, a second
    double key_delay, key_rise;  // seconds before a held key runs on, and until it is at full speed
    double key_start, key_glide; // in a match: the share of full speed at once, and seconds to the rest
    double carry_radii;          // from a mover, within which sticks and keys swing with it
    double angle_step, speed_step, wheel_step;
    double lob_gain;   // a lob's view takes in far more ground
    double raised_off; // face radii under the middle, where the sight starts
    double click_seconds;
} AIMING = {.mouse = 0.0006,
            .stick = 0.5,
            .keys = 0.6,
            .key_start = 0.08,
            .key_glide = 0.7,
            .carry_radii = 3,
            .key_delay = 0.18,
            .key_rise = 1,
            .angle_step = 0.01 * DEGREE,
            .speed_step = 0.1,
            .wheel_step = 0.03,
            .lob_gain = 0.4,
            .raised_off = 0.55,
            .click_seconds = 0.22};

static Pointing pointing_of(Vec3 velocity, BowKind bow) {
    return (Pointing){vec3_bearing(velocity), vec3_elevation(velocity),
                      vec3_length(velocity) / BOWS[bow].speed};
}

// The still-air aim: flat at full draw, or for a lob the lowest steep arc that is clear.
static Pointing sight_mark(const Lane *lane, BowKind bow) {
    static const double LOBS_DEG[] = {48, 56, 64, 72, 79};
    const AimProblem problem = plan_problem(lane, bow, (Wind){0}, lane->fixed.pose.at, 1);
    for (int i = 0; lane->station->lob && i < COUNT(LOBS_DEG); i++) {
        const Aim lob = aim_at_elevation(&problem, LOBS_DEG[i] * DEGREE);
        if (lob.reachable &&
            arrow_trace(lane, &problem.ballistics, lob.velocity, NULL).surface == SURFACE_FACE)
            return pointing_of(lob.velocity, bow);
    }
    const Aim flat = aim_solve(&problem, lane->station->lob ? ARC_HIGH : ARC_LOW);
    return flat.reachable ? pointing_of(flat.velocity, bow)
                          : (Pointing){lane->station->bearing_rad, 40 * DEGREE, 1};
}

void aiming_mark(ArcheryView *view, const Play *play) {
    const Archery *archery = archery_of(play);
    const Lane lane = shown_lane(play);
    const BowKind bow = archer_of(play)->bow;
    Marksman *marksman = &view->marksmen[archery->seat];
    const bool marked =
        vec3_distance(marksman->marked_for, lane.fixed.pose.at) == 0 && marksman->marked_bow == bow;
    if (marked || !human_is_up(play) || archery->phase != PHASE_AIM) return;
    *marksman = (Marksman){sight_mark(&lane, bow), lane.fixed.pose.at, bow};
    marksman->pointing.bearing = lane.station->bearing_rad;
    if (archery->setup.practice || lane.station->lob) return;
    const double off =
        AIMING.raised_off * range_face_radius(lane.range, lane.fixed.scale) / archery->distance;
    marksman->pointing.elevation -= off;
}

// A person's own aim is shown before a tick has taken it, so that the mouse is answered in the same frame.
Pointing aiming_shown(const ArcheryView *view, const Play *play) {
    const Archery *archery = archery_of(play), *before = play->previous;
    if (human_is_up(play) && archery->phase == PHASE_AIM) return view->marksmen[archery->seat].pointing;
    const Stance *now = &archery->stance, *then = before->seat == archery->seat ? &before->stance : now;
    return (Pointing){then->bearing + play->blend * wrap_angle(now->bearing - then->bearing),
                      lerp(then->elevation, now->elevation, play->blend), now->anchor};
}

static double stepped(double value, const Controls *controls, int less, int more, double step) {
    const int taps = controls_presses(controls, more) - controls_presses(controls, less);
    return taps ? (round(value / step) + taps) * step : value;
}

static void set_by_keys(Pointing *pointing, const Play *play, double run_on) {
    const Controls *controls = play->controls;
    const double speed = BOWS[archer_of(play)->bow].speed;
    pointing->bearing =
        stepped(pointing->bearing, controls, ACTION_AIM_LEFT, ACTION_AIM_RIGHT, AIMING.angle_step);
    pointing->elevation =
        stepped(pointing->elevation, controls, ACTION_AIM_DOWN, ACTION_AIM_UP, AIMING.angle_step);
    pointing->anchor =
        stepped(pointing->anchor, controls, ACTION_LESS_POWER, ACTION_MORE_POWER, AIMING.speed_step / speed);
    pointing->anchor += 0.5 * run_on * controls_axis(controls, ACTION_LESS_POWER, ACTION_MORE_POWER);
}

// The wheel changes the power and the elevation together, so that the arc changes and the sight stays put.
static void change_arc(Pointing *pointing, const Play *play, const Crossing *pin, int notches) {
    const Lane lane = shown_lane(play);
    const BowKind bow = archer_of(play)->bow;
    const double anchor = clamp(pointing->anchor + notches * AIMING.wheel_step, LEAST_DRAW, 1);
    const AimProblem problem = plan_problem(&lane, bow, (Wind){0}, pin->at, anchor);
    const Aim aim = aim_solve(&problem, pointing->elevation > 45 * DEGREE ? ARC_HIGH : ARC_LOW);
    if (aim.reachable || notches > 0) pointing->anchor = anchor;
    if (aim.reachable && pin->crosses) pointing->elevation = vec3_elevation(aim.velocity);
}

// In fields of view, right and up. A stick's small movements are finer than its large ones.
static Vec2 sight_movement(const Controls *controls, double run_on, double seconds) {
    const Vec2 pushed = {controls_axis(controls, ACTION_AIM_LEFT, ACTION_AIM_RIGHT),
                         controls_axis(controls, ACTION_AIM_DOWN, ACTION_AIM_UP)};
    const Vec2 stick = vec2_add(pushed, vec2(controls->look_stick.x, -controls->look_stick.y));
    const Vec2 held = controls->device == DEVICE_PAD
                          ? vec2_scale(stick, AIMING.stick * vec2_length(stick) * seconds)
                          : vec2_scale(pushed, AIMING.keys * run_on);
    return vec2_moved(held, vec2(controls->look.x, -controls->look.y), AIMING.mouse);
}

// A stick or a key cannot follow a mover as a mouse can, so near one the bow swings with it.
static void swing_with_mover(Pointing *pointing, const Foresight *foresight, const Lane *lane,
                             double seconds) {
    const Target *met = &foresight->met;
    if (!met->standing || vec3_length(met->velocity) == 0) return;
    const Vec3 now = vec3_sub(met->pose.at, lane->bow), next = vec3_moved(now, met->velocity, seconds);
    const double radii = vec2_length(foresight->pin.offset) / range_face_radius(lane->range, met->scale);
    pointing->bearing += wrap_angle(vec3_bearing(next) - vec3_bearing(now)) *
                         ramp(radii, 2 * AIMING.carry_radii, AIMING.carry_radii);
}

static void steer_bow(ArcheryView *view, const Play *play, double seconds) {
    const Controls *controls = play->controls;
    const Lane lane = shown_lane(play);
    const Station *station = lane.station;
    Pointing *pointing = &view->marksmen[archery_of(play)->seat].pointing;
    bool keying = false;
    for (int action = ACTION_AIM_LEFT; action <= ACTION_MORE_POWER; action++)
        keying |= controls_held(controls, action);
    view->key_seconds = keying ? view->key_seconds + seconds : 0;
    const bool by_numbers = controls->device == DEVICE_KEYS && archery_of(play)->setup.practice;
    const double run_on =
        seconds * (by_numbers ? ramp(view->key_seconds, AIMING.key_delay, AIMING.key_rise)
                              : lerp(AIMING.key_start, 1, ramp(view->key_seconds, 0, AIMING.key_glide)));
    if (by_numbers) set_by_keys(pointing, play, run_on);

    const Vec2 moved = vec2_scale(sight_movement(controls, run_on, seconds), view->camera.fov_rad);
    view->aimed_rad += vec2_length(moved);
    pointing->bearing += moved.x * (station->lob ? AIMING.lob_gain : 1);
    if (station->lob && !by_numbers)
        pointing->anchor *= 1 + AIMING.lob_gain * moved.y;
    else
        pointing->elevation += moved.y;
    if (controls->device != DEVICE_MOUSE && !by_numbers && archery_of(play)->stance.draw > 0)
        swing_with_mover(pointing, &view->foresight, &lane, seconds);
    const int notches =
        controls_presses(controls, ACTION_MORE_POWER) - controls_presses(controls, ACTION_LESS_POWER);
    if (notches && !by_numbers) change_arc(pointing, play, &view->foresight.pin, notches);
    if (notches) ambience_tick(play, 0.5 + pointing->anchor);

    pointing->bearing = clamp(pointing->bearing, station->bearing_rad - MAX_AIM_BEARING_RAD,
                              station->bearing_rad + MAX_AIM_BEARING_RAD);
    pointing->elevation = clamp(pointing->elevation, -STEEPEST_AIM, STEEPEST_AIM);
    pointing->anchor = clamp(pointing->anchor, LEAST_DRAW, 1);
}

// A plain mouse has no buttons to spare, so a click of the one that holds the breath lets down a drawn bow,
// and otherwise zooms.
static void take_click(ArcheryView *view, const Play *play, double seconds) {
    if (controls_held(play->controls, ACTION_STEADY)) {
        view->click_seconds += greater(seconds, 1e-3);
        return;
    }
    const bool clicked = view->click_seconds > 0 && view->click_seconds < AIMING.click_seconds &&
                         play->controls->device == DEVICE_MOUSE && archery_of(play)->phase == PHASE_AIM;
    view->click_seconds = 0;
    if (clicked && archery_of(play)->stance.draw > 0)
        view->wants_let_down = true;
    else if (clicked)
        view->zoomed = !view->zoomed;
}

void aiming_steer(void *memory, const Play *play, double seconds) {
    ArcheryView *view = memory;
    const Archery *archery = archery_of(play);
    const bool was_zoomed = view->zoomed;
    view->zoomed ^= controls_presses(play->controls, ACTION_ZOOM) & 1;
    take_click(view, play, seconds);
    view->has_zoomed |= view->zoomed;
    if (view->zoomed != was_zoomed) ambience_tick(play, view->zoomed ? 1.6 : 1.2);
    if (archery->setup.practice) view->shows_solver ^= controls_presses(play->controls, ACTION_SOLVER) & 1;
    if (!human_is_up(play) || (archery->phase != PHASE_AIM && !range_of(play)->mover_count)) return;
    view->wants_next_bow |= controls_presses(play->controls, ACTION_NEXT_BOW) > 0;
    steer_bow(view, play, seconds);
}

static BowKind next_bow(const Play *play) {
    int bow = (int)archer_of(play)->bow;
    do bow = (bow + 1) % BOW_COUNT;
    while (!range_of(play)->bows[bow] && !play->match->setup.practice);
    return (BowKind)bow;
}

Command aiming_command(void *memory, const Play *play, int seat) {
    ArcheryView *view = memory;
    if (seat != archery_of(play)->seat) return (Command){0};
    aiming_mark(view, play);
    const Controls *controls = play->controls;
    const Pointing *pointing = &view->marksmen[seat].pointing;
    Command command = stance_command(vec2(pointing->bearing, pointing->elevation), pointing->anchor,
                                     controls_held(controls, ACTION_DRAW));
    if (archery_is_before_clock_start(archery_of(play), range_of(play)))
        command.buttons |= BUTTON_DEFER_CLOCK;

    // A string that was dropped by a pause, and not by the player, is let down and not shot.
    const bool dropped = controls->interrupted;
    if (controls_held(controls, ACTION_LET_DOWN) || view->wants_let_down || dropped)
        command.buttons |= BUTTON_LET_DOWN;
    if (controls_held(controls, ACTION_STEADY)) command.buttons |= BUTTON_STEADY;
    if (view->wants_next_bow) {
        command_turn_dial(&command, DIAL_BOW, next_bow(play));
        ambience_tick(play, 0.7);
    }
    view->wants_next_bow = view->wants_let_down = false;
    return command;
}
