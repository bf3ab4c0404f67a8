// The mass matrix comes from composite rigid bodies and the gyroscopic and centrifugal terms from recursive
// Newton-Euler, both in Featherstone's spatial notation. Everything is taken in the world's axes about a
// point that coasts along with the root's origin, so nothing need be transformed from link to link.
#include "physics/linkage.h"

// No sound motion comes near these. They keep a wild one finite.
static const struct {
    double place, speed, spin, joint, rate;
} MOST = {.place = LINKAGE_FARTHEST, .speed = 200, .spin = 60, .joint = 4, .rate = 500};

static const struct {
    double stiffness, damping;
} STOPS[] = {[JOINT_HINGE] = {4e3, 60}, [JOINT_SLIDE] = {4e5, 1.2e4}};

// Dry friction is a damper that gives the same force, and holds fast under this rate.
static const double CREEP_RATE = 0.02;

// Mass, with its first and second moments about the root's origin.
typedef struct {
    double mass;
    Vec3 moment;
    Inertia inertia;
} Heft;

static inline Screw screw_moved(Screw a, Screw along, double s) {
    return (Screw){vec3_moved(a.angular, along.angular, s), vec3_moved(a.linear, along.linear, s)};
}

static inline double screw_dot(Screw a, Screw b) {
    return vec3_dot(a.angular, b.angular) + vec3_dot(a.linear, b.linear);
}

// The rates at which a motion and a force change when they are carried along by `motion`.
static inline Screw motion_carried(Screw motion, Screw a) {
    return (Screw){vec3_cross(motion.angular, a.angular),
                   vec3_add(vec3_cross(motion.angular, a.linear), vec3_cross(motion.linear, a.angular))};
}

static inline Screw force_carried(Screw motion, Screw a) {
    return (Screw){vec3_add(vec3_cross(motion.angular, a.angular), vec3_cross(motion.linear, a.linear)),
                   vec3_cross(motion.angular, a.linear)};
}

static inline Screw heft_apply(const Heft *heft, Screw motion) {
    return (Screw){
        vec3_add(inertia_apply(&heft->inertia, motion.angular), vec3_cross(heft->moment, motion.linear)),
        vec3_moved(vec3_cross(motion.angular, heft->moment), motion.linear, heft->mass)};
}

static inline Inertia inertia_add(Inertia a, Inertia b) {
    return (Inertia){a.xx + b.xx, a.yy + b.yy, a.zz + b.zz, a.xy + b.xy, a.xz + b.xz, a.yz + b.yz};
}

static inline Inertia inertia_of_point(double mass, Vec3 at) {
    const Vec3 m = vec3_scale(at, mass), d = vec3_times(m, at);
    return (Inertia){d.y + d.z, d.x + d.z, d.x + d.y, -m.x * at.y, -m.x * at.z, -m.y * at.z};
}

// R I R', where x, y and z are the rows of R.
static inline Inertia inertia_turned(const Inertia *inertia, Quat q) {
    const Vec3 v = q.v, t = vec3_scale(v, 2), w = vec3_scale(t, q.w);
    const Vec3 x = {1 - t.y * v.y - t.z * v.z, t.x * v.y - w.z, t.x * v.z + w.y};
    const Vec3 y = {t.x * v.y + w.z, 1 - t.x * v.x - t.z * v.z, t.y * v.z - w.x};
    const Vec3 z = {t.x * v.z - w.y, t.y * v.z + w.x, 1 - t.x * v.x - t.y * v.y};
    const Vec3 ix = inertia_apply(inertia, x), iy = inertia_apply(inertia, y), iz = inertia_apply(inertia, z);
    return (Inertia){vec3_dot(x, ix), vec3_dot(y, iy), vec3_dot(z, iz),
                     vec3_dot(y, ix), vec3_dot(z, ix), vec3_dot(z, iy)};
}

static inline void heft_add(Heft *sum, const Heft *part) {
    *sum = (Heft){sum->mass + part->mass, vec3_add(sum->moment, part->moment),
                  inertia_add(sum->inertia, part->inertia)};
}

static inline Heft link_heft(const Link *link, Pose pose, Vec3 origin) {
    if (link->mass == 0) return (Heft){0};
    const Vec3 centre = vec3_sub(pose_apply(pose, link->centre), origin);
    return (Heft){
        link->mass, vec3_scale(centre, link->mass),
        inertia_add(inertia_turned(&link->inertia, pose.turn), inertia_of_point(link->mass, centre))};
}

static inline Screw link_axis(const Link *link, Pose pose, Vec3 origin) {
    const Vec3 axis = quat_rotate(pose.turn, link->axis);
    return link->joint == JOINT_SLIDE ? (Screw){.linear = axis}
                                      : (Screw){axis, vec3_cross(vec3_sub(pose.at, origin), axis)};
}

void linkage_place(const Linkage *linkage, const LinkageState *state, Pose poses[]) {
    poses[0] = (Pose){state->root.at, quat_unit(state->root.turn)};
    for (int i = 1; i < linkage->count; i++) {
        const Link *link = &linkage->links[i];
        const Pose parent = poses[link->parent];
        if (link->joint == JOINT_SLIDE)
            poses[i] = (Pose){pose_apply(parent, vec3_moved(link->anchor, link->axis, state->joints[i])),
                              parent.turn};
        else
            poses[i] = pose_times(parent, (Pose){link->anchor, quat_about(link->axis, state->joints[i])});
    }
}

Bulk linkage_bulk(const Linkage *linkage, const LinkageState *state) {
    Pose poses[MAX_LINKS];
    linkage_place(linkage, state, poses);
    Screw motions[MAX_LINKS] = {{.angular = state->spin}}, momentum = {0};
    Heft whole = {0};
    double energy = 0;
    for (int i = 0; i < linkage->count; i++) {
        const Link *link = &linkage->links[i];
        if (i)
            motions[i] = screw_moved(motions[link->parent], link_axis(link, poses[i], state->root.at),
                                     state->rates[i]);
        const Heft heft = link_heft(link, poses[i], state->root.at);
        const Screw share = heft_apply(&heft, motions[i]);
        heft_add(&whole, &heft);
        momentum = screw_moved(momentum, share, 1);
        energy += screw_dot(share, motions[i]) / 2;
    }
    const Vec3 centre = vec3_scale(whole.moment, 1 / whole.mass);
    const Vec3 drift = vec3_scale(momentum.linear, 1 / whole.mass);
    return (Bulk){whole.mass,
                  vec3_add(state->root.at, centre),
                  vec3_add(state->velocity, drift),
                  inertia_add(whole.inertia, inertia_of_point(-whole.mass, centre)),
                  vec3_sub(momentum.angular, vec3_cross(centre, momentum.linear)),
                  energy - vec3_dot(drift, momentum.linear) / 2};
}

double linkage_stop_energy(const Linkage *linkage, const LinkageState *state) {
    double energy = 0;
    for (int i = 1; i < linkage->count; i++) {
        const Link *link = &linkage->links[i];
        const double past = state->joints[i] - clamp(state->joints[i], link->low, link->high);
        if (link->joint != JOINT_AXLE) energy += STOPS[link->joint].stiffness * past * past / 2;
    }
    return energy;
}

static inline int freedom_of(int link) { return ROOT_FREEDOMS + link - 1; }

// A force on a link, as each freedom between it and the ground feels it. Others are left alone.
static inline void project(const LinkageStep *step, int link, Screw force, double felt[]) {
    felt[0] = force.linear.x, felt[1] = force.linear.y, felt[2] = force.linear.z;
    felt[3] = force.angular.x, felt[4] = force.angular.y, felt[5] = force.angular.z;
    for (; link > 0; link = step->linkage->links[link].parent)
        felt[freedom_of(link)] = screw_dot(step->axes[link], force);
}

// For each link with all that hangs on it: its heft, and the force that keeps every speed as it is.
static void gather(LinkageStep *step, const LinkageState *state, Vec3 field, Heft hefts[], Screw needs[]) {
    const Linkage *linkage = step->linkage;
    Screw motions[MAX_LINKS], changes[MAX_LINKS];
    motions[0] = (Screw){.angular = state->spin};
    changes[0] = (Screw){.linear = vec3_scale(field, -1)};
    for (int i = 0; i < linkage->count; i++) {
        const Link *link = &linkage->links[i];
        if (i) {
            const Screw axis = step->axes[i] = link_axis(link, step->poses[i], state->root.at);
            motions[i] = screw_moved(motions[link->parent], axis, state->rates[i]);
            changes[i] =
                screw_moved(changes[link->parent], motion_carried(motions[i], axis), state->rates[i]);
        }
        hefts[i] = link_heft(link, step->poses[i], state->root.at);
        needs[i] = link->mass == 0
                       ? (Screw){0}
                       : screw_moved(heft_apply(&hefts[i], changes[i]),
                                     force_carried(motions[i], heft_apply(&hefts[i], motions[i])), 1);
    }
    for (int i = linkage->count - 1; i > 0; i--) {
        const int parent = linkage->links[i].parent;
        heft_add(&hefts[parent], &hefts[i]);
        needs[parent] = screw_moved(needs[parent], needs[i], 1);
    }
}

// Only the lower triangle matters.
static void fill_mass_matrix(LinkageStep *step, const Heft hefts[]) {
    static const Vec3 UNITS[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 3; i++) {
        step->factor[i][i] = hefts[0].mass;
        project(step, 0, heft_apply(&hefts[0], (Screw){.angular = UNITS[i]}), step->factor[3 + i]);
    }
    for (int i = 1; i < step->linkage->count; i++)
        project(step, i, heft_apply(&hefts[i], step->axes[i]), step->factor[freedom_of(i)]);
}

// A spring k and damper c act at the end of a step h, which adds h c + h^2 k to the joint's own inertia.
// Returns the force that they would give if the rate did not change.
static double load_joint(LinkageStep *step, int index, const LinkageState *state, const JointLoad *load) {
    const Link *link = &step->linkage->links[index];
    const double h = step->seconds, rate = state->rates[index], next = state->joints[index] + h * rate;
    double stiffness = load->stiffness, force = load->effort + stiffness * (load->goal - next);
    double damping = load->damping + load->friction / greater(fabs(rate), CREEP_RATE);
    if (link->joint != JOINT_AXLE && (next < link->low || next > link->high)) {
        stiffness += STOPS[link->joint].stiffness;
        damping += STOPS[link->joint].damping;
        force += STOPS[link->joint].stiffness * (clamp(next, link->low, link->high) - next);
    }
    step->factor[freedom_of(index)][freedom_of(index)] += h * (damping + h * stiffness);
    return force - damping * rate;
}

// Cholesky's, in place, a column at a time.
static void factorise(LinkageStep *step) {
    for (int column = 0; column < step->freedoms; column++) {
        double *pivot = step->factor[column];
        pivot[column] = 1 / sqrt(greater(pivot[column] - freedoms_dot(pivot, pivot, column), 1e-9));
        for (int i = column + 1; i < step->freedoms; i++) {
            double *row = step->factor[i];
            row[column] = (row[column] - freedoms_dot(row, pivot, column)) * pivot[column];
        }
    }
}

static inline void impulse_to_kick(const LinkageStep *step, double values[]) {
    for (int i = 0; i < step->freedoms; i++)
        values[i] = (values[i] - freedoms_dot(step->factor[i], values, i)) * step->factor[i][i];
}

void linkage_begin(LinkageStep *step, const Linkage *linkage, const LinkageState *state,
                   const LinkageLoads *loads, double seconds) {
    *step = (LinkageStep){.linkage = linkage, .seconds = seconds, .freedoms = freedom_of(linkage->count)};
    linkage_place(linkage, state, step->poses);
    Heft hefts[MAX_LINKS] = {0};
    Screw needs[MAX_LINKS] = {0};
    gather(step, state, loads->field, hefts, needs);
    fill_mass_matrix(step, hefts);
    project(step, 0, (Screw){state->spin, state->velocity}, step->speeds);
    project(step, 0, screw_moved((Screw){.angular = loads->torque}, needs[0], -1), step->kick);
    for (int i = 1; i < linkage->count; i++) {
        step->speeds[freedom_of(i)] = state->rates[i];
        step->kick[freedom_of(i)] =
            load_joint(step, i, state, &loads->joints[i]) - screw_dot(step->axes[i], needs[i]);
    }
    for (int i = 0; i < step->freedoms; i++) step->kick[i] *= seconds;
    factorise(step);
    impulse_to_kick(step, step->kick);
}

double linkage_probe(const LinkageStep *step, int link, Vec3 point, Vec3 direction, double kick[]) {
    for (int i = 0; i < MAX_FREEDOMS; i++) kick[i] = 0;
    project(step, link, (Screw){vec3_cross(vec3_sub(point, step->poses[0].at), direction), direction}, kick);
    const double speed = freedoms_dot(kick, step->speeds, step->freedoms);
    impulse_to_kick(step, kick);
    return speed + freedoms_dot(kick, step->kick, step->freedoms);
}

static Vec3 boxed(Vec3 a, double most) {
    return vec3(clamp(a.x, -most, most), clamp(a.y, -most, most), clamp(a.z, -most, most));
}

void linkage_end(const LinkageStep *step, LinkageState *state) {
    double change[MAX_FREEDOMS];
    for (int i = 0; i < MAX_FREEDOMS; i++) change[i] = step->kick[i];
    for (int i = step->freedoms - 1; i >= 0; i--) {
        change[i] *= step->factor[i][i];
        for (int j = 0; j < i; j++) change[j] -= step->factor[i][j] * change[i];
    }
    const double h = step->seconds;
    state->velocity = boxed(vec3_add(state->velocity, vec3(change[0], change[1], change[2])), MOST.speed);
    state->spin = boxed(vec3_add(state->spin, vec3(change[3], change[4], change[5])), MOST.spin);
    state->root.at = boxed(vec3_moved(state->root.at, state->velocity, h), MOST.place);
    state->root.turn = quat_unit(quat_times((Quat){vec3_scale(state->spin, h / 2), 1}, step->poses[0].turn));
    for (int i = 1; i < step->linkage->count; i++) {
        state->rates[i] = clamp(state->rates[i] + change[freedom_of(i)], -MOST.rate, MOST.rate);
        const double next = state->joints[i] + h * state->rates[i];
        const bool turns = step->linkage->links[i].joint == JOINT_AXLE;
        state->joints[i] = turns ? wrap_angle(next) : clamp(next, -MOST.joint, MOST.joint);
    }
}

LinkageState linkage_lerp(const Linkage *linkage, const LinkageState *from, const LinkageState *to,
                          double share) {
    LinkageState state = {.root = pose_lerp(from->root, to->root, share),
                          .velocity = vec3_lerp(from->velocity, to->velocity, share),
                          .spin = vec3_lerp(from->spin, to->spin, share)};
    for (int i = 1; i < linkage->count; i++) {
        state.joints[i] = from->joints[i] + share * wrap_angle(to->joints[i] - from->joints[i]);
        state.rates[i] = lerp(from->rates[i], to->rates[i], share);
    }
    return state;
}

void linkage_fields(Fields *fields, const char *name, const Linkage *linkage, const LinkageState *state) {
    fields_enter(fields, name, -1);
    fields_vec3(fields, "at", &state->root.at, MOST.place);
    fields_quat(fields, "turn", &state->root.turn);
    fields_vec3(fields, "velocity", &state->velocity, MOST.speed);
    fields_vec3(fields, "spin", &state->spin, MOST.spin);
    for (int i = 1; i < linkage->count; i++) {
        fields_enter(fields, "joints", i);
        fields_real(fields, "at", &state->joints[i], -MOST.joint, MOST.joint);
        fields_real(fields, "rate", &state->rates[i], -MOST.rate, MOST.rate);
        fields_leave(fields);
    }
    fields_leave(fields);
}
