// The large things that tell one stage from another. None is solid, so each stands where no bike can get to:
// farther from the line than a rider may stray, or in the sea.
#include "modes/moto/land.h"
#include "modes/moto/rider.h"
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

enum { SPARE_LANDMARKS = 3, SEARCH_STEPS = 40, WHEEL_CARS = 12, MILL_SAILS = 4, TURBINE_BLADES = 3 };
static const double SEARCH_STRIDE = 9, AHEAD_METRES = 70, WHEEL_RADIUS = 17;
enum { SLATE = 0x4A5468, CRANE_YELLOW = 0xF2B632 };

static const Part WINDMILL[] = {
    {PART_CYLINDER, .at = {0, 6, 0}, .size = {4.6, 10, 0}, .taper = 0.42, .sides = 8, .color = CANVAS_WHITE},
    {PART_CYLINDER, .at = {0, 5, 0}, .size = {5.6, 0.25, 0}, .sides = 8, .color = BARK},
    {PART_CYLINDER, .at = {0, 18, 0}, .size = {3.4, 2, 0}, .taper = 0.9, .sides = 8},
    {PART_BOX, .at = {-3.3, 9.5, 0}, .size = {0.2, 0.9, 0.55}, .color = SLATE},
    {PART_BOX, .at = {2, 0, 8}, .size = {3.5, 4, 4.5}, .color = CANVAS_WHITE},
    {PART_BOX, .at = {2, 5.5, 8}, .size = {4.1, 1.5, 5.1}, .taper = 0.8},
};

static const Part TURBINE[] = {
    {PART_CYLINDER, .at = {0, 30, 0}, .size = {2.2, 32, 0}, .taper = 0.5, .sides = 6, .color = CANVAS_WHITE},
    {PART_CYLINDER, .at = {0, 2, 0}, .size = {2.8, 4, 0}, .sides = 6, .color = FAIR_YELLOW},
    {PART_BOX, .at = {0, 62, 0}, .size = {3.5, 1.5, 1.5}, .color = CANVAS_WHITE},
};

static const Part WHEEL_LEGS[] = {
    {PART_ROD, .at = {3, -4, 10}, .to = {1, 22, 0}, .size = {0.6}, .sides = 4, .color = CANVAS_WHITE,
     .paired = true},
    {PART_ROD, .at = {-3, -4, 10}, .to = {-1, 22, 0}, .size = {0.6}, .sides = 4, .color = CANVAS_WHITE,
     .paired = true},
    {PART_BOX, .at = {0, -1, 0}, .size = {4, 3.5, 11}},
};

static const Part CRANE[] = {
    {PART_ROD, .at = {0, -4, 8}, .to = {0, 26, 6}, .size = {0.9}, .sides = 4, .paired = true},
    {PART_ROD, .at = {0, 12, 7}, .to = {0, 26, -6}, .size = {0.45}, .sides = 4, .paired = true},
    {PART_BOX, .at = {0, 26.5, 6}, .size = {1, 0.9, 22}},
    {PART_ROD, .at = {0, 26, 0}, .to = {0, 37, 0}, .size = {0.6}, .sides = 4},
    {PART_ROD, .at = {0, 37, 0}, .to = {0, 27, 26}, .size = {0.2}, .sides = 3},
    {PART_ROD, .at = {0, 37, 0}, .to = {0, 27, -15}, .size = {0.2}, .sides = 3},
    {PART_BOX, .at = {0, 24, -11}, .size = {1.8, 1.6, 3}, .color = SLATE},
    {PART_BOX, .at = {0, 24.4, 10}, .size = {1.3, 1, 1.4}, .color = LAMP, .glow = 1},
    {PART_ROD, .at = {0, 26, 20}, .to = {0, 17, 20}, .size = {0.3}, .sides = 3, .color = SLATE},
    {PART_BOX, .at = {0, 16, 20}, .size = {1.2, 1.3, 5}, .color = FAIR_RED},
    {PART_BOX, .at = {0, 37.5, 0}, .size = {0.5, 0.5, 0.5}, .color = BAD, .glow = 1},
};

static const Part BEACH_HUT[] = {
    {PART_BOX, .at = {0, 0.5, 0}, .size = {1.9, 3, 1.9}},
    {PART_BOX, .at = {0, 4.4, 0}, .size = {2.3, 0.9, 2.3}, .taper = 0.95, .color = CANVAS_WHITE},
    {PART_BOX, .at = {-1.9, 1.5, 0}, .size = {0.06, 1.2, 0.6}, .color = CANVAS_WHITE},
};

static Pose moved(Pose foot, double ahead, double up, double aside) {
    return pose_times(foot, pose_at(vec3(ahead, up, aside), 0));
}

static Pose grounded(const Works *works, Pose pose) {
    pose.at.y = greater(terrain_height(&works->course->terrain, pose.at), COURSE_SEA_LEVEL);
    return pose;
}

static void mount_rotor(Works *works, Pose hub) {
    Park *park = works->park;
    if (park->hub_count < PARK_MOST_LANDMARKS) park->hubs[park->hub_count++] = hub;
}

static void build_windmill(Works *works, Pose foot, int number) {
    shape_parts(&works->shape, foot, 1, WINDMILL, COUNT(WINDMILL), number % 2 ? FAIR_RED : SLATE);
    mount_rotor(works, moved(foot, -4.4, 16, 0));
}

static void build_turbine(Works *works, Pose foot, int number) {
    const Pose turned = pose_times(foot, pose_at((Vec3){0}, number % 2 ? 0.3 : -0.3));
    shape_parts(&works->shape, turned, 1, TURBINE, COUNT(TURBINE), 0);
    mount_rotor(works, moved(turned, -4, 62, 0));
}

static void build_funfair(Works *works, Pose foot, int number) {
    if (number % 3 == 0) {
        shape_parts(&works->shape, foot, 1, WHEEL_LEGS, COUNT(WHEEL_LEGS), FAIR_BLUE);
        mount_rotor(works, moved(foot, 0, 22, 0));
    } else {
        prop_tent(&works->shape, pose_times(moved(foot, 0, -0.6, 0), pose_at((Vec3){0}, PI)), 12,
                  fair_color(number));
    }
}

static void build_beach_huts(Works *works, Pose foot, int number) {
    for (int i = -2; i <= 2; i++)
        shape_parts(&works->shape, grounded(works, moved(foot, 0, 0, 5.2 * i)), 1, BEACH_HUT,
                    COUNT(BEACH_HUT), color_lighter(fair_color(number + i + 2), 0.15));
}

static void build_dock(Works *works, Pose foot, int number) {
    static const Vec3 CONTAINER = {1.3, 1.3, 5.5};
    if (number % 2 == 0)
        shape_parts(&works->shape, moved(foot, 5, 0, 0), 1, CRANE, COUNT(CRANE), CRANE_YELLOW);
    for (int pile = 0; pile < 4; pile++) {
        const int height = 2 + random_below(&works->random, 3), row = pile / 2;
        for (int level = -1; level < height - row; level++) {
            const Pose middle = moved(foot, -3.2 * row, (2 * level + 1) * CONTAINER.y,
                                      (pile % 2 ? 6 : -6) + 0.4 * (level % 2));
            shape_box(&works->shape, middle, CONTAINER, 0,
                      fair_color(random_below(&works->random, COUNT(FAIR_COLORS))));
        }
    }
}

// Beds of rock, each a step in from the last, on a skirt of scree. Points are shares of its radius and
// height.
static void build_butte(Works *works, Pose foot, int number) {
    static const Vec2 BEDS[] = {{1.25, -0.3}, {0.78, 0.24}, {0.72, 0.48}, {0.62, 0.53},
                                {0.6, 0.78},  {0.64, 0.86}, {0.55, 1},    {0, 1.03}};
    const double radius = random_between(&works->random, 11, 20),
                 height = random_between(&works->random, 24, 52);
    const Pose turned = {foot.at, quat_heading(number, 0, 0)};
    for (int i = 1; i < COUNT(BEDS); i++) {
        const Vec2 bed[] = {{radius * BEDS[i - 1].x, height * BEDS[i - 1].y},
                            {radius * BEDS[i].x, height * BEDS[i].y}};
        shape_lathe(&works->shape, turned, bed, COUNT(bed), 7,
                    i % 2 ? works->region->dune : works->region->cliff);
    }
}

// A point of a rotor, which turns about its X.
static Vec3 on_rotor(double turn, double radius, double across) {
    return quat_rotate(quat_about(vec3(1, 0, 0), TAU * turn), vec3(0, radius, across));
}

static void mill_sails(Shape *shape) {
    for (int i = 0; i < MILL_SAILS; i++) {
        const double turn = (double)i / MILL_SAILS;
        shape_rod(shape, (Vec3){0}, on_rotor(turn, 11.5, 0), 0.3, 0.2, 3, BARK);
        shape_sheet(shape, on_rotor(turn, 2.5, 0), on_rotor(turn, 11.3, 0), on_rotor(turn, 11.3, 2.6),
                    on_rotor(turn, 2.5, 2.1), CANVAS_WHITE);
    }
}

static void turbine_blades(Shape *shape) {
    for (int i = 0; i < TURBINE_BLADES; i++) {
        const double turn = (double)i / TURBINE_BLADES;
        shape_sheet(shape, (Vec3){0}, on_rotor(turn, 6, -0.8), on_rotor(turn, 32, 0), on_rotor(turn, 6, 2.4),
                    CANVAS_WHITE);
    }
}

static void big_wheel(Shape *shape) {
    for (int i = 0; i < WHEEL_CARS; i++) {
        const Vec3 car = on_rotor((double)i / WHEEL_CARS, WHEEL_RADIUS, 0),
                   next = on_rotor((i + 1.0) / WHEEL_CARS, WHEEL_RADIUS, 0);
        shape_rod(shape, (Vec3){0}, car, 0.22, 0.22, 3, CANVAS_WHITE);
        shape_rod(shape, car, next, 0.35, 0.35, 3, FAIR_RED);
        shape_ball(shape, pose_at(car, 0), vec3(1.6, 1.6, 1.6), 5, fair_color(i));
    }
}

static const struct {
    void (*build)(Works *works, Pose foot, int number); // facing someone who looks along the pose's +X
    double spacing, radius;
    void (*rotor)(Shape *shape);
    double rotor_rate; // rad/s
} LANDMARKS[LANDMARKS_COUNT] = {
    [LANDMARKS_FUNFAIR] = {build_funfair, 105, 14, big_wheel, 0.12},
    [LANDMARKS_WINDMILLS] = {build_windmill, 130, 13, mill_sails, 0.6},
    [LANDMARKS_BEACH] = {build_beach_huts, 30, 13},
    [LANDMARKS_TURBINES] = {build_turbine, 75, 20, turbine_blades, 0.9},
    [LANDMARKS_DOCKS] = {build_dock, 60, 13},
    [LANDMARKS_BUTTES] = {build_butte, 48, 24},
};

static bool is_out_of_reach(const Course *course, Vec3 place, double radius) {
    if (course->free_ride) return terrain_height(&course->terrain, place) < COURSE_SEA_LEVEL - 1;
    return land_distance_to_line(course, vec2(place.x, place.z)) > RIDER_STRAY_METRES + radius;
}

static bool is_apart(Vec3 place, const Vec3 others[], int count, double distance) {
    for (int i = 0; i < count; i++)
        if (vec3_distance(others[i], place) < distance) return false;
    return true;
}

// Each is ahead of a stretch of the line, as near to the middle of the rider's view as there is room for.
void park_build_landmarks(Works *works) {
    const Course *course = works->course;
    const Landmarks kind = works->region->landmarks;
    const double radius = LANDMARKS[kind].radius;
    const int wanted = clamp_int((int)(course->finish / LANDMARKS[kind].spacing), 1,
                                 works->spare ? SPARE_LANDMARKS : PARK_MOST_LANDMARKS);
    Vec3 places[PARK_MOST_LANDMARKS];
    works->shape.brush.glow = kind == LANDMARKS_BUTTES ? 0 : PARK_FILL_LIGHT;
    for (int i = 0, count = 0; i < wanted; i++) {
        const Pose seen_from = course_beside(course, (double)i * course->finish / wanted, 0);
        for (int step = 0; step < SEARCH_STEPS; step++) {
            const double out = step * SEARCH_STRIDE;
            const Pose foot = moved(seen_from, AHEAD_METRES + 2 * out, 0, i % 2 ? out : -out);
            if (!is_out_of_reach(course, foot.at, radius) ||
                !is_apart(foot.at, places, count, greater(2 * radius, LANDMARKS[kind].spacing / 2)))
                continue;
            if (!course->free_ride && kind != LANDMARKS_BUTTES &&
                terrain_height(&course->terrain, foot.at) < -2)
                continue;
            places[count] = foot.at;
            LANDMARKS[kind].build(works, grounded(works, foot), count++);
            break;
        }
    }
    works->shape.brush.glow = 0;
    Shape rotor = {.brush.glow = PARK_FILL_LIGHT};
    if (!LANDMARKS[kind].rotor) return;
    LANDMARKS[kind].rotor(&rotor);
    works->park->rotor = mesh_new(&rotor);
    works->park->rotor_rate = LANDMARKS[kind].rotor_rate;
}
