// The HUD's fixed panels: the vessel's own state, and the shot from the side.
#include "modes/artillery/view/palette.h"
#include "modes/artillery/view/theatre.h"

static const double PANEL_WIDTH = 25 * SPACE;

// What has just been lost shows pale, between what is left and what is gone.
static void draw_bar(Canvas *canvas, Rect box, double share, double lost_share, Color color) {
    const double width = box.width;
    canvas_gradient(canvas, rect_cut_left(&box, width * clamp(share, 0, 1)), color, color);
    canvas_gradient(canvas, rect_cut_left(&box, lesser(width * lost_share, box.width)), PAPER, PAPER);
    canvas_gradient(canvas, box, RAISED, RAISED);
}

void armour_draw(const Theatre *theatre, const Play *play, Canvas *canvas, Rect box, int vessel,
                 Color color) {
    const Vessel *own = &play_battle(play)->vessels[vessel];
    const double whole = vessel_design(own)->armour;
    draw_bar(canvas, box, own->armour / whole, theatre->news.fresh_damage[vessel] / whole, color);
}

// Returns the place for its bar.
static Rect draw_reading(Canvas *canvas, Rect *rows, const char *label, Line value) {
    hud_reading(canvas, rect_cut_top(rows, 2.75 * SPACE), tr(canvas, label), value.text);
    const Rect bar = rect_cut_top(rows, 0.625 * SPACE);
    rect_cut_top(rows, 0.375 * SPACE);
    return bar;
}

// Astern to the left and ahead to the right: the bar is the speed, and the pointer is the lever.
static void draw_telegraph(Canvas *canvas, const Play *play, Rect *rows, const Vessel *vessel) {
    static const char *const ORDERS[] = {"Full astern", "Half astern", "Stop", "Half ahead", "Full ahead"};
    const HullForm *form = &vessel_design(vessel)->form;
    const double surge = vec3_dot(vessel->hull.velocity, hull_forward(&vessel->hull)),
                 throttle = vessel->orders.helm.throttle;
    const Rect bar =
        draw_reading(canvas, rows, ORDERS[lround(2 * throttle) + 2], say_speed(canvas, play, fabs(surge)));
    const double share = clamp(surge / (surge > 0 ? form->top_speed : form->astern_speed), -1, 1),
                 half = bar.width / 2;
    canvas_gradient(canvas, bar, RAISED, RAISED);
    canvas_gradient(canvas,
                    rect(bar.x + half * (1 + lesser(share, 0)), bar.y, half * fabs(share), bar.height), MUTED,
                    MUTED);
    canvas_box(
        canvas,
        rect_about(vec2(bar.x + half + (half - 3) * throttle, rect_centre(bar).y + 2), 6, 1.25 * SPACE), 3,
        PAPER);
}

static void draw_vessel(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Vessel *vessel = &play_battle(play)->vessels[theatre->subject];
    const Design *design = vessel_design(vessel);
    const double height = (design->on_land ? 14 : 17.75) * SPACE, armour = vessel->armour / design->armour;
    const Rect panel = rect(MARGIN, canvas->size.y - MARGIN - height, PANEL_WIDTH, height);
    hud_panel(canvas, panel);
    Rect rows = rect_inset(panel, 1.25 * SPACE);
    armour_draw(theatre, play, canvas,
                draw_reading(canvas, &rows, "Armour", line_of("%.0f", ceil(vessel->armour))),
                theatre->subject, armour > LOW_ARMOUR ? GOOD : BAD);
    draw_bar(canvas, draw_reading(canvas, &rows, "Energy", line_of("%.0f", floor(vessel->energy))),
             vessel->energy / FULL_ENERGY, 0, ACCENT);
    draw_bar(canvas, draw_reading(canvas, &rows, "Firepower", line_of("%.1f", vessel->orders.power)),
             vessel->orders.power / MOST_POWER, 0, BLAST_FLAME);
    if (!design->on_land) draw_telegraph(canvas, play, &rows, vessel);
}

static void draw_profile(const Bay *bay, const Plot *plot, Canvas *canvas) {
    enum { COLUMNS = 32 };
    const double width = plot->box.width / COLUMNS, foot = plot->box.y + plot->box.height;
    for (int i = 0; i < COLUMNS; i++) {
        Vec3 ground = vec3_moved(plot->origin, plot->along, plot->distance.high * (i + 0.5) / COLUMNS);
        ground.y = bay_surface(bay, ground);
        const double top = plot_place(plot, ground).y;
        const Color color = ground.y > 0 ? BAY_GRASS : BAY_SPRAY;
        canvas_gradient(canvas, rect(plot->box.x + i * width, top, width, foot - top + 2), color, color);
    }
}

static void draw_side_view(const Theatre *theatre, const Play *play, Canvas *canvas, Rect below) {
    const ShellTrace *path = &theatre->solution.path;
    const Orders *orders = &play_battle(play)->vessels[theatre->subject].orders;
    const Rect panel = rect(below.x, below.y - 9.5 * SPACE, below.width, 8.5 * SPACE);
    hud_panel(canvas, panel);
    Rect inside = rect_inset(panel, SPACE);
    canvas_text(canvas, rect_cut_top(&inside, 2.5 * SPACE),
                (TextStyle){.color = MUTED, .align = ALIGN_CENTRE},
                tr(canvas, orders->buttons & BUTTON_HIGH_ARC ? "High arc" : "Low arc"));
    const Vec3 origin = vec3_flat(path->points[0]), line = vec3_flat(vec3_sub(orders->aim, origin));
    Plot plot = {rect_inset(inside, 2),
                 origin,
                 vec3_unit(line),
                 {0, clamp(1.05 * vec3_length(line), 60, 400)},
                 {0, 34}};
    for (int i = 0; i < path->count; i++) plot.height.high = greater(plot.height.high, path->points[i].y);
    draw_profile(play_bay(play), &plot, canvas);
    if (play->preview >= PREVIEW_STILL_AIR)
        hud_plot_path(canvas, &plot, path->points, path->count, 2,
                      theatre->solution.laying.reach == REACH_CLEAR ? PAPER : BAD);
    canvas_disc(canvas, plot_place(&plot, orders->aim), 3, ACCENT);
}

// The edges of the screen redden at a hit, and darken in the storm.
static void draw_distress(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const bool caught = battle_storm_holds(play_battle(play), play_bay(play), theatre->subject);
    const double strength = caught                 ? 0.55
                            : play->reduced_motion ? 0
                                                   : 0.4 * theatre->news.hurt,
                 depth = 14 * SPACE;
    const Color edge = color_fade(caught ? STORM_CLOUD : BAD, strength), clear = color_fade(edge, 0);
    if (strength < 0.02) return;
    canvas_gradient(canvas, rect(0, 0, canvas->size.x, depth), edge, clear);
    canvas_gradient(canvas, rect(0, canvas->size.y - depth, canvas->size.x, depth), clear, edge);
}

void panels_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Battle *battle = play_battle(play);
    const Vessel *vessel = &battle->vessels[theatre->subject];
    draw_distress(theatre, play, canvas);
    roster_draw(theatre, play, canvas);
    hud_wind(canvas, play,
             battle_wind_reading(battle, play_bay(play), vessel->hull.position, vessel->orders.aim).mean);
    draw_vessel(theatre, play, canvas);
    const Rect radar = minimap_draw(theatre, play, canvas);
    if (theatre_in_command(theatre, play)) draw_side_view(theatre, play, canvas, radar);
}
