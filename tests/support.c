#include "support.h"

#include <stdlib.h>
#include <string.h>

_Noreturn void test_failed(const char *file, int line, const char *message) {
    print_error("%s\n", message);
    _fail(file, line);
    abort();
}

Stage *test_stage(const char *mode, const char *id) {
    Stage *stage = NULL;
    Error error;
    expect(library_open_stage(games_find(GAMES, mode), id, &stage, &error) == STATUS_OK, "%s", error.text);
    return stage;
}

static Stage *try_stage(const char *json, Error *error) {
    json_error_t fault;
    json_t *source = json_loads(json, 0, &fault);
    expect(source, "%s", fault.text);
    Stage *stage = stage_from_json(GAMES, source, "test", "test.json", error);
    json_decref(source);
    return stage;
}

Stage *test_stage_from(const char *json) {
    Error error;
    Stage *stage = try_stage(json, &error);
    expect(stage, "%s", error.text);
    return stage;
}

Error test_stage_refusal(const char *json) {
    Error error;
    expect(!try_stage(json, &error), "accepted: %s", json);
    return error;
}

Match *test_match(const Stage *stage, const char *seats, uint64_t seed) {
    const Rules *rules = stage->heading.game->rules;
    const Persona *personas[MAX_SEATS] = {0};
    Setup setup = {.seed = seed};
    Line list = line_of("%s", seats);
    for (const char *name = strtok(list.text, ","); name; name = strtok(NULL, ",")) {
        personas[setup.seat_count] = rules_persona(rules, name);
        expect(personas[setup.seat_count] || same_name(name, "human"), "no AI called %s", name);
        setup.seat_count++;
    }
    return match_new(rules, stage->data, setup, personas);
}

Standing test_finish(Match *match) {
    while (!match_standing(match).over) {
        expect(match_seconds(match) < 3600, "the match does not end");
        match_tick(match, NULL);
    }
    return match_standing(match);
}

double test_mean_score(const Stage *stage, const char *seats, uint64_t seed, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        Match *match = test_match(stage, seats, seed + (uint64_t)i);
        sum += test_finish(match).scores[0];
        match_free(match);
    }
    return sum / count;
}

Path test_path(const char *name) {
    const Path folder = path_of(SCRATCH_FOLDER "/%ld", platform_process_id());
    platform_make_folder(SCRATCH_FOLDER);
    expect(platform_make_folder(folder.text), "cannot make %s", folder.text);
    return path_of("%s/%s", folder.text, name);
}
