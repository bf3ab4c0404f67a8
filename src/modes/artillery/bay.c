#include "modes/artillery/bay.h"

static const struct {
    double margin, cell;              // of the grid round the arena
    double warp, warp_length;         // that bends round hills into coasts
    double crag, crag_length;         // roughness, as a share of the height
    double chart_cell;                // the finest
    Interval wary_room, aground_room; // over which a cell's toll doubles, and then rises to that of land
    double land_toll;
} LAND = {.margin = 130,
          .cell = 4,
          .warp = 3.5,
          .warp_length = 30,
          .crag = 0.07,
          .crag_length = 13,
          .chart_cell = 8,
          .wary_room = {8, 24},
          .aground_room = {-10, 4},
          .land_toll = 400};

enum { COAST_SEED = 11, CRAG_SEED = 12 };

typedef struct {
    const Hill *hills;
    int count;
} Islands;

// An island's height is above the sea, and where islands overlap the higher one stands.
static double land_height(const void *context, Vec2 place) {
    const Islands *islands = context;
    const Vec3 warp = noise_at(COAST_SEED, place.x / LAND.warp_length, place.y / LAND.warp_length);
    const Vec2 bent = vec2_moved(place, vec2(warp.x, warp.z), LAND.warp);
    const double crag =
        LAND.crag * noise_at(CRAG_SEED, place.x / LAND.crag_length, place.y / LAND.crag_length).y;
    double rise = 0;
    for (int i = 0; i < islands->count; i++) {
        Hill hill = islands->hills[i];
        hill.height += SEA_DEPTH;
        const double own = hills_height(&hill, 1, bent);
        rise = greater(rise, hill.flat > 0 && own == hill.height ? own : own * (1 + crag));
    }
    return rise - SEA_DEPTH;
}

Vec3 bay_get_cell_center(const Bay *bay, int cell) {
    const int column = cell % bay->chart.columns, row = cell / bay->chart.columns;
    return vec3((column + 0.5) * bay->chart.cell - bay->half.x, 0,
                (row + 0.5) * bay->chart.cell - bay->half.y);
}

static void draw_chart(Bay *bay) {
    Chart *chart = &bay->chart;
    chart->cell = greater(LAND.chart_cell, 2 * greater(bay->half.x, bay->half.y) / CHART_SIDE);
    chart->columns = lesser_int((int)ceil(2 * bay->half.x / chart->cell), CHART_SIDE);
    chart->rows = lesser_int((int)ceil(2 * bay->half.y / chart->cell), CHART_SIDE);
    for (int cell = 0; cell < chart->columns * chart->rows; cell++) {
        const double room = shore_room(&bay->shore, bay_get_cell_center(bay, cell));
        chart->tolls[cell] =
            (float)(chart->cell *
                    (1 + ramp(room, LAND.wary_room.high, LAND.wary_room.low) +
                     LAND.land_toll * square(ramp(room, LAND.aground_room.high, LAND.aground_room.low))));
    }
}

void bay_raise_land(Bay *bay, const Hill islands[], int count) {
    const Vec2 most = vec2(bay->half.x + LAND.margin, bay->half.y + LAND.margin);
    terrain_build(&bay->land, vec2_scale(most, -1), most, LAND.cell, land_height, &(Islands){islands, count});
    shore_build(&bay->shore, &bay->land, bay->half);
    draw_chart(bay);
}

double bay_surface(const Bay *bay, Vec3 place) { return greater(terrain_height(&bay->land, place), 0); }

double bay_room_along(const Bay *bay, Vec3 from, Vec3 to) {
    const int samples = 1 + (int)(vec3_distance(from, to) / LAND.cell);
    double room = INFINITY;
    for (int i = 1; i <= samples; i++)
        room = lesser(room, shore_room(&bay->shore, vec3_lerp(from, to, (double)i / samples)));
    return room;
}

double bay_storm_radius(const Bay *bay, double seconds) {
    const Storm *storm = &bay->storm;
    if (!storm->brews) return INFINITY;
    const double widest = vec2_length(vec2_add(bay->half, vec2(fabs(storm->eye.x), fabs(storm->eye.z))));
    return widest * ramp(seconds, storm->closed_seconds, storm->begins_seconds);
}

bool bay_is_convoy(const Bay *bay, const Berth *berth) {
    return bay->mission == MISSION_ESCORT && berth->class == CLASS_FREIGHTER && berth->team == TEAM_ESCORT;
}
