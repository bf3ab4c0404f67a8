#include "modes/artillery/view/seascape.h"

#include <stdlib.h>

#include "core/memory.h"
#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/horizon.h"
#include "modes/artillery/view/onlookers.h"
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/planting.h"
#include "modes/artillery/view/strand.h"
#include "scene/props.h"

static const struct {
    double land_cell[QUALITY_COUNT], islet_reach[QUALITY_COUNT];
    int clouds[QUALITY_COUNT];
    double buoy_gap[QUALITY_COUNT], flag_height, cover_height;
} LAYOUT = {.land_cell = {14, 6.5, 4},

            .islet_reach = {2.5, 0, 0},
            .clouds = {0, 0, 16},
            .buoy_gap = {50, 24, 20},
            .flag_height = 8,
            .cover_height = 9};

enum { FLAG_BUOYS = 8 };

// `laps` runs from 0 to 4, a side at a time.
static Vec3 on_boundary(const Bay *bay, double laps) {
    static const Vec2 CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    const Vec2 place = vec2_lerp(CORNERS[(int)laps], CORNERS[(int)laps + 1], laps - floor(laps));
    return vec3(place.x * bay->half.x, 0, place.y * bay->half.y);
}

static bool is_afloat(const Bay *bay, Vec3 place) { return terrain_height(&bay->land, place) < -1; }

static void add_boundary(Shape *shape, const Bay *bay, Quality quality) {
    shape->brush.glow = 0.6;
    for (int side = 0; side < 4; side++) {
        const int count = 2 * (int)((side % 2 ? bay->half.y : bay->half.x) / LAYOUT.buoy_gap[quality]);
        for (int i = 0; i < count; i++) {
            const Vec3 at = on_boundary(bay, side + (double)i / count),
                       next = on_boundary(bay, fmod(side + (i + 1.0) / count, 4));
            if (!is_afloat(bay, at)) continue;
            shape_lathe(shape, pose_at(at, i), (Vec2[]){{0.9, -0.8}, {0, 2.4}}, 2, 4,
                        i % 2 ? SHIP_WHITE : FAIR_RED);
            if (quality == QUALITY_LOW) continue;
            shape_sheet(shape, vec3_raised(at, 0.1), vec3_raised(next, 0.1), vec3_raised(next, 0.35),
                        vec3_raised(at, 0.35), FAIR_YELLOW);
            if (i % (count / 2) == 0)
                shape_rod(shape, at, vec3_raised(at, LAYOUT.flag_height), 0.2, 0.12, 4, SHIP_WHITE);
        }
    }
    shape->brush.glow = 0;
}

typedef struct {
    const Terrain *land;
    double reach;
} Sampler;

// The highest ground within reach, so that an islet does not slip through a coarse grid and go unseen.
static double height_of(const void *context, Vec2 place) {
    const Sampler *sampler = context;
    double height = -SEA_DEPTH;
    for (int i = 0; i < 4; i++)
        height =
            greater(height, terrain_height(sampler->land, vec3(place.x + (i % 2 ? 1 : -1) * sampler->reach, 0,
                                                               place.y + (i / 2 ? 1 : -1) * sampler->reach)));
    return height;
}

// Everything is placed on a copy of the bay whose land is only as fine as the quality can afford.
Scenery seascape_build(const Bay *bay, const Seamarks *seamarks, Quality quality) {
    Bay *sketch = memory_new(sizeof *sketch);
    *sketch = *bay;
    if (LAYOUT.land_cell[quality] > bay->land.cell)
        terrain_build(&sketch->land, bay->land.corner, vec2_scale(bay->land.corner, -1),
                      LAYOUT.land_cell[quality], height_of,
                      &(Sampler){&bay->land, LAYOUT.islet_reach[quality]});
    Shape shape = {0};
    strand_add(&shape, sketch, quality);
    planting_add(&shape, sketch, quality);
    seamarks_add(&shape, seamarks, sketch, quality);
    add_boundary(&shape, sketch, quality);
    if (quality > QUALITY_LOW && bay->sky != SKY_GALE) onlookers_add_steamers(&shape, sketch);
    horizon_add_ranges(&shape, sketch, quality);
    free(sketch);
    const Vec2 corner = bay->land.corner;
    return (Scenery){COASTS[bay->sky].air,
                     mesh_new(&shape),
                     {corner.x, -1, corner.y},
                     {-corner.x, bay->land.highest + 30, -corner.y}};
}

BreezeStyle seascape_breeze(const Bay *bay, Quality quality) {
    const bool gale = bay->sky == SKY_GALE;
    return (BreezeStyle){.clouds = LAYOUT.clouds[quality],
                         .cloud_color = COASTS[bay->sky].clouds,
                         .reach = 90,
                         .gulls = gale                     ? 0
                                  : quality == QUALITY_LOW ? 1
                                                           : 5,
                         .gull_centre = vec3_raised(vec3_scale(bay->berths[0].at, 0.6), 24),
                         .surf = 0.5};
}

void seascape_draw_flags(const Bay *bay, const Wind *wind, double wind_seconds, Frame *frame) {
    for (int i = 0; i < FLAG_BUOYS; i++) {
        const Vec3 top = vec3_raised(on_boundary(bay, 4.0 * i / FLAG_BUOYS), LAYOUT.flag_height);
        if (is_afloat(bay, top) && is_in_picture(frame, top, 5))
            breeze_flag(frame, top, 5, wind_at(wind, top, wind_seconds), FAIR_RED);
    }
}

Vec3 seascape_vantage(const Bay *bay, Vec3 eye, Vec3 subject, double clearance) {
    enum { SAMPLES = 12, NEAREST = 4 };
    for (int i = NEAREST; i <= SAMPLES; i++) {
        const double share = (double)i / SAMPLES;
        const double ground = terrain_height(&bay->land, vec3_lerp(subject, eye, share));
        eye.y = greater(eye.y, subject.y + (ground - subject.y) / share + clearance);
    }
    return eye;
}

bool seascape_hides(const Bay *bay, Vec3 eye, Vec3 place) {
    enum { SAMPLES = 64 };
    for (int i = 1; i < SAMPLES; i++) {
        const Vec3 at = vec3_lerp(place, eye, (double)i / SAMPLES);
        if (terrain_height(&bay->land, at) > greater(at.y, 0)) return true;
    }
    return false;
}

bool seascape_has_cover(const Bay *bay, Vec3 vessel, Vec3 line) {
    enum { SAMPLES = 16 };
    for (int i = 1; i < SAMPLES; i++) {
        const Vec3 at = vec3_moved(vessel, line, 0.5 * i / SAMPLES);
        if (terrain_height(&bay->land, at) > greater(at.y, vessel.y) + LAYOUT.cover_height) return true;
    }
    return false;
}

Ground seascape_ground(const Bay *bay, Vec3 place) {
    const double height = bay_surface(bay, place);
    return (Ground){vec3(place.x, height + ABOVE_SWELL, place.z),
                    height > 0 ? terrain_normal(&bay->land, place) : vec3(0, 1, 0)};
}
