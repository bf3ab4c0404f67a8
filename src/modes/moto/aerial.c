#include "modes/moto/aerial.h"

static const struct {
    double response, most_acceleration; // per second; rad/s^2
    double dive_share;                  // of the flip rate, when pushing forward
    double easing, easing_rate;         // towards level: per second, and the most in rad/s
    double path_share, steepest_rad, nose_up_rad, bank_rad;
} AIR = {.response = 14,
         .most_acceleration = 34,
         .dive_share = 0.3,
         .easing = 5.5,
         .easing_rate = 3.6,
         .path_share = 0.6,
         .steepest_rad = 15 * DEGREE,
         .nose_up_rad = 3 * DEGREE,
         .bank_rad = 9 * DEGREE};

double aerial_get_turn_seconds(Stunt stunt) {
    switch (stunt) {
    case STUNT_BARREL_ROLL: return TAU / AERIAL_RATES.x;
    case STUNT_SPIN: return TAU / AERIAL_RATES.y;
    case STUNT_BACKFLIP: return TAU / AERIAL_RATES.z;
    default: return 0;
    }
}

// Level is along the path, with the nose following part of its rise and fall. The way there is the shorter
// one, so a turn that is over half done is finished.
static Vec3 easing_spin(const BikeReading *bike, double lean) {
    const Vec3 path = bike->bulk.velocity, heading = vec3_length(vec3_flat(path)) > 2 ? path : bike->ahead;
    const double pitch = clamp(AIR.path_share * vec3_elevation(path), -AIR.steepest_rad, AIR.steepest_rad);
    const Quat level = quat_heading(vec3_bearing(heading), pitch + AIR.nose_up_rad, lean * AIR.bank_rad);
    const Quat error = quat_times(level, quat_inverse(bike->turn));
    return vec3_limited(vec3_scale(error.v, copysign(2 * AIR.easing, error.w)), AIR.easing_rate);
}

// Euler's equation, with the whole angular momentum in its second term: that cancels the wheels' precession.
Vec3 aerial_torque(const BikeReading *bike, const Wishes *wishes) {
    const Vec3 asked = {wishes->roll, -wishes->spin, wishes->pull * (wishes->pull < 0 ? AIR.dive_share : 1)};
    const double released = ramp(vec3_length(asked), 0.2, 0);
    const Vec3 wanted =
        vec3_moved(quat_rotate(bike->turn, vec3_times(vec3_limited(asked, 1.2), AERIAL_RATES)),
                   easing_spin(bike, wishes->lean), released);
    const Vec3 acceleration =
        vec3_limited(vec3_scale(vec3_sub(wanted, bike->spin), AIR.response), AIR.most_acceleration);
    return vec3_add(inertia_apply(&bike->bulk.inertia, acceleration),
                    vec3_cross(bike->spin, bike->bulk.angular_momentum));
}
