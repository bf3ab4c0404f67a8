// What lies along each line of fire: mown stripes, chalk, flags, boards, flowers, and the gallery's rails.
#include "modes/archery/view/site.h"
#include "scene/props.h"

// Heights above the ground, which keep what is painted on it apart.
static const double MOWN = 0.016, CHALKED = 0.024;

static const Part BALES[] = {
    {PART_BOX, .at = {0, 0.2, 0.5}, .size = {0.28, 0.24, 0.47}, .turn = {5}, .taper = 0.06, .paired = true},
    {PART_BOX, .at = {0, 0.66, 0.1}, .size = {0.28, 0.22, 0.47}, .turn = {-12}, .taper = 0.06,
     .color = 0xF0CE72},
};
static const Part PICNIC[] = {
    {PART_BOX, .at = {0, 0.02, 0}, .size = {1, 0.015, 0.8}, .color = CANVAS_WHITE},
    {PART_BOX, .at = {0.3, 0.16, 0.2}, .size = {0.2, 0.13, 0.14}, .taper = -0.2, .color = TIMBER},
    {PART_ROD, .at = {-0.8, 0, -0.7}, .to = {-0.6, 2, -0.5}, .size = {0.025}, .sides = 3,
     .color = CANVAS_WHITE},
    {PART_CYLINDER, .at = {-0.6, 2, -0.5}, .size = {1.15, 0.2, 0}, .turn = {45, -8, 0}, .taper = 1,
     .glow = 0.3},
};

static void add_flag(Site *site, Vec3 foot, double height) {
    Meadow *meadow = site->meadow;
    if (meadow->flag_count == MOST_FLAGS) return;
    meadow->flags[meadow->flag_count++] = vec3_raised(foot, height);
    const Vec2 pole[] = {{0.045, -0.3}, {0.03, height + 0.05}, {0, height + 0.2}};
    shape_lathe(&site->shape, pose_at(foot, 0), pole, COUNT(pole), 4, CANVAS_WHITE);
}

// A rectangle in the lane's own terms: metres along it, and to its right.
static void paint(Site *site, const Station *station, Interval along, Interval right, double lift,
                  Color color) {
    shape_quad(&site->shape, vec3_raised(site_beside(site, station, along.low, right.low), lift),
               vec3_raised(site_beside(site, station, along.low, right.high), lift),
               vec3_raised(site_beside(site, station, along.high, right.high), lift),
               vec3_raised(site_beside(site, station, along.high, right.low), lift), color);
}

// Stripes that run to the target, crossed by fainter ones.
static void mow(Site *site, const Station *station, double half_width, double length) {
    const bool low = site->quality == QUALITY_LOW;
    const int stripes = 3 + 2 * (int)site->quality;
    const double step = low ? length : 20, width = 2 * half_width / stripes;
    for (int i = 0; i * step < length; i++)
        for (int stripe = 0; stripe < stripes; stripe++)
            paint(site, station, (Interval){i ? i * step : -10, lesser(length, (i + 1) * step)},
                  (Interval){stripe * width - half_width, (stripe + 1) * width - half_width}, MOWN,
                  color_lighter(color_mix(site->season->grass, 0xC8EE60, stripe % 2 ? 0.05 : 0.24),
                                i % 2 ? 0.02 : -0.03));
    for (int side = -1; side <= 1 && !low; side += 2)
        paint(site, station, (Interval){0, length},
              (Interval){side * half_width - 0.05, side * half_width + 0.05}, CHALKED, CHALK);
}

// A lob is seen from above, so its distances are painted on the grass.
static void mark_distances(Site *site, const Station *station, double half_width) {
    const int spacing = station->distance.high > 90 ? 20 : 10;
    for (int metres = 20; metres <= station->distance.high; metres += spacing) {
        const int side = metres / spacing % 2 ? 1 : -1;
        const Line number = line_of("%d", metres);
        if (site->quality == QUALITY_LOW && side < 0) continue;
        prop_sign(&site->shape,
                  pose_at(site_beside(site, station, metres,
                                      side * (half_width + 0.3 +
                                              lesser(0.9, 0.016 * (station->distance.high - metres)))),
                          station->bearing_rad),
                  0.62 + metres / 150.0, number.text, SLATE, CANVAS_WHITE);
        paint(site, station, (Interval){metres - 0.08, metres + 0.08}, (Interval){-half_width, half_width},
              CHALKED, CHALK);
        for (int edge = -1; edge <= 1 && station->lob && site->level && metres >= 80; edge += 2) {
            const Vec3 at =
                vec3_raised(site_beside(site, station, metres + 1.6, edge * (half_width - 3.4)), CHALKED);
            shape_text(&site->shape, (Pose){at, quat_heading(station->bearing_rad, -PI / 2, 0)}, number.text,
                       2.1, CHALK);
        }
    }
}

// One kind of flower in long grass. Those far away are larger and fewer.
static void add_clump(Site *site, Vec3 centre, double size, Color blossom) {
    const bool low = site->quality == QUALITY_LOW;
    if (!low) site_patch(site, centre, 1.7 * size, color_lighter(site->season->rough, -0.09));
    for (int i = 0; i < (low ? 3 : 6); i++) {
        const Vec3 pick = vec3_scale(random_in_ball(&site->random), 1.3 * size);
        const Vec3 foot = site_ground(site, centre.x + pick.x, centre.z + pick.z);
        const double height = size * 0.5 + 0.15 * pick.y;
        if (i % 3 == 0)
            prop_tuft(&site->shape, foot, 0.9 * height, color_lighter(site->season->grass, -0.12),
                      random_bits(&site->random));
        else
            prop_flower(&site->shape, foot, height, color_lighter(site->season->grass, -0.25), blossom);
    }
}

static void sow(Site *site, const Station *station, double half_width, double length, int clumps) {
    for (int i = 0; i < clumps * site->plenty; i++) {
        const double share = random_between(&site->random, 0, 1),
                     along = length * (site->level ? square(share) : share) + 1;
        const double size = (site->level ? 0.62 : 0.95) + along / 90,
                     out = random_between(&site->random, 0, 4 + 3 * share);
        const Vec3 centre =
            site_beside(site, station, along, (i % 2 ? 1 : -1) * (half_width + 1.4 * size + out));
        add_clump(site, centre, size, site->season->blossoms[i / 2 % 2]);
    }
}

// From above, flowers count only as beds.
static void sow_by_the_rings(Site *site, const Station *station, double half_width) {
    for (int i = 0; i < 36 * site->plenty; i++) {
        const double along =
            random_between(&site->random, station->distance.low - 12, station->distance.high + 25);
        const Vec3 bed = site_beside(site, station, along,
                                     (i % 2 ? 1 : -1) * (half_width + random_between(&site->random, 1.5, 7)));
        for (int j = 0; j < 3; j++)
            prop_boulder(&site->shape, vec3_moved(bed, vec3_heading(i + 2.1 * j, 0), 0.6),
                         vec3(0.6 - 0.1 * j, 0.5, 0.55),
                         j ? site->season->blossoms[i / 2 % 2] : color_lighter(site->season->grass, -0.2),
                         (uint64_t)i);
    }
}

static void add_comforts(Site *site, const Station *station, double half_width) {
    static const Color PARASOLS[] = {FAIR_RED, FAIR_YELLOW, FAIR_BLUE};
    for (int i = 0; i < 8 * site->plenty; i++) {
        const double along = station->lob ? station->distance.high + 10 - 7 * i : 11 + 9 * i;
        const Vec3 foot = site_beside(site, station, along, (i % 2 ? -1 : 1) * (half_width + 3.6 + i % 3));
        if (i % 4 == 0 || i % 4 == 3)
            shape_parts(&site->shape, pose_at(foot, 0.4 + i), 1, BALES, COUNT(BALES), HAY);
        else
            shape_parts(&site->shape, pose_at(foot, i), 1, PICNIC, COUNT(PICNIC),
                        PARASOLS[i % COUNT(PARASOLS)]);
    }
}

static void lay_out_range(Site *site, const Station *station) {
    const Range *range = site->range;
    const double length = station->distance.high;
    const double half_width =
        range->mover_count ? 3 : greater(2.6, range_face_radius(range, station->scale) + 1.5);
    const double aside = range->mover_count ? 1 - range->least.y : half_width + 2.4;
    add_flag(site, site_beside(site, station, 19, 0.4 * aside + 2.8), 3.2);
    for (int i = 1; i <= 6; i++)
        add_flag(site, site_beside(site, station, 8 + length * i / 6, i % 2 ? -aside : aside), 3);
    if (site->level) mow(site, station, half_width, range->mover_count ? 20 : length + 12);
    paint(site, station, (Interval){-0.05, 0.05}, (Interval){-half_width, half_width}, CHALKED, CHALK);
    if (station->lob) sow_by_the_rings(site, station, half_width);
    sow(site, station, half_width, range->mover_count ? 19 : length + 15, range->mover_count ? 36 : 60);
    if (range->mover_count) return;
    mark_distances(site, station, half_width);
    add_comforts(site, station, half_width);
}

// A course has a numbered peg on trodden earth, and a line of stepping stones to the target.
static void lay_out_peg(Site *site, const Station *station, int number) {
    const double length = station->distance.high;
    add_flag(site, site_beside(site, station, 14, 4.5), 3.2);
    add_flag(site,
             site_beside(site, station, 0.85 * length, -3.2 - range_face_radius(site->range, station->scale)),
             3);
    site_patch(site, site_beside(site, station, 0.3, 0), 1.6, EARTH);
    prop_sign(&site->shape, pose_at(site_beside(site, station, 4, 2.4), station->bearing_rad + 0.3), 0.8,
              line_of("%d", number).text, FAIR_RED, CANVAS_WHITE);
    sow(site, station, 0.3, length + 6, 115 / site->range->station_count);
    for (int i = 0; i < 6 && site->quality != QUALITY_LOW; i++) {
        const Vec3 at = site_beside(site, station, length * (i + 1.5) / 11, 1.2 * sin(0.8 * i + number));
        prop_boulder(&site->shape, at, vec3(0.55, 0.14, 0.45), color_lighter(MASONRY, -0.05 * (i % 3)),
                     (uint64_t)i);
    }
}

static void lay_rails(Site *site, const Mover *mover) {
    const Vec3 back = vec3_scale(vec3_heading(site->range->stations[0].bearing_rad, 0), BUTT_DEPTH + 0.05);
    const Vec3 from = vec3_add(mover->from, back), to = vec3_add(mover->to, back);
    const Vec3 start = site_ground(site, from.x, from.z), end = site_ground(site, to.x, to.z);
    const Pose track = {vec3_lerp(start, end, 0.5), quat_facing(vec3_sub(end, start))};
    const double half = vec3_distance(start, end) / 2 + 0.8;
    const Part parts[] = {
        {PART_BOX, .at = {0, 0, 0}, .size = {half, 0.08, 0.5}, .color = EARTH},
        {PART_BOX, .at = {half, 0.25, 0}, .size = {0.12, 0.3, 0.5}, .color = FAIR_YELLOW},
        {PART_BOX, .at = {-half, 0.25, 0}, .size = {0.12, 0.3, 0.5}, .color = FAIR_YELLOW},
        {PART_BOX, .at = {0, 0.09, 0.32}, .size = {half, 0.025, 0.03}, .color = SLATE, .paired = true},
    };
    shape_parts(&site->shape, track, 1, parts, COUNT(parts) - (site->quality == QUALITY_LOW), 0);
}

static bool repeats_a_stand(const Range *range, int station) {
    const Station *own = &range->stations[station];
    for (const Station *other = range->stations; other < own; other++)
        if (vec2_length(vec2_sub(other->stand, own->stand)) == 0 && other->bearing_rad == own->bearing_rad)
            return true;
    return false;
}

void lanes_add(Site *site) {
    const Range *range = site->range;
    if (range->station_count == 1) lay_out_range(site, range->stations);
    for (int i = 0; range->station_count > 1 && i < range->station_count; i++)
        if (!repeats_a_stand(range, i)) lay_out_peg(site, &range->stations[i], i + 1);
    for (int i = 0; i < range->mover_count; i++) lay_rails(site, &range->movers[i]);
}
