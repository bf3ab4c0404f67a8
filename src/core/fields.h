// A state's fields, each with a name and a legal range. A mode lists them once, and that one list serves
// hashing, replay keyframes and their validation. It holds offsets, so it fits any copy of the state.
//
// Names are part of the replay format: a field that is renamed is a new field. Ranges guard against hostile
// files, so any values within them must be safe to tick and to draw.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/quat.h"
#include "core/text.h"

typedef enum { FIELD_REAL, FIELD_INT, FIELD_FLAG, FIELD_BITS, FIELD_GROUP } FieldKind;

typedef struct {
    const char *name;
    FieldKind kind;
    int group; // the entry that holds this one, or -1
    int index; // of a group that is an array's element, or -1
    size_t offset;
    double low, high;
} Field;

typedef struct {
    const void *listed; // the state whose addresses are being listed
    Field *entries;
    int count, capacity;
    int group;
} Fields;

Fields fields_begin(const void *state);
void fields_free(Fields *fields);

// Groups nest. `index` is -1 unless the group is an array's element.
void fields_enter(Fields *fields, const char *name, int index);
void fields_leave(Fields *fields);

void fields_real(Fields *fields, const char *name, const double *value, double low, double high);
void fields_int(Fields *fields, const char *name, const int *value, int low, int high);
void fields_flag(Fields *fields, const char *name, const bool *value);
void fields_bits(Fields *fields, const char *name, const uint64_t *value);
void fields_vec2(Fields *fields, const char *name, const Vec2 *value, double limit);
void fields_vec3(Fields *fields, const char *name, const Vec3 *value, double limit);
void fields_quat(Fields *fields, const char *name, const Quat *value);

// For an enum of `count` values that start at 0.
#define FIELDS_ENUM(fields, name, value, count) fields_int(fields, name, (const int *)(value), 0, (count) - 1)

// The full name, such as "shots[3].offset.x".
Line fields_name(const Fields *fields, int entry);

// A value as 64 bits. Groups read as 0.
uint64_t field_get(const Field *field, const void *state);
void field_set(const Field *field, void *state, uint64_t bits);
bool field_allows(const Field *field, uint64_t bits);

uint64_t fields_hash(const Fields *fields, const void *state);

// The first entry that is not finite or is out of its range, or -1.
int fields_find_illegal(const Fields *fields, const void *state);
