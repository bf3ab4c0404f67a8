#include "modes/skeeball/view/sounds.h"

#include "scene/fanfare.h"

static const double REACH = 9;

static const Sound RUMBLE = {{
    {WAVE_NOISE, .gain = 0.3, .hz = 130, .tone = 2.5, .wobble_hz = 17, .tremolo = 0.25},
    {WAVE_NOISE, .gain = 0.12, .hz = 340, .tone = 3},
    {WAVE_TRIANGLE, .gain = 0.07, .hz = 72, .wobble_hz = 11, .tremolo = 0.4},
}};
static const Sound SKID = {{{WAVE_NOISE, .gain = 0.05, .hz = 2400, .tone = 1.2}}};
static const Sound WOOD = {{
    {WAVE_NOISE, .gain = 0.22, .hz = 1500, .decay = 0.035, .tone = 1.5},
    {WAVE_SINE, .gain = 0.4, .hz = 260, .end_hz = 190, .decay = 0.12},
    {WAVE_SINE, .gain = 0.22, .hz = 105, .decay = 0.22},
}};
static const Sound RIM = {{
    {WAVE_NOISE, .gain = 0.2, .hz = 2900, .decay = 0.025, .tone = 2},
    {WAVE_TRIANGLE, .gain = 0.3, .hz = 640, .end_hz = 590, .decay = 0.09},
    {WAVE_SINE, .gain = 0.14, .hz = 1490, .decay = 0.06},
    {WAVE_SINE, .gain = 0.16, .hz = 180, .decay = 0.12},
}};
static const Sound SOFT = {{
    {WAVE_NOISE, .gain = 0.25, .hz = 520, .end_hz = 260, .decay = 0.14, .tone = 0.8},
    {WAVE_SINE, .gain = 0.28, .hz = 120, .end_hz = 70, .decay = 0.14},
}};
static const Sound NET = {
    {{WAVE_NOISE, .gain = 0.16, .hz = 4200, .decay = 0.3, .tone = 3, .wobble_hz = 31, .tremolo = 0.8},
     {WAVE_SINE, .gain = 0.14, .hz = 150, .decay = 0.1}}};
static const Sound HOP = {{
    {WAVE_SINE, .gain = 0.4, .hz = 95, .end_hz = 170, .decay = 0.14},
    {WAVE_NOISE, .gain = 0.07, .hz = 900, .end_hz = 1700, .attack = 0.05, .decay = 0.35, .tone = 1.5},
}};

// Down the hole, and knocking away through the cabinet.
static const Sound DROP = {{
    {WAVE_SINE, .gain = 0.42, .hz = 210, .end_hz = 95, .decay = 0.2},
    {WAVE_SINE, .gain = 0.22, .hz = 150, .end_hz = 110, .delay = 0.17, .decay = 0.12},
    {WAVE_SINE, .gain = 0.14, .hz = 135, .end_hz = 105, .delay = 0.28, .decay = 0.1},
    {WAVE_NOISE, .gain = 0.12, .hz = 170, .end_hz = 110, .delay = 0.3, .attack = 0.1, .decay = 1.1,
     .tone = 3},
}};
static const Sound BELLS = {{
    {WAVE_SINE, .gain = 0.18, .hz = 523.3, .delay = 0.05, .decay = 0.5},
    {WAVE_SINE, .gain = 0.18, .hz = 784, .delay = 0.14, .decay = 0.8},
    {WAVE_SINE, .gain = 0.04, .hz = 2164, .delay = 0.14, .decay = 0.25},
}};
static const Sound JACKPOT = {{
    {WAVE_SQUARE, .gain = 0.09, .hz = 1047, .decay = 1.5, .tone = 3, .wobble_hz = 14, .tremolo = 0.9},
    {WAVE_SINE, .gain = 0.14, .hz = 1319, .delay = 0.12, .decay = 1.5, .wobble_hz = 14, .tremolo = 0.9},
    {WAVE_SINE, .gain = 0.14, .hz = 1568, .delay = 0.24, .decay = 1.6, .wobble_hz = 14, .tremolo = 0.9},
}};
static const Sound WIND_UP = {
    {{WAVE_NOISE, .gain = 0.07, .hz = 500, .end_hz = 1100, .attack = 0.06, .decay = 0.25, .tone = 2}}};

static const Sound CROWD = {{
    {WAVE_NOISE, .gain = 0.03, .hz = 430, .tone = 4, .wobble_hz = 2.3, .tremolo = 0.4, .vibrato = 0.15},
    {WAVE_NOISE, .gain = 0.014, .hz = 1050, .tone = 5, .wobble_hz = 3.7, .tremolo = 0.6, .vibrato = 0.2},
}};
static const Sound BELL_BUOY = {{
    {WAVE_SINE, .gain = 0.04, .hz = 392, .decay = 2.4},
    {WAVE_SINE, .gain = 0.02, .hz = 937, .decay = 1.2},
    {WAVE_SINE, .gain = 0.025, .hz = 392, .delay = 0.9, .decay = 2.2},
}};
static const Sound BREAKER = {{
    {WAVE_NOISE, .gain = 0.06, .hz = 300, .end_hz = 900, .attack = 0.9, .decay = 2, .tone = 0.7},
    {WAVE_NOISE, .gain = 0.02, .hz = 3200, .delay = 0.8, .attack = 0.4, .decay = 2.2, .tone = 0.6},
}};

const Sound SKEE_SOUND_TICKET = {{
    {WAVE_SAW, .gain = 0.06, .hz = 190, .decay = 0.13, .tone = 6, .wobble_hz = 55, .tremolo = 0.9},
    {WAVE_NOISE, .gain = 0.07, .hz = 3600, .decay = 0.03, .tone = 2},
}};
const Sound SKEE_SOUND_RACK = {{
    {WAVE_TRIANGLE, .gain = 0.2, .hz = 1050, .decay = 0.04},
    {WAVE_TRIANGLE, .gain = 0.14, .hz = 1180, .delay = 0.05, .decay = 0.04},
    {WAVE_TRIANGLE, .gain = 0.09, .hz = 980, .delay = 0.11, .decay = 0.04},
    {WAVE_SINE, .gain = 0.12, .hz = 170, .decay = 0.1},
}};
const Sound SKEE_SOUND_BEAT = {{{WAVE_SINE, .gain = 0.14, .hz = 1320, .decay = 0.06}}};

static const Sound *const KNOCKS[STUFF_COUNT] = {
    [STUFF_LANE] = &WOOD, [STUFF_RAIL] = &WOOD,  [STUFF_BOARD] = &WOOD,
    [STUFF_SAND] = &SOFT, [STUFF_RING] = &RIM,   [STUFF_CANVAS] = &SOFT,
    [STUFF_NET] = &NET,   [STUFF_PANEL] = &WOOD, [STUFF_POST] = &RIM};

// A light ball sounds higher, and no two knocks are quite alike.
static Manner struck(const Alley *alley, const Event *event) {
    const double pitch = lerp(1.35, 1, ramp(alley->ball.mass, 0.01, 0.14));
    return (Manner){.gain = 0.12 + 0.88 * ramp(event->strength, 0, 2.8),
                    .pitch = pitch * (1 + 0.07 * sin(97 * event->strength))};
}

static void sound_end(const Play *play, const Event *event) {
    const Alley *alley = play->stage->data;
    const double share = event->strength / alley_top_value(alley);
    if (event->value == FATE_RETURNED) play_sound_at(play, &SKEE_SOUND_RACK, event->at, REACH, (Manner){0});
    if (event->value == FATE_LOST) audio_play(play->audio, &SOUND_GROAN, (Manner){.gain = 0.6});
    if (event->value != FATE_HOLED) return;
    play_sound_at(play, &DROP, event->at, REACH, (Manner){0});
    audio_play(play->audio, share == 1 ? &JACKPOT : &BELLS,
               (Manner){.gain = 0.8, .pitch = share == 1 ? 1 : exp2(round(12 * share) / 12)});
    if (event->strength >= alley->streak_value)
        audio_play(play->audio, share == 1 ? &SOUND_CHEER : &SOUND_APPLAUSE, (Manner){.gain = 0.5});
    if (share == 1) audio_duck(play->audio);
}

void skee_sound_event(const Play *play, const Event *event) {
    const Alley *alley = play->stage->data;
    switch (event->kind) {
    case SKEE_SWING: audio_play(play->audio, &WIND_UP, (Manner){0}); break;
    case SKEE_CANCEL: play_sound_at(play, &WOOD, event->at, REACH, (Manner){.gain = 0.25}); break;
    case SKEE_RELEASE:
    case SKEE_NUDGE: play_sound_at(play, &WOOD, event->at, REACH, (Manner){.gain = 0.8, .pitch = 0.8}); break;
    case SKEE_LAUNCH: play_sound_at(play, &HOP, event->at, REACH, struck(alley, event)); break;
    case SKEE_KNOCK: play_sound_at(play, KNOCKS[event->value], event->at, REACH, struck(alley, event)); break;
    case SKEE_END: sound_end(play, event); break;
    default: break;
    }
}

// The boardwalk has a crowd and the next lane's bells, the pier a buoy, and the beach its breakers.
void skee_sound_place(const Play *play, double seconds) {
    static const struct {
        double crowd, every_seconds, gain;
        const Sound *sound;
    } PLACES[HOUSING_COUNT] = {[HOUSING_CABINET] = {1, 11, 0.15, &BELLS},
                               [HOUSING_OPEN] = {0.3, 8, 1, &BELL_BUOY},
                               [HOUSING_BEACH] = {0.2, 6, 1, &BREAKER}};
    const Housing housing = ((const Alley *)play->stage->data)->housing;
    audio_drone(play->audio, &CROWD, (Manner){.gain = PLACES[housing].crowd});
    if (fmod(play->seconds + 3, PLACES[housing].every_seconds) < seconds)
        audio_play(play->audio, PLACES[housing].sound, (Manner){PLACES[housing].gain, 1, -0.6});
}

void skee_sound_rolling(const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const Roll *roll = &game->roll;
    const bool rolling = game->phase == SKEE_ROLLING && roll->support != NO_PART;
    const bool on_lane = rolling && roll->support == PART_RUNWAY;
    const double speed = vec3_length(roll->flight.velocity), pan = clamp(roll->flight.position.z, -0.5, 0.5);
    const Vec3 up = runway_proximity(&alley->playfield.runway, roll->flight.position).normal;
    const double slip = vec3_length(ball_slip(roll->flight, alley->ball.radius, up));
    audio_drone(play->audio, &RUMBLE,
                (Manner){rolling ? sqrt(ramp(speed, 0, 5)) : 0,
                         (on_lane ? 0.7 : 1.1) + 0.13 * lesser(speed, 8), pan});
    audio_drone(play->audio, &SKID, (Manner){on_lane ? ramp(slip, 0.1, 3) : 0, 1, pan});
}
