#include "modes/moto/rider.h"

#include "modes/moto/tumble.h"

static const struct {
    double lying_seconds;     // after a crash, before the restart comes by itself
    double grid_spacing;      // between seats at the start
    double checkpoint_speed;  // the least: slower, and a balance course would restart on one foot
    double points_per_second; // under par
} RIDE = {.lying_seconds = 3.5, .grid_spacing = 1.6, .checkpoint_speed = 4, .points_per_second = 10};

static constexpr int TUMBLE_STEPS = 2;

// What a fallen bike lies on: the bars' ends, the pegs, the tank and the tail.
static const Bumper WRECK[] = {
    {BIKE_STEER, {-0.54, 1.12, -0.34}, 0.07}, {BIKE_STEER, {-0.54, 1.12, 0.34}, 0.07},
    {BIKE_FRAME, {0, -0.08, 0}, 0.22},        {BIKE_FRAME, {0.15, 0.25, 0}, 0.2},
    {BIKE_FRAME, {-0.75, 0.33, 0}, 0.12},
};

bool rider_is_flying(const Rider *rider) { return rider->air_ticks > HOP_TICKS; }
double rider_stretch(const Rider *rider) { return -rider->bike.body.joints[BIKE_RIDER_FORE]; }
int rider_score(const Rider *rider) { return rider->repertoire.points + rider->course_points; }

BikeReading rider_read(const Rider *rider, const Course *course) {
    const Patch patch = course_patch(course, rider->bike.body.root.at);
    const Surfaces ground = patch_ground(&patch);
    return bike_read(&rider->bike, &course->machine.model, &ground);
}

double rider_lane(int seat) {
    const int row = (seat + 1) / 2;
    return RIDE.grid_spacing * (seat % 2 ? row : -row);
}

void rider_place(Rider *rider, const Course *course, int seat) {
    const int metres = course->checkpoints[rider->checkpoint];
    const Waypoint *here = &course->waypoints[metres];
    const double aside = metres ? 0 : rider_lane(seat);
    const double speed = metres ? clamp(here->pace, RIDE.checkpoint_speed, COURSE_ROLLING_START) : 0;
    const Vec3 place = course_beside(course, metres, aside).at;
    rider->bike = bike_rolling(&course->machine.model, place, here->bearing, 0, speed);
    rider->assist = (Assist){.kind = rider->assist.kind};
    rider->metres = metres;
    rider->mishap = MISHAP_NONE;
    rider->air_ticks = rider->down_ticks = 0;
    stunts_forfeit(&rider->repertoire);
}

static void report(const Rider *rider, const Stint *stint, MotoEvent kind, double strength, int value) {
    events_add(stint->events, (Event){(int)kind, stint->seat, rider->bike.body.root.at, strength, value});
}

static void restart_rider(Rider *rider, const Stint *stint) {
    rider_place(rider, stint->course, stint->seat);
    rider->restarts = moto_sum(rider->restarts, 1);
    report(rider, stint, MOTO_RESTART, 0, 0);
}

static void crash(Rider *rider, const Stint *stint, Mishap mishap, Vec3 velocity) {
    rider->mishap = mishap;
    rider->tumble = tumble_thrown(&rider->bike, velocity);
    rider->crashes = moto_sum(rider->crashes, !rider->done);
    rider->air_ticks = 0;
    rider->assist = (Assist){.kind = rider->assist.kind};
    stunts_forfeit(&rider->repertoire);
    report(rider, stint, MOTO_CRASH, vec3_length(velocity), (int)mishap);
}

static void move_bike(Rider *rider, const Stint *stint, const BikeInputs *inputs, Surfaces ground) {
    const BikeWorld world = {ground,
                             {.mean = wind_at(&stint->wind, rider->bike.body.root.at, stint->seconds)},
                             WRECK,
                             rider->mishap ? COUNT(WRECK) : 0};
    const int steps = stint->rough ? 1 : SUB_STEPS;
    for (int i = 0; i < steps; i++)
        bike_step(&rider->bike, &stint->course->machine.model, inputs, &world, TICK_SECONDS / steps);
}

static void lie(Rider *rider, const Stint *stint) {
    static const BikeInputs LET_GO = {.bars.damping = 4, .brakes = {25, 25}};
    const Patch by_bike = course_patch(stint->course, rider->bike.body.root.at);
    const Patch by_body = course_patch(stint->course, rider->tumble.root.at);
    const Surfaces ground = patch_ground(&by_body);
    move_bike(rider, stint, &LET_GO, patch_ground(&by_bike));
    for (int i = 0; i < TUMBLE_STEPS; i++)
        tumble_step(&rider->tumble, &ground, stint->wind.mean, TICK_SECONDS / TUMBLE_STEPS);
    rider->down_ticks = moto_sum(rider->down_ticks, 1);
}

static Mishap touch_down(Rider *rider, const Stint *stint, const BikeReading *before, Vec3 normal,
                         Mishap found) {
    Mishap mishap;
    const Touchdown judged = mishap_judge_landing(before, normal, rider_stretch(rider), &mishap);
    stunts_touch_down(&rider->repertoire, judged == TOUCHDOWN_CLEAN);
    report(rider, stint, MOTO_TOUCH_DOWN, -vec3_dot(before->bulk.velocity, normal),
           (int)(found ? TOUCHDOWN_CRASH : judged));
    return mishap && found != MISHAP_SEA ? mishap : found;
}

static void pass_gates(Rider *rider, const Stint *stint, Vec3 tyre) {
    const Course *course = stint->course;
    for (; rider->next_gate < course->gate_count; rider->next_gate++) {
        const Gate *gate = &course->gates[rider->next_gate];
        if (rider->metres < gate->metres) return;
        const bool through = fabs(course_offset(course, rider->metres, tyre)) <= gate->half_width &&
                             tyre.y >= gate->floor - 0.1;
        rider->gates = moto_sum(rider->gates, through);
        rider->course_points = moto_sum(rider->course_points, through ? gate->points : 0);
        report(rider, stint, MOTO_GATE, through, through ? gate->points : 0);
    }
}

int rider_compute_time_bonus(const Course *course, double seconds) {
    return course->free_ride
               ? 0
               : (int)(RIDE.points_per_second * greater(0, course_par_seconds(course) - seconds));
}

static void cross_finish(Rider *rider, const Stint *stint) {
    const int points = rider_compute_time_bonus(stint->course, stint->seconds);
    rider->course_points = moto_sum(rider->course_points, points);
    rider->done = rider->finished = true;
    report(rider, stint, MOTO_FINISH, stint->seconds, points);
}

static void make_progress(Rider *rider, const Stint *stint, const BikeReading *bike) {
    const Course *course = stint->course;
    rider->metres = course_follow(course, rider->metres, bike->bulk.centre);
    if (rider->done) return;
    pass_gates(rider, stint, vec3_lerp(bike->tyres[REAR].at, bike->tyres[FRONT].at, 0.5));
    if (rider_is_flying(rider)) return;
    if (rider->checkpoint + 1 < course->checkpoint_count &&
        rider->metres >= course->checkpoints[rider->checkpoint + 1]) {
        rider->checkpoint++;
        report(rider, stint, MOTO_CHECKPOINT, 0, 0);
    }
    if (course->free_ride) return;
    const Vec3 from_line = vec3_flat(vec3_sub(bike->bulk.centre, course_at(course, rider->metres).at));
    if (vec3_length(from_line) > RIDER_STRAY_METRES)
        restart_rider(rider, stint);
    else if (rider->metres >= course->finish)
        cross_finish(rider, stint);
}

static void ride(Rider *rider, const Stint *stint, const Wishes *wishes) {
    const Course *course = stint->course;
    const Patch patch = course_patch(course, rider->bike.body.root.at);
    const Surfaces ground = patch_ground(&patch);
    const BikeReading before = bike_read(&rider->bike, &course->machine.model, &ground);
    const Riding riding = {&course->machine, &before, course->top_speed, rider_is_flying(rider)};
    const BikeInputs inputs = assist_tick(&rider->assist, &riding, wishes);
    move_bike(rider, stint, &inputs, ground);

    const BikeReading after = bike_read(&rider->bike, &course->machine.model, &ground);
    const TyreReading *lower = &after.tyres[after.tyres[FRONT].down ? FRONT : REAR];
    Mishap mishap = mishap_find(&before, &after, &ground);
    if (riding.flying && (lower->down || mishap))
        mishap = touch_down(rider, stint, &before, lower->normal, mishap);
    if (mishap) {
        crash(rider, stint, mishap, before.bulk.velocity);
        return;
    }
    rider->air_ticks = lower->down ? 0 : moto_sum(rider->air_ticks, 1);
    if (rider->air_ticks == HOP_TICKS + 1) report(rider, stint, MOTO_TAKE_OFF, after.speed, 0);
    stunts_watch(&rider->repertoire, &after, rider_is_flying(rider), rider_stretch(rider));
    if (rider->done_ticks < TICKS_PER_SECOND)
        stunts_settle(&rider->repertoire, (Event){.seat = stint->seat, .at = after.bulk.centre},
                      stint->events);
    make_progress(rider, stint, &after);
}

void rider_tick(Rider *rider, const Stint *stint, Wishes wishes, bool restart) {
    const bool pressed = restart && !rider->restart_held;
    rider->restart_held = restart;
    rider->done_ticks = moto_sum(rider->done_ticks, rider->done);
    if (!rider->done && (pressed || rider->down_ticks * TICK_SECONDS >= RIDE.lying_seconds))
        restart_rider(rider, stint);
    else if (rider->mishap)
        lie(rider, stint);
    else
        ride(rider, stint, rider->done ? &(Wishes){.brake = 1} : &wishes);
}

void rider_fields(Fields *fields, const Rider *rider, const Course *course) {
    bike_fields(fields, &rider->bike, &course->machine.model);
    assist_fields(fields, &rider->assist);
    stunts_fields(fields, &rider->repertoire);
    fields_int(fields, "air_ticks", &rider->air_ticks, 0, MOTO_MOST_COUNT);
    FIELDS_ENUM(fields, "mishap", &rider->mishap, MISHAP_COUNT);
    fields_int(fields, "down_ticks", &rider->down_ticks, 0, MOTO_MOST_COUNT);
    linkage_fields(fields, "tumble", &TUMBLE_BODY, &rider->tumble);
    fields_int(fields, "crashes", &rider->crashes, 0, MOTO_MOST_COUNT);
    fields_int(fields, "restarts", &rider->restarts, 0, MOTO_MOST_COUNT);
    fields_flag(fields, "restart_held", &rider->restart_held);
    fields_real(fields, "metres", &rider->metres, 0, course->waypoint_count);
    fields_int(fields, "checkpoint", &rider->checkpoint, 0, course->checkpoint_count - 1);
    fields_int(fields, "next_gate", &rider->next_gate, 0, course->gate_count);
    fields_int(fields, "gates", &rider->gates, 0, MOTO_MOST_COUNT);
    fields_int(fields, "course_points", &rider->course_points, 0, MOTO_MOST_COUNT);
    fields_flag(fields, "done", &rider->done);
    fields_flag(fields, "finished", &rider->finished);
    fields_int(fields, "done_ticks", &rider->done_ticks, 0, MOTO_MOST_COUNT);
}
