// The ground and the sea. The ground is in square tiles, each built several times: near the camera it is the
// very triangles that are ridden on, and farther off it keeps every second or fourth line, or only its
// corners.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

enum { LEVELS = 4, LEAST_TILE_CELLS = 8, MOST_TILES = 150, SEA_SIDES = 4, SEA_SIDE_PARTS = 3 };

// Beyond a tile's own half diagonal, where each level gives way to the next.
static const double SIGHTS[QUALITY_COUNT][LEVELS] = {
    {4, 55, 190, INFINITY}, {80, 220, INFINITY}, {300, 600, INFINITY}};
static const double MOWING = 0.35, SHALLOWS = 4, LEAST_CRACK = 0.1, SEA_RINGS[] = {0, 150, 600, 1800, 4800};

static Color ground_color(const Works *works, Vec3 at, Vec3 normal) {
    const Region *region = works->region;
    const Terrain *land = &works->course->terrain;
    const Vec3 noise = noise_at(5, at.x / 34, at.z / 34);
    Color color =
        color_mix(color_lighter(region->level, 0.04 * noise.y), region->dune, ramp(fabs(at.y), 0, 3));
    const double mown =
        works->course->free_ride && at.y == 0 ? sin(PI * (at.x - land->corner.x) / land->cell) : 0;
    color = color_mix(color, region->dune, mown > 0 ? MOWING : 0);
    color = color_mix(color, region->growth,
                      smooth_ramp(noise.x, 0.55, 0.9) * lerp(0.05, 0.9, ramp(at.y, 0.3, 1.5)));
    color = color_mix(color, region->night ? region->cliff : WET_SAND, ramp(at.y, -3, COURSE_SEA_LEVEL + 1));
    return color_mix(color, color_lighter(region->cliff, 0.06 * noise.z), smooth_ramp(normal.y, 0.85, 0.68));
}

static Color sea_color(const Region *region, double floor) {
    const Color color = color_mix(SHALLOW_SEA, DEEP_SEA, smooth_ramp(COURSE_SEA_LEVEL - floor, 0, SHALLOWS));
    return region->night ? color_mix(color, region->hills, 0.6) : color;
}

static void lay_facet(const Works *works, Shape *shape, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 normal = vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
    shape->brush = (Brush){.mottle = 0.02};
    if (greater(a.y, greater(b.y, c.y)) > COURSE_SEA_LEVEL - 0.5)
        shape_triangle(shape, a, b, c,
                       ground_color(works, vec3_scale(vec3_add(a, vec3_add(b, c)), 1.0 / 3), normal));
    shape->brush = (Brush){.water = true, .mottle = 0.02};
    Vec3 water[] = {a, b, c};
    Color colors[COUNT(water)];
    for (int i = 0; i < COUNT(water); i++) {
        colors[i] = sea_color(works->region, water[i].y);
        water[i].y = COURSE_SEA_LEVEL;
    }
    if (lesser(a.y, lesser(b.y, c.y)) < COURSE_SEA_LEVEL + 0.2) shape_blended_triangle(shape, water, colors);
    shape->brush = (Brush){0};
}

static Vec3 grid_point(const Terrain *land, int column, int row) {
    return terrain_point(land, lesser_int(column, land->columns - 1), lesser_int(row, land->rows - 1));
}

// Where a finer neighbour dips under this edge, the crack between them is filled.
static void seal(const Works *works, Shape *shape, Vec3 from, Vec3 to) {
    const Vec3 middle = vec3_lerp(from, to, 0.5), dip = terrain_under(&works->course->terrain, middle);
    if (middle.y - dip.y > LEAST_CRACK && middle.y > COURSE_SEA_LEVEL) {
        shape->brush.glow = 0.8;
        shape_triangle(shape, from, dip, to, ground_color(works, middle, vec3(0, 1, 0)));
    }
}

static void lay_tile(const Works *works, Shape *shape, int first_column, int first_row, int cells, int step) {
    const Terrain *land = &works->course->terrain;
    for (int down = 0; down < cells; down += step)
        for (int across = 0; across < cells; across += step) {
            const int column = first_column + across, row = first_row + down;
            const Vec3 corners[] = {grid_point(land, column, row), grid_point(land, column, row + step),
                                    grid_point(land, column + step, row + step),
                                    grid_point(land, column + step, row)};
            const bool at_edge[] = {across == 0, down + step == cells, across + step == cells, down == 0};
            lay_facet(works, shape, corners[0], corners[1], corners[2]);
            lay_facet(works, shape, corners[0], corners[2], corners[3]);
            for (int i = 0; i < COUNT(corners); i++)
                if (at_edge[i]) seal(works, shape, corners[i], corners[(i + 1) % COUNT(corners)]);
        }
    shape->brush = (Brush){0};
}

static void lay_tiles(Works *works) {
    const Terrain *land = &works->course->terrain;
    int cells = LEAST_TILE_CELLS;
    while ((land->columns / cells + 1) * (land->rows / cells + 1) > MOST_TILES) cells += LEAST_TILE_CELLS / 2;
    const double half = cells * land->cell / 2;
    for (int row = 0; row + 1 < land->rows; row += cells)
        for (int column = 0; column + 1 < land->columns; column += cells) {
            const Vec3 middle = vec3_add(terrain_point(land, column, row), vec3(half, 0, half));
            Interval sight = {0, 0};
            for (int level = 0; level < LEVELS && sight.high < INFINITY; level++) {
                sight = (Interval){sight.high, SIGHTS[works->quality][level] + half * sqrt(2)};
                lay_tile(works, park_patch(works, middle, sight), column, row, cells,
                         level == LEVELS - 1 ? cells : 1 << level);
            }
        }
}

// A place on a rectangle that stands `beyond` the land's edge, which it overlaps a little.
static Vec3 round_land(const Terrain *land, int step, double beyond) {
    static const Vec2 CORNERS[SEA_SIDES] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    const int side = step / SEA_SIDE_PARTS;
    const Vec2 share = vec2_lerp(CORNERS[side % SEA_SIDES], CORNERS[(side + 1) % SEA_SIDES],
                                 (double)(step % SEA_SIDE_PARTS) / SEA_SIDE_PARTS);
    const Vec3 far = terrain_point(land, land->columns - 1, land->rows - 1);
    const double out = beyond - land->cell;
    return vec3(lerp(land->corner.x - out, far.x + out, share.x), COURSE_SEA_LEVEL - 0.3,
                lerp(land->corner.y - out, far.z + out, share.y));
}

static void lay_open_sea(Works *works) {
    const Terrain *land = &works->course->terrain;
    works->shape.brush = (Brush){.water = true};
    for (int ring = 1; ring < COUNT(SEA_RINGS); ring++)
        for (int i = 0; i < SEA_SIDES * SEA_SIDE_PARTS; i++)
            shape_quad(&works->shape, round_land(land, i, SEA_RINGS[ring]),
                       round_land(land, i + 1, SEA_RINGS[ring]), round_land(land, i + 1, SEA_RINGS[ring - 1]),
                       round_land(land, i, SEA_RINGS[ring - 1]),
                       sea_color(works->region, COURSE_SEA_LEVEL - SHALLOWS));
    works->shape.brush = (Brush){0};
}

void park_build_land(Works *works) {
    lay_tiles(works);
    lay_open_sea(works);
}
