#include "app/preferences.h"

#include "ai/skill.h"
#include "app/languages.h"

const char *const PREVIEW_NAMES[PREVIEW_COUNT] = {"Off", "Short", "Still air", "Full"};

void preferences_watch_frame_rate(App *app, double frame_seconds, bool has_focus) {
    static const double SLOWEST_FPS[QUALITY_COUNT] = {0, 27, 45}, SLOW_FRAME_TIMEOUT_SECONDS = 5;
    const double limit = window_settings_get_frame_limit(&app->window, &app->settings, &app->options);
    const bool automatic = app->options.quality == UNCHOSEN && !app->settings.values[SETTING_QUALITY];
    const bool slow = frame_seconds * (limit > 0 ? lesser(SLOWEST_FPS[app->quality], 0.8 * limit)
                                                 : SLOWEST_FPS[app->quality]) >
                      1;
    if (!automatic || !app->screen->live || !has_focus) return;
    app->slow_seconds =
        greater(0, app->slow_seconds + (slow ? 1 : -2) * lesser(frame_seconds, PACER_LONGEST_FRAME));
    if (app->slow_seconds < SLOW_FRAME_TIMEOUT_SECONDS) return;
    app->slow_seconds = 0;
    app->quality_drops++;
    app_apply_settings(app);
}

// An index into PREVIEW_NAMES, or -1.
static int parse_preview(const json_t *json) {
    SettingKind kind = {};
    for (int i = 0; i < PREVIEW_COUNT; i++) kind.names[i] = PREVIEW_NAMES[i];
    return settings_parse_choice(&kind, json);
}

Preview preferences_get_match_preview(const Settings *settings, const View *view) {
    const int preview = parse_preview(settings_get_json(settings, SETTINGS_PREVIEWS, view->game->id));
    return preview < 0 ? view->match_preview : (Preview)preview;
}

void preferences_report_errors(const Settings *settings, Notices *notices) {
    const char *opponent = settings_get_text(settings, nullptr, SETTINGS_OPPONENT);
    bool is_opponent_valid =
        !*opponent || same_name(opponent, OPPONENT_NOBODY) || same_name(opponent, OPPONENT_HUMAN);
    for (int i = 0; i < GAMES.count; i++) {
        const Game *game = GAMES.items[i];
        const json_t *preview = settings_get_json(settings, SETTINGS_PREVIEWS, game->id);
        is_opponent_valid |= rules_persona(game->rules, opponent) != nullptr;
        if (preview && parse_preview(preview) < 0)
            notices_add(notices,
                        "settings.json: previews: %s: expected the name of a preview; the default is used",
                        game->id);
    }
    if (!is_opponent_valid)
        notices_add(notices,
                    "settings.json: opponent: expected an AI's id, human or nobody; the default is used");
    key_bindings_report_errors(settings, notices);
}

Line rival_name(const Canvas *canvas, const Persona *persona) {
    static const char *const NAMES[LEVEL_COUNT] = {"Puffin (rookie)", "Tern (club)", "Gannet (pro)",
                                                   "Skua (champion)", "Clockwork"};
    static const char *const SPECIALISTS[][2] = {{"windblind", "Dodo (windblind)"},
                                                 {"mpc", "Owl (foresight)"},
                                                 {"learned", "Parrot (learned)"},
                                                 {"orbiter", "Orbiter"},
                                                 {"orbiter-lead", "Leading orbiter"}};
    for (int i = 0; i < COUNT(SPECIALISTS); i++)
        if (same_name(persona->id, SPECIALISTS[i][0])) return line_of("%s", tr(canvas, SPECIALISTS[i][1]));
    return line_of("%s", tr(canvas, persona->variant ? persona->id : NAMES[persona->level]));
}

// The second row is Okabe and Ito's set, which every common kind of colour blindness tells apart.
Color seat_color(const App *app, int seat) {
    static const Color COLORS[2][MAX_SEATS] = {
        {ACCENT, 0x4D9DE0, 0xF2545B, 0x3CCB7F, 0xB388EB, 0xF28DB2, 0xF07F3C, PAPER},
        {0xE69F00, 0x56B4E9, 0xCC79A7, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, PAPER}};
    return COLORS[app->settings.values[SETTING_PALETTE]][seat];
}

static void name_players(App *app) {
    Session *session = &app->session;
    const Persona *const *personas = session->lineup.personas;
    const int count = session->lineup.seat_count;
    for (int seat = 0; seat < count; seat++) {
        int alike = 0, place = 1;
        for (int other = 0; other < count; other++) {
            alike += personas[other] == personas[seat];
            place += other < seat && personas[other] == personas[seat];
        }
        Player *player = &session->play.players[seat];
        const int tourist = programme_tourist(app);
        if (personas[seat])
            player->name = alike > 1 ? line_of("%s %d", rival_name(&app->canvas, personas[seat]).text, place)
                                     : rival_name(&app->canvas, personas[seat]);
        else
            player->name = alike > 1 || tourist ? say(&app->canvas, "Player %d", tourist ? tourist : place)
                                                : say(&app->canvas, "You");
    }
}

Play preferred_play(App *app) {
    const int *values = app->settings.values;
    Play play = {.quality = app->quality,
                 .backdrop = app->options.no_hud,
                 .reduced_motion = values[SETTING_MOTION],
                 .imperial = values[SETTING_UNITS],
                 .audio = app->audio,
                 .controls = &app->input.controls,
                 .coach = &app->programme.coach};
    for (int seat = 0; seat < MAX_SEATS; seat++) play.players[seat].color = seat_color(app, seat);

    // Each person on a tour takes the first seat in their own colour.
    const int tourist = greater_int(0, programme_tourist(app) - 1);
    play.players[tourist].color = seat_color(app, 0);
    play.players[0].color = seat_color(app, tourist);
    return play;
}

void preferences_dress_session(App *app) {
    Session *session = &app->session;
    Controls *controls = &app->input.controls;
    const Play preferred = preferred_play(app);
    session->play.reduced_motion = preferred.reduced_motion;
    session->play.imperial = preferred.imperial;
    session->play.audio = preferred.audio;
    const bool recoloured = session->play.players[0].color != preferred.players[0].color;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        session->play.players[seat].color = preferred.players[seat].color;
    if (recoloured || session->play.quality != app->quality) session_rebuild(session, app->quality);
    name_players(app);
    input_bind_for(&app->input, views_find(session->view->game));
    for (int i = 0; i < ACTION_END; i++) {
        const Action *action = action_at(session->view, i);
        controls->bindings[i] = key_bindings_get(&app->settings, session->view, i);
        controls->actions[i].toggles = action && action->lasting && app->settings.values[SETTING_HOLD];
    }
    if (session->lineup.occasion == OCCASION_BACKDROP)
        audio_tune(app->audio, &TITLE_TUNE, TITLE_LEVEL_DB);
    else
        audio_tune(app->audio, session->view->tune, session->view->level_db);
}

static void apply_language(App *app) {
    const char *requested = app->options.language
                                ? app->options.language
                                : settings_get_text(&app->settings, nullptr, SETTINGS_LANGUAGE);
    const Languages languages = languages_list();
    const int index = languages_find(&languages, requested);
    if (*requested && index < 0 && !*app->language.text)
        notices_add(&app->notices, "settings.json: language: expected one of %s; the system's is used",
                    languages_format_list(&languages).text);
    const Line language = languages.ids[index < 0 ? languages_find_preferred(&languages) : index];
    if (same_name(language.text, app->language.text)) return;
    Error error;
    app->language = language;
    json_decref(app->canvas.phrases);
    app_report(app, languages_load(language.text, &app->canvas.phrases, &error), &error);
}

void app_apply_settings(App *app) {
    const int *values = app->settings.values;
    const int quality = app->options.quality != UNCHOSEN ? app->options.quality : values[SETTING_QUALITY] - 1;
    const double sensitivity = values[SETTING_SENSITIVITY] / 100.0;
    app->quality =
        (Quality)(quality == UNCHOSEN ? (int)renderer_suggested_quality(app->renderer) - app->quality_drops
                                      : quality);
    app->canvas.large_text = values[SETTING_TEXT_SIZE];
    app->canvas.safe_colors = values[SETTING_PALETTE];
    app->input.controls.sensitivity = vec2_scale(
        vec2(values[SETTING_INVERT] & 2 ? -1 : 1, values[SETTING_INVERT] & 1 ? -1 : 1), sensitivity);
    window_set_vsync(window_settings_use_vsync(&app->settings, &app->options));
    audio_set_volumes(app->audio, values[SETTING_EFFECTS] / 100.0, values[SETTING_MUSIC] / 100.0);
    apply_language(app);
    if (app->session.view) preferences_dress_session(app);
}
