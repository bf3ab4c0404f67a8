#include "modes/moto/curriculum.h"

#include "modes/moto/acrobat.h"
#include "modes/moto/jump_shape.h"

static const Stunt LESSONS[] = {STUNT_BACKFLIP, STUNT_BARREL_ROLL, STUNT_SPIN, STUNT_SUPERMAN,
                                STUNT_BACKFLIP, STUNT_BARREL_ROLL, STUNT_SPIN, STUNT_JUMP};

static const struct {
    Interval speed, angle_rad, air_share; // the share is of the stunt's nominal seconds
    double speed_error, tilt_rad, spin;   // the most
    double width;                         // of the landing
    Climate climate;
} THROWS = {.speed = {15, 30},
            .angle_rad = {12 * DEGREE, 30 * DEGREE},
            .air_share = {0.75, 2},
            .speed_error = 0.04,
            .tilt_rad = 20 * DEGREE,
            .spin = 1.5,
            .width = 30,
            .climate = {.speed = {0, 12}, .from_deg = {0, 360}, .gusts = 1}};

static const struct {
    double per_rad, stretching; // for each second at full stretch: paid in a superman, and charged otherwise
    double late_seconds;        // from the ground, where a superman is charged too
    double landed, clean, crash;
    double slack_rad; // a bike leaves nose up and lands nose down, so a turn may be short by this
} REWARDS = {.per_rad = 1,
             .stretching = 2,
             .late_seconds = 0.3,
             .landed = 1,
             .clean = 1,
             .crash = -2,
             .slack_rad = 50 * DEGREE};

enum { MOST_DRAWS = 50 };

static double level_ground(const void *context, Vec2 place) { return 0; }

static JumpDesign draw_jump(const BikeModel *model, Stunt stunt, Random *random) {
    JumpDesign design = {.landing_width = THROWS.width};
    for (int i = 0; i < MOST_DRAWS; i++) {
        design.speed = random_within(random, THROWS.speed);
        design.angle_rad = random_within(random, THROWS.angle_rad);
        const double share = jump_shape(model, &design).seconds / STUNTS[stunt].seconds;
        if (share > THROWS.air_share.low && share < THROWS.air_share.high) break;
    }
    return design;
}

// A field with one jump in it.
static void build_field(Course *field, const Machine *machine, Stunt stunt, Random *random) {
    const JumpDesign design = draw_jump(&machine->model, stunt, random);
    field->machine = *machine;
    field->free_ride = true;
    field->top_speed = MACHINE_TOP_SPEED;
    field->ramp_count = field->jump_count = field->site_count = 0;
    Layout layout = layout_begin(field);
    layout_free_jump(&layout, &design, pose_at((Vec3){0}, 0));
    terrain_build(&field->terrain, vec2(0, 0), vec2(1, 1), 1, level_ground, NULL);
}

static Rider thrown_rider(const Course *field, Random *random) {
    const Jump *jump = field->jumps;
    const double speed = jump->speed * (1 + random_between(random, -1, 1) * THROWS.speed_error);
    const Flight launch = flight_step(&(Ballistics){.gravity = GRAVITY}, jump_launch(jump, 0, 0, speed), 0,
                                      HOP_TICKS * TICK_SECONDS);
    const Vec3 tilt = vec3_scale(random_in_ball(random), THROWS.tilt_rad);
    Rider rider = {.bike = bike_rolling(&field->machine.model, (Vec3){0}, 0, 0, speed),
                   .air_ticks = HOP_TICKS + 1};
    rider.bike.body.root = (Pose){launch.position, quat_heading(tilt.y, jump->angle_rad + tilt.z, tilt.x)};
    rider.bike.body.velocity = launch.velocity;
    rider.bike.body.spin = vec3_scale(random_in_ball(random), THROWS.spin);
    return rider;
}

// How far the bike has still to turn: to finish its stunt, and then to be square on the landing.
static double rad_to_go(const Senses *senses) {
    return greater(vec3_length(senses->to_turn) - REWARDS.slack_rad,
                   2 * sim_atan2(vec3_length(senses->to_landing.v), senses->to_landing.w));
}

static void fly_one_decision(Rider *rider, Stint *stint, const Routine *routine, Actor *actor) {
    const Senses before = acrobat_sense(routine, rider);
    double inputs[ACROBAT_INPUTS], outputs[ACROBAT_OUTPUTS];
    acrobat_inputs(&before, inputs);
    actor_decide(actor, inputs, outputs);
    for (int i = 0; i < ACROBAT_TICKS; i++) {
        rider_tick(rider, stint, acrobat_wishes(routine, outputs), false);
        stint->seconds += TICK_SECONDS;
        if (!rider_is_flying(rider)) return;
    }
    const Senses after = acrobat_sense(routine, rider);
    const bool wanted = after.superman && after.seconds_left > REWARDS.late_seconds;
    const double stretched = ACROBAT_TICKS * TICK_SECONDS * after.stretch / ASSIST_STRETCH;
    actor_reward(actor, REWARDS.per_rad * (rad_to_go(&before) - rad_to_go(&after)) +
                            REWARDS.stretching * (wanted ? stretched : -stretched));
}

// The score is a half for the stunt, and a half more for landing it cleanly.
static double episode(void *scratch, const void *stage, uint64_t scenario, Actor *actor) {
    Course *field = scratch;
    Random random = {scenario};
    const Stunt stunt = LESSONS[random_below(&random, COUNT(LESSONS))];
    build_field(field, &((const Course *)stage)->machine, stunt, &random);
    const Weather weather = weather_draw(&THROWS.climate, &random);
    Events events = {0};
    Stint stint = {field, weather_wind(&weather, &THROWS.climate, 0), .events = &events, .rough = true};
    Rider rider = thrown_rider(field, &random);
    const Routine routine = acrobat_routine(&rider, field, (Wind){.mean = stint.wind.mean}, stunt, 1);
    while (rider_is_flying(&rider)) fly_one_decision(&rider, &stint, &routine, actor);
    const bool landed = rider.repertoire.owed[stunt] > 0, clean = landed && rider.repertoire.clean;
    actor_reward(actor, rider.mishap ? REWARDS.crash : REWARDS.landed * landed + REWARDS.clean * clean);
    return (landed + clean) / 2.0;
}

const Curriculum MOTO_CURRICULUM = {.shape = {ACROBAT_INPUTS, ACROBAT_HIDDEN, ACROBAT_OUTPUTS},
                                    .rounds = 300,
                                    .scenarios = 16,
                                    .tries = 6,
                                    .exploration = {0.12, 0.4},
                                    .learning_rate = 0.007,
                                    .discount = 0.75,
                                    .scratch_size = sizeof(Course),
                                    .episode = episode};
