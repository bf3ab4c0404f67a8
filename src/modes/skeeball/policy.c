#include "modes/skeeball/policy.h"

// The throw that outputs of zero stand for, and what one unit of each adds. The stand is a share of the
// reach, and the speed grows by a share of itself.
static const Throw ORIGIN = {.stand = 0.9, .direction = 11 * DEGREE, .speed = 5.8, .spin = 0};
static const Throw UNIT = {.stand = 0.3, .direction = 7 * DEGREE, .speed = 0.16, .spin = 0.5};

static const struct {
    double seconds, glance_seconds; // a sliding hole is seen where it will be, and again a glance later
    double drift;                   // metres aside, for each m/s of cross wind and each unit of sail
    double greatest_input;          // so that a strange stage is taken for the nearest familiar one
} SIGHT = {.seconds = 1.1, .glance_seconds = 0.1, .drift = 0.5, .greatest_input = 4};

static int richest_hole(const Alley *alley) {
    int richest = 0;
    for (int i = 1; i < alley->hole_count; i++)
        if (alley->holes[i].value > alley->holes[richest].value) richest = i;
    return richest;
}

// How much the air can do to the ball, in square metres a kilogram.
static double sail(const Alley *alley) { return PI * square(alley->ball.radius) / alley->ball.mass; }

// Each input is a measure, less its usual value, over its usual spread.
Sighting skee_policy_sight(const Conditions *conditions) {
    const Alley *alley = conditions->alley;
    const Runway *runway = &alley->playfield.runway;
    const int hole = richest_hole(alley);
    const double arrival = conditions->seconds + SIGHT.seconds;
    const Vec3 mouth = alley_mouth(alley, hole, arrival);
    const double slide = alley_mouth(alley, hole, arrival + SIGHT.glance_seconds).z - mouth.z;
    const Vec3 wind = conditions->ballistics.wind.mean, push = vec3_scale(wind, sail(alley));
    const double side = mouth.z + SIGHT.drift * push.z < 0 ? -1 : 1;
    Sighting sighting = {hole,
                         side,
                         {
                             (mouth.x - runway->lip.x - 1.5) / 0.4,
                             (mouth.y - runway->lip.y - 0.3) / 0.3,
                             (side * mouth.z - 0.1) / 0.1,
                             side * slide / SIGHT.glance_seconds / 0.3,
                             (alley->holes[hole].mouth - 0.09) / 0.05,
                             (alley->board.tilt_rad - 30 * DEGREE) / (25 * DEGREE),
                             (runway->lip.x - 2.3) / 0.35,
                             (runway->lip.y - runway_height(runway, 0) - 0.4) / 0.25,
                             (alley->lane.launch_rad - 45 * DEGREE) / (15 * DEGREE),
                             (runway->half_width - alley->ball.radius - 0.37) / 0.05,
                             (alley->stand_reach - 0.22) / 0.08,
                             (alley->lane_finish.grip - 0.25) / 0.15,
                             (sqrt(sail(alley)) - 0.3) / 0.2,
                             (alley->speed.high - 6.8) / 0.8,
                             push.x / 0.15,
                             (side * push.z - 0.1) / 0.15,
                             vec3_length(wind) / 3,
                             alley->post_count > 0,
                         }};
    for (int i = 0; i < SKEE_POLICY_INPUTS; i++)
        sighting.inputs[i] = clamp(sighting.inputs[i], -SIGHT.greatest_input, SIGHT.greatest_input);
    return sighting;
}

Throw skee_policy_throw(const Alley *alley, const Sighting *sighting, const double outputs[]) {
    const double stand = (ORIGIN.stand + UNIT.stand * outputs[0]) * alley->stand_reach;
    const double direction = ORIGIN.direction + UNIT.direction * outputs[1];
    Throw throw = throw_limited(alley, (Throw){.stand = sighting->side * stand,
                                               .direction = sighting->side * direction,
                                               .spin = ORIGIN.spin + UNIT.spin * outputs[3]});
    throw.speed = clamp(ORIGIN.speed * (1 + UNIT.speed * outputs[2]), 0, FASTEST_THROW);
    return throw;
}

Plan skee_policy_plan(const Conditions *conditions) {
    const Alley *alley = conditions->alley;
    const Sighting sighting = skee_policy_sight(conditions);
    Activity activity;
    const double *outputs = network_run(&alley->network, sighting.inputs, &activity);
    return (Plan){.throw = throw_limited(alley, skee_policy_throw(alley, &sighting, outputs)),
                  .hole = sighting.hole};
}
