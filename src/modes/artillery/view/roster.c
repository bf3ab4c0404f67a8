// The seats, top left. Where they fight each other, armour tells more than points.
#include "modes/artillery/view/theatre.h"

static const double LINE = 3.5 * SPACE, MARK_WIDTH = 3.5 * SPACE, GAUGE_WIDTH = 8 * SPACE;
static const double BOAT_WIDTH = 3.25 * SPACE;

// With more seats than this only the subject is named, and the rest are a row of boats for each side.
enum { MOST_NAMED = 4 };

typedef struct {
    int seats[MAX_SEATS];
    int count, afloat;
} Side;

static void draw_standing(const Theatre *theatre, const Play *play, Canvas *canvas, Rect box, int seat) {
    const Battle *battle = play_battle(play);
    if (battle->mission == MISSION_TARGETS || battle->mission == MISSION_DEFEND)
        canvas_label(canvas, vec2(box.x + box.width, rect_centre(box).y),
                     (TextStyle){TYPE_HEADING, .align = ALIGN_RIGHT},
                     line_of("%.0f", theatre->news.scoreboard.shown[seat]).text);
    else if (battle->vessels[seat].armour > 0)
        armour_draw(theatre, play, canvas, rect_about(rect_centre(box), box.width, SPACE), seat,
                    theatre->fleet.vessels[seat].color);
    else
        canvas_label(canvas, rect_centre(box), (TextStyle){.color = MUTED, .align = ALIGN_CENTRE},
                     tr(canvas, "Sunk"));
}

static void draw_row(const Theatre *theatre, const Play *play, Canvas *canvas, Rect row, int seat) {
    const Color color = theatre->fleet.vessels[seat].color;
    const Vec2 mark = rect_centre(rect_cut_left(&row, MARK_WIDTH));
    if (seat == theatre->subject)
        canvas_pointer(canvas, mark, 1.2 * SPACE, PI / 2, color);
    else
        canvas_disc(canvas, mark, 0.8 * SPACE, color);
    rect_cut_right(&row, SPACE);
    draw_standing(theatre, play, canvas, rect_cut_right(&row, GAUGE_WIDTH), seat);
    canvas_text(canvas, row, (TextStyle){.color = seat == theatre->subject ? PAPER : MUTED},
                play->players[seat].name.text);
}

// A boat over its armour, or a cross where one has sunk.
static void draw_boat(const Theatre *theatre, const Play *play, Canvas *canvas, Vec2 at, int seat) {
    static const Vec2 OUTLINE[] = {{-1, 0}, {-11, -1}, {-5, -1}, {-5, -6}, {-3, -6}, {-3, -10}, {0, -10},
                                   {0, -6}, {4, -6},   {4, -1},  {12, -2}, {8, 4},   {-9, 4},   {-11, -1}};
    const Color color = theatre->fleet.vessels[seat].color;
    if (play_battle(play)->vessels[seat].armour == 0) {
        for (int way = -1; way <= 1; way += 2)
            canvas_line(canvas, vec2_add(at, vec2(-5, -5 * way)), vec2_add(at, vec2(5, 5 * way)), 2, MUTED);
        return;
    }
    Vec2 corners[COUNT(OUTLINE)];
    for (int i = 0; i < COUNT(OUTLINE); i++) corners[i] = vec2_add(at, OUTLINE[i]);
    canvas_polygon(canvas, corners, COUNT(corners), color);
    armour_draw(theatre, play, canvas, rect_about(vec2_add(at, vec2(0, SPACE)), BOAT_WIDTH - 5, 3), seat,
                color);
}

static void draw_side(const Theatre *theatre, const Play *play, Canvas *canvas, Rect row, const Side *side,
                      Line label) {
    rect_cut_left(&row, SPACE);
    rect_cut_right(&row, SPACE / 2);
    for (int i = side->count - 1; i >= 0; i--)
        draw_boat(theatre, play, canvas, rect_centre(rect_cut_right(&row, BOAT_WIDTH)), side->seats[i]);
    canvas_text(canvas, row, (TextStyle){.color = MUTED}, label.text);
}

void roster_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    enum { NAMED, FRIENDS, FOES, SIDE_COUNT };
    const Battle *battle = play_battle(play);
    Side sides[SIDE_COUNT] = {0};
    double width = HUD_SCORES_WIDTH;
    for (int seat = 0; seat < battle->setup.seat_count; seat++) {
        const bool named = battle->setup.seat_count <= MOST_NAMED || seat == theatre->subject,
                   ally = battle->vessels[seat].team == battle->vessels[theatre->subject].team;
        Side *side = &sides[named ? NAMED : ally ? FRIENDS : FOES];
        side->seats[side->count++] = seat;
        side->afloat += battle->vessels[seat].armour > 0;
        width = greater(width, named ? canvas_text_width(canvas, TYPE_BODY, play->players[seat].name.text) +
                                           MARK_WIDTH + GAUGE_WIDTH + 4 * SPACE
                                     : side->count * BOAT_WIDTH + 12 * SPACE);
    }
    const int lines = sides[NAMED].count + (sides[FRIENDS].count > 0) + (sides[FOES].count > 0);
    const Rect panel = rect(MARGIN, MARGIN, width, lines * LINE + 2 * SPACE);
    hud_panel(canvas, panel);
    Rect rows = rect_inset(panel, SPACE);
    for (int i = 0; i < sides[NAMED].count; i++)
        draw_row(theatre, play, canvas, rect_cut_top(&rows, LINE), sides[NAMED].seats[i]);
    if (sides[FRIENDS].count)
        draw_side(theatre, play, canvas, rect_cut_top(&rows, LINE), &sides[FRIENDS],
                  say(canvas, "Allies: %d", sides[FRIENDS].afloat));
    if (sides[FOES].count)
        draw_side(theatre, play, canvas, rect_cut_top(&rows, LINE), &sides[FOES],
                  say(canvas, "Foes: %d", sides[FOES].afloat));
}
