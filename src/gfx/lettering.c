// Signs in the world are lettered with strokes, which stay sharp at any zoom and need no texture.
#include <ctype.h>
#include <string.h>

#include "gfx/shape.h"

// A glyph is lines through points on a grid 4 wide and 6 high, each point two digits: x, then y.
static const char *const GLYPHS[128] = {
    ['0'] = "100105163645413010",
    ['1'] = "152620 1030",
    ['2'] = "0516364544010040",
    ['3'] = "05163645443323 334241301001",
    ['4'] = "30360242",
    ['5'] = "460604344341301001",
    ['6'] = "36160501103041433404",
    ['7'] = "064610",
    ['8'] = "130405163645443313 130201103041423313",
    ['9'] = "10304145361605031242",
    ['A'] = "0004264440 0242",
    ['B'] = "00063645443303 3342413000",
    ['C'] = "4536160501103041",
    ['D'] = "00063645413000",
    ['E'] = "46060040 0333",
    ['F'] = "460600 0333",
    ['G'] = "45361605011030414323",
    ['H'] = "0006 4046 0343",
    ['I'] = "1636 2620 1030",
    ['J'] = "4641301001",
    ['K'] = "0006 460340",
    ['L'] = "060040",
    ['M'] = "0006234640",
    ['N'] = "00064046",
    ['O'] = "100105163645413010",
    ['P'] = "00063645443303",
    ['Q'] = "100105163645413010 2240",
    ['R'] = "00063645443303 2340",
    ['S'] = "453616050413334241301001",
    ['T'] = "0646 2620",
    ['U'] = "060110304146",
    ['V'] = "062046",
    ['W'] = "0610233046",
    ['X'] = "0046 0640",
    ['Y'] = "062346 2320",
    ['Z'] = "06460040",
    ['-'] = "1333",
    ['+'] = "0343 2125",
    ['.'] = "2021",
    ['!'] = "2623 2021",
    [':'] = "2122 2425",
    ['/'] = "1036",
};

static const double ADVANCE = 6, HALF_STROKE = 0.58, ROUNDING = 0.48;

static Vec3 on_sign(Pose pose, Vec2 point, double unit) {
    return pose_apply(pose, vec3(0, point.y * unit, point.x * unit));
}

enum { MOST_POINTS = 40 };

typedef struct {
    Vec2 points[MOST_POINTS];
    int count;
    bool closed;
} Stroke;

static Vec2 direction(Vec2 from, Vec2 to) {
    const Vec2 along = vec2_sub(to, from);
    return vec2_scale(along, 1 / vec2_length(along));
}

// A gentle corner is part of a curve, and is cut in two. Gives the text after the stroke.
static const char *read_stroke(const char *text, Vec2 origin, Stroke *stroke) {
    Vec2 corners[MOST_POINTS / 2] = {0};
    int count = 0;
    for (; *text && *text != ' '; text += 2)
        corners[count++] = vec2_add(origin, vec2(text[0] - '0', text[1] - '0'));
    *stroke = (Stroke){.closed = count > 2 && vec2_length(vec2_sub(corners[0], corners[count - 1])) == 0};
    count -= stroke->closed;
    for (int i = 0; i < count; i++) {
        const Vec2 here = corners[i], in = direction(corners[(i + count - 1) % count], here),
                   out = direction(here, corners[(i + 1) % count]);
        const bool gentle = (stroke->closed || (i > 0 && i < count - 1)) && vec2_dot(in, out) > 0.6;
        stroke->points[stroke->count++] = vec2_moved(here, in, gentle ? -ROUNDING : 0);
        if (gentle) stroke->points[stroke->count++] = vec2_moved(here, out, ROUNDING);
    }
    return text + (*text == ' ');
}

// One band with mitred joints, which stop short where they would be sharp.
static void draw_stroke(Shape *shape, Pose pose, const Stroke *stroke, double unit, Color color) {
    const int count = stroke->count;
    Vec3 last[2] = {0};
    for (int i = 0; count > 1 && i < count + stroke->closed; i++) {
        const Vec2 point = stroke->points[i % count];
        const bool first = i == 0 && !stroke->closed, final = i == count - 1 && !stroke->closed;
        const Vec2 before = direction(stroke->points[(i + count - 1) % count], point),
                   after = direction(point, stroke->points[(i + 1) % count]);
        const Vec2 in = first ? after : before, out = final ? before : after;
        const Vec2 mitre =
            vec2_scale(vec2(-in.y - out.y, in.x + out.x), HALF_STROKE / greater(0.45, 1 + vec2_dot(in, out)));
        const Vec2 middle = vec2_moved(point, in, 0.8 * HALF_STROKE * (final - first));
        const Vec3 edge[2] = {on_sign(pose, vec2_sub(middle, mitre), unit),
                              on_sign(pose, vec2_add(middle, mitre), unit)};
        if (i) shape_quad(shape, last[0], edge[0], edge[1], last[1], color);
        last[0] = edge[0];
        last[1] = edge[1];
    }
}

void shape_text(Shape *shape, Pose pose, const char *text, double height, Color color) {
    Vec2 corner = {1 - ADVANCE * (double)strlen(text) / 2, -3};
    for (; *text; text++) {
        const char *points = (unsigned char)*text < 128 ? GLYPHS[toupper((unsigned char)*text)] : NULL;
        for (Stroke stroke; points && *points;) {
            points = read_stroke(points, corner, &stroke);
            draw_stroke(shape, pose, &stroke, height / 7, color);
        }
        corner.x += ADVANCE;
    }
}
