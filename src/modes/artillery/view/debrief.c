// The results' chart of the fall of shot: where the subject's shells came down about their targets.
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/theatre.h"

static const double REACH = 26;    // metres, from the middle of the chart to its top
static const double FAIR_BIAS = 3; // metres, within which the middle of the group teaches nothing

// By the largest of the mean errors: in lead, in range, and across a target that needed no lead.
static const char *verdict_on(const Fall falls[], int count) {
    enum { LEAD, RANGE, LINE, ERROR_COUNT };
    static const char *const VERDICTS[ERROR_COUNT][2] = {
        [LEAD] = {"They tended to fall behind. Take more lead.",
                  "They tended to fall ahead. Take less lead."},
        [RANGE] = {"They tended to fall short. Aim a little higher.",
                   "They tended to fall long. Aim nearer the waterline."},
        [LINE] = {"They tended to fall left. Watch the wind.", "They tended to fall right. Watch the wind."},
    };
    double means[ERROR_COUNT] = {0};
    for (const Fall *fall = falls; fall < falls + count; fall++) {
        means[fall->miss.crossing ? LEAD : LINE] += fall->miss.aside / count;
        means[RANGE] += fall->hit ? 0 : fall->miss.over / count;
    }
    int worst = LEAD;
    for (int i = 0; i < ERROR_COUNT; i++)
        if (fabs(means[i]) > fabs(means[worst])) worst = i;
    return fabs(means[worst]) < FAIR_BIAS ? "Well centred. Now try heavier shells."
                                          : VERDICTS[worst][means[worst] > 0];
}

// The target sails to the right, and the guns are below.
static void draw_chart(const News *news, Canvas *canvas, Rect box) {
    static const Vec2 DECK[] = {{-8, 1.7}, {-8, -1.7}, {2.5, -2.3}, {8.5, 0}, {2.5, 2.3}};
    const Vec2 centre = rect_centre(box);
    const double scale = box.height / 2 / REACH;
    canvas_box(canvas, box, CORNER, RADAR_WATER);
    for (int ring = 1; ring <= 2; ring++)
        canvas_arc(canvas, centre, 10 * ring * scale, 0, TAU, 1, color_fade(PAPER, 0.2));
    Vec2 deck[COUNT(DECK)];
    for (int i = 0; i < COUNT(DECK); i++) deck[i] = vec2_moved(centre, DECK[i], scale);
    canvas_polygon(canvas, deck, COUNT(deck), INK);
    for (const Fall *fall = news->falls; fall < news->falls + lesser_int(news->fall_count, MOST_FALLS);
         fall++) {
        const Vec2 at = vec2_moved(centre, vec2(fall->miss.aside, -fall->miss.over), scale);
        if (!rect_holds(rect_inset(box, SPACE / 2), at)) continue;
        if (fall->hit)
            canvas_disc(canvas, at, 2.5, ACCENT);
        else
            canvas_arc(canvas, at, 2.5, 0, TAU, 1.2, BAY_SPRAY);
    }
}

void debrief_draw(const Theatre *theatre, const Play *play, Canvas *canvas, Rect box) {
    const News *news = &theatre->news;
    const Vessel *vessel = &play_battle(play)->vessels[greater_int(theatre->player, 0)];
    const int count = lesser_int(news->fall_count, MOST_FALLS);
    box = rect_inset(box, SPACE);
    if (box.height < 8 * SPACE) return;
    draw_chart(news, canvas, rect_cut_left(&box, 34 * SPACE));
    rect_cut_left(&box, 3 * SPACE);
    box = rect_about(rect_centre(box), box.width, 8 * SPACE);
    canvas_text(canvas, rect_cut_top(&box, 4.5 * SPACE), (TextStyle){TYPE_HEADING, .color = ACCENT},
                say(canvas, "Hits: %d of %d", vessel->hits, vessel->shots).text);
    if (count) canvas_text(canvas, box, (TextStyle){0}, tr(canvas, verdict_on(news->falls, count)));
}
