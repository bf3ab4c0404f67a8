#include "app/session.h"

#include <stdlib.h>
#include <string.h>

#include "app/views.h"
#include "core/memory.h"
#include "store/stage_version.h"

// A skip gathers pace, so that the rest of a long battle passes in about a second.
static const struct {
    double pace, doubling_seconds;
    double longest_frame_seconds; // of play, which bounds the work of one frame
} HURRY = {.pace = 16, .doubling_seconds = 0.12, .longest_frame_seconds = 4};

static const Rules *rules_of(const Session *session) { return session->view->game->rules; }

int session_human_seat(const Session *session) {
    for (int seat = 0; seat < session->lineup.seat_count; seat++)
        if (session->play.players[seat].human) return seat;
    return NO_SEAT;
}

// The person who has the controls, or the first while an AI has its turn.
static int dial_seat(const Session *session) {
    const int up = session->view->seat_up ? session->view->seat_up(&session->play) : 0;
    return session->play.players[up].human ? up : session_human_seat(session);
}

static void show_anew(Session *session) {
    Play *play = &session->play;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        play->players[seat].human =
            seat < session->lineup.seat_count && !session->playback && !session->match->brains[seat];
    play->watching = session_human_seat(session) == NO_SEAT;
    memcpy(session->previous, session->match->state, rules_of(session)->state_size);
    session->renewed = true;
    session->pacer = (Pacer){0};
    session->hurrying = false;
    session->seconds_over = 0;
    session->view->restart(session->view_memory, play);
    session->view->update(session->view_memory, play, 0);
}

static void open_view(Session *session) {
    session->view_memory = memory_new(session->view->size);
    session->view->open(session->view_memory, &session->play);
    show_anew(session);
}

static void close_view(Session *session) {
    session->view->close(session->view_memory);
    free(session->view_memory);
}

static void begin(Session *session, Stage *stage, const Play *play) {
    session->view = VIEWS[views_find(stage->heading.game)];
    session->stage = stage;
    session->speed = 1;
    session->previous = memory_new(rules_of(session)->state_size);
    session->play = *play;
    session->play.stage = stage;
    session->play.previous = session->previous;
    session->play.camera = (Camera){.target = {1, 0, 0}, .fov_rad = 1};
}

static void start_match(Session *session, Lineup lineup) {
    const Setup setup = {lineup.seed, lineup.seat_count, lineup.occasion == OCCASION_PRACTICE};
    session->lineup = lineup;
    session->play.match = session->match =
        match_new(rules_of(session), session->stage->data, setup, lineup.personas);
    session->dial_turn_count = 0;
    session->recording = lineup.occasion == OCCASION_MATCH || lineup.occasion == OCCASION_DEMO;
    if (session->recording) recorder_begin(&session->recorder, session->stage, session->match);
}

void session_open(Session *session, Stage *stage, Lineup lineup, const Play *play) {
    *session = (Session){0};
    begin(session, stage, play);
    session->play.backdrop |= lineup.occasion == OCCASION_BACKDROP;
    start_match(session, lineup);
    open_view(session);
}

void session_open_replay(Session *session, Replay replay, const Play *play) {
    Error none;
    *session =
        (Session){.replay = replay, .lineup = {OCCASION_REPLAY, replay.setup.seed, replay.setup.seat_count}};
    session->playback = playback_new(&session->replay, "", &none);
    begin(session, session->playback->stage, play);
    for (int seat = 0; seat < replay.setup.seat_count; seat++)
        session->lineup.personas[seat] = rules_persona(rules_of(session), replay.seats[seat].text);
    session->play.match = session->match = session->playback->match;
    open_view(session);
}

bool session_take_replay(Session *session, Replay *replay) {
    if (!session->recording) return false;
    session->recording = false;
    *replay = recorder_end(&session->recorder, session->match);
    return true;
}

static void drop_ghost(Session *session) {
    playback_free(session->ghost);
    replay_free(&session->ghost_replay);
    session->ghost = NULL;
    session->play.ghost = NULL;
}

static void stop_recording(Session *session) {
    Replay unwanted;
    if (session_take_replay(session, &unwanted)) replay_free(&unwanted);
}

static void end_match(Session *session) {
    stop_recording(session);
    if (!session->playback) match_free(session->match);
}

void session_close(Session *session) {
    if (!session->view) return;
    close_view(session);
    end_match(session);
    drop_ghost(session);
    if (!session->playback) stage_free(session->stage);
    playback_free(session->playback);
    replay_free(&session->replay);
    free(session->previous);
    *session = (Session){0};
}

void session_restart(Session *session, Lineup lineup) {
    end_match(session);
    start_match(session, lineup);
    if (session->ghost) playback_seek(session->ghost, 0);
    show_anew(session);
}

void session_seek(Session *session, int tick) {
    playback_seek(session->playback, tick);
    show_anew(session);
}

void session_rewind(Session *session, const Match *snapshot) {
    stop_recording(session);
    match_copy(session->match, snapshot);
    show_anew(session);
}

bool session_fast_forward(Session *session, const Replay *replay) {
    Error ignored;
    Playback *playback = playback_new(replay, "", &ignored);
    bool is_same = playback && playback->stage->heading.version == session->stage->heading.version &&
                   replay->setup.seat_count == session->lineup.seat_count;
    while (is_same && !playback_ended(playback)) {
        playback_tick(playback);
        match_tick(session->match, playback->match->commands);
        recorder_tick(&session->recorder, session->match);
    }
    is_same = is_same && match_hash(playback->match) == match_hash(session->match);
    playback_free(playback);
    if (is_same)
        show_anew(session);
    else
        session_restart(session, session->lineup);
    return is_same;
}

void session_rebuild(Session *session, Quality quality) {
    close_view(session);
    session->play.quality = quality;
    open_view(session);
}

void session_take_over(Session *session, int seat) {
    free(session->match->brains[seat]);
    session->match->brains[seat] = NULL;
    session->match->personas[seat] = session->lineup.personas[seat] = NULL;
    session->lineup.occasion = OCCASION_MATCH;
    session->speed = 1;
    show_anew(session);
}

void session_add_ghost(Session *session, Replay replay, Line name) {
    Error ignored;
    drop_ghost(session);
    session->ghost_replay = replay;
    session->ghost_name = name;
    if (stage_compute_version(replay.stage_source) != session->stage->heading.version) return;
    session->ghost = playback_new(&session->ghost_replay, "ghost", &ignored);
    session->play.ghost = session->ghost ? session->ghost->match->state : NULL;
}

static double progress_of(const Session *session, const Match *match) {
    return session->view->progress ? session->view->progress(match->state, match->stage) : match->ticks;
}

static void keep_ghost_in_step(Session *session) {
    const double progress = progress_of(session, session->match);
    while (!playback_ended(session->ghost) && progress_of(session, session->ghost->match) < progress)
        playback_tick(session->ghost);
}

static void tick_live(Session *session) {
    Command commands[MAX_SEATS] = {0};
    for (int seat = 0; seat < session->lineup.seat_count; seat++)
        if (session->play.players[seat].human)
            commands[seat] = session->view->command(session->view_memory, &session->play, seat);
    const int seat = dial_seat(session);
    if (session->dial_turn_count && seat != NO_SEAT) {
        commands[seat].dial = session->dial_turns[0].dial;
        commands[seat].setting = session->dial_turns[0].setting;
        memmove(session->dial_turns, session->dial_turns + 1,
                (size_t)--session->dial_turn_count * sizeof(Command));
    }
    const bool was_over = session_is_over(session);
    match_tick(session->match, commands);
    if (session->recording) recorder_tick(&session->recorder, session->match);
    if (session->ghost && !was_over) keep_ghost_in_step(session);
}

static void tick(Session *session) {
    memcpy(session->previous, session->match->state, rules_of(session)->state_size);
    if (session->playback)
        playback_tick(session->playback);
    else
        tick_live(session);
    controls_end_tick(session->play.controls);
    const Events *events = &session->match->events;
    for (int i = 0; i < events->count; i++)
        session->view->react(session->view_memory, &session->play, &events->items[i]);
}

bool session_is_over(const Session *session) {
    return session->playback ? playback_ended(session->playback) : match_standing(session->match).over;
}

bool session_can_hurry(const Session *session) {
    return !session->play.watching && !session_is_over(session) &&
           session->view->waiting(session->view_memory, &session->play);
}

static double pace_of(const Session *session, double seconds) {
    if (!session->hurrying) return session->speed * session->view->pace(session->view_memory, &session->play);
    return lesser(HURRY.pace * exp2(session->hurried_seconds / HURRY.doubling_seconds),
                  HURRY.longest_frame_seconds / greater(seconds, TICK_SECONDS));
}

// What is hurried over is not heard, and hurrying stops on the very tick that the player is needed.
void session_advance(Session *session, double seconds, bool steering) {
    const View *view = session->view;
    Play *play = &session->play;
    Audio *audio = play->audio;
    seconds = lesser(seconds, PACER_LONGEST_FRAME);
    if (steering && !play->watching) view->steer(session->view_memory, play, seconds);
    const double pace = pace_of(session, seconds);
    double played_seconds = seconds * pace;
    session->hurried_seconds = session->hurrying ? session->hurried_seconds + seconds : 0;
    if (session->hurrying) play->audio = NULL;
    for (int due = pacer_advance(&session->pacer, seconds, pace); due > 0; due--) {
        tick(session);
        if (!session->hurrying || session_can_hurry(session)) continue;
        session->hurrying = false;
        played_seconds = greater(0, played_seconds - (due - 1) * TICK_SECONDS);
        controls_release(play->controls);
        break;
    }
    play->audio = audio;
    play->blend = session->pacer.owed;
    play->seconds += played_seconds;
    session->seconds_over = session_is_over(session) ? session->seconds_over + seconds : 0;
    view->update(session->view_memory, play, played_seconds);
}

double session_dial(const Session *session, int dial) {
    for (int i = session->dial_turn_count - 1; i >= 0; i--)
        if (session->dial_turns[i].dial == dial + 1) return session->dial_turns[i].setting / 1000.0;
    return rules_of(session)->get_dial(session->match->state, greater_int(0, dial_seat(session)), dial);
}

bool session_dial_takes(const Session *session, int dial, double value) {
    const Rules *rules = rules_of(session);
    const int seat = greater_int(0, dial_seat(session));
    void *trial = memcpy(memory_new(rules->state_size), session->match->state, rules->state_size);
    rules->set_dial(trial, session->match->stage, seat, dial, value);
    const bool taken = rules->get_dial(trial, seat, dial) == value;
    free(trial);
    return taken;
}

void session_turn_dial(Session *session, int dial, double value) {
    int slot = 0;
    while (slot < session->dial_turn_count && session->dial_turns[slot].dial != dial + 1) slot++;
    if (slot == MOST_DIAL_TURNS) return;
    session->dial_turn_count = greater_int(session->dial_turn_count, slot + 1);
    command_turn_dial(&session->dial_turns[slot], dial, value);
}
