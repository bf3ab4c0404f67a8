// The fairground's trimmings: the awning over a sheet, medals, ticks, confetti and the curtain.
#include "app/screens/screens.h"

static const Color METALS[MEDAL_COUNT] = {0xD08A4E, 0xCFD6E0, 0xFFC928};
static const Color AWNING_RED = 0xD9452F;

double screens_idle_seconds(const App *app) {
    return app->settings.values[SETTING_MOTION] ? 0 : app->session.play.seconds;
}

void screens_awning(App *app, Rect sheet) {
    Canvas *canvas = &app->canvas;
    const Rect rail = rect(sheet.x - SPACE, sheet.y - 2.5 * SPACE, sheet.width + 2 * SPACE, 1.25 * SPACE);
    const int stripes = (int)(rail.width / (5 * SPACE)) | 1;
    for (int i = 0; i < stripes; i++) {
        const Color color = i % 2 ? PAPER : AWNING_RED;
        Rect stripe = rect_column(rail, i, stripes, 0);
        stripe.height = 4.5 * SPACE + 1.5 * sin(3 * screens_idle_seconds(app) - 0.7 * i);
        canvas_graded_box(canvas, stripe, stripe.width, color_lighter(color, -0.16), color);
        stripe.height /= 2;
        canvas_graded_box(canvas, stripe, 0, color_lighter(color, -0.16), color_lighter(color, -0.08));
    }
    canvas_box(canvas, rect_about(vec2(rect_centre(rail).x, rail.y), rail.width + SPACE, SPACE), SPACE,
               ACCENT);
}

// The number of points on its star tells a medal apart too.
void screens_medal(Canvas *canvas, Vec2 centre, double radius, int medal, bool won) {
    const Color metal = won ? METALS[medal] : color_mix(RAISED, METALS[medal], 0.3);
    const int points = 3 + medal;
    Vec2 star[2 + 2 * (2 + MEDAL_COUNT)] = {centre};
    for (int i = 0; i <= 2 * points; i++)
        star[i + 1] = vec2_add(centre, vec2_polar(PI * i / points - PI / 2, radius * (i % 2 ? 0.28 : 0.66)));
    const Rect coin = rect_about(centre, 2 * radius, 2 * radius);
    canvas_graded_box(canvas, coin, radius, color_lighter(metal, won ? 0.5 : 0),
                      color_lighter(metal, won ? -0.3 : 0));
    canvas_disc(canvas, centre, 0.82 * radius, won ? metal : INK);
    canvas_polygon(canvas, star, 2 + 2 * points, won ? color_lighter(metal, -0.42) : metal);
}

void screens_medal_rays(App *app, Vec2 centre, double radius, int medal) {
    enum { RAYS = 10 };
    canvas_glow(&app->canvas, rect_about(centre, 1.3 * radius, 1.3 * radius), radius, radius,
                color_fade(METALS[medal], 0.45));
    for (int i = 0; i < RAYS; i++) {
        const double turn = TAU * i / RAYS + 0.5 * screens_idle_seconds(app),
                     length = radius * (i % 2 ? 0.8 : 1);
        const Vec2 ray[] = {vec2_add(centre, vec2_polar(turn, length)),
                            vec2_add(centre, vec2_polar(turn + 0.3, radius / 2)),
                            vec2_add(centre, vec2_polar(turn - 0.3, radius / 2))};
        canvas_polygon(&app->canvas, ray, COUNT(ray), color_fade(METALS[medal], 0.7));
    }
}

void screens_tick(Canvas *canvas, Vec2 centre, bool done) {
    canvas_outline(canvas, rect_about(centre, 2 * SPACE, 2 * SPACE), 4, 2, done ? GOOD : MUTED);
    const Vec2 tick[] = {
        {centre.x - 5, centre.y - 1}, {centre.x - 1, centre.y + 4}, {centre.x + 9, centre.y - 9}};
    if (done) canvas_path(canvas, tick, COUNT(tick), 3, PAPER);
}

// Two cannons fire from the lower corners. Each scrap is slowed by the air, and then flutters down.
void screens_confetti(App *app) {
    static const Color COLORS[] = {ACCENT, GOOD, BAD, PAPER};
    enum { SCRAPS = 140 };
    Canvas *canvas = &app->canvas;
    Random random = {0};
    for (int i = 0; i < SCRAPS && !app->settings.values[SETTING_MOTION]; i++) {
        const Vec3 pick = random_in_ball(&random);
        const double age = app->screen_seconds - 0.3 * i / SCRAPS, flown = 1 - exp(-4 * age),
                     turn = 9 * age * pick.z + i;
        const double inward = flown * (240 + 260 * pick.x) + 14 * sin(3 * age + i);
        const Vec2 at = {i % 2 ? inward : canvas->size.x - inward,
                         canvas->size.y * (1 - flown * (1 + 0.5 * pick.y)) + (210 + 70 * pick.z) * age};
        if (age > 0 && at.y < canvas->size.y)
            canvas_line(canvas, at, vec2_add(at, vec2_polar(turn, 13)), 2 + 6 * fabs(sin(1.7 * turn)),
                        COLORS[i / 2 % COUNT(COLORS)]);
    }
}

// Streamers blow off to the right, each with its own start.
void screens_curtain(const App *app, Canvas *canvas) {
    enum { STREAMERS = 9 };
    const Color faded = color_fade(INK, app->curtain);
    if (app->settings.values[SETTING_MOTION]) {
        canvas_gradient(canvas, canvas_bounds(canvas), faded, faded);
        return;
    }
    const double height = canvas->size.y / STREAMERS;
    for (int i = 0; i < STREAMERS; i++) {
        const double lag = 0.35 * (i * 4 % STREAMERS) / STREAMERS,
                     gone = square(ramp(1 - app->curtain, lag, lag + 0.65));
        const Rect streamer = rect(lerp(-height, canvas->size.x + height, gone), i * height - 1,
                                   canvas->size.x + 2 * height, height + 2);
        canvas_disc(canvas, vec2(streamer.x + height / 4, rect_centre(streamer).y), height / 2,
                    i % 2 ? PAPER : ACCENT);
        canvas_box(canvas, streamer, height, INK);
    }
}
