#include "store/match_record.h"

#include <inttypes.h>
#include <string.h>

StageKey stage_key_make(const StageHeading *heading, int daily_date) {
    return (StageKey){heading->source, line_of("%s", heading->game ? heading->game->id : ""),
                      escape_invalid_utf8(heading->id.text), line_of("%016" PRIx64, heading->version),
                      daily_date};
}

Path stage_key_format(const StageKey *key) {
    const Line source = key->daily_date ? line_of("daily-%d", key->daily_date)
                                        : line_of("%s", STAGE_SOURCE_NAMES[key->source]);
    return path_of("%s/%s/%s/%s", source.text, key->mode.text, key->id.text, key->version.text);
}

Line side_goal_format(const SideGoal *goal) {
    return line_of("%s %g %g", normalize_name(goal->tally.text).text, goal->wanted.low, goal->wanted.high);
}

Line escape_invalid_utf8(const char *text) {
    json_t *valid = json_string(text);
    Line escaped = line_of("%s", valid ? text : "");
    for (const unsigned char *c = (const unsigned char *)text; !valid && *c; c++)
        escaped = *c < 0x80 ? line_of("%s%c", escaped.text, *c) : line_of("%s%%%02X", escaped.text, *c);
    json_decref(valid);
    return escaped;
}

json_t *match_record_to_json(const MatchRecord *match) {
    const StageKey *stage = &match->stage;
    json_t *json =
        json_pack("{ss ss ss ss ss ss sf sb ss ss ss}", "source", STAGE_SOURCE_NAMES[stage->source], "mode",
                  stage->mode.text, "stage", stage->id.text, "version", stage->version.text, "title",
                  escape_invalid_utf8(match->title.text).text, "date", match->date.text, "score",
                  match->score, "finished", match->finished, "preview", match->preview.text, "assists",
                  match->assists.text, "replay", match->replay.text);
    if (stage->daily_date) json_object_set_new(json, "daily", json_integer(stage->daily_date));
    return json;
}

static Line get_line(const json_t *json, const char *key) { return line_of("%s", json_get_text(json, key)); }

Line match_record_get_replay_name(const json_t *json) {
    const Line name = get_line(json, "replay");
    return strcmp(name.text + strspn(name.text, "0123456789-"), ".replay") == 0 ? name : (Line){};
}

MatchRecord match_record_from_json(const json_t *json) {
    StageKey stage = {.mode = get_line(json, "mode"),
                      .id = get_line(json, "stage"),
                      .version = get_line(json, "version"),
                      .daily_date =
                          (int)clamp(json_number_value(json_object_get(json, "daily")), 0, 99991231)};
    for (StageSource source = 0; source < STAGE_SOURCE_COUNT; source++)
        if (same_name(json_get_text(json, "source"), STAGE_SOURCE_NAMES[source])) stage.source = source;
    return (MatchRecord){stage,
                         get_line(json, "title"),
                         get_line(json, "date"),
                         json_number_value(json_object_get(json, "score")),
                         json_is_true(json_object_get(json, "finished")),
                         get_line(json, "preview"),
                         get_line(json, "assists"),
                         match_record_get_replay_name(json)};
}

bool match_record_is_valid_json(json_t *json) {
    return json_unpack_ex(json, nullptr, JSON_VALIDATE_ONLY, "{ss ss ss ss sF ss}", "source", "mode", "stage",
                          "version", "score", "replay") == 0;
}
