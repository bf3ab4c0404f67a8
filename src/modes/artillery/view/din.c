#include "modes/artillery/view/din.h"

#include "modes/artillery/turret.h"
#include "scene/fanfare.h"

static const Sound GUN = {{
    {WAVE_NOISE, .gain = 0.3, .hz = 2200, .end_hz = 500, .decay = 0.12, .tone = 0.6},
    {WAVE_SINE, .gain = 0.42, .hz = 135, .end_hz = 34, .decay = 0.55},
    {WAVE_NOISE, .gain = 0.28, .hz = 320, .end_hz = 80, .attack = 0.01, .decay = 1.5, .tone = 0.8},
    {WAVE_NOISE, .gain = 0.05, .hz = 180, .end_hz = 70, .delay = 0.45, .attack = 0.1, .decay = 1.6},
}};
static const Sound SPLASH = {{
    {WAVE_SINE, .gain = 0.25, .hz = 170, .end_hz = 55, .decay = 0.22},
    {WAVE_NOISE, .gain = 0.22, .hz = 650, .end_hz = 2200, .attack = 0.02, .decay = 0.6, .tone = 0.7},
    {WAVE_NOISE, .gain = 0.09, .hz = 3600, .end_hz = 1700, .delay = 0.45, .attack = 0.3, .decay = 1.3,
     .wobble_hz = 19, .tremolo = 0.4},
}};
static const Sound HIT = {{
    {WAVE_NOISE, .gain = 0.34, .hz = 1500, .end_hz = 200, .decay = 0.5, .tone = 0.6},
    {WAVE_SINE, .gain = 0.4, .hz = 100, .end_hz = 36, .decay = 0.6},
    {WAVE_SQUARE, .gain = 0.07, .hz = 311, .end_hz = 290, .decay = 0.5, .tone = 5},
    {WAVE_TRIANGLE, .gain = 0.08, .hz = 847, .decay = 0.35},
}};
static const Sound THUD = {{
    {WAVE_SINE, .gain = 0.4, .hz = 85, .end_hz = 32, .decay = 0.45},
    {WAVE_NOISE, .gain = 0.26, .hz = 480, .end_hz = 130, .decay = 0.9, .wobble_hz = 23, .tremolo = 0.4},
}};
static const Sound SINKING = {{
    {WAVE_NOISE, .gain = 0.45, .hz = 800, .end_hz = 55, .decay = 2.6, .tone = 0.6},
    {WAVE_SINE, .gain = 0.5, .hz = 72, .end_hz = 24, .decay = 1.8},
    {WAVE_SAW, .gain = 0.07, .hz = 92, .end_hz = 48, .delay = 1, .attack = 0.6, .decay = 3, .tone = 6,
     .wobble_hz = 7, .vibrato = 0.05},
    {WAVE_NOISE, .gain = 0.1, .hz = 420, .end_hz = 900, .delay = 2.5, .attack = 1, .decay = 3, .tone = 5,
     .wobble_hz = 11, .tremolo = 0.8},
}};
static const Sound BREECH = {{
    {WAVE_NOISE, .gain = 0.07, .hz = 1900, .decay = 0.05, .tone = 4},
    {WAVE_SQUARE, .gain = 0.04, .hz = 190, .end_hz = 130, .delay = 0.06, .decay = 0.09, .tone = 5},
}};
static const Sound CONFIRM = {{{WAVE_SINE, .gain = 0.1, .hz = 1320, .decay = 0.22},
                               {WAVE_SINE, .gain = 0.05, .hz = 1980, .decay = 0.12}}};
static const Sound HORN = {{
    {WAVE_SAW, .gain = 0.14, .hz = 110, .attack = 0.12, .decay = 2.6, .tone = 4},
    {WAVE_SAW, .gain = 0.1, .hz = 139, .attack = 0.16, .decay = 2.4, .tone = 3},
}};
const Sound DIN_THUNDER = {{
    {WAVE_NOISE, .gain = 0.2, .hz = 1200, .end_hz = 200, .decay = 0.7, .wobble_hz = 27, .tremolo = 0.7},
    {WAVE_NOISE, .gain = 0.45, .hz = 140, .end_hz = 45, .attack = 0.25, .decay = 4.5, .wobble_hz = 4.3,
     .tremolo = 0.5},
}};
static const Sound ENGINE = {{
    {WAVE_SAW, .gain = 0.035, .hz = 46, .tone = 4, .wobble_hz = 9, .tremolo = 0.55},
    {WAVE_NOISE, .gain = 0.02, .hz = 800, .tone = 0.6, .wobble_hz = 0.7, .tremolo = 0.3},
}};
static const Sound TURRET_MOTOR = {
    {{WAVE_SAW, .gain = 0.018, .hz = 170, .tone = 4, .wobble_hz = 24, .tremolo = 0.4}}};
static const Sound WHISTLE = {
    {{WAVE_NOISE, .gain = 0.1, .hz = 1500, .tone = 24}, {WAVE_SINE, .gain = 0.02, .hz = 1500}}};

static const Sound CLANG = {{
    {WAVE_SQUARE, .gain = 0.06, .hz = 196, .end_hz = 185, .decay = 0.9, .tone = 6, .wobble_hz = 13,
     .tremolo = 0.4},
    {WAVE_SINE, .gain = 0.06, .hz = 533, .decay = 0.7},
    {WAVE_NOISE, .gain = 0.05, .hz = 3000, .end_hz = 1500, .delay = 0.15, .decay = 0.7, .tone = 5,
     .wobble_hz = 21, .tremolo = 0.9},
}};
static const Sound BURNING = {{
    {WAVE_NOISE, .gain = 0.03, .hz = 240, .wobble_hz = 3.1, .tremolo = 0.4},
    {WAVE_NOISE, .gain = 0.012, .hz = 2600, .tone = 2, .wobble_hz = 17, .tremolo = 1},
    {WAVE_TRIANGLE, .gain = 0.008, .hz = 620, .wobble_hz = 1.1, .tremolo = 1, .vibrato = 0.12},
}};

const Sound DIN_FIREWORK = {{
    {WAVE_SINE, .gain = 0.02, .hz = 1200, .end_hz = 2900, .attack = 0.1, .decay = 0.6},
    {WAVE_SINE, .gain = 0.16, .hz = 150, .end_hz = 50, .delay = 0.42, .decay = 0.3},
    {WAVE_NOISE, .gain = 0.12, .hz = 1600, .end_hz = 400, .delay = 0.42, .decay = 0.3},
    {WAVE_NOISE, .gain = 0.04, .hz = 4500, .delay = 0.7, .attack = 0.1, .decay = 1, .wobble_hz = 27,
     .tremolo = 1},
}};
const Sound DIN_LOCK = {{{WAVE_SINE, .gain = 0.025, .hz = 1175, .decay = 0.06},
                         {WAVE_SINE, .gain = 0.025, .hz = 1760, .delay = 0.05, .decay = 0.1}}};
const Sound DIN_TELEGRAPH = {{{WAVE_SINE, .gain = 0.07, .hz = 1568, .decay = 0.5},
                              {WAVE_SINE, .gain = 0.03, .hz = 4250, .decay = 0.15}}};
const Sound DIN_CLICK = {{{WAVE_NOISE, .gain = 0.1, .hz = 2400, .decay = 0.03, .tone = 3},
                          {WAVE_TRIANGLE, .gain = 0.07, .hz = 420, .decay = 0.06}}};

static const double CARRIES = 110, WHISTLE_REACH = 70; // metres
static const double OTHERS_GAIN = 0.8; // of a shell that neither leaves nor strikes the listener

// Each of many guns is quieter, so that eight boats are hardly louder than two.
static double shell_gain(const Play *play, int listener, const Event *event) {
    const double gain = 0.42 + 0.12 * event->strength;
    const bool concerns = event->seat == listener || (event->kind == EVENT_BURST && event->value == listener);
    return concerns ? gain : gain * OTHERS_GAIN / sqrt(greater(play->match->setup.seat_count / 2.0, 1));
}

void din_react(const Play *play, int listener, const Event *event) {
    const bool own = event->seat == listener && !play->watching;
    const Manner weight = {.gain = shell_gain(play, listener, event),
                           .pitch = 1.45 - 0.2 * lesser(event->strength, MOST_POWER)};
    switch ((BattleEvent)event->kind) {
    case EVENT_FIRE: play_sound_at(play, &GUN, event->at, CARRIES, weight); break;
    case EVENT_BURST:
        play_sound_at(play,
                      event->value == STRUCK_SEA    ? &SPLASH
                      : event->value == STRUCK_LAND ? &THUD
                                                    : &HIT,
                      event->at, CARRIES, weight);
        if (own && event->value >= 0) {
            const Vessel *struck = &play_battle(play)->vessels[event->value];
            audio_play(play->audio, &CONFIRM,
                       (Manner){.pitch = 1.25 - 0.5 * struck->armour / vessel_design(struck)->armour});
        }
        if (event->value == listener) audio_play(play->audio, &CLANG, weight);
        break;
    case EVENT_BUMP:
        play_sound_at(play, event->value == STRUCK_LAND ? &THUD : &HIT, event->at, CARRIES,
                      (Manner){.gain = lesser(event->strength / 8, 1.2), .pitch = 0.7});
        break;
    case EVENT_SUNK:
        play_sound_at(play, &SINKING, event->at, 3 * CARRIES, (Manner){0});
        if (own) audio_play(play->audio, &SOUND_CHEER, (Manner){.gain = 0.6});
        audio_duck(play->audio);
        break;
    case EVENT_ARRIVE:
        if (vessel_design(&play_battle(play)->vessels[event->value])->turret_count)
            play_sound_at(play, &HORN, event->at, 2 * CARRIES, (Manner){.pitch = 1.3});
        break;
    case EVENT_SAFE: audio_play(play->audio, &HORN, (Manner){0}); break;
    case EVENT_LOADED:
        if (own) audio_play(play->audio, &BREECH, (Manner){.pitch = 1 + 0.08 * event->value});
        break;
    case EVENT_STORM: audio_play(play->audio, &DIN_THUNDER, (Manner){0}); break;
    case EVENT_DAMAGE:
    case EVENT_DECIDED: break;
    }
}

void din_finale(const Play *play, bool triumph) {
    audio_play(play->audio, &HORN, (Manner){.pitch = triumph ? 1.34 : 0.75});
    audio_play(play->audio, triumph ? &SOUND_APPLAUSE : &SOUND_GROAN, (Manner){.gain = 0.6});
    audio_duck(play->audio);
}

void din_update(const Play *play, int listener) {
    const Battle *battle = play_battle(play);
    const Vessel *vessel = &battle->vessels[listener];
    if (vessel->fate != FATE_AFLOAT) return;
    const double revs = 0.6 * fabs(vessel->orders.helm.throttle) + vec3_length(vessel->hull.velocity) / 30;
    if (!vessel_design(vessel)->on_land)
        audio_drone(play->audio, &ENGINE,
                    (Manner){.gain = 0.5 + 0.6 * lesser(revs, 1), .pitch = 0.8 + 0.7 * revs});
    audio_drone(play->audio, &BURNING,
                (Manner){.gain = vessel->armour < LOW_ARMOUR * vessel_design(vessel)->armour});
    const double training = fabs(vessel->turrets[0].train_rate) / TURRET_TRAIN_RATE;
    audio_drone(play->audio, &TURRET_MOTOR,
                (Manner){.gain = ramp(training, 0.15, 1), .pitch = 0.7 + 0.5 * training});
    double nearness = 0;
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++)
        if (shell->owner != listener)
            nearness = greater(nearness, ramp(vec3_distance(shell->flight.position, vessel->hull.position),
                                              WHISTLE_REACH, 0));
    audio_drone(play->audio, &WHISTLE, (Manner){.gain = nearness, .pitch = 1.3 - 0.6 * nearness});
}
