// Format 1 names a "contest": "MODE/ID", "school/ID" or "daily/DATE". A replay embeds its stage, which gives
// the version. Where the replay is missing, the match is assumed to be on the installed stage of that id,
// which is the built-in one only if the titles agree.
#include "store/records_migration.h"

#include <stdlib.h>
#include <string.h>

#include "store/match_record.h"
#include "store/replay.h"
#include "store/shelf.h"

typedef struct {
    const StageRoots *roots;
    Shelf stages[STAGE_SOURCE_COUNT];
} Migration;

typedef struct {
    MatchRecord match;
    Line goal;
    bool has_one_human; // as far as its replay shows
} MigratedMatch;

// Each nullptr criterion matches any stage.
typedef struct {
    const char *mode, *id, *name;
    const uint64_t *version;
} StageQuery;

static const StageHeading *find_stage(const Migration *migration, StageSource source, StageQuery query) {
    const Shelf *stages = &migration->stages[source];
    for (int i = 0; i < stages->count; i++) {
        const StageHeading *heading = &stages->entries[i].heading;
        if (heading->game && (!query.mode || strcmp(heading->game->id, query.mode) == 0) &&
            (!query.version || heading->version == *query.version) &&
            (!query.name || strcmp(heading->name.text, query.name) == 0) &&
            (!query.id || strcmp(escape_invalid_utf8(heading->id.text).text, query.id) == 0))
            return heading;
    }
    return nullptr;
}

// A stage with a built-in's id that matches no installed file is an earlier version of the built-in if it has
// the same name, and otherwise a player's copy.
static StageSource infer_source(const Migration *migration, StageQuery query, const StageHeading *recorded) {
    query.version = &recorded->version;
    if (find_stage(migration, STAGE_BUILT_IN, query)) return STAGE_BUILT_IN;
    if (find_stage(migration, STAGE_USER, query)) return STAGE_USER;
    query.version = nullptr;
    query.name = recorded->name.text;
    return find_stage(migration, STAGE_BUILT_IN, query) ? STAGE_BUILT_IN : STAGE_USER;
}

// Reads the heading of the stage in the replay `name`. False if there is no such readable replay.
static bool read_recorded_stage(const Migration *migration, const char *name, StageHeading *heading,
                                int *human_count) {
    const StageRoots *roots = migration->roots;
    Replay replay;
    Error ignored;
    if (!*name || !replay_load(&replay, roots->games,
                               path_of("%s" REPLAY_DIRECTORY "%s", roots->home.text, name).text, &ignored))
        return false;
    const bool is_valid =
        stage_read_heading(roots->games, replay.stage_source, replay.stage_id.text, name, heading, &ignored);
    for (int i = 0; i < replay.setup.seat_count; i++)
        *human_count += same_name(replay.seats[i].text, "human");
    replay_free(&replay);
    return is_valid;
}

static MigratedMatch migrate_match(const Migration *migration, const char *contest, const json_t *json) {
    const size_t prefix_length = strcspn(contest, "/");
    const Line prefix = line_of("%.*s", (int)prefix_length, contest),
               id = line_of("%s", contest + prefix_length + (contest[prefix_length] == '/'));
    const bool is_lesson = strcmp(prefix.text, "school") == 0, is_daily = strcmp(prefix.text, "daily") == 0;
    MigratedMatch migrated = {match_record_from_json(json)};
    StageKey *key = &migrated.match.stage;
    const StageQuery query = is_daily
                                 ? (StageQuery){.name = migrated.match.title.text}
                                 : (StageQuery){.mode = is_lesson ? nullptr : prefix.text, .id = id.text};
    StageSource source = is_lesson ? STAGE_LESSON : STAGE_BUILT_IN;
    StageHeading recorded;
    const StageHeading *heading = &recorded;
    int human_count = 0;
    if (read_recorded_stage(migration, migrated.match.replay.text, &recorded, &human_count)) {
        if (!is_lesson && !is_daily) source = infer_source(migration, query, &recorded);
    } else {
        StageQuery titled = query;
        titled.name = *migrated.match.title.text ? migrated.match.title.text : nullptr;
        if (!is_lesson && !is_daily && !find_stage(migration, source, titled)) source = STAGE_USER;
        heading = find_stage(migration, source, query);
    }
    *key =
        heading ? stage_key_make(heading, 0) : (StageKey){.mode = query.mode ? prefix : (Line){}, .id = id};
    key->source = source;
    if (is_daily)
        key->daily_date = (int)clamp(strtod(id.text, nullptr), 0, 99991231);
    else
        key->id = id;
    if (heading) migrated.goal = side_goal_format(&heading->goal);
    migrated.has_one_human = human_count == 1;
    return migrated;
}

// Returns the entry of the match's stage in `bests`, with the match as its best if none is higher.
static json_t *offer_best(json_t *bests, const MatchRecord *match) {
    json_t *best = json_ensure_object(bests, stage_key_format(&match->stage).text);
    const json_t *previous = json_object_get(best, "match");
    if (!previous || match->score >= json_number_value(json_object_get(previous, "score")))
        json_object_set_new(best, "match", match_record_to_json(match));
    return best;
}

static void migrate_documents(const Migration *migration, json_t *old_document, json_t *document) {
    json_t *bests = json_ensure_object(document, "bests"), *matches = json_ensure_array(document, "matches");
    json_t *migrated_keys = json_object(), *json = nullptr;
    const char *contest = nullptr;
    size_t index = 0;
    json_object_foreach (json_object_get(old_document, "contests"), contest, json) {
        if (!json_object_get(json, "best")) continue;
        const MigratedMatch migrated = migrate_match(migration, contest, json_object_get(json, "best"));
        json_t *best = offer_best(bests, &migrated.match);
        json_object_set_new(migrated_keys, stage_key_format(&migrated.match.stage).text, json_true());
        json_object_set(best, "mastered", json_object_get(json, "mastered"));
        if (json_is_true(json_object_get(json, "goal_met")))
            json_object_set_new(best, "goal", json_string(migrated.goal.text));
    }

    // A stage or version that shared a contest with a higher score regains its own best from these.
    json_array_foreach (json_object_get(old_document, "outings"), index, json) {
        contest = json_get_text(json, "contest");
        const MigratedMatch migrated = migrate_match(migration, contest, json);
        json_array_append_new(matches, match_record_to_json(&migrated.match));
        if (migrated.match.finished && migrated.has_one_human &&
            json_object_get(json_object_get(old_document, "contests"), contest) &&
            !json_object_get(migrated_keys, stage_key_format(&migrated.match.stage).text))
            offer_best(bests, &migrated.match);
    }
    json_decref(migrated_keys);
}

json_t *records_migrate_format_1(json_t *old_document, const StageRoots *roots) {
    Migration migration = {.roots = roots};
    for (int i = 0; i < roots->games.count; i++) {
        shelf_add(&migration.stages[STAGE_BUILT_IN], roots->games.items[i], roots->assets.text);
        shelf_add(&migration.stages[STAGE_USER], roots->games.items[i], roots->home.text);
    }
    shelf_add_folder(&migration.stages[STAGE_LESSON], roots->games,
                     path_of("%s/" LESSON_DIRECTORY, roots->assets.text).text);
    json_t *document = json_pack("{si sO*}", "format", 2, "notes", json_object_get(old_document, "notes"));
    migrate_documents(&migration, old_document, document);
    for (StageSource source = 0; source < STAGE_SOURCE_COUNT; source++) shelf_free(&migration.stages[source]);
    return document;
}
