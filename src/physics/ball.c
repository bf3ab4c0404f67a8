#include "physics/ball.h"

enum { MOST_NEARBY = 32, MOST_MOVES = 32, PASSES = 4, MOST_HALVINGS = 5 };

// A solid sphere has I = (2/5) m r^2, so an impulse along its skin changes the slip by 1 + 5/2 times itself.
static const double INERTIA = 2.0 / 5, SLIP_PER_IMPULSE = 7.0 / 2;

static const struct {
    double skin;           // a gap smaller than this is a touch
    double daylight;       // left between a surface and a ball that is lifted out of it
    double bouncing_speed; // anything slower lands dead, so that bounces come to an end
    double leaving_speed;  // anything slower is still on its surface
    double least_cosine;   // of the angle through which a normal may turn in one move
    double deepest;        // that a move may end inside a surface that it did not foresee
    double mended_share;   // of the kinetic energy
    double shortest_move;  // seconds
} LIMITS = {.skin = 2e-4,
            .daylight = 1e-6,
            .bouncing_speed = 0.12,
            .leaving_speed = 0.02,
            .least_cosine = 0.98,
            .deepest = 5e-4,
            .mended_share = 0.01,
            .shortest_move = 2e-5};

typedef struct {
    int part;
    Contact contact; // its distance is the gap to the ball's skin
} Touch;

typedef struct {
    const Ballistics *ballistics;
    const Playfield *playfield;
    double seconds;
    int count;
    Touch near[MOST_NEARBY];
    BallStep result;
} Mover;

Ballistics ball_ballistics(double mass, double radius, double drag_coefficient, Wind wind) {
    const double lift = AIR_DENSITY * PI * square(radius) / (2 * mass);
    return (Ballistics){GRAVITY, drag_coefficient * lift, lift, radius, wind};
}

Vec3 ball_slip(Flight flight, double radius, Vec3 normal) {
    const Vec3 skin = vec3_moved(flight.velocity, vec3_cross(flight.spin, normal), -radius);
    return vec3_moved(skin, normal, -vec3_dot(skin, normal));
}

static double ball_energy(const Ballistics *ballistics, Flight flight) {
    const double turning = INERTIA * square(ballistics->radius) * vec3_dot(flight.spin, flight.spin);
    return ballistics->gravity * flight.position.y +
           (vec3_dot(flight.velocity, flight.velocity) + turning) / 2;
}

Quat ball_turned(Quat turn, Vec3 spin, double step) {
    return quat_unit(quat_times(quat_about(vec3_unit(spin), vec3_length(spin) * step), turn));
}

static Contact contact_at(const Mover *mover, int part, Vec3 place, double seconds) {
    Contact contact = playfield_contact(mover->playfield, part, place, seconds);
    contact.distance -= mover->ballistics->radius;
    return contact;
}

static double parting_speed(const Flight *flight, const Contact *contact) {
    return vec3_dot(vec3_sub(flight->velocity, contact->velocity), contact->normal);
}

// What a surface does to a ball that it pushes with `impulse`: rolling friction is a torque against the spin,
// and Coulomb friction takes away as much slip as it can. Neither overshoots, so neither adds energy.
static void rub(Mover *mover, int part, const Contact *contact, double impulse) {
    const Finish *finish = &mover->playfield->parts[part].finish;
    const double radius = mover->ballistics->radius;
    Flight *flight = &mover->result.flight;
    const double braking = SLIP_PER_IMPULSE * finish->rolling * impulse / radius;
    flight->spin = vec3_sub(flight->spin, vec3_limited(flight->spin, braking));
    const Flight relative = {.velocity = vec3_sub(flight->velocity, contact->velocity), .spin = flight->spin};
    const Vec3 wanted = vec3_scale(ball_slip(relative, radius, contact->normal), -1 / SLIP_PER_IMPULSE);
    const Vec3 friction = vec3_limited(wanted, finish->grip * impulse);
    flight->velocity = vec3_add(flight->velocity, friction);
    flight->spin = vec3_moved(flight->spin, vec3_cross(friction, contact->normal), 1 / (INERTIA * radius));
}

// False if the ball is not running into the surface.
static bool bounce(Mover *mover, const Touch *touch) {
    Flight *flight = &mover->result.flight;
    const double closing = -parting_speed(flight, &touch->contact);
    if (touch->contact.distance >= LIMITS.skin || closing < 1e-6) return false;
    const bool lively = closing > LIMITS.bouncing_speed;
    const double impulse = closing * (1 + (lively ? mover->playfield->parts[touch->part].finish.bounce : 0));
    flight->velocity = vec3_moved(flight->velocity, touch->contact.normal, impulse);
    rub(mover, touch->part, &touch->contact, impulse);
    if (lively && closing > mover->result.knock.speed)
        mover->result.knock = (Knock){touch->part, flight->position, closing};
    return true;
}

// Measures what is near, and settles every impact that is due.
static void meet_surfaces(Mover *mover) {
    Vec3 *position = &mover->result.flight.position;
    for (Touch *touch = mover->near; touch < mover->near + mover->count; touch++) {
        touch->contact = contact_at(mover, touch->part, *position, mover->seconds);
        if (touch->contact.distance >= LIMITS.daylight) continue;
        *position = vec3_moved(*position, touch->contact.normal, LIMITS.daylight - touch->contact.distance);
        touch->contact.distance = LIMITS.daylight;
    }
    bool unsettled = true;
    for (int pass = 0; pass < PASSES && unsettled; pass++) {
        unsettled = false;
        for (int i = 0; i < mover->count; i++) unsettled |= bounce(mover, &mover->near[i]);
    }
}

static bool is_on_a_surface(const Mover *mover) {
    for (const Touch *touch = mover->near; touch < mover->near + mover->count; touch++)
        if (touch->contact.distance < LIMITS.skin &&
            parting_speed(&mover->result.flight, &touch->contact) < LIMITS.leaving_speed)
            return true;
    return false;
}

// The gaps at the place that a sweep last asked about, or less.
typedef struct {
    Vec3 place;
    double seconds;
    double gaps[MOST_NEARBY];
} Gaps;

typedef struct {
    const Mover *mover;
    Gaps *known;
} Sweep;

// No gap shrinks by more than the ball and the part have moved, so most parts need no new measuring.
static double clearance(const void *world, Vec3 place, double seconds) {
    const Mover *mover = ((const Sweep *)world)->mover;
    Gaps *known = ((const Sweep *)world)->known;
    const double moved =
        vec3_distance(place, known->place) + mover->playfield->top_speed * fabs(seconds - known->seconds);
    double least = INFINITY;
    for (int i = 0; i < mover->count; i++) {
        known->gaps[i] -= moved;
        if (known->gaps[i] < FLIGHT_THINNEST && moved > 0)
            known->gaps[i] = contact_at(mover, mover->near[i].part, place, seconds).distance;
        least = lesser(least, known->gaps[i]);
    }
    known->place = place;
    known->seconds = seconds;
    return least;
}

// Each kind of move takes up to `step` seconds, and returns how many it took.
static double fly(Mover *mover, double step) {
    Gaps known = {.place = mover->result.flight.position, .seconds = mover->seconds};
    for (int i = 0; i < mover->count; i++) known.gaps[i] = mover->near[i].contact.distance;
    const Sweep sweep = {mover, &known};
    const Surroundings surroundings = {clearance, &sweep, mover->playfield->top_speed};
    const Swept swept =
        flight_sweep(mover->ballistics, mover->result.flight, mover->seconds, step, &surroundings);
    mover->result.flight = swept.flight;
    mover->result.support = NO_PART;
    return swept.seconds;
}

// A move that ran past the lip would be unsupported throughout, and droop by as much as a degree.
static double time_to_lip(const Mover *mover, double step) {
    const Runway *runway = &mover->playfield->runway;
    const Flight *flight = &mover->result.flight;
    const double room = runway_short_of_lip(runway, flight->position);
    const double speed = vec2_dot(vec2(flight->velocity.x, flight->velocity.y), runway->launch);
    return room > LIMITS.skin && speed * step > room ? room / speed : step;
}

// A convex surface cannot be reached before its tangent plane is. For the others, no move may go further into
// the unknown than the ball's radius.
static double time_to_next_touch(const Mover *mover, double step) {
    const Flight *flight = &mover->result.flight;
    for (const Touch *touch = mover->near; touch < mover->near + mover->count; touch++) {
        const double gap = touch->contact.distance, closing = -parting_speed(flight, &touch->contact);
        if (gap < LIMITS.skin && touch->part == PART_RUNWAY) step = time_to_lip(mover, step);
        if (gap < LIMITS.skin) continue;
        if (closing * step > gap) step = gap / closing;
        const double speed = vec3_length(flight->velocity), room = gap + mover->ballistics->radius;
        if (speed * step > room) step = room / speed;
    }
    return step;
}

// A surface that the ball is on throughout a move.
typedef struct {
    const Touch *before;
    Contact after;
    double impulse;
} Hold;

// False if a surface curves too much for a move that long.
static bool look_ahead(const Mover *mover, Hold holds[], int count, Vec3 place, double step) {
    bool gentle = true;
    for (Hold *hold = holds; hold < holds + count; hold++) {
        hold->after = contact_at(mover, hold->before->part, place, mover->seconds + step);
        const double cosine = vec3_dot(hold->after.normal, hold->before->contact.normal);
        gentle &= hold->after.distance > 0 || cosine > LIMITS.least_cosine;
    }
    return gentle;
}

// Into a hollow surface, which comes sooner than its tangent plane.
static bool blunders(const Mover *mover, Vec3 place, double step) {
    const double travel =
        vec3_distance(place, mover->result.flight.position) + mover->playfield->top_speed * step;
    for (const Touch *touch = mover->near; touch < mover->near + mover->count; touch++)
        if (touch->contact.distance >= LIMITS.skin && touch->contact.distance < travel &&
            contact_at(mover, touch->part, place, mover->seconds + step).distance < -LIMITS.deepest)
            return true;
    return false;
}

// Impulses at the start of the move, along the normals there, that make it end on the surfaces.
static void keep_out(Flight *flight, Hold holds[], int count, double step) {
    Vec3 kick = {0};
    for (int pass = 0; pass < (count > 1 ? PASSES : 1); pass++)
        for (Hold *hold = holds; hold < holds + count; hold++) {
            const double wanted =
                (LIMITS.daylight - hold->after.distance) / step - vec3_dot(kick, hold->after.normal);
            const double more = greater(wanted, -hold->impulse);
            hold->impulse += more;
            kick = vec3_moved(kick, hold->before->contact.normal, more);
        }
    flight->position = vec3_moved(flight->position, kick, step);
    flight->velocity = vec3_add(flight->velocity, kick);
}

// Impulses at the end of the move, that leave the ball going along the surfaces. None pulls, on the whole.
static void keep_along(Flight *flight, Hold holds[], int count) {
    for (int pass = 0; pass < (count > 1 ? PASSES : 1); pass++)
        for (Hold *hold = holds; hold < holds + count; hold++) {
            if (hold->impulse == 0) continue;
            const double more = greater(-parting_speed(flight, &hold->after), -hold->impulse);
            hold->impulse += more;
            flight->velocity = vec3_moved(flight->velocity, hold->after.normal, more);
        }
}

// Friction acts all through the move, so half of what it does to the velocity shows in the position.
static void rub_along(Mover *mover, const Hold holds[], int count, double step) {
    Flight *flight = &mover->result.flight;
    const Vec3 unrubbed = flight->velocity;
    double heaviest = 0;
    mover->result.support = NO_PART;
    for (const Hold *hold = holds; hold < holds + count; hold++) {
        rub(mover, hold->before->part, &hold->after, hold->impulse);
        if (hold->impulse > heaviest) mover->result.support = hold->before->part;
        heaviest = greater(heaviest, hold->impulse);
    }
    flight->position = vec3_moved(flight->position, vec3_sub(flight->velocity, unrubbed), step / 2);
}

// The push of a still surface does no work, so any change that it made to the energy is the move's own error.
// A large loss is a real one, as in a corner, and stands.
static void mend_energy(const Mover *mover, Flight *flight, double energy) {
    const double kinetic = vec3_dot(flight->velocity, flight->velocity) / 2;
    const double gain = ball_energy(mover->ballistics, *flight) - energy;
    if (gain > -LIMITS.mended_share * kinetic && gain < kinetic)
        flight->velocity = vec3_scale(flight->velocity, sqrt(1 - gain / kinetic));
}

// A free flight with an impulse at each end, as in Andersen's RATTLE (1983). One impulse alone would shave
// speed off the ball at every move round a curve.
static double slide(Mover *mover, double step) {
    Hold holds[MOST_NEARBY];
    int count = 0;
    for (const Touch *touch = mover->near; touch < mover->near + mover->count; touch++)
        if (touch->contact.distance < LIMITS.skin) holds[count++] = (Hold){.before = touch};
    step = lesser(step, greater(time_to_next_touch(mover, step), LIMITS.shortest_move));
    Flight flight;
    for (int halvings = 0;; halvings++, step /= 2) {
        flight = flight_step(mover->ballistics, mover->result.flight, mover->seconds, step);
        const bool gentle = look_ahead(mover, holds, count, flight.position, step);
        if (halvings == MOST_HALVINGS || (gentle && !blunders(mover, flight.position, step))) break;
    }
    const double unhindered = ball_energy(mover->ballistics, flight);
    bool driven = false;
    for (int i = 0; i < count; i++) driven |= holds[i].after.velocity.z != 0;
    keep_out(&flight, holds, count, step);
    keep_along(&flight, holds, count);
    if (!driven) mend_energy(mover, &flight, unhindered);
    mover->result.flight = flight;
    rub_along(mover, holds, count, step);

    return step;
}

// A bounce can turn spin into speed, and a swinging part can add twice its own.
static void gather(Mover *mover, double step) {
    const Flight *flight = &mover->result.flight;
    const double radius = mover->ballistics->radius;
    const double speed = sqrt(vec3_dot(flight->velocity, flight->velocity) +
                              square(radius) * INERTIA * vec3_dot(flight->spin, flight->spin));
    const double travel = (speed + 2 * mover->playfield->top_speed + 4 * GRAVITY * step) * step;
    int parts[MOST_NEARBY];
    mover->count = playfield_nearby(mover->playfield, flight->position, radius + travel, parts, MOST_NEARBY);
    for (int i = 0; i < mover->count; i++) mover->near[i].part = parts[i];
}

// A ball so hemmed in that it runs out of moves waits for the next step.
BallStep ball_step(const Ballistics *ballistics, const Playfield *playfield, Flight flight, double seconds,
                   double step) {
    Mover mover; // not zeroed, for speed: gather and meet_surfaces fill in what is used
    mover.ballistics = ballistics;
    mover.playfield = playfield;
    mover.seconds = seconds;
    mover.result = (BallStep){.flight = flight, .knock.part = NO_PART, .support = NO_PART};
    gather(&mover, step);
    for (; step >= LIMITS.shortest_move / 2 && mover.result.moves < MOST_MOVES; mover.result.moves++) {
        meet_surfaces(&mover);
        double taken = is_on_a_surface(&mover) ? 0 : fly(&mover, step);
        if (taken == 0) taken = slide(&mover, step);
        mover.seconds += taken;
        step -= taken;
    }
    return mover.result;
}
