#include "modes/artillery/turret.h"

#include "modes/artillery/shell.h"

static const struct {
    double acceleration, gain; // rad/s^2; rad/s for each radian still to go
    double elevation_rate;
    double fine_laying; // the guns take up this much error as they fire
    int ticks_per_laying, ticks_between_singles;
} GEAR = {.acceleration = 450 * DEGREE,
          .gain = 10,
          .elevation_rate = 60 * DEGREE,
          .fine_laying = 1.5 * DEGREE,
          .ticks_per_laying = 12,
          .ticks_between_singles = 42};

// Deviations at a spread of 1: across and above the line in radians, and of the speed as a share.
static const struct {
    double across, above, speed;
} SPREAD = {.across = 0.009, .above = 0.0025, .speed = 0.006};

static const Mount *mount_of(const Vessel *vessel, int turret) {
    return &vessel_design(vessel)->mounts[turret];
}

Vec3 turret_position(const Vessel *vessel, int turret) {
    return pose_apply(pose_at(vessel->hull.position, vessel->hull.heading), mount_of(vessel, turret)->at);
}

double turret_bearing(const Vessel *vessel, int turret) {
    return wrap_angle(vessel->hull.heading + mount_of(vessel, turret)->facing_rad +
                      vessel->turrets[turret].train);
}

double turret_error(const Vessel *vessel, int turret) {
    const Turret *guns = &vessel->turrets[turret];
    return greater(fabs(wrap_angle(guns->wanted_bearing - turret_bearing(vessel, turret))),
                   fabs(guns->wanted_elevation - guns->elevation));
}

bool turret_is_aligned(const Vessel *vessel, int turret) {
    return turret_error(vessel, turret) <= GEAR.fine_laying;
}

static double wanted_train(const Vessel *vessel, int turret) {
    return wrap_angle(vessel->turrets[turret].wanted_bearing - vessel->hull.heading -
                      mount_of(vessel, turret)->facing_rad);
}

bool turret_can_bear(const Vessel *vessel, int turret) {
    return fabs(wanted_train(vessel, turret)) <= mount_of(vessel, turret)->half_arc_rad;
}

FireOrder turret_order(const Battle *battle, const Bay *bay, const Vessel *vessel, int turret) {
    const Orders *orders = &vessel->orders;
    const Vec3 from = turret_position(vessel, turret);
    const Vec3 swing = hull_starboard(vec3_sub(from, vessel->hull.position));
    return (FireOrder){.from = from,
                       .carried = vec3_moved(vessel->hull.velocity, swing, vessel->hull.turn_rate),
                       .target = orders->aim,
                       .power = orders->power,
                       .arc = orders->buttons & BUTTON_HIGH_ARC ? ARC_HIGH : ARC_LOW,
                       .wind = orders->buttons & BUTTON_CORRECT_WIND
                                   ? battle_wind_reading(battle, bay, from, orders->aim)
                                   : (Wind){.gusts = 0}};
}

Vec3 turret_scatter(Vec3 velocity, Vec2 deviations) {
    const Vec3 across = vec3_unit(hull_starboard(velocity));
    const Vec3 charged = vec3_scale(velocity, 1 + SPREAD.speed * deviations.y);
    const Vec3 thrown = vec3_moved(charged, vec3_cross(across, velocity), SPREAD.above * deviations.y);
    return vec3_moved(thrown, across, SPREAD.across * deviations.x * vec3_length(velocity));
}

// Returns the launch, with the gun's own motion left out.
static Vec3 lay(const Bay *bay, const FireOrder *order, Turret *guns) {
    const Laying laying = fire_control_lay(bay, order);
    guns->wanted_bearing = vec3_bearing(laying.velocity);
    guns->wanted_elevation = vec3_elevation(laying.velocity);
    guns->flight_seconds = laying.seconds;
    guns->reach = laying.reach;
    return laying.velocity;
}

// A turret with a blind arc goes the long way round it. All of them train against the hull's own turning.
static void swing(Vessel *vessel, int turret) {
    Turret *guns = &vessel->turrets[turret];
    const double stop = mount_of(vessel, turret)->half_arc_rad;
    const bool all_round = stop >= PI;
    const double to_go = clamp(wanted_train(vessel, turret), -stop, stop) - guns->train;
    const double rate = GEAR.gain * (all_round ? wrap_angle(to_go) : to_go) - vessel->hull.turn_rate;
    guns->train_rate = approach(guns->train_rate, clamp(rate, -TURRET_TRAIN_RATE, TURRET_TRAIN_RATE),
                                GEAR.acceleration * TICK_SECONDS);
    const double train = guns->train + guns->train_rate * TICK_SECONDS;
    guns->train = all_round ? wrap_angle(train) : clamp(train, -stop, stop);
    guns->elevation = approach(guns->elevation, guns->wanted_elevation, GEAR.elevation_rate * TICK_SECONDS);
}

static bool is_told_to_fire(const Vessel *vessel) {
    return vessel->orders.buttons & BUTTON_SALVO ||
           (vessel->orders.buttons & BUTTON_SINGLE && vessel->ticks_since_shot >= GEAR.ticks_between_singles);
}

static bool is_ready(const Battle *battle, const Vessel *vessel, int turret) {
    return vessel->turrets[turret].reload_seconds == 0 && vessel->energy >= vessel->orders.power &&
           battle->shell_count < battle->shell_room && !battle->decided && turret_is_aligned(vessel, turret);
}

static void fire(Battle *battle, int owner, int turret, const FireOrder *order, Vec3 velocity,
                 Events *events) {
    Vessel *vessel = &battle->vessels[owner];
    Turret *guns = &vessel->turrets[turret];
    const double across = random_normal(&battle->random);
    const double along = random_normal(&battle->random);
    const Vec3 launch = turret_scatter(velocity, vec2_scale(vec2(across, along), battle->spread));
    Shell *shell = &battle->shells[battle->shell_count++];
    *shell = shell_of(order, launch, owner);
    shell->serial = battle->next_serial;
    battle->next_serial = (battle->next_serial + 1) % MOST_COUNT;
    guns->reload_seconds = guns->reload_total_seconds = ordnance_of(order->power).reload_seconds;
    vessel->energy -= order->power;
    vessel->shots = counted(vessel->shots);
    vessel->ticks_since_shot = 0;
    events_add(events, (Event){EVENT_FIRE, owner, order->from, order->power, turret});
}

static void reload(Vessel *vessel, int owner, int turret, Events *events) {
    Turret *guns = &vessel->turrets[turret];
    if (guns->reload_seconds == 0) return;
    guns->reload_seconds = greater(0, guns->reload_seconds - TICK_SECONDS);
    if (guns->reload_seconds == 0)
        events_add(
            events,
            (Event){.kind = EVENT_LOADED, .seat = owner, .at = vessel->hull.position, .value = turret});
}

// Turrets take turns with fire control, but a shot always has a fresh answer.
void turrets_tick(Battle *battle, const Bay *bay, int owner, Events *events) {
    Vessel *vessel = &battle->vessels[owner];
    vessel->ticks_since_shot = counted(vessel->ticks_since_shot);
    for (int turret = 0; turret < vessel_design(vessel)->turret_count; turret++) {
        reload(vessel, owner, turret, events);
        swing(vessel, turret);
        const bool firing = is_told_to_fire(vessel) && is_ready(battle, vessel, turret);
        const bool due = (battle->ticks + owner * MAX_TURRETS + turret) % GEAR.ticks_per_laying == 0;
        if (!firing && !due && vessel->fate_ticks > 1) continue;
        const FireOrder order = turret_order(battle, bay, vessel, turret);
        const Vec3 velocity = lay(bay, &order, &vessel->turrets[turret]);
        if (firing && turret_is_aligned(vessel, turret))
            fire(battle, owner, turret, &order, velocity, events);
    }
}
