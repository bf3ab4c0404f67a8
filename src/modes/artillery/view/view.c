// Puts the artillery view together, and decides whom the camera is with.
#include "modes/artillery/view/din.h"
#include "modes/artillery/view/horizon.h"
#include "modes/artillery/view/murmur.h"
#include "modes/artillery/view/onlookers.h"
#include "modes/artillery/view/seascape.h"
#include "modes/artillery/view/squall.h"
#include "modes/artillery/view/theatre.h"

extern const Game artillery_game;

static const double MOURNING_SECONDS = 4; // that the camera stays with a wreck

// Of a finale, in which a press meant for the guns does not skip it.
static const double SAVOURED_SECONDS = 0.8;

bool theatre_in_command(const Theatre *theatre, const Play *play) {
    return theatre->player != NO_SEAT && !play->backdrop &&
           play_battle(play)->vessels[theatre->player].fate == FATE_AFLOAT;
}

static void open_view(void *view, const Play *play) {
    Theatre *theatre = view;
    sea_chart(&theatre->sea, play_bay(play));
    theatre->seamarks = seamarks_site(play_bay(play));
    theatre->scenery = seascape_build(play_bay(play), &theatre->seamarks, play->quality);
    breeze_open(&theatre->breeze, seascape_breeze(play_bay(play), play->quality));
}

static void close_view(void *view) {
    Theatre *theatre = view;
    mesh_free(theatre->scenery.mesh);
    breeze_close(&theatre->breeze);
    fleet_free(&theatre->fleet);
}

// The player while they are afloat. Otherwise the camera stays put until its vessel has gone down.
static int choose_subject(const Theatre *theatre, const Play *play) {
    const Battle *battle = play_battle(play);
    const Vessel *present = &battle->vessels[theatre->subject];
    if (theatre_in_command(theatre, play)) return theatre->player;
    const bool mourned =
        present->fate == FATE_SINKING && present->fate_ticks * TICK_SECONDS < MOURNING_SECONDS;
    if (present->fate == FATE_AFLOAT || mourned || battle->decided) return theatre->subject;
    for (int seat = 0; seat < battle->setup.seat_count; seat++)
        if (battle->vessels[seat].fate == FATE_AFLOAT) return seat;
    return theatre->subject;
}

static void aim_camera(Theatre *theatre, const Play *play) {
    const Camera camera = theatre_in_command(theatre, play)
                              ? sight_camera(&theatre->bridge.sight, play, theatre->player)
                              : spotter_watching_camera(&theatre->spotter, play);
    theatre->camera = spotter_finish(&theatre->spotter, play, camera);
}

static void restart(void *view, const Play *play) {
    Theatre *theatre = view;
    theatre->player = NO_SEAT;
    for (int seat = play->match->setup.seat_count - 1; seat >= 0; seat--)
        if (play->players[seat].human && !play->watching) theatre->player = seat;
    theatre->subject = greater_int(theatre->player, 0);
    theatre->subject = choose_subject(theatre, play);
    fleet_restart(&theatre->fleet, play);
    bridge_restart(&theatre->bridge, play, theatre->subject);
    spotter_restart(&theatre->spotter, play, theatre->subject);
    solution_work_out(&theatre->solution, play, theatre->subject, NO_VESSEL);
    barrage_clear(&theatre->barrage);
    theatre->news = (News){0};
    aim_camera(theatre, play);
}

static void steer(void *view, const Play *play, double seconds) {
    Theatre *theatre = view;
    if (theatre_in_command(theatre, play)) bridge_steer(&theatre->bridge, play, seconds);
}

static Command command(void *view, const Play *play, int seat) {
    Theatre *theatre = view;
    return seat == theatre->player ? bridge_command(&theatre->bridge, play, seat) : (Command){0};
}

static void react(void *view, const Play *play, const Event *event) {
    Theatre *theatre = view;
    fleet_react(&theatre->fleet, play, event);
    barrage_react(&theatre->barrage, play, event);
    spotter_react(&theatre->spotter, play, theatre->subject, event);
    news_react(&theatre->news, play, theatre->subject, event);
    din_react(play, theatre->subject, event);
    if (event->kind == EVENT_DECIDED) {
        const bool triumph = news_is_triumph(play, theatre->subject);
        if (triumph) barrage_celebrate(&theatre->barrage, spotter_finale(play, theatre->subject));
        din_finale(play, triumph);
    }
    if (event->kind == EVENT_ARRIVE && event->value == theatre->player)
        bridge_restart(&theatre->bridge, play, theatre->player);
}

static void update(void *view, const Play *play, double seconds) {
    Theatre *theatre = view;
    const Battle *battle = play_battle(play);
    const Wind wind = battle_wind(battle, play_bay(play));
    const bool in_command = theatre_in_command(theatre, play);
    theatre->subject = choose_subject(theatre, play);
    if (in_command) {
        bridge_update(&theatre->bridge, play, theatre->player, seconds);
        solution_work_out(&theatre->solution, play, theatre->player, theatre->bridge.sight.target);
    }
    spotter_update(&theatre->spotter, play, theatre->subject, in_command && theatre->bridge.riding_shell,
                   seconds);
    aim_camera(theatre, play);
    fleet_update(&theatre->fleet, play, &theatre->barrage.smoke, seconds);
    barrage_update(&theatre->barrage, play, seconds);
    breeze_update(&theatre->breeze, play, &wind, battle_seconds(battle), seconds);
    news_update(&theatre->news, play, seconds);
    din_update(play, theatre->subject);
    murmur_update(play, theatre->subject, seconds);
}

static double pace(const void *view, const Play *play) { return news_pace(&((const Theatre *)view)->news); }

// Once sunk, between waves, and after the first moment of the finale.
static bool waiting(const void *view, const Play *play) {
    const Theatre *theatre = view;
    const Battle *battle = play_battle(play);
    if (!theatre_in_command(theatre, play)) return true;
    if (battle->decided) return battle->decided_ticks * TICK_SECONDS > SAVOURED_SECONDS;
    return battle_nearest_foe(battle, theatre->player, vec3(0, 0, 0)) == NO_VESSEL;
}

static void draw_marks(const Theatre *theatre, const Play *play, Frame *frame) {
    marks_draw_harbour(play, frame);
    if (play_battle(play)->decided) return;
    if (theatre_in_command(theatre, play)) {
        marks_draw_threats(play, theatre->player, frame);
        marks_draw_ghost(play, frame);
        if (theatre->bridge.sight.glancing)
            marks_draw_course(play, theatre->player, theatre->bridge.course, frame);
        if (theatre->spotter.cutaway_share > 0.5) return;
        marks_draw_trail(&theatre->spotter.trail, frame);
        marks_draw_preview(&theatre->solution, play, frame);
    } else if (play->shows_thinking && play->match->brains[theatre->subject] &&
               play_battle(play)->vessels[theatre->subject].fate == FATE_AFLOAT) {
        marks_draw_thinking(play, theatre->subject, frame);
    }
}

static void draw(void *view, const Play *play, Frame *frame) {
    const Theatre *theatre = view;
    const Battle *battle = play_battle(play);
    const Bay *bay = play_bay(play);
    const Wind wind = battle_wind(battle, bay);
    frame->camera = theatre->camera;
    frame->scenery = &theatre->scenery;
    breeze_draw(&theatre->breeze, play, frame);
    if (play->quality > QUALITY_LOW) seascape_draw_flags(bay, &wind, battle_seconds(battle), frame);
    seamarks_draw(&theatre->seamarks, bay, play->quality, frame);
    horizon_draw_clouds(play, frame);
    if (play->quality > QUALITY_LOW) onlookers_draw_porpoises(bay, frame);
    squall_draw(play, theatre->subject, frame);
    fleet_draw(&theatre->fleet, play, frame);
    if (!play->backdrop) draw_marks(theatre, play, frame);
    barrage_draw(&theatre->barrage, play, theatre->subject, frame);
    const int first = frame->shape.count;
    sea_draw(&theatre->sea, play, frame);
    frame_expanse(frame, first);
}

static void hud(void *view, const Play *play, Canvas *canvas) {
    const Theatre *theatre = view;
    hud_banner(canvas, &theatre->news.banner);
    if (play_battle(play)->decided) return;
    tags_draw(theatre, play, canvas);
    if (theatre_in_command(theatre, play) && theatre->spotter.cutaway_share < 0.2)
        reticle_draw(theatre, play, canvas);
    panels_draw(theatre, play, canvas);
    advice_draw(theatre, play, canvas);
}

static void summary(void *view, const Play *play, Canvas *canvas, Rect box) {
    debrief_draw(view, play, canvas, box);
}

const View artillery_view = {
    .game = &artillery_game,
    .title = "Artillery",
    .about = "Gunboats among islands. Look to aim, lead the shot, dodge theirs.",
    .actions = BRIDGE_ACTIONS,
    .action_count = ACTION_COUNT,
    .captures_mouse = true,
    .match_preview = PREVIEW_STILL_AIR,
    .tune = &ARTILLERY_TUNE,
    .level_db = -1,
    .size = sizeof(Theatre),
    .open = open_view,
    .close = close_view,
    .restart = restart,
    .steer = steer,
    .command = command,
    .react = react,
    .update = update,
    .pace = pace,
    .waiting = waiting,
    .draw = draw,
    .hud = hud,
    .summary = summary,
};
