#include "modes/skeeball/view/cabinet.h"

#include <stdlib.h>

#include "modes/skeeball/view/targets.h"

enum {
    WOOD = 0xB9793F,
    PALE_WOOD = 0xE6C274,
    NETTING = 0xB8A890,
    STEEL = 0x59607A,
    PROFILE_POINTS = 8,
    PLANKS = 9
};

static const Color PAINTS[LIVERY_COUNT] = {0xC8372D, 0x1E9E9A, 0x2B6CC4, 0x2E8B57, 0x7C3FB5, 0xE8772E};

// The machine is lit by its own bulbs, so some of its colour shows in any light.
static const Brush LAMPLIT = {.glow = 0.45};

// Of the fascia, from its foot. A crest takes the rest.
static const double SIGN_HEIGHT = 0.33;

Color cabinet_paint(Livery livery) { return PAINTS[livery]; }

void model_move(Shape *shape, int first, Vec3 to, double scale) {
    for (int i = first; i < shape->count; i++) {
        float *at = shape->vertices[i].position;
        at[0] = (float)(to.x + scale * at[0]);
        at[1] = (float)(to.y + scale * at[1]);
        at[2] = (float)(to.z + scale * at[2]);
    }
}

static Pose upright(Vec3 at) { return (Pose){at, QUAT_IDENTITY}; }

static double outer_side(const Alley *alley) { return alley->playfield.runway.half_width + RAIL_THICKNESS; }

double cabinet_target_length(const Alley *alley) {
    double length = 0;
    for (const Hole *hole = alley->holes; hole < alley->holes + alley->hole_count; hole++)
        length = greater(length, hole->at.x + greater(hole->radius, hole->mouth));
    return alley->housing == HOUSING_BEACH ? length : alley->board.length;
}

Marquee cabinet_marquee(const Alley *alley) {
    const double length = cabinet_target_length(alley);
    if (alley->housing == HOUSING_CABINET) {
        const Vec3 brow = alley_point(alley, vec2(length, 0), CANOPY_DEPTH);
        return (Marquee){vec3(brow.x - 0.005, brow.y + SIGN_HEIGHT / 2, 0),
                         alley->board.width / 2 + RAIL_THICKNESS, SIGN_HEIGHT / 2};
    }
    const Vec3 back = alley_point(alley, vec2(length, 0), 0);
    if (alley->housing == HOUSING_OPEN) return (Marquee){vec3(back.x + 0.25, back.y + 0.27, 0), 0.5, 0.18};
    return (Marquee){vec3(back.x + 0.55, 0.62, 0), 0.62, 0.27};
}

int cabinet_rack_size(const Alley *alley) {
    return (int)((alley->playfield.runway.bend.x - 0.1) / (2 * alley->ball.radius));
}

Vec3 cabinet_rack_place(const Alley *alley, double ahead) {
    const Runway *runway = &alley->playfield.runway;
    const double radius = alley->ball.radius, x = (1 + 2 * ahead) * radius * runway->slope.x;
    return vec3(x, runway_height(runway, x) + radius, outer_side(alley) + 1.25 * radius);
}

Vec3 cabinet_ticket_slot(const Alley *alley) {
    return vec3(0.62, runway_height(&alley->playfield.runway, 0.7) + 0.1, -outer_side(alley) - 0.075);
}

static void lane_profile(const Runway *runway, Vec2 points[PROFILE_POINTS]) {
    enum { STRAIGHT = 1, CURVED = PROFILE_POINTS - STRAIGHT - 1 };
    for (int i = 0; i < PROFILE_POINTS - 1; i++) {
        const double x = i < STRAIGHT
                             ? lerp(runway->start.x, runway->bend.x, (double)i / STRAIGHT)
                             : lerp(runway->bend.x, runway->kicker.x, (i - STRAIGHT) / (CURVED - 1.0));
        points[i] = vec2(x, runway_height(runway, x));
    }
    points[PROFILE_POINTS - 1] = runway->lip;
}

static void add_planks(Shape *shape, const Runway *runway, int count) {
    Vec2 points[PROFILE_POINTS];
    lane_profile(runway, points);
    for (int plank = 0; plank < count; plank++) {
        const double left = runway->half_width * (2.0 * plank / count - 1),
                     right = left + 2 * runway->half_width / count;
        const Color wood = color_mix(WOOD, PALE_WOOD, plank % 2 ? 0.15 : 0.4 + 0.04 * (plank * 5 % 3));
        for (const Vec2 *near = points, *far = points + 1; far < points + PROFILE_POINTS; near++, far++) {
            const Vec3 corners[] = {{near->x, near->y, left},
                                    {near->x, near->y, right},
                                    {far->x, far->y, right},
                                    {far->x, far->y, left},
                                    {near->x, near->y, left}};
            const Color a = color_lighter(wood, 0.3 * near->x / runway->lip.x - 0.14);
            const Color b = color_lighter(wood, 0.3 * far->x / runway->lip.x - 0.14);
            shape_blended_triangle(shape, corners, (Color[]){a, a, b});
            shape_blended_triangle(shape, corners + 2, (Color[]){b, b, a});
        }
    }
}

static Vec3 on_lane(const Runway *runway, double x, double z) {
    return vec3(x, runway_height(runway, x) + 0.003, z);
}

// The foul line, and a chevron of darts to aim by.
static void add_markings(Shape *shape, const Runway *runway, Color paint) {
    const double side = runway->half_width;
    shape_quad(shape, on_lane(runway, -0.015, -side), on_lane(runway, -0.015, side),
               on_lane(runway, 0.015, side), on_lane(runway, 0.015, -side), CREAM);
    for (int dart = -3; dart <= 3; dart++) {
        const double x = runway->bend.x * (0.66 - 0.05 * abs(dart)), z = dart * 2 * side / PLANKS;
        shape_triangle(shape, on_lane(runway, x, z - 0.02), on_lane(runway, x, z + 0.02),
                       on_lane(runway, x + 0.15, z), color_lighter(paint, -0.25));
    }
}

static void add_post(Shape *shape, const Solid *post, Color paint) {
    enum { BANDS = 5 };
    const double radius = post->half.x, half = post->half.y;
    for (int i = 0; i < BANDS; i++) {
        const Vec2 band[] = {{radius, half * (2.0 * i / BANDS - 1)},
                             {radius, half * (2.0 * (i + 1) / BANDS - 1)}};
        shape_lathe(shape, post->pose, band, 2, 16, i % 2 ? CREAM : paint);
    }
    shape_lathe(shape, post->pose, (Vec2[]){{radius, half}, {0.7 * radius, half + 0.015}, {0, half + 0.02}},
                3, 16, BRASS);
}

static void add_parts(Shape *shape, const Alley *alley, Color paint) {
    const Playfield *playfield = &alley->playfield;
    for (const Fitting *part = playfield->parts; part < playfield->parts + playfield->part_count; part++) {
        const Solid *solid = &part->solid;
        if (part->tag == STUFF_RAIL)
            shape_box(shape, solid->pose, solid->half, 0, color_lighter(paint, 0.08));
        if (part->tag == STUFF_PANEL && alley->housing != HOUSING_BEACH)
            shape_box(shape, solid->pose, solid->half, 0, color_lighter(paint, -0.25));
        if (part->tag == STUFF_POST) add_post(shape, solid, paint);
    }
}

// A wall that is seen from the side, from the ground up to an edge that is listed from the back to the front.
static void add_flanks(Shape *shape, const Vec2 edge[], int count, double middle_z, Color color) {
    Vec2 outline[PRISM_MOST_CORNERS] = {{edge[count - 1].x, 0}, {edge[0].x, 0}};
    for (int i = 0; i < count; i++) outline[2 + i] = edge[i];
    for (int side = -1; side <= 1; side += 2)
        shape_prism(shape, upright(vec3(0, 0, side * middle_z)), outline, count + 2,
                    RAIL_THICKNESS / 2 - 0.002, color);
}

// The beach's ramp stands on legs, so that the near cups show under it.
static void add_legs(Shape *shape, const Runway *runway) {
    enum { PAIRS = 3 };
    for (int i = 0; i < 2 * PAIRS; i++) {
        const int pair = i / 2;
        const double x = (runway->lip.x - 0.05) * (pair + 1) / PAIRS,
                     z = (i % 2 ? 1 : -1) * (runway->half_width + RAIL_THICKNESS / 2);
        shape_rod(shape, vec3(x, 0, z), vec3(x, runway_height(runway, x) - 0.02, z), 0.025, 0.025, 4, WOOD);
    }
}

static void add_body(Shape *shape, const Alley *alley, Color paint, bool coarse) {
    const Runway *runway = &alley->playfield.runway;
    const Vec2 start = runway->start, bend = runway->bend;
    const double side = runway->half_width, middle = side + RAIL_THICKNESS / 2;
    const double rail = RAIL_RADII * alley->ball.radius + 0.004;
    if (alley->housing == HOUSING_BEACH)
        add_legs(shape, runway);
    else
        add_flanks(shape, (Vec2[]){{runway->lip.x + 0.001, bend.y}, bend, start}, 3, middle, paint);
    const Part parts[] = {
        {PART_BOX, .at = {start.x + 0.01, start.y / 2, 0}, .size = {0.012, start.y / 2, side}},
        {PART_BOX, .at = {start.x, start.y - 0.012, 0}, .size = {0.016, 0.014, side}, .color = BRASS},
        {PART_ROD, .at = {start.x - 0.01, start.y + rail, middle}, .to = {bend.x, bend.y + rail, middle},
         .size = {0.011, 0, 0}, .sides = 5, .color = BRASS, .paired = true},
    };
    shape_parts(shape, upright((Vec3){0}), 1, parts, COUNT(parts) - coarse, color_lighter(paint, -0.15));
}

static void add_rack_and_dispenser(Shape *shape, const Alley *alley, Color paint) {
    const double radius = alley->ball.radius, slope_deg = alley->lane.slope_rad / DEGREE;
    const Vec3 near = cabinet_rack_place(alley, -0.7),
               far = cabinet_rack_place(alley, cabinet_rack_size(alley));
    const Vec3 middle = vec3_raised(vec3_lerp(near, far, 0.5), -radius), slot = cabinet_ticket_slot(alley);
    const double half = vec3_distance(near, far) / 2;
    const Part parts[] = {
        {PART_BOX, .at = vec3_raised(middle, -0.02), .size = {half, 0.02, 1.25 * radius},
         .turn = {0, slope_deg, 0}, .color = PITCH_DARK},
        {PART_BOX, .at = {middle.x, middle.y, middle.z + 1.25 * radius + 0.008},
         .size = {half, 0.7 * radius, 0.008}, .turn = {0, slope_deg, 0}},
        {PART_BOX, .at = vec3_raised(near, -radius), .size = {0.01, 0.7 * radius, 1.25 * radius + 0.016},
         .color = BRASS},
        {PART_BOX, .at = far, .size = {2 * radius, 1.5 * radius, 1.4 * radius}},
        {PART_BOX, .at = {slot.x + 0.08, (slot.y + 0.06) / 2, slot.z},
         .size = {0.075, (slot.y + 0.06) / 2, 0.07}},
        {PART_BOX, .at = {slot.x + 0.08, slot.y + 0.075, slot.z}, .size = {0.085, 0.015, 0.08}, .taper = 0.3,
         .color = BRASS},
        {PART_BOX, .at = slot, .size = {0.006, 0.014, 0.045}, .color = PITCH_DARK},
    };
    shape_parts(shape, upright((Vec3){0}), 1, parts, COUNT(parts), color_lighter(paint, -0.1));
}

static void add_cord(Shape *shape, Vec3 from, Vec3 to) {
    const Vec3 width = {0, 0.004, copysign(0.004, from.z)};
    shape_sheet(shape, from, to, vec3_add(to, width), vec3_add(from, width), NETTING);
}

// Between the lip and the marquee, over the board's side.
static void add_net(Shape *shape, const Vec3 corners[4], int cords) {
    for (int i = 1; i <= cords; i++) {
        const double share = i / (cords + 1.0);
        add_cord(shape, vec3_lerp(corners[0], corners[1], share), vec3_lerp(corners[3], corners[2], share));
        add_cord(shape, vec3_lerp(corners[0], corners[3], share), vec3_lerp(corners[1], corners[2], share));
    }
    shape_rod(shape, corners[0], corners[3], 0.009, 0.009, 3, BRASS);
    shape_rod(shape, corners[3], corners[2], 0.009, 0.009, 3, BRASS);
}

// The corners of the cage, seen from the side.
typedef struct {
    Vec2 front, brow;
    double top, side;
} Cage;

static Cage cage_of(const Alley *alley) {
    const Vec2 lip = alley->playfield.runway.lip;
    const Marquee marquee = cabinet_marquee(alley);
    return (Cage){.front = {lip.x, lip.y + 0.06},
                  .brow = {marquee.centre.x + 0.01, marquee.centre.y - marquee.half_height},
                  .top = marquee.centre.y + marquee.half_height,
                  .side = alley->board.width / 2 + RAIL_THICKNESS / 2};
}

void cabinet_nets(Shape *shape, const Alley *alley, bool coarse) {
    const Cage cage = cage_of(alley);
    const Vec2 front = cage.front, brow = cage.brow;
    for (int sign = -1; sign <= 1 && alley->housing == HOUSING_CABINET; sign += 2) {
        const double z = sign * cage.side;
        add_net(shape,
                (Vec3[]){{front.x, front.y, z},
                         {brow.x, brow.y, z},
                         {brow.x, cage.top - 0.03, z},
                         {front.x, lerp(front.y, cage.top, 0.72), z}},
                coarse ? 1 : 6);
    }
}

static void add_cage(Shape *shape, const Alley *alley, Color paint) {
    const Cage cage = cage_of(alley);
    const Vec3 foot = alley->face.at, back = alley_point(alley, vec2(alley->board.length, 0), 0);
    const Vec2 edge[] = {{back.x + 0.1, cage.top},
                         {cage.brow.x, cage.top},
                         cage.brow,
                         {foot.x, greater(cage.front.y, foot.y + 0.15)},
                         cage.front};
    add_flanks(shape, edge, COUNT(edge), cage.side, paint);
    const Vec3 gutter = {(foot.x - cage.front.x) / 2 + 0.1, 0.01, cage.side};
    shape_box(shape, upright(vec3(cage.front.x + gutter.x, greater(0.02, foot.y - 0.2), 0)), gutter, 0,
              PITCH_DARK);
}

static void add_trestle(Shape *shape, const Alley *alley) {
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 place = {alley->board.length * (corner < 2 ? 0.06 : 0.94),
                            alley->board.width * (corner % 2 - 0.5) * 0.94};
        const Vec3 top = alley_point(alley, place, -0.04);
        shape_rod(shape, vec3_flat(top), top, 0.035, 0.035, 4, CREAM);
    }
}

// A scallop of rays over the sign.
static void add_crest(Shape *shape, const Marquee *marquee, Color paint) {
    enum { RAYS = 11 };
    const Vec3 root = vec3_add(marquee->centre, vec3(-0.012, marquee->half_height, 0));
    const double height = FASCIA_HEIGHT - SIGN_HEIGHT + 0.1, width = 1.08 * marquee->half_width;
    for (int ray = 0; ray < RAYS; ray++) {
        Vec3 edge[3];
        for (int i = 0; i < 3; i++) {
            const Vec2 out = vec2_polar(PI * (ray + i / 2.0) / RAYS, i == 1 ? 1.12 : 1);
            edge[i] = vec3_add(root, vec3(0, height * out.y, width * out.x));
        }
        shape_sheet(shape, root, edge[0], edge[1], edge[2], ray % 2 ? CREAM : paint);
    }
}

static void add_marquee(Shape *shape, const Alley *alley, Color paint) {
    const Marquee marquee = cabinet_marquee(alley);
    const double wide = marquee.half_width, high = marquee.half_height;
    const Part parts[] = {
        {PART_BOX, .at = {-0.016, -0.27 * high, 0}, .size = {0.004, 0.5 * high, 0.81 * wide},
         .color = PITCH_DARK, .glow = 1},
        {PART_BOX, .at = {-0.012, -0.27 * high, 0}, .size = {0.004, 0.54 * high, 0.84 * wide}, .color = BRASS,
         .glow = 0.7},
        {PART_BOX, .at = {0.01, 0, 0}, .size = {0.02, high, wide}, .glow = 0.55},
        {PART_BOX, .at = {0.03, high + 0.012, 0}, .size = {0.06, 0.014, wide + 0.02}, .color = BRASS},
        {PART_ROD, .at = {0.07, -marquee.centre.y, 0.85 * wide}, .to = {0.07, high, 0.85 * wide},
         .size = {0.03, 0, 0}, .sides = 4, .color = STEEL, .paired = true},
    };
    shape_parts(shape, upright(marquee.centre), 1, parts, COUNT(parts) - (alley->housing == HOUSING_CABINET),
                paint);
    shape->brush.glow = 0.8;
    if (alley->housing == HOUSING_CABINET) add_crest(shape, &marquee, paint);
    shape->brush.glow = 1;
    shape_text(shape, upright(vec3_add(marquee.centre, vec3(-0.016, 0.53 * high, 0))), "SKEE-BALL",
               lesser(0.36 * high, 0.21 * wide), CREAM);
    shape->brush = LAMPLIT;
}

// What is in front comes first, so that less is painted twice.
void cabinet_build(Shape *shape, const Alley *alley, bool coarse) {
    const Color paint = cabinet_paint(alley->livery);
    const Brush brush = shape->brush;
    shape->brush = LAMPLIT;
    add_planks(shape, &alley->playfield.runway, coarse ? 1 : PLANKS);
    add_markings(shape, &alley->playfield.runway, paint);
    skee_targets_build(shape, alley, paint, coarse);
    add_rack_and_dispenser(shape, alley, paint);
    add_marquee(shape, alley, paint);
    add_parts(shape, alley, paint);
    add_body(shape, alley, paint, coarse);
    if (alley->housing == HOUSING_CABINET) add_cage(shape, alley, paint);
    if (alley->housing == HOUSING_OPEN) add_trestle(shape, alley);
    shape->brush = brush;
}

void cabinet_build_plain(Shape *shape, const Alley *alley, Color paint) {
    shape->brush = LAMPLIT;
    add_planks(shape, &alley->playfield.runway, 3);
    skee_targets_build_plain(shape, alley, paint);
    add_marquee(shape, alley, paint);
    add_body(shape, alley, paint, true);
    add_cage(shape, alley, paint);
    add_parts(shape, alley, paint);
}
