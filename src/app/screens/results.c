// The end of a match: who won, the figures, and what it earned.
#include "app/screens/screens.h"
#include "scene/fanfare.h"

static const double DEAF_SECONDS = 0.35; // so that the last press of play does not dismiss it

static const double FIRST_MEDAL_SECONDS = 0.6, NEXT_MEDAL_SECONDS = 0.3;

static double spring(const App *app, double age) {
    return app->settings.values[SETTING_MOTION] ? 0 : hud_spring(age);
}

static bool is_happy(const App *app) {
    const int winner = match_standing(app->session.match).winner;
    if (app->programme.fixture.kind == FIXTURE_LESSON) return app->programme.outcome.passed;
    return winner == NO_SEAT ? app->programme.outcome.score > 0 : app->session.play.players[winner].human;
}

static Line verdict(const App *app) {
    const Canvas *canvas = &app->canvas;
    const Session *session = &app->session;
    const Outcome *outcome = &app->programme.outcome;
    const Standing standing = match_standing(session->match);
    const int winner = standing.winner;
    if (app->programme.fixture.kind == FIXTURE_LESSON)
        return outcome->passed ? say(canvas, "Passed!") : say(canvas, "Not yet");
    if (winner == NO_SEAT && session->lineup.seat_count > 1 && standing.scores[0] == standing.scores[1])
        return say(canvas, "A draw");
    if (winner == NO_SEAT) return say(canvas, "%.0f points", outcome->score);
    const bool you =
        session->play.players[winner].human && app->programme.fixture.people < 2 && !programme_tourist(app);
    return you ? say(canvas, "You win!") : say(canvas, "%s wins", session->play.players[winner].name.text);
}

static void draw_table(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    const Match *match = app->session.match;
    const Standing standing = match_standing(match);
    const double height = lesser(4 * SPACE, box.height / (match->setup.seat_count + 1));
    const TypeSize score_size = height < 4 * SPACE ? TYPE_BODY : TYPE_HEADING;
    const double counted =
        app->settings.values[SETTING_MOTION] ? 1 : smooth_ramp(app->screen_seconds, 0, 0.8);
    for (int seat = -1; seat < match->setup.seat_count; seat++) {
        const Tallies tallies = match->rules->tallies(match->state, match->stage, greater_int(seat, 0));
        const Player *player = &app->session.play.players[greater_int(seat, 0)];
        Rect row = rect_cut_top(&box, height);
        const Rect name = rect_cut_left(&row, 26 * SPACE);
        const TextStyle style = {.color = seat < 0 ? MUTED : PAPER, .align = ALIGN_RIGHT};
        int count = 0;
        while (count < MAX_TALLIES && tallies.items[count].key) count++;
        if (seat >= 0) canvas_text(canvas, name, (TextStyle){.color = player->color}, player->name.text);
        for (int i = 0; i <= count; i++) {
            const double value = i < count ? tally_amount(&tallies.items[i])
                                           : round(counted * standing.scores[greater_int(seat, 0)]);
            const Line text = seat >= 0
                                  ? line_of("%.*f", value != round(value) && value < 100, value)
                                  : line_of("%s", tr(canvas, i < count ? tallies.items[i].label : "Score"));
            canvas_text(canvas, rect_column(row, i, count + 1, SPACE),
                        i == count && seat >= 0 ? (TextStyle){score_size, ACCENT, ALIGN_RIGHT} : style,
                        text.text);
        }
    }
}

static bool shows_medals(const App *app) {
    return app->programme.outcome.counts && app->session.stage->heading.has_medals &&
           app->programme.fixture.kind != FIXTURE_LESSON;
}

// They are struck one by one, each a tone higher.
static void draw_medals(App *app, Rect row) {
    Canvas *canvas = &app->canvas;
    const int won = app->programme.outcome.medals;
    for (int i = 0; i < MEDAL_COUNT; i++) {
        Rect cell = rect_column(row, i, MEDAL_COUNT, 0);
        const double age = app->screen_seconds - FIRST_MEDAL_SECONDS - NEXT_MEDAL_SECONDS * i;
        const bool struck = i < won && age > 0;
        const Rect caption = rect_cut_bottom(&cell, 3 * SPACE);
        if (struck && age <= app->frame_seconds)
            audio_play(app->audio, &SOUND_CHIME, (Manner){.pitch = exp2(i / 6.0)});
        if (struck && i == won - 1)
            screens_medal_rays(app, rect_centre(cell), 6.5 * SPACE * ramp(age, 0, 0.2), i);
        screens_medal(canvas, rect_centre(cell), 3.75 * SPACE * (1 + (struck ? spring(app, age) : 0)), i,
                      struck);
        canvas_text(canvas, caption,
                    (TextStyle){.color = struck ? PAPER : MUTED, .align = ALIGN_CENTRE, .shadow = struck},
                    line_of("%.0f", app->session.stage->heading.medals[i]).text);
    }
}

static Line say_wanting(const Canvas *canvas, int medal, double points) {
    if (medal == 0) return say(canvas, "%.0f more for bronze", points);
    return medal == 1 ? say(canvas, "%.0f more for silver", points)
                      : say(canvas, "%.0f more for gold", points);
}

// What there is to be proud of, or to try for next.
static Line encouragement(const App *app) {
    const Canvas *canvas = &app->canvas;
    const Outcome *outcome = &app->programme.outcome;
    const double *medals = app->session.stage->heading.medals;
    if (!outcome->counts) return (Line){0};
    if (app->programme.fixture.kind == FIXTURE_LESSON)
        return outcome->passed ? say(canvas, "Next time, this lesson shows you less.")
                               : say(canvas, "Score %.0f to pass.", medals[0]);
    const Line best =
        outcome->new_best && outcome->score > 0 ? line_of("%s  ", tr(canvas, "A new best!")) : (Line){0};
    if (!shows_medals(app) || outcome->medals == MEDAL_COUNT) return best;
    return line_of("%s%s", best.text,
                   say_wanting(canvas, outcome->medals, ceil(medals[outcome->medals] - outcome->score)).text);
}

static void draw_heading(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    if (shows_medals(app)) draw_medals(app, rect_cut_right(&box, 39 * SPACE));
    const Align align = shows_medals(app) ? ALIGN_LEFT : ALIGN_CENTRE;
    canvas_text(canvas, rect_cut_top(&box, 8.5 * SPACE),
                (TextStyle){TYPE_DISPLAY, is_happy(app) ? ACCENT : PAPER, align,
                            .swell = spring(app, app->screen_seconds) / 4},
                verdict(app).text);
    canvas_text(canvas, box, (TextStyle){TYPE_HEADING, .align = align}, encouragement(app).text);
}

static void draw_goal(App *app, Rect row) {
    const Outcome *outcome = &app->programme.outcome;
    const char *goal = app->session.stage->heading.goal.text.text;
    if (outcome->discount > 0)
        canvas_text(&app->canvas, rect_cut_right(&row, 58 * SPACE),
                    (TextStyle){.color = MUTED, .align = ALIGN_RIGHT},
                    say(&app->canvas, "Against an easy rival, this counts as %.0f", outcome->score).text);
    if (!outcome->counts || !*goal) return;
    screens_tick(&app->canvas, rect_centre(rect_cut_left(&row, 4 * SPACE)), outcome->goal_met);
    canvas_text(&app->canvas, row, (TextStyle){0}, tr(&app->canvas, goal));
}

// The next on the shelf that can be played, against the same opponent.
static void play_next_stage(App *app) {
    const StageHeading *heading = &app->session.stage->heading;
    const int mode = app->choices.mode = views_find(heading->game);
    const Shelf *shelf = &app->shelves[mode];
    int *chosen = &app->choices.stages[mode];
    *chosen = shelf_find_same(shelf, heading);
    for (int tries = 0; tries < shelf->count; tries++) {
        *chosen = (*chosen + 1) % shelf->count;
        if (!shelf_validate(&shelf->entries[*chosen])) continue;
        programme_begin(app, app->programme.fixture, programme_load_entry(app, &shelf->entries[*chosen]));
        return;
    }
}

static void carry_on(App *app) {
    const Programme *programme = &app->programme;
    const int lesson = programme->fixture.lesson + programme->outcome.passed;
    if (programme->fixture.kind == FIXTURE_TOUR) {
        screens_leave_match(app);
    } else if (lesson < app->lessons.count) {
        programme_begin_lesson(app, lesson);
    } else {
        screens_leave_for(app, &SCHOOL_SCREEN);
    }
}

static void draw_buttons(App *app, Rect row) {
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    const Programme *programme = &app->programme;
    const FixtureKind kind = programme->fixture.kind;
    const bool goes_on = kind == FIXTURE_TOUR || (kind == FIXTURE_LESSON && programme->outcome.passed);
    const int columns = kind == FIXTURE_MATCH ? 4 : 3;
    const bool main = menu_main_button(menu, rect_column(row, kind == FIXTURE_TOUR, columns, 2 * SPACE),
                                       goes_on ? tr(canvas, "Continue") : tr(canvas, "Play again"));
    const bool next = kind == FIXTURE_MATCH &&
                      menu_button(menu, rect_column(row, 1, columns, 2 * SPACE), tr(canvas, "Next stage"));
    const bool watch =
        kind != FIXTURE_TOUR && *programme->outcome.replay.text &&
        menu_button(menu, rect_column(row, columns - 2, columns, 2 * SPACE), tr(canvas, "Watch the replay"));
    const bool leave =
        kind != FIXTURE_TOUR &&
        (menu_button(menu, rect_column(row, columns - 1, columns, 2 * SPACE), tr(canvas, "Leave")) ||
         menu_back(menu));
    if (main && goes_on)
        carry_on(app);
    else if (main || (input_is_shortcut_pressed(&app->input, ACTION_RETRY) && kind != FIXTURE_TOUR))
        programme_retry(app, false);
    else if (next)
        play_next_stage(app);
    else if (watch)
        programme_review_match(app);
    else if (leave)
        screens_leave_match(app);
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    Session *session = &app->session;
    if (app->screen_frames == 1) {
        audio_play(app->audio, is_happy(app) ? &SOUND_WIN : &SOUND_LOSE, (Manner){0});
        audio_duck(app->audio);
    }
    if (app->screen_seconds < DEAF_SECONDS) app->menu.input = (MenuInput){0};
    const double table = (session->lineup.seat_count + 1) * (session->lineup.seat_count > 4 ? 3 : 4) * SPACE;
    const double summary = session->view->summary ? lesser(24 * SPACE, 50 * SPACE - table) : 0;
    Rect page = screens_sheet(app, 124 * SPACE, 34 * SPACE + table + summary, NULL);
    draw_heading(app, screens_row(&page, 12.5 * SPACE));
    draw_table(app, screens_row(&page, table));
    if (summary > 0)
        session->view->summary(session->view_memory, &session->play, canvas,
                               rect_about(rect_centre(rect_cut_top(&page, summary)), 720, summary));
    const Rect buttons = rect_cut_bottom(&page, 7 * SPACE);
    draw_goal(app, page);
    if (is_happy(app) || app->programme.outcome.medals) screens_confetti(app);
    draw_buttons(app, buttons);
}

const Screen RESULTS_SCREEN = {.live = true, .frame = frame};

void screens_return_to_results(App *app) {
    constexpr double ANIMATION_SECONDS = 60; // past the end of the confetti
    app_go(app, &RESULTS_SCREEN);
    app->screen_frames = 2;
    app->screen_seconds = ANIMATION_SECONDS;
}
