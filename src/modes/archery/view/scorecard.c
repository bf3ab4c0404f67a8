// The scorecard: a strip of the latest arrows during play, and all of them at the end.
#include "modes/archery/view/view.h"

static const double CELL = 3.5 * SPACE;

static void draw_score(Canvas *canvas, const Range *range, Rect cell, const Shot *shot) {
    const Color color = shot->score ? targets_ring_color(range, targets_ring_scored(range, shot)) : RAISED;
    const bool light = (color >> 8 & 255) > 150;
    canvas_disc(canvas, rect_centre(cell), CELL / 2 - 1, color == 0x2A2A33 ? 0x0C0C12 : color);
    canvas_label(canvas, rect_centre(cell), (TextStyle){.color = light ? INK : PAPER, .align = ALIGN_CENTRE},
                 shot->score ? line_of("%d", shot->score).text : "–");
}

void scorecard_strip(const Play *play, Canvas *canvas, double top) {
    enum { CELLS = 8 };
    const Archery *archery = archery_of(play);
    const int seats = archery->setup.seat_count;
    Rect panel = rect(MARGIN, top + SPACE / 2, HUD_SCORES_WIDTH, seats * (CELL + 2) + SPACE);
    if (!archery->archers[0].shot_count) return;
    hud_panel(canvas, panel);
    panel = rect_inset(panel, SPACE / 2);
    for (int seat = 0; seat < seats; seat++) {
        const Archer *archer = &archery->archers[seat];
        Rect row = rect_cut_top(&panel, CELL + 2);
        canvas_box(canvas, rect_inset(rect_cut_left(&row, 1.75 * SPACE), 5), 2, play->players[seat].color);
        const int lead = range_of(play)->mover_count ? archer->shot_count : archery->archers[0].shot_count;
        const int first = greater_int(0, greater_int(lead, archer->shot_count) - CELLS);
        for (int i = first; i < archer->shot_count; i++)
            draw_score(canvas, range_of(play), rect_cut_left(&row, CELL), archer_shot(archer, i));
    }
}

// Each arrow where they fit, and otherwise the sum of each end.
void scorecard_summary(void *view, const Play *play, Canvas *canvas, Rect box) {
    const Archery *archery = archery_of(play);
    const int seats = archery->setup.seat_count, columns = (int)((box.width - 18 * SPACE) / (CELL + 2));
    int most = 1;
    for (int seat = 0; seat < seats; seat++)
        most = greater_int(most, lesser_int(archery->archers[seat].shot_count, MAX_ARROWS));
    const int end = most <= columns ? 1 : 3 * ((most + 35) / 36), count = (most + end - 1) / end;
    const double width = lesser(5.5 * SPACE, (box.width - 18 * SPACE) / count),
                 height = lesser(5 * SPACE, box.height / (seats + 1));
    box = rect_about(rect_centre(box), 18 * SPACE + count * width, (seats + 1) * height);
    for (int seat = -1; seat < seats; seat++) {
        Rect row = rect_cut_top(&box, height);
        const char *name = seat >= 0  ? play->players[seat].name.text
                           : end == 1 ? tr(canvas, "Arrow")
                                      : tr(canvas, "End");
        canvas_text(canvas, rect_cut_left(&row, 18 * SPACE),
                    (TextStyle){.color = seat < 0 ? MUTED : play->players[seat].color}, name);
        for (int i = 0; i < count; i++) {
            const Rect cell = rect_cut_left(&row, width);
            const Archer *archer = &archery->archers[greater_int(seat, 0)];
            if (seat >= 0 && i * end >= archer->shot_count) break;
            if (seat >= 0 && end == 1)
                draw_score(canvas, range_of(play), cell, archer_shot(archer, i));
            else
                canvas_label(canvas, rect_centre(cell),
                             (TextStyle){.color = seat < 0 ? MUTED : PAPER, .align = ALIGN_CENTRE},
                             line_of("%d", seat < 0 ? i + 1 : archer_sum(archer, i * end, end)).text);
        }
    }
}
