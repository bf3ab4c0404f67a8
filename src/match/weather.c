#include "match/weather.h"

Weather weather_draw(const Climate *climate, Random *random) {
    Weather weather = {.gusts = climate->gusts};
    weather.speed = random_within(random, climate->speed);
    weather.from_deg = random_within(random, climate->from_deg);
    if (climate->either_side && random_below(random, 2)) weather.from_deg = -weather.from_deg;
    weather.from_deg -= 360 * floor(weather.from_deg / 360);
    weather.seed = random_bits(random);
    return weather;
}

Wind weather_wind(const Weather *weather, const Climate *climate, double ground) {
    const Vec2 mean = vec2_polar(weather->from_deg * DEGREE, -weather->speed);
    return (Wind){vec3(mean.x, 0, mean.y), weather->gusts, climate->shear, ground, weather->seed};
}

double weather_get_dial(const Weather *weather, int dial) {
    if (dial == DIAL_WIND_SPEED) return weather->speed;
    return dial == DIAL_WIND_FROM ? weather->from_deg : 100 * weather->gusts;
}

void weather_set_dial(Weather *weather, int dial, double value) {
    if (dial == DIAL_WIND_SPEED) weather->speed = value;
    if (dial == DIAL_WIND_FROM) weather->from_deg = value;
    if (dial == DIAL_GUSTS) weather->gusts = value / 100;
}

void weather_fields(Fields *fields, const Weather *weather) {
    fields_enter(fields, "weather", -1);
    fields_real(fields, "speed", &weather->speed, 0, WEATHER_TOP_SPEED);
    fields_real(fields, "from_deg", &weather->from_deg, 0, 360);
    fields_real(fields, "gusts", &weather->gusts, 0, WEATHER_TOP_GUSTS);
    fields_bits(fields, "seed", &weather->seed);
    fields_leave(fields);
}
