#include "modes/skeeball/warnings.h"

#include <stdlib.h>

#include "core/memory.h"
#include "modes/skeeball/line.h"
#include "modes/skeeball/survey.h"

// In moves of the ball, for all passes together.
static constexpr int LINE_BUDGET = 300'000;
static constexpr int SURVEY_BUDGET = 900'000;

// Passes differ in weather and release time. The first has the climate's lightest wind.
static constexpr int PASS_COUNT = 4;
static constexpr double PASS_INTERVAL_S = 7.3;

static Conditions create_conditions(const Alley *alley, int pass) {
    Random random = random_stream(0, (uint64_t)pass);
    Weather weather = weather_draw(&alley->climate, &random);
    weather.gusts = 0;
    if (pass == 0) weather.speed = alley->climate.speed.low;
    return roll_conditions(alley, weather_wind(&weather, &alley->climate, 0), pass * PASS_INTERVAL_S);
}

static bool has_open_hole(const Survey *survey, const Alley *alley) {
    for (int i = 0; i < alley->hole_count; i++)
        if (!survey->holes[i].is_hit) return true;
    return false;
}

static void try_lines(Survey *survey, const Conditions *conditions) {
    const int hole_count = conditions->alley->hole_count;
    for (int i = 0, cost = 0; i < LINE_STYLES * hole_count && cost < LINE_BUDGET / PASS_COUNT; i++) {
        ThrowLine line;
        if (!survey->holes[i % hole_count].is_hit &&
            throw_line_find(&line, conditions, i % hole_count, i / hole_count, &cost))
            survey_record_hit(survey, (Sample){line.throw, roll_outcome(conditions, line.throw, &cost)});
    }
}

static bool find_any_line(ThrowLine *line, const Conditions *conditions, int hole) {
    int cost = 0;
    return throw_line_find(line, conditions, hole, 0, &cost) ||
           throw_line_find(line, conditions, hole, 3, &cost);
}

// Counts the spins with which a throw at `speed` towards the hole comes down beyond it.
static int count_overshoots(const Conditions *conditions, int hole, double speed) {
    const Alley *const alley = conditions->alley;
    const Vec3 mouth = alley_mouth(alley, hole, conditions->seconds);
    const double widest_rad = (alley->lane.width / 2 - alley->ball.radius) / alley->playfield.runway.lip.x;
    const double direction = clamp(vec3_bearing(mouth), -widest_rad, widest_rad);
    int count = 0;
    for (int spin = -1, cost = 0; spin <= 1; spin++) {
        Vec2 miss;
        count += throw_miss(conditions, hole, (Throw){0, direction, speed, spin}, &miss, &cost) && miss.x > 0;
    }
    return count;
}

// What the throw strikes first, apart from the lane and its rails.
static const char *find_obstruction(const Conditions *conditions, Throw throw) {
    static const char *const NAMES[STUFF_COUNT] = {
        [STUFF_BOARD] = "the board",      [STUFF_SAND] = "the sand",
        [STUFF_RING] = "a ring or a cup", [STUFF_CANVAS] = "a ring or a cup",
        [STUFF_NET] = "a side net",       [STUFF_PANEL] = "the housing",
        [STUFF_POST] = "a post"};
    for (Roll roll = roll_begin(conditions->alley, throw); roll.fate == FATE_ROLLING;) {
        const int part = roll_advance(&roll, conditions).knock.part;
        const char *const name = part == NO_PART ? nullptr : NAMES[alley_stuff(conditions->alley, part)];
        if (name) return name;
    }
    return nullptr;
}

// `without_posts` is the alley with a clear lane, on which a line is found even if a post blocks it.
static Line describe_cause(const Alley *alley, const Alley *without_posts, int hole) {
    const Conditions clear_lane = create_conditions(without_posts, 0);
    if (count_overshoots(&clear_lane, hole, alley->speed.high) == 0)
        return line_of("out of range: the hardest throw, %g m/s, falls short", alley->speed.high);
    if (count_overshoots(&clear_lane, hole, alley->speed.low) == 3)
        return line_of("too near: the softest throw, %g m/s, overshoots", alley->speed.low);
    ThrowLine line;
    if (!find_any_line(&line, &clear_lane, hole))
        return line_of("too far to the side of the lane, or hidden by the hop");
    const Conditions conditions = create_conditions(alley, 0);
    const char *const obstruction = find_obstruction(&conditions, line.throw);
    return obstruction ? line_of("blocked: the direct throw strikes %s and stays out", obstruction)
                       : line_of("the direct throw passes it");
}

void skee_find_warnings(const void *stage, json_t *warnings) {
    const Alley *const alley = stage;
    Survey survey;
    survey_init(&survey, 0);
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        const Conditions conditions = create_conditions(alley, pass);
        for (int cost = 0; cost < SURVEY_BUDGET / PASS_COUNT && has_open_hole(&survey, alley);)
            survey_record_hit(&survey, survey_roll_sample(&survey, &conditions, 0, &cost));
        try_lines(&survey, &conditions);
    }
    Alley *const without_posts = memory_new(sizeof *without_posts);
    *without_posts = *alley;
    without_posts->post_count = 0;
    alley_build(without_posts);
    for (int i = 0; i < alley->hole_count; i++)
        if (!survey.holes[i].is_hit)
            json_array_append_new(warnings, json_sprintf("holes[%d]: no scoring throw was found; %s", i,
                                                         describe_cause(alley, without_posts, i).text));
    free(without_posts);
}
