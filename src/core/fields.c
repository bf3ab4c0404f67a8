#include "core/fields.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/random.h"

Fields fields_begin(const void *state) { return (Fields){.listed = state, .group = -1}; }

void fields_free(Fields *fields) {
    free(fields->entries);
    *fields = (Fields){0};
}

static Field *add(Fields *fields, const char *name, FieldKind kind, const void *value, Interval range) {
    MEMORY_RESERVE(fields->entries, fields->capacity, fields->count + 1);
    Field *field = &fields->entries[fields->count++];
    const size_t offset = (size_t)((const char *)value - (const char *)fields->listed);
    *field = (Field){name, kind, fields->group, -1, offset, range.low, range.high};
    return field;
}

void fields_enter(Fields *fields, const char *name, int index) {
    add(fields, name, FIELD_GROUP, fields->listed, (Interval){0})->index = index;
    fields->group = fields->count - 1;
}

void fields_leave(Fields *fields) { fields->group = fields->entries[fields->group].group; }

void fields_real(Fields *fields, const char *name, const double *value, double low, double high) {
    add(fields, name, FIELD_REAL, value, (Interval){low, high});
}

void fields_int(Fields *fields, const char *name, const int *value, int low, int high) {
    add(fields, name, FIELD_INT, value, (Interval){low, high});
}

void fields_flag(Fields *fields, const char *name, const bool *value) {
    add(fields, name, FIELD_FLAG, value, (Interval){0, 1});
}

void fields_bits(Fields *fields, const char *name, const uint64_t *value) {
    add(fields, name, FIELD_BITS, value, (Interval){0});
}

void fields_vec2(Fields *fields, const char *name, const Vec2 *value, double limit) {
    fields_enter(fields, name, -1);
    fields_real(fields, "x", &value->x, -limit, limit);
    fields_real(fields, "y", &value->y, -limit, limit);
    fields_leave(fields);
}

void fields_vec3(Fields *fields, const char *name, const Vec3 *value, double limit) {
    fields_enter(fields, name, -1);
    fields_real(fields, "x", &value->x, -limit, limit);
    fields_real(fields, "y", &value->y, -limit, limit);
    fields_real(fields, "z", &value->z, -limit, limit);
    fields_leave(fields);
}

void fields_quat(Fields *fields, const char *name, const Quat *value) {
    const double limit = 1.001;
    fields_enter(fields, name, -1);
    fields_vec3(fields, "v", &value->v, limit);
    fields_real(fields, "w", &value->w, -limit, limit);
    fields_leave(fields);
}

Line fields_name(const Fields *fields, int entry) {
    const Field *field = &fields->entries[entry];
    const Line own =
        field->index < 0 ? line_of("%s", field->name) : line_of("%s[%d]", field->name, field->index);
    return field->group < 0 ? own : line_of("%s.%s", fields_name(fields, field->group).text, own.text);
}

uint64_t field_get(const Field *field, const void *state) {
    const void *value = (const char *)state + field->offset;
    uint64_t bits = 0;
    switch (field->kind) {
    case FIELD_REAL:
    case FIELD_BITS: memcpy(&bits, value, sizeof bits); break;
    case FIELD_INT: bits = (uint64_t)(int64_t)*(const int *)value; break;
    case FIELD_FLAG: bits = *(const bool *)value; break;
    case FIELD_GROUP: break;
    }
    return bits;
}

void field_set(const Field *field, void *state, uint64_t bits) {
    void *value = (char *)state + field->offset;
    switch (field->kind) {
    case FIELD_REAL:
    case FIELD_BITS: memcpy(value, &bits, sizeof bits); break;
    case FIELD_INT: *(int *)value = (int)(int64_t)bits; break;
    case FIELD_FLAG: *(bool *)value = bits != 0; break;
    case FIELD_GROUP: break;
    }
}

bool field_allows(const Field *field, uint64_t bits) {
    if (field->kind == FIELD_BITS) return true;
    double value = (double)(int64_t)bits;
    if (field->kind == FIELD_REAL) memcpy(&value, &bits, sizeof value);
    return value >= field->low && value <= field->high;
}

uint64_t fields_hash(const Fields *fields, const void *state) {
    uint64_t hash = 0;
    for (int i = 0; i < fields->count; i++) hash = hash_mix(hash + 1) ^ field_get(&fields->entries[i], state);
    return hash_mix(hash);
}

int fields_find_illegal(const Fields *fields, const void *state) {
    for (int i = 0; i < fields->count; i++)
        if (!field_allows(&fields->entries[i], field_get(&fields->entries[i], state))) return i;
    return -1;
}
