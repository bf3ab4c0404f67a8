// What each place sounds like under the engines: a bed, a call now and then, and the crowd at each stand.
#include "modes/moto/view/view.h"
#include "scene/soundscape.h"

static const Sound CROWD = {{{WAVE_NOISE, 0.12, 750, .tone = 1.6, .wobble_hz = 0.7, .tremolo = 0.3},
                             {WAVE_NOISE, 0.06, 1500, .tone = 3, .wobble_hz = 4.3, .tremolo = 0.4}}};
static const double CROWD_REACH = 28;

#define CHIRP(hz, end_hz, after)                                                                             \
    {WAVE_SINE, 0.05, hz, end_hz, .delay = (after), .attack = 0.01, .decay = 0.12}
#define PIPE(hz, after)                                                                                      \
    {WAVE_TRIANGLE, 0.05, hz, .delay = (after), .attack = 0.03, .decay = 0.5, .wobble_hz = 6, .vibrato = 0.01}

static const struct {
    Sound bed, call;
    double call_seconds, surf;
} AMBIENCES[HOUR_COUNT] = {
    // The rides' machinery, and a fairground organ.
    [HOUR_GOLDEN] = {{{{WAVE_NOISE, 0.03, 260, .tone = 3, .wobble_hz = 2.2, .tremolo = 0.5}}},
                     {{PIPE(659, 0), PIPE(784, 0.2), PIPE(988, 0.4), PIPE(1319, 0.6)}},
                     11,
                     0.2},
    // Leaves, and a lark.
    [HOUR_MORNING] = {{{{WAVE_NOISE, 0.02, 4200, .tone = 0.8, .wobble_hz = 0.3, .tremolo = 0.7}}},
                      {{CHIRP(3100, 4200, 0), CHIRP(3300, 4400, 0.13), CHIRP(4300, 2900, 0.3),
                        CHIRP(3600, 4600, 0.42)}},
                      3.5,
                      0.1},
    // Shingle, and a buoy's bell.
    [HOUR_NOON] = {{{{WAVE_NOISE, 0.03, 2600, .tone = 0.7, .wobble_hz = 0.14, .tremolo = 0.9}}},
                   {{{WAVE_SINE, 0.06, 740, .decay = 2}, {WAVE_SINE, 0.025, 1790, .decay = 0.9}}},
                   8.5,
                   0.7},
    // The turbines' blades, and crickets.
    [HOUR_SUNSET] = {{{{WAVE_NOISE, 0.06, 380, .tone = 1.4, .wobble_hz = 0.43, .tremolo = 0.85}}},
                     {{{WAVE_SINE, 0.025, 4600, .attack = 0.1, .decay = 1, .wobble_hz = 26, .tremolo = 1}}},
                     2.25,
                     0.25},
    // The lamps' hum, and a ship's horn.
    [HOUR_DUSK] = {{{{WAVE_SAW, 0.015, 100, .tone = 4}}},
                   {{{WAVE_SAW, 0.09, 98, .attack = 0.25, .decay = 2.6, .tone = 4},
                     {WAVE_SAW, 0.06, 123, .attack = 0.3, .decay = 2.4, .tone = 3}}},
                   16,
                   0.3},
    // The wind among the buttes, and thunder.
    [HOUR_SQUALL] =
        {{{{WAVE_NOISE, 0.05, 620, .tone = 14, .wobble_hz = 0.21, .tremolo = 0.6, .vibrato = 0.2}}},
         {{{WAVE_NOISE, 0.3, 130, 50, .attack = 0.15, .decay = 3, .wobble_hz = 5, .tremolo = 0.5}}},
         11.5,
         0.45},
};

double moto_ambience_surf(const Course *course) { return AMBIENCES[course->hour].surf; }

static void murmur(const MotoView *view, const Play *play) {
    const Course *course = course_of(play);
    Vec3 nearest = {10 * CROWD_REACH, 0, 0};
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->obstacle_count;
         each++) {
        const Vec3 offset = vec3_sub(each->solid.pose.at, play->camera.eye);
        if (each->kind == OBSTACLE_STAND && vec3_length(offset) < vec3_length(nearest)) nearest = offset;
    }
    const double excitement = view->chase.showing,
                 nearness = 1 / (1 + square(vec3_length(nearest) / CROWD_REACH));
    audio_drone(play->audio, &CROWD,
                (Manner){nearness + 0.5 * excitement, 1 + 0.25 * excitement,
                         0.7 * vec3_dot(vec3_unit(nearest), camera_lens(&play->camera, 1).right)});
}

void moto_ambience_update(const MotoView *view, const Play *play, double seconds) {
    const Hour hour = course_of(play)->hour;
    const Soundscape place = {&AMBIENCES[hour].bed, &AMBIENCES[hour].call, AMBIENCES[hour].call_seconds};
    soundscape_play(&place, play, (Manner){.gain = 1}, seconds);
    murmur(view, play);
}
