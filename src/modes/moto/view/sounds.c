// The engines, the tyres, the bumps and the band.
#include "modes/moto/view/engine_note.h"
#include "modes/moto/view/view.h"
#include "scene/fanfare.h"

static const Sound GRAVEL = {{{WAVE_NOISE, 0.13, 1100, .tone = 0.8, .wobble_hz = 17, .tremolo = 0.35},
                              {WAVE_NOISE, 0.12, 190, .tone = 1}}};
static const Sound RUSH = {{{WAVE_NOISE, 0.12, 600, .tone = 0.6, .wobble_hz = 0.8, .tremolo = 0.2}}};
static const Sound THUD = {{{WAVE_SINE, 0.6, 105, 42, .attack = 0.003, .decay = 0.22},
                            {WAVE_NOISE, 0.4, 500, 160, .attack = 0.002, .decay = 0.18},
                            {WAVE_NOISE, 0.12, 2600, 1500, .delay = 0.03, .attack = 0.01, .decay = 0.3}}};
static const Sound CLATTER = {
    {{WAVE_NOISE, 0.6, 1500, 350, .attack = 0.002, .decay = 0.5},
     {WAVE_SINE, 0.8, 90, 34, .attack = 0.003, .decay = 0.4},
     {WAVE_SQUARE, 0.12, 740, 610, .delay = 0.09, .attack = 0.001, .decay = 0.16, .tone = 4},
     {WAVE_SQUARE, 0.09, 1130, 960, .delay = 0.27, .attack = 0.001, .decay = 0.14, .tone = 4},
     {WAVE_NOISE, 0.25, 900, 300, .delay = 0.2, .attack = 0.05, .decay = 0.9, .wobble_hz = 11,
      .tremolo = 0.8}}};
static const Sound PLUNGE = {{{WAVE_NOISE, 0.6, 2200, 500, .attack = 0.01, .decay = 1},
                              {WAVE_SINE, 0.5, 170, 50, .attack = 0.01, .decay = 0.35}}};
static const Sound WHOOSH = {{{WAVE_NOISE, 0.3, 500, 1700, .attack = 0.1, .decay = 0.45, .tone = 2}}};
static const Sound HORN = {{{WAVE_SQUARE, 0.16, 880, .attack = 0.005, .decay = 0.5, .tone = 3},
                            {WAVE_SAW, 0.12, 440, .attack = 0.005, .decay = 0.5, .tone = 4}}};
static const Sound BUZZ = {{{WAVE_SQUARE, 0.14, 150, 110, .attack = 0.005, .decay = 0.25, .tone = 4}}};

static const Sound BACKFIRE = {{{WAVE_NOISE, 0.22, 900, 250, .attack = 0.001, .decay = 0.07},
                                {WAVE_SINE, 0.25, 140, 60, .attack = 0.002, .decay = 0.09}}};
static const Sound KICK_START = {
    {{WAVE_SAW, 0.14, 40, 130, .attack = 0.02, .decay = 0.35, .tone = 6, .wobble_hz = 24, .tremolo = 0.8},
     {WAVE_NOISE, 0.14, 2400, 1200, .attack = 0.001, .decay = 0.05}}};
static const Sound BANG = {
    {{WAVE_SINE, 0.35, 120, 45, .attack = 0.002, .decay = 0.35},
     {WAVE_NOISE, 0.25, 1200, 400, .attack = 0.001, .decay = 0.2},
     {WAVE_NOISE, 0.08, 5200, .delay = 0.15, .attack = 0.05, .decay = 0.7, .wobble_hz = 27, .tremolo = 0.9}}};
static const Sound PIP = {{{WAVE_TRIANGLE, 0.2, 660, .attack = 0.004, .decay = 0.18},
                           {WAVE_SINE, 0.08, 1320, .attack = 0.004, .decay = 0.1}}};
static const Sound BOARDS = {{{WAVE_TRIANGLE, 0.16, 150, .wobble_hz = 19, .tremolo = 0.8},
                              {WAVE_NOISE, 0.1, 330, .tone = 4, .wobble_hz = 19, .tremolo = 0.8}}};

static const struct {
    double reach, loudness, stalling_revs;
    double flame_seconds;
    int counted_seconds; // at the end of the clock
} NOTE = {.reach = 9, .loudness = 0.36, .stalling_revs = 0.15, .flame_seconds = 0.09, .counted_seconds = 5};

static void cheer(const Play *play, const Rider *rider, const Event *event) {
    audio_play(play->audio, &SOUND_CHIME,
               (Manner){.pitch = pow(2, lesser(rider->repertoire.combo - 1, 6) / 6.0)});
    if (event->strength > 400) audio_duck(play->audio);
    if (STUNTS[event->value].points >= STUNTS[STUNT_JUMP].points)
        audio_play(play->audio, event->strength > 400 ? &SOUND_CHEER : &SOUND_APPLAUSE,
                   (Manner){.gain = 0.3 + 0.7 * ramp(event->strength, 0, 900)});
}

void moto_sounds_react(const MotoView *view, const Play *play, const Event *event) {
    if (event->kind == MOTO_GO) audio_play(play->audio, &HORN, (Manner){0});
    if (event->kind == MOTO_TOUCH_DOWN)
        play_sound_at(play, &THUD, event->at, NOTE.reach,
                      (Manner){.gain = 0.3 + ramp(event->strength, 0, 10)});
    if (event->kind == MOTO_CRASH)
        play_sound_at(play, event->value == MISHAP_SEA ? &PLUNGE : &CLATTER, event->at, 2 * NOTE.reach,
                      (Manner){0});
    if (event->seat != view->seat) return;
    switch (event->kind) {
    case MOTO_TAKE_OFF:
        audio_play(play->audio, &WHOOSH, (Manner){.gain = 0.1 + ramp(event->strength, 8, 30)});
        break;
    case MOTO_STUNT: cheer(play, followed_rider(view, play), event); break;
    case MOTO_CRASH:
        audio_duck(play->audio);
        audio_play(play->audio, &SOUND_GROAN, (Manner){.gain = 0.7});
        break;
    case MOTO_RESTART: audio_play(play->audio, &KICK_START, (Manner){0}); break;
    case MOTO_CHECKPOINT: audio_play(play->audio, &BAND_BELL, (Manner){.gain = 0.25, .pitch = 1.5}); break;
    case MOTO_GATE:
        audio_play(play->audio, event->strength > 0 ? &SOUND_CHIME : &BUZZ, (Manner){.gain = 0.6});
        break;
    case MOTO_FINISH:
        audio_duck(play->audio);
        audio_play(play->audio, followed_rider(view, play)->finished ? &SOUND_CHEER : &HORN, (Manner){0});
        break;
    default: break;
    }
}

void moto_sound_rocket(const Play *play, Vec3 at) {
    play_sound_at(play, &BANG, at, 3 * NOTE.reach, (Manner){0});
}

static void run_engine(MotoView *view, const Play *play, int seat, Vec3 at, double seconds) {
    const Rider *rider = &moto_of(play)->riders[seat];
    RiderShow *show = &view->shows[seat];
    const int gear = machine_engine(rider->bike.body.rates[BIKE_REAR_WHEEL]).gear;
    if (gear > show->gear && show->gear && !rider->mishap && show->posture.flame_seconds == 0) {
        show->posture.flame_seconds = NOTE.flame_seconds;
        play_sound_at(play, &BACKFIRE, at, NOTE.reach, (Manner){0});
    }
    show->gear = gear;
    show->revs = lerp(show->revs, engine_revs(rider), ease_share(14, seconds));
    const Vec3 offset = vec3_sub(at, play->camera.eye);
    const bool followed = seat == view->seat;
    const double nearness = followed ? 1 : 0.7 / (1 + square(vec3_length(offset) / NOTE.reach));
    audio_drone(
        play->audio, &ENGINE_SOUNDS[seat],
        (Manner){.gain = NOTE.loudness * nearness * (0.55 + 0.45 * rider->assist.throttle) *
                         ramp(show->revs, 0, NOTE.stalling_revs),
                 .pitch = engine_pitch(show->revs) * (1 - 0.04 * seat) * (1 - 0.3 * view->slow_motion),
                 .pan =
                     followed ? 0 : 0.8 * vec3_dot(vec3_unit(offset), camera_lens(&play->camera, 1).right)});
}

// The seconds before the start, and the last few on the clock.
static void count_down(MotoView *view, const Play *play) {
    const Moto *moto = moto_of(play);
    const double left =
        moto_seconds(moto) < 0 ? -2 * moto_seconds(moto) : moto_seconds_left(moto, course_of(play));
    const int count = (int)ceil(left);
    if (count != view->last_count && count > 0 && count <= NOTE.counted_seconds &&
        !followed_rider(view, play)->done)
        audio_play(play->audio, &PIP, (Manner){0});
    view->last_count = count;
}

void moto_sounds_update(MotoView *view, const Play *play, int seat, const BikeReading *bike, double seconds) {
    run_engine(view, play, seat, bike->bulk.centre, seconds);
    if (seat != view->seat) return;
    count_down(view, play);
    const TyreReading *rear = &bike->tyres[REAR];
    const double slip = vec2_length(vec2(rear->slip, rear->aside)), pace = ramp(bike->speed, 0, 30);
    const bool on_boards = rear->at.y > terrain_height(&course_of(play)->terrain, rear->at) + 0.1;
    const double grinding = greater(ramp(slip, 1.5, 8), view->bars.scraping);
    audio_drone(play->audio, on_boards ? &BOARDS : &GRAVEL,
                (Manner){.gain = rear->down * ((on_boards ? sqrt(pace) : 0.25 * pace) + grinding),
                         .pitch = 0.7 + 0.5 * pace});
    audio_drone(play->audio, &RUSH,
                (Manner){.gain = square(pace) * (0.4 + 0.6 * view->chase.airborne), .pitch = 0.6 + pace});
}
