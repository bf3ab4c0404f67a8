// One played match and the stage that it was played on, and their JSON form in records.json.
#pragma once

#include "store/stage.h"

// What a best score belongs to. Every member is valid UTF-8.
typedef struct {
    StageSource source;
    Line mode, id;
    Line version;   // StageHeading.version in hexadecimal; empty if it is unknown
    int daily_date; // such as 20270102 for a daily challenge, which has a best of its own; otherwise 0
} StageKey;

typedef struct {
    StageKey stage;
    Line title, date;
    double score;
    bool finished;
    Line preview, assists;
    Line replay; // a file name in the replay directory; empty if there is none
} MatchRecord;

StageKey stage_key_make(const StageHeading *heading, int daily_date);

// One string for all the members: the key of a best in records.json.
Path stage_key_format(const StageKey *key);

// Identifies the side goal's condition, so that an edited goal is not shown as met.
Line side_goal_format(const SideGoal *goal);

// JSON holds only UTF-8, which a file name need not be. In other text each high byte is escaped, as "%E9".
Line escape_invalid_utf8(const char *text);

json_t *match_record_to_json(const MatchRecord *match);

// Absent members are zero. A replay name that the game could not have generated reads as empty, so it is
// never opened or deleted.
MatchRecord match_record_from_json(const json_t *json);
Line match_record_get_replay_name(const json_t *json);

// False if a member is absent or has the wrong type.
bool match_record_is_valid_json(json_t *json);
