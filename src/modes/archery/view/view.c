#include "modes/archery/view/view.h"

static const struct {
    double flight, lob, gold;
    double gold_seconds; // before a bullseye lands, from which time slows
    double loose, loose_seconds, reaction;
} PACE = {.flight = 0.8,
          .lob = 1.7,
          .gold = 0.2,
          .gold_seconds = 0.09,
          .loose = 0.4,
          .loose_seconds = 0.07,
          .reaction = 0.55};

Lane shown_lane(const Play *play) {
    Lane lane = archery_lane(archery_of(play), range_of(play));
    lane.seconds = greater(0, lane.seconds + (play->blend - 1) * TICK_SECONDS);
    return lane;
}

Flight shown_arrow(const Play *play) {
    const Archery *before = play->previous;
    Flight arrow = archery_of(play)->arrow;
    if (before->phase == PHASE_FLIGHT)
        arrow.position = vec3_lerp(before->arrow.position, arrow.position, play->blend);
    return arrow;
}

static void open_view(void *memory, const Play *play) {
    ArcheryView *view = memory;
    meadow_open(&view->meadow, range_of(play), play->quality);
    breeze_open(&view->breeze, meadow_breeze(range_of(play)));
}

static void close_view(void *memory) {
    ArcheryView *view = memory;
    mesh_free(view->meadow.scenery.mesh);
    breeze_close(&view->breeze);
}

static void restart(void *memory, const Play *play) {
    ArcheryView *view = memory;
    for (int seat = 0; seat < MAX_ARCHERS; seat++) {
        view->marksmen[seat] = (Marksman){0};
        view->trails[seat].count = 0;
        view->moods[seat] = 0;
    }
    view->particles.count = 0;
    view->lesson.told = view->coming_is_gold = false;
    view->banner = (Banner){0};
    view->sighting = view->zoom = view->raised = view->since_ready = 0;
    view->since_loose = view->since_strike = 10;
    view->coming = (Landing){.flight = archery_of(play)->arrow};
    scoreboard_update(&view->scoreboard, play, 1);
}

static void update(void *memory, const Play *play, double seconds) {
    ArcheryView *view = memory;
    const Archery *archery = archery_of(play);
    const Wind wind = archery_wind(archery, range_of(play));
    const bool up = archery->phase == PHASE_AIM ? archery->stance.draw > 0 || range_of(play)->mover_count
                                                : view->since_loose < 1.2;
    view->raised = lerp(view->raised, up, ease_share(up ? 10 : 4, seconds));
    view->since_loose += seconds;
    view->since_strike += seconds;
    view->since_ready = archery->phase == PHASE_AIM ? view->since_ready + seconds : 0;
    aiming_mark(view, play);
    cameras_update(view, play, seconds);
    breeze_update(&view->breeze, play, &wind, shown_lane(play).seconds, seconds);
    ambience_update(view, play, seconds);
    feedback_update(view, play);
    particles_update(&view->particles, view->breeze.felt, seconds);
    scoreboard_update(&view->scoreboard, play, seconds);
    banner_update(&view->banner, seconds);
}

static double pace(const void *memory, const Play *play) {
    const ArcheryView *view = memory;
    if (cameras_show_reaction(view, play)) return PACE.reaction;
    if (archery_of(play)->phase != PHASE_FLIGHT || range_of(play)->mover_count || play->backdrop) return 1;
    const Lane lane = shown_lane(play);
    const double left = view->coming.seconds - lane.seconds;
    if (view->coming_is_gold && left < PACE.gold_seconds) return PACE.gold;
    if (view->since_loose < PACE.loose_seconds) return PACE.loose;
    return left > 1.5 ? PACE.lob : PACE.flight;
}

static int seat_up(const Play *play) { return archery_of(play)->seat; }

// In arrows, so that the ghost's flies beside the player's own; or against the clock, in ticks.
static double progress(const void *state, const void *stage) {
    const Archery *archery = state;
    const Range *range = stage;
    if (range->contest == CONTEST_CLOCK) return archery->seat == 0 ? (double)archery->clock_ticks : INFINITY;
    const bool flying = archery->seat == 0 && archery->phase == PHASE_FLIGHT;
    return archery->archers[0].shot_count + (flying ? archery->phase_ticks / (MATCH_MOST_TICKS + 1.0) : 0);
}

static bool waiting(const void *view, const Play *play) {
    return !human_is_up(play) || (archery_of(play)->phase != PHASE_AIM && !range_of(play)->mover_count);
}

static void draw(void *memory, const Play *play, Frame *frame) {
    ArcheryView *view = memory;
    frame->camera = view->camera;
    frame->scenery = &view->meadow.scenery;
    breeze_draw(&view->breeze, play, frame);
    meadow_draw(&view->meadow, play, frame);
    targets_draw(view, play, frame);
    archers_draw(view, play, frame);
    foresight_update(view, play);
    foresight_draw(view, play, frame);
    particles_draw(&view->particles, frame);
}

const View archery_view = {
    .game = &archery_game,
    .title = "Archery",
    .about = "Read the flags, aim off, and let go.",
    .actions = ARCHERY_ACTIONS,
    .action_count = ARCHERY_ACTION_COUNT,
    .captures_mouse = true,
    .takes_turns = true,
    .match_preview = PREVIEW_STILL_AIR,
    .tune = &ARCHERY_TUNE,
    .size = sizeof(ArcheryView),
    .open = open_view,
    .close = close_view,
    .restart = restart,
    .steer = aiming_steer,
    .command = aiming_command,
    .react = feedback_react,
    .update = update,
    .pace = pace,
    .seat_up = seat_up,
    .progress = progress,
    .waiting = waiting,
    .draw = draw,
    .hud = archery_hud,
    .summary = scorecard_summary,
};
