// The canvas's words: measuring, wrapping, drawing and translating.
#include <string.h>

#include "ui/canvas.h"

static const double CAPITAL_HEIGHT = 0.727, LINE_SPACING = 1.35;
enum { ELLIPSIS = 0x2026, FIRST_IDEOGRAPH = 0x2E80 };

typedef struct {
    const char *start, *end;
    bool cut; // an ellipsis follows
} Span;

static double advance(Canvas *canvas, TypeSize size, uint32_t character) {
    return glyphs_get(canvas->glyphs, size, character).advance / canvas->scale;
}

static double span_width(Canvas *canvas, TypeSize size, Span span) {
    double width = span.cut ? advance(canvas, size, ELLIPSIS) : 0;
    while (span.start < span.end) width += advance(canvas, size, utf8_next(&span.start));
    return width;
}

static Span whole(const char *text) { return (Span){text, text + strlen(text), false}; }

static TypeSize preferred(const Canvas *canvas, TypeSize size) {
    if (!canvas->large_text) return size;
    return size == TYPE_BODY ? TYPE_LARGE_BODY : size == TYPE_HEADING ? TYPE_LARGE_HEADING : size;
}

double canvas_text_width(Canvas *canvas, TypeSize size, const char *text) {
    return span_width(canvas, preferred(canvas, size), whole(text));
}

// In pixels. All that it writes is magnified about `pivot`.
typedef struct {
    Vec2 at, pivot;
    double zoom;
    Color color;
} Pen;

static void draw_glyph(Canvas *canvas, Glyph glyph, Pen *pen) {
    const double left = lerp(pen->pivot.x, pen->at.x + glyph.left, pen->zoom),
                 top = lerp(pen->pivot.y, pen->at.y + glyph.top, pen->zoom),
                 right = left + glyph.width * pen->zoom, foot = top + glyph.height * pen->zoom;
    pen->at.x += glyph.advance;
    if (!glyph.width) return;
    sprites_quad(
        &canvas->sprites, glyphs_texture(canvas->glyphs),
        (SpriteVertex[]){sprite_vertex(vec3(left, top, 0), glyph.uv, pen->color),
                         sprite_vertex(vec3(right, top, 0), vec2(glyph.uv_end.x, glyph.uv.y), pen->color),
                         sprite_vertex(vec3(right, foot, 0), glyph.uv_end, pen->color),
                         sprite_vertex(vec3(left, foot, 0), vec2(glyph.uv.x, glyph.uv_end.y), pen->color)});
}

static void draw_run(Canvas *canvas, Pen pen, TypeSize size, Span span,
                     Glyph (*get)(Glyphs *, TypeSize, uint32_t)) {
    while (span.start < span.end) draw_glyph(canvas, get(canvas->glyphs, size, utf8_next(&span.start)), &pen);
    if (span.cut) draw_glyph(canvas, get(canvas->glyphs, size, ELLIPSIS), &pen);
}

// The pen keeps to whole pixels, so that glyphs stay sharp. A rim fades first, or it would muddy them.
static void draw_span(Canvas *canvas, Rect box, TextStyle style, Span span) {
    const double spare = box.width - span_width(canvas, style.size, span);
    const Vec2 baseline = {box.x + spare * (int)style.align / 2,
                           box.y + (box.height + CAPITAL_HEIGHT * TYPE_HEIGHTS[style.size]) / 2};
    const Color color = style.color ? style.color : PAPER;
    Pen pen = {
        {round(baseline.x * canvas->scale), round(baseline.y * canvas->scale)},
        vec2_scale(rect_centre(box), canvas->scale),
        1 + style.swell,
        canvas_color(canvas, INK, color_opacity(color) * square(color_opacity(color) * canvas->opacity))};
    if (style.shadow) draw_run(canvas, pen, style.size, span, glyphs_get_rim);
    pen.color = canvas_color(canvas, color, 1);
    draw_run(canvas, pen, style.size, span, glyphs_get);
}

// As much of the text as fits the width, and at least one character.
static const char *fitting(Canvas *canvas, TypeSize size, const char *text, double width) {
    for (const char *end = text, *next = text;; end = next) {
        if (!*end) return end;
        width -= advance(canvas, size, utf8_next(&next));
        if (width < -0.5 && end > text) return end;
    }
}

static void draw_line(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    Span span = {text, fitting(canvas, style.size, text, box.width), false};
    if (*span.end) {
        span = (Span){
            text, fitting(canvas, style.size, text, box.width - advance(canvas, style.size, ELLIPSIS)), true};
        canvas->overflow = line_of("%s", text);
    }
    draw_span(canvas, box, style, span);
}

void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    if (canvas->large_text && canvas_text_width(canvas, style.size, text) <= box.width + 0.5)
        style.size = preferred(canvas, style.size);
    draw_line(canvas, box, style, text);
}

void canvas_label(Canvas *canvas, Vec2 at, TextStyle style, const char *text) {
    style.size = preferred(canvas, style.size);
    draw_span(canvas, rect(at.x, at.y, 0, 0), style, whole(text));
}

// Chinese breaks between any two characters, but no line starts with closing punctuation.
static bool may_break(uint32_t before, uint32_t after) {
    static const uint32_t CLOSING[] = {0x3001, 0x3002, 0xFF01, 0xFF09, 0xFF0C,
                                       0xFF1A, 0xFF1B, 0xFF1F, 0x201D};
    for (int i = 0; i < COUNT(CLOSING); i++)
        if (after == CLOSING[i]) return false;
    return after == ' ' || before >= FIRST_IDEOGRAPH || after >= FIRST_IDEOGRAPH;
}

static const char *line_end(const char *text, const char *limit) {
    const char *end = limit;
    uint32_t before = 0;
    for (const char *at = text, *next = text; *limit && at <= limit; at = next) {
        const uint32_t character = utf8_next(&next);
        if (at > text && may_break(before, character)) end = at;
        before = character;
    }
    return end;
}

static double paragraph_height(Canvas *canvas, TypeSize size, const char *text, double width) {
    int lines = 0;
    for (; *text; lines++) {
        text = line_end(text, fitting(canvas, size, text, width));
        text += strspn(text, " ");
    }
    return lines * LINE_SPACING * TYPE_HEIGHTS[size];
}

double canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const TypeSize large = preferred(canvas, style.size);
    if (large != style.size && paragraph_height(canvas, large, text, box.width) <= box.height)
        style.size = large;
    const double spacing = LINE_SPACING * TYPE_HEIGHTS[style.size], top = box.y;
    while (*text) {
        const Rect line = rect_cut_top(&box, spacing);
        if (box.height < spacing - 0.5) {
            draw_line(canvas, line, style, text);
            break;
        }
        const char *end = line_end(text, fitting(canvas, style.size, text, line.width));
        draw_span(canvas, line, style, (Span){text, end, false});
        text = end + strspn(end, " ");
    }
    return box.y - top;
}

const char *tr(const Canvas *canvas, const char *english) {
    const char *translated = json_string_value(json_object_get(canvas->phrases, english));
    return translated ? translated : english;
}

// A catalogue is checked as it is loaded: each phrase has exactly the conversions of its English.
Line say(const Canvas *canvas, const char *english_format, ...) {
    va_list arguments;
    va_start(arguments, english_format);
    const Line line = line_of_list(tr(canvas, english_format), arguments);
    va_end(arguments);
    return line;
}
