// A quadtree over a lattice that is fixed to the world. Before a cell is too small to be worth its triangles,
// the knots that only it has slide onto its parent's, so nothing pops and no crack opens between sizes
// (Strugar, "Continuous distance-dependent level of detail", 2009).
#include "modes/artillery/view/sea.h"

#include "modes/artillery/view/coast.h"
#include "modes/artillery/view/palette.h"

static const struct {
    double finest, cell_pixels[QUALITY_COUNT]; // a cell's least side; its greatest area on the screen
    double widest;                             // as a share of its distance, since haze is found at corners
    double scatter;                            // of knots, as a share of a cell
    double crest, calm_heave, gale_heave, gale_wind;
    double wave_length, wave_rate, chop_rate;
    double shallows, sandy;    // distances from land
    double glint, trough;      // how far a facet that leans away is lightened, and one that faces is darkened
    Interval plain;            // the distances over which facets fade out
    double cap_reach, cap_fov; // a longer lens than this shows whitecaps no larger
} WATER = {.finest = 1.5,
           .cell_pixels = {45000, 2500, 750},
           .widest = 0.6,
           .scatter = 0.15,
           .crest = 0.16,
           .calm_heave = 0.2,
           .gale_heave = 0.5,
           .gale_wind = 20,
           .wave_length = 38,
           .wave_rate = 1.1,
           .chop_rate = 1.3,
           .shallows = 30,
           .sandy = 7,
           .glint = 0.17,
           .trough = 0.12,
           .plain = {150, 1300},
           .cap_reach = 600,
           .cap_fov = 22 * DEGREE};

enum { ROOT_SIDE = 4096, ROOTS_EACH_WAY = 1 }; // in steps of the lattice

typedef struct {
    Vec3 at;
    double swell; // -1 in a trough, and 1 on a crest
    double room;
    double froth; // 0 to 1: how readily it breaks
} Knot;

// What is the same for every cell of a frame.
typedef struct {
    const Waters *sea;
    const Coast *coast;
    Frame *frame;
    Vec3 eye, edges[4]; // the outward normals of the picture's sides
    double fineness;
    Vec3 downwind;
    double roughness; // 0 in a calm, and 1 in a gale
    bool breaks;
} Survey;

// The corners run with the column first.
typedef struct {
    long column, row, side;
    Knot corners[2][2];
} Cell;

void sea_chart(Waters *sea, const Bay *bay) {
    shore_build(&sea->lagoons, &bay->land, vec2(CAMERA_FAR, CAMERA_FAR));
}

// Seen from a height h at a distance d, a cell of side s covers s^2 h / (d^3 p^2) pixels of angle p.
static double wanted_side(const Survey *survey, Vec3 place) {
    const double distance = vec3_distance(place, survey->eye);
    return distance * lesser(survey->fineness * sqrt(distance), WATER.widest);
}

// The chart's rim would otherwise go on to the horizon.
static double room_at(const Waters *sea, Vec3 place) {
    const Vec2 corner = sea->lagoons.room.corner;
    const double beyond = greater(fabs(place.x) + corner.x, fabs(place.z) + corner.y);
    return beyond > WATER.shallows ? beyond : shore_room(&sea->lagoons, place) + greater(beyond, 0);
}

// It has merged with `parent` by the time that cells of twice `side` will do.
static Knot knot_at(const Survey *survey, long column, long row, long side, const Knot *parent) {
    const Vec3 place = vec3((double)column * WATER.finest, 0, (double)row * WATER.finest);
    const double wanted = wanted_side(survey, place), seconds = survey->frame->seconds;
    const double merged = parent ? ramp(wanted / ((double)side * WATER.finest), 1.55, 2) : 0;
    if (parent && merged == 1) return (Knot){parent->at, parent->swell, parent->room, 0};
    const uint64_t bits = hash_mix((uint64_t)column << 32 ^ (uint32_t)row);
    const Vec3 pick = {(double)(bits & 255) / 127.5 - 1, (double)(bits >> 8 & 255) / 255,
                       (double)(bits >> 16 & 255) / 127.5 - 1};
    const double swell =
        0.6 * sin(TAU * pick.y + WATER.chop_rate * (1 + 0.3 * pick.x) * seconds) +
        0.4 * sin(TAU * vec3_dot(place, survey->downwind) / WATER.wave_length - WATER.wave_rate * seconds);
    Knot knot = {vec3_moved(place, pick, WATER.scatter * wanted), swell,
                 .froth = (double)(bits >> 24 & 255) / 255};
    knot.room = lesser(room_at(survey->sea, knot.at), WATER.shallows);
    knot.at.y = WATER.crest + (swell - 1) * lerp(WATER.calm_heave, WATER.gale_heave, survey->roughness) *
                                  ramp(knot.room, -WATER.sandy, WATER.shallows);
    if (!parent || merged == 0) return knot;
    return (Knot){vec3_lerp(knot.at, parent->at, merged), lerp(knot.swell, parent->swell, merged),
                  lerp(knot.room, parent->room, merged), knot.froth * (1 - merged)};
}

static void draw_facet(const Survey *survey, const Knot *a, const Knot *b, const Knot *c, double contrast) {
    const Coast *coast = survey->coast;
    const double room = (a->room + b->room + c->room) / 3,
                 lean = (b->swell - (a->swell + c->swell) / 2) / 1.4;
    Color color = color_mix(coast->shallow, coast->deep, smooth_ramp(room, 0, WATER.shallows));
    if (room < WATER.sandy) color = color_mix(color, coast->sand, 0.3 * ramp(room, WATER.sandy, 0));
    color = lean > 0 ? color_mix(color, coast->glint, contrast * WATER.glint * lean * (0.5 + lean))
                     : color_mix(color, INK, contrast * WATER.trough * -lean);
    shape_triangle(&survey->frame->shape, a->at, b->at, c->at, color);
}

// A low white ridge, which grows as a crest nears its height.
static void draw_whitecap(const Survey *survey, const Knot *knot, double distance) {
    const double growth = ramp(knot->swell, lerp(0.84, 0.6, survey->roughness), 1) *
                          ramp(distance, WATER.cap_reach, WATER.cap_reach / 2) * ramp(knot->froth, 0.45, 0.7);
    if (growth < 0.05) return;
    const double size = sqrt(growth) * (0.5 + 0.7 * survey->roughness) * (0.9 + distance / 150) *
                        lesser(frame_camera(survey->frame)->fov_rad / WATER.cap_fov, 1);
    const Vec3 foot = vec3_raised(knot->at, 0.04), peak = vec3_raised(foot, 0.17 * size * growth);
    const Vec3 along = vec3_scale(hull_starboard(survey->downwind), size);
    const Vec3 rim[] = {vec3_add(foot, along), vec3_moved(foot, survey->downwind, 0.35 * size),
                        vec3_sub(foot, along), vec3_moved(foot, survey->downwind, -0.8 * size)};
    const Color wash = color_mix(survey->coast->deep, BAY_FOAM, 0.45);
    for (int i = 0; i < COUNT(rim); i++)
        shape_blended_triangle(&survey->frame->shape, (Vec3[]){rim[i], rim[(i + 1) % COUNT(rim)], peak},
                               (Color[]){wash, wash, BAY_FOAM});
}

static bool is_hidden(const Survey *survey, Vec3 middle, double side) {
    for (int i = 0; i < COUNT(survey->edges); i++) {
        const Vec3 edge = survey->edges[i];
        if (vec3_dot(vec3_sub(middle, survey->eye), edge) > side * (fabs(edge.x) + fabs(edge.z)) + 1)
            return true;
    }
    return room_at(survey->sea, middle) < -1.2 * side - WATER.sandy;
}

static void draw_cell(const Survey *survey, const Cell *cell) { // NOLINT(misc-no-recursion)
    const double side = (double)cell->side * WATER.finest;
    const Vec3 least = vec3((double)cell->column * WATER.finest, 0, (double)cell->row * WATER.finest);
    if (is_hidden(survey, vec3_add(least, vec3(side / 2, 0, side / 2)), side)) return;
    const Vec3 nearest =
        vec3(clamp(survey->eye.x, least.x, least.x + side), 0, clamp(survey->eye.z, least.z, least.z + side));
    const Knot(*corners)[2] = cell->corners;
    if (cell->side == 1 || side <= wanted_side(survey, nearest)) {
        const double distance = vec3_distance(corners[0][0].at, survey->eye),
                     contrast =
                         (1 + 0.4 * survey->roughness) * ramp(distance, WATER.plain.high, WATER.plain.low);
        draw_facet(survey, &corners[0][0], &corners[0][1], &corners[1][1], contrast);
        draw_facet(survey, &corners[1][1], &corners[1][0], &corners[0][0], contrast);
        if (survey->breaks) draw_whitecap(survey, &corners[0][0], distance);
        return;
    }
    const long half = cell->side / 2;
    Knot knots[3][3];
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 3; k++)
            knots[i][k] = i == 1 || k == 1 ? knot_at(survey, cell->column + i * half, cell->row + k * half,
                                                     half, &corners[i / 2][k / 2])
                                           : corners[i / 2][k / 2];
    for (int i = 0; i < 2; i++)
        for (int k = 0; k < 2; k++)
            draw_cell(survey,
                      &(Cell){cell->column + i * half,
                              cell->row + k * half,
                              half,
                              {{knots[i][k], knots[i][k + 1]}, {knots[i + 1][k], knots[i + 1][k + 1]}}});
}

static Survey survey_of(const Waters *sea, const Play *play, Frame *frame) {
    const Camera *camera = frame_camera(frame);
    const Lens lens = camera_lens(camera, frame->aspect);
    const Vec3 wind = battle_wind(play_battle(play), play_bay(play)).mean;
    Survey survey = {.sea = sea,
                     .coast = &COASTS[play_bay(play)->sky],
                     .frame = frame,
                     .eye = camera->eye,
                     .fineness = lens.half.y / 360 *
                                 sqrt(WATER.cell_pixels[play->quality] / greater(camera->eye.y, 4)),
                     .downwind = vec3_heading(vec3_bearing(wind), 0),
                     .roughness = ramp(vec3_length(wind), 0, WATER.gale_wind),
                     .breaks = play->quality > QUALITY_LOW};
    for (int i = 0; i < COUNT(survey.edges); i++)
        survey.edges[i] = vec3_unit(vec3_moved(vec3_scale(i < 2 ? lens.right : lens.up, i % 2 ? 1 : -1),
                                               lens.forward, i < 2 ? -lens.half.x : -lens.half.y));
    return survey;
}

void sea_draw(const Waters *sea, const Play *play, Frame *frame) {
    const Survey survey = survey_of(sea, play, frame);
    for (long column = -ROOTS_EACH_WAY; column < ROOTS_EACH_WAY; column++)
        for (long row = -ROOTS_EACH_WAY; row < ROOTS_EACH_WAY; row++) {
            Cell root = {.column = column * ROOT_SIDE, .row = row * ROOT_SIDE, .side = ROOT_SIDE};
            for (long i = 0; i < 4; i++)
                root.corners[i / 2][i % 2] = knot_at(&survey, root.column + i / 2 * ROOT_SIDE,
                                                     root.row + i % 2 * ROOT_SIDE, ROOT_SIDE, NULL);
            draw_cell(&survey, &root);
        }
}

void sea_foam(Frame *frame, Vec3 at, double bearing_rad, Vec2 radii, Color color, uint64_t seed) {
    static const Vec2 AROUND[] = {{1, 0},  {0.55, -0.87}, {-0.55, -0.87},
                                  {-1, 0}, {-0.55, 0.87}, {0.55, 0.87}};
    const Vec3 along = vec3(cos(bearing_rad), 0, sin(bearing_rad)), across = hull_starboard(along);
    const uint64_t bits = hash_mix(seed);
    Vec3 rim[COUNT(AROUND)];
    for (int i = 0; i < COUNT(AROUND); i++) {
        const double reach = 0.7 + 0.5 * (double)(bits >> 8 * i & 255) / 255;
        rim[i] = vec3_moved(vec3_moved(vec3_raised(at, ABOVE_SWELL), along, reach * radii.x * AROUND[i].x),
                            across, reach * radii.y * AROUND[i].y);
    }
    frame->shape.brush.glow = 0.5;
    shape_quad(&frame->shape, rim[0], rim[1], rim[2], rim[3], color);
    shape_quad(&frame->shape, rim[3], rim[4], rim[5], rim[0], color);
    frame->shape.brush.glow = 0;
}
