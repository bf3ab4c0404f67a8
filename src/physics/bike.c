#include "physics/bike.h"

static const BikeLink SPRING_LINKS[WHEEL_COUNT] = {BIKE_SHOCK, BIKE_FORK};

// The rider's arms and legs, as a spring and damper, for each kilogram of the whole.
static const struct {
    double stiffness, damping, reach;
} RIDER = {.stiffness = 260, .damping = 32, .reach = 1};

// Friction falls from gripping to sliding between these speeds of slip.
static const double GRIPPING_SLIP = 2.5, SLIDING_SLIP = 8;
static const double BUMPER_FRICTION = 0.6;

// The frame's origin is its centre of mass. `x` and `z` are in the spec's terms.
static Vec3 on_frame(const BikeSpec *spec, double x, double z) {
    return vec3(x - spec->frame.x, spec->frame.z - z, 0);
}

static Inertia body_inertia(const BodySpec *body) {
    return (Inertia){.xx = body->ixx, .yy = body->izz, .zz = body->iyy, .xy = -body->ixz};
}

static Link wheel_link(const WheelSpec *wheel, BikeLink parent) {
    return (Link){.parent = (int)parent,
                  .joint = JOINT_AXLE,
                  .axis = {0, 0, -1},
                  .mass = wheel->mass,
                  .inertia = {.xx = wheel->ixx, .yy = wheel->ixx, .zz = wheel->iyy}};
}

static Link slide_link(BikeLink parent, Vec3 anchor, Vec3 axis, double low, double high) {
    return (Link){.parent = (int)parent,
                  .joint = JOINT_SLIDE,
                  .anchor = anchor,
                  .axis = axis,
                  .low = low,
                  .high = high};
}

static Linkage join_links(const BikeSpec *spec) {
    const Vec3 up_fork = {-sim_sin(spec->rake_rad), sim_cos(spec->rake_rad), 0};
    const Vec3 pivot = on_frame(spec, spec->wheelbase + spec->trail, 0);
    const Vec3 front_hub = on_frame(spec, spec->wheelbase, -spec->wheels[FRONT].radius);
    const Vec3 rear_hub = on_frame(spec, 0, -spec->wheels[REAR].radius);
    const double droop = -spec->suspension.droop, travel = spec->suspension.travel;
    Linkage linkage = {
        .count = BIKE_LINK_COUNT,
        .links = {
            [BIKE_FRAME] = {.mass = spec->frame.mass - spec->rider_mass,
                            .inertia = body_inertia(&spec->frame)},
            [BIKE_STEER] = {.anchor = pivot,
                            .axis = vec3_scale(up_fork, -1),
                            .low = -spec->steering_lock_rad,
                            .high = spec->steering_lock_rad,
                            .mass = spec->fork.mass,
                            .centre = vec3_sub(on_frame(spec, spec->fork.x, spec->fork.z), pivot),
                            .inertia = body_inertia(&spec->fork)},
            [BIKE_FORK] = slide_link(BIKE_STEER, vec3_sub(front_hub, pivot), up_fork, droop, travel),
            [BIKE_FRONT_WHEEL] = wheel_link(&spec->wheels[FRONT], BIKE_FORK),
            [BIKE_SHOCK] = slide_link(BIKE_FRAME, rear_hub, vec3(0, 1, 0), droop, travel),
            [BIKE_REAR_WHEEL] = wheel_link(&spec->wheels[REAR], BIKE_SHOCK),
            [BIKE_RIDER_FORE] = slide_link(BIKE_FRAME, (Vec3){0}, vec3(1, 0, 0), -RIDER.reach, RIDER.reach),
            [BIKE_RIDER_SIDE] =
                slide_link(BIKE_RIDER_FORE, (Vec3){0}, vec3(0, 0, 1), -RIDER.reach, RIDER.reach),
        }};
    linkage.links[BIKE_RIDER_SIDE].mass = spec->rider_mass;
    return linkage;
}

BikeModel bike_model(const BikeSpec *spec) {
    const double sprung = spec->frame.mass + spec->fork.mass;
    const double on_front =
        (spec->frame.mass * spec->frame.x + spec->fork.mass * spec->fork.x) / spec->wheelbase;
    return (BikeModel){*spec,
                       join_links(spec),
                       sprung + spec->wheels[REAR].mass + spec->wheels[FRONT].mass,
                       {GRAVITY * (sprung - on_front), GRAVITY * on_front * sim_cos(spec->rake_rad)}};
}

Ballistics bike_ballistics(const BikeModel *model, Wind wind) {
    return (Ballistics){
        .gravity = GRAVITY, .drag = AIR_DENSITY * model->spec.drag_area / (2 * model->mass), .wind = wind};
}

Bike bike_rolling(const BikeModel *model, Vec3 place, double bearing_rad, double lean_rad, double speed) {
    const Pose stand = {place, quat_heading(bearing_rad, 0, lean_rad)};
    Bike bike = {
        .body = {.root = {pose_apply(stand, vec3_scale(on_frame(&model->spec, 0, 0), -1)), stand.turn},
                 .velocity = vec3_scale(vec3_heading(bearing_rad, 0), speed)}};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        bike.body.rates[WHEEL_LINKS[i]] = speed / model->spec.wheels[i].radius;
        bike.tyre_forces[i].y = model->mass * GRAVITY / WHEEL_COUNT;
    }
    return bike;
}

static LinkageLoads loads_on(const Bike *bike, const BikeModel *model, const BikeInputs *inputs, Wind wind) {
    const BikeSpec *spec = &model->spec;
    const Ballistics ballistics = bike_ballistics(model, wind);
    LinkageLoads loads = {
        .field = flight_acceleration(&ballistics, vec3_sub(bike->body.velocity, wind.mean), (Vec3){0}),
        .torque = inputs->torque};
    loads.joints[BIKE_STEER] = inputs->bars;
    loads.joints[BIKE_STEER].damping += spec->steering_damper;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        loads.joints[SPRING_LINKS[i]] = (JointLoad){.effort = -model->preloads[i],
                                                    .stiffness = spec->suspension.stiffness,
                                                    .damping = spec->suspension.damping};
        loads.joints[WHEEL_LINKS[i]].friction = inputs->brakes[i];
    }
    loads.joints[BIKE_REAR_WHEEL].effort = inputs->drive;
    const JointLoad limbs = {.stiffness = RIDER.stiffness * model->mass,
                             .damping = RIDER.damping * model->mass};
    loads.joints[BIKE_RIDER_FORE] = loads.joints[BIKE_RIDER_SIDE] = limbs;
    loads.joints[BIKE_RIDER_FORE].goal = inputs->rider.x;
    loads.joints[BIKE_RIDER_SIDE].goal = inputs->rider.y;
    return loads;
}

// Of the place on the frame where a point is now.
static Vec3 frame_velocity(const LinkageState *body, Vec3 point) {
    return vec3_add(body->velocity, vec3_cross(body->spin, vec3_sub(point, body->root.at)));
}

static TyreReading read_tyre(const Bike *bike, const BikeModel *model, int wheel, Pose hub,
                             const Touch *touch) {
    const Vec3 axle = quat_rotate(hub.turn, vec3(0, 0, 1)),
               ahead = vec3_unit(vec3_cross(touch->normal, axle));
    const Vec3 velocity = frame_velocity(&bike->body, touch->point), force = bike->tyre_forces[wheel];
    const double speed = vec3_dot(velocity, ahead), load = vec3_dot(force, touch->normal);
    return (TyreReading){.down = load > 0,
                         .at = touch->point,
                         .normal = touch->normal,
                         .gap = touch->gap,
                         .ahead = ahead,
                         .speed = speed,
                         .aside = vec3_dot(velocity, vec3_cross(ahead, touch->normal)),
                         .slip =
                             bike->body.rates[WHEEL_LINKS[wheel]] * model->spec.wheels[wheel].radius - speed,
                         .load = load,
                         .traction = vec3_dot(force, ahead)};
}

static Touch tyre_touch(const Bike *bike, const BikeModel *model, int wheel, const Pose poses[],
                        const Surfaces *ground) {
    const BikeSpec *spec = &model->spec;
    const Pose hub = poses[WHEEL_LINKS[wheel]];
    Touch touch = touch_of_wheel(ground, (int)WHEEL_LINKS[wheel], hub, spec->wheels[wheel].radius);
    const TyreReading tyre = read_tyre(bike, model, wheel, hub, &touch);
    const double sliding = ramp(vec2_length(vec2(tyre.slip, tyre.aside)), GRIPPING_SLIP, SLIDING_SLIP);
    touch.friction = lerp(spec->friction, spec->sliding_friction, sliding);
    touch.creep = spec->creep * fabs(tyre.speed);
    touch.force = bike->tyre_forces[wheel];
    return touch;
}

void bike_step(Bike *bike, const BikeModel *model, const BikeInputs *inputs, const BikeWorld *world,
               double seconds) {
    const LinkageLoads loads = loads_on(bike, model, inputs, world->wind);
    LinkageStep step;
    linkage_begin(&step, &model->linkage, &bike->body, &loads, seconds);
    Touch touches[MAX_TOUCHES];
    int count = 0;
    for (; count < WHEEL_COUNT; count++)
        touches[count] = tyre_touch(bike, model, count, step.poses, &world->ground);
    for (int i = 0; i < world->bumper_count && count < MAX_TOUCHES; i++) {
        touches[count] = touch_of_bumper(&world->ground, &world->bumpers[i], step.poses);
        touches[count++].friction = BUMPER_FRICTION;
    }
    linkage_touch(&step, touches, count);
    linkage_end(&step, &bike->body);
    for (int i = 0; i < WHEEL_COUNT; i++) bike->tyre_forces[i] = touches[i].force;
}

BikeReading bike_read(const Bike *bike, const BikeModel *model, const Surfaces *ground) {
    Pose poses[MAX_LINKS];
    linkage_place(&model->linkage, &bike->body, poses);
    BikeReading reading = {.bulk = linkage_bulk(&model->linkage, &bike->body),
                           .turn = poses[BIKE_FRAME].turn,
                           .spin = bike->body.spin,
                           .steer = bike->body.joints[BIKE_STEER],
                           .steer_rate = bike->body.rates[BIKE_STEER]};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const Pose hub = poses[WHEEL_LINKS[i]];
        const Touch touch = touch_of_wheel(ground, (int)WHEEL_LINKS[i], hub, model->spec.wheels[i].radius);
        reading.tyres[i] = read_tyre(bike, model, i, hub, &touch);
    }
    const TyreReading *rear = &reading.tyres[REAR];
    const Vec3 forward = quat_rotate(reading.turn, vec3(1, 0, 0)),
               right = quat_rotate(reading.turn, vec3(0, 0, 1));
    const Vec3 upright = vec3_cross(right, rear->ahead);
    reading.ahead = vec3_unit(vec3_cross(vec3(0, 1, 0), right));
    reading.speed = vec3_length(reading.bulk.velocity);
    reading.lean = sim_asin(-right.y);
    reading.lean_rate = vec3_dot(reading.spin, reading.ahead);
    reading.pitch = sim_atan2(vec3_dot(forward, upright), vec3_dot(forward, rear->ahead));
    reading.yaw_rate =
        -vec3_dot(reading.spin, vec3_cross(right, reading.ahead)) / greater(0.3, sim_cos(reading.lean));
    reading.pitch_rate = vec3_dot(reading.spin, right) + reading.yaw_rate * right.y;
    reading.slide = sim_atan2(-rear->aside, rear->speed);
    return reading;
}

double bike_energy(const Bike *bike, const BikeModel *model) {
    const Bulk bulk = linkage_bulk(&model->linkage, &bike->body);
    double energy = bulk.kinetic_energy +
                    bulk.mass * (vec3_dot(bulk.velocity, bulk.velocity) / 2 + GRAVITY * bulk.centre.y);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const double squeeze = bike->body.joints[SPRING_LINKS[i]];
        energy += squeeze * (model->preloads[i] + model->spec.suspension.stiffness * squeeze / 2);
    }
    const double shift =
        square(bike->body.joints[BIKE_RIDER_FORE]) + square(bike->body.joints[BIKE_RIDER_SIDE]);
    return energy + RIDER.stiffness * model->mass * shift / 2 +
           linkage_stop_energy(&model->linkage, &bike->body);
}

void bike_fields(Fields *fields, const Bike *bike, const BikeModel *model) {
    linkage_fields(fields, "bike", &model->linkage, &bike->body);
    fields_vec3(fields, "rear_force", &bike->tyre_forces[REAR], TOUCH_MOST_FORCE);
    fields_vec3(fields, "front_force", &bike->tyre_forces[FRONT], TOUCH_MOST_FORCE);
}
