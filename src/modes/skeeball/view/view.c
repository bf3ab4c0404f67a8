#include "modes/skeeball/view/booth.h"
#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/grounds.h"
#include "modes/skeeball/view/sounds.h"
#include "scene/fanfare.h"

static const double LESSON_SECONDS = 4;

static const Burst SPARKLE = {
    PARTICLE_SPARK, 22,           BULB, PAPER, .speed = 1.6, .size = 0.007, .seconds = 0.6,
    .gravity = 2.5, .air_grip = 2};
static const Burst FOUNTAIN = {PARTICLE_SPARK, 70,           BULB,
                               0xFF7FA0,       .speed = 1.1, .size = 0.012,
                               .seconds = 1.1, .gravity = 4, .air_grip = 0.6};
static const Burst SAND_SPRAY = {
    PARTICLE_CHIP, 14, 0xEAD7A1, 0xC9B07A, .speed = 1.1, .size = 0.008, .seconds = 0.5, .gravity = 9.8};
static const Burst DUST = {PARTICLE_PUFF, 3,           0x90FFF0D8,      .speed = 0.25,
                           .size = 0.02,  .growth = 2, .seconds = 0.35, .air_grip = 3};

static void open_booth(void *view, const Play *play) {
    Booth *booth = view;
    boardwalk_open(&booth->boardwalk, play->stage->data, play->quality);
    balls_open(&booth->balls, play->stage->data, play->quality);
}

static void close_booth(void *view) {
    Booth *booth = view;
    boardwalk_close(&booth->boardwalk);
    balls_close(&booth->balls);
}

static void restart(void *view, const Play *play) {
    Booth *booth = view;
    const Skeeball *game = play->match->state;
    *booth = (Booth){.boardwalk = booth->boardwalk, .balls = booth->balls};
    skee_grip_restart(&booth->grip, play->stage->data);
    balls_restart(&booth->balls, game);
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        booth->lamps.scores.shown[seat] = roller_total(&game->rollers[seat], play->stage->data);
}

static void steer(void *view, const Play *play, double seconds) {
    skee_grip_steer(&((Booth *)view)->grip, play, seconds);
}

static Command command(void *view, const Play *play, int seat) {
    return skee_grip_command(&((Booth *)view)->grip, play, seat);
}

static void celebrate(Booth *booth, const Play *play) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    const int hole = game->roll.hole, value = alley->holes[hole].value;
    const Vec3 mouth = alley_mouth(alley, hole, skeeball_seconds(game));
    lamps_celebrate(&booth->lamps, alley, hole);
    if (value >= alley->streak_value)
        particles_burst(&booth->particles, &SPARKLE, mouth, vec3(-0.5, 1.2, 0), 1);
    if (value < alley_top_value(alley)) return;
    fanfare_confetti(&booth->particles, vec3_add(mouth, vec3(-0.2, 0.1, 0)), 0.5);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 flank = {mouth.x - 0.3, alley->face.at.y, side * grounds_half_span(alley)};
        particles_burst(&booth->particles, &FOUNTAIN, flank, vec3(0, 2.6, 0.7 * side), 1);
    }
    booth->director.shake = 1;
}

static void react_to_end(Booth *booth, const Play *play, const Event *event) {
    if (event->value == FATE_HOLED) celebrate(booth, play);
    const Skeeball *game = play->match->state;
    booth->callout = (Callout){game->roll.fate, game->roll.hole, game->rollers[event->seat].streak, event->at,
                               CALLOUT_SECONDS};
    booth->lesson_seat = event->seat;
    booth->lesson_seconds = play->players[event->seat].human ? LESSON_SECONDS : 0;
}

static void react_to_knock(Booth *booth, const Play *play, const Event *event) {
    if (event->strength > 1)
        particles_burst(&booth->particles, event->value == STUFF_SAND ? &SAND_SPRAY : &DUST, event->at,
                        vec3(0, 0.4, 0), 1);
    if (play->players[event->seat].human) play->controls->rumble = 0.5 * ramp(event->strength, 0, 3);
}

static void react(void *view, const Play *play, const Event *event) {
    Booth *booth = view;
    const Skeeball *game = play->match->state;
    skee_sound_event(play, event);
    onlookers_react(&booth->onlookers, play, event);
    skee_guide_react(&booth->guide, play, event);
    skee_advice_react(&booth->adviser, play, event);
    if (event->kind == SKEE_END) react_to_end(booth, play, event);
    if (event->kind == SKEE_KNOCK) react_to_knock(booth, play, event);
    if (event->kind == SKEE_NUDGE) booth->director.shake = 1;
    if (event->kind == SKEE_SWING) booth->lesson_seconds = 0;
    if (event->kind == SKEE_TURN && game->roll.fate != FATE_RETURNED)
        booth->balls.rack_gap = event->value ? 12 : 1;
}

// A tick of the metronome as the arm passes the middle.
static void sound_beat(Booth *booth, const Play *play) {
    const Skeeball *game = play->match->state;
    const int ticks =
        game->phase == SKEE_AIMING && play->players[game->seat].human ? game->hand.swing_ticks : 0;
    if ((ticks + BEAT_TICKS / 2) / BEAT_TICKS > (booth->swing_ticks + BEAT_TICKS / 2) / BEAT_TICKS)
        audio_play(play->audio, &SKEE_SOUND_BEAT, (Manner){0});
    booth->swing_ticks = ticks;
}

static void update(void *view, const Play *play, double seconds) {
    Booth *booth = view;
    const Wind wind = skeeball_wind(play->match->state, play->stage->data);
    breeze_update(&booth->boardwalk.breeze, play, &wind, balls_clock(play), seconds);
    particles_update(&booth->particles, booth->boardwalk.breeze.felt, seconds);
    skee_director_update(&booth->director, play, seconds);
    balls_update(&booth->balls, play, seconds);
    lamps_update(&booth->lamps, play, seconds);
    onlookers_update(&booth->onlookers, play, seconds);
    skee_guide_update(&booth->guide, play);
    skee_advice_update(&booth->adviser, play);
    booth->callout.seconds_left = approach(booth->callout.seconds_left, 0, seconds);
    booth->lesson_seconds = approach(booth->lesson_seconds, 0, seconds);
    skee_sound_place(play, seconds);
    skee_sound_rolling(play);
    sound_beat(booth, play);
}

static double pace(const void *view, const Play *play) { return skee_director_pace(play); }

static bool waiting(const void *view, const Play *play) {
    const Skeeball *game = play->match->state;
    return game->phase != SKEE_AIMING || !play->players[game->seat].human;
}

static void draw(void *view, const Play *play, Frame *frame) {
    const Booth *booth = view;
    frame->camera = skee_director_camera(&booth->director, play);
    boardwalk_draw(&booth->boardwalk, play, frame);
    balls_draw(&booth->balls, play, frame);
    lamps_draw(&booth->lamps, play, balls_clock(play), frame);
    onlookers_draw(&booth->onlookers, play, frame);
    skee_advice_draw(&booth->adviser, play, frame);
    skee_guide_draw(&booth->guide, play, frame);
    particles_draw(&booth->particles, frame);
    vista_draw(&booth->boardwalk.vista, play, booth->boardwalk.breeze.cloud_drift, frame);
}

extern const Game skeeball_game;

// In balls, so that the ghost's rolls beside the player's own.
static double progress(const void *state, const void *stage) {
    const Skeeball *game = state;
    const bool rolling = game->seat == 0 && game->phase == SKEE_ROLLING;
    return game->rollers[0].rolled + (rolling ? game->phase_ticks / (MATCH_MOST_TICKS + 1.0) : 0);
}

const View skeeball_view = {
    .game = &skeeball_game,
    .title = "Skee-ball",
    .about = "Roll, hop and rattle nine balls into the rings.",
    .actions = SKEE_ACTIONS,
    .action_count = GRIP_ACTIONS,
    .captures_mouse = true,
    .takes_turns = true,
    .match_preview = PREVIEW_SHORT,
    .tune = &SKEE_TUNE,
    .size = sizeof(Booth),
    .open = open_booth,
    .close = close_booth,
    .restart = restart,
    .steer = steer,
    .command = command,
    .react = react,
    .update = update,
    .pace = pace,
    .progress = progress,
    .waiting = waiting,
    .draw = draw,
    .hud = booth_hud,
    .summary = booth_summary,
};
