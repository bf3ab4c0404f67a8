#include "modes/moto/view/view.h"

#include <string.h>

#include "modes/moto/ai.h"
#include "modes/moto/view/palette.h"

static const struct {
    double flag_sights[QUALITY_COUNT]; // metres from the camera
    double slowest_pace, grid_pace, verge_seconds, trace_seconds;
} SHOW = {.flag_sights = {36, 70, 85},
          .slowest_pace = 0.55,
          .grid_pace = 1.6,
          .verge_seconds = 0.8,
          .trace_seconds = 0.05};

static void open_view(void *memory, const Play *play) {
    MotoView *view = memory;
    const Course *course = course_of(play);
    park_open(&view->park, course, play->quality);
    moto_dirt_open(view, region_of(course));
    breeze_open(&view->breeze, (BreezeStyle){.clouds = play->quality == QUALITY_LOW ? 4 : 9,
                                             .cloud_color = region_of(course)->cloud,
                                             .reach = 45,
                                             .leaf_color = region_of(course)->blooms[0],
                                             .gulls = play->quality == QUALITY_LOW ? 2 : 5,
                                             .gull_centre = vec3_raised(course_at(course, 110).at, 20),
                                             .surf = moto_ambience_surf(course)});
}

static void close_view(void *memory) {
    MotoView *view = memory;
    park_close(&view->park);
    breeze_close(&view->breeze);
}

// An AI's own plan, or else the best from here for PLAYER_ABILITY.
static void follow_plan(MotoView *view, const Play *play) {
    const Course *course = course_of(play);
    const Rider *rider = followed_rider(view, play);
    const MotoBrain *brain = play->match->brains[view->seat];
    const int site = plan_site_at(course, rider->metres);
    if (brain && brain->ticks) {
        view->plan = brain->plan;
    } else if (site != view->planned_site) {
        const Prospect prospect = {
            .metres =
                lesser(rider->metres, site < course->site_count ? course->sites[site].from : course->finish),
            .speed = view->bike.speed,
            .elapsed_s = greater(0, moto_seconds(moto_of(play))),
            .remaining_s = moto_seconds_left(moto_of(play), course),
            .repertoire = &rider->repertoire,
            .ability = &PLAYER_ABILITY};
        view->plan = plan_ride(course, &prospect);
        view->planned_site = site;
    }
}

static void observe(MotoView *view, const Play *play) {
    const Rider *rider = followed_rider(view, play);
    view->bike = rider_read(rider, course_of(play));
    view->has_leap =
        !rider->done && leap_preview(&view->leap, moto_of(play), course_of(play), view->seat, true);
    if (view->has_leap) leap_preview(&view->still_leap, moto_of(play), course_of(play), view->seat, false);
    if (rider->restarts != view->restarts_seen) {
        view->restarts_seen = rider->restarts;
        view->planned_site = -1;
        moto_let_go(&view->bars);
        view->banner.seconds_left = 0;
        view->streamer.count = 0;
        view->debrief.flying = false;
        view->crash_log = (CrashLog){};
        chase_reset(&view->chase, play, rider, view->park.scenery.atmosphere.to_sun);
    }
    follow_plan(view, play);
}

static void restart(void *memory, const Play *play) {
    MotoView *view = memory;
    view->seat = 0;
    for (int seat = play->match->setup.seat_count - 1; seat >= 0; seat--)
        if (play->players[seat].human) view->seat = seat;
    memset(view->shows, 0, sizeof view->shows);
    memset(view->awards, 0, sizeof view->awards);
    view->ghost_show = (RiderShow){0};
    view->traces = (Traces){0};
    view->scoreboard = (Scoreboard){0};
    view->particles.count = view->dust.count = 0;
    view->debrief = (Debrief){0};
    view->slow_motion = view->verge_seconds = 0;
    view->restarts_seen = -1;
    observe(view, play);
}

static void award(MotoView *view, const char *label, int points) {
    memmove(view->awards + 1, view->awards, (MOST_AWARDS - 1) * sizeof *view->awards);
    view->awards[0] = (Award){label, points, 0};
}

static void announce(MotoView *view, const Play *play, const Event *event) {
    const Rider *rider = followed_rider(view, play);
    const bool flown = stunts_is_flown((Stunt)event->value);
    switch (event->kind) {

    case MOTO_STUNT:
        banner_show(&view->banner, STUNTS[event->value].name,
                    flown && rider->repertoire.clean ? "Clean landing" : NULL, ACCENT);
        award(view, STUNTS[event->value].name, (int)event->strength);
        view->has_landed[event->value] |= play->players[view->seat].human;
        break;
    case MOTO_CRASH:
        banner_show(&view->banner, event->value == MISHAP_SEA ? "Splash!" : "Crash!", NULL, BAD);
        break;
    case MOTO_GATE: award(view, event->strength > 0 ? "Gate" : "Missed the gate", event->value); break;
    case MOTO_FINISH:
        banner_show(&view->banner, rider->finished && !course_of(play)->free_ride ? "Finish!" : "Time!", NULL,
                    PAPER);
        if (event->value) award(view, "Time bonus", event->value);
        break;
    default: break;
    }
}

static CrashSample sample_last_tick(const MotoView *view, const Play *play) {
    return (CrashSample){.course = course_of(play),
                         .before = &((const Moto *)play->previous)->riders[view->seat],
                         .after = followed_rider(view, play),
                         .wishes = moto_decode_command(&play->match->commands[view->seat]),
                         .tick = moto_of(play)->ticks};
}

static void react(void *memory, const Play *play, const Event *event) {
    MotoView *view = memory;
    moto_dirt_react(view, play, event);
    moto_flourish_react(view, play, event);
    moto_sounds_react(view, play, event);
    if (event->kind == MOTO_GO) banner_show(&view->banner, "Go!", NULL, GOOD);
    if (event->seat != view->seat) return;
    announce(view, play, event);
    debrief_react(&view->debrief, play, event);
    const CrashSample sample = sample_last_tick(view, play);
    crash_log_record_event(&view->crash_log, &sample, event);
}

static void push_sample(double samples[], double value) {
    memmove(samples, samples + 1, (TRACE_SAMPLES - 1) * sizeof *samples);
    samples[TRACE_SAMPLES - 1] = value;
}

static void trace(MotoView *view, const Assist *assist, double seconds) {
    Traces *traces = &view->traces;
    traces->owed += seconds;
    while (traces->owed >= SHOW.trace_seconds) {
        traces->owed -= SHOW.trace_seconds;
        push_sample(traces->lean, view->bike.lean);
        push_sample(traces->lean_wanted, assist->lean_wanted);
        push_sample(traces->torque, assist->steering_torque);
    }
}

// The second half of a turn in the air is slowed, which is also when it must be let go of.
static bool deserves_slow_motion(const Rider *rider) {
    const double turns = vec3_length(rider->repertoire.turned) / TAU;
    return turns > 0.4 && turns < 0.85;
}

static void update(void *memory, const Play *play, double seconds) {
    MotoView *view = memory;
    const Moto *moto = moto_of(play);
    const Rider followed = drawn_rider(play, view->seat);
    const Wind wind = moto_wind(moto, course_of(play));
    observe(view, play);
    const CrashSample sample = sample_last_tick(view, play);
    crash_log_record_inputs(&view->crash_log, &sample);
    for (int seat = 0; seat < moto->setup.seat_count; seat++) {
        const BikeReading bike = rider_read(&moto->riders[seat], course_of(play));
        posture_update(&view->shows[seat].posture, &moto->riders[seat], &bike, seconds);
        moto_dirt_update(view, play, seat, &bike, seconds);
        moto_sounds_update(view, play, seat, &bike, seconds);
    }
    if (play->ghost) {
        const Rider *ghost = &((const Moto *)play->ghost)->riders[0];
        const BikeReading bike = rider_read(ghost, course_of(play));
        posture_update(&view->ghost_show.posture, ghost, &bike, seconds);
    }
    chase_update(&view->chase, play, &followed, view->has_leap && !view->leap.jump ? &view->leap : NULL,
                 seconds);
    moto_rivals_update(view, play, seconds);
    breeze_update(&view->breeze, play, &wind, moto_seconds(moto), seconds);
    moto_flourish_update(view, play, seconds);
    moto_ambience_update(view, play, seconds);
    particles_update(&view->particles, view->breeze.felt, seconds);
    particles_update(&view->dust, view->breeze.felt, seconds);
    scoreboard_update(&view->scoreboard, play, seconds);
    banner_update(&view->banner, seconds);
    trace(view, &followed.assist, seconds);
    for (int i = 0; i < MOST_AWARDS; i++) view->awards[i].age += seconds;
    view->debrief.seconds_left -= seconds;
    view->verge_seconds = view->bars.scraping > 0.5 ? SHOW.verge_seconds : view->verge_seconds - seconds;
    view->slow_motion = lerp(view->slow_motion, deserves_slow_motion(&followed), ease_share(12, seconds));
}

// A person is kept on the grid for under a second.
static double pace(const void *memory, const Play *play) {
    if (!play->watching && moto_seconds(moto_of(play)) < 0) return SHOW.grid_pace;
    return lerp(1, SHOW.slowest_pace, ((const MotoView *)memory)->slow_motion);
}

static bool waiting(const void *memory, const Play *play) { return followed_rider(memory, play)->done; }

static void draw_flags(const MotoView *view, const Play *play, Frame *frame) {
    const Wind wind = moto_wind(moto_of(play), course_of(play));
    const Vec3 sight = vec3_sub(frame->camera.target, frame->camera.eye);
    for (const ParkFlag *flag = view->park.flags; flag < view->park.flags + view->park.flag_count; flag++) {
        const Vec3 offset = vec3_sub(flag->top, frame->camera.eye);
        if (vec3_length(offset) > SHOW.flag_sights[play->quality] || vec3_dot(offset, sight) < 0) continue;
        if (region_of(course_of(play))->lamps_lit && play->quality > QUALITY_LOW)
            frame_puff(frame, vec3_raised(flag->top, 0.2), 0.7, color_fade(LAMP, 0.55));
        const Vec3 air = wind_at(&wind, flag->top, moto_seconds(moto_of(play)));
        if (flag->windsock)
            breeze_windsock(frame, flag->top, 2.4, air);
        else
            breeze_flag(frame, flag->top, 1.7, air, flag->color);
    }
}

static void draw(void *memory, const Play *play, Frame *frame) {
    MotoView *view = memory;
    const Rider followed = drawn_rider(play, view->seat);
    frame->camera = chase_camera(&view->chase, play, &followed);
    park_draw(&view->park, frame, play->seconds);
    breeze_draw(&view->breeze, play, frame);
    draw_flags(view, play, frame);
    model_draw(frame, course_of(play), &followed, &view->shows[view->seat].posture,
               play->players[view->seat].color, play->quality);
    moto_draw_rivals(view, play, frame);
    moto_draw_dirt(view, play, frame);
    moto_draw_flourish(view, play, frame);
    moto_draw_leap(view, play, frame);
    moto_draw_futures(play, frame);
    particles_draw(&view->particles, frame);
}

static void hud(void *memory, const Play *play, Canvas *canvas) {
    const MotoView *view = memory;
    hud_scores(canvas, play, &view->scoreboard, NO_SEAT);
    hud_wind(canvas, play, view->breeze.felt);
    moto_hud_panels(view, play, canvas);
    moto_hud_gauges(view, play, canvas);
    moto_hud_hints(view, play, canvas);
    if (moto_seconds(moto_of(play)) < 0)
        canvas_label(canvas, vec2(canvas->size.x / 2, 0.2 * canvas->size.y),
                     (TextStyle){TYPE_DISPLAY, PAPER, ALIGN_CENTRE, true}, tr(canvas, "Ready"));
    hud_banner(canvas, &view->banner);
}

extern const Game moto_game;

const View moto_view = {
    .game = &moto_game,
    .title = "Stunt bike",
    .about = "Wheelies, drifts and backflips on a real two-wheeler.",
    .actions = MOTO_ACTIONS,
    .action_count = MOTO_ACTION_COUNT,
    .captures_mouse = true,
    .match_preview = PREVIEW_STILL_AIR,
    .tune = &MOTO_TUNE,
    .level_db = -1.8,
    .size = sizeof(MotoView),
    .open = open_view,
    .close = close_view,
    .restart = restart,
    .steer = moto_steer,
    .command = moto_give_command,
    .react = react,
    .update = update,
    .pace = pace,
    .waiting = waiting,
    .draw = draw,
    .hud = hud,
    .summary = moto_hud_summary,
};
