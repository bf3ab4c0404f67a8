// Flat drawing over the world, with feathered edges. Units are pixels on a 1280x720 screen, from the top
// left. The canvas is at least that large, and wider or taller to fit the window, so anchor things to its
// edges. Colours and measures are in theme.h.
#pragma once

#include <jansson.h>

#include "ui/glyphs.h"
#include "ui/theme.h"

typedef struct {
    double x, y, width, height;
} Rect;

typedef struct {
    Sprites sprites;
    Glyphs *glyphs;
    json_t *phrases;  // English to the player's language; NULL for English
    bool large_text;  // wherever it fits
    bool safe_colors; // good and bad become blue and orange
    Vec2 size;
    double scale;   // pixels to a unit
    double opacity; // of all that is drawn from now on
    Line overflow;  // the last text that had to be cut to fit
} Canvas;

static inline Rect rect(double x, double y, double width, double height) {
    return (Rect){x, y, width, height};
}
static inline Vec2 rect_centre(Rect r) { return vec2(r.x + r.width / 2, r.y + r.height / 2); }
static inline Rect rect_inset(Rect r, double by) {
    return rect(r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by);
}

static inline Rect rect_about(Vec2 centre, double width, double height) {
    return rect(centre.x - width / 2, centre.y - height / 2, width, height);
}

static inline bool rect_holds(Rect r, Vec2 point) {
    return point.x >= r.x && point.x < r.x + r.width && point.y >= r.y && point.y < r.y + r.height;
}

// Layout by cutting: each takes a strip off one side of `r`, and returns the strip.
Rect rect_cut_top(Rect *r, double height);
Rect rect_cut_bottom(Rect *r, double height);
Rect rect_cut_left(Rect *r, double width);
Rect rect_cut_right(Rect *r, double width);

// One of `count` equal columns, with gaps between.
Rect rect_column(Rect r, int index, int count, double gap);

// The size in canvas units of a drawable of that many pixels.
Vec2 canvas_compute_size(int width_pixels, int height_pixels);

void canvas_begin(Canvas *canvas, int width_pixels, int height_pixels);
static inline Rect canvas_bounds(const Canvas *canvas) { return rect(0, 0, canvas->size.x, canvas->size.y); }

// A colour as it will be drawn.
Color canvas_color(const Canvas *canvas, Color color, double opacity);

void canvas_box(Canvas *canvas, Rect box, double corner, Color color);
void canvas_graded_box(Canvas *canvas, Rect box, double corner, Color top, Color bottom);

// A box whose edge fades over `blur`: a halo, or a shadow.
void canvas_glow(Canvas *canvas, Rect box, double corner, double blur, Color color);
void canvas_outline(Canvas *canvas, Rect box, double corner, double width, Color color);
void canvas_gradient(Canvas *canvas, Rect box, Color top, Color bottom);
void canvas_picture(Canvas *canvas, Rect box, const Texture *picture);
void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Color color);

// Angles run clockwise from straight up.
void canvas_arc(Canvas *canvas, Vec2 centre, double radius, double from_rad, double to_rad, double width,
                Color color);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color);
void canvas_path(Canvas *canvas, const Vec2 points[], int count, double width, Color color);

// Every corner must be in sight of the first, as in any convex polygon.
void canvas_polygon(Canvas *canvas, const Vec2 corners[], int count, Color color);

// An arrowhead that points `rad` clockwise from straight up.
void canvas_pointer(Canvas *canvas, Vec2 centre, double radius, double rad, Color color);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// Zero means body text in paper, from the left.
typedef struct {
    TypeSize size;
    Color color;
    Align align;
    bool shadow;  // an ink rim, for text straight over the world
    double swell; // the share by which it is enlarged for a moment, about the middle of its box
} TextStyle;

// One line, centred in the box's height, and cut with an ellipsis if it is too wide.
void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text);

// One line, with `at` on its middle height.
void canvas_label(Canvas *canvas, Vec2 at, TextStyle style, const char *text);

// Wrapped from the top of the box. Returns the height used.
double canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text);

double canvas_text_width(Canvas *canvas, TypeSize size, const char *text);

// Every word that a player reads goes through one of these two, in English, to come out in their language.
// Give whole phrases, as literals or from tables, and never build one from parts.
const char *tr(const Canvas *canvas, const char *english) __attribute__((format_arg(2)));
Line say(const Canvas *canvas, const char *english_format, ...) PRINTF_LIKE(2);
