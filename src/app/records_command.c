// `windage records`: each best, with its medal on the stage as it is now.
#include "app/installed_stages.h"
#include "app/tools.h"

typedef struct {
    const Records *records;
    InstalledStages stages;
} Listing;

static void print_best(void *context, const BestRecord *best, const char *stage_path) {
    const Listing *listing = context;
    const MatchRecord *match = &best->match;
    const StageKey key = match->stage;
    const int medal_count = installed_stages_count_medals(&listing->stages, match, stage_path);
    const Path replay = platform_absolute(records_get_replay_path(listing->records, match->replay.text).text);
    json_t *line = json_pack(
        "{ss ss ss so si so? sb ss}", "mode", key.mode.text, "stage", key.id.text, "source",
        STAGE_SOURCE_NAMES[key.source], "score", tool_make_number(match->score), "medal",
        greater_int(0, medal_count), "replay",
        *match->replay.text && file_exists(replay.text) ? json_string_nocheck(replay.text) : nullptr,
        "current", medal_count != BEST_NOT_CURRENT, "date", match->date.text);
    const int date = match->stage.daily_date;
    if (date)
        json_object_set_new(line, "daily",
                            json_sprintf("%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100));
    tool_print(line);
}

Status tool_records(const Options *options, Error *error) {
    Notices notices = {};
    const Storage storage = {library_home(), task_queue_new(), &notices};
    Records records;
    records_open(&records, &storage, GAMES, library_assets().text);
    Listing listing = {&records, installed_stages_scan()};
    records_visit_bests(&records, print_best, &listing);
    installed_stages_free(&listing.stages);
    records_close(&records);
    task_queue_free(storage.tasks);
    notices_free(&notices);
    return STATUS_OK;
}
