// The sounds that go on: each meadow's own, the arrow's way through the air, the archer's body, and the
// clock.
#include "modes/archery/view/view.h"
#include "scene/soundscape.h"

static const Sound MURMUR = {{
    {WAVE_NOISE, .gain = 0.03, .hz = 420, .tone = 4, .wobble_hz = 2.3, .tremolo = 0.35, .vibrato = 0.12},
    {WAVE_NOISE, .gain = 0.014, .hz = 1100, .tone = 5, .wobble_hz = 3.7, .tremolo = 0.5, .vibrato = 0.15},
}};
static const Sound RAIN = {{
    {WAVE_NOISE, .gain = 0.012, .hz = 5200, .tone = 0.7, .wobble_hz = 0.3, .tremolo = 0.3},
    {WAVE_NOISE, .gain = 0.025, .hz = 450, .tone = 4, .wobble_hz = 2.3, .tremolo = 0.35, .vibrato = 0.12},
}};
static const Sound CRICKETS = {{{WAVE_SINE, .gain = 0.003, .hz = 4300, .wobble_hz = 17, .tremolo = 1},
                                {WAVE_SINE, .gain = 0.002, .hz = 4700, .wobble_hz = 3.1, .tremolo = 1}}};
static const Sound RAILS = {
    {{WAVE_NOISE, .gain = 0.03, .hz = 240, .tone = 3, .wobble_hz = 7, .tremolo = 0.8},
     {WAVE_NOISE, .gain = 0.008, .hz = 1900, .tone = 8, .wobble_hz = 4.6, .tremolo = 1}}};
static const Sound LEAVES = {
    {{WAVE_NOISE, .gain = 0.01, .hz = 2800, .tone = 0.8, .wobble_hz = 0.19, .tremolo = 0.8}}};

static const Sound BLEAT = {{
    {WAVE_SAW, .gain = 0.03, .hz = 330, .end_hz = 280, .attack = 0.08, .decay = 0.9, .tone = 5,
     .wobble_hz = 11, .tremolo = 0.7, .vibrato = 0.03},
}};
static const Sound LARK = {{
    {WAVE_SINE, .gain = 0.016, .hz = 3300, .end_hz = 4200, .attack = 0.03, .decay = 0.35, .wobble_hz = 22,
     .vibrato = 0.1},
    {WAVE_SINE, .gain = 0.014, .hz = 4400, .end_hz = 3000, .delay = 0.3, .attack = 0.03, .decay = 0.6,
     .wobble_hz = 15, .tremolo = 0.8, .vibrato = 0.12},
}};
static const Sound TOLL = {{{WAVE_SINE, .gain = 0.04, .hz = 294, .decay = 3.5},
                            {WAVE_SINE, .gain = 0.02, .hz = 699, .decay = 2.2},
                            {WAVE_SINE, .gain = 0.012, .hz = 1185, .decay = 1}}};
static const Sound BURNER = {
    {{WAVE_NOISE, .gain = 0.06, .hz = 380, .end_hz = 520, .attack = 0.25, .decay = 1.8}}};
static const Sound CUCKOO = {
    {{WAVE_SINE, .gain = 0.03, .hz = 698, .attack = 0.04, .decay = 0.3},
     {WAVE_SINE, .gain = 0.03, .hz = 587, .delay = 0.32, .attack = 0.04, .decay = 0.5}}};

static const Soundscape PLACES[LIGHT_COUNT] = {
    [LIGHT_MORNING] = {&MURMUR, &BLEAT, 13}, [LIGHT_NOON] = {&MURMUR, &LARK, 7},
    [LIGHT_OVERCAST] = {&RAIN, &TOLL, 23},   [LIGHT_EVENING] = {&CRICKETS, &BURNER, 11},
    [LIGHT_DAWN] = {&RAILS, &LARK, 5},       [LIGHT_MIST] = {&LEAVES, &CUCKOO, 9},
};

static const Sound RUSH = {
    {{WAVE_NOISE, .gain = 0.09, .hz = 1500, .tone = 2.5, .wobble_hz = 24, .tremolo = 0.35},
     {WAVE_NOISE, .gain = 0.07, .hz = 380, .tone = 1.5}}};
static const Sound STRAIN = {
    {{WAVE_SAW, .gain = 0.03, .hz = 52, .tone = 14, .wobble_hz = 9, .tremolo = 0.8, .vibrato = 0.08}}};
static const Sound HEARTBEAT = {
    {{WAVE_SINE, .gain = 0.3, .hz = 75, .end_hz = 48, .attack = 0.01, .decay = 0.16},
     {WAVE_SINE, .gain = 0.2, .hz = 85, .end_hz = 55, .delay = 0.17, .attack = 0.01, .decay = 0.14}}};
static const Sound BREATH = {
    {{WAVE_NOISE, .gain = 0.07, .hz = 900, .end_hz = 1500, .attack = 0.12, .decay = 0.3, .tone = 2}}};
static const Sound NOCK = {
    {{WAVE_NOISE, .gain = 0.04, .hz = 2400, .end_hz = 4200, .attack = 0.08, .decay = 0.15, .tone = 2},
     {WAVE_TRIANGLE, .gain = 0.08, .hz = 1250, .delay = 0.3, .decay = 0.05}}};
static const Sound TOCK = {{{WAVE_NOISE, .gain = 0.1, .hz = 2600, .decay = 0.02, .tone = 3},
                            {WAVE_SINE, .gain = 0.16, .hz = 880, .decay = 0.12}}};

static const double HEARTBEAT_SECONDS = 0.55, COUNTDOWN_SECONDS = 5.5;

// Whether a beat of this period fell in the `seconds` up to now.
static bool on_the_beat(double now, double seconds, double period) {
    return floor(now / period) != floor((now - seconds) / period);
}

static void sound_the_archer(ArcheryView *view, const Play *play, double seconds) {
    const Stance *stance = &archery_of(play)->stance;
    const Bow *bow = &BOWS[archer_of(play)->bow];
    const bool aiming = archery_of(play)->phase == PHASE_AIM, own = aiming && human_is_up(play);
    const bool breath_held = own && stance->calm > 0.1 && stance->breath > 0;
    if (aiming && view->since_ready == seconds && seconds > 0) audio_play(play->audio, &NOCK, (Manner){0});
    if (breath_held != view->breath_held)
        audio_play(play->audio, &BREATH, (Manner){.pitch = breath_held ? 1 : 0.6});
    view->breath_held = breath_held;
    if (breath_held && on_the_beat(play->seconds, seconds, HEARTBEAT_SECONDS))
        audio_play(play->audio, &HEARTBEAT, (Manner){0});
    const double tiredness = ramp(stance_sway_size(stance, bow) / bow->sway_rad, 1.1, 4);
    if (own && stance->held > bow->draw_seconds + 1)
        audio_drone(play->audio, &STRAIN, (Manner){tiredness, 1 + 0.5 * tiredness});
}

void ambience_update(ArcheryView *view, const Play *play, double seconds) {
    const Archery *archery = archery_of(play);
    const Range *range = range_of(play);
    const bool hushed = archery->stance.draw > 0 && archery->phase <= PHASE_FLIGHT;
    soundscape_play(&PLACES[range->light], play, (Manner){hushed ? 0.45 : 1, 1, -0.4}, seconds);
    if (play->backdrop) return;
    sound_the_archer(view, play, seconds);
    const double speed = lesser(vec3_length(archery->arrow.velocity) / 60, 2),
                 left = archery_seconds_left(archery, range);
    if (archery->phase == PHASE_FLIGHT && !range->mover_count)
        audio_drone(play->audio, &RUSH, (Manner){speed, 0.4 + speed});
    if (range->contest == CONTEST_CLOCK && ceil(left) < view->seconds_shown && left < COUNTDOWN_SECONDS)
        audio_play(play->audio, &TOCK, (Manner){.pitch = left > 0 ? 1 : 2});
    view->seconds_shown = ceil(left);
}

void ambience_tick(const Play *play, double pitch) { audio_play(play->audio, &TOCK, (Manner){0.35, pitch}); }
