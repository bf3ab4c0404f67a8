#include "modes/artillery/view/models.h"

#include "modes/artillery/view/palette.h"

static const double PAINT_GLOW = 0.5; // so that a side's colour tells in the shade too

static const double LEAST_COARSE_FACE = 2; // square metres

// clang-format off
static const Part GUNBOAT[] = {
    {PART_CYLINDER, {4.9, 1.5, 0}, {0.95, 0.25, 0}, .color = SHIP_STEEL},
    {PART_CYLINDER, {2.3, 1.9, 0}, {1.0, 0.75, 0}, .color = SHIP_GREY},
    {PART_CYLINDER, {-5.2, 1.3, 0}, {0.95, 0.25, 0}, .color = SHIP_STEEL},
    {PART_BOX, {-1.2, 1.8, 0}, {2.5, 0.65, 1.45}, .taper = 0.04, .color = SHIP_WHITE},
    {PART_BOX, {0, 3.1, 0}, {1.0, 0.7, 1.2}, .color = SHIP_WHITE},
    {PART_BOX, {0.1, 4.05, 0}, {0.85, 0.27, 1.05}, .taper = -0.08, .color = SHIP_GLASS},
    {PART_BOX, {0.05, 4.42, 0}, {1.1, 0.1, 1.35}},
    {PART_BOX, {0, 3.3, 0}, {0.45, 0.08, 2.0}, .color = SHIP_GREY},
    {PART_ROD, {-2.2, 2.4, 0}, {0.75, 0, 0}, .to = {-2.5, 4.5, 0}, .taper = 0.08},
    {PART_ROD, {-2.5, 4.5, 0}, {0.72, 0, 0}, .to = {-2.57, 5.0, 0}, .color = SHIP_BLACK},
    {PART_ROD, {-2.4, 3.75, 0}, {0.75, 0, 0}, .to = {-2.45, 4.1, 0}, .color = SHIP_WHITE},
    {PART_ROD, {-0.5, 4.4, 0}, {0.11, 0, 0}, .to = {-0.7, 8.2, 0}, .sides = 4, .color = SHIP_STEEL},
    {PART_BOX, {-0.62, 6.7, 0}, {0.05, 0.05, 1.2}, .color = SHIP_STEEL},
    {PART_BALL, {-2.3, 2.3, 1.8}, {1.15, 0.3, 0.38}, .sides = 6, .color = BLAST_FLAME, .paired = true},
    {PART_BOX, {-1.2, 1.95, 1.44}, {1.9, 0.11, 0.03}, .color = SHIP_GLASS, .paired = true},
    {PART_BOX, {-7.3, 1.35, 0.9}, {0.35, 0.22, 0.3}, .color = SHIP_STEEL, .paired = true},
};

static const Part CUTTER[] = {
    {PART_CYLINDER, {3.4, 1.3, 0}, {0.85, 0.3, 0}, .color = SHIP_STEEL},
    {PART_CYLINDER, {-4.2, 1.15, 0}, {0.85, 0.25, 0}, .color = SHIP_STEEL},
    {PART_BOX, {-0.5, 1.6, 0}, {2.2, 0.6, 1.25}, .taper = 0.06, .color = SHIP_WHITE},
    {PART_BOX, {0.6, 2.5, 0}, {0.9, 0.35, 1.05}, .color = SHIP_WHITE},
    {PART_BOX, {0.65, 3.08, 0}, {0.8, 0.25, 0.95}, .taper = -0.08, .color = SHIP_GLASS},
    {PART_BOX, {0.6, 3.42, 0}, {1.05, 0.09, 1.2}},
    {PART_ROD, {-1.5, 2.1, 0}, {0.62, 0, 0}, .to = {-1.85, 3.7, 0}, .taper = 0.08},
    {PART_ROD, {-1.85, 3.7, 0}, {0.6, 0, 0}, .to = {-1.94, 4.1, 0}, .color = SHIP_BLACK},
    {PART_ROD, {0.1, 3.4, 0}, {0.1, 0, 0}, .to = {-0.2, 6.8, 0}, .sides = 4, .color = SHIP_STEEL},
    {PART_BOX, {-0.08, 5.5, 0}, {0.05, 0.05, 0.9}, .color = SHIP_STEEL},
    {PART_BOX, {-0.5, 1.75, 1.22}, {1.6, 0.1, 0.03}, .color = SHIP_GLASS, .paired = true},
};

static const Part LAUNCH[] = {
    {PART_CYLINDER, {2.3, 1.15, 0}, {0.7, 0.3, 0}, .color = SHIP_STEEL},
    {PART_BOX, {-1.2, 1.4, 0}, {1.7, 0.55, 1.05}, .taper = 0.08, .color = SHIP_WHITE},
    {PART_BOX, {-0.6, 2.2, 0}, {0.85, 0.26, 0.85}, .taper = 0.1, .color = SHIP_GLASS},
    {PART_BOX, {-0.7, 2.53, 0}, {1.0, 0.08, 0.95}},
    {PART_ROD, {-2.2, 1.9, 0}, {0.4, 0, 0}, .to = {-2.5, 3.1, 0}, .sides = 6, .color = SHIP_BLACK},
    {PART_ROD, {-1.1, 2.5, 0}, {0.08, 0, 0}, .to = {-1.4, 5.2, 0}, .sides = 4, .color = SHIP_STEEL},
};

static const Part FREIGHTER[] = {
    {PART_BOX, {-8.5, 3.3, 0}, {2.6, 1.5, 2.6}, .color = SHIP_WHITE},
    {PART_BOX, {-7.6, 5.15, 0}, {1.4, 0.35, 2.3}, .color = SHIP_GLASS},
    {PART_BOX, {-7.6, 5.6, 0}, {1.7, 0.12, 3.1}, .color = SHIP_WHITE},
    {PART_ROD, {-10, 4.8, 0}, {0.95, 0, 0}, .to = {-10.3, 7.6, 0}},
    {PART_ROD, {-10.3, 7.6, 0}, {0.97, 0, 0}, .to = {-10.36, 8.2, 0}, .color = SHIP_BLACK},
    {PART_BOX, {-3.4, 3.1, 1.3}, {1.9, 1.2, 1.15}, .color = SHIP_RED},
    {PART_BOX, {-3.4, 2.8, -1.3}, {1.9, 0.9, 1.15}, .color = 0xFFC233},
    {PART_BOX, {0.8, 2.9, 1.3}, {1.9, 0.9, 1.15}, .color = 0x2F7FC1},
    {PART_BOX, {0.8, 3.2, -1.3}, {1.9, 1.2, 1.15}, .color = SHIP_WHITE},
    {PART_BOX, {5.2, 3.0, 0}, {1.7, 0.9, 1.8}, .color = BLAST_FLAME},
    {PART_ROD, {8, 2, 0}, {0.2, 0, 0}, .to = {8, 9.5, 0}, .sides = 4, .color = SHIP_DECK},
    {PART_ROD, {8, 3.5, 0}, {0.14, 0, 0}, .to = {2.5, 7.5, 0}, .sides = 4, .color = SHIP_DECK},
};

static const Part BARGE[] = {
    {PART_BOX, {-3.2, 2.5, 0}, {1.0, 1.2, 0.15}, .color = SHIP_RED, .glow = 0.3},
    {PART_BOX, {-1.2, 2.5, 0}, {1.0, 1.2, 0.15}, .color = SHIP_WHITE, .glow = 0.3},
    {PART_BOX, {0.8, 2.5, 0}, {1.0, 1.2, 0.15}, .color = SHIP_RED, .glow = 0.3},
    {PART_BOX, {2.8, 2.5, 0}, {1.0, 1.2, 0.15}, .color = SHIP_WHITE, .glow = 0.3},
    {PART_CYLINDER, {-4.9, 1.7, 1}, {0.5, 0.55, 0}, .sides = 6, .color = SHIP_STEEL, .paired = true},
    {PART_ROD, {-4.3, 1, 0}, {0.1, 0, 0}, .to = {-4.3, 6, 0}, .sides = 4, .color = SHIP_STEEL},
};

static const Part RAFT[] = {
    {PART_BOX, {0, 0.65, 0}, {3, 0.15, 2.5}, .color = SHIP_DECK},
    {PART_ROD, {-2.9, 0.15, 1.8}, {0.6, 0, 0}, .to = {2.9, 0.15, 1.8}, .sides = 6, .color = SHIP_STEEL, .paired = true},
    {PART_ROD, {-0.1, 2.8, 0}, {2.1, 0, 0}, .to = {0.1, 2.8, 0}, .sides = 14, .color = SHIP_RED, .glow = 0.4},
    {PART_ROD, {-0.2, 2.8, 0}, {1.45, 0, 0}, .to = {0.2, 2.8, 0}, .sides = 14, .color = SHIP_WHITE, .glow = 0.4},
    {PART_ROD, {-0.3, 2.8, 0}, {0.75, 0, 0}, .to = {0.3, 2.8, 0}, .sides = 10, .color = SHIP_RED, .glow = 0.4},
    {PART_ROD, {0, 0.7, 2.2}, {0.1, 0, 0}, .to = {0, 6.4, 2.2}, .sides = 4, .color = SHIP_STEEL},
};

static const Part BATTERY[] = {
    {PART_CYLINDER, {0, -3.5, 0}, {10, 6.0, 0}, .taper = 0.24, .sides = 10, .color = SHIP_STONE},
    {PART_CYLINDER, {0, 2.6, 0}, {7.8, 0.2, 0}, .sides = 10, .color = BAY_PALE_ROCK},
    {PART_CYLINDER, {3.2, 3.1, 4.4}, {1.6, 0.3, 0}, .color = SHIP_STEEL, .paired = true},
    {PART_CYLINDER, {4.4, 3.1, 0}, {1.6, 0.3, 0}, .color = SHIP_STEEL},
    {PART_BOX, {-3.4, 3.6, 0}, {1.7, 0.85, 2.6}, .color = SHIP_WHITE},
    {PART_BOX, {-3.4, 3.9, 0}, {1.74, 0.18, 2.1}, .color = SHIP_GLASS},
    {PART_BOX, {-3.4, 4.85, 0}, {2.1, 0.4, 3.0}, .taper = 0.5},
    {PART_BOX, {-1.6, 3.2, 5}, {0.8, 0.4, 0.55}, .turn = {25, 0, 0}, .color = SHIP_DECK, .paired = true},
    {PART_ROD, {-4.5, 2.8, -4.5}, {0.12, 0, 0}, .to = {-4.5, 9, -4.5}, .sides = 4, .color = SHIP_WHITE},
};

static const Part TOWER[] = {
    {PART_CYLINDER, {0, 2, 0}, {4.2, 5, 0}, .taper = 0.25, .color = SHIP_STONE},
    {PART_CYLINDER, {0, 7.4, 0}, {3.3, 0.6, 0}, .taper = -0.15},
    {PART_BOX, {0, 4.8, 0}, {3.4, 0.6, 0.35}, .color = SHIP_BLACK},
    {PART_ROD, {-2.8, 8, 0}, {0.12, 0, 0}, .to = {-2.8, 14, 0}, .sides = 4, .color = SHIP_STEEL},
};

static const Part SAILOR[] = {
    {PART_ROD, {0, 0, 0.11}, {0.11, 0, 0}, .to = {0, 0.65, 0.09}, .sides = 4, .color = SHIP_GLASS, .paired = true},
    {PART_BOX, {0, 0.9, 0}, {0.14, 0.27, 0.2}, .taper = -0.15, .color = BLAST_FLAME},
    {PART_ROD, {0, 1.12, 0.27}, {0.07, 0, 0}, .to = {0.3, 0.8, 0.3}, .sides = 3, .color = SHIP_WHITE, .paired = true},
    {PART_BALL, {0, 1.35, 0}, {0.17, 0.18, 0.17}, .sides = 5, .color = SHIP_DECK},
    {PART_CYLINDER, {0, 1.52, 0}, {0.2, 0.05, 0}, .sides = 6, .color = SHIP_WHITE},
};

// Where the crew stand. Each is matched by another on the port side.
static const struct {
    VesselClass class;
    Vec3 at;
} POSTS[] = {
    {CLASS_GUNBOAT, {0, 3.38, 1.65}},   {CLASS_GUNBOAT, {-4, 1.15, 1.4}},  {CLASS_CUTTER, {2.2, 1.1, 1.0}},
    {CLASS_LAUNCH, {-3.7, 0.9, 0.6}},   {CLASS_FREIGHTER, {9.3, 2.4, 0.7}}, {CLASS_BATTERY, {0.6, 2.8, 2.3}},
    {CLASS_BATTERY, {-5.8, 2.8, 2.6}},
};

static const Part GUNHOUSE[] = {
    {PART_BOX, {-0.15, -0.02, 0}, {1.15, 0.45, 0.95}, .taper = 0.2, .color = SHIP_GREY},
    {PART_BOX, {-0.25, 0.47, 0}, {0.7, 0.05, 0.6}},
};

static const Part BARREL[] = {
    {PART_ROD, {0.3, 0, 0}, {0.3, 0, 0}, .to = {1.5, 0, 0}, .taper = 0.2, .sides = 5, .color = SHIP_WHITE},
    {PART_ROD, {1.5, 0, 0}, {0.18, 0, 0}, .to = {BARREL_LENGTH, 0, 0}, .taper = 0.1, .sides = 5, .color = SHIP_STEEL},
};

static const Part COARSE_BARREL[] = {
    {PART_ROD, {0.3, 0, 0}, {0.3, 0, 0}, .to = {BARREL_LENGTH, 0, 0}, .taper = 0.4, .sides = 3, .color = SHIP_STEEL},
};

#define PARTS(table) table, COUNT(table)

static const struct {
    const Part *parts;
    int count;
    double freeboard; // 0 for what has no hull
    Fittings fittings;
} MODELS[CLASS_COUNT] = {
    [CLASS_GUNBOAT]   = {PARTS(GUNBOAT),   1.2,  {{-0.7, 8.2, 0},  {-2.6, 5.1, 0},  1}},
    [CLASS_CUTTER]    = {PARTS(CUTTER),    1.05, {{-0.2, 6.8, 0},  {-1.9, 4.2, 0},  0.9}},
    [CLASS_LAUNCH]    = {PARTS(LAUNCH),    0.9,  {{-1.4, 5.2, 0},  {-2.5, 3.2, 0},  0.75}},
    [CLASS_FREIGHTER] = {PARTS(FREIGHTER), 2.0,  {{8, 9.5, 0},     {-10.4, 8.3, 0}, 0}},
    [CLASS_BARGE]     = {PARTS(BARGE),     1.2,  {{-4.3, 6, 0},    {0, 0, 0},       0}},
    [CLASS_RAFT]      = {PARTS(RAFT),      0,    {{0, 6.4, 2.2},   {0, 0, 0},       0}},
    [CLASS_BATTERY]   = {PARTS(BATTERY),   0,    {{-4.5, 9, -4.5}, {0, 0, 0},       1.4}},
    [CLASS_TOWER]     = {PARTS(TOWER),     0,    {{-2.8, 14, 0},   {0, 0, 0},       1.6}},
};

// From stern to stem: the place along the hull, the deck's height and its width, each as a share.
static const Vec3 STATIONS[] = {{-1, 1, 0.62}, {-0.8, 0.97, 0.88}, {-0.3, 0.95, 1}, {0.2, 1, 0.98},
                                {0.55, 1.12, 0.74}, {0.82, 1.3, 0.38}, {1.04, 1.5, 0}};

// From the keel up to the deck's middle: the share of the height and of the width, and the strake above.
static const struct {
    double height, width;
    Color color;
} STRAKES[] = {{-0.9, 0, SHIP_BLACK}, {-0.5, 0.7, SHIP_BLACK}, {0.2, 0.88, 0}, {0.85, 0.99, SHIP_WHITE},
               {1.08, 1, SHIP_WHITE}, {1, 0.88, SHIP_DECK}, {1.03, 0, 0}};
// clang-format on

Fittings vessel_fittings(VesselClass class) { return MODELS[class].fittings; }

// The stem rakes forward as it rises.
static Vec3 hull_point(VesselClass class, int station, int strake, double side) {
    const HullForm *form = &VESSEL_DESIGNS[class].form;
    const Vec3 share = STATIONS[station];
    const double rake = 1 - 0.1 * greater(share.x, 0) * (1 - STRAKES[strake].height);
    return vec3(share.x * rake * form->length / 2, share.y * STRAKES[strake].height * MODELS[class].freeboard,
                side * share.z * STRAKES[strake].width * form->beam / 2);
}

// The bottom shows only as a wreck goes down, so a coarse hull does without.
static void loft_hull(Shape *shape, VesselClass class, Detail detail, Color tint) {
    const int stride = detail == DETAIL_FINE ? 1 : 2;
    for (int strake = stride - 1; strake + 1 < COUNT(STRAKES); strake++) {
        const Color color = STRAKES[strake].color ? STRAKES[strake].color : tint;
        shape_quad(shape, hull_point(class, 0, strake, -1), hull_point(class, 0, strake, 1),
                   hull_point(class, 0, strake + 1, 1), hull_point(class, 0, strake + 1, -1), color);
        for (int station = 0; station + stride < COUNT(STATIONS); station += stride)
            for (int side = -1; side <= 1; side += 2) {
                const int first = station + stride * (side < 0), second = station + stride * (side > 0);
                shape_quad(shape, hull_point(class, first, strake, side),
                           hull_point(class, second, strake, side),
                           hull_point(class, second, strake + 1, side),
                           hull_point(class, first, strake + 1, side), color);
            }
    }
}

static double largest_face(const Part *part) {
    const Vec3 size = part->size;
    if (part->kind == PART_ROD) return size.x * greater(2 * vec3_distance(part->at, part->to), 3 * size.x);
    return 4 * greater(size.y * greater(size.x, size.z), size.x * size.z);
}

static void add_parts(Shape *shape, VesselClass class, Detail detail, Color tint) {
    for (int i = 0; i < MODELS[class].count; i++) {
        Part part = MODELS[class].parts[i];
        if (detail == DETAIL_COARSE && (part.paired || largest_face(&part) < LEAST_COARSE_FACE) &&
            part.to.y < MODELS[class].fittings.masthead.y)
            continue;
        if (detail == DETAIL_COARSE) part.sides = part.size.x > 1.2 ? 7 : 4;
        shape_parts(shape, (Pose){.turn = QUAT_IDENTITY}, 1, &part, 1, tint);
    }
}

// Along the top strake, with a stanchion at each station and half way between.
static void add_rails(Shape *shape, VesselClass class) {
    enum { GUNWALE = 4 };
    const double height = 0.55, radius = 0.045;
    for (int side = -1; side <= 1; side += 2)
        for (int station = 0; station + 1 < COUNT(STATIONS); station++) {
            const Vec3 from = hull_point(class, station, GUNWALE, 0.96 * side),
                       to = hull_point(class, station + 1, GUNWALE, 0.96 * side),
                       middle = vec3_lerp(from, to, 0.5);
            shape_rod(shape, vec3_raised(from, height), vec3_raised(to, height), radius, radius, 3,
                      SHIP_WHITE);
            shape_rod(shape, from, vec3_raised(from, height), radius, radius, 3, SHIP_WHITE);
            shape_rod(shape, middle, vec3_raised(middle, height), radius, radius, 3, SHIP_WHITE);
        }
}

static void add_battlements(Shape *shape) {
    enum { MERLONS = 20 };
    for (int i = 0; i < MERLONS; i++) {
        const double bearing = TAU * i / MERLONS;
        shape_box(shape, pose_at(vec3_raised(vec3_scale(vec3_heading(bearing, 0), 7.1), 3.1), bearing),
                  vec3(0.35, 0.4, 0.7), 0.1, color_lighter(SHIP_STONE, i % 3 ? 0.1 : -0.1));
    }
}

void vessel_trimmings(Shape *shape, VesselClass class) {
    shape->brush.glow = PAINT_GLOW;
    if (MODELS[class].freeboard > 0) add_rails(shape, class);
    if (class == CLASS_BATTERY) add_battlements(shape);
    for (int i = 0; i < COUNT(POSTS); i++)
        for (int side = -1; side <= 1 && POSTS[i].class == class; side += 2)
            shape_parts(shape, pose_at(vec3_times(POSTS[i].at, vec3(1, 1, side)), 0.6 * side), 1,
                        PARTS(SAILOR), 0);
}

void vessel_model(Shape *shape, VesselClass class, Detail detail, Color tint) {
    shape->brush.glow = PAINT_GLOW;
    if (MODELS[class].freeboard > 0) loft_hull(shape, class, detail, tint);
    add_parts(shape, class, detail, tint);
}

void turret_model(Shape *shape, Pose pivot, double scale, double elevation_rad, double recoil, Detail detail,
                  Color tint) {
    const bool fine = detail == DETAIL_FINE;
    shape->brush.glow = PAINT_GLOW;
    shape_parts(shape, pivot, scale, GUNHOUSE, fine ? COUNT(GUNHOUSE) : 1, tint);
    Pose barrel = pose_times(pivot, (Pose){.turn = quat_heading(0, elevation_rad, 0)});
    barrel.at = pose_apply(barrel, vec3(-0.9 * recoil * scale, 0, 0));
    shape_parts(shape, barrel, scale, fine ? BARREL : COARSE_BARREL,
                fine ? COUNT(BARREL) : COUNT(COARSE_BARREL), tint);
    shape->brush.glow = 0;
}
