// The castle behind the set match. At full draw its lowest storey fills the picture, so the detail is there.
#include <stdlib.h>

#include "modes/archery/view/site.h"
#include "scene/figure.h"
#include "scene/props.h"

enum { DRESSED = 0xE4DAC3, IVY = 0x3F8A4E };
static const double WALL_HEIGHT = 5.6, HALF_LENGTH = 13, GATE_FRONT = -2.2;

static const Part WALLS[] = {
    {PART_BOX, .at = {0.8, -0.2, 0}, .size = {0.8, 5.8, 13}},
    {PART_BOX, .at = {0, 5.35, 0}, .size = {0.25, 0.2, 13}, .color = DRESSED},
    {PART_BOX, .at = {-0.6, 0.6, 0}, .size = {1.6, 6.6, 2.6}},
    {PART_CYLINDER, .at = {-1.8, 1.2, 3.4}, .size = {1.5, 7.2, 0}, .taper = 0.12, .paired = true},
    {PART_CYLINDER, .at = {-1.8, 9.9, 3.4}, .size = {1.8, 1.5, 0}, .taper = 1, .color = FAIR_RED,
     .paired = true},
    {PART_CYLINDER, .at = {0, 2.5, 13}, .size = {2.7, 9.5, 0}, .taper = 0.12, .paired = true},
    {PART_CYLINDER, .at = {0, 14.6, 13}, .size = {3.1, 2.6, 0}, .taper = 1, .color = FAIR_BLUE,
     .paired = true},
    {PART_BOX, .at = {8, 4, -2}, .size = {4, 12, 4.5}},
    {PART_BOX, .at = {8, 18.5, -2}, .size = {4.6, 2.5, 5.1}, .taper = 1, .color = FAIR_BLUE},
    {PART_BOX, .at = {-2.2, -1.8, 0}, .size = {0.05, 4.4, 1.45}, .color = SLATE},
    {PART_CYLINDER, .at = {-2.2, 2.6, 0}, .size = {1.45, 0.05, 0}, .turn = {0, 90, 0}, .sides = 12,
     .color = SLATE},
};
static const Part TRIMMINGS[] = {
    {PART_BOX, .at = {-3.15, 5.2, 3.4}, .size = {0.1, 0.5, 0.16}, .color = BULB, .glow = 1, .paired = true},
    {PART_BOX, .at = {-3.2, 2.6, 3.4}, .size = {0.1, 0.55, 0.1}, .color = SLATE, .paired = true},
    {PART_BOX, .at = {-2.4, 8.5, 13}, .size = {0.1, 0.7, 0.3}, .color = BULB, .glow = 1, .paired = true},
    {PART_BOX, .at = {4, 13, -4}, .size = {0.1, 0.9, 0.45}, .color = BULB, .glow = 1},
    {PART_BOX, .at = {4, 13, 0}, .size = {0.1, 0.9, 0.45}, .color = BULB, .glow = 1},
    {PART_CYLINDER, .at = {-1.8, 8.1, 3.4}, .size = {1.35, 0.3, 0}, .taper = -0.2, .color = DRESSED,
     .paired = true},
    {PART_CYLINDER, .at = {0, 11.5, 13}, .size = {2.4, 0.5, 0}, .taper = -0.2, .color = DRESSED,
     .paired = true},
    {PART_BOX, .at = {-2.3, 3.15, 0}, .size = {0.04, 0.05, 1.3}, .color = TIMBER},
    {PART_BOX, .at = {-2.3, 3.3, 0.3}, .size = {0.05, 0.7, 0.05}, .color = TIMBER, .paired = true},
    {PART_BOX, .at = {-2.3, 3.15, 0.9}, .size = {0.05, 0.55, 0.05}, .color = TIMBER, .paired = true},
};

// A flat shape on the wall, as (right, up) from `at`, listed anticlockwise.
static void hang(Site *site, Pose gate, Vec3 at, const Vec2 outline[], int count, double scale, Color color) {
    Vec3 first = {0}, last = {0};
    for (int i = 0; i < count; i++) {
        const Vec3 next = pose_apply(gate, vec3_moved(at, vec3(0, outline[i].y, outline[i].x), scale));
        if (i == 0) first = next;
        if (i >= 2) shape_triangle(&site->shape, first, last, next, color);
        last = next;
    }
}

static void add_heraldry(Site *site, Pose gate, Vec3 top, double scale, Color field) {
    static const Vec2 BANNER[] = {{-0.55, 0}, {-0.55, -2}, {0, -2.6}, {0.55, -2}, {0.55, 0}},
                      LOZENGE[] = {{0, -0.65}, {-0.35, -1.2}, {0, -1.75}, {0.35, -1.2}};
    site->shape.brush.glow = 0.4;
    hang(site, gate, top, BANNER, COUNT(BANNER), scale, field);
    hang(site, gate, vec3_add(top, vec3(-0.04, 0, 0)), LOZENGE, COUNT(LOZENGE), scale, FAIR_YELLOW);
    site->shape.brush.glow = 0;
}

// Odd stones that stand out, laid in courses, and the arch's ring.
static void add_stonework(Site *site, Pose gate) {
    static const Vec2 BLOCK[] = {{-0.42, 0.19}, {-0.42, -0.19}, {0.42, -0.19}, {0.42, 0.19}};
    for (int course = -2; course < 11; course++)
        for (int block = -12; block < 12; block++) {
            const double shade = random_between(&site->random, -0.5, 0.5);
            const Vec3 at = {-0.03, 0.45 * course + 0.2, 0.9 * block + 0.45 * (course & 1)};
            if (fabs(shade) < 0.22 && fabs(at.z) > 4.4)
                hang(site, gate, at, BLOCK, COUNT(BLOCK), 1, color_lighter(MASONRY, shade));
        }
    for (int i = -4; i <= 4; i++) {
        const Pose stone =
            pose_times(pose_times(gate, (Pose){{GATE_FRONT, 2.6, 0}, quat_heading(0, 0, i * PI / 8)}),
                       pose_at(vec3(0, 1.68, 0), 0));
        shape_box(&site->shape, stone, vec3(0.12, 0.25, 0.27), -0.2, DRESSED);
    }
}

void castle_add(Site *site, Pose gate) {
    Shape *shape = &site->shape;
    shape->brush.mottle = 0.04;
    shape_parts(shape, gate, 1, WALLS, COUNT(WALLS), MASONRY);
    shape->brush.mottle = 0;
    for (int side = -1; side <= 1; side += 2)
        for (int i = 0; i < 2; i++)
            add_heraldry(site, gate, vec3(-0.3, WALL_HEIGHT - 0.6, side * (6.3 + 2.6 * i)), 1,
                         i ? FAIR_BLUE : FAIR_RED);
    add_heraldry(site, gate, vec3(GATE_FRONT - 0.1, 6.6, 0), 0.7, FAIR_BLUE);
    if (site->quality == QUALITY_LOW) return;
    shape_parts(shape, gate, 1, TRIMMINGS, COUNT(TRIMMINGS), MASONRY);
    add_stonework(site, gate);
    for (int i = -8; i <= 8; i++) {
        const double right = i * HALF_LENGTH / 9.5;
        const Vec3 merlon =
            abs(i) < 2 ? vec3(GATE_FRONT + 0.3, 7.55, right) : vec3(0.3, WALL_HEIGHT + 0.35, right);
        shape_box(shape, pose_times(gate, pose_at(merlon, 0)), vec3(0.3, 0.4, 0.4), 0, MASONRY);
        const Vec3 foot = pose_apply(gate, vec3(abs(i) < 4 ? -3.8 : -0.7, 0, right));
        if (abs(i) == 2)
            figure_spectator(shape, pose_at(site_ground(site, foot.x, foot.z), PI),
                             random_bits(&site->random));
        if (abs(i) < 4) continue;
        prop_boulder(shape, site_ground(site, foot.x, foot.z), vec3(0.8, 1.1 + 0.5 * sin(2.0 * i), 1), IVY,
                     random_bits(&site->random));
        if (i % 2)
            figure_spectator(shape, pose_times(gate, pose_at(vec3(1, WALL_HEIGHT - 0.3, right + 0.7), PI)),
                             random_bits(&site->random));
    }
}
