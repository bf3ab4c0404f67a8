// A spread of 1,024 arrows, flown together and then one at a time, for a second in sixteen steps.
#include "physics/volley.h"
#include "bench.h"

enum { STEPS = 16, ROUNDS = 100 };

static void launch(Volley *volley) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < VOLLEY_SIZE; i++)
        volley_launch(volley, i, vec3(0, 0, 0), vec3(57, 6, 0), random_in_ball(&random));
}

static void fly_singly(Volley *volley) {
    for (int i = 0; i < VOLLEY_SIZE; i++) {
        const Vec3 wind = {volley->wind[0][i], volley->wind[1][i], volley->wind[2][i]};
        const Ballistics air = {.gravity = GRAVITY, .drag = 0.0015, .wind.mean = wind};
        Flight flight = volley_flight(volley, i);
        for (int step = 0; step < STEPS; step++) flight = flight_step(&air, flight, 0, 1.0 / STEPS);
        volley_launch(volley, i, flight.position, flight.velocity, wind);
    }
}

void bench_volley(json_t *figures) {
    static Volley volley;
    double seconds[2] = {0};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        launch(&volley);
        const double start = bench_seconds();
        if (round % 2)
            fly_singly(&volley);
        else
            volley_fly(&volley, GRAVITY, 0.0015, 1.0 / STEPS, STEPS);
        seconds[round % 2] += bench_seconds() - start;
    }
    bench_figure(figures, "spread_ms", 1000 * seconds[0] / ROUNDS);
    bench_figure(figures, "spread_singly_ms", 1000 * seconds[1] / ROUNDS);
}
