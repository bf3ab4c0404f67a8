#include "physics/whipple.h"

// Two bodies as one. Their iyy plays no part.
static BodySpec joined(BodySpec a, BodySpec b) {
    const double mass = a.mass + b.mass, reduced = a.mass * b.mass / mass, dx = b.x - a.x, dz = b.z - a.z;
    return (BodySpec){.x = lerp(a.x, b.x, b.mass / mass),
                      .z = lerp(a.z, b.z, b.mass / mass),
                      .mass = mass,
                      .ixx = a.ixx + b.ixx + reduced * dz * dz,
                      .izz = a.izz + b.izz + reduced * dx * dx,
                      .ixz = a.ixz + b.ixz - reduced * dx * dz};
}

static BodySpec wheel_body(const WheelSpec *wheel, double x) {
    return (BodySpec){.x = x, .z = -wheel->radius, .mass = wheel->mass, .ixx = wheel->ixx, .izz = wheel->ixx};
}

// The names are the paper's: T is the whole bike, A the front assembly, and l the steering axis.
Whipple whipple_of(const BikeSpec *spec) {
    const double w = spec->wheelbase, sine = sim_sin(spec->rake_rad), cosine = sim_cos(spec->rake_rad);
    const BodySpec a = joined(spec->fork, wheel_body(&spec->wheels[FRONT], w));
    const BodySpec t = joined(a, joined(spec->frame, wheel_body(&spec->wheels[REAR], 0)));
    const double it_xx = t.ixx + t.mass * t.z * t.z, it_zz = t.izz + t.mass * t.x * t.x;
    const double it_xz = t.ixz - t.mass * t.x * t.z;

    const double ua = (a.x - w - spec->trail) * cosine - a.z * sine;
    const double ia_ll =
        a.mass * ua * ua + a.ixx * sine * sine + 2 * a.ixz * sine * cosine + a.izz * cosine * cosine;
    const double ia_lx = -a.mass * ua * a.z + a.ixx * sine + a.ixz * cosine;
    const double ia_lz = a.mass * ua * a.x + a.ixz * sine + a.izz * cosine;

    const double mu = spec->trail / w * cosine, sa = a.mass * ua + mu * t.mass * t.x;
    const double sf = spec->wheels[FRONT].iyy / spec->wheels[FRONT].radius;
    const double st = sf + spec->wheels[REAR].iyy / spec->wheels[REAR].radius;
    const double coupling = ia_lx + mu * it_xz, gyroscopic = mu * st + sf * cosine;
    return (Whipple){
        .m = {{it_xx, coupling}, {coupling, ia_ll + 2 * mu * ia_lz + mu * mu * it_zz}},
        .c1 = {{0, gyroscopic + it_xz * cosine / w - mu * t.mass * t.z},
               {-gyroscopic, ia_lz * cosine / w + mu * (sa + it_zz * cosine / w)}},
        .k0 = {{t.mass * t.z, -sa}, {-sa, -sa * sine}},
        .k2 = {{0, (st - t.mass * t.z) * cosine / w}, {0, (sa + sf * sine) * cosine / w}},
    };
}
