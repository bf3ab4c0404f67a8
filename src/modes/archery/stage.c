// Reads an archery stage. docs/archery.md lists the keys.
#include "modes/archery/rules.h"
#include "modes/archery/warnings.h"

static const char *const CONTESTS[] = {"points", "sets", "clock"};
static const char *const LIGHTS[LIGHT_COUNT] = {"morning", "noon", "overcast", "evening", "dawn", "mist"};
static const char *const OBSTACLES[OBSTACLE_KINDS] = {"tree", "rock", "wall", "tower"};
static const double EXTENT = 400;

// World Archery's 122 cm face: ten rings, each a twentieth of it wide.
static void read_rings(Node root, Range *range) {
    if (!read_has(root, "rings")) {
        range->ring_count = 10;
        for (int i = 0; i < 10; i++) range->rings[i] = (Ring){0.061 * (i + 1), 10 - i};
        return;
    }
    range->ring_count = read_count(root, "rings", 1, MAX_RINGS);
    for (int i = 0; i < range->ring_count; i++) {
        const Node item = read_item(root, "rings", i);
        range->rings[i].radius = read_number(item, "radius", 0.01, 15);
        range->rings[i].score = read_int(item, "score", 1, 100);
        if (i && range->rings[i].radius <= range->rings[i - 1].radius)
            read_refuse(item, "radius", "expected more than the ring before; list them from the centre out");
    }
}

static void read_bows(Node root, Range *range) {
    const int count = read_count(root, "bows", read_has(root, "bows"), BOW_COUNT);
    for (int i = count - 1; i >= 0; i--) {
        range->first_bow = (BowKind)read_choice(read_item(root, "bows", i), NULL, BOW_NAMES, BOW_COUNT, -1);
        range->bows[range->first_bow] = true;
    }
    if (!count) range->bows[BOW_RECURVE] = range->bows[BOW_COMPOUND] = range->bows[BOW_LONGBOW] = true;
}

// Runs before the required keys are read, so that a missing "contest" is reported instead of its effects.
static void refuse_keys_of_other_contests(Node root, Contest contest) {
    static const struct {
        const char *key;
        Contest contest;
    } CONDITIONAL_KEYS[] = {{"movers", CONTEST_CLOCK},
                            {"seconds", CONTEST_CLOCK},
                            {"arrows", CONTEST_POINTS},
                            {"arrows_per_turn", CONTEST_POINTS}};
    for (int i = 0; i < COUNT(CONDITIONAL_KEYS); i++) {
        if (CONDITIONAL_KEYS[i].contest == contest) continue;
        const Line condition = line_of("when \"contest\" is \"%s\", not \"%s\"",
                                       CONTESTS[CONDITIONAL_KEYS[i].contest], CONTESTS[contest]);
        read_refuse_inapplicable(root, CONDITIONAL_KEYS[i].key, condition.text);
    }
}

static void read_contest(Node root, Range *range) {
    range->contest = (Contest)read_choice(root, "contest", CONTESTS, COUNT(CONTESTS), CONTEST_POINTS);
    refuse_keys_of_other_contests(root, range->contest);
    if (range->contest == CONTEST_POINTS) {
        range->arrows = read_int_or(root, "arrows", 1, MAX_ARROWS, 10);
        range->arrows_per_turn = read_int_or(root, "arrows_per_turn", 1, range->arrows, 1);
    } else if (range->contest == CONTEST_SETS) {
        range->arrows = SET_ARROWS * MOST_SETS + MOST_SHOOT_OFFS;
        range->arrows_per_turn = 1;
    } else {
        range->seconds = read_number_or(root, "seconds", 5, 180, 60);
        range->arrows = range->arrows_per_turn = MAX_ARROWS;
    }
}

static void take_in(Range *range, Vec2 place, double margin) {
    range->least = vec2(lesser(range->least.x, place.x - margin), lesser(range->least.y, place.y - margin));
    range->most = vec2(greater(range->most.x, place.x + margin), greater(range->most.y, place.y + margin));
}

static void read_station(Node item, Range *range, Station *station) {
    if (read_has(item, "stand")) station->stand = read_vec2(item, "stand", -EXTENT, EXTENT);
    station->bearing_rad = read_number_or(item, "bearing", -180, 180, 0) * DEGREE;
    station->distance = read_interval_or(item, "distance", NEAREST_TARGET, FARTHEST_TARGET, 50);
    station->tilt_rad = read_number_or(item, "tilt", 0, 90, 0) * DEGREE;
    station->scale = read_number_or(item, "scale", 0.1, 10, 1);
    const double clear = range_butt_radius(range, station->scale) * sim_cos(station->tilt_rad) + 0.1;
    station->height = greater(read_number_or(item, "height", 0, 30, 1.3), clear);
    station->lob = read_flag_or(item, "lob", false);
    take_in(range, station->stand, 10);
    take_in(range, vec2_add(station->stand, vec2_polar(station->bearing_rad, station->distance.high)),
            10 + range_face_radius(range, station->scale));
}

// Its ends are at their heights above the ground until the land is raised.
static void read_mover(Node item, Range *range, Mover *mover) {
    mover->scale = read_number_or(item, "scale", 0.1, 10, 1);
    const double height =
        greater(read_number_or(item, "height", 0, 30, 1.3), range_butt_radius(range, mover->scale));
    const Vec2 from = read_vec2(item, "from", -EXTENT, EXTENT), to = read_vec2(item, "to", -EXTENT, EXTENT);
    if (vec2_length(vec2_sub(to, from)) < 1)
        read_refuse(item, "to", "expected a place at least 1 m from \"from\"");
    mover->from = vec3(from.x, height, from.y);
    mover->to = vec3(to.x, height, to.y);
    mover->speed = read_number(item, "speed", 0.1, FASTEST_MOVER);
    mover->start = read_number_or(item, "start", 0, 1, 0);
    mover->worth = read_int_or(item, "worth", 1, 10, 1);
    take_in(range, from, 4);
    take_in(range, to, 4);
}

static Obstacle read_obstacle(Node item, const Range *range) {
    Obstacle obstacle = {.kind = (ObstacleKind)read_choice(item, "kind", OBSTACLES, OBSTACLE_KINDS, -1)};
    const Vec2 at = read_vec2(item, "at", -EXTENT, EXTENT);
    const Vec3 foot = terrain_under(&range->terrain, vec3(at.x, 0, at.y));
    const double height = read_number(item, "height", 0.5, 40);
    const double half = read_number_or(item, "width", 0.5, 60, 0.6 * height) / 2;
    const double sunk = 1.5; // so that no daylight shows under it on a slope
    const Pose middle = pose_at(vec3_raised(foot, (height - sunk) / 2),
                                read_number_or(item, "bearing", -180, 180, 0) * DEGREE);
    const double half_height = (height + sunk) / 2;
    const Solid ball = {SOLID_BALL, {vec3_raised(foot, height - half), middle.turn}, {half, half, half}};
    switch (obstacle.kind) {
    case OBSTACLE_TREE:
        obstacle.body = (Solid){SOLID_CYLINDER, middle, {half / 8, half_height - half / 8, 0}};
        break;
    case OBSTACLE_WALL: obstacle.body = (Solid){SOLID_BOX, middle, {0.5, half_height, half}}; break;
    case OBSTACLE_TOWER: obstacle.body = (Solid){SOLID_CYLINDER, middle, {half, half_height, 0}}; break;
    default: obstacle.body = ball;
    }
    obstacle.crown = obstacle.kind == OBSTACLE_TREE ? ball : obstacle.body;
    return obstacle;
}

static void read_stage(Node root, void *stage) {
    Range *range = stage;
    read_contest(root, range);
    range->light = (Light)read_choice(root, "light", LIGHTS, LIGHT_COUNT, LIGHT_MORNING);
    range->climate = stage_read_climate(root);
    read_bows(root, range);
    read_rings(root, range);

    const bool moving = range->contest == CONTEST_CLOCK;
    range->station_count = greater_int(1, read_count(root, "stations", !moving, MAX_STATIONS));
    if (moving && range->station_count > 1)
        read_refuse(root, "stations", "expected at most 1 when \"contest\" is \"clock\"");
    for (int i = 0; i < range->station_count; i++)
        read_station(read_item(root, "stations", i), range, &range->stations[i]);
    range->mover_count = moving ? read_count(root, "movers", 1, MAX_MOVERS) : 0;
    for (int i = 0; i < range->mover_count; i++)
        read_mover(read_item(root, "movers", i), range, &range->movers[i]);

    Hill hills[MAX_HILLS];
    range_raise_land(range, hills, stage_read_hills(root, hills, MAX_HILLS, EXTENT));
    for (Mover *mover = range->movers; mover < range->movers + range->mover_count; mover++) {
        mover->from.y += terrain_height(&range->terrain, mover->from);
        mover->to.y += terrain_height(&range->terrain, mover->to);
    }
    range->obstacle_count = read_count(root, "obstacles", 0, MAX_OBSTACLES);
    for (int i = 0; i < range->obstacle_count; i++)
        range->obstacles[i] = read_obstacle(read_item(root, "obstacles", i), range);
}

const Game archery_game = {
    .id = "archery",
    .default_stage = "open-field",
    .rules = &ARCHERY_RULES,
    .stage_size = sizeof(Range),
    .read_stage = read_stage,
    .find_warnings = archery_find_warnings,
};
