// One hint at a time, and what the last landing or crash has to teach.
#include "modes/moto/ai.h"
#include "modes/moto/view/view.h"

static const struct {
    int action, other_action;
    const char *text;
} HOW[STUNT_COUNT] = {
    [STUNT_WHEELIE] = {ACTION_PULL, -1, "Hold with the throttle for a wheelie"},
    [STUNT_JUMP] = {ACTION_THROTTLE, -1, "Ride straight up the ramp"},
    [STUNT_DRIFT] = {ACTION_TRICK, -1, "Hold while leaning to drift"},
    [STUNT_SUPERMAN] = {ACTION_TRICK, -1, "Hold in the air for a superman"},
    [STUNT_BACKFLIP] = {ACTION_PULL, -1, "Hold in the air for a backflip"},
    [STUNT_SPIN] = {ACTION_SPIN_LEFT, ACTION_SPIN_RIGHT, "Hold in the air for a 360"},
    [STUNT_BARREL_ROLL] = {ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, "Hold in the air for a barrel roll"},
};

static const char *const TIPS[STUNT_COUNT] = {
    [STUNT_WHEELIE] = "Tap it to keep the needle out of the red.",
    [STUNT_JUMP] = "The ring shows where you will come down.",
    [STUNT_DRIFT] = "Keep the throttle on to carry the slide.",
    [STUNT_SUPERMAN] = "Let go before you land, to get back in the saddle.",
    [STUNT_BACKFLIP] = "Let go after three quarters, and the bike levels itself.",
    [STUNT_SPIN] = "Let go after three quarters, and the bike levels itself.",
    [STUNT_BARREL_ROLL] = "Let go after three quarters, and the bike levels itself.",
};

static const char *const CRASH_MESSAGES[CRASH_CAUSE_COUNT] = {
    [CRASH_LEANED] = "The bike leaned past 55°.",
    [CRASH_OFF_PLANK] = "Line up early, or ride past the plank and lose only its points.",
    [CRASH_BACKWARDS_PULLING] = "Over backwards. Ease off before the balance point.",
    [CRASH_BACKWARDS] = "The bike tipped over backwards.",
    [CRASH_FORWARDS_BRAKING] = "Over the bars. Release the brake when the rear wheel lifts.",
    [CRASH_FORWARDS] = "The bike tipped over its front wheel.",
    [CRASH_TURN_UNFINISHED] = "The turn was not finished. Start it sooner, or off a bigger ramp.",
    [CRASH_TILTED_BY_INPUT] = "Not on the wheels. Let go sooner, and the bike levels itself.",
    [CRASH_TILTED] = "The bike did not come down on its wheels.",
    [CRASH_SIDEWAYS_BY_INPUT] = "Landed sideways. Let go sooner, and the bike straightens.",
    [CRASH_SIDEWAYS] = "The bike came down sideways.",
    [CRASH_STRETCH_HELD] = "Still stretched out. Let go before you land.",
    [CRASH_STRETCH_RELEASED_LATE] = "Not back in the saddle. Let go a little sooner.",
    [CRASH_HARD_OFF_JUMP] = "Too hard a landing. Come down on the slope.",
    [CRASH_HARD] = "Too hard a landing.",
    [CRASH_COLLISION] = "You hit something solid.",
    [CRASH_SEA_TOO_SLOW] = "Into the sea. Match the mark on the speedometer.",
    [CRASH_SEA] = "Into the sea.",
};

static const double OFFER_SECONDS = 2;
static const double HINT_SECONDS = 3.5; // ahead of a stunt

const Site *moto_next_stunt(const MotoView *view, const Play *play, Stunt *stunt) {
    const Course *course = course_of(play);
    const Rider *rider = followed_rider(view, play);
    for (int i = plan_site_at(course, rider->metres); i < course->site_count; i++) {
        const Site *site = &course->sites[i];
        const bool landed = site->kind == SITE_JUMP && !rider_is_flying(rider) &&
                            rider->metres > course->jumps[site->jump].lip_metres + 8;
        *stunt = view->plan.at_site[i].stunt;
        if (*stunt != NO_STUNT && !landed) return site;
    }
    return NULL;
}

// After a crash, the jump's debrief is shown only if the crash was its landing.
static bool teach(const MotoView *view, const Play *play, Canvas *canvas) {
    const CrashLog *log = &view->crash_log;
    const bool shows_debrief = !followed_rider(view, play)->mishap || log->missed_landing;
    Line lesson = shows_debrief ? debrief_lesson(&view->debrief, play, canvas) : (Line){};
    if (!*lesson.text && log->cause) lesson = line_of("%s", tr(canvas, CRASH_MESSAGES[log->cause]));
    if (*lesson.text) hud_lesson(canvas, lesson.text);
    return *lesson.text;
}

static bool is_lost(const MotoView *view, const Play *play) {
    const Course *course = course_of(play);
    const Waypoint line = course_at(course, followed_rider(view, play)->metres);
    const bool astray =
        vec3_length(vec3_flat(vec3_sub(view->bike.bulk.centre, line.at))) > course->half_width + 8;
    const bool backwards = vec3_dot(view->bike.bulk.velocity, vec3_heading(line.bearing, 0)) < -2;
    const bool stuck = view->bike.speed < 0.5 && course_near(course, view->bike.bulk.centre).normal.y < 0.9;
    return stuck || (!course->free_ride && (astray || backwards));
}

static bool is_coasting(const MotoView *view, const Play *play) {
    return !controls_held(play->controls, ACTION_THROTTLE) && !view->bars.flying && view->bike.speed > 4;
}

// The mouse is only named to someone who rides by it, or by turns with the keys to someone who has yet to
// choose.
static void hint(const MotoView *view, const Play *play, Canvas *canvas, int action, int other_action,
                 const char *text) {
    Controls controls = *play->controls;
    const bool offered = !controls_learnt(&controls, ACTION_THROTTLE) &&
                         fmod(play->seconds, 2 * OFFER_SECONDS) > OFFER_SECONDS;
    if (controls.device == DEVICE_MOUSE && !view->bars.by_mouse && !offered) controls.device = DEVICE_KEYS;
    hud_hint(canvas, &(Play){.controls = &controls}, action, other_action, tr(canvas, text));
}

static void hint_to_steer(const MotoView *view, const Play *play, Canvas *canvas, const char *text) {
    if (view->bars.by_mouse)
        hud_hint_for(canvas, "Mouse", tr(canvas, text));
    else
        hint(view, play, canvas, ACTION_LEFT, ACTION_RIGHT, text);
}

static void hint_at_stunt(const MotoView *view, const Play *play, Canvas *canvas, bool may_tip) {
    const Course *course = course_of(play);
    const Rider *rider = followed_rider(view, play);
    Stunt stunt;
    const Site *site = moto_next_stunt(view, play, &stunt);
    const bool busy = vec3_length(rider->repertoire.turned) > PI / 2;
    if (!site || busy || view->has_landed[stunt] || (stunt == STUNT_JUMP && rider_is_flying(rider))) return;
    const double start =
        site->kind == SITE_JUMP ? course->jumps[site->jump].lip_metres : site->from - view->bike.speed;
    if (start - rider->metres > (site->kind == SITE_JUMP ? HINT_SECONDS * view->bike.speed : 0)) return;
    if (view->bars.by_mouse && stunt == STUNT_SPIN)
        hud_hint_for(canvas, "Mouse", tr(canvas, "Sweep sideways in the air for a 360"));
    else if (view->bars.by_mouse && stunt == STUNT_BARREL_ROLL)
        hint(view, play, canvas, ACTION_PULL, -1, "Hold and sweep sideways for a barrel roll");
    else if (view->bars.by_mouse && stunt == STUNT_SUPERMAN)
        hint(view, play, canvas, ACTION_FLICK, -1, "Roll it in the air for a superman");
    else if (view->bars.by_mouse && stunt == STUNT_DRIFT)
        hint(view, play, canvas, ACTION_FLICK, -1, "Roll it while leaning to drift");
    else
        hint(view, play, canvas, HOW[stunt].action, HOW[stunt].other_action, HOW[stunt].text);
    if (course->lessons && may_tip) hud_lesson(canvas, tr(canvas, TIPS[stunt]));
}

static Line acrobat_thoughts(const MotoBrain *brain, Canvas *canvas) {
    const Wishes *keys = &brain->decided;
    return say(canvas, "A neural network is flying: flip %+.0f%%, spin %+.0f%%, roll %+.0f%%",
               100 * keys->pull, 100 * keys->spin, 100 * keys->roll);
}

static Line foresight_thoughts(const Futures *futures, Canvas *canvas) {
    int crashes = 0;
    for (int i = 0; i < futures->count; i++) crashes += futures->items[i].crashes;
    return say(canvas, "Futures weighed: %d. Ending in a crash: %d", futures->count, crashes);
}

// What the AI is weighing, or else the take-off that the angle solver has given it.
static void tell_thoughts(const MotoView *view, const Play *play, Canvas *canvas) {
    const MotoBrain *brain = play->match->brains[view->seat];
    if (!brain || !view->has_leap) return;
    if (brain->foresight.weighed.count)
        hud_lesson(canvas, foresight_thoughts(&brain->foresight.weighed, canvas).text);
    else if (brain->kind == RIDER_LEARNED && !view->leap.jump && brain->attempt.begun)
        hud_lesson(canvas, acrobat_thoughts(brain, canvas).text);
    else if (brain->attempt.speed != 0 && view->leap.jump)
        hud_lesson(canvas, say(canvas, "Taking off at %s, %.1f° into the wind",
                               say_road_speed(canvas, play, brain->attempt.speed).text,
                               fabs(atan(brain->attempt.slant)) / DEGREE)
                               .text);
}

void moto_hud_hints(const MotoView *view, const Play *play, Canvas *canvas) {
    const Rider *rider = followed_rider(view, play);
    if (rider->done) return;
    const bool taught = teach(view, play, canvas);
    if (play->shows_thinking && !taught) tell_thoughts(view, play, canvas);
    if (!play->players[view->seat].human) return;
    if (rider->mishap)
        hint(view, play, canvas, ACTION_THROTTLE, -1, "Press again to ride on");
    else if (is_lost(view, play))
        hint(view, play, canvas, ACTION_CHECKPOINT, -1, "Back to the checkpoint");
    else if (!controls_learnt(play->controls, ACTION_THROTTLE))
        hint(view, play, canvas, ACTION_THROTTLE, -1, "Hold to ride");
    else if (is_coasting(view, play) && view->bars.by_mouse && !view->bars.has_braked)
        hint(view, play, canvas, ACTION_PULL, -1, "Hold without the throttle to brake");
    else if (view->verge_seconds > 0)
        hint_to_steer(view, play, canvas, "Lean into the bend: the verge slows you");
    else if (!view->bars.has_steered && rider->metres < 30)
        hint_to_steer(view, play, canvas, "Lean to steer");
    else
        hint_at_stunt(view, play, canvas, !taught);
}
