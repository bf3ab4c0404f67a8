#include "modes/skeeball/lanes.h"

// In the units of a stage file.
typedef struct {
    Housing housing;
    double slope, height, tilt, rise, drag, radius, cup_height;
    Interval hop, length, width, friction, mass, top_speed, gap, up, aside, mouth;
    Interval stand; // a share of the room that there is
    double swing, post_radius, wind;
} LaneKind;

// clang-format off
#define ARCADE_LANE .slope = 5, .hop = {42, 58}, .height = 0.42, .rise = -0.2, .drag = 0.47, \
    .friction = {0.26, 0.34}
#define ARCADE_CABINET ARCADE_LANE, .tilt = 38, .radius = 0.0395, .cup_height = 0.079, .mass = {0.12, 0.17}, \
    .top_speed = {6.1, 6.8}, .gap = {0.25, 0.4}, .up = {0.75, 1.02}, .mouth = {0.06, 0.078}

static const LaneKind KINDS[] = {
    {ARCADE_CABINET, .length = {1.5, 2.4}, .width = {0.74, 0.88}, .stand = {0.65, 0.75}, .aside = {0.05, 0.27}},
    {ARCADE_CABINET, .length = {1.5, 2.4}, .width = {0.8, 0.92}, .stand = {0.65, 0.75}, .swing = 0.3},
    {ARCADE_CABINET, .length = {1.9, 2.3}, .width = {0.75, 0.85}, .stand = {0.13, 0.22}, .aside = {0, 0.1},
     .post_radius = 0.1},
    {ARCADE_LANE, .housing = HOUSING_OPEN, .tilt = 32, .radius = 0.042, .cup_height = 0.1, .mass = {0.048, 0.07},
     .top_speed = {6.6, 7}, .gap = {0.4, 0.6}, .up = {0.88, 1.1}, .mouth = {0.075, 0.09}, .length = {1.6, 2},
     .width = {0.84, 0.96}, .stand = {0.65, 0.75}, .aside = {0, 0.1}, .wind = 9},
    {.housing = HOUSING_BEACH, .slope = 15, .hop = {15, 15}, .height = 0.06, .drag = 0.47, .friction = {0.12, 0.18},
     .radius = 0.035, .cup_height = 0.26, .mass = {0.13, 0.17}, .top_speed = {7.1, 7.5}, .up = {1.9, 2.4},
     .mouth = {0.12, 0.15}, .length = {2.7, 3.2}, .width = {0.74, 0.86}, .stand = {0.65, 0.75},
     .aside = {0, 0.15}, .wind = 3.5},
    {.slope = 5, .hop = {34, 38}, .height = 0.42, .rise = -0.4, .drag = 0.2, .friction = {0.015, 0.025}, .tilt = 36,
     .radius = 0.04, .cup_height = 0.1, .mass = {0.0065, 0.0075}, .top_speed = {7.2, 7.5}, .gap = {1, 1.15},
     .up = {1.3, 1.52}, .mouth = {0.095, 0.115}, .length = {1.45, 1.75}, .width = {0.74, 0.86},
     .stand = {0.65, 0.75}, .aside = {0, 0.1}},
};
// clang-format on

static const struct {
    double softest_speed, board_above_hole, open_width, beach_size, post_along;
    Interval swing_seconds;
} EVERY = {.softest_speed = 2.4,
           .board_above_hole = 0.2,
           .open_width = 1.2,
           .beach_size = 6,
           .post_along = 0.62,
           .swing_seconds = {3.5, 7}};

static void draw_lane(Alley *alley, const LaneKind *kind, Random *random) {
    const double length = random_within(random, kind->length);
    const double width = random_within(random, kind->width);
    const double hop = random_within(random, kind->hop);
    alley_lay_lane(alley, (LaneMeasures){length, width, kind->height, kind->slope, hop});
    alley->lane_finish = (Finish){LANE_BOUNCE, random_within(random, kind->friction), LANE_ROLLING};
    alley->stand_reach = random_within(random, kind->stand) * alley_standing_room(alley);
    alley->post_count = kind->post_radius > 0;
    alley->posts[0] = (Post){{EVERY.post_along, 0}, kind->post_radius};
}

static Hole draw_hole(const LaneKind *kind, Random *random) {
    Hole hole = {.value = 100, .height = kind->cup_height};
    hole.at.x = random_within(random, kind->up);
    hole.at.y = random_within(random, kind->aside);
    if (random_below(random, 2)) hole.at.y = -hole.at.y;
    hole.mouth = random_within(random, kind->mouth);
    hole.radius = greater(1.32 * kind->radius, 0.55 * hole.mouth);
    hole.swing.reach = random_between(random, kind->swing / 2, kind->swing);
    hole.swing.rate = TAU / random_within(random, EVERY.swing_seconds);
    hole.swing.phase_rad = random_between(random, 0, TAU);
    return hole;
}

static void draw_board(Alley *alley, const LaneKind *kind, Random *random) {
    const bool beach = kind->housing == HOUSING_BEACH;
    const double gap = random_within(random, kind->gap);
    alley->board.foot = vec2(gap, beach ? 0 : runway_build(alley->lane).lip.y + kind->rise);
    alley->board.tilt_rad = kind->tilt * DEGREE;
    alley->board.length = beach ? EVERY.beach_size : alley->holes[0].at.x + EVERY.board_above_hole;
    alley->board.width = beach                           ? EVERY.beach_size
                         : kind->housing == HOUSING_OPEN ? EVERY.open_width
                                                         : alley->lane.width;
}

Conditions skee_lane_draw(Alley *alley, Random random) {
    const LaneKind *kind = &KINDS[random_below(&random, COUNT(KINDS))];
    alley->housing = kind->housing;
    alley->climate = (Climate){.speed = {0, kind->wind}, .from_deg = {0, 360}};
    alley->ball.radius = kind->radius;
    alley->ball.drag_coefficient = kind->drag;
    alley->ball.mass = random_within(&random, kind->mass);
    alley->speed = (Interval){EVERY.softest_speed, random_within(&random, kind->top_speed)};
    draw_lane(alley, kind, &random);
    alley->hole_count = 1;
    alley->hoop_count = 0;
    alley->holes[0] = draw_hole(kind, &random);
    draw_board(alley, kind, &random);
    alley_build(alley);
    const Weather weather = weather_draw(&alley->climate, &random);
    return roll_conditions(alley, weather_wind(&weather, &alley->climate, 0), 0);
}
