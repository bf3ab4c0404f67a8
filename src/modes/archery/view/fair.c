// The fair along the landward side of the field, and its crowd.
#include "modes/archery/view/site.h"
#include "scene/figure.h"
#include "scene/props.h"

static void add_crowd(Site *site, Vec3 from, Vec3 to, int count, double rise) {
    for (int i = 0; i < count * site->plenty; i++) {
        const Vec3 jitter = random_in_ball(&site->random),
                   place = vec3_lerp(from, to, (i + 0.5 + 0.4 * jitter.x) / (count * site->plenty));
        const Vec3 foot =
            rise > 0 ? vec3_raised(place, rise) : site_ground(site, place.x, place.z + 0.7 * jitter.z);
        figure_spectator(&site->shape, pose_at(foot, PI / 2 + 0.6 * jitter.y), random_bits(&site->random));
    }
}

static void add_grandstand(Site *site, Vec3 foot) {
    static const Part FRAME[] = {
        {PART_BOX, .at = {-1.4, 5.1, 0}, .size = {2.8, 0.07, 6.4}, .turn = {0, 9, 0}},
        {PART_BOX, .at = {-3.3, 2.2, 0}, .size = {0.08, 2.6, 6.2}, .color = CANVAS_WHITE},
        {PART_ROD, .at = {0.6, -0.5, 6.1}, .to = {0.6, 5.4, 6.1}, .size = {0.08}, .sides = 4,
         .color = CANVAS_WHITE, .paired = true},
    };
    const Pose pose = pose_at(foot, PI / 2);
    shape_parts(&site->shape, pose, 1, FRAME, COUNT(FRAME), FAIR_BLUE);
    for (int tier = 0; tier < 3; tier++) {
        const double height = 0.6 + 0.75 * tier, back = -0.3 - 1.2 * tier;
        shape_box(&site->shape, pose_times(pose, pose_at(vec3(back, height / 2 - 0.5, 0), 0)),
                  vec3(0.6, height / 2 + 0.5, 6), 0, tier % 2 ? CANVAS_WHITE : FAIR_BLUE);
        add_crowd(site, pose_apply(pose, vec3(back, 0, -5.6)), pose_apply(pose, vec3(back, 0, 5.6)), 8,
                  height);
    }
}

static void add_fences(Site *site, double start, double edge) {
    const Range *range = site->range;
    const double bay = site->quality == QUALITY_LOW ? 12 : 3.5, seaward = range->most.y + 3;
    for (int post = 0; start + bay * post < (range->station_count > 1 ? start + 70 : range->most.x + 12);
         post++) {
        const double x = start + bay * post;
        prop_fence(&site->shape, site_ground(site, x, edge), site_ground(site, x + bay, edge), CANVAS_WHITE);
        if (x > 8 && site->quality != QUALITY_LOW)
            prop_fence(&site->shape, site_ground(site, x, seaward), site_ground(site, x + bay, seaward),
                       TIMBER);
    }
}

static void add_bunting(Site *site, Vec3 from, Vec3 step, int bays) {
    for (int bay = 0; bay <= bays; bay++) {
        const Vec3 place = vec3_moved(from, step, bay), foot = site_ground(site, place.x, place.z),
                   next = site_ground(site, place.x + step.x, place.z + step.z);
        shape_rod(&site->shape, foot, vec3_raised(foot, 4), 0.06, 0.04, 3, TIMBER);
        if (bay < bays) prop_bunting(&site->shape, vec3_raised(foot, 3.9), vec3_raised(next, 3.9));
    }
}

// Along the landward side: a fence, the crowd behind it under bunting, and then the tents. A few stand by the
// shooting line, and those who watch lobs go down to where they land.
void fair_add(Site *site) {
    static const Color STRIPES[] = {FAIR_RED, FAIR_BLUE, FAIR_YELLOW, 0x2EB49A};
    const Range *range = site->range;
    const Season *season = site->season;
    const double edge = range->least.y - 1, start = range->least.x + 2;
    const bool low = site->quality == QUALITY_LOW;
    add_fences(site, start, edge);
    add_bunting(site, vec3(start + (low ? 20 : 2), 0, edge - 0.4), vec3(9, 0, 0), low ? 1 : 6);
    add_crowd(site, vec3(start + 22, 0, edge - 1.5), vec3(start + 52, 0, edge - 1.5),
              season->stands > 1 ? 6 : 16, 0);
    add_crowd(site, vec3(start + 1, 0, edge - 1.5), vec3(start + 16, 0, edge - 1.5), 8, 0);
    if (!low) prop_tent(&site->shape, pose_at(site_ground(site, start + 3, edge - 8), 1.3), 3.6, FAIR_RED);
    if (range->stations[0].lob) {
        const Interval rings = range->stations[0].distance;
        add_crowd(site, vec3(rings.low - 5, 0, edge + 2), vec3(rings.high + 15, 0, edge + 2), 18, 0);
    }
    if (season->kites && !low) add_bunting(site, vec3(range->most.x + 33, 0, -12), vec3(0, 0, 8), 3);
    for (int i = 0; i < season->stands + season->tents && (i < 2 || !low); i++) {
        const Vec3 foot = site_ground(site, start + 40 + 15 * i, edge - 5);
        if (i < season->stands)
            add_grandstand(site, foot);
        else
            prop_tent(&site->shape, pose_at(site_ground(site, foot.x, foot.z - 2 - 3 * (i % 2)), 2.2),
                      3.4 + 1.2 * (i % 2), STRIPES[i % COUNT(STRIPES)]);
    }
}
