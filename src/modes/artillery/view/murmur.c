#include "modes/artillery/view/murmur.h"

#include "modes/artillery/view/din.h"
#include "scene/soundscape.h"

static const Sound RAIN = {{
    {WAVE_NOISE, .gain = 0.022, .hz = 4200, .tone = 0.6, .wobble_hz = 0.3, .tremolo = 0.25},
    {WAVE_NOISE, .gain = 0.012, .hz = 1700, .tone = 3, .wobble_hz = 23, .tremolo = 0.7},
}};
static const Sound LAPPING = {
    {{WAVE_NOISE, .gain = 0.016, .hz = 520, .tone = 3, .wobble_hz = 0.6, .tremolo = 0.9, .vibrato = 0.3}}};
static const Sound CICADAS = {
    {{WAVE_NOISE, .gain = 0.014, .hz = 5600, .tone = 14, .wobble_hz = 17, .tremolo = 0.9}}};
static const Sound CRICKETS = {{{WAVE_SINE, .gain = 0.003, .hz = 4300, .wobble_hz = 6, .tremolo = 1}}};
static const Sound LARK = {{
    {WAVE_SINE, .gain = 0.014, .hz = 3300, .end_hz = 4100, .attack = 0.1, .decay = 0.9, .wobble_hz = 14,
     .tremolo = 0.7, .vibrato = 0.1},
    {WAVE_SINE, .gain = 0.012, .hz = 4400, .end_hz = 3000, .delay = 0.6, .attack = 0.05, .decay = 1.1,
     .wobble_hz = 19, .tremolo = 0.7, .vibrato = 0.07},
}};
static const Sound WHOOP = {{
    {WAVE_SINE, .gain = 0.025, .hz = 620, .end_hz = 1250, .attack = 0.1, .decay = 0.4},
    {WAVE_SINE, .gain = 0.022, .hz = 660, .end_hz = 1400, .delay = 0.35, .attack = 0.1, .decay = 0.4},
    {WAVE_TRIANGLE, .gain = 0.016, .hz = 1500, .end_hz = 700, .delay = 0.75, .attack = 0.03, .decay = 0.7,
     .wobble_hz = 16, .tremolo = 0.6},
}};
static const Sound BELL = {{
    {WAVE_SINE, .gain = 0.03, .hz = 587, .decay = 3.5, .wobble_hz = 2.3, .tremolo = 0.2},
    {WAVE_SINE, .gain = 0.018, .hz = 698, .decay = 2.4},
    {WAVE_SINE, .gain = 0.012, .hz = 1480, .decay = 1.1},
    {WAVE_SINE, .gain = 0.014, .hz = 294, .decay = 4.5},
}};

static const Soundscape AIRS[SKY_COUNT] = {
    [SKY_AFTERNOON] = {&LAPPING, &BELL, 9, 0.8, 1.5},
    [SKY_MORNING] = {&LAPPING, &LARK, 6, 1, 1},
    [SKY_NOON] = {&CICADAS, &BELL, 13, 1, 1},
    [SKY_SUNSET] = {&CRICKETS, &BELL, 17, 1.1, 0.5},
    [SKY_GALE] = {&RAIN, &DIN_THUNDER, LIGHTNING_SECONDS, 0.45, 0.9, .punctual = true},
    [SKY_HAZE] = {&CICADAS, &WHOOP, 7, 1, 1},
};

void murmur_update(const Play *play, int listener, double seconds) {
    const bool caught = battle_storm_holds(play_battle(play), play_bay(play), listener);
    Soundscape air = AIRS[play_bay(play)->sky];
    if (caught) air.bed = &RAIN;
    soundscape_play(&air, play, (Manner){.gain = caught ? 2 : 1}, seconds);
}
