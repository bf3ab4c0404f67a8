#include "app/programme.h"

#include <string.h>
#include <time.h>

#include "app/preferences.h"
#include "app/screens/screens.h"

static const double RELOAD_EVERY_SECONDS = 0.5;

static struct tm local_time(void) {
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return local ? *local : (struct tm){0};
}

// Such as 20270102.
static int date_number(void) {
    const struct tm now = local_time();
    return (now.tm_year + 1900) * 10000 + (now.tm_mon + 1) * 100 + now.tm_mday;
}

Stage *programme_load(App *app, const char *path) {
    Error error;
    Stage *stage = library_load_stage(path, &error);
    app_report(app, stage, &error);
    return stage;
}

Stage *programme_load_entry(App *app, const ShelfEntry *entry) {
    if (entry->fault) notices_add(&app->notices, "%s", entry->fault);
    Stage *stage = entry->fault ? nullptr : programme_load(app, entry->path);
    if (!stage || stage->heading.game == entry->heading.game) return stage;
    notices_add(&app->notices, "%s: mode: is no longer %s", entry->path, entry->heading.game->id);
    stage_free(stage);
    return nullptr;
}

// --seed is for the first match. Later ones follow from it.
static uint64_t next_seed(App *app) {
    const bool given = (app->options.has_seed || app->options.screenshot) && !app->session.view;
    return given ? app->options.seed : random_bits(&app->random) & LARGEST_SEED;
}

Lineup programme_lineup(App *app, const Stage *stage, Fixture fixture) {
    const Rules *rules = stage->heading.game->rules;
    const SeatRange seats = rules->seats(stage->data);
    const int people = fixture.kind == FIXTURE_NONE ? 0 : clamp_int(fixture.people, 1, seats.most);
    Lineup lineup = {fixture.kind == FIXTURE_PRACTICE ? OCCASION_PRACTICE : OCCASION_MATCH,
                     fixture.seed ? fixture.seed : next_seed(app),
                     greater_int(people, fixture.opponent ? seats.usual : seats.least)};
    const Level filler = fixture.kind == FIXTURE_PRACTICE ? LEVEL_ROOKIE : LEVEL_CLUB;
    for (int seat = people; seat < lineup.seat_count; seat++)
        lineup.personas[seat] = fixture.opponent ? fixture.opponent : &rules->personas[filler];
    return lineup;
}

BestRecord programme_get_best(const Records *records, const StageHeading *heading) {
    const StageKey key = stage_key_make(heading, 0);
    return records_get_best(records, &key);
}

// A daily's seed is the date on which it was begun, which may be yesterday by the time it ends.
static StageKey get_stage_key(const App *app) {
    const Fixture *fixture = &app->programme.fixture;
    return stage_key_make(&app->session.stage->heading,
                          fixture->kind == FIXTURE_DAILY ? (int)fixture->seed : 0);
}

static bool is_shared(const App *app) { return app->programme.fixture.people > 1 || programme_tourist(app); }

static bool goal_is_met(const Session *session, int seat) {
    const SideGoal *goal = &session->stage->heading.goal;
    const Tallies tallies =
        session->match->rules->tallies(session->match->state, session->match->stage, seat);
    const Tally *tally = tallies_find(&tallies, goal->tally.text);
    return tally && tally_amount(tally) >= goal->wanted.low && tally_amount(tally) <= goal->wanted.high;
}

// A match counts only if one person played all of it.
static Outcome judge(const App *app, int seat, const StageKey *stage) {
    const Session *session = &app->session;
    const Fixture *fixture = &app->programme.fixture;
    const BestRecord before = records_get_best(&app->records, stage);
    Outcome outcome = {.score = match_merit(session->match, seat)};
    outcome.counts = session_is_over(session) && fixture->kind != FIXTURE_NONE && !is_shared(app);
    if (!outcome.counts) return outcome;
    outcome.discount = match_discount(session->match, seat);
    if (outcome.discount > 0) outcome.score = round(outcome.score * (1 - outcome.discount));
    outcome.medals = stage_count_medals(&session->stage->heading, outcome.score);
    outcome.new_best = !before.exists || outcome.score > before.match.score;
    outcome.goal_met = goal_is_met(session, seat);
    outcome.passed = fixture->kind == FIXTURE_LESSON && outcome.medals > 0;
    return outcome;
}

void programme_leave(App *app) {
    Programme *programme = &app->programme;
    Session *session = &app->session;
    const int seat = session->view ? session_human_seat(session) : NO_SEAT;
    if (seat == NO_SEAT || programme->entered) return;
    programme->entered = true;
    const StageHeading *heading = &session->stage->heading;
    const StageKey stage = get_stage_key(app);
    const Outcome outcome = programme->outcome = judge(app, seat, &stage);
    Replay replay = {0};
    const bool recorded =
        session_take_replay(session, &replay) && replay.ticks >= TICKS_PER_SECOND && !app->options.screenshot;
    const MatchResult result = {.match = {stage, heading->name, format_match_date(time(nullptr)),
                                          outcome.score, session_is_over(session),
                                          line_of("%s", PREVIEW_NAMES[programme->most_preview]),
                                          programme->assists},
                                .stage_path = session->stage->path.text,
                                .replay = recorded ? &replay : nullptr,
                                .counts = outcome.counts,
                                .goal = outcome.goal_met ? side_goal_format(&heading->goal) : (Line){},
                                .mastered = outcome.passed ? PREVIEW_COUNT - (int)programme->most_preview : 0,
                                .notes = programme->notes,
                                .note_count = programme->note_count};
    if ((recorded || result.note_count || result.counts) && !app->options.screenshot)
        programme->outcome.replay = records_add_result(&app->records, &result);
    programme->note_count = 0;
    if (!recorded) replay_free(&replay);
}

static void depart(App *app) {
    programme_leave(app);
    show_end(&app->show);
    session_close(&app->session);
}

static void arrive(App *app) {
    app->programme.fixture = (Fixture){};
    app->programme.entered = false;
    app->programme.notes_taken = app->programme.coach.count;
    app->programme.outcome = (Outcome){0};
    app->stage_stamp = platform_file_stamp(app->session.stage->path.text);
    app->curtain = 1;
    preferences_dress_session(app);
}

void programme_open(App *app, Stage *stage, Lineup lineup) {
    const Play play = preferred_play(app);
    const bool first = !app->session.view;
    depart(app);
    session_open(&app->session, stage, lineup, &play);
    arrive(app);
    if (first) app->curtain = 0;
}

static void call_up_ghost(App *app) {
    const FixtureKind kind = app->programme.fixture.kind;
    const StageKey stage = get_stage_key(app);
    const Line name = records_get_best(&app->records, &stage).match.replay;
    Replay replay;
    Error ignored;
    if (kind == FIXTURE_PRACTICE || is_shared(app) || !*name.text) return;
    if (same_name(name.text, app->session.ghost_name.text)) return;
    if (records_load_replay(&app->records, name.text, &replay, &ignored))
        session_add_ghost(&app->session, replay, name);
}

static void start(App *app, Fixture fixture) {
    Programme *programme = &app->programme;
    programme->fixture = fixture;
    programme->entered = false;
    programme->most_preview = app->session.play.preview = fixture.preview;
    programme->assists = (Line){0};
    programme->coach.count = programme->notes_taken = 0;
    preferences_dress_session(app);
    call_up_ghost(app);
    app_go(app, &PLAY_SCREEN);
}

void programme_begin(App *app, Fixture fixture, Stage *stage) {
    Error error;
    if (!stage) return;
    if (!library_can_seat(stage, &fixture.opponent, 1, &error)) {
        app_report(app, false, &error);
        stage_free(stage);
        return;
    }
    programme_open(app, stage, programme_lineup(app, stage, fixture));
    start(app, fixture);
}

// What a lone player has set stays set.
void programme_retry(App *app, bool same_wind) {
    Session *session = &app->session;
    Fixture fixture = app->programme.fixture;
    const Rules *rules = session->match->rules;
    if (fixture.kind == FIXTURE_NONE)
        fixture = (Fixture){FIXTURE_MATCH, .opponent = session->lineup.personas[1]};
    fixture.preview = session->play.preview;
    Lineup lineup = programme_lineup(app, session->stage, fixture);
    if (same_wind) lineup.seed = session->lineup.seed;
    double dials[MOST_DIAL_TURNS];
    const int dial_count = fixture.people > 1 ? 0 : lesser_int(rules->dial_count, MOST_DIAL_TURNS);
    for (int i = 0; i < dial_count; i++) dials[i] = session_dial(session, i);
    programme_leave(app);
    session_restart(session, lineup);
    for (int i = 0; i < dial_count; i++)
        if ((rules->dials[i].in_matches || (same_wind && fixture.kind == FIXTURE_PRACTICE)) &&
            dials[i] != session_dial(session, i))
            session_turn_dial(session, i, dials[i]);
    start(app, fixture);
}

void programme_backdrop(App *app, Stage *stage) {
    if (!stage) return;
    Lineup lineup =
        programme_lineup(app, stage, (Fixture){.opponent = &stage->heading.game->rules->personas[LEVEL_PRO]});
    lineup.occasion = OCCASION_BACKDROP;
    programme_open(app, stage, lineup);
}

bool programme_watch_replay(App *app, Replay replay, const char *label, Error *error) {
    Playback *trial = playback_new(&replay, label, error);
    playback_free(trial);
    if (!trial) {
        replay_free(&replay);
        return false;
    }
    const Play play = preferred_play(app);
    depart(app);
    session_open_replay(&app->session, replay, &play);
    app->session.play.preview = PREVIEW_FULL;
    arrive(app);
    app_go(app, &REPLAY_SCREEN);
    return true;
}

void programme_review_match(App *app) {
    Programme *programme = &app->programme;
    const SuspendedMatch match = {app->session, programme->fixture, programme->outcome};
    Replay replay;
    Error error;
    app->session = (Session){};
    const bool is_open = records_load_replay(&app->records, match.outcome.replay.text, &replay, &error) &&
                         programme_watch_replay(app, replay, match.outcome.replay.text, &error);
    app_report(app, is_open, &error);
    if (is_open)
        programme->suspended = match;
    else
        app->session = match.session;
}

bool programme_restore_results(App *app) {
    Programme *programme = &app->programme;
    if (!programme->suspended.session.view) return false;
    session_close(&app->session);
    app->session = programme->suspended.session;
    app->session.renewed = true;
    arrive(app);
    programme->fixture = programme->suspended.fixture;
    programme->outcome = programme->suspended.outcome;
    programme->entered = true;
    programme->suspended = (SuspendedMatch){};
    return true;
}

// Everyone who plays on one date gets the same built-in stage, wind and opponent.
void programme_begin_daily(App *app) {
    const uint64_t date = (uint64_t)date_number();
    Random random = random_stream(date, 0);
    const View *view = VIEWS[date % (uint64_t)VIEW_COUNT];
    Shelf shelf = library_list_built_in(view->game);
    Stage *stage =
        shelf.count ? programme_load(app, shelf.entries[random_below(&random, shelf.count)].path) : NULL;
    shelf_free(&shelf);
    programme_begin(
        app, (Fixture){FIXTURE_DAILY, 1, &view->game->rules->personas[LEVEL_CLUB], view->match_preview, date},
        stage);
}

// Each pass takes away one level of the preview.
void programme_begin_lesson(App *app, int lesson) {
    const ShelfEntry *entry = &app->lessons.entries[lesson];
    const int mastered = programme_get_best(&app->records, &entry->heading).mastered;
    const Preview preview = (Preview)greater_int(PREVIEW_OFF, PREVIEW_FULL - mastered);
    programme_begin(app, (Fixture){FIXTURE_LESSON, .preview = preview, .lesson = lesson},
                    programme_load(app, entry->path));
}

static void note_assists(App *app) {
    Programme *programme = &app->programme;
    const Session *session = &app->session;
    const Rules *rules = session->match->rules;
    if (session->play.preview > programme->most_preview) programme->most_preview = session->play.preview;
    for (int i = 0; i < rules->dial_count && session->match->ticks > TICKS_PER_SECOND; i++) {
        const Dial *dial = &rules->dials[i];
        const char *name = dial->in_matches && dial->names ? dial->names[(int)session_dial(session, i)] : "";
        if (!strstr(programme->assists.text, name)) line_list(&programme->assists, name);
    }
}

static void reload_if_saved(App *app) {
    Programme *programme = &app->programme;
    programme->reload_seconds += app->frame_seconds;
    if (programme->reload_seconds < RELOAD_EVERY_SECONDS) return;
    programme->reload_seconds = 0;
    const Path path = app->session.stage->path;
    const long long stamp = platform_file_stamp(path.text);
    if (!stamp || stamp == app->stage_stamp) return;
    app->stage_stamp = stamp;
    Fixture fixture = programme->fixture;
    notices_remove_by_prefix(&app->notices, path.text);
    Stage *stage = programme_load(app, path.text);
    if (stage && stage->heading.game != app->session.view->game) fixture.opponent = NULL;
    programme_begin(app, fixture, stage);
}

void programme_follow(App *app) {
    Programme *programme = &app->programme;
    if (app->session.play.watching) return;

    // The notes are one player's, and in a shared match there is no telling which person that is.
    if (programme->notes_taken != programme->coach.count && !is_shared(app)) {
        const Diagnosis *last = &programme->coach.last;
        programme->notes_taken = programme->coach.count;
        if (programme->note_count == MOST_NOTES)
            memmove(programme->notes, programme->notes + 1, (size_t)--programme->note_count * sizeof(Note));
        programme->notes[programme->note_count++] =
            (Note){last->miss, vec2_length(last->wind), vec2_length(last->range), vec2_length(last->hand),
                   last->distance};
    }
    if (!programme->entered) note_assists(app);
    if (session_is_over(&app->session)) programme_leave(app);
    if (programme->fixture.kind == FIXTURE_MATCH || programme->fixture.kind == FIXTURE_PRACTICE)
        reload_if_saved(app);
}
