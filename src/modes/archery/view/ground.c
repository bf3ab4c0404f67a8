// The ground as it is drawn, and how to find one's way about it.
#include "modes/archery/view/site.h"

// Every how manyth grid line is kept: down the range, and across it on each side.
static const struct {
    int along, inland, seaward;
} STRIDES[QUALITY_COUNT] = {{5, 6, 3}, {2, 3, 1}, {1, 1, 1}};

double site_outside_the_field(const Range *range, Vec3 place) {
    return greater(greater(range->least.x - place.x, place.x - range->most.x),
                   greater(range->least.y - place.z, place.z - range->most.y));
}

// From the nearest line of fire, which practice may lengthen and the camera backs along.
double site_off_the_lanes(const Range *range, Vec3 place) {
    double nearest = INFINITY;
    for (const Station *station = range->stations; station < range->stations + range->station_count;
         station++) {
        const Vec2 offset = vec2_sub(vec2(place.x, place.z), station->stand),
                   along = vec2_polar(station->bearing_rad, 1);
        const double reach = station->distance.high + (range->station_count == 1 ? SPARE_DISTANCE : 1);
        nearest = lesser(nearest,
                         vec2_length(vec2_moved(offset, along, -clamp(vec2_dot(offset, along), -16, reach))));
    }
    return nearest;
}

static bool is_level(const Range *range) {
    const Terrain *terrain = &range->terrain;
    for (int row = 0; row < terrain->rows; row++)
        for (int column = 0; column < terrain->columns; column++) {
            const Vec3 point = terrain_point(terrain, column, row);
            if (site_outside_the_field(range, point) < -2 && fabs(point.y) > 0.01) return false;
        }
    return true;
}

// `field` is in cells. What is played on keeps its true shape: by every line, or if level by its edges alone.
static GridLines keep_lines(int count, Interval field, bool level, int stride_before, int stride_after) {
    GridLines lines = {.count = 1};
    for (int i = 1; i < count; i++) {
        const bool inside = i > field.low && i < field.high, edge = i + 1 >= field.high || i - 1 <= field.low;
        const bool due = i - lines.kept[lines.count - 1] >= (i < field.high ? stride_before : stride_after);
        if (due || i == count - 1 || (inside && (edge || !level))) lines.kept[lines.count++] = i;
    }
    return lines;
}

static Vec3 corner(const Site *site, int column, int row) {
    return terrain_point(&site->range->terrain, site->columns.kept[column], site->rows.kept[row]);
}

static int cell_at(const GridLines *lines, double place) {
    int cell = 0;
    while (cell + 2 < lines->count && lines->kept[cell + 1] < place) cell++;
    return cell;
}

Vec3 site_ground(const Site *site, double x, double z) {
    const Terrain *terrain = &site->range->terrain;
    const int column = cell_at(&site->columns, (x - terrain->corner.x) / terrain->cell),
              row = cell_at(&site->rows, (z - terrain->corner.y) / terrain->cell);
    const Vec3 start = corner(site, column, row), end = corner(site, column + 1, row + 1);
    const double along = ramp(x, start.x, end.x), across = ramp(z, start.z, end.z);
    const Vec3 third = along > across ? corner(site, column + 1, row) : corner(site, column, row + 1);
    return vec3(
        x, start.y + greater(along, across) * (third.y - start.y) + lesser(along, across) * (end.y - third.y),
        z);
}

Vec3 site_beside(const Site *site, const Station *station, double along, double right) {
    const Vec3 place = pose_apply(pose_at(vec3(station->stand.x, 0, station->stand.y), station->bearing_rad),
                                  vec3(along, 0, right));
    return site_ground(site, place.x, place.z);
}

void site_patch(Site *site, Vec3 centre, double radius, Color color) {
    enum { CORNERS = 7 };
    const Vec3 middle = site_ground(site, centre.x, centre.z);
    const double lift = random_between(&site->random, 0.004, 0.012);
    const Vec3 normal = terrain_normal(&site->range->terrain, middle);
    Vec3 rim[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Vec2 out =
            vec2_polar(centre.x - TAU * i / CORNERS, radius * random_between(&site->random, 0.7, 1.1));
        rim[i] = vec3_raised(site_ground(site, centre.x + out.x, centre.z + out.y), lift);
        if (fabs(vec3_dot(vec3_sub(rim[i], middle), normal)) > 0.03) return;
    }
    for (int i = 1; i + 1 < CORNERS; i++) shape_triangle(&site->shape, rim[0], rim[i], rim[i + 1], color);
}

static Color turf_color(const Site *site, Vec3 at) {
    const Vec3 noise = noise_at(3, at.x / 17, at.z / 17);
    const Color turf = color_mix(site->season->grass, site->season->rough, 0.6 + 0.4 * noise.x);
    return color_mix(turf, HAY, 0.25 * ramp(noise.z, 0.2, 1.5));
}

static void add_facet(Site *site, Vec3 a, Vec3 b, Vec3 c) {
    if (greater(a.y, greater(b.y, c.y)) < SEA_LEVEL - 0.5) return;
    const Vec3 middle = vec3_scale(vec3_add(a, vec3_add(b, c)), 1.0 / 3);
    const bool cliff = vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a))).y < 0.76;
    const Color rock =
        color_lighter(CLIFF, 0.08 * sin(middle.x) - 0.25 * ramp(middle.y, SEA_LEVEL + 6, SEA_LEVEL));
    if (cliff || middle.y < SEA_LEVEL + 3)
        shape_triangle(&site->shape, a, b, c, cliff ? rock : SAND);
    else
        shape_blended_triangle(&site->shape, (Vec3[]){a, b, c},
                               (Color[]){turf_color(site, a), turf_color(site, b), turf_color(site, c)});
}

void ground_lay(Site *site) {
    const Range *range = site->range;
    const Terrain *terrain = &range->terrain;
    const Vec2 least = vec2_scale(vec2_sub(range->least, terrain->corner), 1 / terrain->cell),
               most = vec2_scale(vec2_sub(range->most, terrain->corner), 1 / terrain->cell);
    const int along = STRIDES[site->quality].along;
    site->level = is_level(range);
    site->columns =
        keep_lines(terrain->columns,
                   (Interval){least.x, most.x + (site->level ? SPARE_DISTANCE / terrain->cell + 1 : 0)},
                   site->level, along, along);
    site->rows = keep_lines(terrain->rows, (Interval){least.y, most.y}, site->level,
                            STRIDES[site->quality].inland, STRIDES[site->quality].seaward);
    site->shape.brush.mottle = site->level ? 0.02 : 0.04;
    for (int row = 0; row + 1 < site->rows.count; row++)
        for (int column = 0; column + 1 < site->columns.count; column++) {
            const Vec3 start = corner(site, column, row), end = corner(site, column + 1, row + 1);
            add_facet(site, start, corner(site, column, row + 1), end);
            add_facet(site, start, end, corner(site, column + 1, row));
        }
    site->shape.brush.mottle = 0;
}
