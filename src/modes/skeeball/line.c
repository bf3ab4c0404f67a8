#include "modes/skeeball/line.h"

#include "ai/aim.h"
#include "modes/skeeball/hand.h"

// Sides are 1 for the hole's side of the lane and -1 for the other.
typedef struct {
    double stand; // a share of the reach
    double rail;  // that it banks off, or 0
    double spin;
} Style;

static const Style STYLES[LINE_STYLES] = {
    {.stand = 0},
    {.stand = 1, .rail = 1},
    {.stand = 0, .spin = -1},
    {.stand = 1},
    {.stand = -1, .rail = -1},
    {.stand = -1, .rail = 1},
    {.stand = 1, .rail = 1, .spin = 1},
};

static const struct {
    int most_trials;
    double tolerance, near_enough; // metres: to stop at, and to accept when the trials or the power run out
    Slip probe;                    // for measuring slopes
    double rebound; // the share of its angle that a ball keeps off a rail, once its old spin has told
    double longest_seconds;
} FIT = {.most_trials = 5,
         .tolerance = 0.003,
         .near_enough = 0.08,
         .probe = {0.2 * DEGREE, 0.01},
         .rebound = 0.4,
         .longest_seconds = 4};

static double over_mouth(const Alley *alley, const Hole *hole, Flight flight) {
    return pose_local(alley->face, flight.position).y - hole->height - alley->ball.radius / 2;
}

bool throw_miss(const Conditions *conditions, int index, Throw throw, Vec2 *miss, int *cost) {
    const Alley *alley = conditions->alley;
    const Hole *hole = &alley->holes[index];
    Roll roll = roll_begin(alley, throw);
    while (!roll.launched && !roll_is_past_preview(&roll)) *cost += roll_advance(&roll, conditions).cost;
    Flight flight = roll.flight;
    for (int ticks = roll.ticks; roll.launched && ticks * TICK_SECONDS < FIT.longest_seconds;
         ticks++, ++*cost) {
        const double seconds = conditions->seconds + ticks * TICK_SECONDS;
        const Flight next = flight_step(&conditions->ballistics, flight, seconds, TICK_SECONDS);
        const double before = over_mouth(alley, hole, flight), after = over_mouth(alley, hole, next);
        if (before > 0 && after <= 0) {
            const double share = before / (before - after);
            const Vec3 at = pose_local(alley->face, vec3_lerp(flight.position, next.position, share));
            const Vec3 mouth =
                pose_local(alley->face, alley_mouth(alley, index, seconds + share * TICK_SECONDS));
            *miss = vec2(at.x - mouth.x, at.z - mouth.z);
            return true;
        }
        flight = next;
    }
    return false;
}

// The angle solver gives the speed at the lip. Before it, a rolling ball gains (10/7) g h in its speed
// squared for each h that it has to climb. A bank is aimed at the hole's image in the rail.
static Throw first_guess(const Conditions *conditions, int hole, Style style, int *cost) {
    const Alley *alley = conditions->alley;
    const Runway *runway = &alley->playfield.runway;
    const Vec3 mouth = alley_mouth(alley, hole, conditions->seconds + 1);
    const double side = alley->holes[hole].at.y < 0 ? -1 : 1;
    const double stand = side * style.stand * alley->stand_reach;
    const double rail = side * style.rail * (runway->half_width - alley->ball.radius);
    const double image = style.rail != 0 ? rail + (rail - mouth.z) / FIT.rebound : mouth.z;
    AimProblem problem = {.ballistics = conditions->ballistics,
                          .origin = vec3(runway->lip.x, runway->lip.y + alley->ball.radius, mouth.z),
                          .target = vec3_raised(mouth, alley->ball.radius),
                          .speed = FASTEST_THROW,
                          .tolerance = 0.02};
    const Aim aim = aim_at_elevation(&problem, alley->lane.launch_rad);
    const double climb = 10.0 / 7 * GRAVITY * (runway->lip.y - runway_height(runway, 0));
    const double speed =
        aim.reachable ? sqrt(vec3_dot(aim.velocity, aim.velocity) + climb) : alley->speed.high;
    const double skidding = 1.13; // a natural release slows by this before it rolls
    const double path = runway->lip.x + 1.5 * (mouth.x - runway->lip.x);
    *cost += aim.steps;
    return throw_limited(alley, (Throw){stand, (image - stand) / path, speed * skidding, style.spin});
}

static bool measure_slopes(ThrowLine *line, const Conditions *conditions, int *cost) {
    Throw turned = line->throw, harder = line->throw;
    turned.direction += FIT.probe.direction;
    harder.speed *= 1 + FIT.probe.speed;
    Vec2 miss, a, b;
    if (!throw_miss(conditions, line->hole, line->throw, &miss, cost) ||
        !throw_miss(conditions, line->hole, turned, &a, cost) ||
        !throw_miss(conditions, line->hole, harder, &b, cost))
        return false;
    a = vec2_scale(vec2_sub(a, miss), 1 / FIT.probe.direction);
    b = vec2_scale(vec2_sub(b, miss), 1 / (harder.speed - line->throw.speed));
    const double determinant = a.x * b.y - a.y * b.x;
    if (fabs(determinant) < 1e-6) return false;
    line->per_miss[0] = vec2_scale(vec2(-b.y, a.y), 1 / determinant);
    line->per_miss[1] = vec2_scale(vec2(b.x, -a.x), 1 / determinant);
    return true;
}

// Newton's method, on slopes that are measured only once.
bool throw_line_follow(ThrowLine *line, const Conditions *conditions, int *cost) {
    Throw throw = line->throw;
    double least = FIT.near_enough;
    Vec2 miss;
    for (int i = 0; i < FIT.most_trials && least > FIT.tolerance; i++) {
        if (!throw_miss(conditions, line->hole, throw, &miss, cost)) break;
        if (vec2_length(miss) < least) line->throw = throw;
        least = lesser(least, vec2_length(miss));
        const Vec2 change = vec2_moved(vec2_scale(line->per_miss[0], miss.x), line->per_miss[1], miss.y);
        throw.direction += change.x;
        throw.speed += change.y;
        throw = throw_limited(conditions->alley, throw);
    }
    return least < FIT.near_enough;
}

bool throw_line_fit(ThrowLine *line, const Conditions *conditions, int hole, Throw guess, int *cost) {
    *line = (ThrowLine){.hole = hole, .throw = guess};
    return measure_slopes(line, conditions, cost) && throw_line_follow(line, conditions, cost);
}

// Spin and skid can make the first guess far too soft, so the second is nearly as hard as can be.
bool throw_line_find(ThrowLine *line, const Conditions *conditions, int hole, int style, int *cost) {
    const Throw guess = first_guess(conditions, hole, STYLES[style], cost);
    for (int attempt = 0; attempt < 2; attempt++) {
        Throw start = guess;
        start.speed = lerp(guess.speed, conditions->alley->speed.high, 0.7 * attempt);
        if (throw_line_fit(line, conditions, hole, start, cost)) return true;
    }
    return false;
}
