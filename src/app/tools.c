#include "app/tools.h"

#include <SDL.h>
#include <inttypes.h>

#include "app/output_file.h"
#include "app/stage_warnings.h"
#include "store/playback.h"

void tool_print(json_t *object) {
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(object);
}

// File names need not be UTF-8, and are passed on as they are.
static json_t *name_json(const char *name) { return json_string_nocheck(name); }

json_t *tool_make_number(double value) {
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *tally_json(const Tally *tally) {
    if (!tally->is_list) return tool_make_number(tally->value);
    json_t *names = json_array();
    for (int i = 0; i < MAX_TALLY_NAMES && tally->names[i]; i++)
        json_array_append_new(names, json_string(tally->names[i]));
    return names;
}

static json_t *match_json(const Stage *stage, const Match *match, const Line seat_names[]) {
    const Standing standing = match_standing(match);
    json_t *seats = json_array();
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        json_t *entry = json_pack("{ss so}", "ai", seat_names[seat].text, "score",
                                  tool_make_number(standing.scores[seat]));
        const Tallies tallies = match->rules->tallies(match->state, match->stage, seat);
        for (int i = 0; i < MAX_TALLIES && tallies.items[i].key; i++)
            json_object_set_new(entry, tallies.items[i].key, tally_json(&tallies.items[i]));
        json_array_append_new(seats, entry);
    }
    return json_pack(
        "{ss so sI sf ss so so}", "mode", stage->heading.game->id, "stage", name_json(stage->heading.id.text),
        "seed", (json_int_t)match->setup.seed, "seconds", round(1000 * match_seconds(match)) / 1000, "hash",
        line_of("%016" PRIx64, match_hash(match)).text, "winner",
        standing.winner == NO_SEAT ? json_null() : json_integer(standing.winner), "seats", seats);
}

static bool play_and_record(const Stage *stage, Match *match, const char *path, Error *error) {
    Recorder recorder;
    if (path) recorder_begin(&recorder, stage, match);
    while (!match_standing(match).over) {
        match_tick(match, NULL);
        if (path) recorder_tick(&recorder, match);
    }
    if (!path) return true;
    Replay replay = recorder_end(&recorder, match);
    const bool saved = replay_save(&replay, path, error);
    replay_free(&replay);
    return saved;
}

static Status simulate(const Options *options, const Stage *stage, Error *error) {
    const Rules *rules = options->game->rules;
    const SeatRange seats = rules->seats(stage->data);
    if (options->seat_count < seats.least || options->seat_count > seats.most) {
        const Line range = seats.least == seats.most ? line_of("%d", seats.least)
                                                     : line_of("%d to %d", seats.least, seats.most);
        fail(error, "%s takes %s seats, not %d", stage->heading.id.text, range.text, options->seat_count);
        return STATUS_WRONG_CALL;
    }
    if (!library_can_seat(stage, options->seats, options->seat_count, error)) return STATUS_FAILED;
    if (options->record && !output_check_replay(options->record, error)) return STATUS_FAILED;
    Line names[MAX_SEATS];
    for (int seat = 0; seat < options->seat_count; seat++)
        names[seat] = line_of("%s", options->seats[seat]->id);
    bool played = true;
    for (int i = 0; played && i < options->matches && !ferror(stdout); i++) {
        const Setup setup = {.seed = options->seed + (uint64_t)i, .seat_count = options->seat_count};
        Match *match = match_new(rules, stage->data, setup, options->seats);
        played = play_and_record(stage, match, options->record, error);
        if (played) tool_print(match_json(stage, match, names));
        match_free(match);
    }
    return played ? STATUS_OK : STATUS_FAILED;
}

Status tool_sim(const Options *options, Error *error) {
    Stage *stage = NULL;
    Status status = library_open_stage(options->game, options->stage, &stage, error);
    if (status == STATUS_OK) status = simulate(options, stage, error);
    stage_free(stage);
    return status;
}

Status tool_aim(const Options *options, Error *error) {
    AimProblem problem = options->problem;
    problem.tolerance = 1e-5;
    const Aim aim = aim_solve(&problem, options->arc);
    if (!aim.reachable) {
        tool_print(json_pack("{sb}", "reachable", false));
        fail(error, "the target is out of reach at %g m/s", problem.speed);
        return STATUS_FAILED;
    }
    const Vec3 v = aim.velocity;
    tool_print(json_pack("{sb s[fff] sf sf sf}", "reachable", true, "velocity", v.x, v.y, v.z,
                         "elevation_deg", vec3_elevation(v) / DEGREE, "bearing_deg", vec3_bearing(v) / DEGREE,
                         "time_s", aim.seconds));
    return STATUS_OK;
}

Status tool_stages(const Options *options, Error *error) {
    for (int game = 0; game < GAMES.count; game++) {
        Shelf shelf = library_shelf(GAMES.items[game]);
        shelf_validate_all(&shelf, SDL_GetCPUCount());
        for (int i = 0; i < shelf.count; i++) {
            const ShelfEntry *entry = &shelf.entries[i];
            json_t *line = json_pack("{ss so so ss}", "mode", GAMES.items[game]->id, "id",
                                     name_json(entry->heading.id.text), "path", name_json(entry->path),
                                     "source", STAGE_SOURCE_NAMES[entry->heading.source]);
            if (entry->fault) json_object_set_new(line, "error", name_json(entry->fault));
            tool_print(line);
        }
        shelf_free(&shelf);
    }
    return STATUS_OK;
}

Status tool_check(const Options *options, Error *error) {
    Stage *stage = stage_load(GAMES, options->file, error);
    if (!stage) return STATUS_FAILED;
    tool_print(json_pack("{sb ss so so so}", "valid", true, "mode", stage->heading.game->id, "id",
                         name_json(stage->heading.id.text), "name", name_json(stage->heading.name.text),
                         "warnings", stage_find_warnings(stage)));
    stage_free(stage);
    return STATUS_OK;
}

Status tool_verify(const Options *options, Error *error) {
    static const char *const VERDICTS[] = {"matches", "other-rules", "damaged"};
    Replay replay;
    if (!replay_load(&replay, GAMES, options->file, error)) return STATUS_FAILED;
    Playback *playback = playback_new(&replay, options->file, error);
    const Verdict verdict = playback ? playback_verify(playback) : REPLAY_DAMAGED;
    if (playback) {
        const double parted = match_seconds(playback->match);
        playback_seek(playback, replay.ticks);
        json_t *line = match_json(playback->stage, playback->match, replay.seats);
        json_object_set_new(line, "verdict", json_string(VERDICTS[verdict]));
        tool_print(line);
        if (verdict == REPLAY_OTHER_RULES)
            fail(error, "%s: recorded under other rules (version %d, now %d); it can still be watched",
                 options->file, replay.rules_version, replay.game->rules->version);
        if (verdict == REPLAY_DAMAGED)
            fail(error, "%s: damaged: its commands and keyframes part at %.0f s", options->file, parted);
    }
    playback_free(playback);
    replay_free(&replay);
    return verdict == REPLAY_MATCHES ? STATUS_OK : STATUS_FAILED;
}
