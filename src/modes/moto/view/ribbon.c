// The preview in the world: the arc, its shadow, and the ring where it comes down.
#include "modes/moto/view/view.h"

const Leap *moto_shown_leap(const MotoView *view, const Play *play) {
    if (!view->has_leap || play->preview == PREVIEW_OFF || play->backdrop || view->leap.seconds < 0.15)
        return NULL;
    return play->preview == PREVIEW_FULL ? &view->leap : &view->still_leap;
}

Color moto_verdict_color(Touchdown verdict) {
    return verdict == TOUCHDOWN_CLEAN ? GOOD : verdict == TOUCHDOWN_ROUGH ? ACCENT : BAD;
}

// Twice the deviation that gusts give to the landing, if one lasted the whole flight.
static double gust_spread(const Play *play, const Leap *leap, double speed) {
    const Wind wind = moto_wind(moto_of(play), course_of(play));
    return bike_ballistics(&course_of(play)->machine.model, wind).drag * speed * wind_gust_deviation(&wind) *
           square(leap->seconds);
}

static void draw_shadow(const Course *course, const Leap *leap, Frame *frame) {
    Vec3 shadow[LEAP_MOST_POINTS];
    for (int i = 0; i < leap->count; i++)
        shadow[i] = vec3_raised(leap->path[i], 0.1 - course_under(course, leap->path[i]).distance);
    frame_ribbon(frame, shadow, leap->count,
                 (Ribbon){color_fade(INK, 0.08), color_fade(INK, 0.25), 0.2, 0.3, .flat = true});
}

void moto_draw_leap(const MotoView *view, const Play *play, Frame *frame) {
    const Leap *leap = moto_shown_leap(view, play);
    if (!leap) return;
    const Color color = play->preview == PREVIEW_SHORT ? PAPER : moto_verdict_color(leap->verdict);
    const int skipped = leap->jump ? 0 : 2,
              count = play->preview == PREVIEW_SHORT ? leap->count / 5 + skipped : leap->count;
    frame_ribbon(frame, leap->path + skipped, count - skipped,
                 (Ribbon){color_fade(color, 0.7), color, 0.2, 0.55, 7, 13, false});
    if (play->preview == PREVIEW_SHORT) return;
    if (play->quality > QUALITY_LOW) draw_shadow(course_of(play), leap, frame);
    const Ground spot = {vec3_moved(leap->ground, leap->normal, 0.15), leap->normal};
    if (play->quality > QUALITY_LOW) frame_ring(frame, spot, 1.6, 0.8, color_fade(INK, 0.5));
    frame_ring(frame, spot, 1.6, 0.45, color);
    frame_blot(frame, spot, 1.2, color_fade(color, 0.6));
    if (play->preview != PREVIEW_FULL) return;
    const Leap *still = &view->still_leap;
    frame_ring(frame, spot, 2.1 + gust_spread(play, leap, view->bike.speed), 0.08, color_fade(PAPER, 0.8));
    if (vec3_distance(still->ground, leap->ground) > 0.7)
        frame_ribbon(frame, still->path + skipped, still->count - skipped,
                     (Ribbon){color_fade(PAPER, 0.1), color_fade(PAPER, 0.7), 0.05, 0.15, 1.5, 3, false});
}
