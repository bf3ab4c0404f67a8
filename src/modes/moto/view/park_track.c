// What is painted on the ground: the track with its kerbs and verges, and the lines across it.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/park.h"

static constexpr int STRIDE = 4;
static constexpr int CHEQUERS = 12;
static constexpr int SCUFF_METRES = 3;
static const double HIDDEN_DEPTH = 0.5; // under a ramp, where nothing is painted
static const double KERB_WIDTH = 0.55, VERGE_WIDTH = 2.4;
static const double BANDING = 0.035; // between one stride and the next, which shows the speed
static const double POOL_GLOW = 0.75;
enum { POOL = 0xE8A868 };

bool park_is_on_road(const Course *course, Vec3 position, double margin) {
    const double reach = park_kerb(course) + margin;
    const bool on_run_back = position.x > -PARK_RUN_BACK_METRES && position.x < 0 && fabs(position.z) < reach;
    return on_run_back || course_is_near_line(course, position, reach);
}

bool park_is_clear(const Course *course, Vec3 position, double room) {
    return grounds_are_clear(course, position, room) && !park_is_on_road(course, position, KERB_WIDTH);
}

// A corner of a stroke of paint.
typedef struct {
    double metres, aside;
    Color color;
} Daub;

// The corners go left to right at the near end, and back at the far one. Only the first coat is seen from
// afar.
static void daub(Works *works, const Daub daubs[4], int coat, PaintLayer layer, double glow) {
    const Course *course = works->course;
    Vec3 at[4];
    bool under_ramp = true;
    for (int i = 0; i < COUNT(at); i++) {
        at[i] = vec3_raised(course_beside(course, daubs[i].metres, daubs[i].aside).at, coat * PARK_COAT);
        under_ramp = under_ramp && course_under(course, at[i]).distance < -HIDDEN_DEPTH;
    }
    if (under_ramp) return;
    Shape *shape = coat == 1   ? park_scene(works, at[0])
                   : coat == 2 ? park_trifle(works, at[0])
                               : park_detail(works, at[0]);
    ground_paint_add_quad(&works->paint, (PaintStyle){shape, layer, glow}, at,
                          (Color[]){daubs[0].color, daubs[1].color, daubs[2].color, daubs[3].color});
}

static void paint(Works *works, Interval metres, Interval aside, int coat, PaintLayer layer, Color color,
                  double glow) {
    const Daub corners[] = {{metres.low, aside.low, color},
                            {metres.low, aside.high, color},
                            {metres.high, aside.high, color},
                            {metres.high, aside.low, color}};
    daub(works, corners, coat, layer, glow);
}

static bool is_over_gap(const Course *course, int metres) {
    return course_at(course, metres - 3 * STRIDE).over_gap || course_at(course, metres + 3 * STRIDE).over_gap;
}

// The worn line wanders, and cuts to the inside of a bend.
static double worn_line(const Course *course, double metres) {
    double bend = 0;
    for (int ahead = -12; ahead <= 12; ahead += 6)
        bend += clamp(60 * course_at(course, metres + ahead).curve, -1, 1) / 5;
    return park_kerb(course) * (0.35 * bend + 0.09 * noise_at(3, metres / 22, 0).x);
}

// One of five points across the track, from the left kerb at -2. At night it is lit by the nearest lamp.
static Daub across_track(const Works *works, double metres, int point, double banding) {
    const Region *region = works->region;
    const double kerb = park_kerb(works->course), line = worn_line(works->course, metres);
    const double aside = lerp(line, copysign(kerb, point), fabs(point / 2.0));
    Color color = color_lighter(color_mix(region->worn, region->track, fabs(point / 2.0)), banding);
    if (region->night) {
        const double lamp = round(metres / PARK_LAMP_METRES), side = fmod(lamp, 2) == 0 ? -1 : 1;
        const Vec2 from_lamp = {metres - lamp * PARK_LAMP_METRES, aside - side * 0.5 * kerb};
        color = color_mix(color, POOL, 0.7 * smooth_ramp(vec2_length(from_lamp), 9.5, 0));
    }
    return (Daub){metres, aside, color};
}

static void lay_stride(Works *works, Interval along, bool odd) {
    const Region *region = works->region;
    const double kerb = park_kerb(works->course), banding = odd ? BANDING : 0;
    const int step = works->spare ? 4 : region->night ? 1 : 2;
    for (int point = -2; point < 2; point += step) {
        const Daub corners[] = {across_track(works, along.low, point, banding),
                                across_track(works, along.low, point + step, banding),
                                across_track(works, along.high, point + step, banding),
                                across_track(works, along.high, point, banding)};
        daub(works, corners, 1, PAINT_ROAD, region->night ? POOL_GLOW : 0);
    }
    const double outer = kerb + KERB_WIDTH, glow = region->night;
    const Color verge = color_lighter(region->verge, 1.5 * banding);
    paint(works, along, (Interval){-outer, -kerb}, 1, PAINT_KERB, region->kerbs[odd], glow);
    paint(works, along, (Interval){kerb, outer}, 1, PAINT_KERB, region->kerbs[odd], glow);
    if (works->spare) return;
    paint(works, along, (Interval){-outer - VERGE_WIDTH, -outer}, 1, PAINT_VERGE, verge, 0);
    paint(works, along, (Interval){outer, outer + VERGE_WIDTH}, 1, PAINT_VERGE, verge, 0);
}

static void lay_track(Works *works) {
    const Course *course = works->course;
    for (int metres = -PARK_RUN_BACK_METRES, piece = 0, stride = 0; metres < course->waypoint_count - 1;
         metres += stride, piece++) {
        const double curve =
            greater(fabs(course_at(course, metres).curve), fabs(course_at(course, metres + STRIDE).curve));
        stride = (curve > 0.04 ? STRIDE / 2 : STRIDE) * (works->spare && curve < 0.02 ? 2 : 1);
        if (!is_over_gap(course, metres)) lay_stride(works, (Interval){metres, metres + stride}, piece % 2);
    }
}

// Where the line runs over an earlier stretch, that stretch's marks are enough.
static bool takes_marks(const Course *course, int metres) {
    const double kerb = park_kerb(course);
    return !is_over_gap(course, metres) &&
           course_find_first_near(course, course_at(course, metres).at, kerb) > metres - 2 * (kerb + STRIDE);
}

// Ruts that follow the worn line, and pale stones.
static void scuff_track(Works *works) {
    const Course *course = works->course;
    const double kerb = park_kerb(course);
    for (int metres = 0; metres < course->waypoint_count - SCUFF_METRES; metres++) {
        if (!takes_marks(course, metres)) continue;
        const double rut = kerb * random_between(&works->random, -0.45, 0.45),
                     stone = kerb * random_between(&works->random, -0.95, 0.9);
        const double from = worn_line(course, metres) + rut,
                     to = worn_line(course, metres + SCUFF_METRES) + rut;
        const Color dark = color_lighter(works->region->worn, -0.1),
                    pale = color_lighter(works->region->track, 0.3);
        const double widest = metres + 0.4 * SCUFF_METRES, middle = lerp(from, to, 0.4);
        daub(works,
             (Daub[]){{metres, from, dark},
                      {widest, middle + 0.09, dark},
                      {metres + SCUFF_METRES, to, dark},
                      {widest, middle - 0.09, dark}},
             2, PAINT_ROAD, 0);
        paint(works, (Interval){metres, metres + 0.16}, (Interval){stone, stone + 0.11}, 2, PAINT_ROAD, pale,
              0);
    }
}

static void paint_dashes(Works *works) {
    for (int metres = 0; metres < works->course->waypoint_count - STRIDE; metres += STRIDE)
        if (takes_marks(works->course, metres))
            paint(works, (Interval){metres, metres + 1.8}, (Interval){-0.08, 0.08}, 3, PAINT_ROAD, LAMP, 0.7);
}

static void paint_chequers(Works *works, double metres) {
    const double half = park_kerb(works->course), side = 2 * half / CHEQUERS;
    for (int i = 0; i < 2 * CHEQUERS; i++) {
        const int row = i / CHEQUERS, column = i % CHEQUERS;
        paint(works, (Interval){metres + (row - 1) * side, metres + row * side},
              (Interval){column * side - half, (column + 1) * side - half}, 4, PAINT_ROAD,
              (row + column) % 2 ? INK : RAMP_WHITE, 0);
    }
}

void park_build_track(Works *works) {
    const Course *course = works->course;
    const double kerb = park_kerb(course);
    lay_track(works);
    if (!works->spare) (works->region->night ? paint_dashes : scuff_track)(works);
    paint_chequers(works, GROUNDS_START_ARCH);
    if (!course->free_ride) paint_chequers(works, course->finish);
    for (const Gate *gate = course->gates; gate < course->gates + course->gate_count; gate++)
        paint(works, (Interval){gate->metres - 0.6, gate->metres + 0.6},
              (Interval){-gate->half_width, gate->half_width}, 4, PAINT_ROAD, GOOD, 1);
    for (int i = 1; i < course->checkpoint_count; i++)
        paint(works, (Interval){course->checkpoints[i] - 0.25, course->checkpoints[i] + 0.25},
              (Interval){-kerb, kerb}, 5, PAINT_ROAD, RAMP_WHITE, 0);
}
