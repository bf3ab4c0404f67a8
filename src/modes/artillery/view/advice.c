// The HUD's sentences: how the battle stands, what the last salvo teaches, and what to try next.
#include "modes/artillery/ai.h"
#include "modes/artillery/mission.h"
#include "modes/artillery/view/theatre.h"

static const double LEAST_DRIFT_TOLD = 1.5; // metres

static Line clock_of(double seconds) {
    const int whole = (int)ceil(seconds);
    return line_of("%d:%02d", whole / 60, whole % 60);
}

static Line battle_status(const Theatre *theatre, const Play *play, const Canvas *canvas) {
    const Battle *battle = play_battle(play);
    const double until = play_bay(play)->storm.begins_seconds - battle_seconds(battle);
    if (battle->vessels[theatre->subject].fate == FATE_AFLOAT &&
        battle_storm_holds(battle, play_bay(play), theatre->subject))
        return say(canvas, "Caught in the storm: make for the eye");
    return until > 0 ? say(canvas, "Last afloat wins · Storm in %s", clock_of(until).text)
                     : say(canvas, "The storm is closing");
}

static Line status_of(const Theatre *theatre, const Play *play, const Canvas *canvas) {
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    const Vessel *vessel = &battle->vessels[theatre->subject];
    if (battle->setup.practice) return say(canvas, "Practice · Hits: %d of %d", vessel->hits, vessel->shots);
    const Line left = clock_of(mission_seconds_left(battle, bay));
    const Convoy convoy = mission_convoy(battle, bay);
    switch (battle->mission) {
    case MISSION_TARGETS: return say(canvas, "Sink the targets · %s", left.text);
    case MISSION_DEFEND:
        return say(canvas, "Hold out · %d to go · %s", mission_craft_left(battle), left.text);
    case MISSION_ESCORT:
        return say(canvas, "Freighters: %d in port, %d at sea · %d must arrive", convoy.safe, convoy.at_sea,
                   bay->needed);
    default: return battle_status(theatre, play, canvas);
    }
}

static Line lesson_of(const Lesson *lesson, const Play *play, const Canvas *canvas) {
    const Miss *miss = &lesson->miss;
    const Line over = say_length(canvas, play, fabs(miss->over)),
               aside = say_length(canvas, play, fabs(miss->aside));
    const Line depth = say(canvas, miss->over > 0 ? "%s long" : "%s short", over.text);
    const Line side = miss->crossing ? say(canvas, miss->aside > 0 ? "%s ahead" : "%s behind", aside.text)
                                     : say(canvas, miss->aside > 0 ? "%s right" : "%s left", aside.text);
    if (lesson->drift < LEAST_DRIFT_TOLD) return say(canvas, "%s, %s.", depth.text, side.text);
    return say(canvas, "%s, %s. The wind moved it %s.", depth.text, side.text,
               say_length(canvas, play, lesson->drift).text);
}

static Line thoughts_of(const Captain *captain, const Canvas *canvas) {
    static const char *const GUNS[GUN_COUNT] = {"Aiming head-on", "Leading in a line",
                                                "Leading round the turn", "Aiming by the target's habits"};
    const char *doing = captain->pilot.threats.count ? "Dodging"
                        : captain->pilot.travelling  ? "Closing in"
                                                     : "Circling";
    if (captain->gunner.target == NO_VESSEL) return say(canvas, "Sweeping for a contact");
    const double score = captain->gunner.tracker.scores[captain->gunner.gun];
    const Line gun = score > 0 ? say(canvas, "%s (%.0f%% of imagined shots hit)",
                                     tr(canvas, GUNS[captain->gunner.gun]), 100 * score)
                               : line_of("%s", tr(canvas, GUNS[captain->gunner.gun]));
    return captain->talents.orbits || captain->pilot.course.throttle != 0
               ? line_of("%s · %s", tr(canvas, doing), gun.text)
               : gun;
}

enum {
    NO_ACTION = -1,
    BY_MOUSE = 1 << DEVICE_MOUSE,
    BY_OTHERS = 1 << DEVICE_KEYS | 1 << DEVICE_PAD,
    BY_ANY = BY_MOUSE | BY_OTHERS
};

// It goes once either action has been tried, or its stand-in has.
typedef struct {
    int action, other, stand_in, devices;
    const char *text;
    bool at_helm;  // and so not for a fort
    bool by_wheel; // with the helm's button down, or the guns'
} Hint;

// clang-format off
static const Hint HINTS[] = {
    {ACTION_SALVO,        NO_ACTION,        ACTION_SINGLE, BY_ANY,    .text = "Fire. Aim ahead of a moving boat"},
    {ACTION_SAIL,         NO_ACTION,        ACTION_AHEAD,  BY_MOUSE,  "Hold, and look where to sail. Dodge the red rings", .at_helm = true},
    {ACTION_AHEAD,        ACTION_ASTERN,    ACTION_SAIL,   BY_OTHERS, "Throttle. Keep out of the red rings", .at_helm = true},
    {ACTION_PORT,         ACTION_STARBOARD, ACTION_SAIL,   BY_ANY,    "Steer", .at_helm = true},
    {ACTION_NEXT,         NO_ACTION,        NO_ACTION,     BY_OTHERS, .text = "Swing to the next foe"},
    {ACTION_CLOSER,       NO_ACTION,        ACTION_ZOOM,   BY_MOUSE,  .text = "Binoculars"},
    {ACTION_ZOOM,         NO_ACTION,        ACTION_CLOSER, BY_OTHERS, .text = "Binoculars"},
    {ACTION_HEAVIER,      ACTION_LIGHTER,   NO_ACTION,     BY_ANY,    "Heavier or lighter shells", .by_wheel = true},
    {ACTION_AHEAD,        ACTION_ASTERN,    NO_ACTION,     BY_MOUSE,  "Throttle", .at_helm = true, .by_wheel = true},
    {ACTION_SHELL_CAMERA, NO_ACTION,        NO_ACTION,     BY_OTHERS, .text = "Hold to ride with a shell"},
    {ACTION_SINGLE,       NO_ACTION,        NO_ACTION,     BY_OTHERS, .text = "Fire one turret at a time"},
};
// clang-format on

static bool is_wanted(const Hint *hint, const Theatre *theatre, const Play *play) {
    const int ways[] = {hint->action, hint->other, hint->stand_in};
    for (int i = 0; i < COUNT(ways); i++)
        if (ways[i] != NO_ACTION &&
            (controls_learnt(play->controls, ways[i]) || theatre->bridge.learnt.actions[ways[i]]))
            return false;
    const bool ashore = vessel_design(&play_battle(play)->vessels[theatre->player])->on_land;
    return hint->devices & 1 << play->controls->device && !(ashore && hint->at_helm);
}

static void draw_first_hint(const Theatre *theatre, const Play *play, Canvas *canvas) {
    for (const Hint *hint = HINTS; hint < HINTS + COUNT(HINTS); hint++) {
        if (!is_wanted(hint, theatre, play)) continue;
        const Line button = controls_prompt(play->controls, hint->at_helm ? ACTION_SAIL : ACTION_SALVO);
        if (hint->by_wheel && play->controls->device == DEVICE_MOUSE)
            hud_hint_for(canvas, say(canvas, "%s + wheel", tr(canvas, button.text)).text,
                         tr(canvas, hint->text));
        else
            hud_hint(canvas, play, hint->action, hint->other, tr(canvas, hint->text));
        return;
    }
}

// Cover is in the way if it blocks the shot, or if it is what the sight meets short of the locked target.
static bool wants_high_arc(const Theatre *theatre, const Play *play) {
    const Sight *sight = &theatre->bridge.sight;
    if (sight->high_arc || theatre->solution.laying.reach == REACH_TOO_FAR) return false;
    const bool on_cover = sight->target != NO_VESSEL && bay_surface(play_bay(play), sight->aim) > 2 &&
                          vec3_distance(sight->aim, fleet_hull(play, sight->target).position) > 30;
    return on_cover || theatre->solution.laying.reach == REACH_BLOCKED;
}

static void draw_hint(const Theatre *theatre, const Play *play, Canvas *canvas) {
    static const char *const LOOKS[] = {
        [DEVICE_MOUSE] = "Mouse", [DEVICE_KEYS] = "Mouse or arrows", [DEVICE_PAD] = "Right stick"};
    if (theatre->bridge.learnt.turned < 0.07 && !controls_learnt(play->controls, ACTION_SALVO))
        hud_hint_for(canvas, LOOKS[play->controls->device], tr(canvas, "Look to aim. The turrets follow"));
    else if (!controls_learnt(play->controls, ACTION_ARC) && !controls_learnt(play->controls, ACTION_WIDER) &&
             wants_high_arc(theatre, play))
        hud_hint(canvas, play, play->controls->device == DEVICE_MOUSE ? ACTION_WIDER : ACTION_ARC, -1,
                 tr(canvas, "High arc, to see and shoot over land"));
    else
        draw_first_hint(theatre, play, canvas);
}

void advice_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Captain *captain = play->match->brains[theatre->subject];
    hud_status(canvas, status_of(theatre, play, canvas).text);
    if (play->shows_thinking && captain)
        hud_lesson(canvas, thoughts_of(captain, canvas).text);
    else if (theatre->news.lesson.seconds_left > 0 && !theatre->news.lesson.hit)
        hud_lesson(canvas, lesson_of(&theatre->news.lesson, play, canvas).text);
    if (theatre_in_command(theatre, play)) draw_hint(theatre, play, canvas);
}
