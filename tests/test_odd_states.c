// A replay's keyframes may hold values that are each in range but make no sense together. Such replays are
// made here and watched in the real app, offscreen, where the sanitizers see what a view does with them.
// WINDAGE_ODD_SEED picks other ones.
#include <stdlib.h>
#include <string.h>

#include "app/screens/screens.h"
#include "support.h"

enum { REPLAY_SECONDS = 12, FRAMES_PER_SECOND = 4, LONGEST_LEAD_SECONDS = 8 };

static double odd_number(const Field *field, Random *random) {
    switch (random_below(random, 6)) {
    case 0: return field->low;
    case 1: return field->high;
    case 2: return clamp(0, field->low, field->high);
    case 3: return clamp(3 * random_normal(random), field->low, field->high);
    default: return lerp(field->low, field->high, random_below(random, 1000) / 999.0);
    }
}

static uint64_t odd_bits(const Field *field, Random *random) {
    if (field->kind == FIELD_BITS) return random_bits(random);
    const double number = clamp(odd_number(field, random), field->low, field->high);
    uint64_t bits = (uint64_t)llround(clamp(number, INT32_MIN, INT32_MAX));
    if (field->kind == FIELD_REAL) memcpy(&bits, &number, sizeof bits);
    return bits;
}

// Anything from every field to one in 128 of them.
static void scramble(Match *match, Random *random) {
    const int one_in = 1 << random_below(random, 8);
    for (const Field *field = match->fields.entries; field < match->fields.entries + match->fields.count;
         field++)
        if (!random_below(random, one_in)) field_set(field, match->state, odd_bits(field, random));
}

// The commands are those of a true match, and each keyframe is a scrambled copy of its state.
static Replay record_odd_replay(const Stage *stage, Random *random) {
    const Rules *rules = stage->heading.game->rules;
    const SeatRange seats = rules->seats(stage->data);
    const Setup setup = {1, seats.least + random_below(random, seats.most - seats.least + 1),
                         !random_below(random, 4)};
    const Persona *personas[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) personas[seat] = &rules->personas[LEVEL_ROOKIE];
    Match *real = match_new(rules, stage->data, setup, personas),
          *odd = match_new(rules, stage->data, setup, NULL);
    for (int lead = random_below(random, LONGEST_LEAD_SECONDS * TICKS_PER_SECOND); lead > 0; lead--)
        match_tick(real, NULL);
    Recorder recorder;
    scramble(odd, random);
    recorder_begin(&recorder, stage, odd);
    for (int tick = 1; tick <= REPLAY_SECONDS * TICKS_PER_SECOND; tick++) {
        match_tick(real, NULL);
        if (tick % TICKS_PER_SECOND == 0) {
            match_copy(odd, real);
            scramble(odd, random);
        }
        odd->ticks = tick;
        memcpy(odd->commands, real->commands, sizeof odd->commands);
        recorder_tick(&recorder, odd);
    }
    const Replay replay = recorder_end(&recorder, odd);
    match_free(real);
    match_free(odd);
    return replay;
}

// Each keyframe is met twice: by playing into it, and by a seek.
static void watch(App *app, Replay replay) {
    Error error;
    expect(programme_watch_replay(app, replay, "odd", &error), "%s", error.text);
    Session *session = &app->session;
    for (int second = 0; second < REPLAY_SECONDS; second++) {
        session_seek(session, second * TICKS_PER_SECOND);
        for (int frame = 0; frame <= FRAMES_PER_SECOND; frame++) {
            app_frame(app, 0, false);
            const int until =
                lesser_int(session->match->ticks + TICKS_PER_SECOND / FRAMES_PER_SECOND, replay.ticks);
            while (session->match->ticks < until) session_advance(session, 1.0 / 20, false);
        }
    }
    app_frame(app, 0, true);
    assert_true(session_is_over(session));
}

static void watch_every_stage(const char *mode) {
    const char *seed = getenv("WINDAGE_ODD_SEED");
    Random random = random_stream(seed ? strtoull(seed, NULL, 10) : 1, 0);
    char *arguments[] = {(char[]){"windage"}, (char[]){"--size"}, (char[]){"320x180"}, (char[]){"--quality"},
                         (char[]){"low"}};
    Options options;
    Status status = STATUS_OK;
    Error error;
    expect(options_parse(&options, COUNT(arguments), arguments, &error), "%s", error.text);
    App *app = app_open(&options, &status, &error);
    expect(app, "%s", error.text);
    app->audio = audio_open();
    app_apply_settings(app);
    const Shelf *shelf = &app->shelves[views_find(games_find(GAMES, mode))];
    assert_true(shelf->count > 0);
    for (int i = 0; i < shelf->count; i++) {
        Stage *stage = test_stage(mode, shelf->entries[i].heading.id.text);
        watch(app, record_odd_replay(stage, &random));
        stage_free(stage);
    }
    app_close(app);
}

TEST(any_legal_archery_keyframes_can_be_watched) { watch_every_stage("archery"); }
TEST(any_legal_skeeball_keyframes_can_be_watched) { watch_every_stage("skeeball"); }
TEST(any_legal_artillery_keyframes_can_be_watched) { watch_every_stage("artillery"); }
TEST(any_legal_moto_keyframes_can_be_watched) { watch_every_stage("moto"); }

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_legal_archery_keyframes_can_be_watched),
        cmocka_unit_test(any_legal_skeeball_keyframes_can_be_watched),
        cmocka_unit_test(any_legal_artillery_keyframes_can_be_watched),
        cmocka_unit_test(any_legal_moto_keyframes_can_be_watched),
    };
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
