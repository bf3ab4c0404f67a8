// Rigid links joined in a tree by hinges and slides, under a root that is free. The state is in minimal
// coordinates, so a joint cannot come apart. A step has three parts: linkage_begin works out the free motion,
// linkage_touch (touch.h) adds contacts, and linkage_end moves on by semi-implicit Euler.
//
// Springs, dampers, stops and dry friction in the joints are implicit, so they may be as stiff as is wanted.
#pragma once

#include "core/fields.h"

enum { MAX_LINKS = 9, ROOT_FREEDOMS = 6, MAX_FREEDOMS = ROOT_FREEDOMS + MAX_LINKS - 1 };

#define LINKAGE_FARTHEST 1e5 // from the origin, along each axis

// An inertia tensor: its diagonal, and the elements off it.
typedef struct {
    double xx, yy, zz, xy, xz, yz;
} Inertia;

typedef enum { JOINT_HINGE, JOINT_SLIDE, JOINT_AXLE } JointKind; // an axle is a hinge without stops

// With every joint at 0, each link's axes are parallel to the root's.
typedef struct {
    int parent; // an earlier link; link 0 is the root, and has no joint
    JointKind joint;
    Vec3 anchor, axis; // the joint's place and unit direction on the parent; the link's origin is there
    double low, high;  // the stops
    double mass;
    Vec3 centre;
    Inertia inertia; // about the centre
} Link;

typedef struct {
    Link links[MAX_LINKS];
    int count;
} Linkage;

typedef struct {
    Pose root;
    Vec3 velocity, spin;                        // of the root, in the world's axes
    double joints[MAX_LINKS], rates[MAX_LINKS]; // by link
} LinkageState;

// What acts across a joint, in newtons or newton metres.
typedef struct {
    double effort;
    double stiffness, goal;
    double damping;
    double friction;
} JointLoad;

typedef struct {
    Vec3 field;  // an acceleration that every link feels: gravity, and drag on the whole
    Vec3 torque; // on the root
    JointLoad joints[MAX_LINKS];
} LinkageLoads;

// A motion or a force about the root's origin, in the world's axes.
typedef struct {
    Vec3 angular, linear;
} Screw;

// One step under way. With the mass matrix factored as L L', the step changes the speeds by inv(L') kick.
typedef struct {
    const Linkage *linkage;
    double seconds;
    int freedoms;
    Pose poses[MAX_LINKS];
    Screw axes[MAX_LINKS]; // what a unit rate of each joint does
    double speeds[MAX_FREEDOMS], kick[MAX_FREEDOMS];
    double factor[MAX_FREEDOMS][MAX_FREEDOMS]; // L, with reciprocals on its diagonal
} LinkageStep;

// The linkage taken as a whole. The last three are about its centre of mass.
typedef struct {
    double mass;
    Vec3 centre, velocity;
    Inertia inertia;
    Vec3 angular_momentum;
    double kinetic_energy;
} Bulk;

void linkage_place(const Linkage *linkage, const LinkageState *state, Pose poses[]);
Bulk linkage_bulk(const Linkage *linkage, const LinkageState *state);

// What is stored in joints that are pressed past their stops.
double linkage_stop_energy(const Linkage *linkage, const LinkageState *state);

void linkage_begin(LinkageStep *step, const Linkage *linkage, const LinkageState *state,
                   const LinkageLoads *loads, double seconds);

// Fills `kick` with what a unit impulse along `direction`, at a point of a link, adds to the step's kick.
// Returns the speed that the point would have that way if the step ended now.
double linkage_probe(const LinkageStep *step, int link, Vec3 point, Vec3 direction, double kick[]);

// The state that results is always within the ranges of linkage_fields.
void linkage_end(const LinkageStep *step, LinkageState *state);

LinkageState linkage_lerp(const Linkage *linkage, const LinkageState *from, const LinkageState *to,
                          double share);
void linkage_fields(Fields *fields, const char *name, const Linkage *linkage, const LinkageState *state);

static inline Vec3 inertia_apply(const Inertia *i, Vec3 a) {
    return vec3(i->xx * a.x + i->xy * a.y + i->xz * a.z, i->xy * a.x + i->yy * a.y + i->yz * a.z,
                i->xz * a.x + i->yz * a.y + i->zz * a.z);
}

static inline double freedoms_dot(const double a[], const double b[], int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}
