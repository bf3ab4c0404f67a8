#include "store/stage.h"

#include <limits.h>
#include <stdlib.h>

#include "core/memory.h"
#include "match/match.h"
#include "store/stage_version.h"

const char *const STAGE_SOURCE_NAMES[STAGE_SOURCE_COUNT] = {"user", "built-in", "lesson"};

const Game *games_find(Games games, const char *id) {
    for (int i = 0; i < games.count; i++)
        if (same_name(games.items[i]->id, id)) return games.items[i];
    return NULL;
}

Line games_list(Games games) {
    Line list = {0};
    for (int i = 0; i < games.count; i++) line_list(&list, games.items[i]->id);
    return list;
}

static void read_rewards(Node root, StageHeading *heading) {
    heading->has_medals = read_has(root, "medals");
    if (heading->has_medals) {
        const Vec3 scores = read_vec3(root, "medals", -1e9, 1e9);
        if (scores.x > scores.y || scores.y > scores.z)
            read_refuse(root, "medals", "expected bronze, silver and gold, rising");
        heading->medals[0] = scores.x;
        heading->medals[1] = scores.y;
        heading->medals[2] = scores.z;
    }
    if (!read_has(root, "goal")) return;
    const Node goal = read_object(root, "goal");
    heading->goal.text = read_text(goal, "text", NULL);
    heading->goal.tally = read_text(goal, "tally", NULL);
    heading->goal.wanted.low = read_number_or(goal, "least", 0, 1e9, 0);
    heading->goal.wanted.high = read_number_or(goal, "most", heading->goal.wanted.low, 1e9, 1e9);
}

static void read_heading(Games games, Node root, StageHeading *heading) {
    if (read_int(root, "format", 1, INT_MAX) > STAGE_FORMAT)
        read_refuse(root, "format", "made for a newer Windage; this one reads format %d", STAGE_FORMAT);
    heading->game = games_find(games, read_text(root, "mode", NULL).text);
    if (!heading->game) read_refuse(root, "mode", "expected one of %s", games_list(games).text);
    heading->name = read_text(root, "name", heading->id.text);
    heading->about = read_text(root, "about", "");
    heading->order = read_int_or(root, "order", 1, 9999, 9999);
    heading->about_wind = read_flag_or(root, "about_wind", false);
    heading->version = stage_compute_version(root.json);
    read_rewards(root, heading);
}

// Only a match can say what the mode tallies.
static void check_goal(Node root, const Stage *stage) {
    const Rules *rules = stage->heading.game->rules;
    Match *match =
        match_new(rules, stage->data, (Setup){.seat_count = rules->seats(stage->data).least}, NULL);
    const Tallies tallies = rules->tallies(match->state, stage->data, 0);
    Line keys = {0};
    for (int i = 0; i < MAX_TALLIES && tallies.items[i].key; i++) line_list(&keys, tallies.items[i].key);
    if (!tallies_find(&tallies, stage->heading.goal.tally.text))
        read_refuse(read_object(root, "goal"), "tally", "expected one of %s", keys.text);
    match_free(match);
}

// Ends a reading that stopped at the heading, where the keys not asked for prove nothing.
static bool end_at_heading(Reader *reader, const char *label, Error *error) {
    json_decref(reader->asked);
    return !reader->failed || fail(error, "%s: %s", label, reader->fault.text);
}

Stage *stage_from_json(Games games, json_t *source, const char *id, const char *label, Error *error) {
    Reader reader;
    const Node root = reader_begin(&reader, source);
    StageHeading heading = {.id = line_of("%s", id)};
    read_heading(games, root, &heading);
    if (reader.failed || !heading.game) {
        end_at_heading(&reader, label, error);
        return NULL;
    }
    Stage *stage = memory_new(sizeof *stage);
    *stage = (Stage){
        .heading = heading, .source = json_incref(source), .data = memory_new(heading.game->stage_size)};
    heading.game->read_stage(root, stage->data);
    if (*heading.goal.tally.text && !reader.failed) check_goal(root, stage);
    if (reader_end(&reader, label, error)) return stage;
    stage_free(stage);
    return NULL;
}

Stage *stage_load(Games games, const char *path, Error *error) {
    json_t *source = file_read_json(path, STAGE_LIMIT_MIB, error);
    if (!source) return NULL;
    Stage *stage = stage_from_json(games, source, path_stem(path).text, path, error);
    json_decref(source);
    if (stage) stage->path = platform_absolute(path);
    return stage;
}

void stage_free(Stage *stage) {
    if (!stage) return;
    json_decref(stage->source);
    free(stage->data);
    free(stage);
}

bool stage_read_heading(Games games, json_t *source, const char *id, const char *label, StageHeading *heading,
                        Error *error) {
    *heading = (StageHeading){.id = line_of("%s", id)};
    Reader reader;
    read_heading(games, reader_begin(&reader, source), heading);
    return end_at_heading(&reader, label, error);
}

bool stage_peek(Games games, const char *path, StageHeading *heading, Error *error) {
    *heading = (StageHeading){.id = path_stem(path), .name = path_stem(path), .order = INT_MAX};
    json_t *source = file_read_json(path, STAGE_LIMIT_MIB, error);
    if (!source) return false;
    const bool is_valid = stage_read_heading(games, source, path_stem(path).text, path, heading, error);
    const char *mode = json_string_value(json_find_member(source, "mode"));
    if (!heading->game && mode && games.count == 1)
        fail(error, "%s: mode: is \"%s\", but the file is in the directory for %s stages", path, mode,
             games.items[0]->id);
    json_decref(source);
    return is_valid;
}

int stage_count_medals(const StageHeading *heading, double score) {
    int count = 0;
    while (heading->has_medals && count < MEDAL_COUNT && score >= heading->medals[count]) count++;
    return count;
}

Climate stage_read_climate(Node root) {
    const Node wind = read_object(root, "wind");
    Climate climate = {.speed = read_interval_or(wind, "speed", 0, WEATHER_TOP_SPEED, 0)};
    climate.from_deg = read_has(wind, "from") ? read_interval(wind, "from", -360, 360) : (Interval){0, 360};
    climate.either_side = read_flag_or(wind, "either_side", false);
    climate.gusts = read_number_or(wind, "gusts", 0, WEATHER_TOP_GUSTS, 0);
    climate.shear = read_flag_or(wind, "shear", true);
    return climate;
}

int stage_read_hills(Node root, Hill hills[], int most, double extent) {
    const int count = read_count(root, "hills", 0, most);
    for (int i = 0; i < count; i++) {
        const Node item = read_item(root, "hills", i);
        hills[i].at = read_vec2(item, "at", -extent, extent);
        hills[i].radius = read_number(item, "radius", 1, extent);
        hills[i].flat = read_number_or(item, "flat", 0, 0.95 * hills[i].radius, 0);
        hills[i].height = read_number(item, "height", -200, 200);
    }
    return count;
}
