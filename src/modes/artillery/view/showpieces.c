#include "modes/artillery/view/showpieces.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/din.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/sea.h"

static const double LIFE_SECONDS[] = {
    [SHOW_NONE] = 1, [SHOW_SPLASH] = 3.2, [SHOW_STAR] = 0.24, [SHOW_FIREWORK] = 1.7, [SHOW_LIFE_RAFT] = 14};

static const struct {
    double splash_height, jet_seconds;
    double near_pixel; // metres to a pixel, under which a splash has all its jets
    int far_jets[QUALITY_COUNT], near_jets[QUALITY_COUNT];
    double star_reach, rocket_share, rocket_carries, leeway; // the last is a share of the wind
} SHOW = {.splash_height = 12.5,
          .jet_seconds = 1.7,
          .near_pixel = 0.11,
          .far_jets = {3, 6, 12},
          .near_jets = {5, 15, 24},
          .star_reach = 5,
          .rocket_share = 0.25,
          .rocket_carries = 120,
          .leeway = 0.06};

// clang-format off
static const Part LIFE_RAFT[] = {
    {PART_CYLINDER, {0, 0.2, 0}, {1.7, 0.45, 0}, .taper = -0.1, .sides = 7, .color = BLAST_FLAME},
    {PART_BOX, {0.5, 0.95, 0.6}, {0.25, 0.35, 0.3}, .color = SHIP_WHITE, .paired = true},
    {PART_BALL, {0.5, 1.5, 0.6}, {0.24, 0.26, 0.24}, .sides = 4, .color = SHIP_DECK, .paired = true},
    {PART_ROD, {-0.6, 0.5, 0}, {0.06, 0, 0}, .to = {-0.8, 3.2, 0}, .sides = 3, .color = SHIP_DECK},
    {PART_BOX, {-1.35, 2.8, 0}, {0.55, 0.35, 0.02}, .color = SHIP_WHITE, .glow = 0.8},
};
// clang-format on

static double life_of(const Showpiece *one) { return one->kind ? one->age / LIFE_SECONDS[one->kind] : 1; }

void showpieces_add(Showpieces *showpieces, Showpiece showpiece) {
    Showpiece *slot = showpieces->items;
    for (Showpiece *one = showpieces->items; one < showpieces->items + MOST_SHOWPIECES; one++)
        if (life_of(one) > life_of(slot)) slot = one;
    *slot = showpiece;
}

void showpieces_update(Showpieces *showpieces, const Play *play, Vec3 wind, double seconds) {
    for (Showpiece *one = showpieces->items; one < showpieces->items + MOST_SHOWPIECES; one++) {
        if (one->kind == SHOW_FIREWORK && one->age < 0 && one->age + seconds >= 0)
            play_sound_at(play, &DIN_FIREWORK, one->at, SHOW.rocket_carries,
                          (Manner){.pitch = 6 / one->size});
        one->age += seconds;
        if (life_of(one) >= 1) one->kind = SHOW_NONE;
        if (one->kind == SHOW_LIFE_RAFT)
            one->at = vec3_moved(one->at, vec3_flat(wind), SHOW.leeway * seconds);
    }
}

// Three faces from a triangle about `foot` to a point.
static void draw_spike(Frame *frame, Vec3 foot, Vec3 tip, double radius, Color foot_color, Color tip_color) {
    const Vec3 along = vec3_unit(vec3_sub(tip, foot)),
               across = vec3_unit(vec3_cross(along, vec3(0.6, 0.01, 0.8))), third = vec3_cross(along, across);
    const Vec3 back = vec3_moved(foot, across, -radius / 2);
    const Vec3 rim[] = {vec3_moved(foot, across, radius), vec3_moved(back, third, 0.87 * radius),
                        vec3_moved(back, third, -0.87 * radius)};
    for (int i = 0; i < COUNT(rim); i++)
        shape_blended_triangle(&frame->shape, (Vec3[]){rim[i], rim[(i + 1) % COUNT(rim)], tip},
                               (Color[]){foot_color, foot_color, tip_color});
}

// It is widest near its head. As `share` of its life goes by it thins, and if `beaded` its head breaks into
// drops.
static void draw_jet(Frame *frame, Vec3 foot, Vec3 tip, double radius, double share, bool beaded,
                     Color foot_color) {
    enum { DROPS = 3 };
    const Vec3 shoulder = vec3_lerp(foot, tip, beaded ? 0.62 - 0.3 * share : 0.72);
    const double girth = radius * (1 - 0.5 * share);
    draw_spike(frame, shoulder, vec3_lerp(foot, tip, -0.5), girth, BAY_FOAM, foot_color);
    draw_spike(frame, shoulder, vec3_lerp(foot, tip, beaded ? 0.85 - 0.25 * share : 1), girth, BAY_FOAM,
               0xFFFFFF);
    for (int i = 0; i < DROPS && beaded; i++) {
        const Vec3 drop = vec3_moved(vec3_lerp(shoulder, tip, 0.6 + 0.25 * i),
                                     vec3_heading(tip.y / 4 + foot.x + 2.4 * i, 0), 2 * radius * share);
        draw_spike(frame, drop, vec3_raised(drop, girth * (1.1 - 0.2 * i)), girth * (0.5 - 0.1 * i), 0xFFFFFF,
                   0xFFFFFF);
    }
}

// Jets wind outwards from the tallest by the golden angle. Each leans more, and falls back sooner. The foam
// breaks up into a ring of patches as it spreads.
static void draw_splash(const Showpiece *one, const Play *play, Random *random, Frame *frame) {
    const Coast *coast = &COASTS[play_bay(play)->sky];
    const bool near = frame_pixel_size(frame, one->at) < SHOW.near_pixel;
    const int jets = (near ? SHOW.near_jets : SHOW.far_jets)[play->quality], patches = jets / 2;
    const double life = life_of(one), turn = random_between(random, 0, TAU);
    const Color foam = color_mix(BAY_FOAM, coast->shallow, life), foot_color = coast->shallow;
    const double boil = 2.6 * one->size * sqrt(sin(PI * sqrt(life)));
    sea_foam(frame, vec3_raised(one->at, 0.08), turn, vec2(boil, boil), foam, random_bits(random));
    for (int i = 0; i < patches && near; i++) {
        const double bearing = turn + TAU * i / patches, left = one->size * (1 - life);
        sea_foam(frame, vec3_moved(one->at, vec3_heading(bearing, 0), one->size * (1.5 + 5 * sqrt(life))),
                 bearing, vec2(0.55 * left, 1.7 * left), foam, random_bits(random));
    }
    frame->shape.brush.glow = 0.8;
    for (int i = 0; i < jets; i++) {
        const double outer = sqrt((double)i / jets), vigour = i ? random_between(random, 0.7, 1.1) : 1;
        const double share = one->age / (SHOW.jet_seconds * (1 - 0.4 * outer));
        if (share >= 1) continue;
        const double height =
            SHOW.splash_height * one->size * vigour * (1 - 0.72 * outer) * sin(PI * pow(share, 0.5));
        const Vec3 out = vec3_scale(vec3_heading(turn + 2.4 * i, 0), one->size * outer);
        draw_jet(frame, vec3_moved(one->at, out, 0.7 + share),
                 vec3_raised(vec3_moved(one->at, out, 1.8 + 4 * sqrt(share)), height),
                 one->size * (near ? 0.75 : 1.25) * (1 - 0.5 * outer), share,
                 near && play->quality > QUALITY_LOW, foot_color);
    }
    frame->shape.brush.glow = 0;
}

static void draw_star(const Showpiece *one, const Play *play, Random *random, Frame *frame) {
    const double life = life_of(one), reach = SHOW.star_reach * one->size * (0.5 + sqrt(life));
    frame->shape.brush.glow = 1;
    for (int i = 0; i < SHOW.far_jets[play->quality] + 3; i++) {
        const Vec3 out = vec3_heading(2.4 * i, random_between(random, 0, 1.3));
        draw_spike(frame, vec3_moved(one->at, out, 0.6 * reach * life * life),
                   vec3_moved(one->at, out, reach * random_between(random, 0.6, 1.1)), one->size * (1 - life),
                   BLAST_FLASH, BLAST_FLAME);
    }
    frame->shape.brush.glow = 0;
}

// A rocket climbs from the sea to `at`, and its stars fly out and droop.
static void draw_firework(const Showpiece *one, const Play *play, Random *random, Frame *frame) {
    static const Color COLORS[] = {BLAST_GOLD, 0xFF4F7B, 0x5CF2C0, BLAST_FLAME, 0xC58BFF};
    const Color color = COLORS[random_below(random, COUNT(COLORS))];
    const double climb = life_of(one) / SHOW.rocket_share, bloom = ramp(life_of(one), SHOW.rocket_share, 1);
    const Vec3 rocket = vec3_lerp(vec3_flat(one->at), one->at, sqrt(lesser(climb, 1)));
    frame->shape.brush.glow = 1;
    if (climb < 1)
        draw_spike(frame, rocket, vec3_raised(rocket, -0.6 * one->size), 0.03 * one->size, BLAST_FLASH,
                   color);
    for (int i = 0; i < 2 * SHOW.near_jets[play->quality] && climb >= 1; i++) {
        const Vec3 out = vec3_scale(vec3_unit(random_in_ball(random)), one->size * (1 - pow(1 - bloom, 4)));
        const Vec3 middle = vec3_raised(one->at, -0.3 * one->size * bloom * bloom);
        draw_spike(frame, vec3_add(middle, out), vec3_moved(one->at, out, 0.3 + 0.6 * bloom),
                   0.04 * one->size * (1 - bloom), color, BLAST_FLASH);
    }
    frame->shape.brush.glow = 0;
}

static void draw_life_raft(const Showpiece *one, Frame *frame) {
    const double presence = smooth_ramp(one->age, 0, 0.5) * smooth_ramp(life_of(one), 1, 0.95);
    const Pose pose = {vec3_raised(one->at, 0.15 * sin(2 * one->age)),
                       quat_heading(0.3 * one->age, 0.1 * sin(1.7 * one->age), 0.12 * sin(2.3 * one->age))};
    frame->shape.brush.glow = 0.3;
    shape_parts(&frame->shape, pose, one->size * presence, LIFE_RAFT, COUNT(LIFE_RAFT), 0);
    frame->shape.brush.glow = 0;
}

void showpieces_draw(const Showpieces *showpieces, const Play *play, Frame *frame) {
    for (int i = 0; i < MOST_SHOWPIECES; i++) {
        const Showpiece *one = &showpieces->items[i];
        if (!one->kind || one->age < 0 || !is_in_picture(frame, one->at, SHOW.star_reach * one->size))
            continue;
        Random random = random_stream((uint64_t)llround(64 * (one->at.x + one->at.z)), (uint64_t)i);
        if (one->kind == SHOW_SPLASH) draw_splash(one, play, &random, frame);
        if (one->kind == SHOW_STAR) draw_star(one, play, &random, frame);
        if (one->kind == SHOW_FIREWORK) draw_firework(one, play, &random, frame);
        if (one->kind == SHOW_LIFE_RAFT) draw_life_raft(one, frame);
    }
}
