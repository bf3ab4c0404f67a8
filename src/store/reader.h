// Reads a JSON document that a player may have written, as a run of plain assignments. A bad value is noted
// and a legal one is returned in its place, so nothing is checked until reader_end. That names the first
// fault by its key, and counts as one any key that was never asked for.
//
// Keys and choices ignore letter case and outer spaces. Numbers and flags may be in quotes. A NULL key means
// the node itself.
#pragma once

#include "core/random.h"
#include "store/json_file.h"

typedef struct {
    json_t *root;
    json_t *asked; // a set of paths
    bool failed, failed_for_absence;
    Error fault;
} Reader;

typedef struct {
    Reader *reader;
    json_t *json; // NULL if absent
    char path[112];
} Node;

Node reader_begin(Reader *reader, json_t *root);

// `source` names the document in the error.
bool reader_end(Reader *reader, const char *source, Error *error);

// Notes a fault that only the caller can see. The message should say what was expected.
void read_refuse(Node node, const char *key, const char *format, ...) PRINTF_LIKE(3);

// Refuses `key` if it is present. `condition` completes the message "applies only ...".
void read_refuse_inapplicable(Node node, const char *key, const char *condition);

// Takes everything under a key as read, and returns it.
json_t *read_raw(Node node, const char *key);

bool read_has(Node node, const char *key);

// An absent object reads as an empty one.
Node read_object(Node node, const char *key);

// The length of a list, from `least` to `most`. An absent list is empty.
int read_count(Node node, const char *key, int least, int most);
Node read_item(Node node, const char *key, int index);

double read_number(Node node, const char *key, double low, double high);
double read_number_or(Node node, const char *key, double low, double high, double absent);
int read_int(Node node, const char *key, int low, int high);
int read_int_or(Node node, const char *key, int low, int high, int absent);
bool read_flag_or(Node node, const char *key, bool absent);

// `absent` may be NULL, or -1 for a choice, to require the key.
Line read_text(Node node, const char *key, const char *absent);
int read_choice(Node node, const char *key, const char *const names[], int count, int absent);

// One number, or [low, high].
Interval read_interval(Node node, const char *key, double low, double high);
Interval read_interval_or(Node node, const char *key, double low, double high, double absent);

// Lists of two or three numbers, each from `low` to `high`.
Vec2 read_vec2(Node node, const char *key, double low, double high);
Vec3 read_vec3(Node node, const char *key, double low, double high);
