#include "app/installed_stages.h"

#include "app/library.h"

static void add_heading(const InstalledStages *stages, const StageHeading *heading) {
    const StageKey key = stage_key_make(heading, 0);
    json_t *scores = json_array();
    for (int i = 0; heading->has_medals && i < MEDAL_COUNT; i++)
        json_array_append_new(scores, json_real(heading->medals[i]));
    json_object_set_new(stages->medal_scores, stage_key_format(&key).text, scores);
}

// Frees `list`.
static void add_list(const InstalledStages *stages, Shelf list) {
    for (int i = 0; i < list.count; i++)
        if (!list.entries[i].fault) add_heading(stages, &list.entries[i].heading);
    shelf_free(&list);
}

InstalledStages installed_stages_scan(void) {
    const InstalledStages stages = {json_object()};
    for (int i = 0; i < GAMES.count; i++) add_list(&stages, library_shelf(GAMES.items[i]));
    add_list(&stages, library_list_lessons());
    return stages;
}

void installed_stages_free(InstalledStages *stages) {
    json_decref(stages->medal_scores);
    *stages = (InstalledStages){};
}

int installed_stages_count_medals(const InstalledStages *stages, const MatchRecord *best,
                                  const char *stage_path) {
    StageHeading heading;
    Error ignored;
    if (*stage_path && stage_peek(GAMES, stage_path, &heading, &ignored)) add_heading(stages, &heading);
    StageKey key = best->stage;
    key.daily_date = 0;
    const json_t *scores = json_object_get(stages->medal_scores, stage_key_format(&key).text);
    if (!scores) return BEST_NOT_CURRENT;
    heading = (StageHeading){.has_medals = json_array_size(scores)};
    for (size_t i = 0; i < json_array_size(scores); i++)
        heading.medals[i] = json_number_value(json_array_get(scores, i));
    return stage_count_medals(&heading, best->score);
}
