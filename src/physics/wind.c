#include "physics/wind.h"

#include "core/random.h"

// Turbulence near the ground, after the Dryden model: deviations as shares of the mean, and eddy size.
static const Vec3 GUST_DEVIATION = {0.2, 0.1, 0.2};
static const double GUST_LENGTH = 23;
static const double SHEAR_LOWEST_HEIGHT = 0.25;
enum { READING_FLAGS = 5 };

// Taylor's frozen turbulence: a fixed pattern that drifts with the mean wind. Noise on a lattice of spacing
// s stays correlated over about 0.7 s, hence the stretch. The two octaves' weights square to a sum of 1.
static Vec3 gust_at(const Wind *wind, Vec3 place, double seconds) {
    const Vec3 cell = vec3_scale(vec3_moved(place, wind->mean, -seconds), 0.6 / GUST_LENGTH);
    const Vec3 swell = noise_at(wind->seed, cell.x, cell.z);
    const Vec3 flutter = noise_at(~wind->seed, 3.1 * cell.x + 0.37, 3.1 * cell.z + 0.61);
    const Vec3 unit = vec3_moved(vec3_scale(swell, 12.0 / 13), flutter, 5.0 / 13);
    return vec3_scale(vec3_times(unit, GUST_DEVIATION), wind->gusts * vec3_length(wind->mean));
}

Vec3 wind_at(const Wind *wind, Vec3 place, double seconds) {
    const Vec3 air = wind->gusts > 0 ? vec3_add(wind->mean, gust_at(wind, place, seconds)) : wind->mean;
    if (!wind->shear) return air;
    const double height = greater(place.y - wind->ground, SHEAR_LOWEST_HEIGHT);
    return vec3_scale(air, sim_pow(height / WIND_REFERENCE_HEIGHT, 1.0 / 7));
}

Wind wind_reading(const Wind *wind, Vec3 from, Vec3 to, double seconds) {
    Wind reading = {.mean = wind->mean, .shear = wind->shear, .ground = wind->ground};
    if (wind->gusts == 0) return reading;
    for (int i = 0; i < READING_FLAGS; i++) {
        const Vec3 flag = vec3_lerp(from, to, (i + 0.5) / READING_FLAGS);
        reading.mean = vec3_moved(reading.mean, vec3_flat(gust_at(wind, flag, seconds)), 1.0 / READING_FLAGS);
    }
    return reading;
}

double wind_gust_deviation(const Wind *wind) {
    return GUST_DEVIATION.x * wind->gusts * vec3_length(wind->mean);
}
