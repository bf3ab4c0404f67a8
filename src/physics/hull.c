#include "physics/hull.h"

static const struct {
    double rudder_rate;               // of full travel from amidships, per second
    double rudder_drag;               // the share of speed lost at full rudder
    double wash_speed;                // that the screw adds to the flow over the rudder, at full throttle
    double sway_seconds, yaw_seconds; // lags
    double leeway;                    // sideways drift, as a share of the wind on the beam
    double bounce, longest_push;      // restitution; metres of overlap undone in one step
    double fastest_turn;
} WATER = {.rudder_rate = 2.5,
           .rudder_drag = 0.12,
           .wash_speed = 2.5,
           .sway_seconds = 0.45,
           .yaw_seconds = 0.45,
           .leeway = 0.03,
           .bounce = 0.25,
           .longest_push = 0.5,
           .fastest_turn = 2};

static const struct {
    double per_radian, damping_seconds;
} STEERING = {.per_radian = 3.5, .damping_seconds = 0.55};

// An exponential approach over `lags` time constants, by a rational form that cannot overshoot.
static double relax(double value, double goal, double lags) {
    return goal + (value - goal) / (1 + lags * (1 + lags / 2));
}

Hull hull_step(const HullForm *form, Hull hull, Helm helm, Vec3 wind, double step) {
    if (form->top_speed == 0) return hull;
    const Vec3 forward = hull_forward(&hull), starboard = hull_starboard(forward);
    hull.rudder = approach(hull.rudder, helm.rudder, WATER.rudder_rate * step);
    const double driven = helm.throttle * (helm.throttle > 0 ? form->top_speed : form->astern_speed) *
                          (1 - WATER.rudder_drag * square(hull.rudder));
    const double surge = relax(vec3_dot(hull.velocity, forward), driven, step / form->surge_seconds);
    const double sway = relax(vec3_dot(hull.velocity, starboard), WATER.leeway * vec3_dot(wind, starboard),
                              step / WATER.sway_seconds);
    const double flow = surge + WATER.wash_speed * helm.throttle;
    hull.turn_rate =
        relax(hull.turn_rate, hull.rudder * flow / form->turning_radius, step / WATER.yaw_seconds);
    hull.velocity = vec3_moved(vec3_scale(forward, surge), starboard, sway);
    hull.position = vec3_moved(hull.position, hull.velocity, step);
    hull.heading = wrap_angle(hull.heading + hull.turn_rate * step);
    return hull;
}

Helm hull_steer(const Hull *hull, double throttle, double heading) {
    const double error = wrap_angle(heading - hull->heading) - STEERING.damping_seconds * hull->turn_rate;
    return (Helm){throttle, clamp(STEERING.per_radian * (throttle < 0 ? -error : error), -1, 1)};
}

double hull_reversing_seconds(const HullForm *form) {
    return form->astern_speed > 0 ? form->surge_seconds * sim_log(1 + form->top_speed / form->astern_speed)
                                  : 0;
}

static double half_keel(const HullForm *form) { return (form->length - form->beam) / 2; }

static Vec3 nearest_on_keel(const HullForm *form, const Hull *hull, Vec3 place) {
    const Vec3 forward = hull_forward(hull);
    const double along = vec3_dot(vec3_sub(place, hull->position), forward);
    return vec3_moved(hull->position, forward, clamp(along, -half_keel(form), half_keel(form)));
}

double hull_distance(const HullForm *form, const Hull *hull, Vec3 place) {
    return vec3_length(vec3_flat(vec3_sub(place, nearest_on_keel(form, hull, place)))) - form->beam / 2;
}

// One hull's part in a contact that pushes it along `normal`. It turns like a uniform rod.
typedef struct {
    Hull *hull;
    Vec3 normal;
    double lever, per_mass, per_inertia;
} Party;

static Party party_of(const HullForm *form, Hull *hull, Vec3 at, Vec3 normal) {
    const double lever = vec3_dot(hull_starboard(vec3_sub(at, hull->position)), normal);
    return (Party){hull, normal, lever, 1 / form->tonnes, 12 / (form->tonnes * square(form->length))};
}

static double parting_speed(const Party *party) {
    return vec3_dot(party->hull->velocity, party->normal) + party->hull->turn_rate * party->lever;
}

// Returns the closing speed.
static double resolve(const Party parties[], int count, double overlap) {
    double closing = 0, per_mass = 0, per_impulse = 0;
    for (const Party *party = parties; party < parties + count; party++) {
        closing -= parting_speed(party);
        per_mass += party->per_mass;
        per_impulse += party->per_mass + square(party->lever) * party->per_inertia;
    }
    if (per_mass == 0) return 0;
    closing = greater(closing, 0);
    const double impulse = (1 + WATER.bounce) * closing / per_impulse;
    const double push = lesser(overlap, WATER.longest_push) / per_mass;
    for (const Party *party = parties; party < parties + count; party++) {
        Hull *hull = party->hull;
        hull->position = vec3_moved(hull->position, party->normal, push * party->per_mass);
        hull->velocity = vec3_moved(hull->velocity, party->normal, impulse * party->per_mass);
        hull->turn_rate = clamp(hull->turn_rate + impulse * party->lever * party->per_inertia,
                                -WATER.fastest_turn, WATER.fastest_turn);
    }
    return closing;
}

Bump hull_meet_shore(const HullForm *form, Hull *hull, const Shore *shore) {
    Bump hardest = {0};
    if (shore_room(shore, hull->position) > form->length) return hardest;
    for (int end = -1; end <= 1; end++) {
        const Vec3 keel = vec3_moved(hull->position, hull_forward(hull), end * half_keel(form));
        const double overlap = form->beam / 2 - shore_room(shore, keel);
        if (overlap <= 0) continue;
        const Party party = party_of(form, hull, keel, shore_seaward(shore, keel));
        const double speed = resolve(&party, 1, overlap);
        if (speed > hardest.speed) hardest = (Bump){vec3_moved(keel, party.normal, -form->beam / 2), speed};
    }
    return hardest;
}

// Projecting from keel to keel and back settles on their nearest points.
Bump hull_meet_hull(const HullForm *form, Hull *hull, const HullForm *other_form, Hull *other) {
    const Vec3 between = vec3_sub(hull->position, other->position);
    if (vec3_dot(between, between) > square((form->length + other_form->length) / 2)) return (Bump){0};
    Vec3 own = hull->position, theirs = other->position;
    for (int i = 0; i < 4; i++) {
        theirs = nearest_on_keel(other_form, other, own);
        own = nearest_on_keel(form, hull, theirs);
    }
    const Vec3 apart = vec3_flat(vec3_sub(own, theirs));
    const double overlap = (form->beam + other_form->beam) / 2 - vec3_length(apart);
    if (overlap <= 0) return (Bump){0};
    const Vec3 normal = vec3_length(apart) > 0 ? vec3_unit(apart) : hull_starboard(hull_forward(hull));
    const Vec3 at = vec3_lerp(own, theirs, 0.5);
    const Party parties[] = {party_of(form, hull, at, normal),
                             party_of(other_form, other, at, vec3_scale(normal, -1))};
    return (Bump){at, resolve(parties, COUNT(parties), overlap)};
}

void hull_fields(Fields *fields, const Hull *hull) {
    fields_enter(fields, "hull", -1);
    fields_vec3(fields, "position", &hull->position, 1e4);
    fields_vec3(fields, "velocity", &hull->velocity, 60);
    fields_real(fields, "heading", &hull->heading, -TAU, TAU);
    fields_real(fields, "turn_rate", &hull->turn_rate, -WATER.fastest_turn, WATER.fastest_turn);
    fields_real(fields, "rudder", &hull->rudder, -1, 1);
    fields_leave(fields);
}
