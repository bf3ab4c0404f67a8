// The bots on stages that were not made for them: generated ones, and layouts that hide the target.
#include <stdio.h>
#include <string.h>

#include "modes/artillery/ai.h"
#include "sea_trials.h"
#include "stage_generator.h"

// The first seat at `level`, with `club` in every other seat.
static Trial start_trial(Stage *stage, Level level, uint64_t seed) {
    Line seats = line_of("%s", CAPTAIN_PERSONAS[level].id);
    for (int i = 1; i < ((const Bay *)stage->data)->berth_count; i++) seats = line_of("%s,club", seats.text);
    return trial_on(stage, seats.text, seed);
}

// Whether a foe is within 200 m of the first seat, over open water.
static bool has_easy_shot(const Trial *trial) {
    const Vessel *own = &trial->battle->vessels[0];
    for (int i = 0; i < trial->battle->vessel_count; i++) {
        const Vessel *other = &trial->battle->vessels[i];
        if (vessel_is_foe(other, own) && vec3_distance(other->hull.position, own->hull.position) < 200 &&
            bay_room_along(trial->bay, own->hull.position, other->hull.position) > 5)
            return true;
    }
    return false;
}

// Plays a match, in which the first seat must neither hold its fire with an easy shot nor sit against a
// shore.
static double play_checked_match(Stage *stage, Level level, uint64_t seed) {
    constexpr int MAX_IDLE_S = 20;
    Trial trial = start_trial(stage, level, seed);
    const Vessel *own = &trial.battle->vessels[0];
    Vec3 anchor = own->hull.position;
    int silent_s = 0, stuck_s = 0;
    while (!trial.battle->decided) {
        const int shot_count = own->shots;
        trial_run(&trial, 1);
        if (own->fate != FATE_AFLOAT) continue;
        silent_s = own->shots == shot_count && has_easy_shot(&trial) ? silent_s + 1 : 0;
        const bool is_stuck = !vessel_design(own)->on_land && vec3_distance(own->hull.position, anchor) < 4 &&
                              shore_room(&trial.bay->shore, own->hull.position) < 12;
        stuck_s = is_stuck ? stuck_s + 1 : 0;
        if (!is_stuck) anchor = own->hull.position;
        expect(silent_s < MAX_IDLE_S && stuck_s < MAX_IDLE_S,
               "seed %d, level %d: silent for %d s, stuck for %d s", (int)seed, level, silent_s, stuck_s);
    }
    const double score = match_standing(trial.match).scores[0];
    match_free(trial.match);
    return score;
}

// Adds the first seat's mean score at each level to means, over stage_count stages from first_seed on.
static void measure_levels(uint64_t first_seed, int stage_count, double duration_s,
                           double means[LEVEL_COUNT]) {
    for (int i = 0; i < stage_count; i++) {
        const uint64_t seed = first_seed + (uint64_t)i;
        Stage *stage = generate_stage(seed, duration_s);
        for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++)
            means[level] += play_checked_match(stage, level, seed) / stage_count;
        stage_free(stage);
    }
}

TEST(on_generated_stages_bots_keep_playing_and_mean_scores_rise_with_level) {
    double means[LEVEL_COUNT] = {};
    measure_levels(0, 20, 40, means);
    for (Level level = LEVEL_CLUB; level < LEVEL_COUNT; level++)
        expect(means[level] > means[level - 1], "level %d scores %g, and the level below %g", level,
               means[level], means[level - 1]);
}

// The figures in docs/artillery.md, on stages that the test does not use.
static void print_table(void) {
    double means[LEVEL_COUNT] = {};
    measure_levels(5000, 60, 100, means);
    for (Level level = LEVEL_ROOKIE; level < LEVEL_COUNT; level++)
        printf("%s %.0f\n", CAPTAIN_PERSONAS[level].id, means[level]);
}

// The first seat, as `pro`, must damage a foe within timeout_s.
static void expect_damage(const char *json, double timeout_s) {
    Trial trial = start_trial(test_stage_from(json), LEVEL_PRO, 1);
    while (trial.battle->vessels[0].damage_dealt == 0) {
        expect(match_seconds(trial.match) < timeout_s, "timeout: no damage after %g s", timeout_s);
        trial_tick(&trial);
    }
    trial_end(&trial);
}

#define TARGETS_JSON(keys) BAY_JSON("\"mission\": \"targets\", \"seconds\": 300, " keys)
#define CRAFT(class, x, z) "{\"class\": \"" #class "\", \"at\": [" #x ", " #z "]}"
#define HILL(x, z, radius, height)                                                                           \
    "{\"at\": [" #x ", " #z "], \"radius\": " #radius ", \"height\": " #height "}"

TEST(a_bot_sails_to_a_foe_beyond_its_radar) {
    expect_damage(
        TARGETS_JSON("\"size\": [2000, 2000], \"seats\": [{\"at\": [-100, 900]}], \"craft\": [" CRAFT(
            raft, 900, 900) "]"),
        100);
}

TEST(a_bot_sees_a_foe_beyond_many_friends) {
    char json[2048] =
        "{\"format\": 1, \"mode\": \"artillery\", \"mission\": \"targets\", \"size\": [800, 300],"
        "\"seats\": [{\"at\": [-30, 0]}], \"craft\": [";
    size_t length = strlen(json);
    for (int i = 0; i < 14; i++)
        length += (size_t)snprintf(json + length, sizeof json - length,
                                   "{\"class\": \"raft\", \"team\": 1, \"at\": [%d, %d]},", i * 10 - 70,
                                   i % 2 ? 60 : -60);
    snprintf(json + length, sizeof json - length, CRAFT(raft, 380, 0) "]}");
    expect_damage(json, 40);
}

TEST(a_fort_ignores_nearer_foes_behind_a_mountain) {
    expect_damage(
        TARGETS_JSON("\"size\": [800, 400], \"hills\": [" HILL(0, 0, 20, 4) "," HILL(
            -60, 0, 50, 200) "],"
                             "\"seats\": [" CRAFT(battery, 0, 0) "], \"craft\": [" CRAFT(
                                 raft, -125, 8) "," CRAFT(raft, -125, -8) "," CRAFT(raft, 230, 0) "]"),
        20);
}

TEST(a_bot_abandons_forts_that_are_too_far_inland) {
    expect_damage(TARGETS_JSON("\"size\": [2000, 400], \"hills\": [" HILL(
                      -1000, 0, 900, 60) "], \"seats\": [{\"at\": [-150, 0]}],"
                                         "\"craft\": [" CRAFT(tower, -660, 20) "," CRAFT(
                                             tower, -660, -20) "," CRAFT(raft, 700, 0) "]"),
                  120);
}

TEST(a_bot_sails_round_a_mountain_to_a_firing_position) {
    expect_damage(
        TARGETS_JSON(
            "\"size\": [800, 800], \"hills\": [" HILL(110, 0, 240, 20) "," HILL(-50, 0, 70, 200) "," HILL(
                -25, 65, 70,
                200) "," HILL(-25, -65, 70,
                              200) "],"
                                   "\"seats\": [{\"at\": [-250, 0]}], \"craft\": [" CRAFT(tower, 20, 0) "]"),
        90);
}

int main(int argument_count, char *arguments[]) {
    if (argument_count == 2 && strcmp(arguments[1], "--table") == 0) {
        print_table();
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_generated_stages_bots_keep_playing_and_mean_scores_rise_with_level),
        cmocka_unit_test(a_bot_sails_to_a_foe_beyond_its_radar),
        cmocka_unit_test(a_bot_sees_a_foe_beyond_many_friends),
        cmocka_unit_test(a_fort_ignores_nearer_foes_behind_a_mountain),
        cmocka_unit_test(a_bot_abandons_forts_that_are_too_far_inland),
        cmocka_unit_test(a_bot_sails_round_a_mountain_to_a_firing_position),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
