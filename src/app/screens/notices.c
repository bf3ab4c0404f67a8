// Notices, stacked at the top of any screen. Each has its full time on screen, however many are queued.
#include "app/screens/screens.h"

constexpr int MAX_VISIBLE_NOTICES = 3;
constexpr double NOTICE_SECONDS = 8;
constexpr double NOTICE_WIDTH = 104 * SPACE;
constexpr double NOTICE_PADDING = 1.25 * SPACE;
constexpr double MAX_TEXT_HEIGHT = 18 * SPACE;

// Returns the height of its box.
static double draw_notice(Canvas *canvas, double top, const char *text) {
    Rect box =
        rect((canvas->size.x - NOTICE_WIDTH) / 2, top, NOTICE_WIDTH, MAX_TEXT_HEIGHT + 2 * NOTICE_PADDING);
    const Rect text_box = rect_inset(box, NOTICE_PADDING);
    canvas->opacity = 0; // to measure the text
    box.height = canvas_paragraph(canvas, text_box, (TextStyle){0}, text) + 2 * NOTICE_PADDING;
    canvas->opacity = 1;
    canvas_box(canvas, box, CORNER, INK);
    canvas_outline(canvas, box, CORNER, 3, BAD);
    canvas_paragraph(canvas, text_box, (TextStyle){0}, text);
    return box.height;
}

void screens_draw_notices(Canvas *canvas, Notices *notices, double seconds) {
    for (int i = lesser_int(notices->count, MAX_VISIBLE_NOTICES) - 1; i >= 0; i--) {
        notices->items[i].shown_seconds += seconds;
        if (notices->items[i].shown_seconds >= NOTICE_SECONDS) notices_remove(notices, i);
    }
    double top = MARGIN;
    for (int i = 0; i < lesser_int(notices->count, MAX_VISIBLE_NOTICES); i++)
        top += draw_notice(canvas, top, notices->items[i].message.text) + SPACE;
}
