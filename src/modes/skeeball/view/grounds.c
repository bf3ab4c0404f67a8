#include "modes/skeeball/view/grounds.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/lamps.h"
#include "modes/skeeball/view/landmarks.h"
#include "modes/skeeball/view/vista.h"
#include "scene/figure.h"
#include "scene/props.h"

enum { IRON = 0x27305A, FESTOON_BULBS = 10 };

static const struct {
    double behind;          // the machine, as far as the railing
    double boardwalk, pier; // to each side of the machine
    double plank, plain_plank;
    double light_reach; // of the machine's bulbs
    double rail_height, bay;
} DECK = {.behind = 1.5,
          .boardwalk = 4.5,
          .pier = 1.15,
          .plank = 0.19,
          .plain_plank = 0.95,
          .light_reach = 2.1,
          .rail_height = 0.5,
          .bay = 0.75};

double grounds_far_end(const Alley *alley) { return cabinet_marquee(alley).centre.x; }

double grounds_half_span(const Alley *alley) {
    const double lane = alley->lane.width / 2 + RAIL_THICKNESS + 0.17;
    return alley->housing == HOUSING_BEACH ? lane + 0.7 : greater(lane, alley->board.width / 2 + 0.1);
}

// The far right one.
static Vec3 deck_corner(const Alley *alley) {
    return vec3(grounds_far_end(alley) + DECK.behind, 0,
                grounds_half_span(alley) + (alley->housing == HOUSING_OPEN ? DECK.pier : DECK.boardwalk));
}

// The machine stands in a pool of its own light.
static Color deck_color(const Alley *alley, Vec3 at, double tone) {
    const Daylight *light = &DAYLIGHTS[alley->hour];
    const double end = grounds_far_end(alley),
                 away = hypot(1.8 * (at.x / end - 0.6), fabs(at.z) - grounds_half_span(alley) / 2);
    return color_lighter(color_mix(light->lit, light->deck, smooth_ramp(away, 0, DECK.light_reach)), tone);
}

// Planks run down the lane, where their edges are short on the screen. Each darkens to one side, which shows
// the joint. The ground is added after what stands on it, so that less is painted twice.
static void add_deck(Shape *shape, const Alley *alley, bool plain) {
    const Vec3 corner = deck_corner(alley);
    const int planks = lesser_int(80, (int)(2 * corner.z / (plain ? DECK.plain_plank : DECK.plank)));
    const double width = 2 * corner.z / planks;
    shape->brush.glow = 0.55;
    for (int plank = 0; plank < planks; plank++) {
        const double left = plank * width - corner.z, stagger = plain ? 0 : 0.07 * (plank * 2 % 3 - 1);
        const double joints[] = {-0.8, 0.12 + stagger, 0.42 + stagger, 0.72 + stagger, 1};
        for (int i = 0; i + 1 < COUNT(joints); i++) {
            const double near = corner.x * joints[i], far = corner.x * joints[i + 1];
            const double tone = plain ? 0 : 0.008 * (double)(hash_mix((uint64_t)plank * 4 + (uint64_t)i) % 8);
            const Vec3 corners[] = {{near, 0, left},
                                    {near, 0, left + width},
                                    {far, 0, left + width},
                                    {far, 0, left},
                                    {near, 0, left}};
            Color colors[COUNT(corners)];
            for (int j = 0; j < COUNT(corners); j++)
                colors[j] = deck_color(alley, corners[j], -tone - (corners[j].z > left ? 0.12 : 0));
            shape_blended_triangle(shape, corners, colors);
            shape_blended_triangle(shape, corners + 2, colors + 2);
        }
    }
    shape->brush.glow = 0;
}

static void add_railing(Shape *shape, Vec3 from, Vec3 to, Color color, bool plain) {
    const int bays = lesser_int(24, 1 + (int)(vec3_distance(from, to) / DECK.bay));
    const double top = DECK.rail_height;
    for (int i = 0; i <= bays; i++) {
        const Vec3 foot = vec3_lerp(from, to, (double)i / bays);
        if (plain) {
            shape_quad(shape, vec3_add(foot, vec3(0, 0, -0.02)), vec3_add(foot, vec3(0, 0, 0.02)),
                       vec3_add(foot, vec3(0, top, 0.02)), vec3_add(foot, vec3(0, top, -0.02)), color);
            continue;
        }
        shape_rod(shape, foot, vec3_raised(foot, top + 0.03), 0.028, 0.02, 4, color);
        shape_ball(shape, pose_at(vec3_raised(foot, top + 0.05), 0), vec3(0.035, 0.035, 0.035), 4, BRASS);
    }
    for (int rail = 0; rail < (plain ? 1 : 3); rail++) {
        const double height = top * (1 - 0.3 * rail), depth = rail ? 0.012 : 0.03;
        shape_sheet(shape, vec3_raised(from, height - depth), vec3_raised(to, height - depth),
                    vec3_raised(to, height), vec3_raised(from, height), color);
    }
}

// Strings of bulbs run out from the sign to a lamp on each side.
static Vec3 lamp_top(const Alley *alley, int sign) {
    const Vec3 corner = deck_corner(alley);
    const Marquee marquee = cabinet_marquee(alley);
    return vec3(corner.x, marquee.centre.y - 0.05, sign * lesser(corner.z, grounds_half_span(alley) + 1.9));
}

static Vec3 on_festoon(const Alley *alley, int sign, int bulb) {
    const Marquee marquee = cabinet_marquee(alley);
    const Vec3 from = vec3_add(marquee.centre, vec3(0.05, marquee.half_height, sign * marquee.half_width));
    const double share = bulb / (FESTOON_BULBS + 1.0);
    return vec3_raised(vec3_lerp(from, lamp_top(alley, sign), share), -0.5 * share * (1 - share));
}

static Color festoon_tint(int bulb) {
    static const Color TINTS[] = {BULB, 0xFF9A7A, BULB, 0x9AF0E0};
    return TINTS[bulb % COUNT(TINTS)];
}

static void add_lights(Shape *shape, const Alley *alley, int sign, bool plain) {
    const Vec3 top = lamp_top(alley, sign);
    shape_rod(shape, vec3_flat(top), top, 0.04, 0.018, plain ? 3 : 6, IRON);
    shape->brush.glow = 1;
    shape_ball(shape, pose_at(vec3_raised(top, 0.06), 0), vec3(0.08, 0.08, 0.08), plain ? 6 : 10, BULB);
    for (int i = 0; i <= FESTOON_BULBS; i++) {
        const Vec3 a = on_festoon(alley, sign, i), b = on_festoon(alley, sign, i + 1);
        shape_sheet(shape, a, b, vec3_raised(b, 0.006), vec3_raised(a, 0.006), IRON);
        if (i > 0) lamps_bulb(shape, vec3_raised(a, -0.022), 0.022, festoon_tint(i));
    }
    shape->brush.glow = 0;
}

// A smaller machine in another paint.
static void add_neighbour(Shape *shape, const Alley *alley, int sign) {
    const int first = shape->count;
    const double span = grounds_half_span(alley);
    cabinet_build_plain(shape, alley, cabinet_paint((Livery)wrap_int((int)alley->livery + 1, LIVERY_COUNT)));
    lamps_idle(shape, alley, 220);
    model_move(shape, first, vec3(0.27 * grounds_far_end(alley), 0, sign * (1.5 * span + 0.85)), 0.55);
    shape->brush = (Brush){0};
}

// What stands to the left of the machine. The onlookers have the right.
typedef enum { FLANK_LANE, FLANK_STALL } Flank;

static const Flank FLANKS[LANDMARK_COUNT] = {[LANDMARK_CAROUSEL] = FLANK_STALL,
                                             [LANDMARK_BALLOON] = FLANK_STALL};

Vec3 grounds_onlooker(const Alley *alley, int index) {
    const double end = grounds_far_end(alley), span = grounds_half_span(alley);
    if (alley->housing == HOUSING_BEACH)
        return vec3(0.56 * end - 0.65 * index, 0, span + 0.55 + 0.25 * index);
    if (alley->housing == HOUSING_OPEN) return vec3(end + 0.5 - 0.5 * index, 0, span + 0.5 + 0.38 * index);
    return vec3(end + 0.6 - 0.45 * index, 0, span + 0.8 + 0.45 * index);
}

static const Part BENCH[] = {
    {PART_BOX, .at = {0, 0.42, 0}, .size = {0.2, 0.02, 0.7}},
    {PART_BOX, .at = {0.22, 0.6, 0}, .size = {0.015, 0.05, 0.7}},
    {PART_BOX, .at = {0.24, 0.76, 0}, .size = {0.015, 0.05, 0.7}},
    {PART_BOX, .at = {0.26, 0.41, 0.58}, .size = {0.02, 0.41, 0.025}, .color = IRON, .paired = true},
    {PART_BOX, .at = {-0.16, 0.2, 0.58}, .size = {0.02, 0.2, 0.025}, .color = IRON, .paired = true},
};

static const Part TUB[] = {
    {PART_CYLINDER, .at = {0, 0.17, 0}, .size = {0.2, 0.17, 0}, .taper = -0.25, .sides = 8, .color = TIMBER},
    {PART_CYLINDER, .at = {0, 0.24, 0}, .size = {0.245, 0.02, 0}, .sides = 8, .color = IRON},
    {PART_BALL, .at = {0, 0.42, 0}, .size = {0.27, 0.17, 0.27}, .sides = 6, .color = 0x4C9A4A},
    {PART_BALL, .at = {-0.19, 0.5, 0.11}, .size = {0.05, 0.05, 0.05}, .sides = 4, .glow = 0.5,
     .paired = true},
    {PART_BALL, .at = {-0.07, 0.58, 0}, .size = {0.05, 0.05, 0.05}, .sides = 4, .glow = 0.5},
};

static void add_boardwalk(Shape *shape, const Alley *alley, bool plain) {
    const Vec3 corner = deck_corner(alley);
    const double end = grounds_far_end(alley), span = grounds_half_span(alley);
    add_railing(shape, vec3(corner.x, 0, -corner.z), corner, IRON, plain);
    shape->brush.glow = 0.25;
    shape_parts(shape, pose_at(vec3(0.68 * end, 0, span + 1.3), 0), GROUNDS_SCALE, TUB,
                plain ? 3 : COUNT(TUB), 0xFF7FA0);
    if (!plain && FLANKS[alley->landmark] == FLANK_STALL)
        shape_parts(shape, pose_at(vec3(end + 0.9, 0, -span - 0.55), 0), 0.5, BENCH, COUNT(BENCH), 0x3E9C8C);
    shape->brush.glow = 0;
    if (plain) return;
    if (FLANKS[alley->landmark] == FLANK_LANE) {
        add_neighbour(shape, alley, -1);
    } else {
        const int first = shape->count;
        landmark_stall(shape, pose_at((Vec3){0}, -0.45), FAIR_BLUE);
        model_move(shape, first, vec3(end - 1.1, 0, -span - 1.15), 0.42);
    }
}

static void add_lifebuoy(Shape *shape, Vec3 at) {
    static const Vec2 RING[] = {{0.15, 0}, {0.115, 0.035}, {0.08, 0}};
    shape->brush.glow = 0.4;
    shape_lathe(shape, (Pose){at, quat_about(vec3(0, 0, 1), PI / 2)}, RING, COUNT(RING), 12, FAIR_RED);
    shape->brush.glow = 0;
}

static void add_pier_head(Shape *shape, const Alley *alley, bool plain) {
    const Vec3 right = deck_corner(alley), left = {right.x, 0, -right.z};
    shape->brush.glow = 0.3;
    add_railing(shape, left, right, CANVAS_WHITE, plain);
    add_railing(shape, vec3(-0.8 * right.x, 0, left.z), vec3(right.x - DECK.bay / 10, 0, left.z),
                CANVAS_WHITE, plain);
    add_railing(shape, vec3(-0.8 * right.x, 0, right.z), vec3(right.x - DECK.bay / 10, 0, right.z),
                CANVAS_WHITE, plain);
    add_lifebuoy(shape, vec3_add(left, vec3(-0.04, 0.33, 0.5)));
    if (plain) return;
    shape_parts(shape, pose_at(vec3(0.55 * right.x, 0, left.z + 0.3), -PI / 2), GROUNDS_SCALE, BENCH,
                COUNT(BENCH), 0x3E9C8C);
    shape_parts(shape, pose_at(vec3(0.45 * right.x, 0, right.z - 0.3), 0), GROUNDS_SCALE, TUB, COUNT(TUB),
                FAIR_YELLOW);
}

void grounds_build(Shape *shape, const Alley *alley, Quality quality) {
    const bool plain = quality == QUALITY_LOW;
    if (alley->housing == HOUSING_BEACH) {
        grounds_beach(shape, alley, quality);
        return;
    }
    (alley->housing == HOUSING_OPEN ? add_pier_head : add_boardwalk)(shape, alley, plain);
    for (int sign = -1; sign <= 1; sign += 2) add_lights(shape, alley, sign, plain);
    add_deck(shape, alley, plain);
}

static void draw_halos(const Alley *alley, double seconds, Frame *frame) {
    const double dark = DAYLIGHTS[alley->hour].dark;
    for (int sign = -1; sign <= 1 && dark > 0; sign += 2) {
        frame_puff(frame, vec3_add(lamp_top(alley, sign), vec3(-0.1, 0.06, 0)), 0.3,
                   color_fade(BULB, 0.6 * dark));
        for (int i = 1; i <= FESTOON_BULBS; i++)
            frame_puff(frame, vec3_add(on_festoon(alley, sign, i), vec3(-0.04, -0.022, 0)), 0.085,
                       color_fade(festoon_tint(i), dark * (0.55 + 0.15 * sin(2 * seconds + 2.4 * i))));
    }
}

void grounds_draw(const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    if (alley->housing == HOUSING_BEACH)
        grounds_surf(play, frame);
    else if (play->quality != QUALITY_LOW)
        draw_halos(alley, play->seconds, frame);
}
