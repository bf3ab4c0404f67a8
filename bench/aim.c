// The angle solver on intercepts with drag, wind and a moving target, to 1 cm. A hit is judged by flying the
// answer in a thousand steps.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "ai/aim.h"
#include "bench.h"
#include "core/memory.h"

enum { SEEDED_CASES = 1000, ROUNDS = 20, FINE_STEPS = 1000, COLUMNS = 10 };
static const double TOLERANCE = 0.01;

typedef struct {
    AimProblem *items;
    int count, capacity;
} Cases;

static void add(Cases *cases, AimProblem problem) {
    MEMORY_RESERVE(cases->items, cases->capacity, cases->count + 1);
    problem.ballistics.gravity = GRAVITY;
    problem.tolerance = TOLERANCE;
    cases->items[cases->count++] = problem;
}

static Vec3 fly(const Ballistics *air, Vec3 velocity, double seconds, int steps) {
    Flight flight = {.velocity = velocity};
    for (int i = 0; i < steps; i++) flight = flight_step(air, flight, 0, seconds / steps);
    return flight.position;
}

static Vec3 level_vector(Random *random, double limit) {
    const double x = random_between(random, -limit, limit);
    return vec3(x, 0, random_between(random, -limit, limit));
}

// A shot is flown, and a moving target put where it ends.
static void make_cases(Cases *cases, Arc arc) {
    Random random = random_stream(1, arc);
    while (cases->count < SEEDED_CASES) {
        AimProblem problem = {.speed = random_between(&random, 50, 120), .ballistics.gravity = GRAVITY};
        problem.ballistics.drag = random_between(&random, 0.0005, 0.004);
        problem.ballistics.wind.mean = level_vector(&random, 8);
        problem.target_velocity = level_vector(&random, 8);
        const double elevation =
            random_within(&random, arc == ARC_HIGH ? (Interval){55, 75} : (Interval){3, 28}) * DEGREE;
        const Vec3 launch =
            vec3_scale(vec3_heading(random_between(&random, -PI, PI), elevation), problem.speed);
        const double seconds = random_between(&random, 0.6, 1.2) * 2 * launch.y / GRAVITY;
        problem.target =
            vec3_moved(fly(&problem.ballistics, launch, seconds, 100), problem.target_velocity, -seconds);
        if (fabs(problem.target.y) <= 10) add(cases, problem);
    }
}

// high_arc, speed, drag, wind_x, wind_z, x, y, z, target_vx, target_vz. Other lines are passed over.
static bool read_cases(Cases cases[2], const char *path, Error *error) {
    FILE *file = platform_open_file(path);
    if (!file) return fail(error, "%s: %s", path, strerror(errno));
    for (char line[1024]; fgets(line, sizeof line, file);) {
        double n[COLUMNS];
        int read = 0;
        for (char *at = line, *end = NULL; read < COLUMNS; at = end + strspn(end, " ,"), read++) {
            n[read] = strtod(at, &end);
            if (end == at) break;
        }
        if (read == COLUMNS)
            add(&cases[n[0] != 0], (AimProblem){.ballistics = {.drag = n[2], .wind.mean = {n[3], 0, n[4]}},
                                                .speed = n[1],
                                                .target = {n[5], n[6], n[7]},
                                                .target_velocity = {n[8], 0, n[9]}});
    }
    fclose(file);
    return (cases[ARC_LOW].count && cases[ARC_HIGH].count) ||
           fail(error, "%s: expected cases for both arcs", path);
}

static void measure(json_t *figures, const Cases *cases, Arc arc) {
    Aim *answers = memory_new((size_t)cases->count * sizeof *answers);
    const double start = bench_seconds();
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < cases->count; i++) answers[i] = aim_solve(&cases->items[i], arc);
    const double seconds = bench_seconds() - start;
    double hits = 0, steps = 0, worst = 0;
    for (int i = 0; i < cases->count; i++) {
        const AimProblem *problem = &cases->items[i];
        const double miss =
            vec3_distance(fly(&problem->ballistics, answers[i].velocity, answers[i].seconds, FINE_STEPS),
                          vec3_moved(problem->target, problem->target_velocity, answers[i].seconds));
        hits += answers[i].reachable && miss <= TOLERANCE;
        steps += answers[i].steps;
        worst = greater(worst, miss);
    }
    const char *name = arc == ARC_HIGH ? "high" : "low";
    bench_figure(figures, line_of("aim_%s_us", name).text, 1e6 * seconds / ROUNDS / cases->count);
    bench_figure(figures, line_of("aim_%s_hit_rate", name).text, hits / cases->count);
    bench_figure(figures, line_of("aim_%s_worst_miss_mm", name).text, 1000 * worst);
    bench_figure(figures, line_of("aim_%s_steps", name).text, steps / cases->count);
    free(answers);
}

bool bench_aim(json_t *figures, const char *path, Error *error) {
    Cases cases[2] = {0};
    const bool ready = !path || read_cases(cases, path, error);
    for (Arc arc = ARC_LOW; arc <= ARC_HIGH; arc++) {
        if (!path) make_cases(&cases[arc], arc);
        if (ready) measure(figures, &cases[arc], arc);
        free(cases[arc].items);
    }
    return ready;
}
