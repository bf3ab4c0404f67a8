// What archery's events look and sound like.
#include "modes/archery/view/view.h"

static const Sound CREAK = {{
    {WAVE_SAW, .gain = 0.07, .hz = 38, .end_hz = 95, .attack = 0.45, .decay = 0.6, .tone = 22,
     .wobble_hz = 13, .vibrato = 0.1},
    {WAVE_NOISE, .gain = 0.03, .hz = 1500, .end_hz = 3200, .attack = 0.35, .decay = 0.5, .tone = 3},
}};
static const Sound CLICKER = {{{WAVE_NOISE, .gain = 0.16, .hz = 3600, .decay = 0.03, .tone = 4},
                               {WAVE_SINE, .gain = 0.07, .hz = 1900, .decay = 0.07}}};
static const Sound LET_DOWN = {
    {{WAVE_SAW, .gain = 0.08, .hz = 85, .end_hz = 35, .attack = 0.04, .decay = 0.4, .tone = 16}}};
static const Sound TWANG = {{
    {WAVE_NOISE, .gain = 0.4, .hz = 2200, .end_hz = 700, .decay = 0.06},
    {WAVE_SAW, .gain = 0.5, .hz = 165, .end_hz = 105, .decay = 0.35, .tone = 5},
    {WAVE_SINE, .gain = 0.4, .hz = 85, .decay = 0.2},
    {WAVE_NOISE, .gain = 0.16, .hz = 3200, .end_hz = 900, .attack = 0.05, .decay = 0.9, .tone = 3},
}};
static const Sound STRIKES[SURFACE_COUNT] = {
    [SURFACE_GROUND] = {{{WAVE_NOISE, .gain = 0.4, .hz = 500, .end_hz = 150, .decay = 0.18},
                         {WAVE_SINE, .gain = 0.5, .hz = 110, .end_hz = 55, .decay = 0.16}}},
    [SURFACE_FACE] = {{
        {WAVE_NOISE, .gain = 0.6, .hz = 1800, .end_hz = 400, .decay = 0.07},
        {WAVE_SINE, .gain = 0.9, .hz = 190, .end_hz = 70, .decay = 0.22},
        {WAVE_SAW, .gain = 0.16, .hz = 62, .delay = 0.02, .decay = 0.7, .tone = 9, .wobble_hz = 19,
         .tremolo = 0.9},
    }},
    [SURFACE_WOOD] = {{{WAVE_NOISE, .gain = 0.5, .hz = 1100, .decay = 0.1, .tone = 5},
                       {WAVE_TRIANGLE, .gain = 0.6, .hz = 340, .end_hz = 290, .decay = 0.2}}},
    [SURFACE_STONE] = {{{WAVE_NOISE, .gain = 0.5, .hz = 4200, .decay = 0.06, .tone = 2},
                        {WAVE_SINE, .gain = 0.2, .hz = 2700, .end_hz = 2100, .decay = 0.4}}},
    [SURFACE_WATER] = {{{WAVE_NOISE, .gain = 0.3, .hz = 900, .end_hz = 2400, .attack = 0.02, .decay = 0.5},
                        {WAVE_SINE, .gain = 0.3, .hz = 250, .end_hz = 800, .decay = 0.15}}},
};
static const Sound SPRING = {{{WAVE_TRIANGLE, .gain = 0.4, .hz = 180, .end_hz = 520, .decay = 0.35,
                               .wobble_hz = 28, .vibrato = 0.08}}};
static const Sound WHISTLE = {
    {{WAVE_SINE, .gain = 0.08, .hz = 2300, .attack = 0.03, .decay = 0.45, .wobble_hz = 34, .vibrato = 0.04}}};

const Tune ARCHERY_TUNE = {
    .steps_per_minute = 216, // six-eight, at a stroll
    .tracks =
        {
            {&BAND_FLUTE,
             "D5 . . G5 . A5 | B5 . . A5 . G5 | E5 . G5 C6 . B5 | A5 . . . . . | D5 . . G5 . A5 | B5 . D6 B5 "
             ". G5 | E5 . A5 F#5 . D5 | G5 . . . . . |"
             "E5 . G5 B5 . G5 | C6 . B5 A5 . G5 | D5 . G5 B5 . D6 | A5 . . . . . | E5 . G5 B5 . G5 | C6 . E6 "
             "D6 . B5 | C6 . A5 F#5 . A5 | G5 . . . . . |"
             ". . . . . . | . . . . . . | . . . . . . | . . . . . . | . . . . . . | . . . . . . | . . . . . "
             ". | . . . . . .",
             0.75, 0.2},
            {&BAND_PLUCK,
             "G3 D4 G4 B4 G4 D4 | G3 D4 G4 B4 G4 D4 | G3 E4 G4 C5 G4 E4 | A3 D4 F#4 A4 F#4 D4 | G3 D4 G4 B4 "
             "G4 D4 | G3 E4 G4 B4 G4 E4 | A3 E4 A4 D4 F#4 A4 | G3 D4 G4 B4 G4 D4",
             0.65, -0.35},
            {&BAND_BASS,
             "G2 . . D3 . . | G2 . . B2 . . | C3 . . G2 . . | D3 . . A2 . . | G2 . . D3 . . | E2 . . B2 . . "
             "| A2 . . D3 . . | G2 . . . . .",
             0.9},
            {&BAND_SHAKER, ". . A4 A4 . A4", 0.45, 0.5},
        },
};

static const Burst DEBRIS[SURFACE_COUNT] = {
    [SURFACE_GROUND] = {PARTICLE_CHIP, 16, 0x7A5A38, 0x7FB857, .speed = 2.2, .size = 0.03, .seconds = 0.7,
                        .gravity = 9},
    [SURFACE_FACE] = {PARTICLE_CHIP, 14, 0xE9CC80, 0xFFF3C9, .speed = 1.6, .size = 0.012, .seconds = 0.8,
                      .gravity = 5, .air_grip = 2},
    [SURFACE_WOOD] = {PARTICLE_CHIP, 16, 0x9C6B3F, 0x6FA957, .speed = 2.4, .size = 0.035, .seconds = 1,
                      .gravity = 6, .air_grip = 1},
    [SURFACE_STONE] = {PARTICLE_SPARK, 14, 0xFFE9A8, 0xFFFFFF, .speed = 5, .size = 0.01, .seconds = 0.4,
                       .gravity = 9},
    [SURFACE_WATER] = {PARTICLE_PUFF, 18, 0xFFFFFF, 0xC9F0F5, .speed = 2, .size = 0.1, .growth = 1,
                       .seconds = 0.9, .gravity = 7},
};
static const Burst DUST = {
    PARTICLE_PUFF,  5, 0xB8F4E9CC, .speed = 0.7, .size = 0.03, .growth = 2.5, .seconds = 0.45,
    .air_grip = 1.5};

static bool is_gold(const Range *range, const Target *target, Vec2 offset) {
    return range_score(range, target->scale, vec2_length(offset)) == range->rings[0].score;
}

// The view may know where the arrow will land: it only frames the shot with that.
static void follow_arrow(ArcheryView *view, const Play *play) {
    const Archery *archery = archery_of(play);
    const Lane lane = archery_lane_at_loose(archery, range_of(play));
    const Ballistics air = arrow_ballistics(archer_of(play)->bow, archery_wind(archery, lane.range));
    view->coming = arrow_trace(&lane, &air, archery->loosed, &view->trails[archery->seat]);
    const Vec3 local = pose_local(lane.fixed.pose, view->coming.flight.position);
    view->coming_is_gold =
        view->coming.surface == SURFACE_FACE && is_gold(lane.range, &lane.fixed, vec2(local.z, local.y));
    view->since_loose = 0;
    view->arrows_shot += human_is_up(play);
}

// The wind's share of a miss is found by flying the same arrow again without it.
static void teach(ArcheryView *view, const Play *play, const Shot *shot) {
    const Archery *archery = archery_of(play);
    const Lane lane = archery_lane_at_loose(archery, range_of(play));
    const Ballistics still = arrow_ballistics(archer_of(play)->bow, (Wind){0});
    const Crossing calm = arrow_crossing(&lane, &still, archery->loosed, shot->target);
    view->lesson = (Lesson){true, *shot, vec2_length(vec2_sub(shot->offset, calm.offset)),
                            lane.station->tilt_rad > PI / 4};
    const Stance *stance = &archery->stance;
    const Vec3 aimed =
        archery_launch(archer_of(play)->bow, stance->bearing, stance->elevation, stance->anchor);
    const Ballistics windy = arrow_ballistics(archer_of(play)->bow, archery_wind(archery, lane.range));
    if (human_is_up(play))
        coach_note(play->coach,
                   (Reflight){shot->offset, arrow_crossing(&lane, &windy, aimed, shot->target).offset,
                              arrow_crossing(&lane, &still, aimed, shot->target).offset, archery->distance});
    view->lesson.underdrawn = archery->stance.draw < archery->stance.anchor;
    view->lesson.blocked =
        !shot->score && vec2_length(shot->offset) < range_face_radius(lane.range, lane.fixed.scale);
}

static void strike(ArcheryView *view, const Play *play, const Event *event) {
    const Lane lane = shown_lane(play);
    const Shot *shot = archer_shot(archer_of(play), archer_of(play)->shot_count - 1);
    const Target target = lane_target(&lane, shot->target, lane.seconds);
    const bool gold = shot->score && is_gold(lane.range, &target, shot->offset);
    const bool good = shot->score >= 0.8 * target.worth * lane.range->rings[0].score;
    const double radius = range_face_radius(lane.range, target.scale);
    view->since_strike = 0;
    view->moods[archery_of(play)->seat] = gold ? 1 : !shot->score ? -1 : good ? 0.4 : -0.2;
    play_sound_at(play, &STRIKES[shot->surface], event->at, 25,
                  (Manner){.gain = 0.5 + event->strength / 100});
    particles_burst(&view->particles, &DEBRIS[shot->surface], event->at, vec3_scale(shot->heading, -1.2),
                    greater(1, radius / 2));
    particles_burst(&view->particles, &DUST, event->at, vec3_scale(shot->heading, -0.4),
                    greater(1, radius / 2));
    if (gold)
        fanfare_confetti(&view->particles, vec3_moved(event->at, shot->heading, -0.3), 0.55 * sqrt(radius));
    if (play->backdrop) return;
    if (human_is_up(play) || play->watching) teach(view, play, shot);
    banner_show(&view->banner, shot->score ? line_of("%d", shot->score).text : "Miss",
                gold ? "Bullseye!" : NULL, gold ? ACCENT : PAPER);
    if (gold || good || !shot->score)
        audio_play(play->audio,
                   gold   ? &SOUND_CHEER
                   : good ? &SOUND_APPLAUSE
                          : &SOUND_GROAN,
                   (Manner){.gain = 0.8});
    if (!gold) return;
    audio_play(play->audio, &SOUND_CHIME, (Manner){0});
    audio_duck(play->audio);
}

static void begin_turn(ArcheryView *view, const Play *play, bool fresh) {
    const Range *range = range_of(play);
    const Station *station = shown_lane(play).station;
    if (!range->mover_count) view->sighting = view->raised = 0;
    if (fresh && (range->station_count > 1 || range->mover_count))
        view->trails[archery_of(play)->seat].count = 0;
    if (fresh && human_is_up(play) && (range->mover_count || station->lob))
        audio_play(play->audio, &WHISTLE, (Manner){0});
    if (fresh && archery_in_shoot_off(archery_of(play), range) && archery_of(play)->seat == 0)
        banner_show(&view->banner, "Shoot-off", "One arrow each: the closest wins", ACCENT);
}

// Confetti falls on an archer as the camera finds them celebrating.
void feedback_update(ArcheryView *view, const Play *play) {
    const bool celebrating = cameras_show_finish(view, play) ||
                             (cameras_show_reaction(view, play) && view->moods[archery_of(play)->seat] > 0);
    if (celebrating && !view->celebrating)
        fanfare_confetti(&view->particles, vec3_raised(shown_lane(play).bow, 0.4), 0.7);
    view->celebrating = celebrating;
}

// The bow is heard as the archer hears it, however far off the camera is.
void feedback_react(void *memory, const Play *play, const Event *event) {
    ArcheryView *view = memory;
    const double pitch = BOWS[archer_of(play)->bow].speed / 70;
    switch ((ArcheryEvent)event->kind) {
    case EVENT_TURN: begin_turn(view, play, event->value); break;
    case EVENT_DRAW: audio_play(play->audio, &CREAK, (Manner){.pitch = pitch}); break;
    case EVENT_ANCHOR: audio_play(play->audio, &CLICKER, (Manner){0}); break;
    case EVENT_LET_DOWN: audio_play(play->audio, &LET_DOWN, (Manner){0}); break;
    case EVENT_LOOSE:
        audio_play(play->audio, &TWANG,
                   (Manner){0.75 * event->strength, pitch * lerp(0.7, 1, event->strength)});
        if (human_is_up(play)) play->controls->rumble = 0.5;
        follow_arrow(view, play);
        break;
    case EVENT_STRIKE: strike(view, play, event); break;
    case EVENT_SET:
        banner_show(&view->banner, event->seat == NO_SEAT ? "Set shared" : "Set won",
                    event->seat == NO_SEAT ? NULL : play->players[event->seat].name.text,
                    event->seat == NO_SEAT ? PAPER : play->players[event->seat].color);
        audio_play(play->audio, &SOUND_APPLAUSE, (Manner){0});
        audio_duck(play->audio);
        break;
    case EVENT_TARGET_UP: play_sound_at(play, &SPRING, event->at, 20, (Manner){0}); break;
    case EVENT_OVER:
        if (!play->backdrop) audio_play(play->audio, &WHISTLE, (Manner){0});
        break;
    }
}
