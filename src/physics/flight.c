#include "physics/flight.h"

enum { IMPACT_HALVINGS = 24 };

// The path inside a step: the cubic that matches position and velocity at both ends.
typedef struct {
    Flight from, to;
    double seconds, step;
    const Surroundings *surroundings;
} Span;

static double clearance_at(const Span *span, double elapsed) {
    const double t = elapsed / span->step, rest = 1 - t;
    Vec3 place = vec3_lerp(span->from.position, span->to.position, t * t * (3 - 2 * t));
    place = vec3_moved(place, span->from.velocity, span->step * t * rest * rest);
    place = vec3_moved(place, span->to.velocity, -span->step * t * t * rest);
    return span->surroundings->clearance(span->surroundings->world, place, span->seconds + elapsed);
}

static double moment_of_impact(const Span *span, double clear, double inside) {
    for (int i = 0; i < IMPACT_HALVINGS; i++) {
        const double middle = (clear + inside) / 2;
        *(clearance_at(span, middle) > 0 ? &clear : &inside) = middle;
    }
    return clear;
}

// Conservative advancement: nothing can be reached sooner than clearance / closing speed.
Swept flight_sweep(const Ballistics *ballistics, Flight flight, double seconds, double step,
                   const Surroundings *surroundings) {
    const Span span = {flight, flight_step(ballistics, flight, seconds, step), seconds, step, surroundings};
    const double closing = greater(vec3_length(flight.velocity), vec3_length(span.to.velocity)) +
                           ballistics->gravity * step + surroundings->top_speed;
    double elapsed = 0, clearance = clearance_at(&span, 0);
    if (clearance <= 0) return (Swept){flight, 0, true};
    while (elapsed < step && clearance < closing * (step - elapsed)) {
        const double next = lesser(step, elapsed + greater(clearance, FLIGHT_THINNEST) / closing);
        clearance = clearance_at(&span, next);
        if (clearance <= 0) {
            const double moment = moment_of_impact(&span, elapsed, next);
            return (Swept){flight_step(ballistics, flight, seconds, moment), moment, true};
        }
        elapsed = next;
    }
    return (Swept){span.to, step, false};
}

void flight_fields(Fields *fields, const char *name, const Flight *flight) {
    fields_enter(fields, name, -1);
    fields_vec3(fields, "position", &flight->position, 1e5);
    fields_vec3(fields, "velocity", &flight->velocity, 1e3);
    fields_vec3(fields, "spin", &flight->spin, 1e4);
    fields_leave(fields);
}
