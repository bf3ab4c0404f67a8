#include "modes/artillery/shell.h"

enum { LONGEST_FLIGHT_TICKS = 30 * TICKS_PER_SECOND, TICKS_PER_TRACE_POINT = TICKS_PER_SECOND / 10 };

static const struct {
    double range, least_stride; // of a line of sight
    double touching;            // how nearly a line of sight finds a surface
    double crossing_speed;      // at which a target has an ahead and a behind
} REACHES = {.range = 700, .least_stride = 0.4, .touching = 0.02, .crossing_speed = 1};

// A shell that falls steeply finds the thin deck, and throws its splinters wide. The slopes are sines of the
// angle of fall.
static const struct {
    Interval slope;
    double bonus, wider;
} PLUNGE = {.slope = {0.45, 0.65}, .bonus = 0.7, .wider = 0.8};

// What a shell can strike. It passes through the vessel that fired it.
typedef struct {
    const Battle *battle;
    const Bay *bay;
    int owner;
} World;

typedef struct {
    double distance;
    int what;
} Nearest;

Shell shell_of(const FireOrder *order, Vec3 launch, int owner) {
    return (Shell){.flight = {.position = order->from, .velocity = vec3_add(launch, order->carried)},
                   .power = order->power,
                   .owner = owner};
}

const Shell *shell_find(const Battle *battle, int serial) {
    for (const Shell *shell = battle->shells; shell < battle->shells + battle->shell_count; shell++)
        if (shell->serial == serial) return shell;
    return NULL;
}

// Beyond two lengths a ball round the vessel is close enough, and far cheaper than its box.
static Nearest nearest_surface(const World *world, Vec3 place) {
    const double to_land = terrain_clearance(&world->bay->land, place);
    Nearest nearest = to_land < place.y ? (Nearest){to_land, STRUCK_LAND} : (Nearest){place.y, STRUCK_SEA};
    for (int i = 0; i < world->battle->vessel_count; i++) {
        const Vessel *vessel = &world->battle->vessels[i];
        if (i == world->owner || !vessel_is_solid(vessel)) continue;
        const Vec3 offset = vec3_sub(place, vessel->hull.position);
        const double length = vessel_design(vessel)->form.length + vessel_design(vessel)->height,
                     squared = vec3_dot(offset, offset);
        if (squared > square(nearest.distance + length)) continue;
        const double distance =
            squared > square(2 * length) ? sqrt(squared) - length : vessel_distance(vessel, place);
        if (distance < nearest.distance) nearest = (Nearest){distance, i};
    }
    return nearest;
}

static double clearance(const void *world, Vec3 place, double seconds) {
    return nearest_surface(world, place).distance;
}

static int struck_at(const World *world, Vec3 place) {
    const int what = nearest_surface(world, place).what;
    if (what >= 0) return what;
    return terrain_height(&world->bay->land, place) > 0 ? STRUCK_LAND : STRUCK_SEA;
}

// True when its flight is over.
static bool advance(const World *world, Shell *shell, Wind wind, double seconds) {
    const Ballistics ballistics = ordnance_ballistics(shell->power, wind);
    const Swept swept =
        flight_sweep(&ballistics, shell->flight, seconds, TICK_SECONDS, &(Surroundings){clearance, world, 0});
    shell->flight = swept.flight;
    shell->ticks = counted(shell->ticks);
    return swept.struck || shell->ticks >= LONGEST_FLIGHT_TICKS;
}

static void burst(Battle *battle, const Shell *shell, int struck, Events *events) {
    const Ordnance ordnance = ordnance_of(shell->power);
    const Vec3 at = shell->flight.position;
    Vessel *owner = &battle->vessels[shell->owner];
    const double plunge = ramp(-vec3_unit(shell->flight.velocity).y, PLUNGE.slope.low, PLUNGE.slope.high);
    const double force = 1 + PLUNGE.bonus * plunge + vessel_design(owner)->heavy_guns;
    events_add(events, (Event){EVENT_BURST, shell->owner, at, shell->power, struck});
    for (int i = 0; i < battle->vessel_count; i++) {
        if (!vessel_is_foe(&battle->vessels[i], owner)) continue;
        const double nearness = ramp(vessel_distance(&battle->vessels[i], at),
                                     (1 + PLUNGE.wider * plunge) * ordnance.splash_radius, 0);
        const double damage = i == struck ? ordnance.damage : nearness * ordnance.splash_damage;
        const double taken = damage > 0 ? battle_hurt(battle, i, shell->owner, force * damage, events) : 0;
        if (taken == 0) continue;
        events_add(events, (Event){EVENT_DAMAGE, shell->owner, at, taken, i});
        if (i != struck) continue;
        owner->hits = counted(owner->hits);
        owner->energy = lesser(owner->energy + ordnance.refund, FULL_ENERGY);
    }
}

void shells_tick(Battle *battle, const Bay *bay, Events *events) {
    const Wind wind = battle_wind(battle, bay);
    for (int i = battle->shell_count - 1; i >= 0; i--) {
        Shell *shell = &battle->shells[i];
        const World world = {battle, bay, shell->owner};
        if (!advance(&world, shell, wind, battle_seconds(battle))) continue;
        burst(battle, shell, struck_at(&world, shell->flight.position), events);
        *shell = battle->shells[--battle->shell_count];
    }
}

ShellTrace shell_trace(const Battle *battle, const Bay *bay, Shell shell, Wind wind) {
    const World world = {battle, bay, shell.owner};
    ShellTrace trace = {0};
    int ticks = 0;
    do {
        if (ticks++ % TICKS_PER_TRACE_POINT == 0 && trace.count < TRACE_POINTS - 1)
            trace.points[trace.count++] = shell.flight.position;
    } while (!advance(&world, &shell, wind, 0));
    trace.points[trace.count++] = shell.flight.position;
    trace.seconds = ticks * TICK_SECONDS;
    return trace;
}

Vec3 shell_sight(const Battle *battle, const Bay *bay, int viewer, Vec3 eye, Vec3 direction) {
    const World world = {battle, bay, viewer};
    double clear = 0, inside = 0;
    for (double room; (room = clearance(&world, vec3_moved(eye, direction, inside), 0)) > 0;) {
        clear = inside;
        inside += greater(room, REACHES.least_stride);
        if (clear >= REACHES.range) return vec3_moved(eye, direction, REACHES.range);
    }
    while (inside - clear > REACHES.touching) {
        const double middle = (clear + inside) / 2;
        *(clearance(&world, vec3_moved(eye, direction, middle), 0) > 0 ? &clear : &inside) = middle;
    }
    return vec3_moved(eye, direction, clear);
}

int shell_find_intended_target(const Battle *battle, int gunner, Vec3 aim_point, double flight_s) {
    int target = NO_VESSEL;
    double min_distance = INFINITY;
    for (int i = 0; i < battle->vessel_count; i++) {
        if (!vessel_is_foe(&battle->vessels[i], &battle->vessels[gunner])) continue;
        const Hull *hull = &battle->vessels[i].hull;
        const double speed_squared = vec3_dot(hull->velocity, hull->velocity);
        const double progress = vec3_dot(vec3_sub(aim_point, hull->position), hull->velocity);
        const double lead_s = speed_squared > 0 ? clamp(progress / speed_squared, 0, flight_s) : 0;
        const double distance = vec3_distance(aim_point, vec3_moved(hull->position, hull->velocity, lead_s));
        if (distance >= min_distance) continue;
        min_distance = distance;
        target = i;
    }
    return target;
}

Miss shell_miss(const Battle *battle, int gunner, int target, Vec3 burst) {
    const Hull *hull = &battle->vessels[target].hull;
    const Vec3 offset = vec3_sub(burst, hull->position);
    const Vec3 line = vec3_unit(vec3_flat(vec3_sub(hull->position, battle->vessels[gunner].hull.position)));
    const double across = vec3_dot(hull->velocity, hull_starboard(line));
    const double right = vec3_dot(offset, hull_starboard(line));
    const bool crossing = fabs(across) > REACHES.crossing_speed;
    return (Miss){target, vec3_dot(offset, line), right, crossing && across < 0 ? -right : right, crossing};
}
