#include "app/library.h"

#include <SDL.h>
#include <string.h>

#include "ai/trainer.h"
#include "build_facts.h"
#include "store/weights.h"

#define DECLARE(mode) extern const Game mode##_game;
#define ADDRESS(mode) &mode##_game,
EACH_MODE(DECLARE)
static const Game *const GAME_LIST[] = {EACH_MODE(ADDRESS)};
const Games GAMES = {GAME_LIST, COUNT(GAME_LIST)};

static Path joined(char *sdl_folder, const char *rest) {
    const Path path = path_of("%s%s", sdl_folder ? sdl_folder : "", rest);
    SDL_free(sdl_folder);
    return path;
}

Path library_assets(void) { return joined(SDL_GetBasePath(), "assets"); }

// The XDG specification treats an empty variable as unset, and SDL does not.
Path library_home(void) {
    platform_unset_if_empty("XDG_DATA_HOME");
    return joined(SDL_GetPrefPath("", "windage"), "");
}

// `directory` and `assets` are resolved paths.
static StageSource get_stage_source(const char *directory, const char *assets) {
    if (has_prefix(directory, path_of("%s/stages/", assets).text)) return STAGE_BUILT_IN;
    return has_prefix(directory, path_of("%s/" LESSON_DIRECTORY "/", assets).text) ? STAGE_LESSON
                                                                                   : STAGE_USER;
}

static Shelf set_sources(Shelf stages) {
    const Path assets = platform_absolute(library_assets().text);
    for (int i = 0; i < stages.count; i++)
        stages.entries[i].heading.source = get_stage_source(stages.entries[i].path, assets.text);
    return stages;
}

// A nullptr `id` lists every stage.
static Shelf list_stages(const Game *game, const char *id, bool includes_built_in, bool includes_user) {
    Shelf stages = {};
    if (includes_built_in) shelf_add_matching(&stages, game, library_assets().text, id);
    if (includes_user) shelf_add_matching(&stages, game, library_home().text, id);
    return set_sources(stages);
}

Shelf library_shelf(const Game *game) { return list_stages(game, nullptr, true, true); }
Shelf library_list_built_in(const Game *game) { return list_stages(game, nullptr, true, false); }

Shelf library_list_lessons(void) {
    Shelf lessons = {};
    shelf_add_folder(&lessons, GAMES, path_of("%s/" LESSON_DIRECTORY, library_assets().text).text);
    return set_sources(lessons);
}

Stage *library_load_stage(const char *path, Error *error) {
    Stage *stage = stage_load(GAMES, path, error);
    if (stage)
        stage->heading.source =
            get_stage_source(path_of("%s/", platform_absolute(path_get_directory(path).text).text).text,
                             platform_absolute(library_assets().text).text);
    const Game *game = stage ? stage->heading.game : NULL;
    if (game && game->curriculum)
        weights_load((Network *)(void *)((char *)stage->data + game->network_offset), game->id,
                     game->curriculum->shape,
                     path_of("%s/weights/%s.json", library_assets().text, game->id).text,
                     &stage->weights_fault);
    return stage;
}

bool library_can_seat(const Stage *stage, const Persona *const personas[], int count, Error *error) {
    for (int seat = 0; seat < count; seat++)
        if (personas[seat] && personas[seat]->learned && *stage->weights_fault.text)
            return fail(error, "%s", stage->weights_fault.text);
    return true;
}

static Status report_unknown_stage(const Game *game, const char *name, Error *error) {
    Shelf stages = library_shelf(game);
    Line ids = {};
    for (int i = 0; i < lesser_int(stages.count, 12); i++) line_list(&ids, stages.entries[i].heading.id.text);
    shelf_free(&stages);
    if (!*ids.text) {
        fail(error, "no stages in %s", library_assets().text);
        return STATUS_FAILED;
    }
    fail(error, "%s has no stage '%s'; it has %s", game->id, name, ids.text);
    return STATUS_WRONG_CALL;
}

// Leaves `path` as it is if no stage has the id and `name` is a file.
static Status find_stage_path(const Game *game, const char *name, Path *path, Error *error) {
    const Line source = line_of("%.*s", (int)strcspn(name, ":"), name);
    const char *colon = strchr(name, ':');
    const bool only_built_in = colon && same_name(source.text, STAGE_SOURCE_NAMES[STAGE_BUILT_IN]),
               only_user = colon && same_name(source.text, STAGE_SOURCE_NAMES[STAGE_USER]);
    const char *id = only_built_in || only_user ? colon + 1 : name;
    Shelf matches = list_stages(game, id, !only_user, !only_built_in);
    const int count = matches.count;
    if (count) *path = path_of("%s", matches.entries[0].path);
    if (count > 1) {
        const bool has_built_in = matches.entries[0].heading.source == STAGE_BUILT_IN;
        fail(error, "%d %s stages have the id '%s', among them %s and %s; give the path of one%s", count,
             game->id, id, path->text, matches.entries[1].path,
             has_built_in ? line_of(", or built-in:%s or user:%s", id, id).text : "");
    }
    shelf_free(&matches);
    if (count > 1) return STATUS_WRONG_CALL;
    return count || file_exists(name) ? STATUS_OK : report_unknown_stage(game, name, error);
}

Status library_open_stage(const Game *game, const char *name, Stage **stage, Error *error) {
    const Line default_name = line_of("%s:%s", STAGE_SOURCE_NAMES[STAGE_BUILT_IN], game->default_stage);
    if (!name) name = default_name.text;
    Path path = path_of("%s", name);
    const bool is_file = SDL_strchr(name, '/') || path_has_extension(name, ".json");
    const Status status = is_file ? STATUS_OK : find_stage_path(game, name, &path, error);
    *stage = status == STATUS_OK ? library_load_stage(path.text, error) : NULL;
    if (!*stage) return status == STATUS_OK ? STATUS_FAILED : status;
    if ((*stage)->heading.game == game) return STATUS_OK;
    fail(error, "%s is a stage for %s, not %s", name, (*stage)->heading.game->id, game->id);
    stage_free(*stage);
    *stage = NULL;
    return STATUS_WRONG_CALL;
}
